import asyncio

import pytest

from tests.office import labels, text
from tests.party import invite
from tests.ui.wishwell.seating import started

NAMES = ("Ann", "Bo", "Cy", "Di")


async def playing(office, command):
    if command == "wishwell new":
        return await started(office, *NAMES)
    people = office.hire(*NAMES)
    await office.slash(people[0], command)
    for person in people:
        await office.click(person, "Join")
    await office.click(people[0], "Draw names" if "santa" in command else "Start")
    return people


async def end(office, host):
    """Returns the finished table."""
    sure = await office.host(host, "End")
    await office.click(host, labels(sure)[1], sure)
    return office.table()


async def again(office, who, finished):
    (label,) = {"Play again", "New Secret Santa"} & {*labels(finished)}
    return await office.click(who, label, finished)


async def names(office, which):
    record = await office.record()
    return [record.people[player].name for player in getattr(record.table, which)]


async def remove(office, host, name):
    sure = await office.pick(host, await office.host(host, "Remove a player"), name)
    await office.click(host, "Remove", sure)


COMMANDS = ["giftdice new", "secretsanta new", "wishwell new", "wishwell tournament"]


@pytest.mark.parametrize("command", COMMANDS)
async def test_all_who_press_are_seated_the_others_invited_and_the_hosts_stay(office, command):
    ann, bo, cy, di = await playing(office, command)
    await office.pick_these(ann, await office.host(ann, "Co-hosts"), di)
    await office.click(di, "Accept")
    finished = await end(office, ann)
    await again(office, bo, finished)
    await office.restart()
    await again(office, cy, finished)
    await again(office, cy, finished)

    assert await names(office, "players") == ["Bo", "Cy"]
    assert await names(office, "hosts") == ["Ann", "Di"]
    invitation, table = office.messages()[-2:]
    assert {user.id for user in invitation.mentions} == {ann.id, cy.id, di.id}
    assert "**Bo** has opened another round" in invitation.content
    assert "Join" in labels(table)
    assert "Host's controls" in text(await office.click(ann, "Host", table))
    assert "Only the host" in text(await office.click(bo, "Host", table))


async def test_two_who_press_at_once_sit_at_one_table(office, monkeypatch):
    ann, bo, cy, _ = await playing(office, "wishwell new")
    finished = await end(office, ann)
    tables = office.service.parties
    unfinished, answers = tables.unfinished, [None, None]

    async def too_soon_to_see_the_other(*where):
        await asyncio.sleep(0)
        return answers.pop() if answers else await unfinished(*where)

    monkeypatch.setattr(tables, "unfinished", too_soon_to_see_the_other)
    await again(office, bo, finished)
    await again(office, cy, finished)
    assert await names(office, "players") == ["Bo", "Cy"]


@pytest.mark.parametrize("command", COMMANDS)
async def test_someone_removed_neither_opens_nor_joins_the_next_game(office, command):
    ann, bo, _, di = await playing(office, command)
    await remove(office, ann, "Di")
    finished = await end(office, ann)
    assert "removed you" in text(await again(office, di, finished))
    assert office.sql("SELECT count(*) FROM tables") == [(1,)]

    await again(office, bo, finished)
    assert di.id not in {user.id for user in office.messages()[-2].mentions}
    await again(office, di, finished)
    await office.click(di, "Join")
    assert await names(office, "players") == ["Bo"]

    is_race = "wishwell" in command
    await office.pick(
        ann, await office.host(ann, "Let someone back in" if is_race else "Let in"), "Di"
    )
    await office.click(di, "Join")
    assert await names(office, "players") == ["Bo", "Di"]


async def test_whoever_presses_hosts_if_the_host_has_left_the_server(office):
    ann, bo, cy, di = await playing(office, "wishwell new")
    finished = await end(office, ann)
    office.guild.remove_member(ann)
    await again(office, bo, finished)
    assert await names(office, "hosts") == ["Bo"]
    assert {user.id for user in office.messages()[-2].mentions} == {cy.id, di.id}


async def test_a_timer_that_is_started_again_keeps_its_host_and_rings_for_both(office):
    ann, bo = office.hire("Ann", "Bo")
    await office.slash(ann, "giftdice timer", shortest=1, longest=2)
    await office.wait(121)
    await office.click(bo, "Start again")
    assert await names(office, "hosts") == ["Ann"]
    await office.wait(121)
    assert {user.id for user in office.messages()[-2].mentions} == {ann.id, bo.id}


@pytest.mark.parametrize("option", [True, False])
async def test_not_your_own_is_kept_as_the_host_chose_it(office, option):
    ann, bo = await invite(office, ["Ann", "Bo"], not_your_own=option)
    await office.click(ann, "Start")
    await again(office, bo, await end(office, ann))
    assert (await office.record()).table.game.options.not_your_own is option


async def test_in_a_party_with_regions_everyone_who_presses_is_seated_or_asked_where(office):
    ann, bo, cy = office.hire("Ann", "Bo", "Cy")
    await office.slash(ann, "giftdice new", regions="EU, US")
    for person in (ann, bo):
        await office.pick(person, await office.click(person, "Join"), "US")
    finished = await end(office, ann)
    for person in (bo, cy):
        answer = await again(office, person, finished)
        if person.user.global_name not in await names(office, "players"):
            await office.pick(person, answer, "US")
    assert await names(office, "players") == ["Bo", "Cy"]
