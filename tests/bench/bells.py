"""Many bells in the same second, while people go on clicking."""

import time
from math import ceil
from random import Random

from tests.bench import rig as rigs
from tests.bench import seeding
from tests.bench.load import on_schedule
from tests.bench.report import Row, by_cause
from tests.faults.games import BELL, changed_the_table

CALLS_A_SECOND = 50


async def bells(quick, faults=()):
    tables, lead = (10, 12.0) if quick else (500, 22.0)
    rng, due = Random(3), []

    def set_bells(states):
        first = time.time() + lead
        due.extend(first + rng.random() for _ in states)
        return map(seeding.with_bell, states, due)

    games = [rigs.PARTY_OF_EIGHT] * tables
    async with rigs.partydice(games, faults, rate_limits=True, prepare=set_bells) as rig:
        bell_of, heard = dict(zip(rig.tables, due, strict=True)), {}

        def listen(call):
            if call.cause == "message" and BELL in (call.body.get("content") or ""):
                heard.setdefault(call.channel, time.time())

        rig.server.watchers.append(listen)
        mark, first_copies = len(rig.server.log), [table.message for table in rig.tables]
        # Every table moves before its bell, and the next player is just too late.
        before = [(min(due) - 0.5 - rng.uniform(0, 5), table.click) for table in rig.tables]
        clicks = await on_schedule(before)
        after = [(bell + rng.random() ** 3, table.aim()) for table, bell in bell_of.items()]
        late = await on_schedule(after)
        await rig.server.until(lambda: len(heard) == tables, 120)
        # The gifts are left to be read for twenty seconds, which a smoke run does not wait for.
        await rig.server.until(lambda: quick or all(copy.deleted for copy in first_copies), 180)
        done = time.time() - min(due)
        calls = rig.calls_since(mark)
        refused = sum(call.status == 429 for call in rig.server.log[mark:])
    del calls["callback"]
    early = sum(heard[table.channel] < bell for table, bell in bell_of.items())
    counted = sum(map(changed_the_table, late))
    unanswered = sum(not click.answered for click in clicks + late)
    return [
        Row(
            f"{tables} bells in one second",
            f"{early} early; {counted} of {len(late)} late moves counted; {unanswered} unanswered",
            "none of these",
            early == counted == unanswered == 0,
            counts={"early": early, "late": len(late), "counted": counted, "heard": len(heard)},
        ),
        _pace_row("  last bell announced after", max(heard.values()) - min(due), tables),
        Row("  last gift shown and table back after", f"{done:.0f} s, {refused} calls refused"),
        Row("  calls for that", by_cause(calls)),
    ]


def _pace_row(what, took, calls):
    """The bells themselves are spread over a second."""
    floor = ceil(calls / CALLS_A_SECOND)
    met = took <= 1.2 * floor + 1
    return Row(what, f"{took:.1f} s", "≤ 1.2 × the limit's + 1 s", met, f"the limit's: {floor} s")
