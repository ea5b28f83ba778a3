### The demo in the browser.

## In the channel. "Viewing as" is on the page itself, always in English.

demo-channel = party
demo-topic = A simulation. Nothing here reaches Discord.
demo-guide-name = Demo guide
demo-guide =
    <h3>👋 This is a simulation</h3>
    It is the real bot, on a pretend Discord on your own computer. You are <b>{ $host }</b>, the host.
    Two games are waiting above, with computer players. <b>On one of them, press Host and then Start.</b>
    🎁 <b>Gift Dice</b>: try <b>Wrap gift</b> first. The bell rings after { $shortest } to { $longest } minutes of swapping.
    ✨ <b>The Wishing Well</b>, further up: a race of about five minutes.
    🎅 <b>Secret Santa</b>, at the top, has no game: press <b>Host</b>, <b>Draw names</b>, and then <b>My secret</b>.
    <small><b>Viewing as</b> makes you someone else, who can <b>Join</b> too. For Gift Dice with names: <b>Host</b>, <b>Game</b>, <b>Settings</b>, <b>Secret draw</b>. Type <code>/</code> for the commands. DMs appear in your terminal, and <b>My secret</b> shows the same.</small>
    <small>To open a party of your own, <code>/giftdice end</code> this one first. In a <code>/wishwell tournament</code>, this page follows you to your heat. For an office at small tables, start <code>demo --office</code>.</small>
demo-office-title = The office party
demo-office-guide =
    <h3>👋 This is a simulation</h3>
    You are <b>{ $host }</b>, and host an office of 38. The names are drawn, and most have wrapped a gift.
    1. <b>Wrap gift</b>, with a hint.
    2. <b>Host</b>, then <b>Call the roll</b>.
    3. <b>Start at small tables</b>. This page follows you to your table, and back for the show.
demo-screen = The big screen, to share on the call. Open it in its own tab
demo-phone = A guest without Discord. Open it in its own tab
demo-budget = 15 €
demo-wishlist = Dark chocolate, odd socks, or a plant that is hard to kill
demo-address = { $name }'s desk, second floor

## In the terminal

demo-ready =
    This is a simulation: the real bot on a pretend Discord, on this computer only.

      { $url }

    Open that address. You are { $host }, the host.
    { $first }
    DMs appear here. Ctrl-C ends the demo, and nothing is kept.
demo-first = Press Host on any of them, and then Start or Draw names.
demo-office-first = Press Host to call the roll, and then Start at small tables.
demo-dm = DM to { $name }:
demo-port-refused = This computer does not let the demo use port { $port }. Choose another, or leave out --port.
demo-ended = The demo has ended.
