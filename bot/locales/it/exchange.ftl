### The gift exchange, which Gift Dice and Secret Santa share. Italian, model-written.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

option-title = Il nome della festa
    .name = titolo
option-kind = Che tipo di regalo portare, per esempio: qualcosa dalla soffitta
    .name = tipo
option-budget = Quanto può costare un regalo, per esempio: 15 €
    .name = budget

party-opened-draw = L'invito è pronto! Premi **Partecipa** se giochi anche tu, ed **Estrai i nomi** quando il gruppo è al completo. Esclusioni e impostazioni sono in **Regia**.

## Buttons. Those marked * are also a form's title, of at most 45 characters.

button-secret = Segreto
button-draw = Estrai i nomi
button-sent = Spedito
button-received = Ricevuto
button-received-now = Sì, è arrivato
button-sent-prize = Scherzo: spedito
button-sent-ordinary = Babbo segreto: spedito
button-received-prize = Scherzo: ricevuto
button-received-ordinary = Babbo segreto: ricevuto
button-not-received = Annulla: non è arrivato
# *
button-wishes = Desideri e consegna
# *
button-note = Nota di consegna
button-questions = Domande
# *
button-ask = Chiedi a { $name }
button-answer = Rispondi alla n. { $number }
button-mute = Silenzia domande
button-unmute = Consenti domande
button-more = Altro
# *
button-details = Dettagli della festa
button-exclusions = Esclusioni
button-lift = Togli un'esclusione
button-remind = Invia promemoria
button-drawn = Nomi estratti
button-draw-now = Estrai ora
button-draw-without = Senza robot
button-draw-with = Con i robot
button-redraw = Estrai di nuovo
button-ready = Pronto da spedire
button-not-ready = Annulla: non è pronto
button-not-sent = Annulla: non spedito
button-not-sent-prize = Scherzo: annulla invio
button-not-sent-ordinary = Babbo segreto: annulla invio
button-not-received-prize = Scherzo: annulla arrivo
button-not-received-ordinary = Babbo segreto: annulla arrivo
button-leave-exchange = Esci anche dal Babbo segreto
button-let-in = Fai entrare
button-signup-close = Chiudi iscrizioni
button-signup-open = Riapri iscrizioni
button-rehearse = Prova in un thread
button-keep-open = Non chiudere
button-finish = Chiudi, i nomi restano
button-call-off = Annulla tutto
button-retype = Riscrivi la data
button-open = Vai alla festa

## The invitation

invitation-subtitle = Ti aspettiamo!
invitation-alt = Un invito a { $title }: pacchi incartati sotto le bandierine.
invitation-host = Organizza **{ $name }**
detail-kind = 🎁 **Tipo di regalo:** { $text }
detail-budget = 💰 **Budget:** { $text }
# $date is a day in words, or a moment that Discord shows in each reader's own time zone.
detail-date = 📅 **Quando:** { $date }
invitation-drawn = 🎩 **I nomi sono estratti.** In **Segreto** trovi il tuo, e che cosa fare ora. Non ci sei ancora? Con **Partecipa** chiedi a chi organizza di farti entrare.
invitation-revealed = 🎭 **I Babbi segreti sono svelati.** In **Segreto** trovi ancora i tuoi pacchi.
invitation-guests =
    { $number ->
        [0] **Non c'è ancora nessuno.** Rompi il ghiaccio!
        [one] **1 partecipante**
       *[other] **{ $number } partecipanti**
    }
invitation-dms = ✉️ Se partecipi, potrò scriverti in DM per questa festa. Se hai i DM chiusi, trovi tutto in **Segreto**.
invitation-closed = 🔒 **Le iscrizioni sono chiuse.** Non ci sei ancora? Con **Partecipa** chiedi a chi organizza di farti entrare.
invitation-stands = Questa festa è chiusa, e i nomi estratti restano validi. Il tuo è ancora in **Segreto**.
rehearsal-title = Prova: { $title }

## The draw

drawn = I nomi sono estratti, e sto avvisando il gruppo.
names-drawn = 🎩 **I nomi sono estratti!** Il tuo sta arrivando in DM. Puoi anche leggerlo in privato quando vuoi, con **Segreto** o `/{ $command } me`.
small-group = ⚠️ In un gruppo così piccolo, dal proprio abbinamento se ne possono dedurre altri.
assignment-gag =
    🎭 Scegli un **regalo scherzo** per **{ $name }**.
    Partirà con quello in mano, ma non spedirlo ancora: a chi resta lo decidono i dadi.
