"""The moves open to a player, and the one the autopilot makes. Both come from their view alone."""

from typing import assert_never

from engine.wishwell.actions import Decline, Lay, RaceMove, RollAction, Take, TakeAny
from engine.wishwell.state import Finished, FirstWishes, Laying, Lobby, Rolling, Taking
from engine.wishwell.view import RaceView


def legal_moves(view: RaceView) -> list[RaceMove]:
    match view.phase:
        case Lobby() | Finished():
            return []
        case FirstWishes(waiting):
            return _takes(view) if any(turn.player == view.viewer for turn in waiting) else []
        case Rolling(player) | Taking(player) | Laying(player) if player != view.viewer:
            return []
        case Rolling():
            return (
                [RollAction(), *map(RollAction, _lays(view))]
                if _may_double(view)
                else [RollAction()]
            )
        case Taking():
            return [*_takes(view), Decline()]
        case Laying():
            return [*_lays(view)]
        case _:
            assert_never(view.phase)


def autopilot(view: RaceView) -> RaceMove:
    """Take every wish, double whenever possible, and leave cards and spaces to chance."""
    match view.phase:
        case FirstWishes() | Taking():
            return TakeAny()
        case Rolling():
            return RollAction(Lay()) if _may_double(view) else RollAction()
        case Laying():
            return Lay()
        case Lobby() | Finished():
            raise ValueError("nobody has a turn")
        case _:
            assert_never(view.phase)


def _may_double(view: RaceView) -> bool:
    token = view.token(view.viewer)
    return token is not None and token.may_double


def _takes(view: RaceView) -> list[RaceMove]:
    return [TakeAny(), *map(Take, view.cards)]


def _lays(view: RaceView) -> list[Lay]:
    wishes = (None, *range(len(view.own_wishes)))
    return [Lay(wish, space) for wish in wishes for space in (None, *view.empty_spaces)]
