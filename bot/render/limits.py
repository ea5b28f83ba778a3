"""Discord's limits on a message's text, and two ways to keep to them: split, or shorten."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import TypeAlias

from discord import Embed

from bot.render.markup import clip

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

Text: TypeAlias = tuple[str, list[Embed]]
"""The content and the embeds of one message."""

_NO_NAME = "\N{ZERO WIDTH SPACE}"


def fits(content: str, embeds: Sequence[Embed]) -> bool:
    return (
        len(content) <= CONTENT_LIMIT
        and len(embeds) <= MAX_EMBEDS
        and sum(map(len, embeds)) <= EMBEDS_LIMIT
        and all(map(_embed_fits, embeds))
    )


def split(content: str, embeds: Sequence[Embed]) -> list[Text]:
    """The whole text, in order, over several messages. Only a title or a footer is cut."""
    messages: list[Text] = [(piece, []) for piece in split_text(content, CONTENT_LIMIT)]
    for embed in embeds:
        for piece in [embed] if fits("", [embed]) else _split_embed(embed):
            if not fits("", [*messages[-1][1], piece]):
                messages.append(("", []))
            messages[-1][1].append(piece)
    return messages


def shorten(content: str, embeds: Sequence[Embed]) -> Text:
    """For a message that cannot become two. Its longest passages lose their ends."""
    longest = DESCRIPTION_LIMIT
    while not fits("", kept := [_clipped(embed, longest) for embed in embeds[:MAX_EMBEDS]]):
        longest = longest * 9 // 10
    return clip(content, CONTENT_LIMIT), kept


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
    page = Embed(title=clip(embed.title or "", TITLE_LIMIT) or None, colour=embed.colour)
    for passage in split_text(embed.description or "", DESCRIPTION_LIMIT):
        if page.description:
            yield page
            page = Embed(colour=embed.colour)
        page.description = passage or None
    for field in embed.fields:
        name = clip(field.name or _NO_NAME, TITLE_LIMIT)
        for passage in split_text(field.value or "", FIELD_LIMIT):
            if len(page.fields) == MAX_FIELDS or len(page) + len(name + passage) > EMBEDS_LIMIT:
                yield page
                page = Embed(colour=embed.colour)
            page.add_field(name=name, value=passage, inline=field.inline)
            name = _NO_NAME
    if footer := clip(embed.footer.text or "", FOOTER_LIMIT):
        if len(page) + len(footer) > EMBEDS_LIMIT:
            yield page
            page = Embed(colour=embed.colour)
        page.set_footer(text=footer)
    yield page


def _clipped(embed: Embed, longest: int) -> Embed:
    def cut(text: str | None, limit: int) -> str | None:
        return text and clip(text, min(limit, longest))

    short = deepcopy(embed).clear_fields()
    short.title = cut(embed.title, TITLE_LIMIT)
    short.description = cut(embed.description, DESCRIPTION_LIMIT)
    for field in embed.fields[:MAX_FIELDS]:
        name, value = cut(field.name, TITLE_LIMIT), cut(field.value, FIELD_LIMIT)
        short.add_field(name=name, value=value, inline=field.inline)
    if embed.footer.text:
        short.set_footer(text=cut(embed.footer.text, FOOTER_LIMIT))
    return short
