### Wishlists, addresses, and what guests cannot receive.

## Buttons, of at most 32 characters.

# *
button-wishes = Envies et adresse
# *
button-address = Adresse
button-cannot-receive = À éviter aussi

## On its way

restrictions-of-all = 🚫 <b>N’importe qui peut gagner ton cadeau, alors n’apporte rien de ceci :</b>
restrictions-go-on = <small>La liste continue dans <b>À éviter aussi</b>.</small>

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-wishlist = Liste d’envies
    .hint = Seule la personne qui a pioché ton nom la voit.
    .example = Du chocolat noir, des chaussettes dépareillées, rien de parfumé
field-address = Adresse
    .hint = Seule la personne qui t’envoie un cadeau la voit, après la partie. Effacée dès qu’il est arrivé.
    .example = Ta rue et ta ville, ou « mon bureau »
field-address-santa = { field-address }
    .hint = Seule la personne qui t’envoie un cadeau la voit. Effacée dès que tes cadeaux sont arrivés.
    .example = { field-address.example }
field-restrictions = Ce que tu ne peux pas recevoir
    .hint = Seule la personne qui t’offre un cadeau le voit. Cite les choses, sans dire pourquoi.
    .example = De l’alcool, tout ce qui est fragile
field-restrictions-game = { field-restrictions }
    .hint = Tout le monde le voit dans une liste commune, sans ton nom. Cite les choses, sans dire pourquoi.
    .example = { field-restrictions.example }

## Pictures in a wishlist

button-remove-pictures = Supprimer mes images
field-wish-pictures = Des images pour ta liste d’envies
    .hint = Facultatif, trois en tout au maximum. Seule la personne qui a pioché ton nom les voit.
wish-picture = 🖼️ <b>{ $name }</b> a mis ceci dans sa liste d’envies
own-wish-pictures = 🖼️ Images dans ta liste d’envies : { $number }
remove-pictures-sure = Supprimer toutes les images de ta liste d’envies ? Je n’en garde aucune copie.
# $problem says why.
wish-picture-refused = ⚠️ Tout est enregistré, sauf une image. { $problem }
wish-pictures-full = Une liste d’envies en contient { $number } au plus. Pour les changer, appuie sur <b>Plus</b>, puis sur <b>Supprimer mes images</b>.
