"""Making a view of a party: the one place that decides who may know what of its game."""

from typing import assert_never

from engine.exchange import visibility
from engine.exchange.text_keys import Key
from engine.giftdice import view
from engine.giftdice.opening import recap, reveals
from engine.giftdice.options import Options
from engine.giftdice.state import (
    Collect,
    Die,
    Done,
    EvenOut,
    Lobby,
    Party,
    Phase,
    QuickCollect,
    Swap,
)
from engine.giftdice.text_keys import CONTENTS
from engine.giftdice.view import Decision, PartyView, Task
from engine.table import Player


def view_of(party: Party, viewer: Player, hosting: bool) -> PartyView:
    seats = () if isinstance(party.phase, Lobby) else party.phase.ring.seats
    phase = _phase(party.phase)
    exchange = visibility.view_of(party.exchange, viewer, hosting)
    bringers = [viewer] if exchange.mine else []
    if isinstance(phase, view.EveningOut | view.Over):
        bringers += [one.bringer for one in phase.reveals]
    return PartyView(
        viewer=viewer,
        mode=party.mode,
        options=party.options,
        exchange=exchange,
        phase=phase,
        hands=tuple(view.Hand(seat.player, seat.gifts) for seat in seats),
        decisions=_decisions(party.phase, party.options),
        favourite=next((seat.favourite for seat in seats if seat.player == viewer), None),
        readable=exchange.readable | {Key(one, field) for one in bringers for field in CONTENTS},
    )


def _phase(phase: Phase) -> view.PhaseView:
    match phase:
        case Lobby():
            return view.Gathering()
        case Collect() | QuickCollect():
            return view.Collecting(phase.centre)
        case Swap():
            return view.Swapping()
        case EvenOut():
            return view.EveningOut(reveals(phase.ring))
        case Done():
            return view.Over(reveals(phase.ring), recap(phase.ring), phase.rang)
        case _:
            assert_never(phase)


def _decisions(phase: Phase, options: Options) -> tuple[Decision, ...]:
    match phase:
        case Collect():
            return tuple(
                Decision(die.player, Task.PICK if die.roll else Task.ROLL, die.roll)
                for die in phase.dice
            )
        case Swap():
            return tuple(Decision(die.player, _task(die, options), die.roll) for die in phase.dice)
        case EvenOut():
            return tuple(Decision(player, Task.HAND_OVER) for player, _ in phase.turns)
        case Lobby() | QuickCollect() | Done():
            return ()
        case _:
            assert_never(phase)


def _task(die: Die, options: Options) -> Task:
    return Task(options.face(die.roll).value) if die.roll else Task.ROLL
