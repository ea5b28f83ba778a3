### The end of a party: thank-yous, revealing the Santas, and the souvenir.

## Buttons, of at most 32 characters.

button-thank = Ringrazia
button-reveal = Svela i Babbi segreti
button-reveal-now = Svelali
button-reveal-me = Svela chi sono
button-reveal-me-now = Diglielo
button-souvenir = Ricordo

## Thank-yous

thanks-sent = 💌 Il tuo grazie è in arrivo.
thanks-photo-failed = ⚠️ Non ho potuto usare quella foto, quindi non ho inviato nulla. { $problem } Ho tenuto le tue parole: premi di nuovo **Ringrazia**.
thanks-from = 💌 **{ $name }** ti ringrazia!
thanks-for-prize = 💌 **{ $name }** ringrazia per il regalo che ha vinto:
thanks-for-ordinary = 💌 **{ $name }** ringrazia il suo Babbo segreto:
thanks-photo-alt = Una foto con il grazie di { $name }.
news-thanks = 💌 È arrivato un grazie per te.
field-thanks = Il tuo grazie
    .hint = Arriva a chi ti ha spedito il regalo.
field-thanked-gift = Che cos'era?
    .example = Una teiera a forma di tricheco
field-thanks-photo = Una foto, se vuoi
    .hint = Fai in modo che non si veda l'etichetta con l'indirizzo.
field-thanks-shared = Mostralo anche nel canale
    .hint = Lì il Babbo segreto non viene nominato. Il tuo regalo potrà comparire nel ricordo.

## Revealing the Santas

detail-reveal = 🎭 Alla fine chi organizza svelerà i Babbi segreti.
secretsanta-invitation-reveal = Premi **Partecipa**. Dopo l'estrazione saprai in privato a chi fare un regalo. Resta un segreto finché non viene svelato.
next-reveal = 🎉 **Sono arrivati tutti i regali.** Quando ci sono tutti, premi **Svela i Babbi segreti**.
reveal-sure = **Svelare tutti i Babbi segreti nel canale?** Compaiono uno dopo l'altro. Non si torna indietro.
reveal-early = ⚠️ Regali non ancora segnati come ricevuti: **{ $number }**
reveal-begun = 🎭 Ho iniziato a svelarli nel canale della festa.
reveal-opening = ## 🎭 Chi era il Babbo segreto di chi?
reveal-next = 🥁 E chi ha estratto **{ $name }**?
# The attributes are other ways to say it.
reveal-pair = 🎅 **{ $santa }** ha estratto **{ $name }**!
    .second = 🎁 Per **{ $name }** era **{ $santa }** fin dall'inizio!
    .third = ✨ Il Babbo segreto di **{ $name }** era **{ $santa }**!
reveal-closing = 🎉 **Ecco tutti.** Un'immagine da conservare.
reveal-me-sure = **Dire a { $name } che sei il suo Babbo segreto?** Non lo saprà nessun altro. Non si torna indietro.
santa-is = 🎭 Il tuo Babbo segreto è **{ $name }**!
parcel-revealed = 🎭 **{ $name }** sa che sei tu.

## The souvenir

souvenir-yours = 🖼️ Un'immagine da conservare. Aprila per salvarla o inoltrarla.
souvenir-alt = Un ricordo di { $title }. { $text }
souvenir-from = da { $name }
souvenir-drawn-by = nome estratto da { $name }
souvenir-first-thanks = Il primo grazie

## Refusals

refused-exchange_already_thanked = Hai già ringraziato per quel regalo.
refused-exchange_already_revealed = Non è più un segreto.
refused-exchange_santas_revealed = I Babbi segreti sono stati svelati, quindi non si può rifare l'estrazione.
refused-exchange_past_joining = I Babbi segreti sono già svelati, quindi è tardi per partecipare.
refused-exchange_no_reveal = L'invito non diceva che i Babbi segreti sarebbero stati svelati. Ognuno può comunque premere **Svela chi sono**.
refused-exchange_reveal_too_late = I nomi sono stati estratti in segreto, quindi è tardi per annunciare che saranno svelati.
