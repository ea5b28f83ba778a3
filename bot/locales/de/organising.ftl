### Gift Dice: its commands, and the weeks before and after the game. German, model-written.

## Commands

command-giftdice = Würfelwichteln: ein Geschenketausch mit Würfeln und geheimer Glocke
command-giftdice-new = Lade diesen Kanal zum Wichteln ein. Alle Optionen lassen sich später ändern
command-giftdice-new-mode = Ob vorher Namen ausgelost werden (Standard: keine Auslosung)
    .name = modus
    .pile = Gabentisch: Alle bringen ein Geschenk mit, ohne Auslosung
    .draw = Auslosung: Alle suchen ein Juxgeschenk für eine Person aus
    .double = Doppelte Auslosung: ein Juxgeschenk und ein richtiges Wichtelgeschenk
command-giftdice-new-title = Der Name der Feier
    .name = titel
command-giftdice-new-kind = Die Art der Geschenke, etwa: Schrottwichteln, etwas vom Dachboden
    .name = motto
command-giftdice-new-budget = Was ein Geschenk kosten darf, etwa: 15 €
    .name = budget
command-giftdice-new-date = Wann ihr spielt, etwa: 18. Dez 17:00 Berlin
    .name = termin
command-giftdice-new-dice = Wie viele Würfel gleichzeitig kreisen (Standard: einer, ab zwölf Leuten zwei)
    .name = würfel
command-giftdice-new-quick_collect = Beim Sammeln würfelt der Bot für alle
    .name = schnell_sammeln
command-giftdice-new-not_your_own = Am Ende so tauschen, dass niemand das eigene Geschenk behält
    .name = nie_das_eigene
command-giftdice-new-house_table = Was die Zahlen auf dem Würfel bedeuten
    .name = hausregeln
    .printed = Die Originalregeln
    .wuerfelwichteln = Würfelwichteln pur: nur tauschen und weitergeben
    .pakkeleg = Pakkeleg: Nur die 6 klaut
option-shortest = Die geheime Glocke läutet frühestens nach so vielen Minuten (Standard: 10)
    .name = frühestens
option-longest = Die geheime Glocke läutet spätestens nach so vielen Minuten (Standard: 15)
    .name = spätestens
command-giftdice-board = Hol den Tisch ans Ende des Kanals
command-giftdice-me = Nur für dich: wen du gezogen hast, dein Geschenk und wohin es geht
command-giftdice-rules = Die Regeln, mit einer Seite zum Ausdrucken
command-giftdice-roll = Würfle für einen echten Tisch und sieh, was die Zahl bedeutet
command-giftdice-timer = Stell nur die geheime Glocke, für einen echten Tisch
command-giftdice-end = Beende die Feier oder die Uhr in diesem Kanal

party-opened = Die Einladung steht! Drück **Mitspielen**, wenn du selbst dabei bist, und **Start**, sobald alle da sind. Die Einstellungen findest du unter **Leitung**.
party-opened-draw = Die Einladung steht! Drück **Mitspielen**, wenn du selbst dabei bist, und **Auslosen**, sobald alle da sind. Ausschlüsse und Einstellungen findest du unter **Leitung**.

## Buttons

button-wrap = Einpacken
button-secret = Geheim
button-draw = Auslosen
button-faster = Turbo
button-sent = Verschickt
button-received = Erhalten
button-sent-gag = Juxgeschenk verschickt
button-sent-ordinary = Wichtelgeschenk verschickt
button-received-gag = Juxgeschenk erhalten
button-received-ordinary = Wichtelgeschenk erhalten
button-not-received = Doch nicht angekommen
button-no-photo = Foto entfernen
button-wishes = Wünsche und Lieferung
button-note = Lieferhinweis
button-questions = Fragen
button-ask = Frage an { $name }
button-answer = Nr. { $number } beantworten
button-mute = Fragen abschalten
button-unmute = Fragen erlauben
button-more = Mehr
button-details = Infos zur Feier
button-options = Spieloptionen
button-faces = Hausregeln
button-mode = Auslosung
button-exclusions = Ausschlüsse
button-lift = Ausschluss aufheben
button-remind = Erinnern
button-who-wrapped = Wer hat eingepackt

## The invitation

