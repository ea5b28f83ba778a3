### When Discord or a server stands in the way, and a server's list of games.

problem-private-thread = I cannot post in this private thread, because I am not a member of it. Mention me here ({ $bot }), which adds me, and then try again.
problem-post-forbidden = Discord does not let me post there. The channel may be hidden from me, or be a locked or private thread. Ask a server admin to let { $bot } in, or use another channel.
problem-post-rejected = Discord would not take my message. A filter of this server may have stopped a word or a link in it. Try again with other words.
problem-post-delayed = Discord is not taking my messages there just now. The game is saved, and I will post it as soon as I can.
uploads-restricted = Discord has restricted uploads on this server, so the game goes on without pictures. The text tells you all that you need.

## For the hosts, when a message cannot be made or Discord rejects it

alert-channel-message =
    ⚠️ I could not post a message for the game you host in { $link }. I keep trying, and the game goes on.
    A filter may have stopped a word or a link: if so, change that text. Otherwise, tell whoever runs this bot.
alert-dm =
    ⚠️ I could not send a DM for the game you host in { $link }. Who it is for stays secret. I keep trying, and they can look up their news at the game.
    A filter may have stopped a word or a link in it. If this happens again, tell whoever runs this bot.

## /partydice games

command-partydice-games = List and end your unfinished games, or as a moderator those of the whole server
wishwell-name = { wishwell-title }
tournament-name = Wishing Well tournament
timer-name = The hidden timer
problem-too-many-own-games = You already have { $number } unfinished games on this server, which is the limit. <code>/partydice games</code> lists them and ends them.
games-none = There are no unfinished games to list.
games-own = <b>Unfinished games that you opened: { $number }</b>
games-of-the-server = <b>Unfinished games on this server: { $number }</b>
games-of-one = <b>Unfinished games that this person opened: { $number }</b>
games-entry-open = { $number }. <b>{ $game }</b> in { $channel }, opened by { $name }, open
games-entry-playing = { $number }. <b>{ $game }</b> in { $channel }, opened by { $name }, in play
games-count = Games: { $number }
games-end-which = End a game…
games-whose = Show one person's games…
button-end-all = End them all
games-end-all-sure = End every game that this person opened ({ $number })? Those that have not started are called off, even if names are drawn. It cannot be undone.
games-ended = Those games have ended.