assignment-ordinary =
    🎅 Fai un normale **regalo da Babbo segreto** a **{ $name }**.
    Non è in gioco, quindi non deve aspettare la partita.
wishlist-of = Lista dei desideri di **{ $name }**:
wishlist-none = **{ $name }** non ha ancora una lista dei desideri. Ti avviso quando la scrive.
note-of = Nota di consegna di **{ $name }**:
note-none = **{ $name }** non ha ancora lasciato una nota di consegna. Ti avviso appena c'è un indirizzo.
note-ask = Puoi chiederlo in **Domande**.

obstacle-too-few =
    { $names ->
        [2] Per una doppia estrazione servono almeno tre persone. Invita qualcuno a premere **Partecipa**.
       *[other] Per un'estrazione servono almeno due persone. Invita qualcuno a premere **Partecipa**.
    }
obstacle-crowded = I regali di **{ $givers }** possono andare solo a **{ $receivers }**, e i conti non tornano.
obstacle-nobody = Le esclusioni lasciano **{ $givers }** senza nessuno a cui fare un regalo.
obstacle-relax = Invita altre persone, o togli delle esclusioni per permettere tutto questo:
obstacle-pair = - { $giver } può estrarre { $receiver }
names-and-more = { $names } e { $number } ancora
list-goes-on = …e { $number } ancora
names-drawn-again = 🎩 **Chi organizza ha rifatto l'estrazione.** Ciò che ti avevo detto non vale più. Il nuovo nome sta arrivando in DM, e lo vedi già con **Segreto** o `/{ $command } me`.
draw-computers = A questa festa ci sono dei robot. Se entrano nell'estrazione, a persone vere toccherà comprare loro un regalo.
draw-early = 🎩 **Estrarre i nomi adesso?** L'estrazione è prevista per { $date }, e qualcuno potrebbe contarci per iscriversi.
redraw-sure =
    {"**"}Estrarre di nuovo tutti i nomi?** C'è chi potrebbe aver già comprato il regalo. Avviso tutto il gruppo, nel canale e in DM.
    { $number ->
        [0] È l'ultima volta che puoi rifare l'estrazione o cambiare le esclusioni.
        [one] Dopo questa estrazione potrai rifarla o cambiare le esclusioni ancora una volta.
       *[other] Dopo questa estrazione potrai rifarla o cambiare le esclusioni altre { $number } volte.
    }
exclusions-changed = 🚫 Chi organizza ha cambiato chi può estrarre chi. Se cambia il tuo abbinamento ti avviso, e lo trovi segnalato in **Segreto**.
assignment-recheck = ⚠️ Avevi un regalo pronto per un'altra persona. Va bene anche per questa?
no-name-gag = ⏳ Non resta nessuno per cui scegliere un regalo scherzo, quindi portane uno qualsiasi. Ti avviso se cambia qualcosa.
no-name-ordinary = ⏳ Per ora a nessuno serve un Babbo segreto, quindi non devi fare regali. Ti avviso se cambia qualcosa.
no-giver-gag = ⏳ Per ora nessuno può scegliere un regalo scherzo per te. Inizierai comunque la partita con un regalo.
no-giver-ordinary = ⏳ Il gruppo è cambiato e nessun Babbo segreto è libero per te. Chiedo agli ospiti se qualcuno si offre, senza fare il tuo nome.
santa-offered = 🙋 **{ $name }** vorrebbe farti da Babbo segreto. Posso mostrare il tuo nome, i tuoi desideri e la tua nota di consegna?

## My secret

