### A party's details, dates, updates, and taking over the last one's setup.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

party-opened-draw = Die Einladung steht! Drück dort <b>Mitmachen</b>, wenn du selbst teilnimmst. Sobald alle dabei sind, drück <b>Leitung</b> und dann <b>Auslosen</b>.
option-draw_at = Wann die Anmeldung schließt und von selbst ausgelost wird, etwa: 1. Dez 12:00 Berlin
    .name = auslosung
option-role = Eine Rolle, die mit einem Ping eingeladen wird
    .name = rolle
option-regions = Regionen, die kein Geschenk verlassen soll, etwa: EU, UK, USA
    .name = regionen
party-opened-on-time = Die Einladung steht! Drück dort <b>Mitmachen</b>, wenn du selbst teilnimmst. Ich lose pünktlich aus und erinnere alle. Alles Weitere findest du unter <b>Leitung</b>.

## Buttons, of at most 32 characters.

# *
button-details = Infos zur Feier
button-rehearse = Im Thread proben
button-retype = Termin neu eingeben
button-cant-come = Kann nicht
button-welcome = Einladung und Call
button-plan = Termine und Regionen
button-reuse = Wie letztes Mal
button-updates = Neuigkeit senden
button-write-update = Schreiben
button-calendar = In den Kalender

## The host's panel

rehearsal-open = 🎭 Deine Probe wartet in { $thread }, mit Robotern. Nichts davon wirkt sich auf die echte Feier aus.
rehearsal-no-thread = Hier kann ich keinen Thread erstellen. Nutz zum Proben <code>/{ $command } new</code> in einem anderen Kanal.
rehearsal-no-permission = Für eine Probe im Thread brauche ich mehr Berechtigungen: { $permissions }. Oder nutz <code>/{ $command } new</code> in einem anderen Kanal.

## The invitation

detail-event = 🗓️ <a to={ $link }>Server-Event</a>

## The host's updates

update-explained =
    <h3>📣 Neuigkeit senden</h3>
    Sie erscheint im Kanal der Feier und pingt alle Gäste einmal.
update-sent = ✅ Deine Neuigkeit ist unterwegs.
update-latest = 📣 <b>Die letzte Neuigkeit</b>
update-from = 📣 <b>{ $name }</b> hat Neues zu <b>{ $title }</b>:

## More settings

call-no-link = ⚠️ Der Link zum Call bleibt unverändert, denn das beginnt nicht mit https:// oder enthält ein Leerzeichen: { $text }
event-not-yours = ⚠️ Es gibt kein Discord-Event, weil du selbst keins anlegen könntest. Dafür braucht es { $permissions }.
event-not-mine = ⚠️ Es gibt kein Discord-Event, denn mir fehlt { $permissions }. Die Gäste haben weiterhin <b>In den Kalender</b>.
event-needs-time = ⚠️ Ein Discord-Event braucht einen Termin mit Uhrzeit. Trag ihn unter <b>Infos zur Feier</b> ein und schalte das Event dann an.
event-join = Die Einladung steht in { $link }
dm-host-event = ⚠️ Ich konnte das Event der Feier nicht aktualisieren. Vielleicht darf ich keine Events erstellen, oder der Server hat zu viele. Bitte prüf das Event selbst. Die Feier läuft weiter.
calendar-file = 📅 Öffne diese Datei, um die Feier in deinen Kalender einzutragen. Ändert sich der Termin, hol sie dir neu.
calendar-no-date = Diese Feier hat gerade keinen Termin.

## Without the host

