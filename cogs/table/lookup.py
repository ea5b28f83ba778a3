"""Opening a table, and finding the one that a command means."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import ButtonStyle

from bot.render.draft import Draft
from bot.render.markup import clip
from bot.store import lookups
from bot.store.records import Record
from bot.tables.uptime import now
from cogs.table.click import Click
from cogs.table.controls import button
from cogs.table.responder import Problem
from engine.table import NOBODY, Action, Pace, Table
from engine.table.actions import Join

_OFFERS = 5


async def open_table(
    click: Click[Any],
    game: object,
    *,
    pace: Pace,
    language: str | None = None,
    texts: Mapping[str, str] | None = None,
    actions: Sequence[Action] = (),
    channel: int | None = None,
) -> None:
    """Host a new table, act at it, and have it posted. The click now means that table."""
    if channel is None:
        await click.require_permissions()
    server = click.interaction.guild_locale
    language = click.service.catalogues.choose(language, server and server.value).language
    table: Table[Any, Any] = Table(game, host=1, touched_at=now(), pace=pace)
    place = (click.guild, channel or click.channel)
    record = Record(click.interaction.id, *place, click.presenter.kind, language, table)
    async with click.service.tables.create(record) as session:
        session.register(click.person)
        for field, text in (texts or {}).items():
            session.write(NOBODY, field, text)
        if click.presenter.opener_plays and Join() not in actions:
            await click.do(session, Join())
        for action in actions:
            await click.do(session, action)
    click.table_id = record.id


async def find_here(click: Click[Any]) -> bool:
    """Point the click at this channel's unfinished game, if there is one."""
    found = await lookups.unfinished(click.service.database, click.channel, click.presenter.kind)
    click.table_id = found or 0
    return found is not None


async def require_here(click: Click[Any]) -> None:
    if not await find_here(click):
        raise Problem("problem-no-game", command=click.presenter.command)


async def bring_down(click: Click[Any]) -> None:
    """`/… board`. Where there is no game, a host is offered theirs from other channels."""
    await click.require_permissions()
    if not await find_here(click):
        await _offer_to_move_here(click)
        return
    async with click.open() as session:
        session.repost()
    await click.tell("board-posted")


async def _offer_to_move_here(click: Click[Any]) -> None:
    offers: list[str] = []
    buttons = []
    for table_id in await lookups.unfinished_in_guild(click.service.database, click.guild):
        if (await click.service.tables.get(table_id)).kind != click.presenter.kind:
            continue
        click.table_id = table_id
        context = await click.context()
        if context.view.hosting and len(offers) < _OFFERS:
            number = len(offers) + 1
            host = clip(context.name(context.view.host), 150)
            offers.append(
                context.say("move-offer", number=number, channel=f"<#{context.channel}>", host=host)
            )
            label = context.say("button-move-here", number=number)
            buttons.append(button(context, "move-here", label=label, style=ButtonStyle.primary))
    if not offers:
        raise Problem("problem-no-game", command=click.presenter.command)
    heading = (await click.catalogue())("move-offers", command=click.presenter.command)
    await click.reply(Draft("\n".join([heading, *offers]), rows=[buttons]))
