### The big screen: the host's link, and what the page says besides the games' own sentences.

button-big-screen = Grande schermo
button-replace-link = Cambia il link
screen-link =
    ### 📺 Il grande schermo
    { $link }
    Aprilo, attiva l'audio e condividi quella finestra o scheda con il suono, oppure mettilo su una TV. Serve solo a guardare: si gioca sempre qui.
screen-local = 💻 Questo link si apre solo sul computer su cui gira il bot. Per tutti gli altri, chi lo gestisce deve impostare `PUBLIC_URL`.
screen-private = -# Chi ha il link vede del gioco ciò che vede questo canale, e nessun segreto. Smette di funzionare un'ora dopo la partita. Dopo **Gioca ancora** mostra la nuova partita.
screen-replace-sure = Cambiare il link? Quello vecchio smetterà di funzionare, anche sugli schermi aperti adesso.
screen-replaced = ✅ Il vecchio link non funziona più.
screen-no-link = Questa partita è finita e non ha un link al grande schermo. Dopo **Gioca ancora** il link passa alla nuova partita: premi lì **Regia**.
screen-port-busy = Non riesco ad aprire il grande schermo: un altro programma usa la porta { $port } del mio computer. Chiudilo e riprova, oppure chiedi a chi gestisce il bot di impostare `WEB_PORT`. Il gioco continua anche senza.
screen-cannot-listen = Non riesco ad aprire il grande schermo sulla porta { $port }. Chiedi a chi gestisce il bot di controllare `WEB_HOST` e `WEB_PORT` con `partydice doctor`. Il gioco continua anche senza.

## The page's own words. No markdown. The last three stand on small tags: one short word each.

screen-reconnecting = Connessione persa. Mi ricollego…
screen-full = Ci sono troppi schermi aperti. Aspetto che se ne chiuda uno…
screen-dead = Questo link non funziona. Forse è stato sostituito, o la sua partita è finita. Chi organizza ne ottiene uno su Discord.
screen-may-sleep = Questo schermo potrebbe spegnersi. Per tenerlo acceso, disattiva lo standby e il salvaschermo nelle impostazioni del dispositivo.
screen-sound-on = Attiva l'audio
screen-sound-off = Togli l'audio
screen-fullscreen = Schermo intero
screen-next = poi
screen-away = assente
screen-stolen = Rubato!

## Scenes

screen-join = Per partecipare, premi **Partecipa** su Discord
screen-join-in = Vai in **#{ $channel }** su Discord e premi **Partecipa**
screen-roll-call = Appello! Premi **Presente** su Discord
screen-missing = non c'è ancora
screen-santas-secret = Ognuno sa a chi fare un regalo. Chi è il tuo Babbo resta un segreto.
screen-santas-until-reveal = Ognuno sa a chi fare un regalo. Chi è il tuo Babbo resta un segreto finché non viene svelato.
screen-santas-revealed = Il segreto è svelato: nel canale vedi chi era il Babbo di chi.
screen-santas-thanks = Grazie per aver partecipato!
screen-up-roll = Tocca a te, **{ $name }**!
screen-up-pick = **{ $name }** sta scegliendo un pacco…
screen-up-swap = Che cosa scambierà **{ $name }**?
screen-up-take = A chi prenderà un regalo **{ $name }**?
screen-up-give = Chi riceverà un regalo da **{ $name }**?
screen-up-matchmake = Chi farà scambiare **{ $name }**?
screen-up-hand_over = A chi cederà un regalo **{ $name }**?
screen-up-several = Tocca a: **{ $names }**
screen-up-wish = Esprimi un desiderio, **{ $name }**!
screen-up-lay = Restituisci un desiderio, **{ $name }**
screen-show = Lo show
screen-show-soon = Tutti hanno un regalo. **Che cosa ci sarà dentro?**
screen-thanks = Tutti hanno esattamente un regalo. **Grazie di aver giocato!**
screen-heats = Le batterie
screen-heats-decided = Concluse: **{ $number } su { $total }**
screen-final = La finale
screen-champion = { $name } vince il torneo!
