### The post: sending, receiving, thanks, and parcels that do not come.

## Buttons, of at most 32 characters.

button-sent = Enviado
button-received = Recibido
button-received-now = Sí, ya llegó
button-sent-prize = Broma: enviado
button-sent-ordinary = Amigo secreto: enviado
button-received-prize = Broma: recibido
button-received-ordinary = Amigo secreto: recibido
button-not-received = Deshacer: no ha llegado
button-remind = Enviar recordatorio
button-ready = Listo para enviar
button-not-ready = Deshacer: no está listo
button-not-sent = Deshacer: sin enviar
button-not-sent-prize = Broma: deshacer envío
button-not-sent-ordinary = Amigo secreto: deshacer envío
button-not-received-prize = Broma: deshacer llegada
button-not-received-ordinary = Amigo secreto: deshacer llegada
button-track = Seguimiento
button-missing = No ha llegado
button-missing-now = Preguntar
button-still-coming = Va en camino
button-resend = Enviaré otro
button-give-up = No puedo enviarlo
button-volunteer = Me ofrezco
button-not-volunteer = Retirar mi oferta
button-agree = Sí, mostrar mi dirección
button-disagree = No, gracias
button-keep-longer = Guardar más tiempo
button-new-note = Escribir otra nota
button-post-by = Último día de envío
# A button's label, for a guest who has several gifts.
about-ordinary = { $label } (amigo secreto)
about-prize = { $label } (broma)
about-replacement = { $label } (reemplazo)
about-extra = { $label } (segundo regalo)
button-thank = Dar las gracias

## The post

assignment-prize = 📦 Envía a <b>{ $name }</b> el regalo que trajiste.
assignment-prize-sent = 📦 El regalo que trajiste ya se envió a <b>{ $name }</b>.
ship-nothing = 📦 No le debes a nadie un regalo de la partida.
ship-ordinary = 🎅 Tu regalo de amigo secreto sigue siendo para <b>{ $name }</b>.
ship-incoming = 📬 Te va a llegar un regalo.
parcel-sent = 🚚 Lo marcaste como enviado.
parcel-received = ✅ <b>{ $name }</b> ya lo recibió.
parcel-which = Pulsa el botón del paquete al que te refieres.
parcel-noted-already = Ya lo tenía anotado.
parcel-noted-sent = ✅ Marcado como enviado. En unos minutos avisaré a quien lo recibe, con el <b>Seguimiento</b> si lo añades.
parcel-noted-received = ✅ Marcado como recibido. ¡Que lo disfrutes!
received-sure = <b>¿De verdad ha llegado?</b> Quien lo envía no lo ha marcado como enviado.
received-erases = Borraría tu dirección, y ya no se te podría enviar nada.
parcel-erased-address = He borrado tu dirección. Si en realidad no ha llegado nada, deshazlo abajo y escríbela de nuevo.
parcel-awaited-again = ✅ Deshecho. Revisa tu dirección: puede que ya la haya borrado.
incoming-prize-awaited = 📬 El regalo que ganaste viene de <b>{ $name }</b>.
incoming-prize-sent = 🚚 <b>{ $name }</b> ya envió el regalo que ganaste.
incoming-prize-received = ✅ Ya recibiste de <b>{ $name }</b> el regalo que ganaste.
incoming-ordinary-awaited = 📬 Tu amigo secreto te enviará un regalo.
incoming-ordinary-received = ✅ Ya recibiste el regalo de tu amigo secreto.
ship-incoming-no-address = 📬 Te va a llegar un regalo, pero aún no diste tu dirección.
ship-mark = Marca tus paquetes como enviados y recibidos en <a to={ $link }>Mi secreto</a>.
parcel-wrapped = 🎀 Ya tienes listo el regalo.
parcel-closed = 📦 La persona a la que diste tu regalo dejó la fiesta. No tienes que regalar nada más.
parcel-look-first = Cambió quién te toca. Míralo antes de marcar tu regalo como enviado, por favor.
parcel-undone = ✅ Deshecho.
incoming-ordinary-sent = 🚚 Tu amigo secreto ya envió tu regalo.

## The host's panel

reminded = ✅ Enviaré un recordatorio a quien tenga algo pendiente, salvo que ya recibiera uno en las últimas 24 horas.

## On its way

detail-post-by = 📮 <b>Enviar hasta:</b> { $date }
gift-gag = <small>🎭 El regalo de broma</small>
gift-prize = { gift-gag }
gift-ordinary = <small>🎅 El regalo de amigo secreto</small>
parcel-post-by = Envíalo como tarde el { $date }.
dm-late = ⏰ El último día de envío era el { $date }, y alguien está esperando.
dm-please-answer = Responde en <a to={ $link }>Mi secreto</a>, por favor.
restrictions-of = 🚫 <b>{ $name }</b> no puede recibir:
tracking-is = 🔎 El seguimiento:
note-withheld = 🔒 Quien ganó primero tu regalo pudo leer su nota, así que no se la mostré a <b>{ $name }</b>. Si tenía un código, comprueba si se ha usado. Luego pulsa <b>Escribir otra nota</b> en <b>Mi secreto</b>.
not-sent-after-all-prize = ↩️ <b>Una corrección:</b> el regalo que ganaste aún no se ha enviado.
not-sent-after-all-ordinary = ↩️ <b>Una corrección:</b> tu regalo de amigo secreto aún no se ha enviado.
passed-on = ✅ Se lo haré saber.
news-post_by = 📮 <b>Ha cambiado el último día de envío.</b>
news-incoming = 📬 Hay novedades de un regalo para ti.
news-outgoing = 📦 Hay novedades de un regalo tuyo.

