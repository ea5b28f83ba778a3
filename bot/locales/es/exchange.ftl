### The gift exchange, which Gift Dice and Secret Santa share. Spanish, model-written.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

option-title = El nombre de la fiesta
    .name = título
option-kind = Qué tipo de regalo traer, por ejemplo: algo olvidado en un armario
    .name = tipo
option-budget = Cuánto puede costar un regalo, por ejemplo: 15 € o $15
    .name = presupuesto

party-opened-draw = ¡La invitación está lista! Pulsa **Unirme** si tú también juegas, y **Sortear** cuando esté todo el mundo. Las exclusiones y los ajustes están en **Organizar**.

## Buttons. Those marked * are also a form's title, of at most 45 characters.

button-secret = Mi secreto
button-draw = Sortear
button-sent = Enviado
button-received = Recibido
button-received-now = Sí, ya llegó
button-sent-prize = Broma: enviado
button-sent-ordinary = Amigo secreto: enviado
button-received-prize = Broma: recibido
button-received-ordinary = Amigo secreto: recibido
button-not-received = Deshacer: no ha llegado
# *
button-wishes = Deseos y entrega
# *
button-note = Datos de entrega
button-questions = Preguntas
# *
button-ask = Preguntar a { $name }
button-answer = Responder la { $number }
button-mute = Silenciar preguntas
button-unmute = Permitir preguntas
button-more = Más
# *
button-details = Datos de la fiesta
button-exclusions = Exclusiones
button-lift = Quitar exclusión
button-remind = Enviar recordatorio
button-drawn = Sorteo hecho
button-draw-now = Sortear ya
button-draw-without = Sin robots
button-draw-with = Con robots
button-redraw = Repetir sorteo
button-ready = Listo para enviar
button-not-ready = Deshacer: no está listo
button-not-sent = Deshacer: sin enviar
button-not-sent-prize = Broma: deshacer envío
button-not-sent-ordinary = Amigo secreto: deshacer envío
button-not-received-prize = Broma: deshacer llegada
button-not-received-ordinary = Amigo secreto: deshacer llegada
button-leave-exchange = Dejar también el amigo secreto
button-let-in = Admitir
button-signup-close = Cerrar inscripción
button-signup-open = Reabrir inscripción
button-rehearse = Ensayar en un hilo
button-keep-open = No cerrar
button-finish = Cerrar y mantener sorteo
button-call-off = Cancelar todo
button-retype = Reescribir fecha
button-open = Ir a la fiesta

## The invitation

invitation-subtitle = ¡Te esperamos!
invitation-alt = Una invitación a { $title }: paquetes envueltos bajo unos banderines.
invitation-host = Organiza **{ $name }**
detail-kind = 🎁 **Tipo de regalo:** { $text }
detail-budget = 💰 **Presupuesto:** { $text }
# $date is a day in words, or a moment that Discord shows in each reader's own time zone.
detail-date = 📅 **Cuándo:** { $date }
invitation-drawn = 🎩 **El sorteo ya está hecho.** **Mi secreto** muestra quién te tocó y qué hacer ahora. ¿Aún no estás? Con **Unirme** le pides entrar a quien organiza.
invitation-revealed = 🎭 **Los amigos secretos ya se revelaron.** **Mi secreto** sigue mostrando tus paquetes.
invitation-guests =
    { $number ->
        [0] **Aún no se ha unido nadie.** ¡Rompe el hielo!
        [one] **1 participante**
       *[other] **{ $number } participantes**
    }
invitation-dms = ✉️ Si te unes, podré enviarte MD sobre esta fiesta. Si los tienes cerrados, todo está en **Mi secreto**.
invitation-closed = 🔒 **La inscripción está cerrada.** ¿Aún no estás? Con **Unirme** le pides entrar a quien organiza.
invitation-stands = Esta fiesta se cerró, y el sorteo sigue en pie. **Mi secreto** aún muestra quién te tocó.
rehearsal-title = Ensayo: { $title }

## The draw

