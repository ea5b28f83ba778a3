### Wishlists, addresses, and what guests cannot receive.

## Buttons, of at most 32 characters.

# *
button-wishes = Wishlist and address
# *
button-address = Address
button-cannot-receive = More to avoid

## On its way

restrictions-of-all = 🚫 <b>Any guest may end up with your gift, so please bring none of this:</b>
restrictions-go-on = <small>The list goes on under <b>More to avoid</b>.</small>

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-wishlist = Wishlist
    .hint = Seen only by whoever drew your name.
    .example = Dark chocolate, odd socks, nothing scented
field-address = Address
    .hint = Seen only by whoever sends you a gift, after the game. Deleted once it has arrived.
    .example = Your street and town, or "my desk"
field-address-santa = { field-address }
    .hint = Seen only by whoever sends you a gift. Deleted once your gifts have arrived.
    .example = { field-address.example }
field-restrictions = What you cannot receive
    .hint = Seen only by whoever gives you a gift. Name things, and give no reasons.
    .example = Alcohol, anything fragile
field-restrictions-game = { field-restrictions }
    .hint = All guests see it in one list, without your name. Name things, and give no reasons.
    .example = { field-restrictions.example }

## Pictures in a wishlist

button-remove-pictures = Remove my pictures
field-wish-pictures = Pictures for your wishlist
    .hint = Optional, and three at most in all. Seen only by whoever drew your name.
wish-picture = 🖼️ From the wishlist of <b>{ $name }</b>
own-wish-pictures = 🖼️ Pictures in your wishlist: { $number }
remove-pictures-sure = Remove all the pictures from your wishlist? I keep no copy.
# $problem says why.
wish-picture-refused = ⚠️ The rest is saved, but a picture is not. { $problem }
wish-pictures-full = A wishlist holds { $number }. To change them, press <b>More</b> and then <b>Remove my pictures</b>.
