### Gift Dice: its commands, the table, the opening, the rules and the timer. Italian, model-written.

giftdice-name = Dadi e regali
giftdice-end-sure = Terminare la festa adesso? Si aprono i regali, e io li ridistribuisco perché ce ne sia esattamente uno a testa.

## Parcels. Keep the names short: they stand in every move.

parcel = { $colour } { $motif } #{ $number }
colour =
    .red = Rosso
    .blue = Blu
    .yellow = Giallo
    .green = Verde
    .purple = Viola
    .orange = Arancio
    .teal = Turchese
    .pink = Rosa
    .brown = Marrone
    .white = Bianco
    .black = Nero
    .silver = Argento
motif =
    .stars = a stelle
    .stripes = a righe
    .dots = a pois
    .hearts = a cuori
    .checks = a quadri
    .waves = a onde
    .diamonds = a rombi
    .trees = con abeti
    .rings = a cerchi
    .snowflakes = con neve
surprise-gift = una sorpresa
surprise-from = una sorpresa di { $name }
no-gift = niente
holds-count =
    { $number ->
        [0] Non ha regali
        [one] Ha 1 regalo
       *[other] Ha { $number } regali
    }
# What computer players bring, one to a line.
computer-gifts =
    una tazza con scritto «Robot senza infamia e senza lode»
    un cucchiaio per la mano sinistra
    un cactus con la sciarpina
    calzini con sopra disegnati altri calzini
    un puzzle da 1000 pezzi della nebbia in Val Padana
    una candela al profumo di portatile nuovo
    una paperella di gomma molto polemica
    il calendario dell'anno scorso, come nuovo
    un paio di baffi d'emergenza
    i canditi tolti da un panettone
    un sasso da compagnia, già addestrato
    una minuscola coppa per la presenza

## The moves on a die. A .brief has up to three words, and a .short one or two.

face-left = Tutti passano un regalo a sinistra
    .brief = Tutti a sinistra
    .short = sinistra
face-right = Tutti passano un regalo a destra
    .brief = Tutti a destra
    .short = destra
face-swap = Scambia un tuo regalo con un altro a scelta
    .brief = Scambiane uno
    .short = scambia
face-take = Ruba un regalo a chi vuoi
    .brief = Rubane uno
    .short = ruba
face-give = Cedi uno dei tuoi regali
    .brief = Cedine uno
    .short = cedi
face-nothing = Non succede niente
    .brief = Niente
    .short = niente
face-neighbours = Le due persone accanto a te scambiano
    .brief = I vicini scambiano
    .short = scambio ai lati
face-matchmake = Fai scambiare due persone a scelta
    .brief = Fai scambiare due
    .short = fai scambiare

## The table

phase-collecting = Raccolta
phase-swapping = Scambi
phase-evening-out = Uno a testa
phase-over = Un finale coi fiocchi!
hint-collecting =
    { $number ->
        [one] Solo con un 6 si prende un regalo. Al centro aspetta l'ultimo.
       *[other] Solo con un 6 si prende un regalo. Al centro ne restano { $number }.
    }
hint-evening-out = Chi ha più regali ne tiene uno e consegna gli altri.
prompt-roll = 👉 <b>{ $name }</b>, premi <b>Tira</b>!
prompt-pick = 👉 <b>{ $name }</b>, scegli un pacco dal centro.
prompt-swap = 👉 <b>{ $name }</b>, scegli il tuo scambio.
prompt-take = 👉 <b>{ $name }</b>, scegli un regalo da rubare.
prompt-give = 👉 <b>{ $name }</b>, scegli a chi cedere un regalo.
prompt-matchmake = 👉 <b>{ $name }</b>, scegli due regali da scambiare di posto.
prompt-hand_over = 👉 <b>{ $name }</b>, consegna un regalo in più a chi non ne ha.
prompt-rollers = 👉 Premete <b>Tira</b>: { $names }
prompt-choosers = 🤔 Alle prese con la scelta: { $names }
prompt-holders = 👉 { $names }: i regali in più si danno con <b>Consegna</b>.
prompt-next = ⏭️ Poi: { $names }
hands-centre = <b>Al centro</b>
hint-quoted = «{ $hint }»
prompt-quick-collect = 🍿 Rilassatevi: tiro io per tutto il tavolo finché il centro non è vuoto.
party-over =
    Un regalo a testa, esattamente. Grazie per aver giocato! 🎉
    <b>Segreto</b> ti dice dove spedire quello che hai portato. Premi <b>Spedito</b> quando è in viaggio e <b>Ricevuto</b> quando arriva il tuo.
