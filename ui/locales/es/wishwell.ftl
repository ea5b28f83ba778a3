### The Wishing Well. A "wish" is a card that a player has taken from the path. Spanish, model-written.

# Also drawn in pictures: no tags or emoji.
wishwell-title = El pozo de los deseos
wishwell-subtitle = Una carrera de ida y vuelta, de dos a seis personas
wishwell-ace = As
# The one letter on an ace.
wishwell-ace-letter = A

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-wishwell = El pozo de los deseos: una carrera rápida con dados y cartas, de dos a seis personas
command-wishwell-new = Abre una carrera en este canal
command-wishwell-new-face_up = Las cartas destapadas quedan boca arriba (por defecto, se vuelven a tapar)
    .name = boca_arriba
command-wishwell-board = Trae el tablero al final del canal
command-wishwell-rules = Lee las reglas, con una hoja para imprimir
command-wishwell-end = Termina la carrera de este canal

wishwell-opened = Tu carrera está abierta y ya tienes silla. Cuando se haya unido el resto, pulsa <b>Organizar</b> y luego <b>Empezar</b>. Los robots están ahí mismo, en <b>Partida</b>.
wishwell-end-sure = ¿Terminar la carrera ahora? No gana nadie, y no se puede deshacer.

## Buttons. Five share a row, so keep them short.

button-wishwell-any =
    { $number ->
        [one] Una al azar
       *[other] { $number } al azar
    }
button-wishwell-decline = No, gracias
button-wishwell-anywhere = Donde sea
button-wishwell-double = Tirar ×2
button-wishwell-wishes = Deseos
button-wishwell-face-up = Dejar cartas a la vista
button-wishwell-face-down = Volver a tapar cartas
button-wishwell-own-table = Abrir otra mesa

## The lobby

wishwell-invitation = <b>{ $host }</b> te invita a una carrera. ¡Pulsa <b>Unirme</b> y siéntate!
wishwell-in-short =
    🎲 Recorre una espiral de 80 cartas hasta el pozo y vuelve a casa antes que nadie.
    🃏 La carta en la que caes te hace retroceder si coincide con un dado o con toda la tirada.
    ✨ Los dobles y el pozo dan <b>deseos</b>. Sirven para pagar los ases y duplicar tiradas a la vuelta.
    📖 Todas las reglas: <code>/wishwell rules</code>
wishwell-players = Participantes ({ $number } de { $most })
wishwell-nobody-yet = Aún no hay nadie. ¡Estrena la mesa!
wishwell-set-up = Esta carrera
next-race = ✅ <b>Nada que hacer:</b> la carrera sigue hasta que alguien llegue a casa. Si alguien tarda, pulsa <b>Saltar turno</b>.
wishwell-length =
    { $minutes ->
        [one] ⏱️ Un minuto, más o menos, con hasta { $seconds } segundos por turno.
       *[other] ⏱️ Unos { $minutes } minutos, con hasta { $seconds } segundos por turno.
    }
wishwell-face-down = 🧠 Las cartas se vuelven a tapar: la memoria tiene premio.
wishwell-face-up = 👀 Las cartas destapadas quedan boca arriba.
wishwell-narrated = 🗣️ Cada jugada va en su propio mensaje.
wishwell-banner-alt = Un pozo de los deseos bajo un cielo estrellado, con un abanico de cartas, dos dados y seis fichas.

## A full table. $thread is a link.

wishwell-full = Las seis sillas están ocupadas, pero no te quedas sin jugar: puedo abrir otra mesa en un hilo, y la organizas tú.
wishwell-or-a-tournament = O podéis jugar a la vez: <code>/wishwell tournament</code> admite hasta 100, con series y una final.
wishwell-full-no-permission = Las seis sillas están ocupadas. Para abrir otra mesa en un hilo necesitaría: { $permissions }. Pídeselo a quien administra el servidor, o usa <code>/wishwell new</code> en otro canal.
wishwell-next-door = Las seis sillas están ocupadas, pero hay una para ti en la mesa de { $thread }.
wishwell-own-table = Tu mesa está lista en { $thread }. Te enviaré a quien encuentre esta llena.
wishwell-thread-on-its-way = Justo ahora se está abriendo otra mesa. Pulsa el botón otra vez para encontrarla.
wishwell-no-thread = No pude abrir un hilo aquí. Usa <code>/wishwell new</code> en otro canal o hilo.
# At most 100 characters.
wishwell-thread-name = El pozo de los deseos: otra mesa

## The board.

