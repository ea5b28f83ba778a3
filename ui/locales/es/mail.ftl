### E-mail for guests by link. No mail holds a secret.

## On a guest's page

button-mail = Novedades por correo
field-mail = Tu correo electrónico
    .hint = Para novedades y recuperar tu enlace. Quien organiza no lo ve. Déjalo vacío si no quieres correos.
    .example = nombre@example.com
mail-asked = ✉️ Te escribo a { $text }. Abre el enlace de ese correo para confirmar.
mail-on = ✅ Las novedades van a { $text }.
mail-off = ✅ No recibes correos.
mail-no-address = Eso no es una dirección de correo. Escríbela así: ana@example.com.
mail-too-many = Ya he pedido confirmación { $number } veces, que es el límite. Las novedades te siguen esperando en tu página.
mail-stopped-before = Esa dirección ha pedido no recibir más correos. El enlace al final de cualquiera de mis correos vuelve a permitirlos.

## The pages that mails lead to

mail-confirm = ¿Envío las novedades de <b>{ $title }</b> a esta dirección?
button-mail-confirm = Sí, escríbeme
mail-confirmed = Gracias. Te escribiré cuando haya novedades.
mail-stop = ¿Dejo de escribir a esta dirección, sobre cualquier fiesta? Sigues en tus fiestas, y las novedades te esperan en tu página.
button-mail-stop = No recibir más correos
mail-stopped = No enviaré más correos a esta dirección.
button-mail-allow = Volver a permitir correos
mail-allowed = Esta dirección puede volver a recibir correos.
mail-lost = ¿Has perdido tu enlace?
mail-lost-address = El correo que confirmaste
button-mail-link = Envíame mi enlace
mail-link-sent = Si algún invitado ha confirmado esa dirección, su enlace va de camino.

## The mails. A link follows each.

mail-hello = Hola, { $name }:
mail-invitation = { $host } te invita a { $title }. No necesitas ninguna cuenta ni app.
    .subject = Te han invitado: { $title }
mail-only-for-you = Esta invitación es solo para ti y sirve una sola vez, así que no la reenvíes, por favor. Ábrela en tu móvil o tu ordenador para ver la fiesta:
mail-confirmation = Alguien ha pedido que las novedades de { $title }, que organiza { $host }, lleguen a esta dirección. Si no fuiste tú, ignora este correo. Si fuiste tú, confírmalo aquí, por favor:
    .subject = Confirma tu dirección: { $title }
mail-link = Has pedido que te envíe tu enlace de { $title }, que organiza { $host }.
    .subject = Tu enlace: { $title }
mail-drawn = Ya se ha hecho el sorteo de { $title }, que organiza { $host }. El nombre que te tocó te espera en tu página.
    .subject = Descubre quién te tocó: { $title }
mail-news = Tienes novedades sobre { $title }, la fiesta que organiza { $host }.
    .subject = Novedades para ti: { $title }
mail-reminder = Este es un recordatorio de { $title }, que organiza { $host }.
    .subject = Recordatorio: { $title }
mail-host = Tienes algo pendiente en la organización de { $title }, la fiesta que abrió { $host }.
    .subject = Para quien organiza: { $title }
mail-keep = Este enlace abre tu propia página. Quien lo tenga puede leer tus secretos, así que no reenvíes este correo, por favor:
mail-footer = Para no recibir más correos como este:
