### The gift exchange, which Gift Dice and Secret Santa share. German, model-written.

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

option-title = Der Name der Feier
    .name = titel
option-kind = Die Art der Geschenke, etwa: etwas vom Dachboden
    .name = motto
option-budget = Was ein Geschenk kosten darf, etwa: 15 €
    .name = budget

party-opened-draw = Die Einladung steht! Drück **Mitmachen**, wenn du selbst dabei bist, und **Auslosen**, sobald alle da sind. Ausschlüsse und Einstellungen findest du unter **Leitung**.

## Buttons. Those marked * are also a form's title, of at most 45 characters.

button-secret = Geheim
button-draw = Auslosen
button-sent = Verschickt
button-received = Erhalten
button-received-now = Ja, es ist da
button-sent-prize = Juxgeschenk verschickt
button-sent-ordinary = Wichtelgeschenk verschickt
button-received-prize = Juxgeschenk erhalten
button-received-ordinary = Wichtelgeschenk erhalten
button-not-received = Doch nicht angekommen
# *
button-wishes = Wünsche und Lieferung
# *
button-note = Lieferhinweis
button-questions = Fragen
# *
button-ask = Frage an { $name }
button-answer = Nr. { $number } beantworten
button-mute = Fragen abschalten
button-unmute = Fragen erlauben
button-more = Mehr
# *
button-details = Infos zur Feier
button-exclusions = Ausschlüsse
button-lift = Ausschluss aufheben
button-remind = Erinnern
button-drawn = Ausgelost
button-draw-now = Jetzt auslosen
button-draw-without = Ohne Roboter
button-draw-with = Mit Robotern
button-redraw = Neu auslosen
button-ready = Geschenk besorgt
button-not-ready = Doch nicht besorgt
button-not-sent = Doch nicht verschickt
button-not-sent-prize = Jux: doch nicht verschickt
button-not-sent-ordinary = Wichteln: doch nicht verschickt
button-not-received-prize = Jux: doch nicht erhalten
button-not-received-ordinary = Wichteln: doch nicht erhalten
button-leave-exchange = Auch das Wichteln verlassen
button-let-in = Aufnehmen
button-signup-close = Anmeldung schließen
button-signup-open = Anmeldung öffnen
button-rehearse = Im Thread proben
button-keep-open = Offen lassen
button-finish = Schließen, Lose bleiben
button-call-off = Absagen
button-retype = Termin neu eingeben
button-open = Zur Feier

## The invitation

invitation-subtitle = Du bist eingeladen!
invitation-alt = Eine Einladung zu { $title }: verpackte Päckchen unter einer Wimpelkette.
invitation-host = **{ $name }** lädt ein
detail-kind = 🎁 **Motto:** { $text }
detail-budget = 💰 **Budget:** { $text }
# $date is a day in words, or a moment that Discord shows in each reader's own time zone.
detail-date = 📅 **Wann:** { $date }
invitation-drawn = 🎩 **Die Namen sind ausgelost.** Unter **Geheim** steht dein Los und wie es weitergeht. Noch nicht dabei? Mit **Mitmachen** fragst du bei der Leitung an.
invitation-revealed = 🎭 **Die Wichtel sind aufgedeckt.** Unter **Geheim** stehen weiter deine Päckchen.
invitation-guests =
    { $number ->
        [0] **Noch ist niemand dabei.** Mach den Anfang!
        [one] **1 Person ist dabei**
       *[other] **{ $number } Leute sind dabei**
    }
invitation-dms = ✉️ Wenn du mitmachst, darf ich dir zu dieser Feier DMs schicken. Sind deine DMs zu, steht alles unter **Geheim**.
invitation-closed = 🔒 **Die Anmeldung ist geschlossen.** Noch nicht dabei? Mit **Mitmachen** fragst du bei der Leitung an.
invitation-stands = Diese Feier ist geschlossen, die Lose gelten weiter. Deins steht nach wie vor unter **Geheim**.
rehearsal-title = Probe: { $title }

## The draw

