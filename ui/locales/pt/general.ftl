### /partydice, and words that are used everywhere. Portuguese, model-written.

language-name = Português
on = Sim
off = Não
seconds = { $number } segundos
# In place of the name of a person who asked to be forgotten.
someone = Alguém
# Separated by a comma and a space.
computer-names = Rabanada, Canela, Sininho, Panetone, Pipoca, Cometa, Gengibre, Floquinho, Cacau, Avelã, Pudim, Faísca

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-partydice = Ajuda e configurações dos jogos de festa
command-partydice-help = Como começar a jogar, em cinco linhas
command-partydice-language = Escolha o idioma das suas respostas privadas e mensagens diretas
command-partydice-language-language = O idioma em que você quer ler
    .name = idioma
    .auto = O mesmo do meu Discord
command-partydice-forget = Apague tudo o que este bot guarda sobre você
option-language = O idioma das mensagens públicas
    .name = idioma
    .auto = O mesmo do servidor
option-turn_limit = Segundos para jogar antes que o piloto automático assuma a vez (padrão: 45)
    .name = tempo
option-narrate = Publicar cada jogada para todos. Quem joga também pode pedir a narração só para si
    .name = narrar

help =
    🎁 <b>Dados e Presentes</b> é uma troca de presentes com dados e um sino surpresa. Abra uma com <code>/giftdice new</code>.
    🎅 <b>Amigo secreto</b> é só o sorteio, com listas de desejos. Abra um com <code>/secretsanta new</code>.
    🪙 <b>O Poço dos Desejos</b> é uma corrida rápida para duas a seis pessoas. Abra uma com <code>/wishwell new</code>, ou <code>/wishwell tournament</code> para até 100.
    👥 Todos apertam <b>Participar</b>, e <b>Organizar</b> mostra o próximo passo a quem organiza. Na sua vez, aperte <b>Lançar</b>.
    📖 Mais: <code>/giftdice rules</code>, <code>/wishwell rules</code>, <code>/partydice language</code>. 🛟 Em caso de problema, fale com: { $contact }
# The $contact if whoever runs the bot has named none.
contact-owner = <b>{ $name }</b> no Discord, a quem este bot pertence
language-set = De agora em diante, escrevo para você em português neste servidor.
language-automatic = De agora em diante, escrevo para você no idioma do seu Discord.

button-privacy = Privacidade
privacy =
    <b>O que fica guardado.</b> De cada jogo e cada <code>/secretsanta</code>: servidor, canal, jogadas e o ID do Discord, os nomes e o idioma de cada participante. Também o que você escreve ou anexa: presentes, fotos, listas de desejos, endereços, códigos, despesas e recibos, o que não pode receber, perguntas, rastreios, agradecimentos e comunicados. E ainda a sua região e quem recebeu convite pelo nome ou não pode ir. Se você organiza e marca uma data, guardo o seu fuso horário. As conversas nunca são lidas.

    <b>Por quanto tempo.</b> O endereço é apagado assim que os seus pacotes chegam. O resto, 45 dias após o fim de uma festa ou de um amigo secreto, e 7 dias após uma corrida, um ensaio ou uma festa cancelada. Um amigo secreto, ou uma festa que nunca começa, fecha após 60 dias sem uso, ou 14 dias após a sua data, se for mais tarde. Os participantes são avisados 7 dias antes. Enquanto faltar um pacote, podem guardar a festa por até mais 90 dias. Quem tirou quem fica guardado por 15 meses, para o próximo sorteio não repetir. O mesmo vale para as famílias, regiões e configurações da última festa, que quem organizar a próxima no servidor pode aproveitar. O seu idioma e fuso horário ficam até você os mudar ou apagar. Os dados de um servidor são apagados quando o bot é removido dele.

    <b>Quem pode ler.</b> Quem joga só vê o que as regras mostram, e a organização vê despesas e recibos, mas nenhum segredo. Já quem administra este bot pode ler a base de dados dele. Os termos do Discord pedem que ela fique num disco criptografado. A organização pode mostrar num telão o que o canal vê, a quem tiver o link.

    <b>Como apagar.</b> <code>/partydice forget</code> apaga os seus dados na hora. As mensagens já publicadas ficam no Discord.
privacy-contact = <b>Dúvidas e problemas.</b> Escreva para: { $contact }
button-forget = Apagar meus dados
forget-sure =
    Isto apaga, em todos os servidores, o seu nome, fuso horário, presentes, fotos, listas de desejos, endereços, códigos, despesas, perguntas, agradecimentos, sorteios anteriores e o seu lugar numa família.
    Você sai de qualquer jogo ou amigo secreto em que esteja, e os outros continuam. As mensagens já publicadas ficam no Discord. Não dá para desfazer.
forgotten = Pronto. Não guardo mais nada sobre você.
forgetting = Estou apagando os seus dados. Está demorando um pouco mais que o normal, mas termina sozinho.
