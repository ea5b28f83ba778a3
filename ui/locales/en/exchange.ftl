### What the features of the gift exchange share: My secret, DMs, news and the host's panel.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

option-title = The party's name
    .name = title
option-kind = The kind of gift to bring, such as: something from your attic
    .name = kind
option-budget = What a gift may cost, such as: 15 €
    .name = budget

## Buttons, of at most 32 characters.

button-secret = My secret
button-more = More
button-signup-close = Close sign-up
button-signup-open = Open sign-up again
button-open = Open the party

## My secret

secret-heading = <h3>🤫 Just for you: { $title }</h3>
secret-others = 📦 Your other parties that are still under way:
secret-no-party = You are not in a party in this server. Press <b>Join</b> on an invitation, or open one with <code>/{ $command } new</code>.
secret-not-drawn = 🎩 The names have not been drawn yet. I will tell you yours.
own-wishlist = 📝 Your wishlist is saved.
own-address = 📮 Your address is saved.
todo-heading = <b>Still to do</b>
todo-nothing = ✅ You have nothing to do just now.
# These stand in DMs too, so they name no button.
todo-read = <li>Read whom you drew.</li>
todo-recheck = <li>Look at your gift again: it is for someone else now.</li>
todo-answer = <li>Answer a question that is waiting.</li>
todo-wishlist = <li>Write a wishlist, to help whoever draws you.</li>
todo-wrap = <li>Wrap your gift: say what is inside.</li>
todo-address = <li>Give your address, for gifts to you.</li>
todo-buy = <li>Get your Secret Santa gift ready. I will tell you when there is an address for it.</li>
todo-send = <li>Send your gift, and mark it as sent.</li>
todo-send-ordinary = <li>Send your Secret Santa gift, and mark it as sent.</li>
todo-send-prize = <li>Send the gift you brought to the game, and mark it as sent.</li>

## DMs

dm-heading = <h3>🎁 { $title }</h3>
dm-footer = <small>More under <a to={ $link }>My secret</a>, or with <code>/{ $command } me</code> in the server.</small>
# For a DM that has its own link to My secret.
dm-footer-command = <small>In the server, <code>/{ $command } me</code> opens it too.</small>
dm-footer-host = <small>Press <a to={ $link }>Host</a> on the party's message.</small>
dm-assigned = The names are drawn. Keep this to yourself!
dm-reminder = 🔔 <b>A reminder.</b> Still to do:
dm-turned-away = The host could not let you in this time. Sorry!
dm-expiring-host = To keep it open, press <a to={ $link }>Keep it open</a> below the party's message.
dm-expiring-guest = If it should stay open, please tell the host.
dm-host-asking =
    { $number ->
        [one] 🔔 <b>{ $names }</b> is asking to be let in.
       *[other] 🔔 <b>{ $names }</b> are asking to be let in.
    }
dm-host-gaps = ⚠️ For the guests as they are now, the exclusions allow no complete draw. The gifts stand as they are. If someone has no Secret Santa, I ask the guests for a volunteer.
dm-host-dropped_out = 🚪 Dropped out of the party: <b>{ $names }</b>
drop-out-others = I tell whoever that concerns.
drop-out-santas = I tell whoever that concerns. If it leaves a guest without a Secret Santa, I ask the others for a volunteer. You are not told, since that would give pairs away.
dm-host-draw = 🎩 The date is near, and the names have not been drawn yet. Guests need time to find a gift.

## The host's panel

tally-informed = 🎩 Have their assignment: <b>{ $number } of { $total }</b>
tally-prize = 📦 Gifts from the game: <b>{ $sent } of { $total }</b> sent, <b>{ $received }</b> received
tally-ordinary = 🎅 Secret Santa gifts: <b>{ $sent } of { $total }</b> sent, <b>{ $received }</b> received
tally-leavers = <small>Whoever left after the first gift was sent still counts here, or the numbers would give pairs away.</small>
tally-dropped-out = 🚪 Dropped out: { $names }
next-draw = 👉 <b>Next:</b> once everyone is in, press <b>Draw names</b>.
next-let-in =
    { $number ->
        [one] 👉 <b>{ $names }</b> is asking to join. Press <b>Let in</b>.
       *[other] 👉 <b>{ $names }</b> are asking to join. Press <b>Let in</b>.
    }
