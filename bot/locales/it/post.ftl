### The post: the last day, tracking notes, writing first, and parcels that do not come.

## Buttons, of at most 32 characters.

button-track = Tracciamento
button-missing = Non è arrivato
button-missing-now = Chiedi a chi spedisce
button-still-coming = È in viaggio
button-resend = Ne spedisco un altro
button-give-up = Non posso spedirlo
button-volunteer = Ci penso io
button-cannot-receive = Altro da evitare
button-give-to-another = Do il mio a questa persona
button-second-gift = Faccio un secondo regalo
button-not-volunteer = Ritira la mia offerta
button-agree = Sì, mostra l'indirizzo
button-disagree = No, grazie
button-keep-longer = Conserva più a lungo
button-new-note = Scrivi un altro biglietto
button-write-first = Scrivi al tuo Babbo segreto
button-write-to = Scrivi a { $name }
button-overview = Persone e pacchi
button-post-by = Ultimo giorno per spedire
# A button's label, for a guest who has several gifts.
about-ordinary = { $label } (Babbo segreto)
about-prize = { $label } (scherzo)
about-replacement = { $label } (sostituto)
about-extra = { $label } (secondo regalo)

## On its way

detail-post-by = 📮 **Ultimo giorno per spedire:** { $date }
gift-gag = -# 🎭 Il regalo scherzo
gift-prize = { gift-gag }
gift-ordinary = -# 🎅 Il regalo da Babbo segreto
parcel-post-by = Spediscilo entro { $date }.
dm-late = ⏰ L'ultimo giorno per spedire era { $date }, e qualcuno sta aspettando.
dm-please-answer = Rispondi in [Segreto]({ $link }), per favore.
restrictions-of = 🚫 **{ $name }** non può ricevere:
restrictions-of-all = 🚫 **Il tuo regalo può finire a chiunque, quindi non portare niente di questo:**
restrictions-go-on = -# L'elenco continua in **Altro da evitare**.
tracking-is = 🔎 Il tracciamento:
note-withheld = 🔒 Chi aveva vinto il tuo regalo può averne letto il biglietto, quindi non l'ho mostrato a **{ $name }**. Se conteneva un codice, controlla se è stato usato. Poi premi **Scrivi un altro biglietto** in **Segreto**.
not-sent-after-all-prize = ↩️ **Una correzione:** il regalo che hai vinto non è ancora partito.
not-sent-after-all-ordinary = ↩️ **Una correzione:** il tuo regalo da Babbo segreto non è ancora partito.
passed-on = ✅ Lo riferisco.
news-post_by = 📮 **È cambiato l'ultimo giorno per spedire.**
news-incoming = 📬 Ci sono novità su un regalo per te.
news-outgoing = 📦 Ci sono novità su un tuo regalo.

## Questions after a game, and those that a receiver begins

question-from-prize = Chi ti spedisce il regalo che hai vinto chiede:
letter-from = **{ $name }** ti scrive:
letter-to-ordinary = Hai scritto al tuo Babbo segreto:
letter-to-prize = Hai scritto a proposito del regalo che hai vinto:
dm-written = 💬 La persona a cui fai il regalo ti ha scritto. Puoi rispondere in [Segreto]({ $link }).

## Nothing came: for the receiver

missing-sure = **Non è arrivato nulla?** Chiedo prima a chi spedisce. Se non può aiutare, o non risponde per { $number } giorni, cerco qualcuno che si offra. Né il canale né chi organizza sapranno che si tratta di te.
trouble-about-ordinary = 📭 **Il regalo del tuo Babbo segreto non è arrivato.**
trouble-about-prize = 📭 **Il regalo che hai vinto non è arrivato.**
trouble-asked = Ho chiesto a chi lo spedisce, che ha { $number } giorni per rispondere.
trouble-reassured = Chi lo spedisce dice che è in viaggio. Se tra { $number } giorni manca ancora, dimmelo di nuovo.
trouble-lost = Mi dispiace: lo considero perso. Cerco qualcuno che te ne spedisca un altro, e chiederò a te prima di mostrare il tuo indirizzo.
trouble-offered = **{ $name }** vorrebbe spedirtene un altro. Posso mostrare il tuo nome, i tuoi desideri e la tua nota di consegna? Senza risposta, l'offerta scade dopo { $number } giorni.
todo-offer = - Di' se chi si è offerto può spedirti un regalo.
# It stands for a name in the next three.
your-santa = Il tuo Babbo segreto
replacement-awaited = 📬 **{ $name }** ti spedirà un regalo sostitutivo.
replacement-sent = 🚚 **{ $name }** ha spedito il regalo sostitutivo.
replacement-received = ✅ **{ $name }** ti ha spedito un regalo sostitutivo, ed è arrivato.
extra-awaited = 📬 **{ $name }** ti fa da Babbo segreto.
extra-sent = 🚚 **{ $name }** ha spedito il tuo regalo da Babbo segreto.
extra-received = ✅ Hai ricevuto il regalo da Babbo segreto di **{ $name }**.

