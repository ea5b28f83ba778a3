### The post: the last day, tracking notes, writing first, and parcels that do not come.

## Buttons, of at most 32 characters.

button-track = Tracking note
button-missing = Nothing came
button-missing-now = Ask the sender
button-still-coming = It is on its way
button-resend = I'll send another
button-give-up = I can't send one
button-volunteer = I can step in
button-cannot-receive = More to avoid
button-give-to-another = Give mine to them
button-second-gift = Give a second gift
button-not-volunteer = Withdraw my offer
button-agree = Yes, show my address
button-disagree = No, thank you
button-keep-longer = Keep it longer
button-new-note = Write a new note
button-write-first = Write to your Santa
button-write-to = Write to { $name }
button-overview = Guests and parcels
button-post-by = Last day for posting
# A button's label, for a guest who has several gifts.
about-ordinary = { $label } (Santa gift)
about-prize = { $label } (gag gift)
about-replacement = { $label } (replacement)
about-extra = { $label } (second gift)

## On its way

detail-post-by = 📮 **Last day for posting:** { $date }
gift-gag = -# 🎭 The gag gift
gift-prize = { gift-gag }
gift-ordinary = -# 🎅 The Secret Santa gift
parcel-post-by = Please post it by { $date }.
dm-late = ⏰ The last day for posting was { $date }, and someone is waiting.
dm-please-answer = Please answer under [My secret]({ $link }).
restrictions-of = 🚫 **{ $name }** cannot receive:
restrictions-of-all = 🚫 **Any guest may end up with your gift, so please bring none of this:**
restrictions-go-on = -# The list goes on under **More to avoid**.
tracking-is = 🔎 The tracking note:
note-withheld = 🔒 The first winner of your gift may have read its note, so I have not shown that to **{ $name }**. If it held a code, check whether it has been used. Then press **Write a new note** under **My secret**.
not-sent-after-all-prize = ↩️ **A correction:** the gift you won is not in the post yet.
not-sent-after-all-ordinary = ↩️ **A correction:** your Secret Santa gift is not in the post yet.
passed-on = ✅ I will pass that on.
news-post_by = 📮 **The last day for posting has changed.**
news-incoming = 📬 There is news of a gift for you.
news-outgoing = 📦 There is news of a gift from you.

## Questions after a game, and those that a receiver begins

question-from-prize = Whoever is sending the gift you won asks:
letter-from = **{ $name }** writes to you:
letter-to-ordinary = You wrote to your Secret Santa:
letter-to-prize = You wrote about the gift you won:
dm-written = 💬 Your person has written to you. You can answer under [My secret]({ $link }).

## Nothing came: for the receiver

missing-sure = **Has nothing come?** I will ask the sender first. If they cannot help, or say nothing for { $number } days, I will look for a volunteer. Neither the channel nor the host is told that it is you.
trouble-about-ordinary = 📭 **Your Secret Santa gift has not come.**
trouble-about-prize = 📭 **The gift you won has not come.**
trouble-asked = I have asked its sender, who has { $number } days to answer.
trouble-reassured = Its sender says that it is on its way. If it is still missing in { $number } days, tell me again.
trouble-lost = I am sorry: it counts as lost. I am looking for a volunteer to send you another, and will ask you before they see your address.
trouble-offered = **{ $name }** would like to send you another. May I show them your name, wishes and delivery note? Without an answer, the offer lapses after { $number } days.
todo-offer = - Say whether a volunteer may send you a gift.
# It stands for a name in the next three.
your-santa = Your Secret Santa
replacement-awaited = 📬 **{ $name }** will send you a replacement.
replacement-sent = 🚚 **{ $name }** has sent your replacement.
replacement-received = ✅ **{ $name }** sent you a replacement, and it has arrived.
extra-awaited = 📬 **{ $name }** has stepped in as your Secret Santa.
extra-sent = 🚚 **{ $name }** has sent your Secret Santa gift.
extra-received = ✅ You have received the Secret Santa gift from **{ $name }**.

## Nothing came: for the sender, and for volunteers

parcel-missed = 📭 **{ $name }** says that your gift has not come. Please tell me how things stand. After { $number } days without an answer, I look for a volunteer.
resend-sure = **Send { $name } another gift?** The first then counts as lost. It cannot be undone.
give-up-sure = **Tell { $name } that no gift is coming from you?** I then look for a volunteer. It cannot be undone.
todo-missed = - Say what has become of a gift that did not arrive.
todo-new-note = - Write a new note for the winner of your gift.
parcel-lost = 📭 Your gift for **{ $name }** counts as lost. You need not send another.
parcel-settled = ✅ The gift that was missing needs nothing more from you.
volunteer-wanted = 📭 **{ $title }**: a gift has gone missing. Could one of the guests send another? The host picks from those who offer.
own-willing = 🙋 You have offered to replace a lost gift. I will tell you if you are needed.
own-offering = 🙋 You have offered a second gift. I will tell you for whom if they agree.
step-in-heading = ### 🎅 Step in for a guest who has no Secret Santa
step-in-give-to-another = - **Give mine to them**: the gift that you have ready goes to someone else, and your person gets another Santa. It costs you nothing more, and cannot be undone.
step-in-second-gift = - **Give a second gift**, besides your own. I tell that guest your name, and tell you theirs once they agree.
assignment-replacement = 📦 Thank you! Send a **replacement gift** to **{ $name }**.
assignment-replacement-sent = 📦 Your **replacement gift** has been sent to **{ $name }**.
assignment-extra = 🎅 Thank you! You give a **second Secret Santa gift** to **{ $name }**.
assignment-extra-sent = 🎅 Your **second Secret Santa gift** has been sent to **{ $name }**.

