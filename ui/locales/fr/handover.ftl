### How gifts change hands. A message in_person--x or digital--x takes the place of the message x.
### In person, no message mentions an address, posting or tracking.

## Choosing

option-handover = Comment remettre les cadeaux (par défaut : par la poste)
    .name = remise
    .post = Par la poste
    .in_person = En main propre
    .digital = En ligne, avec le code ou le lien d’un bon d’achat
button-post = Par la poste
button-in_person = En main propre
button-digital = En ligne
setting-handover = 🎁 Remise des cadeaux : <b>{ $text }</b>
setting-handover-fixed = <small>Cela ne peut plus changer, car la fête a commencé ou un cadeau est en route.</small>
handover-sure = Changer la façon de remettre les cadeaux ? Les adresses déjà données seront effacées, et tout le monde sera prévenu.
detail-in_person = 🤝 Cadeaux remis en main propre.
detail-digital = 🎟️ Cadeaux : bons d’achat ou liens.
news-handover = 🎁 <b>La façon de remettre les cadeaux a changé.</b>
refused-exchange_handover_begun = Un cadeau est déjà offert ou en route : cela ne peut plus changer.

## Codes

button-code = Déposer un code
button-change-code = Changer le code
field-code-ordinary = Le code ou le lien du bon d’achat
    .hint = Seule la personne que tu gâtes le voit, le jour J. Tu peux ajouter un mot. Vide, il est retiré.
    .example = LIVRES-1234-5678, sur livres.example.com
field-code-gag = { field-code-ordinary }
    .hint = Seule la personne qui gagne ton cadeau le voit, après la partie. Vide, il est retiré.
    .example = { field-code-ordinary.example }
field-code-prize = { field-code-ordinary }
    .hint = Seule la personne qui a gagné ton cadeau le voit. Elle le reçoit aussitôt : vérifie-le bien.
    .example = { field-code-ordinary.example }
field-code-now = { field-code-ordinary }
    .hint = Seule la personne que tu gâtes le voit. L’envoi est immédiat et définitif : vérifie-le.
    .example = { field-code-ordinary.example }
code-waits = 🎟️ J’ai ton code, et je le remettrai le { $date }.
code-waits-for-the-game = 🎟️ J’ai ton code, et je le remettrai après la partie.
code-goes-now = 🎟️ J’ai ton code, et je le remets tout de suite.
code-delivered = 🎟️ J’ai remis ton code à <b>{ $name }</b>.
code-is = 🎟️ <b>Le cadeau de ton Père Noël secret, rien que pour toi :</b>
news-code = 🎟️ <b>Le cadeau de ton Père Noël secret est là !</b>
refused-exchange_code_to_come = Ton cadeau est un code, et je te le remettrai le jour J.

## Digitally

digital--button-address = Adresse e-mail
digital--button-post-by = Date limite d’envoi
digital--field-address = Adresse e-mail
    .hint = Pour un cadeau par e-mail. Seule la personne qui l’offre la voit. Effacée dès qu’il est arrivé.
    .example = toi@example.com
digital--field-address-santa = { digital--field-address }
    .hint = { digital--field-address.hint }
    .example = { digital--field-address.example }
digital--field-holders-note = Le code ou le lien du bon d’achat
    .hint = Seule la personne qui gagne ton cadeau le voit, après la partie. Tu peux le déposer plus tard.
digital--field-post_by = Date limite d’envoi
    .hint = Si tu laisses vide, je la déduis de la date de la fête.
    .example = 12 déc
digital--field-thanks-photo = Une photo, si tu veux
    .hint = Veille à ne pas montrer le code.
digital--todo-address = <li>Donne ton adresse e-mail, au cas où ton cadeau arriverait par là.</li>
digital--todo-send = <li>Dépose ici le code ou le lien de ton bon d’achat. Si tu l’envoies toi-même, marque-le comme envoyé.</li>
digital--todo-send-ordinary = <li>Dépose ici le code ou le lien de ton cadeau du Père Noël secret, ou marque-le comme envoyé.</li>
digital--todo-send-prize = <li>Dépose ici le code ou le lien du cadeau que tu as apporté, ou marque-le comme envoyé.</li>
digital--address-none = <b>{ $name }</b> n’a pas donné d’adresse e-mail. Si tu déposes un code ici, il n’en faut pas.
digital--address-ask = Pour l’envoyer toi-même, demande-lui son adresse dans <b>Questions</b>.
digital--assignment-gag =
    🎭 Tu choisis un <b>cadeau rigolo</b> pour <b>{ $name }</b>.
    Cette personne commence la partie avec, et les dés décideront qui le garde.
digital--detail-post-by = 📨 <b>Dernier envoi :</b> { $date }
digital--parcel-post-by = Envoie-le au plus tard le { $date }.
digital--dm-late = ⏰ La date limite d’envoi était le { $date }, et quelqu’un attend.
digital--news-post_by = 📨 <b>La date limite d’envoi a changé.</b>
digital--date-understood-post_by = 📨 La date limite d’envoi est le <b>{ $date }</b>.
digital--ship-incoming-no-address = 📬 Un cadeau va arriver pour toi.
digital--parcel-noted-sent = ✅ Marqué comme envoyé. Je préviens son destinataire dans quelques minutes.
digital--party-over =
    Tout le monde a son cadeau. Merci d’avoir joué ! 🎉
    Dans <b>Mon secret</b>, tu trouves le code que tu as gagné, ou qui doit encore le déposer.

## In person

