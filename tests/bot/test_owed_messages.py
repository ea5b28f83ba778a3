"""No message is lost in silence: each is tried for as long as it is true, and holds up no other."""

import asyncio

import pytest

from bot.delivery import failures
from bot.delivery.discord_api import DiscordApi
from engine.exchange.events import Reminder
from engine.table import DAY, HOUR, MINUTE
from service.timings import backoff
from tests.office import text
from tests.party import roll, swapping
from tests.ui.exchange.steps import (
    NOTICE_DELAY,
    called,
    close_dms,
    dm_counts,
    exchange,
    host_form,
    invite,
    notices,
    pinged,
)
from ui.core.messages import Message
from ui.exchange import announcements, dms
from ui.giftdice.presenter import PartyPresenter


def bug(*_, **__):
    raise ZeroDivisionError


def posts(office, words):
    return [message for message in office.messages() if words in text(message)]


def alerts(office, host):
    return [text(dm) for dm in office.dms(host) if "I keep trying" in text(dm)]


def fail(office, channel, **error):
    office.env.inject_error("POST", f"/channels/{channel.id}/messages", **{"times": None} | error)


def mend(office):
    office.env.backend.faults.clear()


async def owe(office, *events):
    async with office.service.parties.open((await office.record()).id) as session:
        for event in events:
            session.owe(event)
    await office.env.settle()


async def draw(office, host):
    await office.click(host, "Draw names")
    await office.wait(30)


async def raise_the_budget(office, host):
    """News for every guest which, unlike the draw, has no announcement of its own."""
    await host_form(office, host, "Party details", budget="50 euros")
    await office.wait(90)


@pytest.fixture
async def party(office, caplog):
    """A Secret Santa before its draw."""
    office.command = "secretsanta"
    yield await invite(office, 4)
    caplog.get_records("call").clear()


@pytest.mark.parametrize("cure", ["restart", "time"])
async def test_an_announcement_that_cannot_be_made_is_posted_after_the_fix(
    office, party, monkeypatch, caplog, cure
):
    host, guests = party
    with monkeypatch.context() as patch:
        patch.setattr(announcements, "word", bug)
        before = len(office.messages())
        await draw(office, host)
        await office.wait(5 * HOUR)
    assert len(office.messages()) == before
    assert dm_counts(office, guests) == [1] * 4
    (alert,) = alerts(office, host)
    assert "could not post" in alert
    assert caplog.text.count("cannot be made") == 1

    await (office.restart() if cure == "restart" else office.wait(HOUR))
    assert pinged(office.messages()[-1]) == {guest.id for guest in guests}
    assert len(office.messages()) == before + 1
    assert office.sql("SELECT * FROM outbox") == []


async def test_only_the_rejected_part_of_a_show_is_sent_again(office, party, monkeypatch):
    async def show(*_):
        return [Message(f"Part {number}", linger=5) for number in range(3)]

    host, _ = party
    monkeypatch.setattr(announcements, "word", show)
    await office.click(host, "Draw names")
    fail(office, office.channel, status=400, code=200000, times=1)
    await office.wait(40)
    assert [text(each) for each in posts(office, "Part ")] == ["Part 0", "Part 2"]
    assert len(alerts(office, host)) == 1
    await office.wait(HOUR)
    assert [text(each) for each in posts(office, "Part ")] == ["Part 0", "Part 2", "Part 1"]


async def test_an_announcement_and_a_dm_that_are_too_long_arrive_whole(office, party, monkeypatch):
    lines = [f"Line {number:04}" for number in range(500)]

    async def long_dm(*_):
        return Message("\n".join(lines))

    async def long_announcement(*_):
        return [await long_dm()]

    host, guests = party
    monkeypatch.setattr(announcements, "word", long_announcement)
    monkeypatch.setattr(dms, "word", long_dm)
    await draw(office, host)
    for messages in (posts(office, "Line "), office.dms(guests[0])):
        assert "\n".join(map(text, messages)).splitlines() == lines


async def test_a_host_whose_dms_are_closed_is_alerted_in_the_channel(office, party, monkeypatch):
    host, _ = party
    close_dms(office, host)
    monkeypatch.setattr(announcements, "word", bug)
    await draw(office, host)
    await office.wait(3 * HOUR)
    (alert,) = posts(office, "I keep trying")
    assert pinged(alert) == {host.id}


async def test_a_table_that_cannot_be_drawn_is_reported_once_and_drawn_after_the_fix(
    office, monkeypatch, caplog
):
    people = await swapping(office, turn_limit=10)
    with monkeypatch.context() as patch:
        patch.setattr(PartyPresenter, "table", bug)
        await office.wait(45)
        await office.host(people[0], "Pause")
        await office.wait(HOUR)
    assert len(alerts(office, people[0])) == 1
    assert len(office.sql("SELECT * FROM outbox")) <= 2
    assert "Paused" not in text(office.table())
    await office.wait(HOUR)
    assert "Paused" in text(office.table())
    assert office.sql("SELECT * FROM outbox") == []
    caplog.clear()


