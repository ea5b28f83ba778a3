### Dates. The examples must stay in a form that the bot can read.

date-unreadable = No entiendo esa fecha. Escríbela como `{ $day } 17:00 Madrid` o `{ $numbers } 17:00 UTC`.
date-impossible = Ese día o esa hora no existen. Revisa los números.
date-typed = 📅 **La fecha aún no está fijada.** De momento tengo: { $text }
date-stays = -# Hasta aclararlo, la fecha sigue siendo { $date }.
date-unknown = No reconozco «{ $text }».
date-which-day = **¿A qué día te refieres?**
date-which-time = **¿A qué hora te refieres?**
date-which-zone = **¿En qué zona horaria?** La recordaré para la próxima vez.
date-which-clock-change = **Justo entonces cambia la hora. ¿A cuál te refieres?**
date-choose = Elige…
date-understood-date = 📅 La fecha es el **{ $date }**.
date-understood-draw_at = 🎩 El sorteo será el **{ $date }**.
date-understood-post_by = 📦 El último día de envío es el **{ $date }**.
# $date is the same moment in the reader's own time zone.
date-on-your-clock = -# En tu hora local: { $date }
# After a form of which one field was refused, or is asked about.
saved-the-rest = -# El resto del formulario está guardado.
