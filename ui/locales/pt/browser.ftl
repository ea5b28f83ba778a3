### A guest's page. A message web--x takes the place of the message x there. Portuguese, model-written.
button-im-back = Voltei

## What to do now

home-waiting = ✅ Você está participando! Deixe esta página aberta: o jogo aparece aqui quando começar.
home-outside = Você não está participando no momento.
home-away = 💤 O piloto automático está jogando por você.
home-code = 🎟️ <b>O seu presente chegou!</b> Ele está em <b>Meu segredo</b>.
home-revealed = 🎭 <b>Acabou o segredo!</b> Veja abaixo quem tirou quem.
draw-sure = 🎩 <b>Fazer o sorteio agora?</b> Participantes até agora: { $number }. Para separar um casal, vá antes em <b>Organizar</b>, <b>Participantes</b>, <b>Restrições</b>.
home-news = 📬 <b>Há novidades para você</b> em <b>Meu segredo</b>.
preview-drawn = 🎩 O sorteio já foi feito, então vou pedir à organização que deixe você entrar.
phone-take =
    { $number ->
        [1] <b>Toque numa carta</b> para pegá-la como desejo.
       *[other] <b>Toque em { $number } cartas</b> para pegá-las como desejos.
    }
phone-lay = <b>Devolva um desejo:</b> toque num dos seus e depois numa casa vazia.
phone-double = Para dobrar este lançamento, você também pode tocar no desejo que quer gastar.

## Links that do not work, and refusals

link-dead = Este link não funciona. Ele pode estar incompleto ou ter sido trocado, ou a festa já acabou. Peça um novo à organização.
link-replaced = <b>{ $host }</b> trocou este link em { $date }. Peça a essa pessoa o seu novo convite. Se você não pediu a troca, avise os outros.
link-too-late = Já é tarde para participar.
request-too-often = Foi muita coisa de uma vez. Espere um pouco e tente de novo.
request-too-large = Isso é grande demais. Uma foto pode ter até { $number } MB.
request-malformed = Não consegui ler isso. Recarregue a página, por favor.
request-foreign = Isso veio de outro site, então nada foi feito.
only-in-discord = Isso só pode ser feito no Discord.

## The page's own words. No tags. The page puts a name or a number in place of %s.

page =
    .invited = Venha participar!
    .yourName = Seu nome
    .nameHint = Como os outros conhecem você. Não precisa de conta.
    .thatsMe = Sou eu
    .onlyFor = Este convite é para %s.
    .continueAs = Continuar como %s
    .needsScripts = Esta página precisa de JavaScript. Ative-o ou use outro navegador.
    .whose = Página de %s
    .actingFor = Você está agindo por %s
    .people = Página de quem
    .round = Rodada %s
    .party = A festa
    .news = Novidades
    .more = Mais
    .close = Fechar
    .back = Voltar
    .save = Salvar
    .download = Baixar
    .copy = Copiar
    .copied = Copiado
    .myLink = Meu link
    .keepLink = Guarde o seu link
    .keepLinkWhy = Só com ele você volta a esta página. Mande-o para você e para mais ninguém.
    .kept = Já guardei
    .mailLink = Mandar para o meu e-mail
    .otherDevice = Para abrir em outro aparelho, aponte a câmera para este código.
    .replaceLink = Trocar meu link
    .replaceSure = Faça isso se mais alguém viu o link. O antigo deixa de funcionar em todos os seus aparelhos.
    .joinLink = Link de entrada
    .code = O link de entrada em código QR
    .message = Uma mensagem para colar numa conversa
    .callGuests = Chamar os participantes às suas páginas
    .soundOn = Som ligado
    .soundOff = Som desligado
    .reconnecting = Sem conexão. Tentando de novo…
    .full = Há páginas demais abertas. Esperando uma vaga…
    .offline = Não deu certo. Verifique a sua conexão e tente de novo.
    .yourTurn = Sua vez!
    .turnOf = Vez de %s!
    .secondsLeft = Faltam %s segundos
    .youHold = Você tem
    .nothing = nada ainda
    .yourWishes = Seus desejos
    .wishes = Desejos: %s
    .parcel = Pacote %s
    .centre = No centro
    .table = Na mesa
    .up = agora
    .next = depois
    .away = ausente
    .space = Casa %s
    .outbound = Casa %s, indo para o poço
    .homeward = Casa %s, voltando ao início
    .board = A espiral
    .unwrap = Toque para abrir
    .yours = Seu presente

## In place of words about Discord. Some have no counterpart.

web--invitation-dms = {""}
web--detail-event = {""}
web--invitation-drawn = 🎩 <b>O sorteio foi feito.</b>
web--invitation-closed = 🔒 <b>Inscrições encerradas.</b>
web--invitation-pile = Cada pessoa traz um presente, que fica em segredo até o sino.
web--invitation-draw = Após o sorteio, você descobre em segredo para quem vai escolher um presente engraçado.
web--invitation-double = Após o sorteio, você descobre dois nomes em segredo: um para o presente engraçado, que entra no jogo, e outro para o amigo secreto.
web--secretsanta-invitation = Após o sorteio, você descobre em segredo quem vai presentear. Essa pessoa nunca fica sabendo que foi você.
web--secretsanta-invitation-reveal = Após o sorteio, só você descobre quem vai presentear. É segredo até a revelação.
web--wishwell-invitation = Organização: <b>{ $host }</b>
web--wishwell-in-short =
    🎲 Corra por uma espiral de 80 cartas até o poço e volte ao início antes de todos.
    🃏 A carta em que você cai faz recuar se for igual a um dado ou ao total.
    ✨ Dados iguais e o poço dão <b>desejos</b>. Eles pagam os ases e dobram os lançamentos na volta.
