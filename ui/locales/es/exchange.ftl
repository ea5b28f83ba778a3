### What the features of the gift exchange share: My secret, DMs, news and the host's panel.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

option-title = El nombre de la fiesta
    .name = título
option-kind = Qué tipo de regalo traer, por ejemplo: algo olvidado en un armario
    .name = tipo
option-budget = Cuánto puede costar un regalo, por ejemplo: 15 € o $15
    .name = presupuesto

## Buttons, of at most 32 characters.

button-secret = Mi secreto
button-more = Más
button-signup-close = Cerrar inscripción
button-signup-open = Reabrir inscripción
button-open = Ir a la fiesta

## My secret

secret-heading = <h3>🤫 Solo para ti: { $title }</h3>
secret-others = 📦 Tus otras fiestas que siguen en marcha:
secret-no-party = No estás en ninguna fiesta de este servidor. Pulsa <b>Unirme</b> en una invitación o abre una con <code>/{ $command } new</code>.
secret-not-drawn = 🎩 Aún no se ha hecho el sorteo. Ya te diré quién te toca.
own-wishlist = 📝 Tu lista de deseos está guardada.
own-address = 📮 Tu dirección está guardada.
todo-heading = <b>Pendiente</b>
todo-nothing = ✅ Por ahora no tienes nada pendiente.
# These stand in DMs too, so they name no button.
todo-read = <li>Mira quién te tocó.</li>
todo-recheck = <li>Revisa tu regalo: ahora es para otra persona.</li>
todo-answer = <li>Responde una pregunta que te espera.</li>
todo-wishlist = <li>Escribe una lista de deseos, para ayudar a quien saque tu nombre.</li>
todo-wrap = <li>Envuelve tu regalo: di qué hay dentro.</li>
todo-address = <li>Da tu dirección, para recibir tus regalos.</li>
todo-buy = <li>Prepara tu regalo de amigo secreto. Te aviso cuando haya una dirección.</li>
todo-send = <li>Envía tu regalo y márcalo como enviado.</li>
todo-send-ordinary = <li>Envía tu regalo de amigo secreto y márcalo como enviado.</li>
todo-send-prize = <li>Envía el regalo que trajiste al juego y márcalo como enviado.</li>

## DMs

dm-heading = <h3>🎁 { $title }</h3>
dm-footer = <small>Más en <a to={ $link }>Mi secreto</a> o con <code>/{ $command } me</code> en el servidor.</small>
# For a DM that has its own link to My secret.
dm-footer-command = <small>En el servidor también se abre con <code>/{ $command } me</code>.</small>
dm-footer-host = <small>Pulsa <a to={ $link }>Organizar</a> en el mensaje de la fiesta.</small>
dm-assigned = El sorteo está hecho. ¡No se lo cuentes a nadie!
dm-reminder = 🔔 <b>Un recordatorio.</b> Tienes pendiente:
dm-turned-away = Quien organiza no pudo admitirte esta vez. ¡Lo siento!
dm-expiring-host = Para evitarlo, pulsa <a to={ $link }>No cerrar</a> debajo del mensaje de la fiesta.
dm-expiring-guest = Si no debería cerrarse, avisa a quien organiza, por favor.
dm-host-asking =
    { $number ->
        [one] 🔔 <b>{ $names }</b> pide entrar.
       *[other] 🔔 <b>{ $names }</b> piden entrar.
    }
dm-host-gaps = ⚠️ Con la gente que hay ahora, las exclusiones no permiten un sorteo completo. Los regalos siguen como están. Si alguien se queda sin amigo secreto, pido que alguien se ofrezca.
dm-host-dropped_out = 🚪 Se dio de baja de la fiesta: <b>{ $names }</b>
drop-out-others = Aviso a las personas afectadas.
drop-out-santas = Aviso a las personas afectadas. Si alguien se queda sin amigo secreto, pido a los demás que se ofrezcan. A ti no te lo digo, porque delataría parejas.
dm-host-draw = 🎩 Se acerca la fecha y aún no se ha hecho el sorteo. La gente necesita tiempo para buscar un regalo.

## The host's panel

