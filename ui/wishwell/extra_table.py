"""A seventh person gets a table of their own, in a thread."""

from engine.table import Reason, Stage, is_computer
from engine.wishwell import RaceView
from engine.wishwell.rules import MAX_PLAYERS
from service.errors import Problem, Refused
from service.use_cases import opening
from ui.core.caller import ThreadHome
from ui.core.click import Click
from ui.core.components import button
from ui.core.controls import Controls, Trait
from ui.core.messages import ButtonStyle, Message
from ui.core.text import ChannelName, paragraphs
from ui.lobby import joining
from ui.lobby.opening import find_in_server, posting_new

controls = Controls()


@controls.instead_of(joining.take_seat)
async def take_seat(click: Click[RaceView]) -> None:
    try:
        await joining.take_seat.handle(click)
    except Refused as refused:
        in_browser = (await click.catalogue()).in_browser
        home = None if in_browser else click.channels.thread_home()
        if refused.refusal.reason is not Reason.FULL or home is None:
            raise
        if not await _point_to_an_open_table(click, home):
            context = await click.context()
            say, label = context.say, context.say("button-wishwell-own-table")
            offer = button(context, own_table(), label=label, style=ButtonStyle.SUCCESS)
            text = paragraphs(say("wishwell-full"), say("wishwell-or-a-tournament"))
            await click.panel(Message(text, rows=[[offer]]))


@controls.add("own-table", Trait.NEEDS_DISCORD)
async def own_table(click: Click[RaceView]) -> None:
    context, home, busy = await click.context(), click.channels.thread_home(), click.presenter.busy
    if len(context.view.players) < MAX_PLAYERS:
        raise Problem("problem-unknown-control")
    if home is None:
        raise Problem("wishwell-no-thread")
    if home.channel in busy:
        raise Problem("wishwell-thread-on-its-way")
    busy.add(home.channel)
    try:
        if not await _point_to_an_open_table(click, home):
            await _open_in_a_thread(click, home, context.table_language)
    finally:
        busy.discard(home.channel)


async def _open_in_a_thread(click: Click[RaceView], home: ThreadHome, language: str) -> None:
    name = click.caller.catalogues.choose(language).plain("wishwell-thread-name")
    await opening.require_capacity(click.actor)
    if (thread := await click.channels.create_thread(home, name)) is None:
        raise Problem("wishwell-no-thread")
    async with posting_new(click.caller, click.presenter, thread) as new:
        await opening.open_another_table(new.actor, click.party_id, thread)
    await click.tell("wishwell-own-table", thread=ChannelName(thread))


async def _point_to_an_open_table(click: Click[RaceView], home: ThreadHome) -> bool:
    """Where there is none, it also makes sure that one could be opened."""
    say = await click.catalogue()
    for found in await find_in_server(click.caller, click.presenter):
        other = await found.context()
        people = [player for player in other.view.players if not is_computer(player)]
        has_a_seat = other.view.viewer in people or len(people) < MAX_PLAYERS
        is_near = click.channels.is_open_thread_in(home, other.channel)
        if is_near and has_a_seat and other.view.stage is Stage.LOBBY:
            next_door = say("wishwell-next-door", thread=ChannelName(other.channel))
            await click.panel(Message(paragraphs(next_door, say("wishwell-or-a-tournament"))))
            return True
    if home.missing_permissions:
        raise Problem("wishwell-full-no-permission", permissions=home.missing_permissions)
    return False
