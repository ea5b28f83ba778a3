### The draw, exclusions, and guests without a Santa.

## Buttons, of at most 32 characters.

button-draw = Tirer au sort
button-exclusions = Exclusions
button-lift = Lever une exclusion
button-draw-now = Faire le tirage
button-draw-without = Tirage sans eux
button-draw-with = Tirage avec eux
button-redraw = Refaire le tirage
button-give-to-another = Lui offrir le mien
button-second-gift = Offrir un second cadeau

## The draw

drawn = Le tirage est fait, et je préviens tout le monde.
names-drawn = 🎩 <b>Le tirage est fait !</b> Ta mission arrive en MP. Tu peux aussi la lire en privé, quand tu veux, avec <b>Mon secret</b> ou <code>/{ $command } me</code>.
small-group = ⚠️ Dans un si petit groupe, on peut deviner certaines paires à partir de la sienne.
assignment-gag =
    🎭 Tu choisis un <b>cadeau rigolo</b> pour <b>{ $name }</b>.
    Cette personne commence la partie avec. Ne l’envoie pas encore : les dés décideront qui le garde.
assignment-ordinary =
    🎅 Tu offres un <b>cadeau du Père Noël secret</b> classique à <b>{ $name }</b>.
    Il n’est pas mis en jeu : inutile d’attendre la partie.
wishlist-of = Liste d’envies pour <b>{ $name }</b> :
wishlist-none = <b>{ $name }</b> n’a pas encore de liste d’envies. Je te préviens dès que ça change.
address-of = Adresse pour <b>{ $name }</b> :
address-none = <b>{ $name }</b> n’a pas encore donné d’adresse. Je te préviens dès qu’il y en a une.
address-ask = Tu peux la lui demander dans <b>Questions</b>.
obstacle-too-few =
    { $names ->
        [2] Il faut au moins trois participants pour un double tirage. Propose à d’autres d’appuyer sur <b>Participer</b>.
       *[other] Il faut au moins deux participants pour un tirage. Propose à d’autres d’appuyer sur <b>Participer</b>.
    }
obstacle-crowded = Pour <b>{ $givers }</b>, le choix se limite à <b>{ $receivers }</b>, et ce n’est pas assez.
obstacle-nobody = Les exclusions ne laissent à <b>{ $givers }</b> personne à qui offrir.
obstacle-relax = Invite plus de monde, ou lève des exclusions pour permettre tout ceci :
obstacle-pair = <li>{ $giver } peut offrir à { $receiver }</li>
names-and-more = { $names } et { $number } de plus
list-goes-on = …et { $number } de plus
names-drawn-again = 🎩 <b>L’hôte a refait le tirage.</b> Oublie ce que je t’ai dit avant. Ta mission arrive en MP, et elle est déjà visible avec <b>Mon secret</b> ou <code>/{ $command } me</code>.
draw-computers = Il y a des joueurs virtuels à cette fête. S’ils sont dans le tirage, de vraies personnes devront leur acheter des cadeaux.
draw-early = 🎩 <b>Tirer au sort maintenant ?</b> Le tirage est prévu le { $date }, et certains comptent peut-être sur ce délai pour s’inscrire.
redraw-sure =
    <b>Refaire tout le tirage ?</b> Des cadeaux sont peut-être déjà achetés. Tout le monde sera prévenu, dans le salon et en MP.
    { $number ->
        [0] C’est la dernière fois que tu peux refaire le tirage ou changer les exclusions.
        [one] Ensuite, tu pourras encore refaire le tirage ou changer les exclusions une fois.
       *[other] Ensuite, tu pourras encore refaire le tirage ou changer les exclusions { $number } fois.
    }
exclusions-changed = 🚫 L’hôte a changé qui peut piocher qui. Si ta mission change, je te préviens, et <b>Mon secret</b> le signale.
assignment-recheck = ⚠️ Tu avais un cadeau prêt pour quelqu’un d’autre. Convient-il aussi à cette personne ?
no-name-gag = ⏳ Il ne reste personne pour qui choisir un cadeau rigolo : apporte celui que tu veux. Je te préviens si ça change.
no-name-ordinary = ⏳ Personne n’a besoin d’un Père Noël secret pour l’instant : tu n’as rien à offrir. Je te préviens si ça change.
no-giver-gag = ⏳ Personne n’est libre pour te choisir un cadeau rigolo. Tu en auras quand même un en début de partie.
no-giver-ordinary = ⏳ La liste des participants a changé, et aucun Père Noël secret n’est libre pour toi. Je cherche un volontaire, sans dire ton nom.
santa-offered = 🙋 <b>{ $name }</b> aimerait être ton Père Noël secret. Puis-je lui montrer ton nom, tes envies et ton adresse ?

## The host's panel

exclusions-heading =
    <h3>🚫 Qui ne doit pas piocher qui</h3>
    🏠 Dans un <b>foyer</b> ou une équipe, on ne se pioche pas entre soi. Je le proposerai de nouveau l’an prochain.
    ↔️ <b>Deux personnes</b> sont séparées pour cette fois seulement.
    ➡️ En <b>sens unique</b>, une personne ne pioche pas l’autre.
    <small>Tu peux citer des personnes pas encore inscrites. Si possible, j’évite aussi les paires de l’an dernier, et que deux personnes se piochent l’une l’autre.</small>
exclusions-after-draw =
    Le tirage est fait : une nouvelle exclusion peut changer des missions. Un cadeau du Père Noël secret déjà prêt ne bouge pas, pas plus qu’un nom impossible à remplacer. Chaque changement est signalé à toute la fête.
    { $number ->
        [0] Tu ne peux plus changer les exclusions ni refaire le tirage.
        [one] Tu peux encore changer les exclusions ou refaire le tirage une fois.
       *[other] Tu peux encore changer les exclusions ou refaire le tirage { $number } fois.
    }
exclusions-none = Aucune exclusion pour l’instant.
exclusions-whom = <b>{ $name }</b> ne doit pas piocher qui ?
exclusions-lift = Lever une exclusion ne change aucune mission, sauf si cela comble un trou dans le tirage.
exclusions-lift-which = Laquelle lever ?
# These three are also choices in a list, so they have no tags. Names follow the third.
exclusion-one-way = ➡️ { $giver } ne pioche pas { $receiver }
exclusion-mutual = ↔️ { $first } et { $second } ne se piochent pas
exclusion-household = 🏠 Foyer ou équipe :
exclusion-unnamed = { $number } de la dernière fois, pas encore là
# At most 150 characters each.
pick-household = 🏠 Ajouter un foyer ou une équipe
pick-mutual = ↔️ Séparer deux personnes
pick-one-way = ➡️ Sens unique : choisis qui offre
pick-one-way-to = Choisis une ou plusieurs personnes

## A guest without a Santa

step-in-heading = <h3>🎅 Dépanner quelqu’un qui n’a pas de Père Noël secret</h3>
