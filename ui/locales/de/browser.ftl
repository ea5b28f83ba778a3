### A guest's page. A message web--x takes the place of the message x there.
button-im-back = Bin wieder da

## What to do now

home-waiting = ✅ Du bist dabei! Lass diese Seite offen: Das Spiel erscheint hier, sobald es beginnt.
home-outside = Du machst gerade nicht mit.
home-away = 💤 Der Autopilot spielt für dich.
home-code = 🎟️ <b>Dein Geschenk ist da!</b> Du findest es unter <b>Geheim</b>.
home-revealed = 🎭 <b>Das Geheimnis ist gelüftet!</b> Unten steht, wer wen gezogen hat.
draw-sure = 🎩 <b>Die Namen jetzt ziehen?</b> Bisher dabei: { $number }. Damit sich ein Paar nicht zieht, geh zuerst zu <b>Leitung</b>, <b>Gäste</b>, <b>Ausschlüsse</b>.
home-news = 📬 <b>Es gibt Neues für dich</b> unter <b>Geheim</b>.
preview-drawn = 🎩 Die Namen sind schon ausgelost, also frage ich die Spielleitung, ob du dazukommen darfst.
phone-take =
    { $number ->
        [one] <b>Tippe auf eine Karte,</b> um sie als Wunsch zu nehmen.
       *[other] <b>Tippe auf { $number } Karten,</b> um sie als Wünsche zu nehmen.
    }
phone-lay = <b>Gib einen Wunsch zurück:</b> Tippe auf einen deiner Wünsche, dann auf ein leeres Feld.
phone-double = Zum Verdoppeln kannst du auch auf den Wunsch tippen, den du ausgeben willst.

## Links that do not work, and refusals

link-dead = Dieser Link funktioniert nicht. Vielleicht ist er unvollständig oder ersetzt, oder seine Feier ist vorbei. Bitte die Spielleitung um einen neuen.
link-replaced = <b>{ $host }</b> hat diesen Link am { $date } ersetzt. Frag dort nach deiner neuen Einladung. Wenn du keine wolltest, sag es den anderen.
link-too-late = Zum Mitmachen ist es zu spät.
request-too-often = Das war viel auf einmal. Bitte warte kurz und versuche es noch einmal.
request-too-large = Das ist zu groß. Ein Foto darf bis zu { $number } MB haben.
request-malformed = Das konnte ich nicht lesen. Bitte lade die Seite neu.
request-foreign = Das kam von einer anderen Website, also ist nichts passiert.
only-in-discord = Das geht nur in Discord.

## The page's own words. No tags. The page puts a name or a number in place of %s.

page =
    .invited = Du bist eingeladen!
    .yourName = Dein Name
    .nameHint = So, wie die anderen dich kennen. Ein Konto brauchst du nicht.
    .thatsMe = Das bin ich
    .onlyFor = Diese Einladung ist für %s.
    .continueAs = Weiter als %s
    .needsScripts = Diese Seite braucht JavaScript. Bitte schalte es ein oder nimm einen anderen Browser.
    .whose = Seite von %s
    .actingFor = Du handelst für %s
    .people = Wessen Seite
    .round = Runde %s
    .party = Die Feier
    .news = Neuigkeiten
    .more = Mehr
    .close = Schließen
    .back = Zurück
    .save = Speichern
    .download = Herunterladen
    .copy = Kopieren
    .copied = Kopiert
    .myLink = Mein Link
    .keepLink = Bewahre deinen Link auf
    .keepLinkWhy = Nur mit ihm kommst du zu dieser Seite zurück. Schick ihn dir selbst, und sonst niemandem.
    .kept = Ist aufbewahrt
    .mailLink = Per E-Mail an mich
    .otherDevice = Um ihn auf einem anderen Gerät zu öffnen, scanne diesen Code.
    .replaceLink = Meinen Link ersetzen
    .replaceSure = Tu das, wenn ihn jemand anderes gesehen hat. Der alte Link gilt dann auf keinem deiner Geräte mehr.
    .joinLink = Mitmach-Link
    .code = Der Mitmach-Link als QR-Code
    .message = Eine Nachricht zum Einfügen in einen Chat
    .callGuests = Die Gäste auf ihre Seiten rufen
    .soundOn = Ton an
    .soundOff = Ton aus
    .reconnecting = Keine Verbindung. Neuer Versuch…
    .full = Zu viele Seiten sind offen. Ich warte auf einen Platz…
    .offline = Das kam nicht an. Prüfe deine Verbindung und versuche es noch einmal.
    .yourTurn = Du bist dran!
    .turnOf = %s ist dran!
    .secondsLeft = Noch %s Sekunden
    .youHold = Du hast
    .nothing = noch nichts
    .yourWishes = Deine Wünsche
    .wishes = Wünsche: %s
    .parcel = Päckchen %s
    .centre = In der Mitte
    .table = Am Tisch
    .up = dran
    .next = danach
    .away = weg
    .space = Feld %s
    .outbound = Feld %s, unterwegs zum Brunnen
    .homeward = Feld %s, auf dem Heimweg
    .board = Die Spirale
    .unwrap = Zum Auspacken tippen
    .yours = Dein Geschenk

