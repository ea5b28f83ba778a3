"""Who must not draw whom. People are picked from the server, so they need not have joined yet."""

from typing import assert_never
from zlib import crc32

import msgspec

from engine.exchange import Exclusion, Household, Mutual, OneWay
from engine.exchange.assignments import MAX_RESHUFFLES
from engine.table import Player
from service.use_cases import draw
from ui.core import people
from ui.core.click import Page
from ui.core.components import button, option, selects
from ui.core.controls import Controls, Count, Trait
from ui.core.layout import pages
from ui.core.messages import Message, Row
from ui.core.panels import back_button
from ui.core.text import Style, Text, concat, join, lines, paragraphs, split_lines, styled
from ui.exchange import wording
from ui.exchange.wording import ExchangeClick, ExchangeContext, host_view

_LIFTABLE_PER_PAGE = 100
_ROOM_FOR_THE_LIST = 3500

controls = Controls()


@controls.add("exclusions")
async def show(click: ExchangeClick, *, saved: bool = False) -> None:
    context = await click.host_context()
    say, hosting = context.say, host_view(context)
    entries = [styled(Style.ITEM, _described(context, one)) for one in hosting.exclusions]
    listed = next(iter(pages(entries, _ROOM_FOR_THE_LIST)), say("exclusions-none"))
    left_out = wording.more(context, len(entries) - len(split_lines(listed)))
    obstacle = wording.obstacle(context, hosting.obstacle) if hosting.obstacle else ""
    rows: list[Row] = [
        *(people.row(context, question) for question in (_household(), _mutual(), _giver())),
        [button(context, lift(0), disabled=not entries), back_button(context, Page.GUESTS)],
    ]
    left = MAX_RESHUFFLES - hosting.reshuffles
    after_draw = say("exclusions-after-draw", number=left) if context.game.exchange.drawn else ""
    text = paragraphs(say("saved") if saved else "", say("exclusions-heading"), after_draw)
    await click.panel(Message(text, wording.cards([obstacle, lines(listed, left_out)]), rows))


@controls.add("household", Trait.PICKS_PEOPLE)
async def household(click: ExchangeClick) -> None:
    if (picked := await people.picked(click, _household())) is not None:
        await draw.add_household(click.actor, picked)
        await show.handle(click, saved=True)


@controls.add("mutual", Trait.PICKS_PEOPLE)
async def mutual(click: ExchangeClick) -> None:
    if (picked := await people.picked(click, _mutual())) is not None:
        await draw.keep_apart(click.actor, picked)
        await show.handle(click, saved=True)


@controls.add("one-way", Trait.PICKS_PEOPLE)
async def one_way(click: ExchangeClick) -> None:
    if (picked := await people.picked(click, _giver())) is None:
        return
    giver = await draw.name_giver(click.actor, picked)
    context = await click.host_context()
    rows = [people.row(context, people.Question(one_way_to(giver))), [back_button(context, show())]]
    await click.panel(Message(context.say("exclusions-whom", name=context.name(giver)), rows=rows))


@controls.add("one-way-to", Trait.PICKS_PEOPLE)
async def one_way_to(click: ExchangeClick, giver: Player) -> None:
    if (picked := await people.picked(click, people.Question(one_way_to(giver)))) is not None:
        await draw.forbid_drawing(click.actor, giver, picked)
        await show.handle(click, saved=True)


@controls.add("lift")
async def lift(click: ExchangeClick, first: Count) -> None:
    context = await click.host_context()
    say, known, end = context.say, [*_by_fingerprint(context).items()], first + _LIFTABLE_PER_PAGE
    options = [
        option(_described(context, one), fingerprint) for fingerprint, one in known[first:end]
    ]
    rows = selects(context, lift_now(), prompt=say("exclusions-lift-which"), options=options)
    more = [button(context, lift(end), label=say("button-more"))] if known[end:] else []
    last = [*more, back_button(context, show())]
    await click.panel(Message(say("exclusions-lift"), rows=[*rows, last]))


@controls.add("lift-now")
async def lift_now(click: ExchangeClick) -> None:
    if lifted := _by_fingerprint(await click.host_context()).get(click.inputs.picked):
        await draw.lift_exclusion(click.actor, lifted)
    await show.handle(click, saved=True)


def _household() -> people.Question:
    return people.Question(household(), least=2)


def _mutual() -> people.Question:
    return people.Question(mutual(), least=2, most=2)


def _giver() -> people.Question:
    return people.Question(one_way(), most=1)


def _by_fingerprint(context: ExchangeContext) -> dict[int, Exclusion]:
    """Not by place in the list, which a co-host may have changed since it was shown."""
    return {crc32(msgspec.json.encode(one)): one for one in host_view(context).exclusions}


def _described(context: ExchangeContext, exclusion: Exclusion) -> Text:
    say, name = context.say, context.name
    match exclusion:
        case OneWay(giver, receiver):
            return say("exclusion-one-way", giver=name(giver), receiver=name(receiver))
        case Mutual(first, second):
            return say("exclusion-mutual", first=name(first), second=name(second))
        case Household(members):
            known = [one for one in members if one not in host_view(context).unnamed]
            others = len(members) - len(known)
            unnamed = say("exclusion-unnamed", number=others) if others else ""
            return concat(say("exclusion-household"), " ", join(", ", [*map(name, known), unnamed]))
        case _:
            assert_never(exclusion)
