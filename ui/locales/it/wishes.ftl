### Wishlists, addresses, and what guests cannot receive.

## Buttons, of at most 32 characters.

# *
button-wishes = Desideri e indirizzo
# *
button-address = Indirizzo
button-cannot-receive = Altro da evitare

## On its way

restrictions-of-all = 🚫 <b>Il tuo regalo può finire a chiunque, quindi non portare niente di questo:</b>
restrictions-go-on = <small>L'elenco continua in <b>Altro da evitare</b>.</small>

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-wishlist = Lista dei desideri
    .hint = La vede solo chi ha estratto il tuo nome.
    .example = Cioccolato fondente, calzini buffi, niente di profumato
field-address = Indirizzo
    .hint = Lo vede solo chi ti spedisce un regalo, dopo la partita. Cancellato quando il regalo arriva.
    .example = Via e città, o «la mia scrivania»
field-address-santa = { field-address }
    .hint = Lo vede solo chi ti spedisce un regalo. Cancellato quando i tuoi regali sono arrivati.
    .example = { field-address.example }
field-restrictions = Che cosa non puoi ricevere
    .hint = Lo vede solo chi ti fa un regalo. Indica le cose, senza i motivi.
    .example = Alcolici, oggetti fragili
field-restrictions-game = { field-restrictions }
    .hint = Tutti lo vedono in un unico elenco, senza il tuo nome. Indica le cose, senza i motivi.
    .example = { field-restrictions.example }

## Pictures in a wishlist

button-remove-pictures = Togli le mie immagini
field-wish-pictures = Immagini per la tua lista dei desideri
    .hint = Facoltative, al massimo tre in tutto. Le vede solo chi ha estratto il tuo nome.
wish-picture = 🖼️ Dalla lista dei desideri di <b>{ $name }</b>
own-wish-pictures = 🖼️ Immagini nella tua lista dei desideri: { $number }
remove-pictures-sure = Togliere tutte le immagini dalla tua lista dei desideri? Non ne tengo una copia.
# $problem says why.
wish-picture-refused = ⚠️ Ho salvato tutto tranne un'immagine. { $problem }
wish-pictures-full = Una lista dei desideri ne contiene { $number }. Per cambiarle, premi <b>Altro</b> e poi <b>Togli le mie immagini</b>.
