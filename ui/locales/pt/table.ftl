### What every game's table says. Portuguese, model-written.

## Buttons

button-join = Participar
button-leave = Sair
button-start = Começar
button-roll = Lançar
button-again = Jogar de novo
button-host = Organizar
button-back = Voltar
button-never-mind = Deixar como está
button-pause = Pausar
button-resume = Continuar
button-skip = Pular jogada
button-skip-now = Pular a jogada
button-remove = Remover alguém
button-remove-now = Remover
button-let-back-in = Deixar alguém voltar
button-computers = Robôs
# Also a form's title: at most 45 characters.
button-pace = Ritmo e idioma
button-cohosts = Coorganização
button-accept-hosting = Aceitar
button-decline-hosting = Recusar
button-take-over = Assumir
button-move = Mudar de canal
button-move-here = Trazer o jogo { $number } para cá
button-end = Encerrar
button-end-now = Encerrar o jogo
button-step-away = Usar piloto automático
button-erase-unreadable = Apagar este jogo

## The table. A line's attributes are other ways to say the same.

status-paused = ⏸️ <b>Em pausa.</b> O tempo fica parado até a organização continuar.
paused-up = ⏭️ Depois da pausa, é a vez de: { $names }
status-blocked = ⏸️ <b>Em pausa,</b> porque não consigo publicar aqui. O jogo continua assim que eu puder.
status-ended = Este jogo foi encerrado antes do fim.
status-cancelled = Este jogo foi cancelado antes de começar.
status-expired = Este jogo nunca começou, então foi encerrado.
# $time reads like "in 30 seconds".
autopilot-at = O piloto automático assume { $time }.
autopilot-playing = 💤 O piloto automático está jogando esta vez por <b>{ $name }</b>.
computer-up = 💭 <b>{ $name }</b> está pensando…
nudge = 🎲 É a sua vez! <a to={ $link }>Vá para a mesa</a>
line-went-away = 💤 <b>{ $name }</b> deu uma saidinha. O piloto automático joga até o seu próximo clique.
    .b = 💤 O piloto automático está guardando o lugar de <b>{ $name }</b>. Basta um clique para voltar.
line-came-back = 👋 <b>{ $name }</b> voltou!
    .b = 👋 Que bom ter você de volta, <b>{ $name }</b>!
line-left = 🚪 <b>{ $name }</b> saiu do jogo.
    .b = 🚪 Até a próxima, <b>{ $name }</b>!
line-removed = 🚪 A organização removeu <b>{ $name }</b> do jogo.
line-skipped = ⏭️ A organização pulou a jogada de <b>{ $name }</b>, e o piloto automático joga no seu lugar.
line-timed-out = ⏰ O tempo de <b>{ $name }</b> acabou, e o piloto automático joga esta vez no seu lugar.
line-paused = ⏸️ O jogo está em pausa.
    .b = ⏸️ Hora do cafezinho: o jogo está em pausa.
line-resumed = ▶️ E estamos de volta!
    .b = ▶️ Acabou a pausa. Segue o jogo!
removal-notice = 🚪 A organização removeu você deste jogo.
again-invited = 🔁 <b>{ $name }</b> abriu mais uma rodada. Aperte <b>Participar</b> aqui embaixo para entrar.

## Private answers

done = Pronto.
saved = ✅ Salvo.
joined = Você está participando!
left = Você saiu do jogo.
leave-sure = Precisa ir? O piloto automático pode jogar por você, e o seu lugar fica guardado. Se você sair, é de vez.
nothing-changed = Tudo bem, nada mudou.
welcome-back = Que bom que você voltou! O lugar é seu de novo, e espero por você na sua próxima vez.
board-posted = A mesa agora está no fim do canal.
stepped-away = 💤 Agora o piloto automático joga por você. Qualquer botão devolve o seu lugar.
again-removed = A organização removeu você, então você não pode abrir a próxima rodada. Peça a ela para voltar.
onlooker-may-join = Você não está neste jogo. Aperte <b>Participar</b> em { $channel } para ter um lugar.
onlooker-watching = Você não está neste jogo, e já é tarde para entrar. Fique para assistir!
onlooker-removed = A organização removeu você deste jogo. Você ainda pode assistir.
onlooker-over = Isso é só para quem participa, e as inscrições já terminaram.

