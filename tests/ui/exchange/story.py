"""The steps that tests of a whole double draw share."""

from engine.exchange import Kind
from engine.table import DAY, HOUR
from tests.office import labels, text
from tests.ui.exchange.steps import called, exchange

SANTA, GAG = "Secret Santa gift", "Gag gift"


class Story:
    def __init__(self, office, host, guests):
        self.office = office
        self.host = host
        self.guests = guests
        self.panels = {}

    async def press(self, who, label):
        """On the guest's own `My secret`, which stays open for as long as it has that button."""
        if who.id not in self.panels or label not in labels(self.panels[who.id]):
            self.panels[who.id] = await self.office.slash(who, "giftdice me")
        answer = await self.office.click(who, label, self.panels.pop(who.id))
        if not answer.modal:
            self.panels[who.id] = answer
        return answer

    async def fill(self, who, label, **values):
        self.panels[who.id] = await who.submit_modal(await self.press(who, label), values)

    async def until(self, day, hour=0, *, down=False):
        """Of January, in UTC. With `down`, the bot does not run until then."""
        now = self.office.env.now()
        seconds = (day - now.day) * DAY + (hour - now.hour) * HOUR - 60 * now.minute - now.second
        await (self.office.restart(seconds) if down else self.office.wait(seconds))
        await self.office.wait(120)
        self.panels.clear()

    async def person(self, player):
        user = (await self.office.record()).user_of(player)
        return next(who for who in self.guests if who.id == user)

    async def santa_of(self, who):
        player = (await self.office.record()).player_of(who.id)
        (parcel,) = (await exchange(self.office)).meant_for(player, Kind.ORDINARY)
        return await self.person(parcel.giver)

    async def replace_a_lost_parcel(self, receiver, address, volunteer, tracking):
        """The receiver's Secret Santa gift never comes, and its sender does not answer."""
        office = self.office
        sure = await self.press(receiver, "Nothing came (Santa gift)")
        await office.click(receiver, "Ask the sender", sure)
        await office.restart(down_for=3 * DAY)
        await office.wait(2 * DAY)
        latest = office.dms(await self.santa_of(receiver))[-2:]  # a reminder may have followed
        assert any("has not come" in text(dm) for dm in latest)
        assert not any(one.lost for one in (await exchange(office)).parcels)
        await office.wait(DAY + HOUR)
        self.panels.clear()
        await office.click(volunteer, "I can step in")
        await office.wait(60)
        assert "pick a volunteer" in text(office.dms(self.host)[-1])
        picked = await office.pick(
            self.host, await office.host(self.host, "Pick a volunteer"), called(volunteer)
        )
        assert called(receiver) not in text(picked)
        await office.wait(400)
        assert address not in text(await office.slash(volunteer, "giftdice me"))
        await self.press(receiver, "Yes, show my address (Santa gift)")
        await office.wait(400)
        assert f"> {address}" in text(office.dms(volunteer)[-1])
        await self.press(volunteer, "Sent (replacement)")
        await self.fill(volunteer, "Tracking note (replacement)", text=tracking)
        await office.wait(400)
        assert tracking in text(office.dms(receiver)[-1])
