### Gift Dice: its commands, the table, the opening, the rules and the timer. Portuguese, model-written.

giftdice-name = Dados e Presentes
giftdice-end-sure = Encerrar a festa agora? Todos abrem os presentes, e eu os reparto para que cada pessoa fique com exatamente um.

## Parcels. Keep the names short: they stand in every move.

parcel = { $colour } com { $motif } #{ $number }
colour =
    .red = Vermelho
    .blue = Azul
    .yellow = Amarelo
    .green = Verde
    .purple = Roxo
    .orange = Laranja
    .teal = Turquesa
    .pink = Rosa
    .brown = Marrom
    .white = Branco
    .black = Preto
    .silver = Prata
motif =
    .stars = estrelas
    .stripes = listras
    .dots = bolinhas
    .hearts = corações
    .checks = quadrados
    .waves = ondas
    .diamonds = losangos
    .trees = pinheiros
    .rings = argolas
    .snowflakes = flocos
surprise-gift = uma surpresa
surprise-from = uma surpresa de { $name }
no-gift = nada
holds-count =
    { $number ->
        [0] Não tem presente
        [one] Tem 1 presente
       *[other] Tem { $number } presentes
    }
# What computer players bring, one to a line.
computer-gifts =
    uma caneca que diz "Robô mais ou menos do ano"
    uma colher para canhotos
    um cacto de cachecol
    meias com desenhos de outras meias
    um quebra-cabeça de 1.000 peças, só de nevoeiro
    uma vela com cheiro de computador novo
    um pato de borracha cheio de opiniões
    o calendário do ano passado, quase sem uso
    um bigode de emergência
    um globo de neve com uma sala de reuniões
    uma pedra de estimação, já treinada
    um troféu minúsculo por ter aparecido

## The moves on a die. A .brief has up to three words, and a .short one or two.

face-left = Todos passam um presente para a esquerda
    .brief = Todos à esquerda
    .short = esquerda
face-right = Todos passam um presente para a direita
    .brief = Todos à direita
    .short = direita
face-swap = Troque um presente seu por qualquer outro
    .brief = Troque um
    .short = trocar
face-take = Roube um presente de quem quiser
    .brief = Roube um
    .short = roubar
face-give = Dê um dos seus presentes
    .brief = Dê um
    .short = dar
face-nothing = Nada acontece
    .brief = Nada
    .short = nada
face-neighbours = Os seus dois vizinhos trocam
    .brief = Vizinhos trocam
    .short = vizinhos trocam
face-matchmake = Faça duas pessoas trocarem
    .brief = Faça dois trocarem
    .short = dois trocam

## The table

phase-collecting = Hora de pegar
phase-swapping = Hora de trocar
phase-evening-out = Hora de repartir
phase-over = Fim de festa!
hint-collecting =
    { $number ->
        [1] Só um 6 vale presente. O último está esperando no centro.
       *[other] Só um 6 vale presente. Há { $number } esperando no centro.
    }
hint-evening-out = Quem tem vários presentes fica com um e entrega os outros.
prompt-roll = 👉 <b>{ $name }</b>, aperte <b>Lançar</b>!
prompt-pick = 👉 <b>{ $name }</b>, pegue um pacote do centro.
prompt-swap = 👉 <b>{ $name }</b>, escolha a sua troca.
prompt-take = 👉 <b>{ $name }</b>, escolha um presente para roubar.
prompt-give = 👉 <b>{ $name }</b>, escolha quem ganha um presente seu.
prompt-matchmake = 👉 <b>{ $name }</b>, escolha dois presentes para trocarem de mãos.
prompt-hand_over = 👉 <b>{ $name }</b>, entregue um presente que sobra a quem não tem nenhum.
prompt-rollers = 👉 Hora de <b>Lançar</b>: { $names }
prompt-choosers = 🤔 Escolhendo: { $names }
prompt-holders = 👉 { $names }: é só apertar <b>Entregar</b> para repartir os presentes que sobram.
prompt-next = ⏭️ A seguir: { $names }
hands-centre = <b>No centro</b>
hint-quoted = “{ $hint }”
prompt-quick-collect = 🍿 Pode relaxar: eu lanço por todos até o centro ficar vazio.
party-over =
    Cada pessoa tem exatamente um presente. Obrigado por jogar! 🎉
    <b>Meu segredo</b> diz para onde enviar o presente que você trouxe. Aperte <b>Enviei</b> quando ele estiver a caminho e <b>Recebi</b> quando o seu chegar.
