### What the features of the gift exchange share: My secret, DMs, news and the host's panel.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

option-title = Il nome della festa
    .name = titolo
option-kind = Che tipo di regalo portare, per esempio: qualcosa dalla soffitta
    .name = tipo
option-budget = Quanto può costare un regalo, per esempio: 15 €
    .name = budget

## Buttons, of at most 32 characters.

button-secret = Segreto
button-more = Altro
button-signup-close = Chiudi iscrizioni
button-signup-open = Riapri iscrizioni
button-open = Vai alla festa

## My secret

secret-heading = <h3>🤫 Solo per te: { $title }</h3>
secret-others = 📦 Le altre tue feste ancora in corso:
secret-no-party = In questo server non partecipi a nessuna festa. Premi <b>Partecipa</b> su un invito, o aprine una con <code>/{ $command } new</code>.
secret-not-drawn = 🎩 I nomi non sono ancora stati estratti. Ti dirò io chi ti capita.
own-wishlist = 📝 La tua lista dei desideri è salvata.
own-address = 📮 Il tuo indirizzo è salvato.
todo-heading = <b>Ancora da fare</b>
todo-nothing = ✅ Per ora non hai nulla da fare.
# These stand in DMs too, so they name no button.
todo-read = <li>Guarda chi hai estratto.</li>
todo-recheck = <li>Ricontrolla il tuo regalo: ora è per un'altra persona.</li>
todo-answer = <li>Rispondi a una domanda in attesa.</li>
todo-wishlist = <li>Scrivi una lista dei desideri, per aiutare chi estrae il tuo nome.</li>
todo-wrap = <li>Incarta il tuo regalo: di' che cosa c'è dentro.</li>
todo-address = <li>Indica il tuo indirizzo, per ricevere i regali.</li>
todo-buy = <li>Prepara il tuo regalo da Babbo segreto. Ti avviso quando c'è un indirizzo.</li>
todo-send = <li>Spedisci il tuo regalo e segnalo come spedito.</li>
todo-send-ordinary = <li>Spedisci il tuo regalo da Babbo segreto e segnalo come spedito.</li>
todo-send-prize = <li>Spedisci il regalo che hai portato al gioco e segnalo come spedito.</li>

## DMs

dm-heading = <h3>🎁 { $title }</h3>
dm-footer = <small>Il resto è in <a to={ $link }>Segreto</a>, o con <code>/{ $command } me</code> nel server.</small>
# For a DM that has its own link to My secret.
dm-footer-command = <small>Nel server si apre anche con <code>/{ $command } me</code>.</small>
dm-footer-host = <small>Premi <a to={ $link }>Regia</a> sul messaggio della festa.</small>
dm-assigned = I nomi sono estratti. Acqua in bocca!
dm-reminder = 🔔 <b>Un promemoria.</b> Ancora da fare:
dm-turned-away = Questa volta chi organizza non ha potuto farti entrare. Mi dispiace!
dm-expiring-host = Per evitarlo, premi <a to={ $link }>Non chiudere</a> sotto il messaggio della festa.
dm-expiring-guest = Se non deve chiudersi, dillo a chi organizza, per favore.
dm-host-asking =
    { $number ->
        [one] 🔔 <b>{ $names }</b> chiede di entrare.
       *[other] 🔔 <b>{ $names }</b> chiedono di entrare.
    }
dm-host-gaps = ⚠️ Con il gruppo di adesso, le esclusioni non permettono un'estrazione completa. I regali restano come sono. Se qualcuno non ha un Babbo segreto, chiedo agli ospiti chi si offre.
dm-host-dropped_out = 🚪 Ha lasciato la festa: <b>{ $names }</b>
drop-out-others = Avviso le persone coinvolte.
drop-out-santas = Avviso le persone coinvolte. Se qualcuno resta senza Babbo segreto, chiedo agli altri chi si offre. A te non lo dico, perché svelerebbe degli abbinamenti.
dm-host-draw = 🎩 La data si avvicina, e i nomi non sono ancora stati estratti. Serve tempo per trovare un regalo.

## The host's panel

