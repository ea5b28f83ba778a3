### Gift Dice: its commands, and the weeks before and after the game. Italian, model-written.

## Commands

command-giftdice = Uno scambio di regali con i dadi e una campana nascosta
command-giftdice-new = Invita questo canale a una festa. Ogni opzione si può cambiare dopo
command-giftdice-new-mode = Se prima si estraggono i nomi (di base nessuna estrazione)
    .name = modalità
    .pile = Mucchio: un regalo a testa, senza estrazione
    .draw = Estrazione: scegli un regalo scherzo per una persona
    .double = Doppia estrazione: un regalo scherzo e uno da Babbo segreto
command-giftdice-new-title = Il nome della festa
    .name = titolo
command-giftdice-new-kind = Che tipo di regalo portare, per esempio: qualcosa dalla soffitta
    .name = tipo
command-giftdice-new-budget = Quanto può costare un regalo, per esempio: 15 €
    .name = budget
command-giftdice-new-date = Quando si gioca, per esempio: 18 dic 17:00 Roma
    .name = data
command-giftdice-new-dice = Quanti dadi girano insieme (di base uno, e due da dodici persone)
    .name = dadi
command-giftdice-new-quick_collect = Durante la raccolta tira il bot per tutto il tavolo
    .name = raccolta_rapida
command-giftdice-new-not_your_own = Scambi finali perché nessuno tenga il regalo che ha portato
    .name = mai_il_tuo
command-giftdice-new-house_table = Che cosa significano i numeri del dado
    .name = regole_della_casa
    .printed = Le regole originali
    .wuerfelwichteln = Würfelwichteln: solo scambi e passaggi
    .pakkeleg = Pakkeleg: si ruba solo con il 6
option-shortest = Minuti minimi prima della campana nascosta (di base 10)
    .name = minimo
option-longest = Minuti massimi prima della campana nascosta (di base 15)
    .name = massimo
command-giftdice-board = Porta il tavolo in fondo al canale
command-giftdice-me = Guarda in privato chi hai estratto, il tuo regalo e dove spedirlo
command-giftdice-rules = Le regole, con una pagina da stampare
command-giftdice-roll = Tira un dado per un tavolo vero e scopri che cosa significa il numero
command-giftdice-timer = Avvia solo la campana nascosta, per un tavolo vero
command-giftdice-end = Termina la festa o il timer di questo canale

party-opened = L'invito è pronto! Premi **Partecipa** se giochi anche tu, e **Inizia** quando il gruppo è al completo. Le impostazioni sono in **Regia**.
party-opened-draw = L'invito è pronto! Premi **Partecipa** se giochi anche tu, ed **Estrai i nomi** quando il gruppo è al completo. Esclusioni e impostazioni sono in **Regia**.

## Buttons

button-wrap = Incarta
button-secret = Segreto
button-draw = Estrai i nomi
button-faster = Più veloce
button-sent = Spedito
button-received = Ricevuto
button-sent-gag = Scherzo: spedito
button-sent-ordinary = Babbo segreto: spedito
button-received-gag = Scherzo: ricevuto
button-received-ordinary = Babbo segreto: ricevuto
button-not-received = Annulla: non è arrivato
button-no-photo = Togli la foto
button-wishes = Desideri e consegna
button-note = Nota di consegna
button-questions = Domande
button-ask = Chiedi a { $name }
button-answer = Rispondi alla n. { $number }
button-mute = Silenzia domande
button-unmute = Consenti domande
button-more = Altro
button-details = Dettagli della festa
button-options = Opzioni di gioco
button-faces = Regole della casa
button-mode = Estrazione
button-exclusions = Esclusioni
button-lift = Togli un'esclusione
button-remind = Invia promemoria
button-who-wrapped = Chi ha incartato

## The invitation

invitation-subtitle = Ti aspettiamo!
invitation-alt = Un invito a { $title }: pacchi incartati e due dadi sotto le bandierine.
invitation-host = Organizza **{ $name }**
detail-kind = 🎁 **Tipo di regalo:** { $text }
detail-budget = 💰 **Budget:** { $text }
detail-date = 📅 **Quando:** { $date } ({ $soon })
invitation-pile = Premi **Partecipa**, poi di' che cosa porti con **Incarta**. Resta un segreto fino alla campana.
invitation-draw = Premi **Partecipa**. Dopo l'estrazione saprai in privato per chi scegliere un regalo scherzo.
invitation-double = Premi **Partecipa**. Dopo l'estrazione saprai in privato due nomi: uno per il regalo scherzo da mettere in gioco, l'altro per un normale regalo da Babbo segreto.
invitation-drawn = 🎩 **I nomi sono estratti.** Il tuo è in **Segreto**. Puoi ancora partecipare: l'estrazione ti fa posto.
invitation-guests =
    { $number ->
        [0] **Non c'è ancora nessuno.** Rompi il ghiaccio!
        [one] **1 partecipante**
       *[other] **{ $number } partecipanti**
    }