drawn = El sorteo está hecho, y ya estoy avisando a todo el mundo.
names-drawn = 🎩 **¡El sorteo está hecho!** Te digo por MD quién te tocó. También puedes verlo en privado cuando quieras con **Mi secreto** o `/{ $command } me`.
small-group = ⚠️ En un grupo tan pequeño, cada cual puede deducir algunas parejas a partir de la suya.
assignment-gag =
    🎭 Eliges un **regalo de broma** para **{ $name }**.
    Esa persona empieza con él, pero no lo envíes todavía: los dados deciden quién se lo queda.
assignment-ordinary =
    🎅 Le haces un **regalo de amigo secreto** normal a **{ $name }**.
    No entra en el juego, así que no tiene que esperar a la partida.
wishlist-of = Lista de deseos de **{ $name }**:
wishlist-none = **{ $name }** aún no tiene lista de deseos. Te aviso cuando la tenga.
note-of = Datos de entrega de **{ $name }**:
note-none = **{ $name }** aún no dejó datos de entrega. Te aviso en cuanto haya una dirección.
note-ask = Puedes pedírsela en **Preguntas**.

obstacle-too-few =
    { $names ->
        [2] Un sorteo doble necesita al menos tres personas. Pide a más gente que pulse **Unirme**.
       *[other] Un sorteo necesita al menos dos personas. Pide a más gente que pulse **Unirme**.
    }
obstacle-crowded = Para **{ $givers }**, las únicas opciones son **{ $receivers }**, y no alcanzan.
obstacle-nobody = Las exclusiones dejan a **{ $givers }** sin nadie a quien regalar.
obstacle-relax = Invita a más gente, o quita exclusiones para permitir todo esto:
obstacle-pair = - { $giver } puede regalar a { $receiver }
names-and-more = { $names } y { $number } más
list-goes-on = …y { $number } más
names-drawn-again = 🎩 **Quien organiza repitió el sorteo.** Lo que te dije antes ya no vale. Te digo por MD quién te tocó, y ya puedes verlo con **Mi secreto** o `/{ $command } me`.
draw-computers = En esta fiesta hay robots. Si entran en el sorteo, a personas de verdad les tocará comprarles un regalo.
draw-early = 🎩 **¿Sortear ya?** El sorteo está previsto para el { $date }, y puede que haya gente que cuente con esa fecha para unirse.
redraw-sure =
    {"**"}¿Repetir todo el sorteo?** Puede que haya quien ya compró su regalo. Avisaré a todo el mundo, en el canal y por MD.
    { $number ->
        [0] Es la última vez que puedes repetir el sorteo o cambiar exclusiones.
        [one] Después de este sorteo, podrás repetirlo o cambiar exclusiones una vez más.
       *[other] Después de este sorteo, podrás repetirlo o cambiar exclusiones { $number } veces más.
    }
exclusions-changed = 🚫 Quien organiza cambió quién puede tocarle a quién. Si eso cambia quién te toca, te aviso, y lo verás marcado en **Mi secreto**.
assignment-recheck = ⚠️ Tenías listo un regalo para otra persona. ¿Le sirve también a esta?
no-name-gag = ⏳ No queda nadie para quien elegir un regalo de broma, así que trae el que quieras. Te aviso si eso cambia.
no-name-ordinary = ⏳ Ahora nadie necesita amigo secreto, así que no tienes que regalar nada. Te aviso si eso cambia.
no-giver-gag = ⏳ Ahora no hay nadie libre para elegirte un regalo de broma. Aun así, empezarás la partida con uno.
no-giver-ordinary = ⏳ La lista de participantes cambió y no queda ningún amigo secreto libre para ti. Estoy pidiendo que alguien se ofrezca, sin decir tu nombre.
santa-offered = 🙋 **{ $name }** quiere ser tu amigo secreto. ¿Puedo mostrarle tu nombre, tus deseos y tus datos de entrega?

## My secret

