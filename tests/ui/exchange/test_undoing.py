"""Stray taps, leaving the table, taking a mark back and drawing again."""

import pytest

from engine.table import DAY
from tests.office import labels, text
from tests.ui.exchange.steps import (
    NEWS_DELAY,
    SANTA,
    called,
    dm_counts,
    draw_again,
    drawn,
    end,
    exclude,
    fill,
    finish,
    giver_of,
    last_dm,
    leave,
    mark,
    pairs,
    pinged,
    receivers,
    remove,
    secret,
    undrawn,
    write,
)

either_party = pytest.mark.usefixtures("either_party")


@either_party
async def test_a_stray_tap_on_leave_says_what_it_would_cost_and_changes_nothing(office):
    _, guests = await drawn(office, 5, "double")
    ann = guests[0]
    await write(office, ann, wishlist="Tea", note="1 Elm Row")
    if office.command == "giftdice":
        await fill(office, ann, "Wrap gift", gift="A gnome")
    texts, before = office.sql("SELECT * FROM texts"), await pairs(office, guests, SANTA)
    sure = await office.click(ann, "Leave", office.table())
    assert sure.ephemeral
    assert all(word in text(sure) for word in ("wishlist", "erased", "names are drawn"))
    assert "already in" in text(await office.click(ann, "Join", office.table()))
    assert (office.sql("SELECT * FROM texts"), await pairs(office, guests, SANTA)) == (
        texts,
        before,
    )
    await office.restart()
    await office.click(ann, "Leave", sure)
    assert office.sql("SELECT * FROM texts") == []
    assert "Ann" not in (await pairs(office, guests[1:], SANTA)).values()


@either_party
async def test_before_the_draw_leave_asks_only_if_it_would_erase_something(office):
    _, (ann, boris) = await undrawn(office, 2)
    await write(office, ann, wishlist="Tea")
    for who in (ann, boris):
        await office.click(who, "Leave", office.table())
    assert "Ann" in text(office.table())
    assert "Boris" not in text(office.table())


@pytest.mark.parametrize("removed", [False, True])
async def test_leaving_the_table_in_mid_game_leaves_both_secret_santa_pairs_standing(
    office, removed
):
    host, guests = await drawn(office, 5, "double")
    ann, before = guests[0], await pairs(office, guests, SANTA)
    santa = await giver_of(office, guests, ann, SANTA)
    await write(office, ann, note="1 Elm Row")
    await office.click(host, "Start")
    await (remove(office, host, ann) if removed else leave(office, ann))
    assert len((await office.record()).table.players) == 4
    await office.restart()
    await office.wait(NEWS_DELAY)
    assert not removed or "gifts stand" in last_dm(office, ann)
    await end(office, host, "End the game")
    assert await pairs(office, guests, SANTA) == before
    assert "1 Elm Row" in text(await secret(office, santa))
    await mark(office, ann, "Sent")
    await mark(office, ann, "Received")
    assert "**2 of 5** sent, **1** received" in text(await office.click(host, "Host"))


@either_party
async def test_a_second_tap_where_draw_names_was_does_nothing_irreversible(office):
    host, _ = await undrawn(office, 4)
    assert labels(await office.click(host, "Draw names")) == []


@either_party
async def test_received_never_takes_the_place_of_the_button_just_pressed(office):
    _, guests = await drawn(office, 3, "double")
    await write(office, guests[0], wishlist="Tea", note="1 Elm Row")
    await mark(office, await giver_of(office, guests, guests[0], SANTA), "Sent")
    panel = await secret(office, guests[0])
    (sent,) = [label for label in labels(panel) if label.lower().endswith("sent")]
    for label in ("Ready to send", sent):
        if label not in labels(panel):
            panel = await office.click(guests[0], "More", panel)
        ((row, place),) = [at for at, there in places(panel).items() if there == label]
        panel = await office.click(guests[0], label, panel)
        assert not places(panel).get((row, place), "").lower().endswith("received")
    assert "marked it as sent" in text(panel)


