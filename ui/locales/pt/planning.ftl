### A party's details, dates, updates, and taking over the last one's setup. Portuguese, model-written.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

party-opened-draw = O convite está publicado! Aperte <b>Participar</b> nele se você também vai participar. Quando todos tiverem entrado, aperte <b>Organizar</b> e depois <b>Sortear nomes</b>.
option-draw_at = Quando encerrar as inscrições e sortear automaticamente, por exemplo: 1 dez 12:00 Lisboa
    .name = sorteio
option-role = Um cargo para convidar, com uma só menção
    .name = cargo
option-regions = Regiões de onde nenhum presente deve sair, por exemplo: BR, PT, EUA
    .name = regiões
party-opened-on-time = O convite está publicado! Aperte <b>Participar</b> nele se você também vai participar. Eu faço o sorteio na hora marcada e mando os lembretes. O resto está em <b>Organizar</b>.

## Buttons, of at most 32 characters.

# *
button-details = Detalhes da festa
button-rehearse = Ensaiar num tópico
button-retype = Reescrever a data
button-cant-come = Não posso ir
button-welcome = Convite e videochamada
button-plan = Datas e regiões
button-reuse = Como da última vez
button-updates = Mandar comunicado
button-write-update = Escrever
button-calendar = Pôr na agenda

## The host's panel

rehearsal-open = 🎭 O seu ensaio está em { $thread }, com robôs. Nada ali afeta a festa de verdade.
rehearsal-no-thread = Não consigo criar um tópico aqui. Para ensaiar, use <code>/{ $command } new</code> em outro canal.
rehearsal-no-permission = Para um ensaio num tópico, preciso de mais permissões: { $permissions }. Ou use <code>/{ $command } new</code> em outro canal.

## The invitation

detail-event = 🗓️ <a to={ $link }>Ver evento</a>

## The host's updates

update-explained =
    <h3>📣 Mandar comunicado</h3>
    Ele vai para o canal da festa e menciona cada participante uma vez.
update-sent = ✅ O seu comunicado está a caminho.
update-latest = 📣 <b>O último comunicado</b>
update-from = 📣 <b>{ $name }</b> tem novidades sobre <b>{ $title }</b>:

## More settings

call-no-link = ⚠️ O link da videochamada não mudou, porque isto não começa com https:// ou tem um espaço: { $text }
event-not-yours = ⚠️ Não há evento no Discord, porque você também não poderia criar um. É preciso ter: { $permissions }.
event-not-mine = ⚠️ Não há evento no Discord, porque me falta: { $permissions }. Os participantes ainda podem usar <b>Pôr na agenda</b>.
event-needs-time = ⚠️ Um evento do Discord precisa de data com hora. Marque uma em <b>Detalhes da festa</b> e depois ative o evento.
event-join = O convite está em { $link }
dm-host-event = ⚠️ Não consegui atualizar o evento da festa. Talvez me falte a permissão de criar eventos, ou o servidor tenha eventos demais. Confira o evento, por favor. A festa continua.
calendar-file = 📅 Abra este arquivo para pôr a festa na sua agenda. Se a data mudar, baixe-o de novo.
calendar-no-date = Esta festa está sem data no momento.

## Without the host

next-draw-at = 🎩 Eu faço o sorteio, marcado para { $date }.
next-guests = 👉 Para isso, ainda precisa entrar mais gente.
next-remind = 👉 Há participantes com coisas por preencher. Eu os lembro um dia antes, ou você pode <b>Mandar lembrete</b> agora.
panel-no-draw = ⚠️ Assim como está, não há sorteio possível. Veja o motivo em <b>Restrições</b>.
dm-host-draw_in_doubt = ⚠️ <b>Falta no máximo um dia para o sorteio e, assim como está, não consigo fazê-lo.</b>
dm-host-draw_failed = ⚠️ <b>Não consegui fazer o sorteio na hora marcada.</b> Nada mudou, e ninguém foi avisado. Depois de resolver isso, aperte <b>Sortear nomes</b> ou marque outra hora.
dm-eve = 🔔 <b>Está quase na hora!</b>
party-time = 🎉 <b>Chegou a hora: { $title }!</b>
party-time-roll = Aperte <b>Estou aqui</b>. A organização começa o jogo, e quem não tiver respondido até lá começa no piloto automático.
tally-wishlists = 📝 Listas de desejos escritas: <b>{ $number } de { $total }</b>

## Regions

pick-region = Escolha a sua região
todo-region = <li>Escolha a sua região.</li>
own-region = 🌍 A sua região é <b>{ $region }</b>.
own-region-joins = Ela tem pouca gente, então se junta a <b>{ $region }</b>, e os seus presentes podem cruzar essa fronteira.
own-region-asked = 🔔 Pedi à organização que mude você para a região <b>{ $region }</b>.
assignment-abroad = 🌍 Essa pessoa está na região <b>{ $region }</b>, então este presente sai da sua.
region-moved = 🌍 A organização mudou <b>{ $name }</b> de região. Se isso mudar o nome que alguém tirou, eu aviso essa pessoa.
region-request = 🌍 <b>{ $name }</b> pede para mudar para a região <b>{ $region }</b>. Responda em <b>Deixar entrar</b>.
region-move-explained = 🌍 Região errada? Enquanto você não tiver um presente pronto, escolha outra e eu peço a mudança à organização. Com isso, o nome que você tirou pode mudar.
tally-regions = 🌍 Regiões escolhidas: <b>{ $number } de { $total }</b>
regions-unusable = ⚠️ As regiões não mudaram. Escreva de 2 a { $most }, separadas por vírgulas e com até { $number } caracteres cada, em <b>Festa</b>, <b>Configurações</b>. Você escreveu: { $text }
region-absorbed = ⚠️ A região <b>{ $region }</b> tem pouca gente, então se junta a <b>{ $other }</b>. Alguns presentes vão cruzar essa fronteira.
region-small = ⚠️ Há tão pouca gente em <b>{ $regions }</b> que cada pessoa consegue deduzir alguns pares a partir do seu.
region-placed = 🌍 Na maior região, por falta de escolha: { $names }
region-unpicked =
    { $number ->
        [1] 🌍 Uma pessoa não escolheu a região e ficaria em <b>{ $region }</b>.
       *[other] 🌍 { $number } participantes não escolheram a região e ficariam em <b>{ $region }</b>.
    }
