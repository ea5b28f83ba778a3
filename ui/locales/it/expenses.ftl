### Budgets by region, expenses, and the export. Italian, model-written.

## Budgets

field-budgets = Un budget per ogni zona
    .hint = Facoltativo. Per una zona che non ne ha vale quello della festa.
    .example = UE: 25 €, Regno Unito: 20 £, USA: 30 $
budgets-unusable = ⚠️ I budget delle zone non cambiano. Scrivi il nome di ogni zona, i due punti e al massimo { $number } caratteri. Hai scritto: { $text }

## Switching expenses on

button-expenses-on = Paga l'azienda
button-expenses-off = Pagano gli ospiti
setting-expenses-on = 🧾 Paga l'azienda, e gli ospiti inseriscono le loro spese.
setting-expenses-off = 👛 Gli ospiti pagano i regali di tasca propria.
setting-expenses-fixed = <small>Non si può più cambiare, perché ci sono già spese inserite.</small>
detail-expenses = 🧾 Paga l'azienda: conserva le ricevute.
news-expenses = 🧾 <b>È cambiato chi paga i regali.</b>
tally-expenses = 🧾 Spese inserite: <b>{ $number }</b>
refused-exchange_expenses_claimed = Ci sono già spese inserite, quindi resta così.
refused-exchange_no_expenses = In questa festa non paga l'azienda.

## For a guest

button-expenses = Spese
button-add-expense = Aggiungi una spesa
button-retype-expense = Inseriscila di nuovo
# $amount reads like "12.50 EUR".
button-remove-expense = Togli { $amount }
expenses-heading =
    <h3>🧾 Le tue spese</h3>
    Chi organizza vede il tuo nome con ogni importo e ricevuta. Una ricevuta può mostrare che cosa hai comprato e per chi, quindi copri ciò che non deve vedere. Se aspetta un regalo a sua volta, apre le ricevute solo dopo averlo avuto.
expense = <li><b>{ $amount }</b>, con ricevuta</li>
expense-alone = <li><b>{ $amount }</b>, senza ricevuta</li>
field-amount = Importo
    .example = 12,50
field-currency = Valuta
    .hint = Una sigla o un simbolo. Puoi anche scriverla insieme all'importo.
    .example = EUR
field-receipt = Ricevuta, in foto o PDF
    .hint = La vedrà chi organizza. Copri ciò che non deve vedere.
amount-which = <b>Quale importo intendi?</b> Non è ancora inserito. Hai scritto: { $text }
amount-unreadable = Non riesco a leggere quell'importo, quindi non è ancora inserito. Scrivilo così: <code>12,50 EUR</code>. Hai scritto: { $text }
# $problem says why.
receipt-refused = ⚠️ Non ho potuto usare quella ricevuta, quindi la spesa non è ancora inserita. { $problem } Va bene anche un PDF.
remove-expense-sure = Togliere questa spesa, con la sua ricevuta? Non ne tengo una copia.
leave-erases-expenses = <li>Le tue spese e ricevute vengono cancellate.</li>

## The export

button-export = Esporta
button-receipts = Ricevute
button-more-receipts = Ricevute successive
export-heading =
    <h3>📊 Esporta</h3>
    Gli ospiti e le eventuali spese, con i totali. Non contiene abbinamenti, né ciò che gli ospiti si sono scritti.
export-spreadsheet = Scarica il foglio di calcolo
export-receipts = Scarica le ricevute
# The name of a sheet, like button-guests and button-expenses: none of : / \ ? * [ ]
export-totals = Totali
receipts-heading = 🧾 Ricevute in questo file: { $number }. Il foglio di calcolo dice di chi è ciascuna.
receipts-later = 🤫 Anche tu aspetti un regalo, e una ricevuta potrebbe svelarlo. Potrai aprire le ricevute quando i regali saranno arrivati. Chi ti aiuta senza partecipare può aprirle già ora.
yes = Sì
no = No
column =
    .name = Nome
    .answer = Risposta
    .opening = Invito aperto
    .region = Zona
    .wishlist = Lista dei desideri scritta
    .address = Indirizzo indicato
    .wrapping = Regalo incartato
    .sending = Regalo spedito
    .amount = Importo
    .currency = Valuta
    .receipt = Ricevuta
todo-expenses = <li>Inserisci quanto hai speso: paga l'azienda.</li>
