### When Discord or a server stands in the way, and a server's list of games.

problem-private-thread = In diesem privaten Thread kann ich nicht schreiben, weil ich kein Mitglied bin. Erwähne mich hier ({ $bot }), dann bin ich dabei, und versuch es noch einmal.
problem-post-forbidden = Discord lässt mich dort nicht schreiben. Vielleicht ist der Kanal vor mir verborgen oder ein gesperrter oder privater Thread. Bitte einen Admin, { $bot } hineinzulassen, oder nimm einen anderen Kanal.
problem-post-rejected = Discord hat meine Nachricht abgelehnt. Vielleicht hat ein Filter dieses Servers ein Wort oder einen Link darin gestoppt. Versuch es mit anderen Worten.
problem-post-delayed = Discord nimmt dort gerade keine Nachrichten von mir an. Das Spiel ist gespeichert, und ich zeige es, sobald ich kann.
uploads-restricted = Discord hat Uploads auf diesem Server eingeschränkt, deshalb läuft das Spiel ohne Bilder. Im Text steht alles, was ihr braucht.

## For the hosts, when a message cannot be made or Discord rejects it

alert-channel-message =
    ⚠️ Ich konnte eine Nachricht für das Spiel nicht posten, das du in { $link } leitest. Ich versuche es weiter, und das Spiel läuft weiter.
    Vielleicht hat ein Filter ein Wort oder einen Link blockiert: Ändere dann diesen Text. Sag sonst der Person Bescheid, die diesen Bot betreibt.
alert-dm =
    ⚠️ Ich konnte eine DM für das Spiel nicht schicken, das du in { $link } leitest. Für wen sie ist, bleibt geheim. Ich versuche es weiter, und die Person kann ihre Neuigkeiten beim Spiel nachlesen.
    Vielleicht hat ein Filter ein Wort oder einen Link blockiert. Wenn das wieder passiert, sag der Person Bescheid, die diesen Bot betreibt.

## /partydice games

command-partydice-games = Deine offenen Spiele auflisten und beenden, als Moderator die des ganzen Servers
wishwell-name = { wishwell-title }
tournament-name = Wunschbrunnen-Turnier
timer-name = Die geheime Uhr
problem-too-many-own-games = Du hast auf diesem Server schon { $number } offene Spiele, mehr geht nicht. Mit <code>/partydice games</code> siehst und beendest du sie.
games-none = Es gibt keine offenen Spiele aufzulisten.
games-own = <b>Offene Spiele, die du eröffnet hast: { $number }</b>
games-of-the-server = <b>Offene Spiele auf diesem Server: { $number }</b>
games-of-one = <b>Offene Spiele, die diese Person eröffnet hat: { $number }</b>
games-entry-open = { $number }. <b>{ $game }</b> in { $channel }, eröffnet von { $name }, offen
games-entry-playing = { $number }. <b>{ $game }</b> in { $channel }, eröffnet von { $name }, läuft
games-count = Spiele: { $number }
games-end-which = Ein Spiel beenden…
games-whose = Die Spiele einer Person zeigen…
button-end-all = Alle beenden
games-end-all-sure = Alle Spiele beenden, die diese Person eröffnet hat ({ $number })? Was nicht gestartet ist, wird abgesagt, auch nach der Auslosung. Das lässt sich nicht rückgängig machen.
games-ended = Diese Spiele sind beendet.
