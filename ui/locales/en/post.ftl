### The post: sending, receiving, thanks, and parcels that do not come.

## Buttons, of at most 32 characters.

button-sent = Sent
button-received = Received
button-received-now = Yes, it is here
button-sent-prize = Gag gift sent
button-sent-ordinary = Secret Santa gift sent
button-received-prize = Gag gift received
button-received-ordinary = Secret Santa gift received
button-not-received = Undo: it has not arrived
button-remind = Send a reminder
button-ready = Ready to send
button-not-ready = Undo: not ready yet
button-not-sent = Undo: not sent yet
button-not-sent-prize = Undo: gag gift not sent
button-not-sent-ordinary = Undo: Santa gift not sent
button-not-received-prize = Undo: gag gift not here
button-not-received-ordinary = Undo: Santa gift not here
button-track = Tracking note
button-missing = Nothing came
button-missing-now = Ask the sender
button-still-coming = It is on its way
button-resend = I'll send another
button-give-up = I can't send one
button-volunteer = I can step in
button-not-volunteer = Withdraw my offer
button-agree = Yes, show my address
button-disagree = No, thank you
button-keep-longer = Keep it longer
button-new-note = Write a new note
button-post-by = Last day for posting
# A button's label, for a guest who has several gifts.
about-ordinary = { $label } (Santa gift)
about-prize = { $label } (gag gift)
about-replacement = { $label } (replacement)
about-extra = { $label } (second gift)
button-thank = Say thanks

## The post

assignment-prize = 📦 Send the gift you brought to <b>{ $name }</b>.
assignment-prize-sent = 📦 The gift you brought has been sent to <b>{ $name }</b>.
ship-nothing = 📦 You owe nobody a gift from the game.
ship-ordinary = 🎅 Your Secret Santa gift still goes to <b>{ $name }</b>.
ship-incoming = 📬 A gift is coming your way.
parcel-sent = 🚚 You have marked it as sent.
parcel-received = ✅ <b>{ $name }</b> has received it.
parcel-which = Press the button of the parcel that you mean.
parcel-noted-already = I have noted that already.
parcel-noted-sent = ✅ Marked as sent. I will tell the receiver in a few minutes, with your <b>Tracking note</b> if you add one.
parcel-noted-received = ✅ Marked as received. Enjoy!
received-sure = <b>Has it really arrived?</b> Its sender has not marked it as sent.
received-erases = I would erase your address, so nothing more could be sent to you.
parcel-erased-address = I have erased your address. If nothing has come after all, undo this below and type it again.
parcel-awaited-again = ✅ Undone. Please check your address: I may have deleted it already.
incoming-prize-awaited = 📬 The gift you won comes from <b>{ $name }</b>.
incoming-prize-sent = 🚚 <b>{ $name }</b> has sent the gift you won.
incoming-prize-received = ✅ You have received the gift you won from <b>{ $name }</b>.
incoming-ordinary-awaited = 📬 Your own Secret Santa will send you a gift.
incoming-ordinary-received = ✅ You have received your Secret Santa's gift.
ship-incoming-no-address = 📬 A gift is coming your way, but you have given no address yet.
ship-mark = Mark your parcels as sent and received under <a to={ $link }>My secret</a>.
parcel-wrapped = 🎀 You have the gift ready.
parcel-closed = 📦 The person you gave your gift to has left the party. You owe nothing more.
parcel-look-first = Your assignment has changed. Please look at it before you mark your gift as sent.
parcel-undone = ✅ Undone.
incoming-ordinary-sent = 🚚 Your Secret Santa has sent your gift.

## The host's panel

reminded = ✅ Whoever still has something to do gets a reminder, unless they have had one in the last 24 hours.

## On its way