secret-heading = ### 🤫 Solo per te: { $title }
secret-others = -# I pulsanti 📦 portano alle altre tue feste ancora in corso.
secret-no-party = In questo server non partecipi a nessuna festa. Premi **Partecipa** su un invito, o aprine una con `/{ $command } new`.
secret-not-drawn = 🎩 I nomi non sono ancora stati estratti. Ti dirò io chi ti capita.
own-wishlist = 📝 La tua lista dei desideri è salvata.
own-note = 📮 La tua nota di consegna è salvata.
todo-heading = **Ancora da fare**
todo-nothing = ✅ Per ora non hai nulla da fare.
# These stand in DMs too, so they name no button.
todo-read = - Guarda chi hai estratto.
todo-recheck = - Ricontrolla il tuo regalo: ora è per un'altra persona.
todo-answer = - Rispondi a una domanda in attesa.
todo-wishlist = - Scrivi una lista dei desideri, per aiutare chi estrae il tuo nome.
todo-wrap = - Incarta il tuo regalo: di' che cosa c'è dentro.
todo-address = - Indica dove vuoi ricevere il tuo regalo.
todo-buy = - Prepara il tuo regalo da Babbo segreto. Ti avviso quando c'è un indirizzo.
todo-send = - Spedisci il tuo regalo e segnalo come spedito.
todo-send-ordinary = - Spedisci il tuo regalo da Babbo segreto e segnalo come spedito.
todo-send-prize = - Spedisci il regalo che hai portato al gioco e segnalo come spedito.

## The post

assignment-prize = 📦 Spedisci a **{ $name }** il regalo che hai portato.
assignment-prize-sent = 📦 Il regalo che hai portato è stato spedito a **{ $name }**.
ship-nothing = 📦 Non hai regali della partita da spedire.
ship-ordinary = 🎅 Il tuo regalo da Babbo segreto va sempre a **{ $name }**.
ship-incoming = 📬 C'è un regalo in arrivo per te.
parcel-sent = 🚚 L'hai segnato come spedito.
parcel-received = ✅ **{ $name }** l'ha ricevuto.
parcel-which = Premi il pulsante del pacco che intendi.
parcel-noted-already = L'avevo già segnato.
parcel-noted-sent = ✅ Segnato come spedito. Tra qualche minuto avviso chi lo riceve, con il **Tracciamento** se lo aggiungi.
parcel-noted-received = ✅ Segnato come ricevuto. Goditelo!
received-sure = **È arrivato davvero?** Chi lo spedisce non l'ha segnato come spedito.
received-erases = Cancellerei la tua nota di consegna, e non ti si potrebbe più spedire nulla.
parcel-erased-address = Ho cancellato la tua nota di consegna. Se in realtà non è arrivato nulla, annulla qui sotto e riscrivila.
parcel-awaited-again = ✅ Annullato. Controlla la tua nota di consegna: potrei averla già cancellata.
incoming-prize-awaited = 📬 Il regalo che hai vinto arriva da **{ $name }**.
incoming-prize-sent = 🚚 **{ $name }** ha spedito il regalo che hai vinto.
incoming-prize-received = ✅ Hai ricevuto da **{ $name }** il regalo che hai vinto.
incoming-ordinary-awaited = 📬 Il tuo Babbo segreto ti manderà un regalo.
incoming-ordinary-received = ✅ Hai ricevuto il regalo del tuo Babbo segreto.
ship-incoming-no-address = 📬 C'è un regalo in arrivo per te, ma non hai ancora lasciato una nota di consegna.
ship-mark = Segna i tuoi pacchi come spediti e ricevuti in [Segreto]({ $link }).
parcel-wrapped = 🎀 Hai il regalo pronto.
parcel-closed = 📦 La persona a cui hai spedito il regalo ha lasciato la festa. Non devi regalare altro.
parcel-look-first = Il tuo abbinamento è cambiato. Guardalo prima di segnare il regalo come spedito, per favore.
parcel-undone = ✅ Annullato.
incoming-ordinary-sent = 🚚 Il tuo Babbo segreto ti ha spedito il regalo.

## Anonymous questions

questions-heading =
    ### 💬 Domande anonime
    Puoi chiedere qualcosa alla persona che hai estratto, senza farti scoprire. Qui vedi anche le domande di chi ha estratto te.
questions-muted = 🔕 Hai silenziato le domande, quindi nessuno può fartene.
question-from-gag = Chi sceglie il tuo regalo scherzo chiede:
question-from-ordinary = Il tuo Babbo segreto chiede:
question-to = Hai chiesto a **{ $name }**:
question-erased = *Questa domanda è stata cancellata.*
answer-is = La risposta:
answer-none = *Ancora senza risposta.*
question-taken = ✅ La consegno tra qualche minuto (da due a dieci), così l'orario non ti tradisce.
answer-taken = ✅ Risposta inviata.
question-empty = Era vuoto. Scrivi qualche parola, per favore.
question-kept = La tua domanda non è stata inviata. Ho conservato le tue parole per la prossima volta:

## DMs

