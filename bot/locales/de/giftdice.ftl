### Gift Dice in play: the table, the opening, the rules and the timer. German, model-written.

giftdice-name = Würfelwichteln
giftdice-end-sure = Die Feier jetzt beenden? Alle packen aus, und ich verteile so um, dass jede Person genau ein Geschenk hat.

## Parcels. "Rot mit Sternen" stays the same in every case, which "Rote Sterne" would not.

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

## The moves on a die

face-left = Alle geben ein Geschenk nach links
    .short = links
face-right = Alle geben ein Geschenk nach rechts
    .short = rechts
face-swap = Tausch ein Geschenk, mit wem du willst
    .short = tauschen
face-take = Klau jemandem ein Geschenk
    .short = klauen
face-give = Gib eins deiner Geschenke ab
    .short = abgeben
face-nothing = Nichts passiert
    .short = nichts
face-neighbours = Die beiden neben dir tauschen
    .short = Nachbartausch
face-matchmake = Lass zwei Leute tauschen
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
prompt-roll = 👉 **{ $name }**, drück **Würfeln**!
prompt-pick = 👉 **{ $name }**, such dir ein Päckchen aus der Mitte aus.
prompt-swap = 👉 **{ $name }**, wähl deinen Tausch.
prompt-take = 👉 **{ $name }**, welches Geschenk klaust du?
prompt-give = 👉 **{ $name }**, wer bekommt ein Geschenk von dir?
prompt-matchmake = 👉 **{ $name }**, wähl zwei Geschenke, die den Platz tauschen.
prompt-hand_over = 👉 **{ $name }**, gib ein übriges Geschenk an jemanden, der keins hat.
prompt-rollers = 👉 Drückt **Würfeln**: { $names }
prompt-choosers = 🤔 Beim Aussuchen: { $names }
prompt-holders = 👉 Übrige Geschenke bitte mit **Abgeben** verteilen: { $names }
prompt-quick-collect = 🍿 Lehnt euch zurück: Ich würfle für alle, bis die Mitte leer ist.
party-over =
    Alle haben genau ein Geschenk. Danke fürs Mitspielen! 🎉
    Unter **Geheim** steht, wohin dein mitgebrachtes Geschenk geht. Drück **Verschickt**, wenn es unterwegs ist, und **Erhalten**, wenn deins ankommt.
caption-rolled = Wurf von { $name }
caption-paused = Pause
table-alt = Der Tisch mit { $seats } Plätzen. Päckchen in der Mitte: { $centre }.
button-surprise-me = Egal
button-hand-over = Abgeben
button-hands = Wer hat was

## Choosing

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

## Moves

share = **{ $name }** bekommt { $gift }
shares-and-more = { $shares } und { $number } mehr
line-collect-began = Die Geschenke liegen in der Mitte. Nur mit einer 6 gibt es eins!
    .b = Was für ein Berg! Würfle eine 6, und ein Päckchen gehört dir.
line-missed = **{ $name }** würfelt eine { $roll }. Leider nix.
    .b = Eine { $roll } für **{ $name }**. Die Päckchen bleiben liegen.
    .c = **{ $name }** schüttelt, pustet und würfelt … eine { $roll }.
    .d = **{ $name }** würfelt eine { $roll }. Nächstes Mal!
line-rolled-six = **{ $name }** würfelt eine 6 und darf aussuchen!
    .b = Eine 6! Ran an den Gabentisch, **{ $name }**.
    .c = Da ist sie: eine 6 für **{ $name }**!
line-picked = **{ $name }** nimmt { $gift }.
    .b = **{ $name }** schüttelt { $gift } vorsichtig und behält es.
    .c = **{ $name }** hatte längst ein Auge auf { $gift } geworfen.
line-round = Die 6 ist gefallen! { $shares }. Noch in der Mitte: { $remaining }.
    .b = Alle würfeln: { $shares }. Noch zu haben: { $remaining }.
