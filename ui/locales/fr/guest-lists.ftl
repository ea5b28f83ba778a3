### Add guests, and their invitations.

## Buttons, of at most 32 characters

button-add-guests = Ajouter des participants
button-preview = Aperçu
button-add-them = Les ajouter
button-households-off = Ignorer les foyers
button-households-on = Tenir compte des foyers
button-regions-off = Ignorer les régions
button-regions-on = Tenir compte des régions
button-invitations = Invitations
button-mail-again = Renvoyer par e-mail

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-list = Colle une liste
    .hint = Une personne par ligne, avec son e-mail si tu veux. Les cellules d’un tableur marchent aussi.
    .example = Anne Leroy, anne@example.com
field-list-file = Ou importe un fichier
    .hint = CSV, .xlsx, .xls ou .ods. Colonnes possibles : Nom, E-mail, Foyer et Région.
field-listed-name = Nom
    .hint = Laisse vide pour retirer cette personne de la liste.
field-listed-email = Adresse e-mail
field-listed-household = Foyer ou équipe
field-listed-region = Région

## The preview. $text lists what a sentence is about, and $number counts that.

list-preview =
    <h3>📋 Aperçu</h3>
    Nouveaux participants : <b>{ $number }</b>. Personne n’est ajouté avant que tu appuies sur <b>Les ajouter</b>.
list-correct = Corriger ou retirer quelqu’un
list-namesakes = ⛔ Plusieurs personnes s’appellent <b>{ $text }</b>. Distingue-les ci-dessous, ou retires-en une.
list-long-name = ⛔ Trop long pour un nom : <b>{ $text }</b>. Raccourcis-le ci-dessous.
list-no-room = ⛔ Ça fait trop de monde. Places restantes : <b>{ $text }</b>.
list-known = Déjà là, donc rien à ajouter ({ $number }) : { $text }
list-repeated = Doublons avec la même adresse, comptés une seule fois ({ $number }) : { $text }
list-skipped = Lignes qui ne nomment personne, ignorées ({ $number }) : { $text }
list-other-sheet = Les autres feuilles ne sont pas lues ({ $number }) : { $text }
list-unused-column = Colonnes non utilisées ({ $number }) : { $text }. Pour en utiliser une, intitule-la Prénom, Nom, E-mail, Foyer ou Région.
list-name-guessed = ⚠️ Noms déduits de l’adresse e-mail ({ $number }) : { $text }
list-bad-email = ⚠️ Leur adresse e-mail n’est pas valide, donc je l’ignore ({ $number }) : { $text }
list-households = 🏠 Dans un même foyer ou une même équipe, on ne se piochera pas entre soi : { $text }
list-households-off = 🏠 Ces foyers ou équipes sont ignorés : { $text }
list-households-unused = 🏠 Les foyers ne comptent qu’avant un tirage, donc ceux-ci sont ignorés : { $text }
list-household-too-large = ⚠️ Ignorés, car aucun tirage ne peut séparer autant de monde : { $text }
list-regions = 🌍 Les cadeaux resteront dans leur région : { $text }
list-regions-off = 🌍 Ces régions sont ignorées : { $text }
list-regions-unused = 🌍 Régions ignorées : { $text }. Une fête en accepte de deux à dix, aux noms courts, avant son tirage.
list-no-region = ⚠️ Ces personnes n’ont pas de région, et participeront après en avoir choisi une ({ $number }) : { $text }
list-mailed = ✉️ Invitations qui partent par e-mail : <b>{ $number }</b>
list-no-mail = ✉️ Je n’ai pas de serveur de messagerie, donc je ne garde pas les adresses e-mail. Tu recevras les invitations à distribuer.
list-added = ✅ Participants ajoutés : <b>{ $number }</b>

## Refusals

list-empty = Je n’y ai trouvé personne. Donne un nom par ligne, ou un fichier avec une colonne de noms.
list-too-long = Cette liste compte { $number } personnes, et le maximum pour une fête est de { $most }.
list-too-large = C’est trop lourd pour une liste de participants. Le maximum est de { $number } Mo, { $unpacked } Mo après décompression, et { $rows } lignes. Copie les noms dans un nouveau fichier.
list-unreadable = Je n’arrive pas à lire ce fichier. Enregistre-le en CSV ou en .xlsx, sans mot de passe, ou colle les noms.
list-out-of-date = Cet aperçu n’est plus à jour. Appuie de nouveau sur <b>Ajouter des participants</b>.
list-mend-first = Corrige d’abord ce que l’aperçu signale.

## Invitations

invitations-heading =
    <h3>💌 Invitations</h3>
    Donne à chaque personne la sienne. Elle sert une fois, puis lui donne un lien qu’aucun hôte ne voit.
invitations-unused = 💌 Invitations pas encore ouvertes : <b>{ $number }</b>
invitations-refused = ⚠️ L’e-mail n’est pas parvenu à <b>{ $names }</b>. Remets l’invitation toi-même, ou refais l’ajout avec une autre adresse.
invitations-no-device = <small>Pour un enfant sans téléphone, appuie sur <b>Amener quelqu’un</b> dans <b>Plus</b> et écris son nom.</small>
invitations-none = Toutes les invitations ont été ouvertes.
invitations-whose = Afficher une invitation
invitations-print = Cartes à imprimer
# On a printed card, in at most 50 characters.
card-scan = Scanne avec ton téléphone. Rien que pour toi.
mail-again-sure = Renvoyer l’invitation par e-mail aux personnes qui ne l’ont pas ouverte ? Chacune la reçoit { $number } fois au plus.
mailed-again = ✉️ Invitations renvoyées : <b>{ $number }</b>
draw-not-yet-come = 💌 Invitation pas encore ouverte : <b>{ $names }</b>. Ces personnes seront quand même dans le tirage : assure-toi qu’elles participeront.
