### What every game's table says.

## Buttons

button-join = Join
button-leave = Leave
button-start = Start
button-roll = Roll
button-again = Play again
button-host = Host
button-back = Back
button-never-mind = Never mind
button-pause = Pause
button-resume = Resume
button-skip = Skip a turn
button-skip-now = Skip the turn
button-remove = Remove a player
button-remove-now = Remove
button-let-back-in = Let someone back in
button-computers = Computer players
# Also a form's title: at most 45 characters.
button-pace = Pace and language
button-cohosts = Co-hosts
button-accept-hosting = Accept
button-decline-hosting = Decline
button-take-over = Take over
button-move = Move
button-move-here = Move game { $number } here
button-end = End
button-end-now = End the game
button-step-away = Let the autopilot play
button-erase-unreadable = Erase this game

## The table. A line's attributes are other ways to say the same.

status-paused = ⏸️ <b>Paused.</b> Time stands still until a host resumes.
paused-up = ⏭️ Up after the break: { $names }
status-blocked = ⏸️ <b>Paused,</b> because I cannot post here. Play resumes as soon as I can.
status-ended = This game was ended early.
status-cancelled = This game was called off before it began.
status-expired = This game never started, so it has closed.
# $time reads like "in 30 seconds".
autopilot-at = The autopilot takes over { $time }.
autopilot-playing = 💤 The autopilot is playing this turn for <b>{ $name }</b>.
computer-up = 💭 <b>{ $name }</b> is thinking…
nudge = 🎲 It's your turn! <a to={ $link }>Go to the table</a>
line-went-away = 💤 <b>{ $name }</b> has stepped away. The autopilot plays until they click again.
    .b = 💤 The autopilot is keeping a seat warm for <b>{ $name }</b>. One click takes it back.
line-came-back = 👋 <b>{ $name }</b> is back!
    .b = 👋 Welcome back, <b>{ $name }</b>!
line-left = 🚪 <b>{ $name }</b> has left the game.
    .b = 🚪 We wave goodbye to <b>{ $name }</b>.
line-removed = 🚪 A host has removed <b>{ $name }</b> from the game.
line-skipped = ⏭️ A host has skipped <b>{ $name }</b>, so the autopilot plays this turn for them.
line-timed-out = ⏰ Time ran out for <b>{ $name }</b>, so the autopilot plays this turn for them.
line-paused = ⏸️ The game is paused.
    .b = ⏸️ Time for a break: the game is paused.
line-resumed = ▶️ And we're back!
    .b = ▶️ The break is over. Play on!
removal-notice = 🚪 A host has removed you from this game.
again-invited = 🔁 <b>{ $name }</b> has opened another round. Press <b>Join</b> below to take part.

## Private answers

done = Done.
saved = ✅ Saved.
joined = You're in!
left = You have left the game.
leave-sure = Have to go? The autopilot can play for you, and you keep your seat. If you leave, it is for good.
nothing-changed = All right, nothing has changed.
welcome-back = Welcome back! The seat is yours again, and I will wait for you on your next turn.
board-posted = The table is now at the bottom of the channel.
stepped-away = 💤 The autopilot plays for you now. Any button takes your seat back.
again-removed = A host has removed you, so you cannot open the next round. Ask them to let you back in.
onlooker-may-join = You are not in this game. Press <b>Join</b> in { $channel } to take a seat.
onlooker-watching = You are not in this game, and it is too late to take a seat. Stay and watch!
onlooker-removed = A host has removed you from this game. You can still watch.
onlooker-over = That is only for those who are taking part, and sign-up is over.

## The host's panel

host-panel =
    <h3>⚙️ Host's controls</h3>
    <small>For { $hosts } and this channel's moderators.</small>
host-panel-vacant =
    <h3>⚙️ Host's controls</h3>
    <small>The host has gone, and nobody has taken over.</small>
