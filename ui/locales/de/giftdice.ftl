### Gift Dice: its commands, the table, the opening, the rules and the timer. German, model-written.

giftdice-name = Würfelwichteln
giftdice-end-sure = Die Feier jetzt beenden? Alle packen aus, und ich verteile so um, dass jede Person genau ein Geschenk hat.

## Parcels. Keep the names short: they stand in every move.

parcel = { $colour } mit { $motif } #{ $number }
colour =
    .red = Rot
    .blue = Blau
    .yellow = Gelb
    .green = Grün
    .purple = Lila
    .orange = Orange
    .teal = Türkis
    .pink = Rosa
    .brown = Braun
    .white = Weiß
    .black = Schwarz
    .silver = Silber
motif =
    .stars = Sternen
    .stripes = Streifen
    .dots = Punkten
    .hearts = Herzen
    .checks = Karos
    .waves = Wellen
    .diamonds = Rauten
    .trees = Tannen
    .rings = Ringen
    .snowflakes = Flocken
surprise-gift = eine Überraschung
surprise-from = eine Überraschung von { $name }
no-gift = nichts
holds-count =
    { $number ->
        [0] Hat kein Geschenk
        [one] Hat 1 Geschenk
       *[other] Hat { $number } Geschenke
    }
# What computer players bring, one to a line.
computer-gifts =
    eine Tasse mit der Aufschrift „Stets bemüht“
    ein Löffel für die linke Hand
    ein Kaktus mit winzigem Schal
    Socken mit Bildern von anderen Socken
    ein 1000-Teile-Puzzle „Nebel über Bielefeld“
    eine Duftkerze „Neuer Laptop“
    ein Quietscheentchen mit starker Meinung
    der Kalender vom letzten Jahr, kaum benutzt
    ein Schnurrbart für Notfälle
    eine Schneekugel mit Besprechungsraum
    ein Hausstein, stubenrein
    ein sehr kleiner Pokal fürs Erscheinen

## The moves on a die. A .brief has up to three words, and a .short one or two.

face-left = Alle geben ein Geschenk nach links
    .brief = Alle nach links
    .short = links
face-right = Alle geben ein Geschenk nach rechts
    .brief = Alle nach rechts
    .short = rechts
face-swap = Tausch ein Geschenk, mit wem du willst
    .brief = Eins tauschen
    .short = tauschen
face-take = Klau jemandem ein Geschenk
    .brief = Eins klauen
    .short = klauen
face-give = Gib eins deiner Geschenke ab
    .brief = Eins abgeben
    .short = abgeben
face-nothing = Nichts passiert
    .brief = Nichts
    .short = nichts
face-neighbours = Die beiden neben dir tauschen
    .brief = Nachbarn tauschen
    .short = Nachbartausch
face-matchmake = Lass zwei Leute tauschen
    .brief = Zwei tauschen lassen
    .short = zwei tauschen

## The table

phase-collecting = Sammeln
phase-swapping = Tauschen
phase-evening-out = Ausgleichen
phase-over = Schleife drum!
hint-collecting =
    { $number ->
        [one] Nur eine 6 bringt ein Geschenk. Das letzte wartet in der Mitte.
       *[other] Nur eine 6 bringt ein Geschenk. { $number } warten in der Mitte.
    }
hint-evening-out = Wer mehrere Geschenke hat, behält eins und gibt den Rest ab.
prompt-roll = 👉 <b>{ $name }</b>, drück <b>Würfeln</b>!
prompt-pick = 👉 <b>{ $name }</b>, such dir ein Päckchen aus der Mitte aus.
prompt-swap = 👉 <b>{ $name }</b>, wähl deinen Tausch.
prompt-take = 👉 <b>{ $name }</b>, welches Geschenk klaust du?
prompt-give = 👉 <b>{ $name }</b>, wer bekommt ein Geschenk von dir?
prompt-matchmake = 👉 <b>{ $name }</b>, wähl zwei Geschenke, die den Platz tauschen.
prompt-hand_over = 👉 <b>{ $name }</b>, gib ein übriges Geschenk an jemanden, der keins hat.
prompt-rollers = 👉 Drückt <b>Würfeln</b>: { $names }
prompt-choosers = 🤔 Beim Aussuchen: { $names }
prompt-holders = 👉 { $names }: Übrige Geschenke bitte mit <b>Abgeben</b> verteilen.
prompt-next = ⏭️ Danach: { $names }
hands-centre = <b>In der Mitte</b>
hint-quoted = „{ $hint }“
prompt-quick-collect = 🍿 Lehnt euch zurück: Ich würfle für alle, bis die Mitte leer ist.
party-over =
    Alle haben genau ein Geschenk. Danke fürs Mitspielen! 🎉
    Unter <b>Geheim</b> steht, wohin dein mitgebrachtes Geschenk geht. Drück <b>Verschickt</b>, wenn es unterwegs ist, und <b>Erhalten</b>, wenn deins ankommt.
