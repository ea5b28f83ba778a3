"""Who is still on a server, and by what name. Discord announces neither change to this bot."""

from contextlib import suppress

from msgspec.structs import replace

from bot.delivery.discord_api import DiscordApi
from bot.delivery.failures import CallFailed
from bot.store import Database, guilds, lookups
from bot.store.lookups import Shards
from bot.tables import Games, Gone, Tables


async def refresh_members(api: DiscordApi, tables: Tables, games: Games, table_id: int) -> None:
    """Rename a table's people, and take out of its game those who have left the server."""
    record = await tables.get(table_id)
    table, rules = record.table, games.of(record).rules
    # Any number of people can be invited or decline, and each who has left costs a call.
    concerned = (
        player
        for player in record.people
        if player in (*table.named_as_hosts, *table.players) or rules.involves(table.game, player)
    )
    users = list(filter(None, map(record.user_of, concerned)))
    members = {member.id: member for member in await api.members(record.guild, users)}
    async with tables.open(table_id) as session:
        gone = []
        for player, person in session.record.people.items():
            if person.user in members:
                member = members[person.user]
                session.register(replace(person, name=member.display_name, handle=member.name))
            elif person.user in users:
                gone.append(player)
        await session.depart(*gone)


async def remove_departed_hosts(
    api: DiscordApi, database: Database, tables: Tables, games: Games, shards: Shards
) -> None:
    """A party that waits for its host would wait for ever for one who has left the server."""
    for guild in await guilds.known(database, shards):
        hosts: dict[int, set[int]] = {}
        for table_id in await lookups.in_guild(database, guild):
            with suppress(Gone):
                record = await tables.get(table_id)
                table = record.table
                if games.of(record).rules.needs_host(table.game, table.stage):
                    hosts[table_id] = set(filter(None, map(record.user_of, table.named_as_hosts)))
        everyone = sorted({user for users in hosts.values() for user in users})
        try:
            present = {member.id for member in await api.members(guild, everyone)}
        except CallFailed:
            continue  # the next sweep asks again
        for table_id, users in hosts.items():
            if gone := users - present:
                with suppress(Gone):
                    async with tables.open(table_id) as session:
                        await session.depart(*filter(None, map(session.record.player_of, gone)))
