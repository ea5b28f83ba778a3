### The invitation, inviting, joining and leaving.

## Buttons, of at most 32 characters.

button-leave-exchange = Quitter aussi le Père Noël
button-let-in = Faire entrer
button-keep-open = Ne pas fermer
button-finish = Fermer, garder le tirage
button-call-off = Tout annuler
button-invite = Inviter du monde
button-nudge-invited = Les relancer
button-can-come = Finalement, je viens
button-excuse = Participer quand même

## The invitation

invitation-subtitle = On t’invite !
invitation-alt = Invitation à { $title } : des paquets sous des fanions.
invitation-host = Hôte : <b>{ $name }</b>
detail-kind = 🎁 <b>Cadeau :</b> { $text }
detail-budget = 💰 <b>Budget :</b> { $text }
# $date is a day in words, or a moment that Discord shows in each reader's own time zone.
detail-date = 📅 <b>Quand :</b> { $date }
invitation-drawn = 🎩 <b>Tirage fait :</b> ouvre <b>Mon secret</b>. Envie d’en être ? Appuie sur <b>Participer</b>.
invitation-revealed = 🎭 <b>Pères Noël révélés !</b> Tes cadeaux restent dans <b>Mon secret</b>.
invitation-guests =
    { $number ->
        [0] <b>Personne pour l’instant.</b> À toi l’honneur !
        [one] <b>1 participant</b>
       *[other] <b>{ $number } participants</b>
    }
invitation-dms = ✉️ Participer autorise mes MP.
invitation-closed = 🔒 <b>Inscriptions closes.</b> <b>Participer</b> demande à l’hôte.
invitation-stands = Cette fête est fermée, mais son tirage tient toujours : ouvre <b>Mon secret</b>.
rehearsal-title = Répétition : { $title }
detail-draw-at = 🎩 <b>Tirage :</b> { $date }
detail-signup-until = 🔒 <b>Inscriptions jusqu’au</b> { $date }
detail-call = 📞 <b>Visio :</b> { $link }
detail-regions = 🌍 <b>Régions :</b> { $text }
invitation-region-tables = 🪑 <b>Jouer par petites tables</b> garde chaque cadeau dans sa région : { $tables } tables, une seule cloche.

## The host's panel

let-in-nobody = Personne ne demande à entrer.
let-in-heading =
    <h3>🔔 Demandes pour entrer</h3>
    { $names }
let-in-repairs = Le tirage est fait : une arrivée peut changer la mission de quelqu’un. Les cadeaux du Père Noël secret déjà prêts ne bougent pas : au besoin, je cherche un volontaire. Toute la fête voit qui tu fais entrer.
let-in-whom = Faire entrer…
turn-away-whom = Refuser…
let-in-done = ✅ <b>{ $name }</b> est de la fête.
turned-away = ✅ Je dis à <b>{ $name }</b> que ce ne sera pas possible.
signup-closed = 🔒 Les inscriptions sont closes. Qui appuie sur <b>Participer</b> te demande désormais d’entrer.
signup-opened = 🔓 Les inscriptions sont rouvertes.
end-drawn-sure =
    <b>Le tirage est fait,</b> et des cadeaux sont peut-être déjà achetés.
    <li><b>Fermer, garder le tirage</b> met fin à la fête. Les participants peuvent encore lire leur mission et marquer leurs paquets pendant 45 jours.</li>
    <li><b>Tout annuler</b> dit à tout le monde qu’il n’y a rien à offrir, et retire les missions.</li>
finished = La fête est fermée, et son tirage tient toujours.
kept-open = ✅ La fête reste ouverte.

## Joining and leaving

already-in = Tu participes déjà.
asked-to-join = 🔔 J’ai demandé à l’hôte de te faire entrer, et je te dirai sa réponse. <b>Quitter</b> retire ta demande.
no-longer-asking = D’accord, ta demande est retirée.
admitted = 👋 L’hôte a fait entrer <b>{ $name }</b>. <b>Mon secret</b> indique la suite.
admitted-to-draw = 👋 L’hôte a fait entrer <b>{ $name }</b>. <b>Mon secret</b> indique la suite. Si cela change la mission de quelqu’un, je le lui dis.
leave-party-sure = <b>Quitter cette fête ?</b>
leave-erases-gift = <li>Ce que tu as dit de ton cadeau est effacé.</li>
leave-erases-wishlist = <li>Ta liste d’envies est effacée.</li>
leave-erases-address = <li>Ton adresse est effacée.</li>
leave-changes-draw = <li>Le tirage est fait. La personne qui a pioché ton nom a peut-être déjà acheté quelque chose, et apprendra ton départ.</li>
leave-santa-has-sent = <li>Ton Père Noël secret a déjà envoyé ton cadeau. Tu le gardes, et on ne te doit plus rien.</li>
leave-needs-volunteer = <li>La personne que tu gâtes risque de rester sans cadeau, sauf si un volontaire dépanne.</li>
leave-parcel-sent = <li>Le cadeau que tu as envoyé reste à son destinataire.</li>
leave-must-ask = <li>Pour revenir, il faudra demander à l’hôte.</li>
leave-santa-stands = Dans les deux cas, le Père Noël secret tient toujours : tu offres un cadeau, et tu en reçois un.
remove-erases = Tout ce que cette personne a saisi sera effacé, et elle sera prévenue.
remove-changes-draw = Tout ce que cette personne a saisi sera effacé. Le tirage est fait : d’autres changeront peut-être de mission. Leurs cadeaux du Père Noël secret déjà prêts ne bougent pas. Je préviens les personnes concernées.
remove-from-game = Cette personne quitte la partie avec le cadeau qu’elle a apporté, et sera prévenue.
remove-santa-stands = Cette personne quitte la partie avec le cadeau qu’elle a apporté, et sera prévenue. Ses cadeaux du Père Noël secret tiennent toujours.

