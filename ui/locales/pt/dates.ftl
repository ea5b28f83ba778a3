### Dates. The examples must stay in a form that the bot can read. Portuguese, model-written.

date-unreadable = Não entendi essa data. Escreva assim: <code>{ $day } 17:00 Lisboa</code> ou <code>{ $numbers } 17:00 UTC</code>.
date-impossible = Esse dia ou essa hora não existe. Confira os números, por favor.
date-typed = 📅 <b>A data ainda não está marcada.</b> Por enquanto, tenho: { $text }
date-stays = <small>Até resolvermos isso, a data continua sendo { $date }.</small>
date-unknown = Não conheço “{ $text }”.
date-which-day = <b>Que dia você quer dizer?</b>
date-which-time = <b>Que hora você quer dizer?</b>
date-which-zone = <b>Em que fuso horário?</b> Vou lembrar dele na próxima vez.
date-which-clock-change = <b>A hora muda nesse dia. Qual delas você quer dizer?</b>
date-choose = Escolha…
date-understood-date = 📅 A data é <b>{ $date }</b>.
date-understood-draw_at = 🎩 O sorteio fica para <b>{ $date }</b>.
date-understood-post_by = 📦 O último dia para enviar é <b>{ $date }</b>.
# $date is the same moment in the reader's own time zone.
date-on-your-clock = <small>No seu horário: { $date }</small>
# After a form of which one field was refused, or is asked about.
saved-the-rest = <small>O resto do formulário está salvo.</small>
