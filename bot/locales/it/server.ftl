### When Discord or a server stands in the way, and a server's list of games.

problem-private-thread = Non posso scrivere in questo thread privato, perché non ne faccio parte. Menzionami qui ({ $bot }) per aggiungermi, poi riprova.
problem-post-forbidden = Discord non mi lascia scrivere lì. Forse il canale mi è nascosto, oppure è un thread bloccato o privato. Chiedi a un admin di far entrare { $bot }, o usa un altro canale.
problem-post-rejected = Discord ha rifiutato il mio messaggio. Forse un filtro di questo server ha fermato una parola o un link. Riprova con altre parole.
problem-post-delayed = In questo momento Discord non accetta i miei messaggi lì. La partita è salvata e la pubblico appena posso.
uploads-restricted = Discord ha limitato i caricamenti in questo server, quindi la partita continua senza immagini. Nel testo c'è tutto quello che serve.