line-round-empty = Alle würfeln, und keine einzige 6!
    .b = Eine ganze Runde ohne 6. Gleich noch mal!
line-swap-began = Die geheime Uhr läuft. Tauscht, solange ihr könnt!
    .b = Die Glocke wird läuten, nur weiß niemand, wann. Auf zum Tauschen!
line-choosing-swap = **{ $name }** würfelt eine { $roll } und sieht sich nach einem Tausch um …
    .b = Eine { $roll }! **{ $name }** darf tauschen.
line-choosing-take = **{ $name }** würfelt eine { $roll }. Haltet eure Päckchen fest!
    .b = Eine { $roll }! **{ $name }** darf ein Geschenk klauen.
line-choosing-give = **{ $name }** würfelt eine { $roll } und muss ein Geschenk abgeben …
    .b = Eine { $roll }! Geben ist seliger denn Nehmen, **{ $name }**.
line-choosing-matchmake = **{ $name }** würfelt eine { $roll } und lässt gleich zwei Leute tauschen …
    .b = Eine { $roll }! **{ $name }** bestimmt, wer mit wem tauscht.
line-shifted-left = **{ $name }** würfelt eine { $roll }: Alle geben ein Geschenk nach links!
    .b = Eine { $roll } von **{ $name }**, und die Päckchen rutschen nach links.
    .c = Alles nach links! Bedankt euch bei **{ $name }** für die { $roll }.
line-shifted-right = **{ $name }** würfelt eine { $roll }: Alle geben ein Geschenk nach rechts!
    .b = Eine { $roll } von **{ $name }**, und die Päckchen rutschen nach rechts.
    .c = Alles nach rechts! Bedankt euch bei **{ $name }** für die { $roll }.
line-swapped = **{ $name }** tauscht mit **{ $other }**: { $gave } gegen { $got }.
    .b = Abgemacht! **{ $name }** bekommt { $got }, und **{ $other }** bekommt { $gave }.
    .c = **{ $name }** dreht **{ $other }** { $gave } an und spaziert mit { $got } davon.
line-took = **{ $name }** klaut { $gift } von **{ $other }**!
    .b = Schwups! **{ $name }** stibitzt { $gift } von **{ $other }**.
    .c = **{ $other }** schaut kurz weg, schon hat **{ $name }** sich { $gift } gemopst.
line-gave = **{ $name }** gibt { $gift } an **{ $other }**.
    .b = Wie nett! **{ $name }** überreicht { $gift } an **{ $other }**.
    .c = Tapfer lächelnd gibt **{ $name }** { $gift } an **{ $other }** ab.
line-made-swap-neighbours = **{ $name }** würfelt eine { $roll }, Nachbartausch: **{ $first }** bekommt { $secondGift } und **{ $second }** bekommt { $firstGift }.
    .b = Eine { $roll }! Kopf runter, **{ $name }**: { $secondGift } fliegt zu **{ $first }** und { $firstGift } zu **{ $second }**.
line-made-swap-matchmake = **{ $name }** bestimmt: **{ $first }** bekommt { $secondGift } und **{ $second }** bekommt { $firstGift }.
    .b = Auf Anordnung von **{ $name }** geht { $secondGift } an **{ $first }** und { $firstGift } an **{ $second }**.
line-rested = **{ $name }** würfelt eine { $roll }. Nichts passiert. Puh!
    .b = Eine { $roll } für **{ $name }**. Stille Nacht.
    .c = **{ $name }** würfelt eine { $roll }, und alle atmen auf.
line-passed-empty_handed = **{ $name }** würfelt eine { $roll }, hat dafür aber kein Geschenk.
    .b = Eine { $roll }, doch **{ $name }** steht mit leeren Händen da und passt.
line-passed-others_empty_handed = **{ $name }** würfelt eine { $roll }, hat aber schon alle Geschenke!
    .b = Eine { $roll }, doch außer **{ $name }** hat niemand ein Geschenk.
