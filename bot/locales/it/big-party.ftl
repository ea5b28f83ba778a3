### Gift Dice for a big party: small tables, and the show.

## Small tables

button-start-in-rooms = Inizia a piccoli tavoli
invitation-small-tables = 🪑 Quanta gente! Consigliamo **Inizia a piccoli tavoli**: con { $tables } tavoli si tira spesso come in otto. C'è una sola campana, e un solo show finale.
invitation-length-small = ⏱️ A piccoli tavoli la partita dura circa { $shortest }–{ $longest } minuti.
next-small-tables = 👉 **Prossimo passo:** quando è ora di giocare, **Fai l'appello** e poi **Inizia a piccoli tavoli**.
next-small-tables-timed = 👉 **Prossimo passo:** farò l'appello all'inizio della festa. Quando ci sono abbastanza persone, premi **Inizia a piccoli tavoli**.
next-small-tables-called = 👉 **Prossimo passo:** quando ci sono abbastanza persone, premi **Inizia a piccoli tavoli**.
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
line-stole = { $table }: **{ $name }** ruba { $gift } a **{ $other }**.
    .b = Trambusto a { $table }! **{ $name }** soffia { $gift } a **{ $other }**.
line-stole-again = A { $table } va a ruba { $gift }! **{ $name }** lo prende a **{ $other }**: è il furto numero { $number }.
    .b = Furto numero { $number } per { $gift }! A { $table }, **{ $name }** lo prende a **{ $other }**.
called-back = ### 🎁 I regali si aprono in { $channel }. Vieni!
button-to-the-opening = Vai all'apertura

## The show

opening-in-private = Sbircia con **Apri il mio**, ma non dire niente. Quando ci sarà esattamente un regalo a testa, li mostrerò qui uno per uno.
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
    ### 🎬 Lo show sta per cominciare
    { $total } regali, uno alla volta. Reagisci ai tuoi preferiti!
show-running =
    { $number ->
        [0] 🎬 Era l'ultimo. E ora i premi…
       *[other] 🎬 Ancora da aprire: { $number }
    }
show-paused = ⏸️ La regia mostra ogni regalo con **Avanti**.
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
next-show = 🎁 I regali vengono aperti uno alla volta. Per fare prima, premi **Avanti** o **Mostra tutti**.
next-show-paused = 👉 **Il ritmo lo dai tu:** premi **Avanti** per ogni regalo, o **Riprendi** per far proseguire lo show da solo.
button-end-with-the-show = Termina con lo show
end-with-the-show-sure = Smettere di giocare adesso? Ridistribuisco i regali perché ce ne sia esattamente uno a testa. **Termina con lo show** li mostra poi uno per uno, **Termina la partita** tutti insieme.
