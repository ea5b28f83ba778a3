### Gift Dice: its commands, the table, the opening, the rules and the timer.

giftdice-name = Dés et cadeaux
giftdice-end-sure = Terminer la fête maintenant ? Tout le monde ouvre ses cadeaux, et je les partage pour qu’il y en ait un par personne.

## Parcels. Keep the names short: they stand in every move.

parcel = { $colour } { $motif } n° { $number }
colour =
    .red = Rouge
    .blue = Bleu
    .yellow = Jaune
    .green = Vert
    .purple = Violet
    .orange = Orange
    .teal = Turquoise
    .pink = Rose
    .brown = Marron
    .white = Blanc
    .black = Noir
    .silver = Argent
motif =
    .stars = étoilé
    .stripes = rayé
    .dots = à pois
    .hearts = à cœurs
    .checks = à carreaux
    .waves = à vagues
    .diamonds = à losanges
    .trees = à sapins
    .rings = à anneaux
    .snowflakes = à flocons
surprise-gift = une surprise
surprise-from = une surprise signée { $name }
no-gift = rien
holds-count =
    { $number ->
        [0] N’a aucun cadeau
        [one] A 1 cadeau
       *[other] A { $number } cadeaux
    }
# What computer players bring, one to a line.
computer-gifts =
    une tasse « Robot le plus moyen du monde »
    une cuillère pour gaucher
    un cactus avec une mini-écharpe
    des chaussettes à motif chaussettes
    un puzzle de brouillard en 1 000 pièces
    une bougie parfum ordinateur neuf
    un canard de bain aux idées bien arrêtées
    le calendrier de l’an dernier, très peu servi
    une moustache de secours
    une boule à neige avec salle de réunion
    un caillou de compagnie, déjà propre
    un tout petit trophée de présence

## The moves on a die. A .brief has up to three words, and a .short one or two.

face-left = Tout le monde passe un cadeau à gauche
    .brief = Tous à gauche
    .short = à gauche
face-right = Tout le monde passe un cadeau à droite
    .brief = Tous à droite
    .short = à droite
face-swap = Échange un de tes cadeaux contre un autre
    .brief = Échanges-en un
    .short = échange
face-take = Prends un cadeau à qui tu veux
    .brief = Prends-en un
    .short = prends
face-give = Donne un de tes cadeaux
    .brief = Donnes-en un
    .short = donne
face-nothing = Il ne se passe rien
    .brief = Rien
    .short = rien
face-neighbours = Tes deux voisins échangent
    .brief = Voisins, échangez
    .short = entre voisins
face-matchmake = Fais échanger deux personnes de ton choix
    .brief = Deux personnes échangent
    .short = fais échanger

## The table

phase-collecting = La collecte
phase-swapping = Les échanges
phase-evening-out = Le partage
phase-over = Emballé, c’est pesé !
hint-collecting =
    { $number ->
        [0] Il faut un 6 pour prendre un cadeau. Il n’en reste plus au centre.
        [one] Il faut un 6 pour prendre un cadeau. Le dernier attend au centre.
       *[other] Il faut un 6 pour prendre un cadeau. Il en reste { $number } au centre.
    }
hint-evening-out = Qui a plusieurs cadeaux en garde un et cède les autres.
prompt-roll = 👉 <b>{ $name }</b>, appuie sur <b>Lancer</b> !
prompt-pick = 👉 <b>{ $name }</b>, choisis un paquet au centre.
prompt-swap = 👉 <b>{ $name }</b>, choisis ton échange.
prompt-take = 👉 <b>{ $name }</b>, choisis un cadeau à prendre.
prompt-give = 👉 <b>{ $name }</b>, choisis à qui donner un cadeau.
prompt-matchmake = 👉 <b>{ $name }</b>, choisis deux cadeaux à échanger.
prompt-hand_over = 👉 <b>{ $name }</b>, cède un cadeau en trop à quelqu’un qui n’en a pas.
prompt-rollers = 👉 Appuyez sur <b>Lancer</b> : { $names }
prompt-choosers = 🤔 En train de choisir : { $names }
prompt-holders = 👉 { $names } : un appui sur <b>Céder</b> pour partager les cadeaux en trop.
prompt-next = ⏭️ Ensuite : { $names }
hands-centre = <b>Au centre</b>
hint-quoted = « { $hint } »
prompt-quick-collect = 🍿 Détends-toi : je lance pour tout le monde jusqu’à ce que le centre soit vide.
party-over =
    Tout le monde a son cadeau. Merci d’avoir joué ! 🎉
    <b>Mon secret</b> te dit où envoyer celui que tu as apporté. Appuie sur <b>Envoyé</b> quand il est en route, et sur <b>Reçu</b> quand le tien arrive.
