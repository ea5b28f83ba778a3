### The Wishing Well. A "wish" is a card that a player has taken from the path. Italian, model-written.

# Also drawn in pictures: no tags or emoji.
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

wishwell-opened = La tua corsa è aperta e hai già un posto. Quando il gruppo è al completo, premi <b>Regia</b> e poi <b>Inizia</b>. I robot li trovi lì, in <b>Partita</b>.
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

wishwell-invitation = <b>{ $host }</b> ti invita a una corsa. Premi <b>Partecipa</b> e accomodati!
wishwell-in-short =
    🎲 Corri lungo una spirale di 80 carte fino al pozzo, e torna a casa prima di chiunque.
    🃏 La carta su cui arrivi ti rimanda indietro se è uguale a un dado o al totale del tiro.
    ✨ I doppi e il pozzo regalano <b>desideri</b>. Servono a pagare gli assi e a raddoppiare i tiri al ritorno.
    📖 Tutte le regole: <code>/wishwell rules</code>
wishwell-players = Partecipanti ({ $number } su { $most })
wishwell-nobody-yet = Ancora nessuno. Rompi il ghiaccio!
wishwell-set-up = Questa corsa
next-race = ✅ <b>Niente da fare:</b> la corsa continua finché qualcuno torna a casa. Se qualcuno tarda, premi <b>Salta un turno</b>.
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
wishwell-or-a-tournament = Oppure giocate tutti insieme: <code>/wishwell tournament</code> accoglie fino a 100 persone, con batterie e finale.
wishwell-full-no-permission = I sei posti sono occupati. Per aprire un altro tavolo in un thread mi servirebbe: { $permissions }. Chiedi a chi amministra il server, o usa <code>/wishwell new</code> in un altro canale.
wishwell-next-door = I sei posti sono occupati, ma ce n'è uno per te al tavolo in { $thread }.
wishwell-own-table = Il tuo tavolo è pronto in { $thread }. Manderò da te chi trova pieno questo.
wishwell-thread-on-its-way = Un altro tavolo si sta aprendo proprio ora. Premi di nuovo il pulsante per trovarlo.
wishwell-no-thread = Qui non riesco ad aprire un thread. Usa <code>/wishwell new</code> in un altro canale o thread.
# At most 100 characters.
wishwell-thread-name = Il pozzo dei desideri: un altro tavolo

## The board.

wishwell-standing-outbound =
    <b>{ $name }</b> · { $space ->
        [0] alla partenza
       *[other] n. { $space }, andata
    } · { $number ->
        [one] 1 desiderio
       *[other] { $number } desideri
    }
wishwell-standing-homeward =
    <b>{ $name }</b> · { $space ->
        [80] al pozzo, ritorno
       *[other] n. { $space }, ritorno
    } · { $number ->
        [one] 1 desiderio
       *[other] { $number } desideri
    }
wishwell-standing-home = <b>{ $name }</b> · a casa! 🏆
wishwell-away = 💤 assente
wishwell-next-first-wish =
    <b>Si comincia con un desiderio a testa.</b> Scegli una carta, o premi <b>Una a caso</b>.
    Si aspetta: { $names }
wishwell-next-roll = <b>{ $name }</b>, tocca a te tirare.
wishwell-next-roll-one = <b>{ $name }</b>, tocca a te. Ora un dado solo, e per il pozzo, alla casella 80, serve il numero esatto.
wishwell-next-roll-or-double = <b>{ $name }</b>, tira, oppure spendi un desiderio per raddoppiare il tiro. In <b>Desideri</b> scegli quale e dove posarlo.
wishwell-next-take =
    { $number ->
        [one] <b>{ $name }</b>, puoi prendere un desiderio. Scegli una carta, o premi <b>Una a caso</b>.
       *[other] <b>{ $name }</b>, puoi prendere { $number } desideri. Sceglili uno a uno, o prendine { $number } a caso.
    }
wishwell-next-lay = <b>{ $name }</b>, l'asso ti costa un desiderio. Scegli una casella vuota dove posarlo. In <b>Desideri</b> scegli quale.
wishwell-winner = <h2>🏆 Vince { $name }!</h2>

