"""Whoever used a command or a control, and the one answer they are owed within three seconds."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TypeAlias

import discord

from bot.app import PartyBot
from bot.delivery.discord_api import FAILURES, describe
from bot.render.catalogue import Catalogue
from bot.render.draft import Draft
from bot.store import StorageError, guilds
from bot.store.records import Person
from bot.tables.repository import GAMES_A_SERVER, Gone, ServerFull

log = logging.getLogger(__name__)

Interaction: TypeAlias = discord.Interaction[PartyBot]

_DEFER_AFTER = 2.0


class Problem(Exception):
    """Ends a click or command with one private sentence. Nothing unsaved is kept."""

    def __init__(self, key: str, /, **arguments: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.arguments = arguments


class Responder:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.service = interaction.client.service
        self.user = interaction.user.id
        self.guild = interaction.guild_id or 0
        self.channel = interaction.channel_id or 0
        self._say: Catalogue | None = None
        self._answered = False
        self._deferral: asyncio.Task[object] | None = None

    @property
    def person(self) -> Person:
        user = self.interaction.user
        return Person(user.id, user.display_name, user.name, self.interaction.locale.value)

    @property
    def in_private(self) -> bool:
        """Whether the click was on a message that only the caller sees."""
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def catalogue(self) -> Catalogue:
        """The caller's own language."""
        if self._say is None:
            chosen = None
            with suppress(StorageError):
                reader = await guilds.reader(self.service.database, self.guild, self.user)
                chosen = reader.language
            client, server = self.interaction.locale, self.interaction.guild_locale
            self._say = self.service.catalogues.choose(
                chosen, client.value, server and server.value
            )
        return self._say

    @asynccontextmanager
    async def responding(self) -> AsyncIterator[None]:
        """Around a whole handler: the caller gets an answer in time, whatever happens."""
        self.service.tasks.adopt()
        watchdog = asyncio.get_running_loop().call_later(_DEFER_AFTER, self._defer)
        try:
            try:
                yield
            except FAILURES:
                raise
            except Exception as error:  # each is answered, and those not foreseen are passed on
                sentence = await self.explain(error)
                await self.reply(Draft(sentence or (await self.catalogue())("problem-unexpected")))
                if sentence is None:
                    raise
        except FAILURES as failure:
            log.warning("An answer did not reach Discord: %s", describe(failure))
        finally:
            watchdog.cancel()

    async def explain(self, error: Exception) -> str | None:
        say = await self.catalogue()
        match error:
            case Problem():
                return say(error.key, **error.arguments)
            case Gone():
                return say("problem-gone")
            case ServerFull():
                return say("problem-server-full", number=GAMES_A_SERVER)
            case StorageError():
                log.warning("The database cannot be written: %s", error)
                return say("problem-storage")
        return None

    async def tell(self, key: str, /, **arguments: str | int) -> None:
        """One private sentence, in place of the private message that was clicked, if one was."""
        await self.panel(Draft((await self.catalogue())(key, **arguments)))

    async def reply(self, draft: Draft, *, private: bool = True) -> None:
        """A new message. It may follow another answer."""
        arguments = await self.service.encoder.to_send(draft)
        if await self._take_first_answer():
            await self.interaction.response.send_message(**arguments, ephemeral=private)
        else:
            await self.interaction.followup.send(**arguments, ephemeral=private)

    async def panel(self, draft: Draft) -> None:
        """A private message, in place of the private message that was clicked, if one was."""
        if not self.in_private:
            await self.reply(draft)
            return
        arguments = await self.service.encoder.to_edit(draft)
        if await self._take_first_answer():
            await self.interaction.response.edit_message(**arguments)
        else:
            await self.interaction.edit_original_response(**arguments)

    async def dismiss(self) -> None:
        """Take away the private message that was clicked, or used ones would bury the table."""
        await self.tell("done")
        with suppress(*FAILURES):
            await self.interaction.delete_original_response()

    async def show_form(self, form: discord.ui.Modal) -> None:
        if not await self._take_first_answer():
            raise Problem("problem-slow")
        await self.interaction.response.send_modal(form)

    async def acknowledge(self) -> None:
        """Answer with nothing for now: before slow work, or when the result shows by itself."""
        self._defer()
        await self._take_first_answer()

    def _defer(self) -> None:
        if not self._answered:
            self._answered = True
            thinking = self.interaction.message is None
            deferral = self.interaction.response.defer(ephemeral=True, thinking=thinking)
            self._deferral = asyncio.create_task(deferral)

    async def _take_first_answer(self) -> bool:
        first, self._answered = not self._answered, True
        if self._deferral is not None:
            await self._deferral
        return first
