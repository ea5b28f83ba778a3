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

## The moves on a die. A .short is one or two words.

face-left = Everyone passes a gift to the left
    .short = left
face-right = Everyone passes a gift to the right
    .short = right
face-swap = Swap one of your gifts for any other
    .short = swap
face-take = Take a gift from anyone
    .short = take
face-give = Give one of your gifts away
    .short = give
face-nothing = Nothing happens
    .short = nothing
face-neighbours = Your two neighbours swap
    .short = neighbours swap
face-matchmake = Make any two people swap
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
prompt-roll = 👉 **{ $name }**, press **Roll**!
prompt-pick = 👉 **{ $name }**, pick a parcel from the centre.
prompt-swap = 👉 **{ $name }**, choose your swap.
prompt-take = 👉 **{ $name }**, choose a gift to take.
prompt-give = 👉 **{ $name }**, choose who gets a gift from you.
prompt-matchmake = 👉 **{ $name }**, choose two gifts to change places.
prompt-hand_over = 👉 **{ $name }**, hand a spare gift to someone with none.
prompt-rollers = 👉 Press **Roll**: { $names }
prompt-choosers = 🤔 Choosing: { $names }
prompt-holders = 👉 { $names }: press **Hand over** to share your spare gifts.
prompt-next = ⏭️ Next: { $names }
hands-centre = **In the centre**
hint-quoted = “{ $hint }”
prompt-quick-collect = 🍿 Sit back: I am rolling for everyone until the centre is empty.
party-over =
    Everyone has exactly one gift. Thank you for playing! 🎉
    {"**"}My secret** tells you where to send the gift you brought. Press **Sent** once it is on its way, and **Received** when yours arrives.
# In the picture: a few words.
caption-rolled = Rolled by { $name }
caption-paused = Paused
table-alt = The table, with { $seats } seats. Parcels in the centre: { $centre }.
button-surprise-me = Any
button-hand-over = Hand over
button-hands = Who has what

## Choosing. These stand in selects: no markdown, and at most 70 characters besides the gift.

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

share = **{ $name }** gets { $gift }
shares-and-more = { $shares }, and { $number } more
line-collect-began = The gifts are piled in the centre. Only a 6 gets you one!
    .b = Look at that pile! Roll a 6 and a parcel is yours.
line-missed = **{ $name }** rolls a { $roll }. No luck.
    .b = A { $roll } for **{ $name }**. The parcels stay put.
    .c = **{ $name }** shakes, blows, and rolls… a { $roll }.
    .d = **{ $name }** rolls a { $roll }. Next time!
line-rolled-six = **{ $name }** rolls a 6 and gets to pick!
    .b = A 6! Step up to the pile, **{ $name }**.
    .c = There it is: a 6 for **{ $name }**!
line-picked = **{ $name }** picks { $gift }.
    .b = **{ $name }** gives { $gift } a little shake, and keeps it.
    .c = **{ $name }** had an eye on { $gift } all along.
line-round = Sixes! { $shares }. Left in the centre: { $remaining }.
    .b = Everybody rolls: { $shares }. Still to go: { $remaining }.
line-round-empty = Everybody rolls, and not one 6!
    .b = A whole round without a 6. Again!
line-swap-began = The hidden timer is running. Swap while you can!
    .b = The bell is set, and nobody knows for when. Let the swapping begin!
line-choosing-swap = **{ $name }** rolls a { $roll } and is shopping for a swap…
    .b = A { $roll }! **{ $name }** gets to swap.
line-choosing-take = **{ $name }** rolls a { $roll }. Hold on to your parcels!
    .b = A { $roll }! **{ $name }** gets to take a gift.
line-choosing-give = **{ $name }** rolls a { $roll } and has to give a gift away…
    .b = A { $roll }! Time to be generous, **{ $name }**.
line-choosing-matchmake = **{ $name }** rolls a { $roll } and will make two people swap…
    .b = A { $roll }! **{ $name }** picks two people to swap.
line-shifted-left = **{ $name }** rolls a { $roll }: everyone passes a gift to the left!
    .b = A { $roll } from **{ $name }**, and the parcels slide to the left.
    .c = To the left, everyone! You can thank the { $roll } that **{ $name }** rolled.
line-shifted-right = **{ $name }** rolls a { $roll }: everyone passes a gift to the right!
    .b = A { $roll } from **{ $name }**, and the parcels slide to the right.
    .c = To the right, everyone! You can thank the { $roll } that **{ $name }** rolled.
line-swapped = **{ $name }** swaps { $gave } for { $got } with **{ $other }**.
    .b = Deal! **{ $name }** gets { $got }, and **{ $other }** gets { $gave }.
    .c = **{ $name }** leaves **{ $other }** with { $gave } and strolls off with { $got }.
