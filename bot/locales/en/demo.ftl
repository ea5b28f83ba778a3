### The demo in the browser.

## In the channel. "Viewing as" is on the page itself, always in English.

demo-channel = party
demo-topic = A simulation. Nothing here reaches Discord.
demo-guide-name = Demo guide
demo-guide =
    ### 👋 This is a simulation
    It is the real bot, on a pretend Discord on your own computer. You are **{ $host }**, the host.
    Two games are waiting above, with computer players. **Press Start on one.**
    🎁 **Gift Dice**: try **Wrap gift** first. The bell rings after { $shortest } to { $longest } minutes of swapping.
    ✨ **The Wishing Well**, further up: a race of about five minutes.
    🎅 **Secret Santa**, at the top, has no game: press **Draw names**, then **My secret**.
    -# **Viewing as** makes you someone else, who can **Join** too. For Gift Dice with names: **Host**, then **Secret draw** in the list. Type `/` for the commands. DMs appear in your terminal, and **My secret** shows the same.
    -# To open a party of your own, `/giftdice end` this one first. In a `/wishwell tournament`, this page follows you to your heat. For an office at small tables, start `demo --office`.
demo-office-title = The office party
demo-office-guide =
    ### 👋 This is a simulation
    You are **{ $host }**, and host an office of 38. The names are drawn, and most have wrapped a gift.
    1. **Wrap gift**, with a hint.
    2. **Host**, then **Call the roll**.
    3. **Start at small tables**. This page follows you to your table, and back for the show.
demo-screen = The big screen, to share on the call. Open it in its own tab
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
demo-first = Press Start on either game, or Draw names on the Secret Santa.
demo-office-first = Press Host to call the roll, and then Start at small tables.
demo-dm = DM to { $name }:
demo-port-refused = This computer does not let the demo use port { $port }. Choose another, or leave out --port.
demo-ended = The demo has ended.
