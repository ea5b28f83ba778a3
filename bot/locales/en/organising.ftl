### Gift Dice: its commands, and the weeks before and after the game.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

command-giftdice = A gift exchange with dice and a hidden bell
command-giftdice-new = Invite this channel to a party. Every option can be changed later
command-giftdice-new-mode = Whether names are drawn beforehand (default: no draw)
    .name = mode
    .pile = Pile: everyone brings a gift, and no names are drawn
    .draw = Draw: everyone chooses a gag gift for one person
    .double = Double draw: a gag gift, and an ordinary Secret Santa gift
command-giftdice-new-title = The party's name
    .name = title
command-giftdice-new-kind = The kind of gift to bring, such as: something from your attic
    .name = kind
command-giftdice-new-budget = What a gift may cost, such as: 15 €
    .name = budget
command-giftdice-new-date = When you will play, such as: 18 Dec 17:00 Berlin
    .name = date
command-giftdice-new-dice = How many dice travel at once (default: one, and two from twelve players)
    .name = dice
command-giftdice-new-quick_collect = Let the bot roll for everyone while the gifts are collected
    .name = quick_collect
command-giftdice-new-not_your_own = Swap at the end so that nobody keeps the gift they brought
    .name = not_your_own
command-giftdice-new-house_table = What the numbers on the die mean
    .name = house_table
    .printed = The classic rules
    .wuerfelwichteln = Würfelwichteln: only swapping and passing
    .pakkeleg = Pakkeleg: only a 6 steals
option-shortest = The hidden bell rings after at least this many minutes (default 10)
    .name = shortest
option-longest = The hidden bell rings after at most this many minutes (default 15)
    .name = longest
command-giftdice-board = Bring the table down to the bottom of the channel
command-giftdice-me = See privately whom you drew, your gift, and where to send it
command-giftdice-rules = The rules, with a page to print
command-giftdice-roll = Roll a die for a real table, and see what the number means
command-giftdice-timer = Run just the hidden bell, for a real table
command-giftdice-end = End the party or the timer in this channel

party-opened = The invitation is up! Press **Join** if you are playing too, and **Start** once everyone is in. **Host** has the settings.
party-opened-draw = The invitation is up! Press **Join** if you are playing too, and **Draw names** once everyone is in. **Host** has the exclusions and the settings.

## Buttons. Those marked * are also a form's title, of at most 45 characters.

# *
button-wrap = Wrap gift
button-secret = My secret
button-draw = Draw names
button-faster = Faster set-up
button-sent = Sent
button-received = Received
button-sent-gag = Gag gift sent
button-sent-ordinary = Secret Santa gift sent
button-received-gag = Gag gift received
button-received-ordinary = Secret Santa gift received
button-not-received = Undo: it has not arrived
button-no-photo = Remove photo
# *
button-wishes = Wishlist and delivery
# *
button-note = Delivery note
button-questions = Questions
# *
button-ask = Ask { $name }
button-answer = Answer no. { $number }
button-mute = Mute questions
button-unmute = Allow questions
button-more = More
# *
button-details = Party details
# *
button-options = Game options
button-faces = House table
button-mode = Secret draw
button-exclusions = Exclusions
button-lift = Lift an exclusion
button-remind = Send a reminder
button-who-wrapped = Who has wrapped

## The invitation

invitation-subtitle = You're invited!
invitation-alt = An invitation to { $title }: wrapped parcels and two dice under bunting.
invitation-host = Hosted by **{ $name }**
detail-kind = 🎁 **Kind of gift:** { $text }
detail-budget = 💰 **Budget:** { $text }
# $soon reads like "in 3 days".
detail-date = 📅 **When:** { $date } ({ $soon })
invitation-pile = Press **Join**, then say what you are bringing with **Wrap gift**. It stays secret until the bell.
invitation-draw = Press **Join**. Once the names are drawn, you learn in private whom you choose a gag gift for.
invitation-double = Press **Join**. Once the names are drawn, you learn two in private: one for a gag gift to play for, and one for an ordinary Secret Santa gift.
invitation-drawn = 🎩 **The names are drawn.** **My secret** shows yours. You can still join: the draw makes room.
invitation-guests =
    { $number ->
        [0] **Nobody has joined yet.** Be the first!
        [one] **1 player**
       *[other] **{ $number } players**
    }
invitation-wrapped =
    { $number ->
        [0] 🎁 No gift is wrapped yet.
        [one] 🎁 1 gift is wrapped.
       *[other] 🎁 { $number } gifts are wrapped.
    }
