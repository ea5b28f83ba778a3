"""What a player is asked when a move needs a choice, and the move that their answer makes."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from engine.giftdice import Gift, PartyView, Task, actions
from engine.table import NOBODY, Player
from ui.core.components import by_name, option
from ui.core.context import Context
from ui.core.messages import Option
from ui.core.text import Text, clip
from ui.giftdice.labels import contents, hints, parcel, parcel_label, parcel_option
from ui.giftdice.pictures import wrapping

NO_GIFT = -1
"""Stands for the first gift in a choice that has no such thing, or has not got that far."""

_FROM_OWN_HAND = (Task.SWAP, Task.GIVE, Task.HAND_OVER)


class Part(NamedTuple):
    """A parcel that was picked, and who held it then. Or just a person, in `number`."""

    number: int
    holder: Player = NOBODY


NOT_YET = Part(NO_GIFT)


def move(task: Task, first: Part, picked: Part) -> actions.GameMove:
    match task:
        case Task.ROLL | Task.TAKE:  # ROLL has no picker, so the engine refuses it
            return actions.Take(*picked)
        case Task.PICK:
            return actions.Pick(picked.number)
        case Task.SWAP:
            return actions.SwapGifts(first.number, *picked)
        case Task.GIVE:
            return actions.Give(first.number, picked.number)
        case Task.MATCHMAKE:
            return actions.Matchmake(first.number, picked.number, first.holder, picked.holder)
        case Task.HAND_OVER:
            return actions.HandOver(first.number, picked.number)
        case _:
            assert_never(task)


class Question(NamedTuple):
    prompt: Text
    options: list[Option]
    first: Part | None
    """What was picked before. None if this asks for the first of two parts."""


async def question(
    context: Context[PartyView], player: Player, task: Task, first: Part
) -> Question:
    """A move with two parts asks for one at a time."""
    say, party = context.say, context.game
    held = [gift for gift, holder in party.holders.items() if holder == player]
    if task in _FROM_OWN_HAND and first.number not in held:
        first = Part(held[0]) if len(held) == 1 else NOT_YET
    if first == NOT_YET and (task in _FROM_OWN_HAND or task is Task.MATCHMAKE):
        options = await (_held_by(context) if task is Task.MATCHMAKE else _own(context, held))
        return Question(say(f"choose-first-{task}"), options, None)
    match task:
        case Task.PICK:
            hinted = await hints(context, party.centre)
            options = [parcel_option(say, gift, hinted.get(gift, "")) for gift in party.centre]
        case Task.GIVE:
            options = _people(context, [hand.player for hand in party.hands], player)
        case Task.HAND_OVER:
            options = _people(context, party.empty_handed_beside(player), player)
        case Task.MATCHMAKE:
            options = await _held_by(context, but=first.holder or party.holders.get(first.number))
        case _:
            options = await _held_by(context, but=player)
    return Question(say(f"choose-{task}", gift=parcel(say, first.number)), options, first)


def by_number(parcel: Option) -> str:
    return f"#{int(parcel.value) + 1}"


async def _own(context: Context[PartyView], held: list[Gift]) -> list[Option]:
    """Once they are open, a holder chooses by what is inside."""
    bringers = {one.gift: one.bringer for one in context.game.reveals if one.gift in held}
    if bringers:
        brought = await contents(context, bringers.values())
        about = {gift: clip(brought[bringer], 96) for gift, bringer in bringers.items()}
    else:
        about = await hints(context, held)
    return [parcel_option(context.say, gift, about.get(gift, "")) for gift in sorted(held)]


async def _held_by(context: Context[PartyView], but: Player | None = None) -> list[Option]:
    hands = {hand.player: hand.gifts for hand in context.game.hands if hand.player != but}
    hinted = await hints(context, context.game.holders)
    return [
        option(
            context.name(player),
            f"{gift}:{player}",
            " ".join(filter(None, (parcel_label(context.say, gift), hinted.get(gift)))),
            wrapping(gift).emoji,
        )
        for player in by_name(context, hands)
        for gift in hands[player]
    ]


def _people(context: Context[PartyView], players: Sequence[Player], but: Player) -> list[Option]:
    counts = {hand.player: len(hand.gifts) for hand in context.game.hands}
    return [
        option(context.name(player), player, context.say("holds-count", number=counts[player]))
        for player in by_name(context, players)
        if player != but
    ]
