### The invitation, inviting, joining and leaving. Portuguese, model-written.

## Buttons, of at most 32 characters.

button-leave-exchange = Sair também do amigo secreto
button-let-in = Deixar entrar
button-keep-open = Manter aberta
button-finish = Encerrar e manter o sorteio
button-call-off = Cancelar tudo
button-invite = Convidar pessoas
button-nudge-invited = Pedir resposta
button-can-come = Afinal, posso ir
button-excuse = Ficar mesmo assim

## The invitation

invitation-subtitle = Venha participar!
invitation-alt = Um convite para { $title }: pacotes embrulhados sob bandeirinhas.
invitation-host = Organização: <b>{ $name }</b>
detail-kind = 🎁 <b>Presente:</b> { $text }
detail-budget = 💰 <b>Orçamento:</b> { $text }
# $date is a day in words, or a moment that Discord shows in each reader's own time zone.
detail-date = 📅 <b>Quando:</b> { $date }
invitation-drawn = 🎩 <b>Sorteio feito:</b> veja <b>Meu segredo</b>. Ainda não entrou? Aperte <b>Participar</b>.
invitation-revealed = 🎭 <b>A revelação foi feita.</b> Seus presentes continuam em <b>Meu segredo</b>.
invitation-guests =
    { $number ->
        [0] <b>Ninguém entrou ainda.</b> Comece você!
        [one] <b>1 participante</b>
       *[other] <b>{ $number } participantes</b>
    }
invitation-dms = ✉️ Participar autoriza minhas mensagens diretas.
invitation-closed = 🔒 <b>Inscrições encerradas.</b> <b>Participar</b> pede à organização.
invitation-stands = Festa encerrada, mas o sorteio vale. <b>Meu segredo</b> mostra quem você tirou.
rehearsal-title = Ensaio: { $title }
detail-draw-at = 🎩 <b>Sorteio:</b> { $date }
detail-signup-until = 🔒 <b>Inscrições até:</b> { $date }
detail-call = 📞 <b>Videochamada:</b> { $link }
detail-regions = 🌍 <b>Regiões:</b> { $text }
invitation-region-tables = 🪑 <b>Começar em várias mesas</b> mantém cada presente na sua região, em { $tables } mesas com um só sino.

## The host's panel

let-in-nobody = Ninguém está pedindo para entrar.
let-in-heading =
    <h3>🔔 Pedindo para entrar</h3>
    { $names }
let-in-repairs = O sorteio já foi feito, então quem chega pode mudar o nome que outra pessoa tirou. Os presentes de amigo secreto já prontos ficam como estão: se for preciso, peço ajuda ao grupo. Toda a festa vê quem você deixa entrar.
let-in-whom = Deixar entrar…
turn-away-whom = Recusar…
let-in-done = ✅ <b>{ $name }</b> entrou.
turned-away = ✅ Vou avisar <b>{ $name }</b> de que não foi possível.
signup-closed = 🔒 As inscrições estão encerradas. Agora, quem apertar <b>Participar</b> pede a você para entrar.
signup-opened = 🔓 As inscrições estão abertas de novo.
end-drawn-sure =
    <b>O sorteio já foi feito,</b> e pode haver quem já tenha comprado o presente.
    <li><b>Encerrar e manter o sorteio</b> termina a festa. Por 45 dias, os participantes ainda podem ver quem tiraram e marcar os seus pacotes.</li>
    <li><b>Cancelar tudo</b> avisa a todos que ninguém deve presente e desfaz o sorteio.</li>
finished = A festa foi encerrada, e o sorteio continua valendo.
kept-open = ✅ A festa continua aberta.

## Joining and leaving

