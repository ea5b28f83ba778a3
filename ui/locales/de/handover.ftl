### How gifts change hands. A message in_person--x or digital--x takes the place of the message x. German, model-written.
### In person, no message mentions an address, posting or tracking.

## Choosing

option-handover = Wie die Geschenke übergeben werden (Standard: per Post)
    .name = übergabe
    .post = Per Post
    .in_person = Persönlich
    .digital = Digital, als Gutscheincode oder Link
button-post = Per Post
button-in_person = Persönlich
button-digital = Digital
setting-handover = 🎁 Übergabe der Geschenke: <b>{ $text }</b>
setting-handover-fixed = <small>Das lässt sich nicht mehr ändern, denn die Feier läuft schon oder ein Geschenk ist auf dem Weg.</small>
handover-sure = Die Übergabe der Geschenke ändern? Die Adressen der Gäste werden gelöscht, und alle bekommen Bescheid.
detail-in_person = 🤝 Geschenke werden persönlich überreicht.
detail-digital = 🎟️ Geschenke sind Gutscheine oder Links.
news-handover = 🎁 <b>Die Geschenke werden jetzt anders übergeben.</b>
refused-exchange_handover_begun = Ein Geschenk ist schon überreicht oder auf dem Weg, also lässt sich das nicht mehr ändern.

## Codes

button-code = Code hinterlegen
button-change-code = Code ändern
field-code-ordinary = Gutscheincode oder Link
    .hint = Sieht nur dein Wichtelkind, am Tag der Feier. Gern mit Gruß. Ein leeres Feld nimmt ihn zurück.
    .example = BUCH-1234-5678, für buecher.example.com
field-code-gag = { field-code-ordinary }
    .hint = Sieht nur, wer dein Geschenk nach dem Spiel hat. Ein leeres Feld nimmt ihn zurück.
    .example = { field-code-ordinary.example }
field-code-prize = { field-code-ordinary }
    .hint = Sieht nur, wer dein Geschenk gewonnen hat, und zwar sofort. Prüf ihn also vorher.
    .example = { field-code-ordinary.example }
field-code-now = { field-code-ordinary }
    .hint = Nur deine Person sieht ihn, und zwar sofort und endgültig. Prüf ihn also vorher.
    .example = { field-code-ordinary.example }
code-waits = 🎟️ Ich habe deinen Code und gebe ihn am { $date } weiter.
code-waits-for-the-game = 🎟️ Ich habe deinen Code und gebe ihn nach dem Spiel weiter.
code-goes-now = 🎟️ Ich habe deinen Code und gebe ihn gerade weiter.
code-delivered = 🎟️ Ich habe deinen Code an <b>{ $name }</b> weitergegeben.
code-is = 🎟️ <b>Das Geschenk deines Wichtels, nur für dich:</b>
news-code = 🎟️ <b>Dein Wichtelgeschenk ist da!</b>
refused-exchange_code_to_come = Dein Geschenk ist ein Code. Du bekommst ihn am Tag der Feier von mir.

## Digitally

digital--button-address = E-Mail-Adresse
digital--button-post-by = Letzter Tag zum Senden
digital--field-address = E-Mail-Adresse
    .hint = Für ein Geschenk per E-Mail. Sieht nur, wer es schenkt. Wird gelöscht, sobald es da ist.
    .example = du@example.com
digital--field-address-santa = { digital--field-address }
    .hint = { digital--field-address.hint }
    .example = { digital--field-address.example }
digital--field-holders-note = Gutscheincode oder Link
    .hint = Sieht nur, wer dein Geschenk nach dem Spiel hat. Du kannst ihn auch später hinterlegen.
digital--field-post_by = Letzter Tag zum Senden
    .hint = Bleibt das leer, ergibt er sich aus dem Termin.
    .example = 12. Dez
digital--field-thanks-photo = Ein Foto, wenn du magst
    .hint = Achte darauf, dass der Code nicht zu sehen ist.
