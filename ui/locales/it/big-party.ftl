### Gift Dice for a big party: small tables, and the show.

## Small tables

button-start-in-rooms = Inizia a piccoli tavoli
invitation-small-tables = 🪑 Quanta gente! Consigliamo <b>Inizia a piccoli tavoli</b>: con { $tables } tavoli si tira spesso come in otto. C'è una sola campana, e un solo show finale.
next-small-tables = 👉 <b>Prossimo passo:</b> quando è ora di giocare, <b>Fai l'appello</b> e poi <b>Inizia a piccoli tavoli</b>.
next-small-tables-timed = 👉 <b>Prossimo passo:</b> farò l'appello all'inizio della festa. Quando ci sono abbastanza persone, premi <b>Inizia a piccoli tavoli</b>.
next-small-tables-called = 👉 <b>Prossimo passo:</b> quando ci sono abbastanza persone, premi <b>Inizia a piccoli tavoli</b>.
table-closed = { $room } ha finito di giocare.
overview-tables = { $number } tavoli
overview-state =
    { $number ->
        [0] si scambia
       *[other] { $number } al centro
    }
overview-collecting = Il timer nascosto parte quando ogni centro è vuoto.
overview-swapping = Una campana per tutti i tavoli. Vi richiamerà qui.
line-swap-began-early = Il centro è vuoto: via agli scambi! Il timer nascosto parte quando sono pronti anche gli altri tavoli.
line-timer-started = Ora si scambia a tutti i tavoli, e il timer nascosto è partito!
line-table-swaps = { $table } ha svuotato il centro e comincia a scambiare.
line-stole = { $table }: <b>{ $name }</b> ruba { $gift } a <b>{ $other }</b>.
    .b = Trambusto a { $table }! <b>{ $name }</b> soffia { $gift } a <b>{ $other }</b>.
line-stole-again = A { $table } va a ruba { $gift }! <b>{ $name }</b> lo prende a <b>{ $other }</b>: è il furto numero { $number }.
    .b = Furto numero { $number } per { $gift }! A { $table }, <b>{ $name }</b> lo prende a <b>{ $other }</b>.
called-back = <h3>🎁 I regali si aprono in { $channel }. Vieni!</h3>
button-to-the-opening = Vai all'apertura

## The show

opening-in-private = Sbircia con <b>Apri il mio</b>, ma non dire niente. Quando ci sarà esattamente un regalo a testa, li mostrerò qui uno per uno.
button-open-mine = Apri il mio
mine =
    { $number ->
        [one] 🤫 Hai:
       *[other] 🤫 Hai { $number } regali, e ne terrai uno:
    }
mine-not-playing = Non partecipi a questa partita, quindi non hai niente da aprire. Goditi lo show!
mine-none = 🫴 Sei a mani vuote, ma ancora per poco: qualcuno sta per consegnarti un regalo.
mine-undescribed = ❓ Chi l'ha portato non ha detto che cos'è. Glielo chiederò.
show-about-to-begin =
    <h3>🎬 Lo show sta per cominciare</h3>
    { $total } regali, uno alla volta. Reagisci ai tuoi preferiti!
show-running =
    { $number ->
        [0] 🎬 Era l'ultimo. E ora i premi…
       *[other] 🎬 Ancora da aprire: { $number }
    }
show-paused = ⏸️ La regia mostra ogni regalo con <b>Avanti</b>.
show-count = Regalo { $number } di { $total }
show-last = 🥁 E per finire, il regalo { $number } di { $total }
show-hint = 👂 L'indizio era: { $hint }
show-stolen =
    { $number ->
        [one] 😈 Rubato una volta.
        [2] 😈 Rubato due volte!
       *[other] 😈 Rubato { $number } volte!
    }
show-handed-over = 🤝 Consegnato da { $name }.
button-show-next = Avanti
button-show-all = Mostra tutti
show-all-sure = Mostrare in una volta tutti i regali rimasti? Lo show finisce, e non si torna indietro.
next-show = 🎁 I regali vengono aperti uno alla volta. Per fare prima, premi <b>Avanti</b> o <b>Mostra tutti</b>.
next-show-paused = 👉 <b>Il ritmo lo dai tu:</b> premi <b>Avanti</b> per ogni regalo, o <b>Riprendi</b> per far proseguire lo show da solo.
button-end-with-the-show = Termina con lo show
end-with-the-show-sure = Smettere di giocare adesso? Ridistribuisco i regali perché ce ne sia esattamente uno a testa. <b>Termina con lo show</b> li mostra poi uno per uno, <b>Termina la partita</b> tutti insieme.
