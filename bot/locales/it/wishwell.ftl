### The Wishing Well. A "wish" is a card that a player has taken from the path. Italian, model-written.

# Also drawn in pictures: no markdown or emoji.
wishwell-title = Il pozzo dei desideri
wishwell-subtitle = Fino al pozzo e ritorno, da due a sei persone
wishwell-ace = Asso
# The one letter on an ace.
wishwell-ace-letter = A

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-wishwell = Il pozzo dei desideri: una corsa veloce con dadi e carte, da due a sei persone
command-wishwell-new = Apri una corsa in questo canale
command-wishwell-new-face_up = Le carte girate restano scoperte (di base vengono ricoperte)
    .name = carte_scoperte
command-wishwell-board = Porta il tabellone in fondo al canale
command-wishwell-rules = Leggi le regole, con una pagina da stampare
command-wishwell-end = Termina la corsa di questo canale

wishwell-opened = La tua corsa è aperta e hai già un posto. Premi **Inizia** quando il gruppo è al completo, o aggiungi dei robot da **Regia**.
wishwell-end-sure = Terminare la corsa adesso? Non vince nessuno, e non si torna indietro.

## Buttons. Five share a row, so keep them short.

button-wishwell-any =
    { $number ->
        [one] Una a caso
       *[other] { $number } a caso
    }
button-wishwell-decline = No, grazie
button-wishwell-anywhere = Dove capita
button-wishwell-double = Tira ×2
button-wishwell-wishes = Desideri
button-wishwell-face-up = Lascia le carte scoperte
button-wishwell-face-down = Ricopri le carte
button-wishwell-own-table = Apri un altro tavolo

## The lobby

wishwell-invitation = **{ $host }** ti invita a una corsa. Premi **Partecipa** e accomodati!
wishwell-in-short =
    🎲 Corri lungo una spirale di 80 carte fino al pozzo, e torna a casa prima di chiunque.
    🃏 La carta su cui arrivi ti rimanda indietro se è uguale a un dado o al totale del tiro.
    ✨ I doppi e il pozzo regalano **desideri**. Servono a pagare gli assi e a raddoppiare i tiri al ritorno.
    📖 Tutte le regole: `/wishwell rules`
wishwell-players = Partecipanti ({ $number } su { $most })
wishwell-nobody-yet = Ancora nessuno. Rompi il ghiaccio!
wishwell-set-up = Questa corsa
next-race = ✅ **Niente da fare:** la corsa continua finché qualcuno torna a casa. Se qualcuno tarda, premi **Salta un turno**.
wishwell-length =
    { $minutes ->
        [one] ⏱️ Circa un minuto, con al massimo { $seconds } secondi a turno.
       *[other] ⏱️ Circa { $minutes } minuti, con al massimo { $seconds } secondi a turno.
    }
wishwell-face-down = 🧠 Le carte girate si ricoprono: la memoria paga.
wishwell-face-up = 👀 Le carte girate restano scoperte.
wishwell-narrated = 🗣️ Ogni mossa è un messaggio a sé.
wishwell-banner-alt = Un pozzo dei desideri sotto un cielo stellato, con un ventaglio di carte, due dadi e sei pedine.

## A full table. $thread is a link.

wishwell-full = I sei posti sono occupati, ma non devi restare a guardare: posso aprire un altro tavolo in un thread, e lo organizzi tu.
wishwell-or-a-tournament = Oppure giocate tutti insieme: `/wishwell tournament` accoglie fino a 100 persone, con batterie e finale.
wishwell-full-no-permission = I sei posti sono occupati. Per aprire un altro tavolo in un thread mi servirebbe: { $permissions }. Chiedi a chi amministra il server, o usa `/wishwell new` in un altro canale.
wishwell-next-door = I sei posti sono occupati, ma ce n'è uno per te al tavolo in { $thread }.
wishwell-own-table = Il tuo tavolo è pronto in { $thread }. Manderò da te chi trova pieno questo.
wishwell-thread-on-its-way = Un altro tavolo si sta aprendo proprio ora. Premi di nuovo il pulsante per trovarlo.
wishwell-no-thread = Qui non riesco ad aprire un thread. Usa `/wishwell new` in un altro canale o thread.
# At most 100 characters.
wishwell-thread-name = Il pozzo dei desideri: un altro tavolo

