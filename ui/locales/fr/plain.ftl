### The plain theme, which is for any season. A message plain--x takes the place of the message x.
button-theme-plain = Thème neutre
button-theme-festive = Thème festif
theme-is-plain = 🎨 Le thème est neutre, pour toutes les saisons.
theme-is-festive = 🎨 Le thème est festif.
# In every message, each line's first words are replaced by its last, in this order. Those must fit wherever the first do: the same gender, number and article. Labels must stay within their limits.
plain-words =
    🎅 → 🎁
    Pères Noël → Complices
    Père Noël → Complice
plain--computer-names = Pixel, Bidule, Praline, Biscuit, Caramel, Comète, Nougat, Domino, Cacao, Myrtille, Gaufrette, Boulon
plain--computer-gifts =
    une tasse « Robot le plus moyen du monde »
    une cuillère pour gaucher
    un cactus coiffé d’un mini-chapeau
    des chaussettes à motif chaussettes
    un puzzle de brouillard en 1 000 pièces
    une bougie parfum ordinateur neuf
    un canard de bain aux idées bien arrêtées
    un caillou de compagnie, déjà propre
plain--motif =
    .trees = à flèches
    .snowflakes = à étincelles
plain--room-names =
    🦁 Lion
    🐙 Pieuvre
    🐧 Pingouin
    🚀 Fusée
    🍋 Citron
    ⛵ Voilier
    🎈 Ballon
    🌻 Tournesol
    🌵 Cactus
    🦉 Hibou
    🍊 Orange
    🐝 Abeille
    🦊 Renard
    🌙 Lune
    🥁 Tambour
    🐢 Tortue
    🐼 Panda
