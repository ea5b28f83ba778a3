### A party's details, dates, updates, and taking over the last one's setup.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

party-opened-draw = L’invitation est publiée ! Appuie sur <b>Participer</b> si tu veux en être. Quand tout le monde est inscrit, appuie sur <b>Espace hôte</b>, puis sur <b>Tirer au sort</b>.
option-draw_at = Quand clore les inscriptions et tirer au sort sans toi, par exemple : 1 déc 12:00 Paris
    .name = tirage
option-role = Un rôle à inviter, avec une seule mention
    .name = rôle
option-regions = Les régions dont aucun cadeau ne doit sortir, par exemple : UE, Suisse, Canada
    .name = régions
party-opened-on-time = L’invitation est publiée ! Appuie sur <b>Participer</b> si tu veux en être. Je ferai le tirage à l’heure prévue, et les rappels. Tout le reste est dans <b>Espace hôte</b>.

## Buttons, of at most 32 characters.

# *
button-details = Détails de la fête
button-rehearse = Répéter dans un fil
button-retype = Réécrire la date
button-cant-come = Je ne peux pas venir
button-welcome = Invitation et visio
button-plan = Dates et régions
button-reuse = Comme la dernière fois
button-updates = Faire une annonce
button-write-update = L’écrire
button-calendar = Ajouter à l’agenda

## The host's panel

rehearsal-open = 🎭 Ta répétition est dans { $thread }, avec des joueurs virtuels. Rien là-bas ne touche à la vraie fête.
rehearsal-no-thread = Je ne peux pas créer de fil ici. Pour répéter, utilise <code>/{ $command } new</code> dans un autre salon.
rehearsal-no-permission = Pour répéter dans un fil, il me manque des permissions : { $permissions }. Sinon, utilise <code>/{ $command } new</code> dans un autre salon.

## The invitation

detail-event = 🗓️ <a to={ $link }>Événement Discord</a>

## The host's updates

update-explained =
    <h3>📣 Faire une annonce</h3>
    Elle paraît dans le salon de la fête, et mentionne une fois chaque participant.
update-sent = ✅ Ton annonce va paraître.
update-latest = 📣 <b>La dernière annonce</b>
update-from = 📣 <b>{ $name }</b> a une annonce pour <b>{ $title }</b> :

## More settings

call-no-link = ⚠️ Le lien de la visio n’a pas changé, car ceci ne commence pas par https:// ou contient un espace : { $text }
event-not-yours = ⚠️ Il n’y a pas d’événement Discord, car tu ne pourrais pas en créer toi-même. Il faut pour cela : { $permissions }.
event-not-mine = ⚠️ Il n’y a pas d’événement Discord, car il me manque : { $permissions }. Les participants peuvent toujours utiliser <b>Ajouter à l’agenda</b>.
event-needs-time = ⚠️ Un événement Discord demande une date avec une heure. Fixe-la dans <b>Détails de la fête</b>, puis active l’événement.
event-join = L’invitation est dans { $link }
dm-host-event = ⚠️ Je n’ai pas pu mettre à jour l’événement de la fête. Il me manque peut-être la permission de créer des événements, ou le serveur en a trop. Vérifie l’événement toi-même. La fête continue.
calendar-file = 📅 Ouvre ce fichier pour ajouter la fête à ton agenda. Si la date change, télécharge-le de nouveau.
calendar-no-date = Cette fête n’a pas de date pour l’instant.

## Without the host

next-draw-at = 🎩 Je ferai le tirage le { $date }.
next-guests = 👉 Pour cela, il faut encore des participants.
next-remind = 👉 Certains n’ont pas tout rempli. Je le leur rappelle la veille, ou tu peux <b>Envoyer un rappel</b> maintenant.
panel-no-draw = ⚠️ En l’état, aucun tirage n’est possible. <b>Exclusions</b> explique pourquoi.
dm-host-draw_in_doubt = ⚠️ <b>Je dois faire le tirage d’ici un jour, et en l’état, c’est impossible.</b>
dm-host-draw_failed = ⚠️ <b>Je n’ai pas pu faire le tirage à l’heure prévue.</b> Rien n’a changé, et aucun participant n’a été prévenu. Une fois le problème réglé, appuie sur <b>Tirer au sort</b> ou fixe une autre heure.
dm-eve = 🔔 <b>C’est pour bientôt !</b>
party-time = 🎉 <b>{ $title } : c’est l’heure !</b>
party-time-roll = Appuie sur <b>Je suis là</b>. L’hôte lance la partie, et qui n’a pas répondu d’ici là commence en pilote automatique.
tally-wishlists = 📝 Listes d’envies écrites : <b>{ $number } sur { $total }</b>

## Regions

pick-region = Choisis ta région
todo-region = <li>Choisis ta région.</li>
own-region = 🌍 Ta région : <b>{ $region }</b>.
own-region-joins = Elle a trop peu de participants et rejoint donc la région <b>{ $region }</b> : tes cadeaux passeront peut-être cette frontière.
own-region-asked = 🔔 J’ai demandé à l’hôte de te mettre dans la région <b>{ $region }</b>.
assignment-abroad = 🌍 Cette personne est dans la région <b>{ $region }</b> : ce cadeau sort donc de la tienne.
region-moved = 🌍 L’hôte a mis <b>{ $name }</b> dans une autre région. Si cela change la mission de quelqu’un, je le lui dis.
region-request = 🌍 <b>{ $name }</b> demande à passer dans la région <b>{ $region }</b>. Réponds dans <b>Faire entrer</b>.
region-move-explained = 🌍 Mauvaise région ? Tant que ton cadeau n’est pas prêt, choisis-en une autre et je demanderai à l’hôte. Ta mission pourra alors changer.
tally-regions = 🌍 Régions choisies : <b>{ $number } sur { $total }</b>
regions-unusable = ⚠️ Les régions n’ont pas changé. Dans <b>Fête</b>, <b>Réglages</b>, indiques-en 2 à { $most }, séparées par des virgules, de { $number } caractères au plus chacune. Tu as écrit : { $text }
region-absorbed = ⚠️ La région <b>{ $region }</b> a trop peu de participants et rejoint donc la région <b>{ $other }</b>. Des cadeaux passeront cette frontière.
region-small = ⚠️ Il y a si peu de participants côté <b>{ $regions }</b> qu’ils peuvent deviner certaines paires à partir de la leur.
region-placed = 🌍 Dans la plus grande région, faute d’avoir choisi : { $names }
region-unpicked =
    { $number ->
        [0] 🌍 Tout le monde a choisi sa région.
        [one] 🌍 Une personne n’a pas choisi de région, et irait dans la région <b>{ $region }</b>.
       *[other] 🌍 { $number } personnes n’ont pas choisi de région, et iraient dans la région <b>{ $region }</b>.
    }