# In the picture: a few words.
caption-rolled = Tiro di { $name }
caption-paused = In pausa
table-alt = Il tavolo, con { $seats } posti. Pacchi al centro: { $centre }.
button-surprise-me = A caso
button-hand-over = Consegna
button-hands = Chi ha cosa

## Choosing. These stand in selects: no tags, and at most 70 characters besides the gift.

you-rolled = 🎲 Hai fatto { $roll }.
choose-pick = Scegli un pacco
choose-take = A chi rubi il regalo?
choose-first-swap = Quale dei tuoi scambi?
choose-swap = Con chi scambi { $gift }?
choose-first-give = Quale dei tuoi cedi?
choose-give = A chi cedi { $gift }?
choose-first-matchmake = Scegli il primo regalo
choose-matchmake = Con quale scambi { $gift }?
choose-first-hand_over = Quale consegni?
choose-hand_over = A chi consegni { $gift }?

## A private list whose turn is over

choice-over = Questo turno è finito, qui non c'è più niente da scegliere. Il tavolo dice cos'è successo.
choice-passed-empty_handed = 🤷 La tua mossa salta: il tuo ultimo regalo se n'è appena andato.
choice-passed-others_empty_handed = 🤷 La tua mossa salta: nessun altro ha più un regalo.
choice-passed-empty_centre = 🤷 Il tuo 6 salta: l'ultimo pacco ha appena lasciato il centro.
choice-passed-no_two_neighbours = 🤷 La tua mossa salta: chi ti sta accanto non può scambiare.
choice-passed-no_two_holders = 🤷 La tua mossa salta: non ci sono più due persone con un regalo.
hand-over-later = Al tuo tavolo consegna prima un'altra persona. Ti avviso se perdi il turno.
hand-over-nothing = Non hai regali in più, quindi non devi fare niente. Rilassati!

## Moves. A message's attributes are other ways to say the same.

share = <b>{ $name }</b> riceve { $gift }
shares-and-more = { $shares } e { $number } ancora
line-collect-began = I regali sono tutti al centro. Per prenderne uno serve un 6!
    .b = Guardate che montagna! Fai 6 e un pacco è tuo.
line-missed = <b>{ $name }</b> fa { $roll }. Niente da fare.
    .b = Un { $roll } per <b>{ $name }</b>. I pacchi non fanno una piega.
    .c = <b>{ $name }</b> agita, soffia, tira e fa… { $roll }.
    .d = <b>{ $name }</b> fa { $roll }. Sarà per la prossima!
line-rolled-six = <b>{ $name }</b> fa 6 e può scegliere!
    .b = Un 6! Avvicinati al mucchio, <b>{ $name }</b>.
    .c = Eccolo: un 6 per <b>{ $name }</b>!
line-picked = <b>{ $name }</b> sceglie { $gift }.
    .b = <b>{ $name }</b> dà una scrollatina a { $gift } e se lo tiene.
    .c = <b>{ $name }</b> aveva adocchiato { $gift } dall'inizio.
line-round = Esce il 6! { $shares }. Ancora al centro: { $remaining }.
    .b = Tira tutto il tavolo: { $shares }. Da assegnare: { $remaining }.
line-round-empty = Tira tutto il tavolo, e neanche un 6!
    .b = Un giro intero senza un 6. Da capo!
line-swap-began = Il timer nascosto è partito. Scambiate finché potete!
    .b = La campana suonerà, ma nessuno sa quando. Via agli scambi!
line-choosing-swap = <b>{ $name }</b> fa { $roll } e va a caccia di un affare…
    .b = Un { $roll }! <b>{ $name }</b> fa uno scambio.
line-choosing-take = <b>{ $name }</b> fa { $roll }. Tenetevi stretti i pacchi!
    .b = Un { $roll }! <b>{ $name }</b> ruba un regalo.
