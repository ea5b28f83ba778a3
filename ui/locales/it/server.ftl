### When Discord or a server stands in the way, and a server's list of games.

problem-private-thread = Non posso scrivere in questo thread privato, perché non ne faccio parte. Menzionami qui ({ $bot }) per aggiungermi, poi riprova.
problem-post-forbidden = Discord non mi lascia scrivere lì. Forse il canale mi è nascosto, oppure è un thread bloccato o privato. Chiedi a un admin di far entrare { $bot }, o usa un altro canale.
problem-post-rejected = Discord ha rifiutato il mio messaggio. Forse un filtro di questo server ha fermato una parola o un link. Riprova con altre parole.
problem-post-delayed = In questo momento Discord non accetta i miei messaggi lì. La partita è salvata e la pubblico appena posso.
uploads-restricted = Discord ha limitato i caricamenti in questo server, quindi la partita continua senza immagini. Nel testo c'è tutto quello che serve.

## For the hosts, when a message cannot be made or Discord rejects it

alert-channel-message =
    ⚠️ Non ho potuto pubblicare un messaggio del gioco che organizzi in { $link }. Continuo a provare, e il gioco va avanti.
    Forse un filtro ha bloccato una parola o un link: in tal caso, cambia quel testo. Altrimenti avvisa chi gestisce questo bot.
alert-dm =
    ⚠️ Non ho potuto mandare un DM del gioco che organizzi in { $link }. A chi è destinato resta un segreto. Continuo a provare, e quella persona può leggere le sue novità nel gioco.
    Forse un filtro ha bloccato una parola o un link. Se succede di nuovo, avvisa chi gestisce questo bot.

## /partydice games

command-partydice-games = Elenca e termina le tue partite aperte o, se moderi, quelle di tutto il server
wishwell-name = { wishwell-title }
tournament-name = Torneo del pozzo dei desideri
timer-name = Il timer nascosto
problem-too-many-own-games = Hai già { $number } partite aperte in questo server, che è il limite. Con <code>/partydice games</code> le vedi e le termini.
games-none = Non ci sono partite aperte da elencare.
games-own = <b>Partite aperte da te: { $number }</b>
games-of-the-server = <b>Partite aperte in questo server: { $number }</b>
games-of-one = <b>Partite aperte da questa persona: { $number }</b>
games-entry-open = { $number }. <b>{ $game }</b> in { $channel }, di { $name }, aperta
games-entry-playing = { $number }. <b>{ $game }</b> in { $channel }, di { $name }, in corso
games-count = Partite: { $number }
games-end-which = Termina una partita…
games-whose = Mostra le partite di una persona…
button-end-all = Terminale tutte
games-end-all-sure = Terminare tutte le partite aperte da questa persona ({ $number })? Quelle non iniziate vengono annullate, anche a sorteggio fatto. Non si può tornare indietro.
games-ended = Quelle partite sono finite.