invitation-subtitle = Du bist eingeladen!
invitation-alt = Eine Einladung zu { $title }: verpackte Päckchen und zwei Würfel unter einer Wimpelkette.
invitation-host = **{ $name }** lädt ein
detail-kind = 🎁 **Motto:** { $text }
detail-budget = 💰 **Budget:** { $text }
detail-date = 📅 **Wann:** { $date } ({ $soon })
invitation-pile = Drück **Mitspielen** und sag dann mit **Einpacken**, was du mitbringst. Bis zur Glocke bleibt es geheim.
invitation-draw = Drück **Mitspielen**. Nach der Auslosung erfährst nur du, für wen du ein Juxgeschenk aussuchst.
invitation-double = Drück **Mitspielen**. Nach der Auslosung erfährst nur du deine zwei Namen: einen fürs Juxgeschenk, um das gewürfelt wird, und einen für ein richtiges Wichtelgeschenk.
invitation-drawn = 🎩 **Die Namen sind ausgelost.** Dein Los steht unter **Geheim**. Du kannst noch einsteigen: Die Auslosung macht Platz.
invitation-guests =
    { $number ->
        [0] **Noch ist niemand dabei.** Mach den Anfang!
        [one] **1 Person ist dabei**
       *[other] **{ $number } Leute sind dabei**
    }
invitation-wrapped =
    { $number ->
        [0] 🎁 Noch ist kein Geschenk eingepackt.
        [one] 🎁 1 Geschenk ist eingepackt.
       *[other] 🎁 { $number } Geschenke sind eingepackt.
    }
invitation-length = ⏱️ Das Spiel dauert etwa { $shortest } bis { $longest } Minuten.
invitation-faster = ⚡ Volles Haus! Mit **Turbo** übernimmt der Bot das Sammeln, und { $dice } Würfel kreisen: etwa { $shortest } bis { $longest } Minuten.
invitation-more-dice = ⚡ Volles Haus! Mit **Turbo** kreisen { $dice } Würfel gleichzeitig, und alle sind öfter dran.
invitation-dms = ✉️ Wenn du mitspielst, darf ich dir zu dieser Feier DMs schicken. Sind deine DMs zu, steht alles unter **Geheim**.

## The draw

drawn = Die Namen sind ausgelost, und alle bekommen gerade Bescheid.
names-drawn = 🎩 **Die Namen sind ausgelost!** Dein Los kommt per DM. Du kannst es auch jederzeit heimlich nachlesen, unter **Geheim** oder mit `/giftdice me`.
small-group = ⚠️ In so einer kleinen Runde lassen sich aus dem eigenen Los manche anderen erraten.
assignment-gag =
    🎭 Du suchst ein **Juxgeschenk** für **{ $name }** aus.
    Die Person startet damit, aber verschick es noch nicht: Wer es behält, entscheiden die Würfel.
assignment-ordinary =
    🎅 Du besorgst ein richtiges **Wichtelgeschenk** für **{ $name }**.
    Darum wird nicht gewürfelt, verschick es also, wann du magst.
wishlist-of = Wunschzettel von **{ $name }**:
wishlist-none = **{ $name }** hat noch keinen Wunschzettel. Ich sage dir, wenn sich das ändert.
note-of = Lieferhinweis von **{ $name }**:
note-none = **{ $name }** hat keinen Lieferhinweis hinterlassen. Ich sage dir, wenn einer dazukommt.

obstacle-too-few =
    { $mode ->
        [double] Eine doppelte Auslosung braucht mindestens drei Leute. Bitte noch jemanden, **Mitspielen** zu drücken.
       *[other] Eine Auslosung braucht mindestens zwei Leute. Bitte noch jemanden, **Mitspielen** zu drücken.
    }
obstacle-crowded = Geschenke von **{ $givers }** dürfen nur an **{ $receivers }** gehen, und das geht nicht auf.
obstacle-nobody = Wegen der Ausschlüsse bleibt für **{ $givers }** niemand zum Beschenken.
obstacle-relax = Lade mehr Leute ein oder heb Ausschlüsse auf, sodass all das erlaubt ist:
obstacle-pair = - { $giver } darf { $receiver } ziehen
names-and-more = { $names } und { $number } mehr
list-goes-on = … und { $number } mehr

## My secret

