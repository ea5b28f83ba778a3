### The end of a party: revealing the Santas, and the souvenir.

## Buttons, of at most 32 characters.

button-reveal = Svela i Babbi segreti
button-reveal-now = Svelali
button-reveal-me = Svela chi sono
button-reveal-me-now = Diglielo
button-souvenir = Ricordo

## Thank-yous

thanks-from = 💌 <b>{ $name }</b> ti ringrazia!
thanks-for-prize = 💌 <b>{ $name }</b> ringrazia per il regalo che ha vinto:
thanks-for-ordinary = 💌 <b>{ $name }</b> ringrazia il suo Babbo segreto:
news-thanks = 💌 È arrivato un grazie per te.

## Revealing the Santas

detail-reveal = 🎭 Babbi segreti svelati alla fine.
secretsanta-invitation-reveal = Premi <b>Partecipa</b>. Dopo l'estrazione saprai in privato a chi fare un regalo. Resta un segreto finché non viene svelato.
next-reveal = 🎉 <b>Sono arrivati tutti i regali.</b> Quando ci sono tutti, premi <b>Svela i Babbi segreti</b>.
reveal-sure = <b>Svelare tutti i Babbi segreti nel canale?</b> Compaiono uno dopo l'altro. Non si torna indietro.
reveal-early = ⚠️ Regali non ancora segnati come ricevuti: <b>{ $number }</b>
reveal-begun = 🎭 Ho iniziato a svelarli nel canale della festa.
reveal-opening = <h2>🎭 Chi era il Babbo segreto di chi?</h2>
reveal-next = 🥁 E chi ha estratto <b>{ $name }</b>?
# The attributes are other ways to say it.
reveal-pair = 🎅 <b>{ $santa }</b> ha estratto <b>{ $name }</b>!
    .second = 🎁 Per <b>{ $name }</b> era <b>{ $santa }</b> fin dall'inizio!
    .third = ✨ Il Babbo segreto di <b>{ $name }</b> era <b>{ $santa }</b>!
reveal-closing = 🎉 <b>Ecco tutti.</b> Un'immagine da conservare.
reveal-me-sure = <b>Dire a { $name } che sei il suo Babbo segreto?</b> Non lo saprà nessun altro. Non si torna indietro.

## The souvenir

souvenir-yours = 🖼️ Un'immagine da conservare. Aprila per salvarla o inoltrarla.
souvenir-alt = Un ricordo di { $title }. { $text }
souvenir-from = da { $name }
souvenir-drawn-by = nome estratto da { $name }
souvenir-first-thanks = Il primo grazie

## Refusals. Each says what to do instead.

refused-exchange_already_thanked = Hai già ringraziato per quel regalo.
refused-exchange_already_revealed = Non è più un segreto.
refused-exchange_santas_revealed = I Babbi segreti sono stati svelati, quindi non si può rifare l'estrazione.
refused-exchange_past_joining = I Babbi segreti sono già svelati, quindi è tardi per partecipare.
refused-exchange_no_reveal = L'invito non diceva che i Babbi segreti sarebbero stati svelati. Ognuno può comunque premere <b>Svela chi sono</b>.
refused-exchange_reveal_too_late = I nomi sono stati estratti in segreto, quindi è tardi per annunciare che saranno svelati.
