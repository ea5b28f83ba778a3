"""What parcels and moves are called."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from engine.giftdice import Face, Gift, PartyView, text_keys
from engine.giftdice.view import Over
from engine.table import Player, is_computer
from ui.core.catalogue import Catalogue
from ui.core.components import option
from ui.core.context import Context
from ui.core.messages import Option
from ui.core.text import Drawn, Text, inline
from ui.giftdice.pictures import wrapping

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
    return say.plain(f"face-{move}")


@lru_cache(maxsize=1024)
def parcel_label(say: Catalogue, gift: Gift) -> str:
    """Its wrapping and the number on it, which are all that anyone knows of it."""
    paper = wrapping(gift)
    colour, motif = say.part("colour", paper.colour), say.part("motif", paper.motif)
    return say.plain("parcel", colour=colour, motif=motif, number=str(gift + 1))


def parcel(say: Catalogue, gift: Gift) -> Text:
    return Drawn(f"parcel-{gift}", f"{wrapping(gift).emoji} {parcel_label(say, gift)}")


def parcel_option(say: Catalogue, gift: Gift, hint: Text = "") -> Option:
    return option(parcel_label(say, gift), gift, hint, wrapping(gift).emoji)


async def hints(context: Context[object], gifts: Collection[Gift]) -> dict[Gift, str]:
    """For the parcels that have one, in quotation marks."""
    owners = {text_keys.hint_key(gift).owner: gift for gift in gifts}
    typed = await context.read_cached(text_keys.HINT, owners)
    return {
        owners[owner]: context.say.plain("hint-quoted", hint=inline(hint))
        for owner, hint in typed.items()
    }


async def described(context: Context[object], bringers: Collection[Player]) -> dict[Player, str]:
    """What is inside the opened gifts of those who have said, as one line each."""
    typed = await context.read(text_keys.GIFT, bringers)
    jokes = context.say.plain("computer-gifts").splitlines()
    computers = {one: jokes[one % len(jokes)] for one in bringers if is_computer(one)}
    return {bringer: inline(text) for bringer, text in typed.items()} | computers


async def contents(context: Context[PartyView], bringers: Collection[Player]) -> dict[Player, str]:
    """As `described`, with a stand-in for the others. Until the end, it names no bringer."""
    known, say = await described(context, bringers), context.say.plain
    over = isinstance(context.game.phase, Over)

    def surprise(bringer: Player) -> str:
        return say("surprise-from", name=context.name(bringer)) if over else say("surprise-gift")

    return {bringer: known.get(bringer) or surprise(bringer) for bringer in bringers}
