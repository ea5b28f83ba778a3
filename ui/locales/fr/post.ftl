### The post: sending, receiving, thanks, and parcels that do not come.

## Buttons, of at most 32 characters.

button-sent = Envoyé
button-received = Reçu
button-received-now = Oui, il est là
button-sent-prize = Cadeau rigolo envoyé
button-sent-ordinary = Cadeau du Père Noël envoyé
button-received-prize = Cadeau rigolo reçu
button-received-ordinary = Cadeau du Père Noël reçu
button-not-received = Oups, pas reçu
button-remind = Envoyer un rappel
button-ready = Prêt à envoyer
button-not-ready = Oups, pas prêt
button-not-sent = Oups, pas envoyé
button-not-sent-prize = Oups, pas envoyé (cadeau rigolo)
button-not-sent-ordinary = Oups, pas envoyé (Père Noël)
button-not-received-prize = Oups, pas reçu (cadeau rigolo)
button-not-received-ordinary = Oups, pas reçu (Père Noël)
button-track = Note de suivi
button-missing = Rien n’est arrivé
button-missing-now = Demander des nouvelles
button-still-coming = Il est en route
button-resend = J’en envoie un autre
button-give-up = Je ne peux pas l’envoyer
button-volunteer = Je peux dépanner
button-not-volunteer = Retirer ma proposition
button-agree = Oui, montrer mon adresse
button-disagree = Non, merci
button-keep-longer = Prolonger
button-new-note = Écrire un autre mot
button-post-by = Date limite d’envoi
# A button's label, for a guest who has several gifts.
about-ordinary = { $label } (Père Noël)
about-prize = { $label } (cadeau rigolo)
about-replacement = { $label } (remplacement)
about-extra = { $label } (second cadeau)
button-thank = Dire merci

## The post

assignment-prize = 📦 Envoie à <b>{ $name }</b> le cadeau que tu as apporté.
assignment-prize-sent = 📦 Le cadeau que tu as apporté a été envoyé à <b>{ $name }</b>.
ship-nothing = 📦 Tu ne dois de cadeau du jeu à personne.
ship-ordinary = 🎅 Ton cadeau du Père Noël secret est toujours pour <b>{ $name }</b>.
ship-incoming = 📬 Un cadeau va arriver pour toi.
parcel-sent = 🚚 Tu l’as marqué comme envoyé.
parcel-received = ✅ <b>{ $name }</b> l’a reçu.
parcel-which = Appuie sur le bouton du paquet concerné.
parcel-noted-already = C’est déjà noté.
parcel-noted-sent = ✅ Marqué comme envoyé. Je préviens son destinataire dans quelques minutes, avec ta <b>Note de suivi</b> si tu en ajoutes une.
parcel-noted-received = ✅ Marqué comme reçu. Profites-en bien !
received-sure = <b>Il est vraiment arrivé ?</b> L’expéditeur ne l’a pas marqué comme envoyé.
received-erases = J’effacerais ton adresse, et on ne pourrait plus rien t’envoyer.
parcel-erased-address = J’ai effacé ton adresse. Si finalement rien n’est arrivé, corrige ci-dessous et écris-la de nouveau.
parcel-awaited-again = ✅ C’est corrigé. Vérifie ton adresse : je l’ai peut-être déjà effacée.
incoming-prize-awaited = 📬 Le cadeau que tu as gagné t’est offert par <b>{ $name }</b>.
incoming-prize-sent = 🚚 <b>{ $name }</b> a envoyé le cadeau que tu as gagné.
incoming-prize-received = ✅ Tu as reçu le cadeau que tu as gagné, offert par <b>{ $name }</b>.
incoming-ordinary-awaited = 📬 Ton Père Noël secret à toi t’enverra un cadeau.
incoming-ordinary-received = ✅ Tu as reçu le cadeau de ton Père Noël secret.
ship-incoming-no-address = 📬 Un cadeau t’attend, mais tu n’as pas encore donné d’adresse.
ship-mark = Marque tes paquets comme envoyés ou reçus dans <a to={ $link }>Mon secret</a>.
parcel-wrapped = 🎀 Ton cadeau est prêt.
parcel-closed = 📦 La personne à qui tu as offert ton cadeau a quitté la fête. Tu ne dois plus rien.
parcel-look-first = Ta mission a changé. Relis-la avant de marquer ton cadeau comme envoyé.
parcel-undone = ✅ C’est corrigé.
incoming-ordinary-sent = 🚚 Ton Père Noël secret a envoyé ton cadeau.

