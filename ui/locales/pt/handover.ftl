### How gifts change hands. A message in_person--x or digital--x takes the place of the message x. Portuguese, model-written.
### In person, no message mentions an address, posting or tracking.

## Choosing

option-handover = Como os presentes são entregues (padrão: pelo correio)
    .name = entrega
    .post = Pelo correio
    .in_person = Em mãos
    .digital = Pela internet, como código ou link de vale-presente
button-post = Pelo correio
button-in_person = Em mãos
button-digital = Pela internet
setting-handover = 🎁 Entrega dos presentes: <b>{ $text }</b>
setting-handover-fixed = <small>Isso não pode mais mudar, pois a festa já começou ou há um presente a caminho.</small>
handover-sure = Mudar a forma de entregar os presentes? Os endereços que os participantes informaram são apagados, e todos são avisados.
detail-in_person = 🤝 Presentes entregues em mãos.
detail-digital = 🎟️ Só vales-presente ou links.
news-handover = 🎁 <b>A forma de entregar os presentes mudou.</b>
refused-exchange_handover_begun = Um presente já foi dado ou está a caminho, então isso não pode mais mudar.

## Codes

button-code = Deixar um código
button-change-code = Mudar o código
field-code-ordinary = Código ou link do vale-presente
    .hint = Só a pessoa que você tirou vê, no dia. Se quiser, junte um recado. Deixe vazio para retirar.
    .example = LIVROS-1234-5678, para livros.example.com
field-code-gag = { field-code-ordinary }
    .hint = Só quem ficar com o seu presente vê, depois do jogo. Deixe vazio para retirar.
    .example = { field-code-ordinary.example }
field-code-prize = { field-code-ordinary }
    .hint = Só quem ganhou o seu presente vê. A pessoa recebe na hora, então confira antes.
    .example = { field-code-ordinary.example }
field-code-now = { field-code-ordinary }
    .hint = Só quem você tirou vê. A entrega é imediata e definitiva, então confira antes.
    .example = { field-code-ordinary.example }
code-waits = 🎟️ Guardei o seu código. A entrega fica para { $date }.
code-waits-for-the-game = 🎟️ Guardei o seu código e vou entregá-lo depois do jogo.
code-goes-now = 🎟️ Recebi o seu código e já o estou entregando.
code-delivered = 🎟️ Entreguei o seu código a <b>{ $name }</b>.
code-is = 🎟️ <b>O seu presente de amigo secreto, só para você:</b>
news-code = 🎟️ <b>O seu presente de amigo secreto chegou!</b>
refused-exchange_code_to_come = O seu presente é um código, e eu vou entregá-lo no dia.

## Digitally

digital--button-address = E-mail
digital--button-post-by = Último dia para enviar
digital--field-address = E-mail
    .hint = Para um presente que venha por e-mail. Só quem o dá vê, e é apagado quando ele chega.
    .example = voce@example.com
digital--field-address-santa = { digital--field-address }
    .hint = { digital--field-address.hint }
    .example = { digital--field-address.example }
digital--field-holders-note = Código ou link do vale-presente
    .hint = Só quem ficar com o seu presente vê, depois do jogo. Você também pode deixá-lo mais tarde.
digital--field-post_by = Último dia para enviar
    .hint = Se ficar vazio, calculo a partir da data.
    .example = 12 dez
digital--field-thanks-photo = Uma foto, se quiser
    .hint = Não deixe o código aparecer.
digital--todo-address = <li>Informe o seu e-mail, caso o presente venha por lá.</li>
digital--todo-send = <li>Deixe comigo o código ou link do vale-presente. Se enviar por conta própria, marque como enviado.</li>
digital--todo-send-ordinary = <li>Deixe comigo o código ou link do seu presente de amigo secreto, ou marque como enviado.</li>
digital--todo-send-prize = <li>Deixe comigo o código ou link do presente que você trouxe, ou marque como enviado.</li>
digital--address-none = <b>{ $name }</b> não informou o e-mail. Se você deixar um código comigo, não é preciso.
digital--address-ask = Para enviar por conta própria, peça o e-mail em <b>Perguntas</b>.
digital--assignment-gag =
    🎭 Você escolhe um <b>presente engraçado</b> para <b>{ $name }</b>.
    Essa pessoa começa o jogo com ele, e os dados decidem com quem ele fica.
digital--detail-post-by = 📨 <b>Enviar até:</b> { $date }
digital--parcel-post-by = Por favor, envie até { $date }.
digital--dm-late = ⏰ O último dia para enviar foi { $date }, e há alguém esperando.
digital--news-post_by = 📨 <b>O último dia para enviar mudou.</b>
digital--date-understood-post_by = 📨 O último dia para enviar é <b>{ $date }</b>.
digital--ship-incoming-no-address = 📬 Vem aí um presente para você.
digital--parcel-noted-sent = ✅ Marcado como enviado. Daqui a alguns minutos, aviso quem vai receber.
digital--party-over =
    Cada pessoa tem exatamente um presente. Obrigado por jogar! 🎉
    <b>Meu segredo</b> mostra o código que você ganhou, ou quem ainda precisa deixá-lo.

## In person

