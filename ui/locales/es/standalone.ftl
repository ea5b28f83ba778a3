### Parties without Discord. A message standalone--x takes the place of the message x there.

## The start page

start-heading = Organiza una fiesta
start-which = ¿Qué quieres organizar?
start-secretsanta = Amigo secreto
    .hint = Cada cual saca un nombre y le hace un regalo a esa persona.
start-giftdice = Dados y regalos
    .hint = Cada cual trae un regalo, y los dados deciden quién se lo queda.
start-tournament = El pozo de los deseos
    .hint = Una carrera con cartas y dados, sin regalos.
# $date is a month and a year.
start-again = Igual que en { $date }
    .hint = Con { $names }. Se evitan las parejas de aquel sorteo.
start-handover = ¿Cómo se entregan los regalos?
start-takes-part = Yo también participo
start-choose = Vuelve a cargar la página y elige una fiesta.

## For its host

# Plain text, for a chat. The link follows it.
paste-invitation = ¡Te invito a { $title }! Abre este enlace y escribe tu nombre. No hace falta cuenta ni app.
links-will-not-last = ⚠️ <b>Esta fiesta puede durar más que sus enlaces.</b> Solo funcionan en este wifi, o mientras este túnel siga activo. Para varias semanas, quien lleva partydice puede configurar una dirección estable con <code>partydice setup</code>.
# It stands where a host's name would.
operator = Quien lleva partydice
contact-host = quien organiza tu fiesta

## In place of words about Discord

standalone--join-link-heading = <h3>🔗 Invitar a gente</h3>
next-invite = 👉 <b>Primero invita a la gente:</b> comparte el <b>Enlace para unirse</b> o pulsa <b>Añadir invitados</b>.
standalone--reminded = ✅ Aviso a quien tiene algo pendiente y recibe correos. Los demás ven sus tareas en su página: pídeles que la abran.
standalone--reach-computer = 💻 <b>Por ahora, los enlaces solo se abren en el ordenador que ejecuta partydice.</b> Ningún móvil puede abrirlos.
standalone--reach-network = 📶 <b>Los enlaces solo se abren en esta wifi.</b>
standalone--links-too-many = Esta fiesta ya ha tenido { $number } personas, que es el límite.
standalone--screen-join = Escanea el código o abre el enlace de quien organiza
standalone--screen-scan = Escanea y únete
standalone--screen-roll-call = ¡Pasamos lista! Pulsa <b>Presente</b> en tu móvil
standalone--screen-santas-revealed = Se acabó el secreto: en tu página puedes ver quién regalaba a quién.
standalone--screen-private = <small>Quien tenga el enlace ve el juego, y ningún secreto. Deja de funcionar una hora después de la partida. Tras <b>Otra partida</b> muestra la nueva.</small>
standalone--cohosts-asked-first = Se lo pregunto a cada persona en su página, y empieza cuando acepte.
standalone--refused-hosts_only = Eso solo lo puede hacer quien organiza.
standalone--refused-exchange_too_many_updates = Una fiesta puede enviar novedades { $number } veces.
standalone--call-the-roll-sure = ¿Pasar lista ahora de todos modos?
standalone--reveal-sure = <b>¿Revelar todos los amigos secretos a toda la fiesta?</b> No se puede deshacer.
standalone--reveal-begun = 🎭 Los amigos secretos ya se ven en la página de cada cual.
standalone--called-back = <h3>🎁 ¡Ahora se abren los regalos!</h3>
standalone--overview-no-volunteer = 📭 Se ha perdido un regalo. He pedido a los invitados que alguien se ofrezca.
standalone--update-explained =
    <h3>📣 Enviar novedades</h3>
    Cada participante las encuentra en su página.
standalone--reuse-offer = ♻️ <b>La última fiesta tenía:</b> { $text }
standalone--reuse-nothing = Ninguna fiesta anterior tiene algo que le falte a esta.
standalone--field-call = { field-call }
    .hint = Lo ven todos los invitados.
    .example = { field-call.example }