invitation-length = ⏱️ The game takes about { $shortest } to { $longest } minutes.
invitation-faster = ⚡ A big group! With **Faster set-up** the bot does the collecting and { $dice } dice travel: about { $shortest } to { $longest } minutes.
invitation-more-dice = ⚡ A big group! With **Faster set-up** { $dice } dice travel at once, so everyone gets more turns.
invitation-dms = ✉️ Joining means that I may DM you about this party. With DMs closed, **My secret** has it all.

## The draw

drawn = The names are drawn, and everyone is being told.
names-drawn = 🎩 **The names are drawn!** Yours is on its way by DM. You can also read it in private, now or any time, with **My secret** or `/giftdice me`.
small-group = ⚠️ In a group this small, people can work out some pairs from their own.
assignment-gag =
    🎭 You choose a **gag gift** for **{ $name }**.
    They start the game with it. Don't ship it yet: the dice decide who keeps it.
assignment-ordinary =
    🎅 You give an ordinary **Secret Santa gift** to **{ $name }**.
    It is not played for, so you can send it whenever you like.
wishlist-of = Wishlist of **{ $name }**:
wishlist-none = **{ $name }** has no wishlist yet. I will tell you when that changes.
note-of = Delivery note of **{ $name }**:
note-none = **{ $name }** has left no delivery note. I will tell you if one is added.

obstacle-too-few =
    { $mode ->
        [double] A double draw takes at least three players. Ask more people to press **Join**.
       *[other] A draw takes at least two players. Ask more people to press **Join**.
    }
obstacle-crowded = **{ $givers }** may only give to **{ $receivers }**, and that is too few to go round.
obstacle-nobody = The exclusions leave **{ $givers }** nobody to give to.
obstacle-relax = Invite more people, or lift exclusions so that all of this is allowed:
obstacle-pair = - { $giver } may give to { $receiver }
names-and-more = { $names } and { $number } more
list-goes-on = …and { $number } more

## My secret

secret-heading = ### 🤫 Just for you: { $title }
secret-others = -# The 📦 buttons lead to your other parties that are still under way.
secret-no-party = You are not in a party in this server. Press **Join** on an invitation, or open one with `/giftdice new`.
secret-not-drawn = The names have not been drawn yet. Meanwhile you can write a wishlist.
secret-on-hold = ⏳ The guest list has changed, and a name for you has to wait until the host mends the draw. I will tell you as soon as there is one.
own-gift = 🎁 **In your parcel:** { $gift }
own-gift-unwrapped = 🎁 You have not said what is in your parcel. Press **Wrap gift**, or play with a surprise.
own-gift-surprise = 🎁 Your parcel is a surprise gift.
own-wishlist = 📝 Your wishlist is saved.
own-note = 📮 Your delivery note is saved.
own-photo-alt = The photo of your gift.
wrap-done = ✅ Wrapped! Nobody sees inside until the bell.
wrap-empty = Please say what is inside, even if it is only one word.
photo-removed = ✅ The photo is removed.
photo-too-large = ⚠️ Your gift is wrapped, but without that photo: it is larger than { $number } MB. Press **Wrap gift** to add a smaller one.
photo-too-many-pixels = ⚠️ Your gift is wrapped, but without that photo: it has more than { $number } megapixels. Press **Wrap gift** to add a smaller one.
photo-unreadable = ⚠️ Your gift is wrapped, but that file is not a picture I can read. Press **Wrap gift** to add a JPEG, PNG, GIF or WebP.
photo-unreachable = ⚠️ Your gift is wrapped, but I could not get the photo from Discord. Press **Wrap gift** to try again.
# At most 100 characters each.
favourite-prompt = Mark a favourite: you pass it on last
favourite-is = Your favourite

## The post

ship-to = 📦 Send the gift you brought to **{ $name }**, then press **Sent**.
ship-nothing = 📦 You have nothing to ship: your gift stays with you, or went to a computer player.
ship-ordinary = 🎅 Your Secret Santa gift still goes to **{ $name }**.
ship-incoming = 📬 A gift is coming your way. Make sure that you have left a delivery note, and press **Received** when it arrives.
parcel-on-its-way = 🚚 You have marked it as sent.
parcel-arrived = ✅ **{ $name }** has received it.
parcel-which = Press the button of the parcel that you mean.
parcel-noted-already = I have noted that already.
parcel-noted-sent = ✅ Marked as sent.
parcel-noted-received = ✅ Marked as received. Enjoy!
parcel-awaited-again = ✅ Undone. Please check your delivery note: I may have deleted it already.
incoming-gag-awaited = 📬 The gift you won comes from **{ $name }**.
incoming-gag-sent = 🚚 **{ $name }** has sent the gift you won.
incoming-gag-received = ✅ You have received the gift you won from **{ $name }**.
incoming-ordinary-awaited = 📬 Your own Secret Santa will send you a gift.
incoming-ordinary-received = ✅ You have received your Secret Santa's gift.

