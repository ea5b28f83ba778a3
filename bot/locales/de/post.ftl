### The post: the last day, tracking notes, writing first, and parcels that do not come.

## Buttons, of at most 32 characters.

button-track = Sendungsinfo
button-missing = Nichts angekommen
button-missing-now = Nachfragen
button-still-coming = Es ist unterwegs
button-resend = Ich schicke Ersatz
button-give-up = Ich kann keins schicken
button-volunteer = Ich springe ein
button-cannot-receive = Mehr, was nicht geht
button-give-to-another = Meins umwidmen
button-second-gift = Zweites Geschenk machen
button-not-volunteer = Angebot zurückziehen
button-agree = Ja, Adresse zeigen
button-disagree = Nein, danke
button-keep-longer = Länger behalten
button-new-note = Neue Notiz schreiben
button-write-first = Deinem Wichtel schreiben
button-write-to = An { $name } schreiben
button-overview = Gäste und Päckchen
button-post-by = Letzter Versandtag
# A button's label, for a guest who has several gifts.
about-ordinary = { $label } (Wichteln)
about-prize = { $label } (Jux)
about-replacement = { $label } (Ersatz)
about-extra = { $label } (zweites)

## On its way

detail-post-by = 📮 **Letzter Versandtag:** { $date }
gift-gag = -# 🎭 Das Juxgeschenk
gift-prize = { gift-gag }
gift-ordinary = -# 🎅 Das Wichtelgeschenk
parcel-post-by = Bitte verschick es bis { $date }.
dm-late = ⏰ Der letzte Versandtag war { $date }, und jemand wartet.
dm-please-answer = Bitte antworte unter [Geheim]({ $link }).
restrictions-of = 🚫 Das darf **{ $name }** nicht bekommen:
restrictions-of-all = 🚫 **Dein Geschenk kann bei allen landen, bring also bitte nichts davon mit:**
restrictions-go-on = -# Die Liste geht unter **Mehr, was nicht geht** weiter.
tracking-is = 🔎 Die Sendungsinfo:
note-withheld = 🔒 Wer dein Geschenk zuerst gewonnen hatte, kennt vielleicht seine Notiz, also habe ich sie **{ $name }** nicht gezeigt. Stand ein Code darin, prüf, ob er eingelöst ist. Drück dann unter **Geheim** auf **Neue Notiz schreiben**.
not-sent-after-all-prize = ↩️ **Eine Korrektur:** Das Geschenk, das du gewonnen hast, ist noch nicht verschickt.
not-sent-after-all-ordinary = ↩️ **Eine Korrektur:** Dein Wichtelgeschenk ist noch nicht verschickt.
passed-on = ✅ Ich gebe das weiter.
news-post_by = 📮 **Der letzte Versandtag hat sich geändert.**
news-incoming = 📬 Es gibt Neues zu einem Geschenk für dich.
news-outgoing = 📦 Es gibt Neues zu einem Geschenk von dir.

## Questions after a game, and those that a receiver begins

question-from-prize = Die Person, die dir deinen Gewinn schickt, fragt:
letter-from = **{ $name }** schreibt dir:
letter-to-ordinary = Du hast deinem Wichtel geschrieben:
letter-to-prize = Du hast zu deinem Gewinn geschrieben:
dm-written = 💬 Die Person, die du beschenkst, hat dir geschrieben. Unter [Geheim]({ $link }) kannst du antworten.

## Nothing came: for the receiver

missing-sure = **Ist nichts angekommen?** Ich frage zuerst die Person, die es schickt. Kann sie nicht helfen oder schweigt sie { $number } Tage, suche ich jemanden, der einspringt. Weder der Kanal noch die Leitung erfährt, dass es um dich geht.
trouble-about-ordinary = 📭 **Dein Wichtelgeschenk ist nicht angekommen.**
trouble-about-prize = 📭 **Dein Gewinn ist nicht angekommen.**
trouble-asked = Ich habe nachgefragt. Die Antwort darf { $number } Tage dauern.
trouble-reassured = Es soll unterwegs sein. Wenn es in { $number } Tagen noch fehlt, sag mir wieder Bescheid.
trouble-lost = Tut mir leid: Es gilt als verloren. Ich suche jemanden, der dir Ersatz schickt, und frage dich, bevor ich deine Adresse zeige.
trouble-offered = **{ $name }** möchte dir Ersatz schicken. Darf ich dafür deinen Namen, deine Wünsche und deinen Lieferhinweis zeigen? Ohne Antwort verfällt das Angebot nach { $number } Tagen.
todo-offer = - Sag, ob dir die Person, die einspringt, ein Geschenk schicken darf.
# It stands for a name in the next three.
your-santa = Dein Wichtel
replacement-awaited = 📬 **{ $name }** schickt dir Ersatz.
replacement-sent = 🚚 **{ $name }** hat den Ersatz verschickt.
replacement-received = ✅ **{ $name }** hat dir Ersatz geschickt, und er ist angekommen.
extra-awaited = 📬 **{ $name }** springt als dein Wichtel ein.
extra-sent = 🚚 **{ $name }** hat dein Wichtelgeschenk verschickt.
extra-received = ✅ Du hast das Wichtelgeschenk von **{ $name }** erhalten.

