### Dates. The examples must stay in a form that the bot can read.

date-unreadable = Je ne comprends pas cette date. Écris par exemple <code>{ $day } 17:00 Paris</code> ou <code>{ $numbers } 17:00 UTC</code>.
date-impossible = Ce jour ou cette heure n’existe pas. Vérifie les chiffres.
date-typed = 📅 <b>La date n’est pas encore fixée.</b> Pour l’instant, j’ai : { $text }
date-stays = <small>En attendant, la date reste le { $date }.</small>
date-unknown = Je ne connais pas « { $text } ».
date-which-day = <b>De quel jour s’agit-il ?</b>
date-which-time = <b>De quelle heure s’agit-il ?</b>
date-which-zone = <b>Dans quel fuseau horaire ?</b> Je m’en souviendrai la prochaine fois.
date-which-clock-change = <b>On change d’heure à ce moment-là. De quelle heure s’agit-il ?</b>
date-choose = Choisis…
date-understood-date = 📅 La date est fixée au <b>{ $date }</b>.
date-understood-draw_at = 🎩 Le tirage aura lieu le <b>{ $date }</b>.
date-understood-post_by = 📦 La date limite d’envoi est le <b>{ $date }</b>.
# $date is the same moment in the reader's own time zone.
date-on-your-clock = <small>À ton heure : { $date }</small>
# After a form of which one field was refused, or is asked about.
saved-the-rest = <small>Le reste du formulaire est enregistré.</small>
