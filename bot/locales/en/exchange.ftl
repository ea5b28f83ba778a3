### The gift exchange, which Gift Dice and Secret Santa share.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

option-title = The party's name
    .name = title
option-kind = The kind of gift to bring, such as: something from your attic
    .name = kind
option-budget = What a gift may cost, such as: 15 €
    .name = budget

party-opened-draw = The invitation is up! Press **Join** if you are playing too, and **Draw names** once everyone is in. **Host** has the exclusions and the settings.

## Buttons. Those marked * are also a form's title, of at most 45 characters.

button-secret = My secret
button-draw = Draw names
button-sent = Sent
button-received = Received
button-received-now = Yes, it is here
button-sent-prize = Gag gift sent
button-sent-ordinary = Secret Santa gift sent
button-received-prize = Gag gift received
button-received-ordinary = Secret Santa gift received
button-not-received = Undo: it has not arrived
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
button-exclusions = Exclusions
button-lift = Lift an exclusion
button-remind = Send a reminder
button-drawn = Names drawn
button-draw-now = Draw now
button-draw-without = Draw without them
button-draw-with = Draw with them
button-redraw = Draw again
button-ready = Ready to send
button-not-ready = Undo: not ready yet
button-not-sent = Undo: not sent yet
button-not-sent-prize = Undo: gag gift not sent
button-not-sent-ordinary = Undo: Santa gift not sent
button-not-received-prize = Undo: gag gift not here
button-not-received-ordinary = Undo: Santa gift not here
button-leave-exchange = Leave the Secret Santa too
button-let-in = Let in
button-signup-close = Close sign-up
button-signup-open = Open sign-up again
button-rehearse = Rehearse in a thread
button-keep-open = Keep it open
button-finish = Close it, names stand
button-call-off = Call it off
button-retype = Type the date again
button-open = Open the party

## The invitation

invitation-subtitle = You're invited!
invitation-alt = An invitation to { $title }: wrapped parcels under bunting.
invitation-host = Hosted by **{ $name }**
detail-kind = 🎁 **Kind of gift:** { $text }
detail-budget = 💰 **Budget:** { $text }
# $date is a day in words, or a moment that Discord shows in each reader's own time zone.
detail-date = 📅 **When:** { $date }
invitation-drawn = 🎩 **The names are drawn.** **My secret** shows yours, and what to do next. Not in yet? **Join** asks the host to let you in.
invitation-revealed = 🎭 **The Santas are revealed.** **My secret** still has your parcels.
invitation-guests =
    { $number ->
        [0] **Nobody has joined yet.** Be the first!
        [one] **1 guest**
       *[other] **{ $number } guests**
    }
invitation-dms = ✉️ Joining means that I may DM you about this party. With DMs closed, **My secret** has it all.
invitation-closed = 🔒 **Sign-up is closed.** Not in yet? **Join** asks the host to let you in.
invitation-stands = This party has closed, and its names stand. **My secret** still shows yours.
rehearsal-title = Rehearsal: { $title }

## The draw

drawn = The names are drawn, and everyone is being told.
names-drawn = 🎩 **The names are drawn!** Yours is on its way by DM. You can also read it in private, now or any time, with **My secret** or `/{ $command } me`.
small-group = ⚠️ In a group this small, people can work out some pairs from their own.
assignment-gag =
    🎭 You choose a **gag gift** for **{ $name }**.
    They start the game with it. Don't ship it yet: the dice decide who keeps it.
assignment-ordinary =
    🎅 You give an ordinary **Secret Santa gift** to **{ $name }**.
    It is not played for, so it need not wait for the game.
wishlist-of = Wishlist of **{ $name }**:
wishlist-none = **{ $name }** has no wishlist yet. I will tell you when that changes.
note-of = Delivery note of **{ $name }**:
note-none = **{ $name }** has left no delivery note yet. I will tell you as soon as there is an address.
note-ask = You can ask for it under **Questions**.

obstacle-too-few =
    { $names ->
        [2] A double draw takes at least three guests. Ask more people to press **Join**.
       *[other] A draw takes at least two guests. Ask more people to press **Join**.
    }
