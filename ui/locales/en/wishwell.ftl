### The Wishing Well. A "wish" is a card that a player has taken from the path.

# Also drawn in pictures: no tags or emoji.
wishwell-title = The Wishing Well
wishwell-subtitle = A race to the well and back, for two to six
wishwell-ace = Ace
# The one letter on an ace.
wishwell-ace-letter = A

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-wishwell = The Wishing Well: a quick race with dice and cards, for two to six
command-wishwell-new = Open a race in this channel
command-wishwell-new-face_up = Turned cards stay face up (default: they are turned back over)
    .name = face_up
command-wishwell-board = Bring the board to the bottom of the channel
command-wishwell-rules = Read the rules, with a page to print
command-wishwell-end = End this channel's race

wishwell-opened = Your race is open and you have a seat. Once the others have joined, press <b>Host</b> and then <b>Start</b>. Computer players are under <b>Game</b> there.
wishwell-end-sure = End this race now? Nobody wins, and it cannot be undone.

## Buttons. Five share a row, so keep them short.

button-wishwell-any =
    { $number ->
        [one] Any card
       *[other] Any { $number } cards
    }
button-wishwell-decline = No, thanks
button-wishwell-anywhere = Anywhere
button-wishwell-double = Double and roll
button-wishwell-wishes = My wishes
button-wishwell-face-up = Keep cards face up
button-wishwell-face-down = Turn cards back over
button-wishwell-own-table = Open another table

## The lobby

wishwell-invitation = <b>{ $host }</b> invites you to a race. Press <b>Join</b> to take a seat!
wishwell-in-short =
    🎲 Race along a spiral of 80 cards to the well, and be the first one back home.
    🃏 The card you land on sends you back if it matches a die or your whole roll.
    ✨ Doubles and the well earn <b>wishes</b>. They pay for aces, and double your rolls on the way home.
    📖 All the rules: <code>/wishwell rules</code>
wishwell-players = Players ({ $number } of { $most })
wishwell-nobody-yet = Nobody yet. Be the first!
wishwell-set-up = This race
next-race = ✅ <b>Nothing to do:</b> the race runs until someone is home. If a player is slow, press <b>Skip a turn</b>.
wishwell-length =
    { $minutes ->
        [one] ⏱️ About a minute, with up to { $seconds } seconds a turn.
       *[other] ⏱️ About { $minutes } minutes, with up to { $seconds } seconds a turn.
    }
wishwell-face-down = 🧠 Turned cards go face down again, so memory pays.
wishwell-face-up = 👀 Turned cards stay face up.
wishwell-narrated = 🗣️ Each move is a message of its own.
wishwell-banner-alt = A wishing well under a starry sky, with a fan of cards, two dice and six tokens.

## A full table. $thread is a link.

wishwell-full = All six seats are taken, but you need not sit it out: I can open another table in a thread, with you as its host.
wishwell-or-a-tournament = Or all of you can play together: <code>/wishwell tournament</code> takes up to 100, with heats and a final.
wishwell-full-no-permission = All six seats are taken. To open another table in a thread I would need: { $permissions }. Ask a server admin, or use <code>/wishwell new</code> in another channel.
wishwell-next-door = All six seats are taken, but there is one for you at the table in { $thread }.
wishwell-own-table = Your table is ready in { $thread }. Anyone else who finds this one full will be sent your way.
wishwell-thread-on-its-way = Another table is being opened this very moment. Press the button again to find it.
wishwell-no-thread = I could not open a thread here. Use <code>/wishwell new</code> in another channel or thread.
# At most 100 characters.
wishwell-thread-name = The Wishing Well: another table

## The board.

wishwell-standing-outbound =
    <b>{ $name }</b> · { $space ->
        [0] at the start
       *[other] on { $space }, heading out
    } · { $number ->
        [one] 1 wish
       *[other] { $number } wishes
    }
