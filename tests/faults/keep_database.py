"""Plays a game into every phase, and keeps the database as SQL for `test_old_databases`."""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.faults import hasty
from tests.faults.games import Game, query
from tests.wire.process import BotProcess
from tests.wire.server import WireServer

KEPT = Path(__file__).with_name("kept")
_RACES = ("Gathering", "FirstWishes", "Rolling", "Taking", "Laying", "Paused")
_PARTIES = ("Invited", "Drawn", "Collect", "QuickCollect", "Swap", "EvenOut", "Done", "Ticking")


def seat_everyone(server, database):
    """The same channels and people each time, so only add at the end."""
    games = {}
    for name in (*_RACES, *_PARTIES):
        games[name] = Game(server, database, 2 if name in _RACES else 3)
        games[name].command = "wishwell" if name in _RACES else "giftdice"
    return games


def _phase(game):
    return game.saved.game["phase"]["type"]


async def _reach(game, phase):
    while _phase(game) != phase:
        if game.saved.stage == "over":
            raise LookupError(f"The dice never led to {phase}. Run this again.")
        await game.move()
        await asyncio.sleep(0.01)


async def _play(server, games):
    slow = {"turn_limit": 600}
    await games["Gathering"].invite("wishwell")
    for phase in ("FirstWishes", "Rolling", "Taking", "Laying"):
        await _reach(await games[phase].race(**slow), phase)
    paused = await games["Paused"].race()
    await paused.host.click((await paused.press(paused.host, "host")).message, "Pause")
    await games["Invited"].invite("giftdice", title="Office party")
    for phase in ("Collect", "EvenOut"):
        game = await games[phase].invite("giftdice", **slow)
        await game.press(game.host, "start")
        await _reach(game, phase)
    await (await games["Done"].party()).play_out()

    drawn = await games["Drawn"].invite("giftdice", mode="draw")
    await drawn.host.submit(await drawn.press(drawn.host, "wrap"), "A teapot")
    quick = await games["QuickCollect"].invite("giftdice", quick_collect=True)
    await games["Swap"].party()
    server.faults.add("hang", cause="dm", chance=1)  # so that the outbox is not empty
    await drawn.press(drawn.host, "draw")
    await quick.press(quick.host, "start")
    await games["Ticking"].host.slash(games["Ticking"].channel, "giftdice timer")


async def main():
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "kept.db")
        async with WireServer(rate_limits=False) as server:
            server.add_guild()
            games = seat_everyone(server, database)
            async with BotProcess(server, database, command=hasty.command({"bell": (3, 3)})):
                await _play(server, games)
        for name in games.keys() - {"Gathering", "Paused", "Invited", "Drawn"}:
            assert _phase(games[name]) == name
        marks = {
            name: query(database, f"PRAGMA {name}")[0][0]
            for name in ("application_id", "user_version")
        }
        with closing(sqlite3.connect(database)) as connection:
            lines = [*connection.iterdump(), *(f"PRAGMA {k} = {v};" for k, v in marks.items())]
    KEPT.mkdir(exist_ok=True)
    (KEPT / f"format-{marks['user_version']}.sql").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    asyncio.run(main())
