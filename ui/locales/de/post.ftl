### The post: sending, receiving, thanks, and parcels that do not come.

## Buttons, of at most 32 characters.

button-sent = Verschickt
button-received = Erhalten
button-received-now = Ja, es ist da
button-sent-prize = Juxgeschenk verschickt
button-sent-ordinary = Wichtelgeschenk verschickt
button-received-prize = Juxgeschenk erhalten
button-received-ordinary = Wichtelgeschenk erhalten
button-not-received = Doch nicht angekommen
button-remind = Erinnern
button-ready = Geschenk besorgt
button-not-ready = Doch nicht besorgt
button-not-sent = Doch nicht verschickt
button-not-sent-prize = Jux: doch nicht verschickt
button-not-sent-ordinary = Wichteln: doch nicht verschickt
button-not-received-prize = Jux: doch nicht erhalten
button-not-received-ordinary = Wichteln: doch nicht erhalten
button-track = Sendungsinfo
button-missing = Nichts angekommen
button-missing-now = Nachfragen
button-still-coming = Es ist unterwegs
button-resend = Ich schicke Ersatz
button-give-up = Ich kann keins schicken
button-volunteer = Ich springe ein
button-not-volunteer = Angebot zurückziehen
button-agree = Ja, Adresse zeigen
button-disagree = Nein, danke
button-keep-longer = Länger behalten
button-new-note = Neue Notiz schreiben
button-post-by = Letzter Versandtag
# A button's label, for a guest who has several gifts.
about-ordinary = { $label } (Wichteln)
about-prize = { $label } (Jux)
about-replacement = { $label } (Ersatz)
about-extra = { $label } (zweites)
button-thank = Danke sagen

## The post

assignment-prize = 📦 Schick dein mitgebrachtes Geschenk an <b>{ $name }</b>.
assignment-prize-sent = 📦 Dein mitgebrachtes Geschenk wurde an <b>{ $name }</b> verschickt.
ship-nothing = 📦 Aus dem Spiel schuldest du niemandem ein Geschenk.
ship-ordinary = 🎅 Dein Wichtelgeschenk geht weiterhin an <b>{ $name }</b>.
ship-incoming = 📬 Ein Geschenk kommt zu dir.
parcel-sent = 🚚 Du hast es als verschickt markiert.
parcel-received = ✅ <b>{ $name }</b> hat es erhalten.
parcel-which = Drück den Knopf des Päckchens, das du meinst.
parcel-noted-already = Das habe ich schon notiert.
parcel-noted-sent = ✅ Als verschickt markiert. Ich sage in ein paar Minuten Bescheid, samt <b>Sendungsinfo</b>, falls du eine einträgst.
parcel-noted-received = ✅ Als erhalten markiert. Viel Freude damit!
received-sure = <b>Ist es wirklich angekommen?</b> Es ist noch nicht als verschickt markiert.
received-erases = Ich würde deine Adresse löschen, und dann könnte dir nichts mehr geschickt werden.
parcel-erased-address = Deine Adresse habe ich gelöscht. Falls doch nichts gekommen ist, nimm das unten zurück und gib sie neu ein.
parcel-awaited-again = ✅ Zurückgenommen. Bitte prüf deine Adresse: Vielleicht habe ich sie schon gelöscht.
incoming-prize-awaited = 📬 Dein erwürfeltes Geschenk kommt von <b>{ $name }</b>.
incoming-prize-sent = 🚚 <b>{ $name }</b> hat dein erwürfeltes Geschenk verschickt.
incoming-prize-received = ✅ Du hast dein erwürfeltes Geschenk von <b>{ $name }</b> erhalten.
incoming-ordinary-awaited = 📬 Dein Wichtel schickt dir ein Geschenk.
incoming-ordinary-received = ✅ Du hast das Geschenk deines Wichtels erhalten.
ship-incoming-no-address = 📬 Ein Geschenk kommt zu dir, aber deine Adresse fehlt noch.
ship-mark = Markier deine Päckchen unter <a to={ $link }>Geheim</a> als verschickt und erhalten.
parcel-wrapped = 🎀 Du hast das Geschenk besorgt.
parcel-closed = 📦 Die Person, die du beschenkt hast, ist ausgestiegen. Du musst nichts mehr schenken.
parcel-look-first = Dein Los hat sich geändert. Bitte sieh es dir an, bevor du dein Geschenk als verschickt markierst.
parcel-undone = ✅ Zurückgenommen.
incoming-ordinary-sent = 🚚 Dein Wichtel hat dein Geschenk verschickt.

