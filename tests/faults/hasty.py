"""The real command with its waits shortened, so that a test need not sit through them.

python -m tests.faults.hasty '{"bot.tables.uptime.BEAT": 1}'

Besides constants, "bell" sets every hidden timer's range in seconds, and "ahead" puts the clock
forward.
"""

import json
import sys
from datetime import UTC, datetime, timedelta
from importlib import import_module

import discord

import bot.app
import bot.cli

WAITS = {
    "bot.tables.uptime.BEAT": 1.0,
    "bot.tables.uptime._LATE": 2.0,
    "bot.store.outbox.LEASE": 3.0,
    "bot.tables.repository.DM_GAP": 0.05,
    "bot.tables.repository._ANSWER_GRACE": 0.5,
    "bot.delivery.channel_outbox._LONGEST_WAIT": 0.5,
    "bot.delivery.dm_outbox._LONGEST_WAIT": 0.5,
    "bot.tables.clock._AFTER_TROUBLE": 0.3,
    "cogs.giftdice.opening._SUSPENSE": 0.2,
    "cogs.giftdice.opening._LONGEST_READING": 0.2,
}


def command(changes=None):
    return sys.executable, "-m", "tests.faults.hasty", json.dumps(WAITS | (changes or {}))


def _replace(path, value):
    """Also in the modules that have imported it by name."""
    home, _, name = path.rpartition(".")
    old = getattr(import_module(home), name)
    for key, module in list(sys.modules.items()):
        if key.split(".")[0] in ("bot", "cogs", "engine") and vars(module).get(name) is old:
            setattr(module, name, value)


def main(changes):
    if bell := changes.pop("bell", None):
        _replace(
            "engine.giftdice.swapping.hidden_timer", lambda _, at: at.now + at.rng.uniform(*bell)
        )
    if ahead := changes.pop("ahead", None):
        discord.utils.utcnow = lambda: datetime.now(UTC) + timedelta(seconds=ahead)
    for path, value in changes.items():
        _replace(path, value)
    bot.cli.main([])


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
