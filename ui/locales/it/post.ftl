### The post: sending, receiving, thanks, and parcels that do not come.

## Buttons, of at most 32 characters.

button-sent = Spedito
button-received = Ricevuto
button-received-now = Sì, è arrivato
button-sent-prize = Scherzo: spedito
button-sent-ordinary = Babbo segreto: spedito
button-received-prize = Scherzo: ricevuto
button-received-ordinary = Babbo segreto: ricevuto
button-not-received = Annulla: non è arrivato
button-remind = Invia promemoria
button-ready = Pronto da spedire
button-not-ready = Annulla: non è pronto
button-not-sent = Annulla: non spedito
button-not-sent-prize = Scherzo: annulla invio
button-not-sent-ordinary = Babbo segreto: annulla invio
button-not-received-prize = Scherzo: annulla arrivo
button-not-received-ordinary = Babbo segreto: annulla arrivo
button-track = Tracciamento
button-missing = Non è arrivato
button-missing-now = Chiedi a chi spedisce
button-still-coming = È in viaggio
button-resend = Ne spedisco un altro
button-give-up = Non posso spedirlo
button-volunteer = Ci penso io
button-not-volunteer = Ritira la mia offerta
button-agree = Sì, mostra l'indirizzo
button-disagree = No, grazie
button-keep-longer = Conserva più a lungo
button-new-note = Scrivi un altro biglietto
button-post-by = Ultimo giorno per spedire
# A button's label, for a guest who has several gifts.
about-ordinary = { $label } (Babbo segreto)
about-prize = { $label } (scherzo)
about-replacement = { $label } (sostituto)
about-extra = { $label } (secondo regalo)
button-thank = Ringrazia

## The post

assignment-prize = 📦 Spedisci a <b>{ $name }</b> il regalo che hai portato.
assignment-prize-sent = 📦 Il regalo che hai portato è stato spedito a <b>{ $name }</b>.
ship-nothing = 📦 Non devi a nessuno un regalo della partita.
ship-ordinary = 🎅 Il tuo regalo da Babbo segreto va sempre a <b>{ $name }</b>.
ship-incoming = 📬 C'è un regalo in arrivo per te.
parcel-sent = 🚚 L'hai segnato come spedito.
parcel-received = ✅ <b>{ $name }</b> l'ha ricevuto.
parcel-which = Premi il pulsante del pacco che intendi.
parcel-noted-already = L'avevo già segnato.
parcel-noted-sent = ✅ Segnato come spedito. Tra qualche minuto avviso chi lo riceve, con il <b>Tracciamento</b> se lo aggiungi.
parcel-noted-received = ✅ Segnato come ricevuto. Goditelo!
received-sure = <b>È arrivato davvero?</b> Chi lo spedisce non l'ha segnato come spedito.
received-erases = Cancellerei il tuo indirizzo, e non ti si potrebbe più spedire nulla.
parcel-erased-address = Ho cancellato il tuo indirizzo. Se in realtà non è arrivato nulla, annulla qui sotto e riscrivilo.
parcel-awaited-again = ✅ Annullato. Controlla il tuo indirizzo: potrei averlo già cancellato.
incoming-prize-awaited = 📬 Il regalo che hai vinto arriva da <b>{ $name }</b>.
incoming-prize-sent = 🚚 <b>{ $name }</b> ha spedito il regalo che hai vinto.
incoming-prize-received = ✅ Hai ricevuto da <b>{ $name }</b> il regalo che hai vinto.
incoming-ordinary-awaited = 📬 Il tuo Babbo segreto ti manderà un regalo.
incoming-ordinary-received = ✅ Hai ricevuto il regalo del tuo Babbo segreto.
ship-incoming-no-address = 📬 C'è un regalo in arrivo per te, ma non hai ancora dato un indirizzo.
ship-mark = Segna i tuoi pacchi come spediti e ricevuti in <a to={ $link }>Segreto</a>.
parcel-wrapped = 🎀 Hai il regalo pronto.
parcel-closed = 📦 La persona a cui hai dato il regalo ha lasciato la festa. Non devi regalare altro.
parcel-look-first = Il tuo abbinamento è cambiato. Guardalo prima di segnare il regalo come spedito, per favore.
parcel-undone = ✅ Annullato.
incoming-ordinary-sent = 🚚 Il tuo Babbo segreto ti ha spedito il regalo.

