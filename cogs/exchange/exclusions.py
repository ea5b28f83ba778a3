"""Who must not draw whom. People are picked from the server, so they need not have joined yet."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Any, assert_never
from zlib import crc32

import discord
import msgspec

from bot.render.draft import Draft, Row
from bot.tables import Refused, Session
from cogs.exchange import controls, wording
from cogs.exchange.assignments import drawing
from cogs.exchange.wording import ExchangeClick, ExchangeContext, card, hosts_affairs
from cogs.table.components import address, back_button, button, option, selects
from cogs.table.control_ids import Control, bare, route
from cogs.table.layout import lines, pages, paragraphs
from engine.exchange import Exclusion, Household, Mutual, OneWay, Why
from engine.exchange.actions import Allow, Exclude
from engine.exchange.assignments import MOST_RESHUFFLES
from engine.table import Player, Reason, Refusal

_PICKED_AT_ONCE = 25
_LIFTABLE_A_PAGE = 100
_ROOM_FOR_THE_LIST = 3500


async def show_exclusions(click: ExchangeClick, note: str = "") -> None:
    context = await click.host_context()
    say, hosting = context.say, hosts_affairs(context)
    entries = [f"- {_described(context, one, context.name)}" for one in hosting.exclusions]
    listed = next(iter(pages(entries, _ROOM_FOR_THE_LIST)), say("exclusions-none"))
    cards = [card(lines(listed, wording.more(context, len(entries) - listed.count("\n") - 1)))]
    if hosting.obstacle:
        cards.insert(0, card(wording.obstacle(context, hosting.obstacle)))
    rows: list[Row] = [
        _people(context, controls.Household(), least=2),
        _people(context, controls.Mutual(), least=2, most=2),
        _people(context, controls.OneWay(), most=1),
        [button(context, controls.Lift(0), disabled=not entries), back_button(context)],
    ]
    left = MOST_RESHUFFLES - hosting.reshuffles
    after_draw = say("exclusions-after-draw", number=left) if context.game.exchange.drawn else ""
    await click.panel(Draft(paragraphs(note, say("exclusions-heading"), after_draw), cards, rows))


async def household(click: ExchangeClick) -> None:
    await _exclude(click, 2, lambda people: [Household(people)])


async def mutual(click: ExchangeClick) -> None:
    await _exclude(click, 2, lambda people: [Mutual(*people[:2])])


async def one_way(click: ExchangeClick) -> None:
    await click.host_context()
    if not click.picked_people:
        raise Refused(Refusal(Why.BAD_EXCLUSION))
    async with click.open() as session:
        giver = session.register(click.picked_people[0])
    context = await click.host_context()
    rows = [_people(context, controls.OneWayTo(giver)), [_back(context)]]
    await click.panel(Draft(context.say("exclusions-whom", name=context.name(giver)), rows=rows))


async def one_way_to(click: ExchangeClick, control: controls.OneWayTo) -> None:
    giver = control.giver
    if giver not in (await click.record()).people:
        raise Refused(Refusal(Reason.NO_SUCH_PLAYER))
    await _exclude(click, 1, lambda people: [OneWay(giver, receiver) for receiver in people])


async def lift(click: ExchangeClick, control: controls.Lift) -> None:
    context = await click.host_context()
    say, first = context.say, control.first
    known = list(_by_fingerprint(context).items())
    options = [
        option(_described(context, one, context.label), fingerprint)
        for fingerprint, one in known[first : first + _LIFTABLE_A_PAGE]
    ]
    rows = selects(
        context, controls.LiftNow(), prompt=say("exclusions-lift-which"), options=options
    )
    last = [_back(context)]
    if len(known) > first + _LIFTABLE_A_PAGE:
        last.insert(
            0, button(context, controls.Lift(first + _LIFTABLE_A_PAGE), label=say("button-more"))
        )
    await click.panel(Draft(say("exclusions-lift"), rows=[*rows, last]))


async def lift_now(click: ExchangeClick) -> None:
    context = await click.host_context()
    if lifted := _by_fingerprint(context).get(click.picked):
        async with _changing(click, context) as session:
            await click.do(session, Allow((lifted,)))
    await show_exclusions(click, context.say("saved"))


async def _exclude(
    click: ExchangeClick, least: int, make: Callable[[tuple[Player, ...]], list[Exclusion]]
) -> None:
    context = await click.host_context()
    if len(click.picked_people) < least:
        raise Refused(Refusal(Why.BAD_EXCLUSION))
    async with _changing(click, context) as session:
        people = tuple(map(session.register, click.picked_people))
        await click.do(session, Exclude(tuple(make(people))))
    await show_exclusions(click, context.say("saved"))


def _changing(
    click: ExchangeClick, context: ExchangeContext
) -> AbstractAsyncContextManager[Session]:
    return drawing(click) if context.game.exchange.drawn else click.open()


def _by_fingerprint(context: ExchangeContext) -> dict[int, Exclusion]:
    """Not by place in the list, which a co-host may have changed since it was shown."""
    return {crc32(msgspec.json.encode(one)): one for one in hosts_affairs(context).exclusions}


def _described(
    context: ExchangeContext, exclusion: Exclusion, name: Callable[[Player], str]
) -> str:
    match exclusion:
        case OneWay(giver, receiver):
            return context.say("exclusion-one-way", giver=name(giver), receiver=name(receiver))
        case Mutual(first, second):
            return context.say("exclusion-mutual", first=name(first), second=name(second))
        case Household(members):
            known = [one for one in members if one not in hosts_affairs(context).unnamed]
            others = len(members) - len(known)
            names = [
                *map(name, known),
                *[context.say("exclusion-unnamed", number=others)] * (others > 0),
            ]
            return f"{context.say('exclusion-household')} {', '.join(names)}"
        case _:
            assert_never(exclusion)


def _people(
    context: ExchangeContext, control: Control, *, least: int = 1, most: int = _PICKED_AT_ONCE
) -> Row:
    select: discord.ui.UserSelect[Any] = discord.ui.UserSelect(
        custom_id=address(context, control),
        placeholder=context.say(f"pick-{control.verb}"),
        min_values=least,
        max_values=most,
    )
    return [select]


def _back(context: ExchangeContext) -> discord.ui.Button[Any]:
    return button(context, controls.Exclusions(), label=context.say("button-back"))


ROUTES = (
    bare(controls.Exclusions, show_exclusions),
    bare(controls.Household, household),
    bare(controls.Mutual, mutual),
    bare(controls.OneWay, one_way),
    route(controls.OneWayTo, one_way_to),
    route(controls.Lift, lift),
    bare(controls.LiftNow, lift_now),
)
