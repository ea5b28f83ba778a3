### Budgets by region, expenses, and the export. German, model-written.

## Budgets

field-budgets = Ein Budget für jede Region
    .hint = Optional. Für eine Region ohne eigenes gilt das Budget der Feier.
    .example = EU: 25 €, Schweiz: 25 CHF, USA: 30 $
budgets-unusable = ⚠️ Die Budgets der Regionen bleiben unverändert. Schreib jeweils den Namen der Region, einen Doppelpunkt und höchstens { $number } Zeichen. Deine Eingabe: { $text }

## Switching expenses on

button-expenses-on = Die Firma zahlt
button-expenses-off = Gäste zahlen selbst
setting-expenses-on = 🧾 Die Firma zahlt, und die Gäste tragen ihre Ausgaben ein.
setting-expenses-off = 👛 Die Gäste zahlen ihre Geschenke selbst.
setting-expenses-fixed = <small>Das lässt sich nicht mehr ändern, denn Gäste haben schon Ausgaben eingetragen.</small>
detail-expenses = 🧾 Die Firma zahlt: Belege aufheben.
news-expenses = 🧾 <b>Es hat sich geändert, wer die Geschenke bezahlt.</b>
tally-expenses = 🧾 Eingetragene Ausgaben: <b>{ $number }</b>
refused-exchange_expenses_claimed = Gäste haben schon Ausgaben eingetragen, also bleibt es dabei.
refused-exchange_no_expenses = Bei dieser Feier zahlt die Firma nicht.

## For a guest

button-expenses = Ausgaben
button-add-expense = Ausgabe eintragen
button-retype-expense = Neu eingeben
# $amount reads like "12.50 EUR".
button-remove-expense = { $amount } entfernen
expenses-heading =
    <h3>🧾 Deine Ausgaben</h3>
    Die Leitung sieht jeden Betrag und Beleg mit deinem Namen. Ein Beleg kann verraten, was du für wen gekauft hast. Deck also ab, was sie nicht sehen soll. Wer leitet und selbst ein Geschenk bekommt, öffnet die Belege erst danach.
expense = <li><b>{ $amount }</b>, mit Beleg</li>
expense-alone = <li><b>{ $amount }</b>, ohne Beleg</li>
field-amount = Betrag
    .example = 12,50
field-currency = Währung
    .hint = Ein Kürzel oder Zeichen. Du kannst es auch zum Betrag schreiben.
    .example = EUR
field-receipt = Beleg, als Foto oder PDF
    .hint = Die Leitung sieht ihn. Deck ab, was sie nicht sehen soll.
amount-which = <b>Welchen Betrag meinst du?</b> Er ist noch nicht eingetragen. Deine Eingabe: { $text }
amount-unreadable = Das kann ich nicht als Betrag lesen, also ist noch nichts eingetragen. Schreib es so: <code>12,50 EUR</code>. Deine Eingabe: { $text }
# $problem says why.
receipt-refused = ⚠️ Mit dem Bild vom Beleg konnte ich nichts anfangen, darum ist die Ausgabe noch nicht eingetragen. { $problem } Ein PDF geht auch.
remove-expense-sure = Diese Ausgabe samt Beleg entfernen? Ich behalte keine Kopie.
leave-erases-expenses = <li>Deine Ausgaben und Belege werden gelöscht.</li>

## The export

button-export = Export
button-receipts = Belege
button-more-receipts = Die nächsten Belege
export-heading =
    <h3>📊 Export</h3>
    Die Gäste und, falls es welche gibt, die Ausgaben mit Summen. Darin steht nicht, wer wen gezogen hat, und nichts, was Gäste füreinander geschrieben haben.
export-spreadsheet = Tabelle herunterladen
export-receipts = Belege herunterladen
# The name of a sheet, like button-guests and button-expenses: none of : / \ ? * [ ]
export-totals = Summen
receipts-heading = 🧾 Belege in dieser Datei: { $number }. In der Tabelle steht, welcher von wem ist.
receipts-later = 🤫 Auch du bekommst ein Geschenk, und ein Beleg könnte es verraten. Du kannst die Belege öffnen, sobald die Geschenke da sind. Eine Co-Leitung, die kein Gast ist, kann das schon jetzt.
yes = Ja
no = Nein
column =
    .name = Name
    .answer = Antwort
    .opening = Einladung geöffnet
    .region = Region
    .wishlist = Wunschzettel geschrieben
    .address = Adresse angegeben
    .wrapping = Geschenk eingepackt
    .sending = Geschenk verschickt
    .amount = Betrag
    .currency = Währung
    .receipt = Beleg
todo-expenses = <li>Trag deine Ausgaben ein: Die Firma zahlt.</li>
