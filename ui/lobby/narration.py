"""Narration for one player: the moves of their own table by DM, for a screen reader."""

from collections.abc import Iterable, Iterator

from engine.table import MINUTE, Stage
from engine.table.actions import Listen
from engine.table.events import Narrated
from ui.core.click import AnyClick
from ui.core.context import Context
from ui.core.controls import Controls, Trait
from ui.core.messages import Message
from ui.core.panels import Entry
from ui.core.text import Text, lines

_TOLD_WITHIN = 10 * MINUTE
"""Moves that were held up for longer would only confuse."""

controls = Controls()


def extras(context: Context[object]) -> Iterator[Entry]:
    """A page needs none, since it announces each move itself."""
    view, say = context.view, context.say
    is_needed = view.stage is not Stage.OVER and view.viewer in view.players
    if is_needed and not (say.in_browser or context.ward or view.pace.narrate):
        label = say("button-narration-off" if view.is_listening else "button-narration-on")
        yield Entry(switch(not view.is_listening), label, "🗣️")


@controls.add("narration", Trait.NEEDS_DISCORD)
async def switch(click: AnyClick, on: bool) -> None:
    await click.player_context()
    await click.act(Listen(on))
    await click.tell("narration-on" if on else "narration-off")


def word(context: Context[object], dm: Narrated, told: Iterable[Text]) -> Message | None:
    view = context.view
    if not view.is_listening or context.now > dm.at + _TOLD_WITHIN:
        return None
    is_up = view.waiting_for(view.viewer) and not view.pause
    return Message(lines(*told, context.say("nudge", link=context.link) if is_up else ""))
