### Wishlists, addresses, and what guests cannot receive.

## Buttons, of at most 32 characters. Those marked * are also a form's title.

# *
button-wishes = Wishlist and address
# *
button-address = Delivery note
button-cannot-receive = More to avoid

## On its way

restrictions-of-all = 🚫 <b>Any guest may end up with your gift, so please bring none of this:</b>
restrictions-go-on = <small>The list goes on under <b>More to avoid</b>.</small>

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-wishlist = Wishlist
    .hint = Seen only by whoever drew your name.
    .example = Dark chocolate, odd socks, nothing scented
field-address = Delivery note
    .hint = Seen only by whoever sends you a gift, after the game. Deleted once it has arrived.
    .example = Your address, "my desk" or "digital only"
field-address-santa = { field-address }
    .hint = Seen only by whoever sends you a gift. Deleted once your gifts have arrived.
    .example = { field-address.example }
field-restrictions = What you cannot receive
    .hint = Seen only by whoever sends you a gift. Name things, and give no reasons.
    .example = Alcohol, anything fragile
field-restrictions-game = { field-restrictions }
    .hint = All guests see it in one list, without your name. Name things, and give no reasons.
    .example = { field-restrictions.example }