drawn = Die Namen sind ausgelost, und alle bekommen gerade Bescheid.
names-drawn = 🎩 **Die Namen sind ausgelost!** Dein Los kommt per DM. Du kannst es auch jederzeit heimlich nachlesen, unter **Geheim** oder mit `/{ $command } me`.
small-group = ⚠️ In so einer kleinen Runde lassen sich aus dem eigenen Los manche anderen erraten.
assignment-gag =
    🎭 Du suchst ein **Juxgeschenk** für **{ $name }** aus.
    Die Person startet damit, aber verschick es noch nicht: Wer es behält, entscheiden die Würfel.
assignment-ordinary =
    🎅 Du besorgst ein richtiges **Wichtelgeschenk** für **{ $name }**.
    Darum wird nicht gespielt, es muss also nicht auf das Spiel warten.
wishlist-of = Wunschzettel von **{ $name }**:
wishlist-none = **{ $name }** hat noch keinen Wunschzettel. Ich sage dir, wenn sich das ändert.
note-of = Lieferhinweis von **{ $name }**:
note-none = **{ $name }** hat noch keinen Lieferhinweis hinterlassen. Ich sage dir, sobald es eine Adresse gibt.
note-ask = Unter **Fragen** kannst du darum bitten.

obstacle-too-few =
    { $names ->
        [2] Eine doppelte Auslosung braucht mindestens drei Leute. Bitte noch jemanden, **Mitmachen** zu drücken.
       *[other] Eine Auslosung braucht mindestens zwei Leute. Bitte noch jemanden, **Mitmachen** zu drücken.
    }
obstacle-crowded = Geschenke von **{ $givers }** dürfen nur an **{ $receivers }** gehen, und das geht nicht auf.
obstacle-nobody = Wegen der Ausschlüsse bleibt für **{ $givers }** niemand zum Beschenken.
obstacle-relax = Lade mehr Leute ein oder heb Ausschlüsse auf, sodass all das erlaubt ist:
obstacle-pair = - { $giver } darf { $receiver } ziehen
names-and-more = { $names } und { $number } mehr
list-goes-on = … und { $number } mehr
names-drawn-again = 🎩 **Die Leitung hat neu ausgelost.** Dein altes Los gilt nicht mehr. Das neue kommt per DM, und **Geheim** oder `/{ $command } me` zeigt es dir schon jetzt.
draw-computers = Bei dieser Feier sind Roboter dabei. Kommen sie mit in den Lostopf, sollen echte Gäste Geschenke für sie kaufen.
draw-early = 🎩 **Jetzt schon auslosen?** Geplant ist das für { $date }, und manche wollen sich vielleicht bis dahin noch anmelden.
redraw-sure =
    {"**"}Alle Namen neu auslosen?** Vielleicht haben manche ihr Geschenk schon gekauft. Alle bekommen Bescheid, im Kanal und per DM.
    { $number ->
        [0] Das ist das letzte Mal, dass du neu auslosen oder Ausschlüsse ändern kannst.
        [one] Nach dieser Auslosung kannst du noch einmal neu auslosen oder Ausschlüsse ändern.
       *[other] Nach dieser Auslosung kannst du noch { $number }-mal neu auslosen oder Ausschlüsse ändern.
    }
exclusions-changed = 🚫 Die Leitung hat geändert, wer wen ziehen darf. Ändert sich dadurch dein Los, sage ich es dir, und unter **Geheim** ist es markiert.
assignment-recheck = ⚠️ Du hattest schon ein Geschenk für jemand anderen. Passt es auch zu dieser Person?
no-name-gag = ⏳ Für dein Juxgeschenk ist niemand mehr übrig, bring also irgendeins mit. Ich sage dir, wenn sich das ändert.
no-name-ordinary = ⏳ Gerade braucht niemand einen Wichtel, du musst also nichts schenken. Ich sage dir, wenn sich das ändert.
no-giver-gag = ⏳ Gerade ist niemand frei, um dir ein Juxgeschenk auszusuchen. Du startest trotzdem mit einem ins Spiel.
no-giver-ordinary = ⏳ Die Gästeliste hat sich geändert, und für dich ist kein Wichtel frei. Ich frage die Gäste, wer einspringt, ohne dich zu nennen.
santa-offered = 🙋 **{ $name }** möchte dein Wichtel sein. Darf ich dafür deinen Namen, deine Wünsche und deinen Lieferhinweis zeigen?

