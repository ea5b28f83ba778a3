### What every game's table says. German, model-written.

## Buttons

button-join = Mitmachen
button-leave = Aussteigen
button-start = Start
button-roll = Würfeln
button-again = Noch mal
button-host = Leitung
button-back = Zurück
button-never-mind = Doch nicht
button-pause = Pause
button-resume = Fortsetzen
button-skip = Zug überspringen
button-skip-now = Überspringen
button-remove = Person entfernen
button-remove-now = Entfernen
button-let-back-in = Wieder zulassen
button-computers = Roboter
# Also a form's title: at most 45 characters.
button-pace = Tempo und Sprache
button-cohosts = Co-Leitung
button-accept-hosting = Annehmen
button-decline-hosting = Ablehnen
button-take-over = Leitung übernehmen
button-move = Umziehen
button-move-here = Spiel { $number } herholen
button-end = Beenden
button-end-now = Spiel beenden
button-step-away = Autopilot spielen lassen
button-erase-unreadable = Spiel löschen

## The table. A line's attributes are other ways to say the same.

status-paused = ⏸️ <b>Pause.</b> Die Zeit steht still, bis die Leitung fortsetzt.
paused-up = ⏭️ Nach der Pause dran: { $names }
status-blocked = ⏸️ <b>Pause,</b> weil ich hier nicht schreiben kann. Sobald es geht, spielen wir weiter.
status-ended = Dieses Spiel wurde vorzeitig beendet.
status-cancelled = Dieses Spiel wurde vor dem Start abgesagt.
status-expired = Dieses Spiel hat nie begonnen und ist deshalb geschlossen.
# $time reads like "in 30 seconds".
autopilot-at = Der Autopilot übernimmt { $time }.
autopilot-playing = 💤 Diesen Zug spielt der Autopilot für <b>{ $name }</b>.
computer-up = 💭 <b>{ $name }</b> denkt nach …
nudge = 🎲 Du bist dran! <a to={ $link }>Zum Tisch</a>
line-went-away = 💤 <b>{ $name }</b> ist kurz weg. Bis zum nächsten Klick spielt der Autopilot.
    .b = 💤 Der Autopilot hält <b>{ $name }</b> den Platz warm. Ein Klick holt ihn zurück.
line-came-back = 👋 <b>{ $name }</b> ist wieder da!
    .b = 👋 Willkommen zurück, <b>{ $name }</b>!
line-left = 🚪 <b>{ $name }</b> hat das Spiel verlassen.
    .b = 🚪 Wir winken <b>{ $name }</b> zum Abschied.
line-removed = 🚪 Die Leitung hat <b>{ $name }</b> aus dem Spiel genommen.
line-skipped = ⏭️ Die Leitung hat <b>{ $name }</b> übersprungen. Diesen Zug spielt der Autopilot.
line-timed-out = ⏰ Für <b>{ $name }</b> ist die Zeit abgelaufen. Diesen Zug spielt der Autopilot.
line-paused = ⏸️ Das Spiel macht Pause.
    .b = ⏸️ Zeit für ein Plätzchen: Das Spiel macht Pause.
line-resumed = ▶️ Da sind wir wieder!
    .b = ▶️ Die Pause ist um. Weiter geht's!
removal-notice = 🚪 Die Leitung hat dich aus diesem Spiel genommen.
again-invited = 🔁 <b>{ $name }</b> hat eine neue Runde eröffnet. Drück unten <b>Mitmachen</b>, wenn du dabei sein willst.

## Private answers

done = Erledigt.
saved = ✅ Gespeichert.
joined = Du bist dabei!
left = Du hast das Spiel verlassen.
leave-sure = Du musst los? Der Autopilot kann für dich spielen, und du behältst deinen Platz. Steigst du aus, ist das endgültig.
nothing-changed = Alles klar, es bleibt, wie es ist.
welcome-back = Willkommen zurück! Der Platz gehört wieder dir, und beim nächsten Zug warte ich auf dich.
board-posted = Der Tisch steht jetzt ganz unten im Kanal.
stepped-away = 💤 Jetzt spielt der Autopilot für dich. Jeder Button holt deinen Platz zurück.
again-removed = Die Leitung hat dich entfernt, darum kannst du die nächste Runde nicht eröffnen. Bitte sie, dich wieder zuzulassen.
onlooker-may-join = Du bist in diesem Spiel nicht dabei. Drück <b>Mitmachen</b> in { $channel } und setz dich dazu.
onlooker-watching = Du bist in diesem Spiel nicht dabei, und zum Einsteigen ist es zu spät. Schau gern zu!
onlooker-removed = Die Leitung hat dich aus diesem Spiel genommen. Zuschauen kannst du weiter.
onlooker-over = Das geht nur für alle, die dabei sind, und die Anmeldung ist vorbei.

