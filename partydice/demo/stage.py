"""A simulated channel as a page in the browser, with time passing in it."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from simcord import ChannelHandle, Env, MemberActor, Preview

from partydice.demo import internals
from partydice.demo.screen import SideScreen

_LONGEST_STEP = 30.0
"""A longer gap means that the machine slept. The bot takes it for an outage, and waits."""


class Stage:
    """simcord does one thing at a time, so the clock and the visitor's clicks take turns."""

    def __init__(self, env: Env, preview: Preview, visitor: int) -> None:
        self._env = env
        self.preview = preview
        self.visitor = visitor
        """The user as whom a page was last used."""
        self._busy = asyncio.Lock()
        self._calls_shown = len(env.http_requests)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Have the simulation to oneself. Open pages then show what the bot did, if anything."""
        async with self._busy:
            yield
            if self._calls_shown != len(self._env.http_requests):
                self._calls_shown = len(self._env.http_requests)
                await self.preview.refresh()

    def note_visitor(self, user: int) -> None:
        self.visitor = user

    async def show(self, channel: ChannelHandle) -> None:
        """Inside a turn: take every open page to this channel or thread."""
        if channel.id != self.preview.channel.id:
            internals.change_channel(self.preview, channel)
            await self.preview.refresh()

    async def catch_up(self, instant: float) -> None:
        """Bring the simulated clock forward to this Unix time."""
        async with self.turn():
            behind = max(instant - self._env.now().timestamp(), 0)
            if behind > _LONGEST_STEP:
                internals.skip_time(self._env, behind)
                behind = 0
            await self._env.advance_time(behind)


@asynccontextmanager
async def open_stage(
    env: Env,
    channel: ChannelHandle,
    viewers: Sequence[MemberActor],
    *,
    port: int = 0,
    screen: SideScreen | None = None,
) -> AsyncIterator[Stage]:
    """Serves on loopback only. The page opens as the first viewer."""
    preview = env.preview(channel, viewers=viewers, layout="channel", port=port)
    stage = Stage(env, preview, viewers[0].id)
    internals.make_live(preview, stage.turn, stage.note_visitor)
    internals.mend_the_page(preview)
    if screen:
        internals.add_screen(preview, screen.now_showing)
    async with preview:
        yield stage
