### When Discord or a server stands in the way, and a server's list of games.

problem-private-thread = No puedo publicar en este hilo privado porque no soy miembro. Mencióname aquí ({ $bot }) para añadirme y vuelve a intentarlo.
problem-post-forbidden = Discord no me deja publicar ahí. Puede que el canal esté oculto para mí o sea un hilo bloqueado o privado. Pide a un admin que deje entrar a { $bot }, o usa otro canal.
problem-post-rejected = Discord ha rechazado mi mensaje. Puede que un filtro de este servidor haya parado una palabra o un enlace. Prueba con otras palabras.
problem-post-delayed = Discord no acepta mis mensajes ahí en este momento. La partida está guardada y la publicaré en cuanto pueda.
uploads-restricted = Discord ha restringido la subida de archivos en este servidor, así que la partida sigue sin imágenes. El texto dice todo lo necesario.

## For the hosts, when a message cannot be made or Discord rejects it

alert-channel-message =
    ⚠️ No pude publicar un mensaje del juego que organizas en { $link }. Sigo intentándolo, y el juego continúa.
    Puede que un filtro haya bloqueado una palabra o un enlace: si es así, cambia ese texto. Si no, avisa a quien administra este bot.
alert-dm =
    ⚠️ No pude enviar un MD del juego que organizas en { $link }. Para quién es sigue siendo secreto. Sigo intentándolo, y esa persona puede consultar sus novedades en el juego.
    Puede que un filtro haya bloqueado una palabra o un enlace. Si vuelve a pasar, avisa a quien administra este bot.

## /partydice games

command-partydice-games = Muestra y termina tus partidas abiertas o, si moderas, las de todo el servidor
wishwell-name = { wishwell-title }
tournament-name = Torneo del pozo de los deseos
timer-name = El reloj oculto
problem-too-many-own-games = Ya tienes { $number } partidas sin terminar en este servidor, que es el límite. Con <code>/partydice games</code> puedes verlas y terminarlas.
games-none = No hay partidas sin terminar que mostrar.
games-own = <b>Partidas sin terminar que abriste: { $number }</b>
games-of-the-server = <b>Partidas sin terminar en este servidor: { $number }</b>
games-of-one = <b>Partidas sin terminar que abrió esta persona: { $number }</b>
games-entry-open = { $number }. <b>{ $game }</b> en { $channel }, de { $name }, abierta
games-entry-playing = { $number }. <b>{ $game }</b> en { $channel }, de { $name }, en juego
games-count = Partidas: { $number }
games-end-which = Terminar una partida…
games-whose = Ver las partidas de una persona…
button-end-all = Terminarlas todas
games-end-all-sure = ¿Terminar todas las partidas que abrió esta persona ({ $number })? Las que no han empezado se cancelan, aunque ya haya sorteo. No se puede deshacer.
games-ended = Esas partidas han terminado.