dm-heading = ### 🎁 { $title }
dm-footer = -# Il resto è in [Segreto]({ $link }), o con `/{ $command } me` nel server.
# For a DM that has its own link to My secret.
dm-footer-command = -# Nel server si apre anche con `/{ $command } me`.
dm-footer-host = -# Premi [Regia]({ $link }) sul messaggio della festa.
dm-assigned = I nomi sono estratti. Acqua in bocca!
dm-asked = 💬 Hai una domanda anonima. Rispondi, o silenzia le domande, in [Segreto]({ $link }).
dm-reminder = 🔔 **Un promemoria.** Ancora da fare:
dm-turned-away = Questa volta chi organizza non ha potuto farti entrare. Mi dispiace!
dm-expiring-host = Per evitarlo, premi [Non chiudere]({ $link }) sotto il messaggio della festa.
dm-expiring-guest = Se non deve chiudersi, dillo a chi organizza, per favore.
dm-host-asking =
    { $number ->
        [one] 🔔 **{ $names }** chiede di entrare.
       *[other] 🔔 **{ $names }** chiedono di entrare.
    }
dm-host-gaps = ⚠️ Con il gruppo di adesso, le esclusioni non permettono un'estrazione completa. I regali restano come sono. Se qualcuno non ha un Babbo segreto, chiedo agli ospiti chi si offre.
dm-host-dropped_out = 🚪 Ha lasciato la festa: **{ $names }**
drop-out-others = Avviso le persone coinvolte.
drop-out-santas = Avviso le persone coinvolte. Se qualcuno resta senza Babbo segreto, chiedo agli altri chi si offre. A te non lo dico, perché svelerebbe degli abbinamenti.
dm-host-draw = 🎩 La data si avvicina, e i nomi non sono ancora stati estratti. Serve tempo per trovare un regalo.

## The host's panel

tally-informed = 🎩 Sanno chi hanno estratto: **{ $number } su { $total }**
tally-prize = 📦 Regali del gioco. Spediti: **{ $sent } su { $total }**, ricevuti: **{ $received }**
tally-ordinary = 🎅 Regali da Babbo segreto. Spediti: **{ $sent } su { $total }**, ricevuti: **{ $received }**
tally-leavers = -# Chi ha lasciato dopo la prima spedizione conta ancora qui, altrimenti i numeri svelerebbero degli abbinamenti.
tally-dropped-out = 🚪 Hanno lasciato: { $names }
reminded = ✅ Mando un promemoria a chi ha ancora qualcosa da fare, se non ne ha avuto uno nelle ultime 24 ore.

exclusions-heading =
    ### 🚫 Chi non deve estrarre chi
    Puoi indicare anche chi non partecipa ancora. Gli abbinamenti dell'anno scorso li evito da me, se possibile.
exclusions-after-draw =
    I nomi sono estratti, quindi una nuova esclusione può cambiarne alcuni. Un regalo da Babbo segreto pronto o spedito resta, e così un nome senza alternative. Ogni modifica viene annunciata nel canale.
    { $number ->
        [0] Non puoi più cambiare le esclusioni né rifare l'estrazione.
        [one] Puoi cambiare le esclusioni o rifare l'estrazione ancora una volta.
       *[other] Puoi cambiare le esclusioni o rifare l'estrazione altre { $number } volte.
    }
exclusions-none = Non ci sono ancora esclusioni.
exclusions-whom = Quali nomi non devono capitare a **{ $name }**?
exclusions-lift = Togliere un'esclusione non cambia gli abbinamenti, a meno che non colmi un buco nell'estrazione.
exclusions-lift-which = Quale togli?
# These three are also choices in a list, so they have no markdown. Names follow the third.
exclusion-one-way = { $giver } non estrae { $receiver }
exclusion-mutual = { $first } e { $second } non si estraggono a vicenda
exclusion-household = Famiglia o team:
exclusion-unnamed = { $number } dell'ultima volta, non ancora qui
# At most 150 characters each.
pick-household = Aggiungi una famiglia o un team
pick-mutual = Tieni separate due persone
pick-one-way = A senso unico: scegli chi regala
pick-one-way-to = Scegli una o più persone
next-draw = 👉 **Prossimo passo:** quando il gruppo è al completo, premi **Estrai i nomi** sull'invito.
next-let-in =
    { $number ->
        [one] 👉 **{ $names }** chiede di partecipare. Premi **Fai entrare**.
       *[other] 👉 **{ $names }** chiedono di partecipare. Premi **Fai entrare**.
    }
