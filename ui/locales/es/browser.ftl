### A guest's page. A message web--x takes the place of the message x there.
button-im-back = He vuelto

## What to do now

home-waiting = ✅ ¡Estás dentro! Deja esta página abierta: la partida aparecerá aquí cuando empiece.
home-outside = Ahora mismo no participas.
home-away = 💤 El piloto automático juega por ti.
home-code = 🎟️ <b>¡Tu regalo ya está aquí!</b> Está en <b>Mi secreto</b>.
home-revealed = 🎭 <b>¡Se acabó el secreto!</b> Abajo ves a quién le tocó quién.
draw-sure = 🎩 <b>¿Hacer el sorteo ahora?</b> Participantes por ahora: { $number }. Para separar a una pareja, ve antes a <b>Organizar</b>, <b>Participantes</b>, <b>Exclusiones</b>.
home-news = 📬 <b>Hay novedades para ti</b> en <b>Mi secreto</b>.
preview-drawn = 🎩 El sorteo ya se ha hecho, así que pediré a quien organiza que te deje entrar.
phone-take =
    { $number ->
        [one] <b>Toca una carta</b> para tomarla como deseo.
       *[other] <b>Toca { $number } cartas</b> para tomarlas como deseos.
    }
phone-lay = <b>Devuelve un deseo:</b> toca uno de los tuyos y luego una casilla vacía.
phone-double = Para duplicar esta tirada también puedes tocar el deseo que quieras gastar.

## Links that do not work, and refusals

link-dead = Este enlace no funciona. Puede estar incompleto o sustituido, o su fiesta ha terminado. Pide uno nuevo a quien organiza.
link-replaced = <b>{ $host }</b> sustituyó este enlace el { $date }. Pídele tu nueva invitación. Si no pediste ninguna, díselo a los demás.
link-too-late = Ya es tarde para unirse.
request-too-often = Ha sido mucho de golpe. Espera un momento y vuelve a intentarlo.
request-too-large = Es demasiado grande. Una foto puede ocupar hasta { $number } MB.
request-malformed = No he podido leerlo. Vuelve a cargar la página.
request-foreign = Eso venía de otro sitio, así que no se ha hecho nada.
only-in-discord = Eso solo se puede hacer en Discord.

## The page's own words. No tags. The page puts a name or a number in place of %s.

page =
    .invited = ¡Te han invitado!
    .yourName = Tu nombre
    .nameHint = Como te conocen los demás. No hace falta cuenta.
    .thatsMe = Soy yo
    .onlyFor = Esta invitación es para %s.
    .continueAs = Continuar como %s
    .needsScripts = Esta página necesita JavaScript. Actívalo o usa otro navegador.
    .whose = Página de %s
    .actingFor = Actúas en nombre de %s
    .people = De quién es la página
    .round = Ronda %s
    .party = La fiesta
    .news = Novedades
    .more = Más
    .close = Cerrar
    .back = Volver
    .save = Guardar
    .download = Descargar
    .copy = Copiar
    .copied = Copiado
    .myLink = Mi enlace
    .keepLink = Guarda tu enlace
    .keepLinkWhy = Es tu única forma de volver a esta página. Envíatelo a ti, y a nadie más.
    .kept = Ya lo he guardado
    .mailLink = Enviármelo por correo
    .otherDevice = Para abrirlo en otro dispositivo, escanea este código.
    .replaceLink = Cambiar mi enlace
    .replaceSure = Hazlo si otra persona lo ha visto. El enlace antiguo dejará de funcionar en todos tus dispositivos.
    .joinLink = Enlace para unirse
    .code = El enlace para unirse como código QR
    .message = Un mensaje para pegar en un chat
    .callGuests = Pedir a los invitados que miren su página
    .soundOn = Con sonido
    .soundOff = Sin sonido
    .reconnecting = Sin conexión. Reintentando…
    .full = Hay demasiadas páginas abiertas. Esperando sitio…
    .offline = No ha llegado. Comprueba tu conexión y vuelve a intentarlo.
    .yourTurn = ¡Te toca!
    .turnOf = ¡Le toca a %s!
    .secondsLeft = Quedan %s segundos
    .youHold = Tienes
    .nothing = nada aún
    .yourWishes = Tus deseos
    .wishes = Deseos: %s
    .parcel = Paquete %s
    .centre = En el centro
    .table = En la mesa
    .up = le toca
    .next = sigue
    .away = ausente
    .space = Casilla %s
    .outbound = Casilla %s, hacia el pozo
    .homeward = Casilla %s, de vuelta a casa
    .board = La espiral
    .unwrap = Toca para abrirlo
    .yours = Tu regalo

## In place of words about Discord. Some have no counterpart.

web--invitation-dms = {""}
web--detail-event = {""}
web--invitation-drawn = 🎩 <b>El sorteo está hecho.</b>
web--invitation-closed = 🔒 <b>Inscripción cerrada.</b>
web--invitation-pile = Cada cual trae un regalo, y lo que es queda en secreto hasta la campana.
web--invitation-draw = Tras el sorteo sabrás en privado para quién eliges un regalo de broma.
web--invitation-double = Tras el sorteo sabrás dos nombres en privado: uno para un regalo de broma que entra en juego y otro para un regalo normal de amigo secreto.
web--secretsanta-invitation = Tras el sorteo sabrás en privado a quién le regalas. Nunca sabrá que fuiste tú.
web--secretsanta-invitation-reveal = Tras el sorteo sabrás en privado a quién le regalas. Será secreto hasta la revelación.
web--wishwell-invitation = Organiza <b>{ $host }</b>
web--wishwell-in-short =
    🎲 Recorre una espiral de 80 cartas hasta el pozo y vuelve a casa antes que nadie.
    🃏 La carta en la que caes te hace retroceder si coincide con un dado o con toda la tirada.
    ✨ Los dobles y el pozo dan <b>deseos</b>. Sirven para pagar los ases y duplicar tiradas a la vuelta.
