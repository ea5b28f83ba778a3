"""Getting people in, calendars, the draw on time, regions, and next year."""

from datetime import UTC, date, datetime

import discord
import icalendar
import pytest

from engine.exchange import Household, Kind
from engine.table import DAY
from service.use_cases import draw
from tests.office import labels, options, text
from tests.ui.exchange.steps import (
    end,
    exchange,
    exclude,
    fill,
    host_form,
    invite,
    last_dm,
    pinged,
    secret,
    undrawn,
    write,
)
from ui.exchange.planning import calendars

PARTY = "20 Jan 17:00 Berlin"


@pytest.fixture
def santa(office):
    office.command = "secretsanta"


async def settings(office, host, form, **values):
    return await fill(
        office, host, form, await office.host_page(host, "Invitation and call"), **values
    )


def allowed_mentions(office, containing):
    bodies = (call.json for call in office.env.http_requests if isinstance(call.json, dict))
    return [
        body["allowed_mentions"] for body in bodies if containing in (body.get("content") or "")
    ]


def privileged(office, **granted):
    role = office.guild.create_role("Organisers", permissions=discord.Permissions(**granted))
    return office.hire("Robin", roles=[role])[0]


async def take_from_everyone(office, **denied):
    everyone = office.env.bot.get_guild(office.guild.id).default_role
    left = discord.Permissions(everyone.permissions.value & ~discord.Permissions(**denied).value)
    await everyone.edit(permissions=left)
    await office.env.settle()


async def test_a_role_is_pinged_once_and_only_if_the_host_could(office, santa):
    await take_from_everyone(office, mention_everyone=True)
    role, (ann,) = office.guild.create_role("Staff"), office.hire("Ann")
    answer = await office.slash(ann, "secretsanta new", role=role)
    assert "could not ping it" in text(answer) and "Join" in labels(office.table())
    assert allowed_mentions(office, "invites you") == []

    host = privileged(office, mention_everyone=True)
    await office.slash(host, "giftdice new", role=role)
    await office.restart()
    (allowed,) = allowed_mentions(office, f"<@&{role.id}>")
    assert (allowed["parse"], allowed["roles"]) == ([], [role.id])
    assert len(options(await office.click(host, "Host", office.table("giftdice")))) <= 25


async def test_the_invited_answer_or_are_nudged_and_get_no_dm(office, either_party):
    host, _ = await undrawn(office, 2, date=PARTY)
    pat, quinn, rex = invited = office.hire("Pat", "Quinn", "Rex")
    panel = await office.pick_these(host, await office.host(host, "Invite people"), *invited)
    ping = office.messages()[-1]
    assert pinged(ping) == {who.id for who in invited}
    assert "less than a day ago" in text(await office.click(host, "Nudge them", panel))
    await office.click(pat, "Join", ping)
    await office.click(quinn, "Can't come", ping)
    await office.wait(DAY)
    panel = await office.click(host, "Nudge them", await office.host(host, "Invite people"))
    assert pinged(office.messages()[-1]) == {rex.id}
    assert "(1)**\nRex" in text(panel) and "(1)**\nQuinn" in text(panel)
    await office.wait(20 * DAY)
    assert office.dms(quinn) == office.dms(rex) == []
    await office.click(quinn, "Erase my data", await office.slash(quinn, "partydice forget"))
    assert "Cannot come" not in text(await office.host(host, "Invite people"))


async def test_a_guest_who_cannot_come_chooses_what_that_means(office):
    host, (ann, boris, _) = await invite(office, 3, date=PARTY)
    for who, label in ((ann, "Stay in all the same"), (boris, "Leave")):
        more = await office.click(who, "More", await secret(office, who))
        await office.click(who, label, await office.click(who, "Can't come", more))
    assert "Ann, Boris" in text(await office.host(host, "Invite people"))
    assert len((await exchange(office)).guests) == 2


async def test_the_hosts_lines_call_and_update_reach_the_guests(office, santa):
    host, guests = await invite(office, 2)
    typed = {"welcome": "Bring cocoa.\nAnd a hat.", "call": "meet.example"}
    assert "meet.example" in text(await settings(office, host, "Invitation and call", **typed))
    await settings(
        office, host, "Invitation and call", **typed | {"call": "https://meet.example/1"}
    )
    assert "> Bring cocoa.\n> And a hat." in text(office.table())
    assert "<https://meet.example/1>" in text(office.table())
    await fill(office, host, "Write it", await office.host(host, "Send an update"), text="Room 4")
    assert pinged(office.messages()[-1]) == {who.id for who in guests}
    assert "Room 4" in text(office.messages()[-1])