tally-informed = 🎩 Sanno chi hanno estratto: <b>{ $number } su { $total }</b>
tally-prize = 📦 Regali del gioco. Spediti: <b>{ $sent } su { $total }</b>, ricevuti: <b>{ $received }</b>
tally-ordinary = 🎅 Regali da Babbo segreto. Spediti: <b>{ $sent } su { $total }</b>, ricevuti: <b>{ $received }</b>
tally-leavers = <small>Chi ha lasciato dopo la prima spedizione conta ancora qui, altrimenti i numeri svelerebbero degli abbinamenti.</small>
tally-dropped-out = 🚪 Hanno lasciato: { $names }
next-draw = 👉 <b>Prossimo passo:</b> quando il gruppo è al completo, premi <b>Estrai i nomi</b>.
next-let-in =
    { $number ->
        [one] 👉 <b>{ $names }</b> chiede di partecipare. Premi <b>Fai entrare</b>.
       *[other] 👉 <b>{ $names }</b> chiedono di partecipare. Premi <b>Fai entrare</b>.
    }
panel-gaps = ⚠️ <b>Ospiti ed esclusioni non permettono un'estrazione completa.</b> In <b>Esclusioni</b> trovi il motivo. Se qualcuno non ha un Babbo segreto, chiedo agli ospiti chi si offre.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-gag = 🔄 <b>Il tuo abbinamento è cambiato:</b> ora il regalo scherzo è per un'altra persona.
news-gag-gone = 🔄 <b>Il tuo abbinamento è cambiato:</b> la persona a cui era destinato il tuo regalo scherzo ha lasciato la festa.
news-ordinary = 🔄 <b>Il tuo abbinamento è cambiato:</b> ora il regalo da Babbo segreto è per un'altra persona.
news-ordinary-gone = 🔄 <b>Il tuo abbinamento è cambiato:</b> la persona a cui facevi da Babbo segreto ha lasciato la festa. Non devi regalarle nulla.
news-prize = 🔄 <b>Chi ha vinto il tuo regalo ha lasciato la festa,</b> quindi va a un'altra persona.
news-prize-gone = 🔄 <b>Chi ha vinto il tuo regalo ha lasciato la festa,</b> quindi puoi tenerlo.
news-giver = ⚠️ <b>In questo momento non hai un Babbo segreto.</b>
news-giver-found = 🎉 <b>Hai un nuovo Babbo segreto,</b> quindi un regalo arriva.
news-giver-offered = 🙋 <b>Qualcuno si offre di farti da Babbo segreto.</b>
news-gag_giver = 🎭 <b>In questo momento nessuno sceglie un regalo scherzo per te.</b>
news-gag_giver-found = 🎭 <b>Qualcuno sceglie di nuovo un regalo scherzo per te.</b>
news-santa_wanted = 🎅 <b>Una persona è rimasta senza Babbo segreto.</b> Se puoi aiutare, premi <b>Ci penso io</b> in <b>Segreto</b>. Non sei in obbligo.
news-winnings = 🔄 <b>Chi ha portato il regalo che hai vinto ha lasciato la festa.</b> In cambio ricevi quello che aveva vinto.
news-winnings-gone = ⚠️ <b>Chi ha portato il regalo che hai vinto ha lasciato la festa,</b> quindi non arriverà. Cerco qualcuno che te ne regali un altro.
news-redrawn = 🔄 <b>Chi organizza ha rifatto l'estrazione.</b> Questo sostituisce ciò che ti avevo detto.
news-date = 📅 <b>La data è cambiata.</b>
news-date-gone = 📅 <b>La data è saltata.</b> Non ce n'è ancora una nuova.
news-budget = 💰 <b>Il budget è cambiato.</b>
news-kind = 🎁 <b>Il tipo di regalo è cambiato.</b>
news-removed = 🚪 <b>Chi organizza ha tolto il tuo nome da questa festa.</b> Non devi fare regali, e ciò che hai scritto è cancellato.
news-removed-from-game = 🚪 <b>Chi organizza ha tolto il tuo nome dalla partita a dadi.</b> I tuoi regali da Babbo segreto restano validi: ne fai uno e ne ricevi uno.
news-called_off = 🛑 <b>Questa festa è stata annullata.</b> Non devi fare regali.
look-at-my-secret = 📬 Potrebbero esserci novità che non ho potuto mandare in DM. Chiedo a tutto il gruppo di dare un'occhiata a <b>Segreto</b>.
look-at-host-panel = 📬 C'è qualcosa che ti aspetta, e non ho potuto mandartelo in DM. Premi <b>Regia</b>, per favore.
called-off = 🛑 La festa <b>{ $title }</b> è stata annullata. Nessuno deve fare regali.
closing-undrawn = ⏳ Questa festa tace da molto tempo. Si chiude il giorno { $date }.
closing-drawn = ⏳ Questa festa si chiude il giorno { $date }. I nomi estratti restano validi per altri 45 giorni, ma non si potrà più entrare né iniziare una partita.
closing-keep = Chi organizza può premere <b>Non chiudere</b>.
news-wishlist = 📝 La persona che hai estratto ha cambiato la sua lista dei desideri.
news-address = 📦 L'indirizzo per il tuo regalo è cambiato.
news-note = 🔒 Il regalo che hai vinto ha un biglietto per te.
news-restrictions = 🚫 È cambiato ciò che la persona che hai estratto non può ricevere.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-title = Titolo
    .example = Festa dell'ufficio
