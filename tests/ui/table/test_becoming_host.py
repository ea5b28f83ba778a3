"""Co-hosts agree first, and a party whose host has gone finds another."""

import pytest

from engine.table import DAY
from tests.fixtures.kept import FOLDER, restore
from tests.office import labels, text
from tests.ui.wishwell.seating import lobby


async def santa(office):
    """Its host, Ann, has no seat."""
    people = office.hire("Ann", "Bo", "Cy", "Di")
    await office.slash(people[0], "secretsanta new")
    for person in people[1:]:
        await office.click(person, "Join")
    return people


async def ask(office, host, *people):
    return await office.pick_these(host, await office.host(host, "Co-hosts"), *people)


async def hosts(office):
    record = await office.record()
    return [record.people[player].name for player in record.table.hosts]


def announcements(office, words):
    return [one for one in office.messages() if words in one.content]


async def test_a_cohost_gets_no_controls_and_no_dm_until_they_accept(office):
    ann, *_ = await santa(office)
    eve, fay, gus = office.hire("Eve", "Fay", "Gus")
    assert "yet to accept: Eve" in text(await ask(office, ann, eve))
    assert [user.id for user in office.messages()[-1].mentions] == [eve.id]
    assert labels(await office.click(eve, "Host")) == ["Accept", "Decline"]
    assert "not for you" in text(await office.click(fay, "Accept"))
    await office.host(ann, "Close sign-up")
    await office.click(fay, "Join")
    await office.wait(120)
    assert (len(office.dms(ann)), len(office.dms(eve))) == (1, 0)

    await office.restart()
    assert "Host's controls" in text(await office.click(eve, "Accept"))
    await office.click(gus, "Join")
    await office.wait(120)
    assert len(office.dms(eve)) == 1


async def test_who_declines_or_is_no_longer_wanted_cannot_accept(office):
    ann, bo, cy, _ = await santa(office)
    await ask(office, ann, bo, cy)
    await office.click(bo, "Decline")
    assert "not for you" in text(await office.click(bo, "Accept"))
    await ask(office, ann)
    assert "not for you" in text(await office.click(cy, "Accept"))
    assert await hosts(office) == ["Ann"]


async def test_a_cohost_who_is_removed_hosts_no_more(office):
    ann, bo, *_ = await santa(office)
    await ask(office, ann, bo)
    await office.click(bo, "Accept")
    sure = await office.pick(ann, await office.host(ann, "Remove a player"), "Bo")
    assert "stop being a co-host" in text(sure)
    await office.click(ann, "Remove", sure)
    assert await hosts(office) == ["Ann"]


async def test_a_cohost_of_format_2_keeps_the_controls_and_agrees_before_any_dm(office):
    people, games = await restore(office, FOLDER / "format-2-rare.db", only=["party-busy"])
    record = await office.record()
    (cohost,) = (who for who in people.values() if record.player_of(who.id) in record.table.cohosts)
    assert await hosts(office) == ["Hostess"]
    panel = await office.click(cohost, "Host", office.table(channel=games["party-busy"].channel))
    await office.click(cohost, "Accept", panel)
    assert await hosts(office) == ["Hostess", cohost.user.global_name]


@pytest.mark.parametrize("how", ["forgotten", "missed by a guest", "missed by nobody"])
async def test_the_channel_is_told_when_the_only_host_has_gone_and_a_guest_takes_over(office, how):
    ann, bo, cy, _ = await santa(office)
    if how == "forgotten":
        await office.click(ann, "Erase my data", await office.slash(ann, "partydice forget"))
    else:
        office.guild.remove_member(ann)
    if how == "missed by a guest":
        assert labels(await office.click(bo, "Host")) == ["Take over"]
    await office.wait(DAY if how == "missed by nobody" else 1)
    await office.restart()
    assert len(announcements(office, "The host has gone")) == 1
    assert await hosts(office) == []

    (stranger,) = office.hire("Zed")
    assert labels(await office.click(stranger, "Take over")) == []
    first, second = await office.click(bo, "Take over"), await office.click(cy, "Take over")
    assert "Host's controls" in text(await office.click(bo, "Take over", first))
    assert "a host already" in text(await office.click(cy, "Take over", second))
    assert len(announcements(office, "**Bo** has taken over")) == 1
    await office.click(bo, "Draw names")
    assert (await office.record()).table.game.exchange.drawn


async def test_a_cohost_follows_the_host_but_one_who_never_agreed_does_not(office):
    ann, bo, cy = await lobby(office, "Ann", "Bo", "Cy")
    await ask(office, ann, bo, cy)
    await office.click(cy, "Accept")
    await office.click(ann, "Erase my data", await office.slash(ann, "partydice forget"))
    assert await hosts(office) == ["Cy"]
    assert "**Cy** invites you" in text(office.table())
    assert not announcements(office, "The host has gone")


async def test_a_party_without_a_host_still_closes_by_itself(office):
    ann, *_ = await santa(office)
    await office.click(ann, "Erase my data", await office.slash(ann, "partydice forget"))
    for days in (54, 8):
        await office.wait(days * DAY)
    assert (await office.record()).table.ending is not None
