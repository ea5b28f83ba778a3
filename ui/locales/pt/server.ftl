### When Discord or a server stands in the way, and a server's list of games. Portuguese, model-written.

problem-private-thread = Não consigo publicar neste tópico privado, porque não faço parte dele. Mencione-me aqui ({ $bot }) para me adicionar e tente de novo.
problem-post-forbidden = O Discord não me deixa publicar ali. O canal pode estar oculto para mim, ou ser um tópico trancado ou privado. Peça à administração do servidor que dê acesso a { $bot }, ou use outro canal.
problem-post-rejected = O Discord não aceitou a minha mensagem. Um filtro deste servidor pode ter barrado uma palavra ou um link. Tente de novo com outras palavras.
problem-post-delayed = O Discord não está aceitando as minhas mensagens ali agora. O jogo está salvo, e vou publicá-lo assim que puder.
uploads-restricted = O Discord restringiu os anexos neste servidor, então o jogo continua sem imagens. O texto diz tudo o que você precisa saber.

## For the hosts, when a message cannot be made or Discord rejects it

alert-channel-message =
    ⚠️ Não consegui publicar uma mensagem do jogo que você organiza em { $link }. Continuo tentando, e o jogo segue.
    Um filtro pode ter barrado uma palavra ou um link: nesse caso, mude esse texto. Senão, avise quem administra este bot.
alert-dm =
    ⚠️ Não consegui mandar uma mensagem direta do jogo que você organiza em { $link }. Para quem ela é fica em segredo. Continuo tentando, e a pessoa pode ver as novidades no próprio jogo.
    Um filtro pode ter barrado uma palavra ou um link. Se acontecer de novo, avise quem administra este bot.

## /partydice games

command-partydice-games = Veja e encerre os seus jogos não terminados ou, se você modera, os de todo o servidor
wishwell-name = { wishwell-title }
tournament-name = Torneio do Poço dos Desejos
timer-name = O cronômetro secreto
problem-too-many-own-games = Você já tem { $number } jogos não terminados neste servidor, que é o limite. Veja e encerre-os com <code>/partydice games</code>.
games-none = Não há jogos por terminar.
games-own = <b>Jogos não terminados que você abriu: { $number }</b>
games-of-the-server = <b>Jogos não terminados neste servidor: { $number }</b>
games-of-one = <b>Jogos não terminados que essa pessoa abriu: { $number }</b>
games-entry-open = { $number }. <b>{ $game }</b> em { $channel }, de { $name }, por começar
games-entry-playing = { $number }. <b>{ $game }</b> em { $channel }, de { $name }, em andamento
games-count = Jogos: { $number }
games-end-which = Encerrar um jogo…
games-whose = Mostrar os jogos de uma pessoa…
button-end-all = Encerrar todos
games-end-all-sure = Encerrar todos os jogos que essa pessoa abriu ({ $number })? Os que não começaram são cancelados, mesmo com o sorteio feito. Não dá para desfazer.
games-ended = Esses jogos foram encerrados.