# In the picture: a few words.
caption-rolled = Wurf von { $name }
caption-paused = Pause
table-alt = Der Tisch mit { $seats } Plätzen. Päckchen in der Mitte: { $centre }.
button-surprise-me = Egal
button-hand-over = Abgeben
button-hands = Wer hat was

## Choosing. These stand in selects: no tags, and at most 70 characters besides the gift.

you-rolled = 🎲 Du hast eine { $roll } gewürfelt.
choose-pick = Such dir ein Päckchen aus
choose-take = Wessen Geschenk klaust du?
choose-first-swap = Welches von deinen tauschst du?
choose-swap = Wogegen tauschst du { $gift }?
choose-first-give = Welches von deinen gibst du ab?
choose-give = Wer bekommt { $gift }?
choose-first-matchmake = Wähl das erste Geschenk
choose-matchmake = Wogegen wird { $gift } getauscht?
choose-first-hand_over = Welches gibst du ab?
choose-hand_over = Wer bekommt { $gift }?

## A private list whose turn is over

choice-over = Dieser Zug ist vorbei, hier gibt es nichts mehr zu wählen. Am Tisch steht, was passiert ist.
choice-passed-empty_handed = 🤷 Dein Zug verfällt: Dein letztes Geschenk ist gerade weg.
choice-passed-others_empty_handed = 🤷 Dein Zug verfällt: Niemand sonst hat noch ein Geschenk.
choice-passed-empty_centre = 🤷 Deine 6 verfällt: Das letzte Päckchen ist gerade aus der Mitte verschwunden.
choice-passed-no_two_neighbours = 🤷 Dein Zug verfällt: Neben dir kann nicht getauscht werden.
choice-passed-no_two_holders = 🤷 Dein Zug verfällt: Es haben keine zwei Leute mehr Geschenke.
hand-over-later = An deinem Tisch gibt erst jemand anderes ab. Ich pinge dich, falls du deinen Zug verpasst.
hand-over-nothing = Du hast kein Geschenk übrig und musst nichts tun. Lehn dich zurück!

## Moves. A message's attributes are other ways to say the same.

share = <b>{ $name }</b> bekommt { $gift }
shares-and-more = { $shares } und { $number } mehr
line-collect-began = Die Geschenke liegen in der Mitte. Nur mit einer 6 gibt es eins!
    .b = Was für ein Berg! Würfle eine 6, und ein Päckchen gehört dir.
line-missed = <b>{ $name }</b> würfelt eine { $roll }. Leider nix.
    .b = Eine { $roll } für <b>{ $name }</b>. Die Päckchen bleiben liegen.
    .c = <b>{ $name }</b> schüttelt, pustet und würfelt … eine { $roll }.
    .d = <b>{ $name }</b> würfelt eine { $roll }. Nächstes Mal!
line-rolled-six = <b>{ $name }</b> würfelt eine 6 und darf aussuchen!
    .b = Eine 6! Ran an den Gabentisch, <b>{ $name }</b>.
    .c = Da ist sie: eine 6 für <b>{ $name }</b>!
line-picked = <b>{ $name }</b> nimmt { $gift }.
    .b = <b>{ $name }</b> schüttelt { $gift } vorsichtig und behält es.
    .c = <b>{ $name }</b> hatte längst ein Auge auf { $gift } geworfen.
line-round = Die 6 ist gefallen! { $shares }. Noch in der Mitte: { $remaining }.
    .b = Alle würfeln: { $shares }. Noch zu haben: { $remaining }.
line-round-empty = Alle würfeln, und keine einzige 6!
    .b = Eine ganze Runde ohne 6. Gleich noch mal!
line-swap-began = Die geheime Uhr läuft. Tauscht, solange ihr könnt!
    .b = Die Glocke wird läuten, nur weiß niemand, wann. Auf zum Tauschen!
line-choosing-swap = <b>{ $name }</b> würfelt eine { $roll } und sieht sich nach einem Tausch um …
    .b = Eine { $roll }! <b>{ $name }</b> darf tauschen.
line-choosing-take = <b>{ $name }</b> würfelt eine { $roll }. Haltet eure Päckchen fest!
    .b = Eine { $roll }! <b>{ $name }</b> darf ein Geschenk klauen.