line-took = **{ $name }** takes { $gift } from **{ $other }**!
    .b = Yoink! **{ $name }** swipes { $gift } from **{ $other }**.
    .c = **{ $other }** looks away, and **{ $name }** makes off with { $gift }.
line-gave = **{ $name }** gives { $gift } to **{ $other }**.
    .b = How kind! **{ $name }** presents { $gift } to **{ $other }**.
    .c = With a brave smile, **{ $name }** hands { $gift } to **{ $other }**.
line-made-swap-neighbours = **{ $name }** rolls a { $roll }, so the neighbours swap: **{ $first }** gets { $secondGift } and **{ $second }** gets { $firstGift }.
    .b = A { $roll }! Duck, **{ $name }**: { $secondGift } flies to **{ $first }**, and { $firstGift } to **{ $second }**.
line-made-swap-matchmake = **{ $name }** decides: **{ $first }** gets { $secondGift } and **{ $second }** gets { $firstGift }.
    .b = By order of **{ $name }**, { $secondGift } goes to **{ $first }** and { $firstGift } to **{ $second }**.
line-rested = **{ $name }** rolls a { $roll }. Nothing happens. Phew!
    .b = A { $roll } for **{ $name }**. All is calm.
    .c = **{ $name }** rolls a { $roll }, and everyone breathes out.
line-passed-empty_handed = **{ $name }** rolls a { $roll }, but has no gift to do it with.
    .b = A { $roll }, but **{ $name }** is empty-handed and passes.
line-passed-others_empty_handed = **{ $name }** rolls a { $roll }, but already has every gift!
    .b = A { $roll }, but nobody except **{ $name }** has a gift.
line-passed-empty_centre = **{ $name }** rolled a { $roll }, but the last parcel has just gone.
    .b = Too late for that { $roll }, **{ $name }**: the centre is empty.
line-passed-no_two_neighbours = **{ $name }** rolls a { $roll }, but has no two neighbours with gifts to swap.
    .b = A { $roll } for **{ $name }**, but the neighbours cannot swap.
line-passed-no_two_holders = **{ $name }** rolls a { $roll }, but no two people have gifts to swap.
    .b = A { $roll } for **{ $name }**, but one person has all the gifts.
line-arrived = **{ $name }** bursts in with { $gift } and takes a seat!
    .b = Better late than never: here is **{ $name }**, with { $gift }.
line-withdrew = { $gift } leaves with **{ $name }**. { $rest }
    .b = **{ $name }** takes { $gift } along. { $rest }
line-withdrew-from = **{ $name }** brought { $gift }, so it leaves too: **{ $other }** loses it. { $rest }
withdrew-rest = What they held is shared out: { $shares }.
line-rang = The bell! Hands off, and open your gifts.
    .b = Ding ding ding! Time is up.
line-unwrapped = That's the game. Open your gifts!
    .b = We stop here. Paper off, everyone!
line-handed-over = **{ $name }** hands { $gift } to **{ $other }**.
    .b = Nobody leaves with nothing: **{ $other }** gets { $gift } from **{ $name }**.
line-traded = Nobody keeps what they brought, so { $shares }.
    .b = One last shuffle, so that nobody keeps their own: { $shares }.

## The opening. A .title and .subtitle stand in the picture.

opening-bell = # 🔔 The bell has rung!
    .title = Time is up!
    .subtitle = Hands off, and open your gifts
    .alt = A golden bell rings over parcels bursting open in confetti.
opening-early = # 🎀 Time to open the gifts!
    .title = Open your gifts!
    .subtitle = Everyone at once
    .alt = A golden bell hangs over parcels bursting open in confetti.
# What is inside follows on the next line.
opening-entry = **{ $name }** unwraps { $gift } and finds…
    .b = **{ $name }** tears into { $gift }. Inside is…
    .c = **{ $name }** lifts the lid of { $gift }, and there is…
    .d = The paper flies off { $gift }, and **{ $name }** is holding…
# In a big party, where people look for their own name.
opening-entry-short = **{ $name }** · { $gift }
opening-brought-by = Brought by { $bringer }.
opening-undescribed = ❓ Only { $bringer }, who brought it, knows what it is.
describe-ask = What did you bring? Tell everyone!
# Also a form's title.
button-describe = Say what it is
described = 🎁 Now we know! { $bringer } brought **{ $gift }**, and **{ $name }** has it.
opening-their-own = 🪃 The very gift they brought!
opening-chosen-for = Brought by { $bringer }, who chose it for { $name }.
opening-found-its-person = 🎯 Brought by { $bringer }, who chose it for exactly this person!
opening-found-count =
    { $number ->
        [0] 🎯 **Not one of the { $total } gifts** is with the person it was chosen for!
        [one] 🎯 **1 of the { $total } gifts** is with the person it was chosen for.
       *[other] 🎯 **{ $number } of the { $total } gifts** are with the people they were chosen for.
    }
