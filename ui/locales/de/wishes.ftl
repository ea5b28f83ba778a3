### Wishlists, addresses, and what guests cannot receive.

## Buttons, of at most 32 characters.

# *
button-wishes = Wünsche und Adresse
# *
button-address = Adresse
button-cannot-receive = Mehr, was nicht geht

## On its way

restrictions-of-all = 🚫 <b>Dein Geschenk kann bei allen landen, bring also bitte nichts davon mit:</b>
restrictions-go-on = <small>Die Liste geht unter <b>Mehr, was nicht geht</b> weiter.</small>

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-wishlist = Wunschzettel
    .hint = Sieht nur, wer deinen Namen gezogen hat.
    .example = Zartbitterschokolade, bunte Socken, nichts mit Duft
field-address = Adresse
    .hint = Sieht nur, wer dir nach dem Spiel ein Geschenk schickt. Wird gelöscht, sobald es da ist.
    .example = Straße und Ort, oder „mein Schreibtisch“
field-address-santa = { field-address }
    .hint = Sieht nur, wer dir ein Geschenk schickt. Wird gelöscht, sobald deine Geschenke da sind.
    .example = { field-address.example }
field-restrictions = Was du nicht bekommen darfst
    .hint = Sieht nur, wer dir etwas schenkt. Nenn nur die Dinge, keine Gründe.
    .example = Alkohol, Zerbrechliches
field-restrictions-game = { field-restrictions }
    .hint = Alle Gäste sehen es in einer Liste, ohne deinen Namen. Nenn nur die Dinge, keine Gründe.
    .example = { field-restrictions.example }

## Pictures in a wishlist

button-remove-pictures = Meine Bilder entfernen
field-wish-pictures = Bilder für deinen Wunschzettel
    .hint = Optional, insgesamt höchstens drei. Sieht nur, wer deinen Namen gezogen hat.
wish-picture = 🖼️ Vom Wunschzettel von <b>{ $name }</b>
own-wish-pictures = 🖼️ Bilder auf deinem Wunschzettel: { $number }
remove-pictures-sure = Alle Bilder von deinem Wunschzettel entfernen? Ich behalte keine Kopie.
# $problem says why.
wish-picture-refused = ⚠️ Der Rest ist gespeichert, aber ein Bild nicht. { $problem }
wish-pictures-full = Auf einen Wunschzettel passen { $number } Bilder. Um sie zu ändern, drück <b>Mehr</b> und dann <b>Meine Bilder entfernen</b>.
