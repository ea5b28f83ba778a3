### People without Discord: the join link, invitations, own links, and guests in someone's care.

## Buttons, of at most 32 characters.

button-join-link = Join link
button-close-join-link = Close the link
button-show-anyway = Show it anyway
button-invite-one = Invite one person
button-lost-link = Lost link
button-invite-again = New invitation
button-own-link = Open on my phone
button-care = In my care
button-bring = Bring someone
button-erase-ward = Erase their data

## Who can open a link

reach-computer = 💻 <b>For now, links open only on the computer that runs the bot.</b> No phone can open them.
reach-network = 📶 <b>Links open only on the bot's own network,</b> such as the office Wi-Fi.
reach-advice = To let guests in from this Wi-Fi or from anywhere, whoever runs the bot can use <code>partydice setup</code>.
links-cannot-listen = I cannot serve pages on port { $port }, so no link would open. Ask whoever runs the bot to check with <code>partydice doctor</code>. The party goes on without links.
qr-alt = The link as a QR code

## For the host

join-link-heading = <h3>🔗 Guests without Discord</h3>
join-link-explained = Send it to anyone, or let them scan the code. They type a name and press <b>Join</b>, with no account and no app. The big screen shows the code too.
join-link-none = There is no link by which to join. Those who came by link keep their own.
join-link-replace-sure = Replace the link? Nobody can join by the old one or its code any more. Those who have joined stay in.
join-link-close-sure = Close the link? Nobody can join by it or its code any more. Those who have joined stay in.
join-link-closed = ✅ The link is closed.
invitation-link = Invitation
invitation-for = <h3>💌 An invitation for { $name }</h3>
invitation-for-explained = Give it to <b>{ $name }</b> alone. It works once, and then gives them a link of their own, which no host sees.
lost-link-explained = Whoever has lost their link or their invitation gets a new invitation, and keeps their place.
lost-link-whose = Who needs one?
lost-link-sure = A new invitation for <b>{ $name }</b>? If they have a link, it stops working and the whole party is told, because the invitation leads to their secrets.
link-replaced-news = 🔗 <b>{ $host }</b> has made a new invitation for <b>{ $name }</b>, whose old link no longer works.
by-link-count = <small>🔗 Guests by link: { $number }. Some get no message from me: <b>Join link</b> has one for you to pass on.</small>
dm-host-pass_on = 📣 There may be news for the guests by link, and I cannot reach them all.
pass-on = To call them to their pages, pass this on to all of them ({ $names }):
pass-on-text = There may be news for you about { $title }. Please open your own link and have a look.
listed-by-link = 🔗 came by link
listed-in-care = 🤝 in that guest's care

## A member's own link

own-link-heading = <h3>📱 Your own link</h3>
own-link-explained = It opens your page of this party in any browser. <b>Keep it to yourself:</b> whoever has it is you. I cannot show it again, and everything here goes on working.
own-link-again = You have a link already, and I cannot show it again. Replace it? The old one stops working.

## In someone's care

care-heading =
    <h3>🤝 In your care</h3>
    You read their secrets, write for them and play for them. When one of them is up, the table's buttons are theirs. If you let a turn pass, the autopilot plays it.
care-one =
    <h3>🤝 { $name }</h3>
    These buttons are for <b>{ $name }</b>, not for you.
care-acting-for = 🤝 <b>You are acting for { $name }.</b>
care-about = 🤝 <b>This is for { $name },</b> who is in your care.
care-turn = 🤝 For: <b>{ $names }</b>
care-joined = ✅ <b>{ $name }</b> is in.
care-asked = 🔔 <b>{ $name }</b> is not in yet: a host has to agree.
care-own-santa = ⚠️ The draw could not rule out that you draw each other. By reading their secrets you may learn who drew you.
care-erase-sure = Erase all that I keep about <b>{ $name }</b>? They leave the party, and it cannot be undone.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-invited-name = Their name
    .hint = As the other guests will see it.
field-ward = Their name
    .hint = For someone without a device, such as a child. You act for them.
field-members = People in Discord
field-by-link = People without Discord

## Refusals. Each says what to do instead.

name-empty = Please type a name.
name-taken = Someone here has that name already. Add an initial. If it is you and your link is lost, ask the host for a new invitation.
name-invited = An invitation is waiting for that name. If it is yours, open it, or ask the host for it. If you are someone else, add an initial.
links-too-many = This party has had { $number } people without Discord, which is the limit.
invitation-used = This invitation has been used. To get back in, open your own link, or this invitation in the browser where you first did. If you cannot, or if it was not you, ask the host for a new invitation.
care-too-many = You can bring up to { $number } people.
care-not-yours = That person is not in your care.
care-not-for-them = Someone in a guest's care cannot host or open a game.
picked-too-many = Please pick no more than { $number }.
