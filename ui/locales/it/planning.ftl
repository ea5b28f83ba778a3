### A party's details, dates, updates, and taking over the last one's setup.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

party-opened-draw = L'invito è pronto! Premi lì <b>Partecipa</b> se ci sei anche tu. Quando il gruppo è al completo, premi <b>Regia</b> e poi <b>Estrai i nomi</b>.
option-draw_at = Quando chiudere le iscrizioni ed estrarre i nomi in automatico, per esempio: 1 dic 12:00 Roma
    .name = estrazione
option-role = Un ruolo da invitare, con una sola menzione
    .name = ruolo
option-regions = Zone da cui nessun regalo deve uscire, per esempio: UE, UK, USA
    .name = zone
party-opened-on-time = L'invito è pronto! Premi lì <b>Partecipa</b> se ci sei anche tu. Estraggo i nomi all'ora stabilita e mando io i promemoria. Tutto il resto è in <b>Regia</b>.

## Buttons, of at most 32 characters.

# *
button-details = Dettagli della festa
button-rehearse = Prova in un thread
button-retype = Riscrivi la data
button-cant-come = Non posso venire
button-welcome = Invito e chiamata
button-plan = Date e zone
button-reuse = Come l'ultima volta
button-updates = Invia un aggiornamento
button-write-update = Scrivi
button-calendar = Aggiungi al calendario

## The host's panel

rehearsal-open = 🎭 La tua prova è in { $thread }, con dei robot. Ciò che succede lì non tocca la festa vera.
rehearsal-no-thread = Qui non posso creare un thread. Per fare una prova, usa <code>/{ $command } new</code> in un altro canale.
rehearsal-no-permission = Per una prova in un thread mi servono altri permessi: { $permissions }. Oppure usa <code>/{ $command } new</code> in un altro canale.

## The invitation

detail-event = 🗓️ <a to={ $link }>Evento del server</a>

## The host's updates

update-explained =
    <h3>📣 Invia un aggiornamento</h3>
    Esce nel canale della festa, con una menzione per ogni partecipante.
update-sent = ✅ Il tuo aggiornamento è in arrivo.
update-latest = 📣 <b>L'ultimo aggiornamento</b>
update-from = 📣 <b>{ $name }</b> ha novità su <b>{ $title }</b>:

## More settings

call-no-link = ⚠️ Il link della chiamata non cambia, perché questo non inizia con https:// o contiene uno spazio: { $text }
event-not-yours = ⚠️ Niente evento di Discord, perché non potresti crearlo nemmeno tu. Serve { $permissions }.
event-not-mine = ⚠️ Niente evento di Discord, perché mi manca { $permissions }. Resta comunque <b>Aggiungi al calendario</b>.
event-needs-time = ⚠️ Un evento di Discord richiede una data con l'ora. Indicala in <b>Dettagli della festa</b> e poi attiva l'evento.
event-join = L'invito è in { $link }
dm-host-event = ⚠️ Non ho potuto aggiornare l'evento della festa. Forse non ho il permesso di creare eventi, o il server ne ha troppi. Controlla tu l'evento. La festa va avanti.
calendar-file = 📅 Apri questo file per aggiungere la festa al tuo calendario. Se la data cambia, scaricalo di nuovo.
calendar-no-date = Per ora questa festa non ha una data.

## Without the host

next-draw-at = 🎩 Estraggo io i nomi, { $date }.
next-guests = 👉 Servono più ospiti di quelli che ci sono finora.
next-remind = 👉 Ad alcuni ospiti manca qualcosa. Glielo ricordo il giorno prima, oppure usa subito <b>Invia promemoria</b>.
panel-no-draw = ⚠️ Così l'estrazione non è possibile. In <b>Esclusioni</b> trovi il motivo.
dm-host-draw_in_doubt = ⚠️ <b>Devo estrarre i nomi entro un giorno, e così non posso.</b>
dm-host-draw_failed = ⚠️ <b>Non ho potuto estrarre i nomi all'ora stabilita.</b> Non è cambiato nulla e non ho avvisato nessun altro. Una volta risolto, premi <b>Estrai i nomi</b> o fissa un'altra ora.
dm-eve = 🔔 <b>Ci siamo quasi!</b>
party-time = 🎉 <b>È l'ora di { $title }!</b>
party-time-roll = Premi <b>Presente</b>. Chi organizza avvia la partita, e chi non ha risposto inizia con il pilota automatico.
tally-wishlists = 📝 Liste dei desideri: <b>{ $number } su { $total }</b>

## Regions

pick-region = Scegli la tua zona
todo-region = <li>Scegli la tua zona.</li>
own-region = 🌍 La tua zona è <b>{ $region }</b>.
own-region-joins = Ha troppo poche persone, quindi si unisce a <b>{ $region }</b>, e i tuoi regali possono passare quel confine.
own-region-asked = 🔔 Ho chiesto a chi organizza di spostarti in <b>{ $region }</b>.
assignment-abroad = 🌍 Si trova in <b>{ $region }</b>, quindi questo regalo esce dalla tua zona.
region-moved = 🌍 Chi organizza ha spostato <b>{ $name }</b> in un'altra zona. Se cambia un abbinamento, avviso chi è coinvolto.
region-request = 🌍 <b>{ $name }</b> chiede di passare a <b>{ $region }</b>. Rispondi in <b>Fai entrare</b>.
region-move-explained = 🌍 Zona sbagliata? Finché non hai un regalo pronto, scegliendone un'altra chiedi a chi organizza di spostarti. Potresti ricevere un altro nome.
tally-regions = 🌍 Zona scelta: <b>{ $number } su { $total }</b>
regions-unusable = ⚠️ Le zone non cambiano. Indicane da 2 a { $most } in <b>Festa</b>, <b>Impostazioni</b>, separate da virgole e di { $number } caratteri al massimo. Hai scritto: { $text }
region-absorbed = ⚠️ <b>{ $region }</b> ha troppo poche persone, quindi si unisce a <b>{ $other }</b>. Alcuni regali passeranno quel confine.
region-small = ⚠️ In <b>{ $regions }</b> sono così pochi che dal proprio abbinamento se ne possono dedurre altri.
region-placed = 🌍 Nella zona più grande, perché non hanno scelto: { $names }
region-unpicked =
    { $number ->
        [one] 🌍 Una persona non ha scelto la zona, e finirebbe in <b>{ $region }</b>.
       *[other] 🌍 { $number } persone non hanno scelto la zona, e finirebbero in <b>{ $region }</b>.
    }
