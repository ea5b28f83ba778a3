### The Wishing Well. A "wish" is a card that a player has taken from the path. German, model-written.

# Also drawn in pictures: no tags or emoji.
wishwell-title = Der Wunschbrunnen
wishwell-subtitle = Zum Brunnen und zurück, für zwei bis sechs
wishwell-ace = Ass
# The one letter on an ace.
wishwell-ace-letter = A

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-wishwell = Der Wunschbrunnen: ein flottes Rennen mit Würfeln und Karten, für zwei bis sechs
command-wishwell-new = Eröffne ein Rennen in diesem Kanal
command-wishwell-new-face_up = Aufgedeckte Karten bleiben offen (Standard: Sie werden wieder umgedreht)
    .name = offene_karten
command-wishwell-board = Hol den Spielplan ans Ende des Kanals
command-wishwell-rules = Lies die Regeln, mit einer Seite zum Ausdrucken
command-wishwell-end = Beende das Rennen in diesem Kanal

wishwell-opened = Dein Rennen ist eröffnet, und du hast schon einen Platz. Wenn alle da sind, drück <b>Leitung</b> und dann <b>Start</b>. Roboter findest du dort unter <b>Spiel</b>.
wishwell-end-sure = Das Rennen jetzt beenden? Niemand gewinnt, und das lässt sich nicht rückgängig machen.

## Buttons. Five share a row, so keep them short.

button-wishwell-any =
    { $number ->
        [one] Irgendeine
       *[other] { $number } beliebige
    }
button-wishwell-decline = Keine
button-wishwell-anywhere = Egal wo
button-wishwell-double = Würfeln ×2
button-wishwell-wishes = Wünsche
button-wishwell-face-up = Karten offen lassen
button-wishwell-face-down = Karten wieder umdrehen
button-wishwell-own-table = Neuen Tisch eröffnen

## The lobby

wishwell-invitation = <b>{ $host }</b> lädt zum Rennen ein. Drück <b>Mitmachen</b> und setz dich dazu!
wishwell-in-short =
    🎲 Lauf über eine Spirale aus 80 Karten zum Brunnen und sei vor allen anderen wieder zu Hause.
    🃏 Die Karte, auf der du landest, wirft dich zurück, wenn sie zu einem Würfel oder zum ganzen Wurf passt.
    ✨ Pasch und Brunnen bringen <b>Wünsche</b>. Damit bezahlst du Asse und verdoppelst Würfe auf dem Heimweg.
    📖 Alle Regeln: <code>/wishwell rules</code>
wishwell-players = Dabei ({ $number } von { $most })
wishwell-nobody-yet = Noch niemand. Mach den Anfang!
wishwell-set-up = Dieses Rennen
next-race = ✅ <b>Nichts zu tun:</b> Das Rennen läuft, bis jemand zu Hause ist. Wenn jemand trödelt, drück <b>Zug überspringen</b>.
wishwell-length =
    { $minutes ->
        [one] ⏱️ Etwa eine Minute, mit bis zu { $seconds } Sekunden pro Zug.
       *[other] ⏱️ Etwa { $minutes } Minuten, mit bis zu { $seconds } Sekunden pro Zug.
    }
wishwell-face-down = 🧠 Karten werden wieder umgedreht: Merken lohnt sich.
wishwell-face-up = 👀 Aufgedeckte Karten bleiben offen.
wishwell-narrated = 🗣️ Jeder Zug ist eine eigene Nachricht.
wishwell-banner-alt = Ein Wunschbrunnen unterm Sternenhimmel, mit einem Kartenfächer, zwei Würfeln und sechs Spielfiguren.

## A full table. $thread is a link.

