from tests.office import controls, labels, text
from tests.ui.exchange.steps import (
    NAMES,
    called,
    close_dms,
    drawn,
    exchange,
    exclude,
    finish,
    invite,
    last_dm,
    leave,
    let_in,
    pairs,
    receivers,
    secret,
)


async def test_one_closed_dm_holds_up_nobody_and_is_not_singled_out(office):
    host, guests = await invite(office, 5, mode="draw")
    close_dms(office, guests[1])
    await office.click(host, "Draw names")
    assert [len(office.dms(who)) for who in guests] == [1, 0, 1, 1, 1]
    notice = office.messages()[-1]
    assert {user.id for user in notice.mentions} == {who.id for who in guests}
    assert "**4 of 5**" in text(await office.click(host, "Host"))
    assert len(receivers(await office.click(guests[1], "My secret", notice))) == 1
    assert "**5 of 5**" in text(await office.click(host, "Host"))


async def test_when_discord_refuses_dms_from_the_26th_all_35_can_still_read_theirs(office):
    host, guests = await invite(office, names=[f"Guest {n}" for n in range(35)], mode="draw")
    for who in guests[25:]:
        close_dms(office, who, code=40003, status=400)
    await office.click(host, "Draw names")
    await office.wait(300)
    read = await pairs(office, guests)
    assert sorted(read.values()) == sorted(read)
    assert all(receivers(office.dms(who)[0]) == [read[called(who)]] for who in guests[:25])


async def test_an_assignment_names_one_person_a_gift_in_plain_text(office):
    _, guests = await drawn(office, 6, "double", budget="15 €")
    (dm,) = office.dms(guests[0])
    assert {name for name in (*NAMES, "Hostess") if name in text(dm)} == {*receivers(dm)}
    assert len(receivers(dm)) == 2
    assert "gag gift" in dm.content
    assert "Don't ship it yet" in dm.content
    assert "15 €" in dm.content
    assert "<@" not in text(dm)
    channel = office.table().jump_url.rpartition("/")[0]  # the table itself may be posted anew
    assert [button.url for button in controls(dm)] == [channel]


async def test_an_impossible_draw_sends_nothing_and_says_what_to_relax(office):
    host, guests = await invite(office, 5, mode="draw")
    await exclude(office, host, *guests[:3])
    answer = text(await office.click(host, "Draw names"))
    assert "**Ann, Boris, Cleo** may only give to **Dev, Edda**" in answer
    assert "may give to" in answer
    assert not any(office.dms(who) for who in guests)
    panel = await office.click(host, "Lift an exclusion", await office.host(host, "Exclusions"))
    assert "no exclusions" in text(await office.pick(host, panel, "Boris"))
    await office.click(host, "Draw names")
    assert "Start" in labels(await office.click(host, "Host"))


async def test_only_a_host_draws(office):
    _, guests = await invite(office, 3, mode="draw")
    assert "Only the host" in text(await office.click(guests[0], "Host"))
    assert "not been drawn" in text(await secret(office, guests[0]))


async def test_a_fourth_who_joins_changes_only_the_unread_assignment(office):
    host, guests = await invite(office, 3, mode="draw")
    close_dms(office, guests[2])
    assert "group this small" in text(await office.click(host, "Draw names"))
    (late,) = office.hire("Late")
    await let_in(office, host, late)
    await office.wait(90)
    assert [len(office.dms(who)) for who in (*guests[:2], late)] == [1, 1, 1]
    assert receivers(await secret(office, guests[2])) == ["Late"]


async def test_after_a_drop_out_exclusions_hold_and_only_the_affected_are_told(office):
    host, guests = await drawn(office, 7)
    before = await pairs(office, guests)
    by_name = {called(who): who for who in guests}
    giver = next(name for name in before if before[before[name]] != name)
    leaver, third = before[giver], before[before[giver]]
    whom = await exclude(office, host, by_name[giver], select=2)
    assert f"{giver} does not draw {third}" in text(
        await office.pick_these(host, whom, by_name[third])
    )
    await leave(office, by_name.pop(leaver))
    await office.wait(90)
    after = await pairs(office, by_name.values())
    changed = {name for name in after if after[name] != before[name]}
    assert after[giver] != third
    assert len(changed) == 2
    assert {name for name, who in by_name.items() if "changed" in last_dm(office, who)} == changed


async def test_the_host_is_told_when_a_drop_out_leaves_no_draw(office):
    host, guests = await invite(office, 4, mode="draw")
    await exclude(office, host, *guests[:2], select=1)
    await office.click(host, "Draw names")
    await leave(office, guests[3])
    await office.wait(90)
    assert "allow no complete draw" in last_dm(office, host)
    assert not any(name in last_dm(office, host) for name in NAMES)
    assert "**Ann, Boris** may only give to **Cleo**" in text(await office.host(host, "Exclusions"))
    assert "no name or no giver" in text(await office.click(host, "Start"))
    waiting = [who for who in guests[:2] if "Nobody is left" in text(await secret(office, who))]
    await let_in(office, host, guests[3])
    assert len(waiting) == 1
    assert receivers(await secret(office, waiting[0]))


async def test_a_curious_host_sees_the_same_before_and_after_a_repair(office):
    host, guests = await drawn(office, 6)
    before = await pairs(office, guests)
    seen = text(await office.click(host, "Host")), text(office.table())
    victim = next(who for who in guests if called(who) == before["Ann"])
    await exclude(office, host, guests[0], victim, select=1)
    assert (text(await office.click(host, "Host")), text(office.table())) == seen
    assert await pairs(office, guests) != before
    assert "not in this game" in text(await office.click(host, "My secret"))


async def test_next_year_nobody_gets_last_years_person_not_even_a_latecomer(office):
    host, guests = await drawn(office, 6)
    last_year = await pairs(office, guests)
    await finish(office, host)
    await office.restart(down_for=360 * 24 * 3600)
    await office.slash(host, "giftdice new", mode="draw")
    for who in guests[:5]:
        await office.click(who, "Join")
    await office.click(host, "Draw names")
    assert not (await pairs(office, guests[:5])).items() & last_year.items()
    await let_in(office, host, guests[5])
    assert not (await pairs(office, guests)).items() & last_year.items()
    assert len((await exchange(office)).avoid) == 6


async def test_a_draw_that_was_never_played_is_remembered_too(office):
    await drawn(office, 4)
    await office.wait(61 * 24 * 3600)
    assert len(office.sql("SELECT * FROM pairs")) == 4
