"""Joining, asking to be let in, and the hosts' answer."""

from bot.render.draft import Draft
from bot.tables import Refused
from cogs.exchange import controls, regions
from cogs.exchange.assignments import drawing
from cogs.exchange.my_secret import show_secret
from cogs.exchange.wording import ExchangeClick, ExchangeContext, hosts_affairs, some_names
from cogs.table import controls as table_controls
from cogs.table.components import back_button, person_selects
from cogs.table.control_ids import bare, route
from cogs.table.host_panel import act_and_show_panel, show_panel
from cogs.table.layout import paragraphs
from engine.exchange import Progress, Why
from engine.exchange.actions import AnswerMove, AskToJoin, CloseSignup, TurnAway
from engine.table import Player, Reason, Refusal
from engine.table.actions import Admit, Join

_ASKERS_OFFERED = 50


async def join(click: ExchangeClick) -> None:
    try:
        joined = await _join_or_ask(click)
    except Refused as refused:
        if refused.refusal.reason is Why.REGION_FIRST:
            context = await click.context()
            rows = regions.select(context, controls.JoinFrom())
            await click.panel(Draft(context.say("region-first"), rows=rows))
        elif refused.refusal.reason is Reason.ALREADY_JOINED:
            await show_secret(click, (await click.catalogue())("already-in"))
        else:
            raise
        return
    if joined:
        await click.show_table()
        await show_secret(click, (await click.catalogue())("joined"))
    else:
        await click.tell("asked-to-join")


async def join_from(click: ExchangeClick) -> None:
    await regions.pick(click)
    await join(click)


async def pick_region(click: ExchangeClick) -> None:
    await regions.pick(click)
    await show_secret(click, (await click.catalogue())("saved"))


async def _join_or_ask(click: ExchangeClick) -> bool:
    """False if they have had to ask the hosts."""
    try:
        await click.act(Join())
    except Refused as refused:
        if refused.refusal.reason is not Why.MUST_ASK:
            raise
        await click.act(AskToJoin())
        return False
    return True


async def let_in(click: ExchangeClick, note: str = "") -> None:
    context = await click.host_context()
    say, exchange = context.say, context.game.exchange
    asking = _waiting(context)
    if not asking:
        await show_panel(click, note or say("let-in-nobody"))
        return
    some = asking[:_ASKERS_OFFERED]
    rows = [
        *person_selects(context, controls.LetInWhom(), prompt=say("let-in-whom"), players=some),
        *person_selects(context, controls.TurnAway(), prompt=say("turn-away-whom"), players=some),
        [back_button(context)],
    ]
    repairs = exchange.drawn and exchange.progress is Progress.OPEN
    heading = say("let-in-heading", names=some_names(context, asking, 20, 900))
    text = paragraphs(
        note, heading, regions.requests(context), say("let-in-repairs") if repairs else ""
    )
    await click.panel(Draft(text, rows=rows))


async def let_in_whom(click: ExchangeClick) -> None:
    context = await click.host_context()
    if click.picked not in _waiting(context):
        raise Refused(Refusal(Why.NOT_ASKING))
    moves = click.picked in context.game.exchange.guests
    async with drawing(click) as session:
        await click.do(session, AnswerMove(click.picked, True) if moves else Admit(click.picked))
    await let_in(click, context.say("let-in-done", name=context.name(click.picked)))


async def turn_away(click: ExchangeClick) -> None:
    context = await click.host_context()
    moves = click.picked in context.game.exchange.guests
    await click.act(AnswerMove(click.picked, False) if moves else TurnAway(click.picked))
    await let_in(click, context.say("turned-away", name=context.name(click.picked)))


def _waiting(context: ExchangeContext) -> list[Player]:
    """To be let in to the party, or to another region."""
    hosting = hosts_affairs(context)
    return [*hosting.asking, *(player for player, _ in hosting.moving)]


async def signup(click: ExchangeClick, control: controls.Signup) -> None:
    key = "signup-closed" if control.closed else "signup-opened"
    await act_and_show_panel(click, CloseSignup(control.closed), key)


ROUTES = (
    bare(table_controls.Join, join),
    bare(controls.JoinFrom, join_from),
    bare(controls.Region, pick_region),
    bare(controls.LetIn, let_in),
    bare(controls.LetInWhom, let_in_whom),
    bare(controls.TurnAway, turn_away),
    route(controls.Signup, signup),
)
