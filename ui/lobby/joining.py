"""The controls that seat and unseat players, and begin a game."""

from msgspec.structs import replace

from engine.table import Stage
from engine.table.actions import Join, StepAway
from service.use_cases import guests, hosting
from ui.core.click import AnyClick, Page
from ui.core.components import button
from ui.core.context import Context
from ui.core.controls import Controls, Trait
from ui.core.messages import Button, ButtonStyle, Message
from ui.core.panels import Entry, confirmation, never_mind
from ui.core.text import Text, paragraphs
from ui.lobby import rooms

controls = Controls()


def join_button(context: Context[object]) -> Button:
    style = ButtonStyle.PLAIN if context.view.started else ButtonStyle.SUCCESS
    return button(context, take_seat(), style=style)


def leave_button(context: Context[object]) -> Button:
    return button(context, leave())


def start_entry() -> Entry:
    return Entry(start(), style=ButtonStyle.PRIMARY, prominent=True, page=Page.GAME)


@controls.add("join", Trait.FOR_OUTSIDERS)
async def take_seat(click: AnyClick) -> None:
    await click.act(Join())
    await click.show("joined")


@controls.add("leave", Trait.FOR_OUTSIDERS)
async def leave(click: AnyClick) -> None:
    context = await click.player_context()
    if context.view.stage is Stage.PLAY:
        await click.panel(offer_the_autopilot(context))
    else:
        await leave_now.handle(click)


def offer_the_autopilot(
    context: Context[object], consequences: Text = "", key: str = "leave-sure"
) -> Message:
    """Leaving in play cannot be undone, and its button sits next to those a thumb is aiming for."""
    say, away = context.say, button(context, step_away(), style=ButtonStyle.PRIMARY)
    sure = confirmation(
        context, paragraphs(say(key), consequences), leave_now(), say("button-leave")
    )
    return replace(sure, rows=[[away], *sure.rows])


@controls.add("leave-now")
async def leave_now(click: AnyClick) -> None:
    await guests.give_up_seat(click.actor)
    await click.show("left")


@controls.add("step-away")
async def step_away(click: AnyClick) -> None:
    await click.act(StepAway())
    await click.tell("stepped-away")


@controls.add("start")
async def start(click: AnyClick, *, in_rooms: bool = False) -> None:
    while True:
        try:
            newest = click.channels.newest_message()
            await hosting.start(click.actor, in_rooms=in_rooms, newest_message=newest)
            break
        except hosting.ThreadsMissing as missing:  # nothing was saved
            if obstacle := await rooms.make_threads(click, missing.wanted):
                await click.panel(_no_rooms(click, await click.context(), obstacle))
                return
    if click.caller.in_private:
        await click.caller.dismiss()
    else:
        await click.show()


def _no_rooms(click: AnyClick, context: Context[object], obstacle: Text) -> Message:
    if not click.presenter.can_share_one_room:
        return Message(obstacle)
    say = context.say
    instead = button(context, start(), label=say("button-one-ring"), style=ButtonStyle.PRIMARY)
    rows = [[button(context, never_mind()), instead]]
    return Message(paragraphs(obstacle, say("rooms-or-one-ring")), rows=rows)
