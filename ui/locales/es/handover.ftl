### How gifts change hands. A message in_person--x or digital--x takes the place of the message x. Spanish, model-written.
### In person, no message mentions an address, posting or tracking.

## Choosing

option-handover = Cómo se entregan los regalos (por defecto, por correo postal)
    .name = entrega
    .post = Por correo postal
    .in_person = En persona
    .digital = Por internet, con el código o el enlace de un vale
button-post = Por correo postal
button-in_person = En persona
button-digital = Por internet
setting-handover = 🎁 Entrega de los regalos: <b>{ $text }</b>
setting-handover-fixed = <small>Ya no se puede cambiar, porque la fiesta está en marcha o hay un regalo en camino.</small>
handover-sure = ¿Cambiar cómo se entregan los regalos? Se borran las direcciones que dio la gente, y aviso a todo el mundo.
detail-in_person = 🤝 Regalos entregados en persona.
detail-digital = 🎟️ Se regalan vales o enlaces.
news-handover = 🎁 <b>Cambió la forma de entregar los regalos.</b>
refused-exchange_handover_begun = Ya hay un regalo entregado o en camino, así que eso ya no se puede cambiar.

## Codes

button-code = Dejar un código
button-change-code = Cambiar código
field-code-ordinary = El código o el enlace del vale
    .hint = Solo lo ve quien te tocó, el día de la fiesta. Puedes añadir un saludo. Si lo vacías, se retira.
    .example = LIBROS-1234-5678, para libros.example.com
field-code-gag = { field-code-ordinary }
    .hint = Solo lo ve quien se quede tu regalo, tras la partida. Si lo vacías, se retira.
    .example = { field-code-ordinary.example }
field-code-prize = { field-code-ordinary }
    .hint = Solo lo ve quien ganó tu regalo. Lo recibe al instante, así que revísalo antes.
    .example = { field-code-ordinary.example }
field-code-now = { field-code-ordinary }
    .hint = Solo lo ve tu persona. Lo recibe al instante y sin vuelta atrás: revísalo antes.
    .example = { field-code-ordinary.example }
code-waits = 🎟️ Tengo tu código, y lo entregaré el { $date }.
code-waits-for-the-game = 🎟️ Tengo tu código, y lo entregaré tras la partida.
code-goes-now = 🎟️ Tengo tu código, y lo estoy entregando.
code-delivered = 🎟️ Ya le entregué tu código a <b>{ $name }</b>.
code-is = 🎟️ <b>El regalo de tu amigo secreto, solo para ti:</b>
news-code = 🎟️ <b>¡Ya llegó tu regalo de amigo secreto!</b>
refused-exchange_code_to_come = Tu regalo es un código, y te lo entregaré el día de la fiesta.

## Digitally

digital--button-address = Correo electrónico
digital--button-post-by = Último día de envío
digital--field-address = Correo electrónico
    .hint = Por si tu regalo llega así. Solo lo ve quien te lo hace, y se borra cuando llega.
    .example = nombre@example.com
digital--field-address-santa = { digital--field-address }
    .hint = { digital--field-address.hint }
    .example = { digital--field-address.example }
digital--field-holders-note = El código o el enlace del vale
    .hint = Solo lo ve quien se quede tu regalo, tras la partida. También puedes dejarlo más tarde.
digital--field-post_by = Último día de envío
    .hint = Si lo dejas vacío, se calcula a partir de la fecha.
    .example = 12 dic
digital--field-thanks-photo = Una foto, si quieres
    .hint = Que no se vea el código.
digital--todo-address = <li>Da tu correo electrónico, por si tu regalo llega así.</li>
digital--todo-send = <li>Déjame el código o el enlace de tu vale. Si lo envías tú, márcalo como enviado.</li>
digital--todo-send-ordinary = <li>Déjame el código o el enlace de tu regalo de amigo secreto, o márcalo como enviado.</li>
digital--todo-send-prize = <li>Déjame el código o el enlace del regalo que trajiste, o márcalo como enviado.</li>
digital--address-none = <b>{ $name }</b> no dio su correo electrónico. Si me dejas el código a mí, no hace falta.
digital--address-ask = Para enviarlo tú, pídele su correo en <b>Preguntas</b>.
digital--assignment-gag =
    🎭 Eliges un <b>regalo de broma</b> para <b>{ $name }</b>.
    Esa persona empieza con él, y los dados deciden quién se lo queda.
digital--detail-post-by = 📨 <b>Enviar hasta:</b> { $date }
digital--parcel-post-by = Envíalo como tarde el { $date }.
digital--dm-late = ⏰ El último día de envío era el { $date }, y alguien está esperando.
digital--news-post_by = 📨 <b>Ha cambiado el último día de envío.</b>
digital--date-understood-post_by = 📨 El último día de envío es el <b>{ $date }</b>.
digital--ship-incoming-no-address = 📬 Te va a llegar un regalo.
digital--parcel-noted-sent = ✅ Marcado como enviado. En unos minutos avisaré a quien lo recibe.
digital--party-over =
    Cada cual tiene exactamente un regalo. ¡Gracias por jugar! 🎉
    <b>Mi secreto</b> tiene el código que ganaste, o te dice quién tiene que dejarlo aún.

## In person

