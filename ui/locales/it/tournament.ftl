### A Wishing Well tournament. A "heat" is one of the races that come before the final.
### A message `tournament--<key>` takes the place of `<key>` here.

## The command. Descriptions have at most 100 characters; a .name is one lower-case word.

command-wishwell-tournament = Apri un torneo fino a 100 persone: batterie nei thread, poi una finale
command-wishwell-tournament-face_up = { command-wishwell-new-face_up }
    .name = { command-wishwell-new-face_up.name }

tournament-opened = Il tuo torneo è aperto e hai già un posto. Quando il gruppo è al completo, premi <b>Regia</b> e poi <b>Inizia</b>, e manderò ognuno alla sua batteria.
tournament-end-sure = Terminare il torneo adesso, con tutte le sue corse? Il titolo non va a nessuno, e non si torna indietro.
next-heats = ✅ <b>Niente da fare:</b> la finale inizia da sola quando si conclude l'ultima batteria.

## The lobby

# Drawn in a picture: no tags or emoji.
tournament-subtitle = Un torneo fino a 100 persone
tournament--wishwell-invitation = <b>{ $host }</b> ti invita a un torneo. Premi <b>Partecipa</b> per iscriverti!
tournament--wishwell-set-up = Questo torneo
tournament-plan-one-race = 🏁 Per ora una sola corsa. Da sette persone in su ci sono batterie e una finale.
# $number is at least 2.
tournament-plan = 🏁 { $number } batterie insieme, ognuna nel suo thread. Ti avviserò nella tua.
tournament-winners = 🏅 Chi vince una batteria gioca la finale.
tournament-fastest-six = 🏅 Vanno in finale le sei persone che vincono in meno turni.
tournament--refused-full = Il torneo è al completo: ha { $number } posti. Aprine un altro in un altro canale.

## Threads

# It begins with the emoji and a space.
tournament--room-label = { $emoji } Batteria { $number }: { $name }
tournament--started-in-room = 🎲 <b>Il tuo posto è qui,</b> in { $room }. Vinci per puntare alla finale!
tournament--rooms-no-threads-here = In più di sei si giocano le batterie, e servono i thread, che questo tipo di canale non ha. Sposta il torneo in un canale di testo da <b>Regia</b>.
tournament--rooms-no-permission = In più di sei si giocano le batterie, e servono i thread. Per crearli mi manca: { $permissions }. Chiedi a chi amministra il server, o sposta il torneo in un altro canale da <b>Regia</b>.
tournament--rooms-refused = Per le batterie servono i thread, e Discord ora non li ha creati. Non si è perso nulla: premi di nuovo <b>Inizia</b> tra un minuto.

## The standings. Seventeen heats share one message, so keep these short.

tournament-title-heats = Il pozzo dei desideri: le batterie
tournament-homeward = ⛲ verso casa
# $number is never 1.
tournament-result = <b>{ $name }</b> · a casa in { $number } turni
tournament-result-last-one = <b>{ $name }</b> · per ritiro altrui
tournament-result-left = <b>{ $name }</b> · ha vinto, ma è fuori
tournament-progress = Batterie decise: <b>{ $number } su { $total }</b>. La finale si gioca qui.

## After a heat

tournament-heat-won = <h2>🏆 { $name } vince la batteria!</h2>
tournament-line-final = 🏁 La finale è cominciata. <a to={ $link }>Venite a vederla!</a>
tournament-line-missed = In sei sono davanti, quindi <b>{ $name }</b> la manca per un soffio.
tournament-went-to = 👑 Il torneo è andato a <b>{ $name }</b>.
button-tournament-back = Torna al torneo

## The final

tournament-results = Le batterie sono finite
tournament-final-called = 🏁 <b>La finale comincia, proprio qui!</b> Gli altri vengano a fare il tifo.
tournament-lone-finalist = 🏁 Tra chi ha vinto una batteria resta solo <b>{ $name }</b>, quindi la finale non serve.
tournament-title-final = Il pozzo dei desideri: la finale
tournament-champion = <h2>👑 { $name } conquista il titolo!</h2>
tournament-no-champion = Non resta nessuno che abbia vinto una batteria, quindi il titolo non va a nessuno.

## Refusals. Each says what to do instead.

tournament-heat-over = La tua batteria è finita. Guarda le altre o aspetta in { $channel }: lì avviserò chi va in finale.
tournament-only-finalists = In finale va solo chi ha vinto la batteria più in fretta. Resta a fare il tifo!
tournament-only-watching = Non sei in questo torneo, ed è già cominciato. Guarda la corsa che vuoi, e partecipa al prossimo.
tournament-leave-out = Le tue gare sono finite: puoi andare e basta, o restare a guardare. Uscire comunque dal torneo?