web--names-drawn = 🎩 <b>¡El sorteo está hecho!</b> El tuyo está en <b>Mi secreto</b>.
web--names-drawn-again = 🎩 <b>Se ha repetido el sorteo.</b> Lo que leíste antes ya no vale. El tuyo está en <b>Mi secreto</b>.
web--secret-not-drawn = 🎩 Aún no se ha hecho el sorteo. El tuyo estará en esta página.
web--asked-to-join = 🔔 He pedido a quien organiza que te deje entrar. Si acepta, la fiesta aparecerá en esta página. <b>Salir</b> retira la petición.
web--missing-sure = <b>¿No ha llegado nada?</b> Preguntaré primero a quien lo envía. Si no puede ayudar o no responde en { $number } días, buscaré a un voluntario. Ni los demás ni quien organiza sabrán que eres tú.
web--field-thanks-shared = Mostrarlo también a todos
web--field-language = Idioma de la mesa
    .hint = La página de cada invitado sigue a su navegador.
web--redraw-sure = <b>¿Repetir todo el sorteo?</b> Puede que ya haya regalos comprados, y se avisará a todos. Sorteos o cambios de exclusiones que quedarán: { $number }.
web--host-panel =
    <h3>⚙️ Controles de organización</h3>
    <small>Para { $hosts }.</small>
web--asked-to-host = 🤝 Te piden que ayudes a organizar. Si aceptas, tendrás los controles de organización.
web--take-over-sure = ¿Organizar a partir de ahora? Tendrás los controles y no verás los secretos de nadie.
web--roll-answered = ✅ ¡Presente! Deja esta página abierta.
web--my-room = {""}
web--onlooker-may-join = No estás en esta partida. Pulsa <b>Unirme</b> para sentarte.
web--hand-over-later = Alguien de tu mesa entrega primero.
web--leave-gift-stays = ¿Tienes que irte? En cualquier caso tu regalo sigue en juego y el piloto automático juega por ti, así que das un regalo y recibes otro.
web--tournament-plan = 🏁 { $number } series a la vez. La tuya estará en esta página.
web--tournament-heat-over = Tu serie ha terminado. La final estará en esta página.
web--rooms-no-threads-here = Ahí Discord no tiene sitio para varias mesas. Quien organiza puede mover la partida en Discord.
web--rooms-no-permission = No puedo montar varias mesas en Discord. Si quien organiza lo intenta allí, diré qué falta.
web--rooms-refused = Discord no ha querido montar las mesas ahora. Inténtalo en un minuto.
web--refused-not_started = La partida aún no ha empezado.
web--refused-not_your_turn = Aún no te toca.
web--refused-turn-of = No te toca: esperamos a <b>{ $name }</b>.
web--refused-stale = Ese turno ya ha pasado.
web--refused-full = Las { $number } plazas están ocupadas.
web--refused-exchange_no_computers = El sorteo está hecho, y habría invitados reales comprando regalos para robots.
web--control-out-of-date = Ese botón ya no vale.
web--problem-gone = Esta fiesta ya no existe.
web--problem-unreadable = No puedo leer lo guardado de esta fiesta. Avisa a quien organiza.
web--problem-channel-busy = Ya hay otra partida en marcha. Pide su enlace a quien organiza.
web--problem-server-full = Hay demasiadas partidas abiertas. Avisa a quien organiza.
web--problem-too-many-own-games = Tienes { $number } partidas abiertas, que es el límite.
web--forget-sure =
    Esto borra tu nombre, tu enlace y todo lo que escribiste o subiste, allí donde este bot te conozca, y lo mismo de quienes estén a tu cargo.
    Sales de la fiesta y los demás continúan. No se puede deshacer.
web--privacy =
    <b>Qué se guarda.</b> El nombre que escribiste, tus jugadas, lo que escribes o subes para esta fiesta y tu correo electrónico, si recibes correos. De tu enlace solo se guarda una huella, con la que no se puede reconstruir. No se guarda ninguna dirección de red.

    <b>Cuánto tiempo.</b> La dirección se borra en cuanto llegan tus paquetes. El resto, 45 días después de una fiesta, o más tarde si se prolonga por un paquete, y 7 días después de una carrera. Tu nombre y quién te tocó se guardan 15 meses, para el sorteo del año siguiente.

    <b>Quién puede leerlo.</b> Los invitados solo ven lo que las reglas les muestran, y quien organiza ve los gastos y los recibos, pero ningún secreto. Si la fiesta tiene un canal de Discord, lo que todos ven se publica también allí, y allí se queda. Quien lleva este bot puede leer su base de datos.

    <b>Borrar.</b> <b>Borrar mis datos</b> lo hace al momento. De las copias de seguridad diarias desaparecen en pocos días.