# In a select: at most 10 characters.
wishwell-space = Casella { $space }
wishwell-showing = Scoperta: { $card }
wishwell-pick-card = Prendi una carta
wishwell-pick-space = Posalo su una casella vuota
wishwell-pick-wish = Quale desiderio?

## Drawn above the board: short, with no tags or emoji.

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
wishwell-lay-where = Dove posi il tuo <b>{ $card }</b>?
wishwell-double-where = Per raddoppiare questo tiro, scegli dove posare il tuo <b>{ $card }</b>. Appena lo fai, partono i dadi.
wishwell-laid = Il tuo desiderio è sul percorso, coperto.

## Lines. The attributes are other ways to say the same. $spaces reads like "4, 17, 52".

wishwell-line-seated = 🎴 Le carte sono in tavola! Ordine di gioco: { $order }.
    .b = 🎴 Ottanta carte, un pozzo, e si parte! Nell'ordine: { $order }.
wishwell-line-took =
    { $number ->
        [one] ✨ <b>{ $name }</b> prende un desiderio dalla casella { $spaces }.
       *[other] ✨ <b>{ $name }</b> prende { $number } desideri, dalle caselle { $spaces }.
    }
    .b =
        { $number ->
            [one] ✨ <b>{ $name }</b> intasca la carta della casella { $spaces }.
           *[other] ✨ <b>{ $name }</b> intasca le carte delle caselle { $spaces }.
        }
wishwell-line-declined = 🙂 <b>{ $name }</b> non desidera altro.
    .b = 🙂 <b>{ $name }</b> lascia le carte dove sono.
wishwell-line-laid = 🪙 <b>{ $name }</b> restituisce un desiderio, sulla casella { $space }.
    .b = 🪙 <b>{ $name }</b> paga pegno e posa un desiderio sulla casella { $space }. Che sarà mai?
wishwell-line-put-back =
    { $number ->
        [one] 🃏 Il desiderio di <b>{ $name }</b> torna sulla casella { $spaces }.
       *[other] 🃏 I desideri di <b>{ $name }</b> tornano sulle caselle { $spaces }.
    }
    .b =
        { $number ->
            [one] 🃏 <b>{ $name }</b> lascia un desiderio sulla casella { $spaces }.
           *[other] 🃏 <b>{ $name }</b> lascia { $number } desideri sulle caselle { $spaces }.
        }
wishwell-line-won = 🎉 <b>{ $name }</b> ha vinto la corsa. Un bell'applauso!
    .b = 🎉 Desiderio esaudito: la corsa va a <b>{ $name }</b>!

## Rolls. $dice reads like "2 + 5", "3" or "(2 + 5) × 2". The roll leads from $origin to $space,
## and after any going back the token is on $end. $card is a number from 2 to 10.

wishwell-roll-safe = 🎲 <b>{ $name }</b> fa { $dice } e va alla casella { $space }. La carta è un { $card }: tutto liscio!
    .b = 🎲 <b>{ $name }</b> fa { $dice } e passeggia fino alla casella { $space }, dove un { $card } non fa danni.
    .c = 🎲 Un { $dice } porta <b>{ $name }</b> alla casella { $space }. Esce un { $card }. Fiuu!
wishwell-roll-empty = 🎲 <b>{ $name }</b> fa { $dice } e va alla casella { $space }. Niente carta, niente paura.
    .b = 🎲 Un { $dice } porta <b>{ $name }</b> alla casella { $space }, che è vuota. Che pace!
wishwell-roll-matched-die = 😬 <b>{ $name }</b> fa { $dice } e va alla casella { $space }, ma trova un { $card }, come un dado. Si torna a { $end }!
    .b = 😬 Ops! <b>{ $name }</b> fa { $dice }, trova un { $card } alla casella { $space }, proprio come un dado, e scivola indietro a { $end }.
wishwell-roll-matched-value = 💥 <b>{ $name }</b> fa { $dice } e va alla casella { $space }, ma trova un { $card }, come il totale. Si torna a { $end }!
    .b = 💥 Ahia! <b>{ $name }</b> fa { $dice }, trova proprio un { $card } alla casella { $space } e ruzzola indietro a { $end }.
