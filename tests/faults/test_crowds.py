"""Fifty clicks at the same instant, and a database that another program holds."""

import asyncio
import sqlite3
from contextlib import closing

from tests.faults.games import DRAWN, verbs


async def all_at_once(game, people, verb):
    """Gives how many were refused, once each has its final answer."""
    table = await game.offering(verb)
    before = len(game.channel.private)
    answers = await asyncio.gather(*(each.send(table, verbs(table)[verb]) for each in people))
    assert all(answer.answered for answer in answers)
    return lambda: len(game.channel.private) - before


async def test_fifty_clicks_at_once_each_have_one_result(server, launch, new_game):
    await launch({"dm_gap": 0.001})
    server.faults.delay = (0.0, 0.2)  # so that answers overtake each other
    game = await new_game(50).open("giftdice", mode="draw", dice=1, house_table="pakkeleg")

    await all_at_once(game, game.people, "join")
    await game.until(lambda: len(game.saved.players) == 50)
    await game.settled()
    await game.until(lambda: all(person.name in game.table.text for person in game.people))

    refused = await all_at_once(game, [game.host] * 50, "draw")
    await game.until(lambda: refused() >= 49)
    await game.settled()
    assert game.count(DRAWN) == 1
    assert [len(person.dms) for person in game.people] == [1] * 50

    refused = await all_at_once(game, [game.host] * 50, "start")
    await game.until(lambda: refused() >= 49)
    await game.shows("roll")
    await game.settled()

    told, control = game.saved.told, verbs(game.table)["roll"]
    refused = await all_at_once(game, game.up * 50, "roll")
    await game.until(lambda: refused() >= 49 and game.saved.told > told)
    await game.until(lambda: verbs(game.table).get("roll") != control)
    assert game.saved.told == told + 1
    assert len(game.copies) == 1


async def test_a_locked_database_refuses_a_crowd_and_then_the_games_go_on(
    launch, new_game, database
):
    await launch()
    race, party = await new_game().race(), await new_game(20).open("giftdice")
    with closing(sqlite3.connect(database, isolation_level=None, timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        refused = await all_at_once(party, party.people, "join")
        await party.until(lambda: refused() == 20)
    assert all("nothing has changed" in each.text for each in party.channel.private[-20:])
    assert party.saved.players == []
    await party.press(party.host, "join")
    await party.until(lambda: party.saved.players)
    await race.play(3)
