"""A message in Discord's terms, its limits, and its way into discord.py's arguments."""

import asyncio
import io
import logging
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any, TypeAlias

import discord
from discord import Embed
from msgspec import Struct
from msgspec.structs import replace

from bot.markup import cut
from ui.core.messages import Picture

CONTENT_LIMIT = 2000
TITLE_LIMIT = 256
"""Also of a field's name."""
DESCRIPTION_LIMIT = 4096
FIELD_LIMIT = 1024
FOOTER_LIMIT = 2048
EMBEDS_LIMIT = 6000
"""For all the text in a message's embeds."""
ALT_TEXT_LIMIT = 1024
MAX_EMBEDS = 10
MAX_FIELDS = 25

Page: TypeAlias = tuple[str, list[Embed]]
"""The content and the embeds of one message."""

_NO_NAME = "\N{ZERO WIDTH SPACE}"


log = logging.getLogger(__name__)

Row: TypeAlias = Sequence[discord.ui.Item[Any]]

_BACKLOG_LIMIT = 16


def text_fits(content: str, embeds: Sequence[Embed]) -> bool:
    return (
        len(content) <= CONTENT_LIMIT
        and len(embeds) <= MAX_EMBEDS
        and sum(map(len, embeds)) <= EMBEDS_LIMIT
        and all(map(_embed_fits, embeds))
    )


def split_pages(content: str, embeds: Sequence[Embed]) -> list[Page]:
    """The whole text, in order, over several messages. Only a title or a footer is cut."""
    messages: list[Page] = [(piece, []) for piece in split_text(content, CONTENT_LIMIT)]
    for embed in embeds:
        for piece in [embed] if text_fits("", [embed]) else _split_embed(embed):
            if not text_fits("", [*messages[-1][1], piece]):
                messages.append(("", []))
            messages[-1][1].append(piece)
    return messages


def shorten(content: str, embeds: Sequence[Embed]) -> Page:
    """For a message that cannot become two. Its longest passages lose their ends."""
    longest = DESCRIPTION_LIMIT
    while not text_fits("", kept := [_clipped(embed, longest) for embed in embeds[:MAX_EMBEDS]]):
        longest = longest * 9 // 10
    return cut(content, CONTENT_LIMIT), kept


def split_text(text: str, limit: int) -> list[str]:
    """Breaks at the end of a line, or else at a space, or else anywhere."""
    pieces = []
    while len(text) > limit:
        gaps = (text.rfind(gap, 1, limit + 1) for gap in "\n ")
        end = next((gap for gap in gaps if gap > 0), limit)
        pieces.append(text[:end])
        text = text[end:].lstrip("\n ")
    return [piece for piece in (*pieces, text) if piece.strip()] or [""]


def _embed_fits(embed: Embed) -> bool:
    fields = embed.fields
    return (
        len(embed.title or "") <= TITLE_LIMIT
        and len(embed.description or "") <= DESCRIPTION_LIMIT
        and len(embed.footer.text or "") <= FOOTER_LIMIT
        and len(fields) <= MAX_FIELDS
        and all(len(field.name or "") <= TITLE_LIMIT for field in fields)
        and all(len(field.value or "") <= FIELD_LIMIT for field in fields)
    )


def _split_embed(embed: Embed) -> Iterator[Embed]:
    page = Embed(title=cut(embed.title or "", TITLE_LIMIT) or None, colour=embed.colour)
    for passage in split_text(embed.description or "", DESCRIPTION_LIMIT):
        if page.description:
            yield page
            page = Embed(colour=embed.colour)
        page.description = passage or None
    for field in embed.fields:
        name = cut(field.name or _NO_NAME, TITLE_LIMIT)
        for passage in split_text(field.value or "", FIELD_LIMIT):
            if len(page.fields) == MAX_FIELDS or len(page) + len(name + passage) > EMBEDS_LIMIT:
                yield page
                page = Embed(colour=embed.colour)
            page.add_field(name=name, value=passage, inline=field.inline)
            name = _NO_NAME
    if footer := cut(embed.footer.text or "", FOOTER_LIMIT):
        if len(page) + len(footer) > EMBEDS_LIMIT:
            yield page
            page = Embed(colour=embed.colour)
        page.set_footer(text=footer)
    yield page


def _clipped(embed: Embed, longest: int) -> Embed:
    def short_of(text: str | None, limit: int) -> str | None:
        return text and cut(text, min(limit, longest))

    short = deepcopy(embed).clear_fields()
    short.title = short_of(embed.title, TITLE_LIMIT)
    short.description = short_of(embed.description, DESCRIPTION_LIMIT)
    for field in embed.fields[:MAX_FIELDS]:
        name, value = short_of(field.name, TITLE_LIMIT), short_of(field.value, FIELD_LIMIT)
        short.add_field(name=name, value=value, inline=field.inline)
    if embed.footer.text:
        short.set_footer(text=short_of(embed.footer.text, FOOTER_LIMIT))
    return short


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
        return text_fits(self.content, self.embeds)

    def split(self) -> list["Draft"]:
        """As many messages as its text needs. The last has the controls and the pictures."""
        if self.fits:
            return [self]
        *first, last = (
            replace(self, content=content, embeds=embeds)
            for content, embeds in split_pages(self.content, self.embeds)
        )
        pictures = [replace(picture, card=None) for picture in self.pictures]
        return [
            *(replace(part, rows=(), pictures=(), linger=0.0) for part in first),
            replace(last, pictures=pictures),
        ]

    def without_pictures(self) -> "Draft":
        """Where a picture was all that there was to see, its description stands in."""
        for picture in self.pictures:
            if self.embeds and picture.card is not None:
                embed = self.embeds[picture.card].set_image(url=None)
                if len(embed) == 0:
                    embed.description = cut(picture.alt, ALT_TEXT_LIMIT)
        described = cut(" ".join(picture.alt for picture in self.pictures), CONTENT_LIMIT)
        content = self.content or ("" if self.embeds else described)
        return replace(self, content=content, pictures=())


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
            content, embeds = shorten(draft.content, draft.embeds)
            draft = replace(draft, content=content, embeds=embeds)
        files = [await self._file(picture) for picture in draft.pictures]
        for picture, file in zip(draft.pictures, files, strict=True):
            if file and picture.card is not None and picture.card < len(draft.embeds):
                draft.embeds[picture.card].set_image(url=f"attachment://{picture.filename}")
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
        alt = cut(picture.alt, ALT_TEXT_LIMIT)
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
