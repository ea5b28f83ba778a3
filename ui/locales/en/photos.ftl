### Why a photo was not taken.

photo-too-large = It is larger than { $number } MB, so try a smaller copy or a screenshot of it.
photo-too-many-pixels = It has more than { $number } megapixels, so try a smaller copy or a screenshot of it.
photo-too-long = It is more than { $number } pixels long, so try a screenshot of it.
photo-unreachable = I could not get it from Discord.
photo-unreadable = I cannot read that file. I take JPEG, HEIC, PNG, GIF, WebP and AVIF.

# $problem is one of the sentences above.
wrap-photo-refused = ⚠️ Your gift is wrapped, but without that photo. { $problem } Press <b>Wrap gift</b> to try again.
