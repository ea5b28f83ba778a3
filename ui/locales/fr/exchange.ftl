### What the features of the gift exchange share: My secret, DMs, news and the host's panel.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

option-title = Le nom de la fête
    .name = titre
option-kind = Le genre de cadeau à apporter, par exemple : un trésor du grenier
    .name = genre
option-budget = Le prix d’un cadeau, par exemple : 15 €
    .name = budget

## Buttons, of at most 32 characters.

button-secret = Mon secret
button-more = Plus
button-signup-close = Clore les inscriptions
button-signup-open = Rouvrir les inscriptions
button-open = Ouvrir la fête

## My secret

secret-heading = <h3>🤫 Rien que pour toi : { $title }</h3>
secret-others = 📦 Tes autres fêtes encore en cours :
secret-no-party = Tu ne participes à aucune fête sur ce serveur. Appuie sur <b>Participer</b> dans une invitation, ou ouvre une fête avec <code>/{ $command } new</code>.
secret-not-drawn = 🎩 Le tirage n’a pas encore eu lieu. Je te dirai qui tu as pioché.
own-wishlist = 📝 Ta liste d’envies est enregistrée.
own-address = 📮 Ton adresse est enregistrée.
todo-heading = <b>Reste à faire</b>
todo-nothing = ✅ Tu n’as rien à faire pour l’instant.
# These stand in DMs too, so they name no button.
todo-read = <li>Découvre qui tu as pioché.</li>
todo-recheck = <li>Vérifie ton cadeau : il est maintenant pour quelqu’un d’autre.</li>
todo-answer = <li>Réponds à une question en attente.</li>
todo-wishlist = <li>Écris une liste d’envies, pour aider la personne qui pioche ton nom.</li>
todo-wrap = <li>Emballe ton cadeau : dis ce qu’il y a dedans.</li>
todo-address = <li>Donne ton adresse, pour recevoir tes cadeaux.</li>
todo-buy = <li>Prépare ton cadeau du Père Noël secret. Je te préviens dès que j’ai l’adresse.</li>
todo-send = <li>Envoie ton cadeau, et marque-le comme envoyé.</li>
todo-send-ordinary = <li>Envoie ton cadeau du Père Noël secret, et marque-le comme envoyé.</li>
todo-send-prize = <li>Envoie le cadeau que tu as mis en jeu, et marque-le comme envoyé.</li>

## DMs

dm-heading = <h3>🎁 { $title }</h3>
dm-footer = <small>Tout est dans <a to={ $link }>Mon secret</a>, ou avec <code>/{ $command } me</code> sur le serveur.</small>
# For a DM that has its own link to My secret.
dm-footer-command = <small>Sur le serveur, <code>/{ $command } me</code> l’ouvre aussi.</small>
dm-footer-host = <small>Appuie sur <a to={ $link }>Espace hôte</a> dans le message de la fête.</small>
dm-assigned = Le tirage est fait. Garde ça pour toi !
dm-reminder = 🔔 <b>Petit rappel.</b> Reste à faire :
dm-turned-away = L’hôte n’a pas pu te faire entrer cette fois. Désolé !
dm-expiring-host = Pour continuer, appuie sur <a to={ $link }>Ne pas fermer</a> sous le message de la fête.
dm-expiring-guest = S’il ne faut pas fermer, préviens l’hôte.
dm-host-asking =
    { $number ->
        [one] 🔔 <b>{ $names }</b> demande à entrer.
       *[other] 🔔 <b>{ $names }</b> demandent à entrer.
    }
dm-host-gaps = ⚠️ Avec les participants actuels, les exclusions empêchent un tirage complet. Les cadeaux restent comme prévu. Si quelqu’un n’a pas de Père Noël secret, je cherche un volontaire.
dm-host-dropped_out = 🚪 Désistements : <b>{ $names }</b>
drop-out-others = Je préviens les personnes concernées.
drop-out-santas = Je préviens les personnes concernées. Si quelqu’un reste sans Père Noël secret, je cherche un volontaire. Je ne te le dirai pas, car cela trahirait des paires.
dm-host-draw = 🎩 La date approche, et le tirage n’est pas fait. Il faut du temps pour trouver un cadeau.

## The host's panel

