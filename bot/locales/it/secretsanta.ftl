### Secret Santa. A message secretsanta--x takes the place of the message x. Italian, model-written.

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-secretsanta = Estrai i nomi per un Babbo segreto, con liste dei desideri e indirizzi
command-secretsanta-new = Invita questo canale a un Babbo segreto. Ogni opzione si può cambiare dopo
command-secretsanta-new-date = Entro quando devono arrivare i regali, per esempio: 18 dic
    .name = data
command-secretsanta-board = Porta l'invito in fondo al canale
command-secretsanta-me = Guarda in privato chi hai estratto e dove spedire il tuo regalo
command-secretsanta-end = Chiudi o annulla il Babbo segreto di questo canale

## Its own words

secretsanta-name = Babbo segreto
secretsanta-invitation = Premi **Partecipa**. Dopo l'estrazione saprai in privato a chi fare un regalo. Quella persona non saprà mai che è da parte tua.

## In place of words about games

secretsanta--assignment-ordinary = 🎅 Fai un **regalo da Babbo segreto** a **{ $name }**.
secretsanta--next-start = ✅ **Tutto a posto:** ogni persona ha un abbinamento, e i regali possono partire.
secretsanta--closing-drawn = ⏳ Questo Babbo segreto si chiude il giorno { $date }. I nomi estratti restano validi per altri 45 giorni, ma non si potrà più entrare.
secretsanta--remove-erases = Cancello la sua lista dei desideri e la nota di consegna, e mando un avviso alla persona.
secretsanta--remove-changes-draw = Cancello la sua lista dei desideri e la nota di consegna. I nomi sono estratti, quindi altri abbinamenti possono cambiare. I regali già spediti restano come sono. Avviso tutte le persone coinvolte.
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
secretsanta--remove-sure = Togliere **{ $name }** dal Babbo segreto?
secretsanta--cohosts-explained = Chi ti aiuta può fare tutto ciò che fai tu in regia, anche senza partecipare.
secretsanta--move-explained = Il Babbo segreto si sposta così com'è, con chi vi partecipa.
secretsanta--moved = Il Babbo segreto si è spostato in { $channel }.
secretsanta--party-opened-draw = L'invito è pronto! Premi **Partecipa** se ci sei anche tu, ed **Estrai i nomi** quando il gruppo è al completo. Esclusioni e impostazioni sono in **Regia**.
secretsanta--refused-full = Questo Babbo segreto è al completo: c'è posto per { $number } persone.
secretsanta--refused-not_playing = Non sei in questo Babbo segreto. Premi **Partecipa** per unirti.
secretsanta--refused-no_such_player = Quella persona non partecipa più. Scegli di nuovo.
secretsanta--refused-over = Questo Babbo segreto è chiuso.
secretsanta--refused-not_an_option = Non è tra le scelte possibili.
secretsanta--refused-not_now = Adesso non si può.