# In the picture: a few words.
caption-rolled = Lancé par { $name }
caption-paused = En pause
table-alt = La table, avec { $seats } places. Paquets au centre : { $centre }.
button-surprise-me = Au hasard
button-hand-over = Céder
button-hands = Qui a quoi

## Choosing. These stand in selects: no tags, and at most 70 characters besides the gift.

you-rolled = 🎲 Tu as fait { $roll }.
choose-pick = Choisis un paquet
choose-take = Prendre le cadeau de qui ?
choose-first-swap = Lequel des tiens échanger ?
choose-swap = Échanger { $gift } contre lequel ?
choose-first-give = Lequel des tiens donner ?
choose-give = Donner { $gift } à qui ?
choose-first-matchmake = Choisis le premier cadeau
choose-matchmake = Échanger { $gift } avec lequel ?
choose-first-hand_over = Lequel céder ?
choose-hand_over = Céder { $gift } à qui ?

## A private list whose turn is over

choice-over = Ce tour est fini : il n’y a plus rien à choisir ici. La table montre ce qui s’est passé.
choice-passed-empty_handed = 🤷 Tu passes : ton dernier cadeau vient de filer, tu n’as plus de quoi jouer ce coup.
choice-passed-others_empty_handed = 🤷 Tu passes : plus personne d’autre n’a de cadeau.
choice-passed-empty_centre = 🤷 Un 6 pour rien : le dernier paquet vient de quitter le centre.
choice-passed-no_two_neighbours = 🤷 Tu passes : tes voisins ne peuvent pas échanger.
choice-passed-no_two_holders = 🤷 Tu passes : il ne reste pas deux personnes avec un cadeau.
hand-over-later = Quelqu’un à ta table cède d’abord un cadeau. Je te préviens si tu rates ton tour.
hand-over-nothing = Tu n’as pas de cadeau en trop, donc rien à faire. Détends-toi !

## Moves. A message's attributes are other ways to say the same.

share = <b>{ $name }</b> reçoit { $gift }
shares-and-more = { $shares }, et { $number } de plus
line-collect-began = Les cadeaux s’empilent au centre. Pour en avoir un, il faut un 6 !
    .b = Regardez-moi cette pile ! Un 6, et hop, un paquet.
line-missed = <b>{ $name }</b> fait { $roll }. Pas de chance.
    .b = Un { $roll } pour <b>{ $name }</b>. Les paquets ne bronchent pas.
    .c = <b>{ $name }</b> secoue, souffle, lance… et fait { $roll }.
    .d = <b>{ $name }</b> fait { $roll }. La prochaine sera la bonne !
line-rolled-six = <b>{ $name }</b> fait 6 et peut se servir !
    .b = Un 6 ! La pile t’attend, <b>{ $name }</b>.
    .c = Le voilà : un 6 pour <b>{ $name }</b> !
line-picked = <b>{ $name }</b> choisit { $gift }.
    .b = <b>{ $name }</b> secoue un peu { $gift }, et l’adopte.
    .c = <b>{ $name }</b> lorgnait { $gift } depuis le début.
line-round = Des 6 ! { $shares }. Encore au centre : { $remaining }.
    .b = Tout le monde lance : { $shares }. Il en reste { $remaining }.
line-round-empty = Tout le monde lance, et pas un seul 6 !
    .b = Un tour entier sans 6. On recommence !
line-swap-began = Le minuteur caché tourne. Échangez tant qu’il est temps !
    .b = La cloche va sonner, mais quand ? Mystère. Que les échanges commencent !
line-choosing-swap = <b>{ $name }</b> fait { $roll } et cherche la bonne affaire…
    .b = Un { $roll } ! <b>{ $name }</b> a droit à un échange.
line-choosing-take = <b>{ $name }</b> fait { $roll }. Accrochez-vous à vos paquets !
    .b = Un { $roll } ! <b>{ $name }</b> va prendre un cadeau.
