"""The bot: Discord's client, the service behind it, and the cogs in front."""

import asyncio
import logging
from collections.abc import Sequence
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

import discord
from discord.ext import commands

from bot.discord_internals import bound_rate_limits
from bot.service import Service
from bot.startup.commands import describe, publish
from bot.store import lookups
from bot.store.lookups import Shards
from bot.timings import Timings
from bot.web import WebSettings

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

EXTENSIONS = (
    "cogs.table.router",
    "cogs.general",
    "cogs.exchange.event_watch",
    "cogs.wishwell.cog",
    "cogs.giftdice.cog",
    "cogs.secretsanta.cog",
)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    create_events=True,
)


class PartyBot(commands.AutoShardedBot):
    def __init__(
        self,
        database: Path,
        rng: Random,
        timings: Timings,
        web: WebSettings,
        contact: str | None,
        **sharding: Any,
    ) -> None:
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
        bound_rate_limits(self.http, timings.longest_rate_limit)
        self.service = Service(self, database, rng, timings, web)
        self.contact = contact
        """To whom people report a problem. Without it, that is the application's owner."""
        self._publishing: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        await self.service.start()
        payload = await self.load_commands()
        await self.service.screens.start(self.service.uptime.serves)
        if wait := await publish(self, payload, self.service.database):
            self._publishing = asyncio.create_task(self._publish_later(payload, wait))

    async def load_commands(self) -> list[Any]:
        for extension in EXTENSIONS:
            await self.load_extension(extension)
        return await describe(self.tree, self.service.catalogues)

    async def _publish_later(self, payload: list[Any], wait: float | None) -> None:
        while wait:
            await asyncio.sleep(wait)
            wait = await publish(self, payload, self.service.database)

    async def close(self) -> None:
        if self._publishing:
            self._publishing.cancel()
        try:
            await self.service.stop()
        finally:
            await super().close()

    async def on_message(self, message: discord.Message, /) -> None:
        """Overridden so that discord.py does not look for text commands."""

    async def on_shard_connect(self, shard: int) -> None:
        self.service.connect(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self.service.connect(shard)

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


def create_bot(
    database: Path,
    *,
    shard_count: int | None = 1,
    shard_ids: Sequence[int] | None = None,
    rng: Random | None = None,
    timings: Timings | None = None,
    web: WebSettings | None = None,
    contact: str | None = None,
) -> PartyBot:
    """A bot with all its cogs. With `shard_count=None`, Discord says how many shards to use."""
    ids = None if shard_ids is None else list(shard_ids)
    return PartyBot(
        Path(database),
        rng or SystemRandom(),
        timings or Timings(),
        web or WebSettings(),
        contact,
        shard_count=shard_count,
        shard_ids=ids,
    )
