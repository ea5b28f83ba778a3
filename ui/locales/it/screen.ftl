### The big screen: the host's link, and what the page says besides the games' own sentences.

button-big-screen = Grande schermo
button-replace-link = Cambia il link
screen-link =
    <h3>📺 Il grande schermo</h3>
    { $link }
    Aprilo, attiva l'audio e condividi quella finestra o scheda con il suono, oppure mettilo su una TV. Serve solo a guardare: si gioca sempre qui.
screen-local = 💻 Questo link si apre solo sul computer su cui gira il bot. Per aprirlo anche altrove, chi lo gestisce può usare <code>partydice setup</code>.
screen-private = <small>Chi ha il link vede del gioco ciò che vede questo canale, e nessun segreto. Smette di funzionare un'ora dopo la partita. Dopo <b>Gioca ancora</b> mostra la nuova partita.</small>
screen-replace-sure = Cambiare il link? Quello vecchio smetterà di funzionare, anche sugli schermi aperti adesso.
screen-replaced = ✅ Il vecchio link non funziona più.
screen-no-link = Questa partita è finita e non ha un link al grande schermo. Dopo <b>Gioca ancora</b> il link passa alla nuova partita: premi lì <b>Regia</b>.
screen-port-busy = Non riesco ad aprire il grande schermo: un altro programma usa la porta { $port } del mio computer. Chiudilo e riprova, oppure chiedi a chi gestisce il bot di impostare <code>WEB_PORT</code>. Il gioco continua anche senza.
screen-cannot-listen = Non riesco ad aprire il grande schermo sulla porta { $port }. Chiedi a chi gestisce il bot di controllare <code>WEB_HOST</code> e <code>WEB_PORT</code> con <code>partydice doctor</code>. Il gioco continua anche senza.

## The page's own words. No tags. The last three stand on small tags: one short word each.

screen-reconnecting = Connessione persa. Mi ricollego…
screen-full = Ci sono troppi schermi aperti. Aspetto che se ne chiuda uno…
screen-dead = Questo link non funziona. Forse è stato sostituito, o la sua partita è finita. Chi organizza può ottenerne uno nuovo.
screen-may-sleep = Questo schermo potrebbe spegnersi. Per tenerlo acceso, disattiva lo standby e il salvaschermo nelle impostazioni del dispositivo.
screen-sound-on = Attiva l'audio
screen-sound-off = Togli l'audio
screen-fullscreen = Schermo intero
screen-next = poi
screen-away = assente
screen-stolen = Rubato!

## Scenes

screen-join = Per partecipare, premi <b>Partecipa</b> su Discord
screen-join-in = Vai in <b>#{ $channel }</b> su Discord e premi <b>Partecipa</b>
screen-roll-call = Appello! Premi <b>Presente</b> su Discord
screen-missing = non c'è ancora
screen-santas-secret = Ognuno sa a chi fare un regalo. Chi è il tuo Babbo resta un segreto.
screen-santas-until-reveal = Ognuno sa a chi fare un regalo. Chi è il tuo Babbo resta un segreto finché non viene svelato.
screen-santas-revealed = Il segreto è svelato: nel canale vedi chi era il Babbo di chi.
screen-santas-thanks = Grazie per aver partecipato!
screen-up-roll = Tocca a te, <b>{ $name }</b>!
screen-up-pick = <b>{ $name }</b> sta scegliendo un pacco…
screen-up-swap = Che cosa scambierà <b>{ $name }</b>?
screen-up-take = A chi prenderà un regalo <b>{ $name }</b>?
screen-up-give = Chi riceverà un regalo da <b>{ $name }</b>?
screen-up-matchmake = Chi farà scambiare <b>{ $name }</b>?
screen-up-hand_over = A chi cederà un regalo <b>{ $name }</b>?
screen-up-several = Tocca a: <b>{ $names }</b>
screen-up-wish = Esprimi un desiderio, <b>{ $name }</b>!
screen-up-lay = Restituisci un desiderio, <b>{ $name }</b>
screen-show = Lo show
screen-show-soon = Tutti hanno un regalo. <b>Che cosa ci sarà dentro?</b>
screen-thanks = Tutti hanno esattamente un regalo. <b>Grazie di aver giocato!</b>
screen-heats = Le batterie
screen-heats-decided = Concluse: <b>{ $number } su { $total }</b>
screen-final = La finale
screen-champion = { $name } vince il torneo!
screen-scan = Niente Discord? Inquadra ed entra
