### The invitation, inviting, joining and leaving.

## Buttons, of at most 32 characters.

button-leave-exchange = Leave the Secret Santa too
button-let-in = Let in
button-keep-open = Keep it open
button-finish = Close it, names stand
button-call-off = Call it off
button-invite = Invite people
button-nudge-invited = Nudge them
button-can-come = I can come after all
button-excuse = Stay in all the same

## The invitation

invitation-subtitle = You're invited!
invitation-alt = An invitation to { $title }: wrapped parcels under bunting.
invitation-host = Hosted by <b>{ $name }</b>
detail-kind = 🎁 <b>Gift:</b> { $text }
detail-budget = 💰 <b>Budget:</b> { $text }
# $date is a day in words, or a moment that Discord shows in each reader's own time zone.
detail-date = 📅 <b>When:</b> { $date }
invitation-drawn = 🎩 <b>The names are drawn:</b> see <b>My secret</b>. Not in yet? Press <b>Join</b>.
invitation-revealed = 🎭 <b>The Santas are revealed.</b> <b>My secret</b> still has your gifts.
invitation-guests =
    { $number ->
        [0] <b>Nobody has joined yet.</b> Be the first!
        [one] <b>1 guest</b>
       *[other] <b>{ $number } guests</b>
    }
invitation-dms = ✉️ Joining lets me DM you.
invitation-closed = 🔒 <b>Sign-up is closed.</b> <b>Join</b> asks for a place.
invitation-stands = This party has closed, and its names stand. <b>My secret</b> still shows yours.
rehearsal-title = Rehearsal: { $title }
detail-draw-at = 🎩 <b>Draw:</b> { $date }
detail-signup-until = 🔒 <b>Sign-up closes:</b> { $date }
detail-call = 📞 <b>Call:</b> { $link }
detail-regions = 🌍 <b>Regions:</b> { $text }
invitation-region-tables = 🪑 <b>Start at small tables</b> keeps every gift in its region, at { $tables } tables with one bell for all.

## The host's panel

let-in-nobody = Nobody is asking to be let in.
let-in-heading =
    <h3>🔔 Asking to be let in</h3>
    { $names }
let-in-repairs = The names are drawn, so a newcomer may change a name for someone else. Secret Santa gifts that are ready stay as they are: if need be, I ask the guests for a volunteer. The whole party sees whom you let in.
let-in-whom = Let in…
turn-away-whom = Turn away…
let-in-done = ✅ <b>{ $name }</b> is in.
turned-away = ✅ <b>{ $name }</b> is told that it did not work out.
signup-closed = 🔒 Sign-up is closed. Whoever presses <b>Join</b> now asks you to let them in.
signup-opened = 🔓 Sign-up is open again.
end-drawn-sure =
    <b>The names are drawn,</b> and guests may have bought their gifts already.
    <li><b>Close it, names stand</b> ends the party. Guests can still read their names and mark their parcels for 45 days.</li>
    <li><b>Call it off</b> tells everyone that they owe no gift, and takes their names away.</li>
finished = The party has closed, and its names stand.
kept-open = ✅ The party stays open.

## Joining and leaving

