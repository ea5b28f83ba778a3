"""How much people may type and upload, in characters unless the name says otherwise."""

TITLE = 80
KIND = 100
BUDGET = 40
DATE = 100
GIFT = 200
LINK = 400
HINT = 60
HOLDERS_NOTE = 300
WISHLIST = 500
ADDRESS = 300
QUESTION = 300
RESTRICTIONS = 150
TRACKING = 200
THANKS = 400
THANKED_GIFT = 60
WELCOME = 400
CALL = 200
UPDATE = 600
REGION = 24
REGIONS = 260

PHOTO_MEGABYTES = 20
JPEG_MEGAPIXELS = 64
"""A phone's camera writes JPEG, which can be decoded at a fraction of its size."""
WEBP_MEGAPIXELS = 20
"""Pillow holds four copies of a WebP while it decodes one."""
OTHER_MEGAPIXELS = 25
KEPT_PHOTO_BYTES = 150_000
KEPT_PHOTO_SIDE = 1024
