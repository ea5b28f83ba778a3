"""Who gets into a party once it is drawn or closed, and what their coming changes."""

import pytest

from tests.office import labels, selects, text
from tests.ui.exchange.steps import (
    NAMES,
    NEWS_DELAY,
    NOTICE_DELAY,
    SANTA,
    called,
    close_dms,
    dm_counts,
    drawn,
    end,
    exchange,
    last_dm,
    leave,
    let_in,
    mark,
    notices,
    pairs,
    pinged,
    receivers,
    remove,
    secret,
    undrawn,
    write,
)

pytestmark = pytest.mark.usefixtures("either_party")


async def turn_away(office, host):
    panel = await office.host(host, "Let in")
    select = selects(panel)[1]
    value = select.options[0].value
    return await host.select(panel.response.message, [value], custom_id=select.custom_id)


async def test_an_outsider_who_joins_looks_and_leaves_forty_times_reads_and_changes_nothing(office):
    host, guests = await undrawn(office, 12, "double")
    for who in guests:
        await write(office, who, wishlist="Green tea", note="1 Elm Row")
    await office.click(host, "Draw names")
    await office.wait(60)
    (snoop,) = office.hire("Snoop")
    table, parcels = office.table(), (await exchange(office)).parcels
    before = dm_counts(office, guests), len(office.messages())
    for attempt in range(40):
        for label in ("Join", "My secret", "Leave"):
            answer = await office.click(snoop, label, table)
            assert answer.ephemeral
            assert not any(word in text(answer) for word in ("Green tea", "Elm Row", *NAMES))
            if label == "Join" and attempt % 10 == 0:
                await office.wait(NEWS_DELAY)
    await office.wait(NOTICE_DELAY)
    assert (dm_counts(office, guests), len(office.messages())) == before
    assert (await exchange(office)).parcels == parcels
    assert dm_counts(office, [snoop, host]) == [0, 1]


async def test_an_outsider_cannot_have_everyone_pinged_for_a_guest_with_closed_dms(office):
    host, guests = await drawn(office, 5)
    close_dms(office, guests[0])
    await remove(office, host, await person_of(office, guests, guests[0]))
    await office.wait(NOTICE_DELAY)
    assert len(notices(office)) == 1
    (snoop,) = office.hire("Snoop")
    await office.click(snoop, "Join", office.table())
    await leave(office, snoop)
    await office.wait(NOTICE_DELAY)
    assert len(notices(office)) == 1


async def person_of(office, guests, giver):
    name = receivers(await secret(office, giver))[0]
    return next(who for who in guests if called(who) == name)


async def test_a_latecomer_leaves_sent_parcels_as_they_are(office):
    host, guests = await drawn(office, 6, "double")
    before = await pairs(office, guests, SANTA)
    senders = guests[:3]
    for who in senders:
        await mark(office, who, "Sent")
        await mark(office, guests[NAMES.index(before[called(who)])], "Received")
    await office.restart()
    (late,) = office.hire("Late")
    await let_in(office, host, late)
    after = await pairs(office, [*guests, late], SANTA)
    assert sorted(after.values()) == sorted(after)
    for who in senders:
        assert after[called(who)] == before[called(who)]
        assert "has received it" in text(await secret(office, who))
    assert "received" not in text(await secret(office, late))
    assert "**3 of 7** sent, **3** received" in text(await office.click(host, "Host"))


async def test_a_latecomer_changes_nothing_once_every_gift_is_in_the_post(office):
    host, guests = await drawn(office, 3, "double")
    for who in guests:
        await mark(office, who, "Sent")
    before = await pairs(office, guests, SANTA)
    (late,) = office.hire("Late")
    assert "is in" in text(await let_in(office, host, late))
    assert await pairs(office, guests, SANTA) == before
    assert "asking the guests for a volunteer" in text(await secret(office, late))


async def test_a_request_waits_through_a_restart_and_the_channel_sees_the_admission(office):
    host, guests = await drawn(office, 4)
    (late,) = office.hire("Late")
    await office.click(late, "Join", office.table())
    await office.restart()
    await office.wait(NEWS_DELAY)
    assert "Late" in last_dm(office, host)
    assert "Late" not in text(office.table())
    assert "Only the host" in text(await office.click(guests[0], "Host"))
    panel = await office.click(host, "Host")
    assert "Late" in text(panel)
    await office.pick(host, await office.click(host, "Let in", panel), "Late")
    await office.wait(NEWS_DELAY)
    assert [one for one in office.messages() if pinged(one) == {late.id} and "Late" in text(one)]
    assert "Late" in text(office.table())
    assert receivers(office.dms(late)[-1]) == receivers(await secret(office, late)) != []


