### The end of a party: thank-yous, revealing the Santas, and the souvenir.

## Buttons, of at most 32 characters.

button-thank = Say thanks
button-reveal = Reveal the Santas
button-reveal-now = Reveal them
button-reveal-me = Reveal myself
button-reveal-me-now = Tell them
button-souvenir = Souvenir

## Thank-yous

thanks-sent = 💌 Your thank-you is on its way.
thanks-photo-failed = ⚠️ I could not use that photo, so nothing was sent. { $problem } I have kept your words: press **Say thanks** again.
thanks-from = 💌 **{ $name }** says thank you!
thanks-for-prize = 💌 **{ $name }** says thanks for the gift that they won:
thanks-for-ordinary = 💌 **{ $name }** thanks their Secret Santa:
thanks-photo-alt = A photo with the thank-you from { $name }.
news-thanks = 💌 A thank-you has come for you.
field-thanks = Your thank-you
    .hint = It goes to whoever sent you the gift.
field-thanked-gift = What was it?
    .example = A teapot shaped like a walrus
field-thanks-photo = A photo, if you like
    .hint = Keep your address label out of it.
field-thanks-shared = Show it in the channel too
    .hint = A Secret Santa is not named there. What you got may then be on the souvenir.

## Revealing the Santas

detail-reveal = 🎭 The host will reveal the Secret Santas at the end.
secretsanta-invitation-reveal = Press **Join**. Once the names are drawn, you learn in private whom you give a gift to. That stays secret until the reveal.
next-reveal = 🎉 **Every gift has arrived.** When everyone is around, press **Reveal the Santas**.
reveal-sure = **Reveal every Secret Santa in the channel?** They are shown one after the other. It cannot be undone.
reveal-early = ⚠️ Gifts not yet marked as received: **{ $number }**
reveal-begun = 🎭 The reveal has begun in the party's channel.
reveal-opening = ## 🎭 Who was whose Secret Santa?
reveal-next = 🥁 And who drew **{ $name }**?
# The attributes are other ways to say it.
reveal-pair = 🎅 **{ $santa }** drew **{ $name }**!
    .second = 🎁 For **{ $name }**, it was **{ $santa }** all along!
    .third = ✨ The Secret Santa of **{ $name }** was **{ $santa }**!
reveal-closing = 🎉 **That was everyone.** Here is a picture to keep.
reveal-me-sure = **Tell { $name } that you are their Secret Santa?** Nobody else is told. It cannot be undone.
santa-is = 🎭 Your Secret Santa is **{ $name }**!
parcel-revealed = 🎭 **{ $name }** knows that it is you.

## The souvenir

souvenir-yours = 🖼️ A picture to keep. Open it to save it or pass it on.
souvenir-alt = A souvenir of { $title }. { $text }
souvenir-from = from { $name }
souvenir-drawn-by = drawn by { $name }
souvenir-first-thanks = First to say thanks

## Refusals

refused-exchange_already_thanked = You have said thanks for that gift already.
refused-exchange_already_revealed = That is no secret any more.
refused-exchange_santas_revealed = The Santas have been revealed, so the names cannot be drawn again.
refused-exchange_past_joining = The Santas have been revealed, so it is too late to join.
refused-exchange_no_reveal = The invitation did not say that the Santas would be revealed. Each can still press **Reveal myself**.
refused-exchange_reveal_too_late = The names were drawn as a secret, so it is too late to announce a reveal.
