### Budgets by region, expenses, and the export. Portuguese, model-written.

## Budgets

field-budgets = Um orçamento para cada região
    .hint = Opcional. A região que não tiver um usa o orçamento da festa.
    .example = BR: R$ 100, PT: 20 €, EUA: US$ 25
budgets-unusable = ⚠️ Os orçamentos das regiões não mudaram. Escreva o nome de cada região, dois-pontos e no máximo { $number } caracteres. Você escreveu: { $text }

## Switching expenses on

button-expenses-on = A empresa paga
button-expenses-off = Cada um paga o seu
setting-expenses-on = 🧾 A empresa paga, e os participantes registram as despesas.
setting-expenses-off = 👛 Cada participante paga o presente que dá.
setting-expenses-fixed = <small>Isso não pode mais mudar, pois já há despesas registradas.</small>
detail-expenses = 🧾 A empresa paga: guarde recibos.
news-expenses = 🧾 <b>Mudou quem paga os presentes.</b>
tally-expenses = 🧾 Despesas registradas: <b>{ $number }</b>
refused-exchange_expenses_claimed = Já há despesas registradas, então isso continua ativado.
refused-exchange_no_expenses = Nesta festa, a empresa não paga.

## For a guest

button-expenses = Despesas
button-add-expense = Adicionar despesa
button-retype-expense = Escrever de novo
# $amount reads like "12.50 EUR".
button-remove-expense = Remover { $amount }
expenses-heading =
    <h3>🧾 Suas despesas</h3>
    A organização vê o seu nome com cada valor e recibo. Um recibo pode mostrar o que você comprou e para quem, então cubra o que ela não deve ver. Quem organiza e também recebe presente só abre os recibos depois.
expense = <li><b>{ $amount }</b>, com recibo</li>
expense-alone = <li><b>{ $amount }</b>, sem recibo</li>
field-amount = Valor
    .example = 12,50
field-currency = Moeda
    .hint = Um código ou um símbolo. Você também pode escrevê-lo junto com o valor.
    .example = BRL
field-receipt = Recibo, em foto ou PDF
    .hint = A organização vai vê-lo. Cubra o que ela não deve ver.
amount-which = <b>Que valor você quer dizer?</b> Ele ainda não foi registrado. Você escreveu: { $text }
amount-unreadable = Não entendi esse valor, então ele ainda não foi registrado. Escreva assim: <code>12,50 BRL</code>. Você escreveu: { $text }
# $problem says why.
receipt-refused = ⚠️ Não consegui usar esse recibo, então a despesa ainda não foi registrada. { $problem } Um PDF também serve.
remove-expense-sure = Remover esta despesa e o recibo dela? Não guardo cópia.
leave-erases-expenses = <li>As suas despesas e os recibos são apagados.</li>

## The export

button-export = Exportar
button-receipts = Recibos
button-more-receipts = Próximos recibos
export-heading =
    <h3>📊 Exportar</h3>
    Os participantes e, se houver, as despesas com os totais. Não inclui pares nem nada que os participantes escreveram uns para os outros.
export-spreadsheet = Baixar a planilha
export-receipts = Baixar os recibos
# The name of a sheet, like button-guests and button-expenses: none of : / \ ? * [ ]
export-totals = Totais
receipts-heading = 🧾 Recibos neste arquivo: { $number }. A planilha diz de quem é cada um.
receipts-later = 🤫 Você também vai receber um presente, e um recibo poderia estragar a surpresa. Você pode abrir os recibos quando os presentes chegarem. Quem coorganiza sem participar já pode abri-los.
yes = Sim
no = Não
column =
    .name = Nome
    .answer = Resposta
    .opening = Convite aberto
    .region = Região
    .wishlist = Lista de desejos escrita
    .address = Endereço informado
    .wrapping = Presente embrulhado
    .sending = Presente enviado
    .amount = Valor
    .currency = Moeda
    .receipt = Recibo
todo-expenses = <li>Registre o que você gastou: a empresa paga.</li>