# In the picture: a few words.
caption-rolled = { $name } lançou
caption-paused = Em pausa
table-alt = A mesa, com { $seats } lugares. Pacotes no centro: { $centre }.
button-surprise-me = Tanto faz
button-hand-over = Entregar
button-hands = Quem tem o quê

## Choosing. These stand in selects: no tags, and at most 70 characters besides the gift.

you-rolled = 🎲 Você tirou um { $roll }.
choose-pick = Pegue um pacote
choose-take = Roubar o presente de quem?
choose-first-swap = Qual dos seus você vai trocar?
choose-swap = Trocar { $gift } por qual?
choose-first-give = Qual dos seus você vai dar?
choose-give = Dar { $gift } a quem?
choose-first-matchmake = Escolha o primeiro presente
choose-matchmake = Trocar { $gift } por qual?
choose-first-hand_over = Qual você vai entregar?
choose-hand_over = Entregar { $gift } a quem?

## A private list whose turn is over

choice-over = Esta vez já passou, então não há mais nada para escolher aqui. A mesa mostra o que aconteceu.
choice-passed-empty_handed = 🤷 A sua jogada fica sem efeito: o seu último presente acabou de ir embora.
choice-passed-others_empty_handed = 🤷 A sua jogada fica sem efeito: ninguém mais tem presente.
choice-passed-empty_centre = 🤷 O seu 6 fica sem efeito: o último pacote acabou de sair do centro.
choice-passed-no_two_neighbours = 🤷 A sua jogada fica sem efeito: os seus vizinhos não podem trocar.
choice-passed-no_two_holders = 🤷 A sua jogada fica sem efeito: já não há duas pessoas com presentes.
hand-over-later = Alguém da sua mesa está entregando primeiro. Se você não notar a sua vez, eu aviso.
hand-over-nothing = Você não tem presente sobrando, então não há nada a fazer. Pode relaxar!

## Moves. A message's attributes are other ways to say the same.

share = <b>{ $name }</b> fica com { $gift }
shares-and-more = { $shares } e mais { $number }
line-collect-began = Os presentes estão empilhados no centro. Só leva quem tirar 6!
    .b = Olhem só que pilha! Tire um 6 e um pacote é seu.
line-missed = <b>{ $name }</b> tira um { $roll }. Não foi desta vez.
    .b = Deu { $roll } para <b>{ $name }</b>. Os pacotes nem se mexem.
    .c = <b>{ $name }</b> sacode, sopra, lança e… sai um { $roll }.
    .d = <b>{ $name }</b> tira um { $roll }. Fica para a próxima!
line-rolled-six = <b>{ $name }</b> tira um 6 e pode escolher!
    .b = Um 6! Sirva-se, <b>{ $name }</b>.
    .c = Aí está ele: um 6 para <b>{ $name }</b>!
line-picked = <b>{ $name }</b> pega { $gift }.
    .b = <b>{ $name }</b> sacode { $gift } junto ao ouvido e não larga mais.
    .c = <b>{ $name }</b> estava de olho em { $gift } desde o começo.
line-round = Deu 6! { $shares }. Ainda no centro: { $remaining }.
    .b = Todos lançam: { $shares }. Ainda por pegar: { $remaining }.
line-round-empty = Todos lançam, e nem sinal de um 6!
    .b = Uma rodada inteira sem 6. De novo!
line-swap-began = O cronômetro secreto está correndo. Troquem enquanto é tempo!
    .b = O sino vai tocar, e ninguém sabe quando. Que comecem as trocas!
line-choosing-swap = <b>{ $name }</b> tira um { $roll } e sai à caça de um bom negócio…
    .b = Deu { $roll }! <b>{ $name }</b> vai trocar.
line-choosing-take = <b>{ $name }</b> tira um { $roll }. Segurem os seus pacotes!
    .b = Deu { $roll }! <b>{ $name }</b> vai roubar um presente.