panel-gaps = ⚠️ **Ospiti ed esclusioni non permettono un'estrazione completa.** In **Esclusioni** trovi il motivo. Se qualcuno non ha un Babbo segreto, chiedo agli ospiti chi si offre.
let-in-nobody = Nessuno sta chiedendo di entrare.
let-in-heading =
    ### 🔔 Chi chiede di entrare
    { $names }
let-in-repairs = I nomi sono estratti, quindi un nuovo arrivo può cambiare l'abbinamento di un'altra persona. I regali da Babbo segreto pronti o spediti restano come sono: se serve, chiedo agli ospiti chi si offre. Il canale vede chi fai entrare.
let-in-whom = Fai entrare…
turn-away-whom = Di' di no a…
let-in-done = ✅ **{ $name }** è dei nostri.
turned-away = ✅ Avviso **{ $name }** che non è stato possibile.
signup-closed = 🔒 Le iscrizioni sono chiuse. Ora chi preme **Partecipa** ti chiede di entrare.
signup-opened = 🔓 Le iscrizioni sono di nuovo aperte.
end-drawn-sure =
    {"**"}I nomi sono estratti,** e c'è chi potrebbe aver già comprato il regalo.
    - **Chiudi, i nomi restano** libera il canale. Per 45 giorni si può ancora leggere il proprio abbinamento e segnare i pacchi.
    - **Annulla tutto** cancella gli abbinamenti e avvisa il gruppo che non c'è nessun regalo da fare.
finished = La festa è chiusa, e i nomi estratti restano validi.
kept-open = ✅ La festa resta aperta.
rehearsal-open = 🎭 La tua prova è in { $thread }, con dei robot. Ciò che succede lì non tocca la festa vera.
rehearsal-no-thread = Qui non posso creare un thread. Per fare una prova, usa `/{ $command } new` in un altro canale.
rehearsal-no-permission = Per una prova in un thread mi servono altri permessi: { $permissions }. Oppure usa `/{ $command } new` in un altro canale.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-wishlist = Lista dei desideri
    .hint = La vede solo chi ha estratto il tuo nome.
    .example = Cioccolato fondente, calzini buffi, niente di profumato
field-note = Nota di consegna
    .hint = La vede solo chi ti spedisce un regalo, dopo la partita. Cancellata quando è arrivato.
    .example = Il tuo indirizzo, «la mia scrivania» o «solo digitale»
field-question = La tua domanda
    .hint = Il tuo nome non compare. Occhio a non tradirti con le parole.
field-answer = La tua risposta
    .hint = La vede solo chi ha fatto la domanda.
field-title = Titolo
    .example = Festa dell'ufficio
field-kind = Tipo di regalo
    .example = Qualcosa dalla soffitta
field-budget = Budget
    .example = 15 €
field-date = Data
    .hint = Un giorno, o un giorno con ora e fuso. Chi legge la vede nel proprio orario.
    .example = 18 dic 17:00 Roma
field-note-santa = { field-note }
    .hint = La vede solo chi ti spedisce un regalo. Cancellata quando i tuoi regali sono arrivati.
    .example = { field-note.example }

## Refusals. Each says what to do instead.

refused-exchange_already_answered = A quella hai già risposto. La tua risposta è in **Domande**.
refused-exchange_already_asked = Quella domanda ce l'ho già. Apri **Domande** per farne un'altra.
refused-exchange_already_drawn = I nomi sono già estratti. Il tuo è in **Segreto**.
refused-exchange_bad_exclusion = Per un'esclusione servono almeno due persone diverse, e i bot non contano. Scegli di nuovo.
refused-exchange_date_passed = Quella data è già passata. Scegline una successiva, e controlla anno e fuso orario.
refused-exchange_date_too_far = A quella data mancano più di { $number } giorni. Controlla l'anno.
refused-exchange_draw_first = I nomi non sono ancora stati estratti. Prima premi **Estrai i nomi**.
refused-exchange_draw_impossible = Così nessuna estrazione è possibile, quindi non ho cambiato nulla né avvisato nessuno.
refused-exchange_muted = La persona che hai estratto ha silenziato le domande. La sua lista dei desideri può aiutarti.
refused-exchange_nobody_to_ask = Un robot non ha risposte. Fidati del tuo istinto.
refused-exchange_address_not_needed = Non aspetti altri pacchi, quindi non conservo una nota di consegna.
refused-exchange_no_draw = In questa festa non si estraggono nomi. Premi **Inizia**, o scegli un'estrazione in **Regia**, **Estrazione**.
refused-exchange_no_such_parcel = Non hai un pacco del genere. **Segreto** mostra che cosa spedisci e che cosa ricevi.
refused-exchange_no_such_question = Quella domanda non c'è più. Riapri **Domande**.
refused-exchange_questions_too_fast = Puoi fare { $number } domande all'ora. Riprova un po' più tardi.
refused-exchange_questions_used_up = Hai fatto tutte le tue { $number } domande. Da qui in poi, fidati del tuo istinto.
refused-exchange_reminded_recently =
    { $number ->
        [one] Un promemoria è partito da poco. Potrai mandarne un altro tra un minuto.
       *[other] Un promemoria è partito da poco. Potrai mandarne un altro tra { $number } minuti.
    }
