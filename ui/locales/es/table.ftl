### What every game's table says. Spanish, model-written.

## Buttons

button-join = Unirme
button-leave = Salir
button-start = Empezar
button-roll = Tirar
button-again = Otra partida
button-host = Organizar
button-back = Volver
button-never-mind = Mejor no
button-pause = Pausar
button-resume = Reanudar
button-skip = Saltar turno
button-skip-now = Saltar el turno
button-remove = Quitar a alguien
button-remove-now = Quitar
button-let-back-in = Readmitir a alguien
button-computers = Robots
# Also a form's title: at most 45 characters.
button-pace = Ritmo e idioma
button-cohosts = Ayudantes
button-accept-hosting = Aceptar
button-decline-hosting = Rechazar
button-take-over = Tomar el relevo
button-move = Mover
button-move-here = Traer la partida { $number }
button-end = Terminar
button-end-now = Terminar la partida
button-step-away = Piloto automático
button-erase-unreadable = Borrar la partida

## The table. A line's attributes are other ways to say the same.

status-paused = ⏸️ <b>En pausa.</b> El tiempo se detiene hasta que quien organiza reanude.
paused-up = ⏭️ Tras la pausa le toca a: { $names }
status-blocked = ⏸️ <b>En pausa,</b> porque no puedo publicar aquí. Seguimos en cuanto pueda.
status-ended = Esta partida terminó antes de tiempo.
status-cancelled = Esta partida se canceló antes de empezar.
status-expired = Esta partida nunca empezó, así que se cerró.
# $time reads like "in 30 seconds".
autopilot-at = El piloto automático jugará { $time }.
autopilot-playing = 💤 El piloto automático juega este turno por <b>{ $name }</b>.
computer-up = 💭 <b>{ $name }</b> está pensando…
nudge = 🎲 ¡Te toca! <a to={ $link }>Ir a la mesa</a>
line-went-away = 💤 <b>{ $name }</b> se ausentó. El piloto automático juega hasta que vuelva a pulsar algo.
    .b = 💤 El piloto automático le guarda la silla a <b>{ $name }</b>. Con un clic la recupera.
line-came-back = 👋 ¡<b>{ $name }</b> está de vuelta!
    .b = 👋 ¡Qué alegría verte, <b>{ $name }</b>!
line-left = 🚪 <b>{ $name }</b> deja la partida.
    .b = 🚪 Le decimos adiós a <b>{ $name }</b>.
line-removed = 🚪 La organización ha sacado a <b>{ $name }</b> de la partida.
line-skipped = ⏭️ La organización ha saltado a <b>{ $name }</b>, así que el piloto automático juega este turno en su lugar.
line-timed-out = ⏰ A <b>{ $name }</b> se le acabó el tiempo, así que el piloto automático juega este turno en su lugar.
line-paused = ⏸️ La partida está en pausa.
    .b = ⏸️ Un respiro: la partida queda en pausa.
line-resumed = ▶️ ¡Y volvemos!
    .b = ▶️ Se acabó el recreo. ¡A jugar!
removal-notice = 🚪 La organización te ha sacado de esta partida.
again-invited = 🔁 <b>{ $name }</b> ha abierto otra ronda. Pulsa <b>Unirme</b> aquí abajo para participar.

## Private answers

done = Listo.
saved = ✅ Guardado.
joined = ¡Ya estás dentro!
left = Saliste de la partida.
leave-sure = ¿Tienes que irte? El piloto automático puede jugar por ti, y conservas tu silla. Si sales, es definitivo.
nothing-changed = Muy bien, todo sigue igual.
welcome-back = ¡Hola de nuevo! La silla vuelve a ser tuya, y te esperaré en tu próximo turno.
board-posted = La mesa está ahora al final del canal.
stepped-away = 💤 Ahora el piloto automático juega por ti. Con cualquier botón recuperas tu silla.
again-removed = La organización te sacó, así que no puedes abrir la siguiente ronda. Pídele que te readmita.
onlooker-may-join = No estás en esta partida. Pulsa <b>Unirme</b> en { $channel } para sentarte.
onlooker-watching = No estás en esta partida, y ya es tarde para sentarte. ¡Quédate a mirar!
onlooker-removed = La organización te ha sacado de esta partida. Puedes seguir mirando.
onlooker-over = Eso es solo para quienes participan, y la inscripción ya terminó.

