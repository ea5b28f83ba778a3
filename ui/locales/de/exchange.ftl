### What the features of the gift exchange share: My secret, DMs, news and the host's panel.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

option-title = Der Name der Feier
    .name = titel
option-kind = Die Art der Geschenke, etwa: etwas vom Dachboden
    .name = motto
option-budget = Was ein Geschenk kosten darf, etwa: 15 €
    .name = budget

## Buttons, of at most 32 characters.

button-secret = Geheim
button-more = Mehr
button-signup-close = Anmeldung schließen
button-signup-open = Anmeldung öffnen
button-open = Zur Feier

## My secret

secret-heading = <h3>🤫 Nur für dich: { $title }</h3>
secret-others = 📦 Deine anderen Feiern, die noch laufen:
secret-no-party = Du bist auf diesem Server bei keiner Feier dabei. Drück bei einer Einladung <b>Mitmachen</b> oder eröffne eine mit <code>/{ $command } new</code>.
secret-not-drawn = 🎩 Die Namen sind noch nicht ausgelost. Ich sage dir dann, wen du gezogen hast.
own-wishlist = 📝 Dein Wunschzettel ist gespeichert.
own-address = 📮 Deine Adresse ist gespeichert.
todo-heading = <b>Noch zu tun</b>
todo-nothing = ✅ Für dich gibt es gerade nichts zu tun.
# These stand in DMs too, so they name no button.
todo-read = <li>Schau nach, wen du gezogen hast.</li>
todo-recheck = <li>Prüf dein Geschenk noch einmal: Es ist jetzt für jemand anderen.</li>
todo-answer = <li>Beantworte eine offene Frage.</li>
todo-wishlist = <li>Schreib einen Wunschzettel. Das hilft der Person, die dich zieht.</li>
todo-wrap = <li>Pack dein Geschenk ein: Sag, was drin ist.</li>
todo-address = <li>Gib deine Adresse an, für Geschenke an dich.</li>
todo-buy = <li>Besorg dein Wichtelgeschenk. Ich sage dir Bescheid, sobald es eine Adresse dafür gibt.</li>
todo-send = <li>Verschick dein Geschenk und markier es als verschickt.</li>
todo-send-ordinary = <li>Verschick dein Wichtelgeschenk und markier es als verschickt.</li>
todo-send-prize = <li>Verschick das Geschenk, das du zum Spiel mitgebracht hast, und markier es als verschickt.</li>

## DMs

dm-heading = <h3>🎁 { $title }</h3>
dm-footer = <small>Mehr unter <a to={ $link }>Geheim</a> oder mit <code>/{ $command } me</code> auf dem Server.</small>
# For a DM that has its own link to My secret.
dm-footer-command = <small>Auf dem Server geht das auch mit <code>/{ $command } me</code>.</small>
dm-footer-host = <small>Drück <a to={ $link }>Leitung</a> bei der Nachricht zur Feier.</small>
dm-assigned = Die Namen sind ausgelost. Psst, nicht weitersagen!
dm-reminder = 🔔 <b>Kleine Erinnerung.</b> Noch zu tun:
dm-turned-away = Die Leitung konnte dich diesmal nicht aufnehmen. Tut mir leid!
dm-expiring-host = Soll sie offen bleiben, drück <a to={ $link }>Offen lassen</a> unter der Nachricht zur Feier.
dm-expiring-guest = Soll sie offen bleiben, sag bitte der Leitung Bescheid.
dm-host-asking =
    { $number ->
        [one] 🔔 <b>{ $names }</b> möchte mitmachen.
       *[other] 🔔 <b>{ $names }</b> möchten mitmachen.
    }
dm-host-gaps = ⚠️ Mit den jetzigen Gästen lassen die Ausschlüsse keine vollständige Auslosung zu. Die Geschenke bleiben, wie sie sind. Hat jemand keinen Wichtel, frage ich die Gäste, wer einspringt.
dm-host-dropped_out = 🚪 Aus der Feier ausgestiegen: <b>{ $names }</b>
drop-out-others = Die Betroffenen bekommen von mir Bescheid.
drop-out-santas = Die Betroffenen bekommen von mir Bescheid. Bleibt ein Gast ohne Wichtel, frage ich die anderen, wer einspringt. Du erfährst das nicht, denn es würde Paare verraten.
dm-host-draw = 🎩 Der Termin rückt näher, und die Namen sind noch nicht ausgelost. Deine Gäste brauchen Zeit, um ein Geschenk zu finden.

## The host's panel

