"""With default settings, nobody's gift or money is wasted."""

import pytest

from engine.giftdice.text_keys import HOLDERS_NOTE
from engine.table import DAY
from tests.office import labels, text
from tests.party import wrap
from tests.ui.exchange.steps import (
    NEWS_DELAY,
    NOTICE_DELAY,
    SANTA,
    called,
    close_dms,
    drawn,
    exchange,
    exclude,
    fill,
    finish,
    giver_of,
    invite,
    join,
    last_dm,
    let_in,
    mark,
    notices,
    pairs,
    receivers,
    secret,
    undrawn,
    write,
)

MINOR_DELAY = 400


@pytest.fixture
def santa(office):
    office.command = "secretsanta"


async def six_ready_and_a_latecomer(office, **options):
    host, guests = await drawn(office, 6, **options)
    for who in guests:
        await mark(office, who, "Ready to send")
    before = await pairs(office, guests, SANTA)
    (late,) = office.hire("Late")
    await let_in(office, host, late)
    await write(office, late, note="9 Late Lane")
    await office.restart()
    await office.wait(NEWS_DELAY)
    assert await pairs(office, guests, SANTA) == before
    assert all("has no Secret Santa" in last_dm(office, who) for who in guests)
    return guests, late, before


async def test_a_latecomer_gets_a_volunteers_second_gift(office, santa):
    (ann, boris, *_), late, before = await six_ready_and_a_latecomer(office)
    await office.click(ann, "Give a second gift", await step_in(office, ann))
    assert "I can step in" not in labels(await secret(office, boris))
    await office.wait(NEWS_DELAY)
    assert "**Ann** would like to be your Secret Santa" in last_dm(office, late)
    assert "Late" not in text(await secret(office, ann))
    await mark(office, late, "Yes, show my address")
    await office.wait(MINOR_DELAY)
    assert "9 Late Lane" in last_dm(office, ann)
    assert receivers(await secret(office, ann)) == [before["Ann"], "Late"]
    await mark(office, ann, "Sent (second gift)")
    assert "**Ann** has sent your Secret Santa gift" in text(await secret(office, late))


async def test_or_a_volunteers_own_gift_and_then_gives_in_their_place(office, santa):
    guests, late, before = await six_ready_and_a_latecomer(office)
    await office.click(guests[0], "Give mine to them", await step_in(office, guests[0]))
    swapped = before | {"Ann": "Late", "Late": before["Ann"]}
    assert await pairs(office, [*guests, late], SANTA) == swapped


async def test_the_guests_are_asked_again_while_someone_has_no_santa(office, santa):
    guests, _, _ = await six_ready_and_a_latecomer(office, date="20 Jan")
    await mark(office, guests[0], "Sent")
    await office.wait(13 * DAY)
    await office.wait(MINOR_DELAY)
    assert sum("has no Secret Santa" in text(one) for one in office.dms(guests[0])) == 2


@pytest.mark.parametrize("lost", [False, True])
async def test_a_volunteer_with_closed_dms_is_pinged_once_a_gift_is_owed(office, santa, lost):
    host, guests = await undrawn(office, 4)
    volunteer, receiver = guests[:2]
    close_dms(office, volunteer)
    await office.click(host, "Draw names")
    for who in guests:
        await mark(office, who, "Sent")
    if lost:
        await office.click(receiver, "Ask the sender", await mark(office, receiver, "Nothing came"))
        await office.wait(4 * DAY)
        await office.click(volunteer, "I can step in")
        await office.pick(host, await office.host(host, "Pick a volunteer"), called(volunteer))
    else:
        (receiver,) = office.hire("Late")
        await let_in(office, host, receiver)
        await office.click(volunteer, "Give a second gift", await step_in(office, volunteer))
    await office.wait(DAY)
    before = len(notices(office))
    await mark(office, receiver, "Yes, show my address")
    await office.wait(NOTICE_DELAY)
    assert len(notices(office)) == before + 1


async def test_undoing_sent_is_corrected_while_other_news_is_waiting(office, santa):
    _, guests = await drawn(office, 3)
    giver = await giver_of(office, guests, guests[0])
    await mark(office, giver, "Sent")
    await office.wait(MINOR_DELAY)
    await fill(office, giver, "Tracking note", await secret(office, giver), text="42")
    await mark(office, giver, "Undo: not sent yet")
    await office.wait(MINOR_DELAY)
    assert "A correction" in last_dm(office, guests[0])


async def step_in(office, who):
    return await office.click(who, "I can step in", await secret(office, who))


@pytest.mark.parametrize("mode", ["pile", "draw", "double"])
async def test_everyone_reads_what_to_avoid_before_buying_and_not_for_whom(office, mode):
    host, (ann, boris, cleo, dev) = await undrawn(office, 4, mode)
    await write(office, ann, restrictions="Wine, candles")
    await write(office, boris, restrictions="wine\nAnything fragile")
    shown = text(await secret(office, cleo))
    assert "none of this:**\nAnything fragile · candles · wine" in shown
    assert "Ann" not in shown and "Boris" not in shown
    if mode != "pile":
        await office.click(host, "Draw names")
        await office.wait(10)
        assert "candles" in last_dm(office, dev)
        chooser = await giver_of(office, [ann, boris, cleo, dev], ann)
        assert "**Ann** cannot receive:\n> Wine, candles" in last_dm(office, chooser)


async def test_a_long_list_of_what_to_avoid_can_be_read_to_its_end(office):
    _, guests = await invite(office, 12)
    for number, who in enumerate(guests):
        await write(office, who, restrictions=f"thing{number:02}".ljust(150, "x"))
    page = await secret(office, guests[0])
    read = text(page)
    while "More to avoid" in labels(page):
        page = await office.click(guests[0], "More to avoid", page)
        read += text(page)
    assert all(f"thing{number:02}" in read for number in range(12))


async def test_a_guest_picks_a_region_to_join_and_a_wrong_one_is_corrected(office, santa):
    (host,) = office.hire("Hostess")
    await office.slash(host, "secretsanta new", regions="EU, US")
    guests = office.hire(*"Ann Boris Cleo Dev Edda Finn".split())  # noqa: SIM905
    ann = guests[0]
    await office.click(ann, "Join")
    assert not (await exchange(office)).guests
    for who, region in zip(guests, ["EU"] * 3 + ["US"] * 3, strict=True):
        await join(office, who, region)
    await office.click(host, "Draw names")
    await office.pick(ann, await office.click(ann, "More", await secret(office, ann)), "US")
    await office.wait(NEWS_DELAY)
    assert "**Ann** asks to move to **US**" in last_dm(office, host)
    await office.pick(host, await office.host(host, "Let in"), "Ann")
    await office.wait(NEWS_DELAY)
    assert "Your region is **US**" in last_dm(office, ann)
    assert receivers(await secret(office, ann))[0] in ("Dev", "Edda", "Finn")
    assert any("has moved **Ann**" in text(one) for one in office.messages())


async def test_whoever_picks_none_is_chased_then_placed_in_the_largest_and_told(office, santa):
    host, guests = await invite(office, 5)
    panel = await office.host_page(host, "Invitation and call")
    await fill(office, host, "Dates and regions", panel, regions="EU, US")
    await office.wait(NEWS_DELAY)
    assert "Please choose yours" in last_dm(office, guests[4])
    for who, region in zip(guests, ("EU", "US", "US", "US"), strict=False):
        await office.pick(who, await secret(office, who), region)
    await office.click(host, "Draw now", await office.click(host, "Draw names"))
    await office.wait(NEWS_DELAY)
    assert "put you in the largest" in last_dm(office, guests[4])
    assert "**EU** has too few guests" in last_dm(office, host)
    assert "for want of a choice: Edda" in last_dm(office, host)
    for who in (guests[0], await giver_of(office, guests, guests[0])):
        assert "leaves your region" in "".join(map(text, office.dms(who))), called(who)


async def test_drawing_before_the_planned_time_asks_first(office, santa):
    host, _ = await invite(office, 3, draw_at="6 Jan 12:00 UTC")
    asked = await office.click(host, "Draw names")
    assert labels(asked) == ["Never mind", "Draw now"]
    assert not (await exchange(office)).drawn
    await office.click(host, "Draw now", asked)
    assert (await exchange(office)).drawn


async def test_received_before_sent_asks_first_and_keeps_the_address(office, santa):
    _, (ann, *_) = await drawn(office, 3)
    await write(office, ann, note="1 Elm Row")
    sure = await office.click(ann, "Received", await secret(office, ann))
    assert "erase your address" in text(sure)
    assert office.sql("SELECT value FROM texts WHERE field = 'note'") == [("1 Elm Row",)]


@pytest.mark.parametrize("answer", ["I'll send another", "I can't send one"])
async def test_a_sender_is_asked_after_an_outage_and_a_slip_writes_nothing_off(
    office, santa, answer
):
    _, guests = await drawn(office, 3)
    giver = await giver_of(office, guests, guests[0])
    await mark(office, giver, "Sent")
    await office.click(guests[0], "Ask the sender", await mark(office, guests[0], "Nothing came"))
    await office.restart(down_for=3 * DAY + 60)
    await office.wait(2 * DAY)
    assert "says that your gift has not come" in last_dm(office, giver)
    await office.click(giver, answer, await secret(office, giver))
    assert not any(one.lost for one in (await exchange(office)).parcels)


async def test_households_of_the_last_party_are_named_only_as_they_join(office, santa):
    host, guests = await invite(office, 4)
    await exclude(office, host, *guests[:2])
    await office.click(host, "Draw names")
    await office.click(host, "Close it, names stand", await office.slash(host, "secretsanta end"))
    (nosy,) = office.hire("Nosy")
    await office.click(nosy, "Same as last time", await office.slash(nosy, "secretsanta new"))
    await office.click(guests[0], "Join")
    listed = text(await office.host(nosy, "Exclusions"))
    assert "Ann, 1 from last time" in listed and "Boris" not in listed


async def test_a_voucher_that_its_first_winner_has_seen_is_not_passed_on(office):
    host, guests = await invite(office, 5)
    for who in guests:
        await wrap(office, who, "A voucher", **{HOLDERS_NOTE: f"CODE-{called(who)}"})
    await finish(office, host)
    record = await office.record()
    people = {record.player_of(who.id): who for who in guests}
    won_by = dict(one.pair for one in (await exchange(office)).parcels)
    first = next(one for one in won_by if won_by[won_by[one]] != one)
    bringer, leaver, heir = (people[one] for one in (first, won_by[first], won_by[won_by[first]]))
    code = f"CODE-{called(bringer)}"
    assert code in last_dm(office, leaver)
    await office.click(leaver, "Erase my data", await office.slash(leaver, "partydice forget"))
    await office.wait(MINOR_DELAY)
    assert code not in "".join(map(text, [await secret(office, heir), *office.dms(heir)]))
    assert "check whether it has been used" in last_dm(office, bringer)
    panel = await secret(office, bringer)
    await fill(office, bringer, "Write a new note", panel, **{HOLDERS_NOTE: "FRESH"})
    await office.wait(MINOR_DELAY)
    assert "FRESH" in last_dm(office, heir)
