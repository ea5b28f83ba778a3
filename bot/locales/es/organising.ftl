### Gift Dice: its commands, and the weeks before and after the game. Spanish, model-written.

## Commands

command-giftdice = Un intercambio de regalos con dados y una campana oculta
command-giftdice-new = Invita a este canal a una fiesta. Todas las opciones se pueden cambiar después
command-giftdice-new-mode = Si antes se sortean nombres (por defecto, sin sorteo)
    .name = modo
    .pile = Montón: cada cual trae un regalo, sin sorteo
    .draw = Sorteo: cada cual elige un regalo de broma para una persona
    .double = Sorteo doble: un regalo de broma y otro de amigo secreto
command-giftdice-new-title = El nombre de la fiesta
    .name = título
command-giftdice-new-kind = Qué tipo de regalo traer, por ejemplo: algo olvidado en un armario
    .name = tipo
command-giftdice-new-budget = Cuánto puede costar un regalo, por ejemplo: 15 € o $15
    .name = presupuesto
command-giftdice-new-date = Cuándo se juega, por ejemplo: 18 dic 17:00 Madrid
    .name = fecha
command-giftdice-new-dice = Cuántos dados circulan a la vez (por defecto, uno, y dos desde doce personas)
    .name = dados
command-giftdice-new-quick_collect = El bot tira por todo el mundo durante la recolecta
    .name = recolecta_rápida
command-giftdice-new-not_your_own = Cambios al final para que nadie se quede con el regalo que trajo
    .name = nunca_el_tuyo
command-giftdice-new-house_table = Qué significa cada número del dado
    .name = reglas_de_la_casa
    .printed = Las reglas originales
    .wuerfelwichteln = Würfelwichteln: solo cambiar y pasar
    .pakkeleg = Pakkeleg: solo el 6 roba
option-shortest = Minutos que tarda como mínimo la campana oculta (por defecto, 10)
    .name = mínimo
option-longest = Minutos que tarda como máximo la campana oculta (por defecto, 15)
    .name = máximo
command-giftdice-board = Trae la mesa al final del canal
command-giftdice-me = Mira en privado quién te tocó, tu regalo y adónde enviarlo
command-giftdice-rules = Las reglas, con una hoja para imprimir
command-giftdice-roll = Tira un dado para una mesa de verdad y mira qué significa el número
command-giftdice-timer = Pon solo la campana oculta, para una mesa de verdad
command-giftdice-end = Termina la fiesta o el reloj de este canal

party-opened = ¡La invitación está lista! Pulsa **Unirme** si tú también juegas, y **Empezar** cuando esté todo el mundo. Los ajustes están en **Organizar**.
party-opened-draw = ¡La invitación está lista! Pulsa **Unirme** si tú también juegas, y **Sortear** cuando esté todo el mundo. Las exclusiones y los ajustes están en **Organizar**.

## Buttons

button-wrap = Envolver
button-secret = Mi secreto
button-draw = Sortear
button-faster = Modo rápido
button-sent = Enviado
button-received = Recibido
button-sent-gag = Broma: enviado
button-sent-ordinary = Amigo secreto: enviado
button-received-gag = Broma: recibido
button-received-ordinary = Amigo secreto: recibido
button-not-received = Deshacer: no ha llegado
button-no-photo = Quitar foto
button-wishes = Deseos y entrega
button-note = Datos de entrega
button-questions = Preguntas
button-ask = Preguntar a { $name }
button-answer = Responder la { $number }
button-mute = Silenciar preguntas
button-unmute = Permitir preguntas
button-more = Más
button-details = Datos de la fiesta
button-options = Opciones de juego
button-faces = Reglas de la casa
button-mode = Sorteo secreto
button-exclusions = Exclusiones
button-lift = Quitar exclusión
button-remind = Enviar recordatorio
button-who-wrapped = Quién envolvió

## The invitation

invitation-subtitle = ¡Te esperamos!
invitation-alt = Una invitación a { $title }: paquetes envueltos y dos dados bajo unos banderines.
invitation-host = Organiza **{ $name }**
detail-kind = 🎁 **Tipo de regalo:** { $text }
detail-budget = 💰 **Presupuesto:** { $text }
detail-date = 📅 **Cuándo:** { $date } ({ $soon })
invitation-pile = Pulsa **Unirme** y luego di qué traes con **Envolver**. Será un secreto hasta la campana.
invitation-draw = Pulsa **Unirme**. Tras el sorteo sabrás en privado para quién eliges un regalo de broma.
invitation-double = Pulsa **Unirme**. Tras el sorteo sabrás en privado dos nombres: uno para el regalo de broma que entra en juego y otro para un regalo normal de amigo secreto.
invitation-drawn = 🎩 **El sorteo ya está hecho.** **Mi secreto** muestra quién te tocó. Aún puedes unirte: el sorteo te hace un lugar.
invitation-guests =
    { $number ->
        [0] **Aún no se ha unido nadie.** ¡Rompe el hielo!
        [one] **1 participante**
       *[other] **{ $number } participantes**
    }
