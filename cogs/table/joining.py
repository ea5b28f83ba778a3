"""The controls that seat and unseat players, and begin a game."""

from collections.abc import Awaitable, Callable

from discord import ButtonStyle

from bot.render.context import Context
from bot.render.draft import Draft
from bot.tables import Record, Refused, Session
from cogs.table import controls, rooms
from cogs.table.click import Click
from cogs.table.components import button
from cogs.table.control_ids import bare
from cogs.table.layout import paragraphs
from cogs.table.lookup import open_table
from engine.table import Reason, Refusal, Stage, is_computer
from engine.table.actions import Join, Leave, SeatComputers, Start, StepAway


async def join(click: Click[object]) -> None:
    await click.act(Join())
    await click.show("joined")


async def leave(click: Click[object]) -> None:
    context = await click.player_context()
    if context.view.stage is Stage.PLAY:
        await click.panel(offer_the_autopilot(context))
    else:
        await leave_now(click)


def offer_the_autopilot(
    context: Context[object], consequences: str = "", key: str = "leave-sure"
) -> Draft:
    """Leaving in play cannot be undone, and its button sits next to those a thumb is aiming for."""
    say = context.say
    away = button(context, controls.StepAway(), style=ButtonStyle.primary)
    sure = button(context, controls.LeaveNow(), label=say("button-leave"), style=ButtonStyle.danger)
    rows = [[away], [button(context, controls.NeverMind()), sure]]
    return Draft(paragraphs(say(key), consequences), rows=rows)


async def leave_now(click: Click[object]) -> None:
    async with click.open() as session:
        # Leaving a second time could give up more than a seat.
        if session.record.player_of(click.user) not in session.record.table.players:
            raise Refused(Refusal(Reason.NOT_PLAYING))
        await click.do(session, Leave())
    await click.show("left")


async def step_away(click: Click[object]) -> None:
    await click.act(StepAway())
    await click.tell("stepped-away")


async def never_mind(click: Click[object]) -> None:
    await click.tell("nothing-changed")


async def start(click: Click[object], *, in_rooms: bool = False) -> None:
    while True:
        try:
            async with click.open() as session:
                await click.do(session, Start(in_rooms))
                rooms.require_threads(session.record)
                # Pings and private answers land at the bottom, so that is where a game is played.
                newest = getattr(click.interaction.channel, "last_message_id", None)
                if newest and newest > (session.record.message or 0):
                    session.repost()
            break
        except rooms.ThreadsMissing as missing:  # nothing was saved
            if not await rooms.make_threads(click, missing.wanted):
                return
    await click.show()


async def again(
    click: Click[object], set_up: Callable[[Record, Session], Awaitable[None]] | None = None
) -> None:
    """`set_up` changes the new table before it is saved."""
    last, presenter = await click.record(), click.presenter
    if last.table.stage is not Stage.OVER:
        raise Refused(Refusal(Reason.NOT_NOW))
    game = presenter.rules.again(last.table.game)
    computers = min(sum(map(is_computer, last.table.players)), presenter.rules.max_players - 1)
    async with open_table(
        click, presenter, game, pace=last.table.pace, language=last.language, texts=last.texts
    ) as (new, session):
        if set_up:
            await set_up(last, session)
        if last.player_of(click.user) in last.table.players and not presenter.opener_plays:
            await new.do(session, Join())
        await new.do(session, SeatComputers(computers))
    await click.acknowledge()


ROUTES = (
    bare(controls.Join, join),
    bare(controls.Leave, leave),
    bare(controls.LeaveNow, leave_now),
    bare(controls.StepAway, step_away),
    bare(controls.NeverMind, never_mind),
    bare(controls.Start, start),
    bare(controls.Again, again),
)
