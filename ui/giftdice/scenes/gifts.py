"""The opened gifts: one at a time in the show, or all together with the awards."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.giftdice import Gift, PartyView
from engine.giftdice.view import Over, Showing
from ui.core.context import Context
from ui.core.layout import roster
from ui.core.scenes import Caption, Part, Scene
from ui.core.text import Text, bold
from ui.giftdice import gift_cards, labels
from ui.giftdice.gift_cards import OpenedGift
from ui.giftdice.recap import awards_of
from ui.giftdice.scenes.table import Bell, bell_of, heading, prompt
from ui.giftdice.show import count, story

_ROOM_FOR_NAMES = 200


class Opened(Part, frozen=True):
    gift: Gift
    holder: str
    inside: Caption
    has_photo: bool
    story: Sequence[Caption]


class Show(Scene, frozen=True, tag="show"):
    shown: int
    total: int
    lead: Caption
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
    footer: Sequence[Caption]
    awards_title: str
    awards: Sequence[Prize]
    bell: Bell | None


async def show(context: Context[PartyView], phase: Showing) -> Show:
    say, latest = context.say, phase.latest
    wrapped = sorted(context.game.holders.keys() - {one.gift for one in phase.reveals})
    subtitle, lead, opened = say("screen-show"), Caption(say("screen-show-soon")), None
    if latest:
        (gift,) = await gift_cards.open_gifts(context, [latest.reveal])
        subtitle = count(context, latest)
        unwraps = gift_cards.unwraps(context, gift, latest.number, briefly=False)
        lead = Caption(unwraps)
        opened = _opened(context, gift, await story(context, gift, latest))
    top = heading(context, subtitle)
    if context.view.pause and not context.view.pause.blocked:
        top = replace(top, paused=Caption(say("show-paused")))
    return Show(top, phase.shown, phase.total, lead, opened, wrapped, bell_of(context))


async def gallery(context: Context[PartyView]) -> Gallery:
    say, phase, hands = context.say, context.game.phase, context.game.hands
    reveals = gift_cards.by_holder(context, context.game.reveals)
    gifts = await gift_cards.open_gifts(context, reveals)
    if isinstance(phase, Over):
        subtitle, footer = say("phase-over"), [Caption(say("screen-thanks"))]
    else:
        subtitle = say("phase-evening-out")
        names = roster(context, [hand.player for hand in hands if not hand.gifts], _ROOM_FOR_NAMES)
        footer = [Caption(say("opening-empty-handed", names=names)), Caption(prompt(context))]
    return Gallery(
        heading(context, subtitle),
        gifts=[_opened(context, gift, [gift_cards.origin(context, gift)]) for gift in gifts],
        footer=footer,
        awards_title=say.plain("recap-title"),
        awards=await _prizes(context, phase) if isinstance(phase, Over) else (),
        bell=bell_of(context),
    )


def _opened(context: Context[PartyView], gift: OpenedGift, told: Sequence[Text]) -> Opened:
    inside = Caption(bold(gift.inside) or gift_cards.unknown(context, gift))
    one, captions = gift.reveal, [Caption(line) for line in told if line]
    return Opened(one.gift, context.name(one.holder), inside, gift.photo is not None, captions)


async def _prizes(context: Context[PartyView], phase: Over) -> list[Prize]:
    brought = await labels.contents(context, [one.bringer for one in phase.reveals])
    inside = {one.gift: brought[one.bringer] for one in phase.reveals}
    awards = awards_of(context, phase, inside, context.name)
    return [Prize(award.title, award.parcel, award.gift, award.detail) for award in awards]
