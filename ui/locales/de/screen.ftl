### The big screen: the host's link, and what the page says besides the games' own sentences.

button-big-screen = Großer Bildschirm
button-replace-link = Link ersetzen
screen-link =
    <h3>📺 Der große Bildschirm</h3>
    { $link }
    Öffne den Link, schalte den Ton ein und teile das Fenster oder den Tab samt Audio, oder zeige ihn auf einem Fernseher. Dort wird nur zugeschaut: Gespielt wird weiter hier.
screen-local = 💻 Dieser Link öffnet sich nur auf dem Computer, auf dem der Bot läuft. Wer ihn betreibt, kann das mit <code>partydice setup</code> ändern.
screen-private = <small>Wer den Link hat, sieht vom Spiel, was dieser Kanal sieht, und kein Geheimnis. Eine Stunde nach dem Spiel erlischt er. Nach <b>Noch mal</b> zeigt er das neue Spiel.</small>
screen-replace-sure = Den Link ersetzen? Der alte funktioniert dann nicht mehr, auch nicht auf Bildschirmen, die gerade offen sind.
screen-replaced = ✅ Der alte Link funktioniert nicht mehr.
screen-no-link = Dieses Spiel ist vorbei und hat keinen Link zum großen Bildschirm. Nach <b>Noch mal</b> gehört der Link zum neuen Spiel: Drück dort <b>Leitung</b>.
screen-port-busy = Ich kann den großen Bildschirm nicht öffnen: Ein anderes Programm belegt auf meinem Computer Port { $port }. Beende es und versuche es noch einmal, oder lass beim Bot <code>WEB_PORT</code> setzen. Das Spiel geht auch ohne weiter.
screen-cannot-listen = Ich kann den großen Bildschirm auf Port { $port } nicht öffnen. Wer den Bot betreibt, sollte <code>WEB_HOST</code> und <code>WEB_PORT</code> mit <code>partydice doctor</code> prüfen. Das Spiel geht auch ohne weiter.

## The page's own words. No tags. The last three stand on small tags: one short word each.

screen-reconnecting = Verbindung unterbrochen. Neuer Versuch…
screen-full = Zu viele Bildschirme sind offen. Ich warte, bis einer schließt…
screen-dead = Dieser Link funktioniert nicht. Vielleicht wurde er ersetzt, oder sein Spiel ist vorbei. Die Spielleitung kann einen neuen holen.
screen-may-sleep = Dieser Bildschirm kann sich abschalten. Damit er an bleibt, schalte Ruhezustand und Bildschirmschoner in den Einstellungen des Geräts aus.
screen-sound-on = Ton einschalten
screen-sound-off = Ton aus
screen-fullscreen = Vollbild
screen-next = danach
screen-away = weg
screen-stolen = Geklaut!

## Scenes

screen-join = Zum Mitspielen drücke <b>Mitmachen</b> in Discord
screen-join-in = Geh in Discord zu <b>#{ $channel }</b> und drücke <b>Mitmachen</b>
screen-roll-call = Wer ist da? Drücke <b>Ich bin da</b> in Discord
screen-missing = noch nicht da
screen-santas-secret = Alle wissen, wen sie beschenken. Wer dein Wichtel ist, bleibt geheim.
screen-santas-until-reveal = Alle wissen, wen sie beschenken. Wer dein Wichtel ist, bleibt bis zum Aufdecken geheim.
screen-santas-revealed = Das Geheimnis ist gelüftet: Im Kanal steht, wer wen bewichtelt hat.
screen-santas-thanks = Danke fürs Mitmachen!
screen-up-roll = Du würfelst, <b>{ $name }</b>!
screen-up-pick = <b>{ $name }</b> sucht ein Päckchen aus…
screen-up-swap = Was tauscht <b>{ $name }</b>?
screen-up-take = Bei wem greift <b>{ $name }</b> zu?
screen-up-give = Wen beschenkt <b>{ $name }</b>?
screen-up-matchmake = Wen lässt <b>{ $name }</b> tauschen?
screen-up-hand_over = Wem gibt <b>{ $name }</b> ein Geschenk ab?
screen-up-several = Ihr seid dran: <b>{ $names }</b>
screen-up-wish = Wünsch dir was, <b>{ $name }</b>!
screen-up-lay = Gib einen Wunsch zurück, <b>{ $name }</b>
screen-show = Die Show
screen-show-soon = Alle haben ein Geschenk. <b>Was ist wohl drin?</b>
screen-thanks = Alle haben genau ein Geschenk. <b>Danke fürs Mitspielen!</b>
screen-heats = Die Vorläufe
screen-heats-decided = Entschieden: <b>{ $number } von { $total }</b>
screen-final = Das Finale
screen-champion = { $name } gewinnt das Turnier!
screen-scan = Kein Discord? Scannen und mitmachen
