"""An office of 38 in three regions, from the invitation to the last thank-you."""

from itertools import pairwise

from engine.exchange import Kind
from engine.table import DAY, HOUR
from tests.office import labels, text
from tests.secrecy.scenes import photo
from tests.ui.exchange.steps import exchange, pinged
from tests.ui.exchange.story import GAG, SANTA, Story

REGIONS = ["EU"] * 20 + ["UK"] * 10 + ["US"] * 8
NAMES = """Ann Boris Cleo Dev Edda Finn Gus Hana Ivo Juno Kai Luz Mei Nils Oda Pia Quinn Rex Sofía
    Tunde Uma Vik Wen Xavi Yara Zoe Amara Bruno Carys Dara Emeka Freya Gil Hugo Iris Jonas Kemal
    Lotte""".split()  # noqa: SIM905
GIFTS = ("a walrus teapot", "glow-in-the-dark slippers", "a cookbook for toast", "a desk gong")


class OfficeParty(Story):
    """Ann does everything in time. Boris, in the EU, does nothing until he is chased."""

    def __init__(self, office):
        self.role = office.guild.create_role("Staff", mentionable=True)
        super().__init__(office, *office.hire("Robin"), office.hire(*NAMES, roles=[self.role]))
        self.ann, self.boris = self.guests[:2]

    async def get_ready(self, who):
        place = self.guests.index(who)
        wishes = {"wishlist": "Tea, odd socks", "note": f"{place + 1} Elm Street"}
        wishes |= {"restrictions": "Alcohol"} if place % 2 == 0 else {}
        await self.fill(who, "Wishlist and address", **wishes)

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
        await self.replace_a_lost_parcel(
            self.ann, "1 Elm Street", self.guests[5], "https://post.example/42"
        )
        await self.say_thanks()


def gist(dm):
    """Its first line, after the title and the name of the gift."""
    return next(line for line in text(dm).splitlines()[1:] if not line.startswith("-#"))


async def test_a_party_of_38_in_three_regions_runs_itself(office, monkeypatch):
    _, blank = photo("white")
    monkeypatch.setattr("ui.giftdice.board.draw_table", lambda scene: blank)
    story = OfficeParty(office)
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
