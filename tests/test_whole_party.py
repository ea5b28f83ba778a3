"""A double draw with default options and the longest texts, from the invitation to the souvenir."""

import pytest

from engine.exchange import Kind, Progress
from engine.giftdice.text_keys import HOLDERS_NOTE
from engine.table import HOUR, MINUTE
from service import limits
from tests.office import _message, labels, text
from tests.secrecy.scenes import photo
from tests.ui.exchange.steps import called, exchange, join, leave, receivers
from tests.ui.exchange.story import GAG, SANTA, Story

NAME_LENGTH = 32
"""Discord's limit."""


def longest(start, length):
    return f"{start}{' Wolfeschlegel' * length}"[: length - 1] + "w"


def address(who):
    return longest(f"House of {called(who)}", limits.ADDRESS)


REGIONS = [longest(name, limits.REGION) for name in ("Europe", "Britain", "America")]


class WholeParty(Story):
    """One of the last region comes late and one of the first drops out, so the size holds."""

    def __init__(self, office, sizes):
        homes = [region for region, size in zip(REGIONS, sizes, strict=True) for _ in range(size)]
        names = [longest(f"Guest {number:03}", NAME_LENGTH) for number in range(len(homes) + 1)]
        self.leaver, *guests = office.hire(*names)
        super().__init__(office, *office.hire(longest("Host", NAME_LENGTH)), guests)
        self.latecomer, self.unlucky = guests[-1], guests[0]
        self.homes = {who.id: home for who, home in zip(guests, homes, strict=True)}
        self.homes[self.leaver.id] = REGIONS[0]

    async def write_wishes(self, who):
        await self.fill(
            who,
            "Wishlist and address",
            wishlist=longest("Tea", limits.WISHLIST),
            note=address(who),
            restrictions=longest(f"Nothing like no. {called(who)[6:9]}", limits.RESTRICTIONS),
        )

    async def wrap(self, who):
        await self.fill(
            who,
            "Wrap gift",
            gift=longest("A teapot", limits.GIFT),
            hint=longest("It rattles", limits.HINT),
            link="https://shop.example/".ljust(limits.LINK, "w"),
            **{HOLDERS_NOTE: longest("Enjoy", limits.HOLDERS_NOTE)},
        )

    async def sign_up(self):
        office, host = self.office, self.host
        await office.slash(
            host,
            "giftdice new",
            mode="double",
            title=longest("The party", limits.TITLE),
            kind=longest("Something odd", limits.KIND),
            budget=longest("15 €", limits.BUDGET),
            date="20 Jan 17:00 Berlin",
        )
        welcome = {
            "welcome": longest("Welcome", limits.WELCOME),
            "call": "https://meet.example/".ljust(limits.CALL, "w"),
        }
        plan = {"draw_at": "6 Jan 12:00 Berlin", "regions": ", ".join(REGIONS)}
        for label, values in {"Invitation and call": welcome, "Dates and regions": plan}.items():
            form = await office.click(
                host, label, await office.host_page(host, "Invitation and call")
            )
            await host.submit_modal(form, values)
        await office.host(host, "Reveal Santas at the end")
        await office.restart()
        assert "Santas are revealed" in text(office.table())
        for who in (self.leaver, *self.guests[:-1]):
            self.panels[who.id] = await join(office, who, self.homes[who.id])
            await self.write_wishes(who)
        await self.until(6, 14, down=True)

    async def change_the_guests(self):
        """The gifts that are ready by then stay with their receivers."""
        office, host = self.office, self.host
        bereft = await self.santa_of(self.leaver)
        early = [who for who in self.guests[:-1:4] if who is not bereft]
        bought = [receivers(await self.press(who, "Ready to send"))[-1] for who in early]
        await leave(office, self.leaver)
        await join(office, self.latecomer, self.homes[self.latecomer.id])
        await self.until(7, 12, down=True)
        await office.pick(host, await office.host(host, "Let in"), called(self.latecomer))
        await self.write_wishes(self.latecomer)
        for who in self.guests:
            await self.wrap(who)
        assert [receivers(self.panels[who.id])[-1] for who in early] == bought

    async def play(self):
        """Nobody answers the roll call, so the autopilot plays."""
        office = self.office
        await self.until(20, 16, down=True)
        await office.click(self.host, "Start at small tables")
        await office.wait(5 * MINUTE)
        await office.restart()
        assert (await exchange(office)).progress is Progress.PLAYING
        await office.wait(HOUR)
        assert "Play again" in labels(office.table())

    async def send(self):
        await self.office.restart()
        for who in self.guests:
            await self.press(who, f"{SANTA} sent")
            await self.press(who, f"{GAG} sent")

    async def stranger_to(self, who):
        """A guest of their region who has had no reason to see their address."""
        record = await self.office.record()
        coming = (await exchange(self.office)).meant_for(record.player_of(who.id))
        involved = {who.id, *(record.user_of(one.giver) for one in coming)}
        return next(one for one in self.guests if one.id not in involved)

    async def receive(self):
        for who in self.guests:
            await self.press(who, f"{SANTA} received")
            await self.press(who, f"{GAG} received")
            await self.fill(
                who,
                "Say thanks (Santa gift)",
                text=longest("Thank you", limits.THANKS),
                gift=longest("Green tea", limits.THANKED_GIFT),
                shared=["1"],
            )
        await self.office.wait(10 * MINUTE)

    async def reveal(self):
        office, host = self.office, self.host
        before = len(office.messages())
        await office.click(host, "Reveal them", await office.host(host, "Reveal the Santas"))
        await office.wait(20)
        await office.restart()
        await office.wait(5 * MINUTE)
        return office.messages()[before:]


@pytest.mark.parametrize("sizes", [(20, 10, 8), (50, 30, 20)], ids=["38", "100"])
async def test_everyone_ends_with_gifts_from_someone_else(office, monkeypatch, sizes):
    _, blank = photo("white")
    monkeypatch.setattr("ui.giftdice.board.draw_table", lambda scene: blank)
    party = WholeParty(office, sizes)

    await party.sign_up()
    await party.change_the_guests()
    await party.play()
    await party.send()
    tracking = "https://post.example/".ljust(limits.TRACKING, "w")
    unlucky, volunteer = party.unlucky, await party.stranger_to(party.unlucky)
    await party.replace_a_lost_parcel(unlucky, address(unlucky), volunteer, tracking)
    await party.receive()
    *pairs, closing = await party.reveal()
    await office.restart()
    souvenir = await office.click(party.latecomer, "Souvenir", office.table())

    ended, record = await exchange(office), await office.record()
    assert len(ended.guests) == sum(sizes)
    for kind in (Kind.ORDINARY, Kind.PRIZE):
        arrived = [one.pair for one in ended.all_parcels if one.kind is kind and one.received]
        assert sorted(receiver for _, receiver in arrived) == sorted(ended.guests)
        for giver, receiver in arrived:
            assert giver != receiver
            assert party.homes[record.user_of(giver)] == party.homes[record.user_of(receiver)]
    told = [line for one in pairs for line in one.content.splitlines() if "🥁" not in line]
    assert all(sum(called(who) in line for line in told) == 2 for who in party.guests)
    assert len(closing.attachments) == len(_message(souvenir).attachments) == 1
    assert office.sql("SELECT * FROM texts WHERE field IN ('note', 'restrictions')") == []