next-in-person = ✅ <b>Nada que hacer:</b> los regalos se entregan el día de la fiesta, y cuando pase cierro el amigo secreto.
next-in-person-reveal = 👉 Una vez entregados los regalos, puedes pulsar <b>Revelar los amigos secretos</b>. Si no, lo hago yo al acabar el día.
next-in-person-undated = 👉 <b>Siguiente paso:</b> pon una fecha en <b>Datos de la fiesta</b>, para que pueda recordársela a todo el mundo y cerrar la fiesta después.
next-reveal-in-person = 👉 Una vez entregados los regalos, pulsa <b>Revelar los amigos secretos</b>.
in_person--button-wishes = Lista de deseos
in_person--button-address = Lo que no puedes recibir
in_person--button-ready = Regalo listo
in_person--button-sent = Entregado
in_person--button-sent-prize = Broma: entregado
in_person--button-sent-ordinary = Amigo secreto: entregado
in_person--button-not-sent = Deshacer: sin entregar
in_person--button-not-sent-prize = Broma: deshacer entrega
in_person--button-not-sent-ordinary = Amigo secreto: deshacer entrega
in_person--button-not-received = Deshacer: no lo tengo
in_person--button-agree = Sí, por favor
in_person--field-thanks-photo = Una foto, si quieres
    .hint = Del regalo, o tuya con él.
in_person--assignment-gag =
    🎭 Eliges un <b>regalo de broma</b> para <b>{ $name }</b>.
    Esa persona empieza con él, y los dados deciden quién se lo queda.
in_person--assignment-prize = 🤝 Entrega a <b>{ $name }</b> el regalo que trajiste.
in_person--assignment-prize-sent = 🤝 <b>{ $name }</b> ya tiene el regalo que trajiste.
in_person--assignment-replacement = 🤝 ¡Gracias! Entrega un <b>regalo de reemplazo</b> a <b>{ $name }</b>.
in_person--assignment-replacement-sent = 🤝 <b>{ $name }</b> ya tiene tu <b>regalo de reemplazo</b>.
in_person--assignment-extra-sent = 🎅 <b>{ $name }</b> ya tiene tu <b>segundo regalo de amigo secreto</b>.
in_person--santa-offered = 🙋 <b>{ $name }</b> quiere ser tu amigo secreto. ¿Puedo mostrarle tu nombre y tus deseos?
in_person--todo-buy = <li>Prepara tu regalo de amigo secreto.</li>
in_person--todo-send = <li>Lleva tu regalo y entrégalo.</li>
in_person--todo-send-ordinary = <li>Lleva tu regalo de amigo secreto y entrégalo.</li>
in_person--todo-send-prize = <li>Entrega el regalo que trajiste a quien lo ganó.</li>
in_person--ship-incoming = 🎁 Te espera un regalo.
in_person--ship-mark = Cuando tengas tu regalo, puedes dar las gracias en <a to={ $link }>Mi secreto</a>.
in_person--incoming-ordinary-awaited = 🎁 Tu amigo secreto te traerá un regalo.
in_person--incoming-ordinary-sent = 🎁 Tu amigo secreto dice que ya entregó tu regalo.
in_person--incoming-prize-awaited = 🤝 <b>{ $name }</b> te entregará el regalo que ganaste.
in_person--incoming-prize-sent = 🤝 <b>{ $name }</b> dice que ya entregó el regalo que ganaste.
in_person--replacement-awaited = 🎁 <b>{ $name }</b> te traerá un reemplazo.
in_person--parcel-sent = 🤝 Lo marcaste como entregado.
in_person--parcel-noted-sent = ✅ Marcado como entregado.
in_person--parcel-look-first = Cambió quién te toca. Míralo antes de entregar tu regalo, por favor.
in_person--parcel-awaited-again = ✅ Deshecho.
in_person--received-sure = <b>¿Ya tienes tu regalo en las manos?</b>
in_person--trouble-lost = Lo siento. Estoy buscando a alguien que te regale otro, y antes te preguntaré.
in_person--trouble-offered = <b>{ $name }</b> quiere regalarte otro. ¿Puedo mostrarle tu nombre y tus deseos? Sin respuesta, la oferta caduca a los { $number } días.
in_person--leave-santa-has-sent = <li>Ya tienes el regalo de tu amigo secreto, y sigue siendo tuyo.</li>
in_person--leave-parcel-sent = <li>El regalo que entregaste se queda con quien lo recibió.</li>
in_person--party-over =
    Cada cual tiene exactamente un regalo. ¡Gracias por jugar! 🎉
    Ahora, a entregarlos: <b>Mi secreto</b> te dice para quién es el que trajiste.
in_person--tally-prize = 🤝 Regalos del juego. Marcados como entregados: <b>{ $received } de { $total }</b>
in_person--tally-ordinary = 🎅 Regalos de amigo secreto. Marcados como entregados: <b>{ $received } de { $total }</b>
in_person--tally-leavers = <small>Quien se fue después de la primera entrega sigue contando aquí; si no, las cifras delatarían parejas.</small>
in_person--overview-counts-only = 🤫 Tú también tienes amigo secreto, así que no digo quién ha entregado ya su regalo.
in_person--reveal-early = Regalos que aún no constan como entregados: <b>{ $number }</b>
in_person--lack =
    .sending = entregar
in_person--column =
    .sending = Entregado
