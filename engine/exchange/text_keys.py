"""The names under which people's texts are stored. The engine never sees the texts themselves."""

from typing import NamedTuple

from engine.exchange.state import Kind
from engine.table import Player

WISHLIST = "wishlist"
ADDRESS = "note"
RESTRICTIONS = "restrictions"
"""What someone cannot receive. It is shown and erased with their address."""
WISH_PICTURES = ("wish photo 1", "wish photo 2", "wish photo 3")
CODE_LEFT = "code left"
CODE_RECEIVED = "code received"
"""A Secret Santa's code is the giver's text until it is delivered, and then the receiver's."""
AMOUNTS = ("amount 1", "amount 2", "amount 3")
RECEIPTS = ("receipt 1", "receipt 2", "receipt 3")
"""Of a guest's claims. Until it is a claim, an amount is kept as it was typed."""
UNSENT_QUESTION = "unsent question"
UNREAD_DATE = "unread date"
UNREAD_DRAW_AT = "unread draw_at"
UNREAD_POST_BY = "unread post_by"
UNREAD_DATES = (UNREAD_DATE, UNREAD_DRAW_AT, UNREAD_POST_BY)
"""What a host typed as a date, while the bot is asking what it means."""

WELCOME = "welcome"
CALL = "call"
REGIONS = "regions"
BUDGETS = "budgets"
THEME = "theme"
PLAIN = "plain"
"""The theme's only value. Without it a party is festive."""
ROLE = "role"
EVENT = "event"
"""These are the party's own. The last two hold Discord's ids, which no state may."""
OFFERED_NEXT_TIME = ("kind", "budget", REGIONS, BUDGETS, THEME)
"""To whoever hosts next, in any channel, so nothing that was meant for this one's readers."""
KEPT_TO_PLAY_AGAIN = ("title", WELCOME, CALL, *OFFERED_NEXT_TIME)

OWN_FIELDS = (WISHLIST, ADDRESS, RESTRICTIONS, UNSENT_QUESTION, *WISH_PICTURES)
OF_CODES = (CODE_LEFT, CODE_RECEIVED)
OF_CLAIMS = (*AMOUNTS, *RECEIPTS)


class Key(NamedTuple):
    owner: Player
    field: str


def question_key(receiver: Player, number: int) -> Key:
    """A question belongs to the one who is asked, so that not even its key names the giver."""
    return Key(receiver, f"question {number}")


def answer_key(receiver: Player, number: int) -> Key:
    return Key(receiver, f"answer {number}")


def tracking_key(receiver: Player, kind: Kind) -> Key:
    return Key(receiver, f"tracking {kind}")


def update_key(author: Player, number: int) -> Key:
    return Key(author, f"update {number}")


class ThanksKeys(NamedTuple):
    words: Key
    gift: Key
    """What it was, for the souvenir."""
    photo: Key


def thanks_keys(receiver: Player, kind: Kind) -> ThanksKeys:
    return ThanksKeys(
        Key(receiver, f"thanks {kind}"),
        Key(receiver, f"thanks gift {kind}"),
        Key(receiver, f"thanks photo {kind}"),
    )
