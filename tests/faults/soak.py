"""Every game, played against the real process while it is killed and Discord misbehaves.

python -m tests.faults.soak --kills 200 --seed 1

The seed fixes the plan of faults and kills. The dice and the timing differ from run to run.
"""

import argparse
import asyncio
import itertools
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

from tests.faults import hasty
from tests.faults.games import BELL, DRAWN, REVEAL, query
from tests.faults.soak_game import KINDS, SoakGame
from tests.faults.soak_links import SoakLinks
from tests.faults.soak_post import SoakPost
from tests.faults.soak_tables import SoakTables
from tests.faults.soak_timed import SoakTimed
from tests.faults.soak_tournament import SoakTournament
from tests.wire.process import BotProcess
from tests.wire.server import WireServer

MOMENTS = ("the draw", "a DM", "the bell", "the opening", "a new table", "a scene")
_DRAW_TIME = "the time of the draw"
_MOMENTS_OF = {
    "tables": ("a thread",),
    "tournament": ("a thread",),
    "timed": (_DRAW_TIME, "a member check", "an event"),
    "post": ("a mark", "the reveal"),
    "links": ("a tap",),
}
"""Those that come only when a kind of game is played."""
_SHORTER = {
    "bell": (1.0, 2.0),
    "exchange_waits": 0.3,
    "request_timeout": 4.0,
    "pause_unseen_after": 3.0,
    "ping_after": 1.0,
}
_SHARE_OF_CALLS = {429: 0.02, 500: 0.005, 502: 0.005, 503: 0.01, "reset": 0.01, "reset-after": 0.01}
_PLAYED_BY = {
    "tables": SoakTables,
    "tournament": SoakTournament,
    "timed": SoakTimed,
    "post": SoakPost,
    "links": SoakLinks,
}
_LATE = "not acknowledged in time"
_TO_FINISH = 180