## In place of words about Discord. Some have no counterpart.

web--invitation-dms = {""}
web--detail-event = {""}
web--invitation-drawn = 🎩 <b>Die Namen sind ausgelost.</b>
web--invitation-closed = 🔒 <b>Anmeldung geschlossen.</b>
web--invitation-pile = Alle bringen ein Geschenk mit, und was es ist, bleibt bis zur Glocke geheim.
web--invitation-draw = Nach der Auslosung erfährst du geheim, für wen du ein Spaßgeschenk aussuchst.
web--invitation-double = Nach der Auslosung erfährst du geheim zwei Namen: einen für ein Spaßgeschenk, um das gespielt wird, und einen für ein normales Wichtelgeschenk.
web--secretsanta-invitation = Nach der Auslosung erfährst du geheim, wen du beschenkst. Diese Person erfährt nie, dass du es warst.
web--secretsanta-invitation-reveal = Nach der Auslosung erfährst du geheim, wen du beschenkst. Das bleibt bis zum Aufdecken geheim.
web--wishwell-invitation = Geleitet von <b>{ $host }</b>
web--wishwell-in-short =
    🎲 Lauf über eine Spirale aus 80 Karten zum Brunnen und sei vor allen anderen wieder zu Hause.
    🃏 Die Karte, auf der du landest, wirft dich zurück, wenn sie zu einem Würfel oder zum ganzen Wurf passt.
    ✨ Pasch und Brunnen bringen <b>Wünsche</b>. Damit bezahlst du Asse und verdoppelst Würfe auf dem Heimweg.
web--names-drawn = 🎩 <b>Die Namen sind ausgelost!</b> Deiner steht unter <b>Geheim</b>.
web--names-drawn-again = 🎩 <b>Die Spielleitung hat neu ausgelost.</b> Was du vorher gelesen hast, gilt nicht mehr. Dein Name steht unter <b>Geheim</b>.
web--secret-not-drawn = 🎩 Die Namen sind noch nicht ausgelost. Deinen findest du dann auf dieser Seite.
web--asked-to-join = 🔔 Ich habe die Spielleitung gefragt, ob du dazukommen darfst. Wenn ja, erscheint die Feier auf dieser Seite. <b>Aussteigen</b> zieht die Anfrage zurück.
web--missing-sure = <b>Ist nichts angekommen?</b> Ich frage zuerst beim Absender nach. Kann er nicht helfen oder schweigt er { $number } Tage, suche ich Freiwillige. Weder die anderen noch die Spielleitung erfahren, dass es um dich geht.
web--field-thanks-shared = Auch allen anderen zeigen
web--field-language = Sprache des Tisches
    .hint = Die Seite jedes Gastes folgt seinem Browser.
web--redraw-sure = <b>Alle Namen neu auslosen?</b> Vielleicht haben Gäste ihr Geschenk schon gekauft, und alle erfahren davon. Weitere Auslosungen oder Änderungen der Ausschlüsse danach: { $number }.
web--host-panel =
    <h3>⚙️ Spielleitung</h3>
    <small>Für { $hosts }.</small>
