### Parties without Discord. A message standalone--x takes the place of the message x there.

## The start page

start-heading = Eine Feier organisieren
start-which = Was soll es sein?
start-secretsanta = Wichteln
    .hint = Alle ziehen einen Namen und beschenken diese Person.
start-giftdice = Würfelwichteln
    .hint = Alle bringen ein Geschenk mit, und die Würfel entscheiden, wer es behält.
start-tournament = Wunschbrunnen
    .hint = Ein Rennen mit Karten und Würfeln, ohne Geschenke.
# $date is a month and a year.
start-again = Wie im { $date }
    .hint = Mit { $names }. Die Paare von damals werden vermieden.
start-handover = Wie werden die Geschenke übergeben?
start-takes-part = Ich mache selbst mit
start-choose = Bitte lade die Seite neu und wähle eine Feier.

## For its host

# Plain text, for a chat. The link follows it.
paste-invitation = Du bist zu { $title } eingeladen! Öffne diesen Link und gib deinen Namen ein. Du brauchst kein Konto und keine App.
links-will-not-last = ⚠️ <b>Diese Feier dauert vielleicht länger, als ihre Links halten.</b> Sie funktionieren nur in diesem WLAN oder solange dieser Tunnel läuft. Für mehrere Wochen kann, wer partydice betreibt, mit <code>partydice setup</code> eine dauerhafte Adresse einrichten.
# It stands where a host's name would.
operator = Die partydice-Administration
contact-host = die Leitung deiner Feier

## In place of words about Discord

standalone--join-link-heading = <h3>🔗 Gäste einladen</h3>
next-invite = 👉 <b>Lade zuerst deine Gäste ein:</b> Gib den <b>Mitmach-Link</b> weiter oder drück <b>Gäste hinzufügen</b>.
standalone--reminded = ✅ Wer noch etwas zu tun hat und E-Mails bekommt, wird erinnert. Die anderen finden ihre Aufgaben auf ihrer Seite: Ruf sie dorthin.
standalone--reach-computer = 💻 <b>Links öffnen sich vorerst nur auf dem Computer, auf dem partydice läuft.</b> Kein Handy kann sie öffnen.
standalone--reach-network = 📶 <b>Links öffnen sich nur in diesem WLAN.</b>
standalone--links-too-many = Diese Feier hatte schon { $number } Leute. Mehr gehen nicht.
standalone--screen-join = Scanne den Code oder öffne den Link der Spielleitung
standalone--screen-scan = Scannen und mitmachen
standalone--screen-roll-call = Wer ist da? Drücke <b>Ich bin da</b> auf deinem Handy
standalone--screen-santas-revealed = Das Geheimnis ist gelüftet: Auf deiner Seite steht, wer wen bewichtelt hat.
standalone--screen-private = <small>Wer den Link hat, sieht das Spiel und kein Geheimnis. Eine Stunde nach dem Spiel erlischt er. Nach <b>Noch mal</b> zeigt er das neue Spiel.</small>
standalone--cohosts-asked-first = Ich frage jede Person auf ihrer Seite. Es gilt, sobald sie annimmt.
standalone--refused-hosts_only = Das darf nur die Leitung.
standalone--refused-exchange_too_many_updates = Eine Feier kann { $number } Neuigkeiten senden.
standalone--call-the-roll-sure = Die Anwesenheit trotzdem jetzt abfragen?
standalone--reveal-sure = <b>Alle Wichtel für alle Gäste aufdecken?</b> Das lässt sich nicht rückgängig machen.
standalone--reveal-begun = 🎭 Die Wichtel sind auf den Seiten aller Gäste aufgedeckt.
standalone--called-back = <h3>🎁 Jetzt wird ausgepackt!</h3>
standalone--overview-no-volunteer = 📭 Ein Geschenk ist verloren. Ich habe die Gäste gefragt, wer einspringt.
standalone--update-explained =
    <h3>📣 Neuigkeit senden</h3>
    Alle Gäste finden sie auf ihrer Seite.
standalone--reuse-offer = ♻️ <b>Die letzte Feier hatte:</b> { $text }
standalone--reuse-nothing = Von früheren Feiern gibt es nichts, was dieser fehlt.
standalone--field-call = { field-call }
    .hint = Alle Gäste sehen ihn.
    .example = { field-call.example }
