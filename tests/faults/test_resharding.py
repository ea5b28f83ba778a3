"""Data on the move: a backup restored, and servers shared out between processes."""

import asyncio
import re
import sqlite3
from contextlib import chdir, closing

from service.store.backup import back_up
from service.store.schema import prepare_database
from tests.faults.games import BELL, query
from tests.wire.process import CHECKOUT, PARTYDICE, BotProcess


def run_script(database, script):
    with chdir(database.parent), closing(sqlite3.connect(database)) as connection:
        connection.executescript(script)


def scripts():
    manual = (CHECKOUT / "docs" / "scaling.md").read_text("utf-8")
    return re.findall(r"```sql\n(.*?)```", manual, re.DOTALL)


def shard(number):
    return {"SHARD_COUNT": "2", "SHARD_IDS": str(number)}


def test_the_scripts_move_and_thin_out_every_table_that_there_is(tmp_path):
    merge, keep = scripts()
    whole, other = tmp_path / "all.db", tmp_path / "other.db"
    prepare_database(whole)
    prepare_database(other)
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    names = {name for (name,) in query(other, tables)} - {"meta"}
    # One row each, on the second of two shards. The same value everywhere makes the keys fit.
    for name in names:
        values = ", ".join([str(1 << 22)] * len(query(other, f"PRAGMA table_info({name})")))
        run_script(other, f"INSERT INTO {name} VALUES ({values})")

    def filled():
        return {name for name in names if query(whole, f"SELECT 1 FROM {name}")}

    run_script(whole, merge)
    assert filled() == names >= {"tables", "households"}
    run_script(whole, keep.replace("(0)", "(1)"))
    assert filled() == names
    run_script(whole, keep)
    assert filled() == {"mail_stops"}  # they hold in every process


async def test_a_backup_made_in_mid_game_is_restored_and_played_to_the_end(
    server, launch, new_game, database
):
    bot = await launch()
    game = await new_game().party()
    backup = database.with_name("backup.db")
    command = BotProcess(server, database, command=(*PARTYDICE, "backup", str(backup)))
    backing_up = asyncio.create_task(command.run())
    while not backing_up.done():
        await game.play(1)
        await asyncio.sleep(0.2)
    assert await backing_up == 0
    await game.play(2)
    await game.host.slash(game.channel, "giftdice board")  # the backup's table message is now gone
    await game.settled()
    later = game.table
    await bot.kill()

    game.database = backup
    await launch(database=backup)
    await game.until(lambda: game.table is not later)
    server.delete_message(later)
    await game.play(2)
    sure = await game.host.slash(game.channel, "giftdice end")
    await game.until(lambda: "End the game" in sure.message.buttons)
    await game.host.click(sure.message, "End the game")
    await game.play_out()
    assert game.count("who brought it") == len(game.people)


async def test_servers_are_shared_out_between_two_processes_and_brought_together_again(
    server, launch, new_game, database
):
    merge, keep = scripts()
    guilds = [server.add_guild(shard=(number, 2)) for number in (0, 1)]
    whole = await launch()
    games = [await new_game(guild=guild).party() for guild in guilds]
    await whole.kill()
    halves = [database.with_name(f"shard{number}.db") for number in (0, 1)]
    for half in halves:
        back_up(database, half)
    run_script(halves[1], keep.replace("(0)", "(1)"))
    games[0].database = halves[0]

    # The first half has not been thinned out yet, and the other server's turn limits are long past.
    others = query(halves[0], "SELECT * FROM tables WHERE guild = ?", guilds[1].id)
    server.log.clear()
    server.ahead = 1000
    first = await launch(database=halves[0], env=shard(0))
    await games[0].play(2)
    await games[0].until(lambda: "1 games of servers that belong to other shards" in first.output)
    assert query(halves[0], "SELECT * FROM tables WHERE guild = ?", guilds[1].id) == others
    leaver = games[1].people[1]
    await leaver.slash(games[0].channel, "partydice forget")
    await leaver.click(games[0].channel, "Erase my data")
    await games[0].until(
        lambda: not query(halves[0], "SELECT 1 FROM people WHERE user = ?", leaver.id)
    )
    await games[0].play(2)
    assert games[1].channel not in {call.channel for call in server.log}

    games[1].database = halves[1]
    second = await launch(database=halves[1], env=shard(1))
    for game in games * 2:
        await game.play(1)
    assert "other shards" not in second.output
    await first.kill()
    await second.kill()

    merged = database.with_name("all.db")
    back_up(halves[0], merged)
    run_script(merged, keep)
    back_up(halves[1], database.with_name("other.db"))
    run_script(merged, merge)
    assert query(merged, "PRAGMA foreign_key_check") == []
    server.ahead = 2000
    await launch(database=merged)
    for game in games:
        game.database = merged
        await game.play(2)
        assert game.count(BELL) == 0
