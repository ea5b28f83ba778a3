### When Discord or a server stands in the way, and a server's list of games.

problem-private-thread = No puedo publicar en este hilo privado porque no soy miembro. Mencióname aquí ({ $bot }) para añadirme y vuelve a intentarlo.
problem-post-forbidden = Discord no me deja publicar ahí. Puede que el canal esté oculto para mí o sea un hilo bloqueado o privado. Pide a un admin que deje entrar a { $bot }, o usa otro canal.
problem-post-rejected = Discord ha rechazado mi mensaje. Puede que un filtro de este servidor haya parado una palabra o un enlace. Prueba con otras palabras.
problem-post-delayed = Discord no acepta mis mensajes ahí en este momento. La partida está guardada y la publicaré en cuanto pueda.
uploads-restricted = Discord ha restringido la subida de archivos en este servidor, así que la partida sigue sin imágenes. El texto dice todo lo necesario.