## My secret

secret-heading = ### 🤫 Nur für dich: { $title }
secret-others = -# Die 📦-Buttons führen zu deinen anderen Feiern, die noch laufen.
secret-no-party = Du bist auf diesem Server bei keiner Feier dabei. Drück bei einer Einladung **Mitmachen** oder eröffne eine mit `/{ $command } new`.
secret-not-drawn = 🎩 Die Namen sind noch nicht ausgelost. Ich sage dir dann, wen du gezogen hast.
own-wishlist = 📝 Dein Wunschzettel ist gespeichert.
own-note = 📮 Dein Lieferhinweis ist gespeichert.
todo-heading = **Noch zu tun**
todo-nothing = ✅ Für dich gibt es gerade nichts zu tun.
# These stand in DMs too, so they name no button.
todo-read = - Schau nach, wen du gezogen hast.
todo-recheck = - Prüf dein Geschenk noch einmal: Es ist jetzt für jemand anderen.
todo-answer = - Beantworte eine offene Frage.
todo-wishlist = - Schreib einen Wunschzettel. Das hilft der Person, die dich zieht.
todo-wrap = - Pack dein Geschenk ein: Sag, was drin ist.
todo-address = - Sag, wohin Geschenke für dich geliefert werden sollen.
todo-buy = - Besorg dein Wichtelgeschenk. Ich sage dir Bescheid, sobald es eine Adresse dafür gibt.
todo-send = - Verschick dein Geschenk und markier es als verschickt.
todo-send-ordinary = - Verschick dein Wichtelgeschenk und markier es als verschickt.
todo-send-prize = - Verschick das Geschenk, das du zum Spiel mitgebracht hast, und markier es als verschickt.

## The post

assignment-prize = 📦 Schick dein mitgebrachtes Geschenk an **{ $name }**.
assignment-prize-sent = 📦 Dein mitgebrachtes Geschenk wurde an **{ $name }** verschickt.
ship-nothing = 📦 Aus dem Spiel musst du nichts verschicken.
ship-ordinary = 🎅 Dein Wichtelgeschenk geht weiterhin an **{ $name }**.
ship-incoming = 📬 Ein Geschenk kommt zu dir.
parcel-sent = 🚚 Du hast es als verschickt markiert.
parcel-received = ✅ **{ $name }** hat es erhalten.
parcel-which = Drück den Knopf des Päckchens, das du meinst.
parcel-noted-already = Das habe ich schon notiert.
parcel-noted-sent = ✅ Als verschickt markiert. Ich sage in ein paar Minuten Bescheid, samt **Sendungsinfo**, falls du eine einträgst.
parcel-noted-received = ✅ Als erhalten markiert. Viel Freude damit!
received-sure = **Ist es wirklich angekommen?** Es ist noch nicht als verschickt markiert.
received-erases = Ich würde deinen Lieferhinweis löschen, und dann könnte dir nichts mehr geschickt werden.
parcel-erased-address = Deinen Lieferhinweis habe ich gelöscht. Falls doch nichts gekommen ist, nimm das unten zurück und gib ihn neu ein.
parcel-awaited-again = ✅ Zurückgenommen. Bitte prüf deinen Lieferhinweis: Vielleicht habe ich ihn schon gelöscht.
incoming-prize-awaited = 📬 Dein erwürfeltes Geschenk kommt von **{ $name }**.
incoming-prize-sent = 🚚 **{ $name }** hat dein erwürfeltes Geschenk verschickt.
incoming-prize-received = ✅ Du hast dein erwürfeltes Geschenk von **{ $name }** erhalten.
incoming-ordinary-awaited = 📬 Dein Wichtel schickt dir ein Geschenk.
incoming-ordinary-received = ✅ Du hast das Geschenk deines Wichtels erhalten.
ship-incoming-no-address = 📬 Ein Geschenk kommt zu dir, aber dein Lieferhinweis fehlt noch.
ship-mark = Markier deine Päckchen unter [Geheim]({ $link }) als verschickt und erhalten.
parcel-wrapped = 🎀 Du hast das Geschenk besorgt.
parcel-closed = 📦 Die Person, der du dein Geschenk geschickt hast, ist ausgestiegen. Du musst nichts mehr schenken.
parcel-look-first = Dein Los hat sich geändert. Bitte sieh es dir an, bevor du dein Geschenk als verschickt markierst.
parcel-undone = ✅ Zurückgenommen.
incoming-ordinary-sent = 🚚 Dein Wichtel hat dein Geschenk verschickt.