line-choosing-give = <b>{ $name }</b> tira um { $roll } e vai ter de dar um presente…
    .b = Deu { $roll }! Hora de abrir o coração, <b>{ $name }</b>.
line-choosing-matchmake = <b>{ $name }</b> tira um { $roll } e vai fazer duas pessoas trocarem…
    .b = Deu { $roll }! <b>{ $name }</b> escolhe duas pessoas para trocar.
line-shifted-left = <b>{ $name }</b> tira um { $roll }: todos passam um presente para a esquerda!
    .b = Um { $roll } de <b>{ $name }</b>, e lá vão os pacotes para a esquerda.
    .c = Tudo para a esquerda! A culpa é do { $roll } que <b>{ $name }</b> tirou.
line-shifted-right = <b>{ $name }</b> tira um { $roll }: todos passam um presente para a direita!
    .b = Um { $roll } de <b>{ $name }</b>, e lá vão os pacotes para a direita.
    .c = Tudo para a direita! A culpa é do { $roll } que <b>{ $name }</b> tirou.
line-swapped = <b>{ $name }</b> troca { $gave } por { $got } com <b>{ $other }</b>.
    .b = Negócio fechado! <b>{ $name }</b> fica com { $got }, e <b>{ $other }</b>, com { $gave }.
    .c = <b>{ $name }</b> deixa { $gave } com <b>{ $other }</b> e sai assobiando com { $got }.
line-took = <b>{ $name }</b> rouba { $gift } de <b>{ $other }</b>!
    .b = Zás! <b>{ $name }</b> surrupia { $gift } de <b>{ $other }</b>.
    .c = <b>{ $other }</b> olha para o lado, e <b>{ $name }</b> foge com { $gift }.
line-gave = <b>{ $name }</b> dá { $gift } a <b>{ $other }</b>.
    .b = Que gentileza! <b>{ $name }</b> oferece { $gift } a <b>{ $other }</b>.
    .c = Com um sorriso amarelo, <b>{ $name }</b> entrega { $gift } a <b>{ $other }</b>.
line-made-swap-neighbours = <b>{ $name }</b> tira um { $roll }, e os vizinhos trocam: <b>{ $first }</b> fica com { $secondGift }, e <b>{ $second }</b>, com { $firstGift }.
    .b = Deu { $roll }! Cuidado com a cabeça, <b>{ $name }</b>: { $secondGift } voa para <b>{ $first }</b>, e { $firstGift }, para <b>{ $second }</b>.
line-made-swap-matchmake = <b>{ $name }</b> decide: <b>{ $first }</b> fica com { $secondGift }, e <b>{ $second }</b>, com { $firstGift }.
    .b = Por ordem de <b>{ $name }</b>, { $secondGift } vai para <b>{ $first }</b>, e { $firstGift }, para <b>{ $second }</b>.
line-rested = <b>{ $name }</b> tira um { $roll }. Nada acontece. Ufa!
    .b = Deu { $roll } para <b>{ $name }</b>. Reina a paz.
    .c = <b>{ $name }</b> tira um { $roll }, e a mesa respira aliviada.
line-passed-empty_handed = <b>{ $name }</b> tira um { $roll }, mas sem presente não há o que fazer.
    .b = Deu { $roll }, mas <b>{ $name }</b> está de mãos vazias e passa a vez.
line-passed-others_empty_handed = <b>{ $name }</b> tira um { $roll }, mas já tem todos os presentes!
    .b = Deu { $roll }, mas só <b>{ $name }</b> tem presentes.
line-passed-empty_centre = <b>{ $name }</b> tirou um { $roll }, mas acabaram de levar o último pacote.
    .b = Esse { $roll } chegou tarde, <b>{ $name }</b>: o centro está vazio.
line-passed-no_two_neighbours = <b>{ $name }</b> tira um { $roll }, mas não tem dois vizinhos com presentes para trocar.
    .b = Deu { $roll } para <b>{ $name }</b>, mas os vizinhos não podem trocar.
