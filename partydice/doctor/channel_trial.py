"""`partydice doctor --channel ID`: does in a real channel what games do there, and cleans up.

It uses no gateway, so it spends no login and takes no click from a running bot.
"""

import asyncio
import io
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

import discord
from PIL import Image

from bot.connection import Account, connection_problems, invite_link
from bot.delivery import CallFailed, calling_discord
from bot.discord_internals import bound_rate_limits, bound_requests
from bot.draft import Draft, Encoder
from partydice.doctor import Finding
from ui.core.messages import Picture

_NAME = "partydice doctor"
_SAYS = "partydice is testing this channel. This message will be gone in a moment."
_KNOWN_CAUSES = {
    10003: "There is no such channel. Switch on Developer Mode in Discord's advanced settings, "
    "right-click the channel, and choose Copy Channel ID.",
    400001: "Discord has restricted uploads on this server. Games go on without pictures.",
    30038: "The server has as many events as Discord allows. Delete one.",
    160005: "The thread is locked. Unlock it.",
    200000: "The server's AutoMod blocks it. Exempt the bot's role under Server Settings, AutoMod.",
}


class _Unfit(Exception):
    """Discord took the call, but the result is not what games need."""


async def try_channel(
    token: str, account: Account, channel_id: int, time_limit: float
) -> list[Finding]:
    client = discord.Client(intents=discord.Intents(guilds=True))
    bound_rate_limits(client.http, time_limit)
    async with client:
        with connection_problems():
            async with asyncio.timeout(time_limit):
                await client.login(token)
        bound_requests(client, time_limit)
        trial = _Trial(client, account, channel_id)
        try:
            await trial.run()
        finally:
            await asyncio.shield(trial.clean_up())
    return trial.findings


class _Trial:
    def __init__(self, client: discord.Client, account: Account, channel_id: int) -> None:
        self._client = client
        self._account = account
        self._channel_id = channel_id
        self._channel: Any = None
        self._encoder = Encoder()
        self._made: list[tuple[str, Callable[[], Awaitable[object]]]] = []
        self._archived = False
        self.findings: list[Finding] = []

    async def run(self) -> None:
        link = invite_link(self._account.application_id)
        unseen = (
            "Give the bot View Channel there. In a private thread, mention the bot. "
            f"If it is not on that server yet, open\n{link}"
        )
        if not await self._step("Channel", self._find, unseen):
            return
        in_thread = isinstance(self._channel, discord.Thread)
        send = "Send Messages in Threads" if in_thread else "Send Messages"
        if await self._step("Message", self._post, _allow(send)):
            await self._step("Picture", self._show_pictures, _allow("Attach Files and Embed Links"))
        threads = _allow("Create Public Threads and Send Messages in Threads")
        without = "Without threads there are no small tables, tournaments or rehearsals."
        await self._step("Thread", self._open_thread, f"{threads}\n{without}")
        events = "Give the bot's role Create Events, under Server Settings, Roles."
        await self._step("Event", self._make_event, f"{events}\nParties work without an event.")

    async def clean_up(self) -> None:
        left = []
        for what, remove in reversed(self._made):
            try:
                # A moderator or another bot may have been quicker.
                with calling_discord(), suppress(discord.NotFound):
                    await remove()
            except CallFailed:
                left.append(what)
        if left:
            self.findings.append(Finding("Clean-up", f"Please delete {' and '.join(left)}."))
        elif self._archived:
            text = f'done. Deleting a thread takes Manage Threads, so "{_NAME}" is only closed'
            self.findings.append(Finding("Clean-up", text, ok=True))
        elif self._made:
            self.findings.append(Finding("Clean-up", "nothing is left behind", ok=True))

    async def _step(
        self, subject: str, attempt: Callable[[], Awaitable[str]], if_forbidden: str
    ) -> bool:
        try:
            with calling_discord():
                finding = Finding(subject, await attempt(), ok=True)
        except _Unfit as unfit:
            finding = Finding(subject, str(unfit) or if_forbidden)
        except CallFailed as failure:
            finding = Finding(subject, _cure(failure, if_forbidden))
        self.findings.append(finding)
        return finding.ok

    async def _find(self) -> str:
        self._channel = channel = await self._client.fetch_channel(self._channel_id)
        if not isinstance(channel, discord.TextChannel | discord.Thread | discord.VoiceChannel):
            raise _Unfit("Games need a server's text channel, a thread or a forum's post.")
        return f"the bot sees #{channel.name}"

    async def _send(self, draft: Draft) -> discord.Message:
        message: discord.Message = await self._channel.send(**await self._encoder.to_send(draft))
        self._made.append((message.jump_url, message.delete))
        return message

    async def _post(self) -> str:
        button: discord.ui.Button[Any] = discord.ui.Button(label="Roll", disabled=True)
        await self._send(Draft(_SAYS, rows=[[button]]))
        return "posted, with a button"

    async def _show_pictures(self) -> str:
        message = await self._send(_pictured("red"))
        if not message.embeds:
            raise _Unfit
        edited = await message.edit(**await self._encoder.to_edit(_pictured("green")))
        if [file.filename for file in edited.attachments] != ["green.png"]:
            raise _Unfit("An edit did not replace the picture. That is a bug: please report it.")
        return "posted, and replaced by an edit"

    async def _open_thread(self) -> str:
        home = self._channel
        if isinstance(home, discord.Thread) and not home.is_private():
            home = await self._client.fetch_channel(home.parent_id)
        if not isinstance(home, discord.TextChannel):
            return "none can be made from here, so small tables need another channel"
        types = discord.ChannelType
        kind = types.news_thread if home.is_news() else types.public_thread
        thread = await home.create_thread(name=_NAME, type=kind)
        self._made.append((f'the thread "{_NAME}"', partial(self._remove_thread, thread)))
        message = await thread.send(_SAYS)
        self._made.append((message.jump_url, message.delete))
        return "opened, and posted in"

    async def _remove_thread(self, thread: discord.Thread) -> None:
        try:
            await thread.delete()
        except discord.Forbidden:  # it takes Manage Threads, which games do not need
            await thread.edit(archived=True)
            self._archived = True

    async def _make_event(self) -> str:
        now = self._account.time or datetime.now(UTC).timestamp()
        start = datetime.fromtimestamp(now, UTC) + timedelta(days=1)
        event = await self._channel.guild.create_scheduled_event(
            name=_NAME,
            start_time=start,
            end_time=start + timedelta(hours=1),
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=self._channel.jump_url,
        )
        self._made.append((f'the event "{_NAME}"', event.delete))
        return "made"


def _allow(permissions: str) -> str:
    return f"Under Edit Channel, Permissions, allow the bot {permissions}."


def _cure(failure: CallFailed, if_forbidden: str) -> str:
    if failure.code in _KNOWN_CAUSES:
        return _KNOWN_CAUSES[failure.code]
    if failure.is_lockout:
        return f"Discord forbids it. {if_forbidden}"
    if failure.is_rejection:
        return f"Discord rejects it: {failure.__cause__}"
    return f"Discord is not taking calls just now ({failure}). Try again later."


def _pictured(colour: str) -> Draft:
    def draw() -> bytes:
        drawn = io.BytesIO()
        Image.new("RGB", (240, 80), colour).save(drawn, "PNG")
        return drawn.getvalue()

    picture = Picture(f"{colour}.png", f"A {colour} test picture", draw, card=None)
    return Draft(embeds=[discord.Embed(description=_SAYS)], pictures=[picture])
