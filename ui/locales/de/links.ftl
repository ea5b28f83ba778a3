### People without Discord: the join link, invitations, own links, and guests in someone's care.

## Buttons, of at most 32 characters.

button-join-link = Mitmach-Link
button-close-join-link = Link schließen
button-show-anyway = Trotzdem zeigen
button-invite-one = Eine Person einladen
button-lost-link = Link verloren
button-invite-again = Neue Einladung
button-own-link = Am Handy öffnen
button-care = In meiner Obhut
button-bring = Jemanden mitbringen
button-erase-ward = Daten löschen

## Who can open a link

reach-computer = 💻 <b>Links öffnen sich vorerst nur auf dem Computer, auf dem der Bot läuft.</b> Kein Handy kann sie öffnen.
reach-network = 📶 <b>Links öffnen sich nur im Netzwerk des Bots,</b> etwa im Büro-WLAN.
reach-advice = Wer den Bot betreibt, kann mit <code>partydice setup</code> Gäste aus diesem WLAN oder von überall hereinlassen.
links-cannot-listen = Ich kann auf Port { $port } keine Seiten anbieten, also ginge kein Link auf. Wer den Bot betreibt, sollte das mit <code>partydice doctor</code> prüfen. Die Feier geht ohne Links weiter.
qr-alt = Der Link als QR-Code

## For the host

join-link-heading = <h3>🔗 Gäste ohne Discord</h3>
join-link-explained = Schick ihn, wem du willst, oder lass den Code scannen. Man tippt einen Namen ein und drückt <b>Mitmachen</b>, ohne Konto und ohne App. Auch der große Bildschirm zeigt den Code.
join-link-none = Es gibt keinen Link zum Mitmachen. Wer per Link gekommen ist, behält den eigenen.
join-link-replace-sure = Den Link ersetzen? Mit dem alten und seinem Code kommt dann niemand mehr dazu. Wer schon dabei ist, bleibt dabei.
join-link-close-sure = Den Link schließen? Mit ihm und seinem Code kommt dann niemand mehr dazu. Wer schon dabei ist, bleibt dabei.
join-link-closed = ✅ Der Link ist geschlossen.
invitation-link = Einladung
invitation-for = <h3>💌 Eine Einladung für { $name }</h3>
invitation-for-explained = Gib sie nur <b>{ $name }</b>. Sie gilt einmal und führt dann zu einem eigenen Link, den die Spielleitung nicht sieht.
lost-link-explained = Wer den eigenen Link oder die Einladung verloren hat, bekommt eine neue Einladung und behält seinen Platz.
lost-link-whose = Wer braucht eine?
lost-link-sure = Eine neue Einladung für <b>{ $name }</b>? Ein bisheriger Link erlischt, und alle erfahren davon, denn die Einladung führt zu den Geheimnissen dieser Person.
link-replaced-news = 🔗 <b>{ $host }</b> hat eine neue Einladung für <b>{ $name }</b> erstellt. Der alte Link gilt nicht mehr.
by-link-count = <small>🔗 Gäste per Link: { $number }. Manche bekommen keine Nachricht von mir: Unter <b>Mitmach-Link</b> steht eine zum Weitergeben.</small>
dm-host-pass_on = 📣 Vielleicht gibt es Neues für die Gäste per Link, und ich erreiche nicht alle.
pass-on = Damit sie auf ihre Seite schauen, gib das an alle weiter ({ $names }):
pass-on-text = Vielleicht gibt es Neues für dich zu { $title }. Bitte öffne deinen eigenen Link und schau nach.
listed-by-link = 🔗 per Link dabei
listed-in-care = 🤝 in der Obhut dieses Gastes

## A member's own link

own-link-heading = <h3>📱 Dein eigener Link</h3>
own-link-explained = Er öffnet deine Seite dieser Feier in jedem Browser. <b>Behalte ihn für dich:</b> Wer ihn hat, gilt als du. Ich kann ihn nicht noch einmal zeigen, und hier geht alles weiter wie bisher.
own-link-again = Du hast schon einen Link, und ich kann ihn nicht noch einmal zeigen. Ersetzen? Der alte gilt dann nicht mehr.

## In someone's care

care-heading =
    <h3>🤝 In deiner Obhut</h3>
    Du liest ihre Geheimnisse, schreibst und spielst für sie. Ist jemand von ihnen dran, gelten die Knöpfe am Tisch für diese Person. Lässt du einen Zug verstreichen, spielt ihn der Autopilot.
care-one =
    <h3>🤝 { $name }</h3>
    Diese Knöpfe gelten für <b>{ $name }</b>, nicht für dich.
care-acting-for = 🤝 <b>Du handelst für { $name }.</b>
care-about = 🤝 <b>Das ist für { $name },</b> in deiner Obhut.
care-turn = 🤝 Für: <b>{ $names }</b>
care-joined = ✅ <b>{ $name }</b> ist dabei.
care-asked = 🔔 <b>{ $name }</b> ist noch nicht dabei: Die Spielleitung muss zustimmen.
care-own-santa = ⚠️ Die Auslosung konnte nicht ausschließen, dass ihr einander zieht. Wenn du ihre Geheimnisse liest, erfährst du vielleicht, wer dich gezogen hat.
care-erase-sure = Alles löschen, was ich über <b>{ $name }</b> gespeichert habe? Die Person verlässt die Feier, und das lässt sich nicht rückgängig machen.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-invited-name = Name der Person
    .hint = So sehen ihn die anderen Gäste.
field-ward = Name der Person
    .hint = Für jemanden ohne Gerät, etwa ein Kind. Du handelst für diese Person.
field-members = Leute in Discord
field-by-link = Leute ohne Discord

## Refusals. Each says what to do instead.

name-empty = Bitte gib einen Namen ein.
name-taken = Diesen Namen hat hier schon jemand. Ergänze einen Anfangsbuchstaben. Wenn du das bist und dein Link weg ist, bitte die Spielleitung um eine neue Einladung.
name-invited = Für diesen Namen liegt eine Einladung bereit. Wenn es deine ist, öffne sie oder frag die Spielleitung danach. Wenn du jemand anderes bist, ergänze einen Anfangsbuchstaben.
links-too-many = Diese Feier hatte schon { $number } Leute ohne Discord. Mehr gehen nicht.
invitation-used = Diese Einladung wurde schon benutzt. Um wieder hineinzukommen, öffne deinen eigenen Link, oder diese Einladung im selben Browser wie beim ersten Mal. Geht das nicht, oder warst das nicht du, bitte die Spielleitung um eine neue Einladung.
care-too-many = Du kannst bis zu { $number } Personen mitbringen.
care-not-yours = Diese Person ist nicht in deiner Obhut.
care-not-for-them = Wer in der Obhut eines Gastes ist, kann kein Spiel leiten oder eröffnen.
picked-too-many = Bitte wähle höchstens { $number }.
