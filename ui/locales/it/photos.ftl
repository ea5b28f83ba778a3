### Why a photo was not taken.

photo-too-large = Supera { $number } MB, quindi prova con una copia più piccola o uno screenshot.
photo-too-many-pixels = Supera { $number } megapixel, quindi prova con una copia più piccola o uno screenshot.
photo-too-long = È lunga più di { $number } pixel, quindi prova con uno screenshot.
photo-unreachable = Non mi è arrivata da Discord.
photo-unreadable = Non so leggere quel file. Accetto JPEG, HEIC, PNG, GIF, WebP e AVIF.

# $problem is one of the sentences above.
wrap-photo-refused = ⚠️ Il regalo è incartato, ma senza quella foto. { $problem } Premi <b>Incarta</b> per riprovare.
