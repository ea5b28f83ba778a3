import re

from service import limits
from tests.office import labels, options, text
from tests.ui.exchange.steps import (
    called,
    close_dms,
    drawn,
    exclude,
    fill,
    finish,
    giver_of,
    invite,
    last_dm,
    leave,
    let_in,
    pairs,
    questions,
    receivers,
    secret,
    write,
)


def notes(office):
    return office.sql("SELECT count(*) FROM texts WHERE field = 'note'")[0][0]


async def test_givers_see_the_current_wishlist_and_only_the_secret_santa_the_note(office):
    _, guests = await drawn(office, 6, "double")
    ann = guests[0]
    gag, santa = [await giver_of(office, guests, ann, name) for name in (0, 1)]
    await write(office, ann, wishlist="Tea", note="1 Elm Row")
    await write(office, ann, wishlist="Tea", note="1 Elm Row")
    await office.wait(310)
    assert (len(office.dms(gag)), len(office.dms(santa))) == (2, 2)
    assert "> Tea" in last_dm(office, gag)
    for who in guests[1:]:
        seen = text(await secret(office, who))
        assert ("Tea" in seen, "Elm Row" in seen) == (who in (gag, santa), who is santa)


async def test_a_question_is_passed_on_later_without_its_giver_and_can_be_muted(office):
    _, guests = await drawn(office, 5)
    ann = guests[0]
    giver = await giver_of(office, guests, ann)
    table = office.table().edited_at
    await fill(office, giver, "Ask Ann", await questions(office, giver), text="Shoe size?")
    await office.wait(110)
    assert "Shoe size" not in text(await questions(office, ann)) + last_dm(office, ann)
    await office.restart()
    await office.wait(500)
    assert "Shoe size?" in last_dm(office, ann)
    assert called(giver) not in last_dm(office, ann)
    panel = await fill(office, ann, "Answer no. 1", await questions(office, ann), text="39")
    assert "> 39" in last_dm(office, giver)
    await office.click(ann, "Mute questions", panel)
    assert "muted" in text(await office.click(giver, "Ask Ann", await questions(office, giver)))
    assert office.table().edited_at == table


