### A guest's page. A message web--x takes the place of the message x there.
button-im-back = Me revoilà

## What to do now

home-waiting = ✅ Tu participes ! Garde cette page ouverte : la partie s’affichera ici dès qu’elle commence.
home-outside = Tu ne participes pas pour le moment.
home-away = 💤 Le pilote automatique joue pour toi.
home-code = 🎟️ <b>Ton cadeau est là !</b> Il t’attend dans <b>Mon secret</b>.
home-revealed = 🎭 <b>Le secret est levé !</b> Regarde plus bas qui a pioché qui.
draw-sure = 🎩 <b>Tirer au sort maintenant ?</b> Participants pour l’instant : { $number }. Pour séparer un couple, va d’abord dans <b>Espace hôte</b>, <b>Participants</b>, <b>Exclusions</b>.
home-news = 📬 <b>Il y a du nouveau pour toi</b> dans <b>Mon secret</b>.
preview-drawn = 🎩 Le tirage est déjà fait : je demanderai à l’hôte de te faire entrer.
phone-take =
    { $number ->
        [1] <b>Touche une carte</b> pour en faire un vœu.
       *[other] <b>Touche { $number } cartes</b> pour en faire des vœux.
    }
phone-lay = <b>Rends un vœu :</b> touche l’un des tiens, puis une case vide.
phone-double = Pour doubler ce lancer, tu peux aussi toucher le vœu à dépenser.

## Links that do not work, and refusals

link-dead = Ce lien ne marche pas. Il est peut-être incomplet ou remplacé, ou la fête est finie. Demandes-en un autre à l’hôte.
link-replaced = <b>{ $host }</b> a remplacé ce lien le { $date }. Demande-lui ta nouvelle invitation. Si tu n’avais rien demandé, préviens les autres.
link-too-late = Il est trop tard pour participer.
request-too-often = Ça fait beaucoup d’un coup. Attends un instant, puis réessaie.
request-too-large = C’est trop lourd. Une photo peut faire jusqu’à { $number } Mo.
request-malformed = Je n’ai pas réussi à lire ça. Recharge la page.
request-foreign = Cela venait d’un autre site, donc je n’ai rien fait.
only-in-discord = Ce n’est possible que dans Discord.

## The page's own words. No tags. The page puts a name or a number in place of %s.

page =
    .invited = On t’invite !
    .yourName = Ton nom
    .nameHint = Celui que les autres connaissent. Pas besoin de compte.
    .thatsMe = C’est moi
    .onlyFor = Cette invitation est pour %s.
    .continueAs = Continuer comme %s
    .needsScripts = Cette page a besoin de JavaScript. Active-le, ou change de navigateur.
    .whose = %s : sa page
    .actingFor = Tu agis pour %s
    .people = La page de qui ?
    .round = Édition %s
    .party = La fête
    .news = Nouvelles
    .more = Plus
    .close = Fermer
    .back = Retour
    .save = Enregistrer
    .download = Télécharger
    .copy = Copier
    .copied = Copié
    .myLink = Mon lien
    .keepLink = Garde ton lien
    .keepLinkWhy = C’est ton seul moyen de revenir sur cette page. Envoie-le à toi-même, et à personne d’autre.
    .kept = Je l’ai gardé
    .mailLink = Me l’envoyer par e-mail
    .otherDevice = Pour l’ouvrir sur un autre appareil, scanne ce code.
    .replaceLink = Remplacer mon lien
    .replaceSure = À faire si quelqu’un d’autre l’a vu. L’ancien lien ne marchera plus, sur aucun de tes appareils.
    .joinLink = Lien d’inscription
    .code = Le lien d’inscription sous forme de QR code
    .message = Un message à coller dans une discussion
    .callGuests = Ramener les participants sur leur page
    .soundOn = Son activé
    .soundOff = Son coupé
    .reconnecting = Pas de connexion. Je réessaie…
    .full = Trop de pages sont ouvertes. Un peu de patience…
    .offline = Ça n’est pas passé. Vérifie ta connexion, puis réessaie.
    .yourTurn = À toi !
    .turnOf = À %s de jouer !
    .secondsLeft = Encore %s s
    .youHold = Tu as en main
    .nothing = rien pour l’instant
    .yourWishes = Tes vœux
    .wishes = Vœux : %s
    .parcel = Paquet %s
    .centre = Au centre
    .table = À la table
    .up = joue
    .next = ensuite
    .away = ailleurs
    .space = Case %s
    .outbound = Case %s, vers le puits
    .homeward = Case %s, vers la maison
    .board = La spirale
    .unwrap = Touche pour déballer
    .yours = Ton cadeau

## In place of words about Discord. Some have no counterpart.

web--invitation-dms = {""}
web--detail-event = {""}
web--invitation-drawn = 🎩 <b>Le tirage est fait.</b>
web--invitation-closed = 🔒 <b>Inscriptions closes.</b>
web--invitation-pile = Tout le monde apporte un cadeau, qui reste secret jusqu’à la cloche.
web--invitation-draw = Après le tirage, tu sauras en privé pour qui choisir un cadeau rigolo.
web--invitation-double = Au tirage, tu reçois deux noms en privé : un pour le cadeau rigolo mis en jeu, un pour le cadeau du Père Noël secret.
web--secretsanta-invitation = Après le tirage, tu sauras en privé à qui offrir un cadeau. Cette personne ne saura jamais que c’était toi.
web--secretsanta-invitation-reveal = Après le tirage, tu sauras en privé à qui offrir un cadeau. Cela reste secret jusqu’à la révélation.
web--wishwell-invitation = Hôte : <b>{ $host }</b>
web--wishwell-in-short =
    🎲 File jusqu’au puits sur une spirale de 80 cartes, et rentre à la maison avant les autres.
    🃏 La carte où tu t’arrêtes te fait reculer si elle vaut un de tes dés ou leur total.
    ✨ Les doubles et le puits rapportent des <b>vœux</b>. Ils paient les as et doublent tes lancers au retour.