wishwell-standing-homeward =
    <b>{ $name }</b> · { $space ->
        [80] at the well, heading home
       *[other] on { $space }, heading home
    } · { $number ->
        [one] 1 wish
       *[other] { $number } wishes
    }
wishwell-standing-home = <b>{ $name }</b> · home! 🏆
wishwell-away = 💤 away
wishwell-next-first-wish =
    <b>Everyone takes a first wish.</b> Pick a card, or press <b>Any card</b>.
    Still choosing: { $names }
wishwell-next-roll = <b>{ $name }</b>, it's your turn to roll.
wishwell-next-roll-one = <b>{ $name }</b>, it's your turn. Just one die now, and the well on 80 needs an exact roll.
wishwell-next-roll-or-double = <b>{ $name }</b>, roll, or spend a wish to double the roll. <b>My wishes</b> lets you choose which one, and where it goes.
wishwell-next-take =
    { $number ->
        [one] <b>{ $name }</b>, you may take a wish. Pick a card, or press <b>Any card</b>.
       *[other] <b>{ $name }</b>, you may take { $number } wishes. Pick them one by one, or take any { $number }.
    }
wishwell-next-lay = <b>{ $name }</b>, the ace costs you a wish. Pick an empty space for it. <b>My wishes</b> lets you choose which one goes.
wishwell-winner = <h2>🏆 { $name } wins!</h2>

# In a select: at most 10 characters.
wishwell-space = Space { $space }
wishwell-showing = Face up: { $card }
wishwell-pick-card = Take a card
wishwell-pick-space = Lay it on an empty space
wishwell-pick-wish = Which wish?

## Drawn above the board: short, with no tags or emoji.

wishwell-caption-first-wish = Everyone takes a first wish
wishwell-caption-moves =
    { $space ->
        [80] { $name } reaches the well!
       *[other] { $name } moves to { $space }
    }
wishwell-caption-back =
    { $space ->
        [0] { $name } goes back to the start
       *[other] { $name } goes back to { $space }
    }
wishwell-caption-stays = { $name } stays on { $space }
wishwell-caption-winner = { $name } wins!

## The board's alt text. $cards reads like "12 (7), 30 (Ace)".

wishwell-board-alt = The board: a spiral of cards from the start to the well on space 80. The message says where each token is.
wishwell-board-alt-dice = The last roll was { $dice }.
wishwell-board-alt-empty = Empty spaces: { $spaces }.
wishwell-board-alt-face-up = Spaces with a card face up, and its value: { $cards }.

## My wishes

wishwell-hand =
    { $number ->
        [0] ✨ You have no wishes. Doubles earn one, and the well earns three.
        [one] ✨ Your wish, which only you can see, is the card { $values }
       *[other] ✨ Your { $number } wishes, which only you can see, are the cards { $values }
    }
wishwell-lay-which = Which one do you give back? It is laid face down, so an ace makes a fine trap.
wishwell-double-which = To double this roll, choose the wish to spend. It is laid face down, so an ace makes a fine trap.
wishwell-lay-where = Where do you lay your <b>{ $card }</b>?
wishwell-double-where = To double this roll, choose where to lay your <b>{ $card }</b>. The dice roll as soon as you do.
wishwell-laid = Your wish lies face down on the path.

## Lines. The attributes are other ways to say the same. $spaces reads like "4, 17, 52".

wishwell-line-seated = 🎴 The cards are laid! The order of play: { $order }.
    .b = 🎴 Eighty cards, one well, and off we go! In order: { $order }.
wishwell-line-took =
    { $number ->
        [one] ✨ <b>{ $name }</b> takes a wish from space { $spaces }.
       *[other] ✨ <b>{ $name }</b> takes { $number } wishes, from spaces { $spaces }.
    }
    .b =
        { $number ->
            [one] ✨ <b>{ $name }</b> pockets the card from space { $spaces }.
           *[other] ✨ <b>{ $name }</b> pockets the cards from spaces { $spaces }.
        }
