### Dates. The examples must stay in a form that the bot can read.

date-unreadable = Non capisco quella data. Scrivila come `{ $day } 17:00 Roma` o `{ $numbers } 17:00 UTC`.
date-impossible = Quel giorno o quell'ora non esistono. Controlla i numeri.
date-typed = 📅 **La data non è ancora fissata.** Finora ho: { $text }
date-stays = -# Finché non è chiaro, la data resta { $date }.
date-unknown = Non conosco «{ $text }».
date-which-day = **Quale giorno intendi?**
date-which-time = **Che ora intendi?**
date-which-zone = **In quale fuso orario?** Me lo ricorderò per la prossima volta.
date-which-clock-change = **Proprio allora cambia l'ora. Quale intendi?**
date-choose = Scegli…
date-understood-date = 📅 La data è **{ $date }**.
date-understood-draw_at = 🎩 I nomi saranno estratti **{ $date }**.
date-understood-post_by = 📦 L'ultimo giorno per spedire è **{ $date }**.
# $date is the same moment in the reader's own time zone.
date-on-your-clock = -# Nel tuo orario: { $date }
# After a form of which one field was refused, or is asked about.
saved-the-rest = -# Il resto del modulo è salvato.
