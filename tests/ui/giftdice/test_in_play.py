"""Guests who take their time over a choice, while the game goes on around them."""

import pytest

from tests.office import labels, options, selects, text
from tests.party import invite, ring, roll, seconds_to_the_bell, swapping
from tests.ui.exchange.steps import called, pinged, write

FOUR = ("Ann", "Bo", "Cy", "Di")


def said(office):
    return "\n".join(map(text, office.messages()))


async def rolls(office, person, number):
    office.dice.script.append(number)
    return await office.click(person, "Roll")


def private(office, person):
    return [one for one in office.channel.history(viewer=person) if one.flags.ephemeral][-1]


async def test_a_take_hits_the_person_picked_though_the_parcels_have_moved(office):
    people = await swapping(office, FOUR, dice=2)
    taker, other = await office.up(people)
    picker = await rolls(office, taker, 4)
    await rolls(office, other, 1)
    await office.pick(taker, picker, called(other))
    record = await office.record()
    assert (await ring(office))[record.player_of(other.id)] == ()


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_list_whose_move_has_passed_is_replaced_by_the_reason(office, restarted):
    people = await swapping(office, FOUR, dice=2)
    giver, taker = await office.up(people)
    picker = await rolls(office, giver, 5)
    if restarted:
        await office.restart()
    await office.pick(taker, await rolls(office, taker, 4), called(giver))
    if restarted:
        await office.pick(giver, picker)
    assert "your last gift has just gone" in text(private(office, giver))
    assert selects(private(office, giver)) == []


async def test_a_list_that_is_left_until_the_autopilot_plays_is_closed_too(office):
    people = await swapping(office, FOUR, dice=2)
    slow, _ = await office.up(people)
    await rolls(office, slow, 5)
    await office.wait(46)
    assert "This turn is over" in text(private(office, slow))


async def test_skipping_a_player_who_has_just_rolled_skips_nobody_else(office):
    host, *_ = people = await swapping(office)
    (slow,) = await office.up(people)
    panel = await office.click(host, "Host")
    await rolls(office, slow, 6)
    following = await office.up(people)
    sure = await office.click(host, f"Skip a turn: {called(slow)}", panel)
    assert "skipped nobody" in text(await office.click(host, "Skip the turn", sure))
    assert await office.up(people) == following


async def test_chat_at_the_bell_leaves_no_roll_up_and_takes_no_time_from_the_holders(office):
    people = await swapping(office, shortest=1, longest=2, turn_limit=600)
    taker, _ = await roll(office, people, 4)
    await office.click(taker, "Any")
    await office.wait(await seconds_to_the_bell(office) - 0.1)
    for line in range(9):
        await taker.send(office.channel, f"chat {line}")
    await office.wait(0.2)
    for line in range(10):
        await taker.send(office.channel, f"more chat {line}")
    assert not any("Roll" in labels(one) for one in office.messages())
    while not options(office.messages()[-1]):
        await office.wait(0.5)
    table = (await office.record()).table
    assert table.clock(office.env.now().timestamp()) - table.waits[0].since <= 0.5


async def test_the_last_moves_say_who_lost_what(office):
    ann, *_ = people = await swapping(office, ("Ann", "Bo"), not_your_own=True)
    await roll(office, people, 1)
    await office.click(ann, "End the game", await office.host(ann, "End"))
    assert "From **Ann** to **Bo**, so that nobody keeps their own" in said(office)
    assert "From **Bo** to **Ann**, so that nobody keeps their own" in said(office)


async def test_the_table_says_from_whose_hand_a_leavers_gift_goes(office):
    ann, *_ = await swapping(office)
    await office.click(ann, "Leave", await office.click(ann, "Leave"))
    assert "**Ann** brought" in text(office.table())
    assert "** loses it." in text(office.table())


async def test_a_private_reply_uses_the_tables_words_for_buttons_and_computer_players(office):
    ann, pia = office.hire("Ann", "Pia")
    await office.slash(ann, "giftdice new")
    await office.slash(pia, "partydice language", language="es")
    assert "Pulsa **Join**" in text(await office.click(pia, "Wrap gift"))
    assert "Wrap gift" in labels(await office.click(pia, "Join"))
    await office.pick(ann, await office.host(ann, "Computer players"), "9 computer")
    await office.click(ann, "Start")
    names = text(await office.click(pia, "Who has what"))
    assert "Quién tiene qué" not in names and "En el centro" in names
    assert "🤖\xa0Holly" in names


async def test_the_timer_speaks_in_minutes(office):
    await office.slash(office.hire("Ann")[0], "giftdice timer", shortest=15)
    assert "15 to 22.5 minutes" in text(office.table())


async def test_the_table_says_who_is_next(office):
    people = await swapping(office)
    announced = text(office.table()).split("Next: ")[1].split("\n")[0]
    await roll(office, people, 6)
    assert [called(one) for one in await office.up(people)] == [announced]


async def test_the_roll_call_shows_who_is_missing_and_the_autopilot_starts_for_them(office):
    ann, bo, cy = people = await invite(office, FOUR[:3])
    await write(office, bo, note="1 Bo Street")
    await office.host(ann, "Call the roll")
    call = office.messages()[-1]
    assert pinged(call) == {bo.id, cy.id}
    await office.click(bo, "I'm here", call)
    await office.restart()
    assert "**2 of 3** are here" in text(office.table())
    panel = await office.click(ann, "Host", call)
    assert "Missing: Cy" in text(panel)
    assert "Addresses given: **1 of 3**" in text(panel)
    await office.click(ann, "Start", panel)
    assert pinged(office.messages()[-2]) == {one.id for one in people}
    assert "**Cy** 💤" in text(office.table())
    assert "the seat is yours" in text(await office.click(cy, "I'm here", call))
    assert "💤" not in office.table().content