opening-empty-handed = 🫴 **Empty-handed, but not for long:** { $names }
photo-alt = A photo of the gift: { $gift }

## In My secret

holding = 🤲 **You hold:** { $gifts }
holding-nothing = 🤲 You hold no gift right now. Everyone ends with exactly one.
holding-opened = 🎉 **You have:** { $gifts }
own-gift = 🎁 **You brought:** { $gift }
own-gift-surprise = 🎁 You have not said what you brought. I will ask when the gifts are opened.
own-gift-undescribed = - You have not said what you brought. Press **Say what it is**.
own-turn = - It is your turn [at the table]({ $link }).
own-hint = 👂 **Its hint:** { $hint }
own-holders-note = 🔒 It has a note for whoever ends up with it.
holders-note = 🔒 **A note from { $name }, for you alone:**
meant-for-you-held = 🎯 You hold the gift that was meant for you: { $gift }.
meant-for-you-elsewhere = 🎯 The gift that was meant for you, { $gift }, is with **{ $name }**.
own-photo-alt = The photo of your gift.
wrap-done = ✅ Wrapped! Nobody sees inside until the bell.
wrap-empty = Please say what is inside, even if it is only one word.
no-photo-sure = Remove the photo of your gift? I keep no copy.
photo-removed = ✅ The photo is removed.
# At most 100 characters each.
favourite-prompt = Mark a favourite: you pass it on last
favourite-is = Your favourite
leave-takes-gift = Have to go? The autopilot can play for you, and you keep your seat. If you leave, the gift you brought leaves with you, and you win none.
leave-may-return = Until the bell you can press **Join** again.
leave-ends-game = Only one player would be left, so the game would end.
leave-erases-all = Leaving erases what you have entered for this party.
leave-gift-stays = Have to go? Either way your gift stays in the game and the autopilot plays for you, so you still send one gift and get one. **Leave** also stops my pings.
left-gift-stays = You have left the table, and the autopilot plays for you. Your gift stays in the game: I will tell you where to send it, and you get one too.
own-withdrawn = 🚪 You have left the dice game. Your Secret Santa gifts stand.
own-removed = 🚪 A host has removed you from the dice game. Your Secret Santa gifts stand.

## The result and the recap. Awards stand in the picture: keep them short.

last-moves-title = The last moves
last-move-handed_over = 🤝 From **{ $name }** to **{ $other }**: { $gift }
last-move-not_your_own = 🔀 From **{ $name }** to **{ $other }**, so that nobody keeps their own: { $gift }
last-move-leaver = 🧳 From **{ $name }**, who has gone, to **{ $other }**: { $gift }
last-move-gone = 🧳 **{ $name }** loses { $gift }: whoever brought it has gone.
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
rules-begin = **Collect.** The gifts start in the centre. Roll in turn: a 6 takes one.
rules-begin-quick = **Collect.** The gifts start in the centre. I roll for everyone, and each 6 takes one.
rules-begin-drawn = **Begin.** You start with the gift that was chosen for you. Will it stay?
rules-swap = **Swap.** A hidden timer runs for { $timer }. Roll in turn:
rules-end = **The bell** stops everything, and we all open. Spare gifts go to those with none, so everyone ends with one.
rules-end-not-your-own = **The bell** stops everything, and we all open. Spare gifts go to those with none, so everyone ends with one, and never their own.
rules-details =
    {"**"}Good to know**
    - Wrapped stays wrapped until the bell, and nobody refuses a gift.
    - A move with nothing to act on passes. One that can be made must be made.
    - When all pass a gift, yours is the one you have held longest. Mark a favourite under **My secret**, and it goes last.
    - From twelve players, two dice go round at once. A big party may play at small tables instead, with a die each and one bell.
    - From nine players, the gifts are shown one at a time, after evening out.
    - A choice that is not finished when the bell rings does not count.
    - Step away and the autopilot plays for you. One click takes your seat back.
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

real-roll = # 🎲 It's a { $roll }!
real-roll-six = Still collecting? Then a 6 takes a gift from the centre.
real-roll-no-six = Still collecting? Then only a 6 counts: pass the die on.
timer-title = ⏳ The hidden timer
timer-ticking = It runs for { $timer }, and nobody can see how long. Keep swapping until the bell!
timer-rang = The bell has rung. Open your gifts, then even out until everyone has exactly one.
timer-stopped = The timer was stopped before the bell.
next-timer = ✅ **Nothing to do:** I will ring the bell in the channel.
timer-started = The timer is running. I will ping you at the bell, so keep your sound on.
timer-running = A timer is already running in this channel, and will ring here.
timer-end-sure = Stop the timer? The bell will not ring.
timer--refused-over = This timer has stopped. Press **Start again** for another.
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
command-giftdice-me = See privately whom you drew, your gift, and where to send it
command-giftdice-rules = The rules, with a page to print
command-giftdice-roll = Roll a die for a real table, and see what the number means
command-giftdice-timer = Run just the hidden bell, for a real table
command-giftdice-end = End the party or the timer in this channel
option-shortest = The hidden bell rings after at least this many minutes (default 10)
    .name = shortest
