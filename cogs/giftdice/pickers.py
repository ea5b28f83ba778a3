"""The selects with which a move is chosen: on the table with one die, in private with several."""

from typing import Any, assert_never

from discord import ButtonStyle, SelectOption
from discord.ui import Button

from bot.markup import clip
from bot.screen import Row
from bot.sight import Sight
from cogs.giftdice.naming import contents, parcel, parcel_label, parcel_option
from cogs.giftdice.pictures import wrapping
from cogs.table.controls import button, by_name, option, selects
from engine.giftdice import Gift, PartyView, Task, deeds
from engine.giftdice.views import EveningOut
from engine.table import Player, Waiting

NO_GIFT = -1
"""Stands for the first gift in a choice that has no such thing, or has not got that far."""

_FROM_OWN_HAND = (Task.SWAP, Task.GIVE, Task.HAND_OVER)


def move(task: Task, first: Gift, picked: int) -> deeds.GameMove:
    match task:
        case Task.ROLL | Task.TAKE:  # with no choice to make, the rules will say so
            return deeds.Take(picked)
        case Task.PICK:
            return deeds.Pick(picked)
        case Task.SWAP:
            return deeds.SwapGifts(first, picked)
        case Task.GIVE:
            return deeds.Give(first, picked)
        case Task.MATCHMAKE:
            return deeds.Matchmake(first, picked)
        case Task.HAND_OVER:
            return deeds.HandOver(first, picked)
        case _:
            assert_never(task)


async def picker(
    sight: Sight[PartyView], turn: Waiting, task: Task, first: Gift = NO_GIFT
) -> tuple[str, list[Row]]:
    """What to ask, and the selects. A move with two parts asks for one at a time."""
    say, holders = sight.say, sight.game.holders
    held = [gift for gift, holder in holders.items() if holder == turn.player]
    if task in _FROM_OWN_HAND and len(held) == 1:
        first = held[0]
    if first == NO_GIFT and (task in _FROM_OWN_HAND or task is Task.MATCHMAKE):
        prompt = say(f"choose-first-{task}")
        options = _held_by(sight) if task is Task.MATCHMAKE else await _own(sight, held)
        return prompt, selects(sight, "choose-first", turn.number, prompt=prompt, options=options)
    match task:
        case Task.PICK:
            prompt, centre = say("choose-pick"), sorted(sight.game.centre)
            options = [parcel_option(say, gift) for gift in centre]
            return prompt, selects(
                sight, "choose", turn.number, first, prompt=prompt, options=options, tag=_number
            )
        case Task.GIVE:
            options = _people(sight, [hand.player for hand in sight.game.hands], turn.player)
        case Task.HAND_OVER:
            options = _people(sight, list(sight.game.empty_handed), turn.player)
        case Task.MATCHMAKE:
            options = _held_by(sight, but=holders.get(first))
        case _:
            options = _held_by(sight, but=turn.player)
    prompt = say(f"choose-{task}", gift=parcel(say, first))
    return prompt, selects(sight, "choose", turn.number, first, prompt=prompt, options=options)


def any_button(sight: Sight[PartyView], turn: Waiting) -> Button[Any]:
    return button(sight, "surprise-me", turn.number, style=ButtonStyle.primary, emoji="🎲")


def _number(parcel: SelectOption) -> str:
    return f"#{int(parcel.value) + 1}"


async def _own(sight: Sight[PartyView], held: list[Gift]) -> list[SelectOption]:
    """Once they are open, a holder chooses by what is inside."""
    inside = {}
    if isinstance(phase := sight.game.phase, EveningOut):
        bringers = {one.gift: one.bringer for one in phase.reveals if one.gift in held}
        brought = await contents(sight, bringers.values())
        inside = {gift: brought[bringer] for gift, bringer in bringers.items()}
    return [parcel_option(sight.say, gift, clip(inside.get(gift, ""), 96)) for gift in sorted(held)]


def _held_by(sight: Sight[PartyView], but: Player | None = None) -> list[SelectOption]:
    hands = {hand.player: hand.gifts for hand in sight.game.hands if hand.player != but}
    return [
        option(sight.label(player), gift, parcel_label(sight.say, gift), wrapping(gift).emoji)
        for player in by_name(sight, hands)
        for gift in hands[player]
    ]


def _people(sight: Sight[PartyView], players: list[Player], but: Player) -> list[SelectOption]:
    counts = {hand.player: len(hand.gifts) for hand in sight.game.hands}
    return [
        option(sight.label(player), player, sight.say("holds-count", number=counts[player]))
        for player in by_name(sight, players)
        if player != but
    ]
