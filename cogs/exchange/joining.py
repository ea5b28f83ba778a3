"""Joining, asking to be let in, and the hosts' answer."""

from bot.render.draft import Draft
from bot.tables import Refused
from cogs.exchange import controls, regions
from cogs.exchange.assignments import drawing
from cogs.exchange.my_secret import show_secret
from cogs.exchange.wording import ExchangeClick, hosts_affairs, some_names
from cogs.table import controls as table_controls
from cogs.table.components import back_button, person_selects
from cogs.table.control_ids import bare, route
from cogs.table.host_panel import act_and_show_panel, show_panel
from cogs.table.layout import paragraphs
from engine.exchange import Progress, Why
from engine.exchange.actions import AskToJoin, CloseSignup, TurnAway
from engine.table import Reason, Refusal
from engine.table.actions import Admit, Join

_ASKERS_OFFERED = 50


async def join(click: ExchangeClick) -> None:
    """A latecomer is drawn or seated at once, so their region must be known first."""
    context = await click.context()
    exchange, standing = context.game.exchange, context.game.exchange.standing
    late = exchange.drawn or exchange.progress is Progress.PLAYING
    if late and standing.may_pick_region and not standing.region:
        rows = regions.select(context, controls.JoinFrom())
        await click.panel(Draft(context.say("region-first"), rows=rows))
    else:
        await _join(click)


async def join_from(click: ExchangeClick) -> None:
    await regions.pick(click)
    await _join(click)


async def pick_region(click: ExchangeClick) -> None:
    await regions.pick(click)
    await show_secret(click, (await click.catalogue())("saved"))


async def _join(click: ExchangeClick) -> None:
    try:
        await click.act(Join())
    except Refused as refused:
        if refused.refusal.reason is Reason.ALREADY_JOINED:
            await show_secret(click, (await click.catalogue())("already-in"))
            return
        if refused.refusal.reason is not Why.MUST_ASK:
            raise
        await click.act(AskToJoin())
        await click.tell("asked-to-join")
        return
    await click.show_table()
    await show_secret(click, (await click.catalogue())("joined"))


async def let_in(click: ExchangeClick, note: str = "") -> None:
    context = await click.host_context()
    say, exchange = context.say, context.game.exchange
    asking = hosts_affairs(context).asking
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
    text = paragraphs(note, heading, say("let-in-repairs") if repairs else "")
    await click.panel(Draft(text, rows=rows))


async def let_in_whom(click: ExchangeClick) -> None:
    context = await click.host_context()
    if click.picked not in hosts_affairs(context).asking:
        raise Refused(Refusal(Why.NOT_ASKING))
    async with drawing(click) as session:
        await click.do(session, Admit(click.picked))
    await let_in(click, context.say("let-in-done", name=context.name(click.picked)))


async def turn_away(click: ExchangeClick) -> None:
    await click.act(TurnAway(click.picked))
    context = await click.context()
    await let_in(click, context.say("turned-away", name=context.name(click.picked)))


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