tally-informed = 🎩 Saben quién les tocó: <b>{ $number } de { $total }</b>
tally-prize = 📦 Regalos del juego. Enviados: <b>{ $sent } de { $total }</b>, recibidos: <b>{ $received }</b>
tally-ordinary = 🎅 Regalos de amigo secreto. Enviados: <b>{ $sent } de { $total }</b>, recibidos: <b>{ $received }</b>
tally-leavers = <small>Quien se fue después del primer envío sigue contando aquí; si no, las cifras delatarían parejas.</small>
tally-dropped-out = 🚪 Bajas: { $names }
next-draw = 👉 <b>Siguiente paso:</b> cuando esté todo el mundo, pulsa <b>Sortear</b>.
next-let-in =
    { $number ->
        [one] 👉 <b>{ $names }</b> pide entrar. Pulsa <b>Admitir</b>.
       *[other] 👉 <b>{ $names }</b> piden entrar. Pulsa <b>Admitir</b>.
    }
panel-gaps = ⚠️ <b>La gente y las exclusiones no permiten un sorteo completo.</b> <b>Exclusiones</b> dice por qué. Si alguien se queda sin amigo secreto, pido que alguien se ofrezca.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-gag = 🔄 <b>Cambió quién te toca:</b> tu regalo de broma es ahora para otra persona.
news-gag-gone = 🔄 <b>Cambió quién te toca:</b> la persona para quien elegías un regalo de broma se fue.
news-ordinary = 🔄 <b>Cambió quién te toca:</b> tu regalo de amigo secreto es ahora para otra persona.
news-ordinary-gone = 🔄 <b>Cambió quién te toca:</b> la persona que te tocó en el amigo secreto se fue. No tienes que regalarle nada.
news-prize = 🔄 <b>Quien ganó tu regalo se fue,</b> así que ahora es para otra persona.
news-prize-gone = 🔄 <b>Quien ganó tu regalo se fue,</b> así que puedes quedártelo.
news-giver = ⚠️ <b>Ahora mismo no tienes amigo secreto.</b>
news-giver-found = 🎉 <b>Tienes un nuevo amigo secreto,</b> así que tendrás regalo.
news-giver-offered = 🙋 <b>Alguien se ofrece a ser tu amigo secreto.</b>
news-gag_giver = 🎭 <b>Ahora mismo nadie te elige un regalo de broma.</b>
news-gag_giver-found = 🎭 <b>Alguien vuelve a elegirte un regalo de broma.</b>
news-santa_wanted = 🎅 <b>Alguien se ha quedado sin amigo secreto.</b> Si puedes ayudar, pulsa <b>Me ofrezco</b> en <b>Mi secreto</b>. No es obligatorio.
news-winnings = 🔄 <b>Quien trajo el regalo que ganaste se fue.</b> A cambio, recibes el que ganó esa persona.
news-winnings-gone = ⚠️ <b>Quien trajo el regalo que ganaste se fue,</b> así que no te llegará. Estoy buscando a alguien que te regale otro.
news-redrawn = 🔄 <b>Quien organiza repitió el sorteo.</b> Esto sustituye a lo que te dije antes.
news-date = 📅 <b>Cambió la fecha.</b>
news-date-gone = 📅 <b>Se anuló la fecha.</b> Aún no hay otra.
news-budget = 💰 <b>Cambió el presupuesto.</b>
news-kind = 🎁 <b>Cambió el tipo de regalo.</b>
news-removed = 🚪 <b>Quien organiza te quitó de esta fiesta.</b> No tienes que regalar nada, y lo que escribiste se borró.
news-removed-from-game = 🚪 <b>Quien organiza te quitó de la partida de dados.</b> Tus regalos de amigo secreto siguen en pie: haces uno y recibes otro.
news-called_off = 🛑 <b>Esta fiesta se canceló.</b> No tienes que regalar nada.
look-at-my-secret = 📬 Puede que haya novedades para ti que no pude enviar por MD. Que todo el mundo mire <b>Mi secreto</b>, por favor.
look-at-host-panel = 📬 Hay algo esperándote, y no pude enviarlo por MD. Pulsa <b>Organizar</b>, por favor.
called-off = 🛑 Se canceló <b>{ $title }</b>. Nadie tiene que regalar nada.
closing-undrawn = ⏳ Esta fiesta lleva mucho tiempo sin actividad. Se cierra el { $date }.
closing-drawn = ⏳ Esta fiesta se cierra el { $date }. El sorteo seguirá en pie 45 días más, pero nadie podrá unirse ni empezar una partida.
closing-keep = Quien organiza puede pulsar <b>No cerrar</b>.
news-wishlist = 📝 La persona que te tocó cambió su lista de deseos.
news-address = 📦 Cambió la dirección para tu regalo.
news-note = 🔒 El regalo que ganaste lleva una nota para ti.
news-restrictions = 🚫 Cambió lo que no puede recibir la persona que te tocó.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-title = Título
    .example = Fiesta de la oficina