detail-post-by = 📮 <b>Post by:</b> { $date }
gift-gag = <small>🎭 The gag gift</small>
gift-prize = { gift-gag }
gift-ordinary = <small>🎅 The Secret Santa gift</small>
parcel-post-by = Please post it by { $date }.
dm-late = ⏰ The last day for posting was { $date }, and someone is waiting.
dm-please-answer = Please answer under <a to={ $link }>My secret</a>.
restrictions-of = 🚫 <b>{ $name }</b> cannot receive:
tracking-is = 🔎 The tracking note:
note-withheld = 🔒 The first winner of your gift may have read its note, so I have not shown that to <b>{ $name }</b>. If it held a code, check whether it has been used. Then press <b>Write a new note</b> under <b>My secret</b>.
not-sent-after-all-prize = ↩️ <b>A correction:</b> the gift you won is not on its way yet.
not-sent-after-all-ordinary = ↩️ <b>A correction:</b> your Secret Santa gift is not on its way yet.
passed-on = ✅ I will pass that on.
news-post_by = 📮 <b>The last day for posting has changed.</b>
news-incoming = 📬 There is news of a gift for you.
news-outgoing = 📦 There is news of a gift from you.

## Nothing came: for the receiver

missing-sure = <b>Has nothing come?</b> I will ask the sender first. If they cannot help, or say nothing for { $number } days, I will look for a volunteer. Neither the channel nor the host is told that it is you.
trouble-about-ordinary = 📭 <b>Your Secret Santa gift has not come.</b>
trouble-about-prize = 📭 <b>The gift you won has not come.</b>
trouble-asked = I have asked its sender, who has { $number } days to answer.
trouble-reassured = Its sender says that it is on its way. If it is still missing in { $number } days, tell me again.
trouble-lost = I am sorry: it counts as lost. I am looking for a volunteer to send you another, and will ask you before they see your address.
trouble-offered = <b>{ $name }</b> would like to send you another. May I show them your name, wishes and address? Without an answer, the offer lapses after { $number } days.
todo-offer = <li>Say whether a volunteer may give you a gift.</li>
# It stands for a name in the next three.
your-santa = Your Secret Santa
replacement-awaited = 📬 <b>{ $name }</b> will send you a replacement.
replacement-sent = 🚚 <b>{ $name }</b> has sent your replacement.
replacement-received = ✅ <b>{ $name }</b> sent you a replacement, and it has arrived.
extra-awaited = 📬 <b>{ $name }</b> has stepped in as your Secret Santa.
extra-sent = 🚚 <b>{ $name }</b> has sent your Secret Santa gift.
extra-received = ✅ You have received the Secret Santa gift from <b>{ $name }</b>.

## Nothing came: for the sender, and for volunteers

parcel-missed = 📭 <b>{ $name }</b> says that your gift has not come. Please tell me how things stand. After { $number } days without an answer, I look for a volunteer.
resend-sure = <b>Send { $name } another gift?</b> The first then counts as lost. It cannot be undone.
give-up-sure = <b>Tell { $name } that no gift is coming from you?</b> I then look for a volunteer. It cannot be undone.
todo-missed = <li>Say what has become of a gift that did not arrive.</li>
todo-new-note = <li>Write a new note for the winner of your gift.</li>
parcel-lost = 📭 Your gift for <b>{ $name }</b> counts as lost. You need not give another.
parcel-settled = ✅ The gift that was missing needs nothing more from you.
volunteer-wanted = 📭 <b>{ $title }</b>: a gift has gone missing. Could one of the guests give another? The host picks from those who offer.
own-willing = 🙋 You have offered to replace a lost gift. I will tell you if you are needed.
own-offering = 🙋 You have offered a second gift. I will tell you for whom if they agree.
step-in-give-to-another = <li><b>Give mine to them</b>: the gift that you have ready goes to someone else, and your person gets another Santa. It costs you nothing more, and cannot be undone.</li>
step-in-second-gift = <li><b>Give a second gift</b>, besides your own. I tell that guest your name, and tell you theirs once they agree.</li>
assignment-replacement = 📦 Thank you! Send a <b>replacement gift</b> to <b>{ $name }</b>.
assignment-replacement-sent = 📦 Your <b>replacement gift</b> has been sent to <b>{ $name }</b>.
assignment-extra = 🎅 Thank you! You give a <b>second Secret Santa gift</b> to <b>{ $name }</b>.
assignment-extra-sent = 🎅 Your <b>second Secret Santa gift</b> has been sent to <b>{ $name }</b>.

## For the host