obstacle-crowded = **{ $givers }** may only give to **{ $receivers }**, and that is too few to go round.
obstacle-nobody = The exclusions leave **{ $givers }** nobody to give to.
obstacle-relax = Invite more people, or lift exclusions so that all of this is allowed:
obstacle-pair = - { $giver } may give to { $receiver }
names-and-more = { $names } and { $number } more
list-goes-on = …and { $number } more
names-drawn-again = 🎩 **The host has drawn the names again.** What you were told before no longer holds. Yours is on its way by DM, and **My secret** or `/{ $command } me` shows it now.
draw-computers = There are computer players at this party. If they are in the draw, real guests will be told to buy gifts for them.
draw-early = 🎩 **Draw the names now?** They are to be drawn on { $date }, and guests may be counting on that to join.
redraw-sure =
    {"**"}Draw all the names again?** Guests may have bought their gifts already. Everyone is told, in the channel and by DM.
    { $number ->
        [0] This is the last time that you can draw again or change exclusions.
        [one] After this draw, you can draw again or change exclusions once more.
       *[other] After this draw, you can draw again or change exclusions { $number } more times.
    }
exclusions-changed = 🚫 The host has changed who may draw whom. If that changes a name for you, I tell you, and **My secret** marks it.
assignment-recheck = ⚠️ You had a gift ready for someone else. Does it suit this person too?
no-name-gag = ⏳ Nobody is left for you to choose a gag gift for, so bring any. I will tell you if that changes.
no-name-ordinary = ⏳ Nobody needs a Secret Santa just now, so you owe no gift. I will tell you if that changes.
no-giver-gag = ⏳ Nobody is free to choose a gag gift for you just now. You still start the game with one.
no-giver-ordinary = ⏳ The guest list has changed, and no Secret Santa is free for you. I am asking the guests for a volunteer, without naming you.
santa-offered = 🙋 **{ $name }** would like to be your Secret Santa. May I show them your name, wishes and delivery note?

## My secret

secret-heading = ### 🤫 Just for you: { $title }
secret-others = -# The 📦 buttons lead to your other parties that are still under way.
secret-no-party = You are not in a party in this server. Press **Join** on an invitation, or open one with `/{ $command } new`.
secret-not-drawn = 🎩 The names have not been drawn yet. I will tell you yours.
own-wishlist = 📝 Your wishlist is saved.
own-note = 📮 Your delivery note is saved.
todo-heading = **Still to do**
todo-nothing = ✅ You have nothing to do just now.
# These stand in DMs too, so they name no button.
todo-read = - Read whom you drew.
todo-recheck = - Look at your gift again: it is for someone else now.
todo-answer = - Answer a question that is waiting.
todo-wishlist = - Write a wishlist, to help whoever draws you.
todo-wrap = - Wrap your gift: say what is inside.
todo-address = - Say where gifts for you should be delivered.
todo-buy = - Get your Secret Santa gift ready. I will tell you when there is an address for it.
todo-send = - Send your gift, and mark it as sent.
todo-send-ordinary = - Send your Secret Santa gift, and mark it as sent.
todo-send-prize = - Send the gift you brought to the game, and mark it as sent.

## The post

assignment-prize = 📦 Send the gift you brought to **{ $name }**.
assignment-prize-sent = 📦 The gift you brought has been sent to **{ $name }**.
ship-nothing = 📦 You have nothing to ship from the game.
ship-ordinary = 🎅 Your Secret Santa gift still goes to **{ $name }**.
ship-incoming = 📬 A gift is coming your way.
parcel-sent = 🚚 You have marked it as sent.
parcel-received = ✅ **{ $name }** has received it.
parcel-which = Press the button of the parcel that you mean.
parcel-noted-already = I have noted that already.
parcel-noted-sent = ✅ Marked as sent. I will tell the receiver in a few minutes, with your **Tracking note** if you add one.
parcel-noted-received = ✅ Marked as received. Enjoy!
received-sure = **Has it really arrived?** Its sender has not marked it as sent.
received-erases = I would erase your delivery note, so nothing more could be sent to you.
parcel-erased-address = I have erased your delivery note. If nothing has come after all, undo this below and type the note again.
parcel-awaited-again = ✅ Undone. Please check your delivery note: I may have deleted it already.
incoming-prize-awaited = 📬 The gift you won comes from **{ $name }**.
incoming-prize-sent = 🚚 **{ $name }** has sent the gift you won.
incoming-prize-received = ✅ You have received the gift you won from **{ $name }**.
incoming-ordinary-awaited = 📬 Your own Secret Santa will send you a gift.
incoming-ordinary-received = ✅ You have received your Secret Santa's gift.
ship-incoming-no-address = 📬 A gift is coming your way, but you have left no delivery note yet.
ship-mark = Mark your parcels as sent and received under [My secret]({ $link }).
parcel-wrapped = 🎀 You have the gift ready.
parcel-closed = 📦 The person you sent your gift to has left the party. You owe nothing more.
parcel-look-first = Your assignment has changed. Please look at it before you mark your gift as sent.
parcel-undone = ✅ Undone.
incoming-ordinary-sent = 🚚 Your Secret Santa has sent your gift.

