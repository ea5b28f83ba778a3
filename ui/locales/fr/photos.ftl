### Why a photo was not taken.

photo-too-large = Le fichier dépasse { $number } Mo : essaie une copie plus petite ou une capture d’écran.
photo-too-many-pixels = L’image dépasse { $number } mégapixels : essaie une copie plus petite ou une capture d’écran.
photo-too-long = L’image dépasse { $number } pixels de long : essaie une capture d’écran.
photo-unreachable = Je n’ai pas pu récupérer le fichier sur Discord.
photo-unreadable = Je n’arrive pas à lire ce fichier. J’accepte JPEG, HEIC, PNG, GIF, WebP et AVIF.

# $problem is one of the sentences above.
wrap-photo-refused = ⚠️ Ton cadeau est emballé, mais sans cette photo. { $problem } Appuie sur <b>Emballer mon cadeau</b> pour réessayer.