secret-heading = ### 🤫 Nur für dich: { $title }
secret-others = -# Die 📦-Buttons führen zu deinen anderen Feiern, die noch laufen.
secret-no-party = Du bist auf diesem Server bei keiner Feier dabei. Drück bei einer Einladung **Mitspielen** oder eröffne eine mit `/giftdice new`.
secret-not-drawn = Die Namen sind noch nicht ausgelost. Bis dahin kannst du einen Wunschzettel schreiben.
secret-on-hold = ⏳ Die Gästeliste hat sich geändert, und dein Los muss warten, bis die Spielleitung die Auslosung repariert. Ich melde mich, sobald es da ist.
own-gift = 🎁 **In deinem Päckchen:** { $gift }
own-gift-unwrapped = 🎁 Du hast noch nicht gesagt, was in deinem Päckchen ist. Drück **Einpacken** oder spiel mit einer Überraschung.
own-gift-surprise = 🎁 Dein Päckchen ist eine Überraschung.
own-wishlist = 📝 Dein Wunschzettel ist gespeichert.
own-note = 📮 Dein Lieferhinweis ist gespeichert.
own-photo-alt = Das Foto deines Geschenks.
wrap-done = ✅ Eingepackt! Bis zur Glocke schaut niemand hinein.
wrap-empty = Bitte sag, was drin ist, und sei es nur ein Wort.
photo-removed = ✅ Das Foto ist entfernt.
photo-too-large = ⚠️ Dein Geschenk ist eingepackt, aber ohne das Foto: Es ist größer als { $number } MB. Mit **Einpacken** fügst du ein kleineres hinzu.
photo-too-many-pixels = ⚠️ Dein Geschenk ist eingepackt, aber ohne das Foto: Es hat mehr als { $number } Megapixel. Mit **Einpacken** fügst du ein kleineres hinzu.
photo-unreadable = ⚠️ Dein Geschenk ist eingepackt, aber die Datei ist kein Bild, das ich lesen kann. Mit **Einpacken** fügst du ein JPEG, PNG, GIF oder WebP hinzu.
photo-unreachable = ⚠️ Dein Geschenk ist eingepackt, aber ich konnte das Foto nicht von Discord holen. Versuch es mit **Einpacken** noch einmal.
favourite-prompt = Dein Liebling? Den gibst du zuletzt weiter
favourite-is = Dein Liebling

## The post

ship-to = 📦 Schick dein mitgebrachtes Geschenk an **{ $name }** und drück dann **Verschickt**.
ship-nothing = 📦 Du musst nichts verschicken: Dein Geschenk bleibt bei dir oder ging an einen Roboter.
ship-ordinary = 🎅 Dein Wichtelgeschenk geht weiterhin an **{ $name }**.
ship-incoming = 📬 Ein Geschenk kommt zu dir. Schau nach, ob du einen Lieferhinweis hinterlassen hast, und drück **Erhalten**, wenn es da ist.
parcel-on-its-way = 🚚 Du hast es als verschickt markiert.
parcel-arrived = ✅ **{ $name }** hat es erhalten.
parcel-which = Drück den Knopf des Päckchens, das du meinst.
parcel-noted-already = Das habe ich schon notiert.
parcel-noted-sent = ✅ Als verschickt markiert.
parcel-noted-received = ✅ Als erhalten markiert. Viel Freude damit!
parcel-awaited-again = ✅ Zurückgenommen. Bitte prüf deinen Lieferhinweis: Vielleicht habe ich ihn schon gelöscht.
incoming-gag-awaited = 📬 Dein erwürfeltes Geschenk kommt von **{ $name }**.
incoming-gag-sent = 🚚 **{ $name }** hat dein erwürfeltes Geschenk verschickt.
incoming-gag-received = ✅ Du hast dein erwürfeltes Geschenk von **{ $name }** erhalten.
incoming-ordinary-awaited = 📬 Dein Wichtel schickt dir ein Geschenk.
incoming-ordinary-received = ✅ Du hast das Geschenk deines Wichtels erhalten.

## Anonymous questions

questions-heading =
    ### 💬 Anonyme Fragen
    Bis das Spiel beginnt, kannst du dein Wichtelkind etwas fragen, ohne dich zu verraten. Auch die Fragen an dich stehen hier.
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

## DMs

