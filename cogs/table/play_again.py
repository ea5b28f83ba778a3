"""Opening the next game after one that is over, with the same options and the same hosts."""

from collections.abc import Awaitable, Callable, Iterable
from typing import TypeAlias

from bot.delivery import CallFailed
from bot.tables import Record, Refused, Session
from cogs.table.click import Click
from cogs.table.lookup import open_table
from cogs.table.responder import Problem
from engine.table import Player, Reason, Refusal, Stage, is_computer
from engine.table.actions import CarryOver, SeatComputers

SetUp: TypeAlias = Callable[[Record, Session], Awaitable[None]]
"""Given the last game, it changes the new table before that is saved."""


async def open_next(click: Click[object], set_up: SetUp | None = None) -> Click[object]:
    """The caller hosts it only if none of the last game's hosts is left."""
    last, presenter = await click.record(), click.presenter
    table, me, rules = last.table, last.player_of(click.user), presenter.rules
    if table.stage is not Stage.OVER:
        raise Refused(Refusal(Reason.NOT_NOW))
    removed = [one for one in table.removed if not table.is_hosted_by(one)]
    if me in removed:
        raise Problem("again-removed")
    here = await _on_the_server(click, last)
    host = next((one for one in table.hosts if one in here), None)
    cohosts = [one for one in table.cohosts if one in here and one != host]
    invited = dict.fromkeys((*table.hosts, *table.players)) if rules.max_players > 1 else {}
    computers = min(sum(map(is_computer, table.players)), rules.max_players - 1)
    async with open_table(
        click,
        presenter,
        rules.again(table.game),
        pace=table.pace,
        language=last.language,
        texts=last.texts,
        host=last.people[host] if host else None,
    ) as (new, session):

        def carried(players: Iterable[Player]) -> tuple[Player, ...]:
            return tuple(session.register(last.people[one]) for one in players)

        await session.act_as_bot(
            CarryOver(
                opened_by=session.register(click.person),
                invited=carried(one for one in invited if one in here and one != me),
                cohosts=carried(cohosts),
                asked_to_host=carried(one for one in cohosts if one in table.asked_to_host),
                removed=carried(one for one in removed if last.user_of(one)),
            )
        )
        if set_up:
            await set_up(last, session)
        if computers:
            await session.act_as_bot(SeatComputers(computers))
    await click.service.screens.move_link(last.id, new.table_id)
    return new


async def _on_the_server(click: Click[object], last: Record) -> set[Player]:
    concerned = (*last.table.named_as_hosts, *last.table.players)
    users = sorted({user for one in concerned if (user := last.user_of(one))})
    try:
        people = await click.service.delivery.people(click.guild, users)
    except CallFailed:
        raise Problem("problem-members") from None
    return {last.player_of(one.user) for one in people if one.user}
