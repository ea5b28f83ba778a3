### The end of a party: revealing the Santas, and the souvenir.

## Buttons, of at most 32 characters.

button-reveal = Révéler les Pères Noël
button-reveal-now = Les révéler
button-reveal-me = Révéler qui je suis
button-reveal-me-now = Le lui dire
button-souvenir = Souvenir

## Thank-yous

thanks-from = 💌 <b>{ $name }</b> te dit merci !
thanks-for-prize = 💌 <b>{ $name }</b> dit merci pour le cadeau gagné :
thanks-for-ordinary = 💌 <b>{ $name }</b> remercie son Père Noël secret :
news-thanks = 💌 Un merci est arrivé pour toi.

## Revealing the Santas

detail-reveal = 🎭 Pères Noël révélés à la fin.
secretsanta-invitation-reveal = Appuie sur <b>Participer</b>. Après le tirage, tu sauras en privé à qui offrir un cadeau. Cela reste secret jusqu’à la révélation.
next-reveal = 🎉 <b>Tous les cadeaux sont arrivés.</b> Quand tout le monde est là, appuie sur <b>Révéler les Pères Noël</b>.
reveal-sure = <b>Révéler tous les Pères Noël secrets dans le salon ?</b> Je les montre l’un après l’autre. C’est définitif.
reveal-early = ⚠️ Cadeaux pas encore marqués comme reçus : <b>{ $number }</b>
reveal-begun = 🎭 La révélation a commencé dans le salon de la fête.
reveal-opening = <h2>🎭 Qui était le Père Noël secret de qui ?</h2>
reveal-next = 🥁 Et qui a pioché <b>{ $name }</b> ?
# The attributes are other ways to say it.
reveal-pair = 🎅 <b>{ $santa }</b> a pioché <b>{ $name }</b> !
    .second = 🎁 Pour <b>{ $name }</b>, c’était <b>{ $santa }</b> depuis le début !
    .third = ✨ <b>{ $name }</b> avait pour Père Noël secret… <b>{ $santa }</b> !
reveal-closing = 🎉 <b>Et voilà, tout le monde y est.</b> Voici une image à garder.
reveal-me-sure = <b>Dire à { $name } que tu es son Père Noël secret ?</b> Personne d’autre ne le saura. C’est définitif.

## The souvenir

souvenir-yours = 🖼️ Une image à garder. Ouvre-la pour l’enregistrer ou la partager.
souvenir-alt = Un souvenir : { $title }. { $text }
souvenir-from = offert par { $name }
souvenir-drawn-by = nom pioché par { $name }
souvenir-first-thanks = Le premier merci

## Refusals. Each says what to do instead.

refused-exchange_already_thanked = Tu as déjà dit merci pour ce cadeau.
refused-exchange_already_revealed = Ce n’est plus un secret.
refused-exchange_santas_revealed = Les Pères Noël sont révélés : on ne peut plus refaire le tirage.
refused-exchange_past_joining = Les Pères Noël sont révélés : il est trop tard pour participer.
refused-exchange_no_reveal = L’invitation ne disait pas que les Pères Noël seraient révélés. Chacun peut quand même appuyer sur <b>Révéler qui je suis</b>.
refused-exchange_reveal_too_late = Le tirage devait rester secret : il est trop tard pour annoncer une révélation.