## The host's panel

host-panel =
    <h3>⚙️ Leitung</h3>
    <small>Für { $hosts } und die Moderation dieses Kanals.</small>
host-panel-vacant =
    <h3>⚙️ Leitung</h3>
    <small>Die Leitung ist weg, und niemand hat übernommen.</small>
host-panel-asked = <small>Für die Co-Leitung angefragt, noch ohne Zusage: { $names }</small>
skip-explained = Der Autopilot spielt den Zug dieser Person sofort.
skip-whom = Wessen Zug?
skip-sure = <b>{ $name }</b> überspringen? Der Autopilot spielt diesen Zug, und das lässt sich nicht rückgängig machen.
skipped = ✅ Der Autopilot hat für <b>{ $name }</b> gespielt.
remove-explained = Wen du entfernst, ist aus dem Spiel. Die anderen spielen weiter.
remove-whom = Wen entfernen?
remove-sure = <b>{ $name }</b> aus dem Spiel entfernen?
remove-cohost = Die Person gehört dann auch nicht mehr zur Co-Leitung.
removed = ✅ <b>{ $name }</b> wurde entfernt.
let-back-in-explained = Diese Personen wurden entfernt. Wen du auswählst, kann wieder <b>Mitmachen</b> drücken.
cancel-sure = Dieses Spiel absagen? Es hat noch nicht begonnen, und das lässt sich nicht rückgängig machen.
ended = Das Spiel ist beendet.
computers-explained = Roboter füllen Plätze auf. So kannst du das Spiel allein testen oder die Feier proben.
computers-how-many = Wie viele?
computers =
    { $number ->
        [0] Keine Roboter
        [one] 1 Roboter
       *[other] { $number } Roboter
    }
cohosts-explained = Die Co-Leitung darf alles, was die Leitung darf, und muss nicht mitspielen.
cohosts-asked-first = Ich frage jede Person im Kanal. Es gilt, sobald sie annimmt.
cohosts-whom = Co-Leitung wählen
asked-to-host = 🤝 Du wirst gefragt, ob du mitleiten magst. Nimmst du an, bekommst du die Steuerung und eine DM von mir, wenn die Leitung gebraucht wird.
hosting-now = ✅ Du gehörst jetzt zur Leitung.
hosting-declined = In Ordnung, du leitest nicht mit.
host-gone = ⚠️ <b>Die Leitung ist weg.</b> Nichts ist verloren. Wer dabei ist, kann <b>Leitung übernehmen</b> drücken und ab jetzt leiten.
take-over-sure = Ab jetzt leiten? Du bekommst die Steuerung und eine DM von mir, wenn die Leitung gebraucht wird. Geheimnisse anderer siehst du nicht.
new-host = 🤝 <b>{ $name }</b> hat die Leitung übernommen.
move-explained = Das Spiel zieht um, wie es ist, mit allen am Tisch.
move-where = In welchen Kanal?
move-offers = Hier läuft kein Spiel. Eröffne eins mit <code>/{ $command } new</code> oder hol eins her, das du leitest:
move-offer = { $number }. In { $channel }, geleitet von { $host }
moved = Das Spiel ist nach { $channel } umgezogen.
next-start = 👉 <b>Als Nächstes:</b> Wenn es Zeit zum Spielen ist, drück <b>Start</b>.
next-resume = 👉 <b>Als Nächstes:</b> Wenn alle bereit sind, drück <b>Fortsetzen</b>.

## The roll call

button-call-the-roll = Anwesenheit abfragen
button-call-the-missing = Fehlende rufen
button-count-again = Neu zählen
button-here = Ich bin da
roll-call =
    <h2>🙋 Wer ist da?</h2>
    Gleich geht es los. Drück <b>Ich bin da</b>, sonst spielt der Autopilot für dich, bis du auftauchst.