## The host's panel

reminded = ✅ Qui a encore quelque chose à faire reçoit un rappel, sauf s’il y en a déjà eu un ces dernières 24 heures.

## On its way

detail-post-by = 📮 <b>Dernier envoi :</b> { $date }
gift-gag = <small>🎭 Le cadeau rigolo</small>
gift-prize = { gift-gag }
gift-ordinary = <small>🎅 Le cadeau du Père Noël secret</small>
parcel-post-by = Poste-le au plus tard le { $date }.
dm-late = ⏰ La date limite d’envoi était le { $date }, et quelqu’un attend.
dm-please-answer = Réponds dans <a to={ $link }>Mon secret</a>.
restrictions-of = 🚫 <b>{ $name }</b> ne peut pas recevoir :
tracking-is = 🔎 La note de suivi :
note-withheld = 🔒 La première personne à gagner ton cadeau a peut-être lu ton mot, donc je ne l’ai pas montré à <b>{ $name }</b>. S’il contenait un code, vérifie qu’il n’a pas servi. Puis appuie sur <b>Écrire un autre mot</b> dans <b>Mon secret</b>.
not-sent-after-all-prize = ↩️ <b>Correction :</b> le cadeau que tu as gagné n’est pas encore posté.
not-sent-after-all-ordinary = ↩️ <b>Correction :</b> le cadeau de ton Père Noël secret n’est pas encore posté.
passed-on = ✅ Je transmets.
news-post_by = 📮 <b>La date limite d’envoi a changé.</b>
news-incoming = 📬 Du nouveau sur un cadeau pour toi.
news-outgoing = 📦 Du nouveau sur un cadeau que tu offres.

## Nothing came: for the receiver

missing-sure = <b>Rien n’est arrivé ?</b> Je demande d’abord à l’expéditeur. Sans solution, ou sans réponse sous { $number } jours, je cherche un volontaire. Ni le salon ni l’hôte ne sauront qu’il s’agit de toi.
trouble-about-ordinary = 📭 <b>Le cadeau de ton Père Noël secret n’est pas arrivé.</b>
trouble-about-prize = 📭 <b>Le cadeau que tu as gagné n’est pas arrivé.</b>
trouble-asked = J’ai demandé à l’expéditeur, qui a { $number } jours pour répondre.
trouble-reassured = L’expéditeur dit qu’il est en route. S’il n’est toujours pas là dans { $number } jours, redis-le-moi.
trouble-lost = Désolé : il est considéré comme perdu. Je cherche un volontaire pour t’en envoyer un autre, et je demanderai ton accord avant de lui montrer ton adresse.
trouble-offered = <b>{ $name }</b> aimerait t’en envoyer un autre. Puis-je lui montrer ton nom, tes envies et ton adresse ? Sans réponse, la proposition expire après { $number } jours.
todo-offer = <li>Dis si un volontaire peut t’envoyer un cadeau.</li>
# It stands for a name in the next three.
your-santa = Ton Père Noël secret
replacement-awaited = 📬 <b>{ $name }</b> t’enverra un cadeau de remplacement.
replacement-sent = 🚚 <b>{ $name }</b> a envoyé ton cadeau de remplacement.
replacement-received = ✅ <b>{ $name }</b> t’a envoyé un cadeau de remplacement, et il est arrivé.
extra-awaited = 📬 <b>{ $name }</b> dépanne, et devient ton Père Noël secret.
extra-sent = 🚚 <b>{ $name }</b> t’a envoyé ton cadeau du Père Noël secret.
extra-received = ✅ Tu as reçu le cadeau du Père Noël secret offert par <b>{ $name }</b>.