## Nothing came: for the sender, and for volunteers

parcel-missed = 📭 **{ $name }** dice che il tuo regalo non è arrivato. Fammi sapere a che punto è. Dopo { $number } giorni senza risposta cerco qualcuno che si offra.
resend-sure = **Spedire un altro regalo a { $name }?** Il primo risulterà perso. Non si può annullare.
give-up-sure = **Dire a { $name } che il tuo regalo non arriverà?** Cercherò qualcuno che si offra. Non si può annullare.
todo-missed = - Di' che fine ha fatto un regalo che non è arrivato.
todo-new-note = - Scrivi un altro biglietto per chi ha vinto il tuo regalo.
parcel-lost = 📭 Il tuo regalo per **{ $name }** è considerato perso. Non devi spedirne un altro.
parcel-settled = ✅ Per il regalo che mancava non devi più fare nulla.
volunteer-wanted = 📭 Un regalo di **{ $title }** è andato perso. Qualcuno della festa può spedirne un altro? Chi organizza sceglie tra chi si offre.
own-willing = 🙋 Hai offerto di sostituire un regalo perso. Ti avviso se serve il tuo aiuto.
own-offering = 🙋 Hai offerto un secondo regalo. Ti dirò per chi, se accetta.
step-in-heading = ### 🎅 Offriti per chi non ha un Babbo segreto
step-in-give-to-another = - **Do il mio a questa persona**: il regalo che hai pronto va a qualcun altro, e chi avevi estratto riceve un altro Babbo. Non spendi altro, e non si può annullare.
step-in-second-gift = - **Faccio un secondo regalo**, oltre al tuo. Dico il tuo nome a quella persona, e a te il suo quando accetta.
assignment-replacement = 📦 Grazie! Spedisci un **regalo sostitutivo** a **{ $name }**.
assignment-replacement-sent = 📦 Il tuo **regalo sostitutivo** è stato spedito a **{ $name }**.
assignment-extra = 🎅 Grazie! Fai un **secondo regalo da Babbo segreto** a **{ $name }**.
assignment-extra-sent = 🎅 Il tuo **secondo regalo da Babbo segreto** è stato spedito a **{ $name }**.

## For the host

tally-late = ⏰ Non ancora spediti, e in ritardo: { $names }
tally-lost = 📭 Persi e non ancora sostituiti: **{ $number }**
next-volunteer = 👉 Qualcuno si offre di sostituire un regalo perso. Scegli in **Persone e pacchi**.
next-post = 📮 Non tutti i regali sono partiti. A chi è in ritardo lo ricordo io.
next-unsent = 👉 **Prossimo passo:** non tutti i regali sono partiti. Puoi usare **Invia promemoria**.
next-arrivals = ✅ **Niente da fare:** tutti i regali sono partiti.
next-addresses = 👉 **Prossimo passo:** alcuni ospiti non hanno detto dove mandare il loro regalo. Premi **Invia promemoria**.
dm-host-volunteer = 🙋 Un regalo è andato perso e qualcuno si offre di spedirne un altro. Scegli chi in **Persone e pacchi**.
overview-heading = ### 📋 Persone e pacchi
overview-nobody = ✅ Nessuno è indietro.
overview-counts-only = 🤫 Hai anche tu un Babbo segreto, quindi non dico chi ha già spedito. Un promemoria arriva comunque alle persone giuste.
overview-may-owe-nothing = -# Chi aveva estratto una persona che ha lasciato potrebbe non dovere alcun regalo. Resta in elenco, o si vedrebbe l'abbinamento.
overview-pick = 📭 Un regalo è perso. Scegli chi ne spedisce un altro. Poi chiedo a chi deve riceverlo, senza dirti chi è.
overview-no-volunteer = 📭 Un regalo è perso. Ho chiesto aiuto nel canale, e ti avviso quando qualcuno si offre.
overview-offered = ⏳ C'è chi ne spedisce un altro, e aspetto il sì di chi lo riceve.
pick-volunteer = Chi ne spedisce un altro?
who-has-not-sent = **Non hanno ancora spedito**
who-has-no-wishlist = **Ancora senza lista dei desideri**
who-has-no-region = **Ancora senza zona di spedizione**