web--names-drawn = 🎩 <b>Le tirage est fait !</b> Ta mission est dans <b>Mon secret</b>.
web--names-drawn-again = 🎩 <b>L’hôte a refait le tirage.</b> Oublie ce que tu as lu avant. Ta mission est dans <b>Mon secret</b>.
web--secret-not-drawn = 🎩 Le tirage n’a pas encore eu lieu. Ta mission s’affichera sur cette page.
web--asked-to-join = 🔔 J’ai demandé à l’hôte de te faire entrer. Si c’est oui, la fête s’affichera sur cette page. <b>Quitter</b> retire ta demande.
web--missing-sure = <b>Rien n’est arrivé ?</b> Je demande d’abord à l’expéditeur. Sans solution, ou sans réponse sous { $number } jours, je cherche un volontaire. Ni les autres ni l’hôte ne sauront qu’il s’agit de toi.
web--field-thanks-shared = Le montrer aussi à toute la fête
web--field-language = Langue de la table
    .hint = La page de chaque participant suit la langue de son navigateur.
web--redraw-sure = <b>Refaire tout le tirage ?</b> Des cadeaux sont peut-être déjà achetés, et tout le monde sera prévenu. Tirages ou changements d’exclusions encore possibles ensuite : { $number }.
web--host-panel =
    <h3>⚙️ Espace hôte</h3>
    <small>Pour { $hosts }.</small>
web--asked-to-host = 🤝 On te propose d’être co-hôte. Si tu acceptes, tu auras accès à l’espace hôte.
web--take-over-sure = Devenir l’hôte ? Tu auras accès à l’espace hôte, sans voir les secrets de personne.
web--roll-answered = ✅ Te voilà ! Garde cette page ouverte.
web--my-room = {""}
web--onlooker-may-join = Tu ne joues pas dans cette partie. Appuie sur <b>Participer</b> pour prendre place.
web--hand-over-later = Quelqu’un à ta table cède d’abord un cadeau.
web--leave-gift-stays = Tu dois partir ? Dans les deux cas, ton cadeau reste en jeu et le pilote automatique joue pour toi : tu offres toujours un cadeau, et tu en reçois un.
web--tournament-plan = 🏁 { $number } manches en même temps. La tienne s’affichera sur cette page.
web--tournament-heat-over = Ta manche est finie. La finale s’affichera sur cette page.
web--rooms-no-threads-here = À cet endroit, Discord ne permet pas plusieurs tables. Un hôte peut déplacer la partie dans Discord.
web--rooms-no-permission = Je n’ai pas le droit de créer plusieurs tables dans Discord. Si un hôte essaie là-bas, je dirai ce qui manque.
web--rooms-refused = Discord n’a pas voulu créer les tables. Réessaie dans une minute.
web--refused-not_started = La partie n’a pas encore commencé.
web--refused-not_your_turn = Ce n’est pas encore ton tour.
web--refused-turn-of = Ce n’est pas ton tour : on attend <b>{ $name }</b>.
web--refused-stale = Ce tour est déjà passé.
web--refused-full = C’est complet : le maximum est de { $number } personnes.
web--refused-exchange_no_computers = Le tirage est fait : de vraies personnes devraient acheter des cadeaux à des joueurs virtuels.
web--control-out-of-date = Ce bouton n’est plus à jour.
web--problem-gone = Cette fête n’existe plus.
web--problem-unreadable = Je n’arrive pas à lire la sauvegarde de cette fête. Préviens l’hôte.
web--problem-channel-busy = Une autre partie est en cours là-bas. Demande son lien à l’hôte.
web--problem-server-full = Trop de parties sont ouvertes. Préviens l’hôte.
web--problem-too-many-own-games = Tu as { $number } parties ouvertes, c’est le maximum.
web--forget-sure =
    Cela efface ton nom, ton lien et tout ce que tu as écrit ou importé, partout où ce bot te connaît. De même pour les personnes que tu accompagnes.
    Tu quittes la fête, et les autres continuent. C’est définitif.
web--privacy =
    <b>Ce qui est gardé.</b> Le nom que tu as écrit, tes coups, ce que tu écris ou importes pour cette fête, et ton adresse e-mail si tu reçois des e-mails. De ton lien, seule une empreinte est gardée, qui ne permet pas de le recréer. Aucune adresse réseau n’est gardée.

    <b>Combien de temps.</b> Une adresse postale est effacée dès que tes paquets sont arrivés. Le reste l’est 45 jours après la fin d’une fête, ou plus tard si elle est prolongée pour un paquet, et 7 jours après une course. Ton nom et celui que tu as pioché restent 15 mois, pour le tirage de l’an prochain.

    <b>Qui peut le lire.</b> Les participants ne voient que ce que les règles leur montrent. Les hôtes voient les dépenses et les justificatifs, mais aucun secret. Si la fête a un salon Discord, ce que tout le monde voit y est aussi publié, et y reste. La personne qui gère ce bot peut lire sa base de données.

    <b>Tout effacer.</b> <b>Effacer mes données</b> le fait aussitôt. Elles disparaissent des sauvegardes quotidiennes en quelques jours.
