### Dates. The examples must stay in a form that the bot can read.

date-unreadable = Das Datum kann ich nicht lesen. Schreib es wie `{ $day } 17:00 Berlin` oder `{ $numbers } 17:00 UTC`.
date-impossible = Diesen Tag oder diese Uhrzeit gibt es nicht. Bitte prüf die Zahlen.
date-typed = 📅 **Der Termin steht noch nicht.** Bisher habe ich: { $text }
date-stays = -# Bis das geklärt ist, bleibt es bei: { $date }.
date-unknown = „{ $text }“ kenne ich nicht.
date-which-day = **Welchen Tag meinst du?**
date-which-time = **Welche Uhrzeit meinst du?**
date-which-zone = **In welcher Zeitzone ist das?** Ich merke sie mir fürs nächste Mal.
date-which-clock-change = **Da wird die Uhr umgestellt. Welche Uhrzeit meinst du?**
date-choose = Auswählen …
date-understood-date = 📅 Der Termin ist **{ $date }**.
date-understood-draw_at = 🎩 Ausgelost wird am **{ $date }**.
date-understood-post_by = 📦 Der letzte Versandtag ist **{ $date }**.
# $date is the same moment in the reader's own time zone.
date-on-your-clock = -# Nach deiner Uhr: { $date }
# After a form of which one field was refused, or is asked about.
saved-the-rest = -# Der Rest des Formulars ist gespeichert.
