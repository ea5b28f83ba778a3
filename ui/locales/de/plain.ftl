### The plain theme, which is for any season. A message plain--x takes the place of the message x. German, model-written.
button-theme-plain = Schlichtes Design
button-theme-festive = Festliches Design
theme-is-plain = 🎨 Das Design ist schlicht, für jede Jahreszeit.
theme-is-festive = 🎨 Das Design ist festlich.
# In every message, each line's first words are replaced by its last, in this order. Those must fit wherever the first do: the same gender, number and article. Labels must stay within their limits.
plain-words =
    🎅 → 🎁
    Weihnachtsfeier → Betriebsfeier
plain--computer-names = Pixel, Schraube, Pfeffer, Krümel, Ahorn, Komet, Ingwer, Domino, Kakao, Brezel, Waffel, Zahnrad
plain--computer-gifts =
    eine Tasse mit der Aufschrift „Stets bemüht“
    ein Löffel für die linke Hand
    ein Kaktus mit winzigem Hut
    Socken mit Bildern von anderen Socken
    ein 1000-Teile-Puzzle „Nebel über Bielefeld“
    eine Duftkerze „Neuer Laptop“
    ein Quietscheentchen mit starker Meinung
    ein Hausstein, stubenrein
plain--motif =
    .trees = Pfeilen
    .snowflakes = Funken
plain--room-names =
    🦁 Löwe
    🐙 Krake
    🐧 Pinguin
    🚀 Rakete
    🍋 Zitrone
    ⛵ Segelboot
    🎈 Ballon
    🌻 Sonnenblume
    🌵 Kaktus
    🦉 Eule
    🍊 Orange
    🐝 Biene
    🦊 Fuchs
    🌙 Mond
    🥁 Trommel
    🐢 Schildkröte
    🐼 Panda