## Nothing came: for the sender, and for volunteers

parcel-missed = 📭 <b>{ $name }</b> dit que ton cadeau n’est pas arrivé. Dis-moi où ça en est. Sans réponse sous { $number } jours, je cherche un volontaire.
resend-sure = <b>Envoyer un autre cadeau à { $name } ?</b> Le premier sera considéré comme perdu. C’est définitif.
give-up-sure = <b>Dire à { $name } qu’il n’y aura pas de cadeau de ta part ?</b> Je chercherai alors un volontaire. C’est définitif.
todo-missed = <li>Dis ce qu’est devenu un cadeau qui n’est pas arrivé.</li>
todo-new-note = <li>Écris un autre mot pour la personne qui a gagné ton cadeau.</li>
parcel-lost = 📭 Ton cadeau pour <b>{ $name }</b> est considéré comme perdu. Inutile d’en envoyer un autre.
parcel-settled = ✅ Tu n’as plus rien à faire pour le cadeau qui manquait.
volunteer-wanted = 📭 <b>{ $title }</b> : un cadeau s’est perdu. Qui pourrait en envoyer un autre ? L’hôte choisira parmi les volontaires.
own-willing = 🙋 Tu as proposé de remplacer un cadeau perdu. Je te préviens si on a besoin de toi.
own-offering = 🙋 Tu as proposé un second cadeau. Je te dirai pour qui, si cette personne accepte.
step-in-give-to-another = <li><b>Lui offrir le mien</b> : le cadeau que tu as préparé va à quelqu’un d’autre, et la personne que tu gâtais reçoit un autre Père Noël. Cela ne te coûte rien de plus, et c’est définitif.</li>
step-in-second-gift = <li><b>Offrir un second cadeau</b>, en plus du tien. Je dis ton nom à cette personne, et je te dis le sien si elle accepte.</li>
assignment-replacement = 📦 Merci ! Envoie un <b>cadeau de remplacement</b> à <b>{ $name }</b>.
assignment-replacement-sent = 📦 Ton <b>cadeau de remplacement</b> a été envoyé à <b>{ $name }</b>.
assignment-extra = 🎅 Merci ! Tu offres un <b>second cadeau du Père Noël secret</b> à <b>{ $name }</b>.
assignment-extra-sent = 🎅 Ton <b>second cadeau du Père Noël secret</b> a été envoyé à <b>{ $name }</b>.

## For the host

tally-late = ⏰ En retard pour l’envoi : { $names }
tally-lost = 📭 Perdus et pas encore remplacés : <b>{ $number }</b>
next-volunteer = 👉 Quelqu’un propose de remplacer un cadeau perdu. Appuie sur <b>Choisir un volontaire</b>.
next-post = 📮 Tous les cadeaux ne sont pas encore envoyés. Je fais un rappel aux retardataires.
next-unsent = 👉 <b>La suite :</b> tous les cadeaux ne sont pas encore envoyés. Tu peux <b>Envoyer un rappel</b>.
next-arrivals = ✅ <b>Rien à faire :</b> tous les cadeaux sont envoyés.
next-addresses = 👉 <b>La suite :</b> certains n’ont pas dit où recevoir leur cadeau. Appuie sur <b>Envoyer un rappel</b>.
dm-host-volunteer = 🙋 Un cadeau s’est perdu, et quelqu’un propose d’en offrir un autre. Choisis un volontaire.
overview-counts-only = 🤫 Tu as toi-même un Père Noël secret, donc je ne dis pas qui a envoyé son cadeau. Un rappel arrive quand même aux bonnes personnes.
overview-may-owe-nothing = <small>Quand une personne quitte la fête, celle qui la gâtait n’a parfois plus rien à offrir. Elle reste sur la liste, sinon cela trahirait cette paire.</small>
overview-pick = 📭 Un cadeau est perdu. Choisis qui en envoie un autre. Je demande ensuite l’accord de son destinataire, sans te dire son nom.
overview-no-volunteer = 📭 Un cadeau est perdu. J’ai demandé un volontaire dans le salon, et je te préviens dès que quelqu’un se propose.
overview-offered = ⏳ Un volontaire est choisi, et j’attends l’accord du destinataire.
pick-volunteer = Qui dépanne ?

