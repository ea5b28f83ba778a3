"""A message before it is sent, and its way into discord.py's arguments."""

import asyncio
import io
import logging
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import discord
from discord.ui.select import BaseSelect
from msgspec import Struct
from msgspec.structs import replace

from bot.render import limits
from bot.render.limits import ALT_TEXT_LIMIT
from bot.render.markup import clip

log = logging.getLogger(__name__)

Row: TypeAlias = Sequence[discord.ui.Item[Any]]

CONTENT_LIMIT = limits.CONTENT_LIMIT
_BACKLOG_LIMIT = 16


class Picture(Struct, frozen=True):
    filename: str
    alt: str
    draw: Callable[[], bytes]
    """Called only if the picture is sent: in a thread, unless it is quick."""
    embed: int | None = 0
    """Which embed shows it, if there is one. Outside, it gets the whole width of a phone."""
    quick: bool = False
    """It takes a millisecond or two, which handing it to a thread and back would double."""


class Draft(Struct, frozen=True):
    content: str = ""
    embeds: Sequence[discord.Embed] = ()
    rows: Sequence[Row] = ()
    pictures: Sequence[Picture] = ()
    pings: Sequence[int] = ()
    """The only users whom a mention notifies."""
    linger: float = 0.0
    """Of an announcement: the seconds for which nothing of ours is posted below it."""
    pings_role: int | None = None
    pings_everyone: bool = False

    @property
    def fits(self) -> bool:
        """Whether its text is within Discord's limits for one message."""
        return limits.fits(self.content, self.embeds)

    def split(self) -> list["Draft"]:
        """As many messages as its text needs. The last has the controls and the pictures."""
        if self.fits:
            return [self]
        *first, last = (
            replace(self, content=content, embeds=embeds)
            for content, embeds in limits.split(self.content, self.embeds)
        )
        pictures = [replace(picture, embed=None) for picture in self.pictures]
        return [
            *(replace(part, rows=(), pictures=(), linger=0.0) for part in first),
            replace(last, pictures=pictures),
        ]

    def with_fresh_ids(self, stamp: int) -> "Draft":
        for row in self.rows:
            for item in row:
                if isinstance(item, BaseSelect):
                    item.custom_id = fresh_id(item.custom_id, stamp)
        return self

    def without_pictures(self) -> "Draft":
        """Where a picture was all that there was to see, its description stands in."""
        for picture in self.pictures:
            if self.embeds and picture.embed is not None:
                embed = self.embeds[picture.embed].set_image(url=None)
                if len(embed) == 0:
                    embed.description = clip(picture.alt, ALT_TEXT_LIMIT)
        described = clip(" ".join(picture.alt for picture in self.pictures), CONTENT_LIMIT)
        content = self.content or ("" if self.embeds else described)
        return replace(self, content=content, pictures=())


def fresh_id(custom_id: str, stamp: int) -> str:
    """Discord's apps keep what a form or select held for as long as its id stays the same."""
    return f"{custom_id.partition(':~')[0]}:~{stamp}"


class Encoder:
    """Turns a draft into discord.py's arguments. It draws the pictures, so it can fall behind."""

    def __init__(self) -> None:
        self._backlog = 0

    @property
    def is_behind(self) -> bool:
        return self._backlog >= _BACKLOG_LIMIT

    async def to_send(self, draft: Draft) -> dict[str, Any]:
        """Arguments for a new message."""
        arguments = await self._arguments(draft, "files")
        return {name: value for name, value in arguments.items() if value}

    async def to_edit(self, draft: Draft) -> dict[str, Any]:
        """Arguments that replace all of a message."""
        return await self._arguments(draft, "attachments")

    async def _arguments(self, draft: Draft, files_as: str) -> dict[str, Any]:
        if not draft.fits:
            # Discord would refuse all of it, with the controls that the game needs to go on.
            log.error("A message is too long for Discord, and is cut short", stack_info=True)
            content, embeds = limits.shorten(draft.content, draft.embeds)
            draft = replace(draft, content=content, embeds=embeds)
        files = [await self._file(picture) for picture in draft.pictures]
        for picture, file in zip(draft.pictures, files, strict=True):
            if file and picture.embed is not None and picture.embed < len(draft.embeds):
                draft.embeds[picture.embed].set_image(url=f"attachment://{picture.filename}")
        pinged = [discord.Object(user) for user in draft.pings]
        return {
            "content": draft.content or None,
            "embeds": list(draft.embeds),
            "view": _view(draft.rows),
            "allowed_mentions": discord.AllowedMentions(
                everyone=draft.pings_everyone,
                users=pinged or False,
                roles=[discord.Object(draft.pings_role)] if draft.pings_role else False,
                replied_user=False,
            ),
            files_as: [file for file in files if file],
        }

    async def _file(self, picture: Picture) -> discord.File | None:
        self._backlog += 1
        try:
            drawn = await self._draw(picture)
        except Exception:  # every game can be played from its text alone
            log.exception("A picture cannot be drawn, and is left out")
            return None
        finally:
            self._backlog -= 1
        alt = clip(picture.alt, ALT_TEXT_LIMIT)
        return discord.File(io.BytesIO(drawn), picture.filename, description=alt)

    async def _draw(self, picture: Picture) -> bytes:
        if not picture.quick:
            return await asyncio.to_thread(picture.draw)
        await asyncio.sleep(0)  # so that the clicks right behind this one see the backlog
        return picture.draw()


def _view(rows: Sequence[Row]) -> discord.ui.View | None:
    filled = [row for row in rows if row]
    if not filled:
        return None
    view = discord.ui.View(timeout=None)
    for index, row in enumerate(filled):
        for item in row:
            item.row = index
            view.add_item(item)
    # discord.py keeps no stopped view. Clicks are routed by their ids, so they outlive restarts.
    view.stop()
    return view
