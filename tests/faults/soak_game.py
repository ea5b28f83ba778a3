"""One game of the soak: people who press again until it works, and what they are promised."""

import asyncio
from collections import Counter

from tests.faults.games import BELL, DRAWN, Game, changed_the_table, verbs

KINDS = ("race", "pile", "draw", "double")


class SoakGame(Game):
    """`soak` says when the bot is there to be clicked, and is told of moments worth a kill."""

    def __init__(self, soak, kind, rng):
        super().__init__(soak.server, soak.bot.database, 2 if kind == "race" else 5)
        self.soak, self.kind, self.rng = soak, kind, rng
        self.moves = 0
        self._revision = 0
        """The least that the database may hold, going by what people have been shown."""
        self._joined, self._wrapped = set(), set()
        self._pairs = None

    def __repr__(self):
        return f"<{self.kind} in #{self.channel.name}: {self.saved}>"

    async def run(self, on_start=lambda: None):
        await self._insist(self._open, lambda: self.saved)
        for person in self.people:
            await self._insist(self._join, self._is_seated, person)
        if self.kind != "race":
            for person in self.people[:2]:
                await self._insist(self._wrap, self._wrapped.__contains__, person)
        if self.kind in ("draw", "double"):
            await self._insist(self._draw, lambda: "draw" in self.saved.game)
            # An assignment is no longer sent once its game is over.
            await self._insist(self._wait, lambda: all(each.dms for each in self.people))
        await self._insist(self._start, lambda: self.saved.stage != "lobby")
        on_start()
        await self._insist(self._move, lambda: self.saved.stage == "over")

    def check_nothing_is_lost(self):
        if (saved := self.saved) is None:
            assert not self.copies, f"{self} was shown before it was saved"
            return
        assert saved.revision >= self._revision, f"{self} lost a move"
        assert all(map(self._is_seated, self._joined)), f"{self} lost a player"
        if saved.waits and self.table and (control := verbs(self.table).get("roll")):
            shown = max(map(int, control.split(":")[4:]), default=0)
            assert shown <= max(wait[1] for wait in saved.waits), f"{self} showed an unsaved turn"
        pairs = saved.game.get("draw", {}).get("names")
        assert self._pairs in (None, pairs), f"{self} was drawn twice"
        self._pairs = pairs

    def check_the_end(self):
        self.check_nothing_is_lost()
        assert len(self.copies) == 1, f"{self} has {len(self.copies)} tables"
        assert "again" in verbs(self.table), f"{self} ended stale"
        if self.kind == "race":
            plain = [each for each in self.channel.messages if not each.data["embeds"]]
            told = sum(len(each.text.splitlines()) for each in plain if not each.pings)
            assert told == self.saved.told, f"{self} narrated {told} lines"
            return
        once = [BELL, *(f"🎁 **{self._gift(person)}**" for person in self._wrapped)]
        once += [DRAWN] if self._pairs else []
        for text in once:
            assert self.count(text) == 1, f"{self} said {text!r} {self.count(text)} times"
        assert self.count("🎁 **") == len(self.people), f"{self} did not open each gift once"
        for person in self.people:
            assert len(person.dms) == 1 + bool(self._pairs), f"{self}: {person.dms}"
        for pairs in self._pairs or ():
            seats = self.seats
            assert Counter(to for _, to in pairs) == Counter(seats.keys()), f"{self} drew unfairly"
            for giver, to in pairs:
                assert f"**{seats[to].name}**" in seats[giver].dms[0].text, f"{self} misinformed"

    async def _insist(self, attempt, done, *arguments):
        while not done(*arguments):
            await self.soak.up.wait()
            await attempt(*arguments)
            self.check_nothing_is_lost()
            await asyncio.sleep(self.rng.uniform(0.02, 0.2))

    def _is_seated(self, person):
        players = self.saved.players
        return any(who is person and player in players for player, who in self.seats.items())

    def _gift(self, person):
        return f"Present of {person.name}"

    async def _wait(self):
        await asyncio.sleep(0)

    async def _open(self):
        if self.kind == "race":
            await self.host.slash(self.channel, "wishwell new", narrate=True)
        else:
            dice = 2 if self.kind == "double" else 1
            await self.host.slash(self.channel, "giftdice new", mode=self.kind, dice=dice)

    async def _try(self, person, verb):
        if self.table and (control := verbs(self.table).get(verb)):
            before = self.saved.revision
            sent = person.send(self.table, control)
            if verb == "draw":
                self.soak.moment("the draw", within=0.03)
            if changed_the_table(await sent):
                self._revision = before + 1
            return sent
        return None

    async def _join(self, person):
        if (answer := await self._try(person, "join")) and changed_the_table(answer):
            self._joined.add(person)

    async def _wrap(self, person):
        if (form := await self._try(person, "wrap")) and form.modal:
            await self.soak.up.wait()
            if self._gift(person) in (await person.submit(form, self._gift(person))).text:
                self._wrapped.add(person)

    async def _draw(self):
        await self._try(self.host, "draw")

    async def _start(self):
        await self._try(self.host, "start")

    async def _move(self):
        saved = self.saved
        if bell := saved.game["phase"].get("bell"):
            self.soak.bell_at(bell + saved.lost)
        if await self.move():
            self._revision = saved.revision + 1
            self.moves += 1
