### A guest's page. A message web--x takes the place of the message x there.
button-im-back = Eccomi di nuovo

## What to do now

home-waiting = ✅ Ci sei! Tieni aperta questa pagina: il gioco comparirà qui quando inizia.
home-outside = Al momento non partecipi.
home-away = 💤 Il pilota automatico gioca per te.
home-code = 🎟️ <b>Il tuo regalo è arrivato!</b> Lo trovi in <b>Segreto</b>.
home-revealed = 🎭 <b>Il segreto è svelato!</b> Qui sotto vedi chi ha estratto chi.
draw-sure = 🎩 <b>Estrarre i nomi adesso?</b> Partecipanti finora: { $number }. Per separare una coppia, vai prima in <b>Regia</b>, <b>Ospiti</b>, <b>Esclusioni</b>.
home-news = 📬 <b>Ci sono novità per te</b> in <b>Segreto</b>.
preview-drawn = 🎩 I nomi sono già stati estratti, quindi chiederò a chi organizza di farti entrare.
phone-take =
    { $number ->
        [one] <b>Tocca una carta</b> per prenderla come desiderio.
       *[other] <b>Tocca { $number } carte</b> per prenderle come desideri.
    }
phone-lay = <b>Restituisci un desiderio:</b> toccane uno dei tuoi, poi una casella vuota.
phone-double = Per raddoppiare il tiro puoi anche toccare il desiderio da spendere.

## Links that do not work, and refusals

link-dead = Questo link non funziona. Forse è incompleto o è stato sostituito, oppure la festa è finita. Chiedine uno nuovo a chi organizza.
link-replaced = <b>{ $host }</b> ha sostituito questo link il { $date }. Chiedi il tuo nuovo invito. Se non l'avevi chiesto, dillo agli altri.
link-too-late = È troppo tardi per partecipare.
request-too-often = Troppe cose in una volta. Aspetta un momento e riprova.
request-too-large = È troppo grande. Una foto può pesare fino a { $number } MB.
request-malformed = Non sono riuscito a leggerlo. Ricarica la pagina.
request-foreign = Veniva da un altro sito, quindi non è stato fatto nulla.
only-in-discord = Si può fare solo su Discord.

## The page's own words. No tags. The page puts a name or a number in place of %s.

page =
    .invited = C'è un invito per te!
    .yourName = Il tuo nome
    .nameHint = Come ti conoscono gli altri. Non serve un account.
    .thatsMe = Sono io
    .onlyFor = Questo invito è per %s.
    .continueAs = Continua come %s
    .needsScripts = Questa pagina ha bisogno di JavaScript. Attivalo o usa un altro browser.
    .whose = Pagina di %s
    .actingFor = Stai agendo per %s
    .people = Di chi è la pagina
    .round = Turno %s
    .party = La festa
    .news = Novità
    .more = Altro
    .close = Chiudi
    .back = Indietro
    .save = Salva
    .download = Scarica
    .copy = Copia
    .copied = Copiato
    .myLink = Il mio link
    .keepLink = Conserva il tuo link
    .keepLinkWhy = È l'unico modo per tornare a questa pagina. Mandalo a te e a nessun altro.
    .kept = L'ho conservato
    .mailLink = Mandamelo per e-mail
    .otherDevice = Per aprirlo su un altro dispositivo, inquadra questo codice.
    .replaceLink = Cambia il mio link
    .replaceSure = Fallo se qualcun altro l'ha visto. Il vecchio link smette di funzionare su tutti i tuoi dispositivi.
    .joinLink = Link per partecipare
    .code = Il link per partecipare come codice QR
    .message = Un messaggio da incollare in una chat
    .callGuests = Chiama gli ospiti alla loro pagina
    .soundOn = Audio attivo
    .soundOff = Audio spento
    .reconnecting = Nessuna connessione. Riprovo…
    .full = Troppe pagine aperte. Aspetto un posto…
    .offline = Non è arrivato. Controlla la connessione e riprova.
    .yourTurn = Tocca a te!
    .turnOf = Tocca a %s!
    .secondsLeft = Restano %s secondi
    .youHold = Hai in mano
    .nothing = ancora niente
    .yourWishes = I tuoi desideri
    .wishes = Desideri: %s
    .parcel = Pacco %s
    .centre = Al centro
    .table = Al tavolo
    .up = di turno
    .next = dopo
    .away = assente
    .space = Casella %s
    .outbound = Casella %s, verso il pozzo
    .homeward = Casella %s, verso casa
    .board = La spirale
    .unwrap = Tocca per scartare
    .yours = Il tuo regalo

## In place of words about Discord. Some have no counterpart.

web--invitation-dms = {""}
web--detail-event = {""}
web--invitation-drawn = 🎩 <b>I nomi sono stati estratti.</b>
web--invitation-closed = 🔒 <b>Iscrizioni chiuse.</b>
web--invitation-pile = Ognuno porta un regalo, e cosa sia resta segreto fino alla campana.
web--invitation-draw = Dopo l'estrazione scopri in privato per chi scegliere un regalo scherzoso.
web--invitation-double = Dopo l'estrazione scopri in privato due nomi: uno per un regalo scherzoso da mettere in gioco e uno per un normale regalo segreto.
web--secretsanta-invitation = Dopo l'estrazione scopri in privato a chi fare un regalo. Non saprà mai che sei tu.
web--secretsanta-invitation-reveal = Dopo l'estrazione scopri in privato a chi fare un regalo. Resta segreto fino alla rivelazione.
web--wishwell-invitation = Organizza <b>{ $host }</b>
web--wishwell-in-short =
    🎲 Corri lungo una spirale di 80 carte fino al pozzo, e torna a casa prima di chiunque.
    🃏 La carta su cui arrivi ti rimanda indietro se è uguale a un dado o al totale del tiro.
    ✨ I doppi e il pozzo regalano <b>desideri</b>. Servono a pagare gli assi e a raddoppiare i tiri al ritorno.
