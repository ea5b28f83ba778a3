### Budgets by region, expenses, and the export. Spanish, model-written.

## Budgets

field-budgets = Un presupuesto para cada región
    .hint = Opcional. La región que no tenga uno usa el de la fiesta.
    .example = UE: 25 €, México: $500, EE. UU.: $30
budgets-unusable = ⚠️ Los presupuestos de las regiones no cambian. Escribe el nombre de cada región, dos puntos y { $number } caracteres como mucho. Escribiste: { $text }

## Switching expenses on

button-expenses-on = Paga la empresa
button-expenses-off = Cada cual paga lo suyo
setting-expenses-on = 🧾 Paga la empresa, y cada cual anota sus gastos.
setting-expenses-off = 👛 Cada cual paga sus regalos.
setting-expenses-fixed = <small>Ya no se puede cambiar, porque hay gastos anotados.</small>
detail-expenses = 🧾 Paga la empresa: guarda recibos.
news-expenses = 🧾 <b>Cambió quién paga los regalos.</b>
tally-expenses = 🧾 Gastos anotados: <b>{ $number }</b>
refused-exchange_expenses_claimed = Ya hay gastos anotados, así que eso sigue activado.
refused-exchange_no_expenses = En esta fiesta no paga la empresa.

## For a guest

button-expenses = Gastos
button-add-expense = Anotar un gasto
button-retype-expense = Escribirlo de nuevo
# $amount reads like "12.50 EUR".
button-remove-expense = Quitar { $amount }
expenses-heading =
    <h3>🧾 Tus gastos</h3>
    Quien organiza ve tu nombre con cada importe y cada recibo. Un recibo puede mostrar qué compraste y para quién, así que tapa lo que no deba ver. Si también le toca un regalo, solo abre los recibos después de tenerlo.
expense = <li><b>{ $amount }</b>, con recibo</li>
expense-alone = <li><b>{ $amount }</b>, sin recibo</li>
field-amount = Importe
    .example = 12,50
field-currency = Moneda
    .hint = Un código o un símbolo. También puedes escribirlo junto al importe.
    .example = EUR
field-receipt = Recibo, en foto o PDF
    .hint = Lo verá quien organiza. Tapa lo que no deba ver.
amount-which = <b>¿A qué importe te refieres?</b> Aún no está anotado. Escribiste: { $text }
amount-unreadable = No entiendo ese importe, así que aún no está anotado. Escríbelo así: <code>12,50 EUR</code>. Escribiste: { $text }
# $problem says why.
receipt-refused = ⚠️ No pude usar esa imagen del recibo, así que el gasto aún no está anotado. { $problem } También vale un PDF.
remove-expense-sure = ¿Quitar este gasto, con su recibo? No guardo ninguna copia.
leave-erases-expenses = <li>Se borran tus gastos y tus recibos.</li>

## The export

button-export = Exportar
button-receipts = Recibos
button-more-receipts = Siguientes recibos
export-heading =
    <h3>📊 Exportar</h3>
    Quiénes participan y, si hay gastos, los gastos con sus totales. No incluye parejas ni nada de lo que se escribieron entre sí.
export-spreadsheet = Descargar la hoja de cálculo
export-receipts = Descargar los recibos
# The name of a sheet, like button-guests and button-expenses: none of : / \ ? * [ ]
export-totals = Totales
receipts-heading = 🧾 Recibos en este archivo: { $number }. La hoja de cálculo dice de quién es cada uno.
receipts-later = 🤫 Tú también vas a recibir un regalo, y un recibo podría delatarlo. Podrás abrir los recibos cuando hayan llegado los regalos. Quien te ayude sin participar puede abrirlos ya.
yes = Sí
no = No
column =
    .name = Nombre
    .answer = Respuesta
    .opening = Invitación abierta
    .region = Región
    .wishlist = Lista de deseos escrita
    .address = Dirección indicada
    .wrapping = Regalo envuelto
    .sending = Regalo enviado
    .amount = Importe
    .currency = Moneda
    .receipt = Recibo
todo-expenses = <li>Anota lo que gastaste: paga la empresa.</li>
