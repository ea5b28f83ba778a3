"""Where a move's CPU time goes."""

import json
import os
import signal

from tests.bench import rig as rigs
from tests.bench.moves import in_turns
from tests.bench.report import Row
from tests.bench.sampler import RESULT
from tests.bench.seeding import PARTY


async def profile(quick, faults=()):
    tables, count, warm_up = (4, 20, 0) if quick else (60, 1000, 400)
    rows = []
    cases = [(name, [game] * tables, False) for name, game in rigs.GAMES.items()]
    cases += [("100 on one ring", [(PARTY, 100)] * 4, False)]
    cases += [("100 at small tables", [(PARTY, 100)], True)]
    for name, games, in_rooms in cases:
        changes = ("patient", "sampled", *faults)
        async with rigs.partydice(games, changes, in_rooms=in_rooms) as rig:
            await in_turns([rig], warm_up)
            os.kill(rig.bot.pid, signal.SIGUSR1)
            await in_turns([rig], count)
            os.kill(rig.bot.pid, signal.SIGUSR1)
            seconds = await _result(rig)
        for part in sorted(seconds, key=seconds.get, reverse=True):
            rows.append(Row(f"{name}: {part}", f"{seconds[part] / sum(seconds.values()):.0%}"))
    return rows


async def _result(rig):
    file = rig.database.with_name(RESULT)
    return json.loads(await rig.server.until(lambda: file.exists() and file.read_text()))
