"""How long the draw takes: `python -m tests.bench.draw`.

The baseline is the plain way, in the same run: shuffle the receivers, then swap each bad pair
with a random other until none is left. It is neither fair nor complete, and only sets a scale.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import permutations
from random import SystemRandom
from statistics import median
from time import process_time

from engine.draw import ImpossibleDraw, draw_names, repair_draw

RUNS = 5


def households(size: int, each: int) -> list[range]:
    return [range(start, start + each) for start in range(0, size - each + 1, each)]


def shuffle_and_swap(size: int, homes: list[range]) -> None:
    rng = SystemRandom()
    forbidden = {(giver, receiver) for home in homes for giver in home for receiver in home}
    receivers = rng.sample(range(size), size)
    for _ in range(20):
        bad = [giver for giver, receiver in enumerate(receivers) if (giver, receiver) in forbidden]
        if not bad:
            return
        for giver in bad:
            other = rng.randrange(size)
            receivers[giver], receivers[other] = receivers[other], receivers[giver]


def milliseconds(job: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = process_time()
        with suppress(ImpossibleDraw):
            job()
        times.append(process_time() - start)
    return 1000 * median(times)


def draw(size: int, homes: list[range], names: int) -> Callable[[], object]:
    return partial(draw_names, range(size), set(), SystemRandom(), names, households=homes)


def draw_from_pairs(size: int, homes: list[range], names: int) -> Callable[[], object]:
    forbidden = {pair for home in homes for pair in permutations(home, 2)}
    return partial(draw_names, range(size), forbidden, SystemRandom(), names)


def repair(size: int, homes: list[range], names: int) -> Callable[[], object]:
    old = draw_names(range(size), set(), SystemRandom(), names, households=homes)
    return partial(repair_draw, old, range(2, size + 1), set(), SystemRandom(), households=homes)


def repair_half_sent(
    size: int, homes: list[range], names: int, moves: int = 1
) -> Callable[..., object]:
    """Twice `moves` people leave and `moves` join."""
    rng = SystemRandom()
    old = draw_names(range(size), set(), rng, names, households=homes)
    sent = {pair for name in old for pair in rng.sample(list(name.items()), size // 2)}
    people = range(2 * moves, size + moves)
    return partial(repair_draw, old, people, set(), rng, sent=sent, households=homes, partial=True)


def repair_partly(size: int, homes: list[range], names: int) -> Callable[[], object]:
    """A new household of more than half the party rules out a whole repair."""
    job = repair_half_sent(size, homes, names)
    return partial(job, households=[range(size * 4 // 5)])


def main() -> None:
    print(f"{'CPU ms, median':<44}{'one name':>9}{'two':>7}{'baseline':>10}{'one/base':>10}")
    for label, job, size, each in [
        ("12 in couples", draw, 12, 2),
        ("100 in households of 4", draw, 100, 4),
        ("100 in teams of 33", draw, 100, 33),
        ("100 in households of 4, 2 leave, 1 joins", repair, 100, 4),
        ("the same, half sent", repair_half_sent, 100, 4),
        ("the same, with a household of 80 (partial)", repair_partly, 100, 4),
        ("100, half sent, 20 leave, 10 join", partial(repair_half_sent, moves=10), 100, 4),
        ("1,000 in households of 50", draw, 1000, 50),
        ("the same, as excluded pairs", draw_from_pairs, 1000, 50),
        ("1,000 with a household of 501 (impossible)", draw, 1000, 501),
        ("the same, as excluded pairs", draw_from_pairs, 1000, 501),
    ]:
        homes = households(size, each)
        one, two = (milliseconds(job(size, homes, names)) for names in (1, 2))
        plain = milliseconds(partial(shuffle_and_swap, size, homes))
        print(f"{label:<44}{one:>9.0f}{two:>7.0f}{plain:>10.2f}{one / max(plain, 0.01):>10.1f}")


if __name__ == "__main__":
    main()
