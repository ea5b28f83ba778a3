### People without Discord: the join link, invitations, own links, and guests in someone's care.

## Buttons, of at most 32 characters.

button-join-link = Lien d’inscription
button-close-join-link = Fermer le lien
button-show-anyway = Afficher quand même
button-invite-one = Inviter une personne
button-lost-link = Lien perdu
button-invite-again = Nouvelle invitation
button-own-link = Sur mon téléphone
button-care = Qui j’accompagne
button-bring = Amener quelqu’un
button-erase-ward = Effacer ses données

## Who can open a link

reach-computer = 💻 <b>Pour l’instant, les liens ne s’ouvrent que sur l’ordinateur du bot.</b> Aucun téléphone ne peut les ouvrir.
reach-network = 📶 <b>Les liens ne s’ouvrent que sur le réseau du bot,</b> par exemple le Wi-Fi du bureau.
reach-advice = Pour qu’ils s’ouvrent sur ce Wi-Fi ou partout, la personne qui gère le bot peut utiliser <code>partydice setup</code>.
links-cannot-listen = Je ne peux pas servir de pages sur le port { $port } : aucun lien ne s’ouvrirait. Demande à la personne qui gère le bot de vérifier avec <code>partydice doctor</code>. La fête continue sans liens.
qr-alt = Le lien sous forme de QR code

## For the host

join-link-heading = <h3>🔗 Participants sans Discord</h3>
join-link-explained = Partage ce lien avec qui tu veux, ou fais scanner le code. Il suffit d’écrire un nom et d’appuyer sur <b>Participer</b>, sans compte ni appli. Le grand écran montre aussi le code.
join-link-none = Il n’y a pas de lien d’inscription. Les personnes venues par lien gardent le leur.
join-link-replace-sure = Remplacer le lien ? L’ancien et son code ne permettront plus de s’inscrire. Les personnes déjà inscrites le restent.
join-link-close-sure = Fermer le lien ? Ni lui ni son code ne permettront plus de s’inscrire. Les personnes déjà inscrites le restent.
join-link-closed = ✅ Le lien est fermé.
invitation-link = Invitation
invitation-for = <h3>💌 Une invitation pour { $name }</h3>
invitation-for-explained = Donne-la seulement à <b>{ $name }</b>. Elle sert une fois, puis lui donne un lien personnel, qu’aucun hôte ne voit.
lost-link-explained = Qui a perdu son lien ou son invitation en reçoit une nouvelle, et ne perd rien.
lost-link-whose = Qui en a besoin ?
lost-link-sure = Une nouvelle invitation pour <b>{ $name }</b> ? Si cette personne a un lien, il ne marchera plus et toute la fête sera prévenue, car l’invitation mène à ses secrets.
link-replaced-news = 🔗 <b>{ $host }</b> a créé une nouvelle invitation pour <b>{ $name }</b>, dont l’ancien lien ne marche plus.
by-link-count = <small>🔗 Participants par lien : { $number }. Certains ne reçoivent pas mes messages : <b>Lien d’inscription</b> t’en propose un à leur transmettre.</small>
dm-host-pass_on = 📣 Il y a peut-être du nouveau pour les participants par lien, et je ne peux pas tous les joindre.
pass-on = Pour les ramener sur leur page, transmets ceci à chacun ({ $names }) :
pass-on-text = { $title } : il y a peut-être du nouveau pour toi. Ouvre ton lien personnel pour voir.
listed-by-link = 🔗 participe par lien
listed-in-care = 🤝 avec la personne qui l’accompagne

## A member's own link

own-link-heading = <h3>📱 Ton lien personnel</h3>
own-link-explained = Il ouvre ta page de cette fête dans n’importe quel navigateur. <b>Garde-le pour toi :</b> qui l’a peut agir en ton nom. Je ne pourrai plus l’afficher, et tout continue de marcher ici.
own-link-again = Tu as déjà un lien, et je ne peux plus l’afficher. Le remplacer ? L’ancien ne marchera plus.

## In someone's care

care-heading =
    <h3>🤝 Les personnes que tu accompagnes</h3>
    Tu lis leurs secrets, tu écris et tu joues pour elles. Quand c’est à l’une d’elles de jouer, les boutons de la table sont les siens. Si tu laisses passer un tour, le pilote automatique le joue.
care-one =
    <h3>🤝 { $name }</h3>
    Ces boutons sont pour <b>{ $name }</b>, pas pour toi.
care-acting-for = 🤝 <b>Tu agis pour { $name }.</b>
care-about = 🤝 <b>Ceci est pour { $name },</b> que tu accompagnes.
care-turn = 🤝 Pour : <b>{ $names }</b>
care-joined = ✅ <b>{ $name }</b> participe.
care-asked = 🔔 <b>{ $name }</b> ne participe pas encore : il faut l’accord d’un hôte.
care-own-santa = ⚠️ Le tirage n’a pas pu exclure que l’un de vous pioche l’autre. En lisant ses secrets, tu pourrais apprendre qui a pioché ton nom.
care-erase-sure = Effacer tout ce que je garde sur <b>{ $name }</b> ? Cette personne quittera la fête, et c’est définitif.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-invited-name = Son nom
    .hint = Tel que les autres participants le verront.
field-ward = Son nom
    .hint = Pour quelqu’un qui n’a pas d’appareil, comme un enfant. Tu agis en son nom.
field-members = Personnes sur Discord
field-by-link = Personnes sans Discord

## Refusals. Each says what to do instead.

name-empty = Écris un nom.
name-taken = Quelqu’un porte déjà ce nom ici. Ajoute une initiale. Si c’est toi et que tu as perdu ton lien, demande une nouvelle invitation à l’hôte.
name-invited = Une invitation attend déjà ce nom. Si c’est la tienne, ouvre-la ou demande-la à l’hôte. Si tu es quelqu’un d’autre, ajoute une initiale.
links-too-many = Cette fête a déjà accueilli { $number } personnes sans Discord, c’est le maximum.
invitation-used = Cette invitation a déjà servi. Pour revenir, ouvre ton lien personnel, ou cette invitation dans le même navigateur que la première fois. Si tu ne peux pas, ou si ce n’était pas toi, demande une nouvelle invitation à l’hôte.
care-too-many = Tu peux amener jusqu’à { $number } personnes.
care-not-yours = Ce n’est pas toi qui accompagnes cette personne.
care-not-for-them = Une personne accompagnée ne peut ni être hôte ni ouvrir une partie.
picked-too-many = N’en choisis pas plus de { $number }.
