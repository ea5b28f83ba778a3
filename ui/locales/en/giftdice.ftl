### Gift Dice: its commands, the table, the opening, the rules and the timer.

giftdice-name = Gift Dice
giftdice-end-sure = End the party now? Everyone opens their gifts, and I even them out so that each person has exactly one.

## Parcels. Keep the names short: they stand in every move.

parcel = { $colour } { $motif } #{ $number }
colour =
    .red = Red
    .blue = Blue
    .yellow = Yellow
    .green = Green
    .purple = Purple
    .orange = Orange
    .teal = Teal
    .pink = Pink
    .brown = Brown
    .white = White
    .black = Black
    .silver = Silver
motif =
    .stars = Stars
    .stripes = Stripes
    .dots = Dots
    .hearts = Hearts
    .checks = Checks
    .waves = Waves
    .diamonds = Diamonds
    .trees = Trees
    .rings = Rings
    .snowflakes = Snowflakes
surprise-gift = a surprise
surprise-from = a surprise from { $name }
no-gift = nothing
holds-count =
    { $number ->
        [0] Has no gift
        [one] Has 1 gift
       *[other] Has { $number } gifts
    }
# What computer players bring, one to a line.
computer-gifts =
    a mug that says "World's Okayest Robot"
    one left-handed spoon
    a cactus in a tiny scarf
    socks with pictures of other socks
    a 1,000-piece jigsaw of fog
    a candle that smells of new laptop
    a rubber duck with strong opinions
    last year's calendar, barely used
    an emergency moustache
    a snow globe of a meeting room
    a pet rock, house-trained
    a very small trophy for showing up

## The moves on a die. A .brief has up to three words, and a .short one or two.

face-left = Everyone passes a gift to the left
    .brief = All pass left
    .short = left
face-right = Everyone passes a gift to the right
    .brief = All pass right
    .short = right
face-swap = Swap one of your gifts for any other
    .brief = Swap one
    .short = swap
face-take = Take a gift from anyone
    .brief = Take one
    .short = take
face-give = Give one of your gifts away
    .brief = Give one
    .short = give
face-nothing = Nothing happens
    .brief = Nothing
    .short = nothing
face-neighbours = Your two neighbours swap
    .brief = Neighbours swap
    .short = neighbours swap
face-matchmake = Make any two people swap
    .brief = Make two swap
    .short = any two swap

## The table

phase-collecting = Collecting
phase-swapping = Swapping
phase-evening-out = Evening out
phase-over = That's a wrap!
hint-collecting =
    { $number ->
        [one] Only a 6 takes a gift. The last one is waiting in the centre.
       *[other] Only a 6 takes a gift. { $number } are waiting in the centre.
    }
hint-evening-out = Whoever has several gifts keeps one and hands over the rest.
prompt-roll = 👉 <b>{ $name }</b>, press <b>Roll</b>!
prompt-pick = 👉 <b>{ $name }</b>, pick a parcel from the centre.
prompt-swap = 👉 <b>{ $name }</b>, choose your swap.
prompt-take = 👉 <b>{ $name }</b>, choose a gift to take.
prompt-give = 👉 <b>{ $name }</b>, choose who gets a gift from you.
prompt-matchmake = 👉 <b>{ $name }</b>, choose two gifts to change places.
prompt-hand_over = 👉 <b>{ $name }</b>, hand a spare gift to someone with none.
prompt-rollers = 👉 Press <b>Roll</b>: { $names }
prompt-choosers = 🤔 Choosing: { $names }
prompt-holders = 👉 { $names }: press <b>Hand over</b> to share your spare gifts.
prompt-next = ⏭️ Next: { $names }
hands-centre = <b>In the centre</b>
hint-quoted = “{ $hint }”
prompt-quick-collect = 🍿 Sit back: I am rolling for everyone until the centre is empty.
party-over =
    Everyone has exactly one gift. Thank you for playing! 🎉
    <b>My secret</b> tells you where to send the gift you brought. Press <b>Sent</b> once it is on its way, and <b>Received</b> when yours arrives.
