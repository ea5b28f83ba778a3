"""Revealing the Santas: all of them as a show, or one by their own choice."""

from functools import partial
from math import ceil

from discord import ButtonStyle

from bot.render.draft import Draft
from bot.tables import Refused
from cogs.exchange import controls, souvenir
from cogs.exchange.my_secret import show_secret
from cogs.exchange.wording import ExchangeClick, ExchangeContext, hosts_affairs, own_affairs
from cogs.table.components import button, confirmation
from cogs.table.control_ids import bare, route
from cogs.table.host_panel import act_and_show_panel
from cogs.table.layout import lines, paragraphs, short_name
from engine.exchange import Kind, Why, events
from engine.exchange.actions import RevealMyself, RevealSantas
from engine.table import Refusal

BEAT = 5.0
"""Seconds between two messages of the show."""
_MOST_MESSAGES = 20
_NAME_LENGTH = 32


async def reveal(click: ExchangeClick) -> None:
    context = await click.host_context()
    say, hosting = context.say, hosts_affairs(context)
    if hosting.cannot_reveal:
        raise Refused(hosting.cannot_reveal)
    santas = (one for one in hosting.post if one.kind is Kind.ORDINARY and not hosting.all_arrived)
    under_way = sum(one.parcels - one.received for one in santas)
    question = paragraphs(
        say("reveal-sure"), say("reveal-early", number=under_way) if under_way else ""
    )
    await click.panel(confirmation(context, question, controls.RevealNow()))


async def reveal_now(click: ExchangeClick) -> None:
    await act_and_show_panel(click, RevealSantas(), "reveal-begun")


async def show(context: ExchangeContext, event: events.SantasRevealed) -> list[Draft]:
    """One Santa a message, or a few in a big party, so that it is over in two minutes."""
    say, pairs = context.say, event.pairs
    named = [[short_name(context, one, _NAME_LENGTH) for one in pair] for pair in pairs]
    told = [
        say.one_of("reveal-pair", place, santa=santa, name=name)
        for place, (santa, name) in enumerate(named)
    ]
    size = ceil(len(pairs) / _MOST_MESSAGES)
    drafts = [
        Draft(lines(say("reveal-opening"), say("reveal-next", name=named[0][1])), linger=BEAT)
    ]
    for first in range(0, len(pairs), size):
        coming = named[first + size :]
        tease = say("reveal-next", name=coming[0][1]) if coming else ""
        drafts.append(Draft(lines(*told[first : first + size], tease), linger=BEAT))
    pictures = [await souvenir.picture(context, partial(souvenir.of_the_santas, context))]
    return [*drafts, Draft(say("reveal-closing"), pictures=pictures)]


async def reveal_me(click: ExchangeClick, control: controls.RevealMe) -> None:
    context = await click.context()
    say, parcel = context.say, own_affairs(context).parcel(Kind.ORDINARY, control.serial)
    if parcel is None:
        raise Refused(Refusal(Why.ASSIGNMENT_CHANGED))
    back = button(context, controls.Secret(), label=say("button-back"))
    sure = button(context, controls.RevealMeNow(control.serial), style=ButtonStyle.danger)
    await click.panel(
        Draft(say("reveal-me-sure", name=context.name(parcel.to)), rows=[[back, sure]])
    )


async def reveal_me_now(click: ExchangeClick, control: controls.RevealMeNow) -> None:
    await click.act(RevealMyself(control.serial))
    await show_secret(click, (await click.catalogue())("passed-on"))


ROUTES = (
    bare(controls.Reveal, reveal),
    bare(controls.RevealNow, reveal_now),
    route(controls.RevealMe, reveal_me),
    route(controls.RevealMeNow, reveal_me_now),
)