## Inviting

invite-heading =
    <h3>💌 Inviter du monde</h3>
    Je mentionne ces personnes une fois dans le salon de la fête. Personne ne reçoit de MP avant de s’inscrire.
pick-invite-whom = Inviter des personnes par leur nom
pick-invite-role = Inviter un rôle
invited = ✅ Invitation faite. Les personnes déjà invitées, ou qui ont répondu, ne sont pas mentionnées de nouveau par leur nom.
invite-no-bots = On ne peut pas inviter de bots. Choisis des personnes.
nudged = ✅ J’ai mentionné les personnes qui n’ont pas répondu.
who-has-not-answered = <b>Pas encore de réponse ({ $number })</b>
who-cannot-come = <b>Ne peuvent pas venir ({ $number })</b>
invite-ping = 💌 <b>{ $name }</b> t’invite : <b>{ $title }</b>.
invite-nudge = 👋 <b>{ $name }</b> aimerait savoir si tu viens : <b>{ $title }</b>.
invite-dms = <small>Si tu participes, je pourrai t’écrire en MP au sujet de cette fête.</small>
role-not-yours = ⚠️ Je n’ai pas mentionné ce rôle, car tu ne pourrais pas le faire toi-même dans ce salon. Tu peux inviter par nom dans <b>Espace hôte</b>, <b>Participants</b>, <b>Inviter du monde</b>.
role-not-mine = ⚠️ Discord ne me laisse pas mentionner ce rôle. Mentionne-le toi-même, ou fais-le rendre mentionnable et passe par <b>Espace hôte</b>, <b>Participants</b>, <b>Inviter du monde</b>.
role-once = Cette fête a déjà mentionné un rôle. Tu peux encore inviter des personnes par leur nom.
declined = Merci de prévenir. L’hôte voit que tu ne peux pas venir. Si ça change, appuie sur <b>Participer</b>.
cant-come-guest = <b>Tu peux participer sans être là.</b> Le pilote automatique joue pour toi : tu offres toujours un cadeau, et tu en reçois un.
secretsanta--cant-come-guest = <b>Tu peux participer sans être là.</b> Tu offres toujours un cadeau, et tu en reçois un.
cant-come-leave = Ou alors, quitte la fête pour de bon.
own-excused = 🏝️ Tu as dit que tu ne peux pas venir, mais tu participes quand même.
tally-invited = 💌 Pas encore de réponse : <b>{ $unanswered }</b> · ne peuvent pas venir : <b>{ $declined }</b>

## Regions

region-first = 🌍 Pour participer, choisis d’abord ta région. Les cadeaux n’en sortent pas.

## Guests, on the host's panel

button-volunteers = Choisir un volontaire
button-correct-region = Changer une région
roster-ready = ✅ Tout est prêt
# $text lists some of the next.
roster-lacking = ⏳ Il manque : { $text }
lack =
    .opening = ouverture de l’invitation
    .region = région
    .wishlist = liste d’envies
    .address = adresse
    .wrapping = emballage
    .sending = envoi
answer =
    .joined = Participe
    .excused = Ne peut pas venir, mais participe
    .asking = Demande à entrer
    .declined = Ne peut pas venir
    .left = Désistement
    .none = Pas encore de réponse
correct-region = <h3>🌍 Changer la région de quelqu’un</h3>
pick-whose-region = Pour qui ?
correct-region-of = Dans quelle région est <b>{ $name }</b> ? Je le lui dirai.
correct-region-repairs = ⚠️ Le tirage est fait : cela peut changer sa mission et celle d’autres personnes. Les cadeaux déjà prêts ne bougent pas.
pick-their-region = Choisis sa région
news-corrected = 🌍 <b>L’hôte a changé ta région.</b>
refused-exchange_region_too_late = Il est trop tard : des cadeaux sont en route, cette personne a emballé le sien, ou elle a trop souvent changé de région.
