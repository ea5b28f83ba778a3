"""What parcels and moves are called."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from discord import SelectOption

from bot.render.catalogue import Catalogue
from bot.render.context import Context
from bot.render.markup import isolate, one_line
from cogs.giftdice.pictures import wrapping
from cogs.table.components import option
from engine.giftdice import Face, Gift, text_keys
from engine.table import Player, is_computer

FACE_EMOJI: Mapping[Face, str] = {
    Face.LEFT: "⬅️",
    Face.RIGHT: "➡️",
    Face.SWAP: "🔄",
    Face.TAKE: "😈",
    Face.GIVE: "💝",
    Face.NOTHING: "😌",
    Face.NEIGHBOURS: "↔️",
    Face.MATCHMAKE: "🪄",
}


def face(say: Catalogue, move: Face) -> str:
    return say(f"face-{move}")


@lru_cache(maxsize=1024)
def parcel_label(say: Catalogue, gift: Gift) -> str:
    """Its wrapping and the number on it, which are all that anyone knows of it."""
    paper = wrapping(gift)
    colour, motif = say.part("colour", paper.colour), say.part("motif", paper.motif)
    return say("parcel", colour=colour, motif=motif, number=str(gift + 1))


def parcel(say: Catalogue, gift: Gift) -> str:
    return f"{wrapping(gift).emoji} {parcel_label(say, gift)}"


def parcel_option(say: Catalogue, gift: Gift, hint: str = "") -> SelectOption:
    return option(parcel_label(say, gift), gift, isolate(hint), wrapping(gift).emoji)


async def contents(
    context: Context[object], bringers: Collection[Player], surprise: str = "surprise-from"
) -> dict[Player, str]:
    """What is inside the opened gifts that these people brought, as one unescaped line each."""
    recorded = await context.read(text_keys.GIFT, bringers)
    jokes = context.say("computer-gifts").splitlines()

    def inside(bringer: Player) -> str:
        if is_computer(bringer):
            return jokes[bringer % len(jokes)]
        typed = isolate(one_line(recorded.get(bringer, "")))
        return typed or context.say(surprise, name=context.label(bringer))

    return {bringer: inside(bringer) for bringer in bringers}