wishwell-standing-outbound =
    <b>{ $name }</b> · { $space ->
        [0] en la salida
       *[other] en la { $space }, de ida
    } · { $number ->
        [one] 1 deseo
       *[other] { $number } deseos
    }
wishwell-standing-homeward =
    <b>{ $name }</b> · { $space ->
        [80] en el pozo, de vuelta
       *[other] en la { $space }, de vuelta
    } · { $number ->
        [one] 1 deseo
       *[other] { $number } deseos
    }
wishwell-standing-home = <b>{ $name }</b> · ¡en casa! 🏆
wishwell-away = 💤 ausente
wishwell-next-first-wish =
    <b>Cada cual toma su primer deseo.</b> Elige una carta o pulsa <b>Una al azar</b>.
    Aún eligiendo: { $names }
wishwell-next-roll = <b>{ $name }</b>, te toca tirar.
wishwell-next-roll-one = <b>{ $name }</b>, te toca. Ahora con un solo dado, y al pozo, en la 80, se llega con el número exacto.
wishwell-next-roll-or-double = <b>{ $name }</b>, tira, o gasta un deseo para duplicar la tirada. En <b>Deseos</b> eliges cuál y dónde dejarlo.
wishwell-next-take =
    { $number ->
        [one] <b>{ $name }</b>, puedes tomar un deseo. Elige una carta o pulsa <b>Una al azar</b>.
       *[other] <b>{ $name }</b>, puedes tomar { $number } deseos. Elígelos uno a uno o toma { $number } al azar.
    }
wishwell-next-lay = <b>{ $name }</b>, el as te cuesta un deseo. Elige una casilla vacía para dejarlo. En <b>Deseos</b> eliges cuál.
wishwell-winner = <h2>🏆 ¡Gana { $name }!</h2>

# In a select: at most 10 characters.
wishwell-space = Casilla { $space }
wishwell-showing = A la vista: { $card }
wishwell-pick-card = Toma una carta
wishwell-pick-space = Déjalo en una casilla vacía
wishwell-pick-wish = ¿Qué deseo?

## Drawn above the board: short, with no tags or emoji.

wishwell-caption-first-wish = Cada cual toma su primer deseo
wishwell-caption-moves =
    { $space ->
        [80] ¡{ $name } llega al pozo!
       *[other] { $name } va a la { $space }
    }
wishwell-caption-back =
    { $space ->
        [0] { $name } vuelve a la salida
       *[other] { $name } vuelve a la { $space }
    }
wishwell-caption-stays = { $name } sigue en la { $space }
wishwell-caption-winner = ¡Gana { $name }!

## The board's alt text. $cards reads like "12 (7), 30 (Ace)".

wishwell-board-alt = El tablero: una espiral de cartas desde la salida hasta el pozo, en la casilla 80. El mensaje dice dónde está cada ficha.
wishwell-board-alt-dice = La última tirada fue { $dice }.
wishwell-board-alt-empty = Casillas vacías: { $spaces }.
wishwell-board-alt-face-up = Casillas con una carta boca arriba, y su valor: { $cards }.

## My wishes

wishwell-hand =
    { $number ->
        [0] ✨ No tienes deseos. Los dobles dan uno, y el pozo, tres.
        [one] ✨ Tu deseo, que solo ves tú, es la carta { $values }
       *[other] ✨ Tus { $number } deseos, que solo ves tú, son las cartas { $values }
    }
wishwell-lay-which = ¿Cuál devuelves? Queda boca abajo, así que un as es una trampa estupenda.
wishwell-double-which = Para duplicar esta tirada, elige qué deseo gastas. Queda boca abajo, así que un as es una trampa estupenda.
wishwell-lay-where = ¿Dónde dejas tu <b>{ $card }</b>?
wishwell-double-where = Para duplicar esta tirada, elige dónde dejas tu <b>{ $card }</b>. En cuanto lo hagas, ruedan los dados.
wishwell-laid = Tu deseo queda boca abajo en el camino.

## Lines. The attributes are other ways to say the same. $spaces reads like "4, 17, 52".

wishwell-line-seated = 🎴 ¡Las cartas están echadas! Orden de juego: { $order }.
    .b = 🎴 Ochenta cartas, un pozo y ¡allá vamos! En este orden: { $order }.
wishwell-line-took =
    { $number ->
        [one] ✨ <b>{ $name }</b> toma un deseo de la casilla { $spaces }.
       *[other] ✨ <b>{ $name }</b> toma { $number } deseos, de las casillas { $spaces }.
    }
    .b =
        { $number ->
            [one] ✨ <b>{ $name }</b> se guarda la carta de la casilla { $spaces }.
           *[other] ✨ <b>{ $name }</b> se guarda las cartas de las casillas { $spaces }.
        }
