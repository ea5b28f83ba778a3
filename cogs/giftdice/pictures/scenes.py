"""What the pictures of Gift Dice show. Every string is already translated.

A parcel is its index, which picks its wrapping; the number drawn on it is one more.
"""

from msgspec import Struct


class Seat(Struct, frozen=True):
    """A player. Seats are numbered from 1, in the order of play."""

    name: str
    parcels: tuple[int, ...] = ()
    has_die: bool = False
    away: bool = False


class TableScene(Struct, frozen=True):
    seats: tuple[Seat, ...]
    centre: tuple[int, ...] = ()  # the parcels still to be collected
    roll: int | None = None
    caption: str = ""


class Award(Struct, frozen=True):
    title: str
    parcel: int
    gift: str
    detail: str = ""


class RecapScene(Struct, frozen=True):
    title: str
    awards: tuple[Award, ...]  # the first four are drawn
