### Before a party: inviting, its calendar, shipping regions, and taking over the last one's setup.

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

option-draw_at = Wann die Anmeldung schließt und von selbst ausgelost wird, etwa: 1. Dez 12:00 Berlin
    .name = auslosung
option-role = Eine Rolle, die mit einem Ping eingeladen wird
    .name = rolle
option-regions = Versandregionen, die kein Geschenk verlassen soll, etwa: EU, UK, USA
    .name = regionen
party-opened-on-time = Die Einladung steht! Drück **Mitmachen**, wenn du selbst dabei bist. Ich lose pünktlich aus und erinnere alle. Ausschlüsse und Einstellungen findest du unter **Leitung**.

## Buttons, of at most 32 characters.

button-invite = Leute einladen
button-nudge-invited = Nachhaken
button-cant-come = Kann nicht
button-can-come = Ich kann doch
button-excuse = Trotzdem dabeibleiben
button-more-settings = Weitere Einstellungen
button-welcome = Einladung und Call
button-plan = Auslosung und Versand
button-reuse = Wie letztes Mal
button-updates = Neuigkeit senden
button-write-update = Schreiben
button-calendar = In den Kalender

## The invitation

detail-draw-at = 🎩 **Auslosung:** { $date }
detail-signup-until = 🔒 **Anmeldeschluss:** { $date }
detail-call = 📞 **Call:** { $link }
detail-regions = 🌍 **Versandregionen:** { $text }
detail-event = 🗓️ [Das Event auf dem Server]({ $link })
invitation-region-tables = 🪑 Mit **An kleinen Tischen starten** bleibt jedes Geschenk in seiner Versandregion, an { $tables } Tischen mit einer Glocke für alle.

## Inviting

invite-heading =
    ### 💌 Leute einladen
    Ich pinge sie einmal im Kanal der Feier. Niemand bekommt eine DM, bevor er mitmacht.
pick-invite-whom = Einzelne Leute einladen
pick-invite-role = Eine Rolle einladen
invited = ✅ Eingeladen. Wer schon eingeladen war oder geantwortet hat, wird nicht noch einmal einzeln gepingt.
invite-no-bots = Bots lassen sich nicht einladen. Wähl Menschen aus.
nudged = ✅ Ich habe alle gepingt, die noch nicht geantwortet haben.
who-has-not-answered = **Noch keine Antwort ({ $number })**
who-cannot-come = **Abgesagt ({ $number })**
invite-ping = 💌 **{ $name }** lädt ein: **{ $title }**.
invite-nudge = 👋 **{ $name }** wüsste gern, ob du bei **{ $title }** dabei bist.
invite-dms = -# Wenn du mitmachst, darf ich dir zu dieser Feier DMs schicken.
role-not-yours = ⚠️ Ich habe die Rolle nicht gepingt, weil du sie dort selbst nicht pingen könntest. Einzeln einladen kannst du unter **Leitung**, **Leute einladen**.
role-not-mine = ⚠️ Discord lässt mich diese Rolle nicht pingen. Ping sie selbst, oder lass sie erwähnbar machen und nimm **Leitung**, **Leute einladen**.
role-once = Für diese Feier wurde schon eine Rolle gepingt. Einzelne Leute kannst du weiter einladen.
declined = Danke für die Antwort. Die Leitung sieht, dass du nicht kannst. Falls sich das ändert, drück **Mitmachen**.
cant-come-guest = **Du kannst dabeibleiben, ohne da zu sein.** Der Autopilot spielt für dich, und du gibst und bekommst trotzdem ein Geschenk.
secretsanta--cant-come-guest = **Du kannst dabeibleiben, ohne da zu sein.** Du gibst und bekommst trotzdem ein Geschenk.
cant-come-leave = Oder steig ganz aus.
own-excused = 🏝️ Du kannst nicht kommen, bleibst aber dabei.
tally-invited = 💌 Noch keine Antwort: **{ $unanswered }** · abgesagt: **{ $declined }**

## The host's updates

update-explained =
    ### 📣 Neuigkeit senden
    Sie erscheint im Kanal der Feier und pingt alle Gäste einmal.
