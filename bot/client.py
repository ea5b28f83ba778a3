"""Discord's client, with the service behind it and the cogs in front."""

import asyncio
import contextvars
import logging
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands

from bot.channels import ServerChannels
from bot.commands import describe, publish
from bot.delivery import Delivery
from bot.discord_internals import bound_rate_limits, bound_requests
from service.app import Service
from service.clock import Clock
from service.runner import Runner
from service.store import lookups
from service.store.lookups import Shards
from ui.app import Ui
from ui.core.catalogue import Catalogue
from ui.core.text import Text, inline

log = logging.getLogger(__name__)

_WAKE = "partydice_wake"


class PartyBot(commands.AutoShardedBot):
    def __init__(
        self, contact: str | None, shard_count: int | None, shard_ids: Sequence[int] | None
    ) -> None:
        sharding: dict[str, Any] = {"shard_count": shard_count}
        sharding["shard_ids"] = None if shard_ids is None else list(shard_ids)
        super().__init__(
            command_prefix=(),
            help_command=None,
            # Messages are only counted, to bring a table back down; their content stays hidden.
            intents=discord.Intents(guilds=True, guild_messages=True, guild_scheduled_events=True),
            max_messages=None,
            guild_ready_timeout=0.3,  # nothing waits for the servers to be cached
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=discord.app_commands.AppCommandContext(guild=True),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
            **sharding,
        )
        self._contact = contact
        self._publishing: asyncio.Task[None] | None = None

    def serve(
        self, service: Service, ui: Ui, cogs: Sequence[Callable[["PartyBot"], commands.Cog]]
    ) -> None:
        """Become one of the service's front ends. It starts and stops with this bot."""
        self.service, self.ui, self._cogs = service, ui, cogs
        self.delivery = Delivery(self, service, ui)
        self._runner = Runner(service)
        service.front_ends.append(self.delivery)
        ui.channels_near = lambda record: ServerChannels(
            self.get_guild(record.guild), record.channel
        )
        service.directory = self.delivery.directory
        service.uptime.shard_count, service.uptime.own_shards = (
            self.shard_count or 1,
            self.shard_ids,
        )
        bound_rate_limits(self.http, service.timings.longest_rate_limit)

    def contact(self, say: Catalogue) -> Text:
        """To whom people report a problem. Without the setting, that is the application's owner."""
        if self._contact:
            return inline(self._contact)
        assert self.application is not None  # logging in fetches it
        # A team's application is owned by a stand-in account, which nobody reads.
        owner = (self.application.team and self.application.team.owner) or self.application.owner
        # By name, because a mention of someone outside the server shows as a number.
        return say("contact-owner", name=inline(owner.name))

    async def setup_hook(self) -> None:
        bound_requests(self, self.service.timings.request_timeout)
        await self._runner.start()
        payload = await self.load_commands()
        if wait := await publish(self, payload, self.service.database):
            self._publishing = asyncio.create_task(self._publish_later(payload, wait))

    async def load_commands(self) -> list[Any]:
        for cog in self._cogs:
            await self.add_cog(cog(self))
        return await describe(self.tree, self.ui.catalogues)

    async def _publish_later(self, payload: list[Any], wait: float | None) -> None:
        while wait:
            await asyncio.sleep(wait)
            wait = await publish(self, payload, self.service.database)

    async def close(self) -> None:
        if self._publishing:
            self._publishing.cancel()
        # No more clicks come in, and those that did are answered before the database closes.
        for shard in self.shards.values() if self._runner.is_running else ():
            self.service.uptime.disconnect(shard.id)
            self.service.tasks.start(shard.disconnect())
        try:
            await self._runner.stop()
        finally:
            await super().close()

    async def on_message(self, message: discord.Message, /) -> None:
        """Overridden so that discord.py does not look for text commands."""

    async def on_shard_connect(self, shard: int) -> None:
        self.service.uptime.shard_count = self.shard_count or 1  # Discord may have chosen it
        self._runner.connect(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self._runner.connect(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.service.uptime.disconnect(shard)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.service.erasure.forget_guild(guild.id)

    async def on_ready(self) -> None:
        count = self.shard_count or 1
        own = Shards(count, self.shard_ids or range(count))
        if others := await lookups.count_elsewhere(self.service.database, own):
            log.warning(
                "This database holds %d games of servers that belong to other shards. This "
                "process leaves them alone: they stand still until their data is moved.",
                others,
            )


class ClientClock(Clock):
    """For a bot inside another program, whose time is discord.py's and may be simulated.

    `create_bot` is promised to run on simcord as it is. That sets the time for the bot's context
    alone, counts only `wait_for` as idle, and looks for idleness whenever a task ends.
    """

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._context: contextvars.Context | None = None

    def now(self) -> float:
        context = (self._context or contextvars.copy_context()).copy()
        return context.run(discord.utils.utcnow).timestamp()

    async def sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await self._client.wait_for(_WAKE, timeout=seconds)

    async def repeat(self, tick: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._context = contextvars.copy_context()
        while True:
            await asyncio.create_task(tick())

    def wake(self) -> None:
        self._client.dispatch(_WAKE)