wishwell-line-declined = 🙂 <b>{ $name }</b> has wishes enough.
    .b = 🙂 <b>{ $name }</b> leaves the cards where they are.
wishwell-line-laid = 🪙 <b>{ $name }</b> gives a wish back, on space { $space }.
    .b = 🪙 <b>{ $name }</b> pays up and slips a wish onto space { $space }. What could it be?
wishwell-line-put-back =
    { $number ->
        [one] 🃏 The wish that <b>{ $name }</b> held goes back on space { $spaces }.
       *[other] 🃏 The wishes that <b>{ $name }</b> held go back on spaces { $spaces }.
    }
    .b =
        { $number ->
            [one] 🃏 <b>{ $name }</b> leaves a wish behind, on space { $spaces }.
           *[other] 🃏 <b>{ $name }</b> leaves { $number } wishes behind, on spaces { $spaces }.
        }
wishwell-line-won = 🎉 <b>{ $name }</b> has won the race. A round of applause!
    .b = 🎉 A wish comes true: the race goes to <b>{ $name }</b>!

## Rolls. $dice reads like "2 + 5", "3" or "(2 + 5) × 2". The roll leads from $origin to $space,
## and after any going back the token is on $end. $card is a number from 2 to 10.

wishwell-roll-safe = 🎲 <b>{ $name }</b> rolls { $dice } to space { $space }. The card shows { $card }: safe!
    .b = 🎲 <b>{ $name }</b> rolls { $dice } and strolls to { $space }, where the { $card } does no harm.
    .c = 🎲 A roll of { $dice } takes <b>{ $name }</b> to space { $space }. The card is the { $card }. Phew!
wishwell-roll-empty = 🎲 <b>{ $name }</b> rolls { $dice } to space { $space }. No card there, and nothing to fear.
    .b = 🎲 A roll of { $dice } takes <b>{ $name }</b> to space { $space }, which is empty. A quiet spot!
wishwell-roll-matched-die = 😬 <b>{ $name }</b> rolls { $dice } to space { $space }, but the { $card } there matches a die. Back to { $end }!
    .b = 😬 Oops! <b>{ $name }</b> rolls { $dice }, finds the { $card } on space { $space }, just like a die, and slips back to { $end }.
wishwell-roll-matched-value = 💥 <b>{ $name }</b> rolls { $dice } to space { $space }, but the { $card } there matches the whole roll. Back to { $end }!
    .b = 💥 Ouch! <b>{ $name }</b> rolls { $dice }, finds exactly { $card } on space { $space }, and tumbles back to { $end }.
wishwell-roll-ace = ♠️ <b>{ $name }</b> rolls { $dice } to space { $space }. An ace! That costs a wish.
    .b = ♠️ A roll of { $dice } takes <b>{ $name }</b> to space { $space }, where an ace is waiting. One wish, please!
wishwell-roll-ace-without-wish = 😱 <b>{ $name }</b> rolls { $dice } to space { $space }. An ace, and no wish to pay with! Back to { $end }.
    .b = 😱 Empty pockets! <b>{ $name }</b> rolls { $dice }, meets an ace on space { $space }, and trudges back to { $end }.
wishwell-roll-doubles = 🍀 Doubles! <b>{ $name }</b> rolls { $dice } to space { $space }, safe and sound.
    .b = 🍀 Lucky <b>{ $name }</b> rolls { $dice }: doubles, and a free ride to space { $space }!
wishwell-roll-too-high = 🙈 <b>{ $name }</b> rolls { $dice }, too high for the well, and stays on { $origin }.
    .b = 🙈 So close! <b>{ $name }</b> rolls { $dice }, which is too much, and waits on { $origin }.