already-in = You're already in.
asked-to-join = 🔔 I have asked the host to let you in, and will tell you their answer. <b>Leave</b> takes the request back.
no-longer-asking = All right, your request is withdrawn.
admitted = 👋 The host has let <b>{ $name }</b> in. <b>My secret</b> shows what to do next.
admitted-to-draw = 👋 The host has let <b>{ $name }</b> in. <b>My secret</b> shows what to do next. If that changes a name for anyone else, I tell them.
leave-party-sure = <b>Leave this party?</b>
leave-erases-gift = <li>What you said about your gift is erased.</li>
leave-erases-wishlist = <li>Your wishlist is erased.</li>
leave-erases-address = <li>Your address is erased.</li>
leave-changes-draw = <li>The names are drawn. Whoever drew you may have bought something already, and is told that you have left.</li>
leave-santa-has-sent = <li>Your Secret Santa has sent your gift already. It stays yours, and they owe nothing more.</li>
leave-needs-volunteer = <li>The person you drew may be left without a gift, unless a volunteer steps in.</li>
leave-parcel-sent = <li>The gift that you have sent stays with its receiver.</li>
leave-must-ask = <li>To come back, you would have to ask the host.</li>
leave-santa-stands = Either way your Secret Santa gifts stand: you still give one and get one.
remove-erases = All that they have entered is erased, and they are told.
remove-changes-draw = All that they have entered is erased. The names are drawn, so others may get a new one. Secret Santa gifts that others have ready stay as they are. Everyone concerned is told.
remove-from-game = They and the gift that they brought leave the game, and they are told.
remove-santa-stands = They and the gift that they brought leave the game, and they are told. Their Secret Santa gifts stand.

## Inviting

invite-heading =
    <h3>💌 Invite people</h3>
    I ping them once in the party's channel. Nobody gets a DM before they join.
pick-invite-whom = Invite people by name
pick-invite-role = Invite a role
invited = ✅ Invited. Nobody who was invited before, or has answered, is pinged by name again.
invite-no-bots = Bots cannot be invited. Pick people.
nudged = ✅ I have pinged those who have not answered.
who-has-not-answered = <b>No answer yet ({ $number })</b>
who-cannot-come = <b>Cannot come ({ $number })</b>
invite-ping = 💌 <b>{ $name }</b> invites you to <b>{ $title }</b>.
invite-nudge = 👋 <b>{ $name }</b> would like to know whether you are coming to <b>{ $title }</b>.
invite-dms = <small>Joining means that I may DM you about this party.</small>
role-not-yours = ⚠️ I have not pinged that role, because you could not ping it there yourself. You can invite by name under <b>Host</b>, <b>Guests</b>, <b>Invite people</b>.
role-not-mine = ⚠️ Discord does not let me ping that role. Ping it yourself, or have it made mentionable and use <b>Host</b>, <b>Guests</b>, <b>Invite people</b>.
role-once = This party has pinged a role already. You can still invite people by name.
declined = Thanks for saying so. The host can see that you cannot come. If that changes, press <b>Join</b>.
cant-come-guest = <b>You can stay in without being there.</b> The autopilot plays for you, and you still give a gift and get one.
secretsanta--cant-come-guest = <b>You can stay in without being there.</b> You still give a gift and get one.
cant-come-leave = Or leave the party altogether.
own-excused = 🏝️ You have said that you cannot come, and are staying in.
tally-invited = 💌 No answer yet: <b>{ $unanswered }</b> · cannot come: <b>{ $declined }</b>

## Regions

region-first = 🌍 To join, first choose your region. Gifts stay within it.

## Guests, on the host's panel

button-volunteers = Pick a volunteer
button-correct-region = Change a region
roster-ready = ✅ All set
# $text lists some of the next.
roster-lacking = ⏳ Still missing: { $text }
lack =
    .opening = opening the invitation
    .region = region
    .wishlist = wishlist
    .address = address
    .wrapping = wrapping
    .sending = sending
answer =
    .joined = Joined
    .excused = Cannot come, but stays in
    .asking = Asks to be let in
    .declined = Cannot come
    .left = Dropped out
    .none = No answer yet
correct-region = <h3>🌍 Change a guest's region</h3>
pick-whose-region = Whose?
correct-region-of = Which region is <b>{ $name }</b> in? I tell them.
correct-region-repairs = ⚠️ The names are drawn, so this may change a name for them and for others. Gifts that are ready stay as they are.
pick-their-region = Choose their region
news-corrected = 🌍 <b>The host has changed your region.</b>
refused-exchange_region_too_late = It is too late for that: gifts are under way, this guest has wrapped theirs, or they were moved too often.