## Anonymous questions

questions-heading =
    ### 💬 Anonymous questions
    Until the game starts, you can ask your person something without giving yourself away. What your own giver asks shows here too.
questions-muted = 🔕 You have muted questions, so nobody can ask you.
question-from-gag = Whoever is choosing your gag gift asks:
question-from-ordinary = Your Secret Santa asks:
question-to = You asked **{ $name }**:
question-erased = *This question has been erased.*
answer-is = The answer:
answer-none = *Not answered yet.*
question-taken = ✅ I will pass it on in two to ten minutes, so that the timing does not point at you.
answer-taken = ✅ Answered.
question-empty = That was empty. Please type a few words.

## DMs

dm-heading = ### 🎁 { $title }
dm-footer = -# More under **My secret** or `/giftdice me` in { $link }
dm-footer-host = -# Press **Host** on the invitation in { $link }
dm-assigned = The names are drawn. Keep this to yourself!
dm-reassigned-gag = 🔄 **Your assignment has changed:** your gag gift is for someone else now. This replaces what I told you before.
dm-reassigned-ordinary = 🔄 **Your assignment has changed:** your Secret Santa gift is for someone else now. This replaces what I told you before.
dm-reassigned-both = 🔄 **Your assignment has changed:** both gifts are for someone else now. This replaces what I told you before.
dm-stuck = ⚠️ The guest list has changed, and no draw fits it any more. The game cannot start until that is mended. As soon as a draw is possible, I repair it by myself.
dm-remind-read = 🔔 A name is waiting for you. Press **My secret** to read it.
dm-remind-wrap = 🔔 Your gift is not wrapped yet. Press **Wrap gift** on the invitation to say what is inside.
dm-wishlist = 📝 Your person has changed their wishlist.
dm-note = 📦 The delivery note for your gift has changed.
dm-asked = 💬 You have an anonymous question. To answer it or mute questions, press **My secret**, then **Questions**.
dm-answered = 💬 Your question has an answer.

## The host's panel

tally-wrapped = 🎁 Gifts wrapped: **{ $number } of { $total }**
tally-unwrapped = -# Not yet: { $names }
tally-informed = 🎩 Have their assignment: **{ $number } of { $total }**
tally-gag = 📦 Gifts from the game: **{ $sent } of { $total }** sent, **{ $received }** received
tally-ordinary = 🎅 Secret Santa gifts: **{ $sent } of { $total }** sent, **{ $received }** received
who-wrapped = **Wrapped**
who-unwrapped = **Not wrapped yet**
panel-stuck = ⚠️ **No draw fits the guests any more.** **Exclusions** says why, and what to do.
reminded = ✅ Whoever has not wrapped a gift or read their assignment gets a reminder.
saved-but-date = ⚠️ Saved, except for the date.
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
start-early = The party is planned for { $date } ({ $soon }). Start the game now anyway? It cannot be undone.

exclusions-heading =
    ### 🚫 Who must not draw whom
    You can name people who have not joined yet. Last year's pairs are avoided automatically, where possible.
exclusions-after-draw = The names are drawn, so a new exclusion may change some. Only those affected are told.
exclusions-none = There are no exclusions yet.
exclusions-whom = Whom must **{ $name }** not draw?
exclusions-lift = Lifting an exclusion changes no assignment, unless it mends a draw that was stuck.
exclusions-lift-which = Lift which one?
# These three are also choices in a list, so they have no markdown. Names follow the third.
exclusion-one-way = { $giver } does not draw { $receiver }
exclusion-mutual = { $first } and { $second } do not draw each other
exclusion-household = Household or team:
# At most 150 characters each.
pick-household = Add a household or team
pick-mutual = Keep two people apart
pick-one-way = One-way: choose the giver
pick-one-way-to = Choose one or more people

## Dates. The examples must stay in a form that the bot can read.

date-unreadable = I cannot read that date. Write it like `18 Dec`, `2030-12-18` or `18 Dec 17:00 Berlin`.
date-impossible = The calendar has no such day or time. Please check the numbers.
date-day-or-month = That date is ambiguous: either number could be the month. Name the month, as in `5 Dec`.
date-no-zone = That time is ambiguous without a time zone. Add a big city or an offset, as in `18 Dec 17:00 Berlin` or `18 Dec 17:00 UTC+1`.
date-unknown-zone = I do not know the time zone after that date. Write the time like `17:00`, then a zone like `Europe/Rome`, `New York` or `UTC+1`.
date-clocks-change = That time is ambiguous: the clocks change then, so it comes twice or not at all. Choose another time.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-gift = What is inside?
    .hint = Nobody sees this until the bell. You can change it until the game starts.
    .example = A mug that says "World's okayest boss"
