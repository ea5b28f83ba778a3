### The big screen: the host's link, and what the page says besides the games' own sentences.

button-big-screen = Big screen
button-replace-link = Replace the link
screen-link =
    ### 📺 The big screen
    { $link }
    Open it, switch the sound on, and share that window or tab with its audio, or put it on a TV. It only shows: everyone still plays here.
screen-local = 💻 This link opens only on the computer that runs the bot. For any other, whoever runs it must set `PUBLIC_URL`.
screen-private = -# Anyone with the link sees what this channel sees of the game, and no secret. It stops working an hour after the game. After **Play again** it shows the new game.
screen-replace-sure = Replace the link? The old one stops working, also on screens that are open now.
screen-replaced = ✅ The old link no longer works.
screen-no-link = This game is over, and has no link to the big screen. After **Play again**, the link belongs to the new game: press **Host** there.
screen-port-busy = I cannot open the big screen: another program is using port { $port } on my computer. Close that and try again, or ask whoever runs the bot to set `WEB_PORT`. The game goes on without it.
screen-cannot-listen = I cannot open the big screen on port { $port }. Ask whoever runs the bot to check `WEB_HOST` and `WEB_PORT` with `partydice doctor`. The game goes on without it.

## The page's own words. No markdown. The last three stand on small tags: one short word each.

screen-reconnecting = Connection lost. Reconnecting…
screen-full = Too many screens are open. Waiting for one to close…
screen-dead = This link does not work. It may have been replaced, or its game is over. The host gets a link in Discord.
screen-may-sleep = This screen may go to sleep. To keep it on, switch off sleep and the screen saver in this device's settings.
screen-sound-on = Switch the sound on
screen-sound-off = Mute
screen-fullscreen = Full screen
screen-next = next
screen-away = away
screen-stolen = Stolen!

## Scenes

screen-join = To join, press **Join** in Discord
screen-join-in = Go to **#{ $channel }** in Discord and press **Join**
screen-roll-call = Roll call! Press **I'm here** in Discord
screen-missing = not here yet
screen-santas-secret = Everyone knows whom they give a gift to. Who your own Santa is stays a secret.
screen-santas-until-reveal = Everyone knows whom they give a gift to. Who your own Santa is stays a secret until the reveal.
screen-santas-revealed = The secret is out: the channel shows who was whose Santa.
screen-santas-thanks = Thank you for taking part!
screen-up-roll = Your roll, **{ $name }**!
screen-up-pick = **{ $name }** is picking a parcel…
screen-up-swap = What will **{ $name }** swap?
screen-up-take = Whose gift will **{ $name }** take?
screen-up-give = Who gets a gift from **{ $name }**?
screen-up-matchmake = Whom will **{ $name }** make swap?
screen-up-hand_over = Who gets a spare gift from **{ $name }**?
screen-up-several = Over to you: **{ $names }**
screen-up-wish = Make a wish, **{ $name }**!
screen-up-lay = Give a wish back, **{ $name }**
screen-show = The show
screen-show-soon = Everyone has a gift. **What is inside?**
screen-thanks = Everyone has exactly one gift. **Thank you for playing!**
screen-heats = The heats
screen-heats-decided = Decided: **{ $number } of { $total }**
screen-final = The final
screen-champion = { $name } is the champion!
