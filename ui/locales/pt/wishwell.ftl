### The Wishing Well. A "wish" is a card that a player has taken from the path. Portuguese, model-written.

# Also drawn in pictures: no tags or emoji.
wishwell-title = O Poço dos Desejos
wishwell-subtitle = Uma corrida de ida e volta ao poço, para dois a seis
wishwell-ace = Ás
# The one letter on an ace.
wishwell-ace-letter = A

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-wishwell = O Poço dos Desejos: uma corrida rápida com dados e cartas, para duas a seis pessoas
command-wishwell-new = Abra uma corrida neste canal
command-wishwell-new-face_up = As cartas viradas ficam à vista (padrão: voltam a ficar escondidas)
    .name = cartas_à_vista
command-wishwell-board = Traga o tabuleiro para o fim do canal
command-wishwell-rules = Leia as regras, com uma página para imprimir
command-wishwell-end = Encerre a corrida deste canal

wishwell-opened = A sua corrida está aberta, e você já tem lugar. Quando os outros entrarem, aperte <b>Organizar</b> e depois <b>Começar</b>. Os robôs também estão lá, em <b>Jogo</b>.
wishwell-end-sure = Encerrar esta corrida agora? Ninguém vence, e não dá para desfazer.

## Buttons. Five share a row, so keep them short.

button-wishwell-any =
    { $number ->
        [1] Qualquer carta
       *[other] { $number } ao acaso
    }
button-wishwell-decline = Não quero
button-wishwell-anywhere = Qualquer casa
button-wishwell-double = Dobrar e lançar
button-wishwell-wishes = Meus desejos
button-wishwell-face-up = Cartas à vista
button-wishwell-face-down = Cartas escondidas
button-wishwell-own-table = Abrir outra mesa

## The lobby

wishwell-invitation = <b>{ $host }</b> convida você para uma corrida. Aperte <b>Participar</b> para ter um lugar!
wishwell-in-short =
    🎲 Corra por uma espiral de 80 cartas até o poço e volte ao início antes de todos.
    🃏 A carta em que você cai faz recuar se for igual a um dado ou ao total.
    ✨ Dados iguais e o poço dão <b>desejos</b>. Eles pagam os ases e dobram os lançamentos na volta.
    📖 Todas as regras: <code>/wishwell rules</code>
wishwell-players = Participantes ({ $number } de { $most })
wishwell-nobody-yet = Ninguém ainda. Comece você!
wishwell-set-up = Esta corrida
next-race = ✅ <b>Nada a fazer:</b> a corrida segue até alguém voltar ao início. Se alguém demorar, aperte <b>Pular jogada</b>.
wishwell-length =
    { $minutes ->
        [1] ⏱️ Cerca de um minuto, com até { $seconds } segundos por vez.
       *[other] ⏱️ Cerca de { $minutes } minutos, com até { $seconds } segundos por vez.
    }
wishwell-face-down = 🧠 As cartas viradas voltam a ficar escondidas: boa memória ajuda.
wishwell-face-up = 👀 As cartas viradas ficam à vista.
wishwell-narrated = 🗣️ Cada jogada vira uma mensagem.
wishwell-banner-alt = Um poço dos desejos sob um céu estrelado, com um leque de cartas, dois dados e seis peões.

## A full table. $thread is a link.

wishwell-full = Os seis lugares estão ocupados, mas você não precisa ficar de fora: posso abrir outra mesa num tópico, e você a organiza.
wishwell-or-a-tournament = Ou joguem todos juntos: <code>/wishwell tournament</code> aceita até 100 pessoas, com eliminatórias e uma final.
wishwell-full-no-permission = Os seis lugares estão ocupados. Para abrir outra mesa num tópico, preciso de: { $permissions }. Peça à administração do servidor, ou use <code>/wishwell new</code> em outro canal.
wishwell-next-door = Os seis lugares estão ocupados, mas há um para você na mesa em { $thread }.
wishwell-own-table = A sua mesa está pronta em { $thread }. Vou mandar para lá quem encontrar esta cheia.
wishwell-thread-on-its-way = Outra mesa está sendo aberta neste instante. Aperte o botão de novo para encontrá-la.
wishwell-no-thread = Não consegui abrir um tópico aqui. Use <code>/wishwell new</code> em outro canal ou tópico.
# At most 100 characters.
wishwell-thread-name = O Poço dos Desejos: outra mesa

## The board.

