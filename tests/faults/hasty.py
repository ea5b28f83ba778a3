"""The real command with its waits shortened, so that a test need not sit through them.

python -m tests.faults.hasty '{"heartbeat": 1}'

Besides the fields of `Timings`, "bell" sets every hidden timer's range in seconds, "page" is the
room for text in one message of a long list, and "clock" names a file that holds the seconds by
which the system's clock is wrong. "exchange_waits" is the seconds for which news and anonymous
questions are held back, and for each step of the reveal.
"""

import json
import sys
import time
import types
from functools import partial
from pathlib import Path
from random import SystemRandom

import partydice.cli
import partydice.true_time
from engine.exchange import events, questions
from partydice.process import run_bot
from service.timings import Timings
from ui.exchange.ending import reveal
from ui.giftdice import gift_cards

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
    return time.time() + float(file.read_text())


def shorten_exchange_waits(seconds):
    """These are rules of the exchange, so `Timings` does not have them."""
    events.News.delay = events.ForHost.delay = seconds
    questions.DELAY_SECONDS = (seconds,)
    reveal.BEAT = seconds


def command(changes=None):
    return sys.executable, "-m", "tests.faults.hasty", json.dumps(WAITS | (changes or {}))


def main(bell=None, clock=None, page=gift_cards.CARD_LIMIT, exchange_waits=None, **timings):
    gift_cards.CARD_LIMIT = page
    if exchange_waits:
        shorten_exchange_waits(exchange_waits)
    if clock:
        wrong = partial(wrong_time, Path(clock))
        partydice.true_time.time = types.SimpleNamespace(time=wrong, monotonic=time.monotonic)
    partydice.cli.main(
        [], run=partial(run_bot, timings=Timings(**timings), rng=bell and EarlyBell(bell))
    )


if __name__ == "__main__":
    main(**json.loads(sys.argv[1]))