invitation-wrapped =
    { $number ->
        [0] 🎁 Aún no hay regalos envueltos.
        [one] 🎁 Hay 1 regalo envuelto.
       *[other] 🎁 Hay { $number } regalos envueltos.
    }
invitation-length = ⏱️ La partida dura de { $shortest } a { $longest } minutos, más o menos.
invitation-faster = ⚡ ¡Cuánta gente! Con **Modo rápido**, el bot hace la recolecta y circulan { $dice } dados: de { $shortest } a { $longest } minutos, más o menos.
invitation-more-dice = ⚡ ¡Cuánta gente! Con **Modo rápido** circulan { $dice } dados a la vez, y te toca más veces.
invitation-dms = ✉️ Si te unes, podré enviarte MD sobre esta fiesta. Si los tienes cerrados, todo está en **Mi secreto**.

## The draw

drawn = El sorteo está hecho, y ya estoy avisando a todo el mundo.
names-drawn = 🎩 **¡El sorteo está hecho!** Quién te tocó va de camino por MD. También puedes verlo en privado cuando quieras con **Mi secreto** o `/giftdice me`.
small-group = ⚠️ En un grupo tan pequeño, cada cual puede deducir algunas parejas a partir de la suya.
assignment-gag =
    🎭 Eliges un **regalo de broma** para **{ $name }**.
    Esa persona empieza con él, pero no lo envíes todavía: los dados deciden quién se lo queda.
assignment-ordinary =
    🎅 Le haces un **regalo de amigo secreto** normal a **{ $name }**.
    No entra en juego, así que envíalo cuando quieras.
wishlist-of = Lista de deseos de **{ $name }**:
wishlist-none = **{ $name }** aún no tiene lista de deseos. Te aviso cuando la tenga.
note-of = Datos de entrega de **{ $name }**:
note-none = **{ $name }** no dejó datos de entrega. Te aviso si los añade.

obstacle-too-few =
    { $mode ->
        [double] Un sorteo doble necesita al menos tres personas. Pide a más gente que pulse **Unirme**.
       *[other] Un sorteo necesita al menos dos personas. Pide a más gente que pulse **Unirme**.
    }
obstacle-crowded = Para **{ $givers }**, las únicas opciones son **{ $receivers }**, y no alcanzan.
obstacle-nobody = Las exclusiones dejan a **{ $givers }** sin nadie a quien regalar.
obstacle-relax = Invita a más gente, o quita exclusiones para permitir todo esto:
obstacle-pair = - { $giver } puede regalar a { $receiver }
names-and-more = { $names } y { $number } más
list-goes-on = …y { $number } más

## My secret

secret-heading = ### 🤫 Solo para ti: { $title }
secret-others = -# Los botones 📦 llevan a tus otras fiestas que siguen en marcha.
secret-no-party = No estás en ninguna fiesta de este servidor. Pulsa **Unirme** en una invitación o abre una con `/giftdice new`.
secret-not-drawn = Aún no se ha hecho el sorteo. Mientras tanto, puedes escribir tu lista de deseos.
secret-on-hold = ⏳ La lista de participantes cambió, y no tendré un nombre para ti hasta que quien organiza arregle el sorteo. Te aviso en cuanto lo haya.
own-gift = 🎁 **En tu paquete:** { $gift }
own-gift-unwrapped = 🎁 No has dicho qué hay en tu paquete. Pulsa **Envolver** o juega con una sorpresa.
own-gift-surprise = 🎁 Tu paquete es un regalo sorpresa.
own-wishlist = 📝 Tu lista de deseos está guardada.
own-note = 📮 Tus datos de entrega están guardados.
own-photo-alt = La foto de tu regalo.
wrap-done = ✅ ¡Envuelto! Nadie verá lo que hay dentro hasta la campana.
wrap-empty = Di qué hay dentro, aunque sea con una sola palabra.
photo-removed = ✅ Foto eliminada.
photo-too-large = ⚠️ Tu regalo está envuelto, pero sin esa foto: pesa más de { $number } MB. Pulsa **Envolver** para añadir una más pequeña.
photo-too-many-pixels = ⚠️ Tu regalo está envuelto, pero sin esa foto: tiene más de { $number } megapíxeles. Pulsa **Envolver** para añadir una más pequeña.
photo-unreadable = ⚠️ Tu regalo está envuelto, pero ese archivo no es una imagen que yo pueda leer. Pulsa **Envolver** para añadir un JPEG, PNG, GIF o WebP.
photo-unreachable = ⚠️ Tu regalo está envuelto, pero no pude descargar la foto de Discord. Pulsa **Envolver** para probar otra vez.
favourite-prompt = Marca un favorito: lo pasarás al final
favourite-is = Tu favorito