wishwell-full = Alle sechs Plätze sind besetzt, aber zuschauen musst du nicht: Ich kann in einem Thread einen neuen Tisch eröffnen, den du leitest.
wishwell-or-a-tournament = Oder ihr spielt alle zusammen: <code>/wishwell tournament</code> hat Platz für bis zu 100, mit Vorläufen und Finale.
wishwell-full-no-permission = Alle sechs Plätze sind besetzt. Für einen neuen Tisch in einem Thread bräuchte ich: { $permissions }. Frag die Server-Admins oder nutz <code>/wishwell new</code> in einem anderen Kanal.
wishwell-next-door = Alle sechs Plätze sind besetzt, aber am Tisch in { $thread } ist einer für dich frei.
wishwell-own-table = Dein Tisch steht in { $thread } bereit. Wer hier keinen Platz mehr findet, wird zu dir geschickt.
wishwell-thread-on-its-way = Gerade wird ein neuer Tisch eröffnet. Drück den Button noch einmal, dann findest du ihn.
wishwell-no-thread = Hier konnte ich keinen Thread eröffnen. Nutz <code>/wishwell new</code> in einem anderen Kanal oder Thread.
# At most 100 characters.
wishwell-thread-name = Der Wunschbrunnen: noch ein Tisch

## The board.

wishwell-standing-outbound =
    <b>{ $name }</b> · { $space ->
        [0] am Start
       *[other] Feld { $space }, Hinweg
    } · { $number ->
        [one] 1 Wunsch
       *[other] { $number } Wünsche
    }
wishwell-standing-homeward =
    <b>{ $name }</b> · { $space ->
        [80] am Brunnen, Heimweg
       *[other] Feld { $space }, Heimweg
    } · { $number ->
        [one] 1 Wunsch
       *[other] { $number } Wünsche
    }
wishwell-standing-home = <b>{ $name }</b> · zu Hause! 🏆
wishwell-away = 💤 abwesend
wishwell-next-first-wish =
    <b>Alle nehmen sich einen ersten Wunsch.</b> Wähl eine Karte oder drück <b>Irgendeine</b>.
    Wir warten auf: { $names }
wishwell-next-roll = <b>{ $name }</b>, du bist mit Würfeln dran.
wishwell-next-roll-one = <b>{ $name }</b>, du bist dran. Jetzt nur mit einem Würfel, und den Brunnen auf 80 musst du genau treffen.
wishwell-next-roll-or-double = <b>{ $name }</b>, würfle, oder verdopple den Wurf mit einem Wunsch. Unter <b>Wünsche</b> wählst du, welchen du wohin legst.
wishwell-next-take =
    { $number ->
        [one] <b>{ $name }</b>, du darfst dir einen Wunsch nehmen. Wähl eine Karte oder drück <b>Irgendeine</b>.
       *[other] <b>{ $name }</b>, du darfst dir { $number } Wünsche nehmen. Wähl sie einzeln oder nimm { $number } beliebige.
    }
wishwell-next-lay = <b>{ $name }</b>, das Ass kostet dich einen Wunsch. Wähl ein leeres Feld dafür. Unter <b>Wünsche</b> bestimmst du, welcher geht.
wishwell-winner = <h2>🏆 { $name } gewinnt!</h2>

# In a select: at most 10 characters.
wishwell-space = Feld { $space }
wishwell-showing = Offen: { $card }
wishwell-pick-card = Nimm eine Karte
wishwell-pick-space = Leg ihn auf ein leeres Feld
wishwell-pick-wish = Welcher Wunsch?

## Drawn above the board: short, with no tags or emoji.

wishwell-caption-first-wish = Ein erster Wunsch für alle
wishwell-caption-moves =
    { $space ->
        [80] { $name } ist am Brunnen!
       *[other] { $name } zieht auf { $space }
    }
wishwell-caption-back =
    { $space ->
        [0] { $name } muss zurück zum Start
       *[other] { $name } muss zurück auf { $space }
    }
wishwell-caption-stays = { $name } bleibt auf { $space }
wishwell-caption-winner = { $name } gewinnt!

## The board's alt text. $cards reads like "12 (7), 30 (Ace)".

