### The end of a party: revealing the Santas, and the souvenir.

## Buttons, of at most 32 characters.

button-reveal = Wichtel aufdecken
button-reveal-now = Aufdecken
button-reveal-me = Mich verraten
button-reveal-me-now = Verraten
button-souvenir = Andenken

## Thank-yous

thanks-from = 💌 <b>{ $name }</b> sagt danke!
thanks-for-prize = 💌 <b>{ $name }</b> bedankt sich für den Gewinn:
thanks-for-ordinary = 💌 <b>{ $name }</b> dankt dem Wichtel:
news-thanks = 💌 Für dich ist ein Dank angekommen.

## Revealing the Santas

detail-reveal = 🎭 Am Ende werden die Wichtel aufgedeckt.
secretsanta-invitation-reveal = Drück <b>Mitmachen</b>. Nach der Auslosung erfährst nur du, wen du beschenkst. Das bleibt bis zum Aufdecken geheim.
next-reveal = 🎉 <b>Alle Geschenke sind angekommen.</b> Wenn alle da sind, drück <b>Wichtel aufdecken</b>.
reveal-sure = <b>Alle Wichtel im Kanal aufdecken?</b> Sie werden nacheinander gezeigt. Das lässt sich nicht rückgängig machen.
reveal-early = ⚠️ Noch nicht als erhalten markierte Geschenke: <b>{ $number }</b>
reveal-begun = 🎭 Das Aufdecken hat im Kanal der Feier begonnen.
reveal-opening = <h2>🎭 Wer hat wen bewichtelt?</h2>
reveal-next = 🥁 Und wer hat <b>{ $name }</b> gezogen?
# The attributes are other ways to say it.
reveal-pair = 🎅 <b>{ $santa }</b> hat <b>{ $name }</b> gezogen!
    .second = 🎁 Bei <b>{ $name }</b> war es die ganze Zeit <b>{ $santa }</b>!
    .third = ✨ Der Wichtel von <b>{ $name }</b> war <b>{ $santa }</b>!
reveal-closing = 🎉 <b>Das waren alle.</b> Hier ist ein Bild zum Aufheben.
reveal-me-sure = <b>{ $name } verraten, dass du der Wichtel bist?</b> Sonst erfährt es niemand. Das lässt sich nicht rückgängig machen.

## The souvenir

souvenir-yours = 🖼️ Ein Bild zum Aufheben. Öffne es, um es zu speichern oder weiterzugeben.
souvenir-alt = Ein Andenken an { $title }. { $text }
souvenir-from = von { $name }
souvenir-drawn-by = gezogen von { $name }
souvenir-first-thanks = Der erste Dank

## Refusals. Each says what to do instead.

refused-exchange_already_thanked = Für dieses Geschenk hast du dich schon bedankt.
refused-exchange_already_revealed = Das ist kein Geheimnis mehr.
refused-exchange_santas_revealed = Die Wichtel sind aufgedeckt, darum kann nicht neu ausgelost werden.
refused-exchange_past_joining = Die Wichtel sind aufgedeckt, zum Mitmachen ist es also zu spät.
refused-exchange_no_reveal = Auf der Einladung stand nicht, dass die Wichtel aufgedeckt werden. Alle können aber <b>Mich verraten</b> drücken.
refused-exchange_reveal_too_late = Die Namen wurden als Geheimnis gezogen, darum ist es zu spät, ein Aufdecken anzukündigen.