## The host's panel

host-panel =
    <h3>⚙️ Painel da organização</h3>
    <small>Para { $hosts } e a moderação deste canal.</small>
host-panel-vacant =
    <h3>⚙️ Painel da organização</h3>
    <small>Quem organizava foi embora, e ninguém assumiu.</small>
host-panel-asked = <small>Com convite para coorganizar, ainda sem resposta: { $names }</small>
skip-explained = O piloto automático joga agora mesmo a vez dessa pessoa.
skip-whom = A vez de quem?
skip-sure = Pular a jogada de <b>{ $name }</b>? O piloto automático joga por essa pessoa, e não dá para desfazer.
skipped = ✅ O piloto automático jogou por <b>{ $name }</b>.
remove-explained = Quem você remover sai do jogo. Os outros continuam.
remove-whom = Remover quem?
remove-sure = Remover <b>{ $name }</b> do jogo?
remove-cohost = Essa pessoa também deixa de coorganizar.
removed = ✅ Você removeu <b>{ $name }</b>.
let-back-in-explained = Estas pessoas foram removidas. Quem você escolher pode apertar <b>Participar</b> de novo.
cancel-sure = Cancelar este jogo? Ele ainda não começou, e não dá para desfazer.
ended = O jogo foi encerrado.
computers-explained = Os robôs ocupam lugares, para você experimentar o jogo sem mais ninguém ou ensaiar uma festa.
computers-how-many = Quantos?
computers =
    { $number ->
        [0] Sem robôs
        [one] 1 robô
       *[other] { $number } robôs
    }
cohosts-explained = Quem coorganiza pode fazer tudo o que a organização faz, e não precisa jogar.
cohosts-asked-first = Eu convido cada pessoa no canal, e ela começa assim que aceitar.
cohosts-whom = Escolha quem coorganiza
asked-to-host = 🤝 Você recebeu um convite para coorganizar. Se aceitar, passa a ter o painel da organização e recebe uma mensagem direta minha quando houver algo a resolver.
hosting-now = ✅ Agora você faz parte da organização.
hosting-declined = Tudo bem, você não vai coorganizar.
host-gone = ⚠️ <b>Quem organizava foi embora.</b> Nada se perdeu. Qualquer participante pode apertar <b>Assumir</b> e organizar daqui em diante.
take-over-sure = Organizar daqui em diante? Você passa a ter o painel da organização e recebe uma mensagem direta minha quando houver algo a resolver. Você não vê os segredos de ninguém.
new-host = 🤝 <b>{ $name }</b> assumiu a organização.
move-explained = O jogo muda de canal como está, com todos os participantes.
move-where = Para qual canal?
move-offers = Não há jogo aqui. Abra um com <code>/{ $command } new</code> ou traga um que você organiza:
move-offer = { $number }. Em { $channel }, com organização de { $host }
moved = O jogo mudou para { $channel }.
next-start = 👉 <b>Próximo passo:</b> na hora de jogar, aperte <b>Começar</b>.
next-resume = 👉 <b>Próximo passo:</b> quando todos estiverem prontos, aperte <b>Continuar</b>.

## The roll call

button-call-the-roll = Fazer a chamada
button-call-the-missing = Chamar quem falta
button-count-again = Contar de novo
button-here = Estou aqui
roll-call =
    <h2>🙋 Quem está aqui?</h2>
    Já vamos começar. Aperte <b>Estou aqui</b>, ou o piloto automático joga por você até você aparecer.
