"""The controls that seat and unseat players, and begin a game."""

from discord import ButtonStyle

from bot.render.context import Context
from bot.render.draft import Draft
from bot.tables import Refused
from cogs.table import controls, play_again, rooms
from cogs.table.click import Click
from cogs.table.components import button
from cogs.table.control_ids import bare
from cogs.table.layout import paragraphs
from cogs.table.lookup import find_here
from cogs.table.responder import Problem
from engine.table import Reason, Refusal, Stage
from engine.table.actions import Join, Leave, Start, StepAway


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


async def again(click: Click[object], set_up: play_again.SetUp | None = None) -> None:
    """Whoever presses first opens the next game. Everyone who presses joins it, as with `Join`."""
    presenter = click.presenter
    new, is_seated = await find_here(click, presenter), False
    if new is None:
        try:
            new, is_seated = await play_again.open_next(click, set_up), presenter.opener_plays
        except Problem as problem:
            # Someone else may have pressed it at the same moment.
            new = await find_here(click, presenter)
            if new is None or problem.key != "problem-channel-busy":
                raise
    if is_seated:
        await click.tell("joined")
        return
    own = {route.control: route.handle for route in presenter.routes}.get(controls.Join)
    async with new.handling():
        await (own(new, controls.Join()) if own else join(new))


ROUTES = (
    bare(controls.Join, join),
    bare(controls.Leave, leave),
    bare(controls.LeaveNow, leave_now),
    bare(controls.StepAway, step_away),
    bare(controls.NeverMind, never_mind),
    bare(controls.Start, start),
    bare(controls.Again, again),
)