wishwell-line-declined = 🙂 <b>{ $name }</b> ya tiene deseos de sobra.
    .b = 🙂 <b>{ $name }</b> deja las cartas donde están.
wishwell-line-laid = 🪙 <b>{ $name }</b> devuelve un deseo, en la casilla { $space }.
    .b = 🪙 <b>{ $name }</b> paga y desliza un deseo en la casilla { $space }. ¿Qué será, será?
wishwell-line-put-back =
    { $number ->
        [one] 🃏 El deseo de <b>{ $name }</b> vuelve a la casilla { $spaces }.
       *[other] 🃏 Los deseos de <b>{ $name }</b> vuelven a las casillas { $spaces }.
    }
    .b =
        { $number ->
            [one] 🃏 <b>{ $name }</b> deja atrás un deseo, en la casilla { $spaces }.
           *[other] 🃏 <b>{ $name }</b> deja atrás { $number } deseos, en las casillas { $spaces }.
        }
wishwell-line-won = 🎉 <b>{ $name }</b> gana la carrera. ¡Un aplauso!
    .b = 🎉 Deseo cumplido: ¡la carrera es para <b>{ $name }</b>!

## Rolls. $dice reads like "2 + 5", "3" or "(2 + 5) × 2". The roll leads from $origin to $space,
## and after any going back the token is on $end. $card is a number from 2 to 10.

wishwell-roll-safe = 🎲 <b>{ $name }</b> saca { $dice } y va a la casilla { $space }. La carta es un { $card }: ¡a salvo!
    .b = 🎲 <b>{ $name }</b> saca { $dice } y pasea hasta la { $space }, donde el { $card } no muerde.
    .c = 🎲 Un { $dice } lleva a <b>{ $name }</b> a la casilla { $space }. Sale un { $card }. ¡Uf!
wishwell-roll-empty = 🎲 <b>{ $name }</b> saca { $dice } y va a la casilla { $space }. Sin carta no hay peligro.
    .b = 🎲 Un { $dice } lleva a <b>{ $name }</b> a la casilla { $space }, que está vacía. ¡Qué paz!
wishwell-roll-matched-die = 😬 <b>{ $name }</b> saca { $dice } y va a la casilla { $space }, pero su { $card } coincide con un dado. ¡Vuelve a la { $end }!
    .b = 😬 ¡Ups! <b>{ $name }</b> saca { $dice }, encuentra en la casilla { $space } un { $card }, igual que un dado, y resbala hasta la { $end }.
wishwell-roll-matched-value = 💥 <b>{ $name }</b> saca { $dice } y va a la casilla { $space }, pero su { $card } coincide con toda la tirada. ¡Vuelve a la { $end }!
    .b = 💥 ¡Ay! <b>{ $name }</b> saca { $dice }, encuentra justo un { $card } en la casilla { $space } y rueda hasta la { $end }.
wishwell-roll-ace = ♠️ <b>{ $name }</b> saca { $dice } y va a la casilla { $space }. ¡Un as! Eso cuesta un deseo.
    .b = ♠️ Un { $dice } lleva a <b>{ $name }</b> a la casilla { $space }, donde espera un as. ¡Un deseo, por favor!
wishwell-roll-ace-without-wish = 😱 <b>{ $name }</b> saca { $dice } y va a la casilla { $space }. ¡Un as, y sin deseos para pagar! Vuelve a la { $end }.
    .b = 😱 ¡Bolsillos vacíos! <b>{ $name }</b> saca { $dice }, se topa con un as en la casilla { $space } y desanda hasta la { $end }.
wishwell-roll-doubles = 🍀 ¡Dobles! <b>{ $name }</b> saca { $dice } y llega a la casilla { $space } sin un rasguño.
    .b = 🍀 ¡Qué suerte! <b>{ $name }</b> saca { $dice }: dobles y viaje gratis a la casilla { $space }.
wishwell-roll-too-high = 🙈 <b>{ $name }</b> saca { $dice }, se pasa del pozo y se queda en la { $origin }.
    .b = 🙈 ¡Casi! <b>{ $name }</b> saca { $dice }, que es demasiado, y espera en la { $origin }.
wishwell-roll-too-high-doubles = 🍀 <b>{ $name }</b> saca { $dice } y se queda en la { $origin }. Se pasa del pozo, ¡pero los dobles dan su deseo!
    .b = 🍀 Un { $dice } es demasiado para el pozo: <b>{ $name }</b> espera en la { $origin }, con un deseo por los dobles.
