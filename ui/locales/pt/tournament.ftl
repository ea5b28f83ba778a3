### A Wishing Well tournament. A "heat" is one of the races that come before the final. Portuguese, model-written.
### A message `tournament--<key>` takes the place of `<key>` here.

## The command. Descriptions have at most 100 characters; a .name is one lower-case word.

command-wishwell-tournament = Abra um torneio para até 100 pessoas: eliminatórias em tópicos e uma final
command-wishwell-tournament-face_up = { command-wishwell-new-face_up }
    .name = { command-wishwell-new-face_up.name }

tournament-opened = O seu torneio está aberto, e você já tem lugar. Quando os outros entrarem, aperte <b>Organizar</b> e depois <b>Começar</b>, e eu levo cada pessoa à sua eliminatória.
tournament-end-sure = Encerrar este torneio agora, com todas as corridas? Ninguém vence, e não dá para desfazer.
next-heats = ✅ <b>Nada a fazer:</b> a final começa sozinha quando a última eliminatória for decidida.

## The lobby

# Drawn in a picture: no tags or emoji.
tournament-subtitle = Um torneio para até 100 pessoas
tournament--wishwell-invitation = <b>{ $host }</b> convida você para um torneio. Aperte <b>Participar</b> para entrar!
tournament--wishwell-set-up = Este torneio
tournament-plan-one-race = 🏁 Por enquanto, uma só corrida. A partir de sete pessoas, há eliminatórias e uma final.
# $number is at least 2.
tournament-plan = 🏁 { $number } eliminatórias ao mesmo tempo, cada uma no seu tópico. Vou mencionar você na sua.
tournament-winners = 🏅 Quem vencer uma eliminatória joga a final.
tournament-fastest-six = 🏅 As seis pessoas que vencerem com menos jogadas vão à final.
tournament--refused-full = Este torneio está lotado: cabem { $number }. Abra outro num canal diferente.

## Threads

# It begins with the emoji and a space.
tournament--room-label = { $emoji } Eliminatória { $number }: { $name }
tournament--started-in-room = 🎲 <b>O seu lugar é aqui,</b> na { $room }. Só quem vencer continua!
tournament--rooms-no-threads-here = Com mais de seis pessoas há eliminatórias, que precisam de tópicos, e este tipo de canal não os tem. Mova o torneio para um canal de texto em <b>Organizar</b>.
tournament--rooms-no-permission = Com mais de seis pessoas há eliminatórias, que precisam de tópicos. Para isso, preciso de: { $permissions }. Peça à administração do servidor, ou mova o torneio para outro canal em <b>Organizar</b>.
tournament--rooms-refused = As eliminatórias precisam de tópicos, e o Discord não deixou criá-los agora. Nada se perdeu: aperte <b>Começar</b> de novo daqui a um minuto.

## The standings. Seventeen heats share one message, so keep these short.

tournament-title-heats = O Poço dos Desejos: as eliminatórias
tournament-homeward = ⛲ voltando
# $number is never 1.
tournament-result = <b>{ $name }</b> · chegou em { $number } jogadas
tournament-result-last-one = <b>{ $name }</b> · os outros saíram
tournament-result-left = <b>{ $name }</b> · venceu, mas saiu
tournament-progress = Eliminatórias decididas: <b>{ $number } de { $total }</b>. A final será aqui.

## After a heat

tournament-heat-won = <h2>🏆 { $name } vence a eliminatória!</h2>
tournament-line-final = 🏁 A final começou. <a to={ $link }>Venha ver!</a>
tournament-line-missed = Seis pessoas ficaram à frente, e <b>{ $name }</b> fica de fora por pouco.
tournament-went-to = 👑 Quem levou o torneio foi <b>{ $name }</b>.
button-tournament-back = Voltar ao torneio

## The final

tournament-results = As eliminatórias acabaram
tournament-final-called = 🏁 <b>A final começa, aqui mesmo!</b> Quem não joga, venha torcer.
tournament-lone-finalist = 🏁 De quem venceu as eliminatórias, só <b>{ $name }</b> ainda está aqui, então não é preciso final.
tournament-title-final = O Poço dos Desejos: a final
tournament-champion = <h2>👑 { $name } vence o torneio!</h2>
tournament-no-champion = Ninguém que venceu uma eliminatória está mais aqui, então o título fica sem dono.

## Refusals. Each says what to do instead.

tournament-heat-over = A sua eliminatória acabou. Assista às outras ou espere em { $channel }: é lá que chamo quem vai à final.
tournament-only-finalists = Só joga a final quem venceu as eliminatórias mais depressa. Fique para torcer!
tournament-only-watching = Você não está neste torneio, e ele já começou. Assista à corrida que quiser e participe do próximo.
tournament-leave-out = As suas corridas acabaram, então você pode simplesmente ir embora ou ficar para assistir. Sair do torneio mesmo assim?