invitation-wrapped =
    { $number ->
        [0] 🎁 Ancora nessun regalo incartato.
        [one] 🎁 1 regalo incartato.
       *[other] 🎁 { $number } regali incartati.
    }
invitation-length = ⏱️ La partita dura circa { $shortest }–{ $longest } minuti.
invitation-faster = ⚡ Quanta gente! Con **Più veloce** la raccolta la fa il bot e girano { $dice } dadi: circa { $shortest }–{ $longest } minuti.
invitation-more-dice = ⚡ Quanta gente! Con **Più veloce** girano { $dice } dadi insieme, e si gioca più spesso.
invitation-dms = ✉️ Se partecipi, potrò scriverti in DM per questa festa. Se hai i DM chiusi, trovi tutto in **Segreto**.

## The draw

drawn = I nomi sono estratti, e sto avvisando il gruppo.
names-drawn = 🎩 **I nomi sono estratti!** Il tuo sta arrivando in DM. Puoi anche leggerlo in privato quando vuoi, con **Segreto** o `/giftdice me`.
small-group = ⚠️ In un gruppo così piccolo, dal proprio abbinamento se ne possono dedurre altri.
assignment-gag =
    🎭 Scegli un **regalo scherzo** per **{ $name }**.
    Partirà con quello in mano, ma non spedirlo ancora: a chi resta lo decidono i dadi.
assignment-ordinary =
    🎅 Fai un normale **regalo da Babbo segreto** a **{ $name }**.
    Non entra in gioco, quindi spediscilo quando vuoi.
wishlist-of = Lista dei desideri di **{ $name }**:
wishlist-none = **{ $name }** non ha ancora una lista dei desideri. Ti avviso quando la scrive.
note-of = Nota di consegna di **{ $name }**:
note-none = **{ $name }** non ha lasciato una nota di consegna. Ti avviso se la aggiunge.

obstacle-too-few =
    { $mode ->
        [double] Per una doppia estrazione servono almeno tre persone. Invita qualcuno a premere **Partecipa**.
       *[other] Per un'estrazione servono almeno due persone. Invita qualcuno a premere **Partecipa**.
    }
obstacle-crowded = I regali di **{ $givers }** possono andare solo a **{ $receivers }**, e i conti non tornano.
obstacle-nobody = Le esclusioni lasciano **{ $givers }** senza nessuno a cui fare un regalo.
obstacle-relax = Invita altre persone, o togli delle esclusioni per permettere tutto questo:
obstacle-pair = - { $giver } può estrarre { $receiver }
names-and-more = { $names } e { $number } ancora
list-goes-on = …e { $number } ancora

## My secret

secret-heading = ### 🤫 Solo per te: { $title }
secret-others = -# I pulsanti 📦 portano alle altre tue feste ancora in corso.
secret-no-party = In questo server non partecipi a nessuna festa. Premi **Partecipa** su un invito, o aprine una con `/giftdice new`.
secret-not-drawn = I nomi non sono ancora stati estratti. Intanto puoi scrivere la tua lista dei desideri.
secret-on-hold = ⏳ Il gruppo è cambiato, e per darti un nome devo aspettare che la regia sistemi l'estrazione. Ti avviso appena c'è.
own-gift = 🎁 **Nel tuo pacco:** { $gift }
own-gift-unwrapped = 🎁 Non hai detto che cosa c'è nel tuo pacco. Premi **Incarta**, o gioca con una sorpresa.
own-gift-surprise = 🎁 Il tuo pacco è un regalo a sorpresa.
own-wishlist = 📝 La tua lista dei desideri è salvata.
own-note = 📮 La tua nota di consegna è salvata.
own-photo-alt = La foto del tuo regalo.
wrap-done = ✅ Incartato! Nessuno sbircia fino alla campana.
wrap-empty = Scrivi che cosa c'è dentro, anche con una parola sola.
photo-removed = ✅ Foto rimossa.
photo-too-large = ⚠️ Il regalo è incartato, ma senza quella foto: supera { $number } MB. Premi **Incarta** per aggiungerne una più piccola.
photo-too-many-pixels = ⚠️ Il regalo è incartato, ma senza quella foto: supera { $number } megapixel. Premi **Incarta** per aggiungerne una più piccola.
photo-unreadable = ⚠️ Il regalo è incartato, ma quel file non è un'immagine che so leggere. Premi **Incarta** per aggiungere un JPEG, PNG, GIF o WebP.
photo-unreachable = ⚠️ Il regalo è incartato, ma la foto non mi è arrivata da Discord. Premi **Incarta** per riprovare.
favourite-prompt = Segna un preferito: lo passi per ultimo
favourite-is = Il tuo preferito