## The board. A line cannot begin with a bare asterisk, hence {"**"}.

wishwell-standing-outbound =
    {"**"}{ $name }** · { $space ->
        [0] alla partenza
       *[other] n. { $space }, andata
    } · { $number ->
        [one] 1 desiderio
       *[other] { $number } desideri
    }
wishwell-standing-homeward =
    {"**"}{ $name }** · { $space ->
        [80] al pozzo, ritorno
       *[other] n. { $space }, ritorno
    } · { $number ->
        [one] 1 desiderio
       *[other] { $number } desideri
    }
wishwell-standing-home = **{ $name }** · a casa! 🏆
wishwell-away = 💤 assente
wishwell-next-first-wish =
    {"**"}Si comincia con un desiderio a testa.** Scegli una carta, o premi **Una a caso**.
    Si aspetta: { $names }
wishwell-next-roll = **{ $name }**, tocca a te tirare.
wishwell-next-roll-one = **{ $name }**, tocca a te. Ora un dado solo, e per il pozzo, alla casella 80, serve il numero esatto.
wishwell-next-roll-or-double = **{ $name }**, tira, oppure spendi un desiderio per raddoppiare il tiro. In **Desideri** scegli quale e dove posarlo.
wishwell-next-take =
    { $number ->
        [one] **{ $name }**, puoi prendere un desiderio. Scegli una carta, o premi **Una a caso**.
       *[other] **{ $name }**, puoi prendere { $number } desideri. Sceglili uno a uno, o prendine { $number } a caso.
    }
wishwell-next-lay = **{ $name }**, l'asso ti costa un desiderio. Scegli una casella vuota dove posarlo. In **Desideri** scegli quale.
wishwell-winner = ## 🏆 Vince { $name }!

# In a select: at most 10 characters.
wishwell-space = Casella { $space }
wishwell-showing = Scoperta: { $card }
wishwell-pick-card = Prendi una carta
wishwell-pick-space = Posalo su una casella vuota
wishwell-pick-wish = Quale desiderio?

## Drawn above the board: short, with no markdown or emoji.

wishwell-caption-first-wish = Un primo desiderio a testa
wishwell-caption-moves =
    { $space ->
        [80] { $name } arriva al pozzo!
       *[other] { $name } va a { $space }
    }
wishwell-caption-back =
    { $space ->
        [0] { $name } torna alla partenza
       *[other] { $name } torna a { $space }
    }
wishwell-caption-stays = { $name } resta a { $space }
wishwell-caption-winner = Vince { $name }!

## The board's alt text. $cards reads like "12 (7), 30 (Ace)".

wishwell-board-alt = Il tabellone: una spirale di carte dalla partenza al pozzo, alla casella 80. Il messaggio dice dov'è ogni pedina.
wishwell-board-alt-dice = Ultimo tiro: { $dice }.
wishwell-board-alt-empty = Caselle vuote: { $spaces }.
wishwell-board-alt-face-up = Caselle con una carta scoperta, e il suo valore: { $cards }.

## My wishes

wishwell-hand =
    { $number ->
        [0] ✨ Non hai desideri. Un doppio ne dà uno, il pozzo tre.
        [one] ✨ Il tuo desiderio, che vedi solo tu, è la carta { $values }
       *[other] ✨ I tuoi { $number } desideri, che vedi solo tu, sono le carte { $values }
    }
wishwell-lay-which = Quale restituisci? Si posa coperto, quindi un asso è una bella trappola.
wishwell-double-which = Per raddoppiare questo tiro, scegli il desiderio da spendere. Si posa coperto, quindi un asso è una bella trappola.
wishwell-lay-where = Dove posi il tuo **{ $card }**?
wishwell-double-where = Per raddoppiare questo tiro, scegli dove posare il tuo **{ $card }**. Appena lo fai, partono i dadi.
wishwell-laid = Il tuo desiderio è sul percorso, coperto.

## Lines. The attributes are other ways to say the same. $spaces reads like "4, 17, 52".

wishwell-line-seated = 🎴 Le carte sono in tavola! Ordine di gioco: { $order }.
    .b = 🎴 Ottanta carte, un pozzo, e si parte! Nell'ordine: { $order }.
