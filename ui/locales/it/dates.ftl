### Dates. The examples must stay in a form that the bot can read.

date-unreadable = Non capisco quella data. Scrivila come <code>{ $day } 17:00 Roma</code> o <code>{ $numbers } 17:00 UTC</code>.
date-impossible = Quel giorno o quell'ora non esistono. Controlla i numeri.
date-typed = 📅 <b>La data non è ancora fissata.</b> Finora ho: { $text }
date-stays = <small>Finché non è chiaro, la data resta { $date }.</small>
date-unknown = Non conosco «{ $text }».
date-which-day = <b>Quale giorno intendi?</b>
date-which-time = <b>Che ora intendi?</b>
date-which-zone = <b>In quale fuso orario?</b> Me lo ricorderò per la prossima volta.
date-which-clock-change = <b>Proprio allora cambia l'ora. Quale intendi?</b>
date-choose = Scegli…
date-understood-date = 📅 La data è <b>{ $date }</b>.
date-understood-draw_at = 🎩 I nomi saranno estratti <b>{ $date }</b>.
date-understood-post_by = 📦 L'ultimo giorno per spedire è <b>{ $date }</b>.
# $date is the same moment in the reader's own time zone.
date-on-your-clock = <small>Nel tuo orario: { $date }</small>
# After a form of which one field was refused, or is asked about.
saved-the-rest = <small>Il resto del modulo è salvato.</small>