## Anonymous questions

questions-heading =
    ### 💬 Anonyme Fragen
    Du kannst dein Wichtelkind etwas fragen, ohne dich zu verraten. Auch die Fragen an dich stehen hier.
questions-muted = 🔕 Du hast Fragen abgeschaltet, also kann dich niemand etwas fragen.
question-from-gag = Die Person, die dein Juxgeschenk aussucht, fragt:
question-from-ordinary = Dein Wichtel fragt:
question-to = Du hast **{ $name }** gefragt:
question-erased = *Diese Frage wurde gelöscht.*
answer-is = Die Antwort:
answer-none = *Noch nicht beantwortet.*
question-taken = ✅ Ich gebe sie in zwei bis zehn Minuten weiter, damit dich die Uhrzeit nicht verrät.
answer-taken = ✅ Beantwortet.
question-empty = Das war leer. Bitte schreib ein paar Worte.
question-kept = Deine Frage wurde nicht gesendet. Ich habe deinen Text fürs nächste Mal aufgehoben:

## DMs

dm-heading = ### 🎁 { $title }
dm-footer = -# Mehr unter [Geheim]({ $link }) oder mit `/{ $command } me` auf dem Server.
# For a DM that has its own link to My secret.
dm-footer-command = -# Auf dem Server geht das auch mit `/{ $command } me`.
dm-footer-host = -# Drück [Leitung]({ $link }) bei der Nachricht zur Feier.
dm-assigned = Die Namen sind ausgelost. Psst, nicht weitersagen!
dm-asked = 💬 Du hast eine anonyme Frage. Unter [Geheim]({ $link }) kannst du antworten oder Fragen abschalten.
dm-reminder = 🔔 **Kleine Erinnerung.** Noch zu tun:
dm-turned-away = Die Leitung konnte dich diesmal nicht aufnehmen. Tut mir leid!
dm-expiring-host = Soll sie offen bleiben, drück [Offen lassen]({ $link }) unter der Nachricht zur Feier.
dm-expiring-guest = Soll sie offen bleiben, sag bitte der Leitung Bescheid.
dm-host-asking =
    { $number ->
        [one] 🔔 **{ $names }** möchte mitmachen.
       *[other] 🔔 **{ $names }** möchten mitmachen.
    }
dm-host-gaps = ⚠️ Mit den jetzigen Gästen lassen die Ausschlüsse keine vollständige Auslosung zu. Die Geschenke bleiben, wie sie sind. Hat jemand keinen Wichtel, frage ich die Gäste, wer einspringt.
dm-host-dropped_out = 🚪 Aus der Feier ausgestiegen: **{ $names }**
drop-out-others = Die Betroffenen bekommen von mir Bescheid.
drop-out-santas = Die Betroffenen bekommen von mir Bescheid. Bleibt ein Gast ohne Wichtel, frage ich die anderen, wer einspringt. Du erfährst das nicht, denn es würde Paare verraten.
dm-host-draw = 🎩 Der Termin rückt näher, und die Namen sind noch nicht ausgelost. Deine Gäste brauchen Zeit, um ein Geschenk zu finden.

## The host's panel

tally-informed = 🎩 Kennen ihr Los: **{ $number } von { $total }**
tally-prize = 📦 Geschenke aus dem Spiel: **{ $sent } von { $total }** verschickt, **{ $received }** erhalten
tally-ordinary = 🎅 Wichtelgeschenke: **{ $sent } von { $total }** verschickt, **{ $received }** erhalten
tally-leavers = -# Wer nach dem ersten Versand ausgestiegen ist, zählt hier weiter mit, sonst würden die Zahlen Paare verraten.
tally-dropped-out = 🚪 Ausgestiegen: { $names }
reminded = ✅ Wer noch etwas zu tun hat, bekommt eine Erinnerung, falls es in den letzten 24 Stunden keine gab.

