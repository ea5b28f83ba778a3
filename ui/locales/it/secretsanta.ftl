### Secret Santa. A message secretsanta--x takes the place of the message x. Italian, model-written.

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-secretsanta = Estrai i nomi per un Babbo segreto, con liste dei desideri
command-secretsanta-new = Invita questo canale a un Babbo segreto. Ogni opzione si può cambiare dopo
command-secretsanta-new-date = Entro quando devono arrivare i regali, per esempio: 18 dic
    .name = data
command-secretsanta-board = Porta l'invito in fondo al canale
command-secretsanta-me = Guarda in privato chi hai estratto e che cosa fare ora
command-secretsanta-end = Chiudi o annulla il Babbo segreto di questo canale

## Its own words

secretsanta-name = Babbo segreto
secretsanta-invitation = Premi <b>Partecipa</b>. Dopo l'estrazione saprai in privato a chi fare un regalo. Quella persona non saprà mai che è da parte tua.
secretsanta-next-close = 🎉 <b>Tutti i regali sono arrivati.</b> Per chiudere il Babbo segreto, premi <b>Termina</b>.

## In place of words about games

secretsanta--assignment-ordinary = 🎅 Fai un <b>regalo da Babbo segreto</b> a <b>{ $name }</b>.
secretsanta--closing-drawn = ⏳ Questo Babbo segreto si chiude il giorno { $date }. I nomi estratti restano validi per altri 45 giorni, ma non si potrà più entrare.
secretsanta--button-pace = Lingua
secretsanta--button-end-now = Annulla tutto
secretsanta--field-language = Lingua dell'invito
secretsanta--status-cancelled = Questo Babbo segreto è stato annullato.
secretsanta--status-expired = Questo Babbo segreto è chiuso.
secretsanta--left = Hai lasciato il Babbo segreto.
secretsanta--ended = Il Babbo segreto è annullato.
secretsanta--cancel-sure = Annullare questo Babbo segreto? Non si torna indietro.
secretsanta--board-posted = Ora l'invito è in fondo al canale.
secretsanta--remove-explained = Togliere una persona è come se uscisse da sé.
secretsanta--remove-sure = Togliere <b>{ $name }</b> dal Babbo segreto?
secretsanta--cohosts-explained = Chi ti aiuta può fare tutto ciò che fai tu in regia, anche senza partecipare.
secretsanta--move-explained = Il Babbo segreto si sposta così com'è, con chi vi partecipa.
secretsanta--moved = Il Babbo segreto si è spostato in { $channel }.
secretsanta--refused-full = Questo Babbo segreto è al completo: c'è posto per { $number } persone.
secretsanta--refused-not_playing = Non sei in questo Babbo segreto. Premi <b>Partecipa</b> per unirti.
secretsanta--refused-no_such_player = Quella persona non partecipa più. Scegli di nuovo.
secretsanta--refused-over = Questo Babbo segreto è chiuso.
secretsanta--refused-not_an_option = Non è tra le scelte possibili.
secretsanta--refused-not_now = Adesso non si può.
secretsanta--refused-already_joined = Ci sei già.
secretsanta--refused-exchange_nobody_to_ask = Una persona finta non ha risposte. Fidati del tuo istinto.
secretsanta--rehearsal-open = 🎭 La tua prova è in { $thread }, con persone finte. Ciò che succede lì non tocca il Babbo segreto vero.
secretsanta--button-again = Nuovo Babbo segreto
secretsanta--button-move-here = Porta qui il n. { $number }
secretsanta--button-erase-unreadable = Cancella il Babbo segreto
secretsanta--move-offers = Qui non c'è nessun Babbo segreto. Aprine uno con <code>/{ $command } new</code>, o portane qui uno che organizzi:
secretsanta--problem-no-game = Qui non c'è nessun Babbo segreto. Aprine uno con <code>/{ $command } new</code>.
secretsanta--problem-cannot-move = Non posso spostare lì il Babbo segreto. Vai in quel canale e usa <code>/{ $command } board</code>.
secretsanta--problem-gone = Questo Babbo segreto non c'è più. Aprine uno nuovo con <code>/secretsanta new</code>.
secretsanta--problem-server-full = Questo server ha già { $number } attività aperte, che è il limite. Prima terminane una.
secretsanta--problem-unexpected = Qualcosa è andato storto da parte mia. Nulla è perduto: riprova.
secretsanta--problem-unknown-control = Quel pulsante è scaduto. Usa quelli dell'invito.
secretsanta--problem-unreadable = Non riesco a leggere il salvataggio di questo Babbo segreto. Chi l'ha aperto, o chi modera, può cancellarlo con <code>/{ $command } end</code>.
secretsanta--unreadable-erase = Non riesco a leggere il salvataggio di questo Babbo segreto, quindi non può continuare. Forse chi gestisce il bot può rimediare. Oppure cancellalo ora, con tutto ciò che vi è stato scritto, e il canale torna libero.
secretsanta--dm-no-permission =
    ⚠️ Non posso scrivere nel Babbo segreto che organizzi in { $link }. Permessi mancanti: { $permissions }.
    Nulla è perduto. Riparte da solo appena li ho, oppure puoi spostarlo usando <code>/{ $command } board</code> in un altro canale.
secretsanta--dm-no-channel =
    ⚠️ Non posso scrivere nel Babbo segreto che organizzi in { $link }. Forse il canale è stato eliminato, mi è nascosto o è un thread bloccato.
    Nulla è perduto. Riaprilo, oppure usa <code>/{ $command } board</code> in un altro canale per portare lì il Babbo segreto. Se il canale è stato eliminato, si chiude dopo 7 giorni senza uso.
secretsanta--care-heading =
    <h3>🤝 Affidati a te</h3>
    Leggi i loro segreti e scrivi i loro desideri.
