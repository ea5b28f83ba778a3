from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.draw import ImpossibleDraw, _search, _two_names, draw_names, repair_draw

thorough = settings(derandomize=True, database=None, deadline=None, max_examples=150)
seeds = st.integers(0, 2**32)


@st.composite
def parties(draw):
    """(people, names, forbidden, avoid), small enough to list every draw."""
    names = draw(st.sampled_from([1, 2]))
    size = draw(st.sampled_from(range(names + 1, 8 - names)))
    rng = Random(draw(seeds))
    people = rng.sample(range(-3, 4), size)
    shares = draw(st.sampled_from([0.1, 0.25, 0.5])), draw(st.sampled_from([0.2, 0.5, 0.8]))
    pairs = list(permutations(people, 2))
    return people, names, *({pair for pair in pairs if rng.random() < share} for share in shares)


def pairs_of(draw, people):
    return {pair for name in draw for pair in zip(people, name, strict=True)}


def flat(draw, people):
    return tuple(tuple(name[giver] for giver in people) for name in draw)


@thorough
@given(party=parties(), seed=seeds)
def test_a_draw_repeats_the_fewest_pairs_or_is_explained(party, seed, every_draw):
    people, names, forbidden, avoid = party
    if valid := every_draw(people, forbidden, names):
        draw = flat(draw_names(people, forbidden, Random(seed), names, avoid=avoid), people)
        assert draw in valid
        fewest = min(len(pairs_of(other, people) & avoid) for other in valid)
        assert len(pairs_of(draw, people) & avoid) == fewest
        return

    errors = []
    for last_year in (avoid, set()):
        with pytest.raises(ImpossibleDraw) as caught:
            draw_names(people, forbidden, Random(seed), names, avoid=last_year)
        errors.append(caught.value)
    error, without_avoid = errors
    assert vars(error) == vars(without_avoid)

    def suitors(receiver):
        return sum(
            giver != receiver and (giver, receiver) not in forbidden for giver in error.givers
        )

    assert set(error.receivers) == set(filter(suitors, people))
    assert sum(min(names, suitors(to)) for to in error.receivers) < names * len(error.givers)
    assert every_draw(people, forbidden - set(error.relax), names)
    free = every_draw(people, set(), names)
    assert len(error.relax) == min(len(pairs_of(draw, people) & forbidden) for draw in free)


@thorough
@given(party=parties(), seed=seeds)
def test_a_draw_repeats_the_fewest_pairs_in_their_own_name(party, seed, every_draw):
    people, names, forbidden, avoid = party
    rng = Random(seed)
    by_name = [{pair for pair in sorted(avoid) if rng.random() < 0.5} for _ in range(names)]

    def repeats(draw):
        each = zip(draw, by_name, strict=True)
        in_own_name = sum(len(pairs_of([name], people) & pairs) for name, pairs in each)
        return len(pairs_of(draw, people) & avoid), in_own_name

    if rivals := every_draw(people, forbidden, names):
        draw = draw_names(people, forbidden, rng, names, avoid=avoid, avoid_by_name=by_name)
        draw = flat(draw, people)
        assert draw in rivals
        if names == 2:  # Only the split of the drawn pairs into two names is the best there is.
            rivals = [one for one in rivals if pairs_of(one, people) == pairs_of(draw, people)]
        assert repeats(draw) == min(map(repeats, rivals))


def before(people, names, rng):
    """An old draw, of mostly the same people, and who had read it."""
    everyone = [*people, 10, 11, 12]
    were = rng.sample(everyone, rng.randint(3, len(everyone))) if rng.random() < 0.4 else None
    were = were or [*people[rng.randrange(2) :], 10, 11][: max(3, len(people) + rng.randint(-1, 1))]
    return draw_names(were, set(), rng, names), {person for person in were if rng.random() < 0.5}


@thorough
@given(party=parties(), seed=seeds)
def test_a_repair_disturbs_as_little_as_can_be(party, seed, every_draw):
    people, names, forbidden, avoid = party
    rng = Random(seed)
    old, read = before(people, names, rng)

    def disturbance(draw):
        changed = [
            giver
            for was, name in zip(old, draw, strict=True)
            for giver, receiver in zip(people, name, strict=True)
            if was.get(giver) != receiver
        ]
        repeats = pairs_of(draw, people) & avoid
        return len(set(changed)), len(read.intersection(changed)), len(changed), len(repeats)

    if valid := every_draw(people, forbidden, names):
        draw = flat(repair_draw(old, people, forbidden, rng, read=read, avoid=avoid), people)
        assert draw in valid
        assert disturbance(draw) == min(map(disturbance, valid))
    else:
        with pytest.raises(ImpossibleDraw):
            repair_draw(old, people, forbidden, rng, read=read, avoid=avoid)


@pytest.mark.parametrize("blocked", [False, True], ids=["name by name", "last resort"])
def test_a_double_repair_is_complete_when_its_search_gives_up(blocked, every_draw, monkeypatch):
    monkeypatch.setattr(_search, "_STEPS", 0)
    if blocked:
        monkeypatch.setattr(_two_names, "_name_by_name", lambda damage, rng: [])
    people, rng = list(range(5)), Random(1)
    for _ in range(100):
        forbidden = set(rng.sample(list(permutations(people, 2)), 6))
        if valid := every_draw(people, forbidden, 2):
            old, read = before(people, 2, rng)
            assert flat(repair_draw(old, people, forbidden, rng, read=read), people) in valid