web--names-drawn = 🎩 <b>I nomi sono stati estratti!</b> Il tuo è in <b>Segreto</b>.
web--names-drawn-again = 🎩 <b>I nomi sono stati estratti di nuovo.</b> Ciò che avevi letto non vale più. Il tuo è in <b>Segreto</b>.
web--secret-not-drawn = 🎩 I nomi non sono ancora stati estratti. Il tuo sarà su questa pagina.
web--asked-to-join = 🔔 Ho chiesto a chi organizza di farti entrare. Se accetta, la festa compare su questa pagina. <b>Esci</b> ritira la richiesta.
web--missing-sure = <b>Non è arrivato niente?</b> Prima chiedo a chi lo spedisce. Se non può aiutare o tace per { $number } giorni, cerco un volontario. Né gli altri né chi organizza sapranno che si tratta di te.
web--field-thanks-shared = Mostralo anche a tutti
web--field-language = Lingua del tavolo
    .hint = La pagina di ogni ospite segue il suo browser.
web--redraw-sure = <b>Estrarre di nuovo tutti i nomi?</b> Qualcuno potrebbe aver già comprato il regalo, e tutti saranno avvisati. Estrazioni o modifiche alle esclusioni che resteranno: { $number }.
web--host-panel =
    <h3>⚙️ Regia</h3>
    <small>Per { $hosts }.</small>
web--asked-to-host = 🤝 Ti chiedono di aiutare a organizzare. Se accetti, avrai i comandi della regia.
web--take-over-sure = Organizzare da qui in avanti? Avrai i comandi e non vedrai i segreti di nessuno.
web--roll-answered = ✅ Presente! Tieni aperta questa pagina.
web--my-room = {""}
web--onlooker-may-join = Non sei in questa partita. Premi <b>Partecipa</b> per sederti.
web--hand-over-later = Qualcuno al tuo tavolo cede per primo.
web--leave-gift-stays = Devi andare? In ogni caso il tuo regalo resta in gioco e il pilota automatico gioca per te, quindi fai un regalo e ne ricevi uno.
web--tournament-plan = 🏁 { $number } batterie insieme. La tua sarà su questa pagina.
web--tournament-heat-over = La tua batteria è finita. La finale sarà su questa pagina.
web--rooms-no-threads-here = Lì Discord non ha posto per più tavoli. Chi organizza può spostare la partita su Discord.
web--rooms-no-permission = Non posso preparare più tavoli su Discord. Se chi organizza ci prova lì, dirò cosa manca.
web--rooms-refused = Discord non ha preparato i tavoli. Riprova tra un minuto.
web--refused-not_started = La partita non è ancora iniziata.
web--refused-not_your_turn = Non tocca ancora a te.
web--refused-turn-of = Non tocca a te: aspettiamo <b>{ $name }</b>.
web--refused-stale = Quel turno è già finito.
web--refused-full = Tutti i { $number } posti sono occupati.
web--refused-exchange_no_computers = I nomi sono estratti, e ospiti veri dovrebbero comprare regali per dei robot.
web--control-out-of-date = Quel pulsante non vale più.
web--problem-gone = Questa festa non c'è più.
web--problem-unreadable = Non riesco a leggere i dati di questa festa. Avvisa chi organizza.
web--problem-channel-busy = C'è già un'altra partita in corso. Chiedi il link a chi organizza.
web--problem-server-full = Ci sono troppe partite aperte. Avvisa chi organizza.
web--problem-too-many-own-games = Hai { $number } partite aperte, che è il limite.
web--forget-sure =
    Questo cancella il tuo nome, il tuo link e tutto ciò che hai scritto o caricato, ovunque questo bot ti conosca, e lo stesso per chi è affidato a te.
    Esci dalla festa e gli altri continuano. Non si può annullare.
web--privacy =
    <b>Cosa viene conservato.</b> Il nome che hai scritto, le tue mosse, ciò che scrivi o carichi per questa festa e il tuo indirizzo e-mail, se ricevi e-mail. Del tuo link resta solo un'impronta, da cui non si può ricostruire. Non si conserva alcun indirizzo di rete.

    <b>Per quanto tempo.</b> L'indirizzo sparisce appena i tuoi pacchi sono arrivati. Il resto 45 giorni dopo la fine di una festa, o più tardi se viene prolungata per un pacco, e 7 giorni dopo una corsa. Il tuo nome e chi hai estratto restano per 15 mesi, per l'estrazione dell'anno dopo.

    <b>Chi può leggerlo.</b> Gli ospiti vedono solo ciò che le regole mostrano loro, e chi organizza vede spese e ricevute, ma nessun segreto. Se la festa ha un canale Discord, ciò che vedono tutti viene pubblicato anche lì, e lì resta. Chi gestisce questo bot può leggerne il database.

    <b>Cancellare.</b> <b>Cancella i miei dati</b> lo fa subito. Dai backup giornalieri spariscono entro pochi giorni.