line-passed-no_two_holders = <b>{ $name }</b> tira um { $roll }, mas não há duas pessoas com presentes para trocar.
    .b = Deu { $roll } para <b>{ $name }</b>, mas uma só pessoa tem todos os presentes.
line-arrived = <b>{ $name }</b> chega correndo com { $gift } e puxa uma cadeira!
    .b = Antes tarde do que nunca: aí vem <b>{ $name }</b>, com { $gift }.
line-withdrew = { $gift } vai embora com <b>{ $name }</b>. { $rest }
    .b = <b>{ $name }</b> sai com { $gift } debaixo do braço. { $rest }
line-withdrew-from = <b>{ $name }</b> leva { $gift }, que trouxe: <b>{ $other }</b> fica sem ele. { $rest }
withdrew-rest = O que tinha é repartido: { $shares }.
line-rang = O sino! Parem as trocas e abram os presentes.
    .b = Blém, blém, blém! Acabou o tempo.
line-unwrapped = Fim de jogo. Abram os presentes!
    .b = Paramos por aqui. Podem rasgar o papel!
line-handed-over = <b>{ $name }</b> entrega { $gift } a <b>{ $other }</b>.
    .b = Ninguém sai de mãos vazias: <b>{ $other }</b> recebe { $gift } de <b>{ $name }</b>.
line-traded = Ninguém fica com o que trouxe, então { $shares }.
    .b = Uma última troca, para ninguém ficar com o que trouxe: { $shares }.

## The opening. A .title and .subtitle stand in the picture.

opening-bell = <h1>🔔 O sino tocou!</h1>
    .title = Acabou o tempo!
    .subtitle = Parem tudo e abram os presentes
    .alt = Um sino dourado toca sobre pacotes que se abrem numa chuva de confete.
opening-early = <h1>🎀 Hora de abrir os presentes!</h1>
    .title = Podem abrir!
    .subtitle = Todos ao mesmo tempo
    .alt = Um sino dourado paira sobre pacotes que se abrem numa chuva de confete.
# What is inside follows on the next line.
opening-entry = <b>{ $name }</b> desembrulha { $gift } e encontra…
    .b = <b>{ $name }</b> rasga o papel de { $gift }. Lá dentro há…
    .c = <b>{ $name }</b> levanta a tampa de { $gift } e dá de cara com…
    .d = O papel de { $gift } voa pelos ares, e <b>{ $name }</b> tem nas mãos…
# In a big party, where people look for their own name.
opening-entry-short = <b>{ $name }</b> · { $gift }
opening-brought-by = Quem trouxe foi { $bringer }.
opening-undescribed = ❓ Só { $bringer }, que o trouxe, sabe o que é.
describe-ask = O que você trouxe? Conte para todos!
# Also a form's title.
button-describe = Dizer o que é
described = 🎁 Agora sabemos! { $bringer } trouxe <b>{ $gift }</b>, que ficou com <b>{ $name }</b>.
opening-their-own = 🪃 O mesmo presente que trouxe!
opening-chosen-for = Quem trouxe foi { $bringer }, pensando em { $name }.
opening-found-its-person = 🎯 Quem trouxe foi { $bringer }, pensando justamente nessa pessoa!
opening-found-count =
    { $number ->
        [0] 🎯 <b>Nenhum dos { $total } presentes</b> está com a pessoa para quem foi escolhido!
        [one] 🎯 <b>1 dos { $total } presentes</b> está com a pessoa para quem foi escolhido.
       *[other] 🎯 <b>{ $number } dos { $total } presentes</b> estão com as pessoas para quem foram escolhidos.
    }
opening-empty-handed = 🫴 <b>De mãos vazias, mas por pouco tempo:</b> { $names }
photo-alt = Uma foto do presente: { $gift }

## In My secret

