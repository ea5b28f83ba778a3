"""The roll call: the host asks who is here, and who does not answer starts on the autopilot."""

from engine.table import Stage
from engine.table.actions import AnswerTheRoll, CallTheRoll
from ui.core.click import AnyClick, Page
from ui.core.components import button, by_name
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import roll_count, roster
from ui.core.messages import ButtonStyle, Row
from ui.core.panels import Entry, act_and_show_panel, host, host_button
from ui.core.text import Text, lines
from ui.lobby import rooms

_ROOM_FOR_NAMES = 500

controls = Controls()


def for_the_host(context: Context[object]) -> Text:
    if not (missing := context.view.missing):
        return roll_count(context)
    names = roster(context, by_name(context, missing), _ROOM_FOR_NAMES)
    return lines(roll_count(context), context.say("roll-missing", names=names))


def entries(context: Context[object], start: Entry, *, prominent: bool = False) -> list[Entry]:
    """`start` comes second, where it takes the place of no button that was just pressed."""
    say, view = context.say, context.view
    if view.present is None:
        first = Entry(call(), emoji="🙋", prominent=prominent, page=Page.GAME)
        return [first, start] if view.players else [start]
    again = Entry(call(), say("button-call-the-missing"), "🙋", prominent=True, page=Page.GAME)
    # A private message does not follow the answers by itself.
    count_again = Entry(host(), say("button-count-again"), "🔄", prominent=True)
    return [again, start, count_again] if view.missing else [again, start]


def answers(context: Context[object]) -> Row:
    return [button(context, here(), style=ButtonStyle.SUCCESS, emoji="🙋"), host_button(context)]


@controls.add("call-the-roll")
async def call(click: AnyClick) -> None:
    await act_and_show_panel(click, CallTheRoll(), "roll-called")


@controls.add("here")
async def here(click: AnyClick) -> None:
    """During play the press alone has taken their seat back from the autopilot."""
    context = await click.player_context()
    if context.view.stage is Stage.PLAY:
        await rooms.my_room.handle(click, note=context.say("roll-answered-late"))
    else:
        await click.act(AnswerTheRoll())
        await click.tell("roll-answered")


@controls.add("im-back")
async def im_back(click: AnyClick) -> None:
    """As with `here`, the press has done it. A page has no other button while it is away."""
    await click.player_context()
    await click.tell("welcome-back")
