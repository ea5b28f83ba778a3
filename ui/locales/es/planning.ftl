### A party's details, dates, updates, and taking over the last one's setup.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

party-opened-draw = ¡La invitación está lista! Pulsa <b>Unirme</b> en ella si tú también participas. Cuando esté todo el mundo, pulsa <b>Organizar</b> y luego <b>Sortear</b>.
option-draw_at = Cuándo cerrar la inscripción y sortear automáticamente, por ejemplo: 1 dic 12:00 Madrid
    .name = sorteo
option-role = Un rol al que invitar, con una sola mención
    .name = rol
option-regions = Regiones de las que no debe salir ningún regalo, por ejemplo: UE, México, EE. UU.
    .name = regiones
party-opened-on-time = ¡La invitación está lista! Pulsa <b>Unirme</b> en ella si tú también participas. Haré el sorteo a su hora y avisaré a todo el mundo. Lo demás está en <b>Organizar</b>.

## Buttons, of at most 32 characters.

# *
button-details = Datos de la fiesta
button-rehearse = Ensayar en un hilo
button-retype = Reescribir fecha
button-cant-come = No puedo ir
button-welcome = Invitación y llamada
button-plan = Fechas y regiones
button-reuse = Como la última vez
button-updates = Enviar novedades
button-write-update = Escribir
button-calendar = Añadir al calendario

## The host's panel

rehearsal-open = 🎭 Tu ensayo está en { $thread }, con robots. Nada de lo que pase allí afecta a la fiesta de verdad.
rehearsal-no-thread = Aquí no puedo crear un hilo. Para ensayar, usa <code>/{ $command } new</code> en otro canal.
rehearsal-no-permission = Para ensayar en un hilo necesito más permisos: { $permissions }. También puedes usar <code>/{ $command } new</code> en otro canal.

## The invitation

detail-event = 🗓️ <a to={ $link }>Evento del servidor</a>

## The host's updates

update-explained =
    <h3>📣 Enviar novedades</h3>
    Se publican en el canal de la fiesta, con una mención a cada participante.
update-sent = ✅ Tus novedades van en camino.
update-latest = 📣 <b>Últimas novedades</b>
update-from = 📣 <b>{ $name }</b> tiene novedades de <b>{ $title }</b>:

## More settings

call-no-link = ⚠️ El enlace de la llamada no cambia, porque esto no empieza por https:// o tiene un espacio: { $text }
event-not-yours = ⚠️ No hay evento de Discord, porque tú no podrías crearlo. Hace falta { $permissions }.
event-not-mine = ⚠️ No hay evento de Discord, porque me falta { $permissions }. Sigue estando <b>Añadir al calendario</b>.
event-needs-time = ⚠️ Un evento de Discord necesita una fecha con hora. Ponla en <b>Datos de la fiesta</b> y luego activa el evento.
event-join = La invitación está en { $link }
dm-host-event = ⚠️ No he podido actualizar el evento de la fiesta. Puede que me falte el permiso de crear eventos, o que el servidor tenga demasiados. Revisa el evento, por favor. La fiesta sigue.
calendar-file = 📅 Abre este archivo para añadir la fiesta a tu calendario. Si cambia la fecha, descárgalo de nuevo.
calendar-no-date = Esta fiesta no tiene fecha por ahora.

## Without the host

next-draw-at = 🎩 Haré el sorteo el { $date }.
next-guests = 👉 Para eso hace falta más gente de la que se ha unido.
next-remind = 👉 A algunas personas les faltan datos. Se lo recuerdo un día antes, o puedes usar ya <b>Enviar recordatorio</b>.
panel-no-draw = ⚠️ Tal como está, no hay sorteo posible. En <b>Exclusiones</b> verás por qué.
dm-host-draw_in_doubt = ⚠️ <b>Tengo que sortear en menos de un día, y tal como está no puedo.</b>
dm-host-draw_failed = ⚠️ <b>No he podido sortear a la hora prevista.</b> No ha cambiado nada y no he avisado a nadie más. Cuando esté resuelto, pulsa <b>Sortear</b> o pon otra hora.
dm-eve = 🔔 <b>¡Ya casi es la hora!</b>
party-time = 🎉 <b>¡Es la hora de { $title }!</b>
party-time-roll = Pulsa <b>Presente</b>. Quien organiza empieza la partida, y quien no haya respondido empezará con el piloto automático.
tally-wishlists = 📝 Listas de deseos: <b>{ $number } de { $total }</b>

## Regions