roll-count = 🙋 Já aqui: <b>{ $number } de { $total }</b>.
roll-missing = <small>Quem falta: { $names }</small>
roll-called = ✅ Fiz a chamada. Quem não responder começa no piloto automático.
roll-answered = ✅ Presença marcada! Eu aviso quando o jogo começar.
roll-answered-late = O jogo já começou, e o lugar é seu.
refused-called_recently = Você acabou de fazer a chamada. Espere mais { $number } segundos.
started = 🎲 <b>Começou o jogo!</b>

## Small tables, each in a thread. A name is an emoji, a space and a word.

room-names =
    🦌 Rena
    ⛄ Neve
    🐧 Pinguim
    🌟 Estrela
    🍪 Biscoito
    🛷 Trenó
    🧦 Meia
    🕯️ Vela
    🌲 Pinheiro
    🦉 Coruja
    🍊 Laranja
    🧣 Cachecol
    🦊 Raposa
    🌙 Lua
    🥁 Tambor
    🌰 Castanha
    🧸 Ursinho
room-label = { $emoji } Mesa { $number }: { $name }
started-in-room = 🎲 <b>O seu lugar é aqui,</b> na { $room }.
button-my-room = Minha mesa
button-go-to-room = Ir à minha mesa
button-one-ring = Começar numa só mesa
my-room = Você joga em { $channel }.
problem-other-room = Esta não é a sua mesa. Você joga em { $channel }.
rooms-no-threads-here = Várias mesas precisam de tópicos, e este tipo de canal não os tem. Mova o jogo para um canal de texto em <b>Organizar</b>.
rooms-no-permission = Várias mesas precisam de tópicos e, para isso, preciso de: { $permissions }. A administração do servidor pode permitir.
rooms-refused = Várias mesas precisam de tópicos, e o Discord não deixou criá-los agora. Tente de novo daqui a um minuto.
rooms-or-one-ring = Ou todos podem jogar numa só mesa grande, aqui mesmo.
rooms-on-their-way = Estou montando as mesas. Só um momento!
button-skip-named = { button-skip }: { $name }
skip-needless = Essa vez de <b>{ $name }</b> já passou, então não pulei ninguém.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-turn-limit = Tempo para cada vez
    .hint = Depois disso, o piloto automático joga.
field-narrate = Narração para todos
    .hint = Cada jogada vira uma mensagem no canal. Quem joga também pode pedir a narração só para si.
field-language = Idioma da mesa
    .hint = As respostas privadas e as mensagens diretas seguem o idioma de quem lê.

## Refusals. Each says what to do instead.

refused-already_joined = Você já está participando. Agora é só esperar a sua vez.
refused-already_started = Este jogo já começou, então é tarde para isso.
refused-full = Esta mesa está cheia: tem { $number } lugares. Abra outra num canal ou tópico diferente.
refused-has_a_host = Já há quem organize, então não há o que assumir.
refused-hosts_only = Só a organização ou a moderação pode fazer isso. Peça a uma delas.
refused-not_an_option = Essa não é uma das opções. Escolha de novo na mesa.
refused-not_asked_to_host = Essa pergunta não é para você, ou você já respondeu.
refused-not_now = Não dá para fazer isso agora. A mesa mostra o que vem a seguir.
refused-not_paused = O jogo não está em pausa. Pode jogar!
refused-not_playing = Você não está neste jogo. Aperte <b>Participar</b> para ter um lugar.
refused-not_started = O jogo ainda não começou. Quando começar, aviso quem participa.
refused-not_your_turn = Ainda não é a sua vez. Se você não a notar, eu aviso.
refused-turn-of = Não é a sua vez: estamos esperando <b>{ $name }</b>. Se você não notar a sua, eu aviso.
refused-no_such_player = Essa pessoa não está mais no jogo. Escolha de novo.
refused-over = Este jogo acabou. Aperte <b>Jogar de novo</b> para abrir outro.
refused-paused = O jogo está em pausa. Tente de novo quando a organização continuar.
refused-removed = A organização removeu você. Peça a ela para voltar.
refused-stale = Isso era de uma vez que já passou. Use os botões atuais da mesa.
refused-too_few = Este jogo precisa de pelo menos { $number } participantes. Peça a alguém que aperte <b>Participar</b>, ou adicione robôs em <b>Organizar</b>, <b>Jogo</b>.