wishwell-roll-too-high-doubles = 🍀 <b>{ $name }</b> rolls { $dice } and stays on { $origin }. Too high for the well, but doubles still earn a wish!
    .b = 🍀 A roll of { $dice } is too much for the well, so <b>{ $name }</b> waits on { $origin }, with a wish for the doubles.
wishwell-roll-well = ⛲ <b>{ $name }</b> rolls { $dice } and reaches the well! Time to make some wishes.
    .b = ⛲ Splash! A roll of { $dice } brings <b>{ $name }</b> right to the well. Wishes first, then home!
wishwell-roll-home = 🏠 <b>{ $name }</b> rolls { $dice } and is home!
    .b = 🏠 A roll of { $dice } carries <b>{ $name }</b> all the way home!
# Follows the sentence of a roll.
wishwell-doubled = A wish laid on { $space } doubled the roll.
# For older rolls, whose card lies face down again: these must not give it away.
wishwell-roll-earlier = 🎲 <b>{ $name }</b> moved from { $origin } to { $space }.
    .b = 🎲 <b>{ $name }</b> went from { $origin } to { $space }.
wishwell-roll-earlier-sent-back = ↩️ <b>{ $name }</b> was sent back to { $end }.
    .b = ↩️ <b>{ $name }</b> had to go back to { $end }.

## Refusals. Each says what to do instead.

wishwell-has-first-wish = You have your first wish: <b>My wishes</b> shows it. The race begins when everyone has one.
refused-wishwell_must_lay = The ace costs you a wish first. Pick an empty space, or press <b>Anywhere</b>.
refused-wishwell_must_roll = It's time to roll. Press <b>Roll</b>.
refused-wishwell_must_take = Take your first wish. Pick a card, or press <b>Any card</b>.
refused-wishwell_must_take_or_decline = You have a wish to take first. Pick a card, or press <b>No, thanks</b>.
refused-wishwell_no_card_there = There is no card to take on that space: someone may have been quicker. Pick another.
refused-wishwell_no_such_wish = You do not hold that wish. <b>My wishes</b> shows what you have.
refused-wishwell_not_empty = That space is not empty any more. Pick another, or press <b>Anywhere</b>.
refused-wishwell_not_homeward = A wish doubles a roll only on the way home. Press <b>Roll</b>.

## The rules, also drawn on the printed sheet: no tags or emoji. Each line is a paragraph,
## and each section has at most 1,024 characters.

wishwell-rules-set-up =
    You need two dice, a token each, and two 52-card decks without face cards or jokers. Shuffle the 80 cards and lay them face down in a spiral. The last one is the well.
    Everyone takes one card from anywhere on the path. That is a wish: only its owner sees it, and the gap it leaves still counts as a space.
    .heading = Before the race
wishwell-rules-turn =
    Roll both dice, move that far, and turn over the card you land on.
    • It matches one die: go back 3. It matches the whole roll: go back 5.
    • It is an ace: stay, but lay a wish face down on an empty space. With no wish, go back 10.
    • You rolled doubles: leave the card alone. You may take any card but the well as a wish.
    .heading = On your turn
wishwell-rules-well =
    Fewer than seven spaces from the well, roll just one die. You need the exact number: with more, you stay where you are. At the well you may take three wishes.
    .heading = At the well
wishwell-rules-home =
    Travel back by the same rules, always with two dice. Before you roll, never after, you may lay a wish on an empty space to double that roll. The first one back at the start wins, and needs no exact roll.
    .heading = The way home
wishwell-rules-details =
    A turned card shows until the next roll, so memory pays. After going back you turn no card, and on the way home "back" is toward the well. An ace beats a die showing 1, and a single die counts as the whole roll. Tokens share spaces freely.
    .heading = Good to know
wishwell-rules-print = Open the picture to save or print these rules.
wishwell-rules-source = After "Il pozzo dei desideri", from Giochi per star meglio (Elle Di Ci)
wishwell-sheet-alt = The rules above on one page to print, under a string of party flags.
