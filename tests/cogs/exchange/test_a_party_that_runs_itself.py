"""An office of 38 in three regions, from the invitation to the last thank-you."""

from itertools import pairwise

from engine.exchange import Kind
from engine.table import DAY, HOUR
from tests.cogs.exchange.steps import called, exchange, pinged
from tests.office import labels, text
from tests.secrecy.scenes import photo

REGIONS = ["EU"] * 20 + ["UK"] * 10 + ["US"] * 8
NAMES = """Ann Boris Cleo Dev Edda Finn Gus Hana Ivo Juno Kai Luz Mei Nils Oda Pia Quinn Rex Sofía
    Tunde Uma Vik Wen Xavi Yara Zoe Amara Bruno Carys Dara Emeka Freya Gil Hugo Iris Jonas Kemal
    Lotte""".split()  # noqa: SIM905
GIFTS = ("a walrus teapot", "glow-in-the-dark slippers", "a cookbook for toast", "a desk gong")
SANTA, GAG = "Secret Santa gift", "Gag gift"


class Story:
    """Ann does everything in time. Boris, in the EU, does nothing until he is chased."""

    def __init__(self, office):
        self.office = office
        self.role = office.guild.create_role("Staff", mentionable=True)
        (self.host,) = office.hire("Robin")
        self.guests = office.hire(*NAMES, roles=[self.role])
        self.ann, self.boris = self.guests[:2]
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

    async def get_ready(self, who):
        place = self.guests.index(who)
        wishes = {"wishlist": "Tea, odd socks", "note": f"{place + 1} Elm Street"}
        wishes |= {"restrictions": "Alcohol"} if place % 2 == 0 else {}
        await self.fill(who, "Wishlist and delivery", **wishes)

    async def sign_up(self):
        dates = {"date": "20 Jan 17:00 Berlin", "draw_at": "6 Jan 12:00"}
        await self.office.slash(
            self.host,
            "giftdice new",
            mode="double",
            title="The office party",
            budget="15 €",
            role=self.role,
            regions="EU, UK, US",
            shortest=1,
            longest=2,
            **dates,
        )
        for who, region in zip(self.guests, REGIONS, strict=True):
            asked = await self.office.click(who, "Join", self.office.table())
            self.panels[who.id] = await self.office.pick(who, asked, region)
            if who is not self.boris:
                await self.get_ready(who)
        await self.until(5, 12)
        assert "Write a wishlist" in text(self.office.dms(self.boris)[-1])
        await self.get_ready(self.boris)
        await self.until(6, 14, down=True)

    async def wrap_and_play(self):
        office = self.office
        for place, who in enumerate(self.guests):
            if who is not self.boris:
                await self.fill(who, "Wrap gift", gift=GIFTS[place % len(GIFTS)])
        await self.until(19, 20)
        await self.until(20, 15, down=True)
        await self.until(20, 16)
        call = office.messages()[-1]
        assert pinged(call) == {who.id for who in (self.host, *self.guests)}
        assert not (await office.record()).table.started
        await office.click(self.boris, "I'm here", call)
        await office.click(self.host, "Start at small tables")
        await self.until(20, 17)
        assert "Play again" in labels(office.table())

    async def post(self):
        """Boris sends late, and the Secret Santa gift for Ann never comes."""
        office = self.office
        for parcel in (await exchange(office)).parcels:
            giver = await self.person(parcel.giver)
            if parcel.kind is not Kind.GAG and giver is not self.boris:
                await self.press(giver, f"{SANTA if parcel.kind is Kind.ORDINARY else GAG} sent")
        await self.until(28, 13)
        assert "Boris" in text(await office.click(self.host, "Host"))
        for label in {f"{SANTA} sent", f"{GAG} sent"} & {
            *labels(await office.slash(self.boris, "giftdice me"))
        }:
            await self.press(self.boris, label)

    async def replace_the_lost_parcel(self):
        office, ann, volunteer = self.office, self.ann, self.guests[5]
        await office.click(
            ann, "Ask the sender", await self.press(ann, "Nothing came (Santa gift)")
        )
        await office.restart(down_for=3 * DAY)
        await office.wait(2 * DAY)
        assert "has not come" in text(office.dms(await self.santa_of(ann))[-1])
        assert not any(one.lost for one in (await exchange(office)).parcels)
        await office.wait(DAY + HOUR)
        self.panels.clear()
        await office.click(volunteer, "I can step in")
        await office.wait(60)
        assert "Pick a volunteer" in text(office.dms(self.host)[-1])
        picked = await office.pick(
            self.host, await office.host(self.host, "Guests and parcels"), called(volunteer)
        )
        assert "Ann" not in text(picked)
        await office.wait(400)
        assert "1 Elm Street" not in text(await office.slash(volunteer, "giftdice me"))
        await self.press(ann, "Yes, show my address (Santa gift)")
        await office.wait(400)
        assert "> 1 Elm Street" in text(office.dms(volunteer)[-1])
        await self.press(volunteer, "Sent (replacement)")
        await self.fill(volunteer, "Tracking note (replacement)", text="https://post.example/42")
        await office.wait(400)
        assert "https://post.example/42" in text(office.dms(ann)[-1])

    async def say_thanks(self):
        self.panels.clear()
        for parcel in (await exchange(self.office)).parcels:
            if parcel.kind is not Kind.GAG:
                who, santa = await self.person(parcel.receiver), parcel.kind is Kind.ORDINARY
                await self.press(who, f"{SANTA if santa else GAG} received")
                thanks = {"text": "Just what I never knew I wanted."}
                if who is self.ann and santa:
                    thanks |= {"gift": "Green tea", "photo": photo("green"), "shared": ["1"]}
                await self.fill(who, f"Say thanks ({'Santa' if santa else 'gag'} gift)", **thanks)
        await self.office.wait(300)

    async def tell(self):
        await self.sign_up()
        await self.wrap_and_play()
        await self.post()
        await self.replace_the_lost_parcel()
        await self.say_thanks()


