### The Wishing Well. A "wish" is a card that a player has taken from the path.

# Also drawn in pictures: no tags or emoji.
wishwell-title = Le puits aux vœux
wishwell-subtitle = Une course jusqu’au puits et retour, de deux à six
wishwell-ace = As
# The one letter on an ace.
wishwell-ace-letter = A

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-wishwell = Le puits aux vœux : une course rapide avec dés et cartes, de deux à six
command-wishwell-new = Ouvre une course dans ce salon
command-wishwell-new-face_up = Les cartes retournées restent visibles (par défaut : on les cache de nouveau)
    .name = cartes_visibles
command-wishwell-board = Ramène le plateau en bas du salon
command-wishwell-rules = Les règles, avec une page à imprimer
command-wishwell-end = Termine la course de ce salon

wishwell-opened = Ta course est ouverte, et tu y as ta place. Quand les autres sont inscrits, appuie sur <b>Espace hôte</b>, puis sur <b>Commencer</b>. Les joueurs virtuels s’y ajoutent dans <b>Jeu</b>.
wishwell-end-sure = Terminer cette course maintenant ? Personne ne gagne, et c’est définitif.

## Buttons. Five share a row, so keep them short.

button-wishwell-any =
    { $number ->
        [one] Au hasard
       *[other] { $number } au hasard
    }
button-wishwell-decline = Non, merci
button-wishwell-anywhere = N’importe où
button-wishwell-double = Doubler et lancer
button-wishwell-wishes = Mes vœux
button-wishwell-face-up = Cartes visibles
button-wishwell-face-down = Cartes cachées
button-wishwell-own-table = Ouvrir une autre table

## The lobby

wishwell-invitation = <b>{ $host }</b> t’invite à une course. Appuie sur <b>Participer</b> pour prendre place !
wishwell-in-short =
    🎲 File jusqu’au puits sur une spirale de 80 cartes, et rentre à la maison avant les autres.
    🃏 La carte où tu t’arrêtes te fait reculer si elle vaut un de tes dés ou leur total.
    ✨ Les doubles et le puits rapportent des <b>vœux</b>. Ils paient les as et doublent tes lancers au retour.
    📖 Toutes les règles : <code>/wishwell rules</code>
wishwell-players = Joueurs ({ $number } sur { $most })
wishwell-nobody-yet = Personne pour l’instant. À toi l’honneur !
wishwell-set-up = Cette course
next-race = ✅ <b>Rien à faire :</b> la course dure jusqu’à ce que quelqu’un rentre à la maison. Si quelqu’un traîne, appuie sur <b>Passer un tour</b>.
wishwell-length =
    { $minutes ->
        [0] ⏱️ Moins d’une minute, avec { $seconds } secondes par tour au plus.
        [one] ⏱️ Environ une minute, avec { $seconds } secondes par tour au plus.
       *[other] ⏱️ Environ { $minutes } minutes, avec { $seconds } secondes par tour au plus.
    }
wishwell-face-down = 🧠 Les cartes retournées sont cachées de nouveau : la mémoire paie.
wishwell-face-up = 👀 Les cartes retournées restent visibles.
wishwell-narrated = 🗣️ Chaque coup a son propre message.
wishwell-banner-alt = Un puits sous un ciel étoilé, avec des cartes en éventail, deux dés et six pions.

## A full table. $thread is a link.

wishwell-full = Les six places sont prises, mais tu peux jouer quand même : je peux ouvrir une autre table dans un fil, et tu en seras l’hôte.
wishwell-or-a-tournament = Ou alors, jouez tous ensemble : <code>/wishwell tournament</code> accueille jusqu’à 100 personnes, avec des manches et une finale.
wishwell-full-no-permission = Les six places sont prises. Pour ouvrir une autre table dans un fil, il me faudrait : { $permissions }. Demande à un admin du serveur, ou utilise <code>/wishwell new</code> dans un autre salon.
wishwell-next-door = Les six places sont prises, mais il y en a une pour toi dans { $thread }.
wishwell-own-table = Ta table est prête dans { $thread }. Je t’enverrai les personnes qui trouvent celle-ci complète.
wishwell-thread-on-its-way = Une autre table est justement en train de s’ouvrir. Appuie de nouveau sur le bouton pour la trouver.
wishwell-no-thread = Je n’ai pas pu ouvrir de fil ici. Utilise <code>/wishwell new</code> dans un autre salon ou un fil.
# At most 100 characters.
wishwell-thread-name = Le puits aux vœux : une autre table

## The board.

