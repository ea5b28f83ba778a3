"""An opened gift as a passage with its photo, and several of them packed into messages."""

from collections.abc import Iterable, Sequence
from functools import partial

import discord
from discord import ButtonStyle
from msgspec import Struct
from msgspec.structs import replace

from bot.render.context import Context
from bot.render.draft import Draft, Picture
from bot.render.markup import as_link, as_text
from cogs.giftdice import controls, labels
from cogs.table import layout
from cogs.table.components import alphabetical, button
from engine.giftdice import PartyView, text_keys
from engine.giftdice.events import Reveal
from engine.table import NOBODY

GOLD = 0xF0B93B
_EMBEDS_A_MESSAGE = 10
_TOLD_AT_LENGTH = 12


class OpenedGift(Struct, frozen=True):
    reveal: Reveal
    inside: str
    """Escaped. Empty if its bringer never said."""
    link: str
    photo: Picture | None


async def open_gifts(context: Context[PartyView], reveals: Sequence[Reveal]) -> list[OpenedGift]:
    bringers = [one.bringer for one in reveals]
    inside = await labels.described(context, bringers)
    links = await context.read(text_keys.LINK, bringers)
    photos = await context.read_photos(text_keys.PHOTO, bringers)
    gifts = []
    for one in reveals:
        words, photo = inside.get(one.bringer, ""), None
        if one.bringer in photos:
            alt = context.say("photo-alt", gift=words)
            photo = Picture(f"gift-{one.gift + 1}.jpg", alt, partial(bytes, photos[one.bringer]))
        gifts.append(OpenedGift(one, as_text(words), as_link(links.get(one.bringer, "")), photo))
    return gifts


def by_holder(context: Context[PartyView], reveals: Iterable[Reveal]) -> list[Reveal]:
    return sorted(reveals, key=lambda one: alphabetical(context.label(one.holder)))


def unwraps(context: Context[PartyView], gift: OpenedGift, place: int, *, briefly: bool) -> str:
    """The sentence before what is inside."""
    say, one = context.say, gift.reveal
    key = "opening-entry" if gift.inside and not briefly else "opening-entry-short"
    return say.one_of(key, place, name=context.name(one.holder), gift=labels.parcel(say, one.gift))


def origin(context: Context[PartyView], gift: OpenedGift) -> str:
    say, one = context.say, gift.reveal
    bringer = context.name(one.bringer)
    if one.chosen_for == one.holder:
        return say("opening-found-its-person", bringer=bringer)
    if one.chosen_for != NOBODY:
        return say("opening-chosen-for", bringer=bringer, name=context.name(one.chosen_for))
    if one.bringer == one.holder:
        return say("opening-their-own")
    return say("opening-brought-by", bringer=bringer) if gift.inside else ""


def unknown(context: Context[PartyView], gift: OpenedGift) -> str:
    return context.say("opening-undescribed", bringer=context.name(gift.reveal.bringer))


def passage(context: Context[PartyView], gift: OpenedGift, place: int, total: int) -> str:
    inside = f"🎁 **{gift.inside}**" if gift.inside else unknown(context, gift)
    found = (f"> {line}" for line in (inside, gift.link, origin(context, gift)) if line)
    return layout.lines(unwraps(context, gift, place, briefly=total > _TOLD_AT_LENGTH), *found)


def own_passage(context: Context[PartyView], gift: OpenedGift) -> str:
    inside = f"🎁 **{gift.inside}**" if gift.inside else context.say("mine-undescribed")
    return layout.lines(labels.parcel(context.say, gift.reveal.gift), inside, gift.link)


def together(context: Context[PartyView], gifts: Sequence[OpenedGift], *after: str) -> list[Draft]:
    """In as few messages as hold them. A gift with a photo has an embed to itself."""
    entries = [
        (passage(context, gift, place, len(gifts)), gift.photo) for place, gift in enumerate(gifts)
    ]
    cards: list[tuple[str, Picture | None]] = []
    for text, photo in [*entries, *((text, None) for text in after if text)]:
        last_text, last_photo = cards[-1] if cards else ("", None)
        fits = len(last_text) + len(text) + 2 <= layout.DESCRIPTION_LIMIT
        if last_text and fits and not (photo or last_photo):
            cards[-1] = (layout.paragraphs(last_text, text), None)
        else:
            cards.append((text, photo))
    return in_messages(cards)


def ask_what_it_is(context: Context[PartyView], gifts: Sequence[OpenedGift]) -> list[Draft]:
    """Of those who never said what they brought."""
    silent = [gift.reveal.bringer for gift in gifts if not gift.inside]
    if not any(map(context.user, silent)):
        return []
    row = [button(context, controls.Describe(), style=ButtonStyle.primary, emoji="🎁")]
    return layout.pinging(context, silent, context.say("describe-ask"), [row])


def in_messages(cards: Sequence[tuple[str, Picture | None]]) -> list[Draft]:
    drafts: list[Draft] = []
    for text, photo in cards:
        embed = discord.Embed(description=text, colour=GOLD)
        before = drafts[-1].embeds if drafts else ()
        full = sum(map(len, before)) + len(embed) > layout.EMBEDS_LIMIT
        if not drafts or full or len(before) == _EMBEDS_A_MESSAGE:
            drafts.append(Draft())
        last = drafts[-1]
        pictures = [replace(photo, embed=len(last.embeds))] if photo else []
        drafts[-1] = Draft(embeds=[*last.embeds, embed], pictures=[*last.pictures, *pictures])
    return drafts