wishwell-board-alt = Der Spielplan: eine Spirale aus Karten vom Start bis zum Brunnen auf Feld 80. Wo jede Figur steht, sagt die Nachricht.
wishwell-board-alt-dice = Der letzte Wurf war { $dice }.
wishwell-board-alt-empty = Leere Felder: { $spaces }.
wishwell-board-alt-face-up = Felder mit offener Karte und deren Wert: { $cards }.

## My wishes

wishwell-hand =
    { $number ->
        [0] ✨ Du hast keine Wünsche. Ein Pasch bringt einen, der Brunnen drei.
        [one] ✨ Dein Wunsch, den nur du siehst, ist die Karte { $values }
       *[other] ✨ Deine { $number } Wünsche, die nur du siehst, sind die Karten { $values }
    }
wishwell-lay-which = Welchen gibst du zurück? Er liegt dann verdeckt, ein Ass ist also eine feine Falle.
wishwell-double-which = Wähl den Wunsch, der diesen Wurf verdoppeln soll. Er liegt dann verdeckt, ein Ass ist also eine feine Falle.
wishwell-lay-where = Wohin legst du deine Karte (<b>{ $card }</b>)?
wishwell-double-where = Zum Verdoppeln wähl ein Feld für deine Karte (<b>{ $card }</b>). Dann rollen sofort die Würfel.
wishwell-laid = Dein Wunsch liegt verdeckt auf dem Weg.

## Lines. The attributes are other ways to say the same. $spaces reads like "4, 17, 52".

wishwell-line-seated = 🎴 Die Karten liegen! Die Reihenfolge: { $order }.
    .b = 🎴 Achtzig Karten, ein Brunnen, und los! Der Reihe nach: { $order }.
wishwell-line-took =
    { $number ->
        [one] ✨ <b>{ $name }</b> nimmt einen Wunsch von Feld { $spaces }.
       *[other] ✨ <b>{ $name }</b> nimmt { $number } Wünsche, von den Feldern { $spaces }.
    }
    .b =
        { $number ->
            [one] ✨ <b>{ $name }</b> steckt die Karte von Feld { $spaces } ein.
           *[other] ✨ <b>{ $name }</b> steckt die Karten von den Feldern { $spaces } ein.
        }
wishwell-line-declined = 🙂 <b>{ $name }</b> ist wunschlos glücklich.
    .b = 🙂 <b>{ $name }</b> lässt die Karten liegen.
wishwell-line-laid = 🪙 <b>{ $name }</b> gibt einen Wunsch zurück, auf Feld { $space }.
    .b = 🪙 <b>{ $name }</b> zahlt und schiebt einen Wunsch auf Feld { $space }. Was das wohl ist?
wishwell-line-put-back =
    { $number ->
        [one] 🃏 Der Wunsch von <b>{ $name }</b> kommt zurück auf Feld { $spaces }.
       *[other] 🃏 Die Wünsche von <b>{ $name }</b> kommen zurück auf die Felder { $spaces }.
    }
    .b =
        { $number ->
            [one] 🃏 <b>{ $name }</b> hinterlässt einen Wunsch auf Feld { $spaces }.
           *[other] 🃏 <b>{ $name }</b> hinterlässt { $number } Wünsche auf den Feldern { $spaces }.
        }
wishwell-line-won = 🎉 <b>{ $name }</b> hat das Rennen gewonnen. Applaus!
    .b = 🎉 Ein Wunsch wird wahr: Das Rennen geht an <b>{ $name }</b>!

## Rolls. $dice reads like "2 + 5", "3" or "(2 + 5) × 2". The roll leads from $origin to $space,
## and after any going back the token is on $end. $card is a number from 2 to 10.

wishwell-roll-safe = 🎲 <b>{ $name }</b> würfelt { $dice } und zieht auf Feld { $space }. Dort liegt eine { $card }: gut gegangen!
    .b = 🎲 <b>{ $name }</b> würfelt { $dice } und schlendert auf Feld { $space }. Die { $card } dort tut nichts.
    .c = 🎲 Mit { $dice } kommt <b>{ $name }</b> auf Feld { $space }. Die Karte ist eine { $card }. Puh!