next-in-person = ✅ <b>Rien à faire :</b> les cadeaux sont remis le jour J, et je ferme ensuite le Père Noël secret.
next-in-person-reveal = 👉 Une fois les cadeaux remis, tu peux appuyer sur <b>Révéler les Pères Noël</b>. Sinon, je le fais à la fin de la journée.
next-in-person-undated = 👉 <b>La suite :</b> fixe une date dans <b>Détails de la fête</b>, pour que je puisse faire un rappel à tout le monde, puis fermer la fête.
next-reveal-in-person = 👉 Une fois les cadeaux remis, appuie sur <b>Révéler les Pères Noël</b>.
in_person--button-wishes = Liste d’envies
in_person--button-address = Ce que tu ne peux pas recevoir
in_person--button-ready = Mon cadeau est prêt
in_person--button-sent = Remis
in_person--button-sent-prize = Cadeau rigolo remis
in_person--button-sent-ordinary = Cadeau du Père Noël remis
in_person--button-not-sent = Oups, pas remis
in_person--button-not-sent-prize = Oups, pas remis (cadeau rigolo)
in_person--button-not-sent-ordinary = Oups, pas remis (Père Noël)
in_person--button-not-received = Oups, je ne l’ai pas
in_person--button-agree = Oui, volontiers
in_person--field-thanks-photo = Une photo, si tu veux
    .hint = Du cadeau, ou de toi avec.
in_person--assignment-gag =
    🎭 Tu choisis un <b>cadeau rigolo</b> pour <b>{ $name }</b>.
    Cette personne commence la partie avec, et les dés décideront qui le garde.
in_person--assignment-prize = 🤝 Remets à <b>{ $name }</b> le cadeau que tu as apporté.
in_person--assignment-prize-sent = 🤝 <b>{ $name }</b> a le cadeau que tu as apporté.
in_person--assignment-replacement = 🤝 Merci ! Remets un <b>cadeau de remplacement</b> à <b>{ $name }</b>.
in_person--assignment-replacement-sent = 🤝 <b>{ $name }</b> a ton <b>cadeau de remplacement</b>.
in_person--assignment-extra-sent = 🎅 <b>{ $name }</b> a ton <b>second cadeau du Père Noël secret</b>.
in_person--santa-offered = 🙋 <b>{ $name }</b> aimerait être ton Père Noël secret. Puis-je lui montrer ton nom et tes envies ?
in_person--todo-buy = <li>Prépare ton cadeau du Père Noël secret.</li>
in_person--todo-send = <li>Apporte ton cadeau, et remets-le.</li>
in_person--todo-send-ordinary = <li>Apporte ton cadeau du Père Noël secret, et remets-le.</li>
in_person--todo-send-prize = <li>Remets le cadeau que tu as apporté à la personne qui l’a gagné.</li>
in_person--ship-incoming = 🎁 Un cadeau t’attend.
in_person--ship-mark = Quand tu auras ton cadeau, tu pourras dire merci dans <a to={ $link }>Mon secret</a>.
in_person--incoming-ordinary-awaited = 🎁 Ton Père Noël secret à toi t’apportera un cadeau.
in_person--incoming-ordinary-sent = 🎁 Ton Père Noël secret dit que ton cadeau est remis.
in_person--incoming-prize-awaited = 🤝 <b>{ $name }</b> te remet le cadeau que tu as gagné.
in_person--incoming-prize-sent = 🤝 <b>{ $name }</b> dit t’avoir remis le cadeau que tu as gagné.
in_person--replacement-awaited = 🎁 <b>{ $name }</b> t’apportera un cadeau de remplacement.
in_person--parcel-sent = 🤝 Tu l’as marqué comme remis.
in_person--parcel-noted-sent = ✅ Marqué comme remis.
in_person--parcel-look-first = Ta mission a changé. Relis-la avant de remettre ton cadeau.
in_person--parcel-awaited-again = ✅ C’est corrigé.
in_person--received-sure = <b>As-tu ton cadeau entre les mains ?</b>
in_person--trouble-lost = Désolé. Je cherche un volontaire pour t’en offrir un autre, et je te demanderai d’abord ton accord.
in_person--trouble-offered = <b>{ $name }</b> aimerait t’en offrir un autre. Puis-je lui montrer ton nom et tes envies ? Sans réponse, la proposition expire après { $number } jours.
in_person--leave-santa-has-sent = <li>Tu as déjà le cadeau de ton Père Noël secret, et tu le gardes.</li>
in_person--leave-parcel-sent = <li>Le cadeau que tu as remis reste à la personne qui l’a reçu.</li>
in_person--party-over =
    Tout le monde a son cadeau. Merci d’avoir joué ! 🎉
    Place à la remise : <b>Mon secret</b> te dit à qui donner celui que tu as apporté.
in_person--tally-prize = 🤝 Cadeaux du jeu marqués comme remis : <b>{ $received } sur { $total }</b>
in_person--tally-ordinary = 🎅 Cadeaux du Père Noël secret marqués comme remis : <b>{ $received } sur { $total }</b>
in_person--tally-leavers = <small>Qui a quitté la fête après le premier cadeau remis compte toujours ici, sinon les chiffres trahiraient des paires.</small>
in_person--overview-counts-only = 🤫 Tu as toi-même un Père Noël secret, donc je ne dis pas qui a remis son cadeau.
in_person--reveal-early = Cadeaux pas encore marqués comme remis : <b>{ $number }</b>
in_person--lack =
    .sending = remise
in_person--column =
    .sending = Cadeau remis
