### Why a photo was not taken.

photo-too-large = ⚠️ Il regalo è incartato, ma senza quella foto: supera { $number } MB. Premi **Incarta** per aggiungerne una più piccola.
photo-too-many-pixels = ⚠️ Il regalo è incartato, ma senza quella foto: supera { $number } megapixel. Premi **Incarta** per aggiungerne una più piccola.
photo-unreadable = ⚠️ Il regalo è incartato, ma quel file non è un'immagine che so leggere. Premi **Incarta** per aggiungere un JPEG, PNG, GIF, WebP o AVIF.
photo-unreachable = ⚠️ Il regalo è incartato, ma la foto non mi è arrivata da Discord. Premi **Incarta** per riprovare.
