### Wishlists, addresses, and what guests cannot receive.

## Buttons, of at most 32 characters. Those marked * are also a form's title.

# *
button-wishes = Wünsche und Adresse
# *
button-address = Lieferhinweis
button-cannot-receive = Mehr, was nicht geht

## On its way

restrictions-of-all = 🚫 <b>Dein Geschenk kann bei allen landen, bring also bitte nichts davon mit:</b>
restrictions-go-on = <small>Die Liste geht unter <b>Mehr, was nicht geht</b> weiter.</small>

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-wishlist = Wunschzettel
    .hint = Sieht nur, wer deinen Namen gezogen hat.
    .example = Zartbitterschokolade, bunte Socken, nichts mit Duft
field-address = Lieferhinweis
    .hint = Sieht nur, wer dir nach dem Spiel ein Geschenk schickt. Wird gelöscht, sobald es da ist.
    .example = Deine Adresse, „mein Schreibtisch“ oder „nur digital“
field-address-santa = { field-address }
    .hint = Sieht nur, wer dir ein Geschenk schickt. Wird gelöscht, sobald deine Geschenke da sind.
    .example = { field-address.example }
field-restrictions = Was du nicht bekommen darfst
    .hint = Sieht nur, wer dir etwas schickt. Nenn nur die Dinge, keine Gründe.
    .example = Alkohol, Zerbrechliches
field-restrictions-game = { field-restrictions }
    .hint = Alle Gäste sehen es in einer Liste, ohne deinen Namen. Nenn nur die Dinge, keine Gründe.
    .example = { field-restrictions.example }