line-choosing-give = <b>{ $name }</b> fa { $roll } e deve cedere un regalo…
    .b = Un { $roll }! È il momento della generosità, <b>{ $name }</b>.
line-choosing-matchmake = <b>{ $name }</b> fa { $roll } e farà scambiare due persone…
    .b = Un { $roll }! <b>{ $name }</b> decide chi scambia con chi.
line-shifted-left = <b>{ $name }</b> fa { $roll }: passate un regalo a sinistra!
    .b = Un { $roll } di <b>{ $name }</b>, e i pacchi scivolano a sinistra.
    .c = Tutto a sinistra! Ringraziate <b>{ $name }</b> e il suo { $roll }.
line-shifted-right = <b>{ $name }</b> fa { $roll }: passate un regalo a destra!
    .b = Un { $roll } di <b>{ $name }</b>, e i pacchi scivolano a destra.
    .c = Tutto a destra! Ringraziate <b>{ $name }</b> e il suo { $roll }.
line-swapped = <b>{ $name }</b> dà { $gave } a <b>{ $other }</b> in cambio di { $got }.
    .b = Affare fatto! A <b>{ $name }</b> va { $got }, a <b>{ $other }</b> va { $gave }.
    .c = <b>{ $name }</b> rifila { $gave } a <b>{ $other }</b> e se ne va fischiettando con { $got }.
line-took = <b>{ $name }</b> ruba { $gift } a <b>{ $other }</b>!
    .b = Zac! <b>{ $name }</b> soffia { $gift } a <b>{ $other }</b>.
    .c = <b>{ $other }</b> si distrae, e <b>{ $name }</b> se la svigna con { $gift }.
line-gave = <b>{ $name }</b> cede { $gift } a <b>{ $other }</b>.
    .b = Che pensiero gentile! <b>{ $name }</b> offre { $gift } a <b>{ $other }</b>.
    .c = Con un sorriso eroico, <b>{ $name }</b> porge { $gift } a <b>{ $other }</b>.
line-made-swap-neighbours = <b>{ $name }</b> fa { $roll }, scambio ai lati: <b>{ $first }</b> riceve { $secondGift } e <b>{ $second }</b> riceve { $firstGift }.
    .b = Un { $roll }! Giù la testa, <b>{ $name }</b>: { $secondGift } vola da <b>{ $first }</b>, e { $firstGift } da <b>{ $second }</b>.
line-made-swap-matchmake = <b>{ $name }</b> ha deciso: <b>{ $first }</b> riceve { $secondGift } e <b>{ $second }</b> riceve { $firstGift }.
    .b = Per ordine di <b>{ $name }</b>, { $secondGift } va a <b>{ $first }</b> e { $firstGift } a <b>{ $second }</b>.
line-rested = <b>{ $name }</b> fa { $roll }. Non succede niente. Fiuu!
    .b = Un { $roll } per <b>{ $name }</b>. Tutto tace.
    .c = <b>{ $name }</b> fa { $roll }, e il tavolo tira il fiato.
line-passed-empty_handed = <b>{ $name }</b> fa { $roll }, ma non ha regali da giocare.
    .b = Un { $roll }, ma <b>{ $name }</b> è a mani vuote e passa.
line-passed-others_empty_handed = <b>{ $name }</b> fa { $roll }, ma ha già tutti i regali!
    .b = Un { $roll }, ma i regali li ha solo <b>{ $name }</b>.
line-passed-empty_centre = <b>{ $name }</b> ha fatto { $roll }, ma l'ultimo pacco è appena sparito.
    .b = Il tuo { $roll } arriva tardi, <b>{ $name }</b>: il centro è vuoto.
line-passed-no_two_neighbours = <b>{ $name }</b> fa { $roll }, ma non ha accanto due persone con un regalo.
    .b = Un { $roll } per <b>{ $name }</b>, ma ai lati non si può scambiare.
line-passed-no_two_holders = <b>{ $name }</b> fa { $roll }, ma non ci sono due persone con regali da scambiare.
    .b = Un { $roll } per <b>{ $name }</b>, ma una sola persona ha tutti i regali.
