### The draw, exclusions, and guests without a Santa. Portuguese, model-written.

## Buttons, of at most 32 characters.

button-draw = Sortear nomes
button-exclusions = Restrições
button-lift = Retirar restrição
button-draw-now = Sortear agora
button-draw-without = Sortear sem eles
button-draw-with = Sortear com eles
button-redraw = Refazer o sorteio
button-give-to-another = Dar o meu a essa pessoa
button-second-gift = Dar mais um presente

## The draw

drawn = O sorteio foi feito, e estou avisando todos.
names-drawn = 🎩 <b>O sorteio foi feito!</b> O nome que você tirou chega por mensagem direta. Você também pode vê-lo em segredo, quando quiser, com <b>Meu segredo</b> ou <code>/{ $command } me</code>.
small-group = ⚠️ Num grupo tão pequeno, cada pessoa consegue deduzir alguns pares a partir do seu.
assignment-gag =
    🎭 Você escolhe um <b>presente engraçado</b> para <b>{ $name }</b>.
    Essa pessoa começa o jogo com ele. Não envie ainda: os dados decidem com quem ele fica.
assignment-ordinary =
    🎅 Você dá um <b>presente de amigo secreto</b>, dos normais, para <b>{ $name }</b>.
    Ele não entra no jogo, então não é preciso esperar.
wishlist-of = Lista de desejos de <b>{ $name }</b>:
wishlist-none = <b>{ $name }</b> ainda não tem lista de desejos. Eu aviso quando tiver.
address-of = Endereço de <b>{ $name }</b>:
address-none = <b>{ $name }</b> ainda não informou o endereço. Eu aviso assim que informar.
address-ask = Você pode pedi-lo em <b>Perguntas</b>.
obstacle-too-few =
    { $names ->
        [2] Um sorteio duplo precisa de pelo menos três participantes. Peça a mais gente que aperte <b>Participar</b>.
       *[other] Um sorteio precisa de pelo menos duas pessoas. Peça a mais gente que aperte <b>Participar</b>.
    }
obstacle-crowded = As opções de <b>{ $givers }</b> se limitam a <b>{ $receivers }</b>, e assim faltam nomes.
obstacle-nobody = Com estas restrições, não sobra ninguém para <b>{ $givers }</b>.
obstacle-relax = Convide mais gente ou retire restrições para permitir tudo isto:
obstacle-pair = <li>{ $giver } pode tirar { $receiver }</li>
names-and-more = { $names } e mais { $number }
list-goes-on = …e mais { $number }
names-drawn-again = 🎩 <b>A organização refez o sorteio.</b> O que eu disse antes não vale mais. O nome que você tirou chega por mensagem direta e já está em <b>Meu segredo</b> ou <code>/{ $command } me</code>.
draw-computers = Há robôs nesta festa. Se eles entrarem no sorteio, pessoas de verdade vão ter de comprar presentes para eles.
draw-early = 🎩 <b>Sortear os nomes agora?</b> O sorteio está marcado para { $date }, e pode haver quem conte com esse prazo para entrar.
redraw-sure =
    <b>Refazer todo o sorteio?</b> Pode haver quem já tenha comprado o presente. Todos são avisados, no canal e por mensagem direta.
    { $number ->
        [0] Esta é a última vez que você pode refazer o sorteio ou mudar restrições.
        [one] Depois deste, você pode refazer o sorteio ou mudar restrições mais uma vez.
       *[other] Depois deste, você pode refazer o sorteio ou mudar restrições mais { $number } vezes.
    }
exclusions-changed = 🚫 A organização mudou quem pode tirar quem. Se isso mudar um nome para você, eu aviso, e <b>Meu segredo</b> mostra a mudança.
assignment-recheck = ⚠️ Você tinha um presente pronto para outra pessoa. Ele também serve para esta?
no-name-gag = ⏳ Não sobrou ninguém para receber o seu presente engraçado, então traga qualquer um. Se isso mudar, eu aviso.
no-name-ordinary = ⏳ No momento, não há ninguém para você presentear no amigo secreto, então você não deve nenhum presente. Se isso mudar, eu aviso.
no-giver-gag = ⏳ No momento, ninguém está livre para escolher um presente engraçado para você. Mesmo assim, você começa o jogo com um.
no-giver-ordinary = ⏳ A lista de participantes mudou, e ninguém está livre para presentear você no amigo secreto. Estou pedindo ajuda ao grupo, sem dizer o seu nome.
santa-offered = 🙋 <b>{ $name }</b> quer presentear você no amigo secreto. Posso mostrar a essa pessoa o seu nome, a sua lista de desejos e o seu endereço?

## The host's panel

exclusions-heading =
    <h3>🚫 Quem não pode tirar quem</h3>
    🏠 Numa <b>família</b> ou equipe, ninguém tira ninguém. No ano que vem, sugiro de novo.
    ↔️ <b>Duas pessoas</b> ficam separadas só desta vez.
    ➡️ <b>Num só sentido</b>, uma pessoa não tira a outra.
    <small>Você pode indicar quem ainda não entrou. Sempre que possível, também evito os pares do ano passado e que duas pessoas tirem uma à outra.</small>
exclusions-after-draw =
    O sorteio já foi feito, então uma nova restrição pode mudar alguns nomes. Não muda nada para quem já tem o presente de amigo secreto pronto, nem quando não há outro nome possível. Toda a festa é avisada de cada mudança.
    { $number ->
        [0] Você não pode mais mudar restrições nem refazer o sorteio.
        [one] Você pode mudar restrições ou refazer o sorteio mais uma vez.
       *[other] Você pode mudar restrições ou refazer o sorteio mais { $number } vezes.
    }
exclusions-none = Ainda não há restrições.
exclusions-whom = <b>{ $name }</b> não pode tirar quem?
exclusions-lift = Retirar uma restrição não muda quem tirou quem, a não ser que isso complete o sorteio.
exclusions-lift-which = Retirar qual?
# These three are also choices in a list, so they have no tags. Names follow the third.
exclusion-one-way = ➡️ { $giver } não tira { $receiver }
exclusion-mutual = ↔️ { $first } não tira { $second }, nem o contrário
exclusion-household = 🏠 Família ou equipe:
exclusion-unnamed = { $number } da última vez, ainda sem inscrição
# At most 150 characters each.
pick-household = 🏠 Adicionar família ou equipe
pick-mutual = ↔️ Separar duas pessoas
pick-one-way = ➡️ Num só sentido: escolha quem dá
pick-one-way-to = Escolha uma ou mais pessoas

## A guest without a Santa

step-in-heading = <h3>🎅 Ajude alguém que ficou sem presente de amigo secreto</h3>