refused-exchange_too_many_exclusions = Una festa può avere { $number } esclusioni. Una sola famiglia può sostituire molte coppie.
refused-exchange_wrapping_closed = La partita è iniziata, quindi il tuo pacco resta com'è. **Segreto** mostra che cosa contiene.
refused-exchange_admitted_too_often = Hai già avuto il via libera { $number } volte, che è il limite per una festa.
refused-exchange_no_admissions_left = Questa festa non può far entrare nessuno di nuovo. Una persona ammessa { $number } volte ha cancellato i suoi dati, e non posso distinguerla da chi arriva ora.
refused-exchange_already_received = Quel pacco è arrivato, quindi resta segnato come spedito.
refused-exchange_assignment_changed = 🔄 Il tuo abbinamento è cambiato da quando hai aperto quel messaggio, quindi non ho fatto nulla. Quello attuale è in **Segreto**.
refused-exchange_gifts_sent = Un regalo da Babbo segreto è già in viaggio, quindi l'estrazione non si può rifare.
refused-exchange_must_ask = In questa festa si entra solo se chi organizza è d'accordo. Premi **Partecipa** per chiederlo.
refused-exchange_no_computers = I nomi sono estratti, e a persone vere toccherebbe comprare regali per dei robot. Per fare una prova, scegli **Prova in un thread** in **Regia**.
refused-exchange_not_asking = Quella persona non chiede più di entrare.
refused-exchange_questions_closed = È troppo tardi per fare domande su quel regalo.
refused-exchange_reshuffled_too_often = Dopo l'estrazione, puoi rifarla o cambiare le esclusioni { $number } volte in tutto. Serve a proteggere gli indirizzi di chi partecipa.

## Joining and leaving

