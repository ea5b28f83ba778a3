### The invitation, inviting, joining and leaving.

## Buttons, of at most 32 characters.

button-leave-exchange = Esci anche dal Babbo segreto
button-let-in = Fai entrare
button-keep-open = Non chiudere
button-finish = Chiudi, i nomi restano
button-call-off = Annulla tutto
button-invite = Invita persone
button-nudge-invited = Sollecita
button-can-come = Alla fine vengo
button-excuse = Resto comunque

## The invitation

invitation-subtitle = Ti aspettiamo!
invitation-alt = Un invito a { $title }: pacchi incartati sotto le bandierine.
invitation-host = Organizza <b>{ $name }</b>
detail-kind = 🎁 <b>Regalo:</b> { $text }
detail-budget = 💰 <b>Budget:</b> { $text }
# $date is a day in words, or a moment that Discord shows in each reader's own time zone.
detail-date = 📅 <b>Quando:</b> { $date }
invitation-drawn = 🎩 <b>I nomi sono estratti:</b> guarda <b>Segreto</b>. Non ci sei ancora? Premi <b>Partecipa</b>.
invitation-revealed = 🎭 <b>Babbi segreti svelati.</b> I tuoi regali restano in <b>Segreto</b>.
invitation-guests =
    { $number ->
        [0] <b>Non c'è ancora nessuno.</b> Rompi il ghiaccio!
        [one] <b>1 partecipante</b>
       *[other] <b>{ $number } partecipanti</b>
    }
invitation-dms = ✉️ Se partecipi, potrò mandarti DM.
invitation-closed = 🔒 <b>Iscrizioni chiuse.</b> Con <b>Partecipa</b> chiedi di entrare.
invitation-stands = Festa chiusa, ma i nomi restano validi. Il tuo è in <b>Segreto</b>.
rehearsal-title = Prova: { $title }
detail-draw-at = 🎩 <b>Estrazione:</b> { $date }
detail-signup-until = 🔒 <b>Iscrizioni entro:</b> { $date }
detail-call = 📞 <b>Chiamata:</b> { $link }
detail-regions = 🌍 <b>Zone:</b> { $text }
invitation-region-tables = 🪑 Con <b>Inizia a piccoli tavoli</b> ogni regalo resta nella sua zona, a { $tables } tavoli con una sola campana.

## The host's panel

let-in-nobody = Nessuno sta chiedendo di entrare.
let-in-heading =
    <h3>🔔 Chi chiede di entrare</h3>
    { $names }
let-in-repairs = I nomi sono estratti, quindi un nuovo arrivo può cambiare l'abbinamento di un'altra persona. I regali da Babbo segreto già pronti restano come sono: se serve, chiedo agli ospiti chi si offre. Tutta la festa vede chi fai entrare.
let-in-whom = Fai entrare…
turn-away-whom = Di' di no a…
let-in-done = ✅ <b>{ $name }</b> è dei nostri.
turned-away = ✅ Avviso <b>{ $name }</b> che non è stato possibile.
signup-closed = 🔒 Le iscrizioni sono chiuse. Ora chi preme <b>Partecipa</b> ti chiede di entrare.
signup-opened = 🔓 Le iscrizioni sono di nuovo aperte.
end-drawn-sure =
    <b>I nomi sono estratti,</b> e c'è chi potrebbe aver già comprato il regalo.
    <li><b>Chiudi, i nomi restano</b> conclude la festa. Per 45 giorni si può ancora leggere il proprio abbinamento e segnare i pacchi.</li>
    <li><b>Annulla tutto</b> cancella gli abbinamenti e avvisa il gruppo che non c'è nessun regalo da fare.</li>
finished = La festa è chiusa, e i nomi estratti restano validi.
kept-open = ✅ La festa resta aperta.

## Joining and leaving

