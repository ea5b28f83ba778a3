### A guest's page. A message web--x takes the place of the message x there.
button-im-back = I'm back

## What to do now

home-waiting = ✅ You're in! Keep this page open: the game appears here when it starts.
home-outside = You are not taking part just now.
home-away = 💤 The autopilot is playing for you.
home-code = 🎟️ <b>Your gift is here!</b> It is under <b>My secret</b>.
home-revealed = 🎭 <b>The secret is out!</b> Who drew whom is below.
draw-sure = 🎩 <b>Draw the names now?</b> Guests so far: { $number }. To keep a couple apart, first go to <b>Host</b>, <b>Guests</b>, <b>Exclusions</b>.
home-news = 📬 <b>There is news for you</b> under <b>My secret</b>.
preview-drawn = 🎩 The names are drawn already, so I will ask the host to let you in.
phone-take =
    { $number ->
        [one] <b>Tap a card</b> to take it as a wish.
       *[other] <b>Tap { $number } cards</b> to take them as wishes.
    }
phone-lay = <b>Give a wish back:</b> tap one of yours, then an empty space.
phone-double = To double this roll, you can also tap the wish to spend.

## Links that do not work, and refusals

link-dead = This link does not work. It may be cut short or replaced, or its party is over. Ask the host for a new one.
link-replaced = <b>{ $host }</b> replaced this link on { $date }. Ask them for your new invitation. If you did not ask for one, tell the others.
link-too-late = It is too late to join.
request-too-often = That was a lot at once. Please wait a moment, and try again.
request-too-large = That is too large. A photo can have up to { $number } MB.
request-malformed = I could not read that. Please reload the page.
request-foreign = That came from another site, so nothing was done.
only-in-discord = That can be done only in Discord.

## The page's own words. No tags. The page puts a name or a number in place of %s.

page =
    .invited = You're invited!
    .yourName = Your name
    .nameHint = As the others know you. No account is needed.
    .thatsMe = That's me
    .onlyFor = This invitation is for %s.
    .continueAs = Continue as %s
    .needsScripts = This page needs JavaScript. Please switch it on, or use another browser.
    .whose = %s's page
    .actingFor = You are acting for %s
    .people = Whose page
    .round = Round %s
    .party = The party
    .news = News
    .more = More
    .close = Close
    .back = Back
    .save = Save
    .download = Download
    .copy = Copy
    .copied = Copied
    .myLink = My link
    .keepLink = Keep your link
    .keepLinkWhy = It is your only way back to this page. Send it to yourself, and to nobody else.
    .kept = I have kept it
    .mailLink = E-mail it to myself
    .otherDevice = To open it on another device, scan this code.
    .replaceLink = Replace my link
    .replaceSure = Do this if someone else has seen it. The old link stops working, on all your devices.
    .joinLink = Join link
    .code = The join link as a QR code
    .message = A message to paste into a chat
    .callGuests = Call the guests to their pages
    .soundOn = Sound on
    .soundOff = Sound off
    .reconnecting = No connection. Trying again…
    .full = Too many pages are open. Waiting for a place…
    .offline = That did not get through. Check your connection, and try again.
    .yourTurn = Your turn!
    .turnOf = %s is up!
    .secondsLeft = %s seconds left
    .youHold = You hold
    .nothing = nothing yet
    .yourWishes = Your wishes
    .wishes = Wishes: %s
    .parcel = Parcel %s
    .centre = In the centre
    .table = At the table
    .up = up
    .next = next
    .away = away
    .space = Space %s
    .outbound = Space %s, heading for the well
    .homeward = Space %s, heading home
    .board = The spiral
    .unwrap = Tap to unwrap
    .yours = Your gift

## In place of words about Discord. Some have no counterpart.

web--invitation-dms = {""}
web--detail-event = {""}
web--invitation-drawn = 🎩 <b>The names are drawn.</b>
web--invitation-closed = 🔒 <b>Sign-up is closed.</b>
web--invitation-pile = Everyone brings one gift, and what it is stays secret until the bell.
web--invitation-draw = Once the names are drawn, you learn in private whom you choose a gag gift for.
web--invitation-double = Once the names are drawn, you learn two in private: one for a gag gift to play for, and one for an ordinary Secret Santa gift.
web--secretsanta-invitation = Once the names are drawn, you learn in private whom you give a gift to. They never learn that it was you.
web--secretsanta-invitation-reveal = Once the names are drawn, you learn in private whom you give a gift to. That stays secret until the reveal.
web--wishwell-invitation = Hosted by <b>{ $host }</b>
web--wishwell-in-short =
    🎲 Race along a spiral of 80 cards to the well, and be the first one back home.
    🃏 The card you land on sends you back if it matches a die or your whole roll.
    ✨ Doubles and the well earn <b>wishes</b>. They pay for aces, and double your rolls on the way home.