line-arrived = <b>{ $name }</b> arriva di corsa con { $gift } e si siede!
    .b = Meglio tardi che mai: ecco <b>{ $name }</b>, con { $gift }.
line-withdrew = { $gift } se ne va con <b>{ $name }</b>. { $rest }
    .b = <b>{ $name }</b> si porta via { $gift }. { $rest }
line-withdrew-from = <b>{ $name }</b> aveva portato { $gift } e se lo riprende: <b>{ $other }</b> lo perde. { $rest }
withdrew-rest = Il resto si divide: { $shares }.
line-rang = La campana! Fermi gli scambi, si aprono i regali.
    .b = Din don dan! Tempo scaduto.
line-unwrapped = Fine dei giochi. Aprite i regali!
    .b = Ci fermiamo qui. Via la carta!
line-handed-over = <b>{ $name }</b> consegna { $gift } a <b>{ $other }</b>.
    .b = Nessuno resta a mani vuote: <b>{ $other }</b> riceve { $gift } da <b>{ $name }</b>.
line-traded = Nessuno tiene ciò che ha portato, quindi { $shares }.
    .b = Un ultimo giro, perché nessuno tenga il proprio: { $shares }.

## The opening. A .title and .subtitle stand in the picture.

opening-bell = <h1>🔔 È suonata la campana!</h1>
    .title = Tempo scaduto!
    .subtitle = Fermi gli scambi, si aprono i regali
    .alt = Una campana dorata suona sopra pacchi che esplodono in coriandoli.
opening-early = <h1>🎀 È ora di aprire i regali!</h1>
    .title = Aprite i regali!
    .subtitle = Tutti in una volta
    .alt = Una campana dorata è appesa sopra pacchi che esplodono in coriandoli.
# What is inside follows on the next line.
opening-entry = <b>{ $name }</b> scarta { $gift } e trova…
    .b = <b>{ $name }</b> strappa la carta di { $gift }. Ed ecco…
    .c = <b>{ $name }</b> solleva il coperchio di { $gift } e scopre…
    .d = Vola via la carta di { $gift }, e <b>{ $name }</b> ha in mano…
# In a big party, where people look for their own name.
opening-entry-short = <b>{ $name }</b> · { $gift }
opening-brought-by = L'ha portato { $bringer }.
opening-undescribed = ❓ Solo { $bringer }, che l'ha portato, sa che cos'è.
describe-ask = Che cosa hai portato? Raccontacelo!
# Also a form's title.
button-describe = Di' che cos'è
described = 🎁 Ora lo sappiamo! { $bringer } ha portato <b>{ $gift }</b>, e ce l'ha <b>{ $name }</b>.
opening-their-own = 🪃 Proprio il regalo che aveva portato!
opening-chosen-for = L'ha portato { $bringer }, pensando a { $name }.
opening-found-its-person = 🎯 L'ha portato { $bringer }, pensando proprio a questa persona!
opening-found-count =
    { $number ->
        [0] 🎯 <b>Neanche un regalo su { $total }</b> è dalla persona per cui era stato scelto!
        [one] 🎯 <b>1 regalo su { $total }</b> è dalla persona per cui era stato scelto.
       *[other] 🎯 <b>{ $number } regali su { $total }</b> sono dalle persone per cui erano stati scelti.
    }
opening-empty-handed = 🫴 <b>A mani vuote, ma ancora per poco:</b> { $names }
photo-alt = Una foto del regalo: { $gift }

## In My secret