line-choosing-give = <b>{ $name }</b> fait { $roll } et doit donner un cadeau…
    .b = Un { $roll } ! À ton bon cœur, <b>{ $name }</b>.
line-choosing-matchmake = <b>{ $name }</b> fait { $roll } et va imposer un échange à deux personnes…
    .b = Un { $roll } ! <b>{ $name }</b> désigne deux personnes qui vont échanger.
line-shifted-left = <b>{ $name }</b> fait { $roll } : tout le monde passe un cadeau à gauche !
    .b = Un { $roll } pour <b>{ $name }</b>, et les paquets glissent vers la gauche.
    .c = À gauche toute ! Dites merci à <b>{ $name }</b> et à son { $roll }.
line-shifted-right = <b>{ $name }</b> fait { $roll } : tout le monde passe un cadeau à droite !
    .b = Un { $roll } pour <b>{ $name }</b>, et les paquets glissent vers la droite.
    .c = À droite toute ! Dites merci à <b>{ $name }</b> et à son { $roll }.
line-swapped = <b>{ $name }</b> échange { $gave } contre { $got } avec <b>{ $other }</b>.
    .b = Marché conclu ! <b>{ $name }</b> reçoit { $got }, et <b>{ $other }</b> reçoit { $gave }.
    .c = <b>{ $name }</b> refile { $gave } à <b>{ $other }</b> et repart en sifflotant avec { $got }.
line-took = <b>{ $name }</b> prend { $gift } à <b>{ $other }</b> !
    .b = Et hop ! <b>{ $name }</b> chipe { $gift } à <b>{ $other }</b>.
    .c = <b>{ $other }</b> tourne la tête, et <b>{ $name }</b> file avec { $gift }.
line-gave = <b>{ $name }</b> donne { $gift } à <b>{ $other }</b>.
    .b = Quelle bonté ! <b>{ $name }</b> offre { $gift } à <b>{ $other }</b>.
    .c = La larme à l’œil, <b>{ $name }</b> tend { $gift } à <b>{ $other }</b>.
line-made-swap-neighbours = <b>{ $name }</b> fait { $roll }, ses voisins échangent : <b>{ $first }</b> reçoit { $secondGift } et <b>{ $second }</b> reçoit { $firstGift }.
    .b = Un { $roll } ! Baisse la tête, <b>{ $name }</b> : { $secondGift } vole vers <b>{ $first }</b>, et { $firstGift } vers <b>{ $second }</b>.
line-made-swap-matchmake = <b>{ $name }</b> a tranché : <b>{ $first }</b> reçoit { $secondGift } et <b>{ $second }</b> reçoit { $firstGift }.
    .b = <b>{ $name }</b> l’ordonne : { $secondGift } ira à <b>{ $first }</b>, et { $firstGift } à <b>{ $second }</b>.
line-rested = <b>{ $name }</b> fait { $roll }. Il ne se passe rien. Ouf !
    .b = Un { $roll } pour <b>{ $name }</b>. Calme plat.
    .c = <b>{ $name }</b> fait { $roll }, et tout le monde respire.
line-passed-empty_handed = <b>{ $name }</b> fait { $roll }, mais n’a aucun cadeau pour jouer ce coup.
    .b = Un { $roll }, mais <b>{ $name }</b> a les mains vides et passe.
line-passed-others_empty_handed = <b>{ $name }</b> fait { $roll }, mais a déjà tous les cadeaux !
    .b = Un { $roll }, mais à part <b>{ $name }</b>, personne n’a de cadeau.
line-passed-empty_centre = <b>{ $name }</b> a fait { $roll }, mais le dernier paquet vient de filer.
    .b = Trop tard pour ce { $roll }, <b>{ $name }</b> : le centre est vide.
line-passed-no_two_neighbours = <b>{ $name }</b> fait { $roll }, mais n’a pas deux voisins avec de quoi échanger.
    .b = Un { $roll } pour <b>{ $name }</b>, mais ses voisins ne peuvent pas échanger.
line-passed-no_two_holders = <b>{ $name }</b> fait { $roll }, mais il n’y a pas deux personnes avec de quoi échanger.
    .b = Un { $roll } pour <b>{ $name }</b>, mais une seule personne a tous les cadeaux.
line-arrived = <b>{ $name }</b> débarque avec { $gift } et prend place !
    .b = Mieux vaut tard que jamais : voici <b>{ $name }</b>, avec { $gift }.
