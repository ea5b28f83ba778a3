### Gift Dice for a big party: small tables, and the show.

## Small tables

button-start-in-rooms = An kleinen Tischen starten
invitation-small-tables = 🪑 Volles Haus! Wir empfehlen <b>An kleinen Tischen starten</b>: An { $tables } Tischen würfeln alle so oft wie zu acht. Es gibt eine Glocke und eine Show für alle.
next-small-tables = 👉 <b>Als Nächstes:</b> Wenn es Zeit zum Spielen ist, erst <b>Anwesenheit abfragen</b>, dann <b>An kleinen Tischen starten</b>.
next-small-tables-timed = 👉 <b>Als Nächstes:</b> Zu Beginn der Feier frage ich die Anwesenheit ab. Wenn genug da sind, drück <b>An kleinen Tischen starten</b>.
next-small-tables-called = 👉 <b>Als Nächstes:</b> Wenn genug da sind, drück <b>An kleinen Tischen starten</b>.
table-closed = { $room } hat fertig gespielt.
overview-tables = { $number } Tische
overview-state =
    { $number ->
        [0] tauscht
       *[other] { $number } in der Mitte
    }
overview-collecting = Die geheime Uhr startet, wenn jede Mitte leer ist.
overview-swapping = Eine Glocke für alle Tische. Sie ruft euch hierher zurück.
line-swap-began-early = Die Mitte ist leer, also tauscht los! Die geheime Uhr startet, wenn auch die anderen Tische so weit sind.
line-timer-started = Jetzt tauschen alle Tische, und die geheime Uhr läuft!
line-table-swaps = { $table } hat die Mitte geleert und beginnt zu tauschen.
line-stole = An { $table } klaut <b>{ $name }</b> { $gift } von <b>{ $other }</b>.
    .b = Aufruhr an { $table }! <b>{ $name }</b> stibitzt { $gift } von <b>{ $other }</b>.
line-stole-again = An { $table } wollen alle { $gift }! <b>{ $name }</b> klaut es von <b>{ $other }</b>: Diebstahl Nummer { $number }.
    .b = Diebstahl Nummer { $number } für { $gift }! An { $table } klaut <b>{ $name }</b> es von <b>{ $other }</b>.
called-back = <h3>🎁 Ausgepackt wird in { $channel }. Komm rüber!</h3>
button-to-the-opening = Zum Auspacken

## The show

opening-in-private = Mit <b>Meins öffnen</b> darfst du spicken, aber nichts verraten. Sobald alle genau ein Geschenk haben, zeige ich hier eins nach dem anderen.
button-open-mine = Meins öffnen
mine =
    { $number ->
        [one] 🤫 Du hast:
       *[other] 🤫 Du hast { $number } Geschenke und behältst eins:
    }
mine-not-playing = Du spielst nicht mit und hast nichts auszupacken. Viel Spaß bei der Show!
mine-none = 🫴 Deine Hände sind leer, aber nicht mehr lange: Gleich gibt dir jemand ein Geschenk ab.
mine-undescribed = ❓ Wer es mitgebracht hat, hat den Inhalt nicht genannt. Ich frage nach.
show-about-to-begin =
    <h3>🎬 Gleich beginnt die Show</h3>
    { $total } Geschenke, eins nach dem anderen. Reagiert auf eure Lieblinge!
show-running =
    { $number ->
        [0] 🎬 Das war das letzte. Jetzt zu den Preisen…
       *[other] 🎬 Noch eingepackt: { $number }
    }
show-paused = ⏸️ Die Leitung zeigt jedes Geschenk mit <b>Nächstes</b>.
show-count = Geschenk { $number } von { $total }
show-last = 🥁 Und zum Schluss: Geschenk { $number } von { $total }
show-hint = 👂 Der Hinweis war: { $hint }
show-stolen =
    { $number ->
        [one] 😈 Einmal geklaut.
        [2] 😈 Zweimal geklaut!
       *[other] 😈 { $number }-mal geklaut!
    }
show-handed-over = 🤝 Abgegeben von { $name }.
button-show-next = Nächstes
button-show-all = Alle zeigen
show-all-sure = Alle übrigen Geschenke auf einmal zeigen? Das beendet die Show und lässt sich nicht rückgängig machen.
next-show = 🎁 Die Geschenke werden nacheinander ausgepackt. Schneller geht es mit <b>Nächstes</b> oder <b>Alle zeigen</b>.
next-show-paused = 👉 <b>Du bestimmst das Tempo:</b> Drück <b>Nächstes</b> für jedes Geschenk, oder <b>Fortsetzen</b>, damit die Show weiterläuft.
button-end-with-the-show = Mit Show beenden
end-with-the-show-sure = Jetzt aufhören? Ich verteile so um, dass jede Person genau ein Geschenk hat. <b>Mit Show beenden</b> zeigt sie dann nacheinander, <b>Spiel beenden</b> alle auf einmal.
