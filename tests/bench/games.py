"""The calls of whole games, from the command to the last message."""

import asyncio
from collections import Counter

from engine.giftdice import show
from tests.bench import launcher
from tests.bench.load import MOVE_EVERY
from tests.bench.report import Row, by_cause
from tests.bench.rig import empty_rig
from tests.faults.games import BELL, Game, move_on
from tests.wire.process import BotProcess

_SWAPPING = 750
"""Seconds, the middle of the usual timer."""


async def games(quick, faults=()):
    swaps = 10 if quick else int(_SWAPPING / MOVE_EVERY)
    async with empty_rig() as rig:
        rig.server.add_guild()
        race, pile, draw = (Game(rig.server, rig.database, size) for size in (4, 8, 20))
        office = Game(rig.server, rig.database, 16 if quick else 100)
        command = launcher.command("patient", "soon", *faults)
        async with BotProcess(rig.server, rig.database, command=command):
            return [
                *await _count(rig, "Wishing Well, 4 players", _race(race)),
                *await _count(rig, "Gift Dice, a pile, 8 players", _party(pile, "pile", swaps)),
                *await _count(rig, "Gift Dice, a draw, 20 players", _party(draw, "draw", swaps)),
                *await _count(
                    rig,
                    f"Gift Dice, a draw, {len(office.people)} players at small tables",
                    _party(office, "draw", swaps, start="start-in-rooms"),
                ),
            ]


async def _count(rig, name, playing):
    mark = len(rig.server.log)
    minutes = await playing * MOVE_EVERY / 60
    calls = rig.server.log[mark:]
    free = Counter(call.cause for call in calls if call.interaction)
    limited = Counter(call.cause for call in calls if not call.interaction)
    each_minute = f"{limited.total() / minutes:.1f} a minute for {minutes:.0f} minutes"
    return [
        Row(f"A whole game: {name}", by_cause(free)),
        Row("  under the global limit", f"{by_cause(limited)}; {each_minute}"),
    ]


async def _race(game):
    await game.race()
    return await _play_out(game)


async def _party(game, mode, swaps, start="start"):
    await game.invite("giftdice", mode=mode)
    if mode == "draw":
        await game.press(game.host, "draw")
        await game.until(lambda: all(person.dms for person in game.people))
    await game.press(game.host, start)
    await game.until(lambda: game.saved.stage == "play")
    await game.settled()
    rounds = 0
    while game.saved.game["phase"]["type"] == "Collect":
        rounds += await _play_round(game)
    for _ in range(swaps):
        if game.saved.game["phase"]["type"] in ("Swap", "SmallTables"):
            rounds += await _play_round(game)
    await game.server.until_text(game.channel, BELL)
    return rounds + await _play_out(game)


async def _play_out(game):
    rounds = 0
    while game.saved.stage != "over":
        if (phase := game.saved.game["phase"])["type"] == "Show":
            rounds += await _show_a_gift(game, len(phase["order"]))
        else:
            rounds += await _play_round(game)
    await game.settled()
    return rounds


async def _show_a_gift(game, gifts):
    """By `Next`, in place of the wait. Its answer is the one call that the show would not make."""
    await game.settled()
    await game.press(game.host, "show-next")
    await _shown(game)
    return show.beat(gifts) / MOVE_EVERY


async def _play_round(game):
    """Everyone who is up clicks once, as they would within the same five seconds."""
    await game.settled()
    for person in game.up:
        choosing = [each for each in person.sees(game.channel) if each.viewer and move_on(each)]
        waits = {number for _, number, *_ in game.saved.waits}
        live = [each for each in choosing if int(move_on(each).split(":")[4]) in waits]
        message = live[-1] if live else game.table_of(person)
        if message and (control := move_on(message)):
            await person.send(message, control)
            await _shown(game)
    return 1


async def _shown(game):
    """Wait until the bot is quiet. Real people are slower than the bot, so clicks never overlap."""
    calls = None
    while calls != len(game.server.log):
        calls = len(game.server.log)
        await asyncio.sleep(0.012)
