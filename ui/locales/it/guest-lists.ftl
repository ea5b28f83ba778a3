### Add guests, and their invitations.

## Buttons, of at most 32 characters

button-add-guests = Aggiungi ospiti
button-preview = Anteprima
button-add-them = Aggiungili
button-households-off = Ignora le famiglie
button-households-on = Usa le famiglie
button-regions-off = Ignora le zone
button-regions-on = Usa le zone
button-invitations = Inviti
button-mail-again = Invia di nuovo per e-mail

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-list = Incolla un elenco
    .hint = Un ospite per riga, se vuoi con l'e-mail. Vanno bene anche le celle di un foglio di calcolo.
    .example = Anna Rossi, anna@example.com
field-list-file = Oppure carica un file
    .hint = CSV, .xlsx, .xls o .ods. Può avere le colonne Nome, E-mail, Famiglia e Zona.
field-listed-name = Nome
    .hint = Lascialo vuoto per togliere questa persona dall'elenco.
field-listed-email = Indirizzo e-mail
field-listed-household = Famiglia o team
field-listed-region = Zona

## The preview. $text lists what a sentence is about, and $number counts that.

list-preview =
    <h3>📋 Anteprima</h3>
    Nuovi ospiti: <b>{ $number }</b>. Non aggiungo nessuno finché non premi <b>Aggiungili</b>.
list-correct = Correggi o togli un ospite
list-namesakes = ⛔ Più persone si chiamano <b>{ $text }</b>. Distinguile qui sotto, o togline una.
list-long-name = ⛔ Troppo lungo per un nome: <b>{ $text }</b>. Accorcialo qui sotto.
list-no-room = ⛔ Sono troppi. Posti rimasti: <b>{ $text }</b>.
list-known = Già presenti, e non aggiunti di nuovo ({ $number }): { $text }
list-repeated = Ripetuti con lo stesso indirizzo, e contati una volta ({ $number }): { $text }
list-skipped = Righe senza ospiti, saltate ({ $number }): { $text }
list-other-sheet = Gli altri fogli non vengono letti ({ $number }): { $text }
list-unused-column = Colonne non usate ({ $number }): { $text }. Per usarne una, chiamala Nome, Cognome, E-mail, Famiglia o Zona.
list-name-guessed = ⚠️ Nome ricavato dall'indirizzo e-mail ({ $number }): { $text }
list-bad-email = ⚠️ L'indirizzo e-mail non è valido e viene tralasciato ({ $number }): { $text }
list-households = 🏠 Le persone della stessa famiglia o dello stesso team non si estraggono a vicenda: { $text }
list-households-off = 🏠 Queste famiglie o questi team vengono ignorati: { $text }
list-households-unused = 🏠 Le famiglie contano solo prima di un'estrazione, quindi queste vengono ignorate: { $text }
list-household-too-large = ⚠️ Gruppi ignorati, perché nessuna estrazione può separare così tante persone: { $text }
list-regions = 🌍 I regali resteranno all'interno di ogni zona: { $text }
list-regions-off = 🌍 Queste zone vengono ignorate: { $text }
list-regions-unused = 🌍 Zone ignorate: { $text }. Una festa ne accetta da due a dieci, con nomi brevi, prima dell'estrazione.
list-no-region = ⚠️ Non hanno una zona, quindi partecipano dopo averne scelta una ({ $number }): { $text }
list-mailed = ✉️ Inviti che partono per e-mail: <b>{ $number }</b>
list-no-mail = ✉️ Non ho un server di posta, quindi gli indirizzi e-mail non vengono conservati. Ricevi tu gli inviti da distribuire.
list-added = ✅ Ospiti aggiunti: <b>{ $number }</b>

## Refusals

list-empty = Non ho trovato nessun ospite. Scrivi un nome per riga, o carica un file con una colonna di nomi.
list-too-long = L'elenco ha { $number } persone, e una festa ne accoglie { $most }.
list-too-large = È troppo grande per un elenco di ospiti. Può avere { $number } MB, { $unpacked } MB una volta decompresso, e { $rows } righe. Copia i nomi in un nuovo file.
list-unreadable = Non riesco a leggere quel file. Salvalo come CSV o .xlsx, senza password, oppure incolla i nomi.
list-out-of-date = Quell'anteprima non vale più. Premi di nuovo <b>Aggiungi ospiti</b>.
list-mend-first = Prima correggi ciò che l'anteprima segnala.

## Invitations

invitations-heading =
    <h3>💌 Inviti</h3>
    Dai a ogni persona il suo. Vale una volta e poi dà un link che chi organizza non vede.
invitations-unused = 💌 Inviti non ancora aperti: <b>{ $number }</b>
invitations-refused = ⚠️ L'e-mail non è arrivata a <b>{ $names }</b>. Consegna tu l'invito, oppure aggiungi di nuovo il nome con un altro indirizzo.
invitations-no-device = <small>Per un bambino senza telefono, premi <b>Porta qualcuno</b> in <b>Altro</b> e scrivi il suo nome.</small>
invitations-none = Tutti gli inviti sono stati aperti.
invitations-whose = Mostra un invito
invitations-print = Biglietti da stampare
# On a printed card, in at most 50 characters.
card-scan = Inquadralo con il telefono. È solo per te.
mail-again-sure = Inviare di nuovo l'invito a chi non l'ha aperto? Ogni persona ne riceve al massimo { $number }.
mailed-again = ✉️ Inviti che partono di nuovo: <b>{ $number }</b>
draw-not-yet-come = 💌 C'è chi non ha ancora aperto l'invito: <b>{ $names }</b>. Entrano comunque nell'estrazione, quindi assicurati che partecipino.