## The host's panel

reminded = ✅ Wer noch etwas zu tun hat, bekommt eine Erinnerung, falls es in den letzten 24 Stunden keine gab.

## On its way

detail-post-by = 📮 <b>Verschicken bis:</b> { $date }
gift-gag = <small>🎭 Das Juxgeschenk</small>
gift-prize = { gift-gag }
gift-ordinary = <small>🎅 Das Wichtelgeschenk</small>
parcel-post-by = Bitte verschick es bis { $date }.
dm-late = ⏰ Der letzte Versandtag war { $date }, und jemand wartet.
dm-please-answer = Bitte antworte unter <a to={ $link }>Geheim</a>.
restrictions-of = 🚫 Das darf <b>{ $name }</b> nicht bekommen:
tracking-is = 🔎 Die Sendungsinfo:
note-withheld = 🔒 Wer dein Geschenk zuerst gewonnen hatte, kennt vielleicht seine Notiz, also habe ich sie <b>{ $name }</b> nicht gezeigt. Stand ein Code darin, prüf, ob er eingelöst ist. Drück dann unter <b>Geheim</b> auf <b>Neue Notiz schreiben</b>.
not-sent-after-all-prize = ↩️ <b>Eine Korrektur:</b> Das Geschenk, das du gewonnen hast, ist noch nicht verschickt.
not-sent-after-all-ordinary = ↩️ <b>Eine Korrektur:</b> Dein Wichtelgeschenk ist noch nicht verschickt.
passed-on = ✅ Ich gebe das weiter.
news-post_by = 📮 <b>Der letzte Versandtag hat sich geändert.</b>
news-incoming = 📬 Es gibt Neues zu einem Geschenk für dich.
news-outgoing = 📦 Es gibt Neues zu einem Geschenk von dir.

## Nothing came: for the receiver

missing-sure = <b>Ist nichts angekommen?</b> Ich frage zuerst die Person, die es schickt. Kann sie nicht helfen oder schweigt sie { $number } Tage, suche ich jemanden, der einspringt. Weder der Kanal noch die Leitung erfährt, dass es um dich geht.
trouble-about-ordinary = 📭 <b>Dein Wichtelgeschenk ist nicht angekommen.</b>
trouble-about-prize = 📭 <b>Dein Gewinn ist nicht angekommen.</b>
trouble-asked = Ich habe nachgefragt. Die Antwort darf { $number } Tage dauern.
trouble-reassured = Es soll unterwegs sein. Wenn es in { $number } Tagen noch fehlt, sag mir wieder Bescheid.
trouble-lost = Tut mir leid: Es gilt als verloren. Ich suche jemanden, der dir Ersatz schickt, und frage dich, bevor ich deine Adresse zeige.
trouble-offered = <b>{ $name }</b> möchte dir Ersatz schicken. Darf ich dafür deinen Namen, deine Wünsche und deine Adresse zeigen? Ohne Antwort verfällt das Angebot nach { $number } Tagen.
todo-offer = <li>Sag, ob dir die Person, die einspringt, ein Geschenk schicken darf.</li>
# It stands for a name in the next three.
your-santa = Dein Wichtel
replacement-awaited = 📬 <b>{ $name }</b> schickt dir Ersatz.
replacement-sent = 🚚 <b>{ $name }</b> hat den Ersatz verschickt.
replacement-received = ✅ <b>{ $name }</b> hat dir Ersatz geschickt, und er ist angekommen.
extra-awaited = 📬 <b>{ $name }</b> springt als dein Wichtel ein.
extra-sent = 🚚 <b>{ $name }</b> hat dein Wichtelgeschenk verschickt.
extra-received = ✅ Du hast das Wichtelgeschenk von <b>{ $name }</b> erhalten.

## Nothing came: for the sender, and for volunteers