line-choosing-give = <b>{ $name }</b> würfelt eine { $roll } und muss ein Geschenk abgeben …
    .b = Eine { $roll }! Geben ist seliger denn Nehmen, <b>{ $name }</b>.
line-choosing-matchmake = <b>{ $name }</b> würfelt eine { $roll } und lässt gleich zwei Leute tauschen …
    .b = Eine { $roll }! <b>{ $name }</b> bestimmt, wer mit wem tauscht.
line-shifted-left = <b>{ $name }</b> würfelt eine { $roll }: Alle geben ein Geschenk nach links!
    .b = Eine { $roll } von <b>{ $name }</b>, und die Päckchen rutschen nach links.
    .c = Alles nach links! Bedankt euch bei <b>{ $name }</b> für die { $roll }.
line-shifted-right = <b>{ $name }</b> würfelt eine { $roll }: Alle geben ein Geschenk nach rechts!
    .b = Eine { $roll } von <b>{ $name }</b>, und die Päckchen rutschen nach rechts.
    .c = Alles nach rechts! Bedankt euch bei <b>{ $name }</b> für die { $roll }.
line-swapped = <b>{ $name }</b> tauscht mit <b>{ $other }</b>: { $gave } gegen { $got }.
    .b = Abgemacht! <b>{ $name }</b> bekommt { $got }, und <b>{ $other }</b> bekommt { $gave }.
    .c = <b>{ $name }</b> dreht <b>{ $other }</b> { $gave } an und spaziert mit { $got } davon.
line-took = <b>{ $name }</b> klaut { $gift } von <b>{ $other }</b>!
    .b = Schwups! <b>{ $name }</b> stibitzt { $gift } von <b>{ $other }</b>.
    .c = <b>{ $other }</b> schaut kurz weg, schon hat <b>{ $name }</b> sich { $gift } gemopst.
line-gave = <b>{ $name }</b> gibt { $gift } an <b>{ $other }</b>.
    .b = Wie nett! <b>{ $name }</b> überreicht { $gift } an <b>{ $other }</b>.
    .c = Tapfer lächelnd gibt <b>{ $name }</b> { $gift } an <b>{ $other }</b> ab.
line-made-swap-neighbours = <b>{ $name }</b> würfelt eine { $roll }, Nachbartausch: <b>{ $first }</b> bekommt { $secondGift } und <b>{ $second }</b> bekommt { $firstGift }.
    .b = Eine { $roll }! Kopf runter, <b>{ $name }</b>: { $secondGift } fliegt zu <b>{ $first }</b> und { $firstGift } zu <b>{ $second }</b>.
line-made-swap-matchmake = <b>{ $name }</b> bestimmt: <b>{ $first }</b> bekommt { $secondGift } und <b>{ $second }</b> bekommt { $firstGift }.
    .b = Auf Anordnung von <b>{ $name }</b> geht { $secondGift } an <b>{ $first }</b> und { $firstGift } an <b>{ $second }</b>.
line-rested = <b>{ $name }</b> würfelt eine { $roll }. Nichts passiert. Puh!
    .b = Eine { $roll } für <b>{ $name }</b>. Stille Nacht.
    .c = <b>{ $name }</b> würfelt eine { $roll }, und alle atmen auf.
line-passed-empty_handed = <b>{ $name }</b> würfelt eine { $roll }, hat dafür aber kein Geschenk.
    .b = Eine { $roll }, doch <b>{ $name }</b> steht mit leeren Händen da und passt.
line-passed-others_empty_handed = <b>{ $name }</b> würfelt eine { $roll }, hat aber schon alle Geschenke!
    .b = Eine { $roll }, doch außer <b>{ $name }</b> hat niemand ein Geschenk.
line-passed-empty_centre = <b>{ $name }</b> hat eine { $roll } gewürfelt, doch das letzte Päckchen ist gerade weg.
    .b = Die { $roll } kommt zu spät, <b>{ $name }</b>: Die Mitte ist leer.
line-passed-no_two_neighbours = <b>{ $name }</b> würfelt eine { $roll }, hat aber keine zwei Leute mit Geschenk neben sich.
    .b = Eine { $roll } für <b>{ $name }</b>, doch nebenan gibt es nichts zu tauschen.
line-passed-no_two_holders = <b>{ $name }</b> würfelt eine { $roll }, doch keine zwei Leute haben etwas zu tauschen.
    .b = Eine { $roll } für <b>{ $name }</b>, doch eine Person hat alle Geschenke.
line-arrived = <b>{ $name }</b> schneit mit { $gift } herein und setzt sich dazu!
    .b = Besser spät als nie: Hier kommt <b>{ $name }</b> und bringt { $gift } mit.
