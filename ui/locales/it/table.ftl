### What every game's table says. Italian, model-written.

## Buttons

button-join = Partecipa
button-leave = Esci
button-start = Inizia
button-roll = Tira
button-again = Gioca ancora
button-host = Regia
button-back = Indietro
button-never-mind = Lascia stare
button-pause = Pausa
button-resume = Riprendi
button-skip = Salta un turno
button-skip-now = Salta il turno
button-remove = Togli qualcuno
button-remove-now = Togli
button-let-back-in = Riammetti qualcuno
button-computers = Robot
# Also a form's title: at most 45 characters.
button-pace = Ritmo e lingua
button-cohosts = Aiutanti
button-accept-hosting = Accetta
button-decline-hosting = Rifiuta
button-take-over = Subentra
button-move = Sposta
button-move-here = Porta qui la partita { $number }
button-end = Termina
button-end-now = Termina la partita
button-step-away = Pilota automatico
button-erase-unreadable = Cancella la partita

## The table. A line's attributes are other ways to say the same.

status-paused = ⏸️ <b>In pausa.</b> Il tempo è fermo finché la regia non fa riprendere.
paused-up = ⏭️ Dopo la pausa tocca a: { $names }
status-blocked = ⏸️ <b>In pausa,</b> perché qui non posso scrivere. Si riparte appena ci riesco.
status-ended = Questa partita è stata chiusa in anticipo.
status-cancelled = Questa partita è stata annullata prima di iniziare.
status-expired = Questa partita non è mai iniziata, quindi si è chiusa.
# $time reads like "in 30 seconds".
autopilot-at = Il pilota automatico subentra { $time }.
autopilot-playing = 💤 Il pilota automatico gioca questo turno al posto di <b>{ $name }</b>.
computer-up = 💭 <b>{ $name }</b> ci sta pensando…
nudge = 🎲 Tocca a te! <a to={ $link }>Vai al tavolo</a>
line-went-away = 💤 <b>{ $name }</b> non è al tavolo. Gioca il pilota automatico, fino al suo prossimo clic.
    .b = 💤 Il pilota automatico tiene in caldo il posto di <b>{ $name }</b>. Basta un clic per riprenderlo.
line-came-back = 👋 Riecco <b>{ $name }</b>!
    .b = 👋 Che bello rivederti, <b>{ $name }</b>!
line-left = 🚪 <b>{ $name }</b> ha lasciato la partita.
    .b = 🚪 Un saluto a <b>{ $name }</b>, che se ne va.
line-removed = 🚪 La regia ha tolto <b>{ $name }</b> dalla partita.
line-skipped = ⏭️ La regia ha saltato <b>{ $name }</b>: questo turno lo gioca il pilota automatico.
line-timed-out = ⏰ Tempo scaduto per <b>{ $name }</b>: questo turno lo gioca il pilota automatico.
line-paused = ⏸️ La partita è in pausa.
    .b = ⏸️ Pausa caffè: la partita si ferma.
line-resumed = ▶️ Rieccoci!
    .b = ▶️ Intervallo finito. Si gioca!
removal-notice = 🚪 La regia ti ha tolto da questa partita.
again-invited = 🔁 <b>{ $name }</b> ha aperto un altro giro. Premi <b>Partecipa</b> qui sotto per esserci.

## Private answers

done = Fatto.
saved = ✅ Salvato.
joined = Sei dei nostri!
left = Hai lasciato la partita.
leave-sure = Devi andare? Il pilota automatico può giocare per te, e il posto resta tuo. Se esci, è per sempre.
nothing-changed = Va bene, resta tutto com'è.
welcome-back = Rieccoti! Il posto è di nuovo tuo, e al prossimo turno ti aspetto.
board-posted = Ora il tavolo è in fondo al canale.
stepped-away = 💤 Ora gioca per te il pilota automatico. Con un pulsante qualsiasi riprendi il tuo posto.
again-removed = La regia ti ha tolto, quindi non puoi aprire il prossimo giro. Chiedile di riammetterti.
onlooker-may-join = Non sei in questa partita. Premi <b>Partecipa</b> in { $channel } per sederti.
onlooker-watching = Non sei in questa partita, ed è tardi per sedersi. Resta a guardare!
onlooker-removed = La regia ti ha tolto da questa partita. Puoi comunque guardare.
onlooker-over = È solo per chi partecipa, e le iscrizioni sono finite.

