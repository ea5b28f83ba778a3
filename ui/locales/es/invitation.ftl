### The invitation, inviting, joining and leaving.

## Buttons, of at most 32 characters.

button-leave-exchange = Dejar también el amigo secreto
button-let-in = Admitir
button-keep-open = No cerrar
button-finish = Cerrar y mantener sorteo
button-call-off = Cancelar todo
button-invite = Invitar a gente
button-nudge-invited = Insistir
button-can-come = Al final sí puedo
button-excuse = Seguir de todos modos

## The invitation

invitation-subtitle = ¡Te esperamos!
invitation-alt = Una invitación a { $title }: paquetes envueltos bajo unos banderines.
invitation-host = Organiza <b>{ $name }</b>
detail-kind = 🎁 <b>Regalo:</b> { $text }
detail-budget = 💰 <b>Presupuesto:</b> { $text }
# $date is a day in words, or a moment that Discord shows in each reader's own time zone.
detail-date = 📅 <b>Cuándo:</b> { $date }
invitation-drawn = 🎩 <b>El sorteo está hecho:</b> mira <b>Mi secreto</b>. ¿Aún no estás? Pulsa <b>Unirme</b>.
invitation-revealed = 🎭 <b>Amigos secretos revelados.</b> Tus regalos siguen en <b>Mi secreto</b>.
invitation-guests =
    { $number ->
        [0] <b>Aún no se ha unido nadie.</b> ¡Rompe el hielo!
        [one] <b>1 participante</b>
       *[other] <b>{ $number } participantes</b>
    }
invitation-dms = ✉️ Al unirte, podré enviarte MD.
invitation-closed = 🔒 <b>Inscripción cerrada.</b> Con <b>Unirme</b> pides entrar.
invitation-stands = Fiesta cerrada. El sorteo sigue en pie: mira <b>Mi secreto</b>.
rehearsal-title = Ensayo: { $title }
detail-draw-at = 🎩 <b>Sorteo:</b> { $date }
detail-signup-until = 🔒 <b>Inscripción hasta:</b> { $date }
detail-call = 📞 <b>Llamada:</b> { $link }
detail-regions = 🌍 <b>Regiones:</b> { $text }
invitation-region-tables = 🪑 Con <b>Empezar en mesas pequeñas</b> cada regalo queda en su región, en { $tables } mesas con una sola campana.

## The host's panel

let-in-nobody = Nadie está pidiendo entrar.
let-in-heading =
    <h3>🔔 Quién pide entrar</h3>
    { $names }
let-in-repairs = El sorteo ya está hecho, así que una persona nueva puede cambiar quién le toca a otra. Los regalos de amigo secreto que ya están listos no cambian: si hace falta, pido que alguien se ofrezca. Toda la fiesta verá a quién admites.
let-in-whom = Admitir a…
turn-away-whom = Rechazar a…
let-in-done = ✅ <b>{ $name }</b> ya está dentro.
turned-away = ✅ Le aviso a <b>{ $name }</b> que no pudo ser.
signup-closed = 🔒 La inscripción está cerrada. Ahora, quien pulse <b>Unirme</b> te pedirá entrar.
signup-opened = 🔓 La inscripción vuelve a estar abierta.
end-drawn-sure =
    <b>El sorteo ya está hecho,</b> y puede que haya quien ya compró su regalo.
    <li><b>Cerrar y mantener sorteo</b> termina la fiesta. Durante 45 días, cada cual puede ver quién le tocó y marcar sus paquetes.</li>
    <li><b>Cancelar todo</b> anula el sorteo y avisa a todo el mundo de que no tiene que regalar nada.</li>
finished = La fiesta se cerró, y el sorteo sigue en pie.
kept-open = ✅ La fiesta sigue abierta.

## Joining and leaving

