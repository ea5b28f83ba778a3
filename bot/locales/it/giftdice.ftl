### Gift Dice in play: the table, the opening, the rules and the timer. Italian, model-written.

giftdice-name = Dadi e regali
giftdice-end-sure = Terminare la festa adesso? Si aprono i regali, e io li ridistribuisco perché ce ne sia esattamente uno a testa.

## Parcels. The colour agrees with an unspoken "pacco", and the motif brings its own preposition.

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

## The moves on a die

face-left = Tutti passano un regalo a sinistra
    .short = sinistra
face-right = Tutti passano un regalo a destra
    .short = destra
face-swap = Scambia un tuo regalo con un altro a scelta
    .short = scambia
face-take = Ruba un regalo a chi vuoi
    .short = ruba
face-give = Cedi uno dei tuoi regali
    .short = cedi
face-nothing = Non succede niente
    .short = niente
face-neighbours = Le due persone accanto a te scambiano
    .short = scambio ai lati
face-matchmake = Fai scambiare due persone a scelta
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
prompt-roll = 👉 **{ $name }**, premi **Tira**!
prompt-pick = 👉 **{ $name }**, scegli un pacco dal centro.
prompt-swap = 👉 **{ $name }**, scegli il tuo scambio.
prompt-take = 👉 **{ $name }**, scegli un regalo da rubare.
prompt-give = 👉 **{ $name }**, scegli a chi cedere un regalo.
prompt-matchmake = 👉 **{ $name }**, scegli due regali da scambiare di posto.
prompt-hand_over = 👉 **{ $name }**, consegna un regalo in più a chi non ne ha.
prompt-rollers = 👉 Premete **Tira**: { $names }
prompt-choosers = 🤔 Alle prese con la scelta: { $names }
prompt-holders = 👉 Premi **Consegna** per dare i regali in più: { $names }
prompt-quick-collect = 🍿 Rilassatevi: tiro io per tutto il tavolo finché il centro non è vuoto.
party-over =
    Un regalo a testa, esattamente. Grazie per aver giocato! 🎉
    {"**"}Segreto** ti dice dove spedire quello che hai portato. Premi **Spedito** quando è in viaggio e **Ricevuto** quando arriva il tuo.
caption-rolled = Tiro di { $name }
caption-paused = In pausa
table-alt = Il tavolo, con { $seats } posti. Pacchi al centro: { $centre }.
button-surprise-me = A caso
button-hand-over = Consegna
button-hands = Chi ha cosa

## Choosing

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

## Moves

share = **{ $name }** riceve { $gift }
shares-and-more = { $shares } e { $number } ancora
line-collect-began = I regali sono tutti al centro. Per prenderne uno serve un 6!
    .b = Guardate che montagna! Fai 6 e un pacco è tuo.
line-missed = **{ $name }** fa { $roll }. Niente da fare.
    .b = Un { $roll } per **{ $name }**. I pacchi non fanno una piega.
    .c = **{ $name }** agita, soffia, tira e fa… { $roll }.
    .d = **{ $name }** fa { $roll }. Sarà per la prossima!
line-rolled-six = **{ $name }** fa 6 e può scegliere!
    .b = Un 6! Avvicinati al mucchio, **{ $name }**.
    .c = Eccolo: un 6 per **{ $name }**!
line-picked = **{ $name }** sceglie { $gift }.
    .b = **{ $name }** dà una scrollatina a { $gift } e se lo tiene.
    .c = **{ $name }** aveva adocchiato { $gift } dall'inizio.
line-round = Esce il 6! { $shares }. Ancora al centro: { $remaining }.
    .b = Tira tutto il tavolo: { $shares }. Da assegnare: { $remaining }.
line-round-empty = Tira tutto il tavolo, e neanche un 6!
    .b = Un giro intero senza un 6. Da capo!
line-swap-began = Il timer nascosto è partito. Scambiate finché potete!
    .b = La campana suonerà, ma nessuno sa quando. Via agli scambi!
line-choosing-swap = **{ $name }** fa { $roll } e va a caccia di un affare…
    .b = Un { $roll }! **{ $name }** fa uno scambio.
line-choosing-take = **{ $name }** fa { $roll }. Tenetevi stretti i pacchi!
    .b = Un { $roll }! **{ $name }** ruba un regalo.
line-choosing-give = **{ $name }** fa { $roll } e deve cedere un regalo…
    .b = Un { $roll }! È il momento della generosità, **{ $name }**.
line-choosing-matchmake = **{ $name }** fa { $roll } e farà scambiare due persone…
    .b = Un { $roll }! **{ $name }** decide chi scambia con chi.
