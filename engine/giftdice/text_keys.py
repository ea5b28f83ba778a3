"""The names under which a gift's contents are stored, by whoever brought it."""

from engine.exchange.text_keys import Key
from engine.giftdice.state import Gift

GIFT = "gift"
LINK = "link"
PHOTO = "photo"
HINT = "hint"
HOLDERS_NOTE = "holders-note"

CONTENTS = (GIFT, LINK, PHOTO)
"""What everyone sees when the gift is opened."""
OF_A_GIFT = (*CONTENTS, HINT, HOLDERS_NOTE)


def hint_key(gift: Gift) -> Key:
    """In play a hint is copied to an owner that stands for its gift, and so names no bringer."""
    return Key(-1 - gift, HINT)
