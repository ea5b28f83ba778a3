### What the features of the gift exchange share: My secret, DMs, news and the host's panel. Portuguese, model-written.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

option-title = O nome da festa
    .name = título
option-kind = O tipo de presente, por exemplo: algo do fundo do armário
    .name = tipo
option-budget = Quanto um presente pode custar, por exemplo: R$ 50
    .name = orçamento

## Buttons, of at most 32 characters.

button-secret = Meu segredo
button-more = Mais
button-signup-close = Encerrar inscrições
button-signup-open = Reabrir inscrições
button-open = Abrir a festa

## My secret

secret-heading = <h3>🤫 Só para você: { $title }</h3>
secret-others = 📦 As suas outras festas ainda em andamento:
secret-no-party = Você não está em nenhuma festa neste servidor. Aperte <b>Participar</b> num convite ou abra uma com <code>/{ $command } new</code>.
secret-not-drawn = 🎩 O sorteio ainda não foi feito. Depois eu conto quem você tirou.
own-wishlist = 📝 A sua lista de desejos está salva.
own-address = 📮 O seu endereço está salvo.
todo-heading = <b>Falta fazer</b>
todo-nothing = ✅ Você não tem nada a fazer agora.
# These stand in DMs too, so they name no button.
todo-read = <li>Veja quem você tirou.</li>
todo-recheck = <li>Reveja o seu presente: agora ele é para outra pessoa.</li>
todo-answer = <li>Responda a uma pergunta que está esperando.</li>
todo-wishlist = <li>Escreva uma lista de desejos, para ajudar quem tirar você.</li>
todo-wrap = <li>Embrulhe o seu presente: diga o que há dentro.</li>
todo-address = <li>Informe o seu endereço, para receber presentes.</li>
todo-buy = <li>Prepare o seu presente de amigo secreto. Eu aviso quando houver um endereço para ele.</li>
todo-send = <li>Envie o seu presente e marque como enviado.</li>
todo-send-ordinary = <li>Envie o seu presente de amigo secreto e marque como enviado.</li>
todo-send-prize = <li>Envie o presente que você trouxe para o jogo e marque como enviado.</li>

## DMs

dm-heading = <h3>🎁 { $title }</h3>
dm-footer = <small>Veja mais em <a to={ $link }>Meu segredo</a> ou com <code>/{ $command } me</code> no servidor.</small>
# For a DM that has its own link to My secret.
dm-footer-command = <small>No servidor, também abre com <code>/{ $command } me</code>.</small>
dm-footer-host = <small>Aperte <a to={ $link }>Organizar</a> na mensagem da festa.</small>
dm-assigned = O sorteio foi feito. Guarde segredo!
dm-reminder = 🔔 <b>Um lembrete.</b> Falta fazer:
dm-turned-away = Desta vez, a organização não pôde deixar você entrar. Que pena!
dm-expiring-host = Para a festa não fechar, aperte <a to={ $link }>Manter aberta</a> abaixo da mensagem dela.
dm-expiring-guest = Se a festa deve continuar aberta, avise a organização.
dm-host-asking =
    { $number ->
        [1] 🔔 <b>{ $names }</b> está pedindo para entrar.
       *[other] 🔔 <b>{ $names }</b> estão pedindo para entrar.
    }
dm-host-gaps = ⚠️ Com os participantes de agora, as restrições não permitem um sorteio completo. Os presentes ficam como estão. Se alguém ficar sem presente de amigo secreto, peço ajuda ao grupo.
dm-host-dropped_out = 🚪 Quem saiu da festa: <b>{ $names }</b>
drop-out-others = Eu aviso quem precisa saber.
drop-out-santas = Eu aviso quem precisa saber. Se com isso alguém ficar sem presente de amigo secreto, peço ajuda aos outros. Você não fica sabendo, pois isso revelaria pares.
dm-host-draw = 🎩 A data está chegando, e o sorteio ainda não foi feito. As pessoas precisam de tempo para achar um presente.

## The host's panel

