"""Where a move's CPU time goes."""

import json
import os
import signal

from tests.bench import rig as rigs
from tests.bench.moves import in_turns
from tests.bench.report import Row
from tests.bench.sampler import RESULT


async def profile(quick, faults=()):
    tables, count, warm_up = (4, 20, 0) if quick else (60, 1000, 400)
    rows = []
    for name, game in rigs.GAMES.items():
        async with rigs.partydice([game] * tables, ("patient", "sampled", *faults)) as rig:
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