## The post

ship-to = 📦 Spedisci a **{ $name }** il regalo che hai portato, poi premi **Spedito**.
ship-nothing = 📦 Non devi spedire nulla: il tuo regalo resta a te o è andato a un robot.
ship-ordinary = 🎅 Il tuo regalo da Babbo segreto va sempre a **{ $name }**.
ship-incoming = 📬 C'è un regalo in arrivo per te. Controlla di aver lasciato una nota di consegna, e premi **Ricevuto** quando arriva.
parcel-on-its-way = 🚚 L'hai segnato come spedito.
parcel-arrived = ✅ **{ $name }** l'ha ricevuto.
parcel-which = Premi il pulsante del pacco che intendi.
parcel-noted-already = L'avevo già segnato.
parcel-noted-sent = ✅ Segnato come spedito.
parcel-noted-received = ✅ Segnato come ricevuto. Goditelo!
parcel-awaited-again = ✅ Annullato. Controlla la tua nota di consegna: potrei averla già cancellata.
incoming-gag-awaited = 📬 Il regalo che hai vinto arriva da **{ $name }**.
incoming-gag-sent = 🚚 **{ $name }** ha spedito il regalo che hai vinto.
incoming-gag-received = ✅ Hai ricevuto da **{ $name }** il regalo che hai vinto.
incoming-ordinary-awaited = 📬 Il tuo Babbo segreto ti manderà un regalo.
incoming-ordinary-received = ✅ Hai ricevuto il regalo del tuo Babbo segreto.

## Anonymous questions

questions-heading =
    ### 💬 Domande anonime
    Fino all'inizio della partita puoi chiedere qualcosa alla persona che hai estratto, senza farti scoprire. Qui vedi anche le domande di chi ha estratto te.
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

## DMs

dm-heading = ### 🎁 { $title }
dm-footer = -# Il resto è in **Segreto** o con `/giftdice me` in { $link }
dm-footer-host = -# Premi **Regia** sull'invito in { $link }
dm-assigned = I nomi sono estratti. Acqua in bocca!
dm-reassigned-gag = 🔄 **Il tuo abbinamento è cambiato:** ora il regalo scherzo è per un'altra persona. Questo sostituisce ciò che ti avevo detto.
dm-reassigned-ordinary = 🔄 **Il tuo abbinamento è cambiato:** ora il regalo da Babbo segreto è per un'altra persona. Questo sostituisce ciò che ti avevo detto.
dm-reassigned-both = 🔄 **Il tuo abbinamento è cambiato:** ora entrambi i regali sono per altre persone. Questo sostituisce ciò che ti avevo detto.
dm-stuck = ⚠️ Il gruppo è cambiato, e nessuna estrazione è più possibile. La partita non può iniziare finché non si rimedia. Appena ce n'è una possibile, la sistemo io.
dm-remind-read = 🔔 C'è un nome che ti aspetta. Premi **Segreto** per leggerlo.
dm-remind-wrap = 🔔 Il tuo regalo non è ancora incartato. Premi **Incarta** sull'invito per dire che cosa c'è dentro.
dm-wishlist = 📝 La persona che hai estratto ha cambiato la sua lista dei desideri.
dm-note = 📦 La nota di consegna per il tuo regalo è cambiata.
dm-asked = 💬 Hai una domanda anonima. Per rispondere o silenziare le domande, premi **Segreto** e poi **Domande**.
dm-answered = 💬 La tua domanda ha una risposta.

## The host's panel

tally-wrapped = 🎁 Regali incartati: **{ $number } su { $total }**
tally-unwrapped = -# Non ancora: { $names }
tally-informed = 🎩 Sanno chi hanno estratto: **{ $number } su { $total }**
tally-gag = 📦 Regali del gioco. Spediti: **{ $sent } su { $total }**, ricevuti: **{ $received }**
tally-ordinary = 🎅 Regali da Babbo segreto. Spediti: **{ $sent } su { $total }**, ricevuti: **{ $received }**
who-wrapped = **Regalo incartato**
who-unwrapped = **Ancora da incartare**
panel-stuck = ⚠️ **Con questo gruppo nessuna estrazione è più possibile.** **Esclusioni** dice perché e che cosa fare.
reminded = ✅ Mando un promemoria a chi non ha incartato il regalo o letto il proprio abbinamento.
saved-but-date = ⚠️ Salvato, tranne la data.
timer-unreadable = Indica il timer con due numeri di minuti, per esempio `10-15`. Non ho cambiato nulla.
dice-count =
    { $number ->
        [0] Uno, o due da 12 persone
        [one] 1 dado
       *[other] { $number } dadi
    }
