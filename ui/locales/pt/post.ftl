### The post: sending, receiving, thanks, and parcels that do not come. Portuguese, model-written.

## Buttons, of at most 32 characters.

button-sent = Enviei
button-received = Recebi
button-received-now = Sim, está comigo
button-sent-prize = Enviei o presente engraçado
button-sent-ordinary = Enviei o do amigo secreto
button-received-prize = Recebi o presente engraçado
button-received-ordinary = Recebi o do amigo secreto
button-not-received = Desfazer: não chegou
button-remind = Mandar lembrete
button-ready = Pronto para enviar
button-not-ready = Desfazer: não está pronto
button-not-sent = Desfazer: não enviei
button-not-sent-prize = Não enviei o presente engraçado
button-not-sent-ordinary = Não enviei o do amigo secreto
button-not-received-prize = Não recebi o presente engraçado
button-not-received-ordinary = Não recebi o do amigo secreto
button-track = Rastreio
button-missing = Nada chegou
button-missing-now = Perguntar a quem dá
button-still-coming = Está a caminho
button-resend = Vou enviar outro
button-give-up = Não posso enviar
button-volunteer = Posso ajudar
button-not-volunteer = Retirar minha oferta
button-agree = Sim, mostrar meu endereço
button-disagree = Prefiro que não
button-keep-longer = Guardar mais tempo
button-new-note = Escrever novo bilhete
button-post-by = Último dia para enviar
# A button's label, for a guest who has several gifts.
about-ordinary = { $label } (amigo secreto)
about-prize = { $label } (engraçado)
about-replacement = { $label } (substituto)
about-extra = { $label } (2º presente)
button-thank = Agradecer

## The post

assignment-prize = 📦 Envie para <b>{ $name }</b> o presente que você trouxe.
assignment-prize-sent = 📦 O presente que você trouxe foi enviado para <b>{ $name }</b>.
ship-nothing = 📦 Você não deve nenhum presente do jogo.
ship-ordinary = 🎅 O seu presente de amigo secreto continua sendo para <b>{ $name }</b>.
ship-incoming = 📬 Vem aí um presente para você.
parcel-sent = 🚚 Você marcou como enviado.
parcel-received = ✅ <b>{ $name }</b> já recebeu.
parcel-which = Aperte o botão do pacote em questão.
parcel-noted-already = Isso eu já tinha anotado.
parcel-noted-sent = ✅ Marcado como enviado. Daqui a alguns minutos, aviso quem vai receber, com o <b>Rastreio</b>, se você o informar.
parcel-noted-received = ✅ Marcado como recebido. Aproveite!
received-sure = <b>Chegou mesmo?</b> Quem dá o presente não o marcou como enviado.
received-erases = Eu apagaria o seu endereço, e nada mais poderia ser enviado para você.
parcel-erased-address = Apaguei o seu endereço. Se afinal nada chegou, desfaça aqui embaixo e escreva-o de novo.
parcel-awaited-again = ✅ Desfeito. Confira o seu endereço: talvez eu já o tenha apagado.
incoming-prize-awaited = 📬 O presente que você ganhou vem de <b>{ $name }</b>.
incoming-prize-sent = 🚚 <b>{ $name }</b> enviou o presente que você ganhou.
incoming-prize-received = ✅ Você recebeu de <b>{ $name }</b> o presente que ganhou.
incoming-ordinary-awaited = 📬 Quem tirou você no amigo secreto vai lhe enviar um presente.
incoming-ordinary-received = ✅ Você recebeu o seu presente de amigo secreto.
ship-incoming-no-address = 📬 Vem aí um presente para você, mas ainda falta o seu endereço.
ship-mark = Marque os seus pacotes como enviados e recebidos em <a to={ $link }>Meu segredo</a>.
parcel-wrapped = 🎀 Você já tem o presente pronto.
parcel-closed = 📦 A pessoa a quem você deu o presente saiu da festa. Você não deve mais nada.
parcel-look-first = O seu sorteio mudou. Veja como ficou antes de marcar o presente como enviado.
parcel-undone = ✅ Desfeito.
incoming-ordinary-sent = 🚚 Quem tirou você no amigo secreto enviou o presente.

## The host's panel

reminded = ✅ Quem ainda tem algo a fazer recebe um lembrete, a não ser que já tenha recebido um nas últimas 24 horas.

## On its way

