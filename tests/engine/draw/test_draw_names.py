import pickle
from itertools import permutations, product
from random import Random

import pytest

from engine.draw import ImpossibleDraw, draw_names


def within(*households):
    return {pair for household in households for pair in permutations(household, 2)}


def all_but(size, allowed):
    return set(permutations(range(size), 2)) - set(allowed)


def ring(size, *steps):
    return all_but(
        size, {(giver, (giver + step) % size) for giver in range(size) for step in steps}
    )


def refusal(people, forbidden, names=1, **options):
    with pytest.raises(ImpossibleDraw) as caught:
        draw_names(people, forbidden, Random(1), names, **options)
    return caught.value


@pytest.mark.parametrize(
    ("size", "forbidden", "most_names"),
    [
        pytest.param(2, set(), 1, id="a pair"),
        pytest.param(3, set(), 2, id="three friends"),
        pytest.param(3, {(2, 1)}, 1, id="three and a grudge"),
        pytest.param(3, within([1, 2]), 0, id="a couple and a friend"),
        pytest.param(4, within([0, 3], [1, 2]), 2, id="two couples"),
        pytest.param(7, within(range(4)), 0, id="a household of more than half"),
        pytest.param(14, within(range(7), [8, 9]), 2, id="a household of just half"),
        pytest.param(7, set(product(range(7), [3])), 0, id="one whom nobody may draw"),
        pytest.param(9, set(product(range(4), range(6))), 0, id="four who share three"),
        pytest.param(30, ring(30, 7), 1, id="one draw only"),
        pytest.param(30, ring(30, 1, 2), 2, id="two draws only"),
        pytest.param(60, ring(60, 1, 5, 11), 2, id="three choices each"),
        pytest.param(61, within(range(30), range(30, 60)), 2, id="two teams and their boss"),
        pytest.param(200, within(*([n, n + 100] for n in range(100))), 2, id="many couples"),
    ],
)
@pytest.mark.parametrize("names", [1, 2])
def test_a_draw_is_found_just_when_there_is_one(size, forbidden, most_names, names, assert_valid):
    if names > most_names:
        refusal(range(size), forbidden, names)
    else:
        draw = draw_names(range(size), forbidden, Random(size), names)
        assert_valid(draw, range(size), forbidden, names)


def test_the_first_name_never_blocks_the_second(every_draw, assert_valid):
    people, rng = range(6), Random(2)
    while True:
        forbidden = set(rng.sample(list(permutations(people, 2)), 13))
        doubles = every_draw(people, forbidden, 2)
        if 0 < len({first for first, _ in doubles}) < len(every_draw(people, forbidden, 1)):
            break
    for _ in range(50):
        assert_valid(draw_names(people, forbidden, rng, 2), people, forbidden, 2)


def test_a_thousand_people_in_households_of_fifty_get_two_names(assert_valid):
    households = [range(start, start + 50) for start in range(0, 1000, 50)]
    draw = draw_names(range(1000), set(), Random(3), 2, households=iter(households))
    assert_valid(draw, range(1000), set(), 2, households)


def test_a_chain_of_choices_longer_than_the_recursion_limit_is_followed(assert_valid):
    size = 600  # The search passes through givers and receivers alike: 1,200 steps.
    forbidden = {(a, b) for a, b in permutations(range(size), 2) if (b - a) % size > 2}
    assert_valid(draw_names(range(size), forbidden, Random(4)), range(size), forbidden, 1)


def test_people_are_any_numbers_and_absent_ones_are_ignored():
    ann, bob, cat = 2**62, -5, 0
    draw = draw_names(
        [ann, bob, cat],
        {(ann, bob), (ann, 7), (7, cat), (cat, cat)},
        Random(5),
        households=[[7, 8, bob], []],
        avoid={(9, ann)},
    )
    assert draw == [{ann: cat, cat: bob, bob: ann}]


def test_a_seed_decides_the_draw():
    first, again, other = (draw_names(range(20), set(), Random(seed), 2) for seed in (6, 6, 7))
    assert first == again != other


@pytest.mark.parametrize(("people", "names"), [([1, 2, 1], 1), ([1, 2, 3], 0), (range(9), 3)])
def test_a_senseless_request_is_refused(people, names):
    with pytest.raises(ValueError, match=r"listed twice|one name or two"):
        draw_names(people, set(), Random(8), names)


@pytest.mark.parametrize(("size", "names"), [(0, 1), (1, 1), (2, 2)])
def test_too_few_people_have_nothing_to_relax(size, names):
    error = refusal(range(size), {(0, 1)}, names)
    assert (error.too_few, error.givers, error.receivers, error.relax) == (True, (), (), ())
    assert "too few people" in str(error)


def test_a_household_of_three_among_five_is_named():
    error = refusal([10, 20, 30, 40, 50], set(), households=[[10, 30, 50]])
    assert (error.givers, error.receivers, error.too_few) == ((10, 30, 50), (20, 40), False)
    [(giver, receiver)] = error.relax
    assert str(error) == (
        "No draw is possible: 10, 30 and 50 may only give to 20 and 40, which is too few; "
        f"allow {giver} to give to {receiver}."
    )
    assert vars(pickle.loads(pickle.dumps(error))) == vars(error)


def test_the_smaller_of_two_troubles_is_named():
    error = refusal(range(12), within(range(7)) | set(product([11], range(12))))
    assert (error.givers, error.receivers) == ((11,), ())
    assert "11 may give to nobody" in str(error)


def test_a_household_of_501_among_a_thousand_needs_two_pairs_relaxed():
    error = refusal(range(1000), set(), households=[range(501)])
    assert (len(error.givers), len(error.receivers), len(error.relax)) == (500, 499, 2)
    assert len(str(error)) < 300


@pytest.mark.parametrize("names", [1, 2])
def test_last_years_pairs_are_avoided(names):
    rng, couples = Random(9), [[n, n + 1] for n in range(0, 30, 2)]
    old, new = set(), set()
    for pairs in (old, new):
        for name in draw_names(range(30), set(), rng, names, households=couples, avoid=old):
            pairs.update(name.items())
    assert not old & new


def test_three_people_swap_their_two_names_every_year():
    rng, people = Random(10), [1, 2, 3]
    old = draw_names(people, set(), rng, 2)
    for _ in range(20):
        gag, santa = (set(name.items()) for name in old)
        new = draw_names(people, set(), rng, 2, avoid=gag | santa, avoid_by_name=[set(), santa])
        assert new == old[::-1]
        old = new


def test_four_people_never_repeat_a_secret_santa_pair():
    rng, people = Random(11), range(4)
    draw = draw_names(people, set(), rng, 2)
    for _ in range(100):
        gag, santa = (set(name.items()) for name in draw)
        draw = draw_names(people, set(), rng, 2, avoid=gag | santa, avoid_by_name=[set(), santa])
        assert not santa & draw[1].items()


def test_avoid_outranks_avoid_by_name():
    clockwise = {0: 1, 1: 2, 2: 0}
    by_name = [set(clockwise.items())]
    draw = draw_names(range(3), set(), Random(12), avoid={(1, 0)}, avoid_by_name=by_name)
    assert draw == [clockwise]


@pytest.mark.parametrize("names", [1, 2])
def test_avoid_by_name_needs_one_set_for_each_name(names):
    with pytest.raises(ValueError, match="one set for each name"):
        draw_names(range(3), set(), Random(13), names, avoid_by_name=[set()] * (3 - names))
