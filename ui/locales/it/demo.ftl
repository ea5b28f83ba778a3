### The demo in the browser. Italian, model-written.

## In the channel. "Viewing as" is on the page itself, always in English.

demo-channel = festa
demo-topic = Una simulazione. Niente di tutto questo arriva a Discord.
demo-guide-name = Guida alla demo
demo-guide =
    <h3>👋 Questa è una simulazione</h3>
    È il bot vero, su un finto Discord dentro il tuo computer. Tu sei <b>{ $host }</b> e organizzi.
    Qui sopra ti aspettano due partite con dei robot. <b>Su una delle due premi Regia e poi Inizia.</b>
    🎁 <b>Dadi e regali</b>: prova prima <b>Incarta</b>. La campana suona dopo { $shortest }–{ $longest } minuti di scambi.
    ✨ <b>Il pozzo dei desideri</b>, più su: una corsa di circa cinque minuti.
    🎅 <b>Babbo segreto</b>, in cima, è senza gioco: premi <b>Regia</b>, <b>Estrai i nomi</b> e poi <b>Segreto</b>.
    <small>Con <b>Viewing as</b> diventi un'altra persona, che può premere <b>Partecipa</b>. Per Dadi e regali con i nomi: <b>Regia</b>, <b>Partita</b>, <b>Impostazioni</b>, <b>Estrazione</b>. Scrivi <code>/</code> per i comandi. I DM compaiono nel terminale, e <b>Segreto</b> mostra le stesse cose.</small>
    <small>Per aprire una festa tua, chiudi prima questa con <code>/giftdice end</code>. In un <code>/wishwell tournament</code> questa pagina ti segue nella tua batteria. Per un ufficio ai tavolini avvia <code>demo --office</code>.</small>
demo-office-title = La festa dell'ufficio
demo-office-guide =
    <h3>👋 Questa è una simulazione</h3>
    Sei <b>{ $host }</b> e organizzi la festa di un ufficio di 38 persone. I nomi sono estratti, e quasi tutti i regali sono incartati.
    1. <b>Incarta</b>, con un indizio.
    2. <b>Regia</b>, poi <b>Fai l'appello</b>.
    3. <b>Inizia a piccoli tavoli</b>. Questa pagina ti segue al tuo tavolo, e poi di nuovo qui per lo show.
demo-screen = Il grande schermo, da condividere nella chiamata. Aprilo in un'altra scheda
demo-phone = Un ospite senza Discord. Apri in un'altra scheda
demo-budget = 15 €
demo-wishlist = Cioccolato fondente, calzini spaiati o una pianta che resiste a tutto
demo-address = La scrivania di { $name }, secondo piano

## In the terminal

demo-ready =
    Questa è una simulazione: il bot vero su un finto Discord, solo su questo computer.

      { $url }

    Apri quell'indirizzo. Tu sei { $host } e organizzi.
    { $first }
    I DM compaiono qui. Ctrl-C chiude la demo, e non resta nulla.
demo-first = Premi Regia su uno qualsiasi, e poi Inizia o Estrai i nomi.
demo-office-first = Premi Regia per fare l'appello, e poi Inizia a piccoli tavoli.
demo-dm = DM per { $name }:
demo-port-refused = Questo computer non lascia usare la porta { $port } alla demo. Scegline un'altra, oppure ometti --port.
demo-ended = La demo è finita.
