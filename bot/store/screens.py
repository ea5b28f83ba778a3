"""The links of big screens. Each is a column of its table's row, and is erased with it."""

from bot.store.database import Database, Statement


async def load(database: Database) -> list[tuple[int, int, str, float | None]]:
    """Each link's table, server and token, and when it stops working."""
    sql = "SELECT id, guild, screen, screen_until FROM tables WHERE screen IS NOT NULL"
    return await database.read(sql)


def save(table_id: int, token: str | None, until: float | None) -> Statement:
    return "UPDATE tables SET screen = ?, screen_until = ? WHERE id = ?", (token, until, table_id)


def save_end(table_id: int, until: float | None) -> Statement:
    return "UPDATE tables SET screen_until = ? WHERE id = ?", (until, table_id)