exclusions-heading =
    ### 🚫 Wer wen nicht ziehen darf
    Du kannst auch Leute nennen, die noch nicht dabei sind. Die Paare vom letzten Jahr vermeide ich von selbst, wo es geht.
exclusions-after-draw =
    Die Namen sind ausgelost, ein neuer Ausschluss kann also Lose ändern. Besorgte oder verschickte Wichtelgeschenke bleiben, ebenso Lose, für die es keinen Ersatz gibt. Der Kanal erfährt von jeder Änderung.
    { $number ->
        [0] Du kannst keine Ausschlüsse mehr ändern und nicht mehr neu auslosen.
        [one] Du kannst noch einmal Ausschlüsse ändern oder neu auslosen.
       *[other] Du kannst noch { $number }-mal Ausschlüsse ändern oder neu auslosen.
    }
exclusions-none = Noch gibt es keine Ausschlüsse.
exclusions-whom = Wen darf **{ $name }** nicht ziehen?
exclusions-lift = Einen Ausschluss aufzuheben ändert kein Los, außer es schließt eine Lücke in der Auslosung.
exclusions-lift-which = Welchen aufheben?
# These three are also choices in a list, so they have no markdown. Names follow the third.
exclusion-one-way = { $giver } zieht nicht { $receiver }
exclusion-mutual = { $first } und { $second } ziehen einander nicht
exclusion-household = Haushalt oder Team:
exclusion-unnamed = { $number } vom letzten Mal, noch nicht dabei
# At most 150 characters each.
pick-household = Haushalt oder Team hinzufügen
pick-mutual = Zwei Leute trennen
pick-one-way = Einseitig: Wähl, wer schenkt
pick-one-way-to = Wähl eine oder mehrere Personen
next-draw = 👉 **Als Nächstes:** Sobald alle dabei sind, drück in der Einladung auf **Auslosen**.
next-let-in =
    { $number ->
        [one] 👉 **{ $names }** möchte mitmachen. Drück **Aufnehmen**.
       *[other] 👉 **{ $names }** möchten mitmachen. Drück **Aufnehmen**.
    }
panel-gaps = ⚠️ **Gäste und Ausschlüsse lassen keine vollständige Auslosung zu.** Unter **Ausschlüsse** steht, warum. Hat jemand keinen Wichtel, frage ich die Gäste, wer einspringt.
let-in-nobody = Gerade gibt es keine Anfragen.
let-in-heading =
    ### 🔔 Wer mitmachen möchte
    { $names }
let-in-repairs = Die Namen sind ausgelost, mit einer neuen Person kann sich also ein anderes Los ändern. Besorgte oder verschickte Wichtelgeschenke bleiben, wie sie sind: Notfalls frage ich die Gäste, wer einspringt. Der Kanal sieht, wen du aufnimmst.
let-in-whom = Aufnehmen …
turn-away-whom = Ablehnen …
let-in-done = ✅ **{ $name }** ist dabei.
turned-away = ✅ **{ $name }** erfährt, dass es nicht geklappt hat.
signup-closed = 🔒 Die Anmeldung ist geschlossen. Wer jetzt **Mitmachen** drückt, fragt bei dir an.
signup-opened = 🔓 Die Anmeldung ist wieder offen.
end-drawn-sure =
    {"**"}Die Namen sind ausgelost,** und vielleicht haben manche ihr Geschenk schon gekauft.
    - **Schließen, Lose bleiben** gibt den Kanal frei. Alle können noch 45 Tage ihr Los lesen und ihre Päckchen markieren.
    - **Absagen** sagt allen, dass sie nichts schenken müssen, und nimmt die Lose zurück.