host-panel-asked = <small>Asked to co-host, and yet to accept: { $names }</small>
skip-explained = The autopilot will play that person's turn right now.
skip-whom = Whose turn?
skip-sure = Skip <b>{ $name }</b>? The autopilot plays this turn for them, and that cannot be undone.
skipped = ✅ The autopilot played for <b>{ $name }</b>.
remove-explained = Whoever you remove is out of the game. The others play on.
remove-whom = Remove whom?
remove-sure = Remove <b>{ $name }</b> from the game?
remove-cohost = They also stop being a co-host.
removed = ✅ <b>{ $name }</b> was removed.
let-back-in-explained = These people were removed. Whoever you pick can press <b>Join</b> again.
cancel-sure = Call this game off? It has not started, and this cannot be undone.
ended = The game has ended.
computers-explained = Computer players fill seats, so you can try the game alone or rehearse a party.
computers-how-many = How many?
computers =
    { $number ->
        [0] No computer players
        [one] 1 computer player
       *[other] { $number } computer players
    }
cohosts-explained = Co-hosts can do everything the host can, and need not play.
cohosts-asked-first = I ask each of them in the channel, and they begin once they accept.
cohosts-whom = Choose co-hosts
asked-to-host = 🤝 You are asked to be a co-host. If you accept, you get the host's controls, and a DM from me when something needs a host.
hosting-now = ✅ You are a host now.
hosting-declined = All right, you are not a co-host.
host-gone = ⚠️ <b>The host has gone.</b> Nothing is lost. Anyone who is taking part can press <b>Take over</b> and host from here on.
take-over-sure = Host from here on? You get the host's controls, and a DM from me when something needs a host. You see nobody's secrets.
new-host = 🤝 <b>{ $name }</b> has taken over as the host.
move-explained = The game moves as it is, with all its players.
move-where = To which channel?
move-offers = There is no game here. Open one with <code>/{ $command } new</code>, or move one that you host:
move-offer = { $number }. In { $channel }, hosted by { $host }
moved = The game has moved to { $channel }.
next-start = 👉 <b>Next:</b> when it is time to play, press <b>Start</b>.
next-resume = 👉 <b>Next:</b> when everyone is ready, press <b>Resume</b>.

## The roll call

button-call-the-roll = Call the roll
button-call-the-missing = Call the missing
button-count-again = Count again
button-here = I'm here
roll-call =
    <h2>🙋 Who is here?</h2>
    We are about to start. Press <b>I'm here</b>, or the autopilot will play for you until you turn up.
roll-count = 🙋 <b>{ $number } of { $total }</b> are here.
roll-missing = <small>Missing: { $names }</small>
roll-called = ✅ I have called the roll. Whoever does not answer starts on the autopilot.
roll-answered = ✅ You're here! I will ping you when the game starts.
roll-answered-late = The game has begun, and the seat is yours.
refused-called_recently = You have only just called the roll. Give them another { $number } seconds.
started = 🎲 <b>The game begins!</b>

## Small tables, each in a thread. A name is an emoji, a space and a word.

room-names =
    🦌 Reindeer
    ⛄ Snowman
    🐧 Penguin
    🌟 Star
    🍪 Cookie
    🛷 Sleigh
    🧦 Stocking
    🕯️ Candle
    🌲 Fir
    🦉 Owl
    🍊 Orange
    🧣 Scarf
    🦊 Fox
    🌙 Moon
    🥁 Drum
    🌰 Chestnut
    🧸 Teddy
room-label = { $emoji } Table { $number }: { $name }
started-in-room = 🎲 <b>Your seat is here,</b> at { $room }.
button-my-room = My table
button-go-to-room = Go to my table
button-one-ring = Start at one table
my-room = You play in { $channel }.
problem-other-room = This is not your table. You play in { $channel }.
rooms-no-threads-here = Small tables need threads, and this kind of channel has none. Move the game to a text channel under <b>Host</b>.
rooms-no-permission = Small tables need threads, and for those I am missing: { $permissions }. A server admin can allow that.
rooms-refused = Small tables need threads, and Discord would not make them just now. Try again in a minute.
rooms-or-one-ring = Or everyone can play at one big table, right here.
rooms-on-their-way = I am setting up the tables. One moment!
button-skip-named = { button-skip }: { $name }
skip-needless = That turn of <b>{ $name }</b> is over already, so I skipped nobody.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-turn-limit = Time for a turn
    .hint = After that, the autopilot plays it.
field-narrate = Narration for everyone
    .hint = Each move becomes a message in the channel. A player can also ask for it for themselves.
field-language = Language of the table
    .hint = Private replies and DMs follow each reader.

