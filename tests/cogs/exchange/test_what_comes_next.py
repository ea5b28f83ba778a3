"""Each panel and DM says what holds now, and what to do next."""

from tests.cogs.exchange.steps import called, drawn, finish, giver_of, invite, mark, secret
from tests.office import labels, text


async def test_a_santa_can_press_sent_for_a_gift_that_has_arrived(office):
    office.command = "secretsanta"
    host, guests = await drawn(office, 3)
    santa = await giver_of(office, guests, guests[0])
    await mark(office, guests[0], "Received")
    assert called(santa) in (await unsent(office, host))
    assert "Sent" not in labels(await mark(office, santa, "Sent"))
    assert called(santa) not in (await unsent(office, host))


async def unsent(office, host):
    overview = text(await office.host(host, "Guests and parcels"))
    return overview.split("Not sent yet")[1].split("No address yet")[0]


async def test_a_prize_is_asked_for_until_it_is_sent(office):
    host, (ann, *_) = await drawn(office, 3)
    await finish(office, host)
    (ship,) = [text(dm) for dm in office.dms(ann) if "Mark your parcels" in text(dm)]
    assert ship.count("[My secret]") == 1
    assert "as soon as there is an address" in ship
    assert "ask for it under **Questions**" in text(await secret(office, ann))
    sent = text(await mark(office, ann, "Sent"))
    assert "The gift you brought has been sent to" in sent
    assert "Send the gift" not in sent and "no delivery note" not in sent


async def test_each_date_is_confirmed_as_what_it_is(office):
    (host,) = office.hire("Hostess")
    answer = await office.slash(host, "secretsanta new", date="20 Jan", draw_at="6 Jan 12:00 UTC")
    said = text(answer)
    assert (said.count("The date is"), said.count("The names will be drawn on")) == (1, 1)


async def test_the_host_of_a_big_party_is_not_asked_to_call_the_roll_twice(office):
    host, _ = await invite(office, names=[f"Guest {n}" for n in range(16)], date="6 Jan 12:00 UTC")
    assert "I will call the roll" in text(await office.click(host, "Host"))
    panel = text(await office.host(host, "Call the roll"))
    assert "when enough are here, press **Start at small tables**" in panel
