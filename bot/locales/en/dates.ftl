### Dates. The examples must stay in a form that the bot can read.

date-unreadable = I cannot read that date. Write it like `{ $day } 17:00 Berlin` or `{ $numbers } 17:00 UTC`.
date-impossible = The calendar has no such day or time. Please check the numbers.
date-typed = 📅 **The date is not set yet.** So far I have: { $text }
date-stays = -# Until that is settled, the date stays { $date }.
date-unknown = I do not know “{ $text }”.
date-which-day = **Which day do you mean?**
date-which-time = **Which time do you mean?**
date-which-zone = **Which time zone is that in?** I will remember it for next time.
date-which-clock-change = **The clocks change then. Which time do you mean?**
date-choose = Choose…
date-understood-date = 📅 The date is **{ $date }**.
date-understood-draw_at = 🎩 The names will be drawn on **{ $date }**.
date-understood-post_by = 📦 The last day for posting is **{ $date }**.
# $date is the same moment in the reader's own time zone.
date-on-your-clock = -# On your clock: { $date }
# After a form of which one field was refused, or is asked about.
saved-the-rest = -# The rest of the form is saved.
