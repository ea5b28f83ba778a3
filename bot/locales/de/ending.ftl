### The end of a party: thank-yous, revealing the Santas, and the souvenir.

## Buttons, of at most 32 characters.

button-thank = Danke sagen
button-reveal = Wichtel aufdecken
button-reveal-now = Aufdecken
button-reveal-me = Mich verraten
button-reveal-me-now = Verraten
button-souvenir = Andenken

## Thank-yous

thanks-sent = 💌 Dein Dank ist unterwegs.
thanks-photo-failed = ⚠️ Mit dem Foto konnte ich nichts anfangen, darum ist nichts verschickt. { $problem } Deine Worte habe ich behalten: Drück noch einmal **Danke sagen**.
thanks-from = 💌 **{ $name }** sagt danke!
thanks-for-prize = 💌 **{ $name }** bedankt sich für den Gewinn:
thanks-for-ordinary = 💌 **{ $name }** dankt dem Wichtel:
thanks-photo-alt = Ein Foto zum Dank von { $name }.
news-thanks = 💌 Für dich ist ein Dank angekommen.
field-thanks = Dein Dank
    .hint = Er geht an die Person, die dir das Geschenk geschickt hat.
field-thanked-gift = Was war es?
    .example = Eine Teekanne in Walrossform
field-thanks-photo = Ein Foto, wenn du magst
    .hint = Achte darauf, dass dein Adressaufkleber nicht zu sehen ist.
field-thanks-shared = Auch im Kanal zeigen
    .hint = Ein Wichtel wird dort nicht genannt. Dein Geschenk kann dann aufs Andenken kommen.

## Revealing the Santas

detail-reveal = 🎭 Am Ende deckt die Leitung die Wichtel auf.
secretsanta-invitation-reveal = Drück **Mitmachen**. Nach der Auslosung erfährst nur du, wen du beschenkst. Das bleibt bis zum Aufdecken geheim.
next-reveal = 🎉 **Alle Geschenke sind angekommen.** Wenn alle da sind, drück **Wichtel aufdecken**.
reveal-sure = **Alle Wichtel im Kanal aufdecken?** Sie werden nacheinander gezeigt. Das lässt sich nicht rückgängig machen.
reveal-early = ⚠️ Noch nicht als erhalten markierte Geschenke: **{ $number }**
reveal-begun = 🎭 Das Aufdecken hat im Kanal der Feier begonnen.
reveal-opening = ## 🎭 Wer hat wen bewichtelt?
reveal-next = 🥁 Und wer hat **{ $name }** gezogen?
# The attributes are other ways to say it.
reveal-pair = 🎅 **{ $santa }** hat **{ $name }** gezogen!
    .second = 🎁 Bei **{ $name }** war es die ganze Zeit **{ $santa }**!
    .third = ✨ Der Wichtel von **{ $name }** war **{ $santa }**!
reveal-closing = 🎉 **Das waren alle.** Hier ist ein Bild zum Aufheben.
reveal-me-sure = **{ $name } verraten, dass du der Wichtel bist?** Sonst erfährt es niemand. Das lässt sich nicht rückgängig machen.
santa-is = 🎭 Dein Wichtel ist **{ $name }**!
parcel-revealed = 🎭 **{ $name }** weiß, dass du es bist.

## The souvenir

souvenir-yours = 🖼️ Ein Bild zum Aufheben. Öffne es, um es zu speichern oder weiterzugeben.
souvenir-alt = Ein Andenken an { $title }. { $text }
souvenir-from = von { $name }
souvenir-drawn-by = gezogen von { $name }
souvenir-first-thanks = Der erste Dank

## Refusals

refused-exchange_already_thanked = Für dieses Geschenk hast du dich schon bedankt.
refused-exchange_already_revealed = Das ist kein Geheimnis mehr.
refused-exchange_santas_revealed = Die Wichtel sind aufgedeckt, darum kann nicht neu ausgelost werden.
refused-exchange_past_joining = Die Wichtel sind aufgedeckt, zum Mitmachen ist es also zu spät.
refused-exchange_no_reveal = Auf der Einladung stand nicht, dass die Wichtel aufgedeckt werden. Alle können aber **Mich verraten** drücken.
refused-exchange_reveal_too_late = Die Namen wurden als Geheimnis gezogen, darum ist es zu spät, ein Aufdecken anzukündigen.