@pytest.mark.parametrize(
    ("typed", "start"),
    [(PARTY, datetime(2026, 1, 20, 16, tzinfo=UTC)), ("20 Jan", date(2026, 1, 20))],
)
async def test_the_calendar_file_has_the_date_and_the_title_as_typed(office, typed, start):
    _, (ann,) = await invite(office, 1, date=typed, title="Ours; END:VEVENT, yours")
    more = await office.click(ann, "More", await secret(office, ann))
    (file,) = (await office.click(ann, "Add to calendar", more)).response.message.attachments
    (event,) = icalendar.Calendar.from_ical(await file.read()).walk("VEVENT")
    assert (file.filename, event["summary"]) == ("party.ics", "Ours; END:VEVENT, yours")
    assert event.decoded("dtstart") == start


async def test_the_event_follows_changes_and_cancellation(office, santa):
    host = privileged(office, create_events=True)
    await office.slash(host, "secretsanta new", title="Cocoa", date="20 Jan")
    assert "time of day" in text(await settings(office, host, "Invitation and call", event=["1"]))
    await host_form(office, host, "Party details", date=PARTY)
    await settings(office, host, "Invitation and call", event=["1"], call="https://meet.example/1")
    await office.restart()
    await host_form(office, host, "Party details", title="Tea", date="21 Jan 18:00 UTC")
    lounge = office.guild.create_text_channel("lounge")
    await office.click(
        host, "Move no. 1 here", await office.slash(host, "secretsanta board", lounge)
    )
    guild = office.env.bot.get_guild(office.guild.id)
    (event,) = await guild.fetch_scheduled_events()
    assert (event.name, event.start_time) == ("Tea", datetime(2026, 1, 21, 18, tzinfo=UTC))
    assert event.location.endswith(str(lounge.id)) and "meet" not in event.description
    office.channel = lounge
    await end(office, host, "Call it off")
    assert await guild.fetch_scheduled_events() == []


async def test_a_deleted_channel_leaves_no_event_behind(office, santa):
    host = privileged(office, create_events=True)
    await office.slash(host, "secretsanta new", date=PARTY)
    await settings(office, host, "Invitation and call", event=["1"])
    guild = office.env.bot.get_guild(office.guild.id)
    assert len(await guild.fetch_scheduled_events()) == 1
    office.env.backend.delete_channel(office.channel.id)
    await office.wait(9 * DAY)
    assert await guild.fetch_scheduled_events() == []


async def linked_event(office):
    host = privileged(office, create_events=True)
    await office.slash(host, "secretsanta new", date=PARTY)
    await settings(office, host, "Invitation and call", event=["1"])
    await office.wait(10)
    (event,) = await office.env.bot.get_guild(office.guild.id).fetch_scheduled_events()
    assert event.url in text(office.table())
    return host, event


@pytest.mark.parametrize("fate", ["deleted", "cancelled", "completed"])
async def test_the_invitation_links_to_no_event_that_is_gone(office, santa, fate):
    host, event = await linked_event(office)
    backend = office.env.backend
    if fate == "deleted":
        backend.delete_scheduled_event(office.guild.id, event.id)
    else:
        status = discord.EventStatus[fate].value
        backend.edit_scheduled_event(office.guild.id, event.id, {"status": status})
    await office.wait(10)
    assert "discord.com/events" not in text(office.table())

    await host_form(office, host, "Party details", title="Tea", date=PARTY)
    await office.wait(10)
    listed = await office.env.bot.get_guild(office.guild.id).fetch_scheduled_events()
    (new,) = (one for one in listed if one.id != event.id)
    assert new.url in text(office.table())


async def test_the_link_outlasts_the_events_start_and_another_events_end(office, santa):
    _, event = await linked_event(office)
    other = await event.guild.create_scheduled_event(
        name="Lunch",
        location="Canteen",
        start_time=event.start_time,
        end_time=event.end_time,
        entity_type=event.entity_type,
        privacy_level=event.privacy_level,
    )
    await other.delete()
    await event.start()
    await office.wait(10)
    assert event.url in text(office.table())


