### What every game's table says.

## Buttons

button-join = Participer
button-leave = Quitter
button-start = Commencer
button-roll = Lancer
button-again = Rejouer
button-host = Espace hôte
button-back = Retour
button-never-mind = Finalement, non
button-pause = Pause
button-resume = Reprendre
button-skip = Passer un tour
button-skip-now = Passer ce tour
button-remove = Retirer quelqu’un
button-remove-now = Retirer
button-let-back-in = Laisser revenir
button-computers = Joueurs virtuels
# Also a form's title: at most 45 characters.
button-pace = Rythme et langue
button-cohosts = Co-hôtes
button-accept-hosting = Accepter
button-decline-hosting = Refuser
button-take-over = Prendre le relais
button-move = Déplacer
button-move-here = Déplacer ici la partie { $number }
button-end = Terminer
button-end-now = Terminer la partie
button-step-away = Pilote automatique
button-erase-unreadable = Effacer cette partie

## The table. A line's attributes are other ways to say the same.

status-paused = ⏸️ <b>En pause.</b> Le temps s’arrête jusqu’à ce qu’un hôte reprenne.
paused-up = ⏭️ Après la pause : { $names }
status-blocked = ⏸️ <b>En pause,</b> car je ne peux rien publier ici. On reprend dès que je peux.
status-ended = Cette partie a été arrêtée avant la fin.
status-cancelled = Cette partie a été annulée avant de commencer.
status-expired = Cette partie n’a jamais commencé, elle est donc fermée.
# $time reads like "in 30 seconds".
autopilot-at = Le pilote automatique prend la main { $time }.
autopilot-playing = 💤 Le pilote automatique joue ce tour pour <b>{ $name }</b>.
computer-up = 💭 <b>{ $name }</b> réfléchit…
nudge = 🎲 À toi de jouer ! <a to={ $link }>Aller à la table</a>
line-went-away = 💤 <b>{ $name }</b> s’absente. Le pilote automatique joue jusqu’à son prochain clic.
    .b = 💤 Le pilote automatique garde la place au chaud pour <b>{ $name }</b>. Un clic suffit pour la reprendre.
line-came-back = 👋 <b>{ $name }</b> est de retour !
    .b = 👋 Te revoilà, <b>{ $name }</b> !
line-left = 🚪 <b>{ $name }</b> a quitté la partie.
    .b = 🚪 On agite les mouchoirs : au revoir, <b>{ $name }</b> !
line-removed = 🚪 Un hôte a retiré <b>{ $name }</b> de la partie.
line-skipped = ⏭️ Un hôte fait passer <b>{ $name }</b> : le pilote automatique joue ce tour à sa place.
line-timed-out = ⏰ Temps écoulé pour <b>{ $name }</b> : le pilote automatique joue ce tour à sa place.
line-paused = ⏸️ La partie est en pause.
    .b = ⏸️ On souffle un peu : la partie est en pause.
line-resumed = ▶️ Et c’est reparti !
    .b = ▶️ La pause est finie. On rejoue !
removal-notice = 🚪 Un hôte a retiré ton nom de cette partie.
again-invited = 🔁 <b>{ $name }</b> remet ça ! Appuie sur <b>Participer</b> ci-dessous pour en être.

## Private answers

done = C’est fait.
saved = ✅ Enregistré.
joined = C’est noté, tu participes !
left = Tu as quitté la partie.
leave-sure = Tu dois partir ? Le pilote automatique peut jouer pour toi, et tu gardes ta place. Si tu quittes la partie, c’est pour de bon.
nothing-changed = D’accord, rien n’a changé.
welcome-back = Te revoilà ! Tu retrouves ta place, et je t’attendrai à ton prochain tour.
board-posted = La table est maintenant en bas du salon.
stepped-away = 💤 Le pilote automatique joue pour toi. N’importe quel bouton te rend ta place.
again-removed = Un hôte a retiré ton nom : tu ne peux donc pas ouvrir la suite. Demande-lui de te laisser revenir.
onlooker-may-join = Tu ne joues pas dans cette partie. Appuie sur <b>Participer</b> dans { $channel } pour prendre place.
onlooker-watching = Tu ne joues pas dans cette partie, et il est trop tard pour prendre place. Reste regarder !
onlooker-removed = Un hôte a retiré ton nom de cette partie. Tu peux toujours regarder.
onlooker-over = C’est réservé aux participants, et les inscriptions sont closes.