option-longest = The hidden bell rings after at most this many minutes (default 15)
    .name = longest
party-opened = The invitation is up! Press **Join** if you are playing too, and **Start** once everyone is in. **Host** has the settings.

## Buttons. Those marked * are also a form's title, of at most 45 characters.

# *
button-wrap = Wrap gift
button-faster = Faster set-up
button-no-photo = Remove photo
# *
button-options = Game options
button-faces = House table
button-mode = Secret draw
button-who-wrapped = Who has wrapped

## The invitation

invitation-pile = Press **Join**, then say what you are bringing with **Wrap gift**. It stays secret until the bell.
invitation-draw = Press **Join**. Once the names are drawn, you learn in private whom you choose a gag gift for.
invitation-double = Press **Join**. Once the names are drawn, you learn two in private: one for a gag gift to play for, and one for an ordinary Secret Santa gift.
invitation-wrapped =
    { $number ->
        [0] 🎁 No gift is wrapped yet.
        [one] 🎁 1 gift is wrapped.
       *[other] 🎁 { $number } gifts are wrapped.
    }
invitation-length = ⏱️ The game takes about { $shortest } to { $longest } minutes.
invitation-faster = ⚡ A big group! With **Faster set-up** the bot does the collecting and { $dice } dice travel: about { $shortest } to { $longest } minutes.
invitation-more-dice = ⚡ A big group! With **Faster set-up** { $dice } dice travel at once, so everyone gets more turns.
start-early = The party is planned for { $date }.
start-gaps = Some guests have no name or no giver for a gift. In the game, everyone still starts with one.
start-sure = Start the game now anyway? It cannot be undone.
call-the-roll-sure = Call the roll now anyway? Every guest is pinged.

## The host's panel

tally-wrapped = 🎁 Gifts wrapped: **{ $number } of { $total }**
tally-addresses = 📮 Addresses given: **{ $number } of { $total }**
tally-unwrapped = -# Not yet: { $names }
next-collecting = ✅ **Nothing to do:** the hidden timer starts when the last gift has been collected.
next-swapping = ✅ **Nothing to do:** the bell ends the swapping. If time is short, choose **End** under **More…**.
next-evening-out = ✅ **Nothing to do:** the spare gifts are being handed over. If someone is slow, press **Skip a turn**.
who-wrapped = **Wrapped**
who-unwrapped = **Not wrapped yet**
who-has-no-address = **No address yet**
timer-unreadable = Give the timer as two numbers of minutes, such as `10-15`. Nothing was changed.
dice-count =
    { $number ->
        [0] One, or two from 12 players
        [one] 1 die
       *[other] { $number } dice
    }
house-table =
    ### 🎲 House table
    Choose a ready-made table, or press a number to change its move.
    .printed = The classic rules
    .wuerfelwichteln = Würfelwichteln: only swapping and passing
    .pakkeleg = Pakkeleg: only a 6 steals
house-table-preset = A ready-made table
house-table-face = What should a **{ $roll }** mean?
house-table-move = Choose a move
mode =
    .pile = Pile: no names are drawn
    .draw = Draw: a gag gift for one person
    .double = Double draw: a gag gift and a Secret Santa gift
mode-explained =
    ### 🎩 A secret draw
    Everyone learns in private whom they choose a gag gift for, and that person starts the game with it. A double draw adds a second name, for an ordinary Secret Santa gift that is not played for.
mode-chosen = ✅ Saved. Once everyone is in, press **Draw names** on the invitation.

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
    .hint = Optional. Only they see it: the place for a voucher code.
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
refused-giftdice_fits_one_table = Up to { $number } people fit at one table. Press **Start**.
refused-giftdice_nothing_to_describe = That is only for someone whose gift was opened before they had said what it is.
refused-giftdice_gift_gone = That gift is no longer there. Pick another.
refused-giftdice_has_a_gift = That person has a gift by now. Pick someone who has none.
refused-giftdice_not_your_gift = You are not holding that gift any more. Pick one that you hold.
refused-giftdice_same_holder = One person holds both of those gifts. Pick gifts of two different people.
refused-giftdice_someone_else = Pick someone else who is still at the table.
refused-giftdice_wrong_move = That is not what your roll asks for. The table says what to do.
refused-giftdice_your_own_gift = You are holding that gift yourself by now. Pick someone else's.