holding = 🤲 <b>Nas suas mãos:</b> { $gifts }
holding-nothing = 🤲 Você está sem presente agora. No fim, cada pessoa fica com exatamente um.
holding-opened = 🎉 <b>Você tem:</b> { $gifts }
own-gift = 🎁 <b>Você trouxe:</b> { $gift }
own-gift-surprise = 🎁 Você não disse o que trouxe. Vou perguntar quando os presentes forem abertos.
own-gift-undescribed = <li>Você não disse o que trouxe. Aperte <b>Dizer o que é</b>.</li>
own-turn = <li>É a sua vez <a to={ $link }>na mesa</a>.</li>
own-hint = 👂 <b>A dica:</b> { $hint }
own-holders-note = 🔒 Ele tem um bilhete para quem ficar com ele.
holders-note = 🔒 <b>Um bilhete de { $name }, só para você:</b>
meant-for-you-held = 🎯 Você está com o presente que foi escolhido para você: { $gift }.
meant-for-you-elsewhere = 🎯 O presente que foi escolhido para você, { $gift }, está com <b>{ $name }</b>.
own-photo-alt = A foto do seu presente.
wrap-done = ✅ Embrulhado! Ninguém vê o que há dentro até o sino tocar.
wrap-empty = Diga o que há dentro, nem que seja com uma só palavra.
no-photo-sure = Remover a foto do seu presente? Não guardo cópia.
photo-removed = ✅ A foto foi removida.
# At most 100 characters each.
favourite-prompt = Marque um favorito: é o último que você passa adiante
favourite-is = Seu favorito
leave-takes-gift = Precisa ir? O piloto automático pode jogar por você, e o seu lugar fica guardado. Se você sair, leva o presente que trouxe e não ganha nenhum.
leave-may-return = Até o sino tocar, você pode apertar <b>Participar</b> de novo.
leave-ends-game = Sobraria só uma pessoa, então o jogo acabaria.
leave-erases-all = Sair apaga o que você preencheu para esta festa.
leave-gift-stays = Precisa ir? De qualquer forma, o seu presente fica no jogo e o piloto automático joga por você, então você ainda dá um presente e recebe outro. Com <b>Sair</b>, também paro de mencionar você.
left-gift-stays = Você saiu da mesa, e o piloto automático joga por você. O seu presente fica no jogo: eu aviso quem o ganhar, e você também recebe um.
own-withdrawn = 🚪 Você saiu do jogo de dados. O amigo secreto continua valendo.
own-removed = 🚪 A organização removeu você do jogo de dados. O amigo secreto continua valendo.

## The result and the recap. Awards stand in the picture: keep them short.

last-moves-title = As últimas jogadas
last-move-handed_over = 🤝 De <b>{ $name }</b> para <b>{ $other }</b>: { $gift }
last-move-not_your_own = 🔀 De <b>{ $name }</b> para <b>{ $other }</b>, para ninguém ficar com o que trouxe: { $gift }
last-move-leaver = 🧳 De <b>{ $name }</b>, que foi embora, para <b>{ $other }</b>: { $gift }
last-move-gone = 🧳 <b>{ $name }</b> perde { $gift }: quem o trouxe foi embora.
result-found-legend = 🎯 O presente que foi escolhido para essa pessoa.
recap-title = Os prêmios da noite
award-stolen = O mais roubado
    .detail =
        { $number ->
            [1] roubado uma vez
            [2] roubado duas vezes
           *[other] roubado { $number } vezes
        }
award-took = Mão leve
    .detail = roubou { $number } presentes
award-gave = Coração de ouro
    .detail = deu { $number } presentes
award-home = Bumerangue
    .detail = voltou para { $name }
award-found = Era o destino
    .detail = foi parar com { $name }

## The rules

range-minutes = { $shortest } a { $longest } minutos
range-seconds = { $shortest } a { $longest } segundos
rules-begin = <b>Pegue.</b> Lance na sua vez: 6 vale presente.
rules-begin-quick = <b>Pegue.</b> Eu lanço por todos: 6 vale presente.
rules-begin-drawn = <b>Comece</b> com o presente escolhido para você.
rules-swap = <b>Troque</b> até o sino surpresa, { $timer }:
rules-end = <b>Abra!</b> Todos terminam com um presente.
rules-end-not-your-own = <b>Abra!</b> Todos terminam com um presente, nunca o próprio.
rules-details =
    <b>Bom saber</b>
    <li>Ninguém desembrulha nada antes do sino, e ninguém recusa presente.</li>
    <li>Depois do sino, os presentes que sobram vão para quem não tem nenhum.</li>
    <li>Se a jogada não for possível, passa-se a vez. Se for, é obrigatória.</li>
    <li>Quando todos passam um presente, vai o que está com você há mais tempo. Marque um favorito em <b>Meu segredo</b>, e ele vai por último.</li>
    <li>A partir de doze pessoas, dois dados circulam ao mesmo tempo. Uma festa grande também pode jogar em várias mesas, com um dado em cada e um só sino.</li>
    <li>A partir de nove pessoas, os presentes são mostrados um a um, depois de repartidos.</li>
    <li>Uma escolha que não estiver concluída quando o sino tocar não vale.</li>
    <li>Se você se ausentar, o piloto automático joga por você. Um clique devolve o seu lugar.</li>
