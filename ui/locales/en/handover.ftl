### How gifts change hands. A message in_person--x or digital--x takes the place of the message x.
### In person, no message mentions an address, posting or tracking.

## Choosing

option-handover = How gifts are handed over (default: by post)
    .name = handover
    .post = By post
    .in_person = In person
    .digital = Digitally, as a voucher's code or link
button-post = By post
button-in_person = In person
button-digital = Digitally
setting-handover = 🎁 Handing gifts over: <b>{ $text }</b>
setting-handover-fixed = <small>That cannot change any more, since the party has begun or a gift is on its way.</small>
handover-sure = Change how the gifts are handed over? The addresses that guests have given are erased, and everyone is told.
detail-in_person = 🤝 Gifts change hands in person.
detail-digital = 🎟️ Gifts are vouchers or links.
news-handover = 🎁 <b>The way of handing gifts over has changed.</b>
refused-exchange_handover_begun = A gift has been given already, or is on its way, so that cannot change any more.

## Codes

button-code = Leave a code
button-change-code = Change the code
field-code-ordinary = The voucher's code or link
    .hint = Only your person sees it, on the day. Add a greeting if you like. Empty, it is taken back.
    .example = BOOKS-1234-5678, for books.example.com
field-code-gag = { field-code-ordinary }
    .hint = Only whoever ends up with your gift sees it, after the game. Empty, it is taken back.
    .example = { field-code-ordinary.example }
field-code-prize = { field-code-ordinary }
    .hint = Only the winner of your gift sees it. They get it at once, so check it first.
    .example = { field-code-ordinary.example }
field-code-now = { field-code-ordinary }
    .hint = Only your person sees it. They get it at once and for good, so check it first.
    .example = { field-code-ordinary.example }
code-waits = 🎟️ I have your code, and deliver it on { $date }.
code-waits-for-the-game = 🎟️ I have your code, and deliver it after the game.
code-goes-now = 🎟️ I have your code, and am delivering it.
code-delivered = 🎟️ I have delivered your code to <b>{ $name }</b>.
code-is = 🎟️ <b>Your Secret Santa's gift, for you alone:</b>
news-code = 🎟️ <b>Your Secret Santa gift is here!</b>
refused-exchange_code_to_come = Your gift is a code, and I will deliver it on the day.

## Digitally

digital--button-address = E-mail address
digital--button-post-by = Last day for sending
digital--field-address = E-mail address
    .hint = For a gift that comes by e-mail. Seen only by its giver, and deleted once it has arrived.
    .example = you@example.com
digital--field-address-santa = { digital--field-address }
    .hint = { digital--field-address.hint }
    .example = { digital--field-address.example }
digital--field-holders-note = The voucher's code or link
    .hint = Only whoever ends up with your gift sees it, after the game. You can also leave it later.
digital--field-post_by = Last day for sending
    .hint = Left empty, it follows from the date.
    .example = 12 Dec
digital--field-thanks-photo = A photo, if you like
    .hint = Keep the code out of it.
digital--todo-address = <li>Give your e-mail address, in case your gift comes that way.</li>
digital--todo-send = <li>Leave your voucher's code or link with me. If you send it yourself, mark it as sent.</li>
digital--todo-send-ordinary = <li>Leave the code or link of your Secret Santa gift with me, or mark it as sent.</li>
digital--todo-send-prize = <li>Leave the code or link of the gift you brought with me, or mark it as sent.</li>
digital--address-none = <b>{ $name }</b> has given no e-mail address. A code that you leave with me needs none.
digital--address-ask = To send it yourself, ask for one under <b>Questions</b>.
digital--assignment-gag =
    🎭 You choose a <b>gag gift</b> for <b>{ $name }</b>.
    They start the game with it, and the dice decide who keeps it.
digital--detail-post-by = 📨 <b>Send by:</b> { $date }
digital--parcel-post-by = Please send it by { $date }.
digital--dm-late = ⏰ The last day for sending was { $date }, and someone is waiting.
digital--news-post_by = 📨 <b>The last day for sending has changed.</b>
digital--date-understood-post_by = 📨 The last day for sending is <b>{ $date }</b>.
digital--ship-incoming-no-address = 📬 A gift is coming your way.
digital--parcel-noted-sent = ✅ Marked as sent. I will tell the receiver in a few minutes.
digital--party-over =
    Everyone has exactly one gift. Thank you for playing! 🎉
    <b>My secret</b> has the code that you won, or tells you who still has to leave one.

## In person