house-table =
    ### 🎲 Regole della casa
    Scegli una variante già pronta, o premi un numero per cambiarne la mossa.
    .printed = Le regole originali
    .wuerfelwichteln = Würfelwichteln: solo scambi e passaggi
    .pakkeleg = Pakkeleg: si ruba solo con il 6
house-table-preset = Una variante già pronta
house-table-face = Che cosa deve significare un **{ $roll }**?
house-table-move = Scegli una mossa

mode =
    .pile = Mucchio: senza estrazione
    .draw = Estrazione: un regalo scherzo per una persona
    .double = Doppia estrazione: regalo scherzo e da Babbo segreto
mode-explained =
    ### 🎩 Un'estrazione segreta
    Ognuno scopre in privato per chi scegliere un regalo scherzo, e quella persona inizia la partita con quel regalo. La doppia estrazione aggiunge un secondo nome, per un regalo da Babbo segreto che resta fuori dal gioco.
mode-chosen = ✅ Salvato. Quando ci sono tutti, premi **Estrai i nomi** nell'invito.
start-early = La festa è in programma per { $date } ({ $soon }). Iniziare comunque adesso? Non si può annullare.

exclusions-heading =
    ### 🚫 Chi non deve estrarre chi
    Puoi indicare anche chi non partecipa ancora. Gli abbinamenti dell'anno scorso li evito da me, se possibile.
exclusions-after-draw = I nomi sono già estratti, quindi una nuova esclusione può cambiarne qualcuno. Avviso solo le persone coinvolte.
exclusions-none = Non ci sono ancora esclusioni.
exclusions-whom = Quali nomi non devono capitare a **{ $name }**?
exclusions-lift = Togliere un'esclusione non cambia gli abbinamenti, a meno che non sblocchi l'estrazione.
exclusions-lift-which = Quale togli?
exclusion-one-way = { $giver } non estrae { $receiver }
exclusion-mutual = { $first } e { $second } non si estraggono a vicenda
exclusion-household = Famiglia o team:
pick-household = Aggiungi una famiglia o un team
pick-mutual = Tieni separate due persone
pick-one-way = A senso unico: scegli chi regala
pick-one-way-to = Scegli una o più persone

## Dates

date-unreadable = Non capisco quella data. Scrivila come `18 dic`, `2030-12-18` o `18 dic 17:00 Roma`.
date-impossible = Quel giorno o quell'ora non esistono. Controlla i numeri.
date-day-or-month = La data è ambigua: entrambi i numeri potrebbero essere il mese. Scrivi il nome del mese, come in `5 dic`.
date-no-zone = Senza fuso orario l'ora è ambigua. Aggiungi una grande città o uno scarto da UTC, come in `18 dic 17:00 Roma` o `18 dic 17:00 UTC+1`.
date-unknown-zone = Non conosco il fuso orario dopo quella data. Scrivi l'ora come `17:00`, poi un fuso come `Europe/Rome`, `Londra` o `UTC+1`.
date-clocks-change = L'ora è ambigua: cade nel cambio dell'ora, quindi capita due volte o mai. Scegline un'altra.

## Form fields

field-gift = Che cosa c'è dentro?
    .hint = Nessuno lo vede fino alla campana. Puoi cambiarlo fino all'inizio della partita.
    .example = Una tazza con scritto «Bastava una mail»
field-link = Un link
    .hint = Facoltativo. Compare quando si apre il regalo.
field-photo = Una foto
    .hint = Facoltativa. Compare quando si apre il regalo. Lascia vuoto per tenere quella che hai.
field-wishlist = Lista dei desideri
    .hint = La vede solo chi ha estratto il tuo nome.
    .example = Cioccolato fondente, calzini buffi, niente di profumato
field-note-pile = Nota di consegna
    .hint = La vede solo chi ti spedisce un regalo, dopo la partita. Cancellata quando è arrivato.
    .example = Il tuo indirizzo, «la mia scrivania» o «solo digitale»
field-note-draw = { field-note-pile }
    .hint = { field-note-pile.hint }
    .example = { field-note-pile.example }
