"""Each panel and DM says what holds now, and what to do next."""

import re

import pytest
from discord import ButtonStyle

from engine.table.actions import End, PausePlay, ResumePlay
from tests.office import controls, labels, text
from tests.party import seconds_to_the_bell
from tests.ui.exchange.steps import called, drawn, finish, giver_of, invite, mark, secret, write
from tests.web.crowd import Crowd, is_swapping, names


async def test_a_santa_can_press_sent_for_a_gift_that_has_arrived(office):
    office.command = "secretsanta"
    host, guests = await drawn(office, 3)
    santa = await giver_of(office, guests, guests[0])
    await mark(office, guests[0], "Received")
    assert called(santa) in (await unsent(office, host))
    assert "Sent" not in labels(await mark(office, santa, "Sent"))
    assert called(santa) not in (await unsent(office, host))


async def unsent(office, host):
    overview = text(await office.host(host, "Guests"))
    return "".join(re.findall(r"sending \(\d+\)\*\*\n(.*)", overview))


async def test_a_prize_is_asked_for_until_it_is_sent(office):
    host, (ann, *_) = await drawn(office, 3)
    await finish(office, host)
    (ship,) = [text(dm) for dm in office.dms(ann) if "Mark your parcels" in text(dm)]
    assert ship.count("[My secret]") == 1
    assert "as soon as there is one" in ship
    panel = text(await secret(office, ann))
    assert "ask for it under **Questions**" in panel
    assert "Press **Say what it is**" in panel and "I will ask when" not in panel
    sent = text(await mark(office, ann, "Sent"))
    assert "The gift you brought has been sent to" in sent
    assert "Send the gift" not in sent and "no address" not in sent


async def test_an_answer_about_a_lost_parcel_is_the_button_that_stands_out(office):
    def standing_out(panel):
        return [one.label for one in controls(panel) if one.style is ButtonStyle.primary]

    office.command = "secretsanta"
    host, guests = await drawn(office, 4)
    receiver, santa = guests[0], await giver_of(office, guests, guests[0])
    volunteer = next(one for one in guests if one not in (receiver, santa))
    await mark(office, santa, "Sent")
    await office.click(receiver, "Ask the sender", await mark(office, receiver, "Nothing came"))
    assert standing_out(await secret(office, santa)) == ["It is on its way"]
    await mark(office, santa, "I can't send one")
    await office.click(volunteer, "I can step in")
    await office.pick(host, await office.host(host, "Pick a volunteer"))
    assert standing_out(await secret(office, receiver)) == ["Yes, show my address"]


async def test_each_date_is_confirmed_as_what_it_is(office):
    (host,) = office.hire("Hostess")
    answer = await office.slash(host, "secretsanta new", date="20 Jan", draw_at="6 Jan 12:00 UTC")
    said = text(answer)
    assert (said.count("The date is"), said.count("The names will be drawn on")) == (1, 1)


async def test_the_host_of_a_big_party_is_not_asked_to_call_the_roll_twice(office):
    host, _ = await invite(office, names=[f"Guest {n}" for n in range(16)], date="6 Jan 12:00 UTC")
    assert "I will call the roll" in text(await office.click(host, "Host"))
    sure = await office.host(host, "Call the roll")
    panel = text(await office.click(host, "Call the roll", sure))
    assert "when enough are here, press **Start at small tables**" in panel


async def test_the_host_is_told_what_comes_next_in_every_phase_of_play(office):
    crowd = await Crowd(office).open("giftdice new", names(9), turn_limit=600)

    async def next_step():
        return text(await office.click(crowd.host, "Host"))

    await crowd.start()
    assert "the hidden timer starts" in await next_step()
    await crowd.do(PausePlay())
    assert "press **Resume**" in await next_step()
    await crowd.do(ResumePlay())
    await crowd.move(5000, until=is_swapping)
    assert "the bell ends" in await next_step()
    await office.wait(await seconds_to_the_bell(office) + 0.1)
    assert "being handed over" in await next_step()
    await crowd.move(100)
    assert "one by one" in await next_step()
    await crowd.do(PausePlay())
    assert "You set the pace" in await next_step()
    await crowd.do(End())
    assert "have not said where their gift should go" in await next_step()


async def test_after_a_game_nobody_is_chased_who_has_nothing_to_send_or_receive(office):
    host, guests = await invite(office, 6, not_your_own=False)
    await finish(office, host)
    record = await office.record()
    winners = {record.user_of(one.receiver) for one in record.table.game.exchange.parcels}
    keepers = [one for one in guests if one.id not in winners]
    assert 0 < len(keepers) < len(guests), "the seed has some win their own gift"
    for guest in guests:
        assert ("Mark your parcels" in text(office.dms(guest)[-1])) == (guest not in keepers)
        if guest not in keepers:
            await write(office, guest, note="My desk")
    assert "I remind whoever is late" in text(await office.click(host, "Host"))
    assert "missing: address" not in text(await office.host(host, "Guests"))


async def test_received_says_so_when_it_erases_an_address(office):
    office.command = "secretsanta"
    _, (ann, boris, _) = await drawn(office, 3)
    await write(office, ann, note="My desk")
    assert "erased your address" in text(await mark(office, ann, "Received"))
    assert "erased" not in text(await mark(office, boris, "Received"))


@pytest.mark.parametrize(
    ("command", "count", "words"),
    [("wishwell new", 2, "until someone is home"), ("wishwell tournament", 7, "the final begins")],
)
async def test_so_is_the_host_of_a_race(office, command, count, words):
    crowd = await Crowd(office).open(command, names(count))
    assert "press **Start**" in text(await office.click(crowd.host, "Host"))
    await crowd.start()
    assert words in text(await office.click(crowd.host, "Host"))