async def test_without_the_right_to_an_event_the_party_goes_on(office, santa):
    await take_from_everyone(office, create_events=True)
    host, _ = await invite(office, 0, date=PARTY)
    answer = await settings(office, host, "Invitation and call", event=["1"], welcome="Hello")
    assert "**Create Events**" in text(answer) and "Hello" in text(office.table())

    admin = privileged(office, create_events=True, manage_guild=True)
    path = f"/guilds/{office.guild.id}/scheduled-events"
    office.env.inject_error("POST", path, status=403, code=50013, times=None)
    await settings(office, admin, "Invitation and call", event=["1"])
    await office.wait(40)
    assert office.sql("SELECT count(*) FROM outbox") == [(0,)]
    assert "could not update" in last_dm(office, host)


async def test_a_doubtful_time_for_the_draw_is_asked_about(office, santa):
    (host,) = office.hire("Robin")
    answer = await office.slash(host, "secretsanta new", date="20 Jan", draw_at="6 Jan")
    assert "needs a time of day" in text(answer)
    await office.restart()
    answer = await fill(office, host, "Type the date again", answer, draw_at="6 Jan 12:00")
    await office.pick(host, answer, "UTC")
    assert (await exchange(office)).draw_at.canonical.startswith("2026-01-06 12:00")
    await settings(office, host, "Dates and regions", post_by="10 Jan")
    await settings(office, host, "Dates and regions", draw_at="12 Jan 12:00", post_by="15 Jan")
    assert "January 15" in text(office.table())
    assert (await exchange(office)).draw_at.canonical.startswith("2026-01-12")


async def test_the_draw_on_time_leaves_out_who_has_left_the_server(office, either_party):
    _, (*staying, gone) = await undrawn(office, 4, draw_at="3 Jan 12:00 UTC")
    office.guild.remove_member(gone)
    await office.restart(down_for=5 * DAY)
    await office.wait(10)
    await office.restart()
    assert [len(office.dms(who)) for who in (*staying, gone)] == [1, 1, 1, 0]
    assert len((await exchange(office)).parcels) == 3


async def test_the_host_hears_why_the_draw_cannot_be_made(office, santa):
    host, guests = await invite(office, 3, draw_at="3 Jan 12:00 UTC")
    await exclude(office, host, *guests[:2])
    await office.wait(2 * DAY)
    assert "within a day" in last_dm(office, host) and "Ann, Boris" in last_dm(office, host)
    await office.wait(DAY)
    assert "could not draw" in last_dm(office, host) and "Ann, Boris" in last_dm(office, host)


async def test_the_host_hears_of_a_draw_that_met_a_bug_and_can_still_draw(
    office, santa, monkeypatch, caplog
):
    host, _ = await invite(office, 3, draw_at="3 Jan 12:00 UTC")
    with monkeypatch.context() as patch:
        patch.setattr(draw, "_avoid_unwanted_pairs", lambda *_: 1 / 0)
        await office.wait(3 * DAY)
    assert sum("could not draw" in text(dm) for dm in office.dms(host)) == 1
    assert (await exchange(office)).draw_at is None
    await office.click(host, "Draw names")
    assert (await exchange(office)).drawn
    assert caplog.text.count("cannot be drawn on time") == 1
    caplog.clear()


async def test_the_host_hears_of_a_draw_whose_call_discord_rejects(office, santa, caplog):
    host, (*_, gone) = await undrawn(office, 4, draw_at="3 Jan 12:00 UTC")
    office.guild.remove_member(gone)
    path = f"/guilds/{office.guild.id}/members/{gone.id}"
    office.env.inject_error("GET", path, status=400, code=0, times=None)
    await office.wait(3 * DAY)
    assert "could not draw" in last_dm(office, host)
    assert caplog.text.count("cannot be drawn on time") == 1
    caplog.clear()


async def test_a_draw_that_cannot_even_be_given_up_alerts_the_host_and_is_made_after_the_fix(
    office, santa, monkeypatch, caplog
):
    host, _ = await invite(office, 3, draw_at="3 Jan 12:00 UTC")
    with monkeypatch.context() as patch:
        patch.setattr("engine.exchange.schedule.draw_on_time", lambda *_: 1 / 0)
        patch.setattr("engine.exchange.schedule.miss_the_draw", lambda *_: 1 / 0)
        await office.wait(2.5 * DAY + 60)
    assert "could not draw" in last_dm(office, host)
    await office.restart()
    await office.wait(60)
    assert (await exchange(office)).drawn
    assert caplog.text.count("cannot give up") == 1
    caplog.clear()


