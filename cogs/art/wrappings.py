"""The 120 wrappings that tell parcels apart."""

from functools import lru_cache
from typing import Literal, get_args

from msgspec import Struct

Colour = Literal[
    "red", "blue", "yellow", "green", "purple", "white",
    "black", "orange", "brown", "pink", "teal", "silver",
]  # fmt: skip
Motif = Literal[
    "stars", "stripes", "dots", "hearts", "checks",
    "waves", "diamonds", "trees", "rings", "snowflakes",
]  # fmt: skip

COLOURS: tuple[Colour, ...] = get_args(Colour)
MOTIFS: tuple[Motif, ...] = get_args(Motif)
# A party takes wrappings from the front, so the nine colours with a square in Unicode lead.
# The last three have the nearest emoji that old phones have too.
COLOUR_EMOJI = ("🟥", "🟦", "🟨", "🟩", "🟪", "⬜", "⬛", "🟧", "🟫", "🌸", "💠", "🔘")


class Wrapping(Struct, frozen=True):
    colour: Colour
    motif: Motif
    emoji: str


@lru_cache(maxsize=128)
def wrapping(index: int) -> Wrapping:
    """The wrapping of a parcel. Neighbours differ in colour and motif; they repeat after 120."""
    lap, colour = divmod(index, len(COLOURS))
    motif = (colour + 3 * lap) % len(MOTIFS)
    return Wrapping(COLOURS[colour], MOTIFS[motif], COLOUR_EMOJI[colour])