# In the picture: a few words.
caption-rolled = Rolled by { $name }
caption-paused = Paused
table-alt = The table, with { $seats } seats. Parcels in the centre: { $centre }.
button-surprise-me = Any
button-hand-over = Hand over
button-hands = Who has what

## Choosing. These stand in selects: no tags, and at most 70 characters besides the gift.

you-rolled = 🎲 You rolled a { $roll }.
choose-pick = Pick a parcel
choose-take = Take whose gift?
choose-first-swap = Which of yours will you swap?
choose-swap = Swap { $gift } for whose?
choose-first-give = Which of yours will you give?
choose-give = Give { $gift } to whom?
choose-first-matchmake = Choose the first gift
choose-matchmake = Swap { $gift } with whose?
choose-first-hand_over = Which one will you hand over?
choose-hand_over = Hand { $gift } to whom?

## A private list whose turn is over

choice-over = This turn is over, so there is nothing to choose here any more. The table shows what happened.
choice-passed-empty_handed = 🤷 Your move passes: your last gift has just gone, so you have none to make it with.
choice-passed-others_empty_handed = 🤷 Your move passes: nobody else holds a gift any more.
choice-passed-empty_centre = 🤷 Your 6 passes: the last parcel has just gone from the centre.
choice-passed-no_two_neighbours = 🤷 Your move passes: your neighbours cannot swap.
choice-passed-no_two_holders = 🤷 Your move passes: no two people hold gifts any more.
hand-over-later = Someone at your table is handing over first. I will ping you if you miss your turn.
hand-over-nothing = You have no gift to spare, so there is nothing to do. Sit back!

## Moves. A message's attributes are other ways to say the same.

share = <b>{ $name }</b> gets { $gift }
shares-and-more = { $shares }, and { $number } more
line-collect-began = The gifts are piled in the centre. Only a 6 gets you one!
    .b = Look at that pile! Roll a 6 and a parcel is yours.
line-missed = <b>{ $name }</b> rolls a { $roll }. No luck.
    .b = A { $roll } for <b>{ $name }</b>. The parcels stay put.
    .c = <b>{ $name }</b> shakes, blows, and rolls… a { $roll }.
    .d = <b>{ $name }</b> rolls a { $roll }. Next time!
line-rolled-six = <b>{ $name }</b> rolls a 6 and gets to pick!
    .b = A 6! Step up to the pile, <b>{ $name }</b>.
    .c = There it is: a 6 for <b>{ $name }</b>!
line-picked = <b>{ $name }</b> picks { $gift }.
    .b = <b>{ $name }</b> gives { $gift } a little shake, and keeps it.
    .c = <b>{ $name }</b> had an eye on { $gift } all along.
line-round = Sixes! { $shares }. Left in the centre: { $remaining }.
    .b = Everybody rolls: { $shares }. Still to go: { $remaining }.
line-round-empty = Everybody rolls, and not one 6!
    .b = A whole round without a 6. Again!
line-swap-began = The hidden timer is running. Swap while you can!
    .b = The bell is set, and nobody knows for when. Let the swapping begin!
line-choosing-swap = <b>{ $name }</b> rolls a { $roll } and is shopping for a swap…
    .b = A { $roll }! <b>{ $name }</b> gets to swap.
line-choosing-take = <b>{ $name }</b> rolls a { $roll }. Hold on to your parcels!
    .b = A { $roll }! <b>{ $name }</b> gets to take a gift.
line-choosing-give = <b>{ $name }</b> rolls a { $roll } and has to give a gift away…
    .b = A { $roll }! Time to be generous, <b>{ $name }</b>.
line-choosing-matchmake = <b>{ $name }</b> rolls a { $roll } and will make two people swap…
    .b = A { $roll }! <b>{ $name }</b> picks two people to swap.
line-shifted-left = <b>{ $name }</b> rolls a { $roll }: everyone passes a gift to the left!
    .b = A { $roll } from <b>{ $name }</b>, and the parcels slide to the left.
    .c = To the left, everyone! You can thank the { $roll } that <b>{ $name }</b> rolled.