tally-informed = 🎩 Já sabem quem tiraram: <b>{ $number } de { $total }</b>
tally-prize = 📦 Presentes do jogo: <b>{ $sent } de { $total }</b> enviados, recebidos: <b>{ $received }</b>
tally-ordinary = 🎅 Presentes de amigo secreto: <b>{ $sent } de { $total }</b> enviados, recebidos: <b>{ $received }</b>
tally-leavers = <small>Quem saiu depois do envio do primeiro presente ainda conta aqui, senão os números revelariam pares.</small>
tally-dropped-out = 🚪 Quem saiu: { $names }
next-draw = 👉 <b>Próximo passo:</b> quando todos tiverem entrado, aperte <b>Sortear nomes</b>.
next-let-in =
    { $number ->
        [1] 👉 <b>{ $names }</b> está pedindo para entrar. Aperte <b>Deixar entrar</b>.
       *[other] 👉 <b>{ $names }</b> estão pedindo para entrar. Aperte <b>Deixar entrar</b>.
    }
panel-gaps = ⚠️ <b>Com estes participantes e restrições, não há sorteio completo.</b> Veja o motivo em <b>Restrições</b>. Se alguém ficar sem presente de amigo secreto, peço ajuda ao grupo.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-gag = 🔄 <b>O seu sorteio mudou:</b> o seu presente engraçado agora é para outra pessoa.
news-gag-gone = 🔄 <b>O seu sorteio mudou:</b> a pessoa para quem você escolheu um presente engraçado saiu.
news-ordinary = 🔄 <b>O seu sorteio mudou:</b> o seu presente de amigo secreto agora é para outra pessoa.
news-ordinary-gone = 🔄 <b>O seu sorteio mudou:</b> a pessoa que você tirou no amigo secreto saiu. Você não deve nada a ela.
news-prize = 🔄 <b>Quem ganhou o seu presente saiu,</b> então ele vai para outra pessoa.
news-prize-gone = 🔄 <b>Quem ganhou o seu presente saiu,</b> então você pode ficar com ele.
news-giver = ⚠️ <b>No momento, não há ninguém para presentear você no amigo secreto.</b>
news-giver-found = 🎉 <b>Outra pessoa tirou você no amigo secreto,</b> então vem presente por aí.
news-giver-offered = 🙋 <b>Alguém se ofereceu para presentear você no amigo secreto.</b>
news-gag_giver = 🎭 <b>No momento, ninguém está escolhendo um presente engraçado para você.</b>
news-gag_giver-found = 🎭 <b>Já há de novo alguém escolhendo um presente engraçado para você.</b>
news-santa_wanted = 🎅 <b>Uma pessoa ficou sem presente de amigo secreto.</b> Se quiser ajudar, aperte <b>Posso ajudar</b> em <b>Meu segredo</b>. Não é obrigatório.
news-winnings = 🔄 <b>Quem trouxe o presente que você ganhou saiu.</b> Em troca, você fica com o que essa pessoa ganhou.
news-winnings-gone = ⚠️ <b>Quem trouxe o presente que você ganhou saiu,</b> então ele não vem mais. Estou procurando alguém que lhe dê outro.
news-redrawn = 🔄 <b>A organização refez o sorteio.</b> Isto substitui o que eu disse antes.
news-date = 📅 <b>A data mudou.</b>
news-date-gone = 📅 <b>A data foi desmarcada.</b> Ainda não há outra.
news-budget = 💰 <b>O orçamento mudou.</b>
news-kind = 🎁 <b>O tipo de presente mudou.</b>
news-removed = 🚪 <b>A organização removeu você desta festa.</b> Você não deve nenhum presente, e o que escreveu foi apagado.
news-removed-from-game = 🚪 <b>A organização removeu você do jogo de dados.</b> O amigo secreto continua valendo: você ainda dá um presente e recebe outro.
news-called_off = 🛑 <b>Esta festa foi cancelada.</b> Você não deve nenhum presente.
look-at-my-secret = 📬 Pode haver novidades para você que não consegui mandar por mensagem direta. Por favor, deem todos uma olhada em <b>Meu segredo</b>.
look-at-host-panel = 📬 Há algo à sua espera que não consegui mandar por mensagem direta. Aperte <b>Organizar</b>, por favor.
called-off = 🛑 A festa <b>{ $title }</b> foi cancelada. Ninguém deve presente.
closing-undrawn = ⏳ Esta festa está parada há muito tempo e só fica aberta até { $date }.
closing-drawn = ⏳ Esta festa fica aberta até { $date }. Depois, o sorteio vale por mais 45 dias, mas ninguém pode entrar nem começar um jogo.
closing-keep = A organização pode apertar <b>Manter aberta</b>.
news-wishlist = 📝 A pessoa que você tirou mudou a lista de desejos.
news-address = 📦 O endereço para o seu presente mudou.
news-note = 🔒 O presente que você ganhou tem um bilhete para você.
news-restrictions = 🚫 Mudou a lista do que a pessoa que você presenteia não pode receber.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-title = Título
    .example = Festa do escritório
