### The plain theme, which is for any season. A message plain--x takes the place of the message x.
button-theme-plain = Plain theme
button-theme-festive = Festive theme
theme-is-plain = 🎨 The theme is plain, for any season.
theme-is-festive = 🎨 The theme is festive.
# In every message, each line's first words are replaced by its last, in this order. Those must fit wherever the first do: the same gender, number and article. Labels must stay within their limits.
plain-words =
    🎅 → 🎁
    Secret Santa → Secret Friend
    Santa gift → Friend gift
    Santa → Friend
plain--computer-names = Pixel, Widget, Pepper, Biscuit, Maple, Comet, Ginger, Domino, Cocoa, Juniper, Waffle, Sprocket
plain--computer-gifts =
    a mug that says "World's Okayest Robot"
    one left-handed spoon
    a cactus in a tiny hat
    socks with pictures of other socks
    a 1,000-piece jigsaw of fog
    a candle that smells of new laptop
    a rubber duck with strong opinions
    a pet rock, house-trained
plain--motif =
    .trees = Arrows
    .snowflakes = Sparks
plain--room-names =
    🦁 Lion
    🐙 Octopus
    🐧 Penguin
    🚀 Rocket
    🍋 Lemon
    ⛵ Sailboat
    🎈 Balloon
    🌻 Sunflower
    🌵 Cactus
    🦉 Owl
    🍊 Orange
    🐝 Bee
    🦊 Fox
    🌙 Moon
    🥁 Drum
    🐢 Turtle
    🐼 Panda
