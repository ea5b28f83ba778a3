### How gifts change hands. A message in_person--x or digital--x takes the place of the message x. Italian, model-written.
### In person, no message mentions an address, posting or tracking.

## Choosing

option-handover = Come si consegnano i regali (di base per posta)
    .name = consegna
    .post = Per posta
    .in_person = Di persona
    .digital = Online, con il codice o il link di un buono
button-post = Per posta
button-in_person = Di persona
button-digital = Online
setting-handover = 🎁 Consegna dei regali: <b>{ $text }</b>
setting-handover-fixed = <small>Non si può più cambiare, perché la festa è iniziata o un regalo è già in arrivo.</small>
handover-sure = Cambiare il modo di consegnare i regali? Cancello gli indirizzi dati dagli ospiti e avviso tutto il gruppo.
detail-in_person = 🤝 Regali consegnati di persona.
detail-digital = 🎟️ Si regalano buoni o link.
news-handover = 🎁 <b>È cambiato il modo di consegnare i regali.</b>
refused-exchange_handover_begun = Un regalo è già stato consegnato o è in arrivo, quindi non si può più cambiare.

## Codes

button-code = Lascia un codice
button-change-code = Cambia il codice
field-code-ordinary = Il codice o il link del buono
    .hint = Lo vede solo chi hai estratto, il giorno della festa. Puoi unire un saluto. Svuota per ritirarlo.
    .example = LIBRI-1234-5678, per libri.example.com
field-code-gag = { field-code-ordinary }
    .hint = Lo vede solo chi avrà il tuo regalo, dopo la partita. Svuota il campo per ritirarlo.
    .example = { field-code-ordinary.example }
field-code-prize = { field-code-ordinary }
    .hint = Lo vede solo chi ha vinto il tuo regalo. Lo riceve subito, quindi prima controllalo.
    .example = { field-code-ordinary.example }
field-code-now = { field-code-ordinary }
    .hint = Lo vede solo la tua persona. Lo riceve subito e non si torna indietro: controllalo prima.
    .example = { field-code-ordinary.example }
code-waits = 🎟️ Ho il tuo codice, e lo consegno il giorno { $date }.
code-waits-for-the-game = 🎟️ Ho il tuo codice, e lo consegno dopo la partita.
code-goes-now = 🎟️ Ho il tuo codice, e lo sto consegnando.
code-delivered = 🎟️ Ho consegnato il tuo codice a <b>{ $name }</b>.
code-is = 🎟️ <b>Il regalo del tuo Babbo segreto, solo per te:</b>
news-code = 🎟️ <b>È arrivato il regalo del tuo Babbo segreto!</b>
refused-exchange_code_to_come = Il tuo regalo è un codice, e te lo consegno il giorno della festa.

## Digitally

digital--button-address = Indirizzo e-mail
digital--button-post-by = Ultimo giorno per inviare
digital--field-address = Indirizzo e-mail
    .hint = Per un regalo via e-mail. Lo vede solo chi te lo fa. Cancellato quando il regalo è arrivato.
    .example = nome@example.com
digital--field-address-santa = { digital--field-address }
    .hint = { digital--field-address.hint }
    .example = { digital--field-address.example }
digital--field-holders-note = Il codice o il link del buono
    .hint = Lo vede solo chi avrà il tuo regalo, dopo la partita. Puoi anche lasciarlo più tardi.
digital--field-post_by = Ultimo giorno per inviare
    .hint = Se lo lasci vuoto, dipende dalla data.
    .example = 12 dic
digital--field-thanks-photo = Una foto, se vuoi
    .hint = Fai in modo che non si veda il codice.
digital--todo-address = <li>Indica il tuo indirizzo e-mail, nel caso il regalo arrivi così.</li>
digital--todo-send = <li>Lasciami il codice o il link del tuo buono. Se lo invii tu, segnalo come spedito.</li>
digital--todo-send-ordinary = <li>Lasciami il codice o il link del tuo regalo da Babbo segreto, o segnalo come spedito.</li>
digital--todo-send-prize = <li>Lasciami il codice o il link del regalo che hai portato, o segnalo come spedito.</li>
digital--address-none = <b>{ $name }</b> non ha dato un indirizzo e-mail. Se lasci il codice a me, non serve.
digital--address-ask = Per inviarlo tu, chiedi l'indirizzo in <b>Domande</b>.
digital--assignment-gag =
    🎭 Scegli un <b>regalo scherzo</b> per <b>{ $name }</b>.
    Inizierà la partita con quello, e a chi resta lo decidono i dadi.
digital--detail-post-by = 📨 <b>Invia entro:</b> { $date }
digital--parcel-post-by = Invialo entro { $date }.
digital--dm-late = ⏰ L'ultimo giorno per inviare era { $date }, e qualcuno sta aspettando.
digital--news-post_by = 📨 <b>È cambiato l'ultimo giorno per inviare.</b>
digital--date-understood-post_by = 📨 L'ultimo giorno per inviare è <b>{ $date }</b>.
digital--ship-incoming-no-address = 📬 C'è un regalo in arrivo per te.
digital--parcel-noted-sent = ✅ Segnato come spedito. Tra qualche minuto avviso chi lo riceve.
digital--party-over =
    Un regalo a testa, esattamente. Grazie per aver giocato! 🎉
    In <b>Segreto</b> trovi il codice che hai vinto, o chi deve ancora lasciarlo.

## In person

