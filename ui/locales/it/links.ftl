### People without Discord: the join link, invitations, own links, and guests in someone's care.

## Buttons, of at most 32 characters.

button-join-link = Link per partecipare
button-close-join-link = Chiudi il link
button-show-anyway = Mostralo comunque
button-invite-one = Invita una persona
button-lost-link = Link perso
button-invite-again = Nuovo invito
button-own-link = Apri sul telefono
button-care = Affidati a me
button-bring = Porta qualcuno
button-erase-ward = Cancella i suoi dati

## Who can open a link

reach-computer = 💻 <b>Per ora i link si aprono solo sul computer su cui gira il bot.</b> Nessun telefono può aprirli.
reach-network = 📶 <b>I link si aprono solo nella rete del bot,</b> come il Wi-Fi dell'ufficio.
reach-advice = Per far entrare ospiti da questo Wi-Fi o da qualsiasi luogo, chi gestisce il bot può usare <code>partydice setup</code>.
links-cannot-listen = Non posso servire pagine sulla porta { $port }, quindi nessun link si aprirebbe. Chiedi a chi gestisce il bot di controllare con <code>partydice doctor</code>. La festa continua senza link.
qr-alt = Il link come codice QR

## For the host

join-link-heading = <h3>🔗 Ospiti senza Discord</h3>
join-link-explained = Mandalo a chi vuoi, o fai inquadrare il codice. Basta scrivere un nome e premere <b>Partecipa</b>, senza account né app. Anche il grande schermo mostra il codice.
join-link-none = Non c'è nessun link per partecipare. Chi è arrivato via link tiene il proprio.
join-link-replace-sure = Cambiare il link? Nessuno potrà più entrare con quello vecchio o con il suo codice. Chi c'è già resta.
join-link-close-sure = Chiudere il link? Nessuno potrà più entrare con questo link o con il suo codice. Chi c'è già resta.
join-link-closed = ✅ Il link è chiuso.
invitation-link = Invito
invitation-for = <h3>💌 Un invito per { $name }</h3>
invitation-for-explained = Dallo solo a <b>{ $name }</b>. Vale una volta e poi dà un link personale, che chi organizza non vede.
lost-link-explained = Chi ha perso il link o l'invito riceve un nuovo invito e mantiene il suo posto.
lost-link-whose = A chi serve?
lost-link-sure = Un nuovo invito per <b>{ $name }</b>? Se ha un link, smette di funzionare e tutta la festa lo viene a sapere, perché l'invito porta ai suoi segreti.
link-replaced-news = 🔗 <b>{ $host }</b> ha creato un nuovo invito per <b>{ $name }</b>, il cui vecchio link non funziona più.
by-link-count = <small>🔗 Ospiti via link: { $number }. Alcuni non ricevono nessun mio messaggio: in <b>Link per partecipare</b> ce n'è uno da inoltrare.</small>
dm-host-pass_on = 📣 Potrebbero esserci novità per gli ospiti via link, e non riesco a raggiungerli tutti.
pass-on = Perché guardino la loro pagina, inoltra questo a tutti ({ $names }):
pass-on-text = Potrebbero esserci novità per te su { $title }. Apri il tuo link personale e dai un'occhiata.
listed-by-link = 🔗 via link
listed-in-care = 🤝 a cura di quell'ospite

## A member's own link

own-link-heading = <h3>📱 Il tuo link personale</h3>
own-link-explained = Apre la tua pagina di questa festa in qualsiasi browser. <b>Tienilo per te:</b> chi lo ha è te. Non posso mostrarlo di nuovo, e qui tutto continua a funzionare.
own-link-again = Hai già un link e non posso mostrarlo di nuovo. Cambiarlo? Quello vecchio smette di funzionare.

## In someone's care

care-heading =
    <h3>🤝 Affidati a te</h3>
    Leggi i loro segreti, scrivi e giochi per loro. Quando tocca a uno di loro, i pulsanti del tavolo sono i suoi. Se lasci passare un turno, lo gioca il pilota automatico.
care-one =
    <h3>🤝 { $name }</h3>
    Questi pulsanti valgono per <b>{ $name }</b>, non per te.
care-acting-for = 🤝 <b>Stai agendo per { $name }.</b>
care-about = 🤝 <b>Questo è per { $name },</b> di cui ti occupi tu.
care-turn = 🤝 Per: <b>{ $names }</b>
care-joined = ✅ <b>{ $name }</b> partecipa.
care-asked = 🔔 <b>{ $name }</b> non è ancora dentro: chi organizza deve accettare.
care-own-santa = ⚠️ L'estrazione non ha potuto escludere che vi peschiate a vicenda. Leggendo i loro segreti potresti scoprire chi ha pescato te.
care-erase-sure = Cancellare tutto ciò che conservo di <b>{ $name }</b>? Esce dalla festa e non si può annullare.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-invited-name = Il suo nome
    .hint = Come lo vedranno gli altri ospiti.
field-ward = Il suo nome
    .hint = Per chi non ha un dispositivo, come un bambino. Agisci tu al suo posto.
field-members = Persone su Discord
field-by-link = Persone senza Discord

## Refusals. Each says what to do instead.

name-empty = Scrivi un nome, per favore.
name-taken = Qualcuno qui ha già questo nome. Aggiungi un'iniziale. Se sei tu e hai perso il link, chiedi un nuovo invito a chi organizza.
name-invited = C’è già un invito per questo nome. Se è tuo, aprilo o chiedilo a chi organizza. Se sei un’altra persona, aggiungi un’iniziale.
links-too-many = Questa festa ha già avuto { $number } persone senza Discord, che è il limite.
invitation-used = Questo invito è già stato usato. Per rientrare apri il tuo link personale, oppure questo invito nel browser della prima volta. Se non puoi, o se non eri tu, chiedi un nuovo invito a chi organizza.
care-too-many = Puoi portare fino a { $number } persone.
care-not-yours = Questa persona non è affidata a te.
care-not-for-them = Chi è affidato a un ospite non può organizzare né aprire una partita.
picked-too-many = Scegline al massimo { $number }.
