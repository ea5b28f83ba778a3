### The post: the last day, tracking notes, writing first, and parcels that do not come.

## Buttons, of at most 32 characters.

button-track = Seguimiento
button-missing = No ha llegado
button-missing-now = Preguntar
button-still-coming = Va en camino
button-resend = Enviaré otro
button-give-up = No puedo enviarlo
button-volunteer = Me ofrezco
button-cannot-receive = Más cosas que evitar
button-give-to-another = Darle el mío
button-second-gift = Hacer un segundo regalo
button-not-volunteer = Retirar mi oferta
button-agree = Sí, mostrar mi dirección
button-disagree = No, gracias
button-keep-longer = Guardar más tiempo
button-new-note = Escribir otra nota
button-write-first = Escribir a tu amigo secreto
button-write-to = Escribir a { $name }
button-overview = Gente y paquetes
button-post-by = Último día de envío
# A button's label, for a guest who has several gifts.
about-ordinary = { $label } (amigo secreto)
about-prize = { $label } (broma)
about-replacement = { $label } (reemplazo)
about-extra = { $label } (segundo regalo)

## On its way

detail-post-by = 📮 **Último día de envío:** { $date }
gift-gag = -# 🎭 El regalo de broma
gift-prize = { gift-gag }
gift-ordinary = -# 🎅 El regalo de amigo secreto
parcel-post-by = Envíalo como tarde el { $date }.
dm-late = ⏰ El último día de envío era el { $date }, y alguien está esperando.
dm-please-answer = Responde en [Mi secreto]({ $link }), por favor.
restrictions-of = 🚫 **{ $name }** no puede recibir:
restrictions-of-all = 🚫 **Tu regalo puede tocarle a cualquiera, así que no traigas nada de esto:**
restrictions-go-on = -# La lista sigue en **Más cosas que evitar**.
tracking-is = 🔎 El seguimiento:
note-withheld = 🔒 Quien ganó primero tu regalo pudo leer su nota, así que no se la mostré a **{ $name }**. Si tenía un código, comprueba si se ha usado. Luego pulsa **Escribir otra nota** en **Mi secreto**.
not-sent-after-all-prize = ↩️ **Una corrección:** el regalo que ganaste aún no se ha enviado.
not-sent-after-all-ordinary = ↩️ **Una corrección:** tu regalo de amigo secreto aún no se ha enviado.
passed-on = ✅ Se lo haré saber.
news-post_by = 📮 **Ha cambiado el último día de envío.**
news-incoming = 📬 Hay novedades de un regalo para ti.
news-outgoing = 📦 Hay novedades de un regalo tuyo.

## Questions after a game, and those that a receiver begins

question-from-prize = Quien te envía el regalo que ganaste pregunta:
letter-from = **{ $name }** te escribe:
letter-to-ordinary = Escribiste a tu amigo secreto:
letter-to-prize = Escribiste sobre el regalo que ganaste:
dm-written = 💬 La persona a quien regalas te ha escrito. Puedes responder en [Mi secreto]({ $link }).

## Nothing came: for the receiver

missing-sure = **¿No ha llegado nada?** Primero preguntaré a quien lo envía. Si no puede ayudar, o no dice nada en { $number } días, buscaré a alguien que se ofrezca. Ni el canal ni quien organiza sabrán que eres tú.
trouble-about-ordinary = 📭 **Tu regalo de amigo secreto no ha llegado.**
trouble-about-prize = 📭 **El regalo que ganaste no ha llegado.**
trouble-asked = He preguntado a quien lo envía, que tiene { $number } días para responder.
trouble-reassured = Quien lo envía dice que va en camino. Si en { $number } días sigue sin llegar, avísame otra vez.
trouble-lost = Lo siento: se da por perdido. Estoy buscando a alguien que te envíe otro, y te preguntaré antes de mostrarle tu dirección.
trouble-offered = **{ $name }** quiere enviarte otro. ¿Puedo mostrarle tu nombre, tus deseos y tus datos de entrega? Sin respuesta, la oferta caduca a los { $number } días.
todo-offer = - Di si quien se ofreció puede enviarte un regalo.
# It stands for a name in the next three.
your-santa = Tu amigo secreto
replacement-awaited = 📬 **{ $name }** te enviará un reemplazo.
replacement-sent = 🚚 **{ $name }** ya envió tu reemplazo.
replacement-received = ✅ **{ $name }** te envió un reemplazo, y ya llegó.
extra-awaited = 📬 **{ $name }** se ofreció como tu amigo secreto.
extra-sent = 🚚 **{ $name }** envió tu regalo de amigo secreto.
extra-received = ✅ Recibiste el regalo de amigo secreto de **{ $name }**.