digital--todo-address = <li>Gib deine E-Mail-Adresse an, falls dein Geschenk auf diesem Weg kommt.</li>
digital--todo-send = <li>Hinterleg deinen Gutscheincode oder Link bei mir. Sendest du ihn selbst, markier ihn als verschickt.</li>
digital--todo-send-ordinary = <li>Hinterleg den Code oder Link deines Wichtelgeschenks bei mir oder markier es als verschickt.</li>
digital--todo-send-prize = <li>Hinterleg den Code oder Link deines mitgebrachten Geschenks bei mir oder markier es als verschickt.</li>
digital--address-none = <b>{ $name }</b> hat keine E-Mail-Adresse angegeben. Hinterlegst du den Code bei mir, brauchst du keine.
digital--address-ask = Willst du ihn selbst senden, bitte unter <b>Fragen</b> um eine.
digital--assignment-gag =
    🎭 Du suchst ein <b>Juxgeschenk</b> für <b>{ $name }</b> aus.
    Die Person startet damit. Wer es behält, entscheiden die Würfel.
digital--detail-post-by = 📨 <b>Senden bis:</b> { $date }
digital--parcel-post-by = Bitte sende es bis { $date }.
digital--dm-late = ⏰ Der letzte Tag zum Senden war { $date }, und jemand wartet.
digital--news-post_by = 📨 <b>Der letzte Tag zum Senden hat sich geändert.</b>
digital--date-understood-post_by = 📨 Der letzte Tag zum Senden ist <b>{ $date }</b>.
digital--ship-incoming-no-address = 📬 Ein Geschenk kommt zu dir.
digital--parcel-noted-sent = ✅ Als verschickt markiert. Ich sage der beschenkten Person in ein paar Minuten Bescheid.
digital--party-over =
    Alle haben genau ein Geschenk. Danke fürs Mitspielen! 🎉
    Unter <b>Geheim</b> steht dein gewonnener Code, oder wer ihn noch hinterlegen muss.

## In person

next-in-person = ✅ <b>Nichts zu tun:</b> Die Geschenke werden am Tag der Feier überreicht. Ist er vorbei, schließe ich die Wichtelrunde.
next-in-person-reveal = 👉 Sind die Geschenke überreicht, kannst du <b>Wichtel aufdecken</b> drücken. Sonst mache ich das, wenn der Tag vorbei ist.
next-in-person-undated = 👉 <b>Als Nächstes:</b> Trag unter <b>Infos zur Feier</b> einen Termin ein, damit ich alle erinnern und die Feier danach schließen kann.
next-reveal-in-person = 👉 Sind die Geschenke überreicht, drück <b>Wichtel aufdecken</b>.
in_person--button-wishes = Wunschzettel
in_person--button-address = Was du nicht bekommen darfst
in_person--button-ready = Geschenk besorgt
in_person--button-sent = Überreicht
in_person--button-sent-prize = Juxgeschenk überreicht
in_person--button-sent-ordinary = Wichtelgeschenk überreicht
in_person--button-not-sent = Doch nicht überreicht
in_person--button-not-sent-prize = Jux: doch nicht überreicht
in_person--button-not-sent-ordinary = Wichteln: doch nicht überreicht
in_person--button-not-received = Doch nicht erhalten
in_person--button-agree = Ja, gern
in_person--field-thanks-photo = Ein Foto, wenn du magst
    .hint = Vom Geschenk oder von dir damit.
in_person--assignment-gag =
    🎭 Du suchst ein <b>Juxgeschenk</b> für <b>{ $name }</b> aus.
    Die Person startet damit. Wer es behält, entscheiden die Würfel.