wishwell-line-took =
    { $number ->
        [one] ✨ **{ $name }** prende un desiderio dalla casella { $spaces }.
       *[other] ✨ **{ $name }** prende { $number } desideri, dalle caselle { $spaces }.
    }
    .b =
        { $number ->
            [one] ✨ **{ $name }** intasca la carta della casella { $spaces }.
           *[other] ✨ **{ $name }** intasca le carte delle caselle { $spaces }.
        }
wishwell-line-declined = 🙂 **{ $name }** non desidera altro.
    .b = 🙂 **{ $name }** lascia le carte dove sono.
wishwell-line-laid = 🪙 **{ $name }** restituisce un desiderio, sulla casella { $space }.
    .b = 🪙 **{ $name }** paga pegno e posa un desiderio sulla casella { $space }. Che sarà mai?
wishwell-line-put-back =
    { $number ->
        [one] 🃏 Il desiderio di **{ $name }** torna sulla casella { $spaces }.
       *[other] 🃏 I desideri di **{ $name }** tornano sulle caselle { $spaces }.
    }
    .b =
        { $number ->
            [one] 🃏 **{ $name }** lascia un desiderio sulla casella { $spaces }.
           *[other] 🃏 **{ $name }** lascia { $number } desideri sulle caselle { $spaces }.
        }
wishwell-line-won = 🎉 **{ $name }** ha vinto la corsa. Un bell'applauso!
    .b = 🎉 Desiderio esaudito: la corsa va a **{ $name }**!

## Rolls. $dice reads like "2 + 5", "3" or "(2 + 5) × 2". The roll leads from $origin to $space,
## and after any going back the token is on $end. $card is a number from 2 to 10.

wishwell-roll-safe = 🎲 **{ $name }** fa { $dice } e va alla casella { $space }. La carta è un { $card }: tutto liscio!
    .b = 🎲 **{ $name }** fa { $dice } e passeggia fino alla casella { $space }, dove un { $card } non fa danni.
    .c = 🎲 Un { $dice } porta **{ $name }** alla casella { $space }. Esce un { $card }. Fiuu!
wishwell-roll-empty = 🎲 **{ $name }** fa { $dice } e va alla casella { $space }. Niente carta, niente paura.
    .b = 🎲 Un { $dice } porta **{ $name }** alla casella { $space }, che è vuota. Che pace!
wishwell-roll-matched-die = 😬 **{ $name }** fa { $dice } e va alla casella { $space }, ma trova un { $card }, come un dado. Si torna a { $end }!
    .b = 😬 Ops! **{ $name }** fa { $dice }, trova un { $card } alla casella { $space }, proprio come un dado, e scivola indietro a { $end }.
wishwell-roll-matched-value = 💥 **{ $name }** fa { $dice } e va alla casella { $space }, ma trova un { $card }, come il totale. Si torna a { $end }!
    .b = 💥 Ahia! **{ $name }** fa { $dice }, trova proprio un { $card } alla casella { $space } e ruzzola indietro a { $end }.
wishwell-roll-ace = ♠️ **{ $name }** fa { $dice } e va alla casella { $space }. Un asso! Costa un desiderio.
    .b = ♠️ Un { $dice } porta **{ $name }** alla casella { $space }, dove aspetta un asso. Un desiderio, prego!
wishwell-roll-ace-without-wish = 😱 **{ $name }** fa { $dice } e va alla casella { $space }. Un asso, e nessun desiderio per pagare! Si torna a { $end }.
    .b = 😱 Tasche vuote! **{ $name }** fa { $dice }, incontra un asso alla casella { $space } e si trascina indietro a { $end }.
wishwell-roll-doubles = 🍀 Doppio! **{ $name }** fa { $dice } e arriva alla casella { $space } senza un graffio.
    .b = 🍀 Che fortuna! **{ $name }** fa { $dice }: doppio, e viaggio gratis fino alla casella { $space }.
wishwell-roll-too-high = 🙈 **{ $name }** fa { $dice }, troppo per il pozzo, e resta alla casella { $origin }.
    .b = 🙈 Per un pelo! **{ $name }** fa { $dice }, che è troppo, e aspetta alla casella { $origin }.
wishwell-roll-too-high-doubles = 🍀 **{ $name }** fa { $dice } e resta alla casella { $origin }. Troppo per il pozzo, ma il doppio vale comunque un desiderio!
    .b = 🍀 Un { $dice } è troppo per il pozzo: **{ $name }** aspetta alla casella { $origin }, con un desiderio per il doppio.
