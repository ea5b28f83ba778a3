"""Who hosts a table. Hosts get DMs, so nobody becomes one without agreeing."""

from collections.abc import Collection

from msgspec.structs import replace

from engine.table import events
from engine.table._steps import AnyRules, TableStep
from engine.table.state import AnyTable
from engine.table.types import Player, Reason, Refusal, Step, is_computer


def appoint(table: AnyTable, by: Player, chosen: Collection[Player]) -> TableStep:
    """Those who are new are asked. Choosing oneself is agreeing."""
    wanted = sorted(set(chosen) if table.host_gone else set(chosen) - {table.host})
    new = tuple(one for one in wanted if one not in (*table.named_as_hosts, by))
    table = replace(
        table,
        cohosts=tuple(one for one in wanted if one in (*table.cohosts, by)),
        asked_to_host=tuple(one for one in wanted if one in (*table.asked_to_host, *new)),
    )
    done = Step(table, (events.AskedToHost(new),) if new else ())
    return done.then(_accept(table, by)) if by in wanted else done


def answer(table: AnyTable, by: Player, accepts: bool) -> TableStep | Refusal:
    if by not in table.asked_to_host:
        return Refusal(Reason.NOT_ASKED_TO_HOST)
    return _accept(table, by) if accepts else Step(dismiss(table, [by]))


def may_take_over(table: AnyTable, player: Player) -> bool:
    """Not a passer-by, who could call off other people's party, unless it has no guests."""
    if not table.host_gone or player in table.removed:
        return False
    has_a_part = player in (table.host, *table.named_as_hosts, *table.players)
    return has_a_part or all(map(is_computer, table.players))


def take_over(table: AnyTable, player: Player) -> TableStep:
    table = replace(dismiss(table, [player]), host=player, host_gone=False)
    return Step(table, (events.NewHost(player),))


def depart(rules: AnyRules, table: AnyTable, gone: Collection[Player]) -> TableStep:
    """A co-host follows a host who has gone. Without one, the channel is asked."""
    table = dismiss(table, gone)
    if table.host_gone or table.host not in gone:
        return Step(table)
    table = replace(table, host_gone=True)
    done = take_over(table, table.hosts[0]) if table.hosts else Step(table, (events.HostGone(),))
    return done if rules.needs_host(table.game, table.stage) else Step(done.state)


def _accept(table: AnyTable, player: Player) -> TableStep:
    if table.host_gone:
        return take_over(table, player)
    table = dismiss(table, [player])
    return Step(replace(table, cohosts=tuple(sorted((*table.cohosts, player)))))


def dismiss(table: AnyTable, players: Collection[Player]) -> AnyTable:
    """They are no longer co-hosts, or asked to be."""
    return replace(
        table,
        cohosts=tuple(one for one in table.cohosts if one not in players),
        asked_to_host=tuple(one for one in table.asked_to_host if one not in players),
    )