line-withdrew = { $gift } geht mit <b>{ $name }</b>. { $rest }
    .b = <b>{ $name }</b> nimmt { $gift } mit. { $rest }
line-withdrew-from = <b>{ $name }</b> hatte { $gift } mitgebracht und nimmt es mit: <b>{ $other }</b> verliert es. { $rest }
withdrew-rest = Der Rest wird verteilt: { $shares }.
line-rang = Die Glocke! Schluss mit Tauschen, jetzt wird ausgepackt.
    .b = Klingelingeling! Die Zeit ist um.
line-unwrapped = Das war's. Packt aus!
    .b = Hier ist Schluss. Runter mit dem Papier!
line-handed-over = <b>{ $name }</b> gibt { $gift } an <b>{ $other }</b> ab.
    .b = Niemand geht leer aus: <b>{ $other }</b> bekommt { $gift } von <b>{ $name }</b>.
line-traded = Niemand behält das eigene Geschenk, also: { $shares }.
    .b = Ein letzter Tausch, damit niemand das eigene behält: { $shares }.

## The opening. A .title and .subtitle stand in the picture.

opening-bell = <h1>🔔 Die Glocke hat geläutet!</h1>
    .title = Die Zeit ist um!
    .subtitle = Schluss mit Tauschen, packt aus
    .alt = Eine goldene Glocke läutet über Päckchen, die im Konfettiregen aufspringen.
opening-early = <h1>🎀 Zeit für die Bescherung!</h1>
    .title = Packt aus!
    .subtitle = Alle auf einmal
    .alt = Eine goldene Glocke hängt über Päckchen, die im Konfettiregen aufspringen.
# What is inside follows on the next line.
opening-entry = <b>{ $name }</b> packt { $gift } aus. Zum Vorschein kommt:
    .b = <b>{ $name }</b> reißt { $gift } auf. Der Inhalt:
    .c = <b>{ $name }</b> hebt den Deckel von { $gift }, und siehe da:
    .d = Bei <b>{ $name }</b> fliegt das Papier von { $gift }. Tada:
# In a big party, where people look for their own name.
opening-entry-short = <b>{ $name }</b> · { $gift }
opening-brought-by = Mitgebracht von { $bringer }.
opening-undescribed = ❓ Mitgebracht von { $bringer }, und sonst weiß niemand, was es ist.
describe-ask = Was hast du mitgebracht? Verrat es allen!
# Also a form's title.
button-describe = Inhalt verraten
described = 🎁 Jetzt wissen wir es! Von { $bringer } für <b>{ $name }</b>: <b>{ $gift }</b>
opening-their-own = 🪃 Ausgerechnet das eigene Geschenk!
opening-chosen-for = Mitgebracht von { $bringer }, ausgesucht für { $name }.
opening-found-its-person = 🎯 Mitgebracht von { $bringer }, ausgesucht für genau diese Person!
opening-found-count =
    { $number ->
        [0] 🎯 <b>Keins der { $total } Geschenke</b> ist bei der Person, für die es gedacht war!
        [one] 🎯 <b>1 von { $total } Geschenken</b> ist bei der Person, für die es gedacht war.
       *[other] 🎯 <b>{ $number } von { $total } Geschenken</b> sind bei denen, für die sie gedacht waren.
    }
opening-empty-handed = 🫴 <b>Mit leeren Händen, aber nicht mehr lange:</b> { $names }
photo-alt = Ein Foto des Geschenks: { $gift }

## In My secret