## The host's panel

host-panel =
    <h3>⚙️ Espace hôte</h3>
    <small>Pour { $hosts } et les modérateurs de ce salon.</small>
host-panel-vacant =
    <h3>⚙️ Espace hôte</h3>
    <small>L’hôte n’est plus là, et personne n’a pris le relais.</small>
host-panel-asked = <small>Co-hôtes proposés, en attente de réponse : { $names }</small>
skip-explained = Le pilote automatique jouera tout de suite le tour de cette personne.
skip-whom = Le tour de qui ?
skip-sure = Faire passer <b>{ $name }</b> ? Le pilote automatique joue ce tour à sa place, et c’est définitif.
skipped = ✅ Le pilote automatique a joué pour <b>{ $name }</b>.
remove-explained = La personne que tu retires sort de la partie. Les autres continuent.
remove-whom = Retirer qui ?
remove-sure = Retirer <b>{ $name }</b> de la partie ?
remove-cohost = Cette personne ne sera plus co-hôte non plus.
removed = ✅ <b>{ $name }</b> ne participe plus.
let-back-in-explained = Ces personnes ont été retirées. Celle que tu choisis pourra de nouveau appuyer sur <b>Participer</b>.
cancel-sure = Annuler cette partie ? Elle n’a pas commencé, et c’est définitif.
ended = La partie est terminée.
computers-explained = Les joueurs virtuels complètent la table, pour essayer le jeu en solo ou répéter une fête.
computers-how-many = Combien ?
computers =
    { $number ->
        [0] Aucun joueur virtuel
        [one] 1 joueur virtuel
       *[other] { $number } joueurs virtuels
    }
cohosts-explained = Les co-hôtes peuvent faire tout ce que fait l’hôte, sans devoir jouer.
cohosts-asked-first = Je leur pose la question dans le salon, et ils commencent dès qu’ils acceptent.
cohosts-whom = Choisis des co-hôtes
asked-to-host = 🤝 On te propose d’être co-hôte. Si tu acceptes, tu auras accès à l’espace hôte, et je t’écrirai en MP quand il faudra un hôte.
hosting-now = ✅ Te voilà hôte.
hosting-declined = D’accord, tu n’es pas co-hôte.
host-gone = ⚠️ <b>L’hôte n’est plus là.</b> Rien n’est perdu. N’importe quel participant peut appuyer sur <b>Prendre le relais</b> pour devenir l’hôte.
take-over-sure = Devenir l’hôte ? Tu auras accès à l’espace hôte, et je t’écrirai en MP quand il faudra un hôte. Tu ne verras les secrets de personne.
new-host = 🤝 <b>{ $name }</b> prend le relais comme hôte.
move-explained = La partie est déplacée telle quelle, avec tous ses joueurs.
move-where = Vers quel salon ?
move-offers = Il n’y a pas de partie ici. Ouvres-en une avec <code>/{ $command } new</code>, ou déplace l’une de celles dont tu es l’hôte :
move-offer = { $number }. Dans { $channel }, hôte : { $host }
moved = La partie est maintenant dans { $channel }.
next-start = 👉 <b>La suite :</b> au moment de jouer, appuie sur <b>Commencer</b>.
next-resume = 👉 <b>La suite :</b> quand tout le monde est prêt, appuie sur <b>Reprendre</b>.

## The roll call

button-call-the-roll = Faire l’appel
button-call-the-missing = Appeler les absents
button-count-again = Recompter
button-here = Je suis là
roll-call =
    <h2>🙋 Qui est là ?</h2>
    On va commencer. Appuie sur <b>Je suis là</b>, sinon le pilote automatique jouera pour toi jusqu’à ton arrivée.
