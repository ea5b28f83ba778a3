"""One interaction: what came with it, and the answer that it is owed within three seconds."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeAlias

import discord
from msgspec.structs import replace

from bot.channels import DiscordChannels
from bot.client import PartyBot
from bot.delivery import CallFailed, calling_discord
from bot.draft import Draft
from bot.encoding import drafts_of, modal_of
from engine.table import MINUTE, Room
from service.errors import Problem
from service.photos.shrinking import Upload
from service.store import StorageError
from service.store.records import Gone, Person, Record
from service.use_cases.acting import Actor
from ui.core.caller import Caller, GameWords, Inputs
from ui.core.messages import Form, Message
from ui.core.people import MEMBERS, PLAYERS
from ui.core.text import paragraphs

log = logging.getLogger(__name__)

Interaction: TypeAlias = discord.Interaction[PartyBot]
_Call: TypeAlias = Callable[[dict[str, Any], bool], Awaitable[None]]
"""It is given discord.py's arguments, and whether this is the first answer."""

_TOKEN_LIFETIME = 15 * MINUTE


@asynccontextmanager
async def responding(
    interaction: Interaction, game: GameWords | None = None
) -> AsyncIterator[Caller]:
    """Around a whole handler: the caller gets an answer in time, whatever happens."""
    responder, service = Responder(interaction), interaction.client.service
    responder.game = game
    service.tasks.adopt()
    watchdog = asyncio.get_running_loop().call_later(service.timings.defer_after, responder.defer)
    try:
        async with responder.explaining_failures():
            yield responder
    except CallFailed as failure:
        log.warning("An answer did not reach Discord: %s", failure)
    finally:
        watchdog.cancel()
        await responder.redraw_if_behind()


class Responder(Caller):
    channels: DiscordChannels

    def __init__(self, interaction: Interaction) -> None:
        bot, server = interaction.client, interaction.guild_locale
        channels = DiscordChannels(interaction, bot.delivery, self.acknowledge)
        inputs = _inputs(interaction)
        super().__init__(
            _actor(interaction), bot.ui.catalogues, inputs, channels, server and server.value
        )
        self._interaction = interaction
        self._delivery = bot.delivery
        self._expires_at = self.service.now() + _TOKEN_LIFETIME
        self._pressed: tuple[Record, Room] | None = None
        """The table that was pressed, as it was at first."""
        self._showed_table = False
        self._answered = False
        self._deferral: asyncio.Task[Any] | None = None
        self._thinking = False
        """The deferral has left a placeholder, which the next answer replaces."""
        self._followup: int | None = None
        """The latest private answer, if it was not the first."""

    @property
    def in_private(self) -> bool:
        message = self._interaction.message
        return message is not None and message.flags.ephemeral

    def room_pressed(self, record: Record) -> Room | None:
        message = self._interaction.message
        if message is None or self._interaction.type is not discord.InteractionType.component:
            return None
        if (room := record.room_showing(message.id)) is not None:
            self._pressed = self._pressed or (record, room)
        return room

    async def reply(self, message: Message, *, private: bool = True) -> None:
        await self._send(await self._drafts(message), private=private)

    async def panel(self, message: Message) -> None:
        async def edit(arguments: dict[str, Any], first: bool) -> None:
            if first:
                await self._interaction.response.edit_message(**arguments)
            else:
                await self._interaction.edit_original_response(**arguments)

        await (self._replace(message, edit) if self.in_private else self.reply(message))

    async def amend(self, message: Message) -> None:
        async def edit(arguments: dict[str, Any], _: bool) -> None:
            if self._followup is None:
                await self._interaction.edit_original_response(**arguments)
            else:
                await self._interaction.followup.edit_message(self._followup, **arguments)

        if self.service.now() < self._expires_at:
            with suppress(CallFailed):
                await self._replace(message, edit)

    async def dismiss(self) -> None:
        await self.tell("done")
        with suppress(CallFailed), calling_discord():
            await self._interaction.delete_original_response()

    async def show_form(self, form: Form) -> None:
        if not await self._claim_answer():
            raise Problem("problem-slow")
        with calling_discord():
            await self._interaction.response.send_modal(modal_of(form, self._interaction.id))

    async def show_table(self, record: Record, room: Room) -> None:
        self._showed_table = True
        await self._delivery.answer_with_table(record, room, self._claim_answer, self._interaction)

    async def acknowledge(self) -> None:
        self.defer()
        await self._claim_answer()

    def defer(self) -> None:
        if not self._answered:
            self._answered, self._thinking = True, self._interaction.message is None
            deferral = self._interaction.response.defer(ephemeral=True, thinking=self._thinking)
            self._deferral = asyncio.create_task(deferral)

    async def redraw_if_behind(self) -> None:
        """The answer to a press on the table may have failed, been private, or been overtaken."""
        if self._pressed:
            before, room = self._pressed
            with suppress(Gone, StorageError):
                record = await self.service.parties.get(before.id)
                has_changed = record.place(room).revision != before.place(room).revision
                if has_changed or self._showed_table:
                    self._delivery.redraw_if_behind(record, room)

    async def _claim_answer(self) -> bool:
        """True once: for whoever may give the interaction's first answer."""
        first, self._answered = not self._answered, True
        if self._deferral is not None:
            with calling_discord():
                await self._deferral
        return first

    async def _drafts(self, message: Message) -> list[Draft]:
        warning, self.channels.warning = self.channels.warning, ""
        if warning:
            text = paragraphs(message.text, (await self.game_catalogue())(warning))
            message = replace(message, text=text)
        return drafts_of(message, self._interaction.id)

    async def _send(self, drafts: Sequence[Draft], *, private: bool = True) -> None:
        async def send(arguments: dict[str, Any], first: bool) -> None:
            if first:
                await self._interaction.response.send_message(**arguments, ephemeral=private)
            elif self._thinking:
                arguments["attachments"] = arguments.pop("files", [])
                await self._interaction.edit_original_response(**arguments)
                self._thinking = False
            else:
                followup = self._interaction.followup
                self._followup = (await followup.send(**arguments, ephemeral=private, wait=True)).id

        for draft in drafts:
            await self._answer(draft, self._delivery.encoder.to_send, send)

    async def _replace(self, message: Message, edit: _Call) -> None:
        """What the edited message cannot hold follows in new ones, with the controls last."""
        first, *rest = await self._drafts(message)
        await self._answer(first, self._delivery.encoder.to_edit, edit)
        await self._send(rest)

    async def _answer(
        self, draft: Draft, encode: Callable[[Draft], Awaitable[dict[str, Any]]], call: _Call
    ) -> None:
        first = False

        async def attempt(draft: Draft) -> None:
            nonlocal first
            arguments = await encode(draft)
            first = first or await self._claim_answer()
            with calling_discord():
                await call(arguments, first)

        await self._delivery.uploads.send(self.actor.channel, draft, attempt)