holding = 🤲 <b>Bei dir:</b> { $gifts }
holding-nothing = 🤲 Du hast gerade kein Geschenk. Am Ende haben alle genau eins.
holding-opened = 🎉 <b>Deine Beute:</b> { $gifts }
own-gift = 🎁 <b>Du hast mitgebracht:</b> { $gift }
own-gift-surprise = 🎁 Du hast nicht gesagt, was du mitgebracht hast. Ich frage beim Auspacken nach.
own-gift-undescribed = <li>Du hast nicht gesagt, was du mitgebracht hast. Drück <b>Inhalt verraten</b>.</li>
own-turn = <li>Du bist <a to={ $link }>am Tisch</a> dran.</li>
own-hint = 👂 <b>Der Hinweis dazu:</b> { $hint }
own-holders-note = 🔒 Es hat eine Notiz für die Person, die es am Ende bekommt.
holders-note = 🔒 <b>Eine Notiz von { $name }, nur für dich:</b>
meant-for-you-held = 🎯 Du hast das Geschenk, das für dich gedacht war: { $gift }.
meant-for-you-elsewhere = 🎯 Das Geschenk, das für dich gedacht war, { $gift }, liegt bei <b>{ $name }</b>.
own-photo-alt = Das Foto deines Geschenks.
wrap-done = ✅ Eingepackt! Bis zur Glocke schaut niemand hinein.
wrap-empty = Bitte sag, was drin ist, und sei es nur ein Wort.
no-photo-sure = Das Foto deines Geschenks entfernen? Ich behalte keine Kopie.
photo-removed = ✅ Das Foto ist entfernt.
# At most 100 characters each.
favourite-prompt = Dein Liebling? Den gibst du zuletzt weiter
favourite-is = Dein Liebling
leave-takes-gift = Du musst los? Der Autopilot kann für dich spielen, und du behältst deinen Platz. Steigst du aus, geht dein Geschenk mit dir, und du gewinnst keins.
leave-may-return = Bis zur Glocke kannst du wieder <b>Mitmachen</b> drücken.
leave-ends-game = Dann bliebe nur eine Person übrig, und das Spiel wäre zu Ende.
leave-erases-all = Beim Aussteigen wird gelöscht, was du für diese Feier eingetragen hast.
leave-gift-stays = Du musst los? So oder so bleibt dein Geschenk im Spiel, und der Autopilot spielt für dich. Du gibst also eins und bekommst eins. Nach <b>Aussteigen</b> pinge ich dich auch nicht mehr.
left-gift-stays = Du hast den Tisch verlassen, und der Autopilot spielt für dich. Dein Geschenk bleibt im Spiel: Ich sage dir, wer es gewinnt, und du bekommst auch eins.
own-withdrawn = 🚪 Du hast das Würfelspiel verlassen. Bei deinen Wichtelgeschenken bleibt es.
own-removed = 🚪 Die Leitung hat dich aus dem Würfelspiel genommen. Bei deinen Wichtelgeschenken bleibt es.

## The result and the recap. Awards stand in the picture: keep them short.

last-moves-title = Die letzten Züge
last-move-handed_over = 🤝 Von <b>{ $name }</b> an <b>{ $other }</b>: { $gift }
last-move-not_your_own = 🔀 Von <b>{ $name }</b> an <b>{ $other }</b>, damit niemand das eigene behält: { $gift }
last-move-leaver = 🧳 Von <b>{ $name }</b> (nicht mehr dabei) an <b>{ $other }</b>: { $gift }
last-move-gone = 🧳 <b>{ $name }</b> verliert { $gift }: Wer es mitgebracht hat, ist nicht mehr dabei.
result-found-legend = 🎯 Das Geschenk war für genau diese Person gedacht.
recap-title = Die Preise des Abends
award-stolen = Meistgeklaut
    .detail =
        { $number ->
            [one] einmal geklaut
           *[other] { $number }-mal geklaut
        }
award-took = Längste Finger
    .detail = hat { $number } Geschenke geklaut
award-gave = Größtes Herz
    .detail = hat { $number } Geschenke hergegeben
award-home = Heimgekehrt
    .detail = zurück bei { $name }
award-found = Schicksal
    .detail = fand zu { $name }

## The rules

range-minutes = { $shortest } bis { $longest } Minuten
range-seconds = { $shortest } bis { $longest } Sekunden
rules-begin = <b>Sammeln.</b> Würfelt reihum: Eine 6 bringt ein Geschenk.
rules-begin-quick = <b>Sammeln.</b> Ich würfle für alle: Eine 6 bringt ein Geschenk.
rules-begin-drawn = <b>Beginn</b> mit dem für dich ausgesuchten Geschenk.
rules-swap = <b>Tauschen</b> bis zur geheimen Glocke, { $timer }:
rules-end = <b>Auspacken!</b> Alle bekommen genau ein Geschenk.
rules-end-not-your-own = <b>Auspacken!</b> Alle bekommen genau ein Geschenk, nie das eigene.
rules-details =
    <b>Gut zu wissen</b>
    <li>Bis zur Glocke bleibt alles eingepackt, und niemand lehnt ein Geschenk ab.</li>
    <li>Nach der Glocke gehen übrige Geschenke an alle, die keins haben.</li>
    <li>Ein Zug, der nicht geht, verfällt. Einer, der geht, ist Pflicht.</li>
    <li>Geben alle weiter, geht das Geschenk, das du am längsten hast. Markier unter <b>Geheim</b> einen Liebling, dann geht er zuletzt.</li>
    <li>Ab zwölf Leuten kreisen zwei Würfel gleichzeitig. Eine große Feier kann stattdessen an kleinen Tischen spielen, mit je einem Würfel und einer Glocke für alle.</li>
    <li>Ab neun Leuten werden die Geschenke nach dem Ausgleichen einzeln gezeigt.</li>
    <li>Eine Wahl, die beim Läuten nicht fertig ist, zählt nicht.</li>
    <li>Bist du kurz weg, spielt der Autopilot für dich. Ein Klick holt deinen Platz zurück.</li>
