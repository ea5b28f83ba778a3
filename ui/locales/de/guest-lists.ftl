### Add guests, and their invitations.

## Buttons, of at most 32 characters

button-add-guests = Gäste hinzufügen
button-preview = Vorschau
button-add-them = Hinzufügen
button-households-off = Haushalte ignorieren
button-households-on = Haushalte verwenden
button-regions-off = Regionen ignorieren
button-regions-on = Regionen verwenden
button-invitations = Einladungen
button-mail-again = Noch einmal mailen

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-list = Liste einfügen
    .hint = Ein Gast pro Zeile, gern mit E-Mail-Adresse. Zellen aus einer Tabelle gehen auch.
    .example = Anna Weber, anna@example.com
field-list-file = Oder Datei hochladen
    .hint = CSV, .xlsx, .xls oder .ods. Mögliche Spalten: Name, E-Mail, Haushalt und Region.
field-listed-name = Name
    .hint = Lass ihn leer, um die Person von der Liste zu streichen.
field-listed-email = E-Mail-Adresse
field-listed-household = Haushalt oder Team
field-listed-region = Region

## The preview. $text lists what a sentence is about, and $number counts that.

list-preview =
    <h3>📋 Vorschau</h3>
    Neue Gäste: <b>{ $number }</b>. Sie kommen erst dazu, wenn du <b>Hinzufügen</b> drückst.
list-correct = Gast korrigieren oder streichen
list-namesakes = ⛔ Mehrere heißen <b>{ $text }</b>. Mach die Namen unten eindeutig oder streich einen.
list-long-name = ⛔ Zu lang für einen Namen: <b>{ $text }</b>. Kürze ihn unten.
list-no-room = ⛔ Das sind zu viele. Freie Plätze: <b>{ $text }</b>.
list-known = Schon da und nicht noch einmal hinzugefügt ({ $number }): { $text }
list-repeated = Mehrfach mit derselben Adresse genannt und einmal gezählt ({ $number }): { $text }
list-skipped = Zeilen ohne Gast, ausgelassen ({ $number }): { $text }
list-other-sheet = Weitere Tabellenblätter werden nicht gelesen ({ $number }): { $text }
list-unused-column = Nicht verwendete Spalten ({ $number }): { $text }. Um eine zu verwenden, nenne sie Name, Nachname, E-Mail, Haushalt oder Region.
list-name-guessed = ⚠️ Nach der E-Mail-Adresse benannt ({ $number }): { $text }
list-bad-email = ⚠️ Die E-Mail-Adresse ist ungültig und wird weggelassen ({ $number }): { $text }
list-households = 🏠 Leute aus einem Haushalt oder Team ziehen einander nicht: { $text }
list-households-off = 🏠 Diese Haushalte oder Teams werden ignoriert: { $text }
list-households-unused = 🏠 Haushalte zählen nur vor einer Auslosung, also werden diese ignoriert: { $text }
list-household-too-large = ⚠️ Ignoriert, weil keine Auslosung so viele trennen kann: { $text }
list-regions = 🌍 Die Geschenke bleiben in ihrer Region: { $text }
list-regions-off = 🌍 Diese Regionen werden ignoriert: { $text }
list-regions-unused = 🌍 Ignorierte Regionen: { $text }. Möglich sind zwei bis zehn mit kurzen Namen, und nur vor der Auslosung.
list-no-region = ⚠️ Ohne Region, also erst dabei, wenn sie eine gewählt haben ({ $number }): { $text }
list-mailed = ✉️ Einladungen, die per E-Mail rausgehen: <b>{ $number }</b>
list-no-mail = ✉️ Ich habe keinen Mailserver, also werden die E-Mail-Adressen nicht gespeichert. Du bekommst die Einladungen zum Verteilen.
list-added = ✅ Gäste hinzugefügt: <b>{ $number }</b>

## Refusals

list-empty = Darin habe ich keinen Gast gefunden. Gib einen Namen pro Zeile an, oder eine Datei mit einer Namensspalte.
list-too-long = Auf der Liste stehen { $number } Leute, und eine Feier hat Platz für { $most }.
list-too-large = Das ist zu groß für eine Gästeliste. Sie darf { $number } MB haben, entpackt { $unpacked } MB, und { $rows } Zeilen. Kopiere die Namen in eine neue Datei.
list-unreadable = Ich kann die Datei nicht lesen. Speichere sie ohne Passwort als CSV oder .xlsx, oder füge die Namen ein.
list-out-of-date = Diese Vorschau ist veraltet. Drück noch einmal <b>Gäste hinzufügen</b>.
list-mend-first = Bitte korrigiere zuerst, was in der Vorschau markiert ist.

## Invitations

invitations-heading =
    <h3>💌 Einladungen</h3>
    Gib jeder Person ihre eigene. Sie gilt einmal und führt dann zu einem Link, den die Leitung nicht sieht.
invitations-unused = 💌 Noch nicht geöffnete Einladungen: <b>{ $number }</b>
invitations-refused = ⚠️ Die E-Mail an <b>{ $names }</b> kam nicht an. Gib die Einladung selbst weiter, oder trag den Namen noch einmal mit einer anderen Adresse ein.
invitations-no-device = <small>Für ein Kind ohne Handy: Drück <b>Jemanden mitbringen</b> unter <b>Mehr</b> und gib seinen Namen ein.</small>
invitations-none = Alle Einladungen wurden geöffnet.
invitations-whose = Eine Einladung zeigen
invitations-print = Karten zum Drucken
# On a printed card, in at most 50 characters.
card-scan = Mit dem Handy scannen. Nur für dich.
mail-again-sure = Die Einladung noch einmal an alle mailen, die sie nicht geöffnet haben? Jede Person bekommt höchstens { $number }.
mailed-again = ✉️ Einladungen, die noch einmal rausgehen: <b>{ $number }</b>
draw-not-yet-come = 💌 Manche haben ihre Einladung noch nicht geöffnet: <b>{ $names }</b>. Sie werden trotzdem ausgelost, also geh sicher, dass sie mitmachen.
