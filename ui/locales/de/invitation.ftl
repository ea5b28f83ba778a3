### The invitation, inviting, joining and leaving.

## Buttons, of at most 32 characters.

button-leave-exchange = Auch das Wichteln verlassen
button-let-in = Aufnehmen
button-keep-open = Offen lassen
button-finish = Schließen, Lose bleiben
button-call-off = Absagen
button-invite = Leute einladen
button-nudge-invited = Nachhaken
button-can-come = Ich kann doch
button-excuse = Trotzdem dabeibleiben

## The invitation

invitation-subtitle = Du bist eingeladen!
invitation-alt = Eine Einladung zu { $title }: verpackte Päckchen unter einer Wimpelkette.
invitation-host = <b>{ $name }</b> lädt ein
detail-kind = 🎁 <b>Motto:</b> { $text }
detail-budget = 💰 <b>Budget:</b> { $text }
# $date is a day in words, or a moment that Discord shows in each reader's own time zone.
detail-date = 📅 <b>Wann:</b> { $date }
invitation-drawn = 🎩 <b>Die Namen sind ausgelost:</b> siehe <b>Geheim</b>. Noch nicht dabei? Drück <b>Mitmachen</b>.
invitation-revealed = 🎭 <b>Die Wichtel sind aufgedeckt.</b> Unter <b>Geheim</b> bleiben deine Geschenke.
invitation-guests =
    { $number ->
        [0] <b>Noch ist niemand dabei.</b> Mach den Anfang!
        [one] <b>1 Person dabei</b>
       *[other] <b>{ $number } Leute dabei</b>
    }
invitation-dms = ✉️ Wer mitmacht, erlaubt mir DMs.
invitation-closed = 🔒 <b>Anmeldung geschlossen.</b> <b>Mitmachen</b> fragt die Leitung.
invitation-stands = Diese Feier ist geschlossen, die Lose gelten weiter. Deins steht unter <b>Geheim</b>.
rehearsal-title = Probe: { $title }
detail-draw-at = 🎩 <b>Auslosung:</b> { $date }
detail-signup-until = 🔒 <b>Anmeldeschluss:</b> { $date }
detail-call = 📞 <b>Call:</b> { $link }
detail-regions = 🌍 <b>Regionen:</b> { $text }
invitation-region-tables = 🪑 <b>An kleinen Tischen starten</b> hält jedes Geschenk in seiner Region, an { $tables } Tischen mit einer Glocke für alle.

## The host's panel

let-in-nobody = Gerade gibt es keine Anfragen.
let-in-heading =
    <h3>🔔 Wer mitmachen möchte</h3>
    { $names }
let-in-repairs = Die Namen sind ausgelost, mit einer neuen Person kann sich also ein anderes Los ändern. Besorgte Wichtelgeschenke bleiben, wie sie sind: Notfalls frage ich die Gäste, wer einspringt. Alle sehen, wen du aufnimmst.
let-in-whom = Aufnehmen …
turn-away-whom = Ablehnen …
let-in-done = ✅ <b>{ $name }</b> ist dabei.
turned-away = ✅ <b>{ $name }</b> erfährt, dass es nicht geklappt hat.
signup-closed = 🔒 Die Anmeldung ist geschlossen. Wer jetzt <b>Mitmachen</b> drückt, fragt bei dir an.
signup-opened = 🔓 Die Anmeldung ist wieder offen.
end-drawn-sure =
    <b>Die Namen sind ausgelost,</b> und vielleicht haben manche ihr Geschenk schon gekauft.
    <li><b>Schließen, Lose bleiben</b> beendet die Feier. Alle können noch 45 Tage ihr Los lesen und ihre Päckchen markieren.</li>
    <li><b>Absagen</b> sagt allen, dass sie nichts schenken müssen, und nimmt die Lose zurück.</li>
finished = Die Feier ist geschlossen, die Lose gelten weiter.
kept-open = ✅ Die Feier bleibt offen.

## Joining and leaving

already-in = Du bist schon dabei.
asked-to-join = 🔔 Ich habe bei der Leitung für dich angefragt und sage dir die Antwort. Mit <b>Aussteigen</b> ziehst du die Anfrage zurück.
no-longer-asking = Alles klar, deine Anfrage ist zurückgezogen.
admitted = 👋 Die Leitung hat <b>{ $name }</b> aufgenommen. Wie es weitergeht, steht unter <b>Geheim</b>.
admitted-to-draw = 👋 Die Leitung hat <b>{ $name }</b> aufgenommen. Wie es weitergeht, steht unter <b>Geheim</b>. Ändert sich dadurch ein anderes Los, sage ich den Betroffenen Bescheid.
leave-party-sure = <b>Aus dieser Feier aussteigen?</b>
leave-erases-gift = <li>Deine Angaben zu deinem Geschenk werden gelöscht.</li>
leave-erases-wishlist = <li>Dein Wunschzettel wird gelöscht.</li>
leave-erases-address = <li>Deine Adresse wird gelöscht.</li>
leave-changes-draw = <li>Die Namen sind ausgelost. Wer dich gezogen hat, hat vielleicht schon etwas gekauft und erfährt von der Änderung.</li>
leave-santa-has-sent = <li>Dein Wichtel hat dein Geschenk schon verschickt. Es bleibt deins, und die Person schuldet nichts mehr.</li>
leave-needs-volunteer = <li>Dein Wichtelkind geht vielleicht leer aus, wenn niemand einspringt.</li>
leave-parcel-sent = <li>Dein verschicktes Geschenk bleibt bei der beschenkten Person.</li>
leave-must-ask = <li>Um zurückzukommen, müsstest du bei der Leitung anfragen.</li>
leave-santa-stands = Beim Wichteln bleibst du so oder so dabei: Du machst ein Geschenk und bekommst eins.
remove-erases = Alle Eingaben der Person werden gelöscht, und sie bekommt Bescheid.
remove-changes-draw = Alle Eingaben der Person werden gelöscht. Die Namen sind ausgelost, andere bekommen also vielleicht ein neues Los. Besorgte Wichtelgeschenke der anderen bleiben, wie sie sind. Alle Betroffenen bekommen Bescheid.
remove-from-game = Die Person verlässt das Spiel samt ihrem mitgebrachten Geschenk und bekommt Bescheid.
remove-santa-stands = Die Person verlässt das Spiel samt ihrem mitgebrachten Geschenk und bekommt Bescheid. Bei ihren Wichtelgeschenken bleibt es.