dm-host-regions = 🌍 Un avviso sulle zone:
news-regions = 🌍 <b>Questa festa ora ha delle zone.</b> Scegli la tua in <b>Segreto</b>.
news-placed = 🌍 <b>Non avevi scelto una zona, quindi sei nella più grande.</b> Se è sbagliata, dillo a chi organizza.
news-move = 🌍 <b>Chi organizza ha risposto alla tua richiesta di cambiare zona.</b>
news-abroad = 🌍 <b>Un tuo regalo potrebbe essere per qualcuno di un'altra zona.</b>
news-placed-movable = 🌍 <b>Non avevi scelto una zona, quindi sei nella più grande.</b> Se è sbagliata, scegline un'altra in <b>Segreto</b>, <b>Altro</b>, prima di comprare un regalo.
start-one-ring = 🌍 In un unico cerchio i regali passano da una zona all'altra. <b>Inizia a piccoli tavoli</b> le tiene separate.

## Next year

reuse-offer = ♻️ <b>L'ultima festa di questo server aveva:</b> { $text }
reuse-households =
    { $number ->
        [one] una famiglia
       *[other] { $number } famiglie
    }
reuse-settings = impostazioni proprie
reused = ✅ Ripreso dall'ultima festa. Ciò che avevi già impostato resta.
reuse-gone = Dell'ultima festa non è rimasto nulla.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-welcome = Qualche riga tua
    .hint = Compare in cima all'invito.
field-call = Link della chiamata
    .hint = Lo vede chiunque possa leggere il canale.
    .example = https://meet.example.com/festa
field-event = Evento di Discord
    .hint = Tutto il server vede titolo, data, tipo di regalo e budget.
field-draw_at = Ora dell'estrazione
    .hint = A quell'ora si chiudono le iscrizioni e gli eventuali nomi si estraggono senza di te.
    .example = 1 dic 12:00 Roma
field-post_by = Ultimo giorno per spedire
    .hint = Se lo lasci vuoto, dipende dalla data.
    .example = 12 dic
field-regions = Zone
    .hint = Ogni ospite ne sceglie una per partecipare, e i regali restano al suo interno.
    .example = UE, Regno Unito, USA
field-update = Il tuo aggiornamento

## Refusals. Each says what to do instead.

refused-exchange_draw_after_party = L'estrazione deve venire prima della festa. Sposta una delle due.
refused-exchange_post_before_draw = L'estrazione deve venire prima dell'ultimo giorno per spedire. Sposta una delle due date.
refused-exchange_post_after_date = L'ultimo giorno per spedire non può venire dopo quello in cui i regali devono arrivare. Sposta una delle due date.
refused-exchange_needs_a_time = Per l'estrazione serve anche l'ora, come <code>1 dic 12:00 Roma</code>.
refused-exchange_nobody_to_nudge = Hanno risposto tutti, o li ho menzionati meno di un giorno fa. Riprova domani.
refused-exchange_regions_locked = Le zone ormai sono definitive e non si possono cambiare.
refused-exchange_region_gift_bought = Hai già un regalo pronto, quindi la tua zona resta com'è.
refused-exchange_region_first = Premi <b>Partecipa</b> e scegli la tua zona.
refused-exchange_too_many_invited = Una festa può invitare { $number } persone per nome. Invita piuttosto un ruolo.
refused-exchange_too_many_updates = Una festa può inviare { $number } aggiornamenti. Scrivi tu nel canale, per favore.
refused-exchange_update_sent = Quell'aggiornamento è già stato inviato.

## Settings, and the reply to a new party

button-budget-and-date = Budget e data
button-reveal-on = Babbi segreti svelati alla fine
button-reveal-off = Non svelare i Babbi segreti
button-last-time = Come l'ultima festa
ask-handover = <li><b>Come si consegnano i regali?</b> Per posta, se non scegli altro.</li>
ask-budget-and-date = <li><b>Quanto può costare un regalo, e quando è la festa?</b></li>
ask-reveal = <li><b>Alla fine si svelano i Babbi segreti?</b> Va detto prima dell'estrazione.</li>
setting-reveal-on = 🎭 Alla fine si svelano i Babbi segreti.
setting-reveal-off = 🤫 I Babbi segreti non vengono svelati.
setting-reveal-fixed = <small>Non si può più cambiare: gli ospiti devono saperlo prima dell'estrazione.</small>
setting-revealed = <small>Non si può più cambiare: sono già stati svelati.</small>
no-reveal-sure = Non svelare i Babbi segreti? I nomi sono estratti, quindi non potrai più cambiare idea.
reuse-nothing = Le feste passate di questo server non hanno nulla che manchi a questa.
