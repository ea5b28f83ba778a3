"""The show: one gift to a message, and the host's controls for it."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.giftdice import PartyView
from engine.giftdice.actions import EndWithTheShow, ShowAll, ShowNext
from engine.giftdice.events import Shown, ShownTogether
from engine.giftdice.view import Showing
from engine.table import Reason
from service.errors import Refused
from service.use_cases import hosting
from ui.core.click import Click
from ui.core.components import button
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import status
from ui.core.messages import ButtonStyle, Card, Message
from ui.core.panels import Entry, act_and_show_either, confirmation, host_button, never_mind
from ui.core.text import Mention, Style, Text, join, lines, small, styled
from ui.exchange.invitation import leaving
from ui.exchange.wording import secret
from ui.giftdice import gift_cards, labels, opening
from ui.giftdice.gift_cards import GOLD, OpenedGift
from ui.host import in_play

controls = Controls()


async def one_gift(context: Context[PartyView], event: Shown) -> list[Message]:
    one = event.reveal
    (gift,) = await gift_cards.open_gifts(context, [one])
    unwraps = gift_cards.unwraps(context, gift, event.number, briefly=False)
    inside = styled(Style.HEADING, gift.inside) or gift_cards.unknown(context, gift)
    told = Card(lines(inside, gift.link, *await story(context, gift, event)), GOLD)
    text = lines(small(count(context, event)), unwraps)
    shown = Message(text, [told], pictures=[gift.photo] if gift.photo else [])
    # In the same message, so that the show keeps its pace.
    for ask in gift_cards.ask_what_it_is(context, [gift]):
        named = [Mention(user, context.name(one.bringer)) for user in ask.pings]
        asking = join(" ", [*named, ask.text])
        shown = replace(shown, text=lines(text, asking), rows=ask.rows)
    return [shown]


async def the_rest(context: Context[PartyView], event: ShownTogether) -> list[Message]:
    gifts = await gift_cards.open_gifts(context, gift_cards.by_holder(context, event.reveals))
    return [*gift_cards.together(context, gifts), *gift_cards.ask_what_it_is(context, gifts)]


def count(context: Context[PartyView], event: Shown) -> Text:
    key = "show-last" if event.number == event.total else "show-count"
    return context.say(key, number=event.number, total=event.total)


async def story(context: Context[PartyView], gift: OpenedGift, event: Shown) -> list[Text]:
    say, number = context.say, event.reveal.gift
    hint, giver = (await labels.hints(context, [number])).get(number), event.handed_over_by
    return [
        gift_cards.origin(context, gift),
        say("show-hint", hint=hint) if hint else "",
        say("show-stolen", number=event.stolen) if event.stolen else "",
        say("show-handed-over", name=context.name(giver)) if giver else "",
    ]


def table(context: Context[PartyView], phase: Showing) -> Message:
    """Small, since it moves below each gift."""
    say, pause = context.say, context.view.pause
    if pause:
        text = status(context) if pause.blocked else say("show-paused")
    else:
        text = say("show-running", number=phase.total - phase.shown) if phase.shown else ""
    row = [
        button(context, opening.open_mine()),
        button(context, show_next(phase.shown)),
        in_play.pause_button(context),
        host_button(context),
    ]
    if phase.shown:
        return Message(small(text), rows=[row])
    mine = button(context, opening.open_mine(), style=ButtonStyle.PRIMARY, emoji="🎁")
    rows = [[mine, button(context, secret())], row[1:]]
    return Message(lines(say("show-about-to-begin", total=phase.total), text), rows=rows)


def entries(context: Context[PartyView]) -> Iterator[Entry]:
    if isinstance(context.game.phase, Showing):
        yield Entry(show_next(), emoji="⏭️", prominent=True)
        yield Entry(show_all(), prominent=True)


@controls.add("show-next")
async def show_next(click: Click[PartyView], shown: int | None = None) -> None:
    """On the table it says how many gifts had been shown, so that a late tap skips none."""
    try:
        await act_and_show_either(click, ShowNext(shown))
    except Refused as refused:
        if refused.refusal.reason is not Reason.STALE:
            raise
        await click.show()  # the next gift has just come by itself


@controls.add("show-all")
async def show_all(click: Click[PartyView]) -> None:
    context = await click.host_context()
    question, label = context.say("show-all-sure"), context.say("button-show-all")
    await click.panel(confirmation(context, question, show_all_now(), label))


@controls.add("show-all-now")
async def show_all_now(click: Click[PartyView]) -> None:
    await act_and_show_either(click, ShowAll())


@controls.instead_of(in_play.end)
async def end(click: Click[PartyView]) -> None:
    """A host who is short of time may still want the show."""
    context = await click.host_context()
    if not context.game.show_to_come:
        await leaving.end.handle(click)
        return
    with_it = button(context, end_with_the_show(), style=ButtonStyle.PRIMARY)
    at_once = button(context, in_play.end_now(), style=ButtonStyle.DANGER)
    rows = [[button(context, never_mind())], [with_it, at_once]]
    await click.panel(Message(context.say("end-with-the-show-sure"), rows=rows))


@controls.add("end-with-the-show")
async def end_with_the_show(click: Click[PartyView]) -> None:
    await hosting.resume_and(click.actor, EndWithTheShow())
    await click.tell("done")