## Before it is erased

erasing = ⏳ Tous les cadeaux ne sont pas marqués comme reçus, et le { $date }, j’efface cette fête avec ses noms et ses adresses. <b>Prolonger</b> ajoute { $days } jours, jusqu’à { $times } fois.
erasing-for-good = ⏳ Tous les cadeaux ne sont pas marqués comme reçus, et le { $date }, j’efface cette fête avec ses noms et ses adresses. On ne peut plus la prolonger : note ce dont tu as encore besoin.
kept-longer = ✅ Je garde cette fête jusqu’au { $date }. Prolongations restantes : { $number }.

## Thank-yous

thanks-sent = 💌 Je transmets ton merci.
thanks-photo-failed = ⚠️ Je n’ai pas pu utiliser cette photo, donc je n’ai rien transmis. { $problem } J’ai gardé ton texte : appuie de nouveau sur <b>Dire merci</b>.
thanks-photo-alt = Une photo jointe au merci signé { $name }.
field-thanks = Ton merci
    .hint = Il va à la personne qui t’a offert le cadeau.
field-thanked-gift = Qu’est-ce que c’était ?
    .example = Une théière en forme de morse
field-thanks-photo = Une photo, si tu veux
    .hint = Veille à ne pas montrer l’étiquette avec ton adresse.
field-thanks-shared = Le montrer aussi dans le salon
    .hint = Le Père Noël secret n’y est pas nommé. Ton cadeau pourra alors figurer sur le souvenir.

## Revealing the Santas

santa-is = 🎭 Ton Père Noël secret, c’est <b>{ $name }</b> !
parcel-revealed = 🎭 <b>{ $name }</b> sait que c’est toi.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-tracking = Note de suivi
    .hint = Seul le destinataire la voit.
    .example = Un lien, un numéro, ou « il est sur ton bureau »
field-tracking-santa = { field-tracking }
    .hint = Je ne dis pas ton nom, mais la page du transporteur peut montrer ton nom ou ta ville.
    .example = { field-tracking.example }

## Refusals. Each says what to do instead.

refused-exchange_already_reported = Je suis déjà au courant. <b>Mon secret</b> montre où ça en est.
refused-exchange_reported_recently = Laisse encore un peu de temps à la poste. Tu pourras me le redire { $number } jours après la dernière fois.
refused-exchange_not_late_without_a_day = Cette fête n’a pas de date limite d’envoi : l’expéditeur a donc { $number } jours. Tu pourras me prévenir après, ou dès que le cadeau sera envoyé.
refused-exchange_not_late_yet = Ce cadeau n’est pas encore en retard. Tu pourras me prévenir une fois qu’il sera envoyé, ou après sa date limite d’envoi.
refused-exchange_settled = Les choses ont bougé entre-temps, donc je n’ai rien fait. <b>Mon secret</b> montre où ça en est.
refused-exchange_address_first = On ne peut rien t’envoyer sans savoir où. Ajoute ton adresse dans <b>Mon secret</b>.
refused-exchange_nothing_lost = Merci, mais aucun cadeau perdu n’attend de volontaire pour l’instant.
refused-exchange_swap_no_help = Merci, mais offrir ton cadeau à quelqu’un d’autre ne réglerait rien, donc je n’ai rien changé.
refused-exchange_nobody_unmatched = Merci, mais il n’y a personne à dépanner pour l’instant.
refused-exchange_cannot_volunteer = Merci, mais on ne peut dépanner qu’une fois, et pas tant qu’un de ses propres cadeaux est perdu.
refused-exchange_not_willing = Cette personne ne se propose plus. Choisis de nouveau.
refused-exchange_nothing_to_keep = Cette fête n’est pas près d’être effacée. Je te préviendrai une semaine avant.
refused-exchange_kept_too_often = Une fête peut être prolongée { $number } fois, pour que les adresses ne soient pas gardées indéfiniment.