## Nothing came: for the sender, and for volunteers

parcel-missed = 📭 **{ $name }** dice que tu regalo no ha llegado. Cuéntame cómo va, por favor. Tras { $number } días sin respuesta, buscaré a alguien que se ofrezca.
resend-sure = **¿Enviar otro regalo a { $name }?** El primero se da por perdido. No se puede deshacer.
give-up-sure = **¿Avisar a { $name } de que tu regalo no llegará?** Entonces busco a alguien que se ofrezca. No se puede deshacer.
todo-missed = - Di qué ha pasado con un regalo que no llegó.
todo-new-note = - Escribe otra nota para quien ganó tu regalo.
parcel-lost = 📭 Tu regalo para **{ $name }** se da por perdido. No tienes que enviar otro.
parcel-settled = ✅ Ya no tienes que hacer nada por el regalo que faltaba.
volunteer-wanted = 📭 Se ha perdido un regalo de **{ $title }**. ¿Alguien de la fiesta podría enviar otro? Quien organiza elige entre quienes se ofrezcan.
own-willing = 🙋 Te has ofrecido a reemplazar un regalo perdido. Te avisaré si haces falta.
own-offering = 🙋 Te ofreciste a hacer un segundo regalo. Si acepta, te diré para quién es.
step-in-heading = ### 🎅 Ofrécete para quien no tiene amigo secreto
step-in-give-to-another = - **Darle el mío**: el regalo que ya tienes va a otra persona, y quien te tocó recibe otro amigo secreto. No te cuesta nada más, y no se puede deshacer.
step-in-second-gift = - **Hacer un segundo regalo**, además del tuyo. Le digo tu nombre a esa persona, y a ti el suyo cuando acepte.
assignment-replacement = 📦 ¡Gracias! Envía un **regalo de reemplazo** a **{ $name }**.
assignment-replacement-sent = 📦 Tu **regalo de reemplazo** ya se envió a **{ $name }**.
assignment-extra = 🎅 ¡Gracias! Le haces un **segundo regalo de amigo secreto** a **{ $name }**.
assignment-extra-sent = 🎅 Tu **segundo regalo de amigo secreto** se envió a **{ $name }**.

## For the host

tally-late = ⏰ Sin enviar y con retraso: { $names }
tally-lost = 📭 Perdidos y sin reemplazo: **{ $number }**
next-volunteer = 👉 Alguien se ofrece a reemplazar un regalo perdido. Elige en **Gente y paquetes**.
next-post = 📮 Aún no se han enviado todos los regalos. Yo aviso a quien se retrase.
next-unsent = 👉 **Siguiente paso:** aún no se han enviado todos los regalos. Puedes usar **Enviar recordatorio**.
next-arrivals = ✅ **Nada que hacer:** todos los regalos están enviados.
next-addresses = 👉 **Siguiente paso:** hay quienes no han dicho adónde enviar su regalo. Pulsa **Enviar recordatorio**.
dm-host-volunteer = 🙋 Se ha perdido un regalo y alguien se ofrece a enviar otro. Elige quién en **Gente y paquetes**.
overview-heading = ### 📋 Gente y paquetes
overview-nobody = ✅ Nadie tiene nada atrasado.
overview-counts-only = 🤫 Tú también tienes amigo secreto, así que no digo quién ha enviado ya. Un recordatorio llega igualmente a quien toca.
overview-may-owe-nothing = -# Si a alguien se le fue su persona, puede que no deba ningún regalo. Sigue en la lista, o se vería esa pareja.
overview-pick = 📭 Se ha perdido un regalo. Elige quién envía otro. Luego preguntaré a quien debe recibirlo, sin decirte su nombre.
overview-no-volunteer = 📭 Se ha perdido un regalo. He pedido ayuda en el canal, y te avisaré cuando alguien se ofrezca.
overview-offered = ⏳ Ya hay quien envíe otro, y espero a que acepte quien lo recibe.
pick-volunteer = ¿Quién envía otro?
who-has-not-sent = **Aún sin enviar**
who-has-no-wishlist = **Aún sin lista de deseos**
who-has-no-region = **Aún sin región de envío**

