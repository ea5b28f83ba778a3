"""An opened gift as a passage with its photo, and several of them packed into messages."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine.giftdice import PartyView, text_keys
from engine.giftdice.events import Reveal
from engine.table import NOBODY
from ui.core.components import alphabetical, button
from ui.core.context import Context
from ui.core.layout import ALL_CARDS_LIMIT, CARD_LIMIT, only_for
from ui.core.messages import ButtonStyle, Card, Message, Picture
from ui.core.text import Style, Text, bold, concat, lines, link_to, paragraphs, size, styled
from ui.giftdice import labels, wrapping

GOLD = 0xF0B93B
_CARDS_PER_MESSAGE = 10
_TOLD_AT_LENGTH = 12


class OpenedGift(Struct, frozen=True):
    reveal: Reveal
    inside: str
    """Empty if its bringer never said."""
    link: Text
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
            alt = context.say.plain("photo-alt", gift=words)
            photo = Picture(f"gift-{one.gift + 1}.jpg", alt, partial(bytes, photos[one.bringer]))
        gifts.append(OpenedGift(one, words, link_to(links.get(one.bringer, "")), photo))
    return gifts


def by_holder(context: Context[PartyView], reveals: Iterable[Reveal]) -> list[Reveal]:
    return sorted(reveals, key=lambda one: alphabetical(context.name(one.holder)))


def unwraps(context: Context[PartyView], gift: OpenedGift, place: int, *, briefly: bool) -> Text:
    """The sentence before what is inside."""
    say, one = context.say, gift.reveal
    key = "opening-entry" if gift.inside and not briefly else "opening-entry-short"
    return say.one_of(key, place, name=context.name(one.holder), gift=labels.parcel(say, one.gift))


def origin(context: Context[PartyView], gift: OpenedGift) -> Text:
    say, one = context.say, gift.reveal
    bringer = context.name(one.bringer)
    if one.chosen_for == one.holder:
        return say("opening-found-its-person", bringer=bringer)
    if one.chosen_for != NOBODY:
        return say("opening-chosen-for", bringer=bringer, name=context.name(one.chosen_for))
    if one.bringer == one.holder:
        return say("opening-their-own")
    return say("opening-brought-by", bringer=bringer) if gift.inside else ""


def unknown(context: Context[PartyView], gift: OpenedGift) -> Text:
    return context.say("opening-undescribed", bringer=context.name(gift.reveal.bringer))


def passage(context: Context[PartyView], gift: OpenedGift, place: int, total: int) -> Text:
    inside = concat("🎁 ", bold(gift.inside)) if gift.inside else unknown(context, gift)
    found = styled(Style.QUOTE, lines(inside, gift.link, origin(context, gift)))
    return lines(unwraps(context, gift, place, briefly=total > _TOLD_AT_LENGTH), found)


def own_passage(context: Context[PartyView], gift: OpenedGift) -> Text:
    inside = concat("🎁 ", bold(gift.inside)) if gift.inside else context.say("mine-undescribed")
    return lines(labels.parcel(context.say, gift.reveal.gift), inside, gift.link)


def together(
    context: Context[PartyView], gifts: Sequence[OpenedGift], *after: Text
) -> list[Message]:
    """In as few messages as hold them. A gift with a photo has a card to itself."""
    entries = [
        (passage(context, gift, place, len(gifts)), gift.photo) for place, gift in enumerate(gifts)
    ]
    cards: list[tuple[Text, Picture | None]] = []
    for text, photo in [*entries, *((text, None) for text in after if text)]:
        last_text, last_photo = cards[-1] if cards else ("", None)
        fits = size(last_text) + size(text) + 2 <= CARD_LIMIT
        if last_text and fits and not (photo or last_photo):
            cards[-1] = (paragraphs(last_text, text), None)
        else:
            cards.append((text, photo))
    return in_messages(cards)


def ask_what_it_is(context: Context[PartyView], gifts: Sequence[OpenedGift]) -> list[Message]:
    """Of those who never said what they brought."""
    silent = [gift.reveal.bringer for gift in gifts if not gift.inside]
    if not any(map(context.user, silent)):
        return []
    row = [button(context, wrapping.describe(), style=ButtonStyle.PRIMARY, emoji="🎁")]
    return [only_for(context, silent, context.say("describe-ask"), [row])]


def in_messages(cards: Sequence[tuple[Text, Picture | None]]) -> list[Message]:
    messages: list[Message] = []
    for text, photo in cards:
        before = messages[-1].cards if messages else ()
        full = sum(size(one.text) for one in before) + size(text) > ALL_CARDS_LIMIT
        if not messages or full or len(before) == _CARDS_PER_MESSAGE:
            messages.append(Message())
        last = messages[-1]
        pictures = [replace(photo, card=len(last.cards))] if photo else []
        messages[-1] = Message(
            cards=[*last.cards, Card(text, GOLD)], pictures=[*last.pictures, *pictures]
        )
    return messages
