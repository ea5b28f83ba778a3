### Why a photo was not taken.

photo-too-large = ⚠️ Your gift is wrapped, but without that photo: it is larger than { $number } MB. Press **Wrap gift** to add a smaller one.
photo-too-many-pixels = ⚠️ Your gift is wrapped, but without that photo: it has more than { $number } megapixels. Press **Wrap gift** to add a smaller one.
photo-unreadable = ⚠️ Your gift is wrapped, but that file is not a picture I can read. Press **Wrap gift** to add a JPEG, PNG, GIF, WebP or AVIF.
photo-unreachable = ⚠️ Your gift is wrapped, but I could not get the photo from Discord. Press **Wrap gift** to try again.