async def test_the_longest_texts_fit_the_panel_the_questions_and_the_dms(office):
    names = [question + "*" * 31 for question in "abc"]
    details = {
        "title": "*" * limits.TITLE,
        "kind": "*" * limits.KIND,
        "budget": "*" * limits.BUDGET,
    }
    host, guests = await invite(office, names=names, mode="double", **details)
    for who in guests:
        await write(office, who, wishlist="*\n" * (limits.WISHLIST // 2), note="*" * limits.ADDRESS)
        await fill(office, who, "Wrap gift", gift="*" * limits.GIFT, link="*" * limits.LINK)
    await office.click(host, "Draw names")
    for _ in range(4):
        panel = await questions(office, guests[0])
        await fill(office, guests[0], labels(panel)[0], panel, text="*" * limits.QUESTION)
    assert "**4.**" in text(
        await office.click(guests[0], "More", await questions(office, guests[0]))
    )
    await finish(office, host)
    assert text(await secret(office, guests[0])).count("> " + r"\*" * limits.ADDRESS) == 2
    assert any(len(receivers(dm)) == 2 for dm in office.dms(guests[0]))


async def test_a_favourite_is_marked_in_private_during_play(office):
    host, guests = await drawn(office, 3)
    await office.click(host, "Start")
    panel = await office.pick(guests[0], await secret(office, guests[0]))
    assert [option.description for option in options(panel)] == ["Your favourite"]


async def test_sent_and_received_work_after_the_channel_has_started_another_game(office):
    host, guests = await drawn(office, 3, title="Yule")
    ann = guests[0]
    sender = await giver_of(office, guests, ann)
    await write(office, ann, note="1 Elm Row")
    await finish(office, host)
    assert "to **Ann**" in last_dm(office, sender)
    assert "1 Elm Row" in last_dm(office, sender)
    finished = office.table()
    await office.click(sender, "Play again")
    earlier = await office.click(sender, "1. Yule", (await secret(office, sender)).response)
    await office.click(sender, "Sent", earlier)
    assert "already" in text(await office.click(sender, "Sent", finished))
    counts = text(await office.click(host, "Host", finished))
    assert "**1 of 3** sent, **0** received" in counts
    assert not any(called(who) in counts for who in guests)
    panel = await office.click(ann, "Received", finished)
    assert notes(office) == 0
    panel = await office.click(ann, "Undo: it has not arrived", panel)
    assert "Received" in labels(panel)
    assert (await office.click(ann, "Address", panel)).modal


async def test_a_double_draw_of_twelve_runs_from_the_invitation_to_received(office):
    host, guests = await invite(office, 12, mode="double", shortest=1, longest=2, turn_limit=10)
    homes = [guests[:3], guests[3:5]]
    for home in homes:
        await exclude(office, host, *home)
    closed = guests[5]
    close_dms(office, closed)
    await office.click(host, "Draw names")
    await office.restart()
    await office.wait(60)

    (late,) = office.hire("Late")
    await let_in(office, host, late)
    await office.restart(down_for=3600)
    await leave(office, guests.pop())
    guests.append(late)
    await office.wait(90)
    names = [await pairs(office, guests, name) for name in (0, 1)]
    for who in guests:
        drew = [name[called(who)] for name in names]
        family = [called(other) for home in homes if who in home for other in home]
        assert len({*drew} - {called(who), *family}) == 2
        assert who is closed or receivers(office.dms(who)[-1]) == drew
    for who in guests:
        await write(office, who, note=f"Desk of {called(who)}")
        await fill(office, who, "Wrap gift", gift=f"Gift of {called(who)}")
    assert all(sorted(name.values()) == sorted(map(called, guests)) for name in names)

    await office.click(host, "Start")
    for _ in range(60):
        if "Play again" in labels(office.table()):
            break
        if "Roll" in labels(office.table()):
            await office.click((await office.up(guests))[0], "Roll")
        await office.wait(10)
    await office.restart()
    await office.wait(60)

    parcels = 0
    for who in guests:
        panel = await secret(office, who)
        if found := re.search(r"you brought to \*\*(\w+)\*\*", text(panel)):
            parcels += 1
            assert f"Desk of {found[1]}" in text(panel)
            assert who is closed or f"Desk of {found[1]}" in "".join(map(text, office.dms(who)))
            assert "parcel that you mean" in text(await office.click(who, "Sent", office.table()))
            panel = await office.click(who, "Gag gift sent", panel)
        await office.click(who, "Secret Santa gift sent", panel)
    await office.restart()
    for who in guests:
        panel = await office.click(who, "Secret Santa gift received", await secret(office, who))
        if "Gag gift received" in labels(panel):
            await office.click(who, "Received", office.table())
    counts = text(await office.click(host, "Host"))
    assert f"game: **{parcels} of {parcels}** sent, **{parcels}** received" in counts
    assert "gifts: **12 of 12** sent, **12** received" in counts
    assert notes(office) == 0


async def test_a_question_is_erased_with_whoever_asked_it(office):
    _, guests = await drawn(office, 5)
    ann = guests[0]
    giver = await giver_of(office, guests, ann)
    await fill(office, giver, "Ask Ann", await questions(office, giver), text="Shoe size?")
    await office.wait(600)
    await office.click(giver, "Erase my data", await office.slash(giver, "partydice forget"))
    assert office.sql("SELECT value FROM texts") == []
    assert "has been erased" in text(await questions(office, ann))


async def test_the_tables_sent_never_marks_the_secret_santa_gift(office):
    host, guests = await drawn(office, 5, mode="double")
    await finish(office, host)
    for _ in range(2):
        answer = await office.click(guests[0], "Sent")
    assert "Secret Santa gift sent" in labels(answer)


async def test_my_secret_shows_that_a_wishlist_and_a_note_are_saved(office):
    _, guests = await drawn(office, 5)
    assert "is saved" not in text(await office.click(guests[0], "My secret"))
    await write(office, guests[0], wishlist="socks", note="my desk")
    assert text(await office.click(guests[0], "My secret")).count("is saved") == 2
