### The demo in the browser. Spanish, model-written.

## In the channel. "Viewing as" is on the page itself, always in English.

demo-channel = fiesta
demo-topic = Una simulación. Nada de esto llega a Discord.
demo-guide-name = Guía de la demo
demo-guide =
    ### 👋 Esto es una simulación
    Es el bot de verdad, en un Discord de mentira dentro de tu equipo. Eres **{ $host }** y organizas tú.
    Arriba te esperan dos partidas con robots. **Pulsa Empezar en una.**
    🎁 **Dados y regalos**: prueba antes **Envolver**. La campana suena después de entre { $shortest } y { $longest } minutos de intercambio.
    ✨ **El pozo de los deseos**, más arriba: una carrera de unos cinco minutos.
    🎅 **Amigo secreto**, arriba del todo, no tiene juego: pulsa **Sortear** y luego **Mi secreto**.
    -# Con **Viewing as** eres otra persona, que también puede pulsar **Unirme**. Para Dados y regalos con nombres: **Organizar** y luego **Sorteo secreto** en la lista. Escribe `/` para ver los comandos. Los MD salen en tu terminal, y **Mi secreto** muestra lo mismo.
    -# Para abrir tu propia fiesta, termina antes esta con `/giftdice end`. En un `/wishwell tournament`, esta página te sigue a tu serie. Para una oficina en mesas pequeñas, inicia `demo --office`.
demo-office-title = La fiesta de la oficina
demo-office-guide =
    ### 👋 Esto es una simulación
    Eres **{ $host }** y organizas la fiesta de una oficina de 38. El sorteo está hecho, y casi todo el mundo ha envuelto un regalo.
    1. **Envolver**, con una pista.
    2. **Organizar** y luego **Pasar lista**.
    3. **Empezar en mesas pequeñas**. Esta página te sigue a tu mesa, y de vuelta para la gala.
demo-screen = La pantalla grande, para compartir en la llamada. Ábrela en otra pestaña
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
demo-first = Pulsa Empezar en cualquiera de los dos juegos, o Sortear en el amigo secreto.
demo-office-first = Pulsa Organizar para pasar lista, y luego Empezar en mesas pequeñas.
demo-dm = MD para { $name }:
demo-port-refused = Este equipo no deja que la demo use el puerto { $port }. Elige otro u omite --port.
demo-ended = La demo ha terminado.