holding = 🤲 <b>Hai in mano:</b> { $gifts }
holding-nothing = 🤲 Al momento non hai regali. Alla fine ce ne sarà esattamente uno a testa.
holding-opened = 🎉 <b>Hai:</b> { $gifts }
own-gift = 🎁 <b>Hai portato:</b> { $gift }
own-gift-surprise = 🎁 Non hai detto che cosa hai portato. Te lo chiederò all'apertura dei regali.
own-gift-undescribed = <li>Non hai detto che cosa hai portato. Premi <b>Di' che cos'è</b>.</li>
own-turn = <li>Tocca a te <a to={ $link }>al tavolo</a>.</li>
own-hint = 👂 <b>Il suo indizio:</b> { $hint }
own-holders-note = 🔒 Ha un biglietto per chi lo avrà alla fine.
holders-note = 🔒 <b>Un biglietto di { $name }, solo per te:</b>
meant-for-you-held = 🎯 Hai il regalo che era destinato a te: { $gift }.
meant-for-you-elsewhere = 🎯 Il regalo destinato a te, { $gift }, ce l'ha <b>{ $name }</b>.
own-photo-alt = La foto del tuo regalo.
wrap-done = ✅ Incartato! Nessuno sbircia fino alla campana.
wrap-empty = Scrivi che cosa c'è dentro, anche con una parola sola.
no-photo-sure = Togliere la foto del tuo regalo? Non ne tengo una copia.
photo-removed = ✅ Foto rimossa.
# At most 100 characters each.
favourite-prompt = Segna un preferito: lo passi per ultimo
favourite-is = Il tuo preferito
leave-takes-gift = Devi andare? Il pilota automatico può giocare per te, e il posto resta tuo. Se esci, il tuo regalo esce con te, e non ne vinci nessuno.
leave-may-return = Fino alla campana puoi premere di nuovo <b>Partecipa</b>.
leave-ends-game = Resterebbe una sola persona, quindi la partita finirebbe.
leave-erases-all = Se esci, ciò che hai scritto per questa festa viene cancellato.
leave-gift-stays = Devi andare? In entrambi i casi il tuo regalo resta in gioco e il pilota automatico gioca per te, quindi ne dai uno e ne ricevi uno. Con <b>Esci</b> smetto anche di chiamarti.
left-gift-stays = Hai lasciato il tavolo, e il pilota automatico gioca per te. Il tuo regalo resta in gioco: ti dirò chi lo vince, e ne riceverai uno anche tu.
own-withdrawn = 🚪 Hai lasciato la partita a dadi. I tuoi regali da Babbo segreto restano validi.
own-removed = 🚪 La regia ti ha tolto dalla partita a dadi. I tuoi regali da Babbo segreto restano validi.

## The result and the recap. Awards stand in the picture: keep them short.

last-moves-title = Le ultime mosse
last-move-handed_over = 🤝 Da <b>{ $name }</b> a <b>{ $other }</b>: { $gift }
last-move-not_your_own = 🔀 Da <b>{ $name }</b> a <b>{ $other }</b>, perché nessuno tenga il proprio: { $gift }
last-move-leaver = 🧳 Da <b>{ $name }</b>, che ha lasciato la festa, a <b>{ $other }</b>: { $gift }
last-move-gone = 🧳 <b>{ $name }</b> perde { $gift }: chi l'ha portato ha lasciato la festa.
result-found-legend = 🎯 Il regalo scelto proprio per quella persona.
recap-title = I premi della serata
award-stolen = Il più rubato
    .detail =
        { $number ->
            [one] rubato una volta
           *[other] rubato { $number } volte
        }
award-took = La mano più lesta
    .detail = ha rubato { $number } regali
award-gave = Il cuore più grande
    .detail = ha ceduto { $number } regali
award-home = Tornato a casa
    .detail = di nuovo da { $name }
award-found = Era destino
    .detail = è arrivato a { $name }

## The rules

range-minutes = { $shortest }–{ $longest } minuti
range-seconds = { $shortest }–{ $longest } secondi
rules-begin = <b>Raccolta.</b> Tirate a turno: un 6 vale un regalo.
rules-begin-quick = <b>Raccolta.</b> Tiro io per tutti: un 6 vale un regalo.
rules-begin-drawn = <b>Parti</b> con il regalo scelto per te.
rules-swap = <b>Scambi</b> fino alla campana nascosta, { $timer }:
rules-end = <b>Si scarta!</b> Un regalo a testa.
rules-end-not-your-own = <b>Si scarta!</b> Un regalo a testa, mai il proprio.
rules-details =
    <b>Buono a sapersi</b>
    <li>Non si scarta nulla prima della campana, e un regalo non si rifiuta.</li>
    <li>Dopo la campana, i regali in più vanno a chi non ne ha.</li>
    <li>Se una mossa non si può fare, si passa. Se si può, è obbligatoria.</li>
    <li>Quando si passa un regalo, parte quello che hai da più tempo. Segna un preferito in <b>Segreto</b>, e partirà per ultimo.</li>
    <li>Da dodici persone in su girano due dadi insieme. Una festa grande può invece giocare a piccoli tavoli, con un dado ciascuno e una sola campana.</li>
    <li>Da nove persone in su i regali si mostrano uno alla volta, dopo la ridistribuzione.</li>
    <li>Una scelta non finita al suono della campana non vale.</li>
    <li>Se ti allontani, gioca per te il pilota automatico. Con un clic riprendi il tuo posto.</li>
