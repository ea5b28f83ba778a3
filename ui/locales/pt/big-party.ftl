### Gift Dice for a big party: small tables, and the show. Portuguese, model-written.

## Small tables

button-start-in-rooms = Começar em várias mesas
invitation-small-tables = 🪑 Grupo grande! Recomendamos <b>Começar em várias mesas</b>: em { $tables } mesas, todos lançam tanto quanto num jogo de oito. Um só sino e um só show.
next-small-tables = 👉 <b>Próximo passo:</b> na hora de jogar, aperte <b>Fazer a chamada</b> e depois <b>Começar em várias mesas</b>.
next-small-tables-timed = 👉 <b>Próximo passo:</b> eu faço a chamada quando a festa começar. Quando houver gente suficiente, aperte <b>Começar em várias mesas</b>.
next-small-tables-called = 👉 <b>Próximo passo:</b> quando houver gente suficiente, aperte <b>Começar em várias mesas</b>.
table-closed = { $room } terminou de jogar.
overview-tables = { $number } mesas
overview-state =
    { $number ->
        [0] trocando
       *[other] { $number } no centro
    }
overview-collecting = O cronômetro secreto começa quando o centro de todas as mesas estiver vazio.
overview-swapping = Um só sino para todas as mesas. Ele chama você de volta para cá.
line-swap-began-early = O centro está vazio: comecem a trocar! O cronômetro secreto começa quando as outras mesas também estiverem prontas.
line-timer-started = Todas as mesas já estão trocando, e o cronômetro secreto está correndo!
line-table-swaps = { $table } esvaziou o centro e começa a trocar.
line-stole = <b>{ $name }</b> rouba { $gift } de <b>{ $other }</b> na { $table }.
    .b = Confusão na { $table }! <b>{ $name }</b> surrupia { $gift } de <b>{ $other }</b>.
line-stole-again = Na { $table }, todos querem { $gift }! <b>{ $name }</b> rouba de <b>{ $other }</b>: já é o roubo número { $number }.
    .b = Roubo número { $number } de { $gift }! Agora é <b>{ $name }</b> que rouba de <b>{ $other }</b> na { $table }.
called-back = <h3>🎁 Os presentes vão ser abertos em { $channel }. Venha ver!</h3>
button-to-the-opening = Ir para a abertura

## The show

opening-in-private = Dê uma espiada com <b>Abrir o meu</b>, mas não conte. Quando cada pessoa tiver exatamente um presente, mostro todos aqui, um a um.
button-open-mine = Abrir o meu
mine =
    { $number ->
        [1] 🤫 Você tem:
       *[other] 🤫 Você tem { $number } presentes e vai ficar com um:
    }
mine-not-playing = Você não está neste jogo, então não há nada para abrir. Aproveite o show!
mine-none = 🫴 Você está de mãos vazias, mas por pouco tempo: alguém já vai lhe entregar um presente.
mine-undescribed = ❓ Quem trouxe não disse o que é. Vou perguntar.
show-about-to-begin =
    <h3>🎬 O show já vai começar</h3>
    { $total } presentes, um de cada vez. Reaja aos seus favoritos!
show-running =
    { $number ->
        [0] 🎬 Esse foi o último. Agora, os prêmios…
       *[other] 🎬 Ainda por abrir: { $number }
    }
show-paused = ⏸️ A organização mostra cada presente com <b>Próximo</b>.
show-count = Presente { $number } de { $total }
show-last = 🥁 E, para terminar, o presente { $number } de { $total }
show-hint = 👂 A dica era: { $hint }
show-stolen =
    { $number ->
        [1] 😈 Roubado uma vez.
        [2] 😈 Roubado duas vezes!
       *[other] 😈 Roubado { $number } vezes!
    }
show-handed-over = 🤝 Entregue por { $name }.
button-show-next = Próximo
button-show-all = Mostrar todos
show-all-sure = Mostrar de uma vez todos os presentes que faltam? Isso encerra o show e não dá para desfazer.
next-show = 🎁 Os presentes estão sendo abertos um a um. Para ir mais depressa, aperte <b>Próximo</b> ou <b>Mostrar todos</b>.
next-show-paused = 👉 <b>Você dita o ritmo:</b> aperte <b>Próximo</b> a cada presente, ou <b>Continuar</b> para o show seguir sozinho.
button-end-with-the-show = Encerrar com o show
end-with-the-show-sure = Parar de jogar agora? Eu reparto os presentes para que cada pessoa fique com exatamente um. Depois, <b>Encerrar com o show</b> mostra um a um, e <b>Encerrar o jogo</b> mostra todos de uma vez.
