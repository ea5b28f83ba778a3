### Parties without Discord. A message standalone--x takes the place of the message x there.

## The start page

start-heading = Host a party
start-which = What would you like?
start-secretsanta = Secret Santa
    .hint = Everyone draws a name, and gives that person a gift.
start-giftdice = Gift Dice
    .hint = Everyone brings a gift, and dice decide who keeps it.
start-tournament = Wishing Well
    .hint = A race with cards and dice, and no gifts.
# $date is a month and a year.
start-again = The same as in { $date }
    .hint = With { $names }. That draw's pairs are avoided.
start-handover = How do gifts change hands?
start-takes-part = I am taking part too
start-choose = Please reload the page, and choose a party.

## For its host

# Plain text, for a chat. The link follows it.
paste-invitation = You're invited to { $title }! Open this link and type your name. No account or app is needed.
links-will-not-last = ⚠️ <b>This party lasts longer than its links may.</b> They work only on this Wi-Fi, or while this tunnel runs. Whoever runs partydice can set up a lasting address with <code>partydice setup</code>.
# It stands where a host's name would.
operator = Whoever runs partydice
contact-host = your host

## In place of words about Discord

standalone--join-link-heading = <h3>🔗 Inviting guests</h3>
next-invite = 👉 <b>First invite your guests:</b> pass on the <b>Join link</b>, or press <b>Add guests</b>.
standalone--reminded = ✅ Whoever is behind and gets e-mail is reminded. The others find their tasks on their pages, so call them there.
standalone--reach-computer = 💻 <b>For now, links open only on the computer that runs partydice.</b> No phone can open them.
standalone--reach-network = 📶 <b>Links open only on this Wi-Fi.</b>
standalone--links-too-many = This party has had { $number } people, which is the limit.
standalone--screen-join = Scan the code, or open the join link
standalone--screen-scan = Scan to join
standalone--screen-roll-call = Roll call! Press <b>I'm here</b> on your phone
standalone--screen-santas-revealed = The secret is out: your page shows who was whose Santa.
standalone--screen-private = <small>Anyone with the link sees the game, and no secret. It stops working an hour after the game. After <b>Play again</b> it shows the new game.</small>
standalone--cohosts-asked-first = I ask each of them on their page, and they begin once they accept.
standalone--refused-hosts_only = Only a host can do that.
standalone--refused-exchange_too_many_updates = A party can send { $number } updates.
standalone--call-the-roll-sure = Call the roll now anyway?
standalone--reveal-sure = <b>Reveal every Secret Santa to all the guests?</b> It cannot be undone.
standalone--reveal-begun = 🎭 The Santas are revealed on everyone's page.
standalone--called-back = <h3>🎁 The gifts are opened now!</h3>
standalone--overview-no-volunteer = 📭 A gift is lost. I have asked the guests for a volunteer.
standalone--update-explained =
    <h3>📣 Send an update</h3>
    Every guest finds it on their page.
standalone--reuse-offer = ♻️ <b>The last party had:</b> { $text }
standalone--reuse-nothing = There was no earlier party with anything that this one lacks.
standalone--field-call = { field-call }
    .hint = Every guest sees it.
    .example = { field-call.example }