roll-count = 🙋 Présents : <b>{ $number } sur { $total }</b>.
roll-missing = <small>Il manque : { $names }</small>
roll-called = ✅ J’ai fait l’appel. Qui ne répond pas commence en pilote automatique.
roll-answered = ✅ Te voilà ! Je te mentionnerai au début de la partie.
roll-answered-late = La partie a commencé, et ta place t’attend.
refused-called_recently =
    { $number ->
        [one] Tu viens de faire l’appel. Laisse-leur encore { $number } seconde.
       *[other] Tu viens de faire l’appel. Laisse-leur encore { $number } secondes.
    }
started = 🎲 <b>La partie commence !</b>

## Small tables, each in a thread. A name is an emoji, a space and a word.

room-names =
    🦌 Renne
    ⛄ Bonhomme
    🐧 Pingouin
    🌟 Étoile
    🍪 Biscuit
    🛷 Traîneau
    🧦 Chaussette
    🕯️ Bougie
    🌲 Sapin
    🦉 Hibou
    🍊 Orange
    🧣 Écharpe
    🦊 Renard
    🌙 Lune
    🥁 Tambour
    🌰 Châtaigne
    🧸 Nounours
room-label = { $emoji } Table { $number } : { $name }
started-in-room = 🎲 <b>Ta place est ici</b> ({ $room }).
button-my-room = Ma table
button-go-to-room = Aller à ma table
button-one-ring = Jouer à une seule table
my-room = Tu joues dans { $channel }.
problem-other-room = Ce n’est pas ta table. Tu joues dans { $channel }.
rooms-no-threads-here = Il faut des fils pour les petites tables, et ce type de salon n’en a pas. Déplace la partie vers un salon textuel dans <b>Espace hôte</b>.
rooms-no-permission = Il faut des fils pour les petites tables, et pour cela il me manque : { $permissions }. Un admin du serveur peut arranger ça.
rooms-refused = Il faut des fils pour les petites tables, et Discord n’a pas voulu les créer. Réessaie dans une minute.
rooms-or-one-ring = Sinon, tout le monde peut jouer ici, à une seule grande table.
rooms-on-their-way = Je dresse les tables. Un instant !
button-skip-named = { button-skip } : { $name }
skip-needless = Pour <b>{ $name }</b>, ce tour est déjà fini : je n’ai fait passer personne.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-turn-limit = Temps par tour
    .hint = Ensuite, c’est le pilote automatique qui joue.
field-narrate = Narration pour tous
    .hint = Chaque coup devient un message dans le salon. On peut aussi la demander rien que pour soi.
field-language = Langue de la table
    .hint = Les réponses privées et les MP suivent la langue de chacun.

## Refusals. Each says what to do instead.

refused-already_joined = Tu participes déjà. Détends-toi en attendant ton tour.
refused-already_started = Cette partie a déjà commencé : il est trop tard pour ça.
refused-full = Cette table est complète : elle a { $number } places. Ouvres-en une autre dans un autre salon ou un fil.
refused-has_a_host = Il y a déjà un hôte : pas de relais à prendre.
refused-hosts_only = C’est réservé à l’hôte, aux co-hôtes et aux modérateurs. Demande à l’un d’eux.
refused-not_an_option = Ce choix n’est pas proposé. Choisis de nouveau depuis la table.
refused-not_asked_to_host = Cette question n’est pas pour toi, ou tu y as déjà répondu.
refused-not_now = Ce n’est pas possible pour l’instant. La table indique la suite.
refused-not_paused = La partie n’est pas en pause. On continue !
refused-not_playing = Tu ne joues pas dans cette partie. Appuie sur <b>Participer</b> pour prendre place.
refused-not_started = La partie n’a pas encore commencé. Je mentionnerai ses joueurs le moment venu.
refused-not_your_turn = Ce n’est pas encore ton tour. Je te préviens si tu le rates.
refused-turn-of = Ce n’est pas ton tour : on attend <b>{ $name }</b>. Je te préviens si tu rates le tien.
refused-no_such_player = Cette personne n’est plus dans la partie. Choisis de nouveau.
refused-over = Cette partie est finie. Appuie sur <b>Rejouer</b> pour en faire une autre.
refused-paused = La partie est en pause. Réessaie quand un hôte l’aura reprise.
refused-removed = Un hôte a retiré ton nom. Demande-lui de te laisser revenir.
refused-stale = C’était pour un tour déjà passé. Utilise les boutons actuels de la table.
refused-too_few = Il faut au moins { $number } joueurs. Propose à quelqu’un d’appuyer sur <b>Participer</b>, ou ajoute des joueurs virtuels dans <b>Espace hôte</b>, <b>Jeu</b>.