next-in-person = ✅ <b>Nada a fazer:</b> os presentes são entregues no dia, e depois dele eu encerro o amigo secreto.
next-in-person-reveal = 👉 Depois da entrega dos presentes, você pode apertar <b>Fazer a revelação</b>. Senão, eu a faço quando o dia acabar.
next-in-person-undated = 👉 <b>Próximo passo:</b> marque uma data em <b>Detalhes da festa</b>, para que eu possa lembrar todos e encerrar a festa depois.
next-reveal-in-person = 👉 Depois da entrega dos presentes, aperte <b>Fazer a revelação</b>.
in_person--button-wishes = Lista de desejos
in_person--button-address = O que não pode receber
in_person--button-ready = Já tenho o presente
in_person--button-sent = Entreguei
in_person--button-sent-prize = Entreguei o presente engraçado
in_person--button-sent-ordinary = Entreguei o do amigo secreto
in_person--button-not-sent = Desfazer: não entreguei
in_person--button-not-sent-prize = Não dei o presente engraçado
in_person--button-not-sent-ordinary = Não dei o do amigo secreto
in_person--button-not-received = Desfazer: não recebi
in_person--button-agree = Sim, por favor
in_person--field-thanks-photo = Uma foto, se quiser
    .hint = Do presente, ou de você com ele.
in_person--assignment-gag =
    🎭 Você escolhe um <b>presente engraçado</b> para <b>{ $name }</b>.
    Essa pessoa começa o jogo com ele, e os dados decidem com quem ele fica.
in_person--assignment-prize = 🤝 Entregue a <b>{ $name }</b> o presente que você trouxe.
in_person--assignment-prize-sent = 🤝 <b>{ $name }</b> já está com o presente que você trouxe.
in_person--assignment-replacement = 🤝 Obrigado! Entregue um <b>presente substituto</b> a <b>{ $name }</b>.
in_person--assignment-replacement-sent = 🤝 <b>{ $name }</b> já está com o seu <b>presente substituto</b>.
in_person--assignment-extra-sent = 🎅 <b>{ $name }</b> já está com o seu <b>segundo presente de amigo secreto</b>.
in_person--santa-offered = 🙋 <b>{ $name }</b> quer presentear você no amigo secreto. Posso mostrar a essa pessoa o seu nome e a sua lista de desejos?
in_person--todo-buy = <li>Prepare o seu presente de amigo secreto.</li>
in_person--todo-send = <li>Leve o seu presente e entregue-o.</li>
in_person--todo-send-ordinary = <li>Leve o seu presente de amigo secreto e entregue-o.</li>
in_person--todo-send-prize = <li>Entregue o presente que você trouxe a quem o ganhou.</li>
in_person--ship-incoming = 🎁 Há um presente à sua espera.
in_person--ship-mark = Quando estiver com o seu presente, você pode agradecer em <a to={ $link }>Meu segredo</a>.
in_person--incoming-ordinary-awaited = 🎁 Quem tirou você no amigo secreto vai lhe trazer um presente.
in_person--incoming-ordinary-sent = 🎁 Quem tirou você no amigo secreto diz que já entregou o presente.
in_person--incoming-prize-awaited = 🤝 <b>{ $name }</b> vai lhe entregar o presente que você ganhou.
in_person--incoming-prize-sent = 🤝 <b>{ $name }</b> diz que já entregou o presente que você ganhou.
in_person--replacement-awaited = 🎁 <b>{ $name }</b> vai lhe trazer um presente substituto.
in_person--parcel-sent = 🤝 Você marcou como entregue.
in_person--parcel-noted-sent = ✅ Marcado como entregue.
in_person--parcel-look-first = O seu sorteio mudou. Veja como ficou antes de entregar o presente.
in_person--parcel-awaited-again = ✅ Desfeito.
in_person--received-sure = <b>Você já está com o presente nas mãos?</b>
in_person--trouble-lost = Sinto muito. Estou procurando alguém que lhe dê outro, e vou perguntar a você antes.
in_person--trouble-offered = <b>{ $name }</b> quer lhe dar outro. Posso mostrar a essa pessoa o seu nome e a sua lista de desejos? Sem resposta, a oferta expira em { $number } dias.
in_person--leave-santa-has-sent = <li>Você já recebeu o seu presente de amigo secreto, e ele continua seu.</li>
in_person--leave-parcel-sent = <li>O presente que você entregou fica com quem o recebeu.</li>
in_person--party-over =
    Cada pessoa tem exatamente um presente. Obrigado por jogar! 🎉
    Agora é só entregar: <b>Meu segredo</b> diz quem fica com o que você trouxe.
in_person--tally-prize = 🤝 Presentes do jogo: <b>{ $received } de { $total }</b> marcados como entregues
in_person--tally-ordinary = 🎅 Presentes de amigo secreto: <b>{ $received } de { $total }</b> marcados como entregues
in_person--tally-leavers = <small>Quem saiu depois que o primeiro presente foi dado ainda conta aqui, senão os números revelariam pares.</small>
in_person--overview-counts-only = 🤫 Alguém também tirou você, então não digo quem já deu o presente.
in_person--reveal-early = Presentes ainda não marcados como entregues: <b>{ $number }</b>
in_person--lack =
    .sending = entrega
in_person--column =
    .sending = Entregue
