"""The controls of a race. Each carries the number of the turn it was offered for."""

from typing import assert_never

from discord import ButtonStyle

from bot.screen import Row
from bot.sight import Sight
from cogs.table.controls import again_button, button, host_button, option, selects
from cogs.wishwell.looks import card
from engine.wishwell import RaceView
from engine.wishwell.state import Finished, FirstWishes, Laying, Lobby, Rolling, Taking


def on_the_table(sight: Sight[RaceView]) -> list[Row]:
    """At most four selects and five buttons, which is all that a message holds."""
    if not sight.view.waiting:
        return [[again_button(sight)]]
    pickers, moves = ([], []) if sight.view.pause else _for_the_turn(sight)
    wishes = button(sight, "wishes", label=sight.say("button-wishwell-wishes"), emoji="✨")
    rest = [button(sight, "leave"), host_button(sight)]
    if len(pickers) == 4:  # all five rows are taken
        return [*pickers, [*moves, wishes, *rest]]
    return [*pickers, [*moves, wishes], rest]


def empty_spaces(sight: Sight[RaceView], verb: str, *numbers: int) -> list[Row]:
    say = sight.say
    options = [option(say("wishwell-space", space=each), each) for each in sight.game.empty_spaces]
    return selects(sight, verb, *numbers, prompt=say("wishwell-pick-space"), options=options)


def _for_the_turn(sight: Sight[RaceView]) -> tuple[list[Row], Row]:
    say, turn, main = sight.say, sight.view.waiting[0].number, ButtonStyle.primary
    match phase := sight.game.phase:
        case Lobby() | Finished():
            return [], []
        case FirstWishes():
            label = say("button-wishwell-any", number=1)
            return _cards(sight, "first"), [button(sight, "first-any", label=label, style=main)]
        case Rolling(player):
            rolls = [button(sight, "roll", turn, style=main, emoji="🎲")]
            if (token := sight.game.token(player)) and token.may_double:
                label = say("button-wishwell-double")
                rolls.append(button(sight, "double", turn, label=label, style=ButtonStyle.success))
            return [], rolls
        case Taking(_, owed):
            label = say("button-wishwell-any", number=owed)
            return _cards(sight, "take", turn), [
                button(sight, "take-any", turn, label=label, style=main),
                button(sight, "decline", turn, label=say("button-wishwell-decline")),
            ]
        case Laying():
            label = say("button-wishwell-anywhere")
            anywhere = button(sight, "lay-any", turn, label=label, style=main)
            return empty_spaces(sight, "lay", turn), [anywhere]
        case _:
            assert_never(phase)


def _cards(sight: Sight[RaceView], verb: str, *numbers: int) -> list[Row]:
    say = sight.say
    hints = {
        each.space: say("wishwell-showing", card=card(say, each.value))
        for each in sight.game.turned
    }
    options = [
        option(say("wishwell-space", space=space), space, hints.get(space, ""))
        for space in sight.game.cards
    ]
    return selects(sight, verb, *numbers, prompt=say("wishwell-pick-card"), options=options)