## The host's panel

reminded = ✅ Mando un promemoria a chi ha ancora qualcosa da fare, se non ne ha avuto uno nelle ultime 24 ore.

## On its way

detail-post-by = 📮 <b>Spedisci entro:</b> { $date }
gift-gag = <small>🎭 Il regalo scherzo</small>
gift-prize = { gift-gag }
gift-ordinary = <small>🎅 Il regalo da Babbo segreto</small>
parcel-post-by = Spediscilo entro { $date }.
dm-late = ⏰ L'ultimo giorno per spedire era { $date }, e qualcuno sta aspettando.
dm-please-answer = Rispondi in <a to={ $link }>Segreto</a>, per favore.
restrictions-of = 🚫 <b>{ $name }</b> non può ricevere:
tracking-is = 🔎 Il tracciamento:
note-withheld = 🔒 Chi aveva vinto il tuo regalo può averne letto il biglietto, quindi non l'ho mostrato a <b>{ $name }</b>. Se conteneva un codice, controlla se è stato usato. Poi premi <b>Scrivi un altro biglietto</b> in <b>Segreto</b>.
not-sent-after-all-prize = ↩️ <b>Una correzione:</b> il regalo che hai vinto non è ancora partito.
not-sent-after-all-ordinary = ↩️ <b>Una correzione:</b> il tuo regalo da Babbo segreto non è ancora partito.
passed-on = ✅ Lo riferisco.
news-post_by = 📮 <b>È cambiato l'ultimo giorno per spedire.</b>
news-incoming = 📬 Ci sono novità su un regalo per te.
news-outgoing = 📦 Ci sono novità su un tuo regalo.

## Nothing came: for the receiver

missing-sure = <b>Non è arrivato nulla?</b> Chiedo prima a chi spedisce. Se non può aiutare, o non risponde per { $number } giorni, cerco qualcuno che si offra. Né il canale né chi organizza sapranno che si tratta di te.
trouble-about-ordinary = 📭 <b>Il regalo del tuo Babbo segreto non è arrivato.</b>
trouble-about-prize = 📭 <b>Il regalo che hai vinto non è arrivato.</b>
trouble-asked = Ho chiesto a chi lo spedisce, che ha { $number } giorni per rispondere.
trouble-reassured = Chi lo spedisce dice che è in viaggio. Se tra { $number } giorni manca ancora, dimmelo di nuovo.
trouble-lost = Mi dispiace: lo considero perso. Cerco qualcuno che te ne spedisca un altro, e chiederò a te prima di mostrare il tuo indirizzo.
trouble-offered = <b>{ $name }</b> vorrebbe spedirtene un altro. Posso mostrare il tuo nome, i tuoi desideri e il tuo indirizzo? Senza risposta, l'offerta scade dopo { $number } giorni.
todo-offer = <li>Di' se chi si è offerto può spedirti un regalo.</li>
# It stands for a name in the next three.
your-santa = Il tuo Babbo segreto
replacement-awaited = 📬 <b>{ $name }</b> ti spedirà un regalo sostitutivo.
replacement-sent = 🚚 <b>{ $name }</b> ha spedito il regalo sostitutivo.
replacement-received = ✅ <b>{ $name }</b> ti ha spedito un regalo sostitutivo, ed è arrivato.
extra-awaited = 📬 <b>{ $name }</b> ti fa da Babbo segreto.
extra-sent = 🚚 <b>{ $name }</b> ha spedito il tuo regalo da Babbo segreto.
extra-received = ✅ Hai ricevuto il regalo da Babbo segreto di <b>{ $name }</b>.

