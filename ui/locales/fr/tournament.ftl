### A Wishing Well tournament. A "heat" is one of the races that come before the final.
### A message `tournament--<key>` takes the place of `<key>` here.

## The command. Descriptions have at most 100 characters; a .name is one lower-case word.

command-wishwell-tournament = Ouvre un tournoi jusqu’à 100 : des manches dans des fils, puis une finale
command-wishwell-tournament-face_up = { command-wishwell-new-face_up }
    .name = { command-wishwell-new-face_up.name }

tournament-opened = Ton tournoi est ouvert, et tu y as ta place. Quand les autres sont inscrits, appuie sur <b>Espace hôte</b>, puis sur <b>Commencer</b> : j’enverrai chacun dans sa manche.
tournament-end-sure = Terminer ce tournoi maintenant, avec toutes ses courses ? Personne ne le remportera, et c’est définitif.
next-heats = ✅ <b>Rien à faire :</b> la finale commence toute seule après la dernière manche.

## The lobby

# Drawn in a picture: no tags or emoji.
tournament-subtitle = Un tournoi jusqu’à 100 joueurs
tournament--wishwell-invitation = <b>{ $host }</b> t’invite à un tournoi. Appuie sur <b>Participer</b> pour en être !
tournament--wishwell-set-up = Ce tournoi
tournament-plan-one-race = 🏁 Une seule course pour l’instant. Dès sept joueurs, il y a des manches et une finale.
# $number is at least 2.
tournament-plan = 🏁 { $number } manches en même temps, chacune dans son fil. Je te mentionnerai dans le tien.
tournament-winners = 🏅 Les vainqueurs des manches jouent la finale.
tournament-fastest-six = 🏅 Les six vainqueurs qui ont mis le moins de tours jouent la finale.
tournament--refused-full = Ce tournoi est complet : { $number } joueurs au maximum. Ouvres-en un autre dans un autre salon.

## Threads

# It begins with the emoji and a space.
tournament--room-label = { $emoji } Manche { $number } : { $name }
tournament--started-in-room = 🎲 <b>Ta place est ici</b> ({ $room }). Il faut gagner pour continuer !
tournament--rooms-no-threads-here = À plus de six, on joue des manches. Il leur faut des fils, et ce type de salon n’en a pas. Déplace le tournoi vers un salon textuel dans <b>Espace hôte</b>.
tournament--rooms-no-permission = À plus de six, on joue des manches, et il leur faut des fils. Pour cela, il me manque : { $permissions }. Demande à un admin du serveur, ou déplace le tournoi vers un autre salon dans <b>Espace hôte</b>.
tournament--rooms-refused = Il faut des fils pour les manches, et Discord n’a pas voulu les créer. Rien n’est perdu : appuie de nouveau sur <b>Commencer</b> dans une minute.

## The standings. Seventeen heats share one message, so keep these short.

tournament-title-heats = Le puits aux vœux : les manches
tournament-homeward = ⛲ sur le retour
# $number is never 1.
tournament-result = <b>{ $name }</b> · gagne en { $number } tours
tournament-result-last-one = <b>{ $name }</b> · gagne par forfait
tournament-result-left = <b>{ $name }</b> · gagne, mais sort
tournament-progress = Manches terminées : <b>{ $number } sur { $total }</b>. La finale se jouera ici.

## After a heat

tournament-heat-won = <h2>🏆 { $name } gagne la manche !</h2>
tournament-line-final = 🏁 La finale a commencé. <a to={ $link }>Viens voir !</a>
tournament-line-missed = Six vainqueurs ont fait mieux : <b>{ $name }</b> la manque de peu.
tournament-went-to = 👑 <b>{ $name }</b> a remporté le tournoi.
button-tournament-back = Retour au tournoi

## The final

tournament-results = Les manches sont finies
tournament-final-called = 🏁 <b>La finale commence, ici même !</b> Les autres, venez encourager.
tournament-lone-finalist = 🏁 Parmi les vainqueurs des manches, il reste seulement <b>{ $name }</b> : pas besoin de finale.
tournament-title-final = Le puits aux vœux : la finale
tournament-champion = <h2>👑 { $name } remporte le tournoi !</h2>
tournament-no-champion = Il ne reste aucun vainqueur de manche : personne ne remporte le tournoi.

## Refusals. Each says what to do instead.

tournament-heat-over = Ta manche est finie. Regarde les autres, ou attends dans { $channel } : j’y mentionnerai les finalistes.
tournament-only-finalists = Seuls les vainqueurs les plus rapides jouent la finale. Reste pour les encourager !
tournament-only-watching = Tu ne participes pas à ce tournoi, et il a commencé. Regarde la course que tu veux, et inscris-toi au prochain.
tournament-leave-out = Tes courses sont finies : tu peux simplement partir, ou rester regarder. Quitter quand même le tournoi ?