## Nothing came: for the receiver

missing-sure = <b>¿No ha llegado nada?</b> Primero preguntaré a quien lo envía. Si no puede ayudar, o no dice nada en { $number } días, buscaré a alguien que se ofrezca. Ni el canal ni quien organiza sabrán que eres tú.
trouble-about-ordinary = 📭 <b>Tu regalo de amigo secreto no ha llegado.</b>
trouble-about-prize = 📭 <b>El regalo que ganaste no ha llegado.</b>
trouble-asked = He preguntado a quien lo envía, que tiene { $number } días para responder.
trouble-reassured = Quien lo envía dice que va en camino. Si en { $number } días sigue sin llegar, avísame otra vez.
trouble-lost = Lo siento: se da por perdido. Estoy buscando a alguien que te envíe otro, y te preguntaré antes de mostrarle tu dirección.
trouble-offered = <b>{ $name }</b> quiere enviarte otro. ¿Puedo mostrarle tu nombre, tus deseos y tu dirección? Sin respuesta, la oferta caduca a los { $number } días.
todo-offer = <li>Di si quien se ofreció puede enviarte un regalo.</li>
# It stands for a name in the next three.
your-santa = Tu amigo secreto
replacement-awaited = 📬 <b>{ $name }</b> te enviará un reemplazo.
replacement-sent = 🚚 <b>{ $name }</b> ya envió tu reemplazo.
replacement-received = ✅ <b>{ $name }</b> te envió un reemplazo, y ya llegó.
extra-awaited = 📬 <b>{ $name }</b> se ofreció como tu amigo secreto.
extra-sent = 🚚 <b>{ $name }</b> envió tu regalo de amigo secreto.
extra-received = ✅ Recibiste el regalo de amigo secreto de <b>{ $name }</b>.

## Nothing came: for the sender, and for volunteers

parcel-missed = 📭 <b>{ $name }</b> dice que tu regalo no ha llegado. Cuéntame cómo va, por favor. Tras { $number } días sin respuesta, buscaré a alguien que se ofrezca.
resend-sure = <b>¿Enviar otro regalo a { $name }?</b> El primero se da por perdido. No se puede deshacer.
give-up-sure = <b>¿Avisar a { $name } de que tu regalo no llegará?</b> Entonces busco a alguien que se ofrezca. No se puede deshacer.
todo-missed = <li>Di qué ha pasado con un regalo que no llegó.</li>
todo-new-note = <li>Escribe otra nota para quien ganó tu regalo.</li>
parcel-lost = 📭 Tu regalo para <b>{ $name }</b> se da por perdido. No tienes que enviar otro.
parcel-settled = ✅ Ya no tienes que hacer nada por el regalo que faltaba.
volunteer-wanted = 📭 Se ha perdido un regalo de <b>{ $title }</b>. ¿Alguien de la fiesta podría enviar otro? Quien organiza elige entre quienes se ofrezcan.
own-willing = 🙋 Te has ofrecido a reemplazar un regalo perdido. Te avisaré si haces falta.
own-offering = 🙋 Te ofreciste a hacer un segundo regalo. Si acepta, te diré para quién es.
step-in-give-to-another = <li><b>Darle el mío</b>: el regalo que ya tienes va a otra persona, y quien te tocó recibe otro amigo secreto. No te cuesta nada más, y no se puede deshacer.</li>
step-in-second-gift = <li><b>Hacer un segundo regalo</b>, además del tuyo. Le digo tu nombre a esa persona, y a ti el suyo cuando acepte.</li>
assignment-replacement = 📦 ¡Gracias! Envía un <b>regalo de reemplazo</b> a <b>{ $name }</b>.
assignment-replacement-sent = 📦 Tu <b>regalo de reemplazo</b> ya se envió a <b>{ $name }</b>.
assignment-extra = 🎅 ¡Gracias! Le haces un <b>segundo regalo de amigo secreto</b> a <b>{ $name }</b>.
assignment-extra-sent = 🎅 Tu <b>segundo regalo de amigo secreto</b> se envió a <b>{ $name }</b>.

## For the host

