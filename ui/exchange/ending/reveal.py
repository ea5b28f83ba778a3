"""Revealing the Santas: all of them as a show, or one by their own choice."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from engine.exchange import Kind, RefusalReason, events
from engine.exchange.actions import RevealMyself, RevealSantas
from engine.exchange.view import GuestView
from engine.table import Refusal
from service.errors import Refused
from ui.core.components import button
from ui.core.controls import Controls
from ui.core.layout import short_name
from ui.core.messages import ButtonStyle, Message
from ui.core.panels import Entry, act_and_show_panel, confirmation
from ui.core.text import lines, paragraphs
from ui.exchange.ending import souvenir
from ui.exchange.wording import (
    ExchangeClick,
    ExchangeContext,
    act_and_show_secret,
    back_to_secret,
    guest_view,
    host_view,
)

BEAT = 5.0
"""Seconds between two messages of the show."""
_MAX_MESSAGES = 20
_NAME_LENGTH = 32

controls = Controls()


def extras(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    own = mine.parcel(Kind.ORDINARY)
    if own and not (own.closed or own.revealed):
        yield Entry(reveal_me(own.serial), emoji="🎭")


@controls.add("reveal")
async def reveal_all(click: ExchangeClick) -> None:
    context = await click.host_context()
    say, hosting = context.say, host_view(context)
    if hosting.cannot_reveal:
        raise Refused(hosting.cannot_reveal)
    santas = (one for one in hosting.post if one.kind is Kind.ORDINARY and not hosting.all_arrived)
    under_way = sum(one.parcels - one.received for one in santas)
    question = paragraphs(
        say("reveal-sure"), say("reveal-early", number=under_way) if under_way else ""
    )
    await click.panel(confirmation(context, question, reveal_now()))


@controls.add("reveal-now")
async def reveal_now(click: ExchangeClick) -> None:
    await act_and_show_panel(click, RevealSantas(), "reveal-begun")


async def announcement(context: ExchangeContext, event: events.SantasRevealed) -> list[Message]:
    """One Santa a message, or a few in a big party, so that it is over in two minutes."""
    say, pairs = context.say, event.pairs
    named = [[short_name(context, one, _NAME_LENGTH) for one in pair] for pair in pairs]
    told = [
        say.one_of("reveal-pair", place, santa=santa, name=name)
        for place, (santa, name) in enumerate(named)
    ]
    if say.in_browser:  # a page shows them all at once
        return [Message(lines(say("reveal-opening"), *told))]
    step = ceil(len(pairs) / _MAX_MESSAGES)
    messages = [
        Message(lines(say("reveal-opening"), say("reveal-next", name=named[0][1])), linger=BEAT)
    ]
    for first in range(0, len(pairs), step):
        coming = named[first + step :]
        tease = say("reveal-next", name=coming[0][1]) if coming else ""
        messages.append(Message(lines(*told[first : first + step], tease), linger=BEAT))
    pictures = [await souvenir.picture(context, partial(souvenir.of_the_santas, context))]
    return [*messages, Message(say("reveal-closing"), pictures=pictures)]


@controls.add("reveal-me")
async def reveal_me(click: ExchangeClick, serial: int) -> None:
    context = await click.context()
    say, parcel = context.say, guest_view(context).parcel(Kind.ORDINARY, serial)
    if parcel is None:
        raise Refused(Refusal(RefusalReason.ASSIGNMENT_CHANGED))
    sure = button(context, reveal_me_now(serial), style=ButtonStyle.DANGER)
    await click.panel(
        Message(
            say("reveal-me-sure", name=context.name(parcel.to)),
            rows=[[back_to_secret(context), sure]],
        )
    )


@controls.add("reveal-me-now")
async def reveal_me_now(click: ExchangeClick, serial: int) -> None:
    await act_and_show_secret(click, RevealMyself(serial), "passed-on")