already-in = Sei già dei nostri.
asked-to-join = 🔔 Ho chiesto a chi organizza di farti entrare, e ti dirò la risposta. Con <b>Esci</b> ritiri la richiesta.
no-longer-asking = Va bene, la tua richiesta è ritirata.
admitted = 👋 Chi organizza ha fatto entrare <b>{ $name }</b>. <b>Segreto</b> mostra che cosa fare ora.
admitted-to-draw = 👋 Chi organizza ha fatto entrare <b>{ $name }</b>. <b>Segreto</b> mostra che cosa fare ora. Se cambia l'abbinamento di un'altra persona, la avviso.
leave-party-sure = <b>Vuoi lasciare questa festa?</b>
leave-erases-gift = <li>Ciò che hai scritto del tuo regalo viene cancellato.</li>
leave-erases-wishlist = <li>La tua lista dei desideri viene cancellata.</li>
leave-erases-address = <li>Il tuo indirizzo viene cancellato.</li>
leave-changes-draw = <li>I nomi sono estratti. Chi ha estratto il tuo potrebbe aver già comprato qualcosa, e saprà del cambiamento.</li>
leave-santa-has-sent = <li>Il tuo Babbo segreto ha già spedito il tuo regalo. Resta tuo, e non deve più nulla.</li>
leave-needs-volunteer = <li>La persona che hai estratto può restare senza regalo, se nessuno si offre.</li>
leave-parcel-sent = <li>Il regalo che hai spedito resta a chi lo riceve.</li>
leave-must-ask = <li>Per rientrare dovresti chiederlo a chi organizza.</li>
leave-santa-stands = In ogni caso i tuoi regali da Babbo segreto restano validi: ne fai uno e ne ricevi uno.
remove-erases = Cancello tutto ciò che questa persona ha inserito, e la avviso.
remove-changes-draw = Cancello tutto ciò che questa persona ha inserito. I nomi sono estratti, quindi altri abbinamenti possono cambiare. I regali da Babbo segreto che gli altri hanno già pronti restano come sono. Avviso tutte le persone coinvolte.
remove-from-game = Questa persona esce dalla partita con il regalo che ha portato, e la avviso.
remove-santa-stands = Questa persona esce dalla partita con il regalo che ha portato, e la avviso. I suoi regali da Babbo segreto restano validi.

## Inviting

invite-heading =
    <h3>💌 Invita persone</h3>
    Le menziono una volta nel canale della festa. Nessuno riceve DM prima di partecipare.
pick-invite-whom = Invita singole persone
pick-invite-role = Invita un ruolo
invited = ✅ Invito inviato. Non menziono di nuovo per nome chi lo aveva già o ha già risposto.
invite-no-bots = I bot non si possono invitare. Scegli delle persone.
nudged = ✅ Ho menzionato chi non ha ancora risposto.
who-has-not-answered = <b>Nessuna risposta ({ $number })</b>
who-cannot-come = <b>Non possono venire ({ $number })</b>
invite-ping = 💌 <b>{ $name }</b> ti invita a <b>{ $title }</b>.
invite-nudge = 👋 <b>{ $name }</b> vorrebbe sapere se vieni a <b>{ $title }</b>.
invite-dms = <small>Se partecipi, potrò scriverti in DM per questa festa.</small>
role-not-yours = ⚠️ Non ho menzionato quel ruolo, perché lì non potresti farlo nemmeno tu. Puoi invitare per nome da <b>Regia</b>, <b>Ospiti</b>, <b>Invita persone</b>.
role-not-mine = ⚠️ Discord non mi lascia menzionare quel ruolo. Menzionalo tu, oppure fallo rendere menzionabile e usa <b>Regia</b>, <b>Ospiti</b>, <b>Invita persone</b>.
role-once = Per questa festa è già stato menzionato un ruolo. Puoi ancora invitare singole persone.
declined = Grazie per aver avvisato. Chi organizza vedrà che non puoi venire. Se cambia qualcosa, premi <b>Partecipa</b>.
cant-come-guest = <b>Puoi restare anche senza esserci.</b> Il pilota automatico gioca per te, e fai e ricevi comunque un regalo.
secretsanta--cant-come-guest = <b>Puoi restare anche senza esserci.</b> Fai e ricevi comunque un regalo.
cant-come-leave = Oppure esci del tutto dalla festa.
own-excused = 🏝️ Hai detto che non puoi venire, ma resti in lista.
tally-invited = 💌 Senza risposta: <b>{ $unanswered }</b> · non vengono: <b>{ $declined }</b>

## Regions

region-first = 🌍 Per partecipare, scegli prima la tua zona. I regali restano al suo interno.

## Guests, on the host's panel

button-volunteers = Scegli tra chi si offre
button-correct-region = Cambia una zona
roster-ready = ✅ Tutto pronto
# $text lists some of the next.
roster-lacking = ⏳ Manca ancora: { $text }
lack =
    .opening = invito da aprire
    .region = zona
    .wishlist = lista dei desideri
    .address = indirizzo
    .wrapping = regalo da incartare
    .sending = spedizione
answer =
    .joined = Partecipa
    .excused = Non può venire, ma resta in lista
    .asking = Chiede di entrare
    .declined = Non può venire
    .left = Ha lasciato
    .none = Nessuna risposta
correct-region = <h3>🌍 Cambia la zona di un ospite</h3>
pick-whose-region = Di chi?
correct-region-of = In quale zona si trova <b>{ $name }</b>? Glielo dico io.
correct-region-repairs = ⚠️ I nomi sono estratti, quindi può cambiare l'abbinamento di questa persona e di altre. I regali già pronti restano come sono.
pick-their-region = Scegli la sua zona
news-corrected = 🌍 <b>Chi organizza ha cambiato la tua zona.</b>
refused-exchange_region_too_late = È troppo tardi: ci sono regali in arrivo, oppure questa persona ha già incartato il suo o è stata spostata troppe volte.
