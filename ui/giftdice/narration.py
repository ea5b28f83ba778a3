"""Each move, as a good host would call it."""

from collections.abc import Sequence
from typing import assert_never

from engine.giftdice import Face, Gift, PartyView, events
from engine.giftdice.view import Collecting, Swapping
from engine.table import NOBODY, Player
from ui.core.catalogue import Argument
from ui.core.context import Context
from ui.core.layout import room_label
from ui.core.text import Text, concat, join
from ui.giftdice.labels import FACE_EMOJI, parcel

_SHARES_NAMED = 3
_SIX = 6


def tell(context: Context[PartyView], line: events.PartyLine, place: int) -> Text:
    emoji, key, places = _wording(context, line)
    if hasattr(line, "player"):
        places["name"] = context.name(line.player)
    if hasattr(line, "other"):
        places["other"] = context.name(line.other)
    if hasattr(line, "gift"):
        places["gift"] = parcel(context.say, line.gift)
    if hasattr(line, "roll"):
        places["roll"] = str(line.roll)
    return concat(f"{emoji} ", context.say.one_of(f"line-{key}", place, **places))


def last_roll(context: Context[PartyView]) -> tuple[Player, int | None]:
    """Who rolled last in this phase, and what."""
    if not isinstance(context.game.phase, Collecting | Swapping):
        return NOBODY, None
    for _, line in reversed(context.view.recent):
        if isinstance(line, events.RolledSix | events.Picked):
            return line.player, _SIX
        if isinstance(line, events.SwapBegan | events.SwapBeganEarly):
            break
        if hasattr(line, "player") and hasattr(line, "roll"):
            return line.player, line.roll
    return NOBODY, None


def last_gifts(context: Context[PartyView]) -> tuple[Gift, ...]:
    """Those that someone chose in the newest move."""
    for _, line in context.view.recent[-1:]:
        if isinstance(line, events.Swapped):
            return line.got, line.gave
        if isinstance(line, events.Picked | events.Took | events.Gave):
            return (line.gift,)
    return ()


def _wording(
    context: Context[PartyView], line: events.PartyLine
) -> tuple[str, str, dict[str, Argument]]:
    """The line's emoji, its message, and the places in it that not all lines have."""
    say = context.say
    match line:
        case events.CollectBegan():
            return "🎁", "collect-began", {}
        case events.Missed():
            return "🎲", "missed", {}
        case events.RolledSix():
            return "🎉", "rolled-six", {}
        case events.Picked():
            return "🎁", "picked", {}
        case events.RolledRound(shares, remaining):
            if not shares:
                return "🎲", "round-empty", {}
            return "🎲", "round", {"shares": _shares(context, shares), "remaining": remaining}
        case events.SwapBegan():
            return "⏳", "swap-began", {}
        case events.SwapBeganEarly():
            return "🔄", "swap-began-early", {}
        case events.TimerStarted():
            return "⏳", "timer-started", {}
        case events.TableSwaps(table):
            return "🔄", "table-swaps", {"table": room_label(context, table)}
        case events.Stole(table=table, count=count):
            key = "stole" if count == 1 else "stole-again"
            return (
                FACE_EMOJI[Face.TAKE],
                key,
                {"table": room_label(context, table), "number": count},
            )
        case events.Choosing(face=face):
            return FACE_EMOJI[face], f"choosing-{face}", {}
        case events.Shifted(face=face):
            return FACE_EMOJI[face], f"shifted-{face}", {}
        case events.Swapped(gave=gave, got=got):
            gifts: dict[str, Argument] = {"gave": parcel(say, gave), "got": parcel(say, got)}
            return FACE_EMOJI[Face.SWAP], "swapped", gifts
        case events.Took():
            return FACE_EMOJI[Face.TAKE], "took", {}
        case events.Gave():
            return FACE_EMOJI[Face.GIVE], "gave", {}
        case events.MadeSwap(face=face):
            pair: dict[str, Argument] = {
                "first": context.name(line.first),
                "second": context.name(line.second),
                "firstGift": parcel(say, line.first_gift),
                "secondGift": parcel(say, line.second_gift),
            }
            return FACE_EMOJI[face], f"made-swap-{face}", pair
        case events.Rested():
            return FACE_EMOJI[Face.NOTHING], "rested", {}
        case events.Passed(lack=lack):
            return "🤷", f"passed-{lack}", {}
        case events.Arrived():
            return "👋", "arrived", {}
        case events.Withdrew(shares=shares, other=other):
            key = "withdrew-from" if other else "withdrew"
            rest = say("withdrew-rest", shares=_shares(context, shares)) if shares else ""
            return "🧳", key, {"rest": rest}
        case events.Unwrapped(rang):
            return ("🔔", "rang", {}) if rang else ("🎀", "unwrapped", {})
        case events.HandedOver():
            return "🤝", "handed-over", {}
        case events.Traded(shares):
            return "🔀", "traded", {"shares": _shares(context, shares)}
        case _:
            assert_never(line)


def _shares(context: Context[PartyView], shares: Sequence[events.Share]) -> Text:
    say = context.say
    some = shares[:_SHARES_NAMED]
    named = join(
        ", ",
        (say("share", name=context.name(one.player), gift=parcel(say, one.gift)) for one in some),
    )
    more = len(shares) - _SHARES_NAMED
    return say("shares-and-more", shares=named, number=more) if more > 0 else named