dm-host-regions = 🌍 Um aviso sobre as regiões:
news-regions = 🌍 <b>Esta festa agora tem regiões.</b> Escolha a sua em <b>Meu segredo</b>.
news-placed = 🌍 <b>Você não tinha escolhido a região, então ficou na maior.</b> Se estiver errado, avise a organização.
news-move = 🌍 <b>A organização respondeu ao seu pedido para mudar de região.</b>
news-abroad = 🌍 <b>Um presente seu pode ser para alguém de outra região.</b>
news-placed-movable = 🌍 <b>Você não tinha escolhido a região, então ficou na maior.</b> Se estiver errado, escolha outra em <b>Meu segredo</b>, <b>Mais</b>, antes de comprar o presente.
start-one-ring = 🌍 Numa só mesa, os presentes passam de uma região para outra. <b>Começar em várias mesas</b> mantém as regiões separadas.

## Next year

reuse-offer = ♻️ <b>A última festa deste servidor tinha:</b> { $text }
reuse-households =
    { $number ->
        [1] uma família
       *[other] { $number } famílias
    }
reuse-settings = configurações próprias
reused = ✅ Copiado da última festa. O que você já tinha definido continua.
reuse-gone = Não há mais nada guardado da última festa.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-welcome = Algumas palavras suas
    .hint = Elas aparecem no topo do convite.
field-call = Link da videochamada
    .hint = Todos que podem ler o canal veem o link.
    .example = https://meet.example.com/festa
field-event = Evento do Discord
    .hint = Todo o servidor vê o título, a data, o tipo de presente e o orçamento.
field-draw_at = Data e hora do sorteio
    .hint = Nessa hora as inscrições se encerram e, se houver sorteio, eu o faço sem você.
    .example = 1 dez 12:00 Lisboa
field-post_by = Último dia para enviar
    .hint = Se ficar vazio, calculo a partir da data.
    .example = 12 dez
field-regions = Regiões
    .hint = Cada pessoa escolhe uma para participar, e os presentes não saem dela.
    .example = BR, PT, EUA
field-update = O seu comunicado

## Refusals. Each says what to do instead.

refused-exchange_draw_after_party = O sorteio tem de ser antes da festa. Mude uma das duas datas.
refused-exchange_post_before_draw = O sorteio tem de ser antes do último dia para enviar. Mude uma das duas datas.
refused-exchange_post_after_date = O último dia para enviar não pode ser depois do dia em que os presentes devem chegar. Mude uma das duas datas.
refused-exchange_needs_a_time = O sorteio também precisa de uma hora, por exemplo <code>1 dez 12:00 Lisboa</code>.
refused-exchange_nobody_to_nudge = Todos já responderam ou foram mencionados há menos de um dia. Tente de novo amanhã.
refused-exchange_regions_locked = As regiões já estão definidas e não podem mudar.
refused-exchange_region_gift_bought = Você já tem um presente pronto, então a sua região fica como está.
refused-exchange_region_first = Aperte <b>Participar</b> e escolha a sua região.
refused-exchange_too_many_invited = Uma festa pode convidar { $number } pessoas pelo nome. Em vez disso, convide um cargo.
refused-exchange_too_many_updates = Uma festa pode mandar { $number } comunicados. Escreva diretamente no canal, por favor.
refused-exchange_update_sent = Esse comunicado já foi mandado.

## Settings, and the reply to a new party

button-budget-and-date = Orçamento e data
button-reveal-on = Revelar no final
button-reveal-off = Manter em segredo
button-last-time = Como na última festa
ask-handover = <li><b>Como os presentes são entregues?</b> Pelo correio, se você não escolher outra forma.</li>
ask-budget-and-date = <li><b>Quanto um presente pode custar, e qual é o dia?</b></li>
ask-reveal = <li><b>No final, revelamos quem tirou quem?</b> Isso tem de ser dito antes do sorteio.</li>
setting-reveal-on = 🎭 Quem tirou quem é revelado no final.
setting-reveal-off = 🤫 Quem tirou quem fica em segredo.
setting-reveal-fixed = <small>Isso não pode mais mudar: os participantes precisam saber antes do sorteio.</small>
setting-revealed = <small>Isso não pode mais mudar: a revelação já foi feita.</small>
no-reveal-sure = Manter em segredo quem tirou quem? O sorteio já foi feito, então você não poderá reativar a revelação.
reuse-nothing = Nenhuma festa anterior deste servidor tinha algo que falte nesta.
