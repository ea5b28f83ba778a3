### Secret Santa. A message secretsanta--x takes the place of the message x. Spanish, model-written.

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-secretsanta = Sortea un amigo secreto, con listas de deseos
command-secretsanta-new = Invita a este canal a un amigo secreto. Todas las opciones se pueden cambiar después
command-secretsanta-new-date = Para cuándo deben llegar los regalos, por ejemplo: 18 dic
    .name = fecha
command-secretsanta-board = Trae la invitación al final del canal
command-secretsanta-me = Mira en privado quién te tocó y qué hacer ahora
command-secretsanta-end = Cierra o cancela el amigo secreto de este canal

## Its own words

secretsanta-name = Amigo secreto
secretsanta-invitation = Pulsa <b>Unirme</b>. Tras el sorteo sabrás en privado a quién le haces un regalo. Esa persona nunca sabrá que fuiste tú.
secretsanta-next-close = 🎉 <b>Han llegado todos los regalos.</b> Para cerrar el amigo secreto, pulsa <b>Terminar</b>.

## In place of words about games

secretsanta--assignment-ordinary = 🎅 Le haces un <b>regalo de amigo secreto</b> a <b>{ $name }</b>.
secretsanta--closing-drawn = ⏳ Este amigo secreto se cierra el { $date }. El sorteo seguirá en pie 45 días más, pero nadie podrá unirse.
secretsanta--button-pace = Idioma
secretsanta--button-end-now = Cancelar todo
secretsanta--field-language = Idioma de la invitación
secretsanta--status-cancelled = Este amigo secreto se canceló.
secretsanta--status-expired = Este amigo secreto se cerró.
secretsanta--left = Saliste del amigo secreto.
secretsanta--ended = El amigo secreto queda cancelado.
secretsanta--cancel-sure = ¿Cancelar este amigo secreto? No se puede deshacer.
secretsanta--board-posted = La invitación está ahora al final del canal.
secretsanta--remove-explained = Quitar a alguien es igual que si se fuera.
secretsanta--remove-sure = ¿Quitar a <b>{ $name }</b> del amigo secreto?
secretsanta--cohosts-explained = Tus ayudantes pueden hacer lo mismo que tú al organizar, y no hace falta que participen.
secretsanta--move-explained = El amigo secreto se mueve tal como está, con toda su gente.
secretsanta--moved = El amigo secreto se mudó a { $channel }.
secretsanta--refused-full = Este amigo secreto está completo: admite { $number } participantes.
secretsanta--refused-not_playing = No estás en este amigo secreto. Pulsa <b>Unirme</b> para participar.
secretsanta--refused-no_such_player = Esa persona ya no participa. Vuelve a elegir.
secretsanta--refused-over = Este amigo secreto se cerró.
secretsanta--refused-not_an_option = Esa no es una de las opciones.
secretsanta--refused-not_now = Ahora no se puede.
secretsanta--refused-already_joined = Ya estás dentro.
secretsanta--refused-exchange_nobody_to_ask = Una persona ficticia no tiene respuestas. Confía en tu instinto.
secretsanta--rehearsal-open = 🎭 Tu ensayo está en { $thread }, con personas ficticias. Nada de lo que pase allí afecta al amigo secreto de verdad.
secretsanta--button-again = Otro amigo secreto
secretsanta--button-move-here = Traer el n.º { $number }
secretsanta--button-erase-unreadable = Borrar el amigo secreto
secretsanta--move-offers = Aquí no hay ningún amigo secreto. Abre uno con <code>/{ $command } new</code> o trae uno de los que organizas:
secretsanta--problem-no-game = Aquí no hay ningún amigo secreto. Abre uno con <code>/{ $command } new</code>.
secretsanta--problem-cannot-move = No puedo llevar el amigo secreto allí. Ve a ese canal y usa <code>/{ $command } board</code>.
secretsanta--problem-gone = Este amigo secreto ya no existe. Abre otro con <code>/secretsanta new</code>.
secretsanta--problem-server-full = Este servidor ya tiene { $number } actividades sin terminar, que es el límite. Termina una primero.
secretsanta--problem-unexpected = Algo falló por mi parte. No se perdió nada: prueba otra vez.
secretsanta--problem-unknown-control = Ese botón ya no sirve. Usa los de la invitación.
secretsanta--problem-unreadable = No puedo leer los datos guardados de este amigo secreto. Quien lo abrió, o quien modera, puede borrarlo con <code>/{ $command } end</code>.
secretsanta--unreadable-erase = No puedo leer los datos guardados de este amigo secreto, así que no puede seguir. Quizá pueda arreglarlo quien administra el bot. O bórralo ahora, con todo lo que se escribió para él, y el canal queda libre.
secretsanta--dm-no-permission =
    ⚠️ No puedo publicar en el amigo secreto que organizas en { $link }. Me falta: { $permissions }.
    No se pierde nada. Seguirá solo en cuanto tenga permiso, o puedes moverlo usando <code>/{ $command } board</code> en otro canal.
secretsanta--dm-no-channel =
    ⚠️ No puedo publicar en el amigo secreto que organizas en { $link }. Puede que el canal se haya borrado, esté oculto para mí o sea un hilo bloqueado.
    No se pierde nada. Vuelve a abrirlo, o usa <code>/{ $command } board</code> en otro canal para llevar allí el amigo secreto. Si el canal se ha borrado, se cierra tras 7 días sin uso.
secretsanta--care-heading =
    <h3>🤝 A tu cargo</h3>
    Lees sus secretos y escribes sus deseos.
