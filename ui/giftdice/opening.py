"""The opening: the bell, and then the gifts, all together or each in private."""

from functools import partial

from msgspec.structs import replace

from engine.giftdice import PartyView
from engine.giftdice.events import (
    READING_PER_GIFT,
    CalledBack,
    Described,
    Opened,
    OpenedInPrivate,
    Reveal,
)
from engine.table import NOBODY, Reason, Refusal, Stage
from service.errors import Problem, Refused
from service.timings import Timings
from ui.core.click import Click
from ui.core.components import button
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import pinging, roster
from ui.core.messages import ButtonStyle, Message, Picture, Row
from ui.core.text import Text, lines
from ui.giftdice import gift_cards, moves
from ui.giftdice.pictures import Banner, draw_opening

controls = Controls()


async def together(context: Context[PartyView], event: Opened, timings: Timings) -> list[Message]:
    gifts = await gift_cards.open_gifts(context, gift_cards.by_holder(context, event.reveals))
    names = roster(context, event.empty_handed, 2000)
    empty_handed = context.say("opening-empty-handed", names=names) if names else ""
    shown = gift_cards.together(context, gifts, found_count(context, event.reveals), empty_handed)
    shown += gift_cards.ask_what_it_is(context, gifts)
    bell = _bell(context, event.rang)
    if not event.rang:  # a host who ends the party wants it over
        return [*bell, *shown]
    reading = min(READING_PER_GIFT * len(gifts), timings.longest_reading)
    return [*_lingering(bell, timings.suspense), *_lingering(shown, reading)]


def in_private(context: Context[PartyView], event: OpenedInPrivate) -> list[Message]:
    over = context.view.stage is Stage.OVER
    return _bell(context, event.rang, "" if over else context.say("opening-in-private"))


def called_back(context: Context[PartyView], event: CalledBack) -> list[Message]:
    """The ping is in the main room, so that tapping it leads there."""
    key, has_a_thread = _bell_key(event.rang), not context.is_in_main_channel
    return (
        [Message(context.say(key), pictures=[bell_picture(context, key)])] if has_a_thread else []
    )


async def described(context: Context[PartyView], event: Described) -> list[Message]:
    (gift,) = await gift_cards.open_gifts(context, [event.reveal])
    bringer, holder = map(context.name, (event.reveal.bringer, event.reveal.holder))
    text = context.say("described", bringer=bringer, name=holder, gift=gift.inside)
    return [Message(text)] if gift.inside else []


def found_count(context: Context[PartyView], reveals: tuple[Reveal, ...]) -> Text:
    chosen = [one for one in reveals if one.chosen_for != NOBODY]
    found = sum(one.holder == one.chosen_for for one in chosen)
    return context.say("opening-found-count", number=found, total=len(chosen)) if chosen else ""


def bell_picture(context: Context[object], key: str) -> Picture:
    banner = Banner(
        context.say.part(key, "title"), context.say.part(key, "subtitle"), context.is_plain
    )
    return Picture("bell.png", context.say.part(key, "alt"), partial(draw_opening, banner))


@controls.add("open-mine")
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
        row = [button(context, moves.hand_over(), style=ButtonStyle.PRIMARY)]
    *first, last = gift_cards.in_messages(cards)
    for message in first:
        await click.reply(message)
    await click.reply(replace(last, text=say("mine", number=len(own)), rows=[row]))


def _lingering(messages: list[Message], seconds: float) -> list[Message]:
    return [*messages[:-1], replace(messages[-1], linger=seconds)]


def _bell_key(rang: bool) -> str:
    return "opening-bell" if rang else "opening-early"


def _bell(context: Context[PartyView], rang: bool, note: Text = "") -> list[Message]:
    """Everyone is pinged: this is the moment that nobody should miss."""
    key = _bell_key(rang)
    text = lines(context.say(key), note)
    ping = pinging(context, context.view.players, text)
    return [replace(ping, pictures=[bell_picture(context, key)])]
