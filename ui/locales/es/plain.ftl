### The plain theme, which is for any season. A message plain--x takes the place of the message x. Spanish, model-written.
button-theme-plain = Estilo neutro
button-theme-festive = Estilo festivo
theme-is-plain = 🎨 El estilo es neutro, para cualquier época del año.
theme-is-festive = 🎨 El estilo es festivo.
# In every message, each line's first words are replaced by its last, in this order. Those must fit wherever the first do: the same gender, number and article. Labels must stay within their limits.
plain-words =
    🎅 → 🎁
plain--computer-names = Píxel, Tuerca, Pimienta, Galleta, Canela, Cometa, Jengibre, Dominó, Cacao, Confeti, Churro, Chispa
plain--computer-gifts =
    una taza que dice «Robot más o menos del año»
    una cuchara para la mano izquierda
    un cactus con sombrerito
    calcetines con dibujos de otros calcetines
    un rompecabezas de 1000 piezas de niebla
    una vela con olor a teclado nuevo
    un patito de goma que opina de todo
    una piedra mascota, muy bien educada
plain--motif =
    .trees = flechas
    .snowflakes = chispas
plain--room-names =
    🦁 León
    🐙 Pulpo
    🐧 Pingüino
    🚀 Cohete
    🍋 Limón
    ⛵ Velero
    🎈 Globo
    🌻 Girasol
    🌵 Cactus
    🦉 Búho
    🍊 Naranja
    🐝 Abeja
    🦊 Zorro
    🌙 Luna
    🥁 Tambor
    🐢 Tortuga
    🐼 Panda
