"""The web front end alone, with no simulator, and a clock that can be put forward."""

import asyncio
import base64
import time
from contextlib import asynccontextmanager

from msgspec.structs import replace

from partydice.wiring import create_site
from service.clock import Clock
from service.runner import Runner
from service.store import lookups
from service.timings import Timings
from tests.office import LoadedDice
from tests.web.conftest import lasting_links
from tests.web.phone import beside, new_token, open_phones, words

TIMINGS = Timings(mail_timeout=0.5, first_mail_retry=15)


class SkippingClock(Clock):
    ahead, is_asleep = 0.0, False

    async def sleep(self, seconds):
        self.is_asleep = True
        await super().sleep(seconds)
        self.is_asleep = False

    def wake(self):
        self.is_asleep = False
        super().wake()

    def now(self):
        return time.time() + self.ahead


class Standalone:
    def __init__(self, path, ahead=0.0, **settings):
        self.path, self.web = path, lasting_links(has_start_page=True, **settings)
        self._ahead, self._runner = ahead, None

    async def start(self, **settings):
        self.web, self.clock = replace(self.web, **settings), SkippingClock()
        self.clock.ahead = self._ahead
        self.service, self.site = create_site(
            self.path, self.web, rng=LoadedDice(), timings=TIMINGS, clock=self.clock
        )
        self._runner = Runner(self.service)
        await self._runner.start()
        await self.settle()

    async def stop(self):
        await self._runner.stop()

    async def restart(self, **settings):
        await self.stop()
        await self.start(**settings)

    async def settle(self):
        """Until nothing is under way, and the clock sleeps."""
        async with asyncio.timeout(30):
            while self.service.tasks._tasks or not self.clock.is_asleep:
                await asyncio.sleep(0.005)

    async def wait(self, seconds):
        self._ahead = self.clock.ahead = self._ahead + seconds
        self.clock.wake()
        await self.settle()

    @property
    def start_link(self):
        return f"{self.web.direct_url(self.web.port)}/{self.service.keys.start_token}/"

    async def open(self, kind="secretsanta", name="Hana", **more):
        """The host's phone."""
        phone, token = await self.phones.at(self.start_link), new_token()
        status, told = await phone.post(
            "enter", {"token": token, "name": name, "kind": kind, **more}
        )
        assert status == 204, told
        phone.link = beside(phone.link, token)
        return await phone.open()

    async def join(self, host, *names):
        return [await self.phones.enter(host.seat["host"]["join"]["url"], name) for name in names]

    async def record(self):
        """Of the newest party."""
        return await self.service.parties.get((await lookups.standalone(self.service.database))[-1])

    async def pairs(self):
        record = await self.record()
        named = {player: person.name for player, person in record.people.items()}
        return {named[one.giver]: named[one.receiver] for one in record.table.game.exchange.parcels}


@asynccontextmanager
async def standalone(path, **settings):
    site = Standalone(path, **settings)
    await site.start()
    try:
        async with open_phones(site.settle) as site.phones:
            yield site
    finally:
        await site.stop()


async def preview(host, listed):
    """Of a text, or of a file's bytes."""
    form = await host.host("Guests", "Add guests")
    if isinstance(listed, bytes):
        return await host.fill(form, {"file": base64.b64encode(listed).decode()})
    return await host.fill(form, list=listed)


async def add_guests(host, listed):
    return invitations_in(await host.tap("Add them", await preview(host, listed)))


def invitations_in(answer):
    lines = (line for one in answer["messages"] for card in one["cards"] for line in card["text"])
    return {line[2]: line[1] for line in lines if isinstance(line, list) and line[0] == "copy"}


async def draw(host):
    answer = await host.host("Draw names", "Draw now")
    assert not answer["refused"], words(answer)