async def test_a_request_that_was_taken_back_unheard_still_reaches_the_host_next_time(office):
    host, _ = await drawn(office, 3)
    (late,) = office.hire("Late")
    await office.click(late, "Join", office.table())
    await leave(office, late)
    await office.wait(NEWS_DELAY)
    assert not office.dms(host)
    await office.click(late, "Join", office.table())
    await office.wait(NEWS_DELAY)
    assert "Late" in last_dm(office, host)


async def test_a_host_with_closed_dms_is_pinged_about_a_request(office):
    host, _ = await drawn(office, 3)
    close_dms(office, host)
    await office.click(*office.hire("Late"), "Join", office.table())
    await office.wait(NEWS_DELAY)
    assert pinged(office.messages()[-1]) == {host.id}


async def test_someone_who_is_turned_away_is_told_and_nothing_changes(office):
    host, guests = await drawn(office, 4)
    before = await pairs(office, guests), dm_counts(office, guests)
    (late,) = office.hire("Late")
    await office.click(late, "Join", office.table())
    await turn_away(office, host)
    await office.restart()
    await office.wait(NEWS_DELAY)
    assert "not let you in" in last_dm(office, late)
    assert "Late" not in text(await office.click(host, "Host")) + text(office.table())
    assert (await pairs(office, guests), dm_counts(office, guests)) == before


async def test_someone_who_is_still_asking_when_the_party_closes_gets_an_answer(office):
    host, _ = await drawn(office, 3)
    (late,) = office.hire("Late")
    await office.click(late, "Join", office.table())
    await end(office, host, "Close it, names stand")
    await office.wait(NEWS_DELAY)
    assert "not let you in" in last_dm(office, late)


async def test_while_sign_up_is_closed_join_asks_the_host(office):
    host, _ = await undrawn(office, 2)
    first, second = office.hire("Quinn", "Rosa")
    await office.host(host, "Close sign-up")
    await office.restart()
    assert "closed" in text(office.table())
    await office.click(first, "Join")
    assert "Quinn" not in text(office.table())
    await office.pick(host, await office.host(host, "Let in"), "Quinn")
    assert "Quinn" in text(office.table())
    await office.host(host, "Open sign-up again")
    await office.click(second, "Join")
    assert "Rosa" in text(office.table())


async def test_someone_who_was_removed_must_ask_even_before_the_draw(office):
    host, guests = await undrawn(office, 3)
    await remove(office, host, guests[0])
    await office.click(guests[0], "Join")
    assert "Ann" not in text(office.table())
    assert "Ann" in text(await office.click(host, "Host"))


@pytest.mark.parametrize("hosting", [False, True])
async def test_nobody_is_let_in_more_than_twice(office, hosting):
    host, _ = await drawn(office, 4)
    who = host if hosting else office.hire("Late")[0]
    for _ in range(2):
        await let_in(office, host, who)
        assert receivers(await secret(office, who))
        await leave(office, who)
        await office.restart()
    assert "limit" in text(await office.click(who, "Join", office.table()))
    assert not receivers(await secret(office, who))
    assert "asking to join" not in text(await office.click(host, "Host"))


async def test_computer_players_cannot_join_a_drawn_party(office):
    host, guests = await drawn(office, 4)
    before = await pairs(office, guests)
    await office.restart()
    if office.command == "secretsanta":  # it has them in rehearsals only
        assert "Game" not in labels(await office.click(host, "Host"))
        assert "Rehearse in a thread" in labels(await office.host(host, "Party"))
        return
    panel = await office.host(host, "Computer players")
    assert "Rehearse" in text(await office.pick(host, panel, "3 computer"))
    assert len((await exchange(office)).guests) == 4
    assert await pairs(office, guests) == before


async def test_a_rehearsal_leaves_the_real_party_untouched(office):
    host, guests = await drawn(office, 4, "double", title="Yule")
    real, game = office.table(), (await office.record()).table.game
    before = dm_counts(office, guests), [text(one) for one in office.messages()]
    await office.host(host, "Rehearse in a thread")
    (thread,) = office.channel.threads
    await office.restart()
    await office.click(host, "Draw names", office.table(channel=thread))
    await office.wait(NEWS_DELAY)
    assert "Rehearsal" in last_dm(office, host)
    assert not {*receivers(office.dms(host)[-1])} & {*NAMES}
    if office.command == "giftdice":
        await office.click(host, "Start", office.table(channel=thread))
    sure = await office.slash(host, f"{office.command} end", thread)
    await office.click(host, labels(sure)[-1], sure)
    await office.wait(NEWS_DELAY)
    assert (await office.record()).table.ending

    (number,) = office.sql("SELECT id FROM tables WHERE message = ?", real.id)[0]
    assert (await office.service.parties.get(number)).table.game == game
    assert dm_counts(office, guests) == before[0]
    assert [text(one) for one in office.messages()][: len(before[1])] == before[1]
    assert office.sql("SELECT * FROM pairs") == []
