### E-mail for guests by link. No mail holds a secret.

## On a guest's page

button-mail = Novità per e-mail
field-mail = Il tuo indirizzo e-mail
    .hint = Per le novità e per recuperare il link. Chi organizza non lo vede. Se è vuoto, niente e-mail.
    .example = nome@example.com
mail-asked = ✉️ Sto scrivendo a { $text }. Apri il link in quell'e-mail per confermare.
mail-on = ✅ Le novità arrivano a { $text }.
mail-off = ✅ Non ricevi e-mail.
mail-no-address = Non è un indirizzo e-mail. Scrivilo così: anna@example.com.
mail-too-many = Ho già chiesto conferma { $number } volte, che è il limite. Le novità ti aspettano comunque sulla tua pagina.
mail-stopped-before = Quell'indirizzo ha chiesto di non ricevere più e-mail. Il link in fondo a ogni mia e-mail le riattiva.

## The pages that mails lead to

mail-confirm = Mando le novità su <b>{ $title }</b> a questo indirizzo?
button-mail-confirm = Sì, scrivimi
mail-confirmed = Grazie. Ti scrivo quando ci sono novità.
mail-stop = Smetto di scrivere a questo indirizzo, per qualsiasi festa? Resti nelle tue feste, e le novità ti aspettano sulla tua pagina.
button-mail-stop = Disattiva queste e-mail
mail-stopped = Questo indirizzo non riceve più e-mail da me.
button-mail-allow = Riattiva le e-mail
mail-allowed = Questo indirizzo può di nuovo ricevere e-mail.
mail-lost = Hai perso il link?
mail-lost-address = L'indirizzo e-mail che hai confermato
button-mail-link = Mandami il mio link
mail-link-sent = Se un ospite ha confermato quell'indirizzo, il suo link è in arrivo.

## The mails. A link follows each.

mail-hello = Ciao, { $name }!
mail-invitation = { $host } ti invita a { $title }. Non ti servono né un account né un'app.
    .subject = C'è un invito per te: { $title }
mail-only-for-you = Questo invito è solo per te e vale una volta sola, quindi per favore non inoltrarlo. Aprilo sul telefono o sul computer per vedere la festa:
mail-confirmation = Qualcuno ha chiesto di ricevere a questo indirizzo le novità su { $title }, la festa organizzata da { $host }. Se non eri tu, ignora pure questa e-mail. Se eri tu, conferma qui:
    .subject = Conferma il tuo indirizzo: { $title }
mail-link = Hai chiesto il tuo link per { $title }, la festa organizzata da { $host }.
    .subject = Il tuo link: { $title }
mail-drawn = I nomi per { $title }, la festa organizzata da { $host }, sono stati estratti. Il tuo ti aspetta sulla tua pagina.
    .subject = Scopri chi hai estratto: { $title }
mail-news = Ci sono novità per te su { $title }, la festa organizzata da { $host }.
    .subject = Novità per te: { $title }
mail-reminder = Ecco un promemoria per { $title }, la festa organizzata da { $host }.
    .subject = Promemoria: { $title }
mail-host = C'è qualcosa che ti aspetta nella regia di { $title }, la festa aperta da { $host }.
    .subject = Per chi organizza: { $title }
mail-keep = Questo link apre la tua pagina personale. Chi lo ha può leggere i tuoi segreti, quindi per favore non inoltrare questa e-mail:
mail-footer = Per non ricevere più queste e-mail:
