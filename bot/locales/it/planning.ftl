### Before a party: inviting, its calendar, shipping regions, and taking over the last one's setup.

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

option-draw_at = Quando chiudere le iscrizioni ed estrarre i nomi in automatico, per esempio: 1 dic 12:00 Roma
    .name = estrazione
option-role = Un ruolo da invitare, con una sola menzione
    .name = ruolo
option-regions = Zone di spedizione da cui nessun regalo deve uscire, per esempio: UE, UK, USA
    .name = zone
party-opened-on-time = L'invito è pronto! Premi **Partecipa** se ci sei anche tu. Estraggo i nomi all'ora stabilita e mando io i promemoria. Esclusioni e impostazioni sono in **Regia**.

## Buttons, of at most 32 characters.

button-invite = Invita persone
button-nudge-invited = Sollecita
button-cant-come = Non posso venire
button-can-come = Alla fine vengo
button-excuse = Resto comunque
button-more-settings = Altre impostazioni
button-welcome = Invito e chiamata
button-plan = Estrazione e spedizioni
button-reuse = Come l'ultima volta
button-updates = Invia un aggiornamento
button-write-update = Scrivi
button-calendar = Aggiungi al calendario

## The invitation

detail-draw-at = 🎩 **Estrazione:** { $date }
detail-signup-until = 🔒 **Chiusura delle iscrizioni:** { $date }
detail-call = 📞 **Chiamata:** { $link }
detail-regions = 🌍 **Zone di spedizione:** { $text }
detail-event = 🗓️ [L'evento del server]({ $link })
invitation-region-tables = 🪑 Con **Inizia a piccoli tavoli** ogni regalo resta nella sua zona di spedizione, a { $tables } tavoli con una sola campana.

## Inviting

invite-heading =
    ### 💌 Invita persone
    Le menziono una volta nel canale della festa. Nessuno riceve DM prima di partecipare.
pick-invite-whom = Invita singole persone
pick-invite-role = Invita un ruolo
invited = ✅ Invito inviato. Non menziono di nuovo per nome chi lo aveva già o ha già risposto.
invite-no-bots = I bot non si possono invitare. Scegli delle persone.
nudged = ✅ Ho menzionato chi non ha ancora risposto.
who-has-not-answered = **Nessuna risposta ({ $number })**
who-cannot-come = **Non possono venire ({ $number })**
invite-ping = 💌 **{ $name }** ti invita a **{ $title }**.
invite-nudge = 👋 **{ $name }** vorrebbe sapere se vieni a **{ $title }**.
invite-dms = -# Se partecipi, potrò scriverti in DM per questa festa.
role-not-yours = ⚠️ Non ho menzionato quel ruolo, perché lì non potresti farlo nemmeno tu. Puoi invitare per nome da **Regia**, **Invita persone**.
role-not-mine = ⚠️ Discord non mi lascia menzionare quel ruolo. Menzionalo tu, oppure fallo rendere menzionabile e usa **Regia**, **Invita persone**.
role-once = Per questa festa è già stato menzionato un ruolo. Puoi ancora invitare singole persone.
declined = Grazie per aver avvisato. Chi organizza vedrà che non puoi venire. Se cambia qualcosa, premi **Partecipa**.
cant-come-guest = **Puoi restare anche senza esserci.** Il pilota automatico gioca per te, e fai e ricevi comunque un regalo.
secretsanta--cant-come-guest = **Puoi restare anche senza esserci.** Fai e ricevi comunque un regalo.
cant-come-leave = Oppure esci del tutto dalla festa.
own-excused = 🏝️ Hai detto che non puoi venire, ma resti in lista.
tally-invited = 💌 Senza risposta: **{ $unanswered }** · non vengono: **{ $declined }**

## The host's updates

update-explained =
    ### 📣 Invia un aggiornamento
    Esce nel canale della festa, con una menzione per ogni partecipante.
update-sent = ✅ Il tuo aggiornamento è in arrivo.
update-latest = 📣 **L'ultimo aggiornamento**
update-from = 📣 **{ $name }** ha novità su **{ $title }**:

## More settings

settings-heading =
    ### 🗓️ Altre impostazioni
    - **Invito e chiamata**: qualche riga tua, il link della chiamata e un evento di Discord.
    - **Estrazione e spedizioni**: l'ora dell'estrazione, l'ultimo giorno per spedire, le zone e se svelare i Babbi segreti.
call-no-link = ⚠️ Il link della chiamata non cambia, perché questo non inizia con https:// o contiene uno spazio: { $text }
event-not-yours = ⚠️ Niente evento di Discord, perché non potresti crearlo nemmeno tu. Serve { $permissions }.
event-not-mine = ⚠️ Niente evento di Discord, perché mi manca { $permissions }. Resta comunque **Aggiungi al calendario**.
event-needs-time = ⚠️ Un evento di Discord richiede una data con l'ora. Indicala in **Dettagli della festa** e poi attiva l'evento.
event-join = L'invito è in { $link }
dm-host-event = ⚠️ Non ho potuto aggiornare l'evento della festa. Forse non ho il permesso di creare eventi, o il server ne ha troppi. Controlla tu l'evento. La festa va avanti.
calendar-file = 📅 Apri questo file per aggiungere la festa al tuo calendario. Se la data cambia, scaricalo di nuovo.
calendar-no-date = Per ora questa festa non ha una data.

## Without the host

next-draw-at = 🎩 Estraggo io i nomi, { $date }.
next-guests = 👉 Servono più ospiti di quelli che ci sono finora.
next-remind = 👉 Ad alcuni ospiti manca qualcosa. Glielo ricordo il giorno prima, oppure usa subito **Invia promemoria**.
panel-no-draw = ⚠️ Così l'estrazione non è possibile. In **Esclusioni** trovi il motivo.
dm-host-draw_in_doubt = ⚠️ **Devo estrarre i nomi entro un giorno, e così non posso.**
dm-host-draw_failed = ⚠️ **Non ho potuto estrarre i nomi all'ora stabilita.** Non è cambiato nulla e non ho avvisato nessun altro. Una volta risolto, premi **Estrai i nomi** o fissa un'altra ora.
dm-eve = 🔔 **Ci siamo quasi!**
party-time = 🎉 **È l'ora di { $title }!**
party-time-roll = Premi **Presente**. Chi organizza avvia la partita, e chi non ha risposto inizia con il pilota automatico.
tally-wishlists = 📝 Liste dei desideri: **{ $number } su { $total }**

## Shipping regions

pick-region = Scegli la tua zona di spedizione
todo-region = - Scegli la tua zona di spedizione.
own-region = 🌍 La tua zona di spedizione è **{ $region }**.
own-region-joins = Ha troppo poche persone, quindi si unisce a **{ $region }**, e i tuoi regali possono passare quel confine.
own-region-asked = 🔔 Ho chiesto a chi organizza di spostarti in **{ $region }**.
assignment-abroad = 🌍 Si trova in **{ $region }**, quindi questo regalo esce dalla tua zona di spedizione.
region-first = 🌍 Per partecipare, scegli prima dove vuoi ricevere i tuoi regali.
region-moved = 🌍 Chi organizza ha spostato **{ $name }** in un'altra zona di spedizione. Se cambia un abbinamento, avviso chi è coinvolto.
region-request = 🌍 **{ $name }** chiede di passare a **{ $region }**. Rispondi in **Fai entrare**.
region-move-explained = 🌍 Zona sbagliata? Finché non hai un regalo pronto, scegliendone un'altra chiedi a chi organizza di spostarti. Potresti ricevere un altro nome.
tally-regions = 🌍 Zona scelta: **{ $number } su { $total }**
regions-unusable = ⚠️ Le zone non cambiano. Indicane da 2 a { $most } in **Altre impostazioni**, separate da virgole e di { $number } caratteri al massimo. Hai scritto: { $text }
region-absorbed = ⚠️ **{ $region }** ha troppo poche persone, quindi si unisce a **{ $other }**. Alcuni regali passeranno quel confine.
region-small = ⚠️ In **{ $regions }** sono così pochi che dal proprio abbinamento se ne possono dedurre altri.
region-placed = 🌍 Nella zona più grande, perché non hanno scelto: { $names }
region-unpicked =
    { $number ->
        [one] 🌍 Una persona non ha scelto la zona di spedizione, e finirebbe in **{ $region }**.
       *[other] 🌍 { $number } persone non hanno scelto la zona di spedizione, e finirebbero in **{ $region }**.
    }
dm-host-regions = 🌍 Un avviso sulle zone di spedizione:
news-regions = 🌍 **Questa festa ora ha delle zone di spedizione.** Scegli la tua in **Segreto**.
news-placed = 🌍 **Non avevi scelto una zona di spedizione, quindi sei nella più grande.** Se è sbagliata, dillo a chi organizza.
news-move = 🌍 **Chi organizza ha risposto alla tua richiesta di cambiare zona.**
news-abroad = 🌍 **Un tuo regalo potrebbe dover andare in un'altra zona.**
news-placed-movable = 🌍 **Non avevi scelto una zona di spedizione, quindi sei nella più grande.** Se è sbagliata, scegline un'altra in **Segreto**, **Altro**, prima di comprare un regalo.
start-one-ring = 🌍 In un unico cerchio i regali passano da una zona all'altra. **Inizia a piccoli tavoli** le tiene separate.

## Next year

reuse-offer = ♻️ **L'ultima festa di questo server aveva:** { $text }
reuse-households =
    { $number ->
        [one] una famiglia
       *[other] { $number } famiglie
    }
reuse-settings = impostazioni proprie
reused = ✅ Ripreso dall'ultima festa. Ciò che avevi già impostato resta.
reuse-gone = Dell'ultima festa non è rimasto nulla.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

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
field-regions = Zone di spedizione
    .hint = Ogni ospite ne sceglie una per partecipare, e i regali restano al suo interno.
    .example = UE, Regno Unito, USA
field-reveal = Svela i Babbi segreti alla fine
    .hint = Lo dice l'invito. Si può attivare solo prima dell'estrazione.
field-update = Il tuo aggiornamento

## Refusals

refused-exchange_draw_after_party = L'estrazione deve venire prima della festa. Sposta una delle due.
refused-exchange_post_before_draw = L'estrazione deve venire prima dell'ultimo giorno per spedire. Sposta una delle due date.
refused-exchange_post_after_date = L'ultimo giorno per spedire non può venire dopo quello in cui i regali devono arrivare. Sposta una delle due date.
refused-exchange_needs_a_time = Per l'estrazione serve anche l'ora, come `1 dic 12:00 Roma`.
refused-exchange_nobody_to_nudge = Hanno risposto tutti, o li ho menzionati meno di un giorno fa. Riprova domani.
refused-exchange_regions_locked = Le zone di spedizione ormai sono definitive e non si possono cambiare.
refused-exchange_region_gift_bought = Hai già un regalo pronto, quindi la tua zona resta com'è.
refused-exchange_region_first = Premi **Partecipa** e scegli la tua zona di spedizione.
refused-exchange_too_many_invited = Una festa può invitare { $number } persone per nome. Invita piuttosto un ruolo.
refused-exchange_too_many_updates = Una festa può inviare { $number } aggiornamenti. Scrivi tu nel canale, per favore.
refused-exchange_update_sent = Quell'aggiornamento è già stato inviato.