wishwell-standing-outbound =
    <b>{ $name }</b> · { $space ->
        [0] no início
       *[other] na casa { $space }, indo
    } · { $number ->
        [1] 1 desejo
       *[other] { $number } desejos
    }
wishwell-standing-homeward =
    <b>{ $name }</b> · { $space ->
        [80] no poço, voltando
       *[other] na casa { $space }, voltando
    } · { $number ->
        [1] 1 desejo
       *[other] { $number } desejos
    }
wishwell-standing-home = <b>{ $name }</b> · chegou! 🏆
wishwell-away = 💤 ausente
wishwell-next-first-wish =
    <b>Todos pegam o primeiro desejo.</b> Escolha uma carta ou aperte <b>Qualquer carta</b>.
    Ainda escolhendo: { $names }
wishwell-next-roll = <b>{ $name }</b>, é a sua vez de lançar.
wishwell-next-roll-one = <b>{ $name }</b>, é a sua vez. Agora é um dado só, e o poço, na casa 80, pede o número exato.
wishwell-next-roll-or-double = <b>{ $name }</b>, lance, ou gaste um desejo para dobrar o lançamento. Em <b>Meus desejos</b>, você escolhe qual e onde ele fica.
wishwell-next-take =
    { $number ->
        [1] <b>{ $name }</b>, você pode pegar um desejo. Escolha uma carta ou aperte <b>Qualquer carta</b>.
       *[other] <b>{ $name }</b>, você pode pegar { $number } desejos. Escolha um a um ou pegue { $number } ao acaso.
    }
wishwell-next-lay = <b>{ $name }</b>, o ás custa um desejo. Escolha uma casa vazia para ele. Em <b>Meus desejos</b>, você escolhe qual devolver.
wishwell-winner = <h2>🏆 { $name } venceu!</h2>

# In a select: at most 10 characters.
wishwell-space = Casa { $space }
wishwell-showing = À vista: { $card }
wishwell-pick-card = Pegue uma carta
wishwell-pick-space = Ponha numa casa vazia
wishwell-pick-wish = Qual desejo?

## Drawn above the board: short, with no tags or emoji.

wishwell-caption-first-wish = Todos pegam o primeiro desejo
wishwell-caption-moves =
    { $space ->
        [80] { $name } chega ao poço!
       *[other] { $name } vai para a casa { $space }
    }
wishwell-caption-back =
    { $space ->
        [0] { $name } recua até o início
       *[other] { $name } recua para a casa { $space }
    }
wishwell-caption-stays = { $name } fica na casa { $space }
wishwell-caption-winner = { $name } venceu!

## The board's alt text. $cards reads like "12 (7), 30 (Ace)".

wishwell-board-alt = O tabuleiro: uma espiral de cartas do início até o poço, na casa 80. A mensagem diz onde está cada peão.
wishwell-board-alt-dice = O último lançamento foi { $dice }.
wishwell-board-alt-empty = Casas vazias: { $spaces }.
wishwell-board-alt-face-up = Casas com carta à vista, e o valor dela: { $cards }.

## My wishes

wishwell-hand =
    { $number ->
        [0] ✨ Você não tem desejos. Dados iguais dão um, e o poço dá três.
        [one] ✨ O seu desejo, que só você vê, é a carta { $values }
       *[other] ✨ Os seus { $number } desejos, que só você vê, são as cartas { $values }
    }
wishwell-lay-which = Qual você devolve? A carta fica escondida, então um ás é uma bela armadilha.
wishwell-double-which = Para dobrar este lançamento, escolha o desejo que quer gastar. A carta fica escondida, então um ás é uma bela armadilha.
wishwell-lay-where = Onde você põe o seu <b>{ $card }</b>?
wishwell-double-where = Para dobrar este lançamento, escolha onde pôr o seu <b>{ $card }</b>. Os dados são lançados logo em seguida.
wishwell-laid = O seu desejo ficou no caminho, virado para baixo.

## Lines. The attributes are other ways to say the same. $spaces reads like "4, 17, 52".

wishwell-line-seated = 🎴 Cartas na mesa! A ordem é: { $order }.
    .b = 🎴 Oitenta cartas, um poço, e lá vamos nós! Pela ordem: { $order }.
wishwell-line-took =
    { $number ->
        [1] ✨ <b>{ $name }</b> pega um desejo da casa { $spaces }.
       *[other] ✨ <b>{ $name }</b> pega { $number } desejos, das casas { $spaces }.
    }
    .b =
        { $number ->
            [1] ✨ <b>{ $name }</b> põe no bolso a carta da casa { $spaces }.
           *[other] ✨ <b>{ $name }</b> põe no bolso as cartas das casas { $spaces }.
        }