## Nothing came: for the sender, and for volunteers

parcel-missed = 📭 <b>{ $name }</b> dice che il tuo regalo non è arrivato. Fammi sapere a che punto è. Dopo { $number } giorni senza risposta cerco qualcuno che si offra.
resend-sure = <b>Spedire un altro regalo a { $name }?</b> Il primo risulterà perso. Non si può annullare.
give-up-sure = <b>Dire a { $name } che il tuo regalo non arriverà?</b> Cercherò qualcuno che si offra. Non si può annullare.
todo-missed = <li>Di' che fine ha fatto un regalo che non è arrivato.</li>
todo-new-note = <li>Scrivi un altro biglietto per chi ha vinto il tuo regalo.</li>
parcel-lost = 📭 Il tuo regalo per <b>{ $name }</b> è considerato perso. Non devi spedirne un altro.
parcel-settled = ✅ Per il regalo che mancava non devi più fare nulla.
volunteer-wanted = 📭 Un regalo di <b>{ $title }</b> è andato perso. Qualcuno della festa può spedirne un altro? Chi organizza sceglie tra chi si offre.
own-willing = 🙋 Hai offerto di sostituire un regalo perso. Ti avviso se serve il tuo aiuto.
own-offering = 🙋 Hai offerto un secondo regalo. Ti dirò per chi, se accetta.
step-in-give-to-another = <li><b>Do il mio a questa persona</b>: il regalo che hai pronto va a qualcun altro, e chi avevi estratto riceve un altro Babbo. Non spendi altro, e non si può annullare.</li>
step-in-second-gift = <li><b>Faccio un secondo regalo</b>, oltre al tuo. Dico il tuo nome a quella persona, e a te il suo quando accetta.</li>
assignment-replacement = 📦 Grazie! Spedisci un <b>regalo sostitutivo</b> a <b>{ $name }</b>.
assignment-replacement-sent = 📦 Il tuo <b>regalo sostitutivo</b> è stato spedito a <b>{ $name }</b>.
assignment-extra = 🎅 Grazie! Fai un <b>secondo regalo da Babbo segreto</b> a <b>{ $name }</b>.
assignment-extra-sent = 🎅 Il tuo <b>secondo regalo da Babbo segreto</b> è stato spedito a <b>{ $name }</b>.

## For the host

tally-late = ⏰ Non ancora spediti, e in ritardo: { $names }
tally-lost = 📭 Persi e non ancora sostituiti: <b>{ $number }</b>
next-volunteer = 👉 Qualcuno si offre di sostituire un regalo perso. Premi <b>Scegli tra chi si offre</b>.
next-post = 📮 Non tutti i regali sono partiti. A chi è in ritardo lo ricordo io.
next-unsent = 👉 <b>Prossimo passo:</b> non tutti i regali sono partiti. Puoi usare <b>Invia promemoria</b>.
next-arrivals = ✅ <b>Niente da fare:</b> tutti i regali sono partiti.
next-addresses = 👉 <b>Prossimo passo:</b> alcuni ospiti non hanno detto dove vogliono il loro regalo. Premi <b>Invia promemoria</b>.
dm-host-volunteer = 🙋 Un regalo è andato perso e qualcuno si offre di farne un altro. Scegli chi, per favore.
overview-counts-only = 🤫 Hai anche tu un Babbo segreto, quindi non dico chi ha già spedito. Un promemoria arriva comunque alle persone giuste.
overview-may-owe-nothing = <small>Chi aveva estratto una persona che ha lasciato potrebbe non dovere alcun regalo. Resta in elenco, o si vedrebbe l'abbinamento.</small>
overview-pick = 📭 Un regalo è perso. Scegli chi ne spedisce un altro. Poi chiedo a chi deve riceverlo, senza dirti chi è.
overview-no-volunteer = 📭 Un regalo è perso. Ho chiesto aiuto nel canale, e ti avviso quando qualcuno si offre.
overview-offered = ⏳ C'è chi lo sostituisce, e aspetto il sì di chi lo riceve.
pick-volunteer = Chi lo sostituisce?

