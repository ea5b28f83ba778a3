### Gift Dice for a big party: small tables, and the show.

## Small tables

button-start-in-rooms = Jouer par petites tables
invitation-small-tables = 🪑 Quel monde ! Choisis plutôt <b>Jouer par petites tables</b> : à { $tables } tables, on lance aussi souvent qu’à huit. Une seule cloche et un seul spectacle pour tous.
next-small-tables = 👉 <b>La suite :</b> au moment de jouer, appuie sur <b>Faire l’appel</b>, puis sur <b>Jouer par petites tables</b>.
next-small-tables-timed = 👉 <b>La suite :</b> je ferai l’appel au début de la fête. Quand il y a assez de monde, appuie sur <b>Jouer par petites tables</b>.
next-small-tables-called = 👉 <b>La suite :</b> quand il y a assez de monde, appuie sur <b>Jouer par petites tables</b>.
table-closed = { $room } a fini de jouer.
overview-tables = { $number } tables
overview-state =
    { $number ->
        [0] échanges en cours
       *[other] { $number } au centre
    }
overview-collecting = Le minuteur caché démarre quand tous les centres sont vides.
overview-swapping = Une seule cloche pour toutes les tables. Elle te rappellera ici.
line-swap-began-early = Le centre est vide : place aux échanges ! Le minuteur caché démarre dès que les autres tables sont prêtes.
line-timer-started = Toutes les tables échangent, et le minuteur caché tourne !
line-table-swaps = { $table } a vidé son centre et passe aux échanges.
line-stole = <b>{ $name }</b> prend { $gift } à <b>{ $other }</b> ({ $table }).
    .b = Scandale du côté de { $table } ! <b>{ $name }</b> chipe { $gift } à <b>{ $other }</b>.
line-stole-again = On s’arrache { $gift } ({ $table }) ! <b>{ $name }</b> le prend à <b>{ $other }</b> : c’est le vol n° { $number }.
    .b = Vol n° { $number } pour { $gift } ! <b>{ $name }</b> le prend à <b>{ $other }</b> ({ $table }).
called-back = <h3>🎁 On ouvre les cadeaux dans { $channel }. Viens vite !</h3>
button-to-the-opening = Voir l’ouverture

## The show

opening-in-private = Jette un œil avec <b>Ouvrir le mien</b>, mais chut ! Quand tout le monde aura un seul cadeau, je les montrerai ici, un par un.
button-open-mine = Ouvrir le mien
mine =
    { $number ->
        [0] 🤫 Tu n’as pas encore de cadeau.
        [one] 🤫 Tu as :
       *[other] 🤫 Tu as { $number } cadeaux, et tu en garderas un :
    }
mine-not-playing = Tu ne joues pas dans cette partie, donc rien à ouvrir. Profite du spectacle !
mine-none = 🫴 Tu as les mains vides, mais pas pour longtemps : quelqu’un va te céder un cadeau.
mine-undescribed = ❓ La personne qui l’a apporté n’a pas dit ce que c’est. Je vais le lui demander.
show-about-to-begin =
    <h3>🎬 Le spectacle va commencer</h3>
    { $total } cadeaux, un par un. Réagis à tes préférés !
show-running =
    { $number ->
        [0] 🎬 C’était le dernier. Place au palmarès…
       *[other] 🎬 Encore à déballer : { $number }
    }
show-paused = ⏸️ L’hôte montre chaque cadeau avec <b>Suivant</b>.
show-count = Cadeau { $number } sur { $total }
show-last = 🥁 Et pour finir, cadeau { $number } sur { $total }
show-hint = 👂 L’indice était : { $hint }
show-stolen =
    { $number ->
        [1] 😈 Volé une fois.
        [2] 😈 Volé deux fois !
       *[other] 😈 Volé { $number } fois !
    }
show-handed-over = 🤝 Cédé par { $name }.
button-show-next = Suivant
button-show-all = Tout montrer
show-all-sure = Montrer d’un coup tous les cadeaux qui restent ? Cela met fin au spectacle, et c’est définitif.
next-show = 🎁 Les cadeaux s’ouvrent un par un. Pour aller plus vite, appuie sur <b>Suivant</b> ou <b>Tout montrer</b>.
next-show-paused = 👉 <b>À ton rythme :</b> appuie sur <b>Suivant</b> pour chaque cadeau, ou sur <b>Reprendre</b> pour laisser défiler le spectacle.
button-end-with-the-show = Finir en spectacle
end-with-the-show-sure = Arrêter de jouer ? Je partage les cadeaux pour qu’il y en ait un par personne. <b>Finir en spectacle</b> les montre ensuite un par un, et <b>Terminer la partie</b> tous d’un coup.
