### Budgets by region, expenses, and the export.

## Budgets

field-budgets = Un budget par région
    .hint = Facultatif. Une région sans budget prend celui de la fête.
    .example = UE : 25 €, Suisse : 25 CHF, Canada : 35 $
budgets-unusable = ⚠️ Les budgets des régions n’ont pas changé. Écris le nom de chaque région, deux-points, puis { $number } caractères au plus. Tu as écrit : { $text }

## Switching expenses on

button-expenses-on = L’entreprise paie
button-expenses-off = Chacun paie
setting-expenses-on = 🧾 L’entreprise paie, et les participants saisissent leurs dépenses.
setting-expenses-off = 👛 Les participants paient eux-mêmes leurs cadeaux.
setting-expenses-fixed = <small>Cela ne peut plus changer, car des dépenses sont déjà saisies.</small>
detail-expenses = 🧾 L’entreprise paie : garde tes justificatifs.
news-expenses = 🧾 <b>Du changement sur qui paie les cadeaux.</b>
tally-expenses = 🧾 Dépenses saisies : <b>{ $number }</b>
refused-exchange_expenses_claimed = Des dépenses sont déjà saisies : ce réglage reste donc activé.
refused-exchange_no_expenses = L’entreprise ne paie pas pour cette fête.

## For a guest

button-expenses = Dépenses
button-add-expense = Ajouter une dépense
button-retype-expense = Saisir de nouveau
# $amount reads like "12.50 EUR".
button-remove-expense = Supprimer { $amount }
expenses-heading =
    <h3>🧾 Tes dépenses</h3>
    Les hôtes voient ton nom avec chaque montant et chaque justificatif. Un justificatif peut montrer ce que tu as acheté et pour qui : cache ce qu’ils ne doivent pas voir. Un hôte qui reçoit aussi un cadeau n’ouvre les justificatifs qu’après.
expense = <li><b>{ $amount }</b>, avec justificatif</li>
expense-alone = <li><b>{ $amount }</b>, sans justificatif</li>
field-amount = Montant
    .example = 12,50
field-currency = Devise
    .hint = Un code ou un symbole. Tu peux aussi l’écrire avec le montant.
    .example = EUR
field-receipt = Justificatif, en photo ou en PDF
    .hint = Les hôtes le verront. Cache ce qu’ils ne doivent pas voir.
amount-which = <b>De quel montant s’agit-il ?</b> Il n’est pas encore enregistré. Tu as écrit : { $text }
amount-unreadable = Je ne comprends pas ce montant, il n’est donc pas enregistré. Écris par exemple <code>12,50 EUR</code>. Tu as écrit : { $text }
# $problem says why.
receipt-refused = ⚠️ Je n’ai pas pu utiliser ce justificatif, la dépense n’est donc pas enregistrée. { $problem } Un PDF convient aussi.
remove-expense-sure = Supprimer cette dépense et son justificatif ? Je n’en garde aucune copie.
leave-erases-expenses = <li>Tes dépenses et tes justificatifs sont effacés.</li>

## The export

button-export = Exporter
button-receipts = Justificatifs
button-more-receipts = Justificatifs suivants
export-heading =
    <h3>📊 Export</h3>
    Les participants, et les éventuelles dépenses avec leurs totaux. On n’y trouve aucune paire, ni rien de ce que les participants se sont écrit.
export-spreadsheet = Télécharger le tableur
export-receipts = Télécharger les justificatifs
# The name of a sheet, like button-guests and button-expenses: none of : / \ ? * [ ]
export-totals = Totaux
receipts-heading = 🧾 Justificatifs dans ce fichier : { $number }. Le tableur dit à qui est chacun.
receipts-later = 🤫 Tu vas aussi recevoir un cadeau, et un justificatif pourrait gâcher la surprise. Tu pourras les ouvrir quand les cadeaux seront arrivés. Un co-hôte qui ne participe pas peut les ouvrir dès maintenant.
yes = Oui
no = Non
column =
    .name = Nom
    .answer = Réponse
    .opening = Invitation ouverte
    .region = Région
    .wishlist = Liste d’envies écrite
    .address = Adresse donnée
    .wrapping = Cadeau emballé
    .sending = Cadeau envoyé
    .amount = Montant
    .currency = Devise
    .receipt = Justificatif
todo-expenses = <li>Saisis tes dépenses : c’est l’entreprise qui paie.</li>
