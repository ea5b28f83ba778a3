"""Whoever used a command or a control, and the one answer they are owed within three seconds."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from random import Random
from typing import Any, Self, TypeAlias

import discord
from msgspec.structs import replace

from bot.app import PartyBot
from bot.delivery import CallFailed, calling_discord
from bot.render.catalogue import Catalogue, Catalogues
from bot.render.draft import Draft, fresh_id
from bot.tables import (
    GAMES_A_PERSON,
    GAMES_A_SERVER,
    Gone,
    Person,
    Refused,
    ServerFull,
    StorageError,
    TooManyOwnGames,
)
from cogs.table import permissions
from cogs.table.layout import paragraphs

log = logging.getLogger(__name__)

Interaction: TypeAlias = discord.Interaction[PartyBot]


class Problem(Exception):
    """Ends a click or command with one private sentence. Nothing unsaved is kept."""

    def __init__(self, key: str, /, **arguments: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.arguments = arguments


@dataclass(slots=True)
class Progress:
    """How far the answer has got. All who answer one interaction share it."""

    say: Catalogue | None = None
    kind: str = ""
    """The game in whose words a failure is explained."""
    table_language: str | None = None
    """Known once the table has been looked at."""
    followup: int | None = None
    """The latest private answer, if it was not the first."""
    answered: bool = False
    deferral: asyncio.Task[Any] | None = None
    thinking: bool = False
    """The deferral has left a placeholder, which the next answer replaces."""
    postscript: str = ""
    """Goes at the end of the next answer."""


class Responder:
    def __init__(self, interaction: Interaction, progress: Progress | None = None) -> None:
        self.interaction = interaction
        self.progress = progress or Progress()
        self.service = interaction.client.service
        self.user = interaction.user.id
        self.guild = interaction.guild_id or 0
        self.channel = interaction.channel_id or 0

    @property
    def rng(self) -> Random:
        return self.service.rng

    @property
    def catalogues(self) -> Catalogues:
        return self.service.catalogues

    @property
    def person(self) -> Person:
        user = self.interaction.user
        return Person(user.id, user.display_name, user.name, self.interaction.locale.value)

    @property
    def manages_server(self) -> bool:
        return permissions.moderates(self.interaction.permissions, here=False)

    @property
    def in_private(self) -> bool:
        """Whether the click was on a message that only the caller sees."""
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def catalogue(self) -> Catalogue:
        """The caller's own language."""
        if self.progress.say is None:
            chosen = None
            with suppress(StorageError):
                chosen = (await self.service.preferences.get(self.guild, self.user)).language
            client, server = self.interaction.locale, self.interaction.guild_locale
            self.progress.say = self.catalogues.choose(
                chosen, client.value, server and server.value
            )
        return self.progress.say

    async def zone(self) -> str | None:
        """The time zone in which the caller last gave a date."""
        return (await self.service.preferences.get(self.guild, self.user)).zone

    async def remember_zone(self, zone: str) -> None:
        await self.service.preferences.set_zone(self.guild, self.user, zone)

    async def require_permissions(self) -> None:
        lacking = permissions.missing(self.interaction.app_permissions, self.interaction.channel)
        if lacking:
            names = permissions.listed(await self.catalogue(), lacking)
            raise Problem("problem-permissions", permissions=names)

    @asynccontextmanager
    async def responding(self, kind: str = "") -> AsyncIterator[Self]:
        """Around a whole handler: the caller gets an answer in time, whatever happens."""
        self.progress.kind = kind
        self.service.tasks.adopt()
        loop = asyncio.get_running_loop()
        watchdog = loop.call_later(self.service.timings.defer_after, self._defer)
        try:
            try:
                yield self
            except CallFailed:
                raise
            except Exception as error:  # each is answered, and those not foreseen are passed on
                say = self._in_game_words(await self.catalogue())
                sentence = self._explain(say, error)
                await self.reply(Draft(sentence or say("problem-unexpected")))
                if sentence is None:
                    raise
        except CallFailed as failure:
            log.warning("An answer did not reach Discord: %s", failure)
        finally:
            watchdog.cancel()

    async def tell(self, key: str, /, **arguments: str | int) -> None:
        """One private sentence, in place of the private message that was clicked, if one was."""
        await self.panel(Draft(self._in_game_words(await self.catalogue())(key, **arguments)))

    async def reply(self, draft: Draft, *, private: bool = True) -> None:
        """A new message, or as many as its text needs. It may follow another answer."""

        async def send(arguments: dict[str, Any], first: bool) -> None:
            if first:
                await self.interaction.response.send_message(**arguments, ephemeral=private)
            elif self.progress.thinking:
                arguments["attachments"] = arguments.pop("files", [])
                await self.interaction.edit_original_response(**arguments)
                self.progress.thinking = False
            else:
                followup = self.interaction.followup
                sent = await followup.send(**arguments, ephemeral=private, wait=True)
                self.progress.followup = sent.id

        for part in self._with_postscript(draft).split():
            await self._answer(part, self.service.delivery.encoder.to_send, send)

    async def panel(self, draft: Draft) -> None:
        """A private message, in place of the private message that was clicked, if one was."""

        async def edit(arguments: dict[str, Any], first: bool) -> None:
            if first:
                await self.interaction.response.edit_message(**arguments)
            else:
                await self.interaction.edit_original_response(**arguments)

        if self.in_private:
            await self._replace(draft, edit)
        else:
            await self.reply(draft)

    async def amend(self, draft: Draft) -> None:
        """Replace the latest private answer, afterwards. Discord allows that for 15 minutes."""

        async def edit(arguments: dict[str, Any], _: bool) -> None:
            if self.progress.followup is None:
                await self.interaction.edit_original_response(**arguments)
            else:
                await self.interaction.followup.edit_message(self.progress.followup, **arguments)

        if not self.interaction.is_expired():
            with suppress(CallFailed):
                await self._replace(draft, edit)

    async def dismiss(self) -> None:
        """Take away the private message that was clicked, or used ones would bury the table."""
        await self.tell("done")
        with suppress(CallFailed), calling_discord():
            await self.interaction.delete_original_response()

    async def show_form(self, form: discord.ui.Modal) -> None:
        if not await self.claim_answer():
            raise Problem("problem-slow")
        form.custom_id = fresh_id(form.custom_id, self.interaction.id)
        with calling_discord():
            await self.interaction.response.send_modal(form)

    async def acknowledge(self) -> None:
        """Answer with nothing for now: before slow work, or when the result shows by itself."""
        self._defer()
        await self.claim_answer()

    async def claim_answer(self) -> bool:
        """True once: for whoever may give the interaction's first answer."""
        first, self.progress.answered = not self.progress.answered, True
        if self.progress.deferral is not None:
            with calling_discord():
                await self.progress.deferral
        return first

    def _in_game_words(self, say: Catalogue) -> Catalogue:
        games, kind = self.service.games, self.progress.kind
        if (game := games.get(kind)) and self.progress.table_language:
            return games.catalogue(game, self.progress.table_language, say.language)
        return say.for_game(kind) if kind else say

    def _defer(self) -> None:
        if not self.progress.answered:
            self.progress.answered = True
            thinking = self.progress.thinking = self.interaction.message is None
            deferral = self.interaction.response.defer(ephemeral=True, thinking=thinking)
            self.progress.deferral = asyncio.create_task(deferral)

    def _with_postscript(self, draft: Draft) -> Draft:
        postscript, self.progress.postscript = self.progress.postscript, ""
        return replace(draft, content=paragraphs(draft.content, postscript))

    async def _replace(
        self, draft: Draft, edit: Callable[[dict[str, Any], bool], Awaitable[None]]
    ) -> None:
        """What the edited message cannot hold follows in new ones, with the controls last."""
        first, *rest = self._with_postscript(draft).split()
        await self._answer(first, self.service.delivery.encoder.to_edit, edit)
        for part in rest:
            await self.reply(part)

    async def _answer(
        self,
        draft: Draft,
        encode: Callable[[Draft], Awaitable[dict[str, Any]]],
        call: Callable[[dict[str, Any], bool], Awaitable[None]],
    ) -> None:
        """`call` is given discord.py's arguments, and whether this is the first answer."""
        first = False

        async def attempt(draft: Draft) -> None:
            nonlocal first
            arguments = await encode(draft)
            first = first or await self.claim_answer()
            with calling_discord():
                await call(arguments, first)

        draft = draft.with_fresh_ids(self.interaction.id)
        await self.service.delivery.uploads.send(self.channel, draft, attempt)

    def _explain(self, say: Catalogue, error: Exception) -> str | None:
        match error:
            case Problem():
                return say(error.key, **error.arguments)
            case Refused():
                return say(f"refused-{error.refusal.reason}", number=error.refusal.number)
            case Gone():
                return say("problem-gone")
            case ServerFull():
                return say("problem-server-full", number=GAMES_A_SERVER)
            case TooManyOwnGames():
                return say("problem-too-many-own-games", number=GAMES_A_PERSON)
            case StorageError():
                log.warning("The database cannot be written: %s", error)
                return say("problem-storage")
        return None
