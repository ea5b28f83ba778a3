"""`/partydice`, and what is kept for how long."""

import sqlite3
import stat
from contextlib import closing

import discord
import pytest

from tests.office import labels, text
from tests.party import invite, is_over, ring, wrap
from tests.rendering import as_text
from tests.ui.exchange.steps import (
    drawn,
    exchange,
    exclude,
    giver_of,
    host_form,
    leave,
    questions,
)


def on_disk(office):
    return b"".join(file.read_bytes() for file in office.path.parent.glob("party.db*"))


async def test_help_is_five_lines_and_leads_to_the_privacy_page(office):
    (ann,) = office.hire("Ann")
    answer = await office.slash(ann, "partydice help")
    assert len(text(answer).splitlines()) == 5
    assert "encrypted disk" in text(await office.click(ann, "Privacy", answer))


@pytest.mark.parametrize("language", ["en", "es", "it", "de"])
async def test_help_and_privacy_name_the_contact_as_plain_text(office, language):
    office.env.bot._contact = "@everyone [Ann](https://example.com) <@1> ".ljust(200, "*")
    (ann,) = office.hire("Ann")
    await office.slash(ann, "partydice language", language=language)
    answer = await office.slash(ann, "partydice help")
    for page in (answer, await office.click(ann, labels(answer)[0], answer)):
        assert text(page).endswith(as_text(office.env.bot._contact))


async def test_without_a_contact_help_names_the_owner_of_the_application_or_its_team(office):
    (ann,) = office.hire("Ann")
    application = office.env.bot.application
    named = f"**{application.owner.name}** on Discord, who owns this bot"
    assert named in text(await office.slash(ann, "partydice help"))
    user = {"id": "7", "username": "zoe", "discriminator": "0", "avatar": None}
    member = {"user": user, "membership_state": 2, "role": "admin"}
    team = {"id": "6", "name": "IT", "icon": None, "owner_user_id": "7", "members": [member]}
    application.team = discord.Team(application._state, team)
    assert "**zoe** on Discord" in text(await office.slash(ann, "partydice help"))


async def test_forgetting_someone_erases_them_and_the_others_play_on(office):
    people = await invite(office, ["Ann", "Bo", "Cy", "Zebedee"], mode="draw")
    gone = people[-1]
    await wrap(office, gone, "a unicorn onesie")
    await office.slash(gone, "partydice language", language="en")
    await office.click(people[0], "Draw names")
    await office.click(people[0], "Start")
    traces = (b"Zebedee", b"unicorn onesie", gone.id.to_bytes(8, "big"))
    assert all(trace in on_disk(office) for trace in traces)

    await office.click(gone, "Erase my data", await office.slash(gone, "partydice forget"))

    assert not any(trace in on_disk(office) for trace in traces)
    assert "Zebedee" not in text(office.table())
    await office.click(people[0], "End the game", await office.host(people[0], "End"))
    assert await is_over(office)
    assert list(map(len, (await ring(office)).values())) == [1, 1, 1]


async def test_an_erasure_that_a_backup_holds_up_is_not_called_done(office):
    (ann,) = await invite(office, ["Ann"])
    question = await office.slash(ann, "partydice forget")
    with closing(sqlite3.connect(office.path, isolation_level=None)) as backup:
        backup.executescript("BEGIN; SELECT count(*) FROM texts")
        assert "finishes by itself" in text(await office.click(ann, "Erase my data", question))


async def assert_forgotten(office, who, *words):
    traces = [who.id.to_bytes(8, "big"), *(word.encode() for word in words)]
    assert [trace for trace in traces if trace not in on_disk(office)] == []
    await office.click(who, "Erase my data", await office.slash(who, "partydice forget"))
    await office.wait(700)  # nothing that was owed may write them back
    assert [trace for trace in traces if trace in on_disk(office)] == []


@pytest.mark.parametrize("command", ["giftdice", "secretsanta"])
async def test_forgetting_a_host_erases_their_zone_and_a_date_that_was_not_understood(
    office, command
):
    (host,) = office.hire("Zebedee")
    await office.slash(host, f"{command} new", date="18 Feb 17:00 Auckland")
    await host_form(office, host, "Party details", date="")
    await host_form(office, host, "Party details", date="when pigs fly")
    await assert_forgotten(office, host, "Zebedee", "Auckland", "when pigs fly")


async def test_forgetting_a_guest_erases_a_question_that_was_not_sent(office):
    office.command = "secretsanta"
    _, guests = await drawn(office, 4)
    asker = await giver_of(office, guests, guests[0])
    panel = await questions(office, asker)
    form = await office.click(asker, labels(panel)[0], panel)
    await leave(office, guests[0])
    await asker.submit_modal(form, {"text": "Which shoe size?"})
    await assert_forgotten(office, asker, "Which shoe size?")


@pytest.mark.parametrize("fate", ["waiting", "withdrawn", "only excluded"])
async def test_forgetting_reaches_someone_who_was_never_let_in(office, fate):
    host, guests = await drawn(office, 4)
    (outsider,) = office.hire("Zebedee")
    if fate == "only excluded":
        await exclude(office, host, guests[0], outsider)
    else:
        await office.click(outsider, "Join")
    if fate == "withdrawn":
        await office.click(outsider, "Leave")
    parcels = (await exchange(office)).parcels
    await assert_forgotten(office, outsider, "Zebedee")
    assert "Let in" not in labels(await office.click(host, "Host"))
    assert (await exchange(office)).parcels == parcels


async def test_a_changed_text_is_gone_from_the_file(office):
    (ann,) = await invite(office, ["Ann"])
    await wrap(office, ann, "first thoughts")
    await wrap(office, ann, "socks")
    assert b"first thoughts" not in on_disk(office)


async def finished_draw(office):
    people = await invite(office, ["Ann", "Bo", "Cy"], mode="draw")
    await wrap(office, people[0], "a unicorn onesie")
    for label in ("Draw names", "Start"):
        await office.click(people[0], label)
    await office.click(people[0], "End the game", await office.host(people[0], "End"))


def rows(office):
    names = ("tables", "people", "texts", "outbox", "readers", "pairs")
    return {name for name in names if office.sql(f"SELECT 1 FROM {name}")}


async def test_a_finished_party_expires_and_its_pairs_a_year_later(office):
    await finished_draw(office)
    await office.wait(47 * 86400)
    assert rows(office) == {"pairs"}
    assert b"unicorn" not in on_disk(office)
    await office.wait(360 * 86400)
    assert rows(office) == {"pairs"}
    await office.wait(45 * 86400)
    assert rows(office) == set()


async def test_a_servers_data_goes_when_the_bot_is_removed(office):
    await finished_draw(office)
    office.env.backend.emit("GUILD_DELETE", {"id": str(office.guild.id)})
    await office.env.settle()
    assert rows(office) == set()
    assert b"unicorn" not in on_disk(office)


async def test_also_when_that_happened_while_the_bot_was_down(office):
    await finished_draw(office)
    await office.wait(3600)
    del office.env.backend.guilds[office.guild.id]
    await office.restart()
    await office.wait(3600)
    assert rows(office) == set()


async def test_only_its_owner_can_read_the_database(office):
    await invite(office, ["Ann"])
    files = list(office.path.parent.glob("party.db*"))
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600] * 3


async def test_commands_are_sent_to_discord_only_when_they_change(office):
    await office.restart()
    assert sum(call.method == "PUT" for call in office.env.http_requests) == 1
