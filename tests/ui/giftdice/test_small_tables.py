import discord
import pytest

from tests.office import labels, options, text
from tests.party import (
    at_small_tables,
    invite,
    is_over,
    ring,
    roll_at_their_table,
    table_of,
    thread_of,
)
from tests.ui.exchange.steps import called, pinged

SIXTEEN = [f"Guest {number:02}" for number in range(16)]


def said(office, channel=None):
    return "\n".join(map(text, office.messages(channel)))


async def to_the_bell(office):
    table = (await office.record()).table
    await office.wait(table.game.phase.bell - table.clock(office.env.now().timestamp()) + 0.1)


async def test_the_hosts_panel_recommends_small_tables_from_sixteen_and_start_is_one_ring(office):
    host, *_ = await invite(office, SIXTEEN[:15])
    assert "Start at small tables" not in labels(await office.click(host, "Host"))
    await office.click(office.hire("Zed")[0], "Join")
    panel = await office.click(host, "Host")
    assert labels(panel)[:2] == ["Call the roll", "Start at small tables"]
    assert "We recommend **Start at small tables**: at 2 tables" in text(panel)
    await office.click(host, "Start")
    assert office.channel.threads == []
    assert len(await ring(office)) == 16


async def test_a_party_at_small_tables_from_the_ping_to_the_post(office):
    people = await at_small_tables(office, title="Office", shortest=1, longest=2, turn_limit=600)
    threads = office.channel.threads
    assert [one.name for one in threads] == [
        "🦌 Table 1: Reindeer · Office",
        "⛄ Table 2: Snowman · Office",
    ]
    for thread in threads:
        ping, table = office.messages(thread)
        assert pinged(ping) == {
            one.id for one in people if (await thread_of(office, one)).id == thread.id
        }
        assert "Roll" in labels(table)
        assert f"/{thread.id})" in text(office.table())
    assert all(called(one) in text(office.table()) for one in people)
    own = await thread_of(office, people[3])
    assert f"<#{own.id}>" in text(await office.click(people[3], "My table"))

    first, second = await office.up(people)
    elsewhere = await office.click(first, "Roll", await table_of(office, second))
    assert "This is not your table" in text(elsewhere)
    assert len(options(await roll_at_their_table(office, first, 4))) == 7
    await office.restart()
    await office.pick(first, await table_of(office, first))
    assert f"**{called(first)}**" in office.table().embeds[1].description  # a highlight

    await to_the_bell(office)
    for place in (office.channel, *threads):
        assert said(office, place).count("The bell has rung!") == 1
    for thread in threads:
        assert labels(office.messages(thread)[-1]) == ["To the opening"]
    (bell,) = [one for one in office.messages() if "The bell has rung!" in one.content]
    assert pinged(bell) == {one.id for one in people}

    bystander = next(one for one in people if one is not first)
    assert "nothing to do" in text(await office.click(bystander, "Hand over"))
    picker = await office.pick(first, await office.click(first, "Hand over"))
    assert len(options(picker)) == 1
    await office.pick(first, picker)
    await office.wait(160)
    assert await is_over(office)
    assert [len(gifts) for gifts in (await ring(office)).values()] == [1] * 16
    assert labels(office.messages()[-1])[0] == "My secret"


async def test_the_host_pauses_resumes_and_ends_every_table_at_once(office):
    host, *_ = people = await at_small_tables(office, turn_limit=600)
    threads = office.channel.threads
    panel = await office.click(host, "Host", office.messages(threads[1])[-1])
    panel = await office.click(host, "Pause", panel)
    for place in (office.channel, *threads):
        assert "Paused." in text(office.messages(place)[-1])
    await office.click(host, "Resume", panel)
    for person in await office.up(people):
        assert "Paused." not in text(await table_of(office, person))
    sure = await office.slash(host, "giftdice end", threads[0])
    await office.click(host, "End the game", sure)
    assert await is_over(office)
    assert not any("Roll" in labels(one) for place in threads for one in office.messages(place))
    assert said(office).count("who brought it, knows what it is") == 16