web--names-drawn = 🎩 <b>The names are drawn!</b> Yours is under <b>My secret</b>.
web--names-drawn-again = 🎩 <b>The host has drawn the names again.</b> What you read before no longer holds. Yours is under <b>My secret</b>.
web--secret-not-drawn = 🎩 The names have not been drawn yet. Yours will be on this page.
web--asked-to-join = 🔔 I have asked the host to let you in. If they do, the party appears on this page. <b>Leave</b> takes the request back.
web--missing-sure = <b>Has nothing come?</b> I will ask the sender first. If they cannot help, or say nothing for { $number } days, I will look for a volunteer. Neither the others nor the host are told that it is you.
web--field-thanks-shared = Show it to the whole party too
web--field-language = Language of the table
    .hint = Each guest's page follows their browser.
web--redraw-sure = <b>Draw all the names again?</b> Guests may have bought their gifts already, and everyone is told. Further draws or changes of exclusions after this one: { $number }.
web--host-panel =
    <h3>⚙️ Host's controls</h3>
    <small>For { $hosts }.</small>
web--asked-to-host = 🤝 You are asked to be a co-host. If you accept, you get the host's controls.
web--take-over-sure = Host from here on? You get the host's controls, and see nobody's secrets.
web--roll-answered = ✅ You're here! Keep this page open.
web--my-room = {""}
web--onlooker-may-join = You are not in this game. Press <b>Join</b> to take a seat.
web--hand-over-later = Someone at your table is handing over first.
web--leave-gift-stays = Have to go? Either way your gift stays in the game and the autopilot plays for you, so you still give one gift and get one.
web--tournament-plan = 🏁 { $number } heats at once. Yours will be on this page.
web--tournament-heat-over = Your heat is over. The final will be on this page.
web--rooms-no-threads-here = Discord has no place for several tables there. A host can move the game in Discord.
web--rooms-no-permission = I may not set up several tables in Discord. If a host tries it there, I say what is missing.
web--rooms-refused = Discord would not set up the tables just now. Try again in a minute.
web--refused-not_started = The game has not started yet.
web--refused-not_your_turn = It's not your turn yet.
web--refused-turn-of = It's not your turn: we are waiting for <b>{ $name }</b>.
web--refused-stale = That turn is over already.
web--refused-full = All { $number } places are taken.
web--refused-exchange_no_computers = The names are drawn, and real guests would be told to buy gifts for computer players.
web--control-out-of-date = That button is out of date.
web--problem-gone = This party is no longer here.
web--problem-unreadable = I cannot read what was saved of this party. Please tell the host.
web--problem-channel-busy = Another game is under way there. Ask the host for its link.
web--problem-server-full = Too many games are open. Please tell the host.
web--problem-too-many-own-games = You have { $number } games open, which is the limit.
web--forget-sure =
    This erases your name, your link and all that you typed or uploaded, wherever this bot knows you, and the same for anyone in your care.
    You leave the party, and the others carry on. It cannot be undone.
web--privacy =
    <b>What is kept.</b> The name that you typed, your moves, what you type or upload for this party, and your e-mail address if you get mail. Your link is kept only as a fingerprint, from which it cannot be made again. No network address is kept.

    <b>For how long.</b> An address for gifts goes as soon as your parcels have arrived. The rest goes 45 days after a party ends, or later if it is kept for a parcel, and 7 days after a race. Your name and whom you drew stay for 15 months, for next year's draw.

    <b>Who can read it.</b> Guests see only what the rules show them, and hosts see expenses and receipts, but no secrets. If the party has a Discord channel, what all can see is also posted there, and stays. Whoever runs this bot can read its database.

    <b>Erasing.</b> <b>Erase my data</b> does so at once. Within a few days it is gone from the daily backups too.
