"""The opening: the bell, and then what was inside every parcel."""

from collections.abc import Iterable, Mapping
from functools import partial

import discord
from msgspec.structs import replace

from bot.render.context import Context
from bot.render.draft import Draft, Picture
from bot.render.markup import as_link, as_text, clip
from bot.timings import Timings
from cogs.giftdice import labels
from cogs.giftdice.pictures import Banner, draw_opening
from cogs.table import layout
from cogs.table.components import alphabetical
from engine.giftdice import PartyView, text_keys
from engine.giftdice.events import Opened, Reveal
from engine.table import NOBODY, Player

GOLD = 0xF0B93B
_PHOTOS_A_MESSAGE = 10
_TOLD_AT_LENGTH = 12
_SECONDS_A_GIFT = 2.5


async def opening(context: Context[PartyView], event: Opened, timings: Timings) -> list[Draft]:
    bringers = [one.bringer for one in event.reveals]
    inside = await labels.contents(context, bringers, "surprise-gift")
    links = await context.read(text_keys.LINK, bringers)
    entries = [
        _entry(context, place, one, inside[one.bringer], links.get(one.bringer, ""))
        for place, one in enumerate(by_holder(context, event.reveals))
    ]
    pages = layout.pages([*entries, *_verdicts(context, event)], layout.DESCRIPTION_LIMIT, "\n\n")
    bell = _bell(context, event)
    gifts = [Draft(embeds=[discord.Embed(description=page, colour=GOLD)]) for page in pages]
    gifts += await _photos(context, event, inside)
    if not event.rang:  # a host who ends the party wants it over
        return [*bell, *gifts]
    # The holders' turns are running meanwhile, so most of their time must be left.
    reading = min(
        _SECONDS_A_GIFT * len(entries), context.view.pace.turn_limit / 3, timings.longest_reading
    )
    return [*_lingering(bell, timings.suspense), *_lingering(gifts, reading)]


def _lingering(drafts: list[Draft], seconds: float) -> list[Draft]:
    return [*drafts[:-1], replace(drafts[-1], linger=seconds)]


def by_holder(context: Context[PartyView], reveals: Iterable[Reveal]) -> list[Reveal]:
    return sorted(reveals, key=lambda one: alphabetical(context.label(one.holder)))


def bell_picture(context: Context[object], key: str) -> Picture:
    banner = Banner(context.say.part(key, "title"), context.say.part(key, "subtitle"))
    return Picture("bell.png", context.say.part(key, "alt"), partial(draw_opening, banner))


def _bell(context: Context[PartyView], event: Opened) -> list[Draft]:
    """Everyone is pinged: this is the moment that nobody should miss."""
    key = "opening-bell" if event.rang else "opening-early"
    *before, last = layout.pinging(context, context.view.players, context.say(key))
    return [*before, replace(last, pictures=[bell_picture(context, key)])]


def _entry(context: Context[PartyView], place: int, one: Reveal, inside: str, link: str) -> str:
    say = context.say
    key = "opening-entry" if len(context.game.hands) <= _TOLD_AT_LENGTH else "opening-entry-short"
    name, gift = context.name(one.holder), labels.parcel(say, one.gift)
    unwraps = say.one_of(key, place, name=name, gift=gift)
    bringer = context.name(one.bringer)
    if one.chosen_for == one.holder:
        origin = say("opening-found-its-person", bringer=bringer)
    elif one.chosen_for != NOBODY:
        origin = say("opening-chosen-for", bringer=bringer, name=context.name(one.chosen_for))
    elif one.bringer == one.holder:
        origin = say("opening-their-own")
    else:
        origin = say("opening-brought-by", bringer=bringer)
    found = (f"🎁 **{as_text(inside)}**", link and as_link(link), origin)
    return layout.lines(unwraps, *(f"> {line}" for line in found if line))


def _verdicts(context: Context[PartyView], event: Opened) -> list[str]:
    verdicts = []
    if chosen := [one for one in event.reveals if one.chosen_for != NOBODY]:
        found = sum(one.holder == one.chosen_for for one in chosen)
        verdicts.append(context.say("opening-found-count", number=found, total=len(chosen)))
    if event.empty_handed:
        names = layout.roster(context, event.empty_handed, 2000)
        verdicts.append(context.say("opening-empty-handed", names=names))
    return verdicts


async def _photos(
    context: Context[PartyView], event: Opened, inside: Mapping[Player, str]
) -> list[Draft]:
    photos = await context.read_photos(text_keys.PHOTO, inside.keys())
    shown = [one for one in event.reveals if one.bringer in photos]
    drafts = []
    for start in range(0, len(shown), _PHOTOS_A_MESSAGE):
        embeds, pictures = [], []
        for one in shown[start : start + _PHOTOS_A_MESSAGE]:
            caption = f"**{context.name(one.holder)}**: {as_text(clip(inside[one.bringer], 100))}"
            embeds.append(discord.Embed(description=caption, colour=GOLD))
            alt = context.say("photo-alt", gift=inside[one.bringer])
            photo = partial(bytes, photos[one.bringer])
            pictures.append(Picture(f"gift-{one.gift + 1}.jpg", alt, photo))
        drafts.append(Draft(embeds=embeds, pictures=pictures))
    return drafts
