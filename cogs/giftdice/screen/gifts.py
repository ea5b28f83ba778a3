"""The opened gifts: one at a time in the show, or all together with the awards."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.render.context import Context
from cogs.giftdice import gift_cards, labels
from cogs.giftdice.gift_cards import OpenedGift
from cogs.giftdice.recap import awards_of
from cogs.giftdice.screen.bell import Bell, bell_of
from cogs.giftdice.screen.moves import prompt, with_parcels
from cogs.giftdice.screen.table import heading
from cogs.giftdice.show import count, story
from cogs.screen.scenes import Part, Scene
from cogs.screen.text import Text, spans
from cogs.table.layout import roster
from engine.giftdice import Gift, PartyView
from engine.giftdice.view import Over, Showing

_ROOM_FOR_NAMES = 200


class Opened(Part, frozen=True):
    gift: Gift
    holder: str
    inside: Text
    has_photo: bool
    story: Sequence[Text]


class Show(Scene, frozen=True, tag="show"):
    shown: int
    total: int
    lead: Text
    """What leads up to the gift, or to the whole show."""
    gift: Opened | None
    wrapped: Sequence[Gift]
    """Those still to come, by number. Their order in the show is a secret."""
    bell: Bell | None


class Prize(Part, frozen=True):
    title: str
    gift: Gift
    winner: str
    detail: str


class Gallery(Scene, frozen=True, tag="gallery"):
    gifts: Sequence[Opened]
    footer: Sequence[Text]
    awards_title: str
    awards: Sequence[Prize]
    bell: Bell | None


async def show(context: Context[PartyView], phase: Showing) -> Show:
    say, latest = context.say, phase.latest
    wrapped = sorted(context.game.holders.keys() - {one.gift for one in phase.reveals})
    subtitle, lead, opened = say("screen-show"), spans(say("screen-show-soon")), None
    if latest:
        (gift,) = await gift_cards.open_gifts(context, [latest.reveal])
        subtitle = _words(count(context, latest))
        unwraps = gift_cards.unwraps(context, gift, latest.number, briefly=False)
        lead = with_parcels(context, unwraps, [latest.reveal.gift])
        opened = _opened(context, gift, await story(context, gift, latest))
    top = heading(context, subtitle)
    if context.view.pause and not context.view.pause.blocked:
        top = replace(top, paused=spans(say("show-paused")))
    return Show(top, phase.shown, phase.total, lead, opened, wrapped, bell_of(context))


async def gallery(context: Context[PartyView]) -> Gallery:
    say, phase, hands = context.say, context.game.phase, context.game.hands
    reveals = gift_cards.by_holder(context, context.game.reveals)
    gifts = await gift_cards.open_gifts(context, reveals)
    if isinstance(phase, Over):
        subtitle, footer = say("phase-over"), [spans(say("screen-thanks"))]
    else:
        subtitle = say("phase-evening-out")
        names = roster(context, [hand.player for hand in hands if not hand.gifts], _ROOM_FOR_NAMES)
        footer = [spans(say("opening-empty-handed", names=names)), spans(prompt(context))]
    return Gallery(
        heading(context, subtitle),
        gifts=[_opened(context, gift, [gift_cards.origin(context, gift)]) for gift in gifts],
        footer=footer,
        awards_title=say("recap-title"),
        awards=await _prizes(context, phase) if isinstance(phase, Over) else (),
        bell=bell_of(context),
    )


def _opened(context: Context[PartyView], gift: OpenedGift, told: Sequence[str]) -> Opened:
    inside = spans(f"**{gift.inside}**" if gift.inside else gift_cards.unknown(context, gift))
    one, lines = gift.reveal, [spans(line) for line in told if line]
    return Opened(one.gift, context.label(one.holder), inside, gift.photo is not None, lines)


async def _prizes(context: Context[PartyView], phase: Over) -> list[Prize]:
    brought = await labels.contents(context, [one.bringer for one in phase.reveals])
    inside = {one.gift: brought[one.bringer] for one in phase.reveals}
    awards = awards_of(context, phase, inside)
    return [Prize(award.title, award.parcel, award.gift, award.detail) for award in awards]


def _words(sentence: str) -> str:
    return "".join(words for _, words in spans(sentence))