roll-count = 🙋 Da sind: <b>{ $number } von { $total }</b>.
roll-missing = <small>Es fehlen: { $names }</small>
roll-called = ✅ Ich habe alle aufgerufen. Für alle, die nicht antworten, beginnt der Autopilot.
roll-answered = ✅ Du bist da! Ich pinge dich an, wenn das Spiel beginnt.
roll-answered-late = Das Spiel läuft schon, und der Platz gehört dir.
refused-called_recently = Du hast gerade erst aufgerufen. Gib ihnen noch { $number } Sekunden.
started = 🎲 <b>Das Spiel beginnt!</b>

## Small tables, each in a thread. A name is an emoji, a space and a word.

room-names =
    🦌 Rentier
    ⛄ Schneemann
    🐧 Pinguin
    🌟 Stern
    🍪 Keks
    🛷 Schlitten
    🧦 Socke
    🕯️ Kerze
    🌲 Tanne
    🦉 Eule
    🍊 Orange
    🧣 Schal
    🦊 Fuchs
    🌙 Mond
    🥁 Trommel
    🌰 Kastanie
    🧸 Teddy
room-label = { $emoji } Tisch { $number }: { $name }
started-in-room = 🎲 <b>Hier ist dein Platz,</b> an { $room }.
button-my-room = Mein Tisch
button-go-to-room = Zu meinem Tisch
button-one-ring = An einem Tisch starten
my-room = Du spielst in { $channel }.
problem-other-room = Das ist nicht dein Tisch. Du spielst in { $channel }.
rooms-no-threads-here = Kleine Tische brauchen Threads, und in dieser Art von Kanal gibt es keine. Verschiebe das Spiel unter <b>Leitung</b> in einen Textkanal.
rooms-no-permission = Kleine Tische brauchen Threads, und dafür fehlt mir: { $permissions }. Ein Server-Admin kann das erlauben.
rooms-refused = Kleine Tische brauchen Threads, und Discord wollte gerade keine anlegen. Versuch es in einer Minute noch einmal.
rooms-or-one-ring = Oder alle spielen gleich hier an einem großen Tisch.
rooms-on-their-way = Ich stelle gerade die Tische auf. Einen Moment!
button-skip-named = { button-skip }: { $name }
skip-needless = Dieser Zug von <b>{ $name }</b> ist schon vorbei, also habe ich niemanden übersprungen.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-turn-limit = Zeit pro Zug
    .hint = Danach spielt ihn der Autopilot.
field-narrate = Erzählmodus für alle
    .hint = Jeder Zug wird eine Nachricht im Kanal. Wer mitspielt, kann das auch nur für sich einschalten.
field-language = Sprache am Tisch
    .hint = Private Antworten und DMs kommen in der Sprache der jeweiligen Person.

## Refusals. Each says what to do instead.

refused-already_joined = Du bist schon dabei. Lehn dich zurück, bis du dran bist.
refused-already_started = Dieses Spiel läuft schon, dafür ist es also zu spät.
refused-full = Dieser Tisch ist voll: Er hat { $number } Plätze. Eröffne einen neuen in einem anderen Kanal oder Thread.
refused-has_a_host = Es gibt schon eine Leitung, also ist nichts zu übernehmen.
refused-hosts_only = Das dürfen nur Leitung, Co-Leitung und Moderation. Frag dort nach.
refused-not_an_option = Das steht nicht zur Wahl. Wähl am Tisch noch einmal.
refused-not_asked_to_host = Diese Frage gilt nicht dir, oder du hast sie schon beantwortet.
refused-not_now = Das geht gerade nicht. Der Tisch zeigt, was als Nächstes kommt.
refused-not_paused = Das Spiel macht gar keine Pause. Weiter geht's!
refused-not_playing = Du bist in diesem Spiel nicht dabei. Drück <b>Mitmachen</b> und setz dich dazu.
refused-not_started = Das Spiel hat noch nicht begonnen. Wenn es losgeht, pinge ich alle an, die mitspielen.
refused-not_your_turn = Du bist noch nicht dran. Falls du es verpasst, pinge ich dich an.
refused-turn-of = Du bist nicht dran: Wir warten auf <b>{ $name }</b>. Falls du deinen Zug verpasst, pinge ich dich an.
refused-no_such_player = Diese Person ist nicht mehr im Spiel. Wähl noch einmal.
refused-over = Dieses Spiel ist vorbei. Drück <b>Noch mal</b> für ein neues.
refused-paused = Das Spiel macht Pause. Versuch es wieder, wenn es weitergeht.
refused-removed = Die Leitung hat dich entfernt. Bitte sie, dich wieder zuzulassen.
refused-stale = Das galt für einen Zug, der schon vorbei ist. Nimm die aktuellen Buttons am Tisch.
refused-too_few = Es braucht mindestens { $number } Leute. Bitte jemanden, <b>Mitmachen</b> zu drücken, oder hol unter <b>Leitung</b>, <b>Spiel</b> Roboter dazu.