rules-print = Apri l'immagine per salvarla o stamparla.

## The printed sheet: plain text, a paragraph to a line.

giftdice-sheet-alt = Le stesse regole in una pagina, da stampare.
giftdice-sheet-subtitle = Uno scambio di regali con un dado e una campana a sorpresa
giftdice-sheet-collect =
    Mettete al centro un regalo incartato a testa. Si tira a turno, verso sinistra. Con un 6 scegli un regalo, altrimenti passi il dado. Puoi raccoglierne tanti o nessuno. Calcolate un minuto a persona.
    .heading = Raccolta
giftdice-sheet-drawn =
    Porti un regalo scherzo incartato per la persona che hai estratto, e parti con quello scelto per te.
    .heading = Inizio
giftdice-sheet-swap =
    Avviate un timer di { $timer } che nessuno possa vedere. Continuate a tirare a turno e fate ciò che dice il dado. Da dodici persone in su, usate due dadi che partono da lati opposti.
    .heading = Scambi
giftdice-sheet-bell =
    La campana chiude subito il gioco, anche a metà mossa. Si scarta nello stesso momento. Poi chi ha più regali li consegna, uno alla volta, a chi non ne ha, finché ce n'è esattamente uno a testa.
    .heading = La campana
giftdice-sheet-bell-not-your-own =
    { giftdice-sheet-bell } Chi resta con il regalo che ha portato lo scambia con qualcun altro.
    .heading = { giftdice-sheet-bell.heading }
giftdice-sheet-fair =
    Non si scarta nulla prima della campana. Un regalo non si rifiuta. Se una mossa non si può fare, si passa.
    .heading = Patti chiari
giftdice-sheet-faces = Che cosa dice il dado durante gli scambi
giftdice-sheet-footer = Niente dado? Usa /giftdice roll. Niente timer? Usa /giftdice timer.

## At a real table

real-roll = <h1>🎲 È un { $roll }!</h1>
real-roll-six = Ancora alla raccolta? Allora il 6 prende un regalo dal centro.
real-roll-no-six = Ancora alla raccolta? Allora conta solo il 6: passa il dado.
timer-title = ⏳ Il timer nascosto
timer-ticking = Dura { $timer }, e nessuno sa quanto di preciso. Scambiate fino alla campana!
timer-rang = È suonata la campana. Aprite i regali, poi ridistribuiteli finché ce n'è esattamente uno a testa.
timer-stopped = Il timer è stato fermato prima della campana.
next-timer = ✅ <b>Niente da fare:</b> avviso nel canale quando suona la campana.
timer-started = Il timer è partito. Ti avviso al suono della campana, quindi tieni l'audio acceso.
timer-running = In questo canale c'è già un timer in corso, e suonerà qui.
timer-end-sure = Fermare il timer? La campana non suonerà.
timer--refused-over = Questo timer si è fermato. Premi <b>Ricomincia</b> per un altro.
button-timer-again = Ricomincia

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

command-giftdice = Uno scambio di regali con i dadi e una campana nascosta
command-giftdice-new = Invita questo canale a una festa. Ogni opzione si può cambiare dopo
command-giftdice-new-mode = Se prima si estraggono i nomi (di base nessuna estrazione)
    .name = modalità
    .pile = Mucchio: un regalo a testa, senza estrazione
    .draw = Estrazione: scegli un regalo scherzo per una persona
    .double = Doppia estrazione: un regalo scherzo e uno da Babbo segreto
command-giftdice-new-date = Quando si gioca, per esempio: 18 dic 17:00 Roma
    .name = data