already-in = Ya estás dentro.
asked-to-join = 🔔 Le pedí a quien organiza que te admita, y te diré qué responde. Con <b>Salir</b> retiras la solicitud.
no-longer-asking = Muy bien, tu solicitud queda retirada.
admitted = 👋 Quien organiza admitió a <b>{ $name }</b>. <b>Mi secreto</b> muestra qué hacer ahora.
admitted-to-draw = 👋 Quien organiza admitió a <b>{ $name }</b>. <b>Mi secreto</b> muestra qué hacer ahora. Si eso cambia quién le toca a alguien más, le aviso.
leave-party-sure = <b>¿Salir de esta fiesta?</b>
leave-erases-gift = <li>Se borra lo que dijiste de tu regalo.</li>
leave-erases-wishlist = <li>Se borra tu lista de deseos.</li>
leave-erases-address = <li>Se borra tu dirección.</li>
leave-changes-draw = <li>El sorteo ya está hecho. Quien sacó tu nombre quizá ya compró algo, y le avisaré del cambio.</li>
leave-santa-has-sent = <li>Tu amigo secreto ya envió tu regalo. Es tuyo, y esa persona no debe nada más.</li>
leave-needs-volunteer = <li>La persona que te tocó puede quedarse sin regalo, salvo que alguien se ofrezca.</li>
leave-parcel-sent = <li>El regalo que enviaste se queda con quien lo recibe.</li>
leave-must-ask = <li>Para volver, tendrías que pedírselo a quien organiza.</li>
leave-santa-stands = En ambos casos, tus regalos de amigo secreto siguen en pie: haces uno y recibes otro.
remove-erases = Se borra todo lo que escribió, y le aviso.
remove-changes-draw = Se borra todo lo que escribió. El sorteo ya está hecho, así que a más gente puede tocarle otro nombre. Los regalos de amigo secreto que los demás ya tienen listos no cambian. Aviso a todas las personas afectadas.
remove-from-game = Esa persona sale de la partida con el regalo que trajo, y le aviso.
remove-santa-stands = Esa persona sale de la partida con el regalo que trajo, y le aviso. Sus regalos de amigo secreto siguen en pie.

## Inviting

invite-heading =
    <h3>💌 Invitar a gente</h3>
    Les menciono una vez en el canal de la fiesta. Nadie recibe un MD antes de unirse.
pick-invite-whom = Invitar a personas concretas
pick-invite-role = Invitar a un rol
invited = ✅ Invitación enviada. No vuelvo a mencionar por su nombre a quien ya la tenía o ya respondió.
invite-no-bots = No se puede invitar a bots. Elige personas.
nudged = ✅ He mencionado a quienes no han respondido.
who-has-not-answered = <b>Sin respuesta ({ $number })</b>
who-cannot-come = <b>No pueden ir ({ $number })</b>
invite-ping = 💌 <b>{ $name }</b> te invita a <b>{ $title }</b>.
invite-nudge = 👋 <b>{ $name }</b> quiere saber si vienes a <b>{ $title }</b>.
invite-dms = <small>Si te unes, podré enviarte MD sobre esta fiesta.</small>
role-not-yours = ⚠️ No he mencionado ese rol, porque tú no podrías mencionarlo ahí. Puedes invitar por nombre en <b>Organizar</b>, <b>Participantes</b>, <b>Invitar a gente</b>.
role-not-mine = ⚠️ Discord no me deja mencionar ese rol. Menciónalo tú, o pide que lo hagan mencionable y usa <b>Organizar</b>, <b>Participantes</b>, <b>Invitar a gente</b>.
role-once = Esta fiesta ya mencionó un rol. Aún puedes invitar a personas concretas.
declined = Gracias por avisar. Quien organiza verá que no puedes ir. Si eso cambia, pulsa <b>Unirme</b>.
cant-come-guest = <b>Puedes seguir aunque no vayas.</b> El piloto automático juega por ti, y aun así das un regalo y recibes otro.
secretsanta--cant-come-guest = <b>Puedes seguir aunque no vayas.</b> Aun así das un regalo y recibes otro.
cant-come-leave = O sal de la fiesta del todo.
own-excused = 🏝️ Has dicho que no puedes ir, pero sigues dentro.
tally-invited = 💌 Sin respuesta: <b>{ $unanswered }</b> · no pueden ir: <b>{ $declined }</b>

## Regions

region-first = 🌍 Para unirte, elige primero tu región. Los regalos no salen de ella.

## Guests, on the host's panel

button-volunteers = Elegir a quien se ofrece
button-correct-region = Cambiar una región
roster-ready = ✅ Todo listo
# $text lists some of the next.
roster-lacking = ⏳ Aún falta: { $text }
lack =
    .opening = abrir la invitación
    .region = región
    .wishlist = lista de deseos
    .address = dirección
    .wrapping = envolver
    .sending = enviar
answer =
    .joined = Participa
    .excused = No puede ir, pero sigue dentro
    .asking = Pide entrar
    .declined = No puede ir
    .left = Se dio de baja
    .none = Sin respuesta
correct-region = <h3>🌍 Cambiar la región de alguien</h3>
pick-whose-region = ¿De quién?
correct-region-of = ¿En qué región está <b>{ $name }</b>? Yo le aviso.
correct-region-repairs = ⚠️ El sorteo ya está hecho, así que puede cambiar quién le toca a esta persona y a otras. Los regalos que ya están listos no cambian.
pick-their-region = Elige su región
news-corrected = 🌍 <b>Quien organiza cambió tu región.</b>
refused-exchange_region_too_late = Ya es tarde para eso: hay regalos en camino, esta persona ya envolvió el suyo o cambió de región demasiadas veces.