tally-late = ⏰ Sin enviar y con retraso: { $names }
tally-lost = 📭 Perdidos y sin reemplazo: <b>{ $number }</b>
next-volunteer = 👉 Alguien se ofrece a reemplazar un regalo perdido. Pulsa <b>Elegir a quien se ofrece</b>.
next-post = 📮 Aún no se han enviado todos los regalos. Yo aviso a quien se retrase.
next-unsent = 👉 <b>Siguiente paso:</b> aún no se han enviado todos los regalos. Puedes usar <b>Enviar recordatorio</b>.
next-arrivals = ✅ <b>Nada que hacer:</b> todos los regalos están enviados.
next-addresses = 👉 <b>Siguiente paso:</b> hay quienes no han dicho dónde quieren su regalo. Pulsa <b>Enviar recordatorio</b>.
dm-host-volunteer = 🙋 Se ha perdido un regalo y alguien se ofrece a dar otro. Elige a quien lo hará, por favor.
overview-counts-only = 🤫 Tú también tienes amigo secreto, así que no digo quién ha enviado ya. Un recordatorio llega igualmente a quien toca.
overview-may-owe-nothing = <small>Si a alguien se le fue su persona, puede que no deba ningún regalo. Sigue en la lista, o se vería esa pareja.</small>
overview-pick = 📭 Se ha perdido un regalo. Elige quién envía otro. Luego preguntaré a quien debe recibirlo, sin decirte su nombre.
overview-no-volunteer = 📭 Se ha perdido un regalo. He pedido ayuda en el canal, y te avisaré cuando alguien se ofrezca.
overview-offered = ⏳ Ya hay quien lo reemplace, y espero a que acepte quien lo recibe.
pick-volunteer = ¿Quién lo reemplaza?

## Before it is erased

erasing = ⏳ No todos los regalos constan como recibidos, y el { $date } borraré esta fiesta con sus nombres y direcciones. <b>Guardar más tiempo</b> añade { $days } días, hasta { $times } veces.
erasing-for-good = ⏳ No todos los regalos constan como recibidos, y el { $date } borraré esta fiesta con sus nombres y direcciones. No se puede guardar más, así que apunta lo que aún necesites.
kept-longer = ✅ Guardaré esta fiesta hasta el { $date }. Prórrogas restantes: { $number }.

## Thank-yous

thanks-sent = 💌 Tu agradecimiento va en camino.
thanks-photo-failed = ⚠️ No he podido usar esa foto, así que no envié nada. { $problem } He guardado tus palabras: pulsa otra vez <b>Dar las gracias</b>.
thanks-photo-alt = Una foto con el agradecimiento de { $name }.
field-thanks = Tu agradecimiento
    .hint = Le llega a quien te hizo el regalo.
field-thanked-gift = ¿Qué era?
    .example = Una tetera con forma de morsa
field-thanks-photo = Una foto, si quieres
    .hint = Que no se vea la etiqueta con tu dirección.
field-thanks-shared = Mostrarlo también en el canal
    .hint = Ahí no se nombra al amigo secreto. Tu regalo podrá salir en el recuerdo.

## Revealing the Santas

santa-is = 🎭 ¡Tu amigo secreto es <b>{ $name }</b>!
parcel-revealed = 🎭 <b>{ $name }</b> sabe que eres tú.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-tracking = Seguimiento
    .hint = Solo lo ve quien recibe el regalo.
    .example = Un enlace, un número o «está en tu escritorio»
field-tracking-santa = { field-tracking }
    .hint = Yo no digo tu nombre, pero la web del transportista puede mostrarlo, o tu ciudad.
    .example = { field-tracking.example }

## Refusals. Each says what to do instead.

refused-exchange_already_reported = Ya lo sé. En <b>Mi secreto</b> verás cómo va.
refused-exchange_reported_recently = Dale algo más de tiempo al correo. Puedes avisarme otra vez { $number } días después de la última.
refused-exchange_not_late_without_a_day = Esta fiesta no tiene último día de envío, así que hay { $number } días para enviar. Avísame después, o cuando el regalo se haya enviado.
refused-exchange_not_late_yet = Ese regalo aún está a tiempo. Avísame cuando se haya enviado o haya pasado su último día de envío.
refused-exchange_settled = Las cosas han cambiado, así que no hice nada. En <b>Mi secreto</b> verás cómo están ahora.
refused-exchange_address_first = No se te puede enviar nada hasta que digas adónde. Añade tu dirección en <b>Mi secreto</b>.
refused-exchange_nothing_lost = Gracias, pero ahora no hace falta reemplazar ningún regalo.
refused-exchange_swap_no_help = Gracias, pero dar tu regalo a otra persona no lo arreglaría, así que no cambié nada.
refused-exchange_nobody_unmatched = Gracias, pero ahora mismo no hace falta que te ofrezcas.
refused-exchange_cannot_volunteer = Gracias, pero solo puedes ofrecerte una vez, y no mientras tu propio regalo esté perdido.
refused-exchange_not_willing = Esa persona ya no se ofrece. Vuelve a elegir.
refused-exchange_nothing_to_keep = Esta fiesta no está a punto de borrarse. Avisaré una semana antes.
refused-exchange_kept_too_often = Una fiesta se puede prorrogar { $number } veces, para no guardar direcciones para siempre.