wishwell-roll-empty = 🎲 <b>{ $name }</b> würfelt { $dice } und zieht auf Feld { $space }. Keine Karte, keine Gefahr.
    .b = 🎲 Mit { $dice } kommt <b>{ $name }</b> auf das leere Feld { $space }. Ein ruhiges Plätzchen!
wishwell-roll-matched-die = 😬 <b>{ $name }</b> würfelt { $dice } und zieht auf Feld { $space }, doch die { $card } dort passt zu einem Würfel. Zurück auf { $end }!
    .b = 😬 Hoppla! <b>{ $name }</b> würfelt { $dice }, findet auf Feld { $space } eine { $card } wie auf dem Würfel und rutscht zurück auf { $end }.
wishwell-roll-matched-value = 💥 <b>{ $name }</b> würfelt { $dice } und zieht auf Feld { $space }, doch die { $card } dort passt zum ganzen Wurf. Zurück auf { $end }!
    .b = 💥 Autsch! <b>{ $name }</b> würfelt { $dice }, findet auf Feld { $space } genau die { $card } und purzelt zurück auf { $end }.
wishwell-roll-ace = ♠️ <b>{ $name }</b> würfelt { $dice } und zieht auf Feld { $space }. Ein Ass! Das kostet einen Wunsch.
    .b = ♠️ Mit { $dice } kommt <b>{ $name }</b> auf Feld { $space }, wo ein Ass wartet. Einen Wunsch, bitte!
wishwell-roll-ace-without-wish = 😱 <b>{ $name }</b> würfelt { $dice } und zieht auf Feld { $space }. Ein Ass, und kein Wunsch zum Bezahlen! Zurück auf { $end }.
    .b = 😱 Leere Taschen! <b>{ $name }</b> würfelt { $dice }, trifft auf Feld { $space } ein Ass und trottet zurück auf { $end }.
wishwell-roll-doubles = 🍀 Pasch! <b>{ $name }</b> würfelt { $dice } und landet wohlbehalten auf Feld { $space }.
    .b = 🍀 Glückspilz <b>{ $name }</b> würfelt { $dice }: Pasch und freie Fahrt bis Feld { $space }!
wishwell-roll-too-high = 🙈 <b>{ $name }</b> würfelt { $dice }, zu viel für den Brunnen, und bleibt auf { $origin }.
    .b = 🙈 Knapp daneben! <b>{ $name }</b> würfelt { $dice }, das ist zu viel, und wartet auf Feld { $origin }.
wishwell-roll-too-high-doubles = 🍀 <b>{ $name }</b> würfelt { $dice } und bleibt auf { $origin }. Zu viel für den Brunnen, aber der Pasch bringt trotzdem einen Wunsch!
    .b = 🍀 { $dice } ist zu viel für den Brunnen. <b>{ $name }</b> wartet auf Feld { $origin }, mit einem Wunsch für den Pasch.
wishwell-roll-well = ⛲ <b>{ $name }</b> würfelt { $dice } und erreicht den Brunnen! Wünsch dir was.
    .b = ⛲ Platsch! Mit { $dice } landet <b>{ $name }</b> genau am Brunnen. Erst wünschen, dann heim!
wishwell-roll-home = 🏠 <b>{ $name }</b> würfelt { $dice } und ist zu Hause!
    .b = 🏠 Mit { $dice } schafft es <b>{ $name }</b> bis vor die Haustür!
# Follows the sentence of a roll.
wishwell-doubled = Ein Wunsch auf Feld { $space } hat den Wurf verdoppelt.
# For older rolls, whose card lies face down again: these must not give it away.
wishwell-roll-earlier = 🎲 <b>{ $name }</b> zog von { $origin } auf { $space }.
    .b = 🎲 <b>{ $name }</b> ging von { $origin } auf { $space }.
wishwell-roll-earlier-sent-back = ↩️ <b>{ $name }</b> fiel zurück auf { $end }.
    .b = ↩️ <b>{ $name }</b> musste zurück auf { $end }.

