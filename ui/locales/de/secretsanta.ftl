### Secret Santa. A message secretsanta--x takes the place of the message x. German, model-written.

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-secretsanta = Namen fürs Wichteln auslosen, mit Wunschzetteln
command-secretsanta-new = Lade diesen Kanal zum Wichteln ein. Alle Optionen lassen sich später ändern
command-secretsanta-new-date = Wann die Geschenke da sein sollen, etwa: 18. Dez
    .name = termin
command-secretsanta-board = Hol die Einladung ans Ende des Kanals
command-secretsanta-me = Nur für dich: wen du gezogen hast und was als Nächstes zu tun ist
command-secretsanta-end = Schließ das Wichteln in diesem Kanal oder sag es ab

## Its own words

secretsanta-name = Wichteln
secretsanta-invitation = Drück <b>Mitmachen</b>. Nach der Auslosung erfährst nur du, wen du beschenkst. Dein Wichtelkind erfährt nie, dass du es warst.
secretsanta-next-close = 🎉 <b>Alle Geschenke sind angekommen.</b> Drück <b>Beenden</b>, um das Wichteln abzuschließen.

## In place of words about games

secretsanta--assignment-ordinary = 🎅 Du besorgst ein <b>Wichtelgeschenk</b> für <b>{ $name }</b>.
secretsanta--closing-drawn = ⏳ Diese Wichtelrunde schließt am { $date }. Die Lose gelten dann noch 45 Tage, aber niemand kann mehr dazukommen.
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
secretsanta--remove-sure = <b>{ $name }</b> aus der Wichtelrunde entfernen?
secretsanta--cohosts-explained = Die Co-Leitung darf alles, was die Leitung darf, und muss nicht mitwichteln.
secretsanta--move-explained = Die Wichtelrunde zieht um, wie sie ist, mit allen Gästen.
secretsanta--moved = Die Wichtelrunde ist nach { $channel } umgezogen.
secretsanta--refused-full = Diese Wichtelrunde ist voll: Sie hat Platz für { $number } Leute.
secretsanta--refused-not_playing = Du bist in dieser Wichtelrunde nicht dabei. Drück <b>Mitmachen</b>, um mitzuwichteln.
secretsanta--refused-no_such_player = Diese Person ist nicht mehr dabei. Wähl noch einmal.
secretsanta--refused-over = Diese Wichtelrunde ist geschlossen.
secretsanta--refused-not_an_option = Das steht nicht zur Wahl.
secretsanta--refused-not_now = Das geht gerade nicht.
secretsanta--refused-already_joined = Du bist schon dabei.
secretsanta--refused-exchange_nobody_to_ask = Ein erfundener Gast hat keine Antworten. Hör auf dein Bauchgefühl.
secretsanta--rehearsal-open = 🎭 Deine Probe wartet in { $thread }, mit erfundenen Gästen. Nichts davon wirkt sich auf das echte Wichteln aus.
secretsanta--button-again = Neue Wichtelrunde
secretsanta--button-move-here = Nr. { $number } herholen
secretsanta--button-erase-unreadable = Wichtelrunde löschen
secretsanta--move-offers = Hier läuft keine Wichtelrunde. Eröffne eine mit <code>/{ $command } new</code> oder hol eine her, die du leitest:
secretsanta--problem-no-game = Hier läuft keine Wichtelrunde. Eröffne eine mit <code>/{ $command } new</code>.
secretsanta--problem-cannot-move = Dorthin kann ich die Wichtelrunde nicht bringen. Geh in den Kanal und nutz <code>/{ $command } board</code>.
secretsanta--problem-gone = Diese Wichtelrunde gibt es nicht mehr. Eröffne eine neue mit <code>/secretsanta new</code>.
secretsanta--problem-server-full = Auf diesem Server sind schon { $number } Runden offen, mehr geht nicht. Beende zuerst eine.
secretsanta--problem-unexpected = Bei mir ist etwas schiefgegangen. Nichts ist verloren: Versuch es bitte noch einmal.
secretsanta--problem-unknown-control = Dieser Button ist veraltet. Nimm die an der Einladung.
secretsanta--problem-unreadable = Ich kann den gespeicherten Stand dieser Wichtelrunde nicht lesen. Wer sie eröffnet hat oder hier moderiert, kann sie mit <code>/{ $command } end</code> löschen.
secretsanta--unreadable-erase = Ich kann den gespeicherten Stand dieser Wichtelrunde nicht lesen, also geht es nicht weiter. Wer den Bot betreibt, kann das vielleicht reparieren. Oder lösch sie jetzt samt allen Eingaben, dann ist der Kanal wieder frei.
secretsanta--dm-no-permission =
    ⚠️ Bei deiner Wichtelrunde in { $link } kann ich nicht schreiben. Mir fehlt: { $permissions }.
    Nichts ist verloren. Sobald das erlaubt ist, geht es von selbst weiter. Oder hol sie mit <code>/{ $command } board</code> in einen anderen Kanal.
secretsanta--dm-no-channel =
    ⚠️ Bei deiner Wichtelrunde in { $link } kann ich nicht schreiben. Vielleicht ist der Kanal gelöscht, vor mir verborgen oder ein gesperrter Thread.
    Nichts ist verloren. Öffne ihn wieder oder hol die Wichtelrunde mit <code>/{ $command } board</code> in einen anderen Kanal. Ist der Kanal gelöscht, schließt es nach 7 Tagen ohne Nutzung.
secretsanta--care-heading =
    <h3>🤝 In deiner Obhut</h3>
    Du liest ihre Geheimnisse und schreibst ihre Wünsche.
