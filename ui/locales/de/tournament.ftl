### A Wishing Well tournament. A "heat" is one of the races that come before the final.
### A message `tournament--<key>` takes the place of `<key>` here.

## The command. Descriptions have at most 100 characters; a .name is one lower-case word.

command-wishwell-tournament = Eröffne ein Turnier für bis zu 100: Vorläufe in Threads, dann ein Finale
command-wishwell-tournament-face_up = { command-wishwell-new-face_up }
    .name = { command-wishwell-new-face_up.name }

tournament-opened = Dein Turnier ist eröffnet, und du hast schon einen Platz. Wenn alle da sind, drück <b>Leitung</b> und dann <b>Start</b>, und ich schicke sie in ihre Vorläufe.
tournament-end-sure = Das Turnier jetzt beenden, mit allen Rennen? Niemand holt den Titel, und das lässt sich nicht rückgängig machen.
next-heats = ✅ <b>Nichts zu tun:</b> Das Finale beginnt von selbst, sobald der letzte Vorlauf entschieden ist.

## The lobby

# Drawn in a picture: no tags or emoji.
tournament-subtitle = Ein Turnier für bis zu 100 Personen
tournament--wishwell-invitation = <b>{ $host }</b> lädt zum Turnier ein. Drück <b>Mitmachen</b> und sei dabei!
tournament--wishwell-set-up = Dieses Turnier
tournament-plan-one-race = 🏁 Vorerst ein einziges Rennen. Ab sieben Personen gibt es Vorläufe und ein Finale.
# $number is at least 2.
tournament-plan = 🏁 { $number } Vorläufe zugleich, jeder in seinem Thread. Ich pinge dich in deinem.
tournament-winners = 🏅 Wer einen Vorlauf gewinnt, spielt das Finale.
tournament-fastest-six = 🏅 Ins Finale kommen die sechs, die mit den wenigsten Zügen gewonnen haben.
tournament--refused-full = Dieses Turnier ist voll: Es hat { $number } Plätze. Eröffne ein neues in einem anderen Kanal.

## Threads

# It begins with the emoji and a space.
tournament--room-label = { $emoji } Vorlauf { $number }: { $name }
tournament--started-in-room = 🎲 <b>Hier ist dein Platz,</b> in { $room }. Nur ein Sieg führt ins Finale!
tournament--rooms-no-threads-here = Mehr als sechs spielen Vorläufe, und die brauchen Threads, die es in dieser Art von Kanal nicht gibt. Verschiebe das Turnier unter <b>Leitung</b> in einen Textkanal.
tournament--rooms-no-permission = Mehr als sechs spielen Vorläufe, und die brauchen Threads. Dafür fehlt mir: { $permissions }. Frag die Server-Admins oder verschiebe das Turnier unter <b>Leitung</b> in einen anderen Kanal.
tournament--rooms-refused = Die Vorläufe brauchen Threads, und Discord wollte gerade keine anlegen. Nichts ist verloren: Drück in einer Minute noch einmal <b>Start</b>.

## The standings. Seventeen heats share one message, so keep these short.

tournament-title-heats = Der Wunschbrunnen: die Vorläufe
tournament-homeward = ⛲ auf dem Heimweg
# $number is never 1.
tournament-result = <b>{ $name }</b> · in { $number } Zügen daheim
tournament-result-last-one = <b>{ $name }</b> · allein übrig
tournament-result-left = <b>{ $name }</b> · gewann, ist aber raus
tournament-progress = Entschiedene Vorläufe: <b>{ $number } von { $total }</b>. Das Finale folgt hier.

## After a heat

tournament-heat-won = <h2>🏆 { $name } gewinnt den Vorlauf!</h2>
tournament-line-final = 🏁 Das Finale hat begonnen. <a to={ $link }>Kommt dazu!</a>
tournament-line-missed = Sechs andere liegen vorn, also verpasst <b>{ $name }</b> es knapp.
tournament-went-to = 👑 Das Turnier ging an <b>{ $name }</b>.
button-tournament-back = Zurück zum Turnier

## The final

tournament-results = Die Vorläufe sind vorbei
tournament-final-called = 🏁 <b>Das Finale beginnt, genau hier!</b> Alle anderen: Kommt und feuert an.
tournament-lone-finalist = 🏁 Von allen, die einen Vorlauf gewonnen haben, ist nur noch <b>{ $name }</b> da. Ein Finale braucht es also nicht.
tournament-title-final = Der Wunschbrunnen: das Finale
tournament-champion = <h2>👑 { $name } holt den Titel!</h2>
tournament-no-champion = Niemand, der einen Vorlauf gewonnen hat, ist noch dabei. Der Titel bleibt also frei.

## Refusals. Each says what to do instead.

tournament-heat-over = Dein Vorlauf ist vorbei. Schau den anderen zu oder warte in { $channel }: Dort pinge ich alle, die ins Finale kommen.
tournament-only-finalists = Das Finale spielen nur die Schnellsten aus den Vorläufen. Bleib und feuere sie an!
tournament-only-watching = Du bist in diesem Turnier nicht dabei, und es läuft schon. Schau zu, wo du magst, und mach beim nächsten mit.
tournament-leave-out = Deine Rennen sind vorbei. Du kannst einfach gehen oder weiter zuschauen. Trotzdem aus dem Turnier aussteigen?