## Before it is erased

erasing = ⏳ Non tutti i regali risultano ricevuti, e il { $date } cancello questa festa con nomi e indirizzi. **Conserva più a lungo** aggiunge { $days } giorni, fino a { $times } volte.
erasing-for-good = ⏳ Non tutti i regali risultano ricevuti, e il { $date } cancello questa festa con nomi e indirizzi. Non posso conservarla oltre, quindi annota ciò che ti serve ancora.
kept-longer = ✅ Conservo questa festa fino al { $date }. Proroghe rimaste: { $number }.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-restrictions = Che cosa non puoi ricevere
    .hint = Lo vede solo chi ti spedisce un regalo. Indica le cose, senza i motivi.
    .example = Alcolici, oggetti fragili
field-restrictions-game = { field-restrictions }
    .hint = Tutti lo vedono in un unico elenco, senza il tuo nome. Indica le cose, senza i motivi.
    .example = { field-restrictions.example }
field-tracking = Tracciamento
    .hint = Lo vede solo chi riceve il regalo.
    .example = Un link, un numero o «è sulla tua scrivania»
field-tracking-santa = { field-tracking }
    .hint = Io non dico il tuo nome, ma il sito del corriere potrebbe mostrarlo, o la tua città.
    .example = { field-tracking.example }
field-letter = Il tuo messaggio
    .hint = Lo vede solo chi ti spedisce questo regalo.
field-reply = { field-answer }
    .hint = { field-question.hint }

## Refusals

refused-exchange_already_reported = Lo so già. In **Segreto** vedi a che punto siamo.
refused-exchange_reported_recently = Dai ancora un po' di tempo alla posta. Puoi segnalarlo di nuovo { $number } giorni dopo l'ultima volta.
refused-exchange_not_late_without_a_day = Questa festa non ha un ultimo giorno per spedire, quindi ci sono { $number } giorni di tempo. Dimmelo dopo, o quando il regalo è stato spedito.
refused-exchange_not_late_yet = Quel regalo è ancora in tempo. Dimmelo quando è stato spedito o è passato l'ultimo giorno per spedirlo.
refused-exchange_settled = Nel frattempo è cambiato qualcosa, quindi non ho fatto nulla. In **Segreto** vedi come stanno le cose.
refused-exchange_address_first = Non ti si può spedire nulla finché non dici dove. Aggiungi la nota di consegna in **Segreto**.
refused-exchange_nothing_lost = Grazie, ma per ora non c'è nessun regalo da sostituire.
refused-exchange_swap_no_help = Grazie, ma dare il tuo regalo a un'altra persona non risolverebbe, quindi non ho cambiato nulla.
refused-exchange_nobody_unmatched = Grazie, ma in questo momento non serve che tu ti offra.
refused-exchange_cannot_volunteer = Grazie, ma ci si può offrire una volta sola, e non mentre il proprio regalo è perso.
refused-exchange_not_willing = Quella persona non si offre più. Riapri **Persone e pacchi**.
refused-exchange_nothing_to_keep = Questa festa non sta per essere cancellata. Avviso una settimana prima.
refused-exchange_kept_too_often = Una festa si può prorogare { $number } volte, per non conservare gli indirizzi per sempre.
