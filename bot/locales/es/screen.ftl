### The big screen: the host's link, and what the page says besides the games' own sentences.

button-big-screen = Pantalla grande
button-replace-link = Cambiar el enlace
screen-link =
    ### 📺 La pantalla grande
    { $link }
    Ábrela, activa el sonido y comparte esa ventana o pestaña con su audio, o ponla en una tele. Solo sirve para mirar: se sigue jugando aquí.
screen-local = 💻 Este enlace solo se abre en el ordenador donde funciona el bot. Para cualquier otro, quien lo gestiona debe configurar `PUBLIC_URL`.
screen-private = -# Quien tenga el enlace ve del juego lo mismo que este canal, y ningún secreto. Deja de funcionar una hora después de la partida. Tras **Otra partida** muestra la nueva.
screen-replace-sure = ¿Cambiar el enlace? El anterior dejará de funcionar, también en las pantallas que estén abiertas.
screen-replaced = ✅ El enlace anterior ya no funciona.
screen-no-link = Esta partida ha terminado y no tiene enlace a la pantalla grande. Tras **Otra partida**, el enlace pasa a la nueva: pulsa allí **Organizar**.
screen-port-busy = No puedo abrir la pantalla grande: otro programa usa el puerto { $port } de mi ordenador. Ciérralo y vuelve a intentarlo, o pide a quien gestiona el bot que configure `WEB_PORT`. El juego sigue sin ella.
screen-cannot-listen = No puedo abrir la pantalla grande en el puerto { $port }. Pide a quien gestiona el bot que revise `WEB_HOST` y `WEB_PORT` con `partydice doctor`. El juego sigue sin ella.

## The page's own words. No markdown. The last three stand on small tags: one short word each.

screen-reconnecting = Sin conexión. Reconectando…
screen-full = Hay demasiadas pantallas abiertas. Esperando a que se cierre una…
screen-dead = Este enlace no funciona. Puede que se haya sustituido o que su partida haya terminado. Quien organiza consigue uno en Discord.
screen-may-sleep = Esta pantalla puede apagarse sola. Para evitarlo, desactiva la suspensión y el salvapantallas en los ajustes del dispositivo.
screen-sound-on = Activar el sonido
screen-sound-off = Silenciar
screen-fullscreen = Pantalla completa
screen-next = sigue
screen-away = ausente
screen-stolen = ¡Robado!

## Scenes

screen-join = Para participar, pulsa **Unirme** en Discord
screen-join-in = Entra en **#{ $channel }** en Discord y pulsa **Unirme**
screen-roll-call = ¡Pasamos lista! Pulsa **Presente** en Discord
screen-missing = aún no está
screen-santas-secret = Todo el mundo sabe a quién le regala. Quién te regala a ti seguirá siendo un secreto.
screen-santas-until-reveal = Todo el mundo sabe a quién le regala. Quién te regala a ti será un secreto hasta que se revele.
screen-santas-revealed = Se acabó el secreto: en el canal puedes ver quién regalaba a quién.
screen-santas-thanks = ¡Gracias por participar!
screen-up-roll = ¡Te toca tirar, **{ $name }**!
screen-up-pick = **{ $name }** está eligiendo un paquete…
screen-up-swap = ¿Qué cambiará **{ $name }**?
screen-up-take = ¿A quién le quitará **{ $name }** un regalo?
screen-up-give = ¿Quién recibirá un regalo de **{ $name }**?
screen-up-matchmake = ¿A quiénes hará cambiar **{ $name }**?
screen-up-hand_over = ¿A quién cederá **{ $name }** un regalo?
screen-up-several = Turno de: **{ $names }**
screen-up-wish = ¡Pide un deseo, **{ $name }**!
screen-up-lay = Devuelve un deseo, **{ $name }**
screen-show = El gran momento
screen-show-soon = Todo el mundo tiene un regalo. **¿Qué habrá dentro?**
screen-thanks = Cada cual tiene exactamente un regalo. **¡Gracias por jugar!**
screen-heats = Las series
screen-heats-decided = Decididas: **{ $number } de { $total }**
screen-final = La final
screen-champion = ¡{ $name } gana el torneo!
