### Before a party: inviting, its calendar, shipping regions, and taking over the last one's setup.

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

option-draw_at = Cuándo cerrar la inscripción y sortear automáticamente, por ejemplo: 1 dic 12:00 Madrid
    .name = sorteo
option-role = Un rol al que invitar, con una sola mención
    .name = rol
option-regions = Regiones de envío de las que no debe salir ningún regalo, por ejemplo: UE, México, EE. UU.
    .name = regiones
party-opened-on-time = ¡La invitación está lista! Pulsa **Unirme** si tú también participas. Haré el sorteo a su hora y avisaré a todo el mundo. Las exclusiones y los ajustes están en **Organizar**.

## Buttons, of at most 32 characters.

button-invite = Invitar a gente
button-nudge-invited = Insistir
button-cant-come = No puedo ir
button-can-come = Al final sí puedo
button-excuse = Seguir de todos modos
button-more-settings = Más ajustes
button-welcome = Invitación y llamada
button-plan = Sorteo y envíos
button-reuse = Como la última vez
button-updates = Enviar novedades
button-write-update = Escribir
button-calendar = Añadir al calendario

## The invitation

detail-draw-at = 🎩 **Sorteo:** { $date }
detail-signup-until = 🔒 **Cierre de la inscripción:** { $date }
detail-call = 📞 **Llamada:** { $link }
detail-regions = 🌍 **Regiones de envío:** { $text }
detail-event = 🗓️ [El evento del servidor]({ $link })
invitation-region-tables = 🪑 Con **Empezar en mesas pequeñas** cada regalo se queda en su región de envío, en { $tables } mesas con una sola campana.

## Inviting

invite-heading =
    ### 💌 Invitar a gente
    Les menciono una vez en el canal de la fiesta. Nadie recibe un MD antes de unirse.
pick-invite-whom = Invitar a personas concretas
pick-invite-role = Invitar a un rol
invited = ✅ Invitación enviada. No vuelvo a mencionar por su nombre a quien ya la tenía o ya respondió.
invite-no-bots = No se puede invitar a bots. Elige personas.
nudged = ✅ He mencionado a quienes no han respondido.
who-has-not-answered = **Sin respuesta ({ $number })**
who-cannot-come = **No pueden ir ({ $number })**
invite-ping = 💌 **{ $name }** te invita a **{ $title }**.
invite-nudge = 👋 **{ $name }** quiere saber si vienes a **{ $title }**.
invite-dms = -# Si te unes, podré enviarte MD sobre esta fiesta.
role-not-yours = ⚠️ No he mencionado ese rol, porque tú no podrías mencionarlo ahí. Puedes invitar por nombre en **Organizar**, **Invitar a gente**.
role-not-mine = ⚠️ Discord no me deja mencionar ese rol. Menciónalo tú, o pide que lo hagan mencionable y usa **Organizar**, **Invitar a gente**.
role-once = Esta fiesta ya mencionó un rol. Aún puedes invitar a personas concretas.
declined = Gracias por avisar. Quien organiza verá que no puedes ir. Si eso cambia, pulsa **Unirme**.
cant-come-guest = **Puedes seguir aunque no vayas.** El piloto automático juega por ti, y aun así das un regalo y recibes otro.
secretsanta--cant-come-guest = **Puedes seguir aunque no vayas.** Aun así das un regalo y recibes otro.
cant-come-leave = O sal de la fiesta del todo.
own-excused = 🏝️ Has dicho que no puedes ir, pero sigues dentro.
tally-invited = 💌 Sin respuesta: **{ $unanswered }** · no pueden ir: **{ $declined }**

## The host's updates

update-explained =
    ### 📣 Enviar novedades
    Se publican en el canal de la fiesta, con una mención a cada participante.
update-sent = ✅ Tus novedades van en camino.
update-latest = 📣 **Últimas novedades**
update-from = 📣 **{ $name }** tiene novedades de **{ $title }**:

## More settings

settings-heading =
    ### 🗓️ Más ajustes
    - **Invitación y llamada**: unas líneas tuyas, el enlace de la llamada y un evento de Discord.
    - **Sorteo y envíos**: la hora del sorteo, el último día de envío, las regiones y si se revelan los amigos secretos.
call-no-link = ⚠️ El enlace de la llamada no cambia, porque esto no empieza por https:// o tiene un espacio: { $text }
event-not-yours = ⚠️ No hay evento de Discord, porque tú no podrías crearlo. Hace falta { $permissions }.
event-not-mine = ⚠️ No hay evento de Discord, porque me falta { $permissions }. Sigue estando **Añadir al calendario**.
event-needs-time = ⚠️ Un evento de Discord necesita una fecha con hora. Ponla en **Datos de la fiesta** y luego activa el evento.
event-join = La invitación está en { $link }
dm-host-event = ⚠️ No he podido actualizar el evento de la fiesta. Puede que me falte el permiso de crear eventos, o que el servidor tenga demasiados. Revisa el evento, por favor. La fiesta sigue.
calendar-file = 📅 Abre este archivo para añadir la fiesta a tu calendario. Si cambia la fecha, descárgalo de nuevo.
calendar-no-date = Esta fiesta no tiene fecha por ahora.

## Without the host

next-draw-at = 🎩 Haré el sorteo el { $date }.
next-guests = 👉 Para eso hace falta más gente de la que se ha unido.
next-remind = 👉 A algunas personas les faltan datos. Se lo recuerdo un día antes, o puedes usar ya **Enviar recordatorio**.
panel-no-draw = ⚠️ Tal como está, no hay sorteo posible. En **Exclusiones** verás por qué.
dm-host-draw_in_doubt = ⚠️ **Tengo que sortear en menos de un día, y tal como está no puedo.**
dm-host-draw_failed = ⚠️ **No he podido sortear a la hora prevista.** No ha cambiado nada y no he avisado a nadie más. Cuando esté resuelto, pulsa **Sortear** o pon otra hora.
dm-eve = 🔔 **¡Ya casi es la hora!**
party-time = 🎉 **¡Es la hora de { $title }!**
party-time-roll = Pulsa **Presente**. Quien organiza empieza la partida, y quien no haya respondido empezará con el piloto automático.
tally-wishlists = 📝 Listas de deseos: **{ $number } de { $total }**

## Shipping regions

pick-region = Elige tu región de envío
todo-region = - Elige tu región de envío.
own-region = 🌍 Tu región de envío es **{ $region }**.
own-region-joins = Tiene muy poca gente, así que se une a **{ $region }**, y tus regalos pueden cruzar esa frontera.
own-region-asked = 🔔 Le pedí a quien organiza que te pase a **{ $region }**.
assignment-abroad = 🌍 Está en **{ $region }**, así que este regalo sale de tu región de envío.
region-first = 🌍 Para unirte, elige primero dónde quieres recibir tus regalos.
region-moved = 🌍 Quien organiza pasó a **{ $name }** a otra región de envío. Si eso cambia quién le toca a alguien, le aviso.
region-request = 🌍 **{ $name }** pide pasar a **{ $region }**. Responde en **Admitir**.
region-move-explained = 🌍 ¿Región equivocada? Mientras no tengas listo un regalo, al elegir otra le pides el cambio a quien organiza. Puede tocarte otra persona.
tally-regions = 🌍 Región elegida: **{ $number } de { $total }**
regions-unusable = ⚠️ Las regiones no cambian. Indica de 2 a { $most } en **Más ajustes**, separadas por comas y de { $number } caracteres como mucho. Escribiste: { $text }
region-absorbed = ⚠️ **{ $region }** tiene muy poca gente, así que se une a **{ $other }**. Algunos regalos cruzarán esa frontera.
region-small = ⚠️ En **{ $regions }** hay tan poca gente que cada cual puede deducir otras parejas a partir de la suya.
region-placed = 🌍 En la región más grande, por no haber elegido: { $names }
region-unpicked =
    { $number ->
        [one] 🌍 Una persona no eligió región de envío, y quedaría en **{ $region }**.
       *[other] 🌍 { $number } personas no eligieron región de envío, y quedarían en **{ $region }**.
    }
