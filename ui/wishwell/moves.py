"""The controls on a race's table. Most carry the number of the turn that they were offered for."""

from typing import assert_never

from engine.table import Move, Reason, Refusal
from engine.wishwell import RaceView
from engine.wishwell.actions import Decline, Lay, RollAction, Take, TakeAny
from engine.wishwell.state import Finished, FirstWishes, Laying, Lobby, Rolling, Taking
from service.errors import Problem, Refused
from ui.core.click import Click
from ui.core.components import button, option, selects
from ui.core.context import Context
from ui.core.controls import Controls, Press, Trait
from ui.core.messages import ButtonStyle, Row
from ui.core.panels import host_button
from ui.lobby.joining import leave_button
from ui.lobby.opening import again_button
from ui.wishwell import wishes
from ui.wishwell.labels import card, empty_spaces

controls = Controls()


def on_the_table(context: Context[RaceView]) -> list[Row]:
    """At most four selects and five buttons, which is all that a message holds."""
    if not context.view.waiting:
        return [[again_button(context)]]
    pickers, moves = ([], []) if context.view.pause else for_the_turn(context)
    own = button(context, wishes.show(), label=context.say("button-wishwell-wishes"), emoji="✨")
    rest = [leave_button(context), host_button(context)]
    if len(pickers) == 4:  # all five rows are taken
        return [*pickers, [*moves, own, *rest]]
    return [*pickers, [*moves, own], rest]


@controls.add("first", Trait.MOVE)
async def first(click: Click[RaceView]) -> None:
    await _take_a_first_wish(click, Take(click.inputs.picked))


@controls.add("first-any", Trait.MOVE)
async def first_any(click: Click[RaceView]) -> None:
    await _take_a_first_wish(click, TakeAny())


@controls.add("roll", Trait.MOVE)
async def roll(click: Click[RaceView], turn: int) -> None:
    await _play(click, turn, RollAction())


@controls.add("double", Trait.MOVE)
async def double(click: Click[RaceView], turn: int) -> None:
    await _play(click, turn, RollAction(doubling=Lay()))


@controls.add("take", Trait.MOVE)
async def take(click: Click[RaceView], turn: int) -> None:
    await _play(click, turn, Take(click.inputs.picked))


@controls.add("take-any", Trait.MOVE)
async def take_any(click: Click[RaceView], turn: int) -> None:
    await _play(click, turn, TakeAny())


@controls.add("decline", Trait.MOVE)
async def decline(click: Click[RaceView], turn: int) -> None:
    await _play(click, turn, Decline())


@controls.add("lay", Trait.MOVE)
async def lay(click: Click[RaceView], turn: int) -> None:
    await _play(click, turn, Lay(space=click.inputs.picked))


@controls.add("lay-any", Trait.MOVE)
async def lay_any(click: Click[RaceView], turn: int) -> None:
    await _play(click, turn, Lay())


def for_the_turn(context: Context[RaceView]) -> tuple[list[Row], Row]:
    say, turn, main = context.say, context.view.waiting[0].number, ButtonStyle.PRIMARY
    match phase := context.game.phase:
        case Lobby() | Finished():
            return [], []
        case FirstWishes():
            label = say("button-wishwell-any", number=1)
            return _cards(context, first()), [button(context, first_any(), label=label, style=main)]
        case Rolling(player):
            rolls = [button(context, roll(turn), style=main, emoji="🎲")]
            if (token := context.game.token(player)) and token.may_double:
                label = say("button-wishwell-double")
                rolls.append(button(context, double(turn), label=label, style=ButtonStyle.SUCCESS))
            return [], rolls
        case Taking(_, owed):
            label = say("button-wishwell-any", number=owed)
            return _cards(context, take(turn)), [
                button(context, take_any(turn), label=label, style=main),
                button(context, decline(turn), label=say("button-wishwell-decline")),
            ]
        case Laying():
            label = say("button-wishwell-anywhere")
            anywhere = button(context, lay_any(turn), label=label, style=main)
            return empty_spaces(context, lay(turn)), [anywhere]
        case _:
            assert_never(phase)


def _cards(context: Context[RaceView], press: Press) -> list[Row]:
    say = context.say
    hints = {
        each.space: say("wishwell-showing", card=card(say, each.value))
        for each in context.game.turned
    }
    options = [
        option(say("wishwell-space", space=space), space, hints.get(space, ""))
        for space in context.game.cards
    ]
    return selects(context, press, prompt=say("wishwell-pick-card"), options=options, of="space")


async def _play(click: Click[RaceView], turn: int, move: Move) -> None:
    await click.act(move, seen=turn)
    await click.show()


async def _take_a_first_wish(click: Click[RaceView], move: Take | TakeAny) -> None:
    """Everyone shares these controls, so they cannot carry the number of one player's turn."""
    context = await click.player_context()
    if not isinstance(context.game.phase, FirstWishes):
        raise Refused(Refusal(Reason.STALE))
    turn = context.view.waiting_for(context.view.viewer)
    if turn is None:
        raise Problem("wishwell-has-first-wish")
    await click.act(move, seen=turn.number)
    await click.show()
