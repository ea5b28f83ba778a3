### The end of a party: revealing the Santas, and the souvenir.

## Buttons, of at most 32 characters.

button-reveal = Reveal the Santas
button-reveal-now = Reveal them
button-reveal-me = Reveal myself
button-reveal-me-now = Tell them
button-souvenir = Souvenir

## Thank-yous

thanks-from = 💌 <b>{ $name }</b> says thank you!
thanks-for-prize = 💌 <b>{ $name }</b> says thanks for the gift that they won:
thanks-for-ordinary = 💌 <b>{ $name }</b> thanks their Secret Santa:
news-thanks = 💌 A thank-you has come for you.

## Revealing the Santas

detail-reveal = 🎭 Santas are revealed at the end.
secretsanta-invitation-reveal = Press <b>Join</b>. Once the names are drawn, you learn in private whom you give a gift to. That stays secret until the reveal.
next-reveal = 🎉 <b>Every gift has arrived.</b> When everyone is around, press <b>Reveal the Santas</b>.
reveal-sure = <b>Reveal every Secret Santa in the channel?</b> They are shown one after the other. It cannot be undone.
reveal-early = ⚠️ Gifts not yet marked as received: <b>{ $number }</b>
reveal-begun = 🎭 The reveal has begun in the party's channel.
reveal-opening = <h2>🎭 Who was whose Secret Santa?</h2>
reveal-next = 🥁 And who drew <b>{ $name }</b>?
# The attributes are other ways to say it.
reveal-pair = 🎅 <b>{ $santa }</b> drew <b>{ $name }</b>!
    .second = 🎁 For <b>{ $name }</b>, it was <b>{ $santa }</b> all along!
    .third = ✨ The Secret Santa of <b>{ $name }</b> was <b>{ $santa }</b>!
reveal-closing = 🎉 <b>That was everyone.</b> Here is a picture to keep.
reveal-me-sure = <b>Tell { $name } that you are their Secret Santa?</b> Nobody else is told. It cannot be undone.

## The souvenir

souvenir-yours = 🖼️ A picture to keep. Open it to save it or pass it on.
souvenir-alt = A souvenir of { $title }. { $text }
souvenir-from = from { $name }
souvenir-drawn-by = drawn by { $name }
souvenir-first-thanks = First to say thanks

## Refusals. Each says what to do instead.

refused-exchange_already_thanked = You have said thanks for that gift already.
refused-exchange_already_revealed = That is no secret any more.
refused-exchange_santas_revealed = The Santas have been revealed, so the names cannot be drawn again.
refused-exchange_past_joining = The Santas have been revealed, so it is too late to join.
refused-exchange_no_reveal = The invitation did not say that the Santas would be revealed. Each can still press <b>Reveal myself</b>.
refused-exchange_reveal_too_late = The names were drawn as a secret, so it is too late to announce a reveal.