tally-informed = 🎩 Kennen ihr Los: <b>{ $number } von { $total }</b>
tally-prize = 📦 Geschenke aus dem Spiel: <b>{ $sent } von { $total }</b> verschickt, <b>{ $received }</b> erhalten
tally-ordinary = 🎅 Wichtelgeschenke: <b>{ $sent } von { $total }</b> verschickt, <b>{ $received }</b> erhalten
tally-leavers = <small>Wer nach dem ersten Versand ausgestiegen ist, zählt hier weiter mit, sonst würden die Zahlen Paare verraten.</small>
tally-dropped-out = 🚪 Ausgestiegen: { $names }
next-draw = 👉 <b>Als Nächstes:</b> Sobald alle dabei sind, drück <b>Auslosen</b>.
next-let-in =
    { $number ->
        [one] 👉 <b>{ $names }</b> möchte mitmachen. Drück <b>Aufnehmen</b>.
       *[other] 👉 <b>{ $names }</b> möchten mitmachen. Drück <b>Aufnehmen</b>.
    }
panel-gaps = ⚠️ <b>Gäste und Ausschlüsse lassen keine vollständige Auslosung zu.</b> Unter <b>Ausschlüsse</b> steht, warum. Hat jemand keinen Wichtel, frage ich die Gäste, wer einspringt.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-gag = 🔄 <b>Dein Los hat sich geändert:</b> Dein Juxgeschenk ist jetzt für jemand anderen.
news-gag-gone = 🔄 <b>Dein Los hat sich geändert:</b> Die Person, für die dein Juxgeschenk war, ist ausgestiegen.
news-ordinary = 🔄 <b>Dein Los hat sich geändert:</b> Dein Wichtelgeschenk ist jetzt für jemand anderen.
news-ordinary-gone = 🔄 <b>Dein Los hat sich geändert:</b> Dein Wichtelkind ist ausgestiegen. Du musst der Person nichts schenken.
news-prize = 🔄 <b>Wer dein Geschenk gewonnen hat, ist ausgestiegen,</b> also geht es an jemand anderen.
news-prize-gone = 🔄 <b>Wer dein Geschenk gewonnen hat, ist ausgestiegen,</b> also darfst du es behalten.
news-giver = ⚠️ <b>Du hast gerade keinen Wichtel.</b>
news-giver-found = 🎉 <b>Du hast einen neuen Wichtel,</b> es kommt also ein Geschenk.
news-giver-offered = 🙋 <b>Jemand möchte dein Wichtel sein.</b>
news-gag_giver = 🎭 <b>Gerade sucht niemand ein Juxgeschenk für dich aus.</b>
news-gag_giver-found = 🎭 <b>Jemand sucht wieder ein Juxgeschenk für dich aus.</b>
news-santa_wanted = 🎅 <b>Ein Gast hat keinen Wichtel.</b> Wenn du helfen kannst, drück unter <b>Geheim</b> auf <b>Ich springe ein</b>. Du musst aber nicht.
news-winnings = 🔄 <b>Die Person, deren Geschenk du gewonnen hast, ist ausgestiegen.</b> Du bekommst stattdessen das, das sie gewonnen hat.
news-winnings-gone = ⚠️ <b>Die Person, deren Geschenk du gewonnen hast, ist ausgestiegen,</b> es kommt also nicht. Ich suche jemanden, der dir Ersatz schenkt.
news-redrawn = 🔄 <b>Die Leitung hat neu ausgelost.</b> Das ersetzt meine frühere Nachricht.
news-date = 📅 <b>Der Termin hat sich geändert.</b>
news-date-gone = 📅 <b>Der Termin ist gestrichen.</b> Einen neuen gibt es noch nicht.
news-budget = 💰 <b>Das Budget hat sich geändert.</b>
news-kind = 🎁 <b>Das Motto hat sich geändert.</b>
news-removed = 🚪 <b>Die Leitung hat dich aus dieser Feier entfernt.</b> Du musst nichts schenken, und deine Eingaben sind gelöscht.
news-removed-from-game = 🚪 <b>Die Leitung hat dich aus dem Würfelspiel genommen.</b> Beim Wichteln bleibst du dabei: Du machst ein Geschenk und bekommst eins.
news-called_off = 🛑 <b>Diese Feier wurde abgesagt.</b> Du musst nichts schenken.
look-at-my-secret = 📬 Vielleicht gibt es Neuigkeiten, die ich nicht per DM schicken konnte. Schaut bitte alle unter <b>Geheim</b> nach.
look-at-host-panel = 📬 Etwas wartet auf dich, und ich konnte es nicht per DM schicken. Bitte drück <b>Leitung</b>.
called-off = 🛑 <b>{ $title }</b> wurde abgesagt. Niemand muss etwas schenken.
closing-undrawn = ⏳ Um diese Feier ist es schon lange still. Sie schließt am { $date }.
closing-drawn = ⏳ Diese Feier schließt am { $date }. Die Lose gelten dann noch 45 Tage, aber niemand kann mehr dazukommen oder ein Spiel starten.
closing-keep = Die Leitung kann <b>Offen lassen</b> drücken.
news-wishlist = 📝 Dein Wichtelkind hat seinen Wunschzettel geändert.
news-address = 📦 Die Adresse für dein Geschenk hat sich geändert.
news-note = 🔒 Zu deinem gewonnenen Geschenk gibt es eine Notiz für dich.
news-restrictions = 🚫 Es hat sich geändert, was dein Wichtelkind nicht bekommen darf.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-title = Titel
    .example = Weihnachtsfeier
