"""The names under which people's texts are stored. The engine never sees the texts themselves."""

from typing import NamedTuple

from engine.table import Player

GIFT = "gift"
LINK = "link"
PHOTO = "photo"
WISHLIST = "wishlist"
NOTE = "note"

CONTENTS = (GIFT, LINK, PHOTO)
OWN_FIELDS = (*CONTENTS, WISHLIST, NOTE)


class Key(NamedTuple):
    owner: Player
    field: str


def question_key(receiver: Player, number: int) -> Key:
    """A question belongs to the one who is asked, so that not even its key names the giver."""
    return Key(receiver, f"question {number}")


def answer_key(receiver: Player, number: int) -> Key:
    return Key(receiver, f"answer {number}")
