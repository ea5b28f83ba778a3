"""Repairs with sent parcels, wrapped gifts and gaps, against a list of every possible repair."""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations, product
from random import Random

import pytest

from engine.draw import ImpossibleDraw, _clashes, _search, draw_names, repair_draw


@dataclass
class Case:
    old: list
    people: list
    forbidden: set
    read: set
    wrapped: set
    sent: set
    avoid: set
    avoid_by_name: list

    def repair(self, rng, **more):
        options = dict(vars(self))
        arguments = [options.pop(key) for key in ("old", "people", "forbidden")]
        return repair_draw(*arguments, rng, **options, **more)


def random_case(names, rng):
    def some(items, *shares):
        share = rng.choice(shares)
        return {item for item in items if rng.random() < share}

    were = range(rng.randint(3, 6))
    old = draw_names(were, set(), rng, names)
    old = [dict(sorted(some(name.items(), 1, 1, 0.7))) for name in old]
    people = [*some(were, 0.6, 0.8, 1), *some([10, 11], 0, 0.5)]
    people = rng.sample(people, min(len(people), 7 - names))
    pairs = list(permutations(people, 2))
    sent = some([pair for name in old for pair in name.items()], 0, 0.2, 0.4, 0.7)
    forbidden, avoid = some(pairs, 0, 0.15, 0.4), some(pairs, 0.3, 0.7)
    by_name = [some(sorted(avoid), 0.5) for _ in old]
    return Case(old, people, forbidden, some(were, 0.5), some(were, 0.3), sent, avoid, by_name)


def matchings(givers, receivers, forbidden):
    if not givers:
        yield {}
        return
    giver, *rest = givers
    yield from matchings(rest, receivers, forbidden)
    for to in receivers:
        if to != giver and (giver, to) not in forbidden:
            for others in matchings(rest, receivers - {to}, forbidden):
                yield {giver: to, **others}


def every_repair_of_name(case, old, own_status):
    people = set(case.people)
    present = {giver: to for giver, to in old.items() if {giver, to} <= people}
    locked = {giver: to for giver, to in old.items() if (giver, to) in case.sent}
    locked |= present if own_status else {}
    givers, receivers = people - set(locked), people - set(locked.values())
    intact = [pair for pair in present.items() if pair not in case.forbidden]
    for new in matchings(sorted(givers), receivers, case.forbidden):
        name = {giver: to for giver, to in locked.items() if giver in present} | new
        whole = len(new) == min(len(givers), len(receivers))
        if own_status or (whole and all(g in name and to in name.values() for g, to in intact)):
            yield name


def every_repair(case, own_status=()):
    each = [every_repair_of_name(case, old, n in own_status) for n, old in enumerate(case.old)]
    return [
        list(draw)
        for draw in product(*each)
        if len(draw) == 1 or not draw[0].items() & draw[1].items()
    ]


def every_partial_repair(case):
    if len(case.old) == 2 and (one_whole := every_repair(case, {0}) + every_repair(case, {1})):
        return one_whole
    return every_repair(case, {0, 1})


def rank(case, draw):
    drawn = {person for name in case.old for pair in name.items() for person in pair}
    newcomers = set(case.people) - drawn
    changed = [
        giver
        for old, name in zip(case.old, draw, strict=True)
        for giver in case.people
        if giver in newcomers
        or (old.get(giver) != name.get(giver) and (giver, old.get(giver)) not in case.sent)
    ]
    told = set(changed)
    by_name = zip(draw, case.avoid_by_name, strict=True)
    return (
        -sum(map(len, draw)),
        sum(len(newcomers - set(side)) for name in draw for side in (name, name.values())),
        len(told),
        len(told & case.wrapped),
        len(told & (case.read | case.wrapped)),
        len(changed),
        sum(len(name.items() & case.avoid) for name in draw),
        sum(len(name.items() & pairs) for name, pairs in by_name),
    )


def assert_best(case, draw, rivals, digits=None):
    assert draw in rivals, case
    assert rank(case, draw)[:digits] == min(rank(case, one) for one in rivals)[:digits], case


def explanation(job, *arguments):
    try:
        job(*arguments)
    except ImpossibleDraw as error:
        return vars(error)
    return None


@pytest.mark.parametrize("names", [1, 2])
def test_a_repair_is_the_best_there_is_or_is_refused_without_naming_a_pair(names):
    rng, seen = Random(names), Counter()
    for _ in range(600):
        case = random_case(names, rng)
        if case.people and (whole := every_repair(case)):
            draw = case.repair(rng, partial=rng.random() < 0.5)
            assert_best(case, draw, whole)
            seen["gaps" if len(draw[0]) < len(case.people) else "no gaps"] += 1
        else:
            public = explanation(draw_names, case.people, case.forbidden, rng, names)
            assert explanation(case.repair, rng) == (public or vars(ImpossibleDraw())), case
            assert_best(case, case.repair(rng, partial=True), every_partial_repair(case))
            seen["excluded" if public else "sent"] += 1
    assert all(seen[kind] > 20 for kind in ("gaps", "no gaps", "excluded", "sent"))


def test_a_double_repair_leaves_the_fewest_gaps_when_its_search_gives_up(monkeypatch):
    monkeypatch.setattr(_search, "_MAX_GIVERS", -1)
    rng = Random(3)
    for _ in range(300):
        case = random_case(2, rng)
        rivals = every_repair(case) or every_partial_repair(case)
        assert_best(case, case.repair(rng, partial=True), rivals, digits=2)


def test_a_partial_repair_keeps_the_rules_when_both_searches_give_up(monkeypatch):
    monkeypatch.setattr(_search, "_MAX_GIVERS", -1)
    monkeypatch.setattr(_clashes, "_EFFORT", 0)
    monkeypatch.setattr(_clashes, "_FEWEST_ATTEMPTS", 0)
    rng = Random(4)
    for _ in range(200):
        case = random_case(2, rng)
        assert case.repair(rng, partial=True) in every_repair(case) + every_partial_repair(case)