rules-print = Abra a imagem para salvar ou imprimir.

## The printed sheet: plain text, a paragraph to a line.

giftdice-sheet-alt = As mesmas regras numa página, para imprimir.
giftdice-sheet-subtitle = Uma troca de presentes com um dado e um sino surpresa
giftdice-sheet-collect =
    Cada pessoa põe um presente embrulhado no centro. O dado circula para a esquerda. Quem tira 6 pega um presente; com outro número, passa o dado. Dá para pegar vários, ou nenhum. Conte um minuto por pessoa.
    .heading = Pegue
giftdice-sheet-drawn =
    Cada pessoa traz um presente engraçado, embrulhado, para quem tirou no sorteio, e começa com o que foi escolhido para ela.
    .heading = Comece
giftdice-sheet-swap =
    Ligue um cronômetro de { $timer } que ninguém possa ver. Lance na sua vez e faça o que o dado mandar. A partir de doze pessoas, use dois dados, saindo de lados opostos.
    .heading = Troque
giftdice-sheet-bell =
    O sino encerra o jogo na hora, mesmo no meio de uma jogada. Todos abrem ao mesmo tempo. Depois, quem tem vários presentes os entrega, um a um, a quem não tem nenhum, até todos terem exatamente um.
    .heading = O sino
giftdice-sheet-bell-not-your-own =
    { giftdice-sheet-bell } Quem ficar com o presente que trouxe troca com outra pessoa.
    .heading = { giftdice-sheet-bell.heading }
giftdice-sheet-fair =
    Ninguém desembrulha nada antes do sino. Ninguém recusa presente. Se a jogada não for possível, passa-se a vez.
    .heading = Jogo limpo
giftdice-sheet-faces = O que o dado manda durante as trocas
giftdice-sheet-footer = Sem dado? Use /giftdice roll. Sem cronômetro? Use /giftdice timer.

## At a real table

real-roll = <h1>🎲 Deu { $roll }!</h1>
real-roll-six = Ainda há presentes no centro? Então o 6 dá direito a pegar um.
real-roll-no-six = Ainda há presentes no centro? Então só o 6 vale: passe o dado.
timer-title = ⏳ O cronômetro secreto
timer-ticking = Ele corre por { $timer }, e ninguém sabe ao certo quanto. Troquem até o sino tocar!
timer-rang = O sino tocou. Abram os presentes e repartam até cada pessoa ter exatamente um.
timer-stopped = O cronômetro foi parado antes do sino.
next-timer = ✅ <b>Nada a fazer:</b> eu toco o sino no canal.
timer-started = O cronômetro está correndo. Vou mencionar você quando o sino tocar, então deixe o som ligado.
timer-running = Já há um cronômetro correndo neste canal, e ele vai tocar aqui.
timer-end-sure = Parar o cronômetro? O sino não vai tocar.
timer--refused-over = Este cronômetro parou. Aperte <b>Começar de novo</b> para ligar outro.
button-timer-again = Começar de novo

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

command-giftdice = Uma troca de presentes com dados e um sino surpresa
command-giftdice-new = Convide este canal para uma festa. Todas as opções podem mudar depois
command-giftdice-new-mode = Se há sorteio de nomes antes (padrão: sem sorteio)
    .name = modo
    .pile = Pilha: cada pessoa traz um presente, sem sorteio
    .draw = Sorteio: cada pessoa escolhe um presente engraçado para outra
    .double = Sorteio duplo: um presente engraçado e um de amigo secreto