wishwell-line-declined = 🙂 <b>{ $name }</b> não deseja mais nada.
    .b = 🙂 <b>{ $name }</b> deixa as cartas onde estão.
wishwell-line-laid = 🪙 <b>{ $name }</b> devolve um desejo, na casa { $space }.
    .b = 🪙 <b>{ $name }</b> paga a conta e deixa um desejo na casa { $space }. O que será?
wishwell-line-put-back =
    { $number ->
        [1] 🃏 O desejo de <b>{ $name }</b> volta para a casa { $spaces }.
       *[other] 🃏 Os desejos de <b>{ $name }</b> voltam para as casas { $spaces }.
    }
    .b =
        { $number ->
            [1] 🃏 <b>{ $name }</b> deixa um desejo para trás, na casa { $spaces }.
           *[other] 🃏 <b>{ $name }</b> deixa { $number } desejos para trás, nas casas { $spaces }.
        }
wishwell-line-won = 🎉 <b>{ $name }</b> venceu a corrida. Uma salva de palmas!
    .b = 🎉 Desejo realizado: a corrida é de <b>{ $name }</b>!

## Rolls. $dice reads like "2 + 5", "3" or "(2 + 5) × 2". The roll leads from $origin to $space,
## and after any going back the token is on $end. $card is a number from 2 to 10.

wishwell-roll-safe = 🎲 <b>{ $name }</b> tira { $dice } e vai à casa { $space }. A carta é um { $card }: sem perigo!
    .b = 🎲 <b>{ $name }</b> tira { $dice } e passeia até a casa { $space }, onde o { $card } não faz mal a ninguém.
    .c = 🎲 Com { $dice }, <b>{ $name }</b> chega à casa { $space }. A carta é um { $card }. Ufa!
wishwell-roll-empty = 🎲 <b>{ $name }</b> tira { $dice } e vai à casa { $space }. Sem carta, sem susto.
    .b = 🎲 Com { $dice }, <b>{ $name }</b> chega à casa { $space }, que está vazia. Que sossego!
wishwell-roll-matched-die = 😬 <b>{ $name }</b> tira { $dice } e vai à casa { $space }, mas o { $card } de lá é igual a um dado. Recua para a { $end }!
    .b = 😬 Opa! <b>{ $name }</b> tira { $dice }, acha na casa { $space } um { $card }, igualzinho a um dado, e escorrega até a { $end }.
wishwell-roll-matched-value = 💥 <b>{ $name }</b> tira { $dice } e vai à casa { $space }, mas o { $card } de lá é igual ao total. Recua para a { $end }!
    .b = 💥 Ai! <b>{ $name }</b> tira { $dice }, acha justamente um { $card } na casa { $space } e cai de volta na { $end }.
wishwell-roll-ace = ♠️ <b>{ $name }</b> tira { $dice } e vai à casa { $space }. Um ás! Isso custa um desejo.
    .b = ♠️ Com { $dice }, <b>{ $name }</b> chega à casa { $space }, onde um ás está à espera. Um desejo, por favor!
wishwell-roll-ace-without-wish = 😱 <b>{ $name }</b> tira { $dice } e vai à casa { $space }. Um ás, e nenhum desejo para pagar! Recua para a { $end }.
    .b = 😱 Bolsos vazios! <b>{ $name }</b> tira { $dice }, dá de cara com um ás na casa { $space } e se arrasta de volta até a { $end }.
wishwell-roll-doubles = 🍀 Dados iguais! <b>{ $name }</b> tira { $dice } e chega à casa { $space } sem um arranhão.
    .b = 🍀 Que sorte! <b>{ $name }</b> tira { $dice }: dados iguais e passe livre até a casa { $space }!
wishwell-roll-too-high = 🙈 <b>{ $name }</b> tira { $dice }, demais para o poço, e fica na casa { $origin }.
    .b = 🙈 Quase! <b>{ $name }</b> tira { $dice }, passa da conta e espera na casa { $origin }.
wishwell-roll-too-high-doubles = 🍀 <b>{ $name }</b> tira { $dice } e fica na casa { $origin }. É demais para o poço, mas dados iguais ainda valem um desejo!
    .b = 🍀 { $dice } é demais para o poço, então <b>{ $name }</b> espera na casa { $origin }, com um desejo pelos dados iguais.