web--names-drawn = 🎩 <b>O sorteio foi feito!</b> Veja quem você tirou em <b>Meu segredo</b>.
web--names-drawn-again = 🎩 <b>A organização refez o sorteio.</b> O que você leu antes não vale mais. Veja quem você tirou em <b>Meu segredo</b>.
web--secret-not-drawn = 🎩 O sorteio ainda não foi feito. O nome que você tirar vai aparecer nesta página.
web--asked-to-join = 🔔 Pedi à organização que deixe você entrar. Se ela aceitar, a festa aparece nesta página. <b>Sair</b> retira o pedido.
web--missing-sure = <b>Não chegou nada?</b> Primeiro pergunto a quem envia. Se essa pessoa não puder resolver, ou não responder em { $number } dias, procuro alguém que ajude. Nem os outros nem a organização ficam sabendo que é você.
web--field-thanks-shared = Mostrar também para toda a festa
web--field-language = Idioma da mesa
    .hint = A página de cada participante segue o idioma do navegador.
web--redraw-sure = <b>Refazer todo o sorteio?</b> Pode haver quem já tenha comprado o presente, e todos são avisados. Sorteios ou mudanças de restrições que restam depois deste: { $number }.
web--host-panel =
    <h3>⚙️ Painel da organização</h3>
    <small>Para { $hosts }.</small>
web--asked-to-host = 🤝 Você recebeu um convite para coorganizar. Se aceitar, passa a ter o painel da organização.
web--take-over-sure = Organizar daqui em diante? Você passa a ter o painel da organização e não vê os segredos de ninguém.
web--roll-answered = ✅ Presença marcada! Deixe esta página aberta.
web--my-room = {""}
web--onlooker-may-join = Você não está neste jogo. Aperte <b>Participar</b> para ter um lugar.
web--hand-over-later = Alguém da sua mesa está entregando primeiro.
web--leave-gift-stays = Precisa ir? De qualquer forma, o seu presente fica no jogo e o piloto automático joga por você, então você ainda dá um presente e recebe outro.
web--tournament-plan = 🏁 { $number } eliminatórias ao mesmo tempo. A sua vai aparecer nesta página.
web--tournament-heat-over = A sua eliminatória acabou. A final vai aparecer nesta página.
web--rooms-no-threads-here = Ali o Discord não tem lugar para várias mesas. A organização pode mover o jogo no Discord.
web--rooms-no-permission = Não tenho permissão para montar várias mesas no Discord. Se a organização tentar por lá, eu digo o que falta.
web--rooms-refused = O Discord não deixou montar as mesas agora. Tente de novo daqui a um minuto.
web--refused-not_started = O jogo ainda não começou.
web--refused-not_your_turn = Ainda não é a sua vez.
web--refused-turn-of = Não é a sua vez: estamos esperando <b>{ $name }</b>.
web--refused-stale = Essa vez já passou.
web--refused-full = Os { $number } lugares já estão ocupados.
web--refused-exchange_no_computers = O sorteio já foi feito, e pessoas de verdade teriam de comprar presentes para robôs.
web--control-out-of-date = Esse botão não vale mais.
web--problem-gone = Esta festa não existe mais.
web--problem-unreadable = Não consigo ler o que foi salvo desta festa. Avise a organização, por favor.
web--problem-channel-busy = Já há outro jogo em andamento ali. Peça o link dele à organização.
web--problem-server-full = Há jogos demais abertos. Avise a organização, por favor.
web--problem-too-many-own-games = Você tem { $number } jogos abertos, que é o limite.
web--forget-sure =
    Isto apaga o seu nome, o seu link e tudo o que você escreveu ou anexou, em todos os lugares em que este bot conhece você. O mesmo vale para quem está aos seus cuidados.
    Você sai da festa, e os outros continuam. Não dá para desfazer.
web--privacy =
    <b>O que fica guardado.</b> O nome que você escreveu, as suas jogadas, o que você escreve ou anexa para esta festa e o seu e-mail, se você recebe mensagens por ele. Do seu link fica só uma impressão digital, com a qual não é possível refazê-lo. Nenhum endereço de rede é guardado.

    <b>Por quanto tempo.</b> O endereço de entrega é apagado assim que os seus pacotes chegam. O resto é apagado 45 dias após o fim de uma festa, ou mais tarde se ela for guardada por causa de um pacote, e 7 dias após uma corrida. O seu nome e quem você tirou ficam por 15 meses, para o sorteio do ano que vem.

    <b>Quem pode ler.</b> Quem participa só vê o que as regras mostram, e a organização vê despesas e recibos, mas nenhum segredo. Se a festa tiver um canal no Discord, o que todos veem também é publicado nele, e fica lá. Quem administra este bot pode ler a base de dados dele.

    <b>Como apagar.</b> <b>Apagar meus dados</b> apaga tudo na hora. Os dados somem dos backups diários em poucos dias.