## The host's panel

host-panel =
    <h3>⚙️ Regia</h3>
    <small>Per { $hosts } e per chi modera questo canale.</small>
host-panel-vacant =
    <h3>⚙️ Regia</h3>
    <small>Chi organizzava non c'è più, e nessuno è subentrato.</small>
host-panel-asked = <small>Non hanno ancora accettato di aiutare: { $names }</small>
skip-explained = Il pilota automatico giocherà subito il turno di quella persona.
skip-whom = Il turno di chi?
skip-sure = Saltare <b>{ $name }</b>? Questo turno lo gioca il pilota automatico, e non si torna indietro.
skipped = ✅ Il pilota automatico ha giocato per <b>{ $name }</b>.
remove-explained = La persona che togli esce dalla partita. La partita continua.
remove-whom = Chi vuoi togliere?
remove-sure = Togliere <b>{ $name }</b> dalla partita?
remove-cohost = Smette anche di aiutare in regia.
removed = ✅ <b>{ $name }</b> non partecipa più.
let-back-in-explained = Queste persone sono state tolte. Chi scegli potrà premere di nuovo <b>Partecipa</b>.
cancel-sure = Annullare questa partita? Non è ancora iniziata, e non si torna indietro.
ended = La partita è finita.
computers-explained = I robot riempiono i posti, così puoi provare il gioco per conto tuo o fare le prove della festa.
computers-how-many = Quanti?
computers =
    { $number ->
        [0] Nessun robot
        [one] 1 robot
       *[other] { $number } robot
    }
cohosts-explained = Chi ti aiuta può fare tutto ciò che fai tu in regia, anche senza giocare.
cohosts-asked-first = Lo chiedo a ogni persona nel canale, e comincia quando accetta.
cohosts-whom = Scegli chi ti aiuta
asked-to-host = 🤝 Ti chiedono di aiutare in regia. Se accetti avrai i comandi della regia, e ti scriverò in privato quando serve.
hosting-now = ✅ Ora sei in regia.
hosting-declined = Va bene, non sarai in regia.
host-gone = ⚠️ <b>Chi organizzava non c'è più.</b> Non si è perso nulla. Chiunque partecipi può premere <b>Subentra</b> e prendere la regia.
take-over-sure = Prendere la regia da qui in poi? Ne avrai i comandi, e ti scriverò in privato quando serve. Non vedrai i segreti di nessuno.
new-host = 🤝 Da ora la regia è di <b>{ $name }</b>.
move-explained = La partita si sposta così com'è, con chi ci gioca.
move-where = In quale canale?
move-offers = Qui non c'è nessuna partita. Aprine una con <code>/{ $command } new</code>, o portane qui una che organizzi:
move-offer = { $number }. In { $channel }, organizza { $host }
moved = La partita si è spostata in { $channel }.
next-start = 👉 <b>Prossimo passo:</b> quando è ora di giocare, premi <b>Inizia</b>.
next-resume = 👉 <b>Prossimo passo:</b> quando il gruppo è pronto, premi <b>Riprendi</b>.

## The roll call

button-call-the-roll = Fai l'appello
button-call-the-missing = Chiama gli assenti
button-count-again = Conta di nuovo
button-here = Presente
roll-call =
    <h2>🙋 Chi c'è?</h2>
    Stiamo per cominciare. Premi <b>Presente</b>, o il pilota automatico giocherà per te finché non arrivi.
