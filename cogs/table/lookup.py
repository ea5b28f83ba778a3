"""Opening a table, and finding the one that a command means."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, TypeAlias, TypeVar

from discord import ButtonStyle

from bot.render.draft import Draft
from bot.render.markup import clip
from bot.tables import ChannelBusy, Person, Record, Session
from bot.tables.uptime import now
from cogs.table import controls
from cogs.table.click import Click
from cogs.table.components import button
from cogs.table.posting import posting
from cogs.table.presenter import AnyPresenter, Presenter
from cogs.table.responder import Interaction, Problem, Responder
from engine.table import MAIN_ROOM, NOBODY, Pace, Table
from engine.table.actions import Join

V = TypeVar("V")
PresenterOf: TypeAlias = Presenter[V, Any, Any, Any]

_OFFERS = 5


@asynccontextmanager
async def open_table(
    responder: Responder,
    presenter: PresenterOf[V],
    game: object,
    *,
    pace: Pace | None = None,
    language: str | None = None,
    texts: Mapping[str, str] | None = None,
    channel: int | None = None,
    host: Person | None = None,
) -> AsyncIterator[tuple[Click[V], Session]]:
    """A new table, saved with what is done in the session, and then posted.

    Its host is the caller, unless another `host` is given.
    """
    if channel is None:
        await responder.require_permissions()
    server = responder.interaction.guild_locale
    language = responder.catalogues.choose(language, server and server.value).language
    responder.progress.kind, responder.progress.table_language = presenter.kind, language
    table: Table[Any, Any] = Table(game, host=1, touched_at=now(), pace=pace or Pace())
    click = Click(responder, presenter, responder.interaction.id)
    place = (click.guild, channel or click.channel)
    record = Record(click.table_id, *place, presenter.kind, language, table)
    tables = click.service.tables
    try:
        async with (
            posting(click, record.channel, undo=partial(tables.erase, record.id)),
            tables.create(record, _limited(responder)) as session,
        ):
            session.register(host or click.person)
            for field, text in (texts or {}).items():
                session.write(NOBODY, field, text)
            if presenter.opener_plays:
                await click.do(session, Join())
            yield click, session
    except ChannelBusy:
        raise Problem("problem-channel-busy", command=presenter.command) from None


async def require_capacity(responder: Responder) -> None:
    """Before making a thread for a table, which a refusal would leave behind empty."""
    await responder.service.tables.require_capacity(responder.guild, _limited(responder))


def _limited(responder: Responder) -> int | None:
    """Whoever manages the server may open a party for each of its departments."""
    return None if responder.manages_server else responder.user


async def find_here(responder: Responder, *presenters: PresenterOf[V]) -> Click[V] | None:
    """This channel's unfinished game of the first of these kinds that has one."""
    for presenter in presenters:
        if found := await responder.service.tables.unfinished(responder.channel, presenter.kind):
            return Click(responder, presenter, found)
    return None


async def find_in_server(responder: Responder, presenter: PresenterOf[V]) -> list[Click[V]]:
    """The unfinished games of this kind, the newest first."""
    records = await responder.service.tables.unfinished_in(responder.guild, presenter.kind)
    return [Click(responder, presenter, record.id) for record in records]


async def find_own(responder: Responder, presenter: PresenterOf[V]) -> list[Click[V]]:
    """The games of this kind that know the caller, the newest first."""
    tables = responder.service.tables
    records = await tables.knowing(responder.guild, presenter.kind, responder.user)
    return [Click(responder, presenter, record.id) for record in records]


async def run_here(
    interaction: Interaction,
    handler: Callable[[Click[Any]], Awaitable[None]],
    *presenters: AnyPresenter,
) -> None:
    """A command about this channel's game."""
    async with Responder(interaction).responding(presenters[0].kind) as responder:
        click = await find_here(responder, *presenters)
        if click is None:
            raise Problem("problem-no-game", command=presenters[0].command)
        async with click.handling():
            await handler(click)


async def bring_down(interaction: Interaction, *presenters: AnyPresenter) -> None:
    """`/… board`. Where there is no game, a host is offered theirs from other channels."""
    async with Responder(interaction).responding(presenters[0].kind) as responder:
        await responder.require_permissions()
        found = [click for one in presenters if (click := await find_here(responder, one))]
        if not found:
            await _offer_to_move_here(responder, presenters)
            return
        for click in found:
            async with click.handling():
                first = next(iter((await click.record()).rooms_in(click.channel)), MAIN_ROOM)
                async with posting(click, click.channel, room=first), click.open() as session:
                    for room in session.record.rooms_in(click.channel):
                        session.repost(room)
                if click is found[-1]:
                    await click.tell("board-posted")


async def _offer_to_move_here(responder: Responder, presenters: Sequence[AnyPresenter]) -> None:
    found = [click for one in presenters for click in await find_in_server(responder, one)]
    contexts, presenter = [await click.context() for click in found], presenters[0]
    hosted = [context for context in contexts if context.view.hosting][:_OFFERS]
    if not hosted:
        raise Problem("problem-no-game", command=presenter.command)
    say = hosted[0].say
    offers, buttons = [say("move-offers", command=presenter.command)], []
    for number, context in enumerate(hosted, 1):
        host = clip(context.name(context.view.host), 150)
        offers.append(say("move-offer", number=number, channel=f"<#{context.channel}>", host=host))
        label = say("button-move-here", number=number)
        buttons.append(button(context, controls.MoveHere(), label=label, style=ButtonStyle.primary))
    await responder.reply(Draft("\n".join(offers), rows=[buttons]))