line-shifted-right = <b>{ $name }</b> rolls a { $roll }: everyone passes a gift to the right!
    .b = A { $roll } from <b>{ $name }</b>, and the parcels slide to the right.
    .c = To the right, everyone! You can thank the { $roll } that <b>{ $name }</b> rolled.
line-swapped = <b>{ $name }</b> swaps { $gave } for { $got } with <b>{ $other }</b>.
    .b = Deal! <b>{ $name }</b> gets { $got }, and <b>{ $other }</b> gets { $gave }.
    .c = <b>{ $name }</b> leaves <b>{ $other }</b> with { $gave } and strolls off with { $got }.
line-took = <b>{ $name }</b> takes { $gift } from <b>{ $other }</b>!
    .b = Yoink! <b>{ $name }</b> swipes { $gift } from <b>{ $other }</b>.
    .c = <b>{ $other }</b> looks away, and <b>{ $name }</b> makes off with { $gift }.
line-gave = <b>{ $name }</b> gives { $gift } to <b>{ $other }</b>.
    .b = How kind! <b>{ $name }</b> presents { $gift } to <b>{ $other }</b>.
    .c = With a brave smile, <b>{ $name }</b> hands { $gift } to <b>{ $other }</b>.
line-made-swap-neighbours = <b>{ $name }</b> rolls a { $roll }, so the neighbours swap: <b>{ $first }</b> gets { $secondGift } and <b>{ $second }</b> gets { $firstGift }.
    .b = A { $roll }! Duck, <b>{ $name }</b>: { $secondGift } flies to <b>{ $first }</b>, and { $firstGift } to <b>{ $second }</b>.
line-made-swap-matchmake = <b>{ $name }</b> decides: <b>{ $first }</b> gets { $secondGift } and <b>{ $second }</b> gets { $firstGift }.
    .b = By order of <b>{ $name }</b>, { $secondGift } goes to <b>{ $first }</b> and { $firstGift } to <b>{ $second }</b>.
line-rested = <b>{ $name }</b> rolls a { $roll }. Nothing happens. Phew!
    .b = A { $roll } for <b>{ $name }</b>. All is calm.
    .c = <b>{ $name }</b> rolls a { $roll }, and everyone breathes out.
line-passed-empty_handed = <b>{ $name }</b> rolls a { $roll }, but has no gift to do it with.
    .b = A { $roll }, but <b>{ $name }</b> is empty-handed and passes.
line-passed-others_empty_handed = <b>{ $name }</b> rolls a { $roll }, but already has every gift!
    .b = A { $roll }, but nobody except <b>{ $name }</b> has a gift.
line-passed-empty_centre = <b>{ $name }</b> rolled a { $roll }, but the last parcel has just gone.
    .b = Too late for that { $roll }, <b>{ $name }</b>: the centre is empty.
line-passed-no_two_neighbours = <b>{ $name }</b> rolls a { $roll }, but has no two neighbours with gifts to swap.
    .b = A { $roll } for <b>{ $name }</b>, but the neighbours cannot swap.
line-passed-no_two_holders = <b>{ $name }</b> rolls a { $roll }, but no two people have gifts to swap.
    .b = A { $roll } for <b>{ $name }</b>, but one person has all the gifts.
line-arrived = <b>{ $name }</b> bursts in with { $gift } and takes a seat!
    .b = Better late than never: here is <b>{ $name }</b>, with { $gift }.
line-withdrew = { $gift } leaves with <b>{ $name }</b>. { $rest }
    .b = <b>{ $name }</b> takes { $gift } along. { $rest }
line-withdrew-from = <b>{ $name }</b> brought { $gift }, so it leaves too: <b>{ $other }</b> loses it. { $rest }
withdrew-rest = What they held is shared out: { $shares }.
line-rang = The bell! Hands off, and open your gifts.
    .b = Ding ding ding! Time is up.
line-unwrapped = That's the game. Open your gifts!
    .b = We stop here. Paper off, everyone!
line-handed-over = <b>{ $name }</b> hands { $gift } to <b>{ $other }</b>.
    .b = Nobody leaves with nothing: <b>{ $other }</b> gets { $gift } from <b>{ $name }</b>.
