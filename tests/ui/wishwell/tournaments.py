"""Tournaments in the simulated office."""

from msgspec.structs import replace

from engine.table import Step
from engine.wishwell.state import FirstWishes
from tests.engine.wishwell.tournaments import nearly_home
from tests.office import controls


class Tournament:
    """It finds buttons by their place, so it plays in any language."""

    def __init__(self, office, people):
        self.office, self.people, self.host = office, people, people[0]

    async def open(self, **options):
        await self.office.slash(self.host, "wishwell tournament", **options)
        for person in self.people[1:]:
            await self.press(person, "join")
        return self

    async def start(self, **options):
        await self.open(**options)
        await self.office.press(self.host, "start", await self.press(self.host, "host"))
        return self

    async def channel(self, room):
        wanted, home = (await self.office.record()).place(room).channel, self.office.channel
        return next(each for each in (home, *home.threads) if each.id == wanted)

    async def table(self, room=0):
        wanted = (await self.office.record()).place(room).message
        messages = self.office.messages(await self.channel(room))
        return next(each for each in messages if each.id == wanted)

    async def press(self, who, verb, room=0):
        table = await self.table(room)
        (button,) = (one for one in controls(table) if verb in (one.custom_id or "").split(":"))
        return await self.office.click(who, button.label, table)

    async def racers(self, room):
        """In playing order."""
        record, by_id = await self.office.record(), {who.id: who for who in self.people}
        return [by_id[record.user_of(one.player)] for one in record.table.game.races[room].tokens]

    async def take_first_wishes(self, room):
        if isinstance((await self.office.record()).table.game.races[room].phase, FirstWishes):
            for who in await self.office.up(await self.racers(room)):
                await self.press(who, "first-any", room)

    async def near_the_end(self, room, turns=20):
        """Returns the person whose next roll wins."""
        await self.take_first_wishes(room)
        table_id = (await self.office.record()).id
        async with self.office.service.parties.open(table_id, answering=room) as session:
            table = session.record.table
            session.take(Step(replace(table, game=nearly_home(table.game, room, turns))))
        await self.office.env.settle()
        (winner,) = await self.office.up(await self.racers(room))
        return winner

    async def win(self, room, turns=20):
        winner = await self.near_the_end(room, turns)
        await self.press(winner, "roll", room)
        return winner


def tournament_of(office, count):
    return Tournament(office, office.hire(*(f"Guest{number:02}" for number in range(count))))


def name(who):
    return who.user.global_name
