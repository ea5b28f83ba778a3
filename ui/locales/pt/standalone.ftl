### Parties without Discord. A message standalone--x takes the place of the message x there. Portuguese, model-written.

## The start page

start-heading = Organizar uma festa
start-which = O que vai ser?
start-secretsanta = Amigo secreto
    .hint = Cada um tira um nome e dá um presente a essa pessoa.
start-giftdice = Dados e Presentes
    .hint = Cada pessoa traz um presente, e os dados decidem quem fica com ele.
start-tournament = O Poço dos Desejos
    .hint = Uma corrida com cartas e dados, sem presentes.
# $date is a month and a year.
start-again = Como em { $date }
    .hint = Com { $names }. Evito os pares daquele sorteio.
start-handover = Como os presentes são entregues?
start-takes-part = Também vou participar
start-choose = Recarregue a página e escolha uma festa, por favor.

## For its host

# Plain text, for a chat. The link follows it.
paste-invitation = Venha participar de { $title }! Abra este link e escreva o seu nome. Não precisa criar conta nem instalar nada.
links-will-not-last = ⚠️ <b>Esta festa pode durar mais que os links dela.</b> Eles só funcionam neste Wi-Fi, ou enquanto este túnel estiver ativo. Para que durem semanas, quem administra o partydice pode configurar um endereço fixo com <code>partydice setup</code>.
# It stands where a host's name would.
operator = Quem administra o partydice
contact-host = quem organiza a sua festa

## In place of words about Discord

standalone--join-link-heading = <h3>🔗 Convidar pessoas</h3>
next-invite = 👉 <b>Primeiro convide o pessoal:</b> compartilhe o <b>Link de entrada</b> ou aperte <b>Adicionar participantes</b>.
standalone--reminded = ✅ Quem está atrasado e recebe e-mail ganha um lembrete. Os outros veem as tarefas na própria página: peça que a abram.
standalone--reach-computer = 💻 <b>Por enquanto, os links só abrem no computador que roda o partydice.</b> Nenhum telefone consegue abri-los.
standalone--reach-network = 📶 <b>Os links só abrem neste Wi-Fi.</b>
standalone--links-too-many = Esta festa já teve { $number } pessoas, que é o limite.
standalone--screen-join = Leia o código ou abra o link da organização
standalone--screen-scan = Aponte a câmera e entre
standalone--screen-roll-call = Chamada! Aperte <b>Estou aqui</b> no seu telefone
standalone--screen-santas-revealed = Acabou o segredo: a sua página mostra quem tirou quem.
standalone--screen-private = <small>Quem tiver o link vê o jogo, e nenhum segredo. Ele deixa de funcionar uma hora depois do jogo. Depois de <b>Jogar de novo</b>, mostra o novo jogo.</small>
standalone--cohosts-asked-first = Eu convido cada pessoa na página dela, e ela começa assim que aceitar.
standalone--refused-hosts_only = Só a organização pode fazer isso.
standalone--refused-exchange_too_many_updates = Uma festa pode mandar { $number } comunicados.
standalone--call-the-roll-sure = Fazer a chamada agora mesmo assim?
standalone--reveal-sure = <b>Revelar a todos quem tirou quem?</b> Não dá para desfazer.
standalone--reveal-begun = 🎭 A página de cada participante já mostra quem tirou quem.
standalone--called-back = <h3>🎁 Hora de abrir os presentes!</h3>
standalone--overview-no-volunteer = 📭 Um presente se perdeu. Pedi ajuda ao grupo.
standalone--update-explained =
    <h3>📣 Mandar comunicado</h3>
    Ele aparece na página de cada participante.
standalone--reuse-offer = ♻️ <b>A última festa tinha:</b> { $text }
standalone--reuse-nothing = Nenhuma festa anterior tinha algo que falte nesta.
standalone--field-call = { field-call }
    .hint = Todos os participantes veem o link.
    .example = { field-call.example }
