### Why a photo was not taken.

photo-too-large = Pesa más de { $number } MB, así que prueba con una copia más pequeña o una captura de pantalla.
photo-too-many-pixels = Tiene más de { $number } megapíxeles, así que prueba con una copia más pequeña o una captura de pantalla.
photo-too-long = Mide más de { $number } píxeles de largo, así que prueba con una captura de pantalla.
photo-unreachable = No pude descargarla de Discord.
photo-unreadable = No puedo leer ese archivo. Acepto JPEG, HEIC, PNG, GIF, WebP y AVIF.

# $problem is one of the sentences above.
wrap-photo-refused = ⚠️ Tu regalo está envuelto, pero sin esa foto. { $problem } Pulsa <b>Envolver</b> para probar otra vez.