line-passed-empty_centre = **{ $name }** hat eine { $roll } gewürfelt, doch das letzte Päckchen ist gerade weg.
    .b = Die { $roll } kommt zu spät, **{ $name }**: Die Mitte ist leer.
line-passed-no_two_neighbours = **{ $name }** würfelt eine { $roll }, hat aber keine zwei Leute mit Geschenk neben sich.
    .b = Eine { $roll } für **{ $name }**, doch nebenan gibt es nichts zu tauschen.
line-passed-no_two_holders = **{ $name }** würfelt eine { $roll }, doch keine zwei Leute haben etwas zu tauschen.
    .b = Eine { $roll } für **{ $name }**, doch eine Person hat alle Geschenke.
line-arrived = **{ $name }** schneit mit { $gift } herein und setzt sich dazu!
    .b = Besser spät als nie: Hier kommt **{ $name }** und bringt { $gift } mit.
line-withdrew = { $gift } geht mit **{ $name }**.
    .b = **{ $name }** nimmt { $gift } mit.
line-withdrew-sharing = { $gift } geht mit **{ $name }**. Der Rest wird verteilt: { $shares }.
    .b = **{ $name }** nimmt { $gift } mit und lässt den Rest da: { $shares }.
line-rang = Die Glocke! Schluss mit Tauschen, jetzt wird ausgepackt.
    .b = Klingelingeling! Die Zeit ist um.
line-unwrapped = Das war's. Packt aus!
    .b = Hier ist Schluss. Runter mit dem Papier!
line-handed-over = **{ $name }** gibt { $gift } an **{ $other }** ab.
    .b = Niemand geht leer aus: **{ $other }** bekommt { $gift } von **{ $name }**.
line-traded = Niemand behält das eigene Geschenk, also: { $shares }.
    .b = Ein letzter Tausch, damit niemand das eigene behält: { $shares }.

## The opening. What is inside stands alone after a colon, so it needs no case.

opening-bell = # 🔔 Die Glocke hat geläutet!
    .title = Die Zeit ist um!
    .subtitle = Schluss mit Tauschen, packt aus
    .alt = Eine goldene Glocke läutet über Päckchen, die im Konfettiregen aufspringen.
opening-early = # 🎀 Zeit für die Bescherung!
    .title = Packt aus!
    .subtitle = Alle auf einmal
    .alt = Eine goldene Glocke hängt über Päckchen, die im Konfettiregen aufspringen.
opening-entry = **{ $name }** packt { $gift } aus. Zum Vorschein kommt:
    .b = **{ $name }** reißt { $gift } auf. Der Inhalt:
    .c = **{ $name }** hebt den Deckel von { $gift }, und siehe da:
    .d = Bei **{ $name }** fliegt das Papier von { $gift }. Tada:
opening-entry-short = **{ $name }** · { $gift }
opening-brought-by = Mitgebracht von { $bringer }.
opening-their-own = 🪃 Ausgerechnet das eigene Geschenk!
opening-chosen-for = Mitgebracht von { $bringer }, ausgesucht für { $name }.
opening-found-its-person = 🎯 Mitgebracht von { $bringer }, ausgesucht für genau diese Person!
opening-found-count =
    { $number ->
        [0] 🎯 **Keins der { $total } Geschenke** ist bei der Person, für die es gedacht war!
        [one] 🎯 **1 von { $total } Geschenken** ist bei der Person, für die es gedacht war.
       *[other] 🎯 **{ $number } von { $total } Geschenken** sind bei denen, für die sie gedacht waren.
    }
opening-empty-handed = 🫴 **Mit leeren Händen, aber nicht mehr lange:** { $names }
photo-alt = Ein Foto des Geschenks: { $gift }

## In My secret

holding = 🤲 **Bei dir:** { $gifts }
holding-nothing = 🤲 Du hast gerade kein Geschenk. Am Ende haben alle genau eins.
holding-opened = 🎉 **Deine Beute:** { $gifts }