secret-heading = ### 🤫 Solo para ti: { $title }
secret-others = -# Los botones 📦 llevan a tus otras fiestas que siguen en marcha.
secret-no-party = No estás en ninguna fiesta de este servidor. Pulsa **Unirme** en una invitación o abre una con `/{ $command } new`.
secret-not-drawn = 🎩 Aún no se ha hecho el sorteo. Ya te diré quién te toca.
own-wishlist = 📝 Tu lista de deseos está guardada.
own-note = 📮 Tus datos de entrega están guardados.
todo-heading = **Pendiente**
todo-nothing = ✅ Por ahora no tienes nada pendiente.
# These stand in DMs too, so they name no button.
todo-read = - Mira quién te tocó.
todo-recheck = - Revisa tu regalo: ahora es para otra persona.
todo-answer = - Responde una pregunta que te espera.
todo-wishlist = - Escribe una lista de deseos, para ayudar a quien saque tu nombre.
todo-wrap = - Envuelve tu regalo: di qué hay dentro.
todo-address = - Di dónde quieres recibir tu regalo.
todo-buy = - Prepara tu regalo de amigo secreto. Te aviso cuando haya una dirección.
todo-send = - Envía tu regalo y márcalo como enviado.
todo-send-ordinary = - Envía tu regalo de amigo secreto y márcalo como enviado.
todo-send-prize = - Envía el regalo que trajiste al juego y márcalo como enviado.

## The post

assignment-prize = 📦 Envía a **{ $name }** el regalo que trajiste.
assignment-prize-sent = 📦 El regalo que trajiste ya se envió a **{ $name }**.
ship-nothing = 📦 No tienes nada de la partida que enviar.
ship-ordinary = 🎅 Tu regalo de amigo secreto sigue siendo para **{ $name }**.
ship-incoming = 📬 Te va a llegar un regalo.
parcel-sent = 🚚 Lo marcaste como enviado.
parcel-received = ✅ **{ $name }** ya lo recibió.
parcel-which = Pulsa el botón del paquete al que te refieres.
parcel-noted-already = Ya lo tenía anotado.
parcel-noted-sent = ✅ Marcado como enviado. En unos minutos avisaré a quien lo recibe, con el **Seguimiento** si lo añades.
parcel-noted-received = ✅ Marcado como recibido. ¡Que lo disfrutes!
received-sure = **¿De verdad ha llegado?** Quien lo envía no lo ha marcado como enviado.
received-erases = Borraría tus datos de entrega, y ya no se te podría enviar nada.
parcel-erased-address = He borrado tus datos de entrega. Si en realidad no ha llegado nada, deshazlo abajo y escríbelos de nuevo.
parcel-awaited-again = ✅ Deshecho. Revisa tus datos de entrega: puede que ya los haya borrado.
incoming-prize-awaited = 📬 El regalo que ganaste te lo envía **{ $name }**.
incoming-prize-sent = 🚚 **{ $name }** ya envió el regalo que ganaste.
incoming-prize-received = ✅ Ya recibiste de **{ $name }** el regalo que ganaste.
incoming-ordinary-awaited = 📬 Tu amigo secreto te enviará un regalo.
incoming-ordinary-received = ✅ Ya recibiste el regalo de tu amigo secreto.
ship-incoming-no-address = 📬 Te va a llegar un regalo, pero aún no dejaste tus datos de entrega.
ship-mark = Marca tus paquetes como enviados y recibidos en [Mi secreto]({ $link }).
parcel-wrapped = 🎀 Ya tienes listo el regalo.
parcel-closed = 📦 La persona a la que enviaste tu regalo dejó la fiesta. No tienes que regalar nada más.
parcel-look-first = Cambió quién te toca. Míralo antes de marcar tu regalo como enviado, por favor.
parcel-undone = ✅ Deshecho.
incoming-ordinary-sent = 🚚 Tu amigo secreto ya envió tu regalo.

## Anonymous questions

questions-heading =
    ### 💬 Preguntas anónimas
    Puedes preguntarle algo a quien te tocó sin delatarte. Aquí también ves lo que pregunta quien te regala a ti.
questions-muted = 🔕 Silenciaste las preguntas, así que nadie puede hacerte ninguna.
question-from-gag = Quien elige tu regalo de broma pregunta:
question-from-ordinary = Tu amigo secreto pregunta:
question-to = Le preguntaste a **{ $name }**:
question-erased = *Esta pregunta se borró.*
answer-is = La respuesta:
answer-none = *Aún sin respuesta.*
question-taken = ✅ La entregaré en unos minutos (de dos a diez), para que la hora no te delate.
answer-taken = ✅ Respondida.
question-empty = Eso estaba vacío. Escribe unas palabras, por favor.
question-kept = Tu pregunta no se envió. Guardé tus palabras para la próxima vez que preguntes:

## DMs

dm-heading = ### 🎁 { $title }
dm-footer = -# Más en [Mi secreto]({ $link }) o con `/{ $command } me` en el servidor.
# For a DM that has its own link to My secret.
dm-footer-command = -# En el servidor también se abre con `/{ $command } me`.
dm-footer-host = -# Pulsa [Organizar]({ $link }) en el mensaje de la fiesta.
dm-assigned = El sorteo está hecho. ¡No se lo cuentes a nadie!
dm-asked = 💬 Tienes una pregunta anónima. Respóndela, o silencia las preguntas, en [Mi secreto]({ $link }).
dm-reminder = 🔔 **Un recordatorio.** Tienes pendiente:
dm-turned-away = Quien organiza no pudo admitirte esta vez. ¡Lo siento!
dm-expiring-host = Para evitarlo, pulsa [No cerrar]({ $link }) debajo del mensaje de la fiesta.
dm-expiring-guest = Si no debería cerrarse, avisa a quien organiza, por favor.
dm-host-asking =
    { $number ->
        [one] 🔔 **{ $names }** pide entrar.
       *[other] 🔔 **{ $names }** piden entrar.
    }
dm-host-gaps = ⚠️ Con la gente que hay ahora, las exclusiones no permiten un sorteo completo. Los regalos siguen como están. Si alguien se queda sin amigo secreto, pido que alguien se ofrezca.
dm-host-dropped_out = 🚪 Se dio de baja de la fiesta: **{ $names }**
drop-out-others = Aviso a las personas afectadas.
drop-out-santas = Aviso a las personas afectadas. Si alguien se queda sin amigo secreto, pido a los demás que se ofrezcan. A ti no te lo digo, porque delataría parejas.
dm-host-draw = 🎩 Se acerca la fecha y aún no se ha hecho el sorteo. La gente necesita tiempo para buscar un regalo.

## The host's panel

tally-informed = 🎩 Saben quién les tocó: **{ $number } de { $total }**
tally-prize = 📦 Regalos del juego. Enviados: **{ $sent } de { $total }**, recibidos: **{ $received }**
tally-ordinary = 🎅 Regalos de amigo secreto. Enviados: **{ $sent } de { $total }**, recibidos: **{ $received }**
tally-leavers = -# Quien se fue después del primer envío sigue contando aquí; si no, las cifras delatarían parejas.
tally-dropped-out = 🚪 Bajas: { $names }
reminded = ✅ Enviaré un recordatorio a quien tenga algo pendiente, salvo que ya recibiera uno en las últimas 24 horas.

exclusions-heading =
    ### 🚫 Quién no puede tocarle a quién
    Puedes incluir a gente que aún no se ha unido. Las parejas del año pasado se evitan solas, si es posible.
exclusions-after-draw =
    El sorteo ya está hecho, así que una exclusión nueva puede cambiar algunos nombres. Un regalo de amigo secreto listo o enviado se mantiene, y también un nombre sin alternativa. Cada cambio se anuncia en el canal.
    { $number ->
        [0] Ya no puedes cambiar exclusiones ni repetir el sorteo.
        [one] Puedes cambiar exclusiones o repetir el sorteo una vez más.
       *[other] Puedes cambiar exclusiones o repetir el sorteo { $number } veces más.
    }
exclusions-none = Aún no hay exclusiones.
exclusions-whom = ¿Quién no puede tocarle a **{ $name }**?
exclusions-lift = Quitar una exclusión no cambia quién le toca a quién, salvo que cubra un hueco del sorteo.
exclusions-lift-which = ¿Cuál quitas?
# These three are also choices in a list, so they have no markdown. Names follow the third.
exclusion-one-way = { $giver } no le regala a { $receiver }
exclusion-mutual = { $first } y { $second } no se regalan entre sí
exclusion-household = Familia o equipo:
exclusion-unnamed = { $number } de la última vez, aún sin unirse
# At most 150 characters each.
pick-household = Añade una familia o un equipo
pick-mutual = Separa a dos personas
pick-one-way = En un solo sentido: elige quién regala
pick-one-way-to = Elige a una o más personas
next-draw = 👉 **Siguiente paso:** cuando esté todo el mundo, pulsa **Sortear** en la invitación.
next-let-in =
    { $number ->
        [one] 👉 **{ $names }** pide entrar. Pulsa **Admitir**.
       *[other] 👉 **{ $names }** piden entrar. Pulsa **Admitir**.
    }