rules-print = Öffne das Bild, um es zu speichern oder zu drucken.

## The printed sheet: plain text, a paragraph to a line.

giftdice-sheet-alt = Dieselben Regeln auf einer Seite, zum Ausdrucken.
giftdice-sheet-subtitle = Wichteln mit einem Würfel und einer Glocke aus heiterem Himmel
giftdice-sheet-collect =
    Alle legen ein verpacktes Geschenk in die Mitte. Würfelt reihum, nach links. Bei einer 6 suchst du dir eins aus, sonst wandert der Würfel weiter. Du kannst mehrere sammeln oder keins. Rechnet mit einer Minute pro Person.
    .heading = Sammeln
giftdice-sheet-drawn =
    Alle bringen ein verpacktes Juxgeschenk für ihr Wichtelkind mit und beginnen mit dem, das für sie ausgesucht wurde.
    .heading = Anfang
giftdice-sheet-swap =
    Stellt einen Wecker, den niemand sieht, auf { $timer }. Würfelt weiter reihum und tut, was der Würfel sagt. Ab zwölf Leuten nehmt ihr zwei Würfel, die einander gegenüber starten.
    .heading = Tauschen
giftdice-sheet-bell =
    Die Glocke beendet das Spiel sofort, auch mitten im Zug. Alle packen gleichzeitig aus. Wer mehrere Geschenke hat, gibt sie dann einzeln an die ab, die keins haben, bis alle genau eins haben.
    .heading = Die Glocke
giftdice-sheet-bell-not-your-own =
    { giftdice-sheet-bell } Wer am Ende das eigene Geschenk hat, tauscht es mit jemand anderem.
    .heading = { giftdice-sheet-bell.heading }
giftdice-sheet-fair =
    Bis zur Glocke bleibt alles eingepackt. Niemand lehnt ein Geschenk ab. Ein Zug, der nicht geht, verfällt.
    .heading = Ehrensache
giftdice-sheet-faces = Was der Würfel beim Tauschen sagt
giftdice-sheet-footer = Kein Würfel? Nimm /giftdice roll. Kein Wecker? Nimm /giftdice timer.

## At a real table

real-roll = <h1>🎲 Eine { $roll }!</h1>
real-roll-six = Ihr sammelt noch? Dann bringt die 6 ein Geschenk aus der Mitte.
real-roll-no-six = Ihr sammelt noch? Dann zählt nur die 6: Gib den Würfel weiter.
timer-title = ⏳ Die geheime Uhr
timer-ticking = Sie läuft { $timer }, und niemand weiß, wie lange genau. Tauscht bis zur Glocke!
timer-rang = Die Glocke hat geläutet. Packt aus und gleicht dann aus, bis alle genau ein Geschenk haben.
timer-stopped = Die Uhr wurde vor der Glocke angehalten.
next-timer = ✅ <b>Nichts zu tun:</b> Ich melde mich im Kanal, wenn die Glocke läutet.
timer-started = Die Uhr läuft. Zur Glocke pinge ich dich an, lass also den Ton an.
timer-running = In diesem Kanal läuft schon eine Uhr. Sie klingelt hier.
timer-end-sure = Die Uhr anhalten? Die Glocke läutet dann nicht.
timer--refused-over = Diese Uhr steht. Drück <b>Neu starten</b> für eine neue.
button-timer-again = Neu starten

## Commands. Descriptions and choices have at most 100 characters; a .name is one lower-case word.

command-giftdice = Würfelwichteln: ein Geschenketausch mit Würfeln und geheimer Glocke
command-giftdice-new = Lade diesen Kanal zum Wichteln ein. Alle Optionen lassen sich später ändern
command-giftdice-new-mode = Ob vorher Namen ausgelost werden (Standard: keine Auslosung)
    .name = modus
    .pile = Gabentisch: Alle bringen ein Geschenk mit, ohne Auslosung
    .draw = Auslosung: Alle suchen ein Juxgeschenk für eine Person aus
    .double = Doppelte Auslosung: ein Juxgeschenk und ein richtiges Wichtelgeschenk
command-giftdice-new-date = Wann ihr spielt, etwa: 18. Dez 17:00 Berlin
    .name = termin
