"""The names under which people's texts are stored. The engine never sees the texts themselves."""

from typing import NamedTuple

from engine.table import Player

WISHLIST = "wishlist"
ADDRESS = "note"
UNSENT_QUESTION = "unsent question"
UNREAD_DATE = "unread date"
"""What a host typed as a date, while the bot is asking what it means."""

OWN_FIELDS = (WISHLIST, ADDRESS, UNSENT_QUESTION)


class Key(NamedTuple):
    owner: Player
    field: str


def question_key(receiver: Player, number: int) -> Key:
    """A question belongs to the one who is asked, so that not even its key names the giver."""
    return Key(receiver, f"question {number}")


def answer_key(receiver: Player, number: int) -> Key:
    return Key(receiver, f"answer {number}")