## Refusals. Each says what to do instead.

wishwell-has-first-wish = Deinen ersten Wunsch hast du schon, siehe <b>Wünsche</b>. Das Rennen beginnt, wenn alle einen haben.
refused-wishwell_must_lay = Erst kostet dich das Ass einen Wunsch. Wähl ein leeres Feld oder drück <b>Egal wo</b>.
refused-wishwell_must_roll = Jetzt wird gewürfelt. Drück <b>Würfeln</b>.
refused-wishwell_must_take = Nimm dir deinen ersten Wunsch. Wähl eine Karte oder drück <b>Irgendeine</b>.
refused-wishwell_must_take_or_decline = Du hast erst noch einen Wunsch frei. Wähl eine Karte oder drück <b>Keine</b>.
refused-wishwell_no_card_there = Auf dem Feld ist keine Karte zu holen: Vielleicht war jemand schneller. Wähl ein anderes.
refused-wishwell_no_such_wish = Diesen Wunsch hast du nicht. Unter <b>Wünsche</b> siehst du deine.
refused-wishwell_not_empty = Das Feld ist nicht mehr leer. Wähl ein anderes oder drück <b>Egal wo</b>.
refused-wishwell_not_homeward = Ein Wunsch verdoppelt den Wurf nur auf dem Heimweg. Drück <b>Würfeln</b>.

## The rules, also drawn on the printed sheet: no tags or emoji. Each line is a paragraph,
## and each section has at most 1,024 characters.

wishwell-rules-set-up =
    Ihr braucht zwei Würfel, je eine Figur und zwei Pokerblätter ohne Bilder und Joker. Mischt die 80 Karten und legt sie verdeckt als Spirale aus. Die letzte ist der Brunnen.
    Alle nehmen eine beliebige Karte vom Weg. Das ist ein Wunsch: Nur wer ihn hat, sieht ihn, und die Lücke zählt weiter als Feld.
    .heading = Vor dem Rennen
wishwell-rules-turn =
    Wirf beide Würfel, zieh so weit und deck die Karte auf, auf der du landest.
    • Sie passt zu einem Würfel: 3 zurück. Sie passt zum ganzen Wurf: 5 zurück.
    • Ein Ass: Bleib stehen, aber leg einen Wunsch verdeckt auf ein leeres Feld. Ohne Wunsch: 10 zurück.
    • Ein Pasch: Die Karte bleibt verdeckt. Du darfst jede Karte außer dem Brunnen als Wunsch nehmen.
    .heading = Dein Zug
wishwell-rules-well =
    Weniger als sieben Felder vor dem Brunnen wirfst du nur einen Würfel. Du musst genau treffen: Bei mehr bleibst du stehen. Am Brunnen darfst du drei Wünsche nehmen.
    .heading = Am Brunnen
wishwell-rules-home =
    Zurück gelten dieselben Regeln, immer mit zwei Würfeln. Vor dem Wurf, nie danach, darfst du einen Wunsch auf ein leeres Feld legen und so den Wurf verdoppeln. Wer zuerst wieder am Start ist, gewinnt, auch ohne genauen Wurf.
    .heading = Der Heimweg
wishwell-rules-details =
    Eine Karte bleibt bis zum nächsten Wurf offen: Merken lohnt sich. Wer zurückmuss, deckt nichts auf, und auf dem Heimweg heißt „zurück“ zum Brunnen hin. Das Ass geht vor einer gewürfelten 1, und ein einzelner Würfel zählt als ganzer Wurf. Figuren dürfen sich Felder teilen.
    .heading = Gut zu wissen
wishwell-rules-print = Öffne das Bild, um die Regeln zu speichern oder zu drucken.
wishwell-rules-source = Nach „Il pozzo dei desideri“ aus Giochi per star meglio (Elle Di Ci)
wishwell-sheet-alt = Die Regeln von oben auf einer Seite zum Ausdrucken, unter einer Wimpelkette.
