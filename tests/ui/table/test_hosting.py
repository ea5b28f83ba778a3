import discord
import pytest

from tests.office import labels, text
from tests.party import invite, is_over, ring, seconds_to_the_bell, swapping


async def test_a_pause_stops_the_bell_and_the_turns(office):
    people = await swapping(office, shortest=1, longest=2)
    left, up = await seconds_to_the_bell(office), await office.up(people)
    await office.host(people[0], "Pause")
    await office.wait(3600)
    assert "Roll" not in labels(office.table())
    assert f"Up after the break: {up[0].user.global_name}" in text(office.table())
    await office.host(people[0], "Resume")
    assert await seconds_to_the_bell(office) == pytest.approx(left, abs=0.1)
    assert await office.up(people) == up


async def test_a_host_skips_a_turn(office):
    people = await swapping(office)
    up = await office.up(people)
    office.dice.script.append(6)
    sure = await office.host(people[0], f"Skip a turn: {up[0].user.global_name}")
    await office.click(people[0], "Skip the turn", sure)
    assert await office.up(people) != up


async def test_a_host_removes_a_player_after_confirming(office):
    people = await swapping(office)
    sure = await office.pick(people[0], await office.host(people[0], "Remove a player"), "Cy")
    assert len(await ring(office)) == 3
    await office.click(people[0], "Remove", sure)
    assert list(map(len, (await ring(office)).values())) == [1, 1]


async def test_a_player_has_no_host_controls(office):
    people = await swapping(office)
    for answer in (
        await office.click(people[1], "Host"),
        await office.slash(people[1], "giftdice end"),
    ):
        assert answer.ephemeral
        assert "Only the host" in text(answer)
        assert labels(answer) == []


async def test_a_cohost_carries_on_when_the_host_has_left_the_server(office):
    people = await swapping(office)
    (deputy,) = office.hire("Dee")
    await office.pick_these(people[0], await office.host(people[0], "Co-hosts"), deputy)
    await office.click(deputy, "Accept")
    office.guild.remove_member(people[0])
    await office.click(deputy, "End the game", await office.host(deputy, "End"))
    assert await is_over(office)


async def test_a_moderator_can_end_a_game(office):
    await swapping(office)
    role = office.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    (moderator,) = office.hire("Mo", roles=[role])
    await office.click(moderator, "End the game", await office.slash(moderator, "giftdice end"))
    assert await is_over(office)


async def test_managing_messages_in_one_channel_gives_no_host_rights_in_another(office):
    await invite(office, ["Ann"])
    (moderator,) = office.hire("Mo")
    rights = discord.PermissionOverwrite(manage_messages=True)
    lounge = office.guild.create_text_channel("lounge", overwrites={moderator: rights})
    answer = await office.slash(moderator, "giftdice board", channel=lounge)
    assert "no game here" in text(answer)
    assert labels(answer) == []


async def test_managing_the_server_gives_host_rights_from_any_channel(office):
    await invite(office, ["Ann"])
    role = office.guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    (manager,) = office.hire("Mo", roles=[role])
    lounge = office.guild.create_text_channel("lounge")
    offer = await office.slash(manager, "giftdice board", channel=lounge)
    await office.click(manager, "Move game 1 here", offer)
    assert "Join" in labels(office.table(channel=lounge))


async def test_ending_asks_first(office):
    people = await swapping(office)
    await office.click(people[0], "Never mind", await office.host(people[0], "End"))
    assert not await is_over(office)


async def test_a_host_moves_the_party(office):
    people = await swapping(office)
    lounge = office.guild.create_text_channel("lounge")
    await office.pick_these(people[0], await office.host(people[0], "Move"), lounge)
    assert not any("Roll" in labels(message) for message in office.messages())
    (up,) = await office.up(people)
    assert not (await office.click(up, "Roll", office.table(channel=lounge))).ephemeral


async def test_a_party_cannot_move_onto_another(office):
    (host,) = await invite(office, ["Ann"])
    lounge = office.guild.create_text_channel("lounge")
    await office.slash(host, "giftdice new", channel=lounge)
    answer = await office.pick_these(host, await office.host(host, "Move"), lounge)
    assert "already has one" in text(answer)
    assert "Join" in labels(office.table())


async def test_the_pace_form_works_across_a_restart(office):
    (host,) = await invite(office, ["Ann"], narrate=True)
    form = await office.host(host, "Pace and language")
    await office.restart()
    await host.submit_modal(form, {"limit": ["90"], "narrate": ["0"]})
    pace = (await office.record()).table.pace
    assert (pace.turn_limit, pace.narrate) == (90, False)


async def test_a_party_cannot_move_to_where_its_host_may_not_post(office):
    (host,) = await invite(office, ["Ann"])
    rights = discord.PermissionOverwrite(send_messages=False, send_messages_in_threads=True)
    news = office.guild.create_text_channel("announcements", overwrites={host: rights})
    answer = await office.pick_these(host, await office.host(host, "Move"), news)
    assert "cannot move" in text(answer)
    assert office.messages(news) == []