next-in-person = ✅ <b>Nothing to do:</b> the gifts are handed over on the day, and when that is over I close the Secret Santa.
next-in-person-reveal = 👉 Once the gifts are handed over, you can press <b>Reveal the Santas</b>. Otherwise I do it when the day is over.
next-in-person-undated = 👉 <b>Next:</b> give the party a date under <b>Party details</b>, so that I can remind everyone and close it afterwards.
next-reveal-in-person = 👉 Once the gifts are handed over, press <b>Reveal the Santas</b>.
in_person--button-wishes = Wishlist
in_person--button-address = What you cannot receive
in_person--button-ready = I have the gift ready
in_person--button-sent = Handed over
in_person--button-sent-prize = Gag gift handed over
in_person--button-sent-ordinary = Santa gift handed over
in_person--button-not-sent = Undo: not handed over
in_person--button-not-sent-prize = Undo: gag gift not given
in_person--button-not-sent-ordinary = Undo: Santa gift not given
in_person--button-not-received = Undo: I do not have it
in_person--button-agree = Yes, please
in_person--field-thanks-photo = A photo, if you like
    .hint = Of the gift, or of you with it.
in_person--assignment-gag =
    🎭 You choose a <b>gag gift</b> for <b>{ $name }</b>.
    They start the game with it, and the dice decide who keeps it.
in_person--assignment-prize = 🤝 Hand the gift you brought to <b>{ $name }</b>.
in_person--assignment-prize-sent = 🤝 <b>{ $name }</b> has the gift you brought.
in_person--assignment-replacement = 🤝 Thank you! Hand a <b>replacement gift</b> to <b>{ $name }</b>.
in_person--assignment-replacement-sent = 🤝 <b>{ $name }</b> has your <b>replacement gift</b>.
in_person--assignment-extra-sent = 🎅 <b>{ $name }</b> has your <b>second Secret Santa gift</b>.
in_person--santa-offered = 🙋 <b>{ $name }</b> would like to be your Secret Santa. May I show them your name and wishes?
in_person--todo-buy = <li>Get your Secret Santa gift ready.</li>
in_person--todo-send = <li>Bring your gift along, and hand it over.</li>
in_person--todo-send-ordinary = <li>Bring your Secret Santa gift along, and hand it over.</li>
in_person--todo-send-prize = <li>Hand the gift you brought to its winner.</li>
in_person--ship-incoming = 🎁 A gift is waiting for you.
in_person--ship-mark = Once you have your gift, you can say thanks under <a to={ $link }>My secret</a>.
in_person--incoming-ordinary-awaited = 🎁 Your own Secret Santa will bring you a gift.
in_person--incoming-ordinary-sent = 🎁 Your Secret Santa says that your gift is handed over.
in_person--incoming-prize-awaited = 🤝 <b>{ $name }</b> hands you the gift you won.
in_person--incoming-prize-sent = 🤝 <b>{ $name }</b> says that the gift you won is handed over.
in_person--replacement-awaited = 🎁 <b>{ $name }</b> will bring you a replacement.
in_person--parcel-sent = 🤝 You have marked it as handed over.
in_person--parcel-noted-sent = ✅ Marked as handed over.
in_person--parcel-look-first = Your assignment has changed. Please look at it before you hand your gift over.
in_person--parcel-awaited-again = ✅ Undone.
in_person--received-sure = <b>Do you have your gift in your hands?</b>
in_person--trouble-lost = I am sorry. I am looking for a volunteer to give you another, and will ask you first.
in_person--trouble-offered = <b>{ $name }</b> would like to give you another. May I show them your name and wishes? Without an answer, the offer lapses after { $number } days.
in_person--leave-santa-has-sent = <li>You have your Secret Santa's gift already, and it stays yours.</li>
in_person--leave-parcel-sent = <li>The gift that you have handed over stays with its receiver.</li>
in_person--party-over =
    Everyone has exactly one gift. Thank you for playing! 🎉
    Now hand them over: <b>My secret</b> says who gets the one that you brought.
in_person--tally-prize = 🤝 Gifts from the game: <b>{ $received } of { $total }</b> marked as handed over
in_person--tally-ordinary = 🎅 Secret Santa gifts: <b>{ $received } of { $total }</b> marked as handed over
in_person--tally-leavers = <small>Whoever left after the first gift was given still counts here, or the numbers would give pairs away.</small>
in_person--overview-counts-only = 🤫 You have a Secret Santa yourself, so I do not say who has given their gift.
in_person--reveal-early = Gifts not yet marked as handed over: <b>{ $number }</b>
in_person--lack =
    .sending = handing over
in_person--column =
    .sending = Handed over
