"""How long a party takes, and the set-up that keeps a big one moving."""

from math import ceil

from msgspec.structs import replace

from engine.giftdice.collecting import ROUND_SECONDS
from engine.giftdice.options import SMALL_TABLE, TWO_DICE_FROM, Mode, Options, dice_for

COLLECTING_SECONDS_PER_PLAYER = 60
QUICK_ROUNDS = 7
"""A sixth of the players take a gift in each round, and the last round is a partial one."""
PLAYERS_PER_DIE = 10


def estimate(players: int, mode: Mode, options: Options) -> tuple[int, int]:
    """The shortest and the longest to expect from the start to the bell, in seconds."""
    collecting = _collecting_seconds(players, options) if mode is Mode.PILE else 0
    return collecting + options.timer[0], collecting + options.timer[1]


def estimate_at_small_tables(mode: Mode, options: Options) -> tuple[int, int]:
    """The slowest table decides, and takes about half as long again as a usual one."""
    return estimate(SMALL_TABLE * 3 // 2, mode, replace(options, dice=1))


def _collecting_seconds(players: int, options: Options) -> int:
    if options.quick_collect:
        return QUICK_ROUNDS * ROUND_SECONDS
    return players * COLLECTING_SECONDS_PER_PLAYER // dice_for(players, options)


def faster_setup(players: int, options: Options, mode: Mode = Mode.PILE) -> Options | None:
    """Quick collect and a die for every ten players; None if that would change nothing."""
    if players < TWO_DICE_FROM:
        return None
    faster = replace(options, quick_collect=True) if mode is Mode.PILE else options
    if (dice := ceil(players / PLAYERS_PER_DIE)) > dice_for(players, options):
        faster = replace(faster, dice=dice)
    return None if faster == options else faster