field-kind = Tipo de presente
    .example = Algo do fundo do armário
field-budget = Orçamento
    .example = R$ 50
field-date = Data
    .hint = Um dia, ou um dia com hora e fuso horário. Cada pessoa vê no seu próprio horário.
    .example = 18 dez 17:00 Lisboa

## Refusals. Each says what to do instead.

refused-exchange_already_drawn = O sorteio já foi feito. <b>Meu segredo</b> mostra quem você tirou.
refused-exchange_bad_exclusion = Uma restrição precisa de pelo menos duas pessoas diferentes, e bots não contam. Escolha de novo.
refused-exchange_date_passed = Essa data já passou. Escolha uma mais adiante e confira o ano e o fuso horário.
refused-exchange_date_too_far = Faltam mais de { $number } dias para essa data. Confira o ano.
refused-exchange_draw_first = O sorteio ainda não foi feito. Aperte <b>Sortear nomes</b> primeiro.
refused-exchange_draw_impossible = Assim não há sorteio possível, então nada mudou e ninguém foi avisado.
refused-exchange_address_not_needed = Não há nenhum presente para você que precise dessa informação.
refused-exchange_no_draw = Esta festa não tem sorteio. Aperte <b>Começar</b> ou escolha um <b>Sorteio secreto</b> em <b>Jogo</b>, <b>Configurações</b>.
refused-exchange_no_such_parcel = Você não tem esse presente. <b>Meu segredo</b> mostra o que você dá e o que recebe.
refused-exchange_reminded_recently =
    { $number ->
        [one] Mandei um lembrete há pouco. Você pode mandar outro daqui a um minuto.
       *[other] Mandei um lembrete há pouco. Você pode mandar outro daqui a { $number } minutos.
    }
refused-exchange_too_many_exclusions = Uma festa pode ter { $number } restrições. Uma família pode substituir muitos pares.
refused-exchange_wrapping_closed = O jogo já começou, então o seu pacote fica como está. <b>Meu segredo</b> mostra o que há nele.
refused-exchange_admitted_too_often = Já deixaram você entrar { $number } vezes, que é o limite por festa.
refused-exchange_no_admissions_left = Esta festa não pode aceitar mais ninguém. Uma pessoa que entrou { $number } vezes teve os dados apagados, e não consigo distingui-la de quem chega agora.
refused-exchange_already_received = Esse pacote já chegou, então continua marcado como enviado.
refused-exchange_assignment_changed = 🔄 O seu sorteio mudou desde que você abriu isso, então nada foi feito. <b>Meu segredo</b> mostra o que vale agora.
refused-exchange_gifts_sent = Um presente de amigo secreto já foi dado ou está a caminho, então não dá para refazer o sorteio.
refused-exchange_must_ask = Nesta festa, só entra mais gente se a organização aceitar. Aperte <b>Participar</b> para pedir.
refused-exchange_no_computers = O sorteio já foi feito, e pessoas de verdade teriam de comprar presentes para robôs. Para experimentar, aperte <b>Ensaiar num tópico</b> em <b>Festa</b>.
refused-exchange_not_asking = Essa pessoa não está mais pedindo para entrar.
refused-exchange_reshuffled_too_often = Depois do sorteio, só dá para refazê-lo ou mudar as restrições { $number } vezes no total. Isso protege o que os participantes escreveram.
todo-next = 👉 <b>Próximo passo</b>
todo-later = <b>Depois</b>
