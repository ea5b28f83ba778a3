### Why a photo was not taken.

photo-too-large = ⚠️ Dein Geschenk ist eingepackt, aber ohne das Foto: Es ist größer als { $number } MB. Mit **Einpacken** fügst du ein kleineres hinzu.
photo-too-many-pixels = ⚠️ Dein Geschenk ist eingepackt, aber ohne das Foto: Es hat mehr als { $number } Megapixel. Mit **Einpacken** fügst du ein kleineres hinzu.
photo-unreadable = ⚠️ Dein Geschenk ist eingepackt, aber die Datei ist kein Bild, das ich lesen kann. Mit **Einpacken** fügst du ein JPEG, PNG, GIF, WebP oder AVIF hinzu.
photo-unreachable = ⚠️ Dein Geschenk ist eingepackt, aber ich konnte das Foto nicht von Discord holen. Versuch es mit **Einpacken** noch einmal.