## The result and the recap

result-title = 🎁 Wer was mit nach Hause nimmt
result-found-legend = 🎯 Das Geschenk war für genau diese Person gedacht.
recap-title = Die Preise des Abends
award-stolen = Meistgeklaut
    .detail =
        { $number ->
            [one] einmal geklaut
           *[other] { $number }-mal geklaut
        }
award-journey = Weiteste Reise
    .detail =
        { $number ->
            [one] einmal weitergereicht
           *[other] { $number }-mal weitergereicht
        }
award-home = Heimgekehrt
    .detail = zurück bei { $name }
award-found = Schicksal
    .detail = fand zu { $name }

## The rules

range-minutes = { $shortest } bis { $longest } Minuten
range-seconds = { $shortest } bis { $longest } Sekunden
rules-begin = **Sammeln.** Die Geschenke liegen in der Mitte. Würfelt reihum: Eine 6 bringt eins.
rules-begin-quick = **Sammeln.** Die Geschenke liegen in der Mitte. Ich würfle für alle, und jede 6 bringt eins.
rules-begin-drawn = **Anfang.** Du beginnst mit dem Geschenk, das für dich ausgesucht wurde. Ob es bleibt?
rules-swap = **Tauschen.** Eine geheime Uhr läuft { $timer }. Würfelt reihum:
rules-end = **Die Glocke** stoppt alles, und wir packen aus. Übrige Geschenke gehen an alle, die keins haben. So hat am Ende jede Person eins.
rules-end-not-your-own = **Die Glocke** stoppt alles, und wir packen aus. Übrige Geschenke gehen an alle, die keins haben. So hat am Ende jede Person eins, und nie das eigene.
rules-details =
    {"**"}Gut zu wissen**
    - Bis zur Glocke bleibt alles eingepackt, und niemand lehnt ein Geschenk ab.
    - Ein Zug, der nicht geht, verfällt. Einer, der geht, ist Pflicht.
    - Geben alle weiter, geht das Geschenk, das du am längsten hast. Markier unter **Geheim** einen Liebling, dann geht er zuletzt.
    - Ab zwölf Leuten kreisen zwei Würfel gleichzeitig.
    - Eine Wahl, die beim Läuten nicht fertig ist, zählt nicht.
    - Bist du kurz weg, spielt der Autopilot für dich. Ein Klick holt deinen Platz zurück.
rules-print = Öffne das Bild, um es zu speichern oder zu drucken.

## The printed sheet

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
giftdice-sheet-fair =
    Bis zur Glocke bleibt alles eingepackt. Niemand lehnt ein Geschenk ab. Ein Zug, der nicht geht, verfällt.
    .heading = Ehrensache
giftdice-sheet-faces = Was der Würfel beim Tauschen sagt
giftdice-sheet-footer = Kein Würfel? Nimm /giftdice roll. Kein Wecker? Nimm /giftdice timer.

## At a real table

real-roll = # 🎲 Eine { $roll }!
real-roll-six = Ihr sammelt noch? Dann bringt die 6 ein Geschenk aus der Mitte.
real-roll-no-six = Ihr sammelt noch? Dann zählt nur die 6: Gib den Würfel weiter.
timer-title = ⏳ Die geheime Uhr
timer-ticking = Sie läuft { $timer }, und niemand weiß, wie lange genau. Tauscht bis zur Glocke!
timer-rang = Die Glocke hat geläutet. Packt aus und gleicht dann aus, bis alle genau ein Geschenk haben.
timer-stopped = Die Uhr wurde vor der Glocke angehalten.
timer-started = Die Uhr läuft. Zur Glocke pinge ich dich an, lass also den Ton an.
timer-running = In diesem Kanal läuft schon eine Uhr. Halt sie zuerst mit ihrem Button **Beenden** an.
timer-end-sure = Die Uhr anhalten? Die Glocke läutet dann nicht.
button-timer-again = Neu starten