wishwell-roll-well = ⛲ <b>{ $name }</b> tira { $dice } e chega ao poço! Hora de fazer uns desejos.
    .b = ⛲ Tchibum! Com { $dice }, <b>{ $name }</b> acerta o poço em cheio. Primeiro os desejos, depois a volta!
wishwell-roll-home = 🏠 <b>{ $name }</b> tira { $dice } e cruza a linha de chegada!
    .b = 🏠 Com { $dice }, <b>{ $name }</b> completa a volta até o início!
# Follows the sentence of a roll.
wishwell-doubled = Um desejo posto na casa { $space } dobrou o lançamento.
# For older rolls, whose card lies face down again: these must not give it away.
wishwell-roll-earlier = 🎲 <b>{ $name }</b> andou da casa { $origin } até a { $space }.
    .b = 🎲 <b>{ $name }</b> foi da casa { $origin } para a { $space }.
wishwell-roll-earlier-sent-back = ↩️ <b>{ $name }</b> recuou para a casa { $end }.
    .b = ↩️ <b>{ $name }</b> teve de recuar até a casa { $end }.

## Refusals. Each says what to do instead.

wishwell-has-first-wish = Você já tem o seu primeiro desejo: veja em <b>Meus desejos</b>. A corrida começa quando todos tiverem um.
refused-wishwell_must_lay = Antes, o ás custa um desejo. Escolha uma casa vazia ou aperte <b>Qualquer casa</b>.
refused-wishwell_must_roll = É hora dos dados. Aperte <b>Lançar</b>.
refused-wishwell_must_take = Pegue o seu primeiro desejo. Escolha uma carta ou aperte <b>Qualquer carta</b>.
refused-wishwell_must_take_or_decline = Antes, você tem um desejo para pegar. Escolha uma carta ou aperte <b>Não quero</b>.
refused-wishwell_no_card_there = Não há carta para pegar nessa casa: talvez alguém tenha chegado antes. Escolha outra.
refused-wishwell_no_such_wish = Você não tem esse desejo. Veja os que tem em <b>Meus desejos</b>.
refused-wishwell_not_empty = Essa casa não está mais vazia. Escolha outra ou aperte <b>Qualquer casa</b>.
refused-wishwell_not_homeward = Um desejo só dobra o lançamento na volta. Aperte <b>Lançar</b>.

## The rules, also drawn on the printed sheet: no tags or emoji. Each line is a paragraph,
## and each section has at most 1,024 characters.

wishwell-rules-set-up =
    Vocês precisam de dois dados, um peão por pessoa e dois baralhos de 52 cartas, sem figuras nem curingas. Misturem as 80 cartas e façam com elas uma espiral, viradas para baixo. A última é o poço.
    Cada pessoa pega uma carta de qualquer ponto do caminho. É um desejo: só ela o vê, e o lugar vazio continua contando como casa.
    .heading = Antes da corrida
wishwell-rules-turn =
    Lance os dois dados, ande o total e vire a carta em que cair.
    • É igual a um dado: recue 3. É igual ao total: recue 5.
    • É um ás: fique, mas ponha um desejo virado para baixo numa casa vazia. Sem desejo, recue 10.
    • Tirou dados iguais: não vire a carta. Você pode pegar como desejo qualquer carta, menos o poço.
    .heading = Na sua vez
wishwell-rules-well =
    A menos de sete casas do poço, lance só um dado. É preciso o número exato: se tirar mais, fique onde está. No poço, você pode pegar três desejos.
    .heading = No poço
wishwell-rules-home =
    Volte com as mesmas regras, sempre com dois dados. Antes de lançar, nunca depois, você pode pôr um desejo numa casa vazia para dobrar o lançamento. Vence quem voltar primeiro ao início, sem precisar do número exato.
    .heading = A volta
wishwell-rules-details =
    A carta virada fica à vista até o próximo lançamento: boa memória ajuda. Depois de recuar, não se vira carta e, na volta, "recuar" é ir na direção do poço. O ás prevalece sobre um dado com 1, e um dado sozinho conta como o total. Vários peões podem dividir uma casa.
    .heading = Bom saber
wishwell-rules-print = Abra a imagem para salvar ou imprimir estas regras.
wishwell-rules-source = Baseado em "Il pozzo dei desideri", de Giochi per star meglio (Elle Di Ci)
wishwell-sheet-alt = As regras acima numa página para imprimir, sob um cordão de bandeirinhas.
