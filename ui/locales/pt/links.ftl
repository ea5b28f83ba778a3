### People without Discord: the join link, invitations, own links, and guests in someone's care. Portuguese, model-written.

## Buttons, of at most 32 characters.

button-join-link = Link de entrada
button-close-join-link = Desativar o link
button-show-anyway = Mostrar mesmo assim
button-invite-one = Convidar uma pessoa
button-lost-link = Link perdido
button-invite-again = Novo convite
button-own-link = Abrir no telefone
button-care = Aos meus cuidados
button-bring = Trazer alguém
button-erase-ward = Apagar dados da pessoa

## Who can open a link

reach-computer = 💻 <b>Por enquanto, os links só abrem no computador em que o bot funciona.</b> Nenhum telefone consegue abri-los.
reach-network = 📶 <b>Os links só abrem na rede do próprio bot,</b> como o Wi-Fi do escritório.
reach-advice = Para receber participantes deste Wi-Fi ou de qualquer lugar, quem administra o bot pode usar <code>partydice setup</code>.
links-cannot-listen = Não consigo servir páginas na porta { $port }, então nenhum link abriria. Peça a quem administra o bot que verifique com <code>partydice doctor</code>. A festa continua sem links.
qr-alt = O link em código QR

## For the host

join-link-heading = <h3>🔗 Participantes sem Discord</h3>
join-link-explained = Mande o link para quem quiser ou mostre o código para a câmera. A pessoa escreve o nome e aperta <b>Participar</b>, sem conta e sem instalar nada. O telão também mostra o código.
join-link-none = Não há link de entrada. Quem entrou por link continua com o seu.
join-link-replace-sure = Trocar o link? Ninguém mais entra pelo antigo nem pelo código dele. Quem já entrou continua.
join-link-close-sure = Desativar o link? Ninguém mais entra por ele nem pelo código dele. Quem já entrou continua.
join-link-closed = ✅ O link foi desativado.
invitation-link = Convite
invitation-for = <h3>💌 Um convite para { $name }</h3>
invitation-for-explained = Entregue só a <b>{ $name }</b>. Ele funciona uma vez e dá à pessoa um link próprio, que a organização não vê.
lost-link-explained = Quem perdeu o link ou o convite recebe um novo convite e mantém o seu lugar.
lost-link-whose = Quem precisa de um?
lost-link-sure = Um novo convite para <b>{ $name }</b>? Se essa pessoa tiver um link, ele deixa de funcionar e toda a festa é avisada, pois o convite dá acesso aos segredos dela.
link-replaced-news = 🔗 <b>{ $host }</b> fez um novo convite para <b>{ $name }</b>, e o link antigo não funciona mais.
by-link-count = <small>🔗 Participantes por link: { $number }. Alguns não recebem as minhas mensagens: em <b>Link de entrada</b> há uma para você passar adiante.</small>
dm-host-pass_on = 📣 Pode haver novidades para quem participa por link, e não consigo avisar todas essas pessoas.
pass-on = Para que abram as suas páginas, passe isto a todas essas pessoas ({ $names }):
pass-on-text = Pode haver novidades para você sobre { $title }. Abra o seu link e dê uma olhada.
listed-by-link = 🔗 entrou por link
listed-in-care = 🤝 aos cuidados dessa pessoa

## A member's own link

own-link-heading = <h3>📱 O seu link pessoal</h3>
own-link-explained = Ele abre a sua página desta festa em qualquer navegador. <b>Não mostre a ninguém:</b> quem tiver o link age como se fosse você. Não posso mostrá-lo de novo, e tudo aqui continua funcionando.
own-link-again = Você já tem um link, e não posso mostrá-lo de novo. Quer trocá-lo? O antigo deixa de funcionar.

## In someone's care

care-heading =
    <h3>🤝 Aos seus cuidados</h3>
    Você lê os segredos dessas pessoas, escreve e joga por elas. Na vez de uma delas, os botões da mesa valem para ela. Se você deixar passar a vez, o piloto automático joga.
care-one =
    <h3>🤝 { $name }</h3>
    Estes botões valem para <b>{ $name }</b>, não para você.
care-acting-for = 🤝 <b>Você está agindo por { $name }.</b>
care-about = 🤝 <b>Isto é para { $name },</b> que está aos seus cuidados.
care-turn = 🤝 Por: <b>{ $names }</b>
care-joined = ✅ <b>{ $name }</b> entrou.
care-asked = 🔔 <b>{ $name }</b> ainda não entrou: a organização precisa aceitar.
care-own-santa = ⚠️ O sorteio não pôde evitar que vocês se tirem entre si. Ao ler os segredos dessa pessoa, você pode descobrir quem tirou você.
care-erase-sure = Apagar tudo o que guardo sobre <b>{ $name }</b>? Essa pessoa sai da festa, e não dá para desfazer.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-invited-name = Nome da pessoa
    .hint = Como os outros participantes vão vê-lo.
field-ward = Nome da pessoa
    .hint = Para quem não tem aparelho, como uma criança. Você age por essa pessoa.
field-members = Pessoas no Discord
field-by-link = Pessoas sem Discord

## Refusals. Each says what to do instead.

name-empty = Escreva um nome, por favor.
name-taken = Alguém aqui já tem esse nome. Acrescente uma inicial. Se for você e tiver perdido o link, peça um novo convite à organização.
name-invited = Já existe um convite para esse nome. Se for seu, abra-o ou peça à organização. Se você é outra pessoa, acrescente uma inicial.
links-too-many = Esta festa já teve { $number } pessoas sem Discord, que é o limite.
invitation-used = Este convite já foi usado. Para voltar, abra o seu link pessoal, ou este convite no navegador em que o abriu da primeira vez. Se não conseguir, ou se não foi você, peça um novo convite à organização.
care-too-many = Você pode trazer até { $number } pessoas.
care-not-yours = Essa pessoa não está aos seus cuidados.
care-not-for-them = Quem está aos cuidados de alguém não pode organizar nem abrir um jogo.
picked-too-many = Escolha no máximo { $number }, por favor.
