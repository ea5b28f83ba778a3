"""Who must not draw whom. People are picked from the server, so they need not have joined yet."""

from collections.abc import Callable
from typing import Any, assert_never
from zlib import crc32

import discord
import msgspec

from bot.render.draft import Draft, Row
from bot.tables.session import Refused
from cogs.giftdice.organising import wording
from cogs.giftdice.organising.wording import PartyClick, PartyContext, card
from cogs.table.controls import address, back_button, button, option, selects
from cogs.table.layout import lines, pages, paragraphs
from engine.giftdice import Exclusion, Household, Mutual, OneWay, Why
from engine.giftdice.actions import Allow, Exclude
from engine.table import Player, Reason, Refusal

_PICKED_AT_ONCE = 25
_LIFTABLE_A_PAGE = 100
_ROOM_FOR_THE_LIST = 3500


async def show_exclusions(click: PartyClick, note: str = "") -> None:
    context = await click.host_context()
    say, hosting = context.say, context.game.hosting
    assert hosting
    entries = [f"- {_described(context, one, context.name)}" for one in hosting.exclusions]
    listed = next(iter(pages(entries, _ROOM_FOR_THE_LIST)), say("exclusions-none"))
    cards = [card(lines(listed, wording.more(context, len(entries) - listed.count("\n") - 1)))]
    if hosting.obstacle:
        cards.insert(0, card(wording.obstacle(context, hosting.obstacle)))
    rows: list[Row] = [
        _people(context, "household", least=2),
        _people(context, "mutual", least=2, most=2),
        _people(context, "one-way", most=1),
        [button(context, "lift", 0, disabled=not entries), back_button(context)],
    ]
    after_draw = say("exclusions-after-draw") if context.game.drawn else ""
    await click.panel(Draft(paragraphs(note, say("exclusions-heading"), after_draw), cards, rows))


async def household(click: PartyClick) -> None:
    await _exclude(click, 2, lambda people: [Household(people)])


async def mutual(click: PartyClick) -> None:
    await _exclude(click, 2, lambda people: [Mutual(*people[:2])])


async def one_way(click: PartyClick) -> None:
    await click.host_context()
    if not click.picked_people:
        raise Refused(Refusal(Why.BAD_EXCLUSION))
    async with click.open() as session:
        giver = session.register(click.picked_people[0])
    context = await click.host_context()
    rows = [_people(context, "one-way-to", giver), [_back(context)]]
    await click.panel(Draft(context.say("exclusions-whom", name=context.name(giver)), rows=rows))


async def one_way_to(click: PartyClick) -> None:
    giver = click.number(0)
    if giver not in (await click.record()).people:
        raise Refused(Refusal(Reason.NO_SUCH_PLAYER))
    await _exclude(click, 1, lambda people: [OneWay(giver, receiver) for receiver in people])


async def lift(click: PartyClick) -> None:
    context = await click.host_context()
    say, first = context.say, max(0, click.number(0))
    known = list(_by_fingerprint(context).items())
    options = [
        option(_described(context, one, context.label), fingerprint)
        for fingerprint, one in known[first : first + _LIFTABLE_A_PAGE]
    ]
    rows = selects(context, "lift-now", prompt=say("exclusions-lift-which"), options=options)
    last = [_back(context)]
    if len(known) > first + _LIFTABLE_A_PAGE:
        last.insert(0, button(context, "lift", first + _LIFTABLE_A_PAGE, label=say("button-more")))
    await click.panel(Draft(say("exclusions-lift"), rows=[*rows, last]))


async def lift_now(click: PartyClick) -> None:
    context = await click.host_context()
    if lifted := _by_fingerprint(context).get(click.picked):
        await click.act(Allow((lifted,)))
    await show_exclusions(click, context.say("saved"))


async def _exclude(
    click: PartyClick, least: int, make: Callable[[tuple[Player, ...]], list[Exclusion]]
) -> None:
    context = await click.host_context()
    if len(click.picked_people) < least:
        raise Refused(Refusal(Why.BAD_EXCLUSION))
    async with click.open() as session:
        people = tuple(map(session.register, click.picked_people))
        await click.do(session, Exclude(tuple(make(people))))
    await show_exclusions(click, context.say("saved"))


def _by_fingerprint(context: PartyContext) -> dict[int, Exclusion]:
    """Not by place in the list, which a co-host may have changed since it was shown."""
    assert context.game.hosting
    return {crc32(msgspec.json.encode(one)): one for one in context.game.hosting.exclusions}


def _described(context: PartyContext, exclusion: Exclusion, name: Callable[[Player], str]) -> str:
    match exclusion:
        case OneWay(giver, receiver):
            return context.say("exclusion-one-way", giver=name(giver), receiver=name(receiver))
        case Mutual(first, second):
            return context.say("exclusion-mutual", first=name(first), second=name(second))
        case Household(members):
            return f"{context.say('exclusion-household')} {', '.join(map(name, members))}"
        case _:
            assert_never(exclusion)


def _people(
    context: PartyContext, verb: str, *numbers: int, least: int = 1, most: int = _PICKED_AT_ONCE
) -> Row:
    select: discord.ui.UserSelect[Any] = discord.ui.UserSelect(
        custom_id=address(context, verb, *numbers),
        placeholder=context.say(f"pick-{verb}"),
        min_values=least,
        max_values=most,
    )
    return [select]


def _back(context: PartyContext) -> discord.ui.Button[Any]:
    return button(context, "exclusions", label=context.say("button-back"))