dm-heading = ### 🎁 { $title }
dm-footer = -# Mehr unter **Geheim** oder mit `/giftdice me` in { $link }
dm-footer-host = -# Drück **Leitung** bei der Einladung in { $link }
dm-assigned = Die Namen sind ausgelost. Psst, nicht weitersagen!
dm-reassigned-gag = 🔄 **Dein Los hat sich geändert:** Dein Juxgeschenk ist jetzt für jemand anderen. Das ersetzt meine frühere Nachricht.
dm-reassigned-ordinary = 🔄 **Dein Los hat sich geändert:** Dein Wichtelgeschenk ist jetzt für jemand anderen. Das ersetzt meine frühere Nachricht.
dm-reassigned-both = 🔄 **Dein Los hat sich geändert:** Beide Geschenke sind jetzt für andere. Das ersetzt meine frühere Nachricht.
dm-stuck = ⚠️ Die Gästeliste hat sich geändert, und keine Auslosung geht mehr auf. Bis das behoben ist, kann das Spiel nicht beginnen. Sobald eine möglich ist, repariere ich sie von selbst.
dm-remind-read = 🔔 Ein Name wartet auf dich. Drück **Geheim**, um ihn zu lesen.
dm-remind-wrap = 🔔 Dein Geschenk ist noch nicht eingepackt. Drück bei der Einladung **Einpacken** und sag, was drin ist.
dm-wishlist = 📝 Dein Wichtelkind hat seinen Wunschzettel geändert.
dm-note = 📦 Der Lieferhinweis für dein Geschenk hat sich geändert.
dm-asked = 💬 Du hast eine anonyme Frage. Zum Antworten oder Abschalten drück **Geheim** und dann **Fragen**.
dm-answered = 💬 Auf deine Frage gibt es eine Antwort.

## The host's panel

tally-wrapped = 🎁 Eingepackt: **{ $number } von { $total }**
tally-unwrapped = -# Noch nicht: { $names }
tally-informed = 🎩 Kennen ihr Los: **{ $number } von { $total }**
tally-gag = 📦 Geschenke aus dem Spiel: **{ $sent } von { $total }** verschickt, **{ $received }** erhalten
tally-ordinary = 🎅 Wichtelgeschenke: **{ $sent } von { $total }** verschickt, **{ $received }** erhalten
who-wrapped = **Eingepackt**
who-unwrapped = **Noch nicht eingepackt**
panel-stuck = ⚠️ **Mit diesen Gästen geht keine Auslosung mehr auf.** Unter **Ausschlüsse** steht, warum, und was hilft.
reminded = ✅ Wer noch nicht eingepackt oder das eigene Los nicht gelesen hat, bekommt eine Erinnerung.
saved-but-date = ⚠️ Gespeichert, bis auf den Termin.
timer-unreadable = Gib die Zeit als zwei Minutenzahlen an, etwa `10-15`. Nichts wurde geändert.
dice-count =
    { $number ->
        [0] Einer, ab 12 Leuten zwei
        [one] 1 Würfel
       *[other] { $number } Würfel
    }
house-table =
    ### 🎲 Hausregeln
    Wähl eine fertige Variante oder drück eine Zahl, um ihren Zug zu ändern.
    .printed = Die Originalregeln
    .wuerfelwichteln = Würfelwichteln pur: nur tauschen und weitergeben
    .pakkeleg = Pakkeleg: Nur die 6 klaut
house-table-preset = Eine fertige Variante
house-table-face = Was soll eine **{ $roll }** bedeuten?
house-table-move = Wähl einen Zug

mode =
    .pile = Gabentisch: ohne Auslosung
    .draw = Auslosung: ein Juxgeschenk für eine Person
    .double = Doppelte Auslosung: Juxgeschenk und Wichtelgeschenk
mode-explained =
    ### 🎩 Eine geheime Auslosung
    Alle erfahren privat, für wen sie ein Juxgeschenk aussuchen, und diese Person startet damit ins Spiel. Die doppelte Auslosung gibt einen zweiten Namen dazu: für ein normales Wichtelgeschenk, um das nicht gewürfelt wird.
mode-chosen = ✅ Gespeichert. Sobald alle dabei sind, drück in der Einladung auf **Auslosen**.
start-early = Die Feier ist für { $date } geplant ({ $soon }). Trotzdem jetzt starten? Das lässt sich nicht rückgängig machen.

exclusions-heading =
    ### 🚫 Wer wen nicht ziehen darf
    Du kannst auch Leute nennen, die noch nicht dabei sind. Die Paare vom letzten Jahr vermeide ich von selbst, wo es geht.