line-withdrew = { $gift } s’en va avec <b>{ $name }</b>. { $rest }
    .b = <b>{ $name }</b> emporte { $gift }. { $rest }
line-withdrew-from = <b>{ $name }</b> repart avec son cadeau, { $gift } : <b>{ $other }</b> le perd. { $rest }
withdrew-rest = Ses paquets sont partagés : { $shares }.
line-rang = La cloche ! On ne touche plus à rien, et on ouvre les cadeaux.
    .b = Ding, ding, ding ! Le temps est écoulé.
line-unwrapped = Fin de la partie. Ouvrez vos cadeaux !
    .b = On s’arrête là. Déchirez-moi ce papier !
line-handed-over = <b>{ $name }</b> cède { $gift } à <b>{ $other }</b>.
    .b = Personne ne repart bredouille : <b>{ $other }</b> reçoit { $gift } grâce à <b>{ $name }</b>.
line-traded = Personne ne garde ce qu’il a apporté, alors { $shares }.
    .b = Dernière valse, pour que personne ne garde le sien : { $shares }.

## The opening. A .title and .subtitle stand in the picture.

opening-bell = <h1>🔔 La cloche a sonné !</h1>
    .title = Temps écoulé !
    .subtitle = On ne touche plus, on déballe
    .alt = Une cloche dorée sonne au-dessus de paquets qui s’ouvrent dans une pluie de confettis.
opening-early = <h1>🎀 C’est l’heure d’ouvrir les cadeaux !</h1>
    .title = Ouvrez vos cadeaux !
    .subtitle = Tous en même temps
    .alt = Une cloche dorée pend au-dessus de paquets qui s’ouvrent dans une pluie de confettis.
# What is inside follows on the next line.
opening-entry = <b>{ $name }</b> déballe { $gift } et découvre…
    .b = <b>{ $name }</b> se jette sur { $gift }. Dedans, il y a…
    .c = <b>{ $name }</b> entrouvre { $gift }, et voilà…
    .d = Le papier vole, { $gift } s’ouvre, et <b>{ $name }</b> brandit…
# In a big party, where people look for their own name.
opening-entry-short = <b>{ $name }</b> · { $gift }
opening-brought-by = Apporté par { $bringer }.
opening-undescribed = ❓ Personne ne sait ce que c’est, sauf { $bringer }, qui l’a apporté.
describe-ask = Qu’as-tu apporté ? Dis-le à tout le monde !
# Also a form's title.
button-describe = Dire ce que c’est
described = 🎁 Mystère résolu ! { $bringer } a apporté <b>{ $gift }</b>, et c’est pour <b>{ $name }</b>.
opening-their-own = 🪃 Son propre cadeau !
opening-chosen-for = Apporté par { $bringer }, qui l’avait choisi pour { $name }.
opening-found-its-person = 🎯 Apporté par { $bringer }, qui l’avait choisi pile pour cette personne !
opening-found-count =
    { $number ->
        [0] 🎯 <b>Aucun des { $total } cadeaux</b> n’a trouvé la personne pour qui il était choisi !
        [one] 🎯 <b>1 cadeau sur { $total }</b> a trouvé la personne pour qui il était choisi.
       *[other] 🎯 <b>{ $number } cadeaux sur { $total }</b> ont trouvé la personne pour qui ils étaient choisis.
    }
opening-empty-handed = 🫴 <b>Les mains vides, mais pas pour longtemps :</b> { $names }
photo-alt = Une photo du cadeau : { $gift }

## In My secret

