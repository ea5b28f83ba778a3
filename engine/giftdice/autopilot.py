"""The moves that a view allows, and the one the autopilot makes."""

from itertools import permutations, product, starmap
from random import Random
from typing import assert_never

from engine.giftdice.actions import (
    GameMove,
    Give,
    HandOver,
    Matchmake,
    Pick,
    RollAction,
    SwapGifts,
    Take,
)
from engine.giftdice.state import Gift
from engine.giftdice.view import PartyView, Task


def legal_moves(view: PartyView) -> list[GameMove]:
    """Up to ten thousand at a full table: pickers and the autopilot choose one part at a time."""
    if view.decision is None:
        return []
    match task := view.decision.task:
        case Task.ROLL:
            return [RollAction()]
        case Task.PICK:
            return list(map(Pick, view.centre))
        case Task.SWAP:
            return list(starmap(SwapGifts, product(view.held, view.held_by_others)))
        case Task.TAKE:
            return list(map(Take, view.held_by_others))
        case Task.GIVE:
            return list(starmap(Give, product(view.held, view.others)))
        case Task.MATCHMAKE:
            holders = view.holders
            return [
                Matchmake(a, b) for a, b in permutations(holders, 2) if holders[a] != holders[b]
            ]
        case Task.HAND_OVER:
            return list(
                starmap(HandOver, product(view.held, view.empty_handed_beside(view.viewer)))
            )
        case _:
            assert_never(task)


def autopilot(view: PartyView, rng: Random) -> GameMove:
    """At random, except that it parts with the favourite last, and gives to those with nothing."""
    if view.decision is None:
        raise ValueError("It is not this viewer's turn.")
    match task := view.decision.task:
        case Task.ROLL:
            return RollAction()
        case Task.PICK:
            return Pick(rng.choice(view.centre))
        case Task.SWAP:
            return SwapGifts(_spare(view, rng), rng.choice(view.held_by_others))
        case Task.TAKE:
            return Take(rng.choice(view.held_by_others))
        case Task.GIVE:
            return Give(
                _spare(view, rng), rng.choice(view.empty_handed_beside(view.viewer) or view.others)
            )
        case Task.MATCHMAKE:
            first, second = rng.sample([hand.gifts for hand in view.hands if hand.gifts], 2)
            return Matchmake(rng.choice(first), rng.choice(second))
        case Task.HAND_OVER:
            return HandOver(_spare(view, rng), rng.choice(view.empty_handed_beside(view.viewer)))
        case _:
            assert_never(task)


def _spare(view: PartyView, rng: Random) -> Gift:
    return rng.choice([gift for gift in view.held if gift != view.favourite] or view.held)
