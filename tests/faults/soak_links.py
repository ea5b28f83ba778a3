"""Gift Dice in the soak, with members and guests by link at one table."""

import json
import re
from contextlib import suppress

import aiohttp

from tests.faults.games import move_on, query, verbs
from tests.faults.soak_game import SoakGame
from tests.faults.soak_screen import GIFT
from tests.web.phone import Phone, beside, controls, new_token

_BY_LINK = ("Gran", "Kit")


class SoakLinks(SoakGame):
    async def run(self, on_start=lambda: None):
        self._link, self._phones, self._confirmed = None, {}, set()
        await self._repeat(
            lambda: self.host.slash(self.channel, "giftdice new"), lambda: self.saved
        )
        await self._repeat(self._ask_for_the_link, lambda: self._link)
        for person in self.people[:2]:
            await self._repeat(self._try_to_join, self._has_seat, person)
        async with aiohttp.ClientSession() as self._session:
            for name in _BY_LINK:
                token = new_token()
                await self._repeat(
                    lambda name, token=token: self._enter(name, token),
                    self._phones.__contains__,
                    name,
                )
                await self._repeat(self._wrap_by_link, self._confirmed.__contains__, name)
            await self._repeat(self._start, lambda: self.saved.stage != "lobby")
            await self._repeat(self._take_a_turn, lambda: self.saved.stage == "over")
        self.finished = True

    def check_nothing_is_lost(self):
        if saved := self.saved:
            assert saved.revision >= self._revision, f"{self} lost a move"
            names = [name for _, user, name in self._people if user < 0]
            assert len(names) == len(set(names)), f"{self} has a guest twice"
            assert self._phones.keys() <= set(names), f"{self} lost a guest"
            gifts = query(self.database, "SELECT value FROM texts WHERE table_id = ?", saved.id)
            assert {(f"{GIFT} {name}",) for name in self._confirmed} <= set(gifts), (
                f"{self} lost a gift"
            )

    def check_the_end(self):
        self._check_the_table()
        for name in _BY_LINK:
            assert self.count(f"🎁 **{GIFT} {name}**") == 1, (
                f"{self} did not open {name}'s gift once"
            )

    @property
    def _people(self):
        return query(
            self.database, "SELECT player, user, name FROM people WHERE table_id = ?", self.saved.id
        )

    def _has_seat(self, person):
        return any(
            user == person.id and player in self.saved.players for player, user, _ in self._people
        )

    async def _try_to_join(self, person):
        await self._try(person, "join")

    async def _ask_for_the_link(self):
        if self.table and (control := verbs(self.table).get("host")):
            answer = await self.host.send(self.table, control.replace(":host", ":join-link-now"))
            self._link = (found := re.search(r"<(http\S+)>", answer.text)) and found[1]

    async def _post(self, link, name, body):
        """None if the bot was killed meanwhile."""
        self.soak.moment("a tap", within=0.01)
        with suppress(aiohttp.ClientError, ConnectionError):
            async with self._session.post(link + name, json=body) as answer:
                return answer.status, await answer.text()
        return None

    async def _tap(self, link, control, **more):
        """Whether it was taken."""
        answer = await self._post(link, "tap", {"once": new_token(), "control": control, **more})
        assert answer is None or answer[0] == 200, f"{self} answered {answer}"
        return bool(answer) and not json.loads(answer[1])["refused"]

    async def _enter(self, name, token):
        if answer := await self._post(self._link, "enter", {"token": token, "name": name}):
            assert answer[0] == 204, f"{self} answered {answer}"
            self._phones[name] = beside(self._link, token)

    async def _wrap_by_link(self, name):
        control = f"pd:giftdice:{self.saved.id}:wrap-set"
        if await self._tap(self._phones[name], control, fields={"gift": f"{GIFT} {name}"}):
            self._confirmed.add(name)

    async def _take_a_turn(self):
        saved = self.saved
        for _, user, name in (
            one for one in self._people if one[0] in [wait[0] for wait in saved.waits[:1]]
        ):
            if user < 0:
                await self._move_by_link(self._phones[name], saved)
            elif control := move_on(self.table):
                await self.server.world.people[user].send(self.table, control)

    async def _move_by_link(self, link, saved):
        phone = Phone(self._session, link, None)
        # A kill closes the socket, which the phone takes for a fault.
        with suppress(aiohttp.ClientError, ConnectionError, AssertionError):
            await phone.open()
        await phone.close()
        if "own" not in phone.parts or "turn" not in phone.seat:
            return
        assert phone.scene.get("bell") or GIFT not in "".join(phone.frames), (
            f"{self} showed a gift early"
        )
        control = controls(phone.seat["turn"])[-1]["id"]
        other = next(one for one in self._phones.values() if one != link)
        if len(saved.waits) == 1:
            await self._tap(other, control)
            now = self.saved
            # The bell ends a turn by itself. A move would have been told as well.
            if not (now.told == saved.told + 1 and now.recent[-1]["type"] == "Unwrapped"):
                assert now.waits[0][:2] == saved.waits[0][:2], f"{self} took another's move"
        dead = await self._post(
            beside(link, new_token()), "tap", {"once": new_token(), "control": control}
        )
        assert dead is None or dead[0] == 404
        if await self._tap(link, control):
            self._revision, self.moves = saved.revision + 1, self.moves + 1