panel-gaps = ⚠️ **La gente y las exclusiones no permiten un sorteo completo.** **Exclusiones** dice por qué. Si alguien se queda sin amigo secreto, pido que alguien se ofrezca.
let-in-nobody = Nadie está pidiendo entrar.
let-in-heading =
    ### 🔔 Quién pide entrar
    { $names }
let-in-repairs = El sorteo ya está hecho, así que una persona nueva puede cambiar quién le toca a otra. Los regalos de amigo secreto listos o enviados no cambian: si hace falta, pido que alguien se ofrezca. El canal verá a quién admites.
let-in-whom = Admitir a…
turn-away-whom = Rechazar a…
let-in-done = ✅ **{ $name }** ya está dentro.
turned-away = ✅ Le aviso a **{ $name }** que no pudo ser.
signup-closed = 🔒 La inscripción está cerrada. Ahora, quien pulse **Unirme** te pedirá entrar.
signup-opened = 🔓 La inscripción vuelve a estar abierta.
end-drawn-sure =
    {"**"}El sorteo ya está hecho,** y puede que haya quien ya compró su regalo.
    - **Cerrar y mantener sorteo** deja libre el canal. Durante 45 días, cada cual puede ver quién le tocó y marcar sus paquetes.
    - **Cancelar todo** anula el sorteo y avisa a todo el mundo de que no tiene que regalar nada.
finished = La fiesta se cerró, y el sorteo sigue en pie.
kept-open = ✅ La fiesta sigue abierta.
rehearsal-open = 🎭 Tu ensayo está en { $thread }, con robots. Nada de lo que pase allí afecta a la fiesta de verdad.
rehearsal-no-thread = Aquí no puedo crear un hilo. Para ensayar, usa `/{ $command } new` en otro canal.
rehearsal-no-permission = Para ensayar en un hilo necesito más permisos: { $permissions }. También puedes usar `/{ $command } new` en otro canal.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-wishlist = Lista de deseos
    .hint = Solo la ve quien sacó tu nombre.
    .example = Chocolate amargo, calcetines raros, nada perfumado
field-note = Datos de entrega
    .hint = Solo los ve quien te envíe un regalo, tras la partida. Se borran cuando llega.
    .example = Tu dirección, «mi escritorio» o «solo digital»
field-question = Tu pregunta
    .hint = Tu nombre no se muestra. Cuida que no te delate tu forma de escribir.
field-answer = Tu respuesta
    .hint = Solo la ve quien preguntó.
field-title = Título
    .example = Fiesta de la oficina
field-kind = Tipo de regalo
    .example = Algo olvidado en un armario
field-budget = Presupuesto
    .example = 15 € o $15
field-date = Fecha
    .hint = Un día, o un día con hora y zona horaria. Cada cual lo ve en su hora local.
    .example = 18 dic 17:00 Madrid
field-note-santa = { field-note }
    .hint = Solo los ve quien te envíe un regalo. Se borran cuando llegan tus regalos.
    .example = { field-note.example }

## Refusals. Each says what to do instead.