field-kind = Tipo de regalo
    .example = Algo olvidado en un armario
field-budget = Presupuesto
    .example = 15 € o $15
field-date = Fecha
    .hint = Un día, o un día con hora y zona horaria. Cada cual lo ve en su hora local.
    .example = 18 dic 17:00 Madrid

## Refusals. Each says what to do instead.

refused-exchange_already_drawn = El sorteo ya está hecho. <b>Mi secreto</b> muestra quién te tocó.
refused-exchange_bad_exclusion = Una exclusión necesita al menos dos personas distintas, y los bots no cuentan. Vuelve a elegir.
refused-exchange_date_passed = Esa fecha ya pasó. Elige una posterior y revisa el año y la zona horaria.
refused-exchange_date_too_far = Faltan más de { $number } días para esa fecha. Revisa el año.
refused-exchange_draw_first = Aún no se ha hecho el sorteo. Pulsa primero <b>Sortear</b>.
refused-exchange_draw_impossible = Así no hay sorteo posible, de modo que no cambié nada ni avisé a nadie.
refused-exchange_address_not_needed = No esperas ningún regalo para el que me haga falta eso.
refused-exchange_no_draw = Esta fiesta no tiene sorteo. Pulsa <b>Empezar</b>, o elige un <b>Sorteo secreto</b> en <b>Partida</b>, <b>Ajustes</b>.
refused-exchange_no_such_parcel = No tienes ese regalo. <b>Mi secreto</b> muestra qué das y qué recibes.
refused-exchange_reminded_recently =
    { $number ->
        [one] Hace poco salió un recordatorio. Podrás enviar otro en un minuto.
       *[other] Hace poco salió un recordatorio. Podrás enviar otro en { $number } minutos.
    }
refused-exchange_too_many_exclusions = Una fiesta admite { $number } exclusiones. Una sola familia puede sustituir a muchas parejas.
refused-exchange_wrapping_closed = La partida ya empezó, así que tu paquete se queda como está. <b>Mi secreto</b> muestra qué lleva.
refused-exchange_admitted_too_often = Ya te admitieron { $number } veces, que es el límite en una fiesta.
refused-exchange_no_admissions_left = Esta fiesta no puede admitir a nadie nuevo. Alguien que entró { $number } veces borró sus datos, y no puedo distinguirle de quien llega ahora.
refused-exchange_already_received = Ese paquete ya llegó, así que sigue marcado como enviado.
refused-exchange_assignment_changed = 🔄 Desde que abriste eso cambió quién te toca, así que no hice nada. <b>Mi secreto</b> muestra lo que vale ahora.
refused-exchange_gifts_sent = Ya hay un regalo de amigo secreto entregado o en camino, así que no se puede repetir el sorteo.
refused-exchange_must_ask = En esta fiesta solo entra gente nueva si quien organiza lo acepta. Pulsa <b>Unirme</b> para pedirlo.
refused-exchange_no_computers = El sorteo ya está hecho, y a personas de verdad les tocaría comprar regalos para robots. Para hacer una prueba, pulsa <b>Ensayar en un hilo</b> en <b>Fiesta</b>.
refused-exchange_not_asking = Esa persona ya no pide entrar.
refused-exchange_reshuffled_too_often = Una vez hecho el sorteo, se puede repetir o cambiar las exclusiones { $number } veces en total. Así se protege lo que escribieron quienes participan.
todo-next = 👉 <b>Siguiente paso</b>
todo-later = <b>Después</b>
