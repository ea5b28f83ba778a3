### Secret Santa. A message secretsanta--x takes the place of the message x. German, model-written.

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-secretsanta = Namen fürs Wichteln auslosen, mit Wunschzetteln und Adressen
command-secretsanta-new = Lade diesen Kanal zum Wichteln ein. Alle Optionen lassen sich später ändern
command-secretsanta-new-date = Wann die Geschenke da sein sollen, etwa: 18. Dez
    .name = termin
command-secretsanta-board = Hol die Einladung ans Ende des Kanals
command-secretsanta-me = Nur für dich: wen du gezogen hast und wohin dein Geschenk geht
command-secretsanta-end = Schließ das Wichteln in diesem Kanal oder sag es ab

## Its own words

secretsanta-name = Wichteln
secretsanta-invitation = Drück **Mitmachen**. Nach der Auslosung erfährst nur du, wen du beschenkst. Dein Wichtelkind erfährt nie, dass du es warst.

## In place of words about games

secretsanta--assignment-ordinary = 🎅 Du besorgst ein **Wichtelgeschenk** für **{ $name }**.
secretsanta--next-start = ✅ **Nichts zu tun:** Alle haben ein Los, und die Geschenke können auf die Reise gehen.
secretsanta--closing-drawn = ⏳ Diese Wichtelrunde schließt am { $date }. Die Lose gelten dann noch 45 Tage, aber niemand kann mehr dazukommen.
secretsanta--remove-erases = Wunschzettel und Lieferhinweis der Person werden gelöscht, und sie bekommt Bescheid.
secretsanta--remove-changes-draw = Wunschzettel und Lieferhinweis der Person werden gelöscht. Die Namen sind ausgelost, andere bekommen also vielleicht ein neues Los. Verschickte Geschenke bleiben, wie sie sind. Alle Betroffenen bekommen Bescheid.
secretsanta--button-pace = Sprache
secretsanta--button-end-now = Absagen
secretsanta--field-language = Sprache der Einladung
secretsanta--status-cancelled = Diese Wichtelrunde wurde abgesagt.
secretsanta--status-expired = Diese Wichtelrunde ist geschlossen.
secretsanta--left = Du bist aus dem Wichteln ausgestiegen.
secretsanta--ended = Das Wichteln ist abgesagt.
secretsanta--cancel-sure = Diese Wichtelrunde absagen? Das lässt sich nicht rückgängig machen.
secretsanta--board-posted = Die Einladung steht jetzt ganz unten im Kanal.
secretsanta--remove-explained = Entfernen wirkt so, als wäre die Person ausgestiegen.
secretsanta--remove-sure = **{ $name }** aus der Wichtelrunde entfernen?
secretsanta--cohosts-explained = Die Co-Leitung darf alles, was die Leitung darf, und muss nicht mitwichteln.
secretsanta--move-explained = Die Wichtelrunde zieht um, wie sie ist, mit allen Gästen.
secretsanta--moved = Die Wichtelrunde ist nach { $channel } umgezogen.
secretsanta--party-opened-draw = Die Einladung steht! Drück **Mitmachen**, wenn du selbst mitwichtelst, und **Auslosen**, sobald alle dabei sind. Ausschlüsse und Einstellungen findest du unter **Leitung**.
secretsanta--refused-full = Diese Wichtelrunde ist voll: Sie hat Platz für { $number } Leute.
secretsanta--refused-not_playing = Du bist in dieser Wichtelrunde nicht dabei. Drück **Mitmachen**, um mitzuwichteln.
secretsanta--refused-no_such_player = Diese Person ist nicht mehr dabei. Wähl noch einmal.
secretsanta--refused-over = Diese Wichtelrunde ist geschlossen.
secretsanta--refused-not_an_option = Das steht nicht zur Wahl.
secretsanta--refused-not_now = Das geht gerade nicht.
