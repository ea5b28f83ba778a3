"""The threads of a game that splits into rooms, and finding one's own."""

from discord import ButtonStyle

from bot.render.context import Context
from bot.render.draft import Draft
from bot.render.markup import clip
from bot.tables import Record
from cogs.table import controls, permissions, threads
from cogs.table.click import Click
from cogs.table.components import button, link_button
from cogs.table.control_ids import bare
from cogs.table.layout import paragraphs
from cogs.table.responder import Problem

_THREAD_NAME_LIMIT = 100


class ThreadsMissing(Exception):
    def __init__(self, wanted: int) -> None:
        super().__init__(wanted)
        self.wanted = wanted


def require_threads(record: Record) -> None:
    if len(record.table.rooms) > len(record.threads):
        raise ThreadsMissing(len(record.table.rooms))


def obstacle(click: Click[object], context: Context[object]) -> str:
    """Why this table can have no threads, as far as that is known without trying."""
    home = threads.home_for_threads(click, context.channel)
    if home is None:
        return context.say("rooms-no-threads-here")
    if lacking := threads.missing_permissions(home):
        names = permissions.listed(context.say, lacking)
        return context.say("rooms-no-permission", permissions=names)
    return ""


async def make_threads(click: Click[object], wanted: int) -> bool:
    """Each is saved as soon as it exists, so another try makes no second. False if it fails."""
    context, making = await click.context(), click.presenter.making_threads
    home = threads.home_for_threads(click, context.channel)
    if (cause := obstacle(click, context)) or home is None:
        return await _explain(click, cause)
    if click.table_id in making:
        raise Problem("rooms-on-their-way")
    making.add(click.table_id)
    try:
        public = click.service.games.context(click.presenter, await click.record())
        while (room := len((await click.record()).threads) + 1) <= wanted:
            name = clip(click.presenter.thread_name(public, room), _THREAD_NAME_LIMIT)
            if (thread := await threads.create(click, home, name)) is None:
                return await _explain(click, context.say("rooms-refused"))
            async with click.open() as session:
                session.add_thread(thread)
    finally:
        making.discard(click.table_id)
    return True


async def _explain(click: Click[object], cause: str) -> bool:
    context: Context[object] = await click.context()
    if not click.presenter.can_share_one_room:
        await click.panel(Draft(cause))
        return False
    label = context.say("button-one-ring")
    instead = button(context, controls.Start(), label=label, style=ButtonStyle.primary)
    rows = [[button(context, controls.NeverMind()), instead]]
    await click.panel(Draft(paragraphs(cause, context.say("rooms-or-one-ring")), rows=rows))
    return False


async def my_room(click: Click[object], note: str = "") -> None:
    context = await click.player_context()
    say, room = context.say, context.view.room
    text = paragraphs(note, say("my-room", channel=context.room_mention(room)))
    await click.panel(Draft(text, rows=[[link_button(say("button-go-to-room"), context.link)]]))


ROUTES = (bare(controls.MyRoom, my_room),)
