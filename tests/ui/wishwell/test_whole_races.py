"""Races played by reading the table and clicking, as people do."""

from random import Random

import pytest

from tests.office import labels, options, text
from tests.ui.wishwell.seating import lobby, started

ALWAYS_THERE = ("My wishes", "Leave", "Host")


def called_on(office, people, names):
    """Whoever the table's last paragraph names first."""
    prompt = text(office.table()).rpartition("\n\n")[2]
    return next(person for person, name in zip(people, names, strict=True) if name in prompt)


async def play_out(office, people, names, restart_every=None):
    rng = Random(3)
    for clicks in range(1, 400):
        table = office.table()
        if labels(table) == ["Play again"]:
            return
        assert set(ALWAYS_THERE) <= set(labels(table))
        who = called_on(office, people, names)
        if restart_every and clicks % restart_every == 0:
            await office.restart()
        if options(table) and rng.random() < 0.5:
            answer = await office.pick(who, table, rng.choice(options(table)).label)
        else:
            moves = [label for label in labels(table) if label not in ALWAYS_THERE]
            answer = await office.click(who, rng.choice(moves), table)
        assert not answer.ephemeral, text(answer)
    raise AssertionError("the race does not end")


@pytest.mark.parametrize("restart_every", [None, 20])
async def test_a_race_from_the_first_click_to_play_again(office, restart_every):
    names = ("Ada", "Ben")
    people = await started(office, *names, face_up=True)
    await play_out(office, people, names, restart_every)
    assert "wins!" in text(office.table())
    await office.click(people[1], "Play again")
    assert "**Ada** invites you" in text(office.table())
    assert "stay face up" in text(office.table())


async def test_six_players_with_the_longest_names_fit_to_the_end(office):
    names = [f"Player{number}" for number in range(6)]
    people = await started(office, *(name.ljust(32, "*") for name in names))
    await play_out(office, people, names)
    assert all(name in text(office.table()) for name in names)


async def test_one_person_can_try_it_with_a_computer_and_then_walk_away(office):
    (ada,) = await lobby(office, "Ada", turn_limit=10)
    await office.pick(ada, await office.host(ada, "Computer players"), "1 computer")
    await office.click(ada, "Start")
    await office.wait(30)
    assert "💤 away" in text(office.table())
    await office.click(ada, "My wishes")
    assert "💤 away" not in text(office.table())
    await office.wait(400)
    assert "wins!" in text(office.table())