tally-informed = 🎩 Ont leur mission : <b>{ $number } sur { $total }</b>
tally-prize = 📦 Cadeaux du jeu envoyés : <b>{ $sent } sur { $total }</b>, reçus : <b>{ $received }</b>
tally-ordinary = 🎅 Cadeaux du Père Noël secret envoyés : <b>{ $sent } sur { $total }</b>, reçus : <b>{ $received }</b>
tally-leavers = <small>Qui a quitté la fête après le premier envoi compte toujours ici, sinon les chiffres trahiraient des paires.</small>
tally-dropped-out = 🚪 Désistements : { $names }
next-draw = 👉 <b>La suite :</b> quand tout le monde est inscrit, appuie sur <b>Tirer au sort</b>.
next-let-in =
    { $number ->
        [one] 👉 <b>{ $names }</b> demande à participer. Appuie sur <b>Faire entrer</b>.
       *[other] 👉 <b>{ $names }</b> demandent à participer. Appuie sur <b>Faire entrer</b>.
    }
panel-gaps = ⚠️ <b>Avec ces participants et ces exclusions, aucun tirage complet n’est possible.</b> <b>Exclusions</b> explique pourquoi. Si quelqu’un n’a pas de Père Noël secret, je cherche un volontaire.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-gag = 🔄 <b>Ta mission a changé :</b> ton cadeau rigolo est maintenant pour quelqu’un d’autre.
news-gag-gone = 🔄 <b>Ta mission a changé :</b> la personne pour qui tu choisissais un cadeau rigolo a quitté la fête.
news-ordinary = 🔄 <b>Ta mission a changé :</b> ton cadeau du Père Noël secret est maintenant pour quelqu’un d’autre.
news-ordinary-gone = 🔄 <b>Ta mission a changé :</b> la personne dont tu étais le Père Noël secret a quitté la fête. Tu ne lui dois rien.
news-prize = 🔄 <b>La personne qui a gagné ton cadeau a quitté la fête :</b> il va à quelqu’un d’autre.
news-prize-gone = 🔄 <b>La personne qui a gagné ton cadeau a quitté la fête :</b> tu peux le garder.
news-giver = ⚠️ <b>Tu n’as pas de Père Noël secret pour l’instant.</b>
news-giver-found = 🎉 <b>Tu as un nouveau Père Noël secret :</b> tu auras bien un cadeau.
news-giver-offered = 🙋 <b>Quelqu’un propose d’être ton Père Noël secret.</b>
news-gag_giver = 🎭 <b>Personne ne te choisit de cadeau rigolo pour l’instant.</b>
news-gag_giver-found = 🎭 <b>Quelqu’un te choisit de nouveau un cadeau rigolo.</b>
news-santa_wanted = 🎅 <b>Quelqu’un n’a pas de Père Noël secret.</b> Si tu peux aider, appuie sur <b>Je peux dépanner</b> dans <b>Mon secret</b>. Rien ne t’y oblige.
news-winnings = 🔄 <b>La personne qui a apporté le cadeau que tu as gagné a quitté la fête.</b> Tu reçois à la place celui qu’elle avait gagné.
news-winnings-gone = ⚠️ <b>La personne qui a apporté le cadeau que tu as gagné a quitté la fête :</b> tu ne l’auras donc pas. Je cherche un volontaire pour t’en offrir un autre.
news-redrawn = 🔄 <b>L’hôte a refait le tirage.</b> Ceci remplace ce que je t’ai dit avant.
news-date = 📅 <b>La date a changé.</b>
news-date-gone = 📅 <b>La date est annulée.</b> Il n’y en a pas encore de nouvelle.
news-budget = 💰 <b>Le budget a changé.</b>
news-kind = 🎁 <b>Le genre de cadeau a changé.</b>
news-removed = 🚪 <b>L’hôte a retiré ton nom de cette fête.</b> Tu n’as rien à offrir, et ce que tu as écrit est effacé.
news-removed-from-game = 🚪 <b>L’hôte a retiré ton nom du jeu de dés.</b> Le Père Noël secret tient toujours : tu offres un cadeau, et tu en reçois un.
news-called_off = 🛑 <b>Cette fête est annulée.</b> Tu n’as rien à offrir.
look-at-my-secret = 📬 Il y a peut-être du nouveau que je n’ai pas pu t’écrire en MP. Que tout le monde jette un œil à <b>Mon secret</b> !
look-at-host-panel = 📬 Quelque chose t’attend, et je n’ai pas pu te l’écrire en MP. Appuie sur <b>Espace hôte</b>.
called-off = 🛑 <b>{ $title }</b> : c’est annulé. Personne n’a de cadeau à offrir.
closing-undrawn = ⏳ Cette fête est bien calme depuis longtemps. Elle fermera le { $date }.
closing-drawn = ⏳ Cette fête fermera le { $date }. Son tirage restera valable 45 jours, mais on ne pourra plus s’inscrire ni commencer de partie.
closing-keep = Un hôte peut appuyer sur <b>Ne pas fermer</b>.
news-wishlist = 📝 La personne que tu gâtes a changé sa liste d’envies.
news-address = 📦 L’adresse où envoyer ton cadeau a changé.
news-note = 🔒 Un mot accompagne le cadeau que tu as gagné.
news-restrictions = 🚫 La personne que tu gâtes a changé ce qu’elle ne peut pas recevoir.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-title = Titre
    .example = Fête du bureau
