### The demo in the browser. Portuguese, model-written.

## In the channel. "Viewing as" is on the page itself, always in English.

demo-channel = festa
demo-topic = Uma simulação. Nada daqui chega ao Discord.
demo-guide-name = Guia da demonstração
demo-guide =
    <h3>👋 Isto é uma simulação</h3>
    É o bot de verdade, num Discord de faz de conta no seu computador. Você é <b>{ $host }</b> e organiza tudo.
    Dois jogos esperam aqui em cima, com robôs. <b>Num deles, aperte Organizar e depois Começar.</b>
    🎁 <b>Dados e Presentes</b>: experimente primeiro <b>Embrulhar presente</b>. O sino toca após { $shortest } a { $longest } minutos de trocas.
    ✨ <b>O Poço dos Desejos</b>, mais acima: uma corrida de uns cinco minutos.
    🎅 <b>Amigo secreto</b>, no topo, não tem jogo: aperte <b>Organizar</b>, <b>Sortear nomes</b> e depois <b>Meu segredo</b>.
    <small>Com <b>Viewing as</b> você vira outra pessoa, que também pode <b>Participar</b>. Para Dados e Presentes com sorteio: <b>Organizar</b>, <b>Jogo</b>, <b>Configurações</b>, <b>Sorteio secreto</b>. Escreva <code>/</code> para ver os comandos. As mensagens diretas aparecem no seu terminal, e <b>Meu segredo</b> mostra o mesmo.</small>
    <small>Para abrir a sua própria festa, encerre esta antes com <code>/giftdice end</code>. Num <code>/wishwell tournament</code>, esta página acompanha você até a sua eliminatória. Para ver um escritório em várias mesas, inicie <code>demo --office</code>.</small>
demo-office-title = A festa do escritório
demo-office-guide =
    <h3>👋 Isto é uma simulação</h3>
    Você é <b>{ $host }</b> e organiza a festa de um escritório de 38 pessoas. O sorteio já foi feito, e a maioria embrulhou um presente.
    1. <b>Embrulhar presente</b>, com uma dica.
    2. <b>Organizar</b> e depois <b>Fazer a chamada</b>.
    3. <b>Começar em várias mesas</b>. Esta página acompanha você até a sua mesa e volta para o show.
demo-screen = O telão, para mostrar na videochamada. Abra em outra aba
demo-phone = Uma pessoa sem Discord. Abra em outra aba
demo-budget = R$ 50
demo-wishlist = Chocolate amargo, meias divertidas ou uma planta difícil de matar
demo-address = Mesa de { $name }, segundo andar

## In the terminal

demo-ready =
    Isto é uma simulação: o bot de verdade num Discord de faz de conta, só neste computador.

      { $url }

    Abra esse link. Você é { $host } e organiza tudo.
    { $first }
    As mensagens diretas aparecem aqui. Ctrl-C encerra a demonstração, e nada fica guardado.
demo-first = Aperte Organizar em qualquer um deles e depois Começar ou Sortear nomes.
demo-office-first = Aperte Organizar para fazer a chamada e depois Começar em várias mesas.
demo-dm = Mensagem direta para { $name }:
demo-port-refused = Este computador não deixa a demonstração usar a porta { $port }. Escolha outra ou não use --port.
demo-ended = A demonstração terminou.
