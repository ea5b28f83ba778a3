### Dates. The examples must stay in a form that the bot can read.

date-unreadable = I cannot read that date. Write it like <code>{ $day } 17:00 Berlin</code> or <code>{ $numbers } 17:00 UTC</code>.
date-impossible = The calendar has no such day or time. Please check the numbers.
date-typed = 📅 <b>The date is not set yet.</b> So far I have: { $text }
date-stays = <small>Until that is settled, the date stays { $date }.</small>
date-unknown = I do not know “{ $text }”.
date-which-day = <b>Which day do you mean?</b>
date-which-time = <b>Which time do you mean?</b>
date-which-zone = <b>Which time zone is that in?</b> I will remember it for next time.
date-which-clock-change = <b>The clocks change then. Which time do you mean?</b>
date-choose = Choose…
date-understood-date = 📅 The date is <b>{ $date }</b>.
date-understood-draw_at = 🎩 The names will be drawn on <b>{ $date }</b>.
date-understood-post_by = 📦 The last day for posting is <b>{ $date }</b>.
# $date is the same moment in the reader's own time zone.
date-on-your-clock = <small>On your clock: { $date }</small>
# After a form of which one field was refused, or is asked about.
saved-the-rest = <small>The rest of the form is saved.</small>