problem-cannot-move = Dorthin kann ich das Spiel nicht bringen. Geh in den Kanal und nutz <code>/{ $command } board</code>.
problem-channel-busy = In dem Kanal läuft so etwas schon. <code>/{ $command } board</code> zeigt es, <code>/{ $command } end</code> beendet es. Oder nimm einen anderen Kanal oder Thread.
problem-gone = Dieses Spiel gibt es nicht mehr. <code>/partydice help</code> zeigt, wie du ein neues eröffnest.
problem-no-game = Hier läuft kein Spiel. Eröffne eins mit <code>/{ $command } new</code>.
problem-permissions = In dem Kanal brauche ich mehr Berechtigungen: { $permissions }. Bitte die Server-Admins darum und versuch es dann noch einmal.
problem-server-full = Auf diesem Server sind schon { $number } Spiele offen, mehr geht nicht. Moderatoren können mit <code>/partydice games</code> welche beenden.
problem-slow = Da war ich zu langsam. Bitte drück den Button noch einmal.
problem-storage = Das konnte ich nicht speichern, also hat sich nichts geändert. Versuch es gleich noch einmal. Passiert es öfter, sag denen Bescheid, die den Bot betreiben: Vielleicht ist die Festplatte voll oder die Datenbank gesperrt.
problem-too-long = Der Text ist zu lang. Bitte höchstens { $number } Zeichen.
problem-unexpected = Bei mir ist etwas schiefgegangen. Dem Spiel ist nichts passiert: Versuch es bitte noch einmal.
problem-unknown-control = Dieser Button ist veraltet. Nimm die am Tisch.
control-out-of-date = Dieser Button ist veraltet. So ist der Stand jetzt.

# As Discord's own settings call them.
permission =
    .view_channel = Kanal anzeigen
    .send_messages = Nachrichten senden
    .send_messages_in_threads = Nachrichten in Threads senden
    .create_public_threads = Öffentliche Threads erstellen
    .create_events = Events erstellen
    .embed_links = Links einbetten
    .attach_files = Dateien anhängen
problem-members = Discord hat mir nicht gesagt, wer noch auf diesem Server ist, also hat sich nichts geändert. Bitte versuch es gleich noch einmal.
problem-unreadable = Ich kann den gespeicherten Stand dieses Spiels nicht lesen. Wer es eröffnet hat oder hier moderiert, kann es mit <code>/{ $command } end</code> löschen.
unreadable-erase = Ich kann den gespeicherten Stand dieses Spiels nicht lesen, also geht es nicht weiter. Wer den Bot betreibt, kann das vielleicht reparieren. Oder lösch es jetzt samt allen Eingaben, dann ist der Kanal wieder frei.

## DMs to the host

dm-no-permission =
    ⚠️ Bei deinem Spiel in { $link } kann ich nicht schreiben. Mir fehlt: { $permissions }.
    Nichts ist verloren. Sobald das erlaubt ist, geht es von selbst weiter. Oder hol das Spiel mit <code>/{ $command } board</code> in einen anderen Kanal.
dm-no-channel =
    ⚠️ Bei deinem Spiel in { $link } kann ich nicht schreiben. Vielleicht ist der Kanal gelöscht, vor mir verborgen oder ein gesperrter Thread.
    Nichts ist verloren. Öffne ihn wieder oder hol das Spiel mit <code>/{ $command } board</code> in einen anderen Kanal. Ist der Kanal gelöscht, schließt das Spiel nach 7 Tagen ohne Nutzung.

## The host's pages

button-guests = Gäste
button-party = Feier
button-game = Spiel
button-settings = Einstellungen

## Narration for one player

button-narration-on = Züge erzählen lassen
button-narration-off = Nicht mehr erzählen
narration-on = 🗣️ Ich schicke dir jeden Zug an deinem Tisch per DM, für deinen Screenreader. Sonst bekommt sie niemand. Deine DMs müssen für diesen Server offen sein.
narration-off = ✅ Ich schicke dir die Züge nicht mehr.
