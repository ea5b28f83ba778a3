### Gift Dice for a big party: small tables, and the show.

## Small tables

button-start-in-rooms = An kleinen Tischen starten
invitation-small-tables = 🪑 Volles Haus! Wir empfehlen **An kleinen Tischen starten**: An { $tables } Tischen würfeln alle so oft wie zu acht. Es gibt eine Glocke und eine Show für alle.
invitation-length-small = ⏱️ An kleinen Tischen dauert das Spiel etwa { $shortest } bis { $longest } Minuten.
next-small-tables = 👉 **Als Nächstes:** Wenn es Zeit zum Spielen ist, erst **Anwesenheit abfragen**, dann **An kleinen Tischen starten**.
next-small-tables-timed = 👉 **Als Nächstes:** Zu Beginn der Feier frage ich die Anwesenheit ab. Wenn genug da sind, drück **An kleinen Tischen starten**.
next-small-tables-called = 👉 **Als Nächstes:** Wenn genug da sind, drück **An kleinen Tischen starten**.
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
line-stole = An { $table } klaut **{ $name }** { $gift } von **{ $other }**.
    .b = Aufruhr an { $table }! **{ $name }** stibitzt { $gift } von **{ $other }**.
line-stole-again = An { $table } wollen alle { $gift }! **{ $name }** klaut es von **{ $other }**: Diebstahl Nummer { $number }.
    .b = Diebstahl Nummer { $number } für { $gift }! An { $table } klaut **{ $name }** es von **{ $other }**.
called-back = ### 🎁 Ausgepackt wird in { $channel }. Komm rüber!
button-to-the-opening = Zum Auspacken

## The show

opening-in-private = Mit **Meins öffnen** darfst du spicken, aber nichts verraten. Sobald alle genau ein Geschenk haben, zeige ich hier eins nach dem anderen.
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
    ### 🎬 Gleich beginnt die Show
    { $total } Geschenke, eins nach dem anderen. Reagiert auf eure Lieblinge!
show-running =
    { $number ->
        [0] 🎬 Das war das letzte. Jetzt zu den Preisen…
       *[other] 🎬 Noch eingepackt: { $number }
    }
show-paused = ⏸️ Die Leitung zeigt jedes Geschenk mit **Nächstes**.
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
next-show = 🎁 Die Geschenke werden nacheinander ausgepackt. Schneller geht es mit **Nächstes** oder **Alle zeigen**.
next-show-paused = 👉 **Du bestimmst das Tempo:** Drück **Nächstes** für jedes Geschenk, oder **Fortsetzen**, damit die Show weiterläuft.
button-end-with-the-show = Mit Show beenden
end-with-the-show-sure = Jetzt aufhören? Ich verteile so um, dass jede Person genau ein Geschenk hat. **Mit Show beenden** zeigt sie dann nacheinander, **Spiel beenden** alle auf einmal.