finished = Die Feier ist geschlossen, die Lose gelten weiter.
kept-open = ✅ Die Feier bleibt offen.
rehearsal-open = 🎭 Deine Probe wartet in { $thread }, mit Robotern. Nichts davon wirkt sich auf die echte Feier aus.
rehearsal-no-thread = Hier kann ich keinen Thread erstellen. Nutz zum Proben `/{ $command } new` in einem anderen Kanal.
rehearsal-no-permission = Für eine Probe im Thread brauche ich mehr Berechtigungen: { $permissions }. Oder nutz `/{ $command } new` in einem anderen Kanal.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-wishlist = Wunschzettel
    .hint = Sieht nur, wer deinen Namen gezogen hat.
    .example = Zartbitterschokolade, bunte Socken, nichts mit Duft
field-note = Lieferhinweis
    .hint = Sieht nur, wer dir nach dem Spiel ein Geschenk schickt. Wird gelöscht, sobald es da ist.
    .example = Deine Adresse, „mein Schreibtisch“ oder „nur digital“
field-question = Deine Frage
    .hint = Dein Name wird nicht gezeigt. Pass auf, dass dich deine Worte nicht verraten.
field-answer = Deine Antwort
    .hint = Sieht nur, wer gefragt hat.
field-title = Titel
    .example = Weihnachtsfeier
field-kind = Motto für die Geschenke
    .example = Etwas vom Dachboden
field-budget = Budget
    .example = 15 €
field-date = Termin
    .hint = Ein Tag, auf Wunsch mit Uhrzeit und Zeitzone. Alle sehen ihn in ihrer eigenen Zeit.
    .example = 18. Dez 17:00 Berlin
field-note-santa = { field-note }
    .hint = Sieht nur, wer dir ein Geschenk schickt. Wird gelöscht, sobald deine Geschenke da sind.
    .example = { field-note.example }

## Refusals. Each says what to do instead.

refused-exchange_already_answered = Die hast du schon beantwortet. Deine Antwort steht unter **Fragen**.
refused-exchange_already_asked = Diese Frage habe ich schon. Öffne **Fragen**, um eine neue zu stellen.
refused-exchange_already_drawn = Die Namen sind schon ausgelost. Dein Los steht unter **Geheim**.
refused-exchange_bad_exclusion = Ein Ausschluss braucht mindestens zwei verschiedene Personen, und Bots zählen nicht. Wähl noch einmal.
refused-exchange_date_passed = Der Termin liegt in der Vergangenheit. Wähl einen späteren und prüf Jahr und Zeitzone.
refused-exchange_date_too_far = Bis zu dem Termin sind es mehr als { $number } Tage. Prüf das Jahr.
refused-exchange_draw_first = Die Namen sind noch nicht ausgelost. Drück zuerst **Auslosen**.
refused-exchange_draw_impossible = So geht keine Auslosung auf. Nichts wurde geändert, und niemand hat etwas erfahren.
refused-exchange_muted = Dein Wichtelkind hat Fragen abgeschaltet. Vielleicht hilft der Wunschzettel.
refused-exchange_nobody_to_ask = Ein Roboter hat keine Antworten. Hör auf dein Bauchgefühl.
refused-exchange_address_not_needed = Zu dir kommen keine Päckchen mehr, also speichere ich keinen Lieferhinweis.
refused-exchange_no_draw = Bei dieser Feier wird nicht ausgelost. Drück **Start** oder wähl eine Auslosung unter **Leitung**, **Auslosung**.
refused-exchange_no_such_parcel = So ein Päckchen hast du nicht. Unter **Geheim** steht, was du verschickst und was du bekommst.
refused-exchange_no_such_question = Die Frage gibt es nicht mehr. Öffne **Fragen** noch einmal.
refused-exchange_questions_too_fast = Du kannst { $number } Fragen pro Stunde stellen. Versuch es etwas später wieder.
refused-exchange_questions_used_up = Du hast alle deine { $number } Fragen gestellt. Ab hier zählt dein Bauchgefühl.
refused-exchange_reminded_recently =
    { $number ->
        [one] Gerade erst ging eine Erinnerung raus. Die nächste kannst du in einer Minute senden.
       *[other] Gerade erst ging eine Erinnerung raus. Die nächste kannst du in { $number } Minuten senden.
    }