wishwell-roll-well = ⛲ **{ $name }** fa { $dice } e arriva al pozzo! È ora di esprimere qualche desiderio.
    .b = ⛲ Pluf! Un { $dice } porta **{ $name }** proprio al pozzo. Prima i desideri, poi a casa!
wishwell-roll-home = 🏠 **{ $name }** fa { $dice } ed è a casa!
    .b = 🏠 Un { $dice } accompagna **{ $name }** fino alla porta di casa!
# Follows the sentence of a roll.
wishwell-doubled = Un desiderio posato sulla casella { $space } ha raddoppiato il tiro.
# For older rolls, whose card lies face down again: these must not give it away.
wishwell-roll-earlier = 🎲 **{ $name }** va da { $origin } a { $space }.
    .b = 🎲 **{ $name }** passa da { $origin } a { $space }.
wishwell-roll-earlier-sent-back = ↩️ **{ $name }** torna indietro a { $end }.
    .b = ↩️ **{ $name }** deve tornare a { $end }.

## Refusals. Each says what to do instead.

wishwell-has-first-wish = Hai già il tuo primo desiderio: lo vedi in **Desideri**. La corsa parte quando ce n'è uno a testa.
refused-wishwell_must_lay = Prima l'asso ti costa un desiderio. Scegli una casella vuota, o premi **Dove capita**.
refused-wishwell_must_roll = È il momento dei dadi. Premi **Tira**.
refused-wishwell_must_take = Prendi il tuo primo desiderio. Scegli una carta, o premi **Una a caso**.
refused-wishwell_must_take_or_decline = Prima hai un desiderio da prendere. Scegli una carta, o premi **No, grazie**.
refused-wishwell_no_card_there = Su quella casella non c'è una carta da prendere: forse qualcuno ha fatto prima. Scegline un'altra.
refused-wishwell_no_such_wish = Non hai quel desiderio. **Desideri** mostra quelli che hai.
refused-wishwell_not_empty = Quella casella non è più vuota. Scegline un'altra, o premi **Dove capita**.
refused-wishwell_not_homeward = Un desiderio raddoppia il tiro solo al ritorno. Premi **Tira**.

## The rules, also drawn on the printed sheet: no markdown or emoji. Each line is a paragraph,
## and each section has at most 1,024 characters.

wishwell-rules-set-up =
    Servono due dadi, una pedina a testa e due mazzi francesi senza figure né jolly. Mescola le 80 carte e disponile coperte a spirale. L'ultima è il pozzo.
    Ogni partecipante prende una carta da un punto qualsiasi del percorso. È un desiderio: lo vede solo chi lo ha, e il vuoto che lascia conta come casella.
    .heading = Prima della corsa
wishwell-rules-turn =
    Tira i due dadi, avanza e gira la carta su cui arrivi.
    • È uguale a un dado: indietro di 3. È uguale al totale: indietro di 5.
    • È un asso: resti lì, ma posi un desiderio coperto su una casella vuota. Senza desideri, indietro di 10.
    • Hai fatto un doppio: non girarla. Puoi prendere come desiderio qualsiasi carta tranne il pozzo.
    .heading = Al tuo turno
wishwell-rules-well =
    A meno di sette caselle dal pozzo tira un dado solo. Serve il numero esatto: se fai di più, resti dove sei. Al pozzo puoi prendere tre desideri.
    .heading = Al pozzo
wishwell-rules-home =
    Torna con le stesse regole, sempre con due dadi. Prima di tirare, mai dopo, puoi posare un desiderio su una casella vuota per raddoppiare quel tiro. Vince chi torna prima alla partenza, anche senza numero esatto.
    .heading = Il ritorno
wishwell-rules-details =
    Una carta girata si vede fino al tiro dopo: la memoria paga. Quando arretri non giri carte, e al ritorno «indietro» è verso il pozzo. L'asso prevale su un dado che fa 1, e un dado solo vale come totale. Più pedine possono stare sulla stessa casella.
    .heading = Buono a sapersi
wishwell-rules-print = Apri l'immagine per salvare o stampare queste regole.
wishwell-rules-source = Tratto da «Il pozzo dei desideri», in Giochi per star meglio (Elle Di Ci)
wishwell-sheet-alt = Le regole qui sopra in una pagina da stampare, sotto un filo di bandierine.