wishwell-standing-outbound =
    <b>{ $name }</b> · { $space ->
        [0] au départ
       *[other] case { $space }, à l’aller
    } · { $number ->
        [0] 0 vœu
        [one] 1 vœu
       *[other] { $number } vœux
    }
wishwell-standing-homeward =
    <b>{ $name }</b> · { $space ->
        [80] au puits, sur le retour
       *[other] case { $space }, sur le retour
    } · { $number ->
        [0] 0 vœu
        [one] 1 vœu
       *[other] { $number } vœux
    }
wishwell-standing-home = <b>{ $name }</b> · à la maison ! 🏆
wishwell-away = 💤 ailleurs
wishwell-next-first-wish =
    <b>Tout le monde prend un premier vœu.</b> Choisis une carte, ou appuie sur <b>Au hasard</b>.
    On attend encore : { $names }
wishwell-next-roll = <b>{ $name }</b>, à toi de lancer.
wishwell-next-roll-one = <b>{ $name }</b>, à toi. Un seul dé maintenant, et il faut tomber pile sur le puits, case 80.
wishwell-next-roll-or-double = <b>{ $name }</b>, lance, ou dépense un vœu pour doubler ton lancer. Dans <b>Mes vœux</b>, tu choisis lequel, et où le poser.
wishwell-next-take =
    { $number ->
        [1] <b>{ $name }</b>, tu peux prendre un vœu. Choisis une carte, ou appuie sur <b>Au hasard</b>.
       *[other] <b>{ $name }</b>, tu peux prendre { $number } vœux. Choisis-les un par un, ou prends-en { $number } au hasard.
    }
wishwell-next-lay = <b>{ $name }</b>, l’as te coûte un vœu. Choisis une case vide où le poser. Dans <b>Mes vœux</b>, tu choisis lequel.
wishwell-winner = <h2>🏆 { $name } gagne !</h2>

# In a select: at most 10 characters.
wishwell-space = Case { $space }
wishwell-showing = Visible : { $card }
wishwell-pick-card = Prends une carte
wishwell-pick-space = Pose-le sur une case vide
wishwell-pick-wish = Quel vœu ?

## Drawn above the board: short, with no tags or emoji.

wishwell-caption-first-wish = Tout le monde prend un premier vœu
wishwell-caption-moves =
    { $space ->
        [80] { $name } atteint le puits !
       *[other] { $name } va case { $space }
    }
wishwell-caption-back =
    { $space ->
        [0] { $name } retourne au départ
       *[other] { $name } recule case { $space }
    }
wishwell-caption-stays = { $name } reste case { $space }
wishwell-caption-winner = { $name } gagne !

## The board's alt text. $cards reads like "12 (7), 30 (Ace)".

wishwell-board-alt = Le plateau : une spirale de cartes, du départ jusqu’au puits, case 80. Le message dit où est chaque pion.
wishwell-board-alt-dice = Dernier lancer : { $dice }.
wishwell-board-alt-empty = Cases vides : { $spaces }.
wishwell-board-alt-face-up = Cases dont la carte est visible, avec sa valeur : { $cards }.

## My wishes

wishwell-hand =
    { $number ->
        [0] ✨ Tu n’as aucun vœu. Un double en rapporte un, et le puits trois.
        [one] ✨ Ton vœu, que personne d’autre ne voit, est la carte { $values }
       *[other] ✨ Tes { $number } vœux, que personne d’autre ne voit, sont les cartes { $values }
    }
wishwell-lay-which = Lequel rends-tu ? Il est posé face cachée : un as fait un joli piège.
wishwell-double-which = Pour doubler ce lancer, choisis le vœu à dépenser. Il est posé face cachée : un as fait un joli piège.
wishwell-lay-where = Où poses-tu ton <b>{ $card }</b> ?
wishwell-double-where = Pour doubler ce lancer, choisis où poser ton <b>{ $card }</b>. Les dés roulent aussitôt.
wishwell-laid = Ton vœu est posé face cachée sur le chemin.

## Lines. The attributes are other ways to say the same. $spaces reads like "4, 17, 52".

wishwell-line-seated = 🎴 Les cartes sont en place ! Ordre de jeu : { $order }.
    .b = 🎴 Quatre-vingts cartes, un puits, et c’est parti ! Dans l’ordre : { $order }.
wishwell-line-took =
    { $number ->
        [1] ✨ <b>{ $name }</b> prend un vœu sur la case { $spaces }.
       *[other] ✨ <b>{ $name }</b> prend { $number } vœux, sur les cases { $spaces }.
    }
    .b =
        { $number ->
            [1] ✨ <b>{ $name }</b> empoche la carte de la case { $spaces }.
           *[other] ✨ <b>{ $name }</b> empoche les cartes des cases { $spaces }.
        }