async def test_a_slow_player_and_a_latecomer_are_pinged_at_their_own_table(office):
    people = await at_small_tables(office)
    await office.wait(23)
    for slow in await office.up(people):
        assert pinged(office.messages(await thread_of(office, slow))[-1]) == {slow.id}
    (late,) = office.hire("Zed")
    answer = await office.click(late, "Join", office.table())
    assert "My table" in labels(answer)
    thread = await thread_of(office, late)
    assert any(pinged(one) == {late.id} for one in office.messages(thread))
    assert "Zed" in text(await table_of(office, late))


@pytest.mark.parametrize("locked", [False, True])
async def test_a_table_whose_thread_is_deleted_or_locked_plays_on_in_the_channel(office, locked):
    people = await at_small_tables(office, turn_limit=600)
    roller = (await office.up(people))[0]
    await roll_at_their_table(office, roller, 6)
    thread = await thread_of(office, roller)
    if locked:
        path = f"/channels/{thread.id}/messages"
        office.env.inject_error("POST", path, status=403, code=160005, times=None)
    else:
        await office.env.bot.get_channel(thread.id).delete()
    await office.wait(30)
    assert (await office.record()).table.running
    assert (await thread_of(office, roller)).id == office.channel.id
    assert "Roll" in labels(await table_of(office, roller))
    await office.click(people[0], "End with the show", await office.host(people[0], "End"))
    assert said(office).count("Time to open the gifts!") == 1
    assert "Come on over" not in said(office)


@pytest.mark.parametrize(
    ("obstacle", "cause"),
    [("permission", "Create Public Threads"), ("refusal", "would not make"), ("voice", "has none")],
)
async def test_where_threads_cannot_be_made_it_says_why_and_offers_one_ring(
    office, obstacle, cause
):
    if obstacle == "permission":
        denied = {
            office.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)
        }
        office.channel = office.guild.create_text_channel("strict", overwrites=denied)
    elif obstacle == "voice":
        office.channel = office.guild.create_voice_channel("call")
    else:
        office.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    await office.env.settle()
    host, *_ = await invite(office, SIXTEEN)
    answer = await office.click(host, "Start at small tables")
    assert cause in text(answer)
    assert not (await office.record()).table.started
    await office.click(host, "Start at one table", answer)
    assert "Roll" in labels(office.table())


async def test_a_steal_just_after_the_bell_is_told_of_the_bell(office):
    people = await at_small_tables(office, shortest=1, longest=2, turn_limit=600)
    taker = (await office.up(people))[0]
    table = (await office.record()).table
    await office.wait(table.game.phase.bell - table.clock(office.env.now().timestamp()) - 1)
    await roll_at_their_table(office, taker, 4)
    shown = await table_of(office, taker)
    office.env.backend.advance_clock(2)
    assert "the bell has rung" in text(await office.pick(taker, shown))
    assert "hidden timer" not in text(office.table())


async def test_a_leaver_is_told_that_they_still_send_a_gift_and_can_open_theirs(office):
    host, leaver, *_ = await at_small_tables(office)
    sure = await office.click(leaver, "Leave")
    assert "you still give one gift and get one" in text(sure)
    assert "who wins it" in text(await office.click(leaver, "Leave", sure))
    assert "who wins it" in text(await office.click(leaver, "Leave"))
    await office.click(host, "End with the show", await office.host(host, "End"))
    assert "You have:" in text(await office.click(leaver, "Open mine"))
    assert "a surprise from" not in text(await office.click(leaver, "My secret"))


async def test_the_hosts_panel_leads_a_big_party_to_small_tables(office):
    host, guest, *_ = await invite(office, SIXTEEN)
    panel = await office.click(host, "Host")
    assert "and then **Start at small tables**" in text(panel)
    panel = await office.click(host, "Call the roll", panel)
    assert labels(panel)[:2] == ["Call the missing", "Start at small tables"]
    await office.click(guest, "My secret")
    assert "**2 of 16** are here" in text(office.table())
    assert "**2 of 16** are here" in text(await office.click(host, "Count again", panel))