wishwell-roll-ace = ♠️ <b>{ $name }</b> fa { $dice } e va alla casella { $space }. Un asso! Costa un desiderio.
    .b = ♠️ Un { $dice } porta <b>{ $name }</b> alla casella { $space }, dove aspetta un asso. Un desiderio, prego!
wishwell-roll-ace-without-wish = 😱 <b>{ $name }</b> fa { $dice } e va alla casella { $space }. Un asso, e nessun desiderio per pagare! Si torna a { $end }.
    .b = 😱 Tasche vuote! <b>{ $name }</b> fa { $dice }, incontra un asso alla casella { $space } e si trascina indietro a { $end }.
wishwell-roll-doubles = 🍀 Doppio! <b>{ $name }</b> fa { $dice } e arriva alla casella { $space } senza un graffio.
    .b = 🍀 Che fortuna! <b>{ $name }</b> fa { $dice }: doppio, e viaggio gratis fino alla casella { $space }.
wishwell-roll-too-high = 🙈 <b>{ $name }</b> fa { $dice }, troppo per il pozzo, e resta alla casella { $origin }.
    .b = 🙈 Per un pelo! <b>{ $name }</b> fa { $dice }, che è troppo, e aspetta alla casella { $origin }.
wishwell-roll-too-high-doubles = 🍀 <b>{ $name }</b> fa { $dice } e resta alla casella { $origin }. Troppo per il pozzo, ma il doppio vale comunque un desiderio!
    .b = 🍀 Un { $dice } è troppo per il pozzo: <b>{ $name }</b> aspetta alla casella { $origin }, con un desiderio per il doppio.
wishwell-roll-well = ⛲ <b>{ $name }</b> fa { $dice } e arriva al pozzo! È ora di esprimere qualche desiderio.
    .b = ⛲ Pluf! Un { $dice } porta <b>{ $name }</b> proprio al pozzo. Prima i desideri, poi a casa!
wishwell-roll-home = 🏠 <b>{ $name }</b> fa { $dice } ed è a casa!
    .b = 🏠 Un { $dice } accompagna <b>{ $name }</b> fino alla porta di casa!
# Follows the sentence of a roll.
wishwell-doubled = Un desiderio posato sulla casella { $space } ha raddoppiato il tiro.
# For older rolls, whose card lies face down again: these must not give it away.
wishwell-roll-earlier = 🎲 <b>{ $name }</b> va da { $origin } a { $space }.
    .b = 🎲 <b>{ $name }</b> passa da { $origin } a { $space }.
wishwell-roll-earlier-sent-back = ↩️ <b>{ $name }</b> torna indietro a { $end }.
    .b = ↩️ <b>{ $name }</b> deve tornare a { $end }.

## Refusals. Each says what to do instead.

wishwell-has-first-wish = Hai già il tuo primo desiderio: lo vedi in <b>Desideri</b>. La corsa parte quando ce n'è uno a testa.
refused-wishwell_must_lay = Prima l'asso ti costa un desiderio. Scegli una casella vuota, o premi <b>Dove capita</b>.
refused-wishwell_must_roll = È il momento dei dadi. Premi <b>Tira</b>.
refused-wishwell_must_take = Prendi il tuo primo desiderio. Scegli una carta, o premi <b>Una a caso</b>.
refused-wishwell_must_take_or_decline = Prima hai un desiderio da prendere. Scegli una carta, o premi <b>No, grazie</b>.
refused-wishwell_no_card_there = Su quella casella non c'è una carta da prendere: forse qualcuno ha fatto prima. Scegline un'altra.
refused-wishwell_no_such_wish = Non hai quel desiderio. <b>Desideri</b> mostra quelli che hai.
refused-wishwell_not_empty = Quella casella non è più vuota. Scegline un'altra, o premi <b>Dove capita</b>.
refused-wishwell_not_homeward = Un desiderio raddoppia il tiro solo al ritorno. Premi <b>Tira</b>.

## The rules, also drawn on the printed sheet: no tags or emoji. Each line is a paragraph,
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