wishwell-line-declined = 🙂 <b>{ $name }</b> a bien assez de vœux.
    .b = 🙂 <b>{ $name }</b> laisse les cartes où elles sont.
wishwell-line-laid = 🪙 <b>{ $name }</b> rend un vœu, sur la case { $space }.
    .b = 🪙 <b>{ $name }</b> passe à la caisse et glisse un vœu sur la case { $space }. Qu’est-ce que ça peut bien être ?
wishwell-line-put-back =
    { $number ->
        [1] 🃏 Le vœu gardé par <b>{ $name }</b> retourne sur la case { $spaces }.
       *[other] 🃏 Les vœux gardés par <b>{ $name }</b> retournent sur les cases { $spaces }.
    }
    .b =
        { $number ->
            [1] 🃏 <b>{ $name }</b> laisse un vœu en partant, sur la case { $spaces }.
           *[other] 🃏 <b>{ $name }</b> laisse { $number } vœux en partant, sur les cases { $spaces }.
        }
wishwell-line-won = 🎉 <b>{ $name }</b> a gagné la course. On applaudit bien fort !
    .b = 🎉 Vœu exaucé : <b>{ $name }</b> remporte la course !

## Rolls. $dice reads like "2 + 5", "3" or "(2 + 5) × 2". The roll leads from $origin to $space,
## and after any going back the token is on $end. $card is a number from 2 to 10.

wishwell-roll-safe = 🎲 <b>{ $name }</b> fait { $dice } et arrive case { $space }. La carte est un { $card } : tout va bien !
    .b = 🎲 <b>{ $name }</b> fait { $dice } et flâne jusqu’à la case { $space }, où le { $card } ne mord pas.
    .c = 🎲 Avec { $dice }, <b>{ $name }</b> arrive case { $space }. C’est un { $card }. Ouf !
wishwell-roll-empty = 🎲 <b>{ $name }</b> fait { $dice } et arrive case { $space }. Pas de carte, rien à craindre.
    .b = 🎲 Avec { $dice }, <b>{ $name }</b> arrive case { $space }, qui est vide. Un petit coin tranquille !
wishwell-roll-matched-die = 😬 <b>{ $name }</b> fait { $dice } et arrive case { $space }, mais c’est un { $card }, comme un des dés. Retour case { $end } !
    .b = 😬 Oups ! <b>{ $name }</b> fait { $dice }, trouve case { $space } un { $card }, comme sur un dé, et glisse jusqu’à la case { $end }.
wishwell-roll-matched-value = 💥 <b>{ $name }</b> fait { $dice } et arrive case { $space }, mais c’est un { $card }, comme le total. Retour case { $end } !
    .b = 💥 Aïe ! <b>{ $name }</b> fait { $dice }, tombe pile sur un { $card } case { $space }, et dégringole jusqu’à la case { $end }.
wishwell-roll-ace = ♠️ <b>{ $name }</b> fait { $dice } et arrive case { $space }. Un as ! Ça coûte un vœu.
    .b = ♠️ Avec { $dice }, <b>{ $name }</b> arrive case { $space }, où un as fait le guet. Un vœu, s’il te plaît !
wishwell-roll-ace-without-wish = 😱 <b>{ $name }</b> fait { $dice } et arrive case { $space }. Un as, et pas un vœu pour payer ! Retour case { $end }.
    .b = 😱 Les poches vides ! <b>{ $name }</b> fait { $dice }, croise un as case { $space }, et retourne case { $end } en traînant les pieds.
wishwell-roll-doubles = 🍀 Un double ! <b>{ $name }</b> fait { $dice } et arrive case { $space } sans une égratignure.
    .b = 🍀 Quelle veine ! <b>{ $name }</b> fait { $dice } : un double, et voyage offert jusqu’à la case { $space } !
wishwell-roll-too-high = 🙈 <b>{ $name }</b> fait { $dice }, c’est trop pour le puits, et reste case { $origin }.
    .b = 🙈 Presque ! <b>{ $name }</b> fait { $dice }, un peu trop, et patiente case { $origin }.
wishwell-roll-too-high-doubles = 🍀 <b>{ $name }</b> fait { $dice } et reste case { $origin }. C’est trop pour le puits, mais un double rapporte quand même un vœu !
    .b = 🍀 { $dice }, c’est trop pour le puits : <b>{ $name }</b> patiente case { $origin }, avec un vœu pour le double.
