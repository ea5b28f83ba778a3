### The demo in the browser. German, model-written.

## In the channel. "Viewing as" is on the page itself, always in English.

demo-channel = feier
demo-topic = Eine Simulation. Nichts davon erreicht Discord.
demo-guide-name = Demo-Guide
demo-guide =
    ### 👋 Das ist eine Simulation
    Der echte Bot, auf einem nachgebauten Discord auf deinem Rechner. Du bist **{ $host }** und leitest das Spiel.
    Oben warten zwei Spiele mit Robotern. **Drück bei einem auf Start.**
    🎁 **Würfelwichteln**: Probier zuerst **Einpacken**. Die Glocke läutet nach { $shortest } bis { $longest } Minuten Tauschen.
    ✨ **Der Wunschbrunnen**, weiter oben: ein Rennen von etwa fünf Minuten.
    🎅 **Wichteln**, ganz oben, kommt ohne Spiel aus: Drück **Auslosen**, dann **Geheim**.
    -# Mit **Viewing as** wirst du zu einer anderen Person, die auch **Mitmachen** kann. Für Würfelwichteln mit Namen: **Leitung**, dann in der Liste **Auslosung**. Tipp `/` für die Befehle. DMs erscheinen im Terminal, und **Geheim** zeigt dasselbe.
    -# Für eine eigene Feier beende diese zuerst mit `/giftdice end`. Bei `/wishwell tournament` folgt dir diese Seite in deinen Vorlauf. Für ein Büro an kleinen Tischen starte `demo --office`.
demo-office-title = Die Bürofeier
demo-office-guide =
    ### 👋 Das ist eine Simulation
    Du bist **{ $host }** und leitest die Feier eines Büros mit 38 Leuten. Die Lose sind gezogen, fast alle haben eingepackt.
    1. **Einpacken**, mit einem Hinweis.
    2. **Leitung**, dann **Anwesenheit abfragen**.
    3. **An kleinen Tischen starten**. Diese Seite folgt dir an deinen Tisch und zurück zur Show.
demo-screen = Der große Bildschirm, zum Teilen im Call. In eigenem Tab öffnen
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
demo-first = Drück bei einem der Spiele auf Start oder beim Wichteln auf Auslosen.
demo-office-first = Frag unter Leitung die Anwesenheit ab, und drück dann An kleinen Tischen starten.
demo-dm = DM an { $name }:
demo-port-refused = Dieser Rechner lässt die Demo nicht an Port { $port }. Wähl einen anderen oder lass --port weg.
demo-ended = Die Demo ist beendet.
