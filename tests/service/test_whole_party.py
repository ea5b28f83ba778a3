"""Whole parties through the service alone: no Discord, no simulator, and no `ui`."""

import asyncio
from random import Random

import pytest

from engine import giftdice, secretsanta
from engine.exchange import Date, Kind
from engine.exchange.actions import MarkReceived, MarkSent
from engine.exchange.text_keys import ADDRESS, WISHLIST
from engine.giftdice.text_keys import GIFT
from engine.table import DAY, HOUR, Stage, view
from service.app import Service
from service.clock import Clock
from service.errors import Refused
from service.runner import Runner
from service.store.records import Person
from service.use_cases import draw, guests, hosting, members, planning, writing
from service.use_cases.acting import Actor, act
from service.use_cases.opening import NewParty
from service.use_cases.planning import TypedDate, When

NAMES = ("Ann", "Ben", "Cem", "Dee")


class SetClock(Clock):
    instant = 1_800_000_000.0

    def now(self):
        return self.instant


class Party:
    def __init__(self, path):
        self.path, self.clock, self.id = path, SetClock(), 0

    async def start(self):
        self.service = Service(self.path, clock=self.clock, rng=Random(1))
        self.runner = Runner(self.service)
        await self.runner.start()
        self.runner.connect()
        self.id = self.id or self.service.parties.new_id(0)

    def __getitem__(self, name):
        return Actor(self.service, self.id, Person(NAMES.index(name) + 1, name))

    async def seen_by(self, name):
        record = await self[name].record()
        player = record.player_of(self[name].user)
        return view(self.service.games.of(record), record.table, player)

    async def wait(self, seconds, until):
        """Time passes, and the service's own clock does what is due."""
        self.clock.instant += seconds
        self.clock.wake()
        async with asyncio.timeout(30):
            while not until(await self.seen_by("Ann")):
                await asyncio.sleep(0.01)

    async def read(self, key):
        return await self.service.parties.read_texts(self.id, key.field, [key.owner])


@pytest.fixture
async def party(tmp_path):
    party = Party(tmp_path / "party.db")
    await party.start()
    yield party
    await party.runner.stop()


async def test_a_secret_santa_is_drawn_by_the_clock_and_posted_across_a_restart(party):
    draw_at = {
        When.DRAW: TypedDate("tomorrow", Date(party.clock.now() + DAY, "2027-01-16 08:00 UTC"))
    }
    new = NewParty("secretsanta", secretsanta.new_game(), texts={"title": "Office"})
    assert await planning.open_exchange(party["Ann"], new, dates=draw_at) == {}
    for name in NAMES:
        await guests.join_or_ask(party[name])
        await writing.write_wishes(party[name], {WISHLIST: f"Tea for {name}", ADDRESS: name})
    await draw.keep_apart(party["Ann"], [party["Ann"].person, party["Ben"].person])
    with pytest.raises(Refused):
        await draw.draw_names(party["Ben"])

    await party.runner.stop()
    await party.start()
    await party.wait(DAY + HOUR, until=lambda seen: seen.game.exchange.drawn)

    pairs = {}
    for name in NAMES:
        (parcel,) = (await party.seen_by(name)).game.exchange.mine.outgoing
        pairs[name] = NAMES[parcel.to - 1]
        assert await party.read(parcel.wishlist) == {parcel.to: f"Tea for {pairs[name]}"}
        await act(party[name], MarkSent(Kind.ORDINARY, parcel.serial))
    assert sorted(pairs.values()) == sorted(NAMES)
    assert {pairs["Ann"], pairs["Ben"]} == {"Cem", "Dee"}
    for name in NAMES:
        await act(party[name], MarkReceived(Kind.ORDINARY))
        assert not (await party.seen_by(name)).game.exchange.mine.has_address

    assert await members.be_forgotten(party["Dee"])
    assert b"Dee" not in b"".join(file.read_bytes() for file in party.path.parent.iterdir())


async def test_gift_dice_is_played_to_the_bell_and_everyone_ends_with_a_gift(party):
    await planning.open_exchange(party["Ann"], NewParty("giftdice", giftdice.new_party()))
    for name in NAMES:
        await guests.join_or_ask(party[name])
        await writing.wrap_gift(party[name], {GIFT: f"From {name}"})
    await hosting.start(party["Ann"])

    rules, dice = party.service.games.rules["giftdice"], Random(2)
    while (seen := await party.seen_by("Ann")).stage is Stage.PLAY:
        name = NAMES[seen.waiting[0].player - 1]
        move = dice.choice(rules.legal_moves((await party.seen_by(name)).game))
        await act(party[name], move, seen=seen.waiting[0].number)
        party.clock.instant += 5
        await party.service.parties.settle(party.id)

    assert seen.game.bell_rang
    assert [len(hand.gifts) for hand in seen.game.hands] == [1] * len(NAMES)
    with pytest.raises(Refused):
        await act(party[name], move)
