### Wishlists, addresses, and what guests cannot receive.

## Buttons, of at most 32 characters.

# *
button-wishes = Deseos y dirección
# *
button-address = Dirección
button-cannot-receive = Más cosas que evitar

## On its way

restrictions-of-all = 🚫 <b>Tu regalo puede tocarle a cualquiera, así que no traigas nada de esto:</b>
restrictions-go-on = <small>La lista sigue en <b>Más cosas que evitar</b>.</small>

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-wishlist = Lista de deseos
    .hint = Solo la ve quien sacó tu nombre.
    .example = Chocolate amargo, calcetines raros, nada perfumado
field-address = Dirección
    .hint = Solo la ve quien te envíe un regalo, tras la partida. Se borra cuando llega.
    .example = Tu calle y tu ciudad, o «mi escritorio»
field-address-santa = { field-address }
    .hint = Solo la ve quien te envíe un regalo. Se borra cuando llegan tus regalos.
    .example = { field-address.example }
field-restrictions = Lo que no puedes recibir
    .hint = Solo lo ve quien te hace un regalo. Nombra las cosas, sin dar motivos.
    .example = Alcohol, cosas frágiles
field-restrictions-game = { field-restrictions }
    .hint = Todos lo ven en una sola lista, sin tu nombre. Nombra las cosas, sin dar motivos.
    .example = { field-restrictions.example }

## Pictures in a wishlist

button-remove-pictures = Quitar mis imágenes
field-wish-pictures = Imágenes para tu lista de deseos
    .hint = Opcional, y tres como mucho en total. Solo las ve quien sacó tu nombre.
wish-picture = 🖼️ De la lista de deseos de <b>{ $name }</b>
own-wish-pictures = 🖼️ Imágenes en tu lista de deseos: { $number }
remove-pictures-sure = ¿Quitar todas las imágenes de tu lista de deseos? No guardo ninguna copia.
# $problem says why.
wish-picture-refused = ⚠️ Guardé todo menos una imagen. { $problem }
wish-pictures-full = En una lista de deseos caben { $number }. Para cambiarlas, pulsa <b>Más</b> y luego <b>Quitar mis imágenes</b>.