field-kind = Tipo di regalo
    .example = Qualcosa dalla soffitta
field-budget = Budget
    .example = 15 €
field-date = Data
    .hint = Un giorno, o un giorno con ora e fuso. Chi legge la vede nel proprio orario.
    .example = 18 dic 17:00 Roma

## Refusals. Each says what to do instead.

refused-exchange_already_drawn = I nomi sono già estratti. Il tuo è in <b>Segreto</b>.
refused-exchange_bad_exclusion = Per un'esclusione servono almeno due persone diverse, e i bot non contano. Scegli di nuovo.
refused-exchange_date_passed = Quella data è già passata. Scegline una successiva, e controlla anno e fuso orario.
refused-exchange_date_too_far = A quella data mancano più di { $number } giorni. Controlla l'anno.
refused-exchange_draw_first = I nomi non sono ancora stati estratti. Prima premi <b>Estrai i nomi</b>.
refused-exchange_draw_impossible = Così nessuna estrazione è possibile, quindi non ho cambiato nulla né avvisato nessuno.
refused-exchange_address_not_needed = Non aspetti nessun regalo per cui mi serva questo dato.
refused-exchange_no_draw = In questa festa non si estraggono nomi. Premi <b>Inizia</b>, o scegli un'<b>Estrazione</b> in <b>Partita</b>, <b>Impostazioni</b>.
refused-exchange_no_such_parcel = Non hai un regalo del genere. <b>Segreto</b> mostra che cosa dai e che cosa ricevi.
refused-exchange_reminded_recently =
    { $number ->
        [one] Un promemoria è partito da poco. Potrai mandarne un altro tra un minuto.
       *[other] Un promemoria è partito da poco. Potrai mandarne un altro tra { $number } minuti.
    }
refused-exchange_too_many_exclusions = Una festa può avere { $number } esclusioni. Una sola famiglia può sostituire molte coppie.
refused-exchange_wrapping_closed = La partita è iniziata, quindi il tuo pacco resta com'è. <b>Segreto</b> mostra che cosa contiene.
refused-exchange_admitted_too_often = Hai già avuto il via libera { $number } volte, che è il limite per una festa.
refused-exchange_no_admissions_left = Questa festa non può far entrare nessuno di nuovo. Una persona ammessa { $number } volte ha cancellato i suoi dati, e non posso distinguerla da chi arriva ora.
refused-exchange_already_received = Quel pacco è arrivato, quindi resta segnato come spedito.
refused-exchange_assignment_changed = 🔄 Il tuo abbinamento è cambiato da quando hai aperto quel messaggio, quindi non ho fatto nulla. Quello attuale è in <b>Segreto</b>.
refused-exchange_gifts_sent = Un regalo da Babbo segreto è già stato consegnato o è in arrivo, quindi l'estrazione non si può rifare.
refused-exchange_must_ask = In questa festa si entra solo se chi organizza è d'accordo. Premi <b>Partecipa</b> per chiederlo.
refused-exchange_no_computers = I nomi sono estratti, e a persone vere toccherebbe comprare regali per dei robot. Per fare una prova, premi <b>Prova in un thread</b> in <b>Festa</b>.
refused-exchange_not_asking = Quella persona non chiede più di entrare.
refused-exchange_reshuffled_too_often = Dopo l'estrazione, puoi rifarla o cambiare le esclusioni { $number } volte in tutto. Serve a proteggere ciò che gli ospiti hanno scritto.
todo-next = 👉 <b>Prossimo passo</b>
todo-later = <b>Poi</b>
