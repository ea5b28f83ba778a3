### /partydice, and words that are used everywhere. Italian, model-written.

language-name = Italiano
on = Sì
off = No
seconds = { $number } secondi
# In place of the name of a person who asked to be forgotten.
someone = Qualcuno
# Separated by a comma and a space.
computer-names = Pandoro, Torrone, Cannella, Uvetta, Zenzero, Cometa, Tombola, Fiocco, Cacao, Nocciola, Cantuccio, Scintilla

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-partydice = Aiuto e impostazioni dei giochi
command-partydice-help = Come iniziare a giocare, in cinque righe
command-partydice-language = Scegli la lingua delle tue risposte private e dei DM
command-partydice-language-language = La lingua in cui vuoi leggere
    .name = lingua
    .auto = La stessa del mio Discord
command-partydice-forget = Cancella tutto ciò che questo bot conserva su di te
option-language = La lingua dei messaggi pubblici
    .name = lingua
    .auto = La stessa del server
option-turn_limit = Secondi per turno prima che giochi il pilota automatico (di base 45)
    .name = tempo_per_turno
option-narrate = Pubblica ogni mossa in un messaggio per tutti. Chi gioca può anche chiederle solo per sé
    .name = narrazione

help =
    🎁 <b>Dadi e regali</b> è uno scambio di regali con i dadi e una campana nascosta. Aprilo con <code>/giftdice new</code>.
    🎅 <b>Babbo segreto</b> estrae solo i nomi, con liste dei desideri. Aprilo con <code>/secretsanta new</code>.
    🪙 <b>Il pozzo dei desideri</b> è una corsa veloce, da due a sei persone. Aprila con <code>/wishwell new</code>, o con <code>/wishwell tournament</code> fino a 100.
    👥 Ogni persona preme <b>Partecipa</b>, e <b>Regia</b> mostra a chi organizza il prossimo passo. Al tuo turno premi <b>Tira</b>.
    📖 Altro: <code>/giftdice rules</code>, <code>/wishwell rules</code>, <code>/partydice language</code>. 🛟 Segnala i problemi a: { $contact }
# The $contact if whoever runs the bot has named none.
contact-owner = <b>{ $name }</b> su Discord, a cui appartiene questo bot
language-set = D'ora in poi in questo server ti scriverò in italiano.
language-automatic = D'ora in poi ti scriverò nella lingua del tuo Discord.

button-privacy = Privacy
privacy =
    <b>Che cosa conservo.</b> Per ogni partita e ogni <code>/secretsanta</code>: server e canale, le mosse, e id Discord, nomi e lingua di chi gioca. Inoltre ciò che scrivi o carichi: regali, foto, liste dei desideri, indirizzi, codici, spese e ricevute, ciò che non puoi ricevere, domande, tracciamenti, ringraziamenti e gli aggiornamenti di chi organizza. E poi la tua zona, e chi è stato invitato per nome o non può venire. Se indichi una data quando organizzi, ricordo il tuo fuso orario. La chat non viene mai letta.

    <b>Per quanto tempo.</b> L'indirizzo sparisce appena i tuoi pacchi sono arrivati. Il resto, 45 giorni dopo la fine di una festa o di un Babbo segreto, e 7 giorni dopo una corsa, una prova o un annullamento. Un Babbo segreto, o una festa mai iniziata, si chiude dopo 60 giorni di silenzio, o 14 giorni dopo la sua data se è più tardi. Avviso 7 giorni prima. Finché manca un pacco, la festa si può conservare fino a 90 giorni in più. Gli abbinamenti restano per 15 mesi, così l'estrazione dell'anno dopo può evitarli. Lo stesso vale per famiglie, zone e impostazioni dell'ultima festa, che può riprendere chi organizza la successiva in quel server. Lingua e fuso orario restano finché non li cambi o li cancelli. I dati di un server spariscono quando il bot ne viene rimosso.

    <b>Chi può leggere.</b> Chi gioca vede solo ciò che le regole mostrano, e chi organizza vede spese e ricevute, ma nessun segreto. Chi gestisce questo bot, però, può leggerne il database. I termini di Discord chiedono di tenerlo su un disco cifrato. Chi organizza può mostrare ciò che vede il canale su un grande schermo, a chiunque ne abbia il link.

    <b>Cancellare.</b> <code>/partydice forget</code> cancella subito i tuoi dati. I messaggi già pubblicati restano su Discord.
privacy-contact = <b>Domande e problemi.</b> Scrivi a: { $contact }
button-forget = Cancella i miei dati
forget-sure =
    Così cancelli nome, fuso orario, regali, foto, liste dei desideri, indirizzi, codici, spese, domande, ringraziamenti, estrazioni passate e il tuo posto in una famiglia, in tutti i server.
    Esci dalle partite e dai Babbi segreti in corso, che continuano senza di te. I messaggi già pubblicati restano su Discord. Non si torna indietro.
forgotten = Fatto. Non conservo più nulla su di te.
forgetting = Sto cancellando i tuoi dati. Ci vuole un po' più del solito, e finisce da sé.