wishwell-roll-well = ⛲ ¡<b>{ $name }</b> saca { $dice } y llega al pozo! Hora de pedir deseos.
    .b = ⛲ ¡Plof! Un { $dice } deja a <b>{ $name }</b> justo en el pozo. Primero los deseos, ¡y luego a casa!
wishwell-roll-home = 🏠 ¡<b>{ $name }</b> saca { $dice } y llega a casa!
    .b = 🏠 ¡Un { $dice } lleva a <b>{ $name }</b> hasta la puerta de casa!
# Follows the sentence of a roll.
wishwell-doubled = Un deseo dejado en la { $space } duplicó la tirada.
# For older rolls, whose card lies face down again: these must not give it away.
wishwell-roll-earlier = 🎲 <b>{ $name }</b> fue de la { $origin } a la { $space }.
    .b = 🎲 <b>{ $name }</b> pasó de la { $origin } a la { $space }.
wishwell-roll-earlier-sent-back = ↩️ <b>{ $name }</b> retrocedió a la { $end }.
    .b = ↩️ <b>{ $name }</b> tuvo que volver a la { $end }.

## Refusals. Each says what to do instead.

wishwell-has-first-wish = Ya tienes tu primer deseo: míralo en <b>Deseos</b>. La carrera empieza cuando todo el mundo tenga el suyo.
refused-wishwell_must_lay = Primero, el as te cuesta un deseo. Elige una casilla vacía o pulsa <b>Donde sea</b>.
refused-wishwell_must_roll = Es hora de los dados. Pulsa <b>Tirar</b>.
refused-wishwell_must_take = Toma tu primer deseo. Elige una carta o pulsa <b>Una al azar</b>.
refused-wishwell_must_take_or_decline = Antes tienes un deseo por tomar. Elige una carta o pulsa <b>No, gracias</b>.
refused-wishwell_no_card_there = En esa casilla no hay carta que tomar: quizá alguien se te adelantó. Elige otra.
refused-wishwell_no_such_wish = No tienes ese deseo. <b>Deseos</b> muestra los tuyos.
refused-wishwell_not_empty = Esa casilla ya no está vacía. Elige otra o pulsa <b>Donde sea</b>.
refused-wishwell_not_homeward = Un deseo solo duplica la tirada en el camino de vuelta. Pulsa <b>Tirar</b>.

## The rules, also drawn on the printed sheet: no tags or emoji. Each line is a paragraph,
## and each section has at most 1,024 characters.

wishwell-rules-set-up =
    Hacen falta dos dados, una ficha por persona y dos barajas de póker sin figuras ni comodines. Mezcla las 80 cartas y ponlas boca abajo en espiral. La última es el pozo.
    Cada cual toma una carta de cualquier punto del camino. Es un deseo: solo lo ve quien lo tiene, y su hueco sigue contando como casilla.
    .heading = Antes de la carrera
wishwell-rules-turn =
    Tira los dos dados, avanza y destapa la carta en la que caes.
    • Coincide con un dado: retrocede 3. Coincide con la suma: retrocede 5.
    • Es un as: te quedas, pero dejas un deseo boca abajo en una casilla vacía. Sin deseos, retrocede 10.
    • Sacaste dobles: no la destapes. Puedes tomar como deseo cualquier carta menos el pozo.
    .heading = En tu turno
wishwell-rules-well =
    A menos de siete casillas del pozo, tira un solo dado. Necesitas el número exacto: si te pasas, no te mueves. En el pozo puedes tomar tres deseos.
    .heading = En el pozo
wishwell-rules-home =
    Vuelve con las mismas reglas, siempre con dos dados. Antes de tirar, nunca después, puedes dejar un deseo en una casilla vacía para duplicar esa tirada. Gana quien llegue antes a la salida, sin necesidad de número exacto.
    .heading = La vuelta a casa
wishwell-rules-details =
    Una carta destapada se ve hasta la siguiente tirada: la memoria tiene premio. Tras retroceder no destapas nada, y a la vuelta se retrocede hacia el pozo. El as manda sobre un dado con un 1, y un solo dado cuenta como la suma. Las fichas pueden compartir casilla.
    .heading = Conviene saber
wishwell-rules-print = Abre la imagen para guardar o imprimir estas reglas.
wishwell-rules-source = Basado en «Il pozzo dei desideri», de Giochi per star meglio (Elle Di Ci)
wishwell-sheet-alt = Las reglas de arriba en una hoja para imprimir, bajo una guirnalda de banderines.