line-shifted-left = **{ $name }** fa { $roll }: passate un regalo a sinistra!
    .b = Un { $roll } di **{ $name }**, e i pacchi scivolano a sinistra.
    .c = Tutto a sinistra! Ringraziate **{ $name }** e il suo { $roll }.
line-shifted-right = **{ $name }** fa { $roll }: passate un regalo a destra!
    .b = Un { $roll } di **{ $name }**, e i pacchi scivolano a destra.
    .c = Tutto a destra! Ringraziate **{ $name }** e il suo { $roll }.
line-swapped = **{ $name }** dà { $gave } a **{ $other }** in cambio di { $got }.
    .b = Affare fatto! A **{ $name }** va { $got }, a **{ $other }** va { $gave }.
    .c = **{ $name }** rifila { $gave } a **{ $other }** e se ne va fischiettando con { $got }.
line-took = **{ $name }** ruba { $gift } a **{ $other }**!
    .b = Zac! **{ $name }** soffia { $gift } a **{ $other }**.
    .c = **{ $other }** si distrae, e **{ $name }** se la svigna con { $gift }.
line-gave = **{ $name }** cede { $gift } a **{ $other }**.
    .b = Che pensiero gentile! **{ $name }** offre { $gift } a **{ $other }**.
    .c = Con un sorriso eroico, **{ $name }** porge { $gift } a **{ $other }**.
line-made-swap-neighbours = **{ $name }** fa { $roll }, scambio ai lati: **{ $first }** riceve { $secondGift } e **{ $second }** riceve { $firstGift }.
    .b = Un { $roll }! Giù la testa, **{ $name }**: { $secondGift } vola da **{ $first }**, e { $firstGift } da **{ $second }**.
line-made-swap-matchmake = **{ $name }** ha deciso: **{ $first }** riceve { $secondGift } e **{ $second }** riceve { $firstGift }.
    .b = Per ordine di **{ $name }**, { $secondGift } va a **{ $first }** e { $firstGift } a **{ $second }**.
line-rested = **{ $name }** fa { $roll }. Non succede niente. Fiuu!
    .b = Un { $roll } per **{ $name }**. Tutto tace.
    .c = **{ $name }** fa { $roll }, e il tavolo tira il fiato.
line-passed-empty_handed = **{ $name }** fa { $roll }, ma non ha regali da giocare.
    .b = Un { $roll }, ma **{ $name }** è a mani vuote e passa.
line-passed-others_empty_handed = **{ $name }** fa { $roll }, ma ha già tutti i regali!
    .b = Un { $roll }, ma i regali li ha solo **{ $name }**.
line-passed-empty_centre = **{ $name }** ha fatto { $roll }, ma l'ultimo pacco è appena sparito.
    .b = Il tuo { $roll } arriva tardi, **{ $name }**: il centro è vuoto.
line-passed-no_two_neighbours = **{ $name }** fa { $roll }, ma non ha accanto due persone con un regalo.
    .b = Un { $roll } per **{ $name }**, ma ai lati non si può scambiare.
line-passed-no_two_holders = **{ $name }** fa { $roll }, ma non ci sono due persone con regali da scambiare.
    .b = Un { $roll } per **{ $name }**, ma una sola persona ha tutti i regali.
line-arrived = **{ $name }** arriva di corsa con { $gift } e si siede!
    .b = Meglio tardi che mai: ecco **{ $name }**, con { $gift }.
line-withdrew = { $gift } se ne va con **{ $name }**.
    .b = **{ $name }** si porta via { $gift }.
line-withdrew-sharing = { $gift } se ne va con **{ $name }**. Il resto si divide: { $shares }.
    .b = **{ $name }** si porta via { $gift } e lascia il resto: { $shares }.
line-rang = La campana! Fermi gli scambi, si aprono i regali.
    .b = Din don dan! Tempo scaduto.
line-unwrapped = Fine dei giochi. Aprite i regali!
    .b = Ci fermiamo qui. Via la carta!
line-handed-over = **{ $name }** consegna { $gift } a **{ $other }**.
    .b = Nessuno resta a mani vuote: **{ $other }** riceve { $gift } da **{ $name }**.
line-traded = Nessuno tiene ciò che ha portato, quindi { $shares }.
    .b = Un ultimo giro, perché nessuno tenga il proprio: { $shares }.

## The opening

opening-bell = # 🔔 È suonata la campana!
    .title = Tempo scaduto!
    .subtitle = Fermi gli scambi, si aprono i regali
    .alt = Una campana dorata suona sopra pacchi che esplodono in coriandoli.
opening-early = # 🎀 È ora di aprire i regali!
    .title = Aprite i regali!
    .subtitle = Tutti in una volta
    .alt = Una campana dorata è appesa sopra pacchi che esplodono in coriandoli.
