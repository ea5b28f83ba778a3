### The demo in the browser. Spanish, model-written.

## In the channel. "Viewing as" is on the page itself, always in English.

demo-channel = fiesta
demo-topic = Una simulación. Nada de esto llega a Discord.
demo-guide-name = Guía de la demo
demo-guide =
    <h3>👋 Esto es una simulación</h3>
    Es el bot de verdad, en un Discord de mentira dentro de tu equipo. Eres <b>{ $host }</b> y organizas tú.
    Arriba te esperan dos partidas con robots. <b>En una de ellas, pulsa Organizar y luego Empezar.</b>
    🎁 <b>Dados y regalos</b>: prueba antes <b>Envolver</b>. La campana suena después de entre { $shortest } y { $longest } minutos de intercambio.
    ✨ <b>El pozo de los deseos</b>, más arriba: una carrera de unos cinco minutos.
    🎅 <b>Amigo secreto</b>, arriba del todo, no tiene juego: pulsa <b>Organizar</b>, <b>Sortear</b> y luego <b>Mi secreto</b>.
    <small>Con <b>Viewing as</b> eres otra persona, que también puede pulsar <b>Unirme</b>. Para Dados y regalos con nombres: <b>Organizar</b>, <b>Partida</b>, <b>Ajustes</b>, <b>Sorteo secreto</b>. Escribe <code>/</code> para ver los comandos. Los MD salen en tu terminal, y <b>Mi secreto</b> muestra lo mismo.</small>
    <small>Para abrir tu propia fiesta, termina antes esta con <code>/giftdice end</code>. En un <code>/wishwell tournament</code>, esta página te sigue a tu serie. Para una oficina en mesas pequeñas, inicia <code>demo --office</code>.</small>
demo-office-title = La fiesta de la oficina
demo-office-guide =
    <h3>👋 Esto es una simulación</h3>
    Eres <b>{ $host }</b> y organizas la fiesta de una oficina de 38. El sorteo está hecho, y casi todo el mundo ha envuelto un regalo.
    1. <b>Envolver</b>, con una pista.
    2. <b>Organizar</b> y luego <b>Pasar lista</b>.
    3. <b>Empezar en mesas pequeñas</b>. Esta página te sigue a tu mesa, y de vuelta para la gala.
demo-screen = La pantalla grande, para compartir en la llamada. Ábrela en otra pestaña
demo-phone = Un invitado sin Discord. Abrir en otra pestaña
demo-budget = 15 €
demo-wishlist = Chocolate negro, calcetines raros o una planta que lo aguante todo
demo-address = El escritorio de { $name }, segundo piso

## In the terminal

demo-ready =
    Esto es una simulación: el bot de verdad en un Discord de mentira, solo en este equipo.

      { $url }

    Abre esa dirección. Eres { $host } y organizas tú.
    { $first }
    Los MD aparecen aquí. Ctrl-C cierra la demo y no se guarda nada.
demo-first = Pulsa Organizar en cualquiera de ellos, y luego Empezar o Sortear.
demo-office-first = Pulsa Organizar para pasar lista, y luego Empezar en mesas pequeñas.
demo-dm = MD para { $name }:
demo-port-refused = Este equipo no deja que la demo use el puerto { $port }. Elige otro u omite --port.
demo-ended = La demo ha terminado.
