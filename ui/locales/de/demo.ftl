### The demo in the browser. German, model-written.

## In the channel. "Viewing as" is on the page itself, always in English.

demo-channel = feier
demo-topic = Eine Simulation. Nichts davon erreicht Discord.
demo-guide-name = Demo-Guide
demo-guide =
    <h3>👋 Das ist eine Simulation</h3>
    Der echte Bot, auf einem nachgebauten Discord auf deinem Rechner. Du bist <b>{ $host }</b> und leitest das Spiel.
    Oben warten zwei Spiele mit Robotern. <b>Drück bei einem auf Leitung und dann auf Start.</b>
    🎁 <b>Würfelwichteln</b>: Probier zuerst <b>Einpacken</b>. Die Glocke läutet nach { $shortest } bis { $longest } Minuten Tauschen.
    ✨ <b>Der Wunschbrunnen</b>, weiter oben: ein Rennen von etwa fünf Minuten.
    🎅 <b>Wichteln</b>, ganz oben, kommt ohne Spiel aus: Drück <b>Leitung</b>, <b>Auslosen</b> und dann <b>Geheim</b>.
    <small>Mit <b>Viewing as</b> wirst du zu einer anderen Person, die auch <b>Mitmachen</b> kann. Für Würfelwichteln mit Namen: <b>Leitung</b>, <b>Spiel</b>, <b>Einstellungen</b>, <b>Auslosung</b>. Tipp <code>/</code> für die Befehle. DMs erscheinen im Terminal, und <b>Geheim</b> zeigt dasselbe.</small>
    <small>Für eine eigene Feier beende diese zuerst mit <code>/giftdice end</code>. Bei <code>/wishwell tournament</code> folgt dir diese Seite in deinen Vorlauf. Für ein Büro an kleinen Tischen starte <code>demo --office</code>.</small>
demo-office-title = Die Bürofeier
demo-office-guide =
    <h3>👋 Das ist eine Simulation</h3>
    Du bist <b>{ $host }</b> und leitest die Feier eines Büros mit 38 Leuten. Die Lose sind gezogen, fast alle haben eingepackt.
    1. <b>Einpacken</b>, mit einem Hinweis.
    2. <b>Leitung</b>, dann <b>Anwesenheit abfragen</b>.
    3. <b>An kleinen Tischen starten</b>. Diese Seite folgt dir an deinen Tisch und zurück zur Show.
demo-screen = Der große Bildschirm, zum Teilen im Call. In eigenem Tab öffnen
demo-phone = Ein Gast ohne Discord. In eigenem Tab öffnen
demo-budget = 15 €
demo-wishlist = Dunkle Schokolade, bunte Socken oder eine Pflanze, die alles überlebt
demo-address = Schreibtisch von { $name }, zweiter Stock

## In the terminal

demo-ready =
    Das ist eine Simulation: der echte Bot auf einem nachgebauten Discord, nur auf diesem Rechner.

      { $url }

    Öffne diese Adresse. Du bist { $host } und leitest das Spiel.
    { $first }
    DMs erscheinen hier. Strg-C beendet die Demo, und nichts wird gespeichert.
demo-first = Drück bei einem davon auf Leitung und dann auf Start oder Auslosen.
demo-office-first = Frag unter Leitung die Anwesenheit ab, und drück dann An kleinen Tischen starten.
demo-dm = DM an { $name }:
demo-port-refused = Dieser Rechner lässt die Demo nicht an Port { $port }. Wähl einen anderen oder lass --port weg.
demo-ended = Die Demo ist beendet.