command-giftdice-new-date = Quando vocês vão jogar, por exemplo: 18 dez 17:00 Lisboa
    .name = data
command-giftdice-new-dice = Quantos dados circulam ao mesmo tempo (padrão: um, e dois a partir de doze pessoas)
    .name = dados
command-giftdice-new-quick_collect = O bot lança por todos na hora de pegar os presentes
    .name = início_rápido
command-giftdice-new-not_your_own = Trocar no fim para ninguém ficar com o presente que trouxe (padrão: sim)
    .name = nunca_o_seu
command-giftdice-new-house_table = O que significam os números do dado
    .name = regras
    .printed = As regras clássicas
    .wuerfelwichteln = Würfelwichteln: só trocar e passar
    .pakkeleg = Pakkeleg: só o 6 rouba
command-giftdice-board = Traga a mesa para o fim do canal
command-giftdice-me = Veja em segredo quem você tirou, o seu presente e o que fazer agora
command-giftdice-rules = As regras, com uma página para imprimir
command-giftdice-roll = Lance um dado para uma mesa de verdade e veja o que o número significa
command-giftdice-timer = Use só o sino surpresa, para uma mesa de verdade
command-giftdice-end = Encerre a festa ou o cronômetro deste canal
option-shortest = Mínimo de minutos até o sino surpresa tocar (padrão: 10)
    .name = mínimo
option-longest = Máximo de minutos até o sino surpresa tocar (padrão: 15)
    .name = máximo
party-opened = O convite está publicado! Aperte <b>Participar</b> nele se você também vai jogar. Quando todos tiverem entrado, aperte <b>Organizar</b> e depois <b>Começar</b>.

## Buttons. A form's title has at most 45 characters.

# *
button-wrap = Embrulhar presente
button-faster = Acelerar o jogo
button-no-photo = Remover foto
# *
button-options = Opções do jogo
button-faces = Regras da casa
button-mode = Sorteio secreto

## The invitation

invitation-pile = Aperte <b>Participar</b>, depois <b>Embrulhar presente</b>. É segredo até o sino.
invitation-draw = Aperte <b>Participar</b>. Você vai tirar alguém e escolher um presente engraçado.
invitation-double = Aperte <b>Participar</b>. Você vai tirar dois nomes: para um presente engraçado e um de amigo secreto.
invitation-wrapped = 🎁 Embrulhados: { $number }
invitation-length = ⏱️ Uns { $shortest } a { $longest } minutos.
invitation-faster = ⚡ Grupo grande! Com <b>Acelerar o jogo</b>, o bot distribui os presentes e circulam { $dice } dados: uns { $shortest } a { $longest } minutos.
invitation-more-dice = ⚡ Grupo grande! Com <b>Acelerar o jogo</b>, circulam { $dice } dados, e todos jogam mais vezes.
start-early = A festa está marcada para { $date }.
start-gaps = Há participantes sem nome sorteado ou sem quem lhes dê presente. No jogo, todos começam com um mesmo assim.
start-sure = Começar o jogo agora mesmo assim? Não dá para desfazer.
call-the-roll-sure = Fazer a chamada agora mesmo assim? Todos os participantes são mencionados.

## The host's panel

tally-wrapped = 🎁 Presentes embrulhados: <b>{ $number } de { $total }</b>
tally-addresses = 📮 Endereços informados: <b>{ $number } de { $total }</b>
next-collecting = ✅ <b>Nada a fazer:</b> o cronômetro secreto começa quando pegarem o último presente.
next-swapping = ✅ <b>Nada a fazer:</b> o sino encerra as trocas. Se o tempo estiver curto, aperte <b>Festa</b> e depois <b>Encerrar</b>.
next-evening-out = ✅ <b>Nada a fazer:</b> os presentes que sobram estão sendo entregues. Se alguém demorar, aperte <b>Pular jogada</b>.
timer-unreadable = Escreva o tempo como dois números de minutos, por exemplo <code>10-15</code>. Nada mudou.
dice-count =
    { $number ->
        [0] Um, ou dois a partir de 12 pessoas
        [one] 1 dado
       *[other] { $number } dados
    }
