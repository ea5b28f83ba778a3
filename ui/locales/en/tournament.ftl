### A Wishing Well tournament. A "heat" is one of the races that come before the final.
### A message `tournament--<key>` takes the place of `<key>` here.

## The command. Descriptions have at most 100 characters; a .name is one lower-case word.

command-wishwell-tournament = Open a tournament for up to 100: heats in threads, then a final
command-wishwell-tournament-face_up = { command-wishwell-new-face_up }
    .name = { command-wishwell-new-face_up.name }

tournament-opened = Your tournament is open and you have a seat. Once the others have joined, press <b>Host</b> and then <b>Start</b>, and I will send everyone to their heat.
tournament-end-sure = End this tournament now, with all its races? There will be no champion, and it cannot be undone.
next-heats = ✅ <b>Nothing to do:</b> the final begins by itself when the last heat is won.

## The lobby

# Drawn in a picture: no tags or emoji.
tournament-subtitle = A tournament for up to 100
tournament--wishwell-invitation = <b>{ $host }</b> invites you to a tournament. Press <b>Join</b> to enter!
tournament--wishwell-set-up = This tournament
tournament-plan-one-race = 🏁 One race for now. From seven players on, there are heats and a final.
# $number is at least 2.
tournament-plan = 🏁 { $number } heats at once, each in its own thread. I will ping you in yours.
tournament-winners = 🏅 The heats' winners play the final.
tournament-fastest-six = 🏅 The six winners who needed the fewest turns play the final.
tournament--refused-full = This tournament is full: it takes { $number }. Open another in a different channel.

## Threads

# It begins with the emoji and a space.
tournament--room-label = { $emoji } Heat { $number }: { $name }
tournament--started-in-room = 🎲 <b>Your seat is here,</b> in { $room }. Only the winner goes on!
tournament--rooms-no-threads-here = More than six play heats, and those need threads, which this kind of channel does not have. Move the tournament to a text channel under <b>Host</b>.
tournament--rooms-no-permission = More than six play heats, and those need threads. For that I am missing: { $permissions }. Ask a server admin, or move the tournament to another channel under <b>Host</b>.
tournament--rooms-refused = The heats need threads, and Discord would not make them just now. Nothing is lost: press <b>Start</b> again in a minute.

## The standings. Seventeen heats share one message, so keep these short.

tournament-title-heats = The Wishing Well: the heats
tournament-homeward = ⛲ heading home
# $number is never 1.
tournament-result = <b>{ $name }</b> · home in { $number } turns
tournament-result-last-one = <b>{ $name }</b> · last player left
tournament-result-left = <b>{ $name }</b> · won, but is out
tournament-progress = Heats decided: <b>{ $number } of { $total }</b>. The final follows here.

## After a heat

tournament-heat-won = <h2>🏆 { $name } wins the heat!</h2>
tournament-line-final = 🏁 The final has begun. <a to={ $link }>Come and see!</a>
tournament-line-missed = Six winners rank ahead, so <b>{ $name }</b> just misses it.
tournament-went-to = 👑 The tournament went to <b>{ $name }</b>.
button-tournament-back = Back to the tournament

## The final

tournament-results = The heats are over
tournament-final-called = 🏁 <b>The final begins, right here!</b> Everyone else, come and cheer.
tournament-lone-finalist = 🏁 Of the heats' winners only <b>{ $name }</b> is still here, so there is no need for a final.
tournament-title-final = The Wishing Well: the final
tournament-champion = <h2>👑 { $name } is the champion!</h2>
tournament-no-champion = None of the heats' winners is still here, so there is no champion.

## Refusals. Each says what to do instead.

tournament-heat-over = Your heat is over. Watch the others, or wait in { $channel }: I will ping the finalists there.
tournament-only-finalists = Only the heats' fastest winners play the final. Stay and cheer!
tournament-only-watching = You are not in this tournament, and it has begun. Watch any race you like, and join the next one.
tournament-leave-out = Your races are over, so you can simply go, or stay and watch. Leave the tournament anyway?
