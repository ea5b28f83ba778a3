### The demo in the browser. Italian, model-written.

## In the channel. "Viewing as" is on the page itself, always in English.

demo-channel = festa
demo-topic = Una simulazione. Niente di tutto questo arriva a Discord.
demo-guide-name = Guida alla demo
demo-guide =
    ### 👋 Questa è una simulazione
    È il bot vero, su un finto Discord dentro il tuo computer. Tu sei **{ $host }** e organizzi.
    Qui sopra ti aspettano due partite con dei robot. **Premi Inizia su una delle due.**
    🎁 **Dadi e regali**: prova prima **Incarta**. La campana suona dopo { $shortest }–{ $longest } minuti di scambi.
    ✨ **Il pozzo dei desideri**, più su: una corsa di circa cinque minuti.
    🎅 **Babbo segreto**, in cima, è senza gioco: premi **Estrai i nomi**, poi **Segreto**.
    -# Con **Viewing as** diventi un'altra persona, che può premere **Partecipa**. Per Dadi e regali con i nomi: **Regia**, poi **Estrazione** nell'elenco. Scrivi `/` per i comandi. I DM compaiono nel terminale, e **Segreto** mostra le stesse cose.
    -# Per aprire una festa tua, chiudi prima questa con `/giftdice end`. In un `/wishwell tournament` questa pagina ti segue nella tua batteria. Per un ufficio ai tavolini avvia `demo --office`.
demo-office-title = La festa dell'ufficio
demo-office-guide =
    ### 👋 Questa è una simulazione
    Sei **{ $host }** e organizzi la festa di un ufficio di 38 persone. I nomi sono estratti, e quasi tutti i regali sono incartati.
    1. **Incarta**, con un indizio.
    2. **Regia**, poi **Fai l'appello**.
    3. **Inizia a piccoli tavoli**. Questa pagina ti segue al tuo tavolo, e poi di nuovo qui per lo show.
demo-screen = Il grande schermo, da condividere nella chiamata. Aprilo in un'altra scheda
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
demo-first = Premi Inizia su uno dei due giochi, oppure Estrai i nomi sul Babbo segreto.
demo-office-first = Premi Regia per fare l'appello, e poi Inizia a piccoli tavoli.
demo-dm = DM per { $name }:
demo-port-refused = Questo computer non lascia usare la porta { $port } alla demo. Scegline un'altra, oppure ometti --port.
demo-ended = La demo è finita.