command-giftdice-new-dice = Quanti dadi girano insieme (di base uno, e due da dodici persone)
    .name = dadi
command-giftdice-new-quick_collect = Durante la raccolta tira il bot per tutto il tavolo
    .name = raccolta_rapida
command-giftdice-new-not_your_own = Scambi finali perché nessuno tenga il regalo che ha portato (predefinito: sì)
    .name = mai_il_tuo
command-giftdice-new-house_table = Che cosa significano i numeri del dado
    .name = regole_della_casa
    .printed = Le regole originali
    .wuerfelwichteln = Würfelwichteln: solo scambi e passaggi
    .pakkeleg = Pakkeleg: si ruba solo con il 6
command-giftdice-board = Porta il tavolo in fondo al canale
command-giftdice-me = Guarda in privato chi hai estratto, il tuo regalo e che cosa fare ora
command-giftdice-rules = Le regole, con una pagina da stampare
command-giftdice-roll = Tira un dado per un tavolo vero e scopri che cosa significa il numero
command-giftdice-timer = Avvia solo la campana nascosta, per un tavolo vero
command-giftdice-end = Termina la festa o il timer di questo canale
option-shortest = Minuti minimi prima della campana nascosta (di base 10)
    .name = minimo
option-longest = Minuti massimi prima della campana nascosta (di base 15)
    .name = massimo
party-opened = L'invito è pronto! Premi lì <b>Partecipa</b> se giochi anche tu. Quando il gruppo è al completo, premi <b>Regia</b> e poi <b>Inizia</b>.

## Buttons. A form's title has at most 45 characters.

# *
button-wrap = Incarta
button-faster = Più veloce
button-no-photo = Togli la foto
# *
button-options = Opzioni di gioco
button-faces = Regole della casa
button-mode = Estrazione

## The invitation

invitation-pile = Premi <b>Partecipa</b>, poi <b>Incarta</b>. Resta un segreto fino alla campana.
invitation-draw = Premi <b>Partecipa</b>. Estrarrai qualcuno per cui scegliere un regalo scherzo.
invitation-double = Premi <b>Partecipa</b>. Estrarrai due nomi: per un regalo scherzo e uno da Babbo segreto.
invitation-wrapped = 🎁 Incartati: { $number }
invitation-length = ⏱️ Circa { $shortest }–{ $longest } minuti.
invitation-faster = ⚡ Quanta gente! Con <b>Più veloce</b> la raccolta la fa il bot e girano { $dice } dadi: circa { $shortest }–{ $longest } minuti.
invitation-more-dice = ⚡ Quanta gente! Con <b>Più veloce</b> girano { $dice } dadi insieme, e si gioca più spesso.
start-early = La festa è in programma per { $date }.
start-gaps = Ad alcune persone manca a chi fare un regalo, o da chi riceverlo. La partita inizia comunque con un regalo a testa.
start-sure = Iniziare comunque la partita adesso? Non si torna indietro.
call-the-roll-sure = Fare comunque l'appello adesso? Tutti ricevono una notifica.

## The host's panel

tally-wrapped = 🎁 Regali incartati: <b>{ $number } su { $total }</b>
tally-addresses = 📮 Indirizzi: <b>{ $number } su { $total }</b>
next-collecting = ✅ <b>Niente da fare:</b> il timer nascosto parte quando viene raccolto l'ultimo regalo.
next-swapping = ✅ <b>Niente da fare:</b> la campana chiude gli scambi. Se il tempo stringe, premi <b>Festa</b> e poi <b>Termina</b>.
next-evening-out = ✅ <b>Niente da fare:</b> si stanno consegnando i regali in più. Se qualcuno tarda, premi <b>Salta un turno</b>.
timer-unreadable = Indica il timer con due numeri di minuti, per esempio <code>10-15</code>. Non ho cambiato nulla.
dice-count =
    { $number ->
        [0] Uno, o due da 12 persone
        [one] 1 dado
       *[other] { $number } dadi
    }