holding = 🤲 <b>Tu as en main :</b> { $gifts }
holding-nothing = 🤲 Tu n’as aucun cadeau pour l’instant. À la fin, tout le monde en a un.
holding-opened = 🎉 <b>Tu as :</b> { $gifts }
own-gift = 🎁 <b>Tu as apporté :</b> { $gift }
own-gift-surprise = 🎁 Tu n’as pas dit ce que tu as apporté. Je te le demanderai à l’ouverture des cadeaux.
own-gift-undescribed = <li>Tu n’as pas dit ce que tu as apporté. Appuie sur <b>Dire ce que c’est</b>.</li>
own-turn = <li>C’est ton tour <a to={ $link }>à la table</a>.</li>
own-hint = 👂 <b>Son indice :</b> { $hint }
own-holders-note = 🔒 Un mot l’accompagne, pour la personne qui le gagnera.
holders-note = 🔒 <b>{ $name } te laisse un mot, rien que pour toi :</b>
meant-for-you-held = 🎯 Tu as le cadeau qui t’était destiné : { $gift }.
meant-for-you-elsewhere = 🎯 Le cadeau qui t’était destiné, { $gift }, est chez <b>{ $name }</b>.
own-photo-alt = La photo de ton cadeau.
wrap-done = ✅ Emballé ! Personne ne verra l’intérieur avant la cloche.
wrap-empty = Dis ce qu’il y a dedans, même en un seul mot.
no-photo-sure = Supprimer la photo de ton cadeau ? Je n’en garde aucune copie.
photo-removed = ✅ La photo est supprimée.
# At most 100 characters each.
favourite-prompt = Choisis ton préféré : tu le passeras en dernier
favourite-is = Ton préféré
leave-takes-gift = Tu dois partir ? Le pilote automatique peut jouer pour toi, et tu gardes ta place. Si tu quittes la partie, ton cadeau repart avec toi, et tu n’en gagnes aucun.
leave-may-return = Jusqu’à la cloche, tu peux revenir avec <b>Participer</b>.
leave-ends-game = Il ne resterait qu’une personne : la partie s’arrêterait.
leave-erases-all = Si tu pars, ce que tu as saisi pour cette fête est effacé.
leave-gift-stays = Tu dois partir ? Dans les deux cas, ton cadeau reste en jeu et le pilote automatique joue pour toi : tu offres toujours un cadeau, et tu en reçois un. Avec <b>Quitter</b>, je cesse aussi de te mentionner.
left-gift-stays = Tu as quitté la table, et le pilote automatique joue pour toi. Ton cadeau reste en jeu : je te dirai qui le gagne, et tu en recevras un aussi.
own-withdrawn = 🚪 Tu as quitté le jeu de dés. Tes cadeaux du Père Noël secret tiennent toujours.
own-removed = 🚪 Un hôte a retiré ton nom du jeu de dés. Tes cadeaux du Père Noël secret tiennent toujours.

## The result and the recap. Awards stand in the picture: keep them short.

last-moves-title = Les derniers coups
last-move-handed_over = 🤝 <b>{ $name }</b> cède à <b>{ $other }</b> : { $gift }
last-move-not_your_own = 🔀 <b>{ $name }</b> passe à <b>{ $other }</b>, pour que personne ne garde le sien : { $gift }
last-move-leaver = 🧳 <b>{ $name }</b> n’est plus là, et laisse à <b>{ $other }</b> : { $gift }
last-move-gone = 🧳 <b>{ $name }</b> perd { $gift } : la personne qui l’a apporté n’est plus là.
result-found-legend = 🎯 Le cadeau qui lui était destiné.
recap-title = Le palmarès de la soirée
award-stolen = Le plus volé
    .detail =
        { $number ->
            [1] volé une fois
            [2] volé deux fois
           *[other] volé { $number } fois
        }
award-took = Pie voleuse
    .detail =
        { $number ->
            [one] a pris { $number } cadeau
           *[other] a pris { $number } cadeaux
        }
award-gave = Cœur d’or
    .detail =
        { $number ->
            [one] a donné { $number } cadeau
           *[other] a donné { $number } cadeaux
        }
award-home = Retour au bercail
    .detail = revenu chez { $name }
award-found = C’était écrit
    .detail = a trouvé { $name }

## The rules

range-minutes = { $shortest } à { $longest } minutes
range-seconds = { $shortest } à { $longest } secondes
rules-begin = <b>Collecte.</b> Chacun lance : un 6, un cadeau.
rules-begin-quick = <b>Collecte.</b> Je lance pour tous : un 6, un cadeau.
rules-begin-drawn = <b>Commence</b> avec le cadeau choisi pour toi.
rules-swap = <b>Échange</b> jusqu’à la cloche cachée, { $timer } :
rules-end = <b>Déballe !</b> Chacun finit avec un cadeau.
rules-end-not-your-own = <b>Déballe !</b> Chacun finit avec un cadeau, jamais le sien.
rules-details =
    <b>Bon à savoir</b>
    <li>Tout reste emballé jusqu’à la cloche, et on ne refuse pas un cadeau.</li>
    <li>Après la cloche, les cadeaux en trop vont à qui n’en a pas.</li>
    <li>Si un coup est impossible, on passe. S’il est possible, il faut le jouer.</li>
    <li>Quand tout le monde passe un cadeau, tu passes celui que tu as depuis le plus longtemps. Choisis ton préféré dans <b>Mon secret</b> : il partira en dernier.</li>
    <li>Dès douze joueurs, deux dés circulent en même temps. Une grande fête peut aussi jouer par petites tables, avec un dé par table et une seule cloche.</li>
    <li>Dès neuf joueurs, les cadeaux sont montrés un par un, après le partage.</li>
    <li>Un choix pas terminé quand la cloche sonne ne compte pas.</li>
    <li>Si tu t’absentes, le pilote automatique joue pour toi. Un clic, et tu reprends ta place.</li>