next-draw-at = 🎩 Ich lose am { $date } aus.
next-guests = 👉 Dafür braucht es mehr Gäste, als bisher dabei sind.
next-remind = 👉 Bei manchen Gästen fehlt noch etwas. Ich erinnere sie am Tag davor, oder du nutzt jetzt <b>Erinnern</b>.
panel-no-draw = ⚠️ So ist keine Auslosung möglich. Unter <b>Ausschlüsse</b> steht, warum.
dm-host-draw_in_doubt = ⚠️ <b>Ich soll innerhalb eines Tages auslosen, und so geht es nicht.</b>
dm-host-draw_failed = ⚠️ <b>Ich konnte nicht zur geplanten Zeit auslosen.</b> Nichts hat sich geändert, und die Gäste wissen nichts davon. Wenn das behoben ist, drück <b>Auslosen</b> oder leg eine neue Zeit fest.
dm-eve = 🔔 <b>Bald ist es so weit!</b>
party-time = 🎉 <b>Es ist so weit: { $title }!</b>
party-time-roll = Drück <b>Ich bin da</b>. Die Leitung startet das Spiel, und wer bis dahin nicht geantwortet hat, beginnt mit Autopilot.
tally-wishlists = 📝 Wunschzettel: <b>{ $number } von { $total }</b>

## Regions

pick-region = Wähl deine Region
todo-region = <li>Wähl deine Region.</li>
own-region = 🌍 Deine Region ist <b>{ $region }</b>.
own-region-joins = Sie hat zu wenige Gäste und kommt zu <b>{ $region }</b>, deine Geschenke können also über diese Grenze gehen.
own-region-asked = 🔔 Ich habe die Leitung gebeten, dich nach <b>{ $region }</b> zu verschieben.
assignment-abroad = 🌍 Die Person ist in <b>{ $region }</b>, das Geschenk verlässt also deine Region.
region-moved = 🌍 Die Leitung hat <b>{ $name }</b> in eine andere Region verschoben. Ändert sich dadurch ein Los, sage ich Bescheid.
region-request = 🌍 <b>{ $name }</b> möchte nach <b>{ $region }</b> wechseln. Antworte unter <b>Aufnehmen</b>.
region-move-explained = 🌍 Falsche Region? Solange du kein Geschenk besorgt hast, bittest du mit einer anderen Wahl die Leitung um den Wechsel. Du bekommst dann vielleicht ein neues Los.
tally-regions = 🌍 Region gewählt: <b>{ $number } von { $total }</b>
regions-unusable = ⚠️ Die Regionen bleiben unverändert. Nenn unter <b>Feier</b>, <b>Einstellungen</b> 2 bis { $most }, durch Kommas getrennt und mit je höchstens { $number } Zeichen. Deine Eingabe: { $text }
region-absorbed = ⚠️ <b>{ $region }</b> hat zu wenige Gäste und kommt zu <b>{ $other }</b>. Einige Geschenke gehen über diese Grenze.
region-small = ⚠️ In <b>{ $regions }</b> sind so wenige Gäste, dass sie vom eigenen Los auf andere schließen können.
region-placed = 🌍 In die größte Region gesetzt, weil nichts gewählt war: { $names }
region-unpicked =
    { $number ->
        [one] 🌍 Ein Gast hat keine Region gewählt und käme nach <b>{ $region }</b>.
       *[other] 🌍 { $number } Gäste haben keine Region gewählt und kämen nach <b>{ $region }</b>.
    }
dm-host-regions = 🌍 Ein Hinweis zu den Regionen:
news-regions = 🌍 <b>Diese Feier hat jetzt Regionen.</b> Bitte wähl deine unter <b>Geheim</b>.
news-placed = 🌍 <b>Du hattest keine Region gewählt, also habe ich dich in die größte gesetzt.</b> Wenn das falsch ist, sag es der Leitung.
news-move = 🌍 <b>Die Leitung hat auf deine Bitte um eine andere Region geantwortet.</b>
news-abroad = 🌍 <b>Ein Geschenk von dir ist vielleicht für jemanden in einer anderen Region.</b>
news-placed-movable = 🌍 <b>Du hattest keine Region gewählt, also habe ich dich in die größte gesetzt.</b> Wenn das falsch ist, wähl unter <b>Geheim</b>, <b>Mehr</b> eine andere, bevor du etwas kaufst.
start-one-ring = 🌍 In einer großen Runde wandern Geschenke über die Regionen hinweg. <b>An kleinen Tischen starten</b> hält sie getrennt.

## Next year