async def test_the_host_hears_of_an_event_that_met_a_bug(office, santa, monkeypatch, caplog):
    host, _ = await invite(office, 0, date=PARTY)
    admin = privileged(office, create_events=True, manage_guild=True)
    monkeypatch.setattr(calendars, "_summary", lambda *_: 1 / 0)
    await settings(office, admin, "Invitation and call", event=["1"])
    await office.wait(40)
    assert "could not update" in last_dm(office, host)
    assert caplog.text.count("cannot be made") == 1
    caplog.clear()


async def test_regions_are_picked_warned_of_and_asked_of_a_latecomer(office):
    host, guests = await invite(office, 5, mode="draw", regions="EU")
    assert (await exchange(office)).regions == 0
    await settings(office, host, "Dates and regions", regions="EU; UK, eu, US")
    for who, region in zip(guests, ("EU", "UK", "UK", "US"), strict=False):
        await office.pick(who, await secret(office, who), region)
    asked = await office.click(host, "Draw names")
    assert "would be placed in **UK**" in text(asked)
    assert "**US** has too few guests" in text(await office.click(host, "Draw now", asked))
    (pat,) = office.hire("Pat")
    await office.pick(pat, await office.click(pat, "Join", office.table()), "UK")
    await office.pick(host, await office.host(host, "Let in"), "Pat")
    assert (await exchange(office)).given_by(7)[0].receiver in (2, 3, 4, 5, 6)


async def test_starting_on_one_ring_warns_that_gifts_would_cross_the_regions(office):
    host, guests = await invite(office, 6)
    await settings(office, host, "Dates and regions", regions="EU, UK")
    for who, region in zip(guests, ("EU", "UK") * 3, strict=True):
        await office.pick(who, await secret(office, who), region)
    assert "gifts cross the regions" in text(await office.click(host, "Start"))


async def test_whoever_sends_a_prize_sees_what_its_winner_cannot_receive(office):
    host, guests = await invite(office, 2, not_your_own=True)
    await write(office, guests[0], restrictions="Nuts")
    await office.click(host, "Start")
    await end(office, host, "End the game")
    await office.wait(30)
    assert "cannot receive:\n> Nuts" in last_dm(office, guests[1])


async def test_next_year_takes_one_tap_and_leaves_out_whoever_is_forgotten(office):
    options = {"mode": "double", "budget": "15 €", "regions": "EU, UK", "not_your_own": True}
    host, guests = await invite(office, 6, title="Last year", **options)
    await exclude(office, host, *guests[:3])
    await exclude(office, host, *guests[3:5], select=1)
    await settings(office, host, "Dates and regions", regions="EU, UK")
    await office.host(host, "Reveal Santas at the end")
    await office.click(host, "Draw names")
    await end(office, host, "Close it, names stand")
    await office.click(
        guests[2], "Erase my data", await office.slash(guests[2], "partydice forget")
    )

    await office.click(host, "Play again")
    again = await exchange(office)
    assert (again.regions, again.reveals, again.exclusions) == (2, True, (Household((2, 3)),))
    await end(office, host, "End the game")

    await office.restart(down_for=365 * DAY)
    offer = await office.slash(guests[5], "giftdice new", budget="20 €")
    assert "one household" in text(offer) and "15 €" not in text(offer)
    await office.click(guests[5], "Same as last time", offer)
    record = await office.record()
    party = record.table.game
    assert (party.exchange.kinds, party.options.not_your_own) == ((Kind.GAG, Kind.ORDINARY), True)
    assert (record.texts, party.exchange.reveals) == ({"budget": "20 €", "regions": "EU, UK"}, True)
    (household,) = party.exchange.exclusions
    assert {*map(record.user_of, household.members)} == {who.id for who in guests[:2]}
    await office.restart(down_for=100 * DAY)
    await office.wait(700)
    assert office.sql("SELECT * FROM setups") == office.sql("SELECT * FROM households") == []


async def test_a_small_party_in_between_leaves_the_yearly_households_alone(office):
    office.command = "secretsanta"
    for budget, has_a_household in (("15 €", True), ("5 €", False)):
        host, guests = await invite(office, 4, budget=budget)
        if has_a_household:
            await exclude(office, host, *guests[:2])
        await office.click(host, "Draw names")
        await end(office, host, "Close it, names stand")
    offer = text(await office.slash(host, "secretsanta new"))
    assert "one household" in offer and "15 €" in offer
