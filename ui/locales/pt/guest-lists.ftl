### Add guests, and their invitations. Portuguese, model-written.

## Buttons, of at most 32 characters

button-add-guests = Adicionar participantes
button-preview = Ver prévia
button-add-them = Adicionar
button-households-off = Ignorar as famílias
button-households-on = Usar as famílias
button-regions-off = Ignorar as regiões
button-regions-on = Usar as regiões
button-invitations = Convites
button-mail-again = Reenviar por e-mail

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-list = Cole uma lista
    .hint = Uma pessoa por linha, com e-mail se quiser. Células de uma planilha também servem.
    .example = Ana Lima, ana@example.com
field-list-file = Ou anexe um arquivo
    .hint = CSV, .xlsx, .xls ou .ods. Pode ter as colunas Nome, E-mail, Família e Região.
field-listed-name = Nome
    .hint = Deixe em branco para tirar a pessoa da lista.
field-listed-email = E-mail
field-listed-household = Família ou equipe
field-listed-region = Região

## The preview. $text lists what a sentence is about, and $number counts that.

list-preview =
    <h3>📋 Prévia</h3>
    Novos participantes: <b>{ $number }</b>. Ninguém entra até você apertar <b>Adicionar</b>.
list-correct = Corrigir ou remover alguém
list-namesakes = ⛔ Mais de uma pessoa se chama <b>{ $text }</b>. Diferencie os nomes abaixo ou remova uma delas.
list-long-name = ⛔ Longo demais para um nome: <b>{ $text }</b>. Encurte-o abaixo.
list-no-room = ⛔ É gente demais. Lugares livres: <b>{ $text }</b>.
list-known = Já estão aqui e não entram de novo ({ $number }): { $text }
list-repeated = Repetidos com o mesmo e-mail, contados uma só vez ({ $number }): { $text }
list-skipped = Linhas sem o nome de ninguém, ignoradas ({ $number }): { $text }
list-other-sheet = As outras abas não são lidas ({ $number }): { $text }
list-unused-column = Colunas não usadas ({ $number }): { $text }. Para usar uma, dê a ela o título Nome, Sobrenome, E-mail, Família ou Região.
list-name-guessed = ⚠️ Nomes deduzidos do e-mail ({ $number }): { $text }
list-bad-email = ⚠️ O e-mail destas pessoas não é válido e foi ignorado ({ $number }): { $text }
list-households = 🏠 Pessoas da mesma família ou equipe não vão se tirar: { $text }
list-households-off = 🏠 Estas famílias ou equipes são ignoradas: { $text }
list-households-unused = 🏠 As famílias só contam antes de um sorteio, então estas são ignoradas: { $text }
list-household-too-large = ⚠️ Ignoradas, pois nenhum sorteio consegue separar tanta gente: { $text }
list-regions = 🌍 Os presentes vão ficar dentro de cada região: { $text }
list-regions-off = 🌍 Estas regiões são ignoradas: { $text }
list-regions-unused = 🌍 Regiões ignoradas: { $text }. Uma festa aceita de duas a dez, com nomes curtos, antes do sorteio.
list-no-region = ⚠️ Estas pessoas não têm região e só entram depois de escolher uma ({ $number }): { $text }
list-mailed = ✉️ Convites que vão por e-mail: <b>{ $number }</b>
list-no-mail = ✉️ Não tenho servidor de e-mail, então os endereços não são guardados. Você recebe os convites para distribuir.
list-added = ✅ Participantes adicionados: <b>{ $number }</b>

## Refusals

list-empty = Não encontrei ninguém aí. Escreva um nome por linha ou anexe um arquivo com uma coluna de nomes.
list-too-long = Essa lista tem { $number } pessoas, e numa festa cabem { $most }.
list-too-large = Isso é grande demais para uma lista de participantes. Ela pode ter até { $number } MB, { $unpacked } MB descompactada, e { $rows } linhas. Copie os nomes para um novo arquivo.
list-unreadable = Não consigo ler esse arquivo. Salve-o como CSV ou .xlsx, sem senha, ou cole os nomes.
list-out-of-date = Essa prévia não vale mais. Aperte <b>Adicionar participantes</b> de novo.
list-mend-first = Corrija primeiro o que a prévia aponta, por favor.

## Invitations

invitations-heading =
    <h3>💌 Convites</h3>
    Entregue a cada pessoa o convite dela. Ele funciona uma vez e dá a ela um link que a organização não vê.
invitations-unused = 💌 Convites ainda não abertos: <b>{ $number }</b>
invitations-refused = ⚠️ O e-mail não chegou a <b>{ $names }</b>. Entregue o convite por conta própria ou adicione de novo com outro endereço.
invitations-no-device = <small>Para uma criança sem telefone, aperte <b>Trazer alguém</b> em <b>Mais</b> e digite o nome dela.</small>
invitations-none = Todos os convites já foram abertos.
invitations-whose = Mostrar um convite
invitations-print = Cartões para imprimir
# On a printed card, in at most 50 characters.
card-scan = Aponte a câmera do telefone. É só para você.
mail-again-sure = Reenviar o convite por e-mail a quem ainda não o abriu? Cada pessoa recebe no máximo { $number }.
mailed-again = ✉️ Convites reenviados: <b>{ $number }</b>
draw-not-yet-come = 💌 Há quem ainda não abriu o convite: <b>{ $names }</b>. Essas pessoas entram no sorteio mesmo assim, então confirme que vão participar.