## Anonymous questions

questions-heading =
    ### 💬 Anonymous questions
    You can ask your person something without giving yourself away. What your own giver asks shows here too.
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
question-kept = Your question was not sent. I have kept your words for the next time that you ask:

## DMs

dm-heading = ### 🎁 { $title }
dm-footer = -# More under [My secret]({ $link }), or with `/{ $command } me` in the server.
# For a DM that has its own link to My secret.
dm-footer-command = -# In the server, `/{ $command } me` opens it too.
dm-footer-host = -# Press [Host]({ $link }) on the party's message.
dm-assigned = The names are drawn. Keep this to yourself!
dm-asked = 💬 You have an anonymous question. Answer it, or mute questions, under [My secret]({ $link }).
dm-reminder = 🔔 **A reminder.** Still to do:
dm-turned-away = The host could not let you in this time. Sorry!
dm-expiring-host = To keep it open, press [Keep it open]({ $link }) below the party's message.
dm-expiring-guest = If it should stay open, please tell the host.
dm-host-asking =
    { $number ->
        [one] 🔔 **{ $names }** is asking to be let in.
       *[other] 🔔 **{ $names }** are asking to be let in.
    }
dm-host-gaps = ⚠️ For the guests as they are now, the exclusions allow no complete draw. The gifts stand as they are. If someone has no Secret Santa, I ask the guests for a volunteer.
dm-host-dropped_out = 🚪 Dropped out of the party: **{ $names }**
drop-out-others = I tell whoever that concerns.
drop-out-santas = I tell whoever that concerns. If it leaves a guest without a Secret Santa, I ask the others for a volunteer. You are not told, since that would give pairs away.
dm-host-draw = 🎩 The date is near, and the names have not been drawn yet. Guests need time to find a gift.

## The host's panel

tally-informed = 🎩 Have their assignment: **{ $number } of { $total }**
tally-prize = 📦 Gifts from the game: **{ $sent } of { $total }** sent, **{ $received }** received
tally-ordinary = 🎅 Secret Santa gifts: **{ $sent } of { $total }** sent, **{ $received }** received
tally-leavers = -# Whoever left after the first gift was sent still counts here, or the numbers would give pairs away.
tally-dropped-out = 🚪 Dropped out: { $names }
reminded = ✅ Whoever still has something to do gets a reminder, unless they have had one in the last 24 hours.

exclusions-heading =
    ### 🚫 Who must not draw whom
    You can name people who have not joined yet. Last year's pairs are avoided automatically, where possible.
exclusions-after-draw =
    The names are drawn, so a new exclusion may change some. A Secret Santa gift that is ready or sent stays, and so does a name for which there is no other. The channel is told of each change.
    { $number ->
        [0] You cannot change exclusions or draw again any more.
        [one] You can change exclusions or draw again once more.
       *[other] You can change exclusions or draw again { $number } more times.
    }
exclusions-none = There are no exclusions yet.
exclusions-whom = Whom must **{ $name }** not draw?
exclusions-lift = Lifting an exclusion changes no assignment, unless it closes a gap in the draw.
exclusions-lift-which = Lift which one?
# These three are also choices in a list, so they have no markdown. Names follow the third.
exclusion-one-way = { $giver } does not draw { $receiver }
exclusion-mutual = { $first } and { $second } do not draw each other
exclusion-household = Household or team:
exclusion-unnamed = { $number } from last time, not joined yet
# At most 150 characters each.
pick-household = Add a household or team
pick-mutual = Keep two people apart
pick-one-way = One-way: choose the giver
pick-one-way-to = Choose one or more people
next-draw = 👉 **Next:** once everyone is in, press **Draw names** on the invitation.
next-let-in =
    { $number ->
        [one] 👉 **{ $names }** is asking to join. Press **Let in**.
       *[other] 👉 **{ $names }** are asking to join. Press **Let in**.
    }
panel-gaps = ⚠️ **The guests and exclusions allow no complete draw.** **Exclusions** says why. If someone has no Secret Santa, I ask the guests for a volunteer.
let-in-nobody = Nobody is asking to be let in.
let-in-heading =
    ### 🔔 Asking to be let in
    { $names }