field-kind = Motto für die Geschenke
    .example = Etwas vom Dachboden
field-budget = Budget
    .example = 15 €
field-date = Termin
    .hint = Ein Tag, auf Wunsch mit Uhrzeit und Zeitzone. Alle sehen ihn in ihrer eigenen Zeit.
    .example = 18. Dez 17:00 Berlin

## Refusals. Each says what to do instead.

refused-exchange_already_drawn = Die Namen sind schon ausgelost. Dein Los steht unter <b>Geheim</b>.
refused-exchange_bad_exclusion = Ein Ausschluss braucht mindestens zwei verschiedene Personen, und Bots zählen nicht. Wähl noch einmal.
refused-exchange_date_passed = Der Termin liegt in der Vergangenheit. Wähl einen späteren und prüf Jahr und Zeitzone.
refused-exchange_date_too_far = Bis zu dem Termin sind es mehr als { $number } Tage. Prüf das Jahr.
refused-exchange_draw_first = Die Namen sind noch nicht ausgelost. Drück zuerst <b>Auslosen</b>.
refused-exchange_draw_impossible = So geht keine Auslosung auf. Nichts wurde geändert, und niemand hat etwas erfahren.
refused-exchange_address_not_needed = Du erwartest kein Geschenk, für das ich das bräuchte.
refused-exchange_no_draw = Bei dieser Feier wird nicht ausgelost. Drück <b>Start</b> oder wähl eine <b>Auslosung</b> unter <b>Spiel</b>, <b>Einstellungen</b>.
refused-exchange_no_such_parcel = So ein Geschenk hast du nicht. Unter <b>Geheim</b> steht, was du schenkst und was du bekommst.
refused-exchange_reminded_recently =
    { $number ->
        [one] Gerade erst ging eine Erinnerung raus. Die nächste kannst du in einer Minute senden.
       *[other] Gerade erst ging eine Erinnerung raus. Die nächste kannst du in { $number } Minuten senden.
    }
refused-exchange_too_many_exclusions = Eine Feier kann { $number } Ausschlüsse haben. Ein Haushalt ersetzt viele Paare.
refused-exchange_wrapping_closed = Das Spiel läuft, dein Päckchen bleibt also, wie es ist. Was drin ist, steht unter <b>Geheim</b>.
refused-exchange_admitted_too_often = Du wurdest schon { $number }-mal aufgenommen, öfter geht es bei einer Feier nicht.
refused-exchange_no_admissions_left = Diese Feier kann niemand Neues mehr aufnehmen. Jemand, der { $number }-mal aufgenommen wurde, hat seine Daten löschen lassen, und ich kann Neue nicht von dieser Person unterscheiden.
refused-exchange_already_received = Das Päckchen ist angekommen, also bleibt es als verschickt markiert.
refused-exchange_assignment_changed = 🔄 Dein Los hat sich geändert, seit du das geöffnet hast, also habe ich nichts gemacht. Was jetzt gilt, steht unter <b>Geheim</b>.
refused-exchange_gifts_sent = Ein Wichtelgeschenk ist schon überreicht oder auf dem Weg, also lässt sich nicht mehr neu auslosen.
refused-exchange_must_ask = Zu dieser Feier kommt nur dazu, wen die Leitung aufnimmt. Drück <b>Mitmachen</b>, um anzufragen.
refused-exchange_no_computers = Die Namen sind ausgelost, und echte Gäste müssten Geschenke für Roboter kaufen. Zum Ausprobieren drück <b>Im Thread proben</b> unter <b>Feier</b>.
refused-exchange_not_asking = Von dieser Person gibt es keine Anfrage mehr.
refused-exchange_reshuffled_too_often = Nach der Auslosung kannst du insgesamt { $number }-mal neu auslosen oder Ausschlüsse ändern. Das schützt, was die Gäste geschrieben haben.
todo-next = 👉 <b>Nächster Schritt</b>
todo-later = <b>Danach</b>