roll-count = 🙋 Presenti: <b>{ $number } su { $total }</b>.
roll-missing = <small>Mancano: { $names }</small>
roll-called = ✅ Ho fatto l'appello. Chi non risponde comincia con il pilota automatico.
roll-answered = ✅ Ci sei! Ti avviso quando comincia la partita.
roll-answered-late = La partita è già cominciata, e il posto è tuo.
refused-called_recently = Hai appena fatto l'appello. Aspetta ancora { $number } secondi.
started = 🎲 <b>La partita comincia!</b>

## Small tables, each in a thread. A name is an emoji, a space and a word.

room-names =
    🦌 Renna
    ⛄ Pupazzo di neve
    🐧 Pinguino
    🌟 Stella
    🍪 Biscotto
    🛷 Slitta
    🧦 Calza
    🕯️ Candela
    🌲 Abete
    🦉 Gufo
    🍊 Arancia
    🧣 Sciarpa
    🦊 Volpe
    🌙 Luna
    🥁 Tamburo
    🌰 Castagna
    🧸 Orsetto
room-label = { $emoji } Tavolo { $number }: { $name }
started-in-room = 🎲 <b>Il tuo posto è qui,</b> a { $room }.
button-my-room = Il mio tavolo
button-go-to-room = Vai al mio tavolo
button-one-ring = Inizia a un solo tavolo
my-room = Giochi in { $channel }.
problem-other-room = Questo non è il tuo tavolo. Giochi in { $channel }.
rooms-no-threads-here = Per i tavoli piccoli servono i thread, e questo tipo di canale non ne ha. Sposta la partita in un canale di testo da <b>Regia</b>.
rooms-no-permission = Per i tavoli piccoli servono i thread, e per crearli mi manca: { $permissions }. Un admin del server può consentirlo.
rooms-refused = Per i tavoli piccoli servono i thread, e Discord ora non li ha creati. Riprova tra un minuto.
rooms-or-one-ring = Oppure si può giocare tutti qui, a un unico grande tavolo.
rooms-on-their-way = Sto preparando i tavoli. Un momento!
button-skip-named = { button-skip }: { $name }
skip-needless = Quel turno di <b>{ $name }</b> è già finito, quindi non ho saltato nessuno.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-turn-limit = Tempo per turno
    .hint = Poi lo gioca il pilota automatico.
field-narrate = Narrazione per tutti
    .hint = Ogni mossa diventa un messaggio nel canale. Chi gioca può anche chiederla solo per sé.
field-language = Lingua del tavolo
    .hint = Risposte private e DM seguono la lingua di chi legge.

## Refusals. Each says what to do instead.

refused-already_joined = Sei già in partita. Rilassati fino al tuo turno.
refused-already_started = Questa partita è già iniziata, quindi è troppo tardi.
refused-full = Il tavolo è al completo: ha { $number } posti. Aprine un altro in un altro canale o thread.
refused-has_a_host = La regia c'è già, quindi non serve subentrare.
refused-hosts_only = Può farlo solo chi organizza, aiuta o modera. Chiedi a loro.
refused-not_an_option = Non è tra le scelte possibili. Scegli di nuovo dal tavolo.
refused-not_asked_to_host = Quella domanda non è per te, o hai già risposto.
refused-not_now = Adesso non si può. Il tavolo mostra che cosa viene ora.
refused-not_paused = La partita non è in pausa. Si gioca!
refused-not_playing = Non sei in questa partita. Premi <b>Partecipa</b> per sederti.
refused-not_started = La partita non è ancora iniziata. Avviserò chi gioca quando comincia.
refused-not_your_turn = Non tocca ancora a te. Se ti distrai, ti chiamo io.
refused-turn-of = Non tocca a te: stiamo aspettando <b>{ $name }</b>. Se ti distrai, ti chiamo io.
refused-no_such_player = Quella persona non è più in partita. Scegli di nuovo.
refused-over = Questa partita è finita. Premi <b>Gioca ancora</b> per farne un'altra.
refused-paused = La partita è in pausa. Riprova quando riprende.
refused-removed = La regia ti ha tolto. Chiedile di riammetterti.
refused-stale = Valeva per un turno già finito. Usa i pulsanti attuali del tavolo.
refused-too_few = Servono almeno { $number } partecipanti. Chiedi a qualcuno di premere <b>Partecipa</b>, o aggiungi dei robot da <b>Regia</b>, <b>Partita</b>.

