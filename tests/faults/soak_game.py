"""One game of the soak: people who click until it works, and the checks on what they see."""

import asyncio
import re
from collections import Counter

from tests.faults.games import BELL, DRAWN, UNDER_HOST, Game, changed_the_table, use, verbs
from tests.faults.soak_screen import GIFT, Page
from tests.web.viewing import said

KINDS = (
    "race",
    "pile",
    "draw",
    "double",
    "santa",
    "tables",
    "tournament",
    "timed",
    "post",
    "links",
)
SECRET = "My secret"
_SIZES = {"race": 2, "tables": 16, "tournament": 7, "timed": 7}
_RACES = ("race", "tournament")


class SoakGame(Game):
    """`soak` says when the bot is running, and is told of moments at which to kill it."""

    def __init__(self, soak, kind, rng):
        super().__init__(soak.server, soak.bot.database, _SIZES.get(kind, 5))
        self.soak, self.kind, self.rng = soak, kind, rng
        self.moves = 0
        self.marks = []
        self.leavers = set()
        self.page = None
        self.finished = False
        self._revision = 0
        """The lowest revision that may be saved, given what people have been shown."""
        self._joined, self._wrapped = set(), set()
        self._draws = {}
        """The first pairs seen for each set of givers. Only a leaver may change them."""

    def __repr__(self):
        return f"<{self.kind} in #{self.channel.name}: {self.saved}>"

    async def run(self, on_start=lambda: None):
        await self._repeat(self._open, lambda: self.saved)
        await self._repeat(self._open_the_screen, lambda: self.page)
        async with asyncio.TaskGroup() as watching:
            watching.create_task(self.page.follow())
            for person in self.people:
                await self._repeat(self._join, self._is_seated, person)
            await self._play(on_start)
            await self.page.catch_up()
        self.finished = True

    async def _play(self, on_start):
        if self.kind not in (*_RACES, "santa"):
            for person in self.people[:2]:
                await self._repeat(self._wrap, self._wrapped.__contains__, person)
        if self.kind not in (*_RACES, "pile"):
            await self._repeat(self._draw, lambda: self.pairs)
            # An assignment is no longer sent once its game is over. A retry in play or after a
            # repair may have new words, and so rightly come again.
            await self._settle()
        if self.kind == "santa":
            await self._lose_a_guest_and_close()
            return
        await self._repeat(self._start, lambda: self.saved.stage != "lobby")
        on_start()
        await self._repeat(self._move, lambda: self.saved.stage == "over")

    def check_nothing_is_lost(self):
        if (saved := self.saved) is None:
            assert not self.copies, f"{self} was shown before it was saved"
            return
        assert saved.revision >= self._revision, f"{self} lost a move"
        assert all(map(self._is_seated, self._joined)), f"{self} lost a player"
        if saved.waits and self.table and (control := verbs(self.table).get("roll")):
            shown = max(map(int, control.split(":")[4:]), default=0)
            assert shown <= max(wait[1] for wait in saved.waits), f"{self} showed an unsaved turn"
        pairs = self.kind not in _RACES and self.pairs
        if pairs or self._draws:
            assert pairs, f"{self} lost its draw"
            givers = frozenset(giver for giver, _ in next(iter(pairs.values())))
            assert self._draws.setdefault(givers, pairs) == pairs, f"{self} was drawn twice"

    def check_the_end(self):
        self._check_the_table()
        if self.kind == "race":
            plain = [each for each in self.channel.messages if not each.data["embeds"]]
            told = sum(len(each.text.splitlines()) for each in plain if not each.pings)
            assert told == self.saved.told, f"{self} narrated {told} lines"
            return
        if self.kind == "santa":
            self._check_the_assignments()
            return
        once = [BELL, *map(self._opened, self.people), *([DRAWN] if self._draws else [])]
        for text in once:
            assert self.count(text) == 1, f"{self} said {text!r} {self.count(text)} times"
        self._check_the_gallery()
        for person in self.people:
            assert len(person.dms) == 1 + bool(self._draws), f"{self}: {person.dms}"
        for pairs in (pairs for draw in self._draws.values() for pairs in draw.values()):
            assert Counter(to for _, to in pairs) == Counter(self.people), f"{self} drew unfairly"
            for giver, to in pairs:
                assert f"**{to.name}**" in giver.dms[0].text, f"{self} sent a wrong name"

    def _check_the_table(self):
        self.check_nothing_is_lost()
        assert len(self.copies) == 1, f"{self} has {len(self.copies)} tables"
        assert "again" in verbs(self.table), f"{self} ended stale"

    def _check_the_gallery(self):
        gifts, seats = self.page.scene["gifts"], self.seats
        ring = self.saved.game["phase"]["ring"]
        holders = {gift: seats[seat[0]].name for seat in ring["seats"] for gift in seat[1]}
        shown = {each["gift"]: each["holder"] for each in gifts}
        assert shown == holders, f"{self}'s screen ended on {shown}"
        opened = {said(each["inside"]) for each in gifts}
        assert opened >= set(map(self._gift, self._wrapped)), f"{self}'s screen opened {opened}"

    def _opened(self, person):
        if person in self._wrapped:
            return f"🎁 **{self._gift(person)}**"
        return f"Only {person.name}, who brought it"

    def _check_the_assignments(self):
        assert self.count(DRAWN) == 1, f"{self} announced {self.count(DRAWN)} draws"
        before, after = (dict(draw["ordinary"]) for draw in self._draws.values())
        assert set(after) == set(after.values()) == set(self.people[:-1]), f"{self} left a gap"
        for giver, to in after.items():
            expected = list(dict.fromkeys([before[giver].name, to.name]))
            assert self.assignments(giver) == expected, f"{self}: {giver.dms}"

    async def _lose_a_guest_and_close(self):
        self._expect_to_leave(leaver := self.people[-1])
        await self._repeat(self._leave, lambda who: not self._is_seated(who), leaver)
        await self._settle()
        await self._repeat(self._close, lambda: self.saved.stage == "over")

    async def _repeat(self, attempt, done, *arguments):
        while not done(*arguments):
            await self.soak.up.wait()
            await attempt(*arguments)
            self.check_nothing_is_lost()
            await asyncio.sleep(self.rng.uniform(0.02, 0.2))

    async def _settle(self):
        await self._repeat(self._wait, lambda: not self.owed)

    async def _follow(self, person, *labels, mark=None, **typed):
        """Press or pick these in turn, from the table on, and fill in the form that they open.

        Gives the last answer, or None if one on the way did not come.
        """
        place = self.table
        for label in labels:
            await self.soak.up.wait()
            if (
                place
                and label not in place.buttons
                and SECRET in labels
                and "More" in place.buttons
            ):
                place = (await person.click(place, "More")).message
                await self.soak.up.wait()
            if not (place and (click := use(person, place, label))):
                return None
            is_last = label == labels[-1] and not typed
            answer = await self._watch(click, mark if is_last else None)
            place = answer.message if answer.private else None
        if not typed:
            return answer
        await self.soak.up.wait()
        return answer.modal and await self._watch(person.submit(answer, **typed), mark)

    async def _watch(self, click, mark):
        if mark:
            mark.clicks.append(click)
            self.soak.moment("a mark", within=0.08)
        return await click

    @property
    def _exchange(self):
        return self.saved.game["exchange"]

    def _guest(self, person):
        seats = self.seats
        return next(each for each in self._exchange["people"] if seats[each["player"]] is person)

    def _expect_to_leave(self, person):
        self._joined.discard(person)
        self.leavers.add(person)

    def _is_seated(self, person):
        players = self.saved.players
        return any(who is person and player in players for player, who in self.seats.items())

    def _gift(self, person):
        return f"{GIFT} {person.name}"

    async def _wait(self):
        await asyncio.sleep(0)

    async def _open(self):
        if self.kind == "race":
            await self.host.slash(self.channel, "wishwell new", narrate=True)
        elif self.kind == "santa":
            await self.host.slash(self.channel, "secretsanta new")
        else:
            dice = 2 if self.kind == "double" else 1
            await self.host.slash(self.channel, "giftdice new", mode=self.kind, dice=dice)

    async def _open_the_screen(self):
        page = "Party" if self.kind in ("santa", "timed", "post", "links") else "Game"
        answer = await self._follow(self.host, "Host", page, "Big screen")
        if answer and (link := re.search(r"<(http\S+)>", answer.text)):
            self.page = Page(self, link[1])

    async def _try(self, person, verb):
        place = self.table
        if verb in UNDER_HOST:
            place = (answer := await self._follow(person, "Host")) and answer.message
            await self.soak.up.wait()
        if place and (control := verbs(place).get(verb)):
            before = self.saved.revision
            sent = person.send(place, control)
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

    async def _leave(self, person):
        if question := await self._try(person, "leave"):
            await self._confirm(question, "leave-now")

    async def _close(self):
        await self._confirm(await self.host.slash(self.channel, "secretsanta end"), "finish")

    async def _confirm(self, question, verb):
        if question.message and (control := verbs(question.message).get(verb)):
            await self.soak.up.wait()
            await question.person.send(question.message, control)

    async def _start(self):
        await self._try(self.host, "start")

    async def _move(self):
        saved = self.saved
        if bell := saved.game.get("phase", {}).get("bell"):
            self.soak.bell_at(bell + saved.lost)
        if await self.move():
            self._revision = saved.revision + 1
            self.moves += 1
