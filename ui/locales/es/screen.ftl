### The big screen: the host's link, and what the page says besides the games' own sentences.

button-big-screen = Pantalla grande
button-replace-link = Cambiar el enlace
screen-link =
    <h3>📺 La pantalla grande</h3>
    { $link }
    Ábrela, activa el sonido y comparte esa ventana o pestaña con su audio, o ponla en una tele. Solo sirve para mirar: se sigue jugando aquí.
screen-local = 💻 Este enlace solo se abre en el ordenador donde funciona el bot. Para cambiarlo, quien lo gestiona puede usar <code>partydice setup</code>.
screen-private = <small>Quien tenga el enlace ve del juego lo mismo que este canal, y ningún secreto. Deja de funcionar una hora después de la partida. Tras <b>Otra partida</b> muestra la nueva.</small>
screen-replace-sure = ¿Cambiar el enlace? El anterior dejará de funcionar, también en las pantallas que estén abiertas.
screen-replaced = ✅ El enlace anterior ya no funciona.
screen-no-link = Esta partida ha terminado y no tiene enlace a la pantalla grande. Tras <b>Otra partida</b>, el enlace pasa a la nueva: pulsa allí <b>Organizar</b>.
screen-port-busy = No puedo abrir la pantalla grande: otro programa usa el puerto { $port } de mi ordenador. Ciérralo y vuelve a intentarlo, o pide a quien gestiona el bot que configure <code>WEB_PORT</code>. El juego sigue sin ella.
screen-cannot-listen = No puedo abrir la pantalla grande en el puerto { $port }. Pide a quien gestiona el bot que revise <code>WEB_HOST</code> y <code>WEB_PORT</code> con <code>partydice doctor</code>. El juego sigue sin ella.

## The page's own words. No tags. The last three stand on small tags: one short word each.

screen-reconnecting = Sin conexión. Reconectando…
screen-full = Hay demasiadas pantallas abiertas. Esperando a que se cierre una…
screen-dead = Este enlace no funciona. Puede que se haya sustituido o que su partida haya terminado. Quien organiza puede conseguir uno nuevo.
screen-may-sleep = Esta pantalla puede apagarse sola. Para evitarlo, desactiva la suspensión y el salvapantallas en los ajustes del dispositivo.
screen-sound-on = Activar el sonido
screen-sound-off = Silenciar
screen-fullscreen = Pantalla completa
screen-next = sigue
screen-away = ausente
screen-stolen = ¡Robado!

## Scenes

screen-join = Para participar, pulsa <b>Unirme</b> en Discord
screen-join-in = Entra en <b>#{ $channel }</b> en Discord y pulsa <b>Unirme</b>
screen-roll-call = ¡Pasamos lista! Pulsa <b>Presente</b> en Discord
screen-missing = aún no está
screen-santas-secret = Todo el mundo sabe a quién le regala. Quién te regala a ti seguirá siendo un secreto.
screen-santas-until-reveal = Todo el mundo sabe a quién le regala. Quién te regala a ti será un secreto hasta que se revele.
screen-santas-revealed = Se acabó el secreto: en el canal puedes ver quién regalaba a quién.
screen-santas-thanks = ¡Gracias por participar!
screen-up-roll = ¡Te toca tirar, <b>{ $name }</b>!
screen-up-pick = <b>{ $name }</b> está eligiendo un paquete…
screen-up-swap = ¿Qué cambiará <b>{ $name }</b>?
screen-up-take = ¿A quién le quitará <b>{ $name }</b> un regalo?
screen-up-give = ¿Quién recibirá un regalo de <b>{ $name }</b>?
screen-up-matchmake = ¿A quiénes hará cambiar <b>{ $name }</b>?
screen-up-hand_over = ¿A quién cederá <b>{ $name }</b> un regalo?
screen-up-several = Turno de: <b>{ $names }</b>
screen-up-wish = ¡Pide un deseo, <b>{ $name }</b>!
screen-up-lay = Devuelve un deseo, <b>{ $name }</b>
screen-show = El gran momento
screen-show-soon = Todo el mundo tiene un regalo. <b>¿Qué habrá dentro?</b>
screen-thanks = Cada cual tiene exactamente un regalo. <b>¡Gracias por jugar!</b>
screen-heats = Las series
screen-heats-decided = Decididas: <b>{ $number } de { $total }</b>
screen-final = La final
screen-champion = ¡{ $name } gana el torneo!
screen-scan = ¿Sin Discord? Escanea y únete