rules-print = Ouvre l’image pour l’enregistrer ou l’imprimer.

## The printed sheet: plain text, a paragraph to a line.

giftdice-sheet-alt = Les mêmes règles sur une page, à imprimer.
giftdice-sheet-subtitle = Un échange de cadeaux avec un dé et une cloche qui sonne sans prévenir
giftdice-sheet-collect =
    Chacun pose un cadeau emballé au centre. On lance à tour de rôle, vers la gauche. Avec un 6, choisis un cadeau ; sinon, passe le dé. Tu peux en avoir plusieurs, ou aucun. Compte une minute par personne.
    .heading = La collecte
giftdice-sheet-drawn =
    Chacun apporte un cadeau rigolo emballé pour la personne qu’il a piochée, et commence avec celui qu’on lui a choisi.
    .heading = Le départ
giftdice-sheet-swap =
    Règle un minuteur de { $timer } que personne ne voit. On lance à tour de rôle, et on fait ce que dit le dé. Dès douze joueurs, prends deux dés, qui partent de côtés opposés.
    .heading = Les échanges
giftdice-sheet-bell =
    La cloche arrête tout, même au milieu d’un coup. Tout le monde déballe en même temps. Puis qui a plusieurs cadeaux les cède, un par un, à qui n’en a pas, jusqu’à ce que chacun en ait un.
    .heading = La cloche
giftdice-sheet-bell-not-your-own =
    { giftdice-sheet-bell } Qui se retrouve avec son propre cadeau l’échange avec quelqu’un.
    .heading = { giftdice-sheet-bell.heading }
giftdice-sheet-fair =
    Tout reste emballé jusqu’à la cloche. On ne refuse pas un cadeau. Si un coup est impossible, on passe.
    .heading = Fair-play
giftdice-sheet-faces = Ce que dit le dé pendant les échanges
giftdice-sheet-footer = Pas de dé ? Tape /giftdice roll. Pas de minuteur ? Tape /giftdice timer.

## At a real table

real-roll = <h1>🎲 C’est un { $roll } !</h1>
real-roll-six = Encore à la collecte ? Avec un 6, tu prends un cadeau au centre.
real-roll-no-six = Encore à la collecte ? Seul un 6 compte : passe le dé.
timer-title = ⏳ Le minuteur caché
timer-ticking = Il dure { $timer }, et personne ne sait combien au juste. Échangez jusqu’à la cloche !
timer-rang = La cloche a sonné. Ouvrez vos cadeaux, puis partagez pour en avoir un par personne.
timer-stopped = Le minuteur a été arrêté avant la cloche.
next-timer = ✅ <b>Rien à faire :</b> je sonnerai la cloche dans le salon.
timer-started = Le minuteur tourne. Je te mentionnerai à la cloche : garde le son allumé.
timer-running = Un minuteur tourne déjà dans ce salon, et sonnera ici.
timer-end-sure = Arrêter le minuteur ? La cloche ne sonnera pas.
timer--refused-over = Ce minuteur est arrêté. Appuie sur <b>Recommencer</b> pour en avoir un autre.
button-timer-again = Recommencer

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

command-giftdice = Un échange de cadeaux avec des dés et une cloche cachée
command-giftdice-new = Invite ce salon à une fête. Toutes les options se changent plus tard
command-giftdice-new-mode = Avec ou sans tirage au sort (par défaut : sans)
    .name = mode
    .pile = Pile : chacun apporte un cadeau, sans tirage
    .draw = Tirage : chacun choisit un cadeau rigolo pour une personne
    .double = Double tirage : un cadeau rigolo et un cadeau du Père Noël secret