dm-host-regions = 🌍 Un mot sur les régions :
news-regions = 🌍 <b>Cette fête a maintenant des régions.</b> Choisis la tienne dans <b>Mon secret</b>.
news-placed = 🌍 <b>Tu n’avais pas choisi de région, alors je t’ai attribué la plus grande.</b> Si ce n’est pas la bonne, préviens l’hôte.
news-move = 🌍 <b>L’hôte a répondu à ta demande de changer de région.</b>
news-abroad = 🌍 <b>Un de tes cadeaux est peut-être pour quelqu’un d’une autre région.</b>
news-placed-movable = 🌍 <b>Tu n’avais pas choisi de région, alors je t’ai attribué la plus grande.</b> Si ce n’est pas la bonne, changes-en dans <b>Mon secret</b>, <b>Plus</b>, avant d’acheter un cadeau.
start-one-ring = 🌍 À une seule table, les cadeaux changent de région. <b>Jouer par petites tables</b> évite cela.

## Next year

reuse-offer = ♻️ <b>La dernière fête de ce serveur avait :</b> { $text }
reuse-households =
    { $number ->
        [0] aucun foyer
        [one] un foyer
       *[other] { $number } foyers
    }
reuse-settings = ses propres réglages
reused = ✅ Repris de la dernière fête. Ce que tu avais déjà réglé ne change pas.
reuse-gone = Il ne reste plus rien de la dernière fête.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-welcome = Quelques lignes de ta part
    .hint = Elles s’affichent en haut de l’invitation.
field-call = Le lien de la visio
    .hint = Toute personne qui peut lire le salon le voit.
    .example = https://meet.example.com/fete
field-event = Événement Discord
    .hint = Tout le serveur en voit le titre, la date, le genre de cadeau et le budget.
field-draw_at = Date et heure du tirage
    .hint = Les inscriptions ferment alors, et l’éventuel tirage se fait sans toi.
    .example = 1 déc 12:00 Paris
field-post_by = Date limite d’envoi
    .hint = Si tu laisses vide, je la déduis de la date de la fête.
    .example = 12 déc
field-regions = Régions
    .hint = Chacun en choisit une pour participer, et les cadeaux n’en sortent pas.
    .example = UE, Suisse, Canada
field-update = Ton annonce

## Refusals. Each says what to do instead.

refused-exchange_draw_after_party = Le tirage doit avoir lieu avant la fête. Décale l’un des deux.
refused-exchange_post_before_draw = Le tirage doit avoir lieu avant la date limite d’envoi. Décale l’un des deux.
refused-exchange_post_after_date = La date limite d’envoi ne peut pas tomber après le jour où les cadeaux sont attendus. Décale l’un des deux.
refused-exchange_needs_a_time = Il faut aussi une heure pour le tirage, par exemple <code>1 déc 12:00 Paris</code>.
refused-exchange_nobody_to_nudge = Tout le monde a répondu, ou a été mentionné il y a moins d’un jour. Réessaie demain.
refused-exchange_regions_locked = Les régions sont maintenant fixées, et ne peuvent plus changer.
refused-exchange_region_gift_bought = Tu as déjà un cadeau prêt : ta région ne change donc plus.
refused-exchange_region_first = Appuie sur <b>Participer</b>, et choisis ta région.
refused-exchange_too_many_invited = Une fête peut inviter { $number } personnes par leur nom. Invite plutôt un rôle.
refused-exchange_too_many_updates = Une fête a droit à { $number } annonces. Écris directement dans le salon.
refused-exchange_update_sent = Cette annonce est déjà faite.

## Settings, and the reply to a new party

button-budget-and-date = Budget et date
button-reveal-on = Révéler à la fin
button-reveal-off = Garder le secret
button-last-time = Comme la dernière fête
ask-handover = <li><b>Comment remet-on les cadeaux ?</b> Par la poste, sauf si tu choisis autre chose.</li>
ask-budget-and-date = <li><b>Quel budget par cadeau, et pour quel jour ?</b></li>
ask-reveal = <li><b>Révèle-t-on les Pères Noël à la fin ?</b> Il faut le dire avant le tirage.</li>
setting-reveal-on = 🎭 Les Pères Noël sont révélés à la fin.
setting-reveal-off = 🤫 Les Pères Noël restent secrets.
setting-reveal-fixed = <small>Cela ne peut plus changer : les participants doivent le savoir avant le tirage.</small>
setting-revealed = <small>Cela ne peut plus changer : ils sont déjà révélés.</small>
no-reveal-sure = Ne pas révéler les Pères Noël ? Le tirage est fait : tu ne pourras plus rétablir la révélation.
reuse-nothing = Aucune fête passée de ce serveur n’a quelque chose à apporter à celle-ci.
