### Why a photo was not taken.

photo-too-large = ⚠️ Tu regalo está envuelto, pero sin esa foto: pesa más de { $number } MB. Pulsa **Envolver** para añadir una más pequeña.
photo-too-many-pixels = ⚠️ Tu regalo está envuelto, pero sin esa foto: tiene más de { $number } megapíxeles. Pulsa **Envolver** para añadir una más pequeña.
photo-unreadable = ⚠️ Tu regalo está envuelto, pero ese archivo no es una imagen que yo pueda leer. Pulsa **Envolver** para añadir un JPEG, PNG, GIF, WebP o AVIF.
photo-unreachable = ⚠️ Tu regalo está envuelto, pero no pude descargar la foto de Discord. Pulsa **Envolver** para probar otra vez.