## Refusals. Each says what to do instead.

refused-already_joined = You're already in. Sit back until your turn comes.
refused-already_started = This game has already started, so it is too late for that.
refused-full = This table is full: it seats { $number }. Open another one in a different channel or thread.
refused-has_a_host = There is a host already, so there is nothing to take over.
refused-hosts_only = Only the host, a co-host or a moderator can do that. Ask one of them.
refused-not_an_option = That is not one of the choices. Pick again from the table.
refused-not_asked_to_host = That question is not for you, or you have answered it already.
refused-not_now = That cannot be done right now. The table shows what comes next.
refused-not_paused = The game is not paused. Play on!
refused-not_playing = You are not in this game. Press <b>Join</b> to take a seat.
refused-not_started = The game has not started yet. I will ping its players when it does.
refused-not_your_turn = It's not your turn yet. I will ping you if you miss it.
refused-turn-of = It's not your turn: we are waiting for <b>{ $name }</b>. I will ping you if you miss yours.
refused-no_such_player = That person is not in the game any more. Pick again.
refused-over = This game is over. Press <b>Play again</b> for another.
refused-paused = The game is paused. Try again once a host has resumed it.
refused-removed = A host has removed you. Ask them to let you back in.
refused-stale = That was for a turn that is already over. Use the table's current buttons.
refused-too_few = It takes at least { $number } players. Ask someone to press <b>Join</b>, or add computer players under <b>Host</b>, <b>Game</b>.

problem-cannot-move = I cannot move the game there. Go to that channel and use <code>/{ $command } board</code>.
problem-channel-busy = That channel already has one of these going. <code>/{ $command } board</code> shows it and <code>/{ $command } end</code> ends it, or use another channel or thread.
problem-gone = This game is no longer here. See <code>/partydice help</code> to open a new one.
problem-no-game = There is no game here. Open one with <code>/{ $command } new</code>.
problem-permissions = I need more permissions in that channel: { $permissions }. Ask a server admin to allow them, then try again.
problem-server-full = This server already has { $number } unfinished games, which is the limit. A moderator can end some with <code>/partydice games</code>.
problem-slow = That took me too long. Please press the button again.
problem-storage = I could not save that, so nothing has changed. Try again in a moment. If it keeps happening, tell whoever runs the bot: its disk may be full or its database locked.
problem-too-long = That text is too long. Please keep it to { $number } characters.
problem-unexpected = Something went wrong on my side. The game is safe: please try again.
problem-unknown-control = That button is out of date. Use the ones on the table.
control-out-of-date = That button is out of date. This is how things stand now.

# As Discord's own settings call them.
permission =
    .view_channel = View Channel
    .send_messages = Send Messages
    .send_messages_in_threads = Send Messages in Threads
    .create_public_threads = Create Public Threads
    .create_events = Create Events
    .embed_links = Embed Links
    .attach_files = Attach Files
problem-members = Discord has not told me who is still on this server, so nothing has changed. Please try again in a moment.
problem-unreadable = I cannot read this game's saved state. Whoever opened it, or a moderator, can erase it with <code>/{ $command } end</code>.
unreadable-erase = I cannot read this game's saved state, so it cannot go on. Whoever runs the bot may be able to mend that. Or erase it now, with all that was typed for it, and the channel is free again.

## DMs to the host

dm-no-permission =
    ⚠️ I cannot post at the game you host in { $link }. I am missing: { $permissions }.
    Nothing is lost. The game goes on by itself once that is allowed, or you can use <code>/{ $command } board</code> in another channel to move it.
dm-no-channel =
    ⚠️ I cannot post at the game you host in { $link }. The channel may be deleted, hidden from me, or a locked thread.
    Nothing is lost. Open it again, or use <code>/{ $command } board</code> in another channel to move the game there. A game whose channel is deleted closes after 7 days without use.

## The host's pages

button-guests = Guests
button-party = Party
button-game = Game
button-settings = Settings

## Narration for one player

button-narration-on = Narrate to me
button-narration-off = Stop narrating
narration-on = 🗣️ I will send you each move at your table by DM, for your screen reader. Nobody else gets them. Your DMs must be open to this server.
narration-off = ✅ I will not send you the moves any more.
