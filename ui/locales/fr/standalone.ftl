### Parties without Discord. A message standalone--x takes the place of the message x there.

## The start page

start-heading = Organiser une fête
start-which = Qu’est-ce qui te tente ?
start-secretsanta = Père Noël secret
    .hint = Chacun pioche un nom, et offre un cadeau à cette personne.
start-giftdice = Dés et cadeaux
    .hint = Chacun apporte un cadeau, et les dés décident qui le garde.
start-tournament = Le puits aux vœux
    .hint = Une course avec cartes et dés, sans cadeaux.
# $date is a month and a year.
start-again = Comme en { $date }
    .hint = Avec { $names }. J’évite les paires de ce tirage-là.
start-handover = Comment remet-on les cadeaux ?
start-takes-part = Je participe aussi
start-choose = Recharge la page, puis choisis une fête.

## For its host

# Plain text, for a chat. The link follows it.
paste-invitation = On t’invite : { $title } ! Ouvre ce lien et écris ton nom. Pas besoin de compte ni d’appli.
links-will-not-last = ⚠️ <b>Cette fête risque de durer plus longtemps que ses liens.</b> Ils ne marchent que sur ce Wi-Fi, ou tant que ce tunnel est ouvert. Pour tenir des semaines, la personne qui gère partydice peut configurer une adresse durable avec <code>partydice setup</code>.
# It stands where a host's name would.
operator = La personne qui gère partydice
contact-host = ton hôte

## In place of words about Discord

standalone--join-link-heading = <h3>🔗 Inviter du monde</h3>
next-invite = 👉 <b>Invite d’abord tes participants :</b> partage le <b>Lien d’inscription</b>, ou appuie sur <b>Ajouter des participants</b>.
standalone--reminded = ✅ Un rappel part pour qui est en retard et reçoit les e-mails. Les autres ont leurs tâches sur leur page : invite-les à l’ouvrir.
standalone--reach-computer = 💻 <b>Pour l’instant, les liens ne s’ouvrent que sur l’ordinateur où tourne partydice.</b> Aucun téléphone ne peut les ouvrir.
standalone--reach-network = 📶 <b>Les liens ne s’ouvrent que sur ce Wi-Fi.</b>
standalone--links-too-many = Cette fête a déjà accueilli { $number } personnes, c’est le maximum.
standalone--screen-join = Scanne le code, ou ouvre le lien de l’hôte
standalone--screen-scan = Scanne pour participer
standalone--screen-roll-call = C’est l’appel ! Appuie sur <b>Je suis là</b> sur ton téléphone
standalone--screen-santas-revealed = Plus de secret : ta page montre qui était le Père Noël de qui.
standalone--screen-private = <small>Avec ce lien, on voit la partie, et aucun secret. Il cesse de marcher une heure après la partie. Après <b>Rejouer</b>, il montre la nouvelle.</small>
standalone--cohosts-asked-first = Je leur pose la question sur leur page, et ils commencent dès qu’ils acceptent.
standalone--refused-hosts_only = C’est réservé aux hôtes.
standalone--refused-exchange_too_many_updates = Une fête a droit à { $number } annonces.
standalone--call-the-roll-sure = Faire quand même l’appel ?
standalone--reveal-sure = <b>Révéler tous les Pères Noël secrets à toute la fête ?</b> C’est définitif.
standalone--reveal-begun = 🎭 Les Pères Noël sont révélés sur la page de chacun.
standalone--called-back = <h3>🎁 On ouvre les cadeaux !</h3>
standalone--overview-no-volunteer = 📭 Un cadeau est perdu. J’ai demandé un volontaire parmi les participants.
standalone--update-explained =
    <h3>📣 Faire une annonce</h3>
    Chaque participant la trouve sur sa page.
standalone--reuse-offer = ♻️ <b>La dernière fête avait :</b> { $text }
standalone--reuse-nothing = Aucune fête passée n’a quelque chose à apporter à celle-ci.
standalone--field-call = { field-call }
    .hint = Tous les participants le voient.
    .example = { field-call.example }