def places(answer):
    rows = enumerate((answer.response or answer.followups[-1]).message.components)
    return {(row, at): one.label for row, each in rows for at, one in enumerate(each.children)}


@either_party
async def test_received_implies_sent_and_either_mark_can_be_undone(office):
    host, guests = await drawn(office, 4, "double")
    ann, santa = guests[0], await giver_of(office, guests, guests[0], SANTA)

    async def counts():
        return text(await office.click(host, "Host"))

    async def undo(who):
        panel = await secret(office, who)
        if not any(one.startswith("Undo") for one in labels(panel)):
            panel = await office.click(who, "More", panel)
        (label,) = [one for one in labels(panel) if one.startswith("Undo")]
        await office.click(who, label, panel)

    await mark(office, ann, "Received")
    assert "**1 of 4** sent, **1** received" in await counts()
    assert "has received it" in text(await secret(office, santa))
    await office.restart()
    await undo(ann)
    assert "**0 of 4** sent, **0** received" in await counts()
    await mark(office, santa, "Sent")
    assert "**1 of 4** sent, **0** received" in await counts()
    await undo(santa)
    assert "**0 of 4** sent, **0** received" in await counts()


@either_party
async def test_drawing_again_asks_first_and_tells_everyone_their_new_name(office):
    host, guests = await drawn(office, 5)
    before = await pairs(office, guests)
    sure = await office.host(host, "Draw again")
    assert await pairs(office, guests) == before
    await office.restart()
    await office.click(host, "Draw again", sure)
    await office.wait(NEWS_DELAY)
    after = await pairs(office, guests)
    assert not after.items() & before.items()
    assert dm_counts(office, guests) == [2] * 5
    assert all(receivers(office.dms(who)[-1]) == [after[called(who)]] for who in guests)
    (told,) = [one for one in office.messages() if "again" in one.content]
    assert pinged(told) == {who.id for who in guests}


@either_party
async def test_two_confirmations_that_were_open_together_draw_again_once(office):
    host, guests = await drawn(office, 5)
    first, second = [await office.host(host, "Draw again") for _ in range(2)]
    await office.click(host, "Draw again", first)
    after = await pairs(office, guests)
    await office.click(host, "Draw again", second)
    assert await pairs(office, guests) == after


@either_party
async def test_drawing_again_and_changing_exclusions_are_allowed_three_times_in_all(office):
    host, guests = await drawn(office, 6)
    await draw_again(office, host)
    await exclude(office, host, *guests[:2], select=1)
    assert [one for one in office.messages() if "who may draw whom" in one.content]
    await draw_again(office, host)
    await office.restart()
    before = await pairs(office, guests)
    assert "3 times" in text(await office.host(host, "Draw again"))
    assert "3 times" in text(await exclude(office, host, *guests[2:4], select=1))
    assert await pairs(office, guests) == before


@either_party
async def test_nobody_draws_again_while_a_gift_is_marked_as_sent(office):
    host, guests = await drawn(office, 4, "double")
    sure, before = await office.host(host, "Draw again"), await pairs(office, guests, SANTA)
    await mark(office, guests[0], "Sent")
    await office.restart()
    assert "on its way" in text(await office.click(host, "Draw again", sure))
    assert "on its way" in text(await office.host(host, "Draw again"))
    assert await pairs(office, guests, SANTA) == before


@either_party
async def test_three_people_never_get_last_years_secret_santa(office):
    host, guests = await drawn(office, 3, "double")
    mode = {"mode": "double"} if office.command == "giftdice" else {}
    for _ in range(4):
        last_year = await pairs(office, guests, SANTA)
        await (finish(office, host) if mode else end(office, host, "Close it, names stand"))
        await office.restart(down_for=360 * DAY)
        await office.slash(host, f"{office.command} new", **mode)
        for who in guests:
            await office.click(who, "Join")
        await office.click(host, "Draw names")
        assert not (await pairs(office, guests, SANTA)).items() & last_year.items()