problem-cannot-move = Não consigo mover o jogo para lá. Vá a esse canal e use <code>/{ $command } board</code>.
problem-channel-busy = Esse canal já tem um destes em andamento. Veja-o com <code>/{ $command } board</code>, encerre-o com <code>/{ $command } end</code> ou use outro canal ou tópico.
problem-gone = Este jogo não existe mais. Veja em <code>/partydice help</code> como abrir um novo.
problem-no-game = Não há jogo aqui. Abra um com <code>/{ $command } new</code>.
problem-permissions = Preciso de mais permissões nesse canal: { $permissions }. Peça-as à administração do servidor e tente de novo.
problem-server-full = Este servidor já tem { $number } jogos não terminados, que é o limite. A moderação pode encerrar alguns com <code>/partydice games</code>.
problem-slow = Demorei demais. Aperte o botão de novo, por favor.
problem-storage = Não consegui salvar isso, então nada mudou. Tente de novo daqui a pouco. Se continuar acontecendo, avise quem administra o bot: o disco pode estar cheio, ou a base de dados, bloqueada.
problem-too-long = Esse texto é longo demais. Use no máximo { $number } caracteres.
problem-unexpected = Algo deu errado do meu lado. O jogo está a salvo: tente de novo, por favor.
problem-unknown-control = Esse botão não vale mais. Use os da mesa.
control-out-of-date = Esse botão não vale mais. Veja como está tudo agora.

# As Discord's own settings call them.
permission =
    .view_channel = Ver canal
    .send_messages = Enviar mensagens
    .send_messages_in_threads = Enviar mensagens em tópicos
    .create_public_threads = Criar tópicos públicos
    .create_events = Criar eventos
    .embed_links = Inserir links
    .attach_files = Anexar arquivos
problem-members = O Discord não me disse quem ainda está neste servidor, então nada mudou. Tente de novo daqui a pouco.
problem-unreadable = Não consigo ler o que foi salvo deste jogo. Quem o abriu, ou a moderação, pode apagá-lo com <code>/{ $command } end</code>.
unreadable-erase = Não consigo ler o que foi salvo deste jogo, então ele não pode continuar. Talvez quem administra o bot consiga consertar. Ou apague-o agora, com tudo o que foi escrito para ele, e o canal fica livre.

## DMs to the host

dm-no-permission =
    ⚠️ Não consigo publicar no jogo que você organiza em { $link }. Preciso de: { $permissions }.
    Nada se perdeu. O jogo continua sozinho quando isso for permitido, ou você pode usar <code>/{ $command } board</code> em outro canal para movê-lo.
dm-no-channel =
    ⚠️ Não consigo publicar no jogo que você organiza em { $link }. O canal pode ter sido apagado, estar oculto para mim ou ser um tópico trancado.
    Nada se perdeu. Reabra o canal, ou use <code>/{ $command } board</code> em outro para levar o jogo para lá. Um jogo cujo canal foi apagado é encerrado após 7 dias sem uso.

## The host's pages

button-guests = Participantes
button-party = Festa
button-game = Jogo
button-settings = Configurações

## Narration for one player

button-narration-on = Narrar para mim
button-narration-off = Parar de narrar
narration-on = 🗣️ Vou mandar cada jogada da sua mesa por mensagem direta, para o seu leitor de tela. Só você as recebe. É preciso permitir mensagens diretas deste servidor.
narration-off = ✅ Não vou mais mandar as jogadas para você.