## Inviting

invite-heading =
    <h3>💌 Leute einladen</h3>
    Ich pinge sie einmal im Kanal der Feier. Niemand bekommt eine DM, bevor er mitmacht.
pick-invite-whom = Einzelne Leute einladen
pick-invite-role = Eine Rolle einladen
invited = ✅ Eingeladen. Wer schon eingeladen war oder geantwortet hat, wird nicht noch einmal einzeln gepingt.
invite-no-bots = Bots lassen sich nicht einladen. Wähl Menschen aus.
nudged = ✅ Ich habe alle gepingt, die noch nicht geantwortet haben.
who-has-not-answered = <b>Noch keine Antwort ({ $number })</b>
who-cannot-come = <b>Abgesagt ({ $number })</b>
invite-ping = 💌 <b>{ $name }</b> lädt ein: <b>{ $title }</b>.
invite-nudge = 👋 <b>{ $name }</b> wüsste gern, ob du bei <b>{ $title }</b> dabei bist.
invite-dms = <small>Wenn du mitmachst, darf ich dir zu dieser Feier DMs schicken.</small>
role-not-yours = ⚠️ Ich habe die Rolle nicht gepingt, weil du sie dort selbst nicht pingen könntest. Einzeln einladen kannst du unter <b>Leitung</b>, <b>Gäste</b>, <b>Leute einladen</b>.
role-not-mine = ⚠️ Discord lässt mich diese Rolle nicht pingen. Ping sie selbst, oder lass sie erwähnbar machen und nimm <b>Leitung</b>, <b>Gäste</b>, <b>Leute einladen</b>.
role-once = Für diese Feier wurde schon eine Rolle gepingt. Einzelne Leute kannst du weiter einladen.
declined = Danke für die Antwort. Die Leitung sieht, dass du nicht kannst. Falls sich das ändert, drück <b>Mitmachen</b>.
cant-come-guest = <b>Du kannst dabeibleiben, ohne da zu sein.</b> Der Autopilot spielt für dich, und du gibst und bekommst trotzdem ein Geschenk.
secretsanta--cant-come-guest = <b>Du kannst dabeibleiben, ohne da zu sein.</b> Du gibst und bekommst trotzdem ein Geschenk.
cant-come-leave = Oder steig ganz aus.
own-excused = 🏝️ Du kannst nicht kommen, bleibst aber dabei.
tally-invited = 💌 Noch keine Antwort: <b>{ $unanswered }</b> · abgesagt: <b>{ $declined }</b>

## Regions

region-first = 🌍 Wähl zum Mitmachen zuerst deine Region. Die Geschenke bleiben darin.

## Guests, on the host's panel

button-volunteers = Wählen, wer einspringt
button-correct-region = Region ändern
roster-ready = ✅ Alles erledigt
# $text lists some of the next.
roster-lacking = ⏳ Es fehlt noch: { $text }
lack =
    .opening = Öffnen der Einladung
    .region = Region
    .wishlist = Wunschzettel
    .address = Adresse
    .wrapping = Einpacken
    .sending = Verschicken
answer =
    .joined = Dabei
    .excused = Kann nicht kommen, bleibt aber dabei
    .asking = Möchte mitmachen
    .declined = Abgesagt
    .left = Ausgestiegen
    .none = Noch keine Antwort
correct-region = <h3>🌍 Die Region eines Gastes ändern</h3>
pick-whose-region = Von wem?
correct-region-of = In welcher Region ist <b>{ $name }</b>? Ich sage der Person Bescheid.
correct-region-repairs = ⚠️ Die Namen sind ausgelost, also kann sich das Los dieser Person und anderer ändern. Besorgte Geschenke bleiben, wie sie sind.
pick-their-region = Wähl die Region
news-corrected = 🌍 <b>Die Leitung hat deine Region geändert.</b>
refused-exchange_region_too_late = Dafür ist es zu spät: Geschenke sind schon auf dem Weg, dieser Gast hat seins eingepackt, oder er wurde zu oft verschoben.
