"""The roll call: the host asks who is here, and who does not answer starts on the autopilot."""

from bot.render.context import Context
from cogs.table import controls, rooms
from cogs.table.click import Click
from cogs.table.components import by_name
from cogs.table.control_ids import bare
from cogs.table.host_panel import act_and_show_panel
from cogs.table.layout import lines, roster
from cogs.table.presenter import Entry
from engine.table import Stage
from engine.table.actions import AnswerTheRoll, CallTheRoll

_ROOM_FOR_NAMES = 500


def count(context: Context[object]) -> str:
    view = context.view
    if view.present is None:
        return ""
    return context.say("roll-count", number=view.present, total=len(view.players))


def for_the_host(context: Context[object]) -> str:
    if not (missing := context.view.missing):
        return count(context)
    names = roster(context, by_name(context, missing), _ROOM_FOR_NAMES)
    return lines(count(context), context.say("roll-missing", names=names))


def entries(context: Context[object], *, prominent: bool = False) -> list[Entry]:
    view = context.view
    if view.present is None:
        return (
            [Entry(controls.CallTheRoll(), emoji="🙋", prominent=prominent)] if view.players else []
        )
    call = Entry(
        controls.CallTheRoll(), context.say("button-call-the-missing"), "🙋", prominent=True
    )
    if not view.missing:
        return [call]
    # A private message does not follow the answers by itself.
    return [call, Entry(controls.Host(), context.say("button-count-again"), "🔄", prominent=True)]


async def call(click: Click[object]) -> None:
    await act_and_show_panel(click, CallTheRoll(), "roll-called")


async def here(click: Click[object]) -> None:
    """During play the click alone has taken their seat back from the autopilot."""
    context = await click.player_context()
    if context.view.stage is Stage.PLAY:
        await rooms.my_room(click, context.say("roll-answered-late"))
    else:
        await click.act(AnswerTheRoll())
        await click.tell("roll-answered")


ROUTES = (bare(controls.CallTheRoll, call), bare(controls.Here, here))