command-giftdice-new-dice = Wie viele Würfel gleichzeitig kreisen (Standard: einer, ab zwölf Leuten zwei)
    .name = würfel
command-giftdice-new-quick_collect = Beim Sammeln würfelt der Bot für alle
    .name = schnell_sammeln
command-giftdice-new-not_your_own = Am Ende so tauschen, dass niemand das eigene Geschenk behält (Standard: an)
    .name = nie_das_eigene
command-giftdice-new-house_table = Was die Zahlen auf dem Würfel bedeuten
    .name = hausregeln
    .printed = Die Originalregeln
    .wuerfelwichteln = Würfelwichteln pur: nur tauschen und weitergeben
    .pakkeleg = Pakkeleg: Nur die 6 klaut
command-giftdice-board = Hol den Tisch ans Ende des Kanals
command-giftdice-me = Nur für dich: wen du gezogen hast, dein Geschenk und was als Nächstes zu tun ist
command-giftdice-rules = Die Regeln, mit einer Seite zum Ausdrucken
command-giftdice-roll = Würfle für einen echten Tisch und sieh, was die Zahl bedeutet
command-giftdice-timer = Stell nur die geheime Glocke, für einen echten Tisch
command-giftdice-end = Beende die Feier oder die Uhr in diesem Kanal
option-shortest = Die geheime Glocke läutet frühestens nach so vielen Minuten (Standard: 10)
    .name = frühestens
option-longest = Die geheime Glocke läutet spätestens nach so vielen Minuten (Standard: 15)
    .name = spätestens
party-opened = Die Einladung steht! Drück dort <b>Mitmachen</b>, wenn du selbst mitspielst. Sobald alle dabei sind, drück <b>Leitung</b> und dann <b>Start</b>.

## Buttons. A form's title has at most 45 characters.

# *
button-wrap = Einpacken
button-faster = Turbo
button-no-photo = Foto entfernen
# *
button-options = Spieloptionen
button-faces = Hausregeln
button-mode = Auslosung

## The invitation

invitation-pile = Drück <b>Mitmachen</b>, dann <b>Einpacken</b>. Bis zur Glocke bleibt es geheim.
invitation-draw = Drück <b>Mitmachen</b>. Du ziehst jemanden und suchst ein Juxgeschenk aus.
invitation-double = Drück <b>Mitmachen</b>. Du ziehst zwei Namen: für ein Juxgeschenk und ein Wichtelgeschenk.
invitation-wrapped = 🎁 Eingepackt: { $number }
invitation-length = ⏱️ Etwa { $shortest } bis { $longest } Minuten.
invitation-faster = ⚡ Volles Haus! Mit <b>Turbo</b> übernimmt der Bot das Sammeln, und { $dice } Würfel kreisen: etwa { $shortest } bis { $longest } Minuten.
invitation-more-dice = ⚡ Volles Haus! Mit <b>Turbo</b> kreisen { $dice } Würfel gleichzeitig, und alle sind öfter dran.
start-early = Die Feier ist für { $date } geplant.
start-gaps = Manche Gäste haben kein Los oder wurden nicht gezogen. Ins Spiel starten trotzdem alle mit einem Geschenk.
start-sure = Das Spiel trotzdem jetzt starten? Das lässt sich nicht rückgängig machen.
call-the-roll-sure = Die Anwesenheit trotzdem jetzt abfragen? Alle Gäste werden angepingt.

## The host's panel

tally-wrapped = 🎁 Eingepackt: <b>{ $number } von { $total }</b>
tally-addresses = 📮 Adressen: <b>{ $number } von { $total }</b>
next-collecting = ✅ <b>Nichts zu tun:</b> Die geheime Uhr startet, sobald das letzte Geschenk eingesammelt ist.
next-swapping = ✅ <b>Nichts zu tun:</b> Die Glocke beendet das Tauschen. Wenn die Zeit knapp wird, drück <b>Feier</b> und dann <b>Beenden</b>.
next-evening-out = ✅ <b>Nichts zu tun:</b> Die überzähligen Geschenke werden abgegeben. Wenn jemand trödelt, drück <b>Zug überspringen</b>.
timer-unreadable = Gib die Zeit als zwei Minutenzahlen an, etwa <code>10-15</code>. Nichts wurde geändert.
dice-count =
    { $number ->
        [0] Einer, ab 12 Leuten zwei
        [one] 1 Würfel
       *[other] { $number } Würfel
    }