line-traded = Nobody keeps what they brought, so { $shares }.
    .b = One last shuffle, so that nobody keeps their own: { $shares }.

## The opening. A .title and .subtitle stand in the picture.

opening-bell = <h1>🔔 The bell has rung!</h1>
    .title = Time is up!
    .subtitle = Hands off, and open your gifts
    .alt = A golden bell rings over parcels bursting open in confetti.
opening-early = <h1>🎀 Time to open the gifts!</h1>
    .title = Open your gifts!
    .subtitle = Everyone at once
    .alt = A golden bell hangs over parcels bursting open in confetti.
# What is inside follows on the next line.
opening-entry = <b>{ $name }</b> unwraps { $gift } and finds…
    .b = <b>{ $name }</b> tears into { $gift }. Inside is…
    .c = <b>{ $name }</b> lifts the lid of { $gift }, and there is…
    .d = The paper flies off { $gift }, and <b>{ $name }</b> is holding…
# In a big party, where people look for their own name.
opening-entry-short = <b>{ $name }</b> · { $gift }
opening-brought-by = Brought by { $bringer }.
opening-undescribed = ❓ Only { $bringer }, who brought it, knows what it is.
describe-ask = What did you bring? Tell everyone!
# Also a form's title.
button-describe = Say what it is
described = 🎁 Now we know! { $bringer } brought <b>{ $gift }</b>, and <b>{ $name }</b> has it.
opening-their-own = 🪃 The very gift they brought!
opening-chosen-for = Brought by { $bringer }, who chose it for { $name }.
opening-found-its-person = 🎯 Brought by { $bringer }, who chose it for exactly this person!
opening-found-count =
    { $number ->
        [0] 🎯 <b>Not one of the { $total } gifts</b> is with the person it was chosen for!
        [one] 🎯 <b>1 of the { $total } gifts</b> is with the person it was chosen for.
       *[other] 🎯 <b>{ $number } of the { $total } gifts</b> are with the people they were chosen for.
    }
opening-empty-handed = 🫴 <b>Empty-handed, but not for long:</b> { $names }
photo-alt = A photo of the gift: { $gift }

## In My secret

holding = 🤲 <b>You hold:</b> { $gifts }
holding-nothing = 🤲 You hold no gift right now. Everyone ends with exactly one.
holding-opened = 🎉 <b>You have:</b> { $gifts }
own-gift = 🎁 <b>You brought:</b> { $gift }
own-gift-surprise = 🎁 You have not said what you brought. I will ask when the gifts are opened.
own-gift-undescribed = <li>You have not said what you brought. Press <b>Say what it is</b>.</li>
own-turn = <li>It is your turn <a to={ $link }>at the table</a>.</li>
own-hint = 👂 <b>Its hint:</b> { $hint }
own-holders-note = 🔒 It has a note for whoever ends up with it.
holders-note = 🔒 <b>A note from { $name }, for you alone:</b>
meant-for-you-held = 🎯 You hold the gift that was meant for you: { $gift }.
meant-for-you-elsewhere = 🎯 The gift that was meant for you, { $gift }, is with <b>{ $name }</b>.
own-photo-alt = The photo of your gift.
wrap-done = ✅ Wrapped! Nobody sees inside until the bell.
wrap-empty = Please say what is inside, even if it is only one word.
no-photo-sure = Remove the photo of your gift? I keep no copy.
photo-removed = ✅ The photo is removed.
# At most 100 characters each.
favourite-prompt = Mark a favourite: you pass it on last
favourite-is = Your favourite
leave-takes-gift = Have to go? The autopilot can play for you, and you keep your seat. If you leave, the gift you brought leaves with you, and you win none.
leave-may-return = Until the bell you can press <b>Join</b> again.
leave-ends-game = Only one player would be left, so the game would end.
leave-erases-all = Leaving erases what you have entered for this party.
leave-gift-stays = Have to go? Either way your gift stays in the game and the autopilot plays for you, so you still give one gift and get one. <b>Leave</b> also stops my pings.
left-gift-stays = You have left the table, and the autopilot plays for you. Your gift stays in the game: I will tell you who wins it, and you get one too.
own-withdrawn = 🚪 You have left the dice game. Your Secret Santa gifts stand.
own-removed = 🚪 A host has removed you from the dice game. Your Secret Santa gifts stand.

