import re
from datetime import UTC, datetime

import discord

from engine.giftdice import Face, Mode, Options
from tests.office import labels, text
from tests.ui.exchange.steps import exclude, fill, host_form, invite, last_dm, secret, write

DAY = 24 * 3600


def in_days(days):
    return (
        f"{datetime.fromtimestamp(discord.utils.utcnow().timestamp() + days * DAY, UTC):%Y-%m-%d}"
    )


async def party(office):
    return (await office.record()).table.game


async def test_a_plain_party_has_a_calm_invitation_and_its_host_needs_no_seat(office):
    host, _ = await invite(office, 2)
    assert labels(office.table()) == ["Join", "Wrap gift", "My secret", "Leave", "Host"]
    assert "**2 guests**\nAnn, Boris" in text(office.table())
    assert "lets me DM you" in text(office.table())
    await office.click(host, "Start")
    assert "Roll" in labels(office.table())


async def test_the_commands_options_reach_the_party(office):
    options = {"shortest": 2, "longest": 3, "dice": 2, "house_table": "pakkeleg"}
    details = {"title": "# Ours", "kind": "Attic", "budget": "15 €", "date": in_days(9)}
    await invite(office, 1, mode="double", not_your_own=True, **options, **details)
    faces = (*[Face.NOTHING] * 5, Face.TAKE)
    assert (await party(office)).options == Options((120, 180), 2, False, True, faces)
    assert re.search(r"\\# Ours.*Attic.*15 €.*When:.* 2026", text(office.table()), re.DOTALL)


async def test_a_bad_option_names_its_cause_and_opens_nothing(office):
    (host,) = office.hire("Hostess")
    assert "needs a range" in text(await office.slash(host, "giftdice new", shortest=9, longest=5))
    assert office.messages() == []


async def test_mode_and_options_can_be_changed(office):
    host, _ = await invite(office, 2)
    await office.pick(host, await office.host(host, "Secret draw"), "Draw: a gag gift")
    await host_form(office, host, "Game options", timer="0,5 to 2", dice=["3"], quick=["1"])
    assert (await party(office)).mode is Mode.DRAW
    assert (await party(office)).options == Options((30, 120), 3, True)
    assert "two numbers" in text(await host_form(office, host, "Game options", timer="soon"))
    assert "Draw names" in labels(await office.click(host, "Host"))


async def test_a_house_table_takes_a_preset_or_any_move_on_any_face(office):
    host, _ = await invite(office, 2)
    before = text(office.table())
    panel = await office.pick(host, await office.host(host, "House table"), "Pakkeleg")
    await office.pick(host, await office.click(host, "2", panel), "neighbours")
    faces = (Face.NOTHING, Face.NEIGHBOURS, *[Face.NOTHING] * 3, Face.TAKE)
    assert (await party(office)).options.faces == faces
    assert text(office.table()) != before


async def test_reminders_go_to_those_who_need_one_by_themselves_and_on_request(office):
    host, (ann, boris) = await invite(office, 2, date=in_days(5))
    await fill(office, ann, "Wrap gift", gift="Socks")
    await write(office, ann, note="1 Elm Street")
    assert "wrapping (1)**\nBoris" in text(await office.host(host, "Guests"))
    await office.host(host, "Send a reminder")
    assert "not long ago" in text(await office.host(host, "Send a reminder"))
    await office.restart()
    await office.wait(5 * DAY)
    assert (len(office.dms(ann)), len(office.dms(boris))) == (1, 2)
    assert "Wrap your gift" in last_dm(office, boris)


async def test_a_party_that_is_called_off_can_be_played_again(office):
    host, (ann, _) = await invite(office, 2, title="Yule", date=in_days(5))
    await office.click(host, "End the game", await office.slash(host, "giftdice end"))
    assert labels(office.table()) == ["Play again", "Host"]
    assert "called off" in text(await secret(office, ann))
    await office.click(host, "Play again")
    assert "Yule" in text(office.table())
    assert "When:" not in text(office.table())


async def test_board_and_end_reach_the_timer_where_there_is_no_party(office):
    (host,) = office.hire("Hostess")
    await office.slash(host, "giftdice timer")
    assert "bottom" in text(await office.slash(host, "giftdice board"))
    await office.click(host, "End the game", await office.slash(host, "giftdice end"))
    assert "no game here" in text(await office.slash(host, "giftdice end"))


async def test_a_hundred_long_names_fit_every_panel_and_get_the_faster_setup(office):
    names = [f"{'_' * 29}{number:03}" for number in range(100)]
    details = {"title": "*" * 80, "kind": "*" * 100, "budget": "*" * 40}
    host, guests = await invite(office, names=names, mode="double", **details)
    assert all(f"{number:03}" in text(office.table()) for number in range(100))
    assert "Only the host" in text(await office.click(guests[0], "Host"))
    await office.click(host, "Faster set-up")
    assert (await party(office)).options.dice == 10
    assert "Faster set-up" not in labels(await office.host(host, "Game"))
    assert "099" in text(await office.host(host, "Guests"))
    for first in range(0, 100, 25):
        panel = await exclude(office, host, *guests[first : first + 25])
    assert "more" in text(panel)
    await office.click(host, "Draw names")
    assert sum(len(message.mentions) for message in office.messages()) == 100


async def test_starting_days_before_the_date_asks_first(office):
    host, _ = await invite(office, 2, date=in_days(6))
    sure = await office.click(host, "Start")
    assert "planned for" in text(sure)
    assert "Roll" not in labels(office.table())
    await office.click(host, "Start", sure)
    assert "Roll" in labels(office.table())