field-note-double = { field-note-pile }
    .hint = La vedono solo il tuo Babbo segreto e, dopo la partita, chi spedisce il regalo che vinci.
    .example = { field-note-pile.example }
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
field-timer = La campana nascosta, in minuti
    .hint = Suona in un momento a caso di questo intervallo.
    .example = 10-15
field-dice = Dadi che girano insieme
field-quick-collect = Raccolta rapida
    .hint = Durante la raccolta tira il bot per tutto il tavolo.
field-not-your-own = Mai il tuo
    .hint = Alla fine si scambiano i regali perché nessuno tenga quello che ha portato.

## Refusals

refused-giftdice_already_answered = A quella hai già risposto. La tua risposta è in **Domande**.
refused-giftdice_already_asked = Quella domanda ce l'ho già. Apri **Domande** per farne un'altra.
refused-giftdice_already_drawn = I nomi sono già estratti. Il tuo è in **Segreto**.
refused-giftdice_bad_dice = Scegli da 1 a { $number } dadi.
refused-giftdice_bad_exclusion = Per un'esclusione servono almeno due persone diverse, e i bot non contano. Scegli di nuovo.
refused-giftdice_bad_faces = Le regole della casa vogliono una mossa per ognuno dei sei numeri. Scegli una variante già pronta.
refused-giftdice_bad_timer = Al timer serve un intervallo, come da 10 a 15 minuti, o la campana non sarebbe un segreto. Il primo numero deve essere il più piccolo, e il secondo al massimo { $number }.
refused-giftdice_bell_rang = 🔔 Troppo tardi: la campana è suonata, quindi non si è mosso nulla. Vediamo che cosa c'è nei pacchi!
refused-giftdice_date_passed = Quella data è già passata. Scegline una successiva, e controlla anno e fuso orario.
refused-giftdice_date_too_far = A quella data mancano più di { $number } giorni. Controlla l'anno.
refused-giftdice_draw_first = I nomi non sono ancora stati estratti. Prima premi **Estrai i nomi**.
refused-giftdice_draw_impossible = Così nessuna estrazione è possibile, quindi non ho cambiato nulla né avvisato nessuno.
refused-giftdice_draw_stuck = Con questo gruppo nessuna estrazione è più possibile, quindi la partita non può ancora iniziare.
refused-giftdice_gift_gone = Quel regalo non è più lì. Scegline un altro.
refused-giftdice_has_a_gift = Quella persona ormai ha un regalo. Scegli chi non ne ha.
refused-giftdice_muted = La persona che hai estratto ha silenziato le domande. La sua lista dei desideri può aiutarti.
refused-giftdice_nobody_to_ask = Un robot non ha risposte. Fidati del tuo istinto.
refused-giftdice_note_not_needed = Non aspetti altri pacchi, quindi non conservo una nota di consegna.
refused-giftdice_not_your_gift = Quel regalo non ce l'hai più. Scegline uno dei tuoi.
refused-giftdice_no_assignment = Quell'abbinamento non vale più. Quello attuale è in **Segreto**.
refused-giftdice_no_draw = In questa festa non si estraggono nomi. Premi **Inizia**, o scegli un'estrazione in **Regia**, **Estrazione**.
refused-giftdice_no_such_parcel = Non hai un pacco del genere. **Segreto** mostra che cosa spedisci e che cosa ricevi.
refused-giftdice_no_such_question = Quella domanda non c'è più. Riapri **Domande**.
refused-giftdice_questions_too_fast = Puoi fare { $number } domande all'ora. Riprova un po' più tardi.
refused-giftdice_questions_used_up = Hai fatto tutte le tue { $number } domande. Da qui in poi, fidati del tuo istinto.
refused-giftdice_reminded_recently =
    { $number ->
        [one] Un promemoria è partito da poco. Potrai mandarne un altro tra un minuto.
       *[other] Un promemoria è partito da poco. Potrai mandarne un altro tra { $number } minuti.
    }
refused-giftdice_same_holder = Quei due regali li ha la stessa persona. Scegli regali di due persone diverse.
refused-giftdice_someone_else = Scegli un'altra persona che sia ancora al tavolo.
refused-giftdice_too_many_exclusions = Una festa può avere { $number } esclusioni. Una sola famiglia può sostituire molte coppie.
refused-giftdice_wrapping_closed = La partita è iniziata, quindi il tuo pacco resta com'è. **Segreto** mostra che cosa contiene.
refused-giftdice_wrong_move = Il tuo tiro non chiede questo. Il tavolo dice che cosa fare.
refused-giftdice_your_own_gift = Quel regalo ormai ce l'hai tu. Scegli quello di un'altra persona.