## Nothing came: for the sender, and for volunteers

parcel-missed = 📭 **{ $name }** sagt, dass dein Geschenk nicht angekommen ist. Bitte sag mir, wie es steht. Nach { $number } Tagen ohne Antwort suche ich jemanden, der einspringt.
resend-sure = **{ $name } ein neues Geschenk schicken?** Das erste gilt dann als verloren. Das lässt sich nicht zurücknehmen.
give-up-sure = **{ $name } sagen, dass von dir kein Geschenk kommt?** Ich suche dann jemanden, der einspringt. Das lässt sich nicht zurücknehmen.
todo-missed = - Sag, was aus einem Geschenk geworden ist, das nicht ankam.
todo-new-note = - Schreib eine neue Notiz für die Person, die dein Geschenk gewonnen hat.
parcel-lost = 📭 Dein Geschenk für **{ $name }** gilt als verloren. Du musst kein neues schicken.
parcel-settled = ✅ Beim vermissten Geschenk musst du nichts mehr tun.
volunteer-wanted = 📭 Bei **{ $title }** ist ein Geschenk verloren gegangen. Kann jemand von den Gästen Ersatz schicken? Die Leitung wählt unter den Angeboten.
own-willing = 🙋 Du hast angeboten, ein verlorenes Geschenk zu ersetzen. Ich melde mich, wenn du gebraucht wirst.
own-offering = 🙋 Du hast ein zweites Geschenk angeboten. Wenn die Person zustimmt, sage ich dir, für wen.
step-in-heading = ### 🎅 Für einen Gast ohne Wichtel einspringen
step-in-give-to-another = - **Meins umwidmen**: Dein fertiges Geschenk geht an jemand anderen, und dein Wichtelkind bekommt einen neuen Wichtel. Das kostet dich nichts extra und lässt sich nicht zurücknehmen.
step-in-second-gift = - **Zweites Geschenk machen**, zusätzlich zu deinem. Ich nenne dem Gast deinen Namen, und dir seinen, sobald er zustimmt.
assignment-replacement = 📦 Danke! Schick ein **Ersatzgeschenk** an **{ $name }**.
assignment-replacement-sent = 📦 Dein **Ersatzgeschenk** wurde an **{ $name }** verschickt.
assignment-extra = 🎅 Danke! Du machst ein **zweites Wichtelgeschenk** für **{ $name }**.
assignment-extra-sent = 🎅 Dein **zweites Wichtelgeschenk** ist an **{ $name }** verschickt.

## For the host

tally-late = ⏰ Noch nicht verschickt und überfällig: { $names }
tally-lost = 📭 Verloren und noch nicht ersetzt: **{ $number }**
next-volunteer = 👉 Jemand möchte ein verlorenes Geschenk ersetzen. Wähl die Person unter **Gäste und Päckchen**.
next-post = 📮 Noch sind nicht alle Geschenke verschickt. Wer spät dran ist, wird von mir erinnert.
next-unsent = 👉 **Als Nächstes:** Noch sind nicht alle Geschenke verschickt. Du kannst **Erinnern** nutzen.
next-arrivals = ✅ **Nichts zu tun:** Alle Geschenke sind verschickt.
next-addresses = 👉 **Als Nächstes:** Manche Gäste haben nicht gesagt, wohin ihr Geschenk soll. Drück **Erinnern**.
dm-host-volunteer = 🙋 Ein Geschenk ist verloren gegangen, und ein Gast möchte Ersatz schicken. Wähl unter **Gäste und Päckchen**, wer einspringt.
overview-heading = ### 📋 Gäste und Päckchen
overview-nobody = ✅ Niemand ist mit etwas im Rückstand.
overview-counts-only = 🤫 Du hast selbst einen Wichtel, darum sage ich nicht, wer schon verschickt hat. Eine Erinnerung erreicht trotzdem die Richtigen.
overview-may-owe-nothing = -# Wessen Wichtelkind ausgestiegen ist, schuldet vielleicht kein Geschenk. Die Person bleibt auf der Liste, sonst wäre das Paar zu sehen.
overview-pick = 📭 Ein Geschenk ist verloren. Wähl, wer Ersatz schickt. Ich frage dann die Person, für die es ist. Ihren Namen erfährst du nicht.
overview-no-volunteer = 📭 Ein Geschenk ist verloren. Ich habe im Kanal gefragt, wer einspringt, und melde mich beim ersten Angebot.
overview-offered = ⏳ Jemand springt ein, und ich warte auf die Zustimmung der beschenkten Person.
pick-volunteer = Wer springt ein?
who-has-not-sent = **Noch nicht verschickt**
who-has-no-wishlist = **Noch kein Wunschzettel**
who-has-no-region = **Noch keine Versandregion**