house-table =
    <h3>🎲 Regras da casa</h3>
    Escolha regras prontas ou aperte um número para mudar a jogada dele.
    .printed = As regras clássicas
    .wuerfelwichteln = Würfelwichteln: só trocar e passar
    .pakkeleg = Pakkeleg: só o 6 rouba
house-table-preset = Regras prontas
house-table-face = O que o <b>{ $roll }</b> deve significar?
house-table-move = Escolha uma jogada
mode =
    .pile = Pilha: sem sorteio
    .draw = Sorteio: um presente engraçado para uma pessoa
    .double = Sorteio duplo: um presente engraçado e um de amigo secreto
mode-explained =
    <h3>🎩 Um sorteio secreto</h3>
    Cada pessoa descobre em segredo para quem vai escolher um presente engraçado, e quem o recebe começa o jogo com ele. O sorteio duplo acrescenta um segundo nome, para um presente normal de amigo secreto, que não entra no jogo.
mode-chosen = ✅ Salvo.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-gift = O que há dentro?
    .hint = Ninguém vê isto até os presentes serem abertos.
    .example = Uma caneca que diz "Chefe mais ou menos do ano"
field-hint = Uma dica, para dar vontade
    .hint = Opcional. Todos podem ler enquanto o pacote está embrulhado.
    .example = Faz barulho e pesa mais do que parece
field-link = Um link
    .hint = Opcional. Todos veem quando o presente é aberto, então nada de códigos de vale-presente.
field-holders-note = Um bilhete para quem ficar com ele
    .hint = Opcional. Só essa pessoa vê.
field-described = O que você trouxe?
    .hint = Todos vão ver isto.
field-photo = Uma foto
    .hint = Opcional. Aparece quando o presente é aberto. Deixe vazio para manter a atual.
field-timer = O sino surpresa, em minutos
    .hint = Ele toca num momento qualquer desse intervalo.
    .example = 10-15
field-dice = Dados que circulam ao mesmo tempo
field-quick-collect = Início rápido
    .hint = O bot lança por todos na hora de pegar os presentes.
field-not-your-own = Nunca o seu
    .hint = No fim, os presentes são trocados para ninguém ficar com o que trouxe.
field-show = A abertura
    .by-size = Todos juntos até 8 pessoas; com mais, um show
    .together = Todos os presentes juntos
    .show = Um show: um presente de cada vez

## Refusals. Each says what to do instead.

refused-giftdice_bad_dice = Escolha de 1 a { $number } dados.
refused-giftdice_bad_faces = As regras da casa precisam de uma jogada para cada um dos seis números. Escolha regras prontas.
refused-giftdice_bad_timer = O cronômetro precisa de um intervalo, como 10 a 15 minutos, senão o sino não seria surpresa. O primeiro número deve ser o menor, e o segundo, no máximo { $number }.
refused-giftdice_bell_rang = 🔔 Tarde demais: o sino tocou, então nada saiu do lugar. Hora de ver o que cada pessoa ganhou!
refused-giftdice_fits_one_table = Cabem até { $number } pessoas numa só mesa. Aperte <b>Começar</b>.
refused-giftdice_nothing_to_describe = Isso é só para quem teve o presente aberto antes de dizer o que ele é.
refused-giftdice_gift_gone = Esse presente não está mais lá. Escolha outro.
refused-giftdice_has_a_gift = Essa pessoa já tem um presente. Escolha alguém que não tenha.
refused-giftdice_not_your_gift = Esse presente não está mais com você. Escolha um dos seus.
refused-giftdice_same_holder = Esses dois presentes estão com a mesma pessoa. Escolha presentes de pessoas diferentes.
refused-giftdice_someone_else = Escolha outra pessoa que ainda esteja na mesa.
refused-giftdice_wrong_move = Não é isso que o seu dado manda. A mesa diz o que fazer.
refused-giftdice_your_own_gift = Esse presente já está com você. Escolha o de outra pessoa.
mode-fixed = <small>Isso não pode mais mudar, pois o sorteio já foi feito.</small>
own-voucher = 🎟️ É um vale-presente. Eu dou o código a quem ficar com ele, então você não precisa enviar nada.