web--asked-to-host = 🤝 Du wirst gebeten, mitzuleiten. Wenn du annimmst, bekommst du die Steuerung der Spielleitung.
web--take-over-sure = Ab jetzt leiten? Du bekommst die Steuerung der Spielleitung und siehst keine fremden Geheimnisse.
web--roll-answered = ✅ Du bist da! Lass diese Seite offen.
web--my-room = {""}
web--onlooker-may-join = Du bist in diesem Spiel nicht dabei. Drück <b>Mitmachen</b> und setz dich dazu.
web--hand-over-later = Jemand an deinem Tisch gibt zuerst ab.
web--leave-gift-stays = Du musst weg? Dein Geschenk bleibt so oder so im Spiel, und der Autopilot spielt für dich. Du gibst also ein Geschenk und bekommst eines.
web--tournament-plan = 🏁 { $number } Vorläufe gleichzeitig. Deiner erscheint auf dieser Seite.
web--tournament-heat-over = Dein Vorlauf ist vorbei. Das Finale erscheint auf dieser Seite.
web--rooms-no-threads-here = Dort hat Discord keinen Platz für mehrere Tische. Die Spielleitung kann das Spiel in Discord verschieben.
web--rooms-no-permission = Ich darf in Discord keine weiteren Tische aufstellen. Versucht es die Spielleitung dort, sage ich, was fehlt.
web--rooms-refused = Discord wollte die Tische gerade nicht aufstellen. Versuche es in einer Minute noch einmal.
web--refused-not_started = Das Spiel hat noch nicht begonnen.
web--refused-not_your_turn = Du bist noch nicht dran.
web--refused-turn-of = Du bist nicht dran: Wir warten auf <b>{ $name }</b>.
web--refused-stale = Dieser Zug ist schon vorbei.
web--refused-full = Alle { $number } Plätze sind besetzt.
web--refused-exchange_no_computers = Die Namen sind ausgelost, und echte Gäste müssten Geschenke für Roboter kaufen.
web--control-out-of-date = Dieser Knopf ist veraltet.
web--problem-gone = Diese Feier gibt es nicht mehr.
web--problem-unreadable = Ich kann den gespeicherten Stand dieser Feier nicht lesen. Bitte sag es der Spielleitung.
web--problem-channel-busy = Dort läuft schon ein anderes Spiel. Frag die Spielleitung nach dem Link.
web--problem-server-full = Zu viele Spiele sind offen. Bitte sag es der Spielleitung.
web--problem-too-many-own-games = Du hast { $number } offene Spiele. Mehr gehen nicht.
web--forget-sure =
    Das löscht deinen Namen, deinen Link und alles, was du geschrieben oder hochgeladen hast, überall, wo dieser Bot dich kennt, und dasselbe für alle in deiner Obhut.
    Du verlässt die Feier, und die anderen machen weiter. Das lässt sich nicht rückgängig machen.
web--privacy =
    <b>Was gespeichert wird.</b> Der Name, den du eingegeben hast, deine Züge, was du für diese Feier schreibst oder hochlädst, und deine E-Mail-Adresse, falls du E-Mails bekommst. Von deinem Link bleibt nur ein Fingerabdruck, aus dem er sich nicht wiederherstellen lässt. Deine Netzwerkadresse wird nicht gespeichert.

    <b>Wie lange.</b> Eine Adresse wird gelöscht, sobald deine Päckchen da sind. Der Rest geht 45 Tage nach dem Ende einer Feier, oder später, wenn sie für ein Paket verlängert wird, und 7 Tage nach einem Rennen. Dein Name und wen du gezogen hast, bleiben 15 Monate gespeichert, für die Auslosung im nächsten Jahr.

    <b>Wer es lesen kann.</b> Gäste sehen nur, was die Regeln ihnen zeigen, und die Leitung sieht Ausgaben und Belege, aber keine Geheimnisse. Hat die Feier einen Discord-Kanal, steht alles, was alle sehen, auch dort und bleibt dort. Wer diesen Bot betreibt, kann seine Datenbank lesen.

    <b>Löschen.</b> <b>Meine Daten löschen</b> tut das sofort. Aus den täglichen Sicherungen verschwinden sie binnen weniger Tage.
