### The plain theme, which is for any season. A message plain--x takes the place of the message x. Portuguese, model-written.
button-theme-plain = Tema neutro
button-theme-festive = Tema festivo
theme-is-plain = 🎨 O tema é neutro, para qualquer época do ano.
theme-is-festive = 🎨 O tema é festivo.
# In every message, each line's first words are replaced by its last, in this order. Those must fit wherever the first do: the same gender, number and article. Labels must stay within their limits.
plain-words =
    🎅 → 🎁
plain--computer-names = Pixel, Parafuso, Pimenta, Biscoito, Pipoca, Cometa, Gengibre, Dominó, Cacau, Amora, Pudim, Faísca
plain--computer-gifts =
    uma caneca que diz "Robô mais ou menos do ano"
    uma colher para canhotos
    um cacto de chapeuzinho
    meias com desenhos de outras meias
    um quebra-cabeça de 1.000 peças, só de nevoeiro
    uma vela com cheiro de computador novo
    um pato de borracha cheio de opiniões
    uma pedra de estimação, já treinada
plain--motif =
    .trees = setas
    .snowflakes = faíscas
plain--room-names =
    🦁 Leão
    🐙 Polvo
    🐧 Pinguim
    🚀 Foguete
    🍋 Limão
    ⛵ Veleiro
    🎈 Balão
    🌻 Girassol
    🌵 Cacto
    🦉 Coruja
    🍊 Laranja
    🐝 Abelha
    🦊 Raposa
    🌙 Lua
    🥁 Tambor
    🐢 Tartaruga
    🐼 Panda