pick-region = Elige tu región
todo-region = <li>Elige tu región.</li>
own-region = 🌍 Tu región es <b>{ $region }</b>.
own-region-joins = Tiene muy poca gente, así que se une a <b>{ $region }</b>, y tus regalos pueden cruzar esa frontera.
own-region-asked = 🔔 Le pedí a quien organiza que te pase a <b>{ $region }</b>.
assignment-abroad = 🌍 Está en <b>{ $region }</b>, así que este regalo sale de tu región.
region-moved = 🌍 Quien organiza pasó a <b>{ $name }</b> a otra región. Si eso cambia quién le toca a alguien, le aviso.
region-request = 🌍 <b>{ $name }</b> pide pasar a <b>{ $region }</b>. Responde en <b>Admitir</b>.
region-move-explained = 🌍 ¿Región equivocada? Mientras no tengas listo un regalo, al elegir otra le pides el cambio a quien organiza. Puede tocarte otra persona.
tally-regions = 🌍 Región elegida: <b>{ $number } de { $total }</b>
regions-unusable = ⚠️ Las regiones no cambian. Indica de 2 a { $most } en <b>Fiesta</b>, <b>Ajustes</b>, separadas por comas y de { $number } caracteres como mucho. Escribiste: { $text }
region-absorbed = ⚠️ <b>{ $region }</b> tiene muy poca gente, así que se une a <b>{ $other }</b>. Algunos regalos cruzarán esa frontera.
region-small = ⚠️ En <b>{ $regions }</b> hay tan poca gente que cada cual puede deducir otras parejas a partir de la suya.
region-placed = 🌍 En la región más grande, por no haber elegido: { $names }
region-unpicked =
    { $number ->
        [one] 🌍 Una persona no eligió región, y quedaría en <b>{ $region }</b>.
       *[other] 🌍 { $number } personas no eligieron región, y quedarían en <b>{ $region }</b>.
    }
dm-host-regions = 🌍 Un aviso sobre las regiones:
news-regions = 🌍 <b>Esta fiesta ahora tiene regiones.</b> Elige la tuya en <b>Mi secreto</b>.
news-placed = 🌍 <b>No habías elegido región, así que te puse en la más grande.</b> Si no es la tuya, avisa a quien organiza.
news-move = 🌍 <b>Quien organiza respondió a tu petición de cambiar de región.</b>
news-abroad = 🌍 <b>Puede que un regalo tuyo sea para alguien de otra región.</b>
news-placed-movable = 🌍 <b>No habías elegido región, así que te puse en la más grande.</b> Si no es la tuya, elige otra en <b>Mi secreto</b>, <b>Más</b>, antes de comprar un regalo.
start-one-ring = 🌍 En un solo corro, los regalos cruzan las regiones. <b>Empezar en mesas pequeñas</b> las mantiene separadas.

## Next year

reuse-offer = ♻️ <b>La última fiesta de este servidor tenía:</b> { $text }
reuse-households =
    { $number ->
        [one] una familia
       *[other] { $number } familias
    }
reuse-settings = ajustes propios
reused = ✅ Copiado de la última fiesta. Lo que ya habías puesto se mantiene.
reuse-gone = Ya no queda nada guardado de la última fiesta.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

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
field-regions = Regiones
    .hint = Cada persona elige una para unirse, y los regalos no salen de ella.
    .example = UE, México, EE. UU.
field-update = Tus novedades

## Refusals. Each says what to do instead.

refused-exchange_draw_after_party = El sorteo tiene que ser antes de la fiesta. Cambia una de las dos fechas.
refused-exchange_post_before_draw = El sorteo tiene que ser antes del último día de envío. Cambia una de las dos fechas.
refused-exchange_post_after_date = El último día de envío no puede ser posterior al día en que deben llegar los regalos. Cambia una de las dos fechas.
refused-exchange_needs_a_time = El sorteo necesita también una hora, como <code>1 dic 12:00 Madrid</code>.
refused-exchange_nobody_to_nudge = Todo el mundo ha respondido o recibió una mención hace menos de un día. Prueba mañana.
refused-exchange_regions_locked = Las regiones ya son definitivas y no se pueden cambiar.
refused-exchange_region_gift_bought = Ya tienes listo un regalo, así que tu región no cambia.
refused-exchange_region_first = Pulsa <b>Unirme</b> y elige tu región.
refused-exchange_too_many_invited = Una fiesta puede invitar a { $number } personas por su nombre. Invita mejor a un rol.
refused-exchange_too_many_updates = Una fiesta puede enviar novedades { $number } veces. Escribe tú en el canal, por favor.
refused-exchange_update_sent = Esas novedades ya se enviaron.

## Settings, and the reply to a new party

button-budget-and-date = Presupuesto y fecha
button-reveal-on = Revelar amigos secretos al final
button-reveal-off = No revelar los amigos secretos
button-last-time = Como la última fiesta
ask-handover = <li><b>¿Cómo se entregan los regalos?</b> Por correo postal, si no eliges otra cosa.</li>
ask-budget-and-date = <li><b>¿Cuánto puede costar un regalo, y qué día es la fiesta?</b></li>
ask-reveal = <li><b>¿Se revelan los amigos secretos al final?</b> Hay que decirlo antes del sorteo.</li>
setting-reveal-on = 🎭 Los amigos secretos se revelan al final.
setting-reveal-off = 🤫 Los amigos secretos no se revelan.
setting-reveal-fixed = <small>Ya no se puede cambiar: la gente tiene que saberlo antes del sorteo.</small>
setting-revealed = <small>Ya no se puede cambiar: ya se revelaron.</small>
no-reveal-sure = ¿No revelar los amigos secretos? El sorteo ya está hecho, así que no podrás volver a activar la revelación.
reuse-nothing = Ninguna fiesta anterior de este servidor tiene algo que le falte a esta.
