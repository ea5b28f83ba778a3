### Parties without Discord. A message standalone--x takes the place of the message x there.

## The start page

start-heading = Organizza una festa
start-which = Che cosa vuoi organizzare?
start-secretsanta = Babbo segreto
    .hint = Ognuno estrae un nome e fa un regalo a quella persona.
start-giftdice = Dadi e regali
    .hint = Ognuno porta un regalo, e i dadi decidono chi lo tiene.
start-tournament = Il pozzo dei desideri
    .hint = Una corsa con carte e dadi, senza regali.
# $date is a month and a year.
start-again = Come la festa di { $date }
    .hint = Con { $names }. Evito gli abbinamenti di quell'estrazione.
start-handover = Come si consegnano i regali?
start-takes-part = Partecipo anch'io
start-choose = Ricarica la pagina e scegli una festa.

## For its host

# Plain text, for a chat. The link follows it.
paste-invitation = Ti invito a { $title }! Apri questo link e scrivi il tuo nome. Non servono account né app.
links-will-not-last = ⚠️ <b>Questa festa potrebbe durare più dei suoi link.</b> Funzionano solo su questo Wi-Fi, o finché questo tunnel è attivo. Per più settimane, chi gestisce partydice può impostare un indirizzo stabile con <code>partydice setup</code>.
# It stands where a host's name would.
operator = Chi gestisce partydice
contact-host = chi organizza la tua festa

## In place of words about Discord

standalone--join-link-heading = <h3>🔗 Invita gli ospiti</h3>
next-invite = 👉 <b>Prima invita gli altri:</b> condividi il <b>Link per partecipare</b> o premi <b>Aggiungi ospiti</b>.
standalone--reminded = ✅ Avviso chi è indietro e riceve le e-mail. Gli altri trovano le cose da fare sulla loro pagina: invitali ad aprirla.
standalone--reach-computer = 💻 <b>Per ora i link si aprono solo sul computer su cui gira partydice.</b> Nessun telefono può aprirli.
standalone--reach-network = 📶 <b>I link si aprono solo su questa rete Wi-Fi.</b>
standalone--links-too-many = Questa festa ha già avuto { $number } persone, che è il limite.
standalone--screen-join = Inquadra il codice o apri il link di chi organizza
standalone--screen-scan = Inquadra ed entra
standalone--screen-roll-call = Appello! Premi <b>Presente</b> sul telefono
standalone--screen-santas-revealed = Il segreto è svelato: sulla tua pagina vedi chi era il Babbo di chi.
standalone--screen-private = <small>Chi ha il link vede il gioco, e nessun segreto. Smette di funzionare un'ora dopo la partita. Dopo <b>Gioca ancora</b> mostra la nuova partita.</small>
standalone--cohosts-asked-first = Lo chiedo a ogni persona sulla sua pagina, e comincia quando accetta.
standalone--refused-hosts_only = Può farlo solo chi organizza.
standalone--refused-exchange_too_many_updates = Una festa può inviare { $number } aggiornamenti.
standalone--call-the-roll-sure = Fare comunque l'appello adesso?
standalone--reveal-sure = <b>Svelare tutti i Babbi segreti a tutti gli ospiti?</b> Non si torna indietro.
standalone--reveal-begun = 🎭 I Babbi segreti sono svelati sulla pagina di ogni ospite.
standalone--called-back = <h3>🎁 Ora si aprono i regali!</h3>
standalone--overview-no-volunteer = 📭 Un regalo è perso. Ho chiesto agli ospiti chi si offre.
standalone--update-explained =
    <h3>📣 Invia un aggiornamento</h3>
    Ogni ospite lo trova sulla sua pagina.
standalone--reuse-offer = ♻️ <b>L'ultima festa aveva:</b> { $text }
standalone--reuse-nothing = Le feste passate non hanno nulla che manchi a questa.
standalone--field-call = { field-call }
    .hint = Lo vedono tutti gli ospiti.
    .example = { field-call.example }
