### The plain theme, which is for any season. A message plain--x takes the place of the message x. Italian, model-written.
button-theme-plain = Tema neutro
button-theme-festive = Tema festivo
theme-is-plain = 🎨 Il tema è neutro, per ogni stagione.
theme-is-festive = 🎨 Il tema è festivo.
# In every message, each line's first words are replaced by its last, in this order. Those must fit wherever the first do: the same gender, number and article. Labels must stay within their limits.
plain-words =
    🎅 → 🎁
    dai Babbi → dagli Amici
    i Babbi → gli Amici
    I Babbi → Gli Amici
    Babbi → Amici
    dal Babbo → dall'Amico
    nel Babbo → nell'Amico
    sul Babbo → sull'Amico
    il Babbo → l'Amico
    Il Babbo → L'Amico
    Babbo → Amico
plain--computer-names = Pixel, Bullone, Pepe, Biscotto, Zenzero, Cometa, Domino, Ginepro, Cacao, Nocciola, Cialda, Scintilla
plain--computer-gifts =
    una tazza con scritto «Robot senza infamia e senza lode»
    un cucchiaio per la mano sinistra
    un cactus con il cappellino
    calzini con sopra disegnati altri calzini
    un puzzle da 1000 pezzi della nebbia in Val Padana
    una candela al profumo di portatile nuovo
    una paperella di gomma molto polemica
    un sasso da compagnia, già addestrato
plain--motif =
    .trees = a frecce
    .snowflakes = a scintille
plain--room-names =
    🦁 Leone
    🐙 Polpo
    🐧 Pinguino
    🚀 Razzo
    🍋 Limone
    ⛵ Barca
    🎈 Palloncino
    🌻 Girasole
    🌵 Cactus
    🦉 Gufo
    🍊 Arancia
    🐝 Ape
    🦊 Volpe
    🌙 Luna
    🥁 Tamburo
    🐢 Tartaruga
    🐼 Panda