## Before it is erased

erasing = ⏳ No todos los regalos constan como recibidos, y el { $date } borraré esta fiesta con sus nombres y direcciones. **Guardar más tiempo** añade { $days } días, hasta { $times } veces.
erasing-for-good = ⏳ No todos los regalos constan como recibidos, y el { $date } borraré esta fiesta con sus nombres y direcciones. No se puede guardar más, así que apunta lo que aún necesites.
kept-longer = ✅ Guardaré esta fiesta hasta el { $date }. Prórrogas restantes: { $number }.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-restrictions = Lo que no puedes recibir
    .hint = Solo lo ve quien te envía un regalo. Nombra las cosas, sin dar motivos.
    .example = Alcohol, cosas frágiles
field-restrictions-game = { field-restrictions }
    .hint = Todos lo ven en una sola lista, sin tu nombre. Nombra las cosas, sin dar motivos.
    .example = { field-restrictions.example }
field-tracking = Seguimiento
    .hint = Solo lo ve quien recibe el regalo.
    .example = Un enlace, un número o «está en tu escritorio»
field-tracking-santa = { field-tracking }
    .hint = Yo no digo tu nombre, pero la web del transportista puede mostrarlo, o tu ciudad.
    .example = { field-tracking.example }
field-letter = Tu mensaje
    .hint = Solo lo ve quien te envía este regalo.
field-reply = { field-answer }
    .hint = { field-question.hint }

## Refusals

refused-exchange_already_reported = Ya lo sé. En **Mi secreto** verás cómo va.
refused-exchange_reported_recently = Dale algo más de tiempo al correo. Puedes avisarme otra vez { $number } días después de la última.
refused-exchange_not_late_without_a_day = Esta fiesta no tiene último día de envío, así que hay { $number } días para enviar. Avísame después, o cuando el regalo se haya enviado.
refused-exchange_not_late_yet = Ese regalo aún está a tiempo. Avísame cuando se haya enviado o haya pasado su último día de envío.
refused-exchange_settled = Las cosas han cambiado, así que no hice nada. En **Mi secreto** verás cómo están ahora.
refused-exchange_address_first = No se te puede enviar nada hasta que digas adónde. Añade tus datos de entrega en **Mi secreto**.
refused-exchange_nothing_lost = Gracias, pero ahora no hace falta reemplazar ningún regalo.
refused-exchange_swap_no_help = Gracias, pero dar tu regalo a otra persona no lo arreglaría, así que no cambié nada.
refused-exchange_nobody_unmatched = Gracias, pero ahora mismo no hace falta que te ofrezcas.
refused-exchange_cannot_volunteer = Gracias, pero solo puedes ofrecerte una vez, y no mientras tu propio regalo esté perdido.
refused-exchange_not_willing = Esa persona ya no se ofrece. Abre otra vez **Gente y paquetes**.
refused-exchange_nothing_to_keep = Esta fiesta no está a punto de borrarse. Avisaré una semana antes.
refused-exchange_kept_too_often = Una fiesta se puede prorrogar { $number } veces, para no guardar direcciones para siempre.
