"""What the bot says holds for the party at hand."""

import pytest

from engine.table import DAY
from tests.office import labels, text
from tests.ui.exchange.steps import (
    NEWS_DELAY,
    SANTA,
    called,
    drawn,
    exclude,
    fill,
    finish,
    giver_of,
    invite,
    last_dm,
    leave,
    mark,
    secret,
    write,
)

MINOR_DELAY = 400


@pytest.fixture(autouse=True)
def santa(office):
    office.command = "secretsanta"


async def panel(office, host):
    return text(await office.click(host, "Host"))


async def revealing(office, count):
    host, guests = await invite(office, count)
    await office.host(host, "Reveal Santas at the end")
    await office.click(host, "Draw names")
    return host, guests


async def reveal(office, host):
    await office.click(host, "Reveal them", await office.host(host, "Reveal the Santas"))
    await office.wait(120)


async def test_the_host_reads_nothing_to_do_only_when_every_gift_is_sent(office):
    host, guests = await invite(office, 3, draw_at="6 Jan 12:00 UTC")
    assert "Nothing to do" not in await panel(office, host)
    await exclude(office, host, *guests[:2])
    assert "no draw is possible" in await panel(office, host)
    await office.pick(
        host, await office.click(host, "Lift an exclusion", await office.host(host, "Exclusions"))
    )
    await office.wait(6 * DAY)
    assert "have not said where" in await panel(office, host)
    for who in guests:
        await write(office, who, note="My desk")
    for who in guests:
        assert "Nothing to do" not in await panel(office, host)
        await mark(office, who, "Sent")
    assert "Nothing to do" in await panel(office, host)


async def test_the_souvenir_credits_no_gift_to_a_santa_who_never_sent_and_nobody_joins_now(office):
    host, guests = await revealing(office, 4)
    ann, giver = guests[0], await giver_of(office, guests, guests[0])
    volunteer = next(who for who in guests if who not in (ann, giver))
    await write(office, ann, note="My desk")
    await office.wait(15 * DAY)
    more = await office.click(ann, "More", await secret(office, ann))
    await office.click(ann, "Ask the sender", await office.click(ann, "Nothing came", more))
    await mark(office, giver, "I can't send one")
    await office.click(volunteer, "I can step in")
    await office.pick(host, await office.host(host, "Pick a volunteer"))
    await mark(office, ann, "Yes, show my address")
    arrived = await mark(office, ann, "Received")
    await fill(office, ann, "Say thanks", arrived, text="Ta", gift="A gong", shared=["1"])
    await reveal(office, host)
    described = office.messages()[-1].attachments[0].description
    assert f"Ann, A gong, drawn by {called(giver)}" in described and "from" not in described
    assert "Join" not in labels(office.table()) and "Join" not in text(office.table())


async def test_leave_says_what_happens_once_ones_santa_has_sent(office):
    _, guests = await drawn(office, 4)
    await mark(office, await giver_of(office, guests, guests[0]), "Sent")
    asked = text(await office.click(guests[0], "Leave"))
    assert "has sent your gift already" in asked and "unless a volunteer" in asked
    assert "may have bought" not in asked


async def test_in_a_double_draw_news_of_a_parcel_says_which_gift(office):
    office.command = "giftdice"
    _, guests = await drawn(office, 4, "double")
    ann, giver = guests[0], await giver_of(office, guests, guests[0], SANTA)
    assert "The Secret Santa gift" in text(await mark(office, giver, "Sent"))
    asked = await mark(office, ann, "Nothing came (Santa gift)")
    assert "The Secret Santa gift" in text(asked)
    await office.click(ann, "Ask the sender", asked)
    await office.wait(MINOR_DELAY)
    assert "The Secret Santa gift\n📭" in last_dm(office, giver)


@pytest.mark.parametrize("has_heard", [True, False])
async def test_undoing_sent_is_corrected_if_the_receiver_has_heard(office, has_heard):
    _, guests = await drawn(office, 3)
    giver = await giver_of(office, guests, guests[0])
    await mark(office, giver, "Sent")
    await office.wait(MINOR_DELAY * has_heard)
    await mark(office, giver, "Undo: not sent yet")
    await office.wait(MINOR_DELAY)
    assert ("not on its way yet" in last_dm(office, guests[0])) == has_heard
    assert len(office.dms(guests[0])) == 1 + 2 * has_heard


async def test_the_host_is_told_of_a_drop_out(office):
    host, guests = await drawn(office, 5)
    await leave(office, guests[1])
    await office.wait(NEWS_DELAY)
    assert "Dropped out of the party: **Boris**" in last_dm(office, host)
    assert "Dropped out: Boris" in await panel(office, host)


async def test_after_a_game_no_reminder_asks_for_a_wishlist_or_for_a_parcel_to_nowhere(office):
    office.command = "giftdice"
    host, guests = await drawn(office, 4, "double")
    await finish(office, host)
    await office.wait(20 * DAY)
    reminders = [text(dm) for who in guests for dm in office.dms(who) if "reminder" in text(dm)]
    assert reminders and all("Give your address" in one for one in reminders)
    assert not any(words in one for one in reminders for words in ("wishlist", "- Send", "⏰"))


async def test_either_me_command_finds_a_guests_party(office):
    _, (ann, *_) = await drawn(office, 3)
    assert "You give a **Secret Santa gift**" in text(await office.slash(ann, "giftdice me"))