## The post

ship-to = 📦 Envía el regalo que trajiste a **{ $name }** y luego pulsa **Enviado**.
ship-nothing = 📦 No tienes nada que enviar: tu regalo se queda contigo o le tocó a un robot.
ship-ordinary = 🎅 Tu regalo de amigo secreto sigue siendo para **{ $name }**.
ship-incoming = 📬 Te va a llegar un regalo. Comprueba que dejaste tus datos de entrega y pulsa **Recibido** cuando llegue.
parcel-on-its-way = 🚚 Lo marcaste como enviado.
parcel-arrived = ✅ **{ $name }** ya lo recibió.
parcel-which = Pulsa el botón del paquete al que te refieres.
parcel-noted-already = Ya lo tenía anotado.
parcel-noted-sent = ✅ Marcado como enviado.
parcel-noted-received = ✅ Marcado como recibido. ¡Que lo disfrutes!
parcel-awaited-again = ✅ Deshecho. Revisa tus datos de entrega: puede que ya los haya borrado.
incoming-gag-awaited = 📬 El regalo que ganaste te lo envía **{ $name }**.
incoming-gag-sent = 🚚 **{ $name }** ya envió el regalo que ganaste.
incoming-gag-received = ✅ Ya recibiste de **{ $name }** el regalo que ganaste.
incoming-ordinary-awaited = 📬 Tu amigo secreto te enviará un regalo.
incoming-ordinary-received = ✅ Ya recibiste el regalo de tu amigo secreto.

## Anonymous questions

questions-heading =
    ### 💬 Preguntas anónimas
    Hasta que empiece la partida, puedes preguntarle algo a quien te tocó sin delatarte. Aquí también ves lo que pregunta quien te regala a ti.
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

## DMs

dm-heading = ### 🎁 { $title }
dm-footer = -# Más en **Mi secreto** o con `/giftdice me` en { $link }
dm-footer-host = -# Pulsa **Organizar** en la invitación de { $link }
dm-assigned = El sorteo está hecho. ¡No se lo cuentes a nadie!
dm-reassigned-gag = 🔄 **Cambió quién te toca:** tu regalo de broma es ahora para otra persona. Esto sustituye a lo que te dije antes.
dm-reassigned-ordinary = 🔄 **Cambió quién te toca:** tu regalo de amigo secreto es ahora para otra persona. Esto sustituye a lo que te dije antes.
dm-reassigned-both = 🔄 **Cambió quién te toca:** los dos regalos son ahora para otras personas. Esto sustituye a lo que te dije antes.
dm-stuck = ⚠️ La lista de participantes cambió, y ya no hay sorteo que encaje. La partida no puede empezar hasta arreglarlo. En cuanto haya un sorteo posible, lo reparo por mi cuenta.
dm-remind-read = 🔔 Hay un nombre esperándote. Pulsa **Mi secreto** para leerlo.
dm-remind-wrap = 🔔 Tu regalo sigue sin envolver. Pulsa **Envolver** en la invitación para decir qué hay dentro.
dm-wishlist = 📝 La persona que te tocó cambió su lista de deseos.
dm-note = 📦 Cambiaron los datos de entrega para tu regalo.
dm-asked = 💬 Tienes una pregunta anónima. Para responderla o silenciar las preguntas, pulsa **Mi secreto** y luego **Preguntas**.
dm-answered = 💬 Tu pregunta ya tiene respuesta.

## The host's panel