parcel-missed = 📭 <b>{ $name }</b> sagt, dass dein Geschenk nicht angekommen ist. Bitte sag mir, wie es steht. Nach { $number } Tagen ohne Antwort suche ich jemanden, der einspringt.
resend-sure = <b>{ $name } ein neues Geschenk schicken?</b> Das erste gilt dann als verloren. Das lässt sich nicht zurücknehmen.
give-up-sure = <b>{ $name } sagen, dass von dir kein Geschenk kommt?</b> Ich suche dann jemanden, der einspringt. Das lässt sich nicht zurücknehmen.
todo-missed = <li>Sag, was aus einem Geschenk geworden ist, das nicht ankam.</li>
todo-new-note = <li>Schreib eine neue Notiz für die Person, die dein Geschenk gewonnen hat.</li>
parcel-lost = 📭 Dein Geschenk für <b>{ $name }</b> gilt als verloren. Du musst kein neues schicken.
parcel-settled = ✅ Beim vermissten Geschenk musst du nichts mehr tun.
volunteer-wanted = 📭 Bei <b>{ $title }</b> ist ein Geschenk verloren gegangen. Kann jemand von den Gästen Ersatz schicken? Die Leitung wählt unter den Angeboten.
own-willing = 🙋 Du hast angeboten, ein verlorenes Geschenk zu ersetzen. Ich melde mich, wenn du gebraucht wirst.
own-offering = 🙋 Du hast ein zweites Geschenk angeboten. Wenn die Person zustimmt, sage ich dir, für wen.
step-in-give-to-another = <li><b>Meins umwidmen</b>: Dein fertiges Geschenk geht an jemand anderen, und dein Wichtelkind bekommt einen neuen Wichtel. Das kostet dich nichts extra und lässt sich nicht zurücknehmen.</li>
step-in-second-gift = <li><b>Zweites Geschenk machen</b>, zusätzlich zu deinem. Ich nenne dem Gast deinen Namen, und dir seinen, sobald er zustimmt.</li>
assignment-replacement = 📦 Danke! Schick ein <b>Ersatzgeschenk</b> an <b>{ $name }</b>.
assignment-replacement-sent = 📦 Dein <b>Ersatzgeschenk</b> wurde an <b>{ $name }</b> verschickt.
assignment-extra = 🎅 Danke! Du machst ein <b>zweites Wichtelgeschenk</b> für <b>{ $name }</b>.
assignment-extra-sent = 🎅 Dein <b>zweites Wichtelgeschenk</b> ist an <b>{ $name }</b> verschickt.

## For the host

tally-late = ⏰ Noch nicht verschickt und überfällig: { $names }
tally-lost = 📭 Verloren und noch nicht ersetzt: <b>{ $number }</b>
next-volunteer = 👉 Jemand möchte ein verlorenes Geschenk ersetzen. Drück <b>Wählen, wer einspringt</b>.
next-post = 📮 Noch sind nicht alle Geschenke verschickt. Wer spät dran ist, wird von mir erinnert.
next-unsent = 👉 <b>Als Nächstes:</b> Noch sind nicht alle Geschenke verschickt. Du kannst <b>Erinnern</b> nutzen.
next-arrivals = ✅ <b>Nichts zu tun:</b> Alle Geschenke sind verschickt.
next-addresses = 👉 <b>Als Nächstes:</b> Manche Gäste haben nicht gesagt, wohin ihr Geschenk soll. Drück <b>Erinnern</b>.
dm-host-volunteer = 🙋 Ein Geschenk ist verloren gegangen, und ein Gast möchte es ersetzen. Bitte wähl, wer einspringt.
overview-counts-only = 🤫 Du hast selbst einen Wichtel, darum sage ich nicht, wer schon verschickt hat. Eine Erinnerung erreicht trotzdem die Richtigen.
overview-may-owe-nothing = <small>Wessen Wichtelkind ausgestiegen ist, schuldet vielleicht kein Geschenk. Die Person bleibt auf der Liste, sonst wäre das Paar zu sehen.</small>
overview-pick = 📭 Ein Geschenk ist verloren. Wähl, wer Ersatz schickt. Ich frage dann die Person, für die es ist. Ihren Namen erfährst du nicht.
overview-no-volunteer = 📭 Ein Geschenk ist verloren. Ich habe im Kanal gefragt, wer einspringt, und melde mich beim ersten Angebot.
overview-offered = ⏳ Jemand springt ein, und ich warte auf die Zustimmung der beschenkten Person.
pick-volunteer = Wer springt ein?