def _actor(interaction: Interaction) -> Actor:
    user, granted = interaction.user, interaction.permissions
    return Actor(
        interaction.client.service,
        party_id=0,
        person=Person(user.id, user.display_name, user.name, interaction.locale.value),
        guild=interaction.guild_id or 0,
        channel=interaction.channel_id or 0,
        manages_server=granted.administrator or granted.manage_guild,
        manages_channel=granted.manage_messages,
    )


def _inputs(interaction: Interaction) -> Inputs:
    data: Any = interaction.data or {}
    values, resolved = list(map(str, data.get("values", ()))), data.get("resolved", {})
    lists = dict(_fields(data.get("components", ())))
    people = []
    for key in (*values, *lists.get(MEMBERS, ())):
        if (user := resolved.get("users", {}).get(key)) and not user.get("bot"):
            name = resolved.get("members", {}).get(key, {}).get("nick") or user.get("global_name")
            people.append(Person(int(key), name or user["username"], user["username"]))
    fields = {name: picked[0] if picked else "" for name, picked in lists.items()}
    files = resolved.get("attachments", {})
    uploads = {
        name: [
            Upload(files[key]["size"], partial(_download, interaction.client, files[key]["url"]))
            for key in keys
            if key in files
        ]
        for name, keys in lists.items()
    }
    players = [one for name, picked in lists.items() if name.startswith(PLAYERS) for one in picked]
    from_button = data.get("component_type") == discord.ComponentType.button.value
    return Inputs(values, people, fields, uploads, players, from_button)


def _fields(components: Any) -> Iterator[tuple[str, list[str]]]:
    """Each field's name and what was typed or picked; for an upload, the attachment's id."""
    for component in components:
        if "components" in component:
            yield from _fields(component["components"])
        elif "component" in component:
            yield from _fields([component["component"]])
        elif "custom_id" in component:
            picked = component.get("values") or filter(None, [component.get("value")])
            yield component["custom_id"], list(map(str, picked))


async def _download(client: discord.Client, address: str) -> bytes:
    """An upload in a form that was opened before a restart has no `Attachment` to read."""
    with calling_discord():
        return await client.http.get_from_cdn(address)
