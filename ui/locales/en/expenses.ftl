### Budgets by region, expenses, and the export.

## Budgets

field-budgets = A budget for each region
    .hint = Optional. A region without one has the party's budget.
    .example = EU: 25 €, UK: £20, US: $30
budgets-unusable = ⚠️ The regions' budgets are unchanged. Give each region's name, a colon, and at most { $number } characters. You typed: { $text }

## Switching expenses on

button-expenses-on = The company pays
button-expenses-off = Guests pay themselves
setting-expenses-on = 🧾 The company pays, and guests enter their expenses.
setting-expenses-off = 👛 Guests pay for their gifts themselves.
setting-expenses-fixed = <small>That cannot change any more, since guests have entered expenses.</small>
detail-expenses = 🧾 The company pays: keep receipts.
news-expenses = 🧾 <b>Who pays for the gifts has changed.</b>
tally-expenses = 🧾 Expenses entered: <b>{ $number }</b>
refused-exchange_expenses_claimed = Guests have entered expenses already, so that stays on.
refused-exchange_no_expenses = The company does not pay at this party.

## For a guest

button-expenses = Expenses
button-add-expense = Add an expense
button-retype-expense = Enter it again
# $amount reads like "12.50 EUR".
button-remove-expense = Remove { $amount }
expenses-heading =
    <h3>🧾 Your expenses</h3>
    The hosts see your name with each amount and receipt. A receipt can show what you bought and for whom, so cover what they should not see. A host who takes part sees receipts only once their own gift has come.
expense = <li><b>{ $amount }</b>, with a receipt</li>
expense-alone = <li><b>{ $amount }</b>, without a receipt</li>
field-amount = Amount
    .example = 12.50
field-currency = Currency
    .hint = A code or a sign. You can also type it with the amount.
    .example = EUR
field-receipt = Receipt, as a photo or PDF
    .hint = The hosts will see it. Cover what they should not.
amount-which = <b>Which amount do you mean?</b> It is not entered yet. You typed: { $text }
amount-unreadable = I cannot read that as money, so it is not entered yet. Write it like <code>12.50 EUR</code>. You typed: { $text }
# $problem says why.
receipt-refused = ⚠️ I could not use that receipt, so the expense is not entered yet. { $problem } A PDF is fine too.
remove-expense-sure = Remove this expense, with its receipt? I keep no copy.
leave-erases-expenses = <li>Your expenses and receipts are erased.</li>

## The export

button-export = Export
button-receipts = Receipts
button-more-receipts = The next receipts
export-heading =
    <h3>📊 Export</h3>
    The guests, and any expenses with their totals. It holds no pairs, and nothing that guests wrote for each other.
export-spreadsheet = Download the spreadsheet
export-receipts = Download the receipts
# The name of a sheet, like button-guests and button-expenses: none of : / \ ? * [ ]
export-totals = Totals
receipts-heading = 🧾 Receipts in this file: { $number }. The spreadsheet says whose each is.
receipts-later = 🤫 A gift is coming to you too, and a receipt could give it away. You can open the receipts once the gifts have arrived. A co-host who is no guest can open them now.
yes = Yes
no = No
column =
    .name = Name
    .answer = Answer
    .opening = Invitation opened
    .region = Region
    .wishlist = Wishlist written
    .address = Address given
    .wrapping = Gift wrapped
    .sending = Gift sent
    .amount = Amount
    .currency = Currency
    .receipt = Receipt
todo-expenses = <li>Enter what you have spent: the company pays.</li>