refused-exchange_already_answered = Esa ya la respondiste. Tu respuesta está en **Preguntas**.
refused-exchange_already_asked = Esa pregunta ya la tengo. Abre **Preguntas** para hacer otra.
refused-exchange_already_drawn = El sorteo ya está hecho. **Mi secreto** muestra quién te tocó.
refused-exchange_bad_exclusion = Una exclusión necesita al menos dos personas distintas, y los bots no cuentan. Vuelve a elegir.
refused-exchange_date_passed = Esa fecha ya pasó. Elige una posterior y revisa el año y la zona horaria.
refused-exchange_date_too_far = Faltan más de { $number } días para esa fecha. Revisa el año.
refused-exchange_draw_first = Aún no se ha hecho el sorteo. Pulsa primero **Sortear**.
refused-exchange_draw_impossible = Así no hay sorteo posible, de modo que no cambié nada ni avisé a nadie.
refused-exchange_muted = La persona que te tocó silenció las preguntas. Quizá te ayude su lista de deseos.
refused-exchange_nobody_to_ask = Un robot no tiene respuestas. Confía en tu instinto.
refused-exchange_address_not_needed = No te van a llegar más paquetes, así que no guardo datos de entrega.
refused-exchange_no_draw = Esta fiesta no tiene sorteo. Pulsa **Empezar**, o elige uno en **Organizar**, **Sorteo secreto**.
refused-exchange_no_such_parcel = No tienes ese paquete. **Mi secreto** muestra qué envías y qué recibes.
refused-exchange_no_such_question = Esa pregunta ya no está. Vuelve a abrir **Preguntas**.
refused-exchange_questions_too_fast = Puedes hacer { $number } preguntas por hora. Prueba un poco más tarde.
refused-exchange_questions_used_up = Ya hiciste tus { $number } preguntas. A partir de aquí, confía en tu instinto.
refused-exchange_reminded_recently =
    { $number ->
        [one] Hace poco salió un recordatorio. Podrás enviar otro en un minuto.
       *[other] Hace poco salió un recordatorio. Podrás enviar otro en { $number } minutos.
    }
refused-exchange_too_many_exclusions = Una fiesta admite { $number } exclusiones. Una sola familia puede sustituir a muchas parejas.
refused-exchange_wrapping_closed = La partida ya empezó, así que tu paquete se queda como está. **Mi secreto** muestra qué lleva.
refused-exchange_admitted_too_often = Ya te admitieron { $number } veces, que es el límite en una fiesta.
refused-exchange_no_admissions_left = Esta fiesta no puede admitir a nadie nuevo. Alguien que entró { $number } veces borró sus datos, y no puedo distinguirle de quien llega ahora.
refused-exchange_already_received = Ese paquete ya llegó, así que sigue marcado como enviado.
refused-exchange_assignment_changed = 🔄 Desde que abriste eso cambió quién te toca, así que no hice nada. **Mi secreto** muestra lo que vale ahora.
refused-exchange_gifts_sent = Ya hay un regalo de amigo secreto en camino, así que no se puede repetir el sorteo.
refused-exchange_must_ask = En esta fiesta solo entra gente nueva si quien organiza lo acepta. Pulsa **Unirme** para pedirlo.
refused-exchange_no_computers = El sorteo ya está hecho, y a personas de verdad les tocaría comprar regalos para robots. Para hacer una prueba, elige **Ensayar en un hilo** en **Organizar**.
refused-exchange_not_asking = Esa persona ya no pide entrar.
refused-exchange_questions_closed = Ya es tarde para preguntar por ese regalo.
refused-exchange_reshuffled_too_often = Una vez hecho el sorteo, se puede repetir o cambiar las exclusiones { $number } veces en total. Así se protegen las direcciones de quienes participan.

## Joining and leaving