field-kind = Genre de cadeau
    .example = Un trésor du grenier
field-budget = Budget
    .example = 15 €
field-date = Date
    .hint = Un jour, ou un jour avec une heure et son fuseau. Chacun la voit à son heure locale.
    .example = 18 déc 17:00 Paris

## Refusals. Each says what to do instead.

refused-exchange_already_drawn = Le tirage est déjà fait. Ta mission est dans <b>Mon secret</b>.
refused-exchange_bad_exclusion = Une exclusion demande au moins deux personnes différentes, et les bots ne comptent pas. Choisis de nouveau.
refused-exchange_date_passed = Cette date est passée. Choisis-en une plus tard, et vérifie l’année et le fuseau horaire.
refused-exchange_date_too_far = Cette date est dans plus de { $number } jours. Vérifie l’année.
refused-exchange_draw_first = Le tirage n’a pas encore eu lieu. Appuie d’abord sur <b>Tirer au sort</b>.
refused-exchange_draw_impossible = Aucun tirage n’est possible ainsi. Je n’ai rien changé, ni prévenu personne.
refused-exchange_address_not_needed = Tu n’attends aucun cadeau pour lequel j’en aurais besoin.
refused-exchange_no_draw = Cette fête est sans tirage. Appuie sur <b>Commencer</b>, ou choisis un <b>Tirage secret</b> dans <b>Jeu</b>, <b>Réglages</b>.
refused-exchange_no_such_parcel = Tu n’as pas ce cadeau. <b>Mon secret</b> montre ce que tu offres et ce que tu reçois.
refused-exchange_reminded_recently =
    { $number ->
        [0] Un rappel vient d’être fait. Tu pourras en envoyer un autre dans un instant.
        [one] Un rappel vient d’être fait. Tu pourras en envoyer un autre dans une minute.
       *[other] Un rappel vient d’être fait. Tu pourras en envoyer un autre dans { $number } minutes.
    }
refused-exchange_too_many_exclusions = Une fête peut avoir { $number } exclusions. Un seul foyer peut remplacer beaucoup de paires.
refused-exchange_wrapping_closed = La partie a commencé : ton paquet reste tel quel. <b>Mon secret</b> montre ce qu’il contient.
refused-exchange_admitted_too_often = On t’a déjà fait entrer { $number } fois, c’est le maximum pour une fête.
refused-exchange_no_admissions_left = Cette fête ne peut plus accueillir personne. Une personne entrée { $number } fois a fait effacer ses données, et je ne peux pas la distinguer des nouveaux venus.
refused-exchange_already_received = Ce paquet est arrivé : il reste donc marqué comme envoyé.
refused-exchange_assignment_changed = 🔄 Ta mission a changé entre-temps, donc je n’ai rien fait. <b>Mon secret</b> montre où tu en es.
refused-exchange_gifts_sent = Un cadeau du Père Noël secret est déjà offert ou en route : on ne peut plus refaire le tirage.
refused-exchange_must_ask = Pour rejoindre cette fête, il faut l’accord de l’hôte. Appuie sur <b>Participer</b> pour le demander.
refused-exchange_no_computers = Le tirage est fait : de vraies personnes devraient acheter des cadeaux à des joueurs virtuels. Pour faire un essai, appuie sur <b>Répéter dans un fil</b> dans <b>Fête</b>.
refused-exchange_not_asking = Cette personne ne demande plus à entrer.
refused-exchange_reshuffled_too_often = Après le tirage, on peut le refaire ou changer les exclusions { $number } fois en tout. Cela protège ce que les participants ont écrit.
todo-next = 👉 <b>Prochaine étape</b>
todo-later = <b>Et après</b>
