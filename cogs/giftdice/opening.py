"""The opening: the bell, and then the gifts, all together or each in private."""

from functools import partial

from discord import ButtonStyle
from msgspec.structs import replace

from bot.render.context import Context
from bot.render.draft import Draft, Picture, Row
from bot.tables import Refused
from bot.timings import Timings
from cogs.giftdice import controls, gift_cards
from cogs.giftdice.pictures import Banner, draw_opening
from cogs.table import layout
from cogs.table.click import Click
from cogs.table.components import button
from cogs.table.control_ids import bare
from cogs.table.responder import Problem
from engine.giftdice import PartyView
from engine.giftdice.events import READING_A_GIFT, CalledBack, Opened, OpenedInPrivate, Reveal
from engine.table import NOBODY, Reason, Refusal, Stage


async def together(context: Context[PartyView], event: Opened, timings: Timings) -> list[Draft]:
    gifts = await gift_cards.open_gifts(context, gift_cards.by_holder(context, event.reveals))
    names = layout.roster(context, event.empty_handed, 2000)
    empty_handed = context.say("opening-empty-handed", names=names) if names else ""
    shown = gift_cards.together(context, gifts, found_count(context, event.reveals), empty_handed)
    shown += gift_cards.ask_what_it_is(context, gifts)
    bell = _bell(context, event.rang)
    if not event.rang:  # a host who ends the party wants it over
        return [*bell, *shown]
    reading = min(READING_A_GIFT * len(gifts), timings.longest_reading)
    return [*_lingering(bell, timings.suspense), *_lingering(shown, reading)]


def in_private(context: Context[PartyView], event: OpenedInPrivate) -> list[Draft]:
    over = context.view.stage is Stage.OVER
    return _bell(context, event.rang, "" if over else context.say("opening-in-private"))


def called_back(context: Context[PartyView], event: CalledBack) -> list[Draft]:
    """The ping is in the main room, so that tapping it leads there."""
    key, has_a_thread = _bell_key(event.rang), not context.is_in_main_channel
    return [Draft(context.say(key), pictures=[bell_picture(context, key)])] if has_a_thread else []


def found_count(context: Context[PartyView], reveals: tuple[Reveal, ...]) -> str:
    chosen = [one for one in reveals if one.chosen_for != NOBODY]
    found = sum(one.holder == one.chosen_for for one in chosen)
    return context.say("opening-found-count", number=found, total=len(chosen)) if chosen else ""


def bell_picture(context: Context[object], key: str) -> Picture:
    banner = Banner(context.say.part(key, "title"), context.say.part(key, "subtitle"))
    return Picture("bell.png", context.say.part(key, "alt"), partial(draw_opening, banner))


async def open_mine(click: Click[PartyView]) -> None:
    """Who brought them is left for the show."""
    context = await click.context()
    say, party = context.say, context.game
    if not party.is_open:
        raise Refused(Refusal(Reason.NOT_NOW))
    if not party.is_seated:
        raise Problem("mine-not-playing")
    own = [one for one in party.reveals if one.holder == party.viewer]
    if not own:
        raise Problem("mine-none")
    cards = [
        (gift_cards.own_passage(context, gift), gift.photo)
        for gift in await gift_cards.open_gifts(context, own)
    ]
    row: Row = []
    if party.decision:
        row = [button(context, controls.HandOver(), style=ButtonStyle.primary)]
    *first, last = gift_cards.in_messages(cards)
    for draft in first:
        await click.reply(draft)
    await click.reply(replace(last, content=say("mine", number=len(own)), rows=[row]))


def _lingering(drafts: list[Draft], seconds: float) -> list[Draft]:
    return [*drafts[:-1], replace(drafts[-1], linger=seconds)]


def _bell_key(rang: bool) -> str:
    return "opening-bell" if rang else "opening-early"


def _bell(context: Context[PartyView], rang: bool, note: str = "") -> list[Draft]:
    """Everyone is pinged: this is the moment that nobody should miss."""
    key = _bell_key(rang)
    text = layout.lines(context.say(key), note)
    *before, last = layout.pinging(context, context.view.players, text)
    return [*before, replace(last, pictures=[bell_picture(context, key)])]


ROUTES = (bare(controls.OpenMine, open_mine),)