## Before it is erased

erasing = ⏳ Nicht alle Geschenke sind als erhalten markiert, und am { $date } lösche ich diese Feier samt Namen und Adressen. **Länger behalten** gibt { $days } Tage dazu, bis zu { $times } Mal.
erasing-for-good = ⏳ Nicht alle Geschenke sind als erhalten markiert, und am { $date } lösche ich diese Feier samt Namen und Adressen. Länger geht es nicht, also notier dir, was du noch brauchst.
kept-longer = ✅ Ich behalte diese Feier bis zum { $date }. Verbleibende Verlängerungen: { $number }.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

field-restrictions = Was du nicht bekommen darfst
    .hint = Sieht nur, wer dir etwas schickt. Nenn nur die Dinge, keine Gründe.
    .example = Alkohol, Zerbrechliches
field-restrictions-game = { field-restrictions }
    .hint = Alle Gäste sehen es in einer Liste, ohne deinen Namen. Nenn nur die Dinge, keine Gründe.
    .example = { field-restrictions.example }
field-tracking = Sendungsinfo
    .hint = Sieht nur, wer das Geschenk bekommt.
    .example = Ein Link, eine Nummer oder „liegt an deinem Platz“
field-tracking-santa = { field-tracking }
    .hint = Ich nenne dich nicht, aber die Seite des Paketdiensts zeigt vielleicht Namen oder Ort.
    .example = { field-tracking.example }
field-letter = Deine Nachricht
    .hint = Sieht nur, wer dir dieses Geschenk schickt.
field-reply = { field-answer }
    .hint = { field-question.hint }

## Refusals

refused-exchange_already_reported = Das weiß ich schon. Unter **Geheim** siehst du den Stand.
refused-exchange_reported_recently = Gib der Post noch etwas Zeit. { $number } Tage nach dem letzten Mal kannst du es wieder melden.
refused-exchange_not_late_without_a_day = Diese Feier hat keinen letzten Versandtag, darum bleiben { $number } Tage zum Verschicken. Meld dich danach, oder wenn das Geschenk verschickt ist.
refused-exchange_not_late_yet = Dieses Geschenk ist noch nicht fällig. Meld dich, wenn es verschickt oder sein letzter Versandtag vorbei ist.
refused-exchange_settled = Inzwischen hat sich etwas geändert, darum ist nichts passiert. Unter **Geheim** steht, was jetzt gilt.
refused-exchange_address_first = Dir kann nichts geschickt werden, solange du nicht sagst, wohin. Bitte trag unter **Geheim** deinen Lieferhinweis ein.
refused-exchange_nothing_lost = Danke, aber gerade muss niemand einspringen.
refused-exchange_swap_no_help = Danke, aber dein Geschenk umzuwidmen würde die Lücke nicht schließen. Es bleibt alles, wie es ist.
refused-exchange_nobody_unmatched = Danke, aber gerade musst du für niemanden einspringen.
refused-exchange_cannot_volunteer = Danke, aber einspringen kann man nur einmal, und nicht, solange das eigene Geschenk verloren ist.
refused-exchange_not_willing = Dieses Angebot gilt nicht mehr. Öffne **Gäste und Päckchen** noch einmal.
refused-exchange_nothing_to_keep = Diese Feier wird vorerst nicht gelöscht. Ich warne eine Woche vorher.
refused-exchange_kept_too_often = Eine Feier lässt sich { $number } Mal verlängern, damit Adressen nicht ewig gespeichert bleiben.