opening-entry = **{ $name }** scarta { $gift } e trova…
    .b = **{ $name }** strappa la carta di { $gift }. Ed ecco…
    .c = **{ $name }** solleva il coperchio di { $gift } e scopre…
    .d = Vola via la carta di { $gift }, e **{ $name }** ha in mano…
opening-entry-short = **{ $name }** · { $gift }
opening-brought-by = L'ha portato { $bringer }.
opening-their-own = 🪃 Proprio il regalo che aveva portato!
opening-chosen-for = L'ha portato { $bringer }, pensando a { $name }.
opening-found-its-person = 🎯 L'ha portato { $bringer }, pensando proprio a questa persona!
opening-found-count =
    { $number ->
        [0] 🎯 **Neanche un regalo su { $total }** è dalla persona per cui era stato scelto!
        [one] 🎯 **1 regalo su { $total }** è dalla persona per cui era stato scelto.
       *[other] 🎯 **{ $number } regali su { $total }** sono dalle persone per cui erano stati scelti.
    }
opening-empty-handed = 🫴 **A mani vuote, ma ancora per poco:** { $names }
photo-alt = Una foto del regalo: { $gift }

## In My secret

holding = 🤲 **Hai in mano:** { $gifts }
holding-nothing = 🤲 Al momento non hai regali. Alla fine ce ne sarà esattamente uno a testa.
holding-opened = 🎉 **Hai:** { $gifts }

## The result and the recap

result-title = 🎁 Chi porta a casa cosa
result-found-legend = 🎯 Il regalo scelto proprio per quella persona.
recap-title = I premi della serata
award-stolen = Il più rubato
    .detail =
        { $number ->
            [one] rubato una volta
           *[other] rubato { $number } volte
        }
award-journey = Il giramondo
    .detail =
        { $number ->
            [one] un passaggio di mano
           *[other] { $number } passaggi di mano
        }
award-home = Tornato a casa
    .detail = di nuovo da { $name }
award-found = Era destino
    .detail = è arrivato a { $name }

## The rules

range-minutes = { $shortest }–{ $longest } minuti
range-seconds = { $shortest }–{ $longest } secondi
rules-begin = **Raccolta.** I regali partono dal centro. Si tira a turno: con un 6 se ne prende uno.
rules-begin-quick = **Raccolta.** I regali partono dal centro. Tiro io per tutto il tavolo, e ogni 6 ne prende uno.
rules-begin-drawn = **Inizio.** Parti con il regalo scelto per te. Resterà tuo?
rules-swap = **Scambi.** Un timer nascosto corre per { $timer }. Si tira a turno:
rules-end = **La campana** ferma tutto, e si scarta. I regali in più vanno a chi non ne ha: alla fine, uno a testa.
rules-end-not-your-own = **La campana** ferma tutto, e si scarta. I regali in più vanno a chi non ne ha: alla fine, uno a testa, e mai il proprio.
rules-details =
    {"**"}Buono a sapersi**
    - Non si scarta nulla prima della campana, e un regalo non si rifiuta.
    - Se una mossa non si può fare, si passa. Se si può, è obbligatoria.
    - Quando si passa un regalo, parte quello che hai da più tempo. Segna un preferito in **Segreto**, e partirà per ultimo.
    - Da dodici persone in su girano due dadi insieme.
    - Una scelta non finita al suono della campana non vale.
    - Se ti allontani, gioca per te il pilota automatico. Con un clic riprendi il tuo posto.
rules-print = Apri l'immagine per salvarla o stamparla.

## The printed sheet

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
giftdice-sheet-fair =
    Non si scarta nulla prima della campana. Un regalo non si rifiuta. Se una mossa non si può fare, si passa.
    .heading = Patti chiari
giftdice-sheet-faces = Che cosa dice il dado durante gli scambi
giftdice-sheet-footer = Niente dado? Usa /giftdice roll. Niente timer? Usa /giftdice timer.

## At a real table

real-roll = # 🎲 È un { $roll }!
real-roll-six = Ancora alla raccolta? Allora il 6 prende un regalo dal centro.
real-roll-no-six = Ancora alla raccolta? Allora conta solo il 6: passa il dado.
timer-title = ⏳ Il timer nascosto
timer-ticking = Dura { $timer }, e nessuno sa quanto di preciso. Scambiate fino alla campana!
timer-rang = È suonata la campana. Aprite i regali, poi ridistribuiteli finché ce n'è esattamente uno a testa.
timer-stopped = Il timer è stato fermato prima della campana.
timer-started = Il timer è partito. Ti avviso al suono della campana, quindi tieni l'audio acceso.
timer-running = In questo canale c'è già un timer in corso. Prima fermalo con il suo pulsante **Termina**.
timer-end-sure = Fermare il timer? La campana non suonerà.
button-timer-again = Ricomincia
