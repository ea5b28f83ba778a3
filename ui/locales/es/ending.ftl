### The end of a party: revealing the Santas, and the souvenir.

## Buttons, of at most 32 characters.

button-reveal = Revelar los amigos secretos
button-reveal-now = Revelarlos
button-reveal-me = Revelar quién soy
button-reveal-me-now = Decírselo
button-souvenir = Recuerdo

## Thank-yous

thanks-from = 💌 ¡<b>{ $name }</b> te da las gracias!
thanks-for-prize = 💌 <b>{ $name }</b> da las gracias por el regalo que ganó:
thanks-for-ordinary = 💌 <b>{ $name }</b> da las gracias a su amigo secreto:
news-thanks = 💌 Tienes un agradecimiento.

## Revealing the Santas

detail-reveal = 🎭 Amigos secretos: se revelan al final.
secretsanta-invitation-reveal = Pulsa <b>Unirme</b>. Tras el sorteo sabrás en privado a quién le haces un regalo. Será un secreto hasta que se revele.
next-reveal = 🎉 <b>Han llegado todos los regalos.</b> Cuando esté todo el mundo, pulsa <b>Revelar los amigos secretos</b>.
reveal-sure = <b>¿Revelar todos los amigos secretos en el canal?</b> Se muestran uno tras otro. No se puede deshacer.
reveal-early = ⚠️ Regalos que aún no constan como recibidos: <b>{ $number }</b>
reveal-begun = 🎭 La revelación ha empezado en el canal de la fiesta.
reveal-opening = <h2>🎭 ¿Quién era el amigo secreto de quién?</h2>
reveal-next = 🥁 ¿Y a quién le tocó <b>{ $name }</b>?
# The attributes are other ways to say it.
reveal-pair = 🎅 ¡A <b>{ $santa }</b> le tocó <b>{ $name }</b>!
    .second = 🎁 ¡Para <b>{ $name }</b> era <b>{ $santa }</b> desde el principio!
    .third = ✨ ¡El amigo secreto de <b>{ $name }</b> era <b>{ $santa }</b>!
reveal-closing = 🎉 <b>Ya están todos.</b> Aquí va una imagen de recuerdo.
reveal-me-sure = <b>¿Decirle a { $name } que eres su amigo secreto?</b> No se lo digo a nadie más. No se puede deshacer.

## The souvenir

souvenir-yours = 🖼️ Una imagen de recuerdo. Ábrela para guardarla o reenviarla.
souvenir-alt = Un recuerdo de { $title }. { $text }
souvenir-from = de { $name }
souvenir-drawn-by = le tocó a { $name }
souvenir-first-thanks = Primeras gracias

## Refusals. Each says what to do instead.

refused-exchange_already_thanked = Ya diste las gracias por ese regalo.
refused-exchange_already_revealed = Eso ya no es ningún secreto.
refused-exchange_santas_revealed = Los amigos secretos ya se revelaron, así que no se puede repetir el sorteo.
refused-exchange_past_joining = Los amigos secretos ya se revelaron, así que es tarde para unirse.
refused-exchange_no_reveal = La invitación no decía que se revelarían los amigos secretos. Cada cual puede pulsar <b>Revelar quién soy</b>.
refused-exchange_reveal_too_late = El sorteo se hizo en secreto, así que ya es tarde para anunciar que se revelará.