## The result and the recap. Awards stand in the picture: keep them short.

last-moves-title = The last moves
last-move-handed_over = 🤝 From <b>{ $name }</b> to <b>{ $other }</b>: { $gift }
last-move-not_your_own = 🔀 From <b>{ $name }</b> to <b>{ $other }</b>, so that nobody keeps their own: { $gift }
last-move-leaver = 🧳 From <b>{ $name }</b>, who has gone, to <b>{ $other }</b>: { $gift }
last-move-gone = 🧳 <b>{ $name }</b> loses { $gift }: whoever brought it has gone.
result-found-legend = 🎯 The gift that was chosen for them.
recap-title = The awards of the evening
award-stolen = Most stolen
    .detail =
        { $number ->
            [one] stolen once
            [2] stolen twice
           *[other] stolen { $number } times
        }
award-took = Stickiest fingers
    .detail = took { $number } gifts
award-gave = Biggest heart
    .detail = gave { $number } gifts away
award-home = It came home
    .detail = back with { $name }
award-found = Meant to be
    .detail = found its way to { $name }

## The rules

range-minutes = { $shortest } to { $longest } minutes
range-seconds = { $shortest } to { $longest } seconds
rules-begin = <b>Collect.</b> Roll in turn: a 6 takes a gift.
rules-begin-quick = <b>Collect.</b> I roll for everyone: a 6 takes a gift.
rules-begin-drawn = <b>Begin</b> with the gift chosen for you.
rules-swap = <b>Swap</b> until a hidden bell, { $timer }:
rules-end = <b>Open!</b> Everyone ends with one gift.
rules-end-not-your-own = <b>Open!</b> Everyone ends with one gift, never their own.
rules-details =
    <b>Good to know</b>
    <li>Wrapped stays wrapped until the bell, and nobody refuses a gift.</li>
    <li>After the bell, spare gifts go to those with none.</li>
    <li>A move with nothing to act on passes. One that can be made must be made.</li>
    <li>When all pass a gift, yours is the one you have held longest. Mark a favourite under <b>My secret</b>, and it goes last.</li>
    <li>From twelve players, two dice go round at once. A big party may play at small tables instead, with a die each and one bell.</li>
    <li>From nine players, the gifts are shown one at a time, after evening out.</li>
    <li>A choice that is not finished when the bell rings does not count.</li>
    <li>Step away and the autopilot plays for you. One click takes your seat back.</li>
rules-print = Open the picture to save or print it.

## The printed sheet: plain text, a paragraph to a line.

giftdice-sheet-alt = The same rules on one page, to print.
giftdice-sheet-subtitle = A gift exchange with one die and a bell that nobody sees coming
giftdice-sheet-collect =
    Everyone puts one wrapped gift in the centre. Roll in turn, to the left. A 6 lets you pick a gift; any other number passes the die on. You may collect several, or none. Allow a minute for each player.
    .heading = Collect
giftdice-sheet-drawn =
    Everyone brings a wrapped gag gift for the person they drew, and starts with the one that was chosen for them.
    .heading = Begin
giftdice-sheet-swap =
    Start a timer of { $timer } that nobody can see. Keep rolling in turn, and do what the die says. From twelve players, use two dice that start on opposite sides.
    .heading = Swap
giftdice-sheet-bell =
    The bell ends the game at once, even in the middle of a move. Everyone opens at the same time. Then whoever has several gifts hands them, one by one, to those with none, until all have exactly one.
    .heading = The bell
giftdice-sheet-bell-not-your-own =
    { giftdice-sheet-bell } Whoever is left with the gift they brought swaps it with someone else.
    .heading = { giftdice-sheet-bell.heading }
giftdice-sheet-fair =
    Wrapped stays wrapped until the bell. Nobody refuses a gift. A move with nothing to act on passes.
    .heading = Fair play
giftdice-sheet-faces = What the die says while swapping
giftdice-sheet-footer = No die? Use /giftdice roll. No timer? Use /giftdice timer.

## At a real table

