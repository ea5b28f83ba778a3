### Wishlists, addresses, and what guests cannot receive. Portuguese, model-written.

## Buttons, of at most 32 characters.

# *
button-wishes = Lista de desejos e endereço
# *
button-address = Endereço
button-cannot-receive = O que mais evitar

## On its way

restrictions-of-all = 🚫 <b>Qualquer participante pode ficar com o seu presente, então não traga nada disto:</b>
restrictions-go-on = <small>A lista continua em <b>O que mais evitar</b>.</small>

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-wishlist = Lista de desejos
    .hint = Só quem tirou o seu nome vê.
    .example = Chocolate amargo, meias divertidas, nada perfumado
field-address = Endereço
    .hint = Só quem lhe envia um presente vê, depois do jogo. É apagado quando o presente chega.
    .example = A sua rua e cidade, ou "no escritório"
field-address-santa = { field-address }
    .hint = Só quem lhe envia um presente vê. É apagado quando os seus presentes chegam.
    .example = { field-address.example }
field-restrictions = O que você não pode receber
    .hint = Só quem lhe dá um presente vê. Diga as coisas, sem explicar os motivos.
    .example = Álcool, coisas frágeis
field-restrictions-game = { field-restrictions }
    .hint = Todos veem numa lista única, sem o seu nome. Diga as coisas, sem explicar os motivos.
    .example = { field-restrictions.example }

## Pictures in a wishlist

button-remove-pictures = Remover minhas imagens
field-wish-pictures = Imagens para a sua lista de desejos
    .hint = Opcional, até três no total. Só quem tirou o seu nome vê.
wish-picture = 🖼️ Da lista de desejos de <b>{ $name }</b>
own-wish-pictures = 🖼️ Imagens na sua lista de desejos: { $number }
remove-pictures-sure = Remover todas as imagens da sua lista de desejos? Não guardo cópia.
# $problem says why.
wish-picture-refused = ⚠️ O resto está salvo, mas uma imagem não. { $problem }
wish-pictures-full = Cabem { $number } numa lista de desejos. Para trocá-las, aperte <b>Mais</b> e depois <b>Remover minhas imagens</b>.