let-in-repairs = The names are drawn, so a newcomer may change a name for someone else. Secret Santa gifts that are ready or sent stay as they are: if need be, I ask the guests for a volunteer. The channel sees whom you let in.
let-in-whom = Let in…
turn-away-whom = Turn away…
let-in-done = ✅ **{ $name }** is in.
turned-away = ✅ **{ $name }** is told that it did not work out.
signup-closed = 🔒 Sign-up is closed. Whoever presses **Join** now asks you to let them in.
signup-opened = 🔓 Sign-up is open again.
end-drawn-sure =
    {"**"}The names are drawn,** and guests may have bought their gifts already.
    - **Close it, names stand** frees the channel. Guests can still read their names and mark their parcels for 45 days.
    - **Call it off** tells everyone that they owe no gift, and takes their names away.
finished = The party has closed, and its names stand.
kept-open = ✅ The party stays open.
rehearsal-open = 🎭 Your rehearsal is in { $thread }, with computer players. Nothing there touches the real party.
rehearsal-no-thread = I cannot make a thread here. To rehearse, use `/{ $command } new` in another channel.
rehearsal-no-permission = For a rehearsal in a thread I need more permissions: { $permissions }. Or use `/{ $command } new` in another channel.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-wishlist = Wishlist
    .hint = Seen only by whoever drew your name.
    .example = Dark chocolate, odd socks, nothing scented
field-note = Delivery note
    .hint = Seen only by whoever sends you a gift, after the game. Deleted once it has arrived.
    .example = Your address, "my desk" or "digital only"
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
field-note-santa = { field-note }
    .hint = Seen only by whoever sends you a gift. Deleted once your gifts have arrived.
    .example = { field-note.example }

## Refusals. Each says what to do instead.

refused-exchange_already_answered = You have answered that one already. **Questions** shows your answer.
refused-exchange_already_asked = I have that question already. Open **Questions** to ask another.
refused-exchange_already_drawn = The names are drawn already. **My secret** shows yours.
refused-exchange_bad_exclusion = An exclusion takes at least two different people, and bots do not count. Pick again.
refused-exchange_date_passed = That date is in the past. Choose a later one, and check the year and the time zone.
refused-exchange_date_too_far = That date is more than { $number } days away. Check the year.
refused-exchange_draw_first = The names have not been drawn yet. Press **Draw names** first.
refused-exchange_draw_impossible = No draw is possible like that, so nothing was changed and nobody was told.
refused-exchange_muted = Your person has muted questions. Their wishlist may help.
refused-exchange_nobody_to_ask = A computer player has no answers. Trust your instinct.
refused-exchange_address_not_needed = No more parcels are coming to you, so I keep no delivery note.
refused-exchange_no_draw = This party draws no names. Press **Start**, or choose a draw under **Host**, **Secret draw**.
refused-exchange_no_such_parcel = You have no such parcel. **My secret** shows what you send and what you get.
refused-exchange_no_such_question = That question is not here any more. Open **Questions** again.
refused-exchange_questions_too_fast = You can ask { $number } questions an hour. Try again a little later.
refused-exchange_questions_used_up = You have asked all { $number } of your questions. Trust your instinct from here.
refused-exchange_reminded_recently =
    { $number ->
        [one] A reminder went out not long ago. You can send another in a minute.
       *[other] A reminder went out not long ago. You can send another in { $number } minutes.
    }
refused-exchange_too_many_exclusions = A party can have { $number } exclusions. One household can replace many pairs.
refused-exchange_wrapping_closed = The game has begun, so your parcel stays as it is. **My secret** shows what is in it.
refused-exchange_admitted_too_often = You have been let in { $number } times already, which is the limit for one party.
refused-exchange_no_admissions_left = This party cannot let in anyone new. Someone who was let in { $number } times has had their data erased, and I cannot tell newcomers from them.
refused-exchange_already_received = That parcel has arrived, so it stays marked as sent.
refused-exchange_assignment_changed = 🔄 Your assignment has changed since you opened that, so nothing was done. **My secret** shows what holds now.
refused-exchange_gifts_sent = A Secret Santa gift is already in the post, so the names cannot be drawn again.
refused-exchange_must_ask = This party lets newcomers in only if the host agrees. Press **Join** to ask.
refused-exchange_no_computers = The names are drawn, and real guests would be told to buy gifts for computer players. To try things out, choose **Rehearse in a thread** under **Host**.
refused-exchange_not_asking = That person is not asking to be let in any more.
refused-exchange_questions_closed = It is too late for questions about that gift.
refused-exchange_reshuffled_too_often = After the draw, a party can be drawn again or have its exclusions changed { $number } times in all. That protects the guests' addresses.