refused-exchange_too_many_exclusions = Eine Feier kann { $number } Ausschlüsse haben. Ein Haushalt ersetzt viele Paare.
refused-exchange_wrapping_closed = Das Spiel läuft, dein Päckchen bleibt also, wie es ist. Was drin ist, steht unter **Geheim**.
refused-exchange_admitted_too_often = Du wurdest schon { $number }-mal aufgenommen, öfter geht es bei einer Feier nicht.
refused-exchange_no_admissions_left = Diese Feier kann niemand Neues mehr aufnehmen. Jemand, der { $number }-mal aufgenommen wurde, hat seine Daten löschen lassen, und ich kann Neue nicht von dieser Person unterscheiden.
refused-exchange_already_received = Das Päckchen ist angekommen, also bleibt es als verschickt markiert.
refused-exchange_assignment_changed = 🔄 Dein Los hat sich geändert, seit du das geöffnet hast, also habe ich nichts gemacht. Was jetzt gilt, steht unter **Geheim**.
refused-exchange_gifts_sent = Ein Wichtelgeschenk ist schon unterwegs, also lässt sich nicht mehr neu auslosen.
refused-exchange_must_ask = Zu dieser Feier kommt nur dazu, wen die Leitung aufnimmt. Drück **Mitmachen**, um anzufragen.
refused-exchange_no_computers = Die Namen sind ausgelost, und echte Gäste müssten Geschenke für Roboter kaufen. Zum Ausprobieren wähl **Im Thread proben** unter **Leitung**.
refused-exchange_not_asking = Von dieser Person gibt es keine Anfrage mehr.
refused-exchange_questions_closed = Für Fragen zu diesem Geschenk ist es zu spät.
refused-exchange_reshuffled_too_often = Nach der Auslosung kannst du insgesamt { $number }-mal neu auslosen oder Ausschlüsse ändern. Das schützt die Adressen der Gäste.

## Joining and leaving

already-in = Du bist schon dabei.
asked-to-join = 🔔 Ich habe bei der Leitung für dich angefragt und sage dir die Antwort. Mit **Aussteigen** ziehst du die Anfrage zurück.
no-longer-asking = Alles klar, deine Anfrage ist zurückgezogen.
admitted = 👋 Die Leitung hat **{ $name }** aufgenommen. Wie es weitergeht, steht unter **Geheim**.
admitted-to-draw = 👋 Die Leitung hat **{ $name }** aufgenommen. Wie es weitergeht, steht unter **Geheim**. Ändert sich dadurch ein anderes Los, sage ich den Betroffenen Bescheid.
leave-party-sure = **Aus dieser Feier aussteigen?**
leave-erases-gift = - Deine Angaben zu deinem Geschenk werden gelöscht.
leave-erases-wishlist = - Dein Wunschzettel wird gelöscht.
leave-erases-address = - Dein Lieferhinweis wird gelöscht.
leave-changes-draw = - Die Namen sind ausgelost. Wer dich gezogen hat, hat vielleicht schon etwas gekauft und erfährt von der Änderung.
leave-santa-has-sent = - Dein Wichtel hat dein Geschenk schon verschickt. Es bleibt deins, und die Person schuldet nichts mehr.
leave-needs-volunteer = - Dein Wichtelkind geht vielleicht leer aus, wenn niemand einspringt.
leave-parcel-sent = - Dein verschicktes Geschenk bleibt bei der beschenkten Person.
leave-must-ask = - Um zurückzukommen, müsstest du bei der Leitung anfragen.
leave-santa-stands = Beim Wichteln bleibst du so oder so dabei: Du machst ein Geschenk und bekommst eins.
remove-erases = Geschenk, Wunschzettel und Lieferhinweis der Person werden gelöscht, und sie bekommt Bescheid.
remove-changes-draw = Geschenk, Wunschzettel und Lieferhinweis der Person werden gelöscht. Die Namen sind ausgelost, andere bekommen also vielleicht ein neues Los. Besorgte oder verschickte Wichtelgeschenke der anderen bleiben, wie sie sind. Alle Betroffenen bekommen Bescheid.
remove-from-game = Die Person verlässt das Spiel samt ihrem mitgebrachten Geschenk und bekommt Bescheid.
remove-santa-stands = Die Person verlässt das Spiel samt ihrem mitgebrachten Geschenk und bekommt Bescheid. Bei ihren Wichtelgeschenken bleibt es.