dm-host-regions = 🌍 Un aviso sobre las regiones de envío:
news-regions = 🌍 **Esta fiesta ahora tiene regiones de envío.** Elige la tuya en **Mi secreto**.
news-placed = 🌍 **No habías elegido región de envío, así que te puse en la más grande.** Si no es la tuya, avisa a quien organiza.
news-move = 🌍 **Quien organiza respondió a tu petición de cambiar de región.**
news-abroad = 🌍 **Puede que un regalo tuyo tenga que ir a otra región.**
news-placed-movable = 🌍 **No habías elegido región de envío, así que te puse en la más grande.** Si no es la tuya, elige otra en **Mi secreto**, **Más**, antes de comprar un regalo.
start-one-ring = 🌍 En un solo corro, los regalos cruzan las regiones de envío. **Empezar en mesas pequeñas** las mantiene separadas.

## Next year

reuse-offer = ♻️ **La última fiesta de este servidor tenía:** { $text }
reuse-households =
    { $number ->
        [one] una familia
       *[other] { $number } familias
    }
reuse-settings = ajustes propios
reused = ✅ Copiado de la última fiesta. Lo que ya habías puesto se mantiene.
reuse-gone = Ya no queda nada guardado de la última fiesta.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-welcome = Unas líneas tuyas
    .hint = Aparecen al principio de la invitación.
field-call = Enlace de la llamada
    .hint = Lo ve cualquiera que pueda leer el canal.
    .example = https://meet.example.com/fiesta
field-event = Evento de Discord
    .hint = Todo el servidor ve el título, la fecha, el tipo de regalo y el presupuesto.
field-draw_at = Hora del sorteo
    .hint = Entonces se cierra la inscripción y, si hay sorteo, se hace sin ti.
    .example = 1 dic 12:00 Madrid
field-post_by = Último día de envío
    .hint = Si lo dejas vacío, se calcula a partir de la fecha.
    .example = 12 dic
field-regions = Regiones de envío
    .hint = Cada persona elige una para unirse, y los regalos no salen de ella.
    .example = UE, México, EE. UU.
field-reveal = Revelar los amigos secretos al final
    .hint = La invitación lo dice. Solo se puede activar antes del sorteo.
field-update = Tus novedades

## Refusals

refused-exchange_draw_after_party = El sorteo tiene que ser antes de la fiesta. Cambia una de las dos fechas.
refused-exchange_post_before_draw = El sorteo tiene que ser antes del último día de envío. Cambia una de las dos fechas.
refused-exchange_post_after_date = El último día de envío no puede ser posterior al día en que deben llegar los regalos. Cambia una de las dos fechas.
refused-exchange_needs_a_time = El sorteo necesita también una hora, como `1 dic 12:00 Madrid`.
refused-exchange_nobody_to_nudge = Todo el mundo ha respondido o recibió una mención hace menos de un día. Prueba mañana.
refused-exchange_regions_locked = Las regiones de envío ya son definitivas y no se pueden cambiar.
refused-exchange_region_gift_bought = Ya tienes listo un regalo, así que tu región no cambia.
refused-exchange_region_first = Pulsa **Unirme** y elige tu región de envío.
refused-exchange_too_many_invited = Una fiesta puede invitar a { $number } personas por su nombre. Invita mejor a un rol.
refused-exchange_too_many_updates = Una fiesta puede enviar novedades { $number } veces. Escribe tú en el canal, por favor.
refused-exchange_update_sent = Esas novedades ya se enviaron.
