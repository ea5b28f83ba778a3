### /partydice, and words that are used everywhere. German, model-written.

language-name = Deutsch
on = An
off = Aus
seconds = { $number } Sekunden
# In place of the name of a person who asked to be forgotten.
someone = Jemand
# Separated by a comma and a space.
computer-names = Lametta, Zimtstern, Printe, Kipferl, Muskat, Komet, Marzipan, Flocke, Kakao, Stollen, Waffel, Funkel

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-partydice = Hilfe und Einstellungen für die Partyspiele
command-partydice-help = So geht's los, in fünf Zeilen
command-partydice-language = Wähl die Sprache deiner privaten Antworten und DMs
command-partydice-language-language = Die Sprache, in der du lesen möchtest
    .name = sprache
    .auto = Wie mein Discord
command-partydice-forget = Lösch alles, was dieser Bot über dich speichert
option-language = Die Sprache der öffentlichen Nachrichten
    .name = sprache
    .auto = Wie der Server
option-turn_limit = Sekunden pro Zug, bevor der Autopilot übernimmt (Standard: 45)
    .name = zugzeit
option-narrate = Jeden Zug als Nachricht für alle senden. Wer mitspielt, kann sie auch nur für sich bekommen
    .name = erzählen

help =
    🎁 <b>Würfelwichteln</b> ist ein Geschenketausch mit Würfeln und geheimer Glocke. Los geht's mit <code>/giftdice new</code>.
    🎅 <b>Wichteln</b> lost einfach Namen aus, mit Wunschzetteln. Los geht's mit <code>/secretsanta new</code>.
    🪙 <b>Der Wunschbrunnen</b> ist ein flottes Rennen für zwei bis sechs. Los geht's mit <code>/wishwell new</code>, oder mit <code>/wishwell tournament</code> für bis zu 100.
    👥 Alle drücken <b>Mitmachen</b>, und unter <b>Leitung</b> sieht die Leitung den nächsten Schritt. Bist du dran, drück <b>Würfeln</b>.
    📖 Mehr: <code>/giftdice rules</code>, <code>/wishwell rules</code>, <code>/partydice language</code>. 🛟 Bei Problemen hilft: { $contact }
# The $contact if whoever runs the bot has named none.
contact-owner = <b>{ $name }</b> auf Discord (diesem Konto gehört der Bot)
language-set = Ab jetzt schreibe ich dir auf diesem Server auf Deutsch.
language-automatic = Ab jetzt schreibe ich dir in der Sprache deines Discords.

button-privacy = Datenschutz
privacy =
    <b>Was gespeichert wird.</b> Zu jedem Spiel und jedem <code>/secretsanta</code>: Server und Kanal, die Züge sowie Discord-ID, Namen und Sprache aller Mitspielenden. Dazu, was du eintippst oder hochlädst: Geschenke, Fotos, Wunschzettel, Adressen, Codes, Ausgaben und Belege, was du nicht bekommen darfst, Fragen, Sendungsinfos, Dankesworte und Neuigkeiten der Leitung. Außerdem deine Region und wer einzeln eingeladen wurde oder abgesagt hat. Gibst du als Leitung einen Termin an, wird deine Zeitzone gespeichert. Der Chat wird nie gelesen.

    <b>Wie lange.</b> Eine Adresse wird gelöscht, sobald deine Päckchen angekommen sind. Der Rest 45 Tage nach dem Ende einer Feier oder Wichtelrunde und 7 Tage nach einem Rennen, einer Probe oder einer Absage. Eine Wichtelrunde oder eine Feier, die nie beginnt, schließt nach 60 stillen Tagen oder 14 Tage nach ihrem Termin, falls das später ist. Die Gäste erfahren es 7 Tage vorher. Solange ein Päckchen aussteht, können sie eine Feier bis zu 90 Tage länger behalten. Wer wen gezogen hat, bleibt 15 Monate gespeichert, damit es sich im nächsten Jahr nicht wiederholt. Ebenso Haushalte, Regionen und Einstellungen der letzten Feier: Wer auf dem Server die nächste leitet, kann sie übernehmen. Sprache und Zeitzone bleiben, bis du sie änderst oder löschst. Die Daten eines Servers werden gelöscht, wenn der Bot von ihm entfernt wird.

    <b>Wer es lesen kann.</b> Mitspielende sehen nur, was die Regeln ihnen zeigen, und die Leitung sieht Ausgaben und Belege, aber keine Geheimnisse. Wer diesen Bot betreibt, kann aber seine Datenbank lesen. Discords Bedingungen verlangen dafür einen verschlüsselten Datenträger. Die Leitung kann das, was der Kanal sieht, allen mit dem Link auf einem großen Bildschirm zeigen.

    <b>Löschen.</b> <code>/partydice forget</code> löscht deine Daten sofort. Bereits gesendete Nachrichten bleiben in Discord.
privacy-contact = <b>Fragen und Probleme.</b> Wende dich an: { $contact }
button-forget = Meine Daten löschen
forget-sure =
    Das löscht deinen Namen, deine Zeitzone, Geschenke, Fotos, Wunschzettel, Adressen, Codes, Ausgaben, Fragen, Dankesworte, frühere Auslosungen und deinen Platz in einem Haushalt, auf allen Servern.
    Du verlässt alle laufenden Spiele und Wichtelrunden, die anderen machen weiter. Bereits gesendete Nachrichten bleiben in Discord. Das lässt sich nicht rückgängig machen.
forgotten = Erledigt. Ich speichere nichts mehr über dich.
forgetting = Ich lösche deine Daten. Das dauert etwas länger als sonst und wird von selbst fertig.