command-giftdice-new-date = Quand on joue, par exemple : 18 déc 17:00 Paris
    .name = date
command-giftdice-new-dice = Combien de dés circulent (par défaut : un, et deux dès douze joueurs)
    .name = dés
command-giftdice-new-quick_collect = Le bot lance pour tout le monde pendant la collecte
    .name = collecte_rapide
command-giftdice-new-not_your_own = Un dernier échange pour que personne ne garde son cadeau (par défaut : oui)
    .name = pas_le_sien
command-giftdice-new-house_table = Ce que veulent dire les faces du dé
    .name = règle_maison
    .printed = Les règles classiques
    .wuerfelwichteln = Würfelwichteln : on échange et on passe, c’est tout
    .pakkeleg = Pakkeleg : seul le 6 permet de voler
command-giftdice-board = Ramène la table en bas du salon
command-giftdice-me = Vois en privé qui tu as pioché, ton cadeau et ce qu’il reste à faire
command-giftdice-rules = Les règles, avec une page à imprimer
command-giftdice-roll = Lance un dé pour une vraie table, et vois ce qu’il veut dire
command-giftdice-timer = Juste la cloche cachée, pour une vraie table
command-giftdice-end = Termine la fête ou le minuteur de ce salon
option-shortest = Minutes au minimum avant la cloche cachée (10 par défaut)
    .name = durée_min
option-longest = Minutes au maximum avant la cloche cachée (15 par défaut)
    .name = durée_max
party-opened = L’invitation est publiée ! Appuie sur <b>Participer</b> si tu joues aussi. Quand tout le monde est inscrit, appuie sur <b>Espace hôte</b>, puis sur <b>Commencer</b>.

## Buttons. A form's title has at most 45 characters.

# *
button-wrap = Emballer mon cadeau
button-faster = Partie rapide
button-no-photo = Supprimer la photo
# *
button-options = Options du jeu
button-faces = Règle maison
button-mode = Tirage secret

## The invitation

invitation-pile = Appuie sur <b>Participer</b>, puis <b>Emballer mon cadeau</b>. Secret jusqu’à la cloche !
invitation-draw = Appuie sur <b>Participer</b>. Tu piocheras pour qui choisir un cadeau rigolo.
invitation-double = Appuie sur <b>Participer</b>. Tu piocheras deux noms : cadeau rigolo et cadeau du Père Noël secret.
invitation-wrapped = 🎁 Emballés : { $number }
invitation-length = ⏱️ Environ { $shortest } à { $longest } minutes.
invitation-faster = ⚡ Quel monde ! En <b>Partie rapide</b>, le bot fait la collecte et { $dice } dés circulent : environ { $shortest } à { $longest } minutes.
invitation-more-dice = ⚡ Quel monde ! En <b>Partie rapide</b>, { $dice } dés circulent à la fois : on joue plus souvent.
start-early = La fête est prévue le { $date }.
start-gaps = Certains n’ont personne à gâter, ou personne pour les gâter. Tout le monde commence quand même la partie avec un cadeau.
start-sure = Commencer quand même la partie ? C’est définitif.
call-the-roll-sure = Faire quand même l’appel ? Tous les participants seront mentionnés.

## The host's panel

tally-wrapped = 🎁 Cadeaux emballés : <b>{ $number } sur { $total }</b>
tally-addresses = 📮 Adresses données : <b>{ $number } sur { $total }</b>
next-collecting = ✅ <b>Rien à faire :</b> le minuteur caché démarre quand le dernier cadeau est pris.
next-swapping = ✅ <b>Rien à faire :</b> la cloche met fin aux échanges. Si le temps presse, appuie sur <b>Fête</b>, puis sur <b>Terminer</b>.
next-evening-out = ✅ <b>Rien à faire :</b> on partage les cadeaux en trop. Si quelqu’un traîne, appuie sur <b>Passer un tour</b>.
timer-unreadable = Indique le minuteur par deux nombres de minutes, comme <code>10-15</code>. Rien n’a changé.
dice-count =
    { $number ->
        [0] Un, ou deux dès 12 joueurs
        [one] 1 dé
       *[other] { $number } dés
    }
