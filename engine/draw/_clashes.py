"""Two names that fit together, when locked pairs keep them from being matched as one.

A joint matching may put a pair in either name, which a sent pair does not allow. So each name is
matched by itself. Where both give someone the same receiver, that pair is banned from one name or
from the other, and both ways are tried. Given enough attempts, that misses nothing.
"""

from random import Random

from engine.draw._damage import Damage
from engine.draw._one_name import mend_name_despite
from engine.draw._party import Mended

# Divided by the number of people, since each attempt matches them all twice.
_EFFORT = 3_000
_FEWEST_ATTEMPTS = 10


def resolve_clashes(damage: Damage, rng: Random) -> Mended | None:
    """The repair with the least shortfall that a bounded search finds, whatever else it costs."""
    best: Mended | None = None
    options = [name.options for name in damage.names]
    # (each name's options, the draw so far, the name to match first)
    stack = [(options, [name.intact for name in damage.names], rng.randrange(2))]
    attempts = max(_FEWEST_ATTEMPTS, _EFFORT // len(damage.party.people))
    while stack and attempts:
        attempts -= 1
        options, before, first = stack.pop()
        draw = _match_each(damage, options, before, first)
        # More bans cannot lessen the shortfall, so a branch that is no better ends here.
        if draw is None or (best and damage.shortfall(draw) >= damage.shortfall(best)):
            continue
        if clash := _tightest_clash(draw, options):
            stack += [(_ban(options, name, *clash), draw, name) for name in rng.sample(range(2), 2)]
        else:
            best = draw
    return best


def _match_each(
    damage: Damage, options: list[list[int]], before: Mended, first: int
) -> Mended | None:
    draw = list(before)
    for name in (first, 1 - first):
        mended = mend_name_despite(damage, name, options[name], draw[1 - name])
        if mended is None:
            return None
        draw[name] = mended
    return draw


def _tightest_clash(draw: Mended, options: list[list[int]]) -> tuple[int, int] | None:
    """The giver with the fewest options goes first, so that a hopeless branch fails early."""
    clashes = [
        (giver, to) for giver, to in enumerate(draw[0]) if to is not None and to == draw[1][giver]
    ]
    choices = [(first | second).bit_count() for first, second in zip(*options, strict=True)]
    return min(clashes, key=lambda clash: choices[clash[0]], default=None)


def _ban(options: list[list[int]], name: int, giver: int, receiver: int) -> list[list[int]]:
    fewer = [rows.copy() for rows in options]
    fewer[name][giver] &= ~(1 << receiver)
    return fewer