panel-gaps = ⚠️ <b>The guests and exclusions allow no complete draw.</b> <b>Exclusions</b> says why. If someone has no Secret Santa, I ask the guests for a volunteer.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-gag = 🔄 <b>Your assignment has changed:</b> your gag gift is for someone else now.
news-gag-gone = 🔄 <b>Your assignment has changed:</b> the person you chose a gag gift for has left.
news-ordinary = 🔄 <b>Your assignment has changed:</b> your Secret Santa gift is for someone else now.
news-ordinary-gone = 🔄 <b>Your assignment has changed:</b> the person you were Secret Santa for has left. You owe them nothing.
news-prize = 🔄 <b>The winner of your gift has left,</b> so it goes to someone else.
news-prize-gone = 🔄 <b>The winner of your gift has left,</b> so you can keep it.
news-giver = ⚠️ <b>You are without a Secret Santa just now.</b>
news-giver-found = 🎉 <b>You have a new Secret Santa,</b> so a gift is coming.
news-giver-offered = 🙋 <b>Someone has offered to be your Secret Santa.</b>
news-gag_giver = 🎭 <b>Nobody is choosing a gag gift for you just now.</b>
news-gag_giver-found = 🎭 <b>Someone is choosing a gag gift for you again.</b>
news-santa_wanted = 🎅 <b>One of the guests has no Secret Santa.</b> If you could help, press <b>I can step in</b> under <b>My secret</b>. You do not have to.
news-winnings = 🔄 <b>Whoever brought the gift you won has left.</b> You get the one that they won instead.
news-winnings-gone = ⚠️ <b>Whoever brought the gift you won has left,</b> so it will not come. I am looking for a volunteer to give you another.
news-redrawn = 🔄 <b>The host has drawn the names again.</b> This replaces what I told you before.
news-date = 📅 <b>The date has changed.</b>
news-date-gone = 📅 <b>The date is off.</b> There is no new one yet.
news-budget = 💰 <b>The budget has changed.</b>
news-kind = 🎁 <b>The kind of gift has changed.</b>
news-removed = 🚪 <b>The host has removed you from this party.</b> You owe no gift, and what you typed is erased.
news-removed-from-game = 🚪 <b>The host has taken you out of the dice game.</b> Your Secret Santa gifts stand: you still give one and get one.
news-called_off = 🛑 <b>This party has been called off.</b> You owe no gift.
look-at-my-secret = 📬 There may be news for you that I could not send by DM. Everyone, please have a look at <b>My secret</b>.
look-at-host-panel = 📬 Something is waiting for you, and I could not send it by DM. Please press <b>Host</b>.
called-off = 🛑 <b>{ $title }</b> has been called off. Nobody owes a gift.
closing-undrawn = ⏳ This party has been quiet for a long time. It closes on { $date }.
closing-drawn = ⏳ This party closes on { $date }. Its names then stand for 45 more days, but nobody can join or start a game.
closing-keep = A host can press <b>Keep it open</b>.
news-wishlist = 📝 Your person has changed their wishlist.
news-address = 📦 The address for your gift has changed.
news-note = 🔒 The gift you won has a note for you.
news-restrictions = 🚫 What your person cannot receive has changed.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-title = Title
    .example = Office party
field-kind = Kind of gift
    .example = Something from your attic
field-budget = Budget
    .example = 15 €
field-date = Date
    .hint = A day, or a day with a time and its zone. Everyone sees it in their own time.
    .example = 18 Dec 17:00 Berlin

## Refusals. Each says what to do instead.

refused-exchange_already_drawn = The names are drawn already. <b>My secret</b> shows yours.
refused-exchange_bad_exclusion = An exclusion takes at least two different people, and bots do not count. Pick again.
refused-exchange_date_passed = That date is in the past. Choose a later one, and check the year and the time zone.
refused-exchange_date_too_far = That date is more than { $number } days away. Check the year.
refused-exchange_draw_first = The names have not been drawn yet. Press <b>Draw names</b> first.
refused-exchange_draw_impossible = No draw is possible like that, so nothing was changed and nobody was told.
refused-exchange_address_not_needed = No gift is on its way to you that I would need that for.
refused-exchange_no_draw = This party draws no names. Press <b>Start</b>, or choose a <b>Secret draw</b> under <b>Game</b>, <b>Settings</b>.
refused-exchange_no_such_parcel = You have no such gift. <b>My secret</b> shows what you give and what you get.
refused-exchange_reminded_recently =
    { $number ->
        [one] A reminder went out not long ago. You can send another in a minute.
       *[other] A reminder went out not long ago. You can send another in { $number } minutes.
    }
refused-exchange_too_many_exclusions = A party can have { $number } exclusions. One household can replace many pairs.
refused-exchange_wrapping_closed = The game has begun, so your parcel stays as it is. <b>My secret</b> shows what is in it.
refused-exchange_admitted_too_often = You have been let in { $number } times already, which is the limit for one party.
refused-exchange_no_admissions_left = This party cannot let in anyone new. Someone who was let in { $number } times has had their data erased, and I cannot tell newcomers from them.
refused-exchange_already_received = That gift has arrived, so the mark stays.
refused-exchange_assignment_changed = 🔄 Your assignment has changed since you opened that, so nothing was done. <b>My secret</b> shows what holds now.
refused-exchange_gifts_sent = A Secret Santa gift has been given already, or is on its way, so the names cannot be drawn again.
refused-exchange_must_ask = This party lets newcomers in only if the host agrees. Press <b>Join</b> to ask.
refused-exchange_no_computers = The names are drawn, and real guests would be told to buy gifts for computer players. To try things out, press <b>Rehearse in a thread</b> under <b>Party</b>.
refused-exchange_not_asking = That person is not asking to be let in any more.
refused-exchange_reshuffled_too_often = After the draw, a party can be drawn again or have its exclusions changed { $number } times in all. That protects what the guests have written.
todo-next = 👉 <b>Next step</b>
todo-later = <b>After that</b>
