"""The show: one gift to a message, and the host's controls for it."""

from collections.abc import Iterator

import discord
from discord import ButtonStyle
from msgspec.structs import replace

from bot.render.context import Context
from bot.render.draft import Draft
from bot.render.markup import as_text
from bot.tables import Refused
from cogs.exchange import leaving
from cogs.exchange.controls import Secret
from cogs.giftdice import controls, gift_cards, labels
from cogs.giftdice.gift_cards import GOLD, OpenedGift
from cogs.table import controls as table_controls
from cogs.table import host_panel, layout
from cogs.table.click import Click
from cogs.table.components import button, confirmation, host_button
from cogs.table.control_ids import bare, route
from cogs.table.presenter import Entry
from engine.giftdice import PartyView
from engine.giftdice.actions import EndWithTheShow, ShowAll, ShowNext
from engine.giftdice.events import Shown, ShownTogether
from engine.giftdice.view import Showing
from engine.table import Reason
from engine.table.actions import ResumePlay


async def one_gift(context: Context[PartyView], event: Shown) -> list[Draft]:
    one = event.reveal
    (gift,) = await gift_cards.open_gifts(context, [one])
    unwraps = gift_cards.unwraps(context, gift, event.number, briefly=False)
    inside = f"## {gift.inside}\u200b" if gift.inside else gift_cards.unknown(context, gift)
    told = layout.lines(inside, gift.link, *await story(context, gift, event))
    shown = Draft(
        layout.lines(f"-# {count(context, event)}", unwraps),
        [discord.Embed(description=told, colour=GOLD)],
        pictures=[gift.photo] if gift.photo else [],
    )
    # In the same message, so that the show keeps its pace.
    for ask in gift_cards.ask_what_it_is(context, [gift]):
        content = layout.lines(shown.content, ask.content.replace("\n", " "))
        shown = replace(shown, content=content, rows=ask.rows, pings=ask.pings)
    return [shown]


async def the_rest(context: Context[PartyView], event: ShownTogether) -> list[Draft]:
    gifts = await gift_cards.open_gifts(context, gift_cards.by_holder(context, event.reveals))
    return [*gift_cards.together(context, gifts), *gift_cards.ask_what_it_is(context, gifts)]


def count(context: Context[PartyView], event: Shown) -> str:
    key = "show-last" if event.number == event.total else "show-count"
    return context.say(key, number=event.number, total=event.total)


async def story(context: Context[PartyView], gift: OpenedGift, event: Shown) -> list[str]:
    say, number = context.say, event.reveal.gift
    hint, giver = (await labels.hints(context, [number])).get(number), event.handed_over_by
    return [
        gift_cards.origin(context, gift),
        say("show-hint", hint=as_text(hint)) if hint else "",
        say("show-stolen", number=event.stolen) if event.stolen else "",
        say("show-handed-over", name=context.name(giver)) if giver else "",
    ]


def table(context: Context[PartyView], phase: Showing) -> Draft:
    """Small, since it moves below each gift."""
    say, pause = context.say, context.view.pause
    if pause:
        text = layout.status(context) if pause.blocked else say("show-paused")
    else:
        text = say("show-running", number=phase.total - phase.shown) if phase.shown else ""
    row = [
        button(context, controls.OpenMine()),
        button(context, controls.ShowNext(phase.shown)),
        button(context, table_controls.Resume() if pause else table_controls.Pause()),
        host_button(context),
    ]
    if phase.shown:
        return Draft(f"-# {text}", rows=[row])
    mine = button(context, controls.OpenMine(), style=ButtonStyle.primary, emoji="🎁")
    rows = [[mine, button(context, Secret())], row[1:]]
    return Draft(layout.lines(say("show-about-to-begin", total=phase.total), text), rows=rows)


def entries(context: Context[PartyView]) -> Iterator[Entry]:
    if isinstance(context.game.phase, Showing):
        yield Entry(controls.ShowNext(), emoji="⏭️", prominent=True)
        yield Entry(controls.ShowAll(), prominent=True)


async def show_next(click: Click[PartyView], control: controls.ShowNext) -> None:
    try:
        await host_panel.direct(click, ShowNext(control.shown))
    except Refused as refused:
        if refused.refusal.reason is not Reason.STALE:
            raise
        await click.show()  # the next gift has just come by itself


async def show_all(click: Click[PartyView]) -> None:
    context = await click.host_context()
    question, label = context.say("show-all-sure"), context.say("button-show-all")
    await click.panel(confirmation(context, question, controls.ShowAllNow(), label))


async def show_all_now(click: Click[PartyView]) -> None:
    await host_panel.direct(click, ShowAll())


async def end(click: Click[PartyView]) -> None:
    """A host who is short of time may still want the show."""
    context = await click.host_context()
    if not context.game.show_to_come:
        await leaving.end(click)
        return
    with_it = button(context, controls.EndWithTheShow(), style=ButtonStyle.primary)
    at_once = button(context, table_controls.EndNow(), style=ButtonStyle.danger)
    rows = [[button(context, table_controls.NeverMind())], [with_it, at_once]]
    await click.panel(Draft(context.say("end-with-the-show-sure"), rows=rows))


async def end_with_the_show(click: Click[PartyView]) -> None:
    async with click.open() as session:
        if session.record.table.pause and not session.record.table.blocked:
            await click.do(session, ResumePlay())
        await click.do(session, EndWithTheShow())
    await click.tell("done")


ROUTES = (
    route(controls.ShowNext, show_next),
    bare(controls.ShowAll, show_all),
    bare(controls.ShowAllNow, show_all_now),
    bare(table_controls.End, end),
    bare(controls.EndWithTheShow, end_with_the_show),
)
