### Add guests, and their invitations.

## Buttons, of at most 32 characters

button-add-guests = Añadir invitados
button-preview = Vista previa
button-add-them = Añadirlos
button-households-off = Ignorar las familias
button-households-on = Usar las familias
button-regions-off = Ignorar las regiones
button-regions-on = Usar las regiones
button-invitations = Invitaciones
button-mail-again = Reenviar por correo

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-list = Pega una lista
    .hint = Una persona por línea, con su correo si quieres. También valen celdas de una hoja de cálculo.
    .example = Ana López, ana@example.com
field-list-file = O sube un archivo
    .hint = CSV, .xlsx, .xls u .ods. Puede tener las columnas Nombre, Correo, Familia y Región.
field-listed-name = Nombre
    .hint = Déjalo vacío para quitar a esta persona de la lista.
field-listed-email = Correo electrónico
field-listed-household = Familia o equipo
field-listed-region = Región

## The preview. $text lists what a sentence is about, and $number counts that.

list-preview =
    <h3>📋 Vista previa</h3>
    Invitados nuevos: <b>{ $number }</b>. No se añade a nadie hasta que pulses <b>Añadirlos</b>.
list-correct = Corregir o quitar a alguien
list-namesakes = ⛔ Más de una persona se llama <b>{ $text }</b>. Distínguelas abajo o quita a una.
list-long-name = ⛔ Demasiado largo para un nombre: <b>{ $text }</b>. Acórtalo abajo.
list-no-room = ⛔ Son demasiados. Plazas libres: <b>{ $text }</b>.
list-known = Ya están, y no se añaden otra vez ({ $number }): { $text }
list-repeated = Se repiten con el mismo correo, y cuentan una vez ({ $number }): { $text }
list-skipped = Filas sin invitado, que se omiten ({ $number }): { $text }
list-other-sheet = Las demás hojas no se leen ({ $number }): { $text }
list-unused-column = Columnas que no se usan ({ $number }): { $text }. Para usar una, titúlala Nombre, Apellidos, Correo, Familia o Región.
list-name-guessed = ⚠️ Su nombre se ha sacado de su correo ({ $number }): { $text }
list-bad-email = ⚠️ Su correo no es válido y se omite ({ $number }): { $text }
list-households = 🏠 Las personas de una misma familia o equipo no se regalarán entre sí: { $text }
list-households-off = 🏠 Se ignoran estas familias o equipos: { $text }
list-households-unused = 🏠 Las familias solo cuentan antes de un sorteo, así que estas se ignoran: { $text }
list-household-too-large = ⚠️ Se ignoran, porque ningún sorteo podría separar a tanta gente: { $text }
list-regions = 🌍 Los regalos no saldrán de cada región: { $text }
list-regions-off = 🌍 Se ignoran estas regiones: { $text }
list-regions-unused = 🌍 Regiones que se ignoran: { $text }. Una fiesta admite de dos a diez, de nombre corto, antes del sorteo.
list-no-region = ⚠️ No tienen región, así que se unirán cuando elijan una ({ $number }): { $text }
list-mailed = ✉️ Invitaciones que se envían por correo: <b>{ $number }</b>
list-no-mail = ✉️ No tengo servidor de correo, así que las direcciones no se guardan. Te doy las invitaciones para que las repartas.
list-added = ✅ Invitados añadidos: <b>{ $number }</b>

## Refusals

list-empty = Ahí no he encontrado a nadie. Pon un nombre por línea, o un archivo con una columna de nombres.
list-too-long = Esa lista tiene { $number } personas, y en una fiesta caben { $most }.
list-too-large = Es demasiado grande para una lista de invitados. Puede tener { $number } MB, { $unpacked } MB sin comprimir y { $rows } filas. Copia los nombres a un archivo nuevo.
list-unreadable = No puedo leer ese archivo. Guárdalo como CSV o .xlsx, sin contraseña, o pega los nombres.
list-out-of-date = Esa vista previa ya no vale. Vuelve a pulsar <b>Añadir invitados</b>.
list-mend-first = Corrige primero lo que marca la vista previa.

## Invitations

invitations-heading =
    <h3>💌 Invitaciones</h3>
    Dale a cada persona la suya. Sirve una vez y luego le da un enlace que quien organiza no ve.
invitations-unused = 💌 Invitaciones aún sin abrir: <b>{ $number }</b>
invitations-refused = ⚠️ El correo no ha llegado a <b>{ $names }</b>. Entrega tú la invitación, o vuelve a añadir su nombre con otra dirección.
invitations-no-device = <small>Para un niño sin móvil, pulsa <b>Traer a alguien</b> en <b>Más</b> y escribe su nombre.</small>
invitations-none = Ya se han abierto todas las invitaciones.
invitations-whose = Mostrar una invitación
invitations-print = Tarjetas para imprimir
# On a printed card, in at most 50 characters.
card-scan = Escanéalo con tu móvil. Es solo para ti.
mail-again-sure = ¿Reenviar la invitación a quienes no la han abierto? Cada persona recibe { $number } como mucho.
mailed-again = ✉️ Invitaciones que se reenvían: <b>{ $number }</b>
draw-not-yet-come = 💌 Hay quien aún no ha abierto su invitación: <b>{ $names }</b>. Entran igualmente en el sorteo, así que asegúrate de que van a participar.
