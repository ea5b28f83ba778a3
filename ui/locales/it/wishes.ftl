### Wishlists, addresses, and what guests cannot receive.

## Buttons, of at most 32 characters. Those marked * are also a form's title.

# *
button-wishes = Desideri e indirizzo
# *
button-address = Nota di consegna
button-cannot-receive = Altro da evitare

## On its way

restrictions-of-all = 🚫 <b>Il tuo regalo può finire a chiunque, quindi non portare niente di questo:</b>
restrictions-go-on = <small>L'elenco continua in <b>Altro da evitare</b>.</small>

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-wishlist = Lista dei desideri
    .hint = La vede solo chi ha estratto il tuo nome.
    .example = Cioccolato fondente, calzini buffi, niente di profumato
field-address = Nota di consegna
    .hint = La vede solo chi ti spedisce un regalo, dopo la partita. Cancellata quando è arrivato.
    .example = Il tuo indirizzo, «la mia scrivania» o «solo digitale»
field-address-santa = { field-address }
    .hint = La vede solo chi ti spedisce un regalo. Cancellata quando i tuoi regali sono arrivati.
    .example = { field-address.example }
field-restrictions = Che cosa non puoi ricevere
    .hint = Lo vede solo chi ti spedisce un regalo. Indica le cose, senza i motivi.
    .example = Alcolici, oggetti fragili
field-restrictions-game = { field-restrictions }
    .hint = Tutti lo vedono in un unico elenco, senza il tuo nome. Indica le cose, senza i motivi.
    .example = { field-restrictions.example }