update-sent = ✅ Deine Neuigkeit ist unterwegs.
update-latest = 📣 **Die letzte Neuigkeit**
update-from = 📣 **{ $name }** hat Neues zu **{ $title }**:

## More settings

settings-heading =
    ### 🗓️ Weitere Einstellungen
    - **Einladung und Call**: ein paar eigene Zeilen, der Link zum Call und ein Discord-Event.
    - **Auslosung und Versand**: Zeitpunkt der Auslosung, letzter Versandtag, Versandregionen und das Aufdecken der Wichtel.
call-no-link = ⚠️ Der Link zum Call bleibt unverändert, denn das beginnt nicht mit https:// oder enthält ein Leerzeichen: { $text }
event-not-yours = ⚠️ Es gibt kein Discord-Event, weil du selbst keins anlegen könntest. Dafür braucht es { $permissions }.
event-not-mine = ⚠️ Es gibt kein Discord-Event, denn mir fehlt { $permissions }. Die Gäste haben weiterhin **In den Kalender**.
event-needs-time = ⚠️ Ein Discord-Event braucht einen Termin mit Uhrzeit. Trag ihn unter **Infos zur Feier** ein und schalte das Event dann an.
event-join = Die Einladung steht in { $link }
dm-host-event = ⚠️ Ich konnte das Event der Feier nicht aktualisieren. Vielleicht darf ich keine Events erstellen, oder der Server hat zu viele. Bitte prüf das Event selbst. Die Feier läuft weiter.
calendar-file = 📅 Öffne diese Datei, um die Feier in deinen Kalender einzutragen. Ändert sich der Termin, hol sie dir neu.
calendar-no-date = Diese Feier hat gerade keinen Termin.

## Without the host

next-draw-at = 🎩 Ich lose am { $date } aus.
next-guests = 👉 Dafür braucht es mehr Gäste, als bisher dabei sind.
next-remind = 👉 Bei manchen Gästen fehlt noch etwas. Ich erinnere sie am Tag davor, oder du nutzt jetzt **Erinnern**.
panel-no-draw = ⚠️ So ist keine Auslosung möglich. Unter **Ausschlüsse** steht, warum.
dm-host-draw_in_doubt = ⚠️ **Ich soll innerhalb eines Tages auslosen, und so geht es nicht.**
dm-host-draw_failed = ⚠️ **Ich konnte nicht zur geplanten Zeit auslosen.** Nichts hat sich geändert, und die Gäste wissen nichts davon. Wenn das behoben ist, drück **Auslosen** oder leg eine neue Zeit fest.
dm-eve = 🔔 **Bald ist es so weit!**
party-time = 🎉 **Es ist so weit: { $title }!**
party-time-roll = Drück **Ich bin da**. Die Leitung startet das Spiel, und wer bis dahin nicht geantwortet hat, beginnt mit Autopilot.
tally-wishlists = 📝 Wunschzettel: **{ $number } von { $total }**

## Shipping regions

pick-region = Wähl deine Versandregion
todo-region = - Wähl deine Versandregion.
own-region = 🌍 Deine Versandregion ist **{ $region }**.
own-region-joins = Sie hat zu wenige Gäste und kommt zu **{ $region }**, deine Geschenke können also über diese Grenze gehen.
own-region-asked = 🔔 Ich habe die Leitung gebeten, dich nach **{ $region }** zu verschieben.
assignment-abroad = 🌍 Die Person ist in **{ $region }**, das Geschenk verlässt also deine Versandregion.
region-first = 🌍 Wähl zum Mitmachen zuerst, wohin Geschenke für dich gehen sollen.
region-moved = 🌍 Die Leitung hat **{ $name }** in eine andere Versandregion verschoben. Ändert sich dadurch ein Los, sage ich Bescheid.
region-request = 🌍 **{ $name }** möchte nach **{ $region }** wechseln. Antworte unter **Aufnehmen**.
region-move-explained = 🌍 Falsche Region? Solange du kein Geschenk besorgt hast, bittest du mit einer anderen Wahl die Leitung um den Wechsel. Du bekommst dann vielleicht ein neues Los.
tally-regions = 🌍 Region gewählt: **{ $number } von { $total }**
regions-unusable = ⚠️ Die Regionen bleiben unverändert. Nenn unter **Weitere Einstellungen** 2 bis { $most }, durch Kommas getrennt und mit je höchstens { $number } Zeichen. Deine Eingabe: { $text }
region-absorbed = ⚠️ **{ $region }** hat zu wenige Gäste und kommt zu **{ $other }**. Einige Geschenke gehen über diese Grenze.
region-small = ⚠️ In **{ $regions }** sind so wenige Gäste, dass sie vom eigenen Los auf andere schließen können.
region-placed = 🌍 In die größte Region gesetzt, weil nichts gewählt war: { $names }
region-unpicked =
    { $number ->
        [one] 🌍 Ein Gast hat keine Versandregion gewählt und käme nach **{ $region }**.
       *[other] 🌍 { $number } Gäste haben keine Versandregion gewählt und kämen nach **{ $region }**.
    }