## The host's panel

host-panel =
    <h3>⚙️ Organización</h3>
    <small>Para { $hosts } y quienes moderan este canal.</small>
host-panel-vacant =
    <h3>⚙️ Organización</h3>
    <small>Quien organizaba se ha ido, y nadie ha tomado el relevo.</small>
host-panel-asked = <small>Aún no han aceptado ayudar: { $names }</small>
skip-explained = El piloto automático jugará ahora mismo el turno de esa persona.
skip-whom = ¿El turno de quién?
skip-sure = ¿Saltar a <b>{ $name }</b>? El piloto automático juega este turno en su lugar, y no se puede deshacer.
skipped = ✅ El piloto automático jugó por <b>{ $name }</b>.
remove-explained = La persona a la que quites queda fuera de la partida. El resto sigue jugando.
remove-whom = ¿A quién quitas?
remove-sure = ¿Quitar a <b>{ $name }</b> de la partida?
remove-cohost = También deja de ser ayudante.
removed = ✅ <b>{ $name }</b> ya no participa.
let-back-in-explained = A estas personas se las sacó. Quien elijas podrá pulsar <b>Unirme</b> de nuevo.
cancel-sure = ¿Cancelar esta partida? Aún no ha empezado, y no se puede deshacer.
ended = La partida terminó.
computers-explained = Los robots ocupan sillas, para que pruebes el juego por tu cuenta o ensayes una fiesta.
computers-how-many = ¿Cuántos?
computers =
    { $number ->
        [0] Sin robots
        [one] 1 robot
       *[other] { $number } robots
    }
cohosts-explained = Tus ayudantes pueden hacer lo mismo que tú al organizar, y no hace falta que jueguen.
cohosts-asked-first = Se lo pregunto a cada persona en el canal, y empieza cuando acepte.
cohosts-whom = Elige ayudantes
asked-to-host = 🤝 Te piden que ayudes a organizar. Si aceptas, tendrás los controles de la organización, y te escribiré por privado cuando haga falta.
hosting-now = ✅ Ya formas parte de la organización.
hosting-declined = De acuerdo, no serás ayudante.
host-gone = ⚠️ <b>Quien organizaba se ha ido.</b> No se ha perdido nada. Cualquier participante puede pulsar <b>Tomar el relevo</b> y organizar desde ahora.
take-over-sure = ¿Organizar desde ahora? Tendrás los controles de la organización, y te escribiré por privado cuando haga falta. No verás los secretos de nadie.
new-host = 🤝 <b>{ $name }</b> toma el relevo y organiza desde ahora.
move-explained = La partida se mueve tal como está, con toda su gente.
move-where = ¿A qué canal?
move-offers = Aquí no hay ninguna partida. Abre una con <code>/{ $command } new</code> o trae una de las que organizas:
move-offer = { $number }. En { $channel }, organiza { $host }
moved = La partida se mudó a { $channel }.
next-start = 👉 <b>Siguiente paso:</b> a la hora de jugar, pulsa <b>Empezar</b>.
next-resume = 👉 <b>Siguiente paso:</b> cuando todo el mundo esté a punto, pulsa <b>Reanudar</b>.

## The roll call

button-call-the-roll = Pasar lista
button-call-the-missing = Llamar a quienes faltan
button-count-again = Volver a contar
button-here = Presente
roll-call =
    <h2>🙋 ¿Quién está?</h2>
    Estamos a punto de empezar. Pulsa <b>Presente</b> o el piloto automático jugará por ti hasta que llegues.
