### The draw, exclusions, and guests without a Santa.

## Buttons, of at most 32 characters.

button-draw = Auslosen
button-exclusions = Ausschlüsse
button-lift = Ausschluss aufheben
button-draw-now = Jetzt auslosen
button-draw-without = Ohne Roboter
button-draw-with = Mit Robotern
button-redraw = Neu auslosen
button-give-to-another = Meins umwidmen
button-second-gift = Zweites Geschenk machen

## The draw

drawn = Die Namen sind ausgelost, und alle bekommen gerade Bescheid.
names-drawn = 🎩 <b>Die Namen sind ausgelost!</b> Dein Los kommt per DM. Du kannst es auch jederzeit heimlich nachlesen, unter <b>Geheim</b> oder mit <code>/{ $command } me</code>.
small-group = ⚠️ In so einer kleinen Runde lassen sich aus dem eigenen Los manche anderen erraten.
assignment-gag =
    🎭 Du suchst ein <b>Juxgeschenk</b> für <b>{ $name }</b> aus.
    Die Person startet damit, aber verschick es noch nicht: Wer es behält, entscheiden die Würfel.
assignment-ordinary =
    🎅 Du besorgst ein richtiges <b>Wichtelgeschenk</b> für <b>{ $name }</b>.
    Darum wird nicht gespielt, es muss also nicht auf das Spiel warten.
wishlist-of = Wunschzettel von <b>{ $name }</b>:
wishlist-none = <b>{ $name }</b> hat noch keinen Wunschzettel. Ich sage dir, wenn sich das ändert.
address-of = Adresse von <b>{ $name }</b>:
address-none = <b>{ $name }</b> hat noch keine Adresse angegeben. Ich sage dir, sobald es eine gibt.
address-ask = Unter <b>Fragen</b> kannst du darum bitten.
obstacle-too-few =
    { $names ->
        [2] Eine doppelte Auslosung braucht mindestens drei Leute. Bitte noch jemanden, <b>Mitmachen</b> zu drücken.
       *[other] Eine Auslosung braucht mindestens zwei Leute. Bitte noch jemanden, <b>Mitmachen</b> zu drücken.
    }
obstacle-crowded = Geschenke von <b>{ $givers }</b> dürfen nur an <b>{ $receivers }</b> gehen, und das geht nicht auf.
obstacle-nobody = Wegen der Ausschlüsse bleibt für <b>{ $givers }</b> niemand zum Beschenken.
obstacle-relax = Lade mehr Leute ein oder heb Ausschlüsse auf, sodass all das erlaubt ist:
obstacle-pair = <li>{ $giver } darf { $receiver } ziehen</li>
names-and-more = { $names } und { $number } mehr
list-goes-on = … und { $number } mehr
names-drawn-again = 🎩 <b>Die Leitung hat neu ausgelost.</b> Dein altes Los gilt nicht mehr. Das neue kommt per DM, und <b>Geheim</b> oder <code>/{ $command } me</code> zeigt es dir schon jetzt.
draw-computers = Bei dieser Feier sind Roboter dabei. Kommen sie mit in den Lostopf, sollen echte Gäste Geschenke für sie kaufen.
draw-early = 🎩 <b>Jetzt schon auslosen?</b> Geplant ist das für { $date }, und manche wollen sich vielleicht bis dahin noch anmelden.
redraw-sure =
    <b>Alle Namen neu auslosen?</b> Vielleicht haben manche ihr Geschenk schon gekauft. Alle bekommen Bescheid, im Kanal und per DM.
    { $number ->
        [0] Das ist das letzte Mal, dass du neu auslosen oder Ausschlüsse ändern kannst.
        [one] Nach dieser Auslosung kannst du noch einmal neu auslosen oder Ausschlüsse ändern.
       *[other] Nach dieser Auslosung kannst du noch { $number }-mal neu auslosen oder Ausschlüsse ändern.
    }
exclusions-changed = 🚫 Die Leitung hat geändert, wer wen ziehen darf. Ändert sich dadurch dein Los, sage ich es dir, und unter <b>Geheim</b> ist es markiert.
assignment-recheck = ⚠️ Du hattest schon ein Geschenk für jemand anderen. Passt es auch zu dieser Person?
no-name-gag = ⏳ Für dein Juxgeschenk ist niemand mehr übrig, bring also irgendeins mit. Ich sage dir, wenn sich das ändert.
no-name-ordinary = ⏳ Gerade braucht niemand einen Wichtel, du musst also nichts schenken. Ich sage dir, wenn sich das ändert.
no-giver-gag = ⏳ Gerade ist niemand frei, um dir ein Juxgeschenk auszusuchen. Du startest trotzdem mit einem ins Spiel.
no-giver-ordinary = ⏳ Die Gästeliste hat sich geändert, und für dich ist kein Wichtel frei. Ich frage die Gäste, wer einspringt, ohne dich zu nennen.
santa-offered = 🙋 <b>{ $name }</b> möchte dein Wichtel sein. Darf ich dafür deinen Namen, deine Wünsche und deine Adresse zeigen?

## The host's panel

exclusions-heading =
    <h3>🚫 Wer wen nicht ziehen darf</h3>
    🏠 In einem <b>Haushalt</b> oder Team zieht niemand die anderen. Das schlage ich nächstes Jahr wieder vor.
    ↔️ <b>Zwei Leute</b> werden nur dieses Mal getrennt.
    ➡️ <b>Einseitig</b> heißt: Eine Person zieht eine andere nicht.
    <small>Du kannst auch Leute nennen, die noch nicht dabei sind. Wo es geht, vermeide ich auch die Paare vom letzten Jahr und dass zwei einander ziehen.</small>
exclusions-after-draw =
    Die Namen sind ausgelost, ein neuer Ausschluss kann also Lose ändern. Besorgte Wichtelgeschenke bleiben, ebenso Lose, für die es keinen Ersatz gibt. Alle erfahren von jeder Änderung.
    { $number ->
        [0] Du kannst keine Ausschlüsse mehr ändern und nicht mehr neu auslosen.
        [one] Du kannst noch einmal Ausschlüsse ändern oder neu auslosen.
       *[other] Du kannst noch { $number }-mal Ausschlüsse ändern oder neu auslosen.
    }
exclusions-none = Noch gibt es keine Ausschlüsse.
exclusions-whom = Wen darf <b>{ $name }</b> nicht ziehen?
exclusions-lift = Einen Ausschluss aufzuheben ändert kein Los, außer es schließt eine Lücke in der Auslosung.
exclusions-lift-which = Welchen aufheben?
# These three are also choices in a list, so they have no tags. Names follow the third.
exclusion-one-way = ➡️ { $giver } zieht nicht { $receiver }
exclusion-mutual = ↔️ { $first } und { $second } ziehen einander nicht
exclusion-household = 🏠 Haushalt oder Team:
exclusion-unnamed = { $number } vom letzten Mal, noch nicht dabei
# At most 150 characters each.
pick-household = 🏠 Haushalt oder Team hinzufügen
pick-mutual = ↔️ Zwei Leute trennen
pick-one-way = ➡️ Einseitig: Wähl, wer schenkt
pick-one-way-to = Wähl eine oder mehrere Personen

## A guest without a Santa

step-in-heading = <h3>🎅 Für einen Gast ohne Wichtel einspringen</h3>