dm-host-regions = 🌍 Ein Hinweis zu den Versandregionen:
news-regions = 🌍 **Diese Feier hat jetzt Versandregionen.** Bitte wähl deine unter **Geheim**.
news-placed = 🌍 **Du hattest keine Versandregion gewählt, also habe ich dich in die größte gesetzt.** Wenn das falsch ist, sag es der Leitung.
news-move = 🌍 **Die Leitung hat auf deine Bitte um eine andere Region geantwortet.**
news-abroad = 🌍 **Ein Geschenk von dir muss vielleicht in eine andere Region.**
news-placed-movable = 🌍 **Du hattest keine Versandregion gewählt, also habe ich dich in die größte gesetzt.** Wenn das falsch ist, wähl unter **Geheim**, **Mehr** eine andere, bevor du etwas kaufst.
start-one-ring = 🌍 In einer großen Runde wandern Geschenke über die Versandregionen hinweg. **An kleinen Tischen starten** hält sie getrennt.

## Next year

reuse-offer = ♻️ **Die letzte Feier auf diesem Server hatte:** { $text }
reuse-households =
    { $number ->
        [one] einen Haushalt
       *[other] { $number } Haushalte
    }
reuse-settings = eigene Einstellungen
reused = ✅ Von der letzten Feier übernommen. Was du schon eingestellt hattest, bleibt.
reuse-gone = Von der letzten Feier ist nichts mehr gespeichert.

## Form fields: a label has at most 45 characters, a .hint or .example at most 100.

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
field-regions = Versandregionen
    .hint = Alle wählen beim Mitmachen eine, und die Geschenke bleiben darin.
    .example = EU, Schweiz, USA
field-reveal = Wichtel am Ende aufdecken
    .hint = Das steht dann auf der Einladung. Einschalten geht nur vor der Auslosung.
field-update = Deine Neuigkeit

## Refusals

refused-exchange_draw_after_party = Die Auslosung muss vor der Feier liegen. Verschieb eins von beiden.
refused-exchange_post_before_draw = Die Auslosung muss vor dem letzten Versandtag liegen. Verschieb eins von beiden.
refused-exchange_post_after_date = Der letzte Versandtag kann nicht nach dem Tag liegen, an dem die Geschenke da sein sollen. Verschieb eins von beiden.
refused-exchange_needs_a_time = Die Auslosung braucht auch eine Uhrzeit, etwa `1. Dez 12:00 Berlin`.
refused-exchange_nobody_to_nudge = Alle haben geantwortet oder wurden vor weniger als einem Tag gepingt. Versuch es morgen wieder.
refused-exchange_regions_locked = Die Versandregionen stehen inzwischen fest und lassen sich nicht mehr ändern.
refused-exchange_region_gift_bought = Du hast schon ein Geschenk besorgt, deine Region bleibt also, wie sie ist.
refused-exchange_region_first = Bitte drück **Mitmachen** und wähl deine Versandregion.
refused-exchange_too_many_invited = Eine Feier kann { $number } Leute einzeln einladen. Lad stattdessen eine Rolle ein.
refused-exchange_too_many_updates = Eine Feier kann { $number } Neuigkeiten senden. Schreib bitte selbst in den Kanal.
refused-exchange_update_sent = Diese Neuigkeit ist schon verschickt.
