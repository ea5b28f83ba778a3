"""The threads of a game that splits into rooms, and finding one's own."""

from service.errors import Problem
from service.use_cases import hosting
from ui.core.caller import permission_names
from ui.core.click import AnyClick
from ui.core.components import link_button
from ui.core.context import Context
from ui.core.controls import Controls, Trait
from ui.core.messages import Message
from ui.core.text import Text, paragraphs

controls = Controls()


def obstacle(click: AnyClick, context: Context[object]) -> Text:
    """Why this party can have no threads, as far as that is known without trying."""
    home = click.channels.thread_home(context.channel)
    if home is None:
        return context.say("rooms-no-threads-here")
    names = permission_names(context.say, home.missing_permissions)
    return context.say("rooms-no-permission", permissions=names) if names else ""


async def make_threads(click: AnyClick, wanted: int) -> Text:
    """Returns why it cannot. Each is saved as soon as it exists, so another try makes no second."""
    context, presenter = await click.context(), click.presenter
    home = click.channels.thread_home(context.channel)
    if (cause := obstacle(click, context)) or home is None:
        return cause
    if click.party_id in presenter.busy:
        raise Problem("rooms-on-their-way")
    presenter.busy.add(click.party_id)
    try:
        public = presenter.context(await click.record())
        while (room := len((await click.record()).threads) + 1) <= wanted:
            thread = await click.channels.create_thread(home, presenter.thread_name(public, room))
            if thread is None:
                return context.say("rooms-refused")
            await hosting.add_thread(click.actor, thread)
    finally:
        presenter.busy.discard(click.party_id)
    return ""


@controls.add("my-room", Trait.NEEDS_DISCORD)
async def my_room(click: AnyClick, *, note: Text = "") -> None:
    context = await click.player_context()
    say, room = context.say, context.view.room
    text = paragraphs(note, say("my-room", channel=context.room_mention(room)))
    await click.panel(Message(text, rows=[[link_button(say("button-go-to-room"), context.link)]]))
