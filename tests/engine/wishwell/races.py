"""Races set up by hand, with dice that fall as told."""

from random import Random

from engine.table import Moment, Refusal
from engine.wishwell import Race, WishingWell
from engine.wishwell.actions import RollAction
from engine.wishwell.state import NO_CARD, WELL, Rolling, Token

RULES = WishingWell()
ADA, BEN, CY = 1, 2, 3
GAP = 60


class Dice(Random):
    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def randint(self, a, b):
        assert (a, b) == (1, 6)
        return self.faces.pop(0)


def at(*faces):
    return Moment(0.0, Dice(*faces), (ADA, BEN, CY), 0.0, ())


def race(space=10, wishes=(4,), homeward=False, cards=None, face_up=False, rivals=(BEN,)):
    """Ada is to roll. The path is all nines but for `cards`, with a gap a wish from `GAP` on."""
    tokens = (
        Token(ADA, 0, space, homeward, wishes),
        *(Token(rival, seat, wishes=(6,)) for seat, rival in enumerate(rivals, 1)),
    )
    gaps = dict.fromkeys(range(GAP, GAP + len(wishes) + len(rivals)), NO_CARD)
    values = {0: NO_CARD} | gaps | (cards or {})
    path = bytes(values.get(space, 9) for space in range(WELL + 1))
    return Race(Rolling(ADA), face_up, path, tokens=tokens, turn=10)


def step(state, move, *faces, by=ADA):
    moment = at(*faces)
    done = RULES.apply(state, by, move, moment)
    assert not isinstance(done, Refusal), done
    assert not moment.rng.faces, "fewer dice were rolled than expected"
    return done


def do(state, move, *faces, by=ADA):
    return step(state, move, *faces, by=by).state


def roll(state, *faces, by=ADA):
    return do(state, RollAction(), *faces, by=by)


def refusal(state, move, by=ADA):
    return RULES.apply(state, by, move, at()).reason


def seen(state, viewer):
    return RULES.view(state, viewer, False)