roll-count = 🙋 Presentes: <b>{ $number } de { $total }</b>.
roll-missing = <small>Faltan: { $names }</small>
roll-called = ✅ He pasado lista. Quien no responda empezará con el piloto automático.
roll-answered = ✅ ¡Ya estás aquí! Te avisaré cuando empiece la partida.
roll-answered-late = La partida ya ha empezado, y el sitio es tuyo.
refused-called_recently = Acabas de pasar lista. Dales { $number } segundos más.
started = 🎲 <b>¡Empieza la partida!</b>

## Small tables, each in a thread. A name is an emoji, a space and a word.

room-names =
    🦌 Reno
    ⛄ Muñeco de nieve
    🐧 Pingüino
    🌟 Estrella
    🍪 Galleta
    🛷 Trineo
    🧦 Calcetín
    🕯️ Vela
    🌲 Abeto
    🦉 Búho
    🍊 Naranja
    🧣 Bufanda
    🦊 Zorro
    🌙 Luna
    🥁 Tambor
    🌰 Castaña
    🧸 Osito
room-label = { $emoji } Mesa { $number }: { $name }
started-in-room = 🎲 <b>Tu sitio está aquí,</b> en { $room }.
button-my-room = Mi mesa
button-go-to-room = Ir a mi mesa
button-one-ring = Empezar en una sola mesa
my-room = Juegas en { $channel }.
problem-other-room = Esta no es tu mesa. Juegas en { $channel }.
rooms-no-threads-here = Las mesas pequeñas necesitan hilos, y este tipo de canal no los tiene. Mueve la partida a un canal de texto desde <b>Organizar</b>.
rooms-no-permission = Las mesas pequeñas necesitan hilos, y para eso me falta: { $permissions }. Quien administre el servidor puede permitirlo.
rooms-refused = Las mesas pequeñas necesitan hilos, y Discord no ha querido crearlos ahora. Inténtalo de nuevo en un minuto.
rooms-or-one-ring = O todo el mundo puede jugar aquí mismo, en una sola mesa grande.
rooms-on-their-way = Estoy preparando las mesas. ¡Un momento!
button-skip-named = { button-skip }: { $name }
skip-needless = Ese turno de <b>{ $name }</b> ya ha terminado, así que no he saltado a nadie.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-turn-limit = Tiempo por turno
    .hint = Después, lo juega el piloto automático.
field-narrate = Narración para todo el mundo
    .hint = Cada jugada va en un mensaje en el canal. Quien juega también puede pedirla solo para sí.
field-language = Idioma de la mesa
    .hint = Las respuestas privadas y los MD van en el idioma de quien los lee.

## Refusals. Each says what to do instead.

refused-already_joined = Ya estás dentro. Relájate hasta que te toque.
refused-already_started = Esta partida ya empezó, así que es tarde para eso.
refused-full = Esta mesa está llena: tiene { $number } sillas. Abre otra en otro canal o hilo.
refused-has_a_host = Ya hay quien organiza, así que no hace falta relevo.
refused-hosts_only = Eso solo lo puede hacer quien organiza, ayuda o modera. Pídeselo a una de esas personas.
refused-not_an_option = Esa no es una de las opciones. Vuelve a elegir en la mesa.
refused-not_asked_to_host = Esa pregunta no es para ti, o ya la has respondido.
refused-not_now = Ahora no se puede. La mesa muestra lo que sigue.
refused-not_paused = La partida no está en pausa. ¡A jugar!
refused-not_playing = No estás en esta partida. Pulsa <b>Unirme</b> para sentarte.
refused-not_started = La partida aún no ha empezado. Avisaré a quienes juegan cuando empiece.
refused-not_your_turn = Aún no te toca. Si se te pasa, te aviso.
refused-turn-of = No te toca: estamos esperando a <b>{ $name }</b>. Si se te pasa tu turno, te aviso.
refused-no_such_player = Esa persona ya no está en la partida. Vuelve a elegir.
refused-over = Esta partida terminó. Pulsa <b>Otra partida</b> para repetir.
refused-paused = La partida está en pausa. Prueba otra vez cuando se reanude.
refused-removed = La organización te ha sacado. Pídele que te readmita.
refused-stale = Eso era de un turno que ya pasó. Usa los botones actuales de la mesa.
refused-too_few = Hacen falta al menos { $number } participantes. Pide a alguien que pulse <b>Unirme</b> o añade robots en <b>Organizar</b>, <b>Partida</b>.

