"""The names under which a gift's contents are stored, by whoever brought it."""

GIFT = "gift"
LINK = "link"
PHOTO = "photo"

CONTENTS = (GIFT, LINK, PHOTO)
