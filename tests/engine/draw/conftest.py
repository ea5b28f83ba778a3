"""The slow and obvious way to list draws, which the real one is checked against."""

from itertools import permutations, product

import pytest


def _every_draw(people, forbidden, names):
    """Each draw as a tuple of names, each name a tuple of receivers in the order of `people`."""
    singles = [
        order
        for order in permutations(people)
        if all(a != b and (a, b) not in forbidden for a, b in zip(people, order, strict=True))
    ]
    return [
        draw
        for draw in product(singles, repeat=names)
        if all(len(set(receivers)) == names for receivers in zip(*draw, strict=True))
    ]


def _assert_valid(draw, people, forbidden, names, households=()):
    assert len(draw) == names
    for name in draw:
        assert sorted(name) == sorted(name.values()) == sorted(people)
    pairs = {pair for name in draw for pair in name.items()}
    assert len(pairs) == names * len(people)
    assert not pairs & forbidden
    for together in [*map(set, households), *({person} for person in people)]:
        assert not any(name[giver] in together for name in draw for giver in together)


@pytest.fixture(scope="session")
def every_draw():
    return _every_draw


@pytest.fixture(scope="session")
def assert_valid():
    return _assert_valid
