### Dates. The examples must stay in a form that the bot can read.

date-unreadable = No entiendo esa fecha. Escríbela como <code>{ $day } 17:00 Madrid</code> o <code>{ $numbers } 17:00 UTC</code>.
date-impossible = Ese día o esa hora no existen. Revisa los números.
date-typed = 📅 <b>La fecha aún no está fijada.</b> De momento tengo: { $text }
date-stays = <small>Hasta aclararlo, la fecha sigue siendo { $date }.</small>
date-unknown = No reconozco «{ $text }».
date-which-day = <b>¿A qué día te refieres?</b>
date-which-time = <b>¿A qué hora te refieres?</b>
date-which-zone = <b>¿En qué zona horaria?</b> La recordaré para la próxima vez.
date-which-clock-change = <b>Justo entonces cambia la hora. ¿A cuál te refieres?</b>
date-choose = Elige…
date-understood-date = 📅 La fecha es el <b>{ $date }</b>.
date-understood-draw_at = 🎩 El sorteo será el <b>{ $date }</b>.
date-understood-post_by = 📦 El último día de envío es el <b>{ $date }</b>.
# $date is the same moment in the reader's own time zone.
date-on-your-clock = <small>En tu hora local: { $date }</small>
# After a form of which one field was refused, or is asked about.
saved-the-rest = <small>El resto del formulario está guardado.</small>