next-in-person = ✅ <b>Niente da fare:</b> i regali si consegnano il giorno della festa, e quando è passato chiudo il Babbo segreto.
next-in-person-reveal = 👉 Consegnati i regali, puoi premere <b>Svela i Babbi segreti</b>. Altrimenti lo faccio io a fine giornata.
next-in-person-undated = 👉 <b>Prossimo passo:</b> indica una data in <b>Dettagli della festa</b>, così posso ricordarla a tutti e poi chiudere la festa.
next-reveal-in-person = 👉 Consegnati i regali, premi <b>Svela i Babbi segreti</b>.
in_person--button-wishes = Lista dei desideri
in_person--button-address = Che cosa non puoi ricevere
in_person--button-ready = Regalo pronto
in_person--button-sent = Consegnato
in_person--button-sent-prize = Scherzo: consegnato
in_person--button-sent-ordinary = Babbo segreto: consegnato
in_person--button-not-sent = Annulla: non consegnato
in_person--button-not-sent-prize = Scherzo: annulla consegna
in_person--button-not-sent-ordinary = Babbo segreto: annulla consegna
in_person--button-not-received = Annulla: non ce l'ho
in_person--button-agree = Sì, volentieri
in_person--field-thanks-photo = Una foto, se vuoi
    .hint = Del regalo, o di te con il regalo.
in_person--assignment-gag =
    🎭 Scegli un <b>regalo scherzo</b> per <b>{ $name }</b>.
    Inizierà la partita con quello, e a chi resta lo decidono i dadi.
in_person--assignment-prize = 🤝 Consegna a <b>{ $name }</b> il regalo che hai portato.
in_person--assignment-prize-sent = 🤝 <b>{ $name }</b> ha il regalo che hai portato.
in_person--assignment-replacement = 🤝 Grazie! Consegna un <b>regalo sostitutivo</b> a <b>{ $name }</b>.
in_person--assignment-replacement-sent = 🤝 <b>{ $name }</b> ha il tuo <b>regalo sostitutivo</b>.
in_person--assignment-extra-sent = 🎅 <b>{ $name }</b> ha il tuo <b>secondo regalo da Babbo segreto</b>.
in_person--santa-offered = 🙋 <b>{ $name }</b> vorrebbe farti da Babbo segreto. Posso mostrare il tuo nome e i tuoi desideri?
in_person--todo-buy = <li>Prepara il tuo regalo da Babbo segreto.</li>
in_person--todo-send = <li>Porta il tuo regalo e consegnalo.</li>
in_person--todo-send-ordinary = <li>Porta il tuo regalo da Babbo segreto e consegnalo.</li>
in_person--todo-send-prize = <li>Consegna il regalo che hai portato a chi l'ha vinto.</li>
in_person--ship-incoming = 🎁 C'è un regalo che ti aspetta.
in_person--ship-mark = Quando hai il tuo regalo, puoi ringraziare in <a to={ $link }>Segreto</a>.
in_person--incoming-ordinary-awaited = 🎁 Il tuo Babbo segreto ti porterà un regalo.
in_person--incoming-ordinary-sent = 🎁 Il tuo Babbo segreto dice di averti consegnato il regalo.
in_person--incoming-prize-awaited = 🤝 <b>{ $name }</b> ti consegnerà il regalo che hai vinto.
in_person--incoming-prize-sent = 🤝 <b>{ $name }</b> dice di averti consegnato il regalo che hai vinto.
in_person--replacement-awaited = 🎁 <b>{ $name }</b> ti porterà un regalo sostitutivo.
in_person--parcel-sent = 🤝 L'hai segnato come consegnato.
in_person--parcel-noted-sent = ✅ Segnato come consegnato.
in_person--parcel-look-first = Il tuo abbinamento è cambiato. Guardalo prima di consegnare il regalo, per favore.
in_person--parcel-awaited-again = ✅ Annullato.
in_person--received-sure = <b>Hai il tuo regalo tra le mani?</b>
in_person--trouble-lost = Mi dispiace. Cerco qualcuno che te ne regali un altro, e prima chiederò a te.
in_person--trouble-offered = <b>{ $name }</b> vorrebbe regalartene un altro. Posso mostrare il tuo nome e i tuoi desideri? Senza risposta, l'offerta scade dopo { $number } giorni.
in_person--leave-santa-has-sent = <li>Hai già il regalo del tuo Babbo segreto, e resta tuo.</li>
in_person--leave-parcel-sent = <li>Il regalo che hai consegnato resta a chi l'ha ricevuto.</li>
in_person--party-over =
    Un regalo a testa, esattamente. Grazie per aver giocato! 🎉
    Ora consegnateli: <b>Segreto</b> ti dice a chi va quello che hai portato.
in_person--tally-prize = 🤝 Regali del gioco. Segnati come consegnati: <b>{ $received } su { $total }</b>
in_person--tally-ordinary = 🎅 Regali da Babbo segreto. Segnati come consegnati: <b>{ $received } su { $total }</b>
in_person--tally-leavers = <small>Chi ha lasciato dopo la prima consegna conta ancora qui, altrimenti i numeri svelerebbero degli abbinamenti.</small>
in_person--overview-counts-only = 🤫 Hai anche tu un Babbo segreto, quindi non dico chi ha già consegnato il regalo.
in_person--reveal-early = Regali non ancora segnati come consegnati: <b>{ $number }</b>
in_person--lack =
    .sending = consegna
in_person--column =
    .sending = Consegnato