field-link = A link
    .hint = Optional. Shown when the gift is opened.
field-photo = A photo
    .hint = Optional. Shown when the gift is opened. Leave it empty to keep the one you have.
field-wishlist = Wishlist
    .hint = Seen only by whoever drew your name.
    .example = Dark chocolate, odd socks, nothing scented
field-note-pile = Delivery note
    .hint = Seen only by whoever sends you a gift, after the game. Deleted once it has arrived.
    .example = Your address, "my desk" or "digital only"
field-note-draw = { field-note-pile }
    .hint = { field-note-pile.hint }
    .example = { field-note-pile.example }
field-note-double = { field-note-pile }
    .hint = Seen only by your Secret Santa, and after the game by whoever sends the gift you won.
    .example = { field-note-pile.example }
field-question = Your question
    .hint = Your name is not shown. Take care that your words do not give you away.
field-answer = Your answer
    .hint = Seen only by whoever asked.
field-title = Title
    .example = Office party
field-kind = Kind of gift
    .example = Something from your attic
field-budget = Budget
    .example = 15 €
field-date = Date
    .hint = A day, or a day with a time and its zone. Everyone sees it in their own time.
    .example = 18 Dec 17:00 Berlin
field-timer = The hidden bell, in minutes
    .hint = It rings at a random moment in this range.
    .example = 10-15
field-dice = Dice that travel at once
field-quick-collect = Quick collect
    .hint = The bot rolls for everyone while the gifts are collected.
field-not-your-own = Not your own
    .hint = At the end, gifts are swapped so that nobody keeps what they brought.

## Refusals. Each says what to do instead.

refused-giftdice_already_answered = You have answered that one already. **Questions** shows your answer.
refused-giftdice_already_asked = I have that question already. Open **Questions** to ask another.
refused-giftdice_already_drawn = The names are drawn already. **My secret** shows yours.
refused-giftdice_bad_dice = Choose between 1 and { $number } dice.
refused-giftdice_bad_exclusion = An exclusion takes at least two different people, and bots do not count. Pick again.
refused-giftdice_bad_faces = A house table needs a move for each of the six numbers. Choose a ready-made one.
refused-giftdice_bad_timer = The timer needs a range, such as 10 to 15 minutes, or the bell would be no secret. The first number must be the smaller, and the second at most { $number }.
refused-giftdice_bell_rang = 🔔 Too late: the bell has rung, so nothing has moved. Time to see what everyone got!
refused-giftdice_date_passed = That date is in the past. Choose a later one, and check the year and the time zone.
refused-giftdice_date_too_far = That date is more than { $number } days away. Check the year.
refused-giftdice_draw_first = The names have not been drawn yet. Press **Draw names** first.
refused-giftdice_draw_impossible = No draw is possible like that, so nothing was changed and nobody was told.
refused-giftdice_draw_stuck = No draw fits the guests any more, so the game cannot start yet.
refused-giftdice_gift_gone = That gift is no longer there. Pick another.
refused-giftdice_has_a_gift = That person has a gift by now. Pick someone who has none.
refused-giftdice_muted = Your person has muted questions. Their wishlist may help.
refused-giftdice_nobody_to_ask = A computer player has no answers. Trust your instinct.
refused-giftdice_note_not_needed = No more parcels are coming to you, so I keep no delivery note.
refused-giftdice_not_your_gift = You are not holding that gift any more. Pick one that you hold.
refused-giftdice_no_assignment = You have no such assignment now. **My secret** shows what is current.
refused-giftdice_no_draw = This party draws no names. Press **Start**, or choose a draw under **Host**, **Secret draw**.
refused-giftdice_no_such_parcel = You have no such parcel. **My secret** shows what you send and what you get.
refused-giftdice_no_such_question = That question is not here any more. Open **Questions** again.
refused-giftdice_questions_too_fast = You can ask { $number } questions an hour. Try again a little later.
refused-giftdice_questions_used_up = You have asked all { $number } of your questions. Trust your instinct from here.
refused-giftdice_reminded_recently =
    { $number ->
        [one] A reminder went out not long ago. You can send another in a minute.
       *[other] A reminder went out not long ago. You can send another in { $number } minutes.
    }
refused-giftdice_same_holder = One person holds both of those gifts. Pick gifts of two different people.
refused-giftdice_someone_else = Pick someone else who is still at the table.
refused-giftdice_too_many_exclusions = A party can have { $number } exclusions. One household can replace many pairs.
refused-giftdice_wrapping_closed = The game has begun, so your parcel stays as it is. **My secret** shows what is in it.
refused-giftdice_wrong_move = That is not what your roll asks for. The table says what to do.
refused-giftdice_your_own_gift = You are holding that gift yourself by now. Pick someone else's.