## What has changed, in a DM and under My secret. What holds now follows below it.

news-gag = 🔄 **Dein Los hat sich geändert:** Dein Juxgeschenk ist jetzt für jemand anderen.
news-gag-gone = 🔄 **Dein Los hat sich geändert:** Die Person, für die dein Juxgeschenk war, ist ausgestiegen.
news-ordinary = 🔄 **Dein Los hat sich geändert:** Dein Wichtelgeschenk ist jetzt für jemand anderen.
news-ordinary-gone = 🔄 **Dein Los hat sich geändert:** Dein Wichtelkind ist ausgestiegen. Bitte schick der Person nichts.
news-prize = 🔄 **Wer dein Geschenk gewonnen hat, ist ausgestiegen,** also geht es an jemand anderen.
news-prize-gone = 🔄 **Wer dein Geschenk gewonnen hat, ist ausgestiegen,** also darfst du es behalten.
news-giver = ⚠️ **Du hast gerade keinen Wichtel.**
news-giver-found = 🎉 **Du hast einen neuen Wichtel,** es kommt also ein Geschenk.
news-giver-offered = 🙋 **Jemand möchte dein Wichtel sein.**
news-gag_giver = 🎭 **Gerade sucht niemand ein Juxgeschenk für dich aus.**
news-gag_giver-found = 🎭 **Jemand sucht wieder ein Juxgeschenk für dich aus.**
news-santa_wanted = 🎅 **Ein Gast hat keinen Wichtel.** Wenn du helfen kannst, drück unter **Geheim** auf **Ich springe ein**. Du musst aber nicht.
news-winnings = 🔄 **Die Person, deren Geschenk du gewonnen hast, ist ausgestiegen.** Du bekommst stattdessen das, das sie gewonnen hat.
news-winnings-gone = ⚠️ **Die Person, deren Geschenk du gewonnen hast, ist ausgestiegen,** es kommt also nicht. Ich suche jemanden, der dir Ersatz schickt.
news-redrawn = 🔄 **Die Leitung hat neu ausgelost.** Das ersetzt meine frühere Nachricht.
news-date = 📅 **Der Termin hat sich geändert.**
news-date-gone = 📅 **Der Termin ist gestrichen.** Einen neuen gibt es noch nicht.
news-budget = 💰 **Das Budget hat sich geändert.**
news-kind = 🎁 **Das Motto hat sich geändert.**
news-removed = 🚪 **Die Leitung hat dich aus dieser Feier entfernt.** Du musst nichts schenken, und deine Eingaben sind gelöscht.
news-removed-from-game = 🚪 **Die Leitung hat dich aus dem Würfelspiel genommen.** Beim Wichteln bleibst du dabei: Du machst ein Geschenk und bekommst eins.
news-called_off = 🛑 **Diese Feier wurde abgesagt.** Du musst nichts schenken.
look-at-my-secret = 📬 Vielleicht gibt es Neuigkeiten, die ich nicht per DM schicken konnte. Schaut bitte alle unter **Geheim** nach.
look-at-host-panel = 📬 Etwas wartet auf dich, und ich konnte es nicht per DM schicken. Bitte drück **Leitung**.
called-off = 🛑 **{ $title }** wurde abgesagt. Niemand muss etwas schenken.
closing-undrawn = ⏳ Um diese Feier ist es schon lange still. Sie schließt am { $date }.
closing-drawn = ⏳ Diese Feier schließt am { $date }. Die Lose gelten dann noch 45 Tage, aber niemand kann mehr dazukommen oder ein Spiel starten.
closing-keep = Die Leitung kann **Offen lassen** drücken.
news-wishlist = 📝 Dein Wichtelkind hat seinen Wunschzettel geändert.
news-address = 📦 Der Lieferhinweis für dein Geschenk hat sich geändert.
news-note = 🔒 Zu deinem gewonnenen Geschenk gibt es eine Notiz für dich.
news-restrictions = 🚫 Es hat sich geändert, was dein Wichtelkind nicht bekommen darf.
news-answer = 💬 Auf deine Frage gibt es eine Antwort.
