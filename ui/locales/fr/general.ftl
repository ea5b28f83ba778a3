### /partydice, and words that are used everywhere. French, model-written.

language-name = Français
on = Oui
off = Non
seconds = { $number } secondes
# In place of the name of a person who asked to be forgotten.
someone = Quelqu’un
# Separated by a comma and a space.
computer-names = Cannelle, Grelot, Praline, Papillote, Muscade, Comète, Nougat, Flocon, Cacao, Myrtille, Gaufrette, Paillette

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-partydice = Aide et réglages des jeux
command-partydice-help = Comment jouer, en cinq lignes
command-partydice-language = Choisis la langue de tes réponses privées et de tes MP
command-partydice-language-language = La langue que tu veux lire
    .name = langue
    .auto = La même que mon Discord
command-partydice-forget = Efface tout ce que ce bot garde sur toi
option-language = La langue des messages publics
    .name = langue
    .auto = La même que le serveur
option-turn_limit = Secondes par tour avant que le pilote automatique ne joue (45 par défaut)
    .name = temps_par_tour
option-narrate = Publie chaque coup dans un message pour tous. On peut aussi les recevoir pour soi
    .name = narration

help =
    🎁 <b>Dés et cadeaux</b> est un échange de cadeaux avec des dés et une cloche cachée. Pour commencer : <code>/giftdice new</code>.
    🎅 <b>Père Noël secret</b> est un simple tirage au sort, avec listes d’envies. Pour commencer : <code>/secretsanta new</code>.
    🪙 <b>Le puits aux vœux</b> est une course rapide, de deux à six. Pour commencer : <code>/wishwell new</code>, ou <code>/wishwell tournament</code> jusqu’à 100.
    👥 Tout le monde appuie sur <b>Participer</b>, et <b>Espace hôte</b> indique la suite à l’hôte. À ton tour, appuie sur <b>Lancer</b>.
    📖 Et aussi : <code>/giftdice rules</code>, <code>/wishwell rules</code>, <code>/partydice language</code>. 🛟 En cas de problème, écris à : { $contact }
# The $contact if whoever runs the bot has named none.
contact-owner = <b>{ $name }</b> sur Discord, propriétaire de ce bot
language-set = Désormais, je t’écris en français sur ce serveur.
language-automatic = Désormais, je t’écris dans la langue de ton Discord.

button-privacy = Confidentialité
privacy =
    <b>Ce qui est gardé.</b> Pour chaque partie et chaque <code>/secretsanta</code> : serveur, salon, coups, et l’identifiant Discord, les noms et la langue de chacun. Ce que tu écris ou importes : cadeaux, photos, listes d’envies, adresses, codes, dépenses et justificatifs, ce que tu ne peux pas recevoir, questions, notes de suivi, mercis et annonces de l’hôte. Ta région, et qui a été invité par son nom ou ne peut pas venir. Ton fuseau horaire, si tu fixes une date comme hôte. Les discussions ne sont jamais lues.

    <b>Combien de temps.</b> Une adresse est effacée dès tes paquets arrivés. Le reste, 45 jours après la fin d’une fête ou d’un Père Noël secret, et 7 jours après une course, une répétition ou une annulation. Un Père Noël secret, ou une fête jamais commencée, ferme après 60 jours sans activité, ou 14 jours après sa date si c’est plus tard. Les participants sont prévenus 7 jours avant. Tant qu’un paquet manque, ils peuvent prolonger la fête de 90 jours au plus. Qui a pioché qui est gardé 15 mois, pour l’éviter l’année suivante. De même pour les foyers, régions et réglages de la dernière fête, que le prochain hôte du serveur peut reprendre. Ta langue et ton fuseau restent tant que tu ne les changes ou effaces pas. Les données d’un serveur sont effacées quand le bot en est retiré.

    <b>Qui peut le lire.</b> Les joueurs ne voient que ce que les règles leur montrent. Les hôtes voient dépenses et justificatifs, mais aucun secret. La personne qui gère ce bot peut toutefois lire sa base de données. Les conditions de Discord lui demandent de la garder sur un disque chiffré. Un hôte peut montrer ce que voit le salon sur un grand écran, à quiconque en a le lien.

    <b>Tout effacer.</b> <code>/partydice forget</code> efface aussitôt tes données. Les messages déjà publiés restent sur Discord.
privacy-contact = <b>Questions et problèmes.</b> Écris à : { $contact }
button-forget = Effacer mes données
forget-sure =
    Cela efface, sur tous les serveurs, ton nom, ton fuseau horaire, tes cadeaux, photos, listes d’envies, adresses, codes, dépenses, questions, mercis et anciens tirages, et ta place dans un foyer.
    Tu quittes toute partie et tout Père Noël secret en cours, et les autres continuent. Les messages déjà publiés restent sur Discord. C’est définitif.
forgotten = C’est fait. Je ne garde plus rien sur toi.
forgetting = J’efface tes données. C’est un peu plus long que d’habitude, et ça se terminera tout seul.