## Before it is erased

erasing = ⏳ Nicht alle Geschenke sind als erhalten markiert, und am { $date } lösche ich diese Feier samt Namen und Adressen. <b>Länger behalten</b> gibt { $days } Tage dazu, bis zu { $times } Mal.
erasing-for-good = ⏳ Nicht alle Geschenke sind als erhalten markiert, und am { $date } lösche ich diese Feier samt Namen und Adressen. Länger geht es nicht, also notier dir, was du noch brauchst.
kept-longer = ✅ Ich behalte diese Feier bis zum { $date }. Verbleibende Verlängerungen: { $number }.

## Thank-yous

thanks-sent = 💌 Dein Dank ist unterwegs.
thanks-photo-failed = ⚠️ Mit dem Foto konnte ich nichts anfangen, darum ist nichts verschickt. { $problem } Deine Worte habe ich behalten: Drück noch einmal <b>Danke sagen</b>.
thanks-photo-alt = Ein Foto zum Dank von { $name }.
field-thanks = Dein Dank
    .hint = Er geht an die Person, die dich beschenkt hat.
field-thanked-gift = Was war es?
    .example = Eine Teekanne in Walrossform
field-thanks-photo = Ein Foto, wenn du magst
    .hint = Achte darauf, dass dein Adressaufkleber nicht zu sehen ist.
field-thanks-shared = Auch im Kanal zeigen
    .hint = Ein Wichtel wird dort nicht genannt. Dein Geschenk kann dann aufs Andenken kommen.

## Revealing the Santas

santa-is = 🎭 Dein Wichtel ist <b>{ $name }</b>!
parcel-revealed = 🎭 <b>{ $name }</b> weiß, dass du es bist.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-tracking = Sendungsinfo
    .hint = Sieht nur, wer das Geschenk bekommt.
    .example = Ein Link, eine Nummer oder „liegt an deinem Platz“
field-tracking-santa = { field-tracking }
    .hint = Ich nenne dich nicht, aber die Seite des Paketdiensts zeigt vielleicht Namen oder Ort.
    .example = { field-tracking.example }

## Refusals. Each says what to do instead.

refused-exchange_already_reported = Das weiß ich schon. Unter <b>Geheim</b> siehst du den Stand.
refused-exchange_reported_recently = Gib der Post noch etwas Zeit. { $number } Tage nach dem letzten Mal kannst du es wieder melden.
refused-exchange_not_late_without_a_day = Diese Feier hat keinen letzten Versandtag, darum bleiben { $number } Tage zum Verschicken. Meld dich danach, oder wenn das Geschenk verschickt ist.
refused-exchange_not_late_yet = Dieses Geschenk ist noch nicht fällig. Meld dich, wenn es verschickt oder sein letzter Versandtag vorbei ist.
refused-exchange_settled = Inzwischen hat sich etwas geändert, darum ist nichts passiert. Unter <b>Geheim</b> steht, was jetzt gilt.
refused-exchange_address_first = Dir kann nichts geschickt werden, solange du nicht sagst, wohin. Bitte trag unter <b>Geheim</b> deine Adresse ein.
refused-exchange_nothing_lost = Danke, aber gerade muss niemand einspringen.
refused-exchange_swap_no_help = Danke, aber dein Geschenk umzuwidmen würde die Lücke nicht schließen. Es bleibt alles, wie es ist.
refused-exchange_nobody_unmatched = Danke, aber gerade musst du für niemanden einspringen.
refused-exchange_cannot_volunteer = Danke, aber einspringen kann man nur einmal, und nicht, solange das eigene Geschenk verloren ist.
refused-exchange_not_willing = Dieses Angebot gilt nicht mehr. Wähl noch einmal.
refused-exchange_nothing_to_keep = Diese Feier wird vorerst nicht gelöscht. Ich warne eine Woche vorher.
refused-exchange_kept_too_often = Eine Feier lässt sich { $number } Mal verlängern, damit Adressen nicht ewig gespeichert bleiben.