async def test_narration_that_was_rejected_is_not_told_after_the_game(office, caplog):
    people = await swapping(office, narrate=True)
    fail(office, office.channel, status=400, code=200000)
    await roll(office, people, 1)
    assert office.sql("SELECT count(*) FROM outbox WHERE set_aside") == [(1,)]
    mend(office)
    await office.click(people[0], "End the game", await office.host(people[0], "End"))
    await office.wait(40)
    last = office.messages()[-1].id
    await office.wait(HOUR)
    assert office.messages()[-1].id == last
    assert office.sql("SELECT * FROM outbox") == []
    caplog.clear()


async def test_dms_that_cannot_be_made_raise_one_alert_and_follow_the_fix(
    office, party, monkeypatch
):
    host, guests = party
    await draw(office, host)
    with monkeypatch.context() as patch:
        patch.setattr(dms, "word", bug)
        await raise_the_budget(office, host)
        await office.wait(3 * HOUR)
    assert dm_counts(office, guests) == [1] * 4
    assert (len(alerts(office, host)), len(notices(office))) == (1, 1)
    await office.restart()
    await office.wait(10)
    assert dm_counts(office, guests) == [2] * 4


@pytest.mark.parametrize(("status", "code"), [(403, 240000), (400, 50035), (403, 0), (400, 0)])
async def test_a_rejected_dm_delays_no_other_and_its_reader_stays_secret(
    office, party, caplog, status, code
):
    host, guests = party
    close_dms(office, guests[0], code, status)
    await draw(office, host)
    assert dm_counts(office, guests) == [0, 1, 1, 1]
    (alert,) = alerts(office, host)
    for told in (alert, caplog.text):
        assert called(guests[0]) not in told and str(guests[0].id) not in told
    assert "Pausing" not in caplog.text
    mend(office)
    await office.wait(HOUR)
    assert dm_counts(office, guests) == [1] * 4


async def test_a_quarantine_stops_no_working_dm_and_loses_none(office, party, caplog):
    host, guests = party
    for guest in guests[:2]:
        close_dms(office, guest, failures.QUARANTINED)
    await draw(office, host)
    assert dm_counts(office, guests) == [0, 0, 1, 1]
    assert caplog.text.count("Appeal") == 1
    await raise_the_budget(office, host)
    await office.wait(NOTICE_DELAY)
    (notice,) = notices(office)
    assert pinged(notice) == {guest.id for guest in guests}

    await office.wait(2 * DAY)
    assert len(notices(office)) == 1
    mend(office)
    await office.wait(6 * HOUR)
    assert all("Secret Santa gift" in text(office.dms(guest)[0]) for guest in guests)
    assert not any(guest.unreachable for guest in (await exchange(office)).people)


async def test_the_channel_stands_in_for_a_dm_that_fails_for_a_day(office, party):
    host, guests = party
    await draw(office, host)
    close_dms(office, guests[0], code=0, status=503)
    await raise_the_budget(office, host)
    await office.wait(3 * MINUTE)
    assert notices(office) == []
    await office.wait(NOTICE_DELAY)
    assert len(notices(office)) == 1
    await office.wait(DAY)
    mend(office)
    await office.wait(30 * MINUTE)
    assert dm_counts(office, guests) == [2] * 4
    assert (len(notices(office)), alerts(office, host)) == (1, [])


async def test_the_channel_stands_in_while_all_dms_are_paused(office, party):
    host, guests = party
    office.env.inject_error("POST", "/users/@me/channels", status=400, code=40003, times=None)
    await draw(office, host)
    await raise_the_budget(office, host)
    await office.wait(NOTICE_DELAY)
    assert len(notices(office)) == 1
    mend(office)
    await office.wait(HOUR)
    assert all("Secret Santa gift" in "".join(map(text, office.dms(one))) for one in guests)


async def test_equal_dms_that_have_piled_up_arrive_as_one(office, party, monkeypatch):
    async def remind(*_):
        return Message("A reminder")

    _, (guest, *_) = party
    monkeypatch.setattr(dms, "word", remind)
    close_dms(office, guest, failures.QUARANTINED)
    for _ in range(3):
        await owe(office, Reminder((await office.record()).player_of(guest.id)))
        await office.wait(HOUR)
    mend(office)
    await office.wait(12 * HOUR)
    assert dm_counts(office, [guest]) == [1]


async def test_a_dm_that_gets_no_answer_delays_no_other(office, party, monkeypatch):
    host, guests = party
    open_dm = DiscordApi.open_dm

    async def slow_for_the_first(api, user):
        await asyncio.sleep(HOUR if user == guests[0].id else 0)
        return await open_dm(api, user)

    monkeypatch.setattr(DiscordApi, "open_dm", slow_for_the_first)
    await draw(office, host)
    assert dm_counts(office, guests) == [0, 1, 1, 1]


@pytest.mark.parametrize(("status", "code"), [(503, 0), (403, 50013)])
async def test_a_channel_that_fails_for_hours_gets_its_messages_unasked(
    office, party, status, code
):
    host, guests = party
    fail(office, office.channel, status=status, code=code)
    await draw(office, host)
    await office.wait(6 * HOUR)
    mend(office)
    await office.wait(HOUR)
    assert [pinged(each) for each in office.messages() if each.mentions] == [
        {guest.id for guest in guests}
    ]
    assert office.sql("SELECT * FROM outbox") == []


def test_the_wait_stays_bounded_after_any_number_of_tries():
    assert backoff(100_000, 300) == 300