already-in = Sei già dei nostri.
asked-to-join = 🔔 Ho chiesto a chi organizza di farti entrare, e ti dirò la risposta. Con **Esci** ritiri la richiesta.
no-longer-asking = Va bene, la tua richiesta è ritirata.
admitted = 👋 Chi organizza ha fatto entrare **{ $name }**. **Segreto** mostra che cosa fare ora.
admitted-to-draw = 👋 Chi organizza ha fatto entrare **{ $name }**. **Segreto** mostra che cosa fare ora. Se cambia l'abbinamento di un'altra persona, la avviso.
leave-party-sure = **Vuoi lasciare questa festa?**
leave-erases-gift = - Ciò che hai scritto del tuo regalo viene cancellato.
leave-erases-wishlist = - La tua lista dei desideri viene cancellata.
leave-erases-address = - La tua nota di consegna viene cancellata.
leave-changes-draw = - I nomi sono estratti. Chi ha estratto il tuo potrebbe aver già comprato qualcosa, e saprà del cambiamento.
leave-santa-has-sent = - Il tuo Babbo segreto ha già spedito il tuo regalo. Resta tuo, e non deve più nulla.
leave-needs-volunteer = - La persona che hai estratto può restare senza regalo, se nessuno si offre.
leave-parcel-sent = - Il regalo che hai spedito resta a chi lo riceve.
leave-must-ask = - Per rientrare dovresti chiederlo a chi organizza.
leave-santa-stands = In ogni caso i tuoi regali da Babbo segreto restano validi: ne fai uno e ne ricevi uno.
remove-erases = Cancello il suo regalo, la lista dei desideri e la nota di consegna, e mando un avviso alla persona.
remove-changes-draw = Cancello il suo regalo, la lista dei desideri e la nota di consegna. I nomi sono estratti, quindi altri abbinamenti possono cambiare. I regali da Babbo segreto pronti o spediti tra gli altri restano come sono. Avviso tutte le persone coinvolte.
remove-from-game = Questa persona esce dalla partita con il regalo che ha portato, e la avviso.
remove-santa-stands = Questa persona esce dalla partita con il regalo che ha portato, e la avviso. I suoi regali da Babbo segreto restano validi.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-gag = 🔄 **Il tuo abbinamento è cambiato:** ora il regalo scherzo è per un'altra persona.
news-gag-gone = 🔄 **Il tuo abbinamento è cambiato:** la persona a cui era destinato il tuo regalo scherzo ha lasciato la festa.
news-ordinary = 🔄 **Il tuo abbinamento è cambiato:** ora il regalo da Babbo segreto è per un'altra persona.
news-ordinary-gone = 🔄 **Il tuo abbinamento è cambiato:** la persona a cui facevi da Babbo segreto ha lasciato la festa. Non spedirle nulla, per favore.
news-prize = 🔄 **Chi ha vinto il tuo regalo ha lasciato la festa,** quindi va a un'altra persona.
news-prize-gone = 🔄 **Chi ha vinto il tuo regalo ha lasciato la festa,** quindi puoi tenerlo.
news-giver = ⚠️ **In questo momento non hai un Babbo segreto.**
news-giver-found = 🎉 **Hai un nuovo Babbo segreto,** quindi un regalo arriva.
news-giver-offered = 🙋 **Qualcuno si offre di farti da Babbo segreto.**
news-gag_giver = 🎭 **In questo momento nessuno sceglie un regalo scherzo per te.**
news-gag_giver-found = 🎭 **Qualcuno sceglie di nuovo un regalo scherzo per te.**
news-santa_wanted = 🎅 **Una persona è rimasta senza Babbo segreto.** Se puoi aiutare, premi **Ci penso io** in **Segreto**. Non sei in obbligo.
news-winnings = 🔄 **Chi ha portato il regalo che hai vinto ha lasciato la festa.** In cambio ricevi quello che aveva vinto.
news-winnings-gone = ⚠️ **Chi ha portato il regalo che hai vinto ha lasciato la festa,** quindi non arriverà. Cerco qualcuno che te ne spedisca un altro.
news-redrawn = 🔄 **Chi organizza ha rifatto l'estrazione.** Questo sostituisce ciò che ti avevo detto.
news-date = 📅 **La data è cambiata.**
news-date-gone = 📅 **La data è saltata.** Non ce n'è ancora una nuova.
news-budget = 💰 **Il budget è cambiato.**
news-kind = 🎁 **Il tipo di regalo è cambiato.**
news-removed = 🚪 **Chi organizza ha tolto il tuo nome da questa festa.** Non devi fare regali, e ciò che hai scritto è cancellato.
news-removed-from-game = 🚪 **Chi organizza ha tolto il tuo nome dalla partita a dadi.** I tuoi regali da Babbo segreto restano validi: ne fai uno e ne ricevi uno.
news-called_off = 🛑 **Questa festa è stata annullata.** Non devi fare regali.
look-at-my-secret = 📬 Potrebbero esserci novità che non ho potuto mandare in DM. Chiedo a tutto il gruppo di dare un'occhiata a **Segreto**.
look-at-host-panel = 📬 C'è qualcosa che ti aspetta, e non ho potuto mandartelo in DM. Premi **Regia**, per favore.
called-off = 🛑 La festa **{ $title }** è stata annullata. Nessuno deve fare regali.
closing-undrawn = ⏳ Questa festa tace da molto tempo. Si chiude il giorno { $date }.
closing-drawn = ⏳ Questa festa si chiude il giorno { $date }. I nomi estratti restano validi per altri 45 giorni, ma non si potrà più entrare né iniziare una partita.
closing-keep = Chi organizza può premere **Non chiudere**.
news-wishlist = 📝 La persona che hai estratto ha cambiato la sua lista dei desideri.
news-address = 📦 La nota di consegna per il tuo regalo è cambiata.
news-note = 🔒 Il regalo che hai vinto ha un biglietto per te.
news-restrictions = 🚫 È cambiato ciò che la persona che hai estratto non può ricevere.
news-answer = 💬 La tua domanda ha una risposta.
