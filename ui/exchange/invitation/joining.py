"""Joining, asking to be let in, and the hosts' answer."""

from engine.exchange import Progress, RefusalReason
from engine.exchange.actions import CloseSignup
from engine.table import Player, Reason, Refusal
from service.errors import Refused
from service.use_cases import draw, guests
from ui.core.components import person_selects
from ui.core.controls import Controls, Trait
from ui.core.messages import Message
from ui.core.panels import act_and_show_panel, back_button
from ui.core.text import Text, paragraphs
from ui.exchange import regions
from ui.exchange.wording import ExchangeClick, ExchangeContext, host_view, some_names
from ui.lobby.joining import take_seat

_ASKERS_OFFERED = 50

controls = Controls()


@controls.instead_of(take_seat)
async def join_party(click: ExchangeClick) -> None:
    try:
        joined = await guests.join_or_ask(click.actor)
    except Refused as refused:
        context = await click.context()
        if refused.refusal.reason is RefusalReason.REGION_FIRST:
            rows = regions.select(context, join_from())
            await click.panel(Message(context.say("region-first"), rows=rows))
        elif refused.refusal.reason is Reason.ALREADY_JOINED:
            await click.show_secret(context.say("already-in"))
        else:
            raise
        return
    if joined:
        await click.show_table()
        await click.show_secret(await click.say("joined"))
    else:
        await click.tell("asked-to-join")


@controls.add("join-from", Trait.FOR_OUTSIDERS)
async def join_from(click: ExchangeClick) -> None:
    await guests.pick_region(click.actor, click.inputs.picked)
    await join_party.handle(click)


@controls.add("region")
async def pick_region(click: ExchangeClick) -> None:
    await guests.pick_region(click.actor, click.inputs.picked)
    await click.show_secret(await click.say("saved"))


@controls.add("let-in")
async def let_in(click: ExchangeClick, *, note: Text = "") -> None:
    context = await click.host_context()
    say, exchange = context.say, context.game.exchange
    if not (asking := _waiting(context)):
        await click.show_panel(note or say("let-in-nobody"))
        return
    some = asking[:_ASKERS_OFFERED]
    rows = [
        *person_selects(
            context, let_in_whom(), prompt=say("let-in-whom"), players=some, emoji="✅"
        ),
        *person_selects(
            context, turn_away(), prompt=say("turn-away-whom"), players=some, emoji="🚫"
        ),
        [back_button(context)],
    ]
    heading = say("let-in-heading", names=some_names(context, asking, 20, 900))
    repairs = say("let-in-repairs") if exchange.drawn and exchange.progress is Progress.OPEN else ""
    text = paragraphs(note, heading, regions.requests(context), repairs)
    await click.panel(Message(text, rows=rows))


@controls.add("let-in-whom")
async def let_in_whom(click: ExchangeClick) -> None:
    context, player = await click.host_context(), click.inputs.picked
    if player not in _waiting(context):
        raise Refused(Refusal(RefusalReason.NOT_ASKING))
    await draw.let_in(click.actor, player)
    await let_in.handle(click, note=context.say("let-in-done", name=context.name(player)))


@controls.add("turn-away")
async def turn_away(click: ExchangeClick) -> None:
    context, player = await click.host_context(), click.inputs.picked
    await draw.turn_away(click.actor, player)
    await let_in.handle(click, note=context.say("turned-away", name=context.name(player)))


@controls.add("signup")
async def signup(click: ExchangeClick, closed: bool) -> None:
    key = "signup-closed" if closed else "signup-opened"
    await act_and_show_panel(click, CloseSignup(closed), key)


def _waiting(context: ExchangeContext) -> list[Player]:
    """To be let in to the party, or to another region."""
    hosting = host_view(context)
    return [*hosting.asking, *(player for player, _ in hosting.moving)]
