### The big screen: the host's link, and what the page says besides the games' own sentences.

button-big-screen = Big screen
button-replace-link = Replace the link
screen-link =
    <h3>📺 The big screen</h3>
    { $link }
    Open it, switch the sound on, and share that window or tab with its audio, or put it on a TV. It only shows: everyone still plays here.
screen-local = 💻 This link opens only on the computer that runs the bot. To change that, whoever runs it can use <code>partydice setup</code>.
screen-private = <small>Anyone with the link sees what this channel sees of the game, and no secret. It stops working an hour after the game. After <b>Play again</b> it shows the new game.</small>
screen-replace-sure = Replace the link? The old one stops working, also on screens that are open now.
screen-replaced = ✅ The old link no longer works.
screen-no-link = This game is over, and has no link to the big screen. After <b>Play again</b>, the link belongs to the new game: press <b>Host</b> there.
screen-port-busy = I cannot open the big screen: another program is using port { $port } on my computer. Close that and try again, or ask whoever runs the bot to set <code>WEB_PORT</code>. The game goes on without it.
screen-cannot-listen = I cannot open the big screen on port { $port }. Ask whoever runs the bot to check <code>WEB_HOST</code> and <code>WEB_PORT</code> with <code>partydice doctor</code>. The game goes on without it.

## The page's own words. No tags. The last three stand on small tags: one short word each.

screen-reconnecting = Connection lost. Reconnecting…
screen-full = Too many screens are open. Waiting for one to close…
screen-dead = This link does not work. It may have been replaced, or its game is over. The host can get a new one.
screen-may-sleep = This screen may go to sleep. To keep it on, switch off sleep and the screen saver in this device's settings.
screen-sound-on = Switch the sound on
screen-sound-off = Mute
screen-fullscreen = Full screen
screen-next = next
screen-away = away
screen-stolen = Stolen!

## Scenes

screen-join = To join, press <b>Join</b> in Discord
screen-join-in = Go to <b>#{ $channel }</b> in Discord and press <b>Join</b>
screen-roll-call = Roll call! Press <b>I'm here</b> in Discord
screen-missing = not here yet
screen-santas-secret = Everyone knows whom they give a gift to. Who your own Santa is stays a secret.
screen-santas-until-reveal = Everyone knows whom they give a gift to. Who your own Santa is stays a secret until the reveal.
screen-santas-revealed = The secret is out: the channel shows who was whose Santa.
screen-santas-thanks = Thank you for taking part!
screen-up-roll = Your roll, <b>{ $name }</b>!
screen-up-pick = <b>{ $name }</b> is picking a parcel…
screen-up-swap = What will <b>{ $name }</b> swap?
screen-up-take = Whose gift will <b>{ $name }</b> take?
screen-up-give = Who gets a gift from <b>{ $name }</b>?
screen-up-matchmake = Whom will <b>{ $name }</b> make swap?
screen-up-hand_over = Who gets a spare gift from <b>{ $name }</b>?
screen-up-several = Over to you: <b>{ $names }</b>
screen-up-wish = Make a wish, <b>{ $name }</b>!
screen-up-lay = Give a wish back, <b>{ $name }</b>
screen-show = The show
screen-show-soon = Everyone has a gift. <b>What is inside?</b>
screen-thanks = Everyone has exactly one gift. <b>Thank you for playing!</b>
screen-heats = The heats
screen-heats-decided = Decided: <b>{ $number } of { $total }</b>
screen-final = The final
screen-champion = { $name } is the champion!
screen-scan = No Discord? Scan to join