house-table =
    <h3>🎲 Hausregeln</h3>
    Wähl eine fertige Variante oder drück eine Zahl, um ihren Zug zu ändern.
    .printed = Die Originalregeln
    .wuerfelwichteln = Würfelwichteln pur: nur tauschen und weitergeben
    .pakkeleg = Pakkeleg: Nur die 6 klaut
house-table-preset = Eine fertige Variante
house-table-face = Was soll eine <b>{ $roll }</b> bedeuten?
house-table-move = Wähl einen Zug
mode =
    .pile = Gabentisch: ohne Auslosung
    .draw = Auslosung: ein Juxgeschenk für eine Person
    .double = Doppelte Auslosung: Juxgeschenk und Wichtelgeschenk
mode-explained =
    <h3>🎩 Eine geheime Auslosung</h3>
    Alle erfahren privat, für wen sie ein Juxgeschenk aussuchen, und diese Person startet damit ins Spiel. Die doppelte Auslosung gibt einen zweiten Namen dazu: für ein normales Wichtelgeschenk, um das nicht gewürfelt wird.
mode-chosen = ✅ Gespeichert.

## Form fields: a label has at most 45 characters, a .hint, .example or choice at most 100.

field-gift = Was ist drin?
    .hint = Bis zum Auspacken sieht das niemand.
    .example = Eine Tasse mit „Hätte eine Mail sein können“
field-hint = Ein Hinweis, der neugierig macht
    .hint = Optional. Alle können ihn lesen, solange das Päckchen zu ist.
    .example = Klappert und ist schwerer, als es aussieht
field-link = Ein Link
    .hint = Optional. Alle sehen ihn beim Auspacken, also keine Gutscheincodes.
field-holders-note = Notiz für die Person, die es bekommt
    .hint = Optional. Nur diese Person sieht sie.
field-described = Was hast du mitgebracht?
    .hint = Das sehen alle.
field-photo = Ein Foto
    .hint = Optional. Wird beim Auspacken gezeigt. Lass es leer, um dein bisheriges zu behalten.
field-timer = Die geheime Glocke, in Minuten
    .hint = Sie läutet zufällig irgendwann in dieser Spanne.
    .example = 10-15
field-dice = Würfel, die gleichzeitig kreisen
field-quick-collect = Schnell sammeln
    .hint = Beim Sammeln würfelt der Bot für alle.
field-not-your-own = Nie das eigene
    .hint = Am Ende wird so getauscht, dass niemand das eigene Geschenk behält.
field-show = Das Auspacken
    .by-size = Bis 8 Leute alles zusammen, sonst als Show
    .together = Alle Geschenke zusammen
    .show = Als Show: ein Geschenk nach dem anderen

## Refusals. Each says what to do instead.

refused-giftdice_bad_dice = Wähl 1 bis { $number } Würfel.
refused-giftdice_bad_faces = Hausregeln brauchen für jede der sechs Zahlen einen Zug. Wähl eine fertige Variante.
refused-giftdice_bad_timer = Die Uhr braucht eine Spanne, etwa 10 bis 15 Minuten, sonst wäre die Glocke kein Geheimnis. Die erste Zahl muss die kleinere sein und die zweite höchstens { $number }.
refused-giftdice_bell_rang = 🔔 Zu spät: Die Glocke hat geläutet, also bleibt alles, wo es ist. Mal sehen, wer was bekommen hat!
refused-giftdice_fits_one_table = Bis zu { $number } Leute passen an einen Tisch. Drück <b>Start</b>.
refused-giftdice_nothing_to_describe = Das ist nur für Leute, deren Geschenk ausgepackt wurde, bevor sie den Inhalt genannt haben.
refused-giftdice_gift_gone = Das Geschenk ist nicht mehr da. Wähl ein anderes.
refused-giftdice_has_a_gift = Diese Person hat inzwischen ein Geschenk. Wähl eine, die keins hat.
refused-giftdice_not_your_gift = Das Geschenk hast du nicht mehr. Wähl eins von deinen.
refused-giftdice_same_holder = Beide Geschenke sind bei derselben Person. Wähl Geschenke von zwei verschiedenen.
refused-giftdice_someone_else = Wähl jemand anderen, der noch am Tisch sitzt.
refused-giftdice_wrong_move = Das verlangt dein Wurf nicht. Der Tisch sagt, was zu tun ist.
refused-giftdice_your_own_gift = Das Geschenk hast du inzwischen selbst. Wähl das von jemand anderem.
mode-fixed = <small>Das lässt sich nicht mehr ändern, denn die Namen sind ausgelost.</small>
own-voucher = 🎟️ Es ist ein Gutschein. Wer ihn am Ende hat, bekommt den Code von mir. Du musst also nichts verschicken.