real-roll = <h1>🎲 It's a { $roll }!</h1>
real-roll-six = Still collecting? Then a 6 takes a gift from the centre.
real-roll-no-six = Still collecting? Then only a 6 counts: pass the die on.
timer-title = ⏳ The hidden timer
timer-ticking = It runs for { $timer }, and nobody can see how long. Keep swapping until the bell!
timer-rang = The bell has rung. Open your gifts, then even out until everyone has exactly one.
timer-stopped = The timer was stopped before the bell.
next-timer = ✅ <b>Nothing to do:</b> I will ring the bell in the channel.
timer-started = The timer is running. I will ping you at the bell, so keep your sound on.
timer-running = A timer is already running in this channel, and will ring here.
timer-end-sure = Stop the timer? The bell will not ring.
timer--refused-over = This timer has stopped. Press <b>Start again</b> for another.
button-timer-again = Start again

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

command-giftdice = A gift exchange with dice and a hidden bell
command-giftdice-new = Invite this channel to a party. Every option can be changed later
command-giftdice-new-mode = Whether names are drawn beforehand (default: no draw)
    .name = mode
    .pile = Pile: everyone brings a gift, and no names are drawn
    .draw = Draw: everyone chooses a gag gift for one person
    .double = Double draw: a gag gift, and an ordinary Secret Santa gift
command-giftdice-new-date = When you will play, such as: 18 Dec 17:00 Berlin
    .name = date
command-giftdice-new-dice = How many dice travel at once (default: one, and two from twelve players)
    .name = dice
command-giftdice-new-quick_collect = Let the bot roll for everyone while the gifts are collected
    .name = quick_collect
command-giftdice-new-not_your_own = Swap at the end so that nobody keeps the gift they brought (default: on)
    .name = not_your_own
command-giftdice-new-house_table = What the numbers on the die mean
    .name = house_table
    .printed = The classic rules
    .wuerfelwichteln = Würfelwichteln: only swapping and passing
    .pakkeleg = Pakkeleg: only a 6 steals
command-giftdice-board = Bring the table down to the bottom of the channel
command-giftdice-me = See privately whom you drew, your gift, and what to do next
command-giftdice-rules = The rules, with a page to print
command-giftdice-roll = Roll a die for a real table, and see what the number means
command-giftdice-timer = Run just the hidden bell, for a real table
command-giftdice-end = End the party or the timer in this channel
option-shortest = The hidden bell rings after at least this many minutes (default 10)
    .name = shortest
option-longest = The hidden bell rings after at most this many minutes (default 15)
    .name = longest
party-opened = The invitation is up! Press <b>Join</b> on it if you are playing too. Once everyone is in, press <b>Host</b> and then <b>Start</b>.

## Buttons. A form's title has at most 45 characters.

# *
button-wrap = Wrap gift
button-faster = Faster set-up
button-no-photo = Remove photo
# *
button-options = Game options
button-faces = House table
button-mode = Secret draw

## The invitation

invitation-pile = Press <b>Join</b>, then <b>Wrap gift</b>. It stays secret until the bell.
invitation-draw = Press <b>Join</b>. You will draw someone to choose a gag gift for.
invitation-double = Press <b>Join</b>. You will draw two names: for a gag gift, and a Secret Santa gift.
invitation-wrapped = 🎁 Wrapped: { $number }
invitation-length = ⏱️ About { $shortest } to { $longest } minutes.
invitation-faster = ⚡ A big group! With <b>Faster set-up</b> the bot does the collecting and { $dice } dice travel: about { $shortest } to { $longest } minutes.
invitation-more-dice = ⚡ A big group! With <b>Faster set-up</b> { $dice } dice travel at once, so everyone gets more turns.
start-early = The party is planned for { $date }.
start-gaps = Some guests have no name or no giver for a gift. In the game, everyone still starts with one.
start-sure = Start the game now anyway? It cannot be undone.
call-the-roll-sure = Call the roll now anyway? Every guest is pinged.

## The host's panel