class Soak:
    def __init__(self, server, folder, seed):
        self.server, self._seed, self._rng = server, seed, Random(seed)
        self.bot = BotProcess(server, folder / "soak.db", command=hasty.command(_SHORTER))
        self.up = asyncio.Event()
        self.games = []
        self.kills = Counter()
        self._kill_at = ()
        self._killed = asyncio.Event()
        self._finishing = False
        self._next_draw = 0.0
        server.add_guild()
        server.rate_limits.per_channel = (5, 1.0)
        server.watchers.append(self._watch)

    async def run(self, kills, kinds):
        for kind, chance in _SHARE_OF_CALLS.items():
            self.server.faults.add(kind, chance=chance)
        self.server.faults.delay = (0.0, 0.03)
        own = (moment for kind in kinds for moment in _MOMENTS_OF.get(kind, ()))
        moments = tuple(dict.fromkeys((*MOMENTS, *own)))
        async with self.bot, asyncio.timeout(None) as time_limit, asyncio.TaskGroup() as players:
            self.up.set()
            for kind in kinds:
                players.create_task(self._keep_playing(kind))
            players.create_task(self._play_in_a_silent_channel())
            for _ in range(kills):
                await self._kill_and_restart(moments)
            self._finishing = True
            self.server.faults.clear()
            time_limit.reschedule(asyncio.get_running_loop().time() + _TO_FINISH)
        self._check()

    def moment(self, name, within=0.0):
        """A moment comes within this many seconds. If it is chosen, kill the bot then."""
        if name in self._kill_at:
            delay = self._rng.uniform(0, within)
            asyncio.get_running_loop().call_later(delay, self._kill_if_chosen, name)

    def bell_at(self, instant):
        if 0 < (left := instant - time.time()) < 0.3:
            asyncio.get_running_loop().call_later(left, self.moment, "the bell", 0.02)

    def draw_at(self, instant):
        """From just before it until the job that draws has had time to finish."""
        self._next_draw = instant
        wait = max(0, instant - time.time() - 0.02)
        asyncio.get_running_loop().call_later(wait, self.moment, _DRAW_TIME, 0.1)

    def report(self):
        log = self.server.log
        return {
            "kills": dict(self.kills),
            "games": dict(Counter(game.kind for game in self.games)),
            "clicks": len(self.server.interactions.by_token),
            "moves confirmed on the table": sum(game.moves for game in self.games),
            "marks confirmed": sum(mark.is_confirmed for g in self.games for mark in g.marks),
            "updates of big screens": sum(game.page.updates for game in self.games if game.page),
            "their reconnections": sum(
                game.page.connections - 1 for game in self.games if game.page
            ),
            "calls": len(log),
            "faults": dict(Counter(call.fault for call in log if call.fault)),
            "resumes": self.server.gateway.resumes,
            "429s earned": sum(call.status == 429 and not call.fault for call in log),
            "answers later than 3 s": sum(_LATE in each for each in self.server.violations),
        }

    async def _play(self, kind, label, on_start=lambda game: None):
        await self.up.wait()
        game = _PLAYED_BY.get(kind, SoakGame)(self, kind, Random(f"{self._seed} {label}"))
        self.games.append(game)
        await game.run(lambda: on_start(game))
        return game

    async def _keep_playing(self, kind):
        for number in itertools.count():
            game = await self._play(kind, f"{kind} {number}")
            if self._finishing:
                break
        await game.until(lambda: not query(self.bot.database, "SELECT 1 FROM outbox"))

    async def _play_in_a_silent_channel(self):
        def silence(game):
            if not self._finishing:
                self.server.faults.silence(game.channel)

        await self._play("draw", "silent", silence)

    def _watch(self, call):
        """Kill when Discord has accepted a message and the bot has not had the answer yet."""
        if call.cause == "thread":
            self._kill_if_chosen("a thread")
        elif call.cause == "member":
            self._kill_if_chosen("a member check")
        elif (call.cause, call.status) == ("event", 200) and call.method == "POST":
            self._kill_if_chosen("an event")
        if call.status != 200 or call.cause not in ("message", "dm"):
            return
        text = str(call.body)
        if call.cause == "dm":
            self._kill_if_chosen("a DM")
        elif DRAWN in text:
            self._kill_if_chosen("the draw")
        elif REVEAL in text:
            self._kill_if_chosen("the reveal")
        elif call.body.get("components"):
            self._kill_if_chosen("a new table")
        elif BELL in text:
            self._kill_if_chosen("the bell")
        elif call.body.get("embeds"):
            self._kill_if_chosen("the opening")

    def _kill_if_chosen(self, moment):
        if moment in self._kill_at:
            self._kill_at = ()
            self.bot.kill_now()
            self.up.clear()
            self.kills[moment] += 1
            self._killed.set()

    async def _kill_and_restart(self, moments):
        rng, gateway = self._rng, self.server.gateway
        self._killed.clear()
        # The moments that have been hit least often come first.
        self._kill_at = sorted(moments, key=self.kills.__getitem__)[: rng.choice((0, 3, 5, 7))]
        life = rng.uniform(0.1, 3.0) + 2 * bool(self._kill_at)
        if _DRAW_TIME in self._kill_at and (left := self._next_draw - time.time()) > 0:
            # It comes once a game, and an earlier kill would leave the bot down by then.
            self._kill_at, life = (_DRAW_TIME,), left + 1
        trouble = rng.choice((gateway.reconnect, gateway.drop, None, None))
        if trouble:
            asyncio.get_running_loop().call_later(rng.uniform(0, life), trouble)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._killed.wait(), life)
        if not self._killed.is_set():
            assert self.bot.running, self.bot.output
            self._kill_at = ("at random",)
            self._kill_if_chosen("at random")
        await self.bot.wait()
        for game in self.games:
            if not game.finished or game in self.games[-20:]:
                game.check_nothing_is_lost()
        await self.bot.start()
        self.up.set()

    def _check(self):
        for game in self.games:
            game.check_the_end()
        # How fast an answer comes is for the benchmark, on a machine that does nothing else.
        assert [each for each in self.server.violations if _LATE not in each] == []
        ours = [line for line in self.bot.output.splitlines() if " ERROR " in line]
        assert [line for line in ours if "Attempting a reconnect" not in line] == []
        assert query(self.bot.database, "PRAGMA integrity_check") == [("ok",)]


async def soak(folder, kills, seed, kinds=KINDS):
    async with WireServer(seed=seed, keep_bodies=False) as server:
        run = Soak(server, folder, seed)
        try:
            await run.run(kills, kinds)
        except TimeoutError as error:
            error.add_note(f"Stalled: {[g for g in run.games if not g.saved or g.owed or g.up]}")
            raise
        return run.report()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    arguments = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="partydice-soak-"))
    print(f"The database and the bot's log are in {folder}", flush=True)
    began = time.monotonic()
    report = asyncio.run(soak(folder, arguments.kills, arguments.seed, arguments.kinds))
    for name, figure in report.items():
        print(f"{name}: {figure}")
    print(f"Every check passed, over {(time.monotonic() - began) / 60:.1f} minutes.")


if __name__ == "__main__":
    main()