problem-cannot-move = No puedo llevar la partida allí. Ve a ese canal y usa <code>/{ $command } board</code>.
problem-channel-busy = Ese canal ya tiene una en marcha. <code>/{ $command } board</code> la muestra y <code>/{ $command } end</code> la termina. También puedes usar otro canal o hilo.
problem-gone = Esta partida ya no existe. Mira <code>/partydice help</code> para abrir otra.
problem-no-game = Aquí no hay ninguna partida. Abre una con <code>/{ $command } new</code>.
problem-permissions = Necesito más permisos en ese canal: { $permissions }. Pídeselos a quien administra el servidor y prueba otra vez.
problem-server-full = Este servidor ya tiene { $number } partidas sin terminar, que es el límite. Quien modere puede terminar algunas con <code>/partydice games</code>.
problem-slow = Tardé demasiado. Pulsa el botón otra vez, por favor.
problem-storage = No pude guardar eso, así que nada cambió. Prueba otra vez en un momento. Si sigue pasando, avisa a quien administra el bot: puede que el disco esté lleno o la base de datos, bloqueada.
problem-too-long = Ese texto es demasiado largo. El máximo es de { $number } caracteres.
problem-unexpected = Algo falló por mi parte. La partida está a salvo: prueba otra vez.
problem-unknown-control = Ese botón ya no sirve. Usa los de la mesa.
control-out-of-date = Ese botón ya no sirve. Así están las cosas ahora.

# As Discord's own settings call them.
permission =
    .view_channel = Ver canal
    .send_messages = Enviar mensajes
    .send_messages_in_threads = Enviar mensajes en hilos
    .create_public_threads = Crear hilos públicos
    .create_events = Crear eventos
    .embed_links = Insertar enlaces
    .attach_files = Adjuntar archivos
problem-members = Discord no me dijo quién sigue en este servidor, así que nada cambió. Prueba otra vez en un momento.
problem-unreadable = No puedo leer los datos guardados de esta partida. Quien la abrió, o quien modera, puede borrarla con <code>/{ $command } end</code>.
unreadable-erase = No puedo leer los datos guardados de esta partida, así que no puede seguir. Quizá pueda arreglarlo quien administra el bot. O bórrala ahora, con todo lo que se escribió para ella, y el canal queda libre.

## DMs to the host

dm-no-permission =
    ⚠️ No puedo publicar en la partida que organizas en { $link }. Me falta: { $permissions }.
    No se pierde nada. La partida seguirá sola en cuanto tenga permiso, o puedes moverla usando <code>/{ $command } board</code> en otro canal.
dm-no-channel =
    ⚠️ No puedo publicar en la partida que organizas en { $link }. Puede que el canal se haya borrado, esté oculto para mí o sea un hilo bloqueado.
    No se pierde nada. Vuelve a abrirlo, o usa <code>/{ $command } board</code> en otro canal para llevar allí la partida. Si el canal se ha borrado, la partida se cierra tras 7 días sin uso.

## The host's pages

button-guests = Participantes
button-party = Fiesta
button-game = Partida
button-settings = Ajustes

## Narration for one player

button-narration-on = Narrarme las jugadas
button-narration-off = Dejar de narrar
narration-on = 🗣️ Te enviaré por MD cada jugada de tu mesa, para tu lector de pantalla. Nadie más las recibe. Necesitas tener abiertos los MD de este servidor.
narration-off = ✅ Ya no te enviaré las jugadas.
