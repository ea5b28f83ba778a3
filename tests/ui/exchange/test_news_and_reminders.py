"""Whoever a change concerns is told, once, and by their current name."""

from datetime import UTC, datetime

import discord
import pytest

from engine.table import DAY
from tests.office import labels, text
from tests.ui.exchange.steps import (
    NEWS_DELAY,
    NOTICE_DELAY,
    SANTA,
    called,
    close_dms,
    dm_counts,
    drawn,
    end,
    fill,
    giver_of,
    host_form,
    last_dm,
    leave,
    notices,
    pairs,
    pinged,
    questions,
    receivers,
    remove,
    secret,
    undrawn,
    write,
)

pytestmark = pytest.mark.usefixtures("either_party")


def day_in(days):
    return datetime.fromtimestamp(discord.utils.utcnow().timestamp() + days * DAY, UTC).date()


async def test_a_run_of_changes_to_date_budget_and_kind_makes_one_message(office):
    host, guests = await drawn(office, 3, budget="15 €", date=str(day_in(20)))
    day = day_in(30)
    await host_form(office, host, "Party details", budget="20 €", date=str(day))
    await office.restart()
    await host_form(office, host, "Party details", budget="25 €", kind="Socks", date=str(day))
    await office.wait(NOTICE_DELAY)
    assert dm_counts(office, guests) == [2, 2, 2]
    for told in (last_dm(office, guests[0]), text(await secret(office, guests[0]))):
        assert all(word in told for word in ("25 €", "Socks", f"{day:%B}", "changed"))
    assert "changed" not in text(await secret(office, guests[0]))
    assert not notices(office)


async def test_everyone_is_told_that_the_party_is_called_off(office):
    host, guests = await drawn(office, 3)
    close_dms(office, guests[2])
    await end(office, host, "Call it off")
    await office.restart()
    await office.wait(NOTICE_DELAY)
    assert all("called off" in last_dm(office, who) for who in guests[:2])
    (told,) = [one for one in office.messages() if "called off" in one.content]
    assert pinged(told) == {who.id for who in guests}
    assert not receivers(await secret(office, guests[0]))


async def test_a_removal_asks_first_and_the_guest_and_their_giver_are_told(office):
    host, guests = await drawn(office, 5)
    ann, giver = guests[0], await giver_of(office, guests, guests[0])
    sure = await office.pick(host, await office.host(host, "Remove a player"), "Ann")
    assert "erased" in text(sure)
    assert "Ann" in text(office.table())
    await office.click(host, "Remove", sure)
    await office.wait(NEWS_DELAY)
    assert "removed" in last_dm(office, ann)
    assert "changed" in last_dm(office, giver)
    assert receivers(office.dms(giver)[-1]) == receivers(await secret(office, giver)) != ["Ann"]


@pytest.mark.parametrize("closed", [True, False])
async def test_a_removed_guest_is_pinged_once_and_only_if_their_dm_failed(office, closed):
    host, guests = await drawn(office, 5)
    for who in guests[not closed : 2]:
        close_dms(office, who)
    await remove(office, host, guests[0])
    for budget in ("1 €", "2 €"):
        await office.wait(NOTICE_DELAY)
        await host_form(office, host, "Party details", budget=budget)
    await office.wait(NOTICE_DELAY)
    assert len(notices(office)) >= 2
    assert sum(guests[0].id in pinged(one) for one in notices(office)) == closed
    assert "removed" in text(await office.click(guests[0], "My secret", notices(office)[0]))


async def test_a_guest_with_closed_dms_learns_of_a_new_name_and_is_not_singled_out(office):
    _, guests = await drawn(office, 5)
    giver = await giver_of(office, guests, guests[0])
    close_dms(office, giver)
    await leave(office, guests[0])
    await office.restart()
    await office.wait(NOTICE_DELAY)
    (notice,) = notices(office)
    assert pinged(notice) == {who.id for who in guests[1:]}
    assert called(giver) not in text(notice)
    panel = await office.click(giver, "My secret", notice)
    assert "changed" in text(panel)
    assert receivers(panel) not in ([], ["Ann"])


async def test_a_guest_with_closed_dms_learns_of_a_question(office):
    _, guests = await drawn(office, 4)
    ann, giver = guests[0], await giver_of(office, guests, guests[0])
    close_dms(office, ann)
    await fill(office, giver, "Ask Ann", await questions(office, giver), text="Shoe size?")
    await office.wait(NOTICE_DELAY)
    (notice,) = notices(office)
    assert "Ann" not in text(notice)
    assert pinged(notice) in (set(), {who.id for who in guests})
    panel = await office.click(ann, "My secret", notice)
    assert "Answer a question" in text(panel)
    assert "Shoe size?" in text(await office.click(ann, "Questions", panel))


async def test_someone_who_has_left_the_server_is_not_drawn(office):
    host, (gone, *guests) = await undrawn(office, 5, "double")
    office.guild.remove_member(gone)
    await office.click(host, "Draw names")
    await office.wait(NEWS_DELAY)
    names = await pairs(office, guests, SANTA)
    assert sorted(names.values()) == sorted(names)
    assert not office.dms(gone)
    assert "Ann" not in text(office.table())