## Before it is erased

erasing = ⏳ Non tutti i regali risultano ricevuti, e il { $date } cancello questa festa con nomi e indirizzi. <b>Conserva più a lungo</b> aggiunge { $days } giorni, fino a { $times } volte.
erasing-for-good = ⏳ Non tutti i regali risultano ricevuti, e il { $date } cancello questa festa con nomi e indirizzi. Non posso conservarla oltre, quindi annota ciò che ti serve ancora.
kept-longer = ✅ Conservo questa festa fino al { $date }. Proroghe rimaste: { $number }.

## Thank-yous

thanks-sent = 💌 Il tuo grazie è in arrivo.
thanks-photo-failed = ⚠️ Non ho potuto usare quella foto, quindi non ho inviato nulla. { $problem } Ho tenuto le tue parole: premi di nuovo <b>Ringrazia</b>.
thanks-photo-alt = Una foto con il grazie di { $name }.
field-thanks = Il tuo grazie
    .hint = Arriva a chi ti ha fatto il regalo.
field-thanked-gift = Che cos'era?
    .example = Una teiera a forma di tricheco
field-thanks-photo = Una foto, se vuoi
    .hint = Fai in modo che non si veda l'etichetta con l'indirizzo.
field-thanks-shared = Mostralo anche nel canale
    .hint = Lì il Babbo segreto non viene nominato. Il tuo regalo potrà comparire nel ricordo.

## Revealing the Santas

santa-is = 🎭 Il tuo Babbo segreto è <b>{ $name }</b>!
parcel-revealed = 🎭 <b>{ $name }</b> sa che sei tu.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-tracking = Tracciamento
    .hint = Lo vede solo chi riceve il regalo.
    .example = Un link, un numero o «è sulla tua scrivania»
field-tracking-santa = { field-tracking }
    .hint = Io non dico il tuo nome, ma il sito del corriere potrebbe mostrarlo, o la tua città.
    .example = { field-tracking.example }

## Refusals. Each says what to do instead.

refused-exchange_already_reported = Lo so già. In <b>Segreto</b> vedi a che punto siamo.
refused-exchange_reported_recently = Dai ancora un po' di tempo alla posta. Puoi segnalarlo di nuovo { $number } giorni dopo l'ultima volta.
refused-exchange_not_late_without_a_day = Questa festa non ha un ultimo giorno per spedire, quindi ci sono { $number } giorni di tempo. Dimmelo dopo, o quando il regalo è stato spedito.
refused-exchange_not_late_yet = Quel regalo è ancora in tempo. Dimmelo quando è stato spedito o è passato l'ultimo giorno per spedirlo.
refused-exchange_settled = Nel frattempo è cambiato qualcosa, quindi non ho fatto nulla. In <b>Segreto</b> vedi come stanno le cose.
refused-exchange_address_first = Non ti si può spedire nulla finché non dici dove. Aggiungi il tuo indirizzo in <b>Segreto</b>.
refused-exchange_nothing_lost = Grazie, ma per ora non c'è nessun regalo da sostituire.
refused-exchange_swap_no_help = Grazie, ma dare il tuo regalo a un'altra persona non risolverebbe, quindi non ho cambiato nulla.
refused-exchange_nobody_unmatched = Grazie, ma in questo momento non serve che tu ti offra.
refused-exchange_cannot_volunteer = Grazie, ma ci si può offrire una volta sola, e non mentre il proprio regalo è perso.
refused-exchange_not_willing = Quella persona non si offre più. Scegli di nuovo.
refused-exchange_nothing_to_keep = Questa festa non sta per essere cancellata. Avviso una settimana prima.
refused-exchange_kept_too_often = Una festa si può prorogare { $number } volte, per non conservare gli indirizzi per sempre.
