"""Every later version must open the kept databases, and play their games to the end.

When the format changes, keep one of the new format too, and leave the older ones as they are:
python -m tests.faults.keep_database
"""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from bot.store.schema import migrations
from tests.faults.games import BELL, query
from tests.faults.keep_database import KEPT, seat_everyone


def test_a_database_of_the_newest_format_is_kept():
    assert (KEPT / f"format-{len(migrations())}.sql").exists()


async def finish(game):
    if game.saved.stage == "lobby":
        await game.press(game.host, "start")
    elif game.saved.stage == "play" and not game.saved.running:
        await game.host.click((await game.press(game.host, "host")).message, "Resume")
    await game.play_out()


@pytest.mark.parametrize("dump", sorted(KEPT.glob("*.sql")), ids=lambda path: path.stem)
async def test_games_in_every_phase_are_played_to_the_end(server, launch, database, dump):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(dump.read_text("utf-8"))
    games = seat_everyone(server, database)
    ((kept_at,),) = query(database, "SELECT max(saved_at) FROM tables")
    quick = {"bell": (0.5, 0.5), "engine.giftdice.collecting.ROUND_SECONDS": 0.05}
    await launch(quick | {"ahead": kept_at + 60 - time.time()})
    for game in games.values():  # this Discord has never seen their messages
        await game.host.slash(game.channel, f"{game.command} board")
    await games["Drawn"].until(lambda: all(person.dms for person in games["Drawn"].people))
    await asyncio.gather(*(finish(game) for name, game in games.items() if name != "Done"))
    done = games["Done"]
    assert "gift" in (await done.host.slash(done.channel, "giftdice me")).text
    assert games["Ticking"].count(BELL) == 1
    assert games["Drawn"].count("🎁 **A teapot**") == 1
    assert all("gag gift" in person.dms[0].text for person in games["Drawn"].people)