detail-post-by = 📮 <b>Enviar até:</b> { $date }
gift-gag = <small>🎭 O presente engraçado</small>
gift-prize = { gift-gag }
gift-ordinary = <small>🎅 O presente de amigo secreto</small>
parcel-post-by = Por favor, envie até { $date }.
dm-late = ⏰ O último dia para enviar foi { $date }, e há alguém esperando.
dm-please-answer = Responda em <a to={ $link }>Meu segredo</a>, por favor.
restrictions-of = 🚫 <b>{ $name }</b> não pode receber:
tracking-is = 🔎 O rastreio:
note-withheld = 🔒 A primeira pessoa que ganhou o seu presente pode ter lido o bilhete, então não o mostrei a <b>{ $name }</b>. Se ele tinha um código, veja se já foi usado. Depois, aperte <b>Escrever novo bilhete</b> em <b>Meu segredo</b>.
not-sent-after-all-prize = ↩️ <b>Uma correção:</b> o presente que você ganhou ainda não foi enviado.
not-sent-after-all-ordinary = ↩️ <b>Uma correção:</b> o seu presente de amigo secreto ainda não foi enviado.
passed-on = ✅ Vou dar o recado.
news-post_by = 📮 <b>O último dia para enviar mudou.</b>
news-incoming = 📬 Há novidades sobre um presente para você.
news-outgoing = 📦 Há novidades sobre um presente que você dá.

## Nothing came: for the receiver

missing-sure = <b>Não chegou nada?</b> Primeiro pergunto a quem envia. Se essa pessoa não puder resolver, ou não responder em { $number } dias, procuro alguém que ajude. Nem o canal nem a organização ficam sabendo que é você.
trouble-about-ordinary = 📭 <b>O seu presente de amigo secreto não chegou.</b>
trouble-about-prize = 📭 <b>O presente que você ganhou não chegou.</b>
trouble-asked = Perguntei a quem dá o presente, que tem { $number } dias para responder.
trouble-reassured = Quem dá o presente diz que ele está a caminho. Se não chegar em { $number } dias, avise de novo.
trouble-lost = Sinto muito: ele foi dado como perdido. Estou procurando alguém que lhe envie outro, e vou perguntar a você antes de mostrar o seu endereço.
trouble-offered = <b>{ $name }</b> quer lhe enviar outro. Posso mostrar a essa pessoa o seu nome, a sua lista de desejos e o seu endereço? Sem resposta, a oferta expira em { $number } dias.
todo-offer = <li>Diga se aceita o presente de alguém que se ofereceu para ajudar.</li>
# It stands for a name in the next three.
your-santa = Quem tirou você
replacement-awaited = 📬 <b>{ $name }</b> vai lhe enviar um presente substituto.
replacement-sent = 🚚 <b>{ $name }</b> enviou o seu presente substituto.
replacement-received = ✅ <b>{ $name }</b> lhe deu um presente substituto, e ele chegou.
extra-awaited = 📬 <b>{ $name }</b> se ofereceu e vai presentear você no amigo secreto.
extra-sent = 🚚 <b>{ $name }</b> enviou o seu presente de amigo secreto.
extra-received = ✅ Você recebeu de <b>{ $name }</b> o presente de amigo secreto.

## Nothing came: for the sender, and for volunteers

parcel-missed = 📭 <b>{ $name }</b> diz que o seu presente não chegou. Conte-me como está a situação. Após { $number } dias sem resposta, procuro alguém que ajude.
resend-sure = <b>Enviar outro presente para { $name }?</b> O primeiro é dado como perdido. Não dá para desfazer.
give-up-sure = <b>Dizer a { $name } que o seu presente não vai chegar?</b> Depois, procuro alguém que ajude. Não dá para desfazer.
todo-missed = <li>Diga o que aconteceu com um presente que não chegou.</li>
todo-new-note = <li>Escreva um novo bilhete para quem ganhou o seu presente.</li>
parcel-lost = 📭 O seu presente para <b>{ $name }</b> foi dado como perdido. Você não precisa dar outro.
parcel-settled = ✅ Você não precisa fazer mais nada sobre o presente que faltava.
volunteer-wanted = 📭 <b>{ $title }</b>: um presente se perdeu. Alguém do grupo pode dar outro? A organização escolhe entre quem se oferecer.
own-willing = 🙋 Você se ofereceu para substituir um presente perdido. Se for preciso, eu aviso.
own-offering = 🙋 Você ofereceu um segundo presente. Se a pessoa aceitar, eu digo para quem é.
step-in-give-to-another = <li><b>Dar o meu a essa pessoa</b>: o presente que você já tem pronto vai para ela, e quem você tinha tirado recebe de outra pessoa. Não custa nada a mais, e não dá para desfazer.</li>
step-in-second-gift = <li><b>Dar mais um presente</b>, além do seu. Eu digo o seu nome a essa pessoa e, se ela aceitar, digo o dela a você.</li>
assignment-replacement = 📦 Obrigado! Envie um <b>presente substituto</b> para <b>{ $name }</b>.
assignment-replacement-sent = 📦 O seu <b>presente substituto</b> foi enviado para <b>{ $name }</b>.
assignment-extra = 🎅 Obrigado! Você dá um <b>segundo presente de amigo secreto</b> para <b>{ $name }</b>.
assignment-extra-sent = 🎅 O seu <b>segundo presente de amigo secreto</b> foi enviado para <b>{ $name }</b>.

## For the host

