### Dates. The examples must stay in a form that the bot can read.

date-unreadable = Das Datum kann ich nicht lesen. Schreib es wie <code>{ $day } 17:00 Berlin</code> oder <code>{ $numbers } 17:00 UTC</code>.
date-impossible = Diesen Tag oder diese Uhrzeit gibt es nicht. Bitte prüf die Zahlen.
date-typed = 📅 <b>Der Termin steht noch nicht.</b> Bisher habe ich: { $text }
date-stays = <small>Bis das geklärt ist, bleibt es bei: { $date }.</small>
date-unknown = „{ $text }“ kenne ich nicht.
date-which-day = <b>Welchen Tag meinst du?</b>
date-which-time = <b>Welche Uhrzeit meinst du?</b>
date-which-zone = <b>In welcher Zeitzone ist das?</b> Ich merke sie mir fürs nächste Mal.
date-which-clock-change = <b>Da wird die Uhr umgestellt. Welche Uhrzeit meinst du?</b>
date-choose = Auswählen …
date-understood-date = 📅 Der Termin ist <b>{ $date }</b>.
date-understood-draw_at = 🎩 Ausgelost wird am <b>{ $date }</b>.
date-understood-post_by = 📦 Der letzte Versandtag ist <b>{ $date }</b>.
# $date is the same moment in the reader's own time zone.
date-on-your-clock = <small>Nach deiner Uhr: { $date }</small>
# After a form of which one field was refused, or is asked about.
saved-the-rest = <small>Der Rest des Formulars ist gespeichert.</small>
