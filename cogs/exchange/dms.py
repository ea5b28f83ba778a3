"""DMs. Each is made from its reader's view as it is when sent, and links to the party."""

from collections.abc import Sequence
from typing import Any, TypeAlias, assert_never

import discord

from bot.render.draft import Draft
from cogs.exchange import wording
from cogs.exchange.wording import ExchangeContext, card
from cogs.table.layout import lines, paragraphs, timestamp
from engine.exchange import Kind, Progress, Topic, events
from engine.exchange.events import HostTopic
from engine.exchange.state import Status
from engine.exchange.todo import worth_a_reminder
from engine.exchange.view import Mine, Outgoing

_Body: TypeAlias = tuple[str, Sequence[str]]
"""What the DM says, and the longer passages that follow it."""

_DETAILS = {Topic.DATE, Topic.BUDGET, Topic.KIND}
_ASSIGNMENTS = {Topic.GAG, Topic.ORDINARY, Topic.PRIZE, Topic.REDRAWN}


async def word(context: ExchangeContext, dm: events.ExchangeDm, command: str) -> Draft | None:
    """None if what the DM was to say no longer holds."""
    if (body := await _body(context, dm)) is None:
        return None
    say, (text, passages) = context.say, body
    heading, footer = say("dm-heading", title=wording.title(context)), ""
    if isinstance(dm, events.ForHost):
        footer = say("dm-footer-host", link=context.channel_link)
    elif context.game.exchange.mine:
        footer = say("dm-footer", link=context.channel_link, command=command)
    link: discord.ui.Button[Any] = discord.ui.Button(
        label=say("button-open"), url=context.channel_link
    )
    cards = [card(passage) for passage in passages if passage]
    return Draft(paragraphs(lines(heading, text), footer), cards, [[link]])


async def _body(context: ExchangeContext, dm: events.ExchangeDm) -> _Body | None:
    exchange = context.game.exchange
    if isinstance(dm, events.News):
        return await _news(context)
    if exchange.progress is Progress.CALLED_OFF:
        return None
    if isinstance(dm, events.ForHost):
        return _for_host(context, dm.topic)
    if isinstance(dm, events.TurnedAway):
        return None if exchange.mine else (context.say("dm-turned-away"), ())
    if isinstance(dm, events.Expiring):
        return _expiring(context, dm.at)
    if (mine := exchange.mine) is None:
        return None
    match dm:
        case events.Assigned():
            if exchange.progress is Progress.PLAYED:
                return None
            told, passages = await _assignments(context, mine, mine.outgoing)
            return paragraphs(context.say("dm-assigned"), told, wording.details(context)), passages
        case events.Reminder():
            return _reminder(context, mine)
        case events.Asked(number=number):
            return await _question(context, mine, number)
        case events.Answered(number=number):
            return await _answer(context, mine, number)
        case events.Ship():
            return await _where_to_ship(context, mine)
        case _:
            assert_never(dm)


async def _news(context: ExchangeContext) -> _Body | None:
    exchange = context.game.exchange
    topics, mine = exchange.standing.untold, exchange.mine
    if mine is None:
        last = [topic for topic in topics if topic in (Topic.REMOVED, Topic.CALLED_OFF)]
        return (wording.news(context, last), ()) if last else None
    if not topics:
        return None
    passages: list[str] = []
    if _ASSIGNMENTS.intersection(topics):
        told, passages = await _assignments(context, mine, mine.outgoing)
    else:
        told = wording.gaps(context, mine) if Topic.GIVER in topics else ""
        for parcel in mine.outgoing:
            passages.append(
                await wording.wishlist(context, parcel) if Topic.WISHLIST in topics else ""
            )
            passages.append(
                await wording.address(context, parcel) if Topic.ADDRESS in topics else ""
            )
    details = wording.details(context) if (_DETAILS | _ASSIGNMENTS).intersection(topics) else ""
    return paragraphs(wording.news(context, topics), told, details), passages


async def _assignments(
    context: ExchangeContext, mine: Mine, parcels: Sequence[Outgoing]
) -> tuple[str, list[str]]:
    names = [wording.assignment(context, parcel) for parcel in parcels]
    passages = [await wording.wishlist(context, parcel) for parcel in parcels]
    passages += [await wording.address(context, parcel) for parcel in parcels]
    return paragraphs(*names, wording.gaps(context, mine)), list(dict.fromkeys(passages))


def _reminder(context: ExchangeContext, mine: Mine) -> _Body | None:
    exchange = context.game.exchange
    pressing = worth_a_reminder(has_game=exchange.has_game)
    if exchange.progress is not Progress.OPEN or not pressing.intersection(mine.todo):
        return None
    to_do = lines(context.say("dm-reminder"), *(wording.todo(context, one) for one in mine.todo))
    return paragraphs(to_do, wording.details(context)), ()


def _for_host(context: ExchangeContext, topic: HostTopic) -> _Body | None:
    exchange = context.game.exchange
    if (hosting := exchange.hosting) is None:
        return None
    holds = {
        HostTopic.ASKING: bool(hosting.asking),
        HostTopic.GAPS: bool(hosting.missing_names or hosting.missing_givers),
        HostTopic.DRAW: not exchange.drawn and exchange.progress is Progress.OPEN,
    }
    names = wording.some_names(context, hosting.asking, 10, 600)
    told = context.say(f"dm-host-{topic}", names=names, number=len(hosting.asking))
    details = wording.details(context) if topic is HostTopic.DRAW else ""
    return (paragraphs(told, details), ()) if holds[topic] else None


def _expiring(context: ExchangeContext, at: float) -> _Body | None:
    if context.game.exchange.progress is not Progress.OPEN:
        return None
    keep = "dm-expiring-host" if context.view.hosting else "dm-expiring-guest"
    return lines(closing_soon(context, at), context.say(keep, link=context.channel_link)), ()


def closing_soon(context: ExchangeContext, at: float) -> str:
    key = "closing-drawn" if context.game.exchange.drawn else "closing-undrawn"
    return context.say(key, date=timestamp(at, "D"))


async def _question(context: ExchangeContext, mine: Mine, number: int) -> _Body | None:
    for one in mine.inbox:
        if one.number == number and not (one.answer or mine.muted):
            heading = context.say(f"question-from-{one.kind}")
            told = context.say("dm-asked", link=context.channel_link)
            return told, [await wording.conversation(context, one, heading)]
    return None


async def _answer(context: ExchangeContext, mine: Mine, number: int) -> _Body | None:
    for parcel in mine.outgoing:
        for one in parcel.asked:
            if one.number == number:
                heading = context.say("question-to", name=context.name(parcel.to))
                return context.say("news-answer"), [
                    await wording.conversation(context, one, heading)
                ]
    return None


async def _where_to_ship(context: ExchangeContext, mine: Mine) -> _Body:
    say = context.say
    told, notes = [say("ship-nothing")], []
    for parcel in mine.outgoing:
        if parcel.status in (Status.SENT, Status.RECEIVED):
            continue
        if parcel.kind is Kind.PRIZE:
            told[0] = wording.assignment(context, parcel)
        else:
            told.append(say("ship-ordinary", name=context.name(parcel.to)))
        notes.append(await wording.address(context, parcel))
    if any(not parcel.received for parcel in mine.incoming):
        told.append(say("ship-incoming" if mine.has_address else "ship-incoming-no-address"))
    return paragraphs(*told, say("ship-mark", link=context.channel_link)), list(
        dict.fromkeys(notes)
    )
