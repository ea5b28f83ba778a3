### Why a photo was not taken.

photo-too-large = Es ist größer als { $number } MB, versuch also eine kleinere Kopie oder einen Screenshot davon.
photo-too-many-pixels = Es hat mehr als { $number } Megapixel, versuch also eine kleinere Kopie oder einen Screenshot davon.
photo-too-long = Es ist mehr als { $number } Pixel lang, versuch also einen Screenshot davon.
photo-unreachable = Ich konnte es nicht von Discord holen.
photo-unreadable = Die Datei kann ich nicht lesen. Ich nehme JPEG, HEIC, PNG, GIF, WebP und AVIF.

# $problem is one of the sentences above.
wrap-photo-refused = ⚠️ Dein Geschenk ist eingepackt, aber ohne das Foto. { $problem } Mit <b>Einpacken</b> geht es noch einmal.