exclusions-after-draw = Die Namen sind schon ausgelost, ein neuer Ausschluss kann also Lose ändern. Nur die Betroffenen erfahren davon.
exclusions-none = Noch gibt es keine Ausschlüsse.
exclusions-whom = Wen darf **{ $name }** nicht ziehen?
exclusions-lift = Einen Ausschluss aufzuheben ändert kein Los, außer es rettet eine festgefahrene Auslosung.
exclusions-lift-which = Welchen aufheben?
exclusion-one-way = { $giver } zieht nicht { $receiver }
exclusion-mutual = { $first } und { $second } ziehen einander nicht
exclusion-household = Haushalt oder Team:
pick-household = Haushalt oder Team hinzufügen
pick-mutual = Zwei Leute trennen
pick-one-way = Einseitig: Wähl, wer schenkt
pick-one-way-to = Wähl eine oder mehrere Personen

## Dates

date-unreadable = Das Datum kann ich nicht lesen. Schreib es wie `18. Dez`, `18.12.2030` oder `18. Dez 17:00 Berlin`.
date-impossible = Diesen Tag oder diese Uhrzeit gibt es nicht. Bitte prüf die Zahlen.
date-day-or-month = Das Datum ist mehrdeutig: Beide Zahlen könnten der Monat sein. Nenn den Monat, wie in `5. Dez`.
date-no-zone = Ohne Zeitzone ist die Uhrzeit mehrdeutig. Ergänz eine Großstadt oder den Abstand zu UTC, wie in `18. Dez 17:00 Berlin` oder `18. Dez 17:00 UTC+1`.
date-unknown-zone = Die Zeitzone nach dem Datum kenne ich nicht. Schreib die Uhrzeit wie `17:00` und dann eine Zone wie `Europe/Berlin`, `Wien` oder `UTC+1`.
date-clocks-change = Die Uhrzeit ist mehrdeutig: Da wird die Uhr umgestellt, es gibt sie also zweimal oder gar nicht. Wähl eine andere.

## Form fields

field-gift = Was ist drin?
    .hint = Bis zur Glocke sieht das niemand. Bis zum Spielbeginn kannst du es ändern.
    .example = Eine Tasse mit „Hätte eine Mail sein können“
field-link = Ein Link
    .hint = Optional. Wird beim Auspacken gezeigt.
field-photo = Ein Foto
    .hint = Optional. Wird beim Auspacken gezeigt. Lass es leer, um dein bisheriges zu behalten.
field-wishlist = Wunschzettel
    .hint = Sieht nur, wer deinen Namen gezogen hat.
    .example = Zartbitterschokolade, bunte Socken, nichts mit Duft
field-note-pile = Lieferhinweis
    .hint = Sieht nur, wer dir nach dem Spiel ein Geschenk schickt. Wird gelöscht, sobald es da ist.
    .example = Deine Adresse, „mein Schreibtisch“ oder „nur digital“
field-note-draw = { field-note-pile }
    .hint = { field-note-pile.hint }
    .example = { field-note-pile.example }
field-note-double = { field-note-pile }
    .hint = Sieht nur dein Wichtel und nach dem Spiel, wer dein erwürfeltes Geschenk verschickt.
    .example = { field-note-pile.example }
field-question = Deine Frage
    .hint = Dein Name wird nicht gezeigt. Pass auf, dass dich deine Worte nicht verraten.
field-answer = Deine Antwort
    .hint = Sieht nur, wer gefragt hat.
field-title = Titel
    .example = Weihnachtsfeier
field-kind = Motto für die Geschenke
    .example = Schrottwichteln: etwas vom Dachboden
field-budget = Budget
    .example = 15 €
field-date = Termin
    .hint = Ein Tag, auf Wunsch mit Uhrzeit und Zeitzone. Alle sehen ihn in ihrer eigenen Zeit.
    .example = 18. Dez 17:00 Berlin
field-timer = Die geheime Glocke, in Minuten
    .hint = Sie läutet zufällig irgendwann in dieser Spanne.
    .example = 10-15
field-dice = Würfel, die gleichzeitig kreisen
field-quick-collect = Schnell sammeln
    .hint = Beim Sammeln würfelt der Bot für alle.
field-not-your-own = Nie das eigene
    .hint = Am Ende wird so getauscht, dass niemand das eigene Geschenk behält.

## Refusals