tally-late = ⏰ Not sent yet, and late: { $names }
tally-lost = 📭 Lost and not yet replaced: <b>{ $number }</b>
next-volunteer = 👉 Someone has offered to replace a lost gift. Press <b>Pick a volunteer</b>.
next-post = 📮 Not every gift is sent yet. I remind whoever is late.
next-unsent = 👉 <b>Next:</b> not every gift is sent yet. You can <b>Send a reminder</b>.
next-arrivals = ✅ <b>Nothing to do:</b> every gift is sent.
next-addresses = 👉 <b>Next:</b> some guests have not said where their gift should go. Press <b>Send a reminder</b>.
dm-host-volunteer = 🙋 A gift has gone missing, and a guest has offered to give another. Please pick a volunteer.
overview-counts-only = 🤫 You have a Secret Santa yourself, so I do not say who has sent their gift. A reminder still reaches the right people.
overview-may-owe-nothing = <small>A guest whose person has left may owe no gift. They stay on the list, or it would show that pair.</small>
overview-pick = 📭 A gift is lost. Pick who gives another. I then ask its receiver, whose name you are not told.
overview-no-volunteer = 📭 A gift is lost. I have asked the channel for a volunteer, and will tell you when one offers.
overview-offered = ⏳ A volunteer is picked, and I am waiting for the receiver to agree.
pick-volunteer = Who steps in?

## Before it is erased

erasing = ⏳ Not every gift is marked as received, and on { $date } I erase this party with its names and addresses. <b>Keep it longer</b> adds { $days } days, up to { $times } times.
erasing-for-good = ⏳ Not every gift is marked as received, and on { $date } I erase this party with its names and addresses. It cannot be kept any longer, so note down what you still need.
kept-longer = ✅ I will keep this party until { $date }. Extensions left: { $number }.

## Thank-yous

thanks-sent = 💌 Your thank-you is on its way.
thanks-photo-failed = ⚠️ I could not use that photo, so nothing was sent. { $problem } I have kept your words: press <b>Say thanks</b> again.
thanks-photo-alt = A photo with the thank-you from { $name }.
field-thanks = Your thank-you
    .hint = It goes to whoever gave you the gift.
field-thanked-gift = What was it?
    .example = A teapot shaped like a walrus
field-thanks-photo = A photo, if you like
    .hint = Keep your address label out of it.
field-thanks-shared = Show it in the channel too
    .hint = A Secret Santa is not named there. What you got may then be on the souvenir.

## Revealing the Santas

santa-is = 🎭 Your Secret Santa is <b>{ $name }</b>!
parcel-revealed = 🎭 <b>{ $name }</b> knows that it is you.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-tracking = Tracking note
    .hint = Seen only by the receiver.
    .example = A link, a number, or "it is on your desk"
field-tracking-santa = { field-tracking }
    .hint = I do not name you, but a carrier's page may show your name or town.
    .example = { field-tracking.example }

## Refusals. Each says what to do instead.

refused-exchange_already_reported = I know of that already. <b>My secret</b> shows how things stand.
refused-exchange_reported_recently = Give the post a little longer. You can tell me again { $number } days after the last time.
refused-exchange_not_late_without_a_day = This party has no last day for posting, so a sender has { $number } days. You can tell me after that, or once the gift is sent.
refused-exchange_not_late_yet = That gift is not due yet. You can tell me once it is sent, or its last day for posting has passed.
refused-exchange_settled = Things have moved on since, so nothing was done. <b>My secret</b> shows what holds now.
refused-exchange_address_first = Nothing can be sent to you before you say where. Please add your address under <b>My secret</b>.
refused-exchange_nothing_lost = Thank you, but no lost gift needs a volunteer just now.
refused-exchange_swap_no_help = Thank you, but giving your gift to someone else would not close the gap, so nothing was changed.
refused-exchange_nobody_unmatched = Thank you, but nobody needs you to step in just now.
refused-exchange_cannot_volunteer = Thank you, but a guest can step in only once, and not while a gift of their own is lost.
refused-exchange_not_willing = That guest is not offering any more. Pick again.
refused-exchange_nothing_to_keep = This party is not about to be erased. I will warn you a week before.
refused-exchange_kept_too_often = A party can be kept longer { $number } times, so that addresses are not kept for ever.