house-table =
    <h3>🎲 Regole della casa</h3>
    Scegli una variante già pronta, o premi un numero per cambiarne la mossa.
    .printed = Le regole originali
    .wuerfelwichteln = Würfelwichteln: solo scambi e passaggi
    .pakkeleg = Pakkeleg: si ruba solo con il 6
house-table-preset = Una variante già pronta
house-table-face = Che cosa deve significare un <b>{ $roll }</b>?
house-table-move = Scegli una mossa
mode =
    .pile = Mucchio: senza estrazione
    .draw = Estrazione: un regalo scherzo per una persona
    .double = Doppia estrazione: regalo scherzo e da Babbo segreto
mode-explained =
    <h3>🎩 Un'estrazione segreta</h3>
    Ognuno scopre in privato per chi scegliere un regalo scherzo, e quella persona inizia la partita con quel regalo. La doppia estrazione aggiunge un secondo nome, per un regalo da Babbo segreto che resta fuori dal gioco.
mode-chosen = ✅ Salvato.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-gift = Che cosa c'è dentro?
    .hint = Nessuno lo vede finché non si scartano i regali.
    .example = Una tazza con scritto «Bastava una mail»
field-hint = Un indizio, per farlo desiderare
    .hint = Facoltativo. Chiunque può leggerlo mentre il pacco è chiuso.
    .example = Tintinna, e pesa più di quanto sembra
field-link = Un link
    .hint = Facoltativo. All'apertura lo vede chiunque, quindi niente codici di buoni.
field-holders-note = Un biglietto per chi lo avrà alla fine
    .hint = Facoltativo. Lo vede solo quella persona.
field-described = Che cosa hai portato?
    .hint = Lo vedrà chiunque.
field-photo = Una foto
    .hint = Facoltativa. Compare quando si apre il regalo. Lascia vuoto per tenere quella che hai.
field-timer = La campana nascosta, in minuti
    .hint = Suona in un momento a caso di questo intervallo.
    .example = 10-15
field-dice = Dadi che girano insieme
field-quick-collect = Raccolta rapida
    .hint = Durante la raccolta tira il bot per tutto il tavolo.
field-not-your-own = Mai il tuo
    .hint = Alla fine si scambiano i regali perché nessuno tenga quello che ha portato.
field-show = L'apertura
    .by-size = Tutto insieme fino a 8 persone, oltre uno show
    .together = Tutti i regali insieme
    .show = Uno show: un regalo alla volta

## Refusals. Each says what to do instead.

refused-giftdice_bad_dice = Scegli da 1 a { $number } dadi.
refused-giftdice_bad_faces = Le regole della casa vogliono una mossa per ognuno dei sei numeri. Scegli una variante già pronta.
refused-giftdice_bad_timer = Al timer serve un intervallo, come da 10 a 15 minuti, o la campana non sarebbe un segreto. Il primo numero deve essere il più piccolo, e il secondo al massimo { $number }.
refused-giftdice_bell_rang = 🔔 Troppo tardi: la campana è suonata, quindi non si è mosso nulla. Vediamo che cosa c'è nei pacchi!
refused-giftdice_fits_one_table = A un tavolo stanno fino a { $number } persone. Premi <b>Inizia</b>.
refused-giftdice_nothing_to_describe = È solo per chi non aveva ancora detto che cosa portava quando il suo regalo è stato aperto.
refused-giftdice_gift_gone = Quel regalo non è più lì. Scegline un altro.
refused-giftdice_has_a_gift = Quella persona ormai ha un regalo. Scegli chi non ne ha.
refused-giftdice_not_your_gift = Quel regalo non ce l'hai più. Scegline uno dei tuoi.
refused-giftdice_same_holder = Quei due regali li ha la stessa persona. Scegli regali di due persone diverse.
refused-giftdice_someone_else = Scegli un'altra persona che sia ancora al tavolo.
refused-giftdice_wrong_move = Il tuo tiro non chiede questo. Il tavolo dice che cosa fare.
refused-giftdice_your_own_gift = Quel regalo ormai ce l'hai tu. Scegli quello di un'altra persona.
mode-fixed = <small>Non si può più cambiare, perché i nomi sono estratti.</small>
own-voucher = 🎟️ È un buono. Do io il codice a chi lo avrà alla fine, quindi non devi mandare nulla.
