### When Discord or a server stands in the way, and a server's list of games.

problem-private-thread = Je ne peux rien publier dans ce fil privé, car je n’en suis pas membre. Mentionne-moi ici ({ $bot }) pour m’ajouter, puis réessaie.
problem-post-forbidden = Discord ne me laisse pas publier là-bas. Le salon est peut-être masqué pour moi, ou c’est un fil verrouillé ou privé. Demande à un admin du serveur d’y laisser entrer { $bot }, ou change de salon.
problem-post-rejected = Discord a refusé mon message. Un filtre du serveur a peut-être bloqué un mot ou un lien. Réessaie avec d’autres mots.
problem-post-delayed = Discord n’accepte pas mes messages là-bas pour l’instant. La partie est enregistrée, et je la publierai dès que possible.
uploads-restricted = Discord a limité l’envoi de fichiers sur ce serveur : la partie continue sans images. Le texte dit tout ce qu’il faut savoir.

## For the hosts, when a message cannot be made or Discord rejects it

alert-channel-message =
    ⚠️ Je n’ai pas pu publier un message pour ta partie dans { $link }. Je continue d’essayer, et la partie se poursuit.
    Un filtre a peut-être bloqué un mot ou un lien : dans ce cas, change ce texte. Sinon, préviens la personne qui gère ce bot.
alert-dm =
    ⚠️ Je n’ai pas pu envoyer un MP pour ta partie dans { $link }. Pour qui ? Cela reste secret. Je continue d’essayer, et cette personne peut lire ses nouvelles depuis la partie.
    Un filtre a peut-être bloqué un mot ou un lien. Si cela se reproduit, préviens la personne qui gère ce bot.

## /partydice games

command-partydice-games = Liste et termine tes parties en cours, ou celles de tout le serveur si tu le modères
wishwell-name = { wishwell-title }
tournament-name = Tournoi du puits aux vœux
timer-name = Le minuteur caché
problem-too-many-own-games = Tu as déjà { $number } parties en cours sur ce serveur, c’est le maximum. <code>/partydice games</code> permet de les voir et de les terminer.
games-none = Il n’y a aucune partie en cours.
games-own = <b>Parties en cours que tu as ouvertes : { $number }</b>
games-of-the-server = <b>Parties en cours sur ce serveur : { $number }</b>
games-of-one = <b>Parties en cours ouvertes par cette personne : { $number }</b>
games-entry-open = { $number }. <b>{ $game }</b> dans { $channel }, par { $name }, en attente
games-entry-playing = { $number }. <b>{ $game }</b> dans { $channel }, par { $name }, en jeu
games-count = Parties : { $number }
games-end-which = Terminer une partie…
games-whose = Voir les parties d’une personne…
button-end-all = Tout terminer
games-end-all-sure = Terminer toutes les parties ouvertes par cette personne ({ $number }) ? Celles qui n’ont pas commencé seront annulées, même si le tirage est fait. C’est définitif.
games-ended = Ces parties sont terminées.