tally-late = ⏰ Com o envio atrasado: { $names }
tally-lost = 📭 Perdidos e ainda não substituídos: <b>{ $number }</b>
next-volunteer = 👉 Alguém se ofereceu para substituir um presente perdido. Aperte <b>Escolher quem ajuda</b>.
next-post = 📮 Nem todos os presentes foram enviados. Eu lembro quem se atrasar.
next-unsent = 👉 <b>Próximo passo:</b> nem todos os presentes foram enviados. Você pode <b>Mandar lembrete</b>.
next-arrivals = ✅ <b>Nada a fazer:</b> todos os presentes foram enviados.
next-addresses = 👉 <b>Próximo passo:</b> há quem não tenha dito onde quer receber o presente. Aperte <b>Mandar lembrete</b>.
dm-host-volunteer = 🙋 Um presente se perdeu, e alguém se ofereceu para dar outro. Escolha quem ajuda, por favor.
overview-counts-only = 🤫 Alguém também tirou você, então não digo quem já enviou o presente. Mesmo assim, o lembrete chega às pessoas certas.
overview-may-owe-nothing = <small>Quem tirou alguém que saiu pode não dever presente, mas continua na lista, senão esse par seria revelado.</small>
overview-pick = 📭 Um presente se perdeu. Escolha quem dá outro. Depois eu pergunto a quem vai recebê-lo, sem dizer a você quem é.
overview-no-volunteer = 📭 Um presente se perdeu. Pedi ajuda no canal, e aviso quando alguém se oferecer.
overview-offered = ⏳ Já há quem ajude, e estou esperando que quem vai receber aceite.
pick-volunteer = Quem vai ajudar?

## Before it is erased

erasing = ⏳ Nem todos os presentes estão marcados como recebidos, e só guardo esta festa até { $date }. Depois, apago tudo, com nomes e endereços. <b>Guardar mais tempo</b> acrescenta { $days } dias, até { $times } vezes.
erasing-for-good = ⏳ Nem todos os presentes estão marcados como recebidos, e só guardo esta festa até { $date }. Depois, apago tudo, com nomes e endereços. Não dá mais para adiar, então anote o que ainda precisar.
kept-longer = ✅ Vou guardar esta festa até { $date }. Adiamentos restantes: { $number }.

## Thank-yous

thanks-sent = 💌 O seu agradecimento está a caminho.
thanks-photo-failed = ⚠️ Não consegui usar essa foto, então não mandei nada. { $problem } Guardei o seu texto: aperte <b>Agradecer</b> de novo.
thanks-photo-alt = Uma foto com o agradecimento de { $name }.
field-thanks = Seu agradecimento
    .hint = Vai para quem lhe deu o presente.
field-thanked-gift = O que era?
    .example = Um bule em forma de capivara
field-thanks-photo = Uma foto, se quiser
    .hint = Não deixe aparecer a etiqueta com o seu endereço.
field-thanks-shared = Mostrar também no canal
    .hint = O nome de quem tirou você não aparece lá. O que você ganhou pode entrar na recordação.

## Revealing the Santas

santa-is = 🎭 Quem tirou você no amigo secreto foi <b>{ $name }</b>!
parcel-revealed = 🎭 <b>{ $name }</b> já sabe que é você.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-tracking = Rastreio
    .hint = Só quem recebe o presente vê.
    .example = Um link, um número ou "está na sua mesa"
field-tracking-santa = { field-tracking }
    .hint = Eu não digo quem você é, mas a página da transportadora pode mostrar o seu nome ou cidade.
    .example = { field-tracking.example }

## Refusals. Each says what to do instead.

refused-exchange_already_reported = Já estou sabendo. <b>Meu segredo</b> mostra como está a situação.
refused-exchange_reported_recently = Dê mais um tempo ao correio. Você pode me avisar de novo { $number } dias depois do último aviso.
refused-exchange_not_late_without_a_day = Esta festa não tem um último dia para enviar, então o prazo é de { $number } dias. Você pode me avisar depois disso, ou quando o presente for enviado.
refused-exchange_not_late_yet = Esse presente ainda está no prazo. Você pode me avisar quando ele for enviado, ou depois do último dia para enviar.
refused-exchange_settled = A situação já mudou, então nada foi feito. <b>Meu segredo</b> mostra o que vale agora.
refused-exchange_address_first = Nada pode ser enviado antes de você dizer para onde. Informe o seu endereço em <b>Meu segredo</b>.
refused-exchange_nothing_lost = Obrigado, mas no momento não há presente perdido para substituir.
refused-exchange_swap_no_help = Obrigado, mas dar o seu presente a outra pessoa não resolveria, então nada mudou.
refused-exchange_nobody_unmatched = Obrigado, mas no momento ninguém precisa da sua ajuda.
refused-exchange_cannot_volunteer = Obrigado, mas cada pessoa só pode ajudar uma vez, e não enquanto um presente dela estiver perdido.
refused-exchange_not_willing = Essa pessoa retirou a oferta. Escolha de novo.
refused-exchange_nothing_to_keep = Esta festa não está prestes a ser apagada. Eu aviso uma semana antes.
refused-exchange_kept_too_often = Só dá para guardar uma festa por mais tempo { $number } vezes, para os endereços não ficarem guardados para sempre.
