### /partydice, and words that are used everywhere. Spanish, model-written.

language-name = Español
on = Sí
off = No
seconds = { $number } segundos
# In place of the name of a person who asked to be forgotten.
someone = Alguien
# Separated by a comma and a space.
computer-names = Turrón, Canela, Cascabel, Mazapán, Buñuelo, Cometa, Piñata, Copito, Cacao, Confeti, Churro, Chispa

## Commands. Descriptions have at most 100 characters; a .name is one lower-case word.

command-partydice = Ayuda y ajustes de los juegos
command-partydice-help = Cómo empezar a jugar, en cinco líneas
command-partydice-language = Elige el idioma de tus respuestas privadas y tus MD
command-partydice-language-language = El idioma en el que quieres leer
    .name = idioma
    .auto = El mismo que mi Discord
command-partydice-forget = Borra todo lo que este bot guarda sobre ti
option-language = El idioma de los mensajes públicos
    .name = idioma
    .auto = El mismo que el servidor
option-turn_limit = Segundos por turno antes de que juegue el piloto automático (por defecto, 45)
    .name = tiempo_por_turno
option-narrate = Publica cada jugada en un mensaje para todos. Quien juega también puede pedirlas solo para sí
    .name = narrar

help =
    🎁 <b>Dados y regalos</b> es un intercambio de regalos con dados y una campana oculta. Ábrelo con <code>/giftdice new</code>.
    🎅 <b>Amigo secreto</b> solo sortea nombres, con listas de deseos. Ábrelo con <code>/secretsanta new</code>.
    🪙 <b>El pozo de los deseos</b> es una carrera rápida, de dos a seis personas. Ábrela con <code>/wishwell new</code>, o con <code>/wishwell tournament</code> para hasta 100.
    👥 Todo el mundo pulsa <b>Unirme</b>, y <b>Organizar</b> muestra el siguiente paso a quien organiza. En tu turno, pulsa <b>Tirar</b>.
    📖 Más: <code>/giftdice rules</code>, <code>/wishwell rules</code>, <code>/partydice language</code>. 🛟 Si algo falla, avisa a: { $contact }
# The $contact if whoever runs the bot has named none.
contact-owner = <b>{ $name }</b> en Discord, a quien pertenece este bot
language-set = A partir de ahora te escribiré en español en este servidor.
language-automatic = A partir de ahora te escribiré en el idioma de tu Discord.

button-privacy = Privacidad
privacy =
    <b>Qué se guarda.</b> De cada partida y cada <code>/secretsanta</code>: el servidor y el canal, las jugadas, y el id de Discord, los nombres y el idioma de cada participante. También lo que escribes o subes: regalos, fotos, listas de deseos, direcciones, códigos, gastos y recibos, lo que no puedes recibir, preguntas, seguimientos, agradecimientos y las novedades de quien organiza. Además, tu región, y a quién se invitó por su nombre o no puede ir. Si pones una fecha al organizar, se recuerda tu zona horaria. El chat nunca se lee.

    <b>Cuánto tiempo.</b> La dirección se borra en cuanto llegan tus paquetes. Lo demás, 45 días después de una fiesta o un amigo secreto, y 7 días después de una carrera, un ensayo o una cancelación. Un amigo secreto, o una fiesta que nunca empieza, se cierra tras 60 días sin actividad, o 14 días después de su fecha si eso es más tarde. Se avisa 7 días antes. Mientras falte un paquete, la fiesta se puede guardar hasta 90 días más. Quién le tocó a quién se guarda 15 meses, para no repetirlo en el sorteo del año siguiente. También las familias, las regiones y los ajustes de la última fiesta, que puede copiar quien organice la siguiente en ese servidor. Tu idioma y tu zona horaria se guardan hasta que los cambies o los borres. Los datos de un servidor se borran al quitar el bot de él.

    <b>Quién puede leerlo.</b> Quien juega solo ve lo que las reglas le muestran, y quien organiza ve los gastos y los recibos, pero ningún secreto. Pero quien administra este bot puede leer su base de datos. Las condiciones de Discord le piden guardarla en un disco cifrado. Quien organiza puede mostrar lo que ve el canal en una pantalla grande, a quien tenga su enlace.

    <b>Cómo borrarlo.</b> <code>/partydice forget</code> borra tus datos al instante. Los mensajes ya publicados se quedan en Discord.
privacy-contact = <b>Dudas y problemas.</b> Escribe a: { $contact }
button-forget = Borrar mis datos
forget-sure =
    Esto borra tu nombre, zona horaria, regalos, fotos, listas de deseos, direcciones, códigos, gastos, preguntas, agradecimientos, sorteos anteriores y tu lugar en una familia, en todos los servidores.
    Sales de las partidas y los amigos secretos en los que estés, y el resto sigue sin ti. Los mensajes ya publicados se quedan en Discord. No se puede deshacer.
forgotten = Listo. Ya no guardo nada sobre ti.
forgetting = Estoy borrando tus datos. Tarda un poco más de lo normal, y termina por sí solo.
