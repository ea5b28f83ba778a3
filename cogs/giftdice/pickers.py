"""The selects with which a move is chosen: on the table with one die, in private with several."""

from typing import Any, assert_never

from discord import ButtonStyle, SelectOption
from discord.ui import Button

from bot.render.context import Context
from bot.render.draft import Row
from bot.render.markup import clip
from cogs.giftdice import controls
from cogs.giftdice.labels import contents, parcel, parcel_label, parcel_option
from cogs.giftdice.pictures import wrapping
from cogs.table.components import button, by_name, option, selects
from engine.giftdice import Gift, PartyView, Task, actions
from engine.giftdice.view import EveningOut
from engine.table import Player, Waiting

NO_GIFT = -1
"""Stands for the first gift in a choice that has no such thing, or has not got that far."""

_FROM_OWN_HAND = (Task.SWAP, Task.GIVE, Task.HAND_OVER)


def move(task: Task, first: Gift, picked: int) -> actions.GameMove:
    match task:
        case Task.ROLL | Task.TAKE:  # with no choice to make, the rules will say so
            return actions.Take(picked)
        case Task.PICK:
            return actions.Pick(picked)
        case Task.SWAP:
            return actions.SwapGifts(first, picked)
        case Task.GIVE:
            return actions.Give(first, picked)
        case Task.MATCHMAKE:
            return actions.Matchmake(first, picked)
        case Task.HAND_OVER:
            return actions.HandOver(first, picked)
        case _:
            assert_never(task)


async def picker(
    context: Context[PartyView], turn: Waiting, task: Task, first: Gift = NO_GIFT
) -> tuple[str, list[Row]]:
    """What to ask, and the selects. A move with two parts asks for one at a time."""
    say, holders = context.say, context.game.holders
    held = [gift for gift, holder in holders.items() if holder == turn.player]
    if task in _FROM_OWN_HAND and len(held) == 1:
        first = held[0]
    if first == NO_GIFT and (task in _FROM_OWN_HAND or task is Task.MATCHMAKE):
        prompt = say(f"choose-first-{task}")
        options = _held_by(context) if task is Task.MATCHMAKE else await _own(context, held)
        return prompt, selects(
            context, controls.ChooseFirst(turn.number), prompt=prompt, options=options
        )
    match task:
        case Task.PICK:
            prompt, centre = say("choose-pick"), sorted(context.game.centre)
            options = [parcel_option(say, gift) for gift in centre]
            return prompt, selects(
                context,
                controls.Choose(turn.number, first),
                prompt=prompt,
                options=options,
                tag=_number,
            )
        case Task.GIVE:
            options = _people(context, [hand.player for hand in context.game.hands], turn.player)
        case Task.HAND_OVER:
            options = _people(context, list(context.game.empty_handed), turn.player)
        case Task.MATCHMAKE:
            options = _held_by(context, but=holders.get(first))
        case _:
            options = _held_by(context, but=turn.player)
    prompt = say(f"choose-{task}", gift=parcel(say, first))
    return prompt, selects(
        context, controls.Choose(turn.number, first), prompt=prompt, options=options
    )


def any_button(context: Context[PartyView], turn: Waiting) -> Button[Any]:
    return button(context, controls.SurpriseMe(turn.number), style=ButtonStyle.primary, emoji="🎲")


def _number(parcel: SelectOption) -> str:
    return f"#{int(parcel.value) + 1}"


async def _own(context: Context[PartyView], held: list[Gift]) -> list[SelectOption]:
    """Once they are open, a holder chooses by what is inside."""
    inside = {}
    if isinstance(phase := context.game.phase, EveningOut):
        bringers = {one.gift: one.bringer for one in phase.reveals if one.gift in held}
        brought = await contents(context, bringers.values())
        inside = {gift: brought[bringer] for gift, bringer in bringers.items()}
    return [
        parcel_option(context.say, gift, clip(inside.get(gift, ""), 96)) for gift in sorted(held)
    ]


def _held_by(context: Context[PartyView], but: Player | None = None) -> list[SelectOption]:
    hands = {hand.player: hand.gifts for hand in context.game.hands if hand.player != but}
    return [
        option(context.label(player), gift, parcel_label(context.say, gift), wrapping(gift).emoji)
        for player in by_name(context, hands)
        for gift in hands[player]
    ]


def _people(context: Context[PartyView], players: list[Player], but: Player) -> list[SelectOption]:
    counts = {hand.player: len(hand.gifts) for hand in context.game.hands}
    return [
        option(context.label(player), player, context.say("holds-count", number=counts[player]))
        for player in by_name(context, players)
        if player != but
    ]