def gist(dm):
    return text(dm).splitlines()[1]


async def test_a_party_of_38_in_three_regions_runs_itself(office, monkeypatch):
    _, blank = photo("white")
    monkeypatch.setattr("cogs.giftdice.board.draw_table", lambda scene: blank)
    story = Story(office)
    await story.tell()

    ended, record = await exchange(office), await office.record()
    region = {
        record.player_of(who.id): where for who, where in zip(story.guests, REGIONS, strict=True)
    }
    assert all(region[one.giver] == region[one.receiver] for one in ended.parcels)
    assert sum(one.kind is Kind.ORDINARY for one in ended.parcels) == 38
    assert sorted(len(room.recent) > 0 for room in record.table.rooms) == [True] * 6
    assert [one.receiver for one in ended.all_parcels if one.lost] == [
        record.player_of(story.ann.id)
    ]
    assert all(
        one.thanked for one in ended.all_parcels if one.kind is not Kind.GAG and not one.lost
    )
    assert office.sql("SELECT * FROM texts WHERE field IN ('note', 'restrictions')") == []
    assert sum("The names are drawn!" in one.content for one in office.messages()) == 1

    for who in story.guests:
        reminded = [dm.created_at for dm in office.dms(who) if "🔔" in gist(dm)]
        assert all(
            (later - then).total_seconds() > DAY - HOUR for then, later in pairwise(reminded)
        )
        assert sum("nearly time" in gist(dm) for dm in office.dms(who)) == 1
    # Her names, the eve, where to ship, and a thank-you or two. The rest is her own parcels.
    own = ("🚚", "📭", "💌")
    told = [gist(dm).split()[0] for dm in office.dms(story.ann)]
    assert [one for one in told if one not in own] == ["The", "🔔", "📦"]
    assert len(told) <= 10
    assert [gist(dm).split()[0] for dm in office.dms(story.host)] == ["🙋"]
    assert "someone is waiting" in "".join(map(text, office.dms(story.boris)))