problem-cannot-move = Je ne peux pas y déplacer la partie. Va dans ce salon et utilise <code>/{ $command } board</code>.
problem-channel-busy = Ce salon a déjà une activité de ce genre en cours. <code>/{ $command } board</code> l’affiche et <code>/{ $command } end</code> la termine. Sinon, choisis un autre salon ou un fil.
problem-gone = Cette partie n’existe plus. Pour en ouvrir une autre, regarde <code>/partydice help</code>.
problem-no-game = Il n’y a pas de partie ici. Ouvres-en une avec <code>/{ $command } new</code>.
problem-permissions = Il me manque des permissions dans ce salon : { $permissions }. Demande à un admin du serveur de me les donner, puis réessaie.
problem-server-full = Ce serveur a déjà { $number } parties en cours, c’est le maximum. Un modérateur peut en terminer avec <code>/partydice games</code>.
problem-slow = J’ai mis trop de temps. Appuie de nouveau sur le bouton.
problem-storage = Je n’ai pas pu enregistrer, donc rien n’a changé. Réessaie dans un instant. Si ça continue, préviens la personne qui gère le bot : son disque est peut-être plein, ou sa base de données verrouillée.
problem-too-long = Ce texte est trop long. Ne dépasse pas { $number } caractères.
problem-unexpected = J’ai eu un souci de mon côté. La partie est intacte : réessaie.
problem-unknown-control = Ce bouton n’est plus à jour. Utilise ceux de la table.
control-out-of-date = Ce bouton n’est plus à jour. Voici où on en est.

# As Discord's own settings call them.
permission =
    .view_channel = Voir le salon
    .send_messages = Envoyer des messages
    .send_messages_in_threads = Envoyer des messages dans les fils
    .create_public_threads = Créer des fils publics
    .create_events = Créer des événements
    .embed_links = Intégrer des liens
    .attach_files = Joindre des fichiers
problem-members = Discord ne m’a pas dit qui est encore sur ce serveur, donc rien n’a changé. Réessaie dans un instant.
problem-unreadable = Je n’arrive pas à lire la sauvegarde de cette partie. La personne qui l’a ouverte, ou un modérateur, peut l’effacer avec <code>/{ $command } end</code>.
unreadable-erase = Je n’arrive pas à lire la sauvegarde de cette partie : elle ne peut pas continuer. La personne qui gère le bot saura peut-être la réparer. Sinon, efface-la maintenant, avec tout ce qui y a été écrit, pour libérer le salon.

## DMs to the host

dm-no-permission =
    ⚠️ Je ne peux rien publier pour ta partie dans { $link }. Il me manque : { $permissions }.
    Rien n’est perdu. La partie reprendra toute seule dès que j’aurai ces permissions. Tu peux aussi la déplacer avec <code>/{ $command } board</code> dans un autre salon.
dm-no-channel =
    ⚠️ Je ne peux rien publier pour ta partie dans { $link }. Le salon est peut-être supprimé ou masqué pour moi, ou c’est un fil verrouillé.
    Rien n’est perdu. Rouvre-le, ou utilise <code>/{ $command } board</code> dans un autre salon pour y déplacer la partie. Une partie dont le salon est supprimé ferme après 7 jours sans activité.

## The host's pages

button-guests = Participants
button-party = Fête
button-game = Jeu
button-settings = Réglages

## Narration for one player

button-narration-on = Narration pour moi
button-narration-off = Arrêter la narration
narration-on = 🗣️ Je t’enverrai en MP chaque coup joué à ta table, pour ton lecteur d’écran. Personne d’autre ne les reçoit. Tes MP doivent être ouverts pour ce serveur.
narration-off = ✅ Je ne t’enverrai plus les coups.