wishwell-roll-well = ⛲ <b>{ $name }</b> fait { $dice } et atteint le puits ! C’est l’heure des vœux.
    .b = ⛲ Plouf ! Avec { $dice }, <b>{ $name }</b> tombe pile sur le puits. Des vœux, puis à la maison !
wishwell-roll-home = 🏠 <b>{ $name }</b> fait { $dice } et arrive à la maison !
    .b = 🏠 Avec { $dice }, <b>{ $name }</b> file tout droit à la maison !
# Follows the sentence of a roll.
wishwell-doubled = Un vœu posé case { $space } a doublé le lancer.
# For older rolls, whose card lies face down again: these must not give it away.
wishwell-roll-earlier = 🎲 <b>{ $name }</b> a avancé de la case { $origin } à la case { $space }.
    .b = 🎲 <b>{ $name }</b> a filé de la case { $origin } à la case { $space }.
wishwell-roll-earlier-sent-back = ↩️ <b>{ $name }</b> a reculé jusqu’à la case { $end }.
    .b = ↩️ <b>{ $name }</b> a dû retourner case { $end }.

## Refusals. Each says what to do instead.

wishwell-has-first-wish = Tu as ton premier vœu : il est dans <b>Mes vœux</b>. La course commence quand tout le monde a le sien.
refused-wishwell_must_lay = L’as te coûte d’abord un vœu. Choisis une case vide, ou appuie sur <b>N’importe où</b>.
refused-wishwell_must_roll = C’est le moment de lancer. Appuie sur <b>Lancer</b>.
refused-wishwell_must_take = Prends ton premier vœu. Choisis une carte, ou appuie sur <b>Au hasard</b>.
refused-wishwell_must_take_or_decline = Tu as d’abord un vœu à prendre. Choisis une carte, ou appuie sur <b>Non, merci</b>.
refused-wishwell_no_card_there = Il n’y a pas de carte à prendre sur cette case : quelqu’un a peut-être été plus rapide. Choisis-en une autre.
refused-wishwell_no_such_wish = Tu n’as pas ce vœu. Les tiens sont dans <b>Mes vœux</b>.
refused-wishwell_not_empty = Cette case n’est plus vide. Choisis-en une autre, ou appuie sur <b>N’importe où</b>.
refused-wishwell_not_homeward = Un vœu ne double un lancer qu’au retour. Appuie sur <b>Lancer</b>.

## The rules, also drawn on the printed sheet: no tags or emoji. Each line is a paragraph,
## and each section has at most 1,024 characters.

wishwell-rules-set-up =
    Il faut deux dés, un pion par personne et deux jeux de 52 cartes sans figures ni jokers. Mélange les 80 cartes et pose-les en spirale, face cachée. La dernière est le puits.
    Chacun prend une carte où il veut sur le chemin. C’est un vœu : personne d’autre ne le voit, et le trou qu’il laisse compte toujours comme une case.
    .heading = Avant la course
wishwell-rules-turn =
    Lance les deux dés, avance d’autant, et retourne la carte où tu t’arrêtes.
    • Elle vaut un des dés : recule de 3. Elle vaut le total : recule de 5.
    • C’est un as : reste, mais pose un vœu face cachée sur une case vide. Sans vœu, recule de 10.
    • Tu as fait un double : ne retourne rien. Tu peux prendre comme vœu n’importe quelle carte, sauf le puits.
    .heading = À ton tour
wishwell-rules-well =
    À moins de sept cases du puits, lance un seul dé. Il faut tomber pile : si tu fais plus, tu ne bouges pas. Au puits, tu peux prendre trois vœux.
    .heading = Au puits
wishwell-rules-home =
    Reviens avec les mêmes règles, toujours à deux dés. Avant de lancer, jamais après, tu peux poser un vœu sur une case vide pour doubler ce lancer. La première personne revenue au départ gagne, sans devoir tomber pile.
    .heading = Le retour
wishwell-rules-details =
    Une carte retournée reste visible jusqu’au lancer suivant : la mémoire paie. Après un recul, on ne retourne pas de carte, et au retour, on recule vers le puits. L’as l’emporte sur un dé qui montre 1, et un dé seul compte comme le total. Les pions peuvent partager une case.
    .heading = Bon à savoir
wishwell-rules-print = Ouvre l’image pour enregistrer ou imprimer ces règles.
wishwell-rules-source = D’après « Il pozzo dei desideri », dans Giochi per star meglio (Elle Di Ci)
wishwell-sheet-alt = Les règles ci-dessus sur une page à imprimer, sous une guirlande de fanions.