refused-giftdice_already_answered = Die hast du schon beantwortet. Deine Antwort steht unter **Fragen**.
refused-giftdice_already_asked = Diese Frage habe ich schon. Öffne **Fragen**, um eine neue zu stellen.
refused-giftdice_already_drawn = Die Namen sind schon ausgelost. Dein Los steht unter **Geheim**.
refused-giftdice_bad_dice = Wähl 1 bis { $number } Würfel.
refused-giftdice_bad_exclusion = Ein Ausschluss braucht mindestens zwei verschiedene Personen, und Bots zählen nicht. Wähl noch einmal.
refused-giftdice_bad_faces = Hausregeln brauchen für jede der sechs Zahlen einen Zug. Wähl eine fertige Variante.
refused-giftdice_bad_timer = Die Uhr braucht eine Spanne, etwa 10 bis 15 Minuten, sonst wäre die Glocke kein Geheimnis. Die erste Zahl muss die kleinere sein und die zweite höchstens { $number }.
refused-giftdice_bell_rang = 🔔 Zu spät: Die Glocke hat geläutet, also bleibt alles, wo es ist. Mal sehen, wer was bekommen hat!
refused-giftdice_date_passed = Der Termin liegt in der Vergangenheit. Wähl einen späteren und prüf Jahr und Zeitzone.
refused-giftdice_date_too_far = Bis zu dem Termin sind es mehr als { $number } Tage. Prüf das Jahr.
refused-giftdice_draw_first = Die Namen sind noch nicht ausgelost. Drück zuerst **Auslosen**.
refused-giftdice_draw_impossible = So geht keine Auslosung auf. Nichts wurde geändert, und niemand hat etwas erfahren.
refused-giftdice_draw_stuck = Mit diesen Gästen geht keine Auslosung mehr auf, also kann das Spiel noch nicht beginnen.
refused-giftdice_gift_gone = Das Geschenk ist nicht mehr da. Wähl ein anderes.
refused-giftdice_has_a_gift = Diese Person hat inzwischen ein Geschenk. Wähl eine, die keins hat.
refused-giftdice_muted = Dein Wichtelkind hat Fragen abgeschaltet. Vielleicht hilft der Wunschzettel.
refused-giftdice_nobody_to_ask = Ein Roboter hat keine Antworten. Hör auf dein Bauchgefühl.
refused-giftdice_note_not_needed = Zu dir kommen keine Päckchen mehr, also speichere ich keinen Lieferhinweis.
refused-giftdice_not_your_gift = Das Geschenk hast du nicht mehr. Wähl eins von deinen.
refused-giftdice_no_assignment = Dieses Los hast du nicht mehr. Was jetzt gilt, steht unter **Geheim**.
refused-giftdice_no_draw = Bei dieser Feier wird nicht ausgelost. Drück **Start** oder wähl eine Auslosung unter **Leitung**, **Auslosung**.
refused-giftdice_no_such_parcel = So ein Päckchen hast du nicht. Unter **Geheim** steht, was du verschickst und was du bekommst.
refused-giftdice_no_such_question = Die Frage gibt es nicht mehr. Öffne **Fragen** noch einmal.
refused-giftdice_questions_too_fast = Du kannst { $number } Fragen pro Stunde stellen. Versuch es etwas später wieder.
refused-giftdice_questions_used_up = Du hast alle deine { $number } Fragen gestellt. Ab hier zählt dein Bauchgefühl.
refused-giftdice_reminded_recently =
    { $number ->
        [one] Gerade erst ging eine Erinnerung raus. Die nächste kannst du in einer Minute senden.
       *[other] Gerade erst ging eine Erinnerung raus. Die nächste kannst du in { $number } Minuten senden.
    }
refused-giftdice_same_holder = Beide Geschenke sind bei derselben Person. Wähl Geschenke von zwei verschiedenen.
refused-giftdice_someone_else = Wähl jemand anderen, der noch am Tisch sitzt.
refused-giftdice_too_many_exclusions = Eine Feier kann { $number } Ausschlüsse haben. Ein Haushalt ersetzt viele Paare.
refused-giftdice_wrapping_closed = Das Spiel läuft, dein Päckchen bleibt also, wie es ist. Was drin ist, steht unter **Geheim**.
refused-giftdice_wrong_move = Das verlangt dein Wurf nicht. Der Tisch sagt, was zu tun ist.
refused-giftdice_your_own_gift = Das Geschenk hast du inzwischen selbst. Wähl das von jemand anderem.
