### Wishlists, addresses, and what guests cannot receive.

## Buttons, of at most 32 characters. Those marked * are also a form's title.

# *
button-wishes = Deseos y dirección
# *
button-address = Datos de entrega
button-cannot-receive = Más cosas que evitar

## On its way

restrictions-of-all = 🚫 <b>Tu regalo puede tocarle a cualquiera, así que no traigas nada de esto:</b>
restrictions-go-on = <small>La lista sigue en <b>Más cosas que evitar</b>.</small>

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-wishlist = Lista de deseos
    .hint = Solo la ve quien sacó tu nombre.
    .example = Chocolate amargo, calcetines raros, nada perfumado
field-address = Datos de entrega
    .hint = Solo los ve quien te envíe un regalo, tras la partida. Se borran cuando llega.
    .example = Tu dirección, «mi escritorio» o «solo digital»
field-address-santa = { field-address }
    .hint = Solo los ve quien te envíe un regalo. Se borran cuando llegan tus regalos.
    .example = { field-address.example }
field-restrictions = Lo que no puedes recibir
    .hint = Solo lo ve quien te envía un regalo. Nombra las cosas, sin dar motivos.
    .example = Alcohol, cosas frágiles
field-restrictions-game = { field-restrictions }
    .hint = Todos lo ven en una sola lista, sin tu nombre. Nombra las cosas, sin dar motivos.
    .example = { field-restrictions.example }
