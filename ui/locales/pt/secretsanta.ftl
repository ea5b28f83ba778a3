### Secret Santa. A message secretsanta--x takes the place of the message x. Portuguese, model-written.

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-secretsanta = Faça o sorteio de um amigo secreto, com listas de desejos
command-secretsanta-new = Convide este canal para um amigo secreto. Todas as opções podem mudar depois
command-secretsanta-new-date = Até quando os presentes devem chegar, por exemplo: 18 dez
    .name = data
command-secretsanta-board = Traga o convite para o fim do canal
command-secretsanta-me = Veja em segredo quem você tirou e o que fazer agora
command-secretsanta-end = Encerre ou cancele o amigo secreto deste canal

## Its own words

secretsanta-name = Amigo secreto
secretsanta-invitation = Aperte <b>Participar</b>. Após o sorteio, você descobre em segredo quem vai presentear. Essa pessoa nunca fica sabendo que foi você.
secretsanta-next-close = 🎉 <b>Todos os presentes chegaram.</b> Para terminar o amigo secreto, aperte <b>Encerrar</b>.

## In place of words about games

secretsanta--assignment-ordinary = 🎅 Você dá um <b>presente de amigo secreto</b> para <b>{ $name }</b>.
secretsanta--closing-drawn = ⏳ Este amigo secreto fica aberto até { $date }. Depois, o sorteio vale por mais 45 dias, mas ninguém pode entrar.
secretsanta--button-pace = Idioma
secretsanta--button-end-now = Cancelar tudo
secretsanta--field-language = Idioma do convite
secretsanta--status-cancelled = Este amigo secreto foi cancelado.
secretsanta--status-expired = Este amigo secreto foi encerrado.
secretsanta--left = Você saiu do amigo secreto.
secretsanta--ended = O amigo secreto foi cancelado.
secretsanta--cancel-sure = Cancelar este amigo secreto? Não dá para desfazer.
secretsanta--board-posted = O convite agora está no fim do canal.
secretsanta--remove-explained = Remover uma pessoa é como se ela tivesse saído.
secretsanta--remove-sure = Remover <b>{ $name }</b> do amigo secreto?
secretsanta--cohosts-explained = Quem coorganiza pode fazer tudo o que a organização faz, e não precisa participar.
secretsanta--move-explained = O amigo secreto muda de canal como está, com todos os participantes.
secretsanta--moved = O amigo secreto mudou para { $channel }.
secretsanta--refused-full = Este amigo secreto está lotado: cabem { $number } participantes.
secretsanta--refused-not_playing = Você não está neste amigo secreto. Aperte <b>Participar</b> para entrar.
secretsanta--refused-no_such_player = Essa pessoa não participa mais. Escolha de novo.
secretsanta--refused-over = Este amigo secreto foi encerrado.
secretsanta--refused-not_an_option = Essa não é uma das opções.
secretsanta--refused-not_now = Não dá para fazer isso agora.
secretsanta--refused-already_joined = Você já está participando.
secretsanta--refused-exchange_nobody_to_ask = Uma pessoa de faz de conta não tem respostas. Siga a sua intuição.
secretsanta--rehearsal-open = 🎭 O seu ensaio está em { $thread }, com participantes de faz de conta. Nada ali afeta o amigo secreto de verdade.
secretsanta--button-again = Novo amigo secreto
secretsanta--button-move-here = Trazer o nº { $number } para cá
secretsanta--button-erase-unreadable = Apagar este amigo secreto
secretsanta--move-offers = Não há amigo secreto aqui. Abra um com <code>/{ $command } new</code> ou traga um que você organiza:
secretsanta--problem-no-game = Não há amigo secreto aqui. Abra um com <code>/{ $command } new</code>.
secretsanta--problem-cannot-move = Não consigo mover o amigo secreto para lá. Vá a esse canal e use <code>/{ $command } board</code>.
secretsanta--problem-gone = Este amigo secreto não existe mais. Abra um novo com <code>/secretsanta new</code>.
secretsanta--problem-server-full = Este servidor já tem { $number } atividades em andamento comigo, que é o limite. Encerre uma primeiro.
secretsanta--problem-unexpected = Algo deu errado do meu lado. Nada se perdeu: tente de novo, por favor.
secretsanta--problem-unknown-control = Esse botão não vale mais. Use os do convite.
secretsanta--problem-unreadable = Não consigo ler o que foi salvo deste amigo secreto. Quem o abriu, ou a moderação, pode apagá-lo com <code>/{ $command } end</code>.
secretsanta--unreadable-erase = Não consigo ler o que foi salvo deste amigo secreto, então ele não pode continuar. Talvez quem administra o bot consiga consertar. Ou apague-o agora, com tudo o que foi escrito para ele, e o canal fica livre.
secretsanta--dm-no-permission =
    ⚠️ Não consigo publicar no amigo secreto que você organiza em { $link }. Preciso de: { $permissions }.
    Nada se perdeu. Ele continua sozinho quando isso for permitido, ou você pode usar <code>/{ $command } board</code> em outro canal para movê-lo.
secretsanta--dm-no-channel =
    ⚠️ Não consigo publicar no amigo secreto que você organiza em { $link }. O canal pode ter sido apagado, estar oculto para mim ou ser um tópico trancado.
    Nada se perdeu. Reabra o canal, ou use <code>/{ $command } board</code> em outro para levar o amigo secreto para lá. Se o canal foi apagado, ele é encerrado após 7 dias sem uso.
secretsanta--care-heading =
    <h3>🤝 Aos seus cuidados</h3>
    Você lê os segredos e escreve os desejos dessas pessoas.