## For the host

tally-late = ⏰ Not sent yet, and late: { $names }
tally-lost = 📭 Lost and not yet replaced: **{ $number }**
next-volunteer = 👉 Someone has offered to replace a lost gift. Pick them under **Guests and parcels**.
next-post = 📮 Not every gift is sent yet. I remind whoever is late.
next-unsent = 👉 **Next:** not every gift is sent yet. You can **Send a reminder**.
next-arrivals = ✅ **Nothing to do:** every gift is sent.
next-addresses = 👉 **Next:** some guests have not said where their gift should go. Press **Send a reminder**.
dm-host-volunteer = 🙋 A gift has gone missing, and a guest has offered to send another. Pick a volunteer under **Guests and parcels**.
overview-heading = ### 📋 Guests and parcels
overview-nobody = ✅ Nobody is behind with anything.
overview-counts-only = 🤫 You have a Secret Santa yourself, so I do not say who has sent their gift. A reminder still reaches the right people.
overview-may-owe-nothing = -# A guest whose person has left may owe no gift. They stay on the list, or it would show that pair.
overview-pick = 📭 A gift is lost. Pick who sends another. I then ask its receiver, whose name you are not told.
overview-no-volunteer = 📭 A gift is lost. I have asked the channel for a volunteer, and will tell you when one offers.
overview-offered = ⏳ A volunteer is picked, and I am waiting for the receiver to agree.
pick-volunteer = Who steps in?
who-has-not-sent = **Not sent yet**
who-has-no-wishlist = **No wishlist yet**
who-has-no-region = **No shipping region yet**

## Before it is erased

erasing = ⏳ Not every gift is marked as received, and on { $date } I erase this party with its names and addresses. **Keep it longer** adds { $days } days, up to { $times } times.
erasing-for-good = ⏳ Not every gift is marked as received, and on { $date } I erase this party with its names and addresses. It cannot be kept any longer, so note down what you still need.
kept-longer = ✅ I will keep this party until { $date }. Extensions left: { $number }.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-restrictions = What you cannot receive
    .hint = Seen only by whoever sends you a gift. Name things, and give no reasons.
    .example = Alcohol, anything fragile
field-restrictions-game = { field-restrictions }
    .hint = All guests see it in one list, without your name. Name things, and give no reasons.
    .example = { field-restrictions.example }
field-tracking = Tracking note
    .hint = Seen only by the receiver.
    .example = A link, a number, or "it is on your desk"
field-tracking-santa = { field-tracking }
    .hint = I do not name you, but a carrier's page may show your name or town.
    .example = { field-tracking.example }
field-letter = Your message
    .hint = Seen only by whoever is sending you this gift.
field-reply = { field-answer }
    .hint = { field-question.hint }

## Refusals

refused-exchange_already_reported = I know of that already. **My secret** shows how things stand.
refused-exchange_reported_recently = Give the post a little longer. You can tell me again { $number } days after the last time.
refused-exchange_not_late_without_a_day = This party has no last day for posting, so a sender has { $number } days. You can tell me after that, or once the gift is sent.
refused-exchange_not_late_yet = That gift is not due yet. You can tell me once it is sent, or its last day for posting has passed.
refused-exchange_settled = Things have moved on since, so nothing was done. **My secret** shows what holds now.
refused-exchange_address_first = Nothing can be sent to you before you say where. Please add your delivery note under **My secret**.
refused-exchange_nothing_lost = Thank you, but no lost gift needs a volunteer just now.
refused-exchange_swap_no_help = Thank you, but giving your gift to someone else would not close the gap, so nothing was changed.
refused-exchange_nobody_unmatched = Thank you, but nobody needs you to step in just now.
refused-exchange_cannot_volunteer = Thank you, but a guest can step in only once, and not while a gift of their own is lost.
refused-exchange_not_willing = That guest is not offering any more. Open **Guests and parcels** again.
refused-exchange_nothing_to_keep = This party is not about to be erased. I will warn you a week before.
refused-exchange_kept_too_often = A party can be kept longer { $number } times, so that addresses are not kept for ever.