tally-wrapped = 🎁 Gifts wrapped: <b>{ $number } of { $total }</b>
tally-addresses = 📮 Addresses given: <b>{ $number } of { $total }</b>
next-collecting = ✅ <b>Nothing to do:</b> the hidden timer starts when the last gift has been collected.
next-swapping = ✅ <b>Nothing to do:</b> the bell ends the swapping. If time is short, press <b>Party</b> and then <b>End</b>.
next-evening-out = ✅ <b>Nothing to do:</b> the spare gifts are being handed over. If someone is slow, press <b>Skip a turn</b>.
timer-unreadable = Give the timer as two numbers of minutes, such as <code>10-15</code>. Nothing was changed.
dice-count =
    { $number ->
        [0] One, or two from 12 players
        [one] 1 die
       *[other] { $number } dice
    }
house-table =
    <h3>🎲 House table</h3>
    Choose a ready-made table, or press a number to change its move.
    .printed = The classic rules
    .wuerfelwichteln = Würfelwichteln: only swapping and passing
    .pakkeleg = Pakkeleg: only a 6 steals
house-table-preset = A ready-made table
house-table-face = What should a <b>{ $roll }</b> mean?
house-table-move = Choose a move
mode =
    .pile = Pile: no names are drawn
    .draw = Draw: a gag gift for one person
    .double = Double draw: a gag gift and a Secret Santa gift
mode-explained =
    <h3>🎩 A secret draw</h3>
    Everyone learns in private whom they choose a gag gift for, and that person starts the game with it. A double draw adds a second name, for an ordinary Secret Santa gift that is not played for.
mode-chosen = ✅ Saved.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-gift = What is inside?
    .hint = Nobody sees this until the gifts are opened.
    .example = A mug that says "World's okayest boss"
field-hint = A hint, to make them want it
    .hint = Optional. Everyone can read it while the parcel is wrapped.
    .example = Rattles, and heavier than it looks
field-link = A link
    .hint = Optional. Everyone sees it when the gift is opened, so no voucher codes here.
field-holders-note = A note for whoever ends up with it
    .hint = Optional. Only they see it.
field-described = What did you bring?
    .hint = Everyone will see this.
field-photo = A photo
    .hint = Optional. Shown when the gift is opened. Leave it empty to keep the one you have.
field-timer = The hidden bell, in minutes
    .hint = It rings at a random moment in this range.
    .example = 10-15
field-dice = Dice that travel at once
field-quick-collect = Quick collect
    .hint = The bot rolls for everyone while the gifts are collected.
field-not-your-own = Not your own
    .hint = At the end, gifts are swapped so that nobody keeps what they brought.
field-show = The opening
    .by-size = All together up to 8 players, a show for more
    .together = All the gifts together
    .show = A show: one gift at a time

## Refusals. Each says what to do instead.

refused-giftdice_bad_dice = Choose between 1 and { $number } dice.
refused-giftdice_bad_faces = A house table needs a move for each of the six numbers. Choose a ready-made one.
refused-giftdice_bad_timer = The timer needs a range, such as 10 to 15 minutes, or the bell would be no secret. The first number must be the smaller, and the second at most { $number }.
refused-giftdice_bell_rang = 🔔 Too late: the bell has rung, so nothing has moved. Time to see what everyone got!
refused-giftdice_fits_one_table = Up to { $number } people fit at one table. Press <b>Start</b>.
refused-giftdice_nothing_to_describe = That is only for someone whose gift was opened before they had said what it is.
refused-giftdice_gift_gone = That gift is no longer there. Pick another.
refused-giftdice_has_a_gift = That person has a gift by now. Pick someone who has none.
refused-giftdice_not_your_gift = You are not holding that gift any more. Pick one that you hold.
refused-giftdice_same_holder = One person holds both of those gifts. Pick gifts of two different people.
refused-giftdice_someone_else = Pick someone else who is still at the table.
refused-giftdice_wrong_move = That is not what your roll asks for. The table says what to do.
refused-giftdice_your_own_gift = You are holding that gift yourself by now. Pick someone else's.
mode-fixed = <small>That cannot change any more, since the names are drawn.</small>
own-voucher = 🎟️ It is a voucher. I give its code to whoever ends up with it, so you have nothing to send.
