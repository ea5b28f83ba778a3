### The end of a party: thank-yous, revealing the Santas, and the souvenir.

## Buttons, of at most 32 characters.

button-thank = Dar las gracias
button-reveal = Revelar los amigos secretos
button-reveal-now = Revelarlos
button-reveal-me = Revelar quién soy
button-reveal-me-now = Decírselo
button-souvenir = Recuerdo

## Thank-yous

thanks-sent = 💌 Tu agradecimiento va en camino.
thanks-photo-failed = ⚠️ No he podido usar esa foto, así que no envié nada. { $problem } He guardado tus palabras: pulsa otra vez **Dar las gracias**.
thanks-from = 💌 ¡**{ $name }** te da las gracias!
thanks-for-prize = 💌 **{ $name }** da las gracias por el regalo que ganó:
thanks-for-ordinary = 💌 **{ $name }** da las gracias a su amigo secreto:
thanks-photo-alt = Una foto con el agradecimiento de { $name }.
news-thanks = 💌 Tienes un agradecimiento.
field-thanks = Tu agradecimiento
    .hint = Le llega a quien te envió el regalo.
field-thanked-gift = ¿Qué era?
    .example = Una tetera con forma de morsa
field-thanks-photo = Una foto, si quieres
    .hint = Que no se vea la etiqueta con tu dirección.
field-thanks-shared = Mostrarlo también en el canal
    .hint = Ahí no se nombra al amigo secreto. Tu regalo podrá salir en el recuerdo.

## Revealing the Santas

detail-reveal = 🎭 Al final, quien organiza revelará los amigos secretos.
secretsanta-invitation-reveal = Pulsa **Unirme**. Tras el sorteo sabrás en privado a quién le haces un regalo. Será un secreto hasta que se revele.
next-reveal = 🎉 **Han llegado todos los regalos.** Cuando esté todo el mundo, pulsa **Revelar los amigos secretos**.
reveal-sure = **¿Revelar todos los amigos secretos en el canal?** Se muestran uno tras otro. No se puede deshacer.
reveal-early = ⚠️ Regalos que aún no constan como recibidos: **{ $number }**
reveal-begun = 🎭 La revelación ha empezado en el canal de la fiesta.
reveal-opening = ## 🎭 ¿Quién era el amigo secreto de quién?
reveal-next = 🥁 ¿Y a quién le tocó **{ $name }**?
# The attributes are other ways to say it.
reveal-pair = 🎅 ¡A **{ $santa }** le tocó **{ $name }**!
    .second = 🎁 ¡Para **{ $name }** era **{ $santa }** desde el principio!
    .third = ✨ ¡El amigo secreto de **{ $name }** era **{ $santa }**!
reveal-closing = 🎉 **Ya están todos.** Aquí va una imagen de recuerdo.
reveal-me-sure = **¿Decirle a { $name } que eres su amigo secreto?** No se lo digo a nadie más. No se puede deshacer.
santa-is = 🎭 ¡Tu amigo secreto es **{ $name }**!
parcel-revealed = 🎭 **{ $name }** sabe que eres tú.

## The souvenir

souvenir-yours = 🖼️ Una imagen de recuerdo. Ábrela para guardarla o reenviarla.
souvenir-alt = Un recuerdo de { $title }. { $text }
souvenir-from = de { $name }
souvenir-drawn-by = le tocó a { $name }
souvenir-first-thanks = Primeras gracias

## Refusals

refused-exchange_already_thanked = Ya diste las gracias por ese regalo.
refused-exchange_already_revealed = Eso ya no es ningún secreto.
refused-exchange_santas_revealed = Los amigos secretos ya se revelaron, así que no se puede repetir el sorteo.
refused-exchange_past_joining = Los amigos secretos ya se revelaron, así que es tarde para unirse.
refused-exchange_no_reveal = La invitación no decía que se revelarían los amigos secretos. Cada cual puede pulsar **Revelar quién soy**.
refused-exchange_reveal_too_late = El sorteo se hizo en secreto, así que ya es tarde para anunciar que se revelará.
