### The end of a party: revealing the Santas, and the souvenir. Portuguese, model-written.

## Buttons, of at most 32 characters.

button-reveal = Fazer a revelação
button-reveal-now = Revelar
button-reveal-me = Contar que sou eu
button-reveal-me-now = Contar
button-souvenir = Recordação

## Thank-yous

thanks-from = 💌 <b>{ $name }</b> agradece!
thanks-for-prize = 💌 <b>{ $name }</b> agradece o presente que ganhou:
thanks-for-ordinary = 💌 <b>{ $name }</b> agradece o presente de amigo secreto:
news-thanks = 💌 Chegou um agradecimento para você.

## Revealing the Santas

detail-reveal = 🎭 Tem revelação no final.
secretsanta-invitation-reveal = Aperte <b>Participar</b>. Após o sorteio, só você descobre quem vai presentear. É segredo até a revelação.
next-reveal = 🎉 <b>Todos os presentes chegaram.</b> Quando todos estiverem por aqui, aperte <b>Fazer a revelação</b>.
reveal-sure = <b>Revelar no canal quem tirou quem?</b> Os pares aparecem um a um. Não dá para desfazer.
reveal-early = ⚠️ Presentes ainda não marcados como recebidos: <b>{ $number }</b>
reveal-begun = 🎭 A revelação começou no canal da festa.
reveal-opening = <h2>🎭 Quem tirou quem no amigo secreto?</h2>
reveal-next = 🥁 E quem tirou <b>{ $name }</b>?
# The attributes are other ways to say it.
reveal-pair = 🎅 <b>{ $santa }</b> tirou <b>{ $name }</b>!
    .second = 🎁 Por trás do presente de <b>{ $name }</b> estava <b>{ $santa }</b>!
    .third = ✨ Quem tirou <b>{ $name }</b> foi… <b>{ $santa }</b>!
reveal-closing = 🎉 <b>Não falta mais ninguém.</b> Aqui está uma imagem para guardar.
reveal-me-sure = <b>Contar a { $name } que o presente de amigo secreto vem de você?</b> Mais ninguém fica sabendo. Não dá para desfazer.

## The souvenir

souvenir-yours = 🖼️ Uma imagem para guardar. Abra-a para salvar ou passar adiante.
souvenir-alt = Uma recordação de { $title }. { $text }
souvenir-from = de { $name }
souvenir-drawn-by = quem tirou: { $name }
souvenir-first-thanks = Agradeceu primeiro

## Refusals. Each says what to do instead.

refused-exchange_already_thanked = Você já agradeceu esse presente.
refused-exchange_already_revealed = Isso já não é segredo.
refused-exchange_santas_revealed = A revelação já foi feita, então não dá para refazer o sorteio.
refused-exchange_past_joining = A revelação já foi feita, então é tarde para participar.
refused-exchange_no_reveal = O convite não dizia que haveria revelação. Cada pessoa ainda pode apertar <b>Contar que sou eu</b>.
refused-exchange_reveal_too_late = O sorteio foi feito para ficar em segredo, então é tarde para anunciar uma revelação.