house-table =
    <h3>🎲 Règle maison</h3>
    Choisis une règle toute prête, ou appuie sur un chiffre pour changer son coup.
    .printed = Les règles classiques
    .wuerfelwichteln = Würfelwichteln : on échange et on passe, c’est tout
    .pakkeleg = Pakkeleg : seul le 6 permet de voler
house-table-preset = Une règle toute prête
house-table-face = Que se passe-t-il sur un <b>{ $roll }</b> ?
house-table-move = Choisis un coup
mode =
    .pile = Pile : sans tirage
    .draw = Tirage : un cadeau rigolo pour une personne
    .double = Double tirage : un cadeau rigolo et un cadeau du Père Noël secret
mode-explained =
    <h3>🎩 Un tirage secret</h3>
    Chacun apprend en privé pour qui choisir un cadeau rigolo, et cette personne commence la partie avec. Le double tirage ajoute un second nom, pour un cadeau du Père Noël secret classique, qui n’est pas mis en jeu.
mode-chosen = ✅ Enregistré.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-gift = Qu’y a-t-il dedans ?
    .hint = Personne ne le voit avant l’ouverture des cadeaux.
    .example = Une tasse « Chef le plus moyen du monde »
field-hint = Un indice, pour faire envie
    .hint = Facultatif. Tout le monde peut le lire tant que le paquet est emballé.
    .example = Ça fait gling-gling, et c’est plus lourd qu’on ne croit
field-link = Un lien
    .hint = Facultatif. Tout le monde le voit à l’ouverture : pas de code de bon d’achat ici.
field-holders-note = Un mot pour la personne qui le gagnera
    .hint = Facultatif. Elle seule le verra.
field-described = Qu’as-tu apporté ?
    .hint = Tout le monde le verra.
field-photo = Une photo
    .hint = Facultatif. Montrée à l’ouverture du cadeau. Laisse vide pour garder la photo actuelle.
field-timer = La cloche cachée, en minutes
    .hint = Elle sonne au hasard entre ces deux durées.
    .example = 10-15
field-dice = Dés qui circulent en même temps
field-quick-collect = Collecte rapide
    .hint = Le bot lance pour tout le monde pendant la collecte.
field-not-your-own = Pas le sien
    .hint = À la fin, un dernier échange évite de repartir avec son propre cadeau.
field-show = L’ouverture
    .by-size = Tous ensemble jusqu’à 8 joueurs, en spectacle au-delà
    .together = Tous les cadeaux ensemble
    .show = En spectacle : un cadeau à la fois

## Refusals. Each says what to do instead.

refused-giftdice_bad_dice = Choisis entre 1 et { $number } dés.
refused-giftdice_bad_faces = Une règle maison demande un coup pour chacune des six faces. Choisis-en une toute prête.
refused-giftdice_bad_timer = Le minuteur demande une fourchette, comme 10 à 15 minutes, sinon la cloche ne surprendrait personne. Le premier nombre doit être le plus petit, et le second ne pas dépasser { $number }.
refused-giftdice_bell_rang = 🔔 Trop tard : la cloche a sonné, rien n’a bougé. Voyons qui a gagné quoi !
refused-giftdice_fits_one_table = Jusqu’à { $number } personnes, une seule table suffit. Appuie sur <b>Commencer</b>.
refused-giftdice_nothing_to_describe = Ce bouton sert seulement si ton cadeau a été ouvert avant que tu aies dit ce que c’est.
refused-giftdice_gift_gone = Ce cadeau n’est plus là. Choisis-en un autre.
refused-giftdice_has_a_gift = Cette personne a maintenant un cadeau. Choisis quelqu’un qui n’en a pas.
refused-giftdice_not_your_gift = Tu n’as plus ce cadeau. Choisis-en un que tu as en main.
refused-giftdice_same_holder = Ces deux cadeaux sont chez la même personne. Choisis ceux de deux personnes différentes.
refused-giftdice_someone_else = Choisis quelqu’un d’autre, qui est encore à la table.
refused-giftdice_wrong_move = Ce n’est pas ce que demande ton dé. La table te dit quoi faire.
refused-giftdice_your_own_gift = C’est toi qui as ce cadeau, maintenant. Choisis celui de quelqu’un d’autre.
mode-fixed = <small>Cela ne peut plus changer, car le tirage est fait.</small>
own-voucher = 🎟️ C’est un bon d’achat. Je donne son code à la personne qui le gagne : tu n’as rien à envoyer.