## Joining and leaving

already-in = You're already in.
asked-to-join = 🔔 I have asked the host to let you in, and will tell you their answer. **Leave** takes the request back.
no-longer-asking = All right, your request is withdrawn.
admitted = 👋 The host has let **{ $name }** in. **My secret** shows what to do next.
admitted-to-draw = 👋 The host has let **{ $name }** in. **My secret** shows what to do next. If that changes a name for anyone else, I tell them.
leave-party-sure = **Leave this party?**
leave-erases-gift = - What you said about your gift is erased.
leave-erases-wishlist = - Your wishlist is erased.
leave-erases-address = - Your delivery note is erased.
leave-changes-draw = - The names are drawn. Whoever drew you may have bought something already, and is told that you have left.
leave-santa-has-sent = - Your Secret Santa has sent your gift already. It stays yours, and they owe nothing more.
leave-needs-volunteer = - The person you drew may be left without a gift, unless a volunteer steps in.
leave-parcel-sent = - The gift that you have sent stays with its receiver.
leave-must-ask = - To come back, you would have to ask the host.
leave-santa-stands = Either way your Secret Santa gifts stand: you still give one and get one.
remove-erases = Their gift, wishlist and delivery note are erased, and they are told.
remove-changes-draw = Their gift, wishlist and delivery note are erased. The names are drawn, so others may get a new one. Secret Santa gifts that others have ready or have sent stay as they are. Everyone concerned is told.
remove-from-game = They and the gift that they brought leave the game, and they are told.
remove-santa-stands = They and the gift that they brought leave the game, and they are told. Their Secret Santa gifts stand.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-gag = 🔄 **Your assignment has changed:** your gag gift is for someone else now.
news-gag-gone = 🔄 **Your assignment has changed:** the person you chose a gag gift for has left.
news-ordinary = 🔄 **Your assignment has changed:** your Secret Santa gift is for someone else now.
news-ordinary-gone = 🔄 **Your assignment has changed:** the person you were Secret Santa for has left. Please don't send them anything.
news-prize = 🔄 **The winner of your gift has left,** so it goes to someone else.
news-prize-gone = 🔄 **The winner of your gift has left,** so you can keep it.
news-giver = ⚠️ **You are without a Secret Santa just now.**
news-giver-found = 🎉 **You have a new Secret Santa,** so a gift is coming.
news-giver-offered = 🙋 **Someone has offered to be your Secret Santa.**
news-gag_giver = 🎭 **Nobody is choosing a gag gift for you just now.**
news-gag_giver-found = 🎭 **Someone is choosing a gag gift for you again.**
news-santa_wanted = 🎅 **One of the guests has no Secret Santa.** If you could help, press **I can step in** under **My secret**. You do not have to.
news-winnings = 🔄 **Whoever brought the gift you won has left.** You get the one that they won instead.
news-winnings-gone = ⚠️ **Whoever brought the gift you won has left,** so it will not come. I am looking for a volunteer to send you another.
news-redrawn = 🔄 **The host has drawn the names again.** This replaces what I told you before.
news-date = 📅 **The date has changed.**
news-date-gone = 📅 **The date is off.** There is no new one yet.
news-budget = 💰 **The budget has changed.**
news-kind = 🎁 **The kind of gift has changed.**
news-removed = 🚪 **The host has removed you from this party.** You owe no gift, and what you typed is erased.
news-removed-from-game = 🚪 **The host has taken you out of the dice game.** Your Secret Santa gifts stand: you still give one and get one.
news-called_off = 🛑 **This party has been called off.** You owe no gift.
look-at-my-secret = 📬 There may be news for you that I could not send by DM. Everyone, please have a look at **My secret**.
look-at-host-panel = 📬 Something is waiting for you, and I could not send it by DM. Please press **Host**.
called-off = 🛑 **{ $title }** has been called off. Nobody owes a gift.
closing-undrawn = ⏳ This party has been quiet for a long time. It closes on { $date }.
closing-drawn = ⏳ This party closes on { $date }. Its names then stand for 45 more days, but nobody can join or start a game.
closing-keep = A host can press **Keep it open**.
news-wishlist = 📝 Your person has changed their wishlist.
news-address = 📦 The delivery note for your gift has changed.
news-note = 🔒 The gift you won has a note for you.
news-restrictions = 🚫 What your person cannot receive has changed.
news-answer = 💬 Your question has an answer.
