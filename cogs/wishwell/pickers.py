"""The controls of a race. Each carries the number of the turn it was offered for."""

from typing import assert_never

from discord import ButtonStyle

from bot.render.context import Context
from bot.render.draft import Row
from cogs.table.components import again_button, button, host_button, option, selects
from cogs.table.control_ids import Control
from cogs.table.controls import Leave
from cogs.wishwell import controls
from cogs.wishwell.labels import card
from engine.wishwell import RaceView
from engine.wishwell.state import Finished, FirstWishes, Laying, Lobby, Rolling, Taking


def on_the_table(context: Context[RaceView]) -> list[Row]:
    """At most four selects and five buttons, which is all that a message holds."""
    if not context.view.waiting:
        return [[again_button(context)]]
    pickers, moves = ([], []) if context.view.pause else _for_the_turn(context)
    wishes = button(
        context, controls.Wishes(), label=context.say("button-wishwell-wishes"), emoji="✨"
    )
    rest = [button(context, Leave()), host_button(context)]
    if len(pickers) == 4:  # all five rows are taken
        return [*pickers, [*moves, wishes, *rest]]
    return [*pickers, [*moves, wishes], rest]


def empty_spaces(context: Context[RaceView], control: Control) -> list[Row]:
    say = context.say
    options = [
        option(say("wishwell-space", space=each), each) for each in context.game.empty_spaces
    ]
    return selects(context, control, prompt=say("wishwell-pick-space"), options=options)


def _for_the_turn(context: Context[RaceView]) -> tuple[list[Row], Row]:
    say, turn, main = context.say, context.view.waiting[0].number, ButtonStyle.primary
    match phase := context.game.phase:
        case Lobby() | Finished():
            return [], []
        case FirstWishes():
            label = say("button-wishwell-any", number=1)
            return _cards(context, controls.First()), [
                button(context, controls.FirstAny(), label=label, style=main)
            ]
        case Rolling(player):
            rolls = [button(context, controls.Roll(turn), style=main, emoji="🎲")]
            if (token := context.game.token(player)) and token.may_double:
                label = say("button-wishwell-double")
                rolls.append(
                    button(context, controls.Double(turn), label=label, style=ButtonStyle.success)
                )
            return [], rolls
        case Taking(_, owed):
            label = say("button-wishwell-any", number=owed)
            return _cards(context, controls.Take(turn)), [
                button(context, controls.TakeAny(turn), label=label, style=main),
                button(context, controls.Decline(turn), label=say("button-wishwell-decline")),
            ]
        case Laying():
            label = say("button-wishwell-anywhere")
            anywhere = button(context, controls.LayAny(turn), label=label, style=main)
            return empty_spaces(context, controls.Lay(turn)), [anywhere]
        case _:
            assert_never(phase)


def _cards(context: Context[RaceView], control: Control) -> list[Row]:
    say = context.say
    hints = {
        each.space: say("wishwell-showing", card=card(say, each.value))
        for each in context.game.turned
    }
    options = [
        option(say("wishwell-space", space=space), space, hints.get(space, ""))
        for space in context.game.cards
    ]
    return selects(context, control, prompt=say("wishwell-pick-card"), options=options)
