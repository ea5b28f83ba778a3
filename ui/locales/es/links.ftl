### People without Discord: the join link, invitations, own links, and guests in someone's care.

## Buttons, of at most 32 characters.

button-join-link = Enlace para unirse
button-close-join-link = Cerrar el enlace
button-show-anyway = Mostrarlo igualmente
button-invite-one = Invitar a una persona
button-lost-link = Enlace perdido
button-invite-again = Nueva invitación
button-own-link = Abrir en mi móvil
button-care = A mi cargo
button-bring = Traer a alguien
button-erase-ward = Borrar sus datos

## Who can open a link

reach-computer = 💻 <b>Por ahora, los enlaces solo se abren en el ordenador donde corre el bot.</b> Ningún móvil puede abrirlos.
reach-network = 📶 <b>Los enlaces solo se abren en la red del bot,</b> como el wifi de la oficina.
reach-advice = Para que entren invitados desde este wifi o desde cualquier lugar, quien lleva el bot puede usar <code>partydice setup</code>.
links-cannot-listen = No puedo servir páginas en el puerto { $port }, así que ningún enlace se abriría. Pide a quien lleva el bot que lo revise con <code>partydice doctor</code>. La fiesta sigue sin enlaces.
qr-alt = El enlace como código QR

## For the host

join-link-heading = <h3>🔗 Invitados sin Discord</h3>
join-link-explained = Envíalo a quien quieras, o que escaneen el código. Escriben un nombre y pulsan <b>Unirme</b>, sin cuenta ni app. La pantalla grande también muestra el código.
join-link-none = No hay ningún enlace para unirse. Quien llegó por enlace conserva el suyo.
join-link-replace-sure = ¿Cambiar el enlace? Nadie podrá unirse ya con el antiguo ni con su código. Quien ya se unió sigue dentro.
join-link-close-sure = ¿Cerrar el enlace? Nadie podrá unirse ya con él ni con su código. Quien ya se unió sigue dentro.
join-link-closed = ✅ El enlace está cerrado.
invitation-link = Invitación
invitation-for = <h3>💌 Una invitación para { $name }</h3>
invitation-for-explained = Dásela solo a <b>{ $name }</b>. Sirve una vez y luego le da un enlace propio, que quien organiza no ve.
lost-link-explained = Quien haya perdido su enlace o su invitación recibe una invitación nueva y conserva su sitio.
lost-link-whose = ¿Quién la necesita?
lost-link-sure = ¿Una invitación nueva para <b>{ $name }</b>? Si tiene un enlace, dejará de funcionar y se avisará a toda la fiesta, porque la invitación lleva a sus secretos.
link-replaced-news = 🔗 <b>{ $host }</b> ha creado una invitación nueva para <b>{ $name }</b>, cuyo enlace anterior ya no funciona.
by-link-count = <small>🔗 Invitados por enlace: { $number }. A algunos no les llega ningún mensaje mío: en <b>Enlace para unirse</b> hay uno para reenviar.</small>
dm-host-pass_on = 📣 Puede haber novedades para los invitados por enlace, y no puedo avisar a todos.
pass-on = Para que miren su página, reenvía esto a todos ({ $names }):
pass-on-text = Puede haber novedades para ti sobre { $title }. Abre tu propio enlace y echa un vistazo.
listed-by-link = 🔗 llegó por enlace
listed-in-care = 🤝 a cargo de esa persona

## A member's own link

own-link-heading = <h3>📱 Tu propio enlace</h3>
own-link-explained = Abre tu página de esta fiesta en cualquier navegador. <b>No lo compartas:</b> quien lo tenga es tú. No puedo volver a mostrarlo, y aquí todo sigue funcionando.
own-link-again = Ya tienes un enlace y no puedo volver a mostrarlo. ¿Cambiarlo? El antiguo dejará de funcionar.

## In someone's care

care-heading =
    <h3>🤝 A tu cargo</h3>
    Lees sus secretos, y escribes y juegas en su nombre. Cuando le toca a uno, los botones de la mesa son suyos. Si dejas pasar un turno, lo juega el piloto automático.
care-one =
    <h3>🤝 { $name }</h3>
    Estos botones son para <b>{ $name }</b>, no para ti.
care-acting-for = 🤝 <b>Actúas en nombre de { $name }.</b>
care-about = 🤝 <b>Esto es para { $name },</b> que está a tu cargo.
care-turn = 🤝 Por: <b>{ $names }</b>
care-joined = ✅ <b>{ $name }</b> ya está dentro.
care-asked = 🔔 <b>{ $name }</b> aún no está dentro: quien organiza debe aceptar.
care-own-santa = ⚠️ El sorteo no pudo evitar que os toquéis entre vosotros. Al leer sus secretos quizá descubras a quién le has tocado.
care-erase-sure = ¿Borrar todo lo que guardo de <b>{ $name }</b>? Sale de la fiesta y no se puede deshacer.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-invited-name = Su nombre
    .hint = Tal como lo verán los demás.
field-ward = Su nombre
    .hint = Para alguien sin dispositivo, como un niño. Tú actúas en su nombre.
field-members = Personas en Discord
field-by-link = Personas sin Discord

## Refusals. Each says what to do instead.

name-empty = Escribe un nombre, por favor.
name-taken = Alguien aquí ya tiene ese nombre. Añade una inicial. Si eres tú y has perdido tu enlace, pide una invitación nueva a quien organiza.
name-invited = Hay una invitación para ese nombre. Si es tuya, ábrela o pídesela a quien organiza. Si eres otra persona, añade una inicial.
links-too-many = Esta fiesta ya ha tenido { $number } personas sin Discord, que es el límite.
invitation-used = Esta invitación ya se ha usado. Para volver a entrar, abre tu propio enlace, o esta invitación en el navegador de la primera vez. Si no puedes, o si no fuiste tú, pide una invitación nueva a quien organiza.
care-too-many = Puedes traer hasta { $number } personas.
care-not-yours = Esa persona no está a tu cargo.
care-not-for-them = Quien está a cargo de un invitado no puede organizar ni abrir una partida.
picked-too-many = Elige como mucho { $number }.