reuse-offer = ♻️ <b>Die letzte Feier auf diesem Server hatte:</b> { $text }
reuse-households =
    { $number ->
        [one] einen Haushalt
       *[other] { $number } Haushalte
    }
reuse-settings = eigene Einstellungen
reused = ✅ Von der letzten Feier übernommen. Was du schon eingestellt hattest, bleibt.
reuse-gone = Von der letzten Feier ist nichts mehr gespeichert.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-welcome = Ein paar eigene Zeilen
    .hint = Sie stehen oben auf der Einladung.
field-call = Link zum Call
    .hint = Alle, die den Kanal lesen können, sehen ihn.
    .example = https://meet.example.com/feier
field-event = Discord-Event
    .hint = Der ganze Server sieht Titel, Termin, Art der Geschenke und Budget.
field-draw_at = Zeitpunkt der Auslosung
    .hint = Dann schließt die Anmeldung, und etwaige Namen werden ohne dich gezogen.
    .example = 1. Dez 12:00 Berlin
field-post_by = Letzter Versandtag
    .hint = Bleibt das leer, ergibt er sich aus dem Termin.
    .example = 12. Dez
field-regions = Regionen
    .hint = Alle wählen beim Mitmachen eine, und die Geschenke bleiben darin.
    .example = EU, Schweiz, USA
field-update = Deine Neuigkeit

## Refusals. Each says what to do instead.

refused-exchange_draw_after_party = Die Auslosung muss vor der Feier liegen. Verschieb eins von beiden.
refused-exchange_post_before_draw = Die Auslosung muss vor dem letzten Versandtag liegen. Verschieb eins von beiden.
refused-exchange_post_after_date = Der letzte Versandtag kann nicht nach dem Tag liegen, an dem die Geschenke da sein sollen. Verschieb eins von beiden.
refused-exchange_needs_a_time = Die Auslosung braucht auch eine Uhrzeit, etwa <code>1. Dez 12:00 Berlin</code>.
refused-exchange_nobody_to_nudge = Alle haben geantwortet oder wurden vor weniger als einem Tag gepingt. Versuch es morgen wieder.
refused-exchange_regions_locked = Die Regionen stehen inzwischen fest und lassen sich nicht mehr ändern.
refused-exchange_region_gift_bought = Du hast schon ein Geschenk besorgt, deine Region bleibt also, wie sie ist.
refused-exchange_region_first = Bitte drück <b>Mitmachen</b> und wähl deine Region.
refused-exchange_too_many_invited = Eine Feier kann { $number } Leute einzeln einladen. Lad stattdessen eine Rolle ein.
refused-exchange_too_many_updates = Eine Feier kann { $number } Neuigkeiten senden. Schreib bitte selbst in den Kanal.
refused-exchange_update_sent = Diese Neuigkeit ist schon verschickt.

## Settings, and the reply to a new party

button-budget-and-date = Budget und Termin
button-reveal-on = Wichtel am Ende aufdecken
button-reveal-off = Wichtel geheim halten
button-last-time = Wie die letzte Feier
ask-handover = <li><b>Wie werden die Geschenke übergeben?</b> Per Post, wenn du nichts anderes wählst.</li>
ask-budget-and-date = <li><b>Was darf ein Geschenk kosten, und wann ist der Termin?</b></li>
ask-reveal = <li><b>Werden die Wichtel am Ende aufgedeckt?</b> Das muss vor der Auslosung feststehen.</li>
setting-reveal-on = 🎭 Am Ende werden die Wichtel aufgedeckt.
setting-reveal-off = 🤫 Die Wichtel bleiben geheim.
setting-reveal-fixed = <small>Das lässt sich nicht mehr ändern: Die Gäste müssen es vor der Auslosung wissen.</small>
setting-revealed = <small>Das lässt sich nicht mehr ändern: Sie sind schon aufgedeckt.</small>
no-reveal-sure = Die Wichtel geheim halten? Die Namen sind ausgelost, du kannst das Aufdecken also nicht wieder einschalten.
reuse-nothing = Von früheren Feiern auf diesem Server gibt es nichts, was dieser fehlt.