tally-wrapped = 🎁 Regalos envueltos: **{ $number } de { $total }**
tally-unwrapped = -# Aún no: { $names }
tally-informed = 🎩 Saben quién les tocó: **{ $number } de { $total }**
tally-gag = 📦 Regalos del juego. Enviados: **{ $sent } de { $total }**, recibidos: **{ $received }**
tally-ordinary = 🎅 Regalos de amigo secreto. Enviados: **{ $sent } de { $total }**, recibidos: **{ $received }**
who-wrapped = **Con el regalo envuelto**
who-unwrapped = **Aún sin envolver**
panel-stuck = ⚠️ **Ya no hay sorteo que encaje con el grupo.** **Exclusiones** dice por qué y qué hacer.
reminded = ✅ Enviaré un recordatorio a quien no haya envuelto su regalo o leído quién le tocó.
saved-but-date = ⚠️ Guardado, salvo la fecha.
timer-unreadable = Escribe el tiempo como dos números de minutos, por ejemplo `10-15`. No cambié nada.
dice-count =
    { $number ->
        [0] Uno, o dos desde 12 personas
        [one] 1 dado
       *[other] { $number } dados
    }
house-table =
    ### 🎲 Reglas de la casa
    Elige una variante ya hecha, o pulsa un número para cambiar su jugada.
    .printed = Las reglas originales
    .wuerfelwichteln = Würfelwichteln: solo cambiar y pasar
    .pakkeleg = Pakkeleg: solo el 6 roba
house-table-preset = Una variante ya hecha
house-table-face = ¿Qué debe significar el **{ $roll }**?
house-table-move = Elige una jugada

mode =
    .pile = Montón: sin sorteo
    .draw = Sorteo: un regalo de broma para una persona
    .double = Sorteo doble: regalo de broma y de amigo secreto
mode-explained =
    ### 🎩 Un sorteo secreto
    Cada persona sabe en privado para quién elige un regalo de broma, y quien lo recibe empieza la partida con él. El sorteo doble añade un segundo nombre, para un regalo de amigo secreto que no entra en juego.
mode-chosen = ✅ Guardado. Cuando esté todo el mundo, pulsa **Sortear** en la invitación.
start-early = La fiesta está prevista para el { $date } ({ $soon }). ¿Empezar ya de todos modos? No se puede deshacer.

exclusions-heading =
    ### 🚫 Quién no puede tocarle a quién
    Puedes incluir a gente que aún no se ha unido. Las parejas del año pasado se evitan solas, si es posible.
exclusions-after-draw = El sorteo ya está hecho, así que una exclusión nueva puede cambiar algunos nombres. Solo aviso a quienes afecte.
exclusions-none = Aún no hay exclusiones.
exclusions-whom = ¿Quién no puede tocarle a **{ $name }**?
exclusions-lift = Quitar una exclusión no cambia ningún nombre, salvo que desbloquee el sorteo.
exclusions-lift-which = ¿Cuál quitas?
exclusion-one-way = { $giver } no le regala a { $receiver }
exclusion-mutual = { $first } y { $second } no se regalan entre sí
exclusion-household = Familia o equipo:
pick-household = Añade una familia o un equipo
pick-mutual = Separa a dos personas
pick-one-way = En un solo sentido: elige quién regala
pick-one-way-to = Elige a una o más personas

## Dates

date-unreadable = No entiendo esa fecha. Escríbela como `18 dic`, `2030-12-18` o `18 dic 17:00 Madrid`.
date-impossible = Ese día o esa hora no existen. Revisa los números.
date-day-or-month = Esa fecha es ambigua: cualquiera de los dos números podría ser el mes. Escribe el nombre del mes, como en `5 dic`.
date-no-zone = Sin zona horaria, esa hora es ambigua. Añade una gran ciudad o un desfase, como en `18 dic 17:00 Bogotá` o `18 dic 17:00 UTC-5`.
date-unknown-zone = No conozco la zona horaria que sigue a esa fecha. Escribe la hora como `17:00` y luego una zona como `Europe/Madrid`, `Ciudad de México` o `UTC-3`.
date-clocks-change = Esa hora es ambigua: coincide con el cambio de horario, así que se repite o no existe. Elige otra.

## Form fields

field-gift = ¿Qué hay dentro?
    .hint = Nadie lo verá hasta la campana. Puedes cambiarlo hasta que empiece la partida.
    .example = Una taza que dice «Esto pudo ser un correo»
field-link = Un enlace
    .hint = Opcional. Se muestra al abrir el regalo.
field-photo = Una foto
    .hint = Opcional. Se muestra al abrir el regalo. Déjalo vacío para conservar la que tienes.
field-wishlist = Lista de deseos
    .hint = Solo la ve quien sacó tu nombre.
    .example = Chocolate amargo, calcetines raros, nada perfumado
field-note-pile = Datos de entrega
    .hint = Solo los ve quien te envíe un regalo, tras la partida. Se borran cuando llega.
    .example = Tu dirección, «mi escritorio» o «solo digital»
field-note-draw = { field-note-pile }
    .hint = { field-note-pile.hint }
    .example = { field-note-pile.example }