problem-cannot-move = Non posso spostare lì la partita. Vai in quel canale e usa <code>/{ $command } board</code>.
problem-channel-busy = In quel canale ce n'è già una in corso. <code>/{ $command } board</code> la mostra e <code>/{ $command } end</code> la termina; oppure usa un altro canale o thread.
problem-gone = Questa partita non c'è più. Guarda <code>/partydice help</code> per aprirne una nuova.
problem-no-game = Qui non c'è nessuna partita. Aprine una con <code>/{ $command } new</code>.
problem-permissions = In quel canale mi servono altri permessi: { $permissions }. Chiedili a chi amministra il server, poi riprova.
problem-server-full = Questo server ha già { $number } partite aperte, che è il limite. Chi modera può terminarne con <code>/partydice games</code>.
problem-slow = Ci ho messo troppo. Premi di nuovo il pulsante, per favore.
problem-storage = Il salvataggio non è riuscito, quindi non è cambiato nulla. Riprova tra poco. Se succede ancora, avvisa chi gestisce il bot: forse il disco è pieno o il database è bloccato.
problem-too-long = Il testo è troppo lungo. Resta entro { $number } caratteri.
problem-unexpected = Qualcosa è andato storto da parte mia. La partita è al sicuro: riprova.
problem-unknown-control = Quel pulsante è scaduto. Usa quelli del tavolo.
control-out-of-date = Quel pulsante è scaduto. Ecco come stanno le cose ora.

# As Discord's own settings call them.
permission =
    .view_channel = Visualizzare il canale
    .send_messages = Inviare messaggi
    .send_messages_in_threads = Inviare messaggi nei thread
    .create_public_threads = Creare thread pubblici
    .create_events = Creare eventi
    .embed_links = Incorporare i link
    .attach_files = Allegare file
problem-members = Discord non mi ha detto chi è ancora in questo server, quindi non è cambiato nulla. Riprova tra poco.
problem-unreadable = Non riesco a leggere il salvataggio di questa partita. Chi l'ha aperta, o chi modera, può cancellarla con <code>/{ $command } end</code>.
unreadable-erase = Non riesco a leggere il salvataggio di questa partita, quindi non può continuare. Forse chi gestisce il bot può rimediare. Oppure cancellala ora, con tutto ciò che vi è stato scritto, e il canale torna libero.

## DMs to the host

dm-no-permission =
    ⚠️ Non posso scrivere nella partita che organizzi in { $link }. Permessi mancanti: { $permissions }.
    Nulla è perduto. La partita riparte da sola appena li ho, oppure puoi spostarla usando <code>/{ $command } board</code> in un altro canale.
dm-no-channel =
    ⚠️ Non posso scrivere nella partita che organizzi in { $link }. Forse il canale è stato eliminato, mi è nascosto o è un thread bloccato.
    Nulla è perduto. Riaprilo, oppure usa <code>/{ $command } board</code> in un altro canale per portare lì la partita. Se il canale è stato eliminato, la partita si chiude dopo 7 giorni senza uso.

## The host's pages

button-guests = Ospiti
button-party = Festa
button-game = Partita
button-settings = Impostazioni

## Narration for one player

button-narration-on = Narrazione per me
button-narration-off = Ferma la narrazione
narration-on = 🗣️ Ti mando in DM ogni mossa del tuo tavolo, per il tuo lettore di schermo. Non le riceve nessun altro. I tuoi DM devono essere aperti per questo server.
narration-off = ✅ Non ti mando più le mosse.
