### E-mail for guests by link. No mail holds a secret. Portuguese, model-written.

## On a guest's page

button-mail = Novidades por e-mail
field-mail = Seu e-mail
    .hint = Para novidades e para recuperar o seu link. A organização não vê. Deixe em branco para não receber.
    .example = voce@example.com
mail-asked = ✉️ Estou escrevendo para { $text }. Abra o link desse e-mail para confirmar.
mail-on = ✅ As novidades vão para { $text }.
mail-off = ✅ Você não recebe e-mails.
mail-no-address = Isso não é um endereço de e-mail. Escreva no formato ana@example.com.
mail-too-many = Já pedi confirmação { $number } vezes, que é o limite. As novidades continuam na sua página.
mail-stopped-before = Esse endereço pediu para não receber mais e-mails. O link no fim de qualquer e-mail meu reativa o envio.

## The pages that mails lead to

mail-confirm = Posso mandar as novidades de <b>{ $title }</b> para este endereço?
button-mail-confirm = Sim, pode mandar
mail-confirmed = Obrigado. Eu aviso quando houver novidades.
mail-stop = Quer que eu pare de escrever para este endereço, sobre qualquer festa? Você continua nas suas festas, e as novidades ficam na sua página.
button-mail-stop = Parar de receber e-mails
mail-stopped = Este endereço não recebe mais e-mails meus.
button-mail-allow = Voltar a receber e-mails
mail-allowed = Este endereço pode receber e-mails de novo.
mail-lost = Perdeu o seu link?
mail-lost-address = O e-mail que você confirmou
button-mail-link = Mandar meu link
mail-link-sent = Se algum participante confirmou esse endereço, o link está a caminho.

## The mails. A link follows each.

mail-hello = Olá, { $name }!
mail-invitation = { $host } convida você para { $title }. Não precisa criar conta nem instalar nada.
    .subject = Venha participar: { $title }
mail-only-for-you = Este convite é só para você e funciona uma única vez, então não o encaminhe, por favor. Abra-o no telefone ou no computador para ver a festa:
mail-confirmation = Alguém pediu para receber neste endereço as novidades de { $title }, que { $host } está organizando. Se não foi você, basta ignorar este e-mail. Se foi, confirme aqui, por favor:
    .subject = Confirme o seu e-mail: { $title }
mail-link = Você pediu o seu link pessoal para { $title }, que { $host } está organizando.
    .subject = Seu link: { $title }
mail-drawn = Já foi feito o sorteio de { $title }, que { $host } está organizando. Veja na sua página quem você tirou.
    .subject = Veja quem você tirou: { $title }
mail-news = Há novidades para você sobre { $title }, que { $host } está organizando.
    .subject = Novidades para você: { $title }
mail-reminder = Este é um lembrete sobre { $title }, que { $host } está organizando.
    .subject = Lembrete: { $title }
mail-host = Há algo esperando por você na organização de { $title }, festa que { $host } abriu.
    .subject = Para a organização: { $title }
mail-keep = Este link abre a sua página pessoal. Quem tiver o link pode ler os seus segredos, então não encaminhe este e-mail:
mail-footer = Para não receber mais estes e-mails:
