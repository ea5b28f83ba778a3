### Secret Santa. A message secretsanta--x takes the place of the message x.

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-secretsanta = Un tirage au sort pour un Père Noël secret, avec listes d’envies
command-secretsanta-new = Invite ce salon à un Père Noël secret. Toutes les options se changent plus tard
command-secretsanta-new-date = Quand les cadeaux doivent être arrivés, par exemple : 18 déc
    .name = date
command-secretsanta-board = Ramène l’invitation en bas du salon
command-secretsanta-me = Vois en privé qui tu as pioché, et ce qu’il reste à faire
command-secretsanta-end = Ferme ou annule le Père Noël secret de ce salon

## Its own words

secretsanta-name = Père Noël secret
secretsanta-invitation = Appuie sur <b>Participer</b>. Après le tirage, tu sauras en privé à qui offrir un cadeau. Cette personne ne saura jamais que c’était toi.
secretsanta-next-close = 🎉 <b>Tous les cadeaux sont arrivés.</b> Pour fermer le Père Noël secret, appuie sur <b>Terminer</b>.

## In place of words about games

secretsanta--assignment-ordinary = 🎅 Tu offres un <b>cadeau du Père Noël secret</b> à <b>{ $name }</b>.
secretsanta--closing-drawn = ⏳ Ce Père Noël secret fermera le { $date }. Son tirage restera valable 45 jours, mais on ne pourra plus s’inscrire.
secretsanta--button-pace = Langue
secretsanta--button-end-now = Tout annuler
secretsanta--field-language = Langue de l’invitation
secretsanta--status-cancelled = Ce Père Noël secret a été annulé.
secretsanta--status-expired = Ce Père Noël secret est fermé.
secretsanta--left = Tu as quitté le Père Noël secret.
secretsanta--ended = Le Père Noël secret est annulé.
secretsanta--cancel-sure = Annuler ce Père Noël secret ? C’est définitif.
secretsanta--board-posted = L’invitation est maintenant en bas du salon.
secretsanta--remove-explained = Retirer une personne, c’est comme si elle quittait la fête.
secretsanta--remove-sure = Retirer <b>{ $name }</b> du Père Noël secret ?
secretsanta--cohosts-explained = Les co-hôtes peuvent faire tout ce que fait l’hôte, sans devoir participer.
secretsanta--move-explained = Le Père Noël secret est déplacé tel quel, avec tous ses participants.
secretsanta--moved = Le Père Noël secret est maintenant dans { $channel }.
secretsanta--refused-full = Ce Père Noël secret est complet : { $number } participants au maximum.
secretsanta--refused-not_playing = Tu ne participes pas à ce Père Noël secret. Appuie sur <b>Participer</b> pour en être.
secretsanta--refused-no_such_player = Cette personne ne participe plus. Choisis de nouveau.
secretsanta--refused-over = Ce Père Noël secret est fermé.
secretsanta--refused-not_an_option = Ce choix n’est pas proposé.
secretsanta--refused-not_now = Ce n’est pas possible pour l’instant.
secretsanta--refused-already_joined = Tu participes déjà.
secretsanta--refused-exchange_nobody_to_ask = Un participant fictif ne répond pas. Fie-toi à ton instinct.
secretsanta--rehearsal-open = 🎭 Ta répétition est dans { $thread }, avec des participants fictifs. Rien là-bas ne touche au vrai Père Noël secret.
secretsanta--button-again = Nouveau Père Noël secret
secretsanta--button-move-here = Déplacer ici le n° { $number }
secretsanta--button-erase-unreadable = Effacer ce Père Noël secret
secretsanta--move-offers = Il n’y a pas de Père Noël secret ici. Ouvres-en un avec <code>/{ $command } new</code>, ou déplace l’un de ceux dont tu es l’hôte :
secretsanta--problem-no-game = Il n’y a pas de Père Noël secret ici. Ouvres-en un avec <code>/{ $command } new</code>.
secretsanta--problem-cannot-move = Je ne peux pas y déplacer le Père Noël secret. Va dans ce salon et utilise <code>/{ $command } board</code>.
secretsanta--problem-gone = Ce Père Noël secret n’existe plus. Ouvres-en un nouveau avec <code>/secretsanta new</code>.
secretsanta--problem-server-full = Ce serveur a déjà { $number } activités en cours avec moi, c’est le maximum. Termines-en une d’abord.
secretsanta--problem-unexpected = J’ai eu un souci de mon côté. Rien n’est perdu : réessaie.
secretsanta--problem-unknown-control = Ce bouton n’est plus à jour. Utilise ceux de l’invitation.
secretsanta--problem-unreadable = Je n’arrive pas à lire la sauvegarde de ce Père Noël secret. La personne qui l’a ouvert, ou un modérateur, peut l’effacer avec <code>/{ $command } end</code>.
secretsanta--unreadable-erase = Je n’arrive pas à lire la sauvegarde de ce Père Noël secret : il ne peut pas continuer. La personne qui gère le bot saura peut-être la réparer. Sinon, efface-le maintenant, avec tout ce qui y a été écrit, pour libérer le salon.
secretsanta--dm-no-permission =
    ⚠️ Je ne peux rien publier pour ton Père Noël secret dans { $link }. Il me manque : { $permissions }.
    Rien n’est perdu. Il reprendra tout seul dès que j’aurai ces permissions. Tu peux aussi le déplacer avec <code>/{ $command } board</code> dans un autre salon.
secretsanta--dm-no-channel =
    ⚠️ Je ne peux rien publier pour ton Père Noël secret dans { $link }. Le salon est peut-être supprimé ou masqué pour moi, ou c’est un fil verrouillé.
    Rien n’est perdu. Rouvre-le, ou utilise <code>/{ $command } board</code> dans un autre salon pour y déplacer le Père Noël secret. Si son salon est supprimé, il ferme après 7 jours sans activité.
secretsanta--care-heading =
    <h3>🤝 Les personnes que tu accompagnes</h3>
    Tu lis leurs secrets et tu écris leurs envies.