async def test_a_giver_who_has_left_the_server_is_sent_no_address(office):
    _, guests = await drawn(office, 5, "double")
    gone = await giver_of(office, guests, guests[0], SANTA)
    office.guild.remove_member(gone)
    await write(office, guests[0], note="1 Elm Row")
    await office.wait(NOTICE_DELAY)
    assert len(office.dms(gone)) == 1
    staying = [who for who in guests if who is not gone]
    assert "1 Elm Row" in last_dm(office, await giver_of(office, staying, guests[0], SANTA))


async def test_people_go_by_their_current_names(office):
    host, guests = await undrawn(office, 3)

    def rename(nick):
        office.env.backend.edit_member(office.guild.id, guests[0].id, {"nick": nick})

    rename("Annie")
    await office.click(host, "Draw names")
    await office.wait(NEWS_DELAY)
    (giver,) = [who for who in guests if receivers(office.dms(who)[0]) == ["Annie"]]
    rename("Nan")
    await write(office, guests[0], wishlist="Tea")
    assert receivers(await secret(office, giver)) == ["Nan"]


async def test_a_question_typed_while_its_asker_is_reassigned_is_kept_and_not_sent(office):
    _, guests = await drawn(office, 5)
    giver = await giver_of(office, guests, guests[0])
    form = await office.click(giver, "Ask Ann", await questions(office, giver))
    await leave(office, guests[0])
    answer = await giver.submit_modal(form, {"text": "Shoe size?"})
    assert "not sent" in text(answer)
    await office.restart()
    await office.wait(NOTICE_DELAY)
    assert not any("Shoe size" in text(dm) for who in guests for dm in office.dms(who))
    (name,) = receivers(await secret(office, giver))
    form = await office.click(giver, f"Ask {name}", await questions(office, giver))
    assert "Shoe size?" in str(form.modal)


async def test_a_reminder_that_falls_due_before_the_draw_goes_to_the_host(office):
    host, guests = await undrawn(office, 3, date=str(day_in(9)))
    await write(office, guests[0], wishlist="Tea", note="1 Elm Street")
    await office.wait(3 * DAY)
    assert dm_counts(office, [host, *guests]) == [1, 0, 1, 1]
    assert "not been drawn" in last_dm(office, host)


async def test_thirty_edits_of_a_wishlist_make_one_dm_whose_address_is_a_link(office):
    _, guests = await drawn(office, 3)
    giver = await giver_of(office, guests, guests[0])
    panel = await secret(office, guests[0])
    for edit in range(30):
        wishes = f"www.example.com/list{edit}"
        panel = await fill(office, guests[0], "Wishlist and address", panel, wishlist=wishes)
        await office.wait(20)
    await office.wait(NOTICE_DELAY)
    assert len(office.dms(giver)) == 2
    assert "https://www.example.com/list29" in last_dm(office, giver)
    assert "https://www.example.com/list29" in text(await secret(office, giver))


async def test_a_day_without_a_time_is_the_same_day_for_everyone(office):
    day = day_in(20)
    _, guests = await drawn(office, 3, date=f"{day.day} {day:%b}")
    for shown in (office.table(), office.dms(guests[0])[0], await secret(office, guests[0])):
        assert f"{day:%B} {day.day}" in text(shown) or f"{day.day} {day:%B}" in text(shown)
        assert "<t:" not in text(shown)


async def test_a_drawn_party_warns_before_it_lapses_and_its_names_then_stand(office):
    host, guests = await drawn(office, 3)
    before, table = await pairs(office, guests), office.table()
    await office.wait(54 * DAY)
    assert all("closes" in last_dm(office, who) for who in (host, *guests))
    assert pinged(office.messages()[-1]) == {host.id}
    await office.click(host, "Keep it open")
    await office.restart(down_for=7 * DAY)
    assert "Join" in labels(office.table())
    await office.wait(55 * DAY)
    assert "Join" not in labels(office.table())
    assert receivers(await office.click(guests[0], "My secret", table)) == [before["Ann"]]
    assert len(office.sql("SELECT * FROM pairs")) == 3


async def test_ending_a_drawn_party_asks_first_and_its_names_are_still_looked_after(office):
    host, guests = await drawn(office, 5)
    before = await pairs(office, guests)
    sure = await office.slash(host, f"{office.command} end")
    assert "names are drawn" in text(sure)
    await office.click(host, "Close it, names stand", sure)
    await office.restart()
    assert await pairs(office, guests) == before
    assert len(office.sql("SELECT * FROM pairs")) == 5
    giver = await giver_of(office, guests, guests[0])
    await office.click(
        guests[0], "Erase my data", await office.slash(guests[0], "partydice forget")
    )
    await office.wait(NEWS_DELAY)
    assert receivers(office.dms(giver)[-1]) == receivers(await secret(office, giver))
    assert receivers(office.dms(giver)[-1]) not in ([], ["Ann"])