field-note-double = { field-note-pile }
    .hint = Solo los ven tu amigo secreto y, tras la partida, quien envíe el regalo que ganes.
    .example = { field-note-pile.example }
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
field-timer = La campana oculta, en minutos
    .hint = Suena en un momento al azar dentro de este intervalo.
    .example = 10-15
field-dice = Dados que circulan a la vez
field-quick-collect = Recolecta rápida
    .hint = El bot tira por todo el mundo durante la recolecta.
field-not-your-own = Nunca el tuyo
    .hint = Al final se cambian regalos para que nadie se quede con el que trajo.

## Refusals

refused-giftdice_already_answered = Esa ya la respondiste. Tu respuesta está en **Preguntas**.
refused-giftdice_already_asked = Esa pregunta ya la tengo. Abre **Preguntas** para hacer otra.
refused-giftdice_already_drawn = El sorteo ya está hecho. **Mi secreto** muestra quién te tocó.
refused-giftdice_bad_dice = Elige entre 1 y { $number } dados.
refused-giftdice_bad_exclusion = Una exclusión necesita al menos dos personas distintas, y los bots no cuentan. Vuelve a elegir.
refused-giftdice_bad_faces = Las reglas de la casa necesitan una jugada para cada uno de los seis números. Elige una variante ya hecha.
refused-giftdice_bad_timer = El reloj necesita un intervalo, como de 10 a 15 minutos, o la campana no sería ningún secreto. El primer número debe ser el menor, y el segundo, { $number } como máximo.
refused-giftdice_bell_rang = 🔔 Demasiado tarde: ya sonó la campana, así que nada se movió. ¡Veamos qué le tocó a cada cual!
refused-giftdice_date_passed = Esa fecha ya pasó. Elige una posterior y revisa el año y la zona horaria.
refused-giftdice_date_too_far = Faltan más de { $number } días para esa fecha. Revisa el año.
refused-giftdice_draw_first = Aún no se ha hecho el sorteo. Pulsa primero **Sortear**.
refused-giftdice_draw_impossible = Así no hay sorteo posible, de modo que no cambié nada ni avisé a nadie.
refused-giftdice_draw_stuck = Ya no hay sorteo que encaje con el grupo, así que la partida aún no puede empezar.
refused-giftdice_gift_gone = Ese regalo ya no está ahí. Elige otro.
refused-giftdice_has_a_gift = Esa persona ya tiene regalo. Elige a alguien que no tenga.
refused-giftdice_muted = La persona que te tocó silenció las preguntas. Quizá te ayude su lista de deseos.
refused-giftdice_nobody_to_ask = Un robot no tiene respuestas. Confía en tu instinto.
refused-giftdice_note_not_needed = No te van a llegar más paquetes, así que no guardo datos de entrega.
refused-giftdice_not_your_gift = Ya no tienes ese regalo. Elige uno de los tuyos.
refused-giftdice_no_assignment = Ese nombre ya no te toca. **Mi secreto** muestra lo que vale ahora.
refused-giftdice_no_draw = Esta fiesta no tiene sorteo. Pulsa **Empezar**, o elige uno en **Organizar**, **Sorteo secreto**.
refused-giftdice_no_such_parcel = No tienes ese paquete. **Mi secreto** muestra qué envías y qué recibes.
refused-giftdice_no_such_question = Esa pregunta ya no está. Vuelve a abrir **Preguntas**.
refused-giftdice_questions_too_fast = Puedes hacer { $number } preguntas por hora. Prueba un poco más tarde.
refused-giftdice_questions_used_up = Ya hiciste tus { $number } preguntas. A partir de aquí, confía en tu instinto.
refused-giftdice_reminded_recently =
    { $number ->
        [one] Hace poco salió un recordatorio. Podrás enviar otro en un minuto.
       *[other] Hace poco salió un recordatorio. Podrás enviar otro en { $number } minutos.
    }
refused-giftdice_same_holder = Esos dos regalos los tiene la misma persona. Elige regalos de dos personas distintas.
refused-giftdice_someone_else = Elige a otra persona que siga en la mesa.
refused-giftdice_too_many_exclusions = Una fiesta admite { $number } exclusiones. Una sola familia puede sustituir a muchas parejas.
refused-giftdice_wrapping_closed = La partida ya empezó, así que tu paquete se queda como está. **Mi secreto** muestra qué lleva.
refused-giftdice_wrong_move = Tu tirada no pide eso. La mesa dice qué hacer.
refused-giftdice_your_own_gift = Ese regalo ya lo tienes tú. Elige el de otra persona.
