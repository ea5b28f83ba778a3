"""The real command with its waits shortened, so that a test need not sit through them.

python -m tests.faults.hasty '{"heartbeat": 1}'

Besides the fields of `Timings`, "bell" sets every hidden timer's range in seconds, "page" is the
room for text in one message of a long list, and "clock" names a file that holds the seconds by
which the system's clock is wrong. "exchange_waits" is the seconds for which news and anonymous
questions are held back, and for each step of the reveal.
"""

import json
import sys
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from random import SystemRandom

import discord

import bot.cli
from bot.startup.process import run_bot
from bot.timings import Timings
from cogs.exchange import reveal
from cogs.table import layout
from engine.exchange import events, questions

WAITS = {
    "heartbeat": 1.0,
    "lease": 3.0,
    "dm_gap": 0.05,
    "answer_grace": 0.5,
    "longest_channel_retry": 0.5,
    "longest_dm_retry": 0.5,
    "after_trouble": 0.3,
    "suspense": 0.2,
    "longest_reading": 0.2,
}


class EarlyBell(SystemRandom):
    """Only the hidden timer draws a real number."""

    def __init__(self, bell):
        super().__init__()
        self._bell = bell

    def uniform(self, a, b):
        return super().uniform(*self._bell)


def wrong_time(file):
    return datetime.now(UTC) + timedelta(seconds=float(file.read_text()))


def shorten_exchange_waits(seconds):
    """These are rules of the exchange, so `Timings` does not have them."""
    events.News.delay = events.ForHost.delay = seconds
    questions.DELAY_SECONDS = (seconds,)
    reveal.BEAT = seconds


def command(changes=None):
    return sys.executable, "-m", "tests.faults.hasty", json.dumps(WAITS | (changes or {}))


def main(bell=None, clock=None, page=layout.DESCRIPTION_LIMIT, exchange_waits=None, **timings):
    layout.DESCRIPTION_LIMIT = page
    if exchange_waits:
        shorten_exchange_waits(exchange_waits)
    if clock:
        discord.utils.utcnow = partial(wrong_time, Path(clock))
    bot.cli.main([], run=partial(run_bot, timings=Timings(**timings), rng=bell and EarlyBell(bell)))


if __name__ == "__main__":
    main(**json.loads(sys.argv[1]))