already-in = Ya estás dentro.
asked-to-join = 🔔 Le pedí a quien organiza que te admita, y te diré qué responde. Con **Salir** retiras la solicitud.
no-longer-asking = Muy bien, tu solicitud queda retirada.
admitted = 👋 Quien organiza admitió a **{ $name }**. **Mi secreto** muestra qué hacer ahora.
admitted-to-draw = 👋 Quien organiza admitió a **{ $name }**. **Mi secreto** muestra qué hacer ahora. Si eso cambia quién le toca a alguien más, le aviso.
leave-party-sure = **¿Salir de esta fiesta?**
leave-erases-gift = - Se borra lo que dijiste de tu regalo.
leave-erases-wishlist = - Se borra tu lista de deseos.
leave-erases-address = - Se borran tus datos de entrega.
leave-changes-draw = - El sorteo ya está hecho. Quien sacó tu nombre quizá ya compró algo, y le avisaré del cambio.
leave-santa-has-sent = - Tu amigo secreto ya envió tu regalo. Es tuyo, y esa persona no debe nada más.
leave-needs-volunteer = - La persona que te tocó puede quedarse sin regalo, salvo que alguien se ofrezca.
leave-parcel-sent = - El regalo que enviaste se queda con quien lo recibe.
leave-must-ask = - Para volver, tendrías que pedírselo a quien organiza.
leave-santa-stands = En ambos casos, tus regalos de amigo secreto siguen en pie: haces uno y recibes otro.
remove-erases = Se borran su regalo, su lista de deseos y sus datos de entrega, y le aviso.
remove-changes-draw = Se borran su regalo, su lista de deseos y sus datos de entrega. El sorteo ya está hecho, así que a más gente puede tocarle otro nombre. Los regalos de amigo secreto listos o enviados entre los demás no cambian. Aviso a todas las personas afectadas.
remove-from-game = Esa persona sale de la partida con el regalo que trajo, y le aviso.
remove-santa-stands = Esa persona sale de la partida con el regalo que trajo, y le aviso. Sus regalos de amigo secreto siguen en pie.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-gag = 🔄 **Cambió quién te toca:** tu regalo de broma es ahora para otra persona.
news-gag-gone = 🔄 **Cambió quién te toca:** la persona para quien elegías un regalo de broma se fue.
news-ordinary = 🔄 **Cambió quién te toca:** tu regalo de amigo secreto es ahora para otra persona.
news-ordinary-gone = 🔄 **Cambió quién te toca:** la persona que te tocó en el amigo secreto se fue. No le envíes nada, por favor.
news-prize = 🔄 **Quien ganó tu regalo se fue,** así que ahora es para otra persona.
news-prize-gone = 🔄 **Quien ganó tu regalo se fue,** así que puedes quedártelo.
news-giver = ⚠️ **Ahora mismo no tienes amigo secreto.**
news-giver-found = 🎉 **Tienes un nuevo amigo secreto,** así que tendrás regalo.
news-giver-offered = 🙋 **Alguien se ofrece a ser tu amigo secreto.**
news-gag_giver = 🎭 **Ahora mismo nadie te elige un regalo de broma.**
news-gag_giver-found = 🎭 **Alguien vuelve a elegirte un regalo de broma.**
news-santa_wanted = 🎅 **Alguien se ha quedado sin amigo secreto.** Si puedes ayudar, pulsa **Me ofrezco** en **Mi secreto**. No es obligatorio.
news-winnings = 🔄 **Quien trajo el regalo que ganaste se fue.** A cambio, recibes el que ganó esa persona.
news-winnings-gone = ⚠️ **Quien trajo el regalo que ganaste se fue,** así que no te llegará. Estoy buscando a alguien que te envíe otro.
news-redrawn = 🔄 **Quien organiza repitió el sorteo.** Esto sustituye a lo que te dije antes.
news-date = 📅 **Cambió la fecha.**
news-date-gone = 📅 **Se anuló la fecha.** Aún no hay otra.
news-budget = 💰 **Cambió el presupuesto.**
news-kind = 🎁 **Cambió el tipo de regalo.**
news-removed = 🚪 **Quien organiza te quitó de esta fiesta.** No tienes que regalar nada, y lo que escribiste se borró.
news-removed-from-game = 🚪 **Quien organiza te quitó de la partida de dados.** Tus regalos de amigo secreto siguen en pie: haces uno y recibes otro.
news-called_off = 🛑 **Esta fiesta se canceló.** No tienes que regalar nada.
look-at-my-secret = 📬 Puede que haya novedades para ti que no pude enviar por MD. Que todo el mundo mire **Mi secreto**, por favor.
look-at-host-panel = 📬 Hay algo esperándote, y no pude enviarlo por MD. Pulsa **Organizar**, por favor.
called-off = 🛑 Se canceló **{ $title }**. Nadie tiene que regalar nada.
closing-undrawn = ⏳ Esta fiesta lleva mucho tiempo sin actividad. Se cierra el { $date }.
closing-drawn = ⏳ Esta fiesta se cierra el { $date }. El sorteo seguirá en pie 45 días más, pero nadie podrá unirse ni empezar una partida.
closing-keep = Quien organiza puede pulsar **No cerrar**.
news-wishlist = 📝 La persona que te tocó cambió su lista de deseos.
news-address = 📦 Cambiaron los datos de entrega para tu regalo.
news-note = 🔒 El regalo que ganaste lleva una nota para ti.
news-restrictions = 🚫 Cambió lo que no puede recibir la persona que te tocó.
news-answer = 💬 Tu pregunta ya tiene respuesta.