already-in = Você já está participando.
asked-to-join = 🔔 Pedi à organização que deixe você entrar, e depois conto a resposta. <b>Sair</b> retira o pedido.
no-longer-asking = Tudo bem, o seu pedido foi retirado.
admitted = 👋 A organização deixou <b>{ $name }</b> entrar. <b>Meu segredo</b> mostra o que fazer agora.
admitted-to-draw = 👋 A organização deixou <b>{ $name }</b> entrar. <b>Meu segredo</b> mostra o que fazer agora. Se isso mudar o nome que mais alguém tirou, eu aviso essa pessoa.
leave-party-sure = <b>Sair desta festa?</b>
leave-erases-gift = <li>O que você disse sobre o seu presente é apagado.</li>
leave-erases-wishlist = <li>A sua lista de desejos é apagada.</li>
leave-erases-address = <li>O seu endereço é apagado.</li>
leave-changes-draw = <li>O sorteio já foi feito. Quem tirou você pode já ter comprado algo, e fica sabendo que você saiu.</li>
leave-santa-has-sent = <li>Quem tirou você no amigo secreto já enviou o presente. Ele continua seu, e essa pessoa não deve mais nada.</li>
leave-needs-volunteer = <li>A pessoa que você tirou pode ficar sem presente, a não ser que alguém ajude.</li>
leave-parcel-sent = <li>O presente que você enviou fica com quem o recebe.</li>
leave-must-ask = <li>Para voltar, você teria de pedir à organização.</li>
leave-santa-stands = De qualquer forma, o amigo secreto continua valendo: você ainda dá um presente e recebe outro.
remove-erases = Tudo o que essa pessoa preencheu é apagado, e ela é avisada.
remove-changes-draw = Tudo o que essa pessoa preencheu é apagado. O sorteio já foi feito, então outros podem receber um novo nome. Os presentes de amigo secreto já prontos ficam como estão. Eu aviso quem precisa saber.
remove-from-game = Essa pessoa sai do jogo com o presente que trouxe, e é avisada.
remove-santa-stands = Essa pessoa sai do jogo com o presente que trouxe, e é avisada. O amigo secreto continua valendo para ela.

## Inviting

invite-heading =
    <h3>💌 Convidar pessoas</h3>
    Eu as menciono uma vez no canal da festa. Ninguém recebe mensagem direta antes de entrar.
pick-invite-whom = Convidar pessoas pelo nome
pick-invite-role = Convidar um cargo
invited = ✅ Convite feito. Não menciono de novo pelo nome quem já recebeu convite ou já respondeu.
invite-no-bots = Não dá para convidar bots. Escolha pessoas.
nudged = ✅ Mencionei quem ainda não respondeu.
who-has-not-answered = <b>Ainda sem resposta ({ $number })</b>
who-cannot-come = <b>Não podem ir ({ $number })</b>
invite-ping = 💌 <b>{ $name }</b> convida você para <b>{ $title }</b>.
invite-nudge = 👋 <b>{ $name }</b> quer saber se você vai participar de <b>{ $title }</b>.
invite-dms = <small>Ao participar, você aceita receber mensagens diretas minhas sobre esta festa.</small>
role-not-yours = ⚠️ Não mencionei esse cargo, porque você também não poderia mencioná-lo ali. Você pode convidar pelo nome em <b>Organizar</b>, <b>Participantes</b>, <b>Convidar pessoas</b>.
role-not-mine = ⚠️ O Discord não me deixa mencionar esse cargo. Mencione-o você, ou peça que permitam mencioná-lo e use <b>Organizar</b>, <b>Participantes</b>, <b>Convidar pessoas</b>.
role-once = Esta festa já mencionou um cargo. Você ainda pode convidar pessoas pelo nome.
declined = Obrigado por avisar. A organização pode ver que você não vai. Se isso mudar, aperte <b>Participar</b>.
cant-come-guest = <b>Você pode participar mesmo sem ir.</b> O piloto automático joga por você, e você ainda dá um presente e recebe outro.
secretsanta--cant-come-guest = <b>Você pode participar mesmo sem ir.</b> Você ainda dá um presente e recebe outro.
cant-come-leave = Ou saia da festa de vez.
own-excused = 🏝️ Você avisou que não pode ir, mas continua participando.
tally-invited = 💌 Ainda sem resposta: <b>{ $unanswered }</b> · não podem ir: <b>{ $declined }</b>

## Regions

region-first = 🌍 Para participar, escolha primeiro a sua região. Os presentes não saem dela.

## Guests, on the host's panel

button-volunteers = Escolher quem ajuda
button-correct-region = Mudar uma região
roster-ready = ✅ Tudo pronto
# $text lists some of the next.
roster-lacking = ⏳ Ainda falta: { $text }
lack =
    .opening = abrir o convite
    .region = região
    .wishlist = lista de desejos
    .address = endereço
    .wrapping = embrulho
    .sending = envio
answer =
    .joined = Participa
    .excused = Não pode ir, mas participa
    .asking = Pede para entrar
    .declined = Não pode ir
    .left = Saiu
    .none = Ainda sem resposta
correct-region = <h3>🌍 Mudar a região de alguém</h3>
pick-whose-region = De quem?
correct-region-of = Em que região está <b>{ $name }</b>? Eu aviso essa pessoa.
correct-region-repairs = ⚠️ O sorteio já foi feito, então isso pode mudar o nome que essa pessoa e outras tiraram. Os presentes já prontos ficam como estão.
pick-their-region = Escolha a região dessa pessoa
news-corrected = 🌍 <b>A organização mudou a sua região.</b>
refused-exchange_region_too_late = É tarde para isso: há presentes a caminho, essa pessoa já embrulhou o dela ou já mudou de região vezes demais.
