"""Who is still on a server, and by what name. Discord announces neither change to this bot."""

from msgspec.structs import replace

from bot.delivery.discord_api import DiscordApi
from bot.tables import Games, Tables


async def refresh_members(api: DiscordApi, tables: Tables, games: Games, table_id: int) -> None:
    """Rename a table's people, and take out of its game those who have left the server."""
    record = await tables.get(table_id)
    table, rules = record.table, games.of(record).rules
    # Any number of people can be invited or decline, and each who has left costs a call.
    concerned = (
        player
        for player in record.people
        if player in (*table.hosts, *table.players) or rules.involves(table.game, player)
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