in_person--assignment-prize = 🤝 Überreich dein mitgebrachtes Geschenk an <b>{ $name }</b>.
in_person--assignment-prize-sent = 🤝 <b>{ $name }</b> hat dein mitgebrachtes Geschenk.
in_person--assignment-replacement = 🤝 Danke! Überreich <b>{ $name }</b> ein <b>Ersatzgeschenk</b>.
in_person--assignment-replacement-sent = 🤝 <b>{ $name }</b> hat dein <b>Ersatzgeschenk</b>.
in_person--assignment-extra-sent = 🎅 <b>{ $name }</b> hat dein <b>zweites Wichtelgeschenk</b>.
in_person--santa-offered = 🙋 <b>{ $name }</b> möchte dein Wichtel sein. Darf ich dafür deinen Namen und deine Wünsche zeigen?
in_person--todo-buy = <li>Besorg dein Wichtelgeschenk.</li>
in_person--todo-send = <li>Bring dein Geschenk mit und überreich es.</li>
in_person--todo-send-ordinary = <li>Bring dein Wichtelgeschenk mit und überreich es.</li>
in_person--todo-send-prize = <li>Überreich dein mitgebrachtes Geschenk der Person, die es gewonnen hat.</li>
in_person--ship-incoming = 🎁 Ein Geschenk wartet auf dich.
in_person--ship-mark = Sobald du dein Geschenk hast, kannst du dich unter <a to={ $link }>Geheim</a> bedanken.
in_person--incoming-ordinary-awaited = 🎁 Dein Wichtel bringt dir ein Geschenk mit.
in_person--incoming-ordinary-sent = 🎁 Dein Wichtel sagt, dass dein Geschenk überreicht ist.
in_person--incoming-prize-awaited = 🤝 <b>{ $name }</b> überreicht dir dein erwürfeltes Geschenk.
in_person--incoming-prize-sent = 🤝 <b>{ $name }</b> sagt, dass dein erwürfeltes Geschenk überreicht ist.
in_person--replacement-awaited = 🎁 <b>{ $name }</b> bringt dir Ersatz mit.
in_person--parcel-sent = 🤝 Du hast es als überreicht markiert.
in_person--parcel-noted-sent = ✅ Als überreicht markiert.
in_person--parcel-look-first = Dein Los hat sich geändert. Bitte sieh es dir an, bevor du dein Geschenk überreichst.
in_person--parcel-awaited-again = ✅ Zurückgenommen.
in_person--received-sure = <b>Hältst du dein Geschenk in den Händen?</b>
in_person--trouble-lost = Tut mir leid. Ich suche jemanden, der dir Ersatz schenkt, und frage dich vorher.
in_person--trouble-offered = <b>{ $name }</b> möchte dir Ersatz schenken. Darf ich dafür deinen Namen und deine Wünsche zeigen? Ohne Antwort verfällt das Angebot nach { $number } Tagen.
in_person--leave-santa-has-sent = <li>Das Geschenk deines Wichtels hast du schon, und es bleibt deins.</li>
in_person--leave-parcel-sent = <li>Dein überreichtes Geschenk bleibt bei der beschenkten Person.</li>
in_person--party-over =
    Alle haben genau ein Geschenk. Danke fürs Mitspielen! 🎉
    Jetzt wird überreicht: Unter <b>Geheim</b> steht, wer dein mitgebrachtes Geschenk bekommt.
in_person--tally-prize = 🤝 Geschenke aus dem Spiel: <b>{ $received } von { $total }</b> als überreicht markiert
in_person--tally-ordinary = 🎅 Wichtelgeschenke: <b>{ $received } von { $total }</b> als überreicht markiert
in_person--tally-leavers = <small>Wer nach der ersten Übergabe ausgestiegen ist, zählt hier weiter mit, sonst würden die Zahlen Paare verraten.</small>
in_person--overview-counts-only = 🤫 Du hast selbst einen Wichtel, darum sage ich nicht, wer sein Geschenk schon überreicht hat.
in_person--reveal-early = Noch nicht als überreicht markierte Geschenke: <b>{ $number }</b>
in_person--lack =
    .sending = Übergabe
in_person--column =
    .sending = Überreicht
