### The demo in the browser.

## In the channel. "Viewing as" is on the page itself, always in English.

demo-channel = fête
demo-topic = Une simulation. Rien ici n’arrive sur Discord.
demo-guide-name = Guide de la démo
demo-guide =
    <h3>👋 Ceci est une simulation</h3>
    C’est le vrai bot, dans un faux Discord sur ton ordinateur. Tu es <b>{ $host }</b>, l’hôte.
    Deux parties t’attendent plus haut, avec des joueurs virtuels. <b>Sur l’une d’elles, appuie sur Espace hôte, puis sur Commencer.</b>
    🎁 <b>Dés et cadeaux</b> : essaie d’abord <b>Emballer mon cadeau</b>. La cloche sonne après { $shortest } à { $longest } minutes d’échanges.
    ✨ <b>Le puits aux vœux</b>, au-dessus : une course d’environ cinq minutes.
    🎅 <b>Père Noël secret</b>, tout en haut, est sans jeu : appuie sur <b>Espace hôte</b>, <b>Tirer au sort</b>, puis <b>Mon secret</b>.
    <small><b>Viewing as</b> fait de toi quelqu’un d’autre, qui peut aussi <b>Participer</b>. Pour Dés et cadeaux avec tirage : <b>Espace hôte</b>, <b>Jeu</b>, <b>Réglages</b>, <b>Tirage secret</b>. Tape <code>/</code> pour voir les commandes. Les MP s’affichent dans ton terminal, et <b>Mon secret</b> montre la même chose.</small>
    <small>Pour ouvrir ta propre fête, termine d’abord celle-ci avec <code>/giftdice end</code>. Dans un <code>/wishwell tournament</code>, cette page te suit dans ta manche. Pour tout un bureau par petites tables, lance <code>demo --office</code>.</small>
demo-office-title = La fête du bureau
demo-office-guide =
    <h3>👋 Ceci est une simulation</h3>
    Tu es <b>{ $host }</b>, l’hôte d’un bureau de 38 personnes. Le tirage est fait, et la plupart ont emballé un cadeau.
    1. <b>Emballer mon cadeau</b>, avec un indice.
    2. <b>Espace hôte</b>, puis <b>Faire l’appel</b>.
    3. <b>Jouer par petites tables</b>. Cette page te suit à ta table, puis revient pour le spectacle.
demo-screen = Le grand écran, à partager en visio. Ouvre-le dans un autre onglet
demo-phone = Un participant sans Discord. Ouvre sa page dans un autre onglet
demo-budget = 15 €
demo-wishlist = Du chocolat noir, des chaussettes dépareillées ou une plante increvable
demo-address = { $name }, à son bureau, deuxième étage

## In the terminal

demo-ready =
    Ceci est une simulation : le vrai bot dans un faux Discord, sur cet ordinateur seulement.

      { $url }

    Ouvre cette adresse. Tu es { $host }, l’hôte.
    { $first }
    Les MP s’affichent ici. Ctrl-C arrête la démo, et rien n’est gardé.
demo-first = Sur l’une des invitations, appuie sur Espace hôte, puis sur Commencer ou Tirer au sort.
demo-office-first = Appuie sur Espace hôte pour faire l’appel, puis sur Jouer par petites tables.
demo-dm = MP à { $name } :
demo-port-refused = Cet ordinateur ne laisse pas la démo utiliser le port { $port }. Choisis-en un autre, ou enlève --port.
demo-ended = La démo est terminée.
