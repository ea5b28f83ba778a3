### The big screen: the host's link, and what the page says besides the games' own sentences.

button-big-screen = Großer Bildschirm
button-replace-link = Link ersetzen
screen-link =
    ### 📺 Der große Bildschirm
    { $link }
    Öffne den Link, schalte den Ton ein und teile das Fenster oder den Tab samt Audio, oder zeige ihn auf einem Fernseher. Dort wird nur zugeschaut: Gespielt wird weiter hier.
screen-local = 💻 Dieser Link öffnet sich nur auf dem Computer, auf dem der Bot läuft. Für jeden anderen muss beim Bot `PUBLIC_URL` gesetzt werden.
screen-private = -# Wer den Link hat, sieht vom Spiel, was dieser Kanal sieht, und kein Geheimnis. Eine Stunde nach dem Spiel erlischt er. Nach **Noch mal** zeigt er das neue Spiel.
screen-replace-sure = Den Link ersetzen? Der alte funktioniert dann nicht mehr, auch nicht auf Bildschirmen, die gerade offen sind.
screen-replaced = ✅ Der alte Link funktioniert nicht mehr.
screen-no-link = Dieses Spiel ist vorbei und hat keinen Link zum großen Bildschirm. Nach **Noch mal** gehört der Link zum neuen Spiel: Drück dort **Leitung**.
screen-port-busy = Ich kann den großen Bildschirm nicht öffnen: Ein anderes Programm belegt auf meinem Computer Port { $port }. Beende es und versuche es noch einmal, oder lass beim Bot `WEB_PORT` setzen. Das Spiel geht auch ohne weiter.
screen-cannot-listen = Ich kann den großen Bildschirm auf Port { $port } nicht öffnen. Wer den Bot betreibt, sollte `WEB_HOST` und `WEB_PORT` mit `partydice doctor` prüfen. Das Spiel geht auch ohne weiter.

## The page's own words. No markdown. The last three stand on small tags: one short word each.

screen-reconnecting = Verbindung unterbrochen. Neuer Versuch…
screen-full = Zu viele Bildschirme sind offen. Ich warte, bis einer schließt…
screen-dead = Dieser Link funktioniert nicht. Vielleicht wurde er ersetzt, oder sein Spiel ist vorbei. Die Spielleitung bekommt einen Link in Discord.
screen-may-sleep = Dieser Bildschirm kann sich abschalten. Damit er an bleibt, schalte Ruhezustand und Bildschirmschoner in den Einstellungen des Geräts aus.
screen-sound-on = Ton einschalten
screen-sound-off = Ton aus
screen-fullscreen = Vollbild
screen-next = danach
screen-away = weg
screen-stolen = Geklaut!

## Scenes

screen-join = Zum Mitspielen drücke **Mitmachen** in Discord
screen-join-in = Geh in Discord zu **#{ $channel }** und drücke **Mitmachen**
screen-roll-call = Wer ist da? Drücke **Ich bin da** in Discord
screen-missing = noch nicht da
screen-santas-secret = Alle wissen, wen sie beschenken. Wer dein Wichtel ist, bleibt geheim.
screen-santas-until-reveal = Alle wissen, wen sie beschenken. Wer dein Wichtel ist, bleibt bis zum Aufdecken geheim.
screen-santas-revealed = Das Geheimnis ist gelüftet: Im Kanal steht, wer wen bewichtelt hat.
screen-santas-thanks = Danke fürs Mitmachen!
screen-up-roll = Du würfelst, **{ $name }**!
screen-up-pick = **{ $name }** sucht ein Päckchen aus…
screen-up-swap = Was tauscht **{ $name }**?
screen-up-take = Bei wem greift **{ $name }** zu?
screen-up-give = Wen beschenkt **{ $name }**?
screen-up-matchmake = Wen lässt **{ $name }** tauschen?
screen-up-hand_over = Wem gibt **{ $name }** ein Geschenk ab?
screen-up-several = Ihr seid dran: **{ $names }**
screen-up-wish = Wünsch dir was, **{ $name }**!
screen-up-lay = Gib einen Wunsch zurück, **{ $name }**
screen-show = Die Show
screen-show-soon = Alle haben ein Geschenk. **Was ist wohl drin?**
screen-thanks = Alle haben genau ein Geschenk. **Danke fürs Mitspielen!**
screen-heats = Die Vorläufe
screen-heats-decided = Entschieden: **{ $number } von { $total }**
screen-final = Das Finale
screen-champion = { $name } gewinnt das Turnier!
