"""How a party of each size flows: `python -m tests.bench.pace`.

Seeded games on the real table and rules. A guest takes 3 to 7 seconds over a roll and 6 to 12 over
a choice, and chooses from what they saw when they began.
"""

from collections import defaultdict
from itertools import pairwise
from random import Random
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from engine import table as tables
from engine.giftdice import GiftDice, Mode, Options, Task, events, faster_setup, new_party
from engine.giftdice.actions import HandOver, RollAction, SwapGifts, Take
from engine.giftdice.view import Swapping
from engine.table import Refusal, Request, Stage, Table, actions, placed

ROLL = (3.0, 7.0)
CHOICE = (6.0, 12.0)
GAMES = 20
TOLERANCE = 0.1
RULES = GiftDice()


class Pace(NamedTuple):
    collecting: float
    """Seconds until the timer starts."""
    rolls_each: float
    wait: float
    """Seconds from one of a guest's rolls to their next. Both figures are of the swap phase."""
    choices: int
    spoilt: int
    """Choices before the bell that were refused, or whose move passed meanwhile."""
    astray: int
    """Takes and swaps that hit someone other than the person picked."""
    clashes: int
    """Hand-overs that were refused, because another holder had picked the same person."""
    evening_out: float
    show: float


class Plan(NamedTuple):
    at: float
    request: Request
    swapping: bool


def _at(plan):
    return plan.at


def plan(table, wait, now, rng, roll, choice):
    view = RULES.view(table.game, wait.player, False)
    move = RULES.autopilot(view, rng)
    if isinstance(move, Take | SwapGifts):  # as the list of parcels does
        move = replace(move, holder=view.holders[move.gift if type(move) is Take else move.theirs])
    shown_at = max(now, wait.since + table.clock_lag)
    thinking = rng.uniform(*(roll if view.decision.task is Task.ROLL else choice))
    request = Request(wait.player, move, seen=wait.number)
    return Plan(shown_at + thinking, request, isinstance(view.phase, Swapping))


def play(players, options, seed, *, small_tables=False, roll=ROLL, choice=CHOICE) -> Pace:
    rng, now = Random(seed), 0.0
    table = Table(new_party(Mode.PILE, options), 1, now)
    joins = [Request(player, actions.Join()) for player in range(1, players + 1)]
    for action in [*joins, Request(1, actions.Start(small_tables))]:
        table = tables.apply(RULES, table, action, now, rng).state
    plans, times, rolls, counts = {}, {}, defaultdict(list), defaultdict(int)
    while table.stage is not Stage.OVER:
        plans = {
            key: plans.get(key) or plan(table, wait, now, rng, roll, choice)
            for wait in table.waits
            for key in [(wait.player, wait.number)]
        }
        due, first = tables.deadline(RULES, table), min(plans.values(), key=_at, default=None)
        if first is None or due <= first.at:
            now, step = due, tables.settle(RULES, table, due, rng)
        else:
            now, request = first.at, first.request
            del plans[request.by, request.seen]
            step = tables.apply(RULES, table, request, now, rng)
            count(counts, request, step)
            if isinstance(step, Refusal):
                continue
            if first.swapping and request.action == RollAction():
                rolls[request.by].append(now)
        table = step.state
        for _, event in map(placed, step.events):
            times.setdefault(type(event), now)
    timer = times.get(events.TimerStarted, times[events.SwapBegan])
    evened = times.get(events.Shown, now)
    return Pace(
        collecting=timer,
        rolls_each=sum(map(len, rolls.values())) / players,
        wait=mean(b - a for own in rolls.values() for a, b in pairwise(own)),
        evening_out=evened - times[events.Unwrapped],
        show=now - evened,
        **{name: counts[name] for name in ("choices", "spoilt", "astray", "clashes")},
    )


def count(counts, request, step):
    move, refused = request.action, isinstance(step, Refusal)
    if isinstance(move, HandOver):
        counts["clashes"] += refused
        return
    counts["choices"] += move != RollAction()
    counts["spoilt"] += refused
    for _, event in () if refused else map(placed, step.events):
        if isinstance(event, events.Passed) and event.player != request.by:
            counts["choices"] += 1
            counts["spoilt"] += 1
        if isinstance(event, events.Took | events.Swapped):
            counts["astray"] += event.other != move.holder


def measure(players, options, games=GAMES, **how) -> Pace:
    """Means, and for what is counted, sums."""
    played = [play(players, options, seed, **how) for seed in range(games)]
    columns = zip(Pace._fields, zip(*played, strict=True), strict=True)
    counted = ("choices", "spoilt", "astray", "clashes")
    return Pace(*((sum if name in counted else mean)(column) for name, column in columns))


def keeps_up(pace, eight):
    often = pace.rolls_each >= (1 - TOLERANCE) * eight.rolls_each
    return often and pace.wait <= (1 + TOLERANCE) * eight.wait and pace.spoilt + pace.clashes == 0


def main() -> None:
    print(f"Gift Dice with a pile: the mean of {GAMES} games. Times are in seconds.")
    print(
        "players | set-up       | collecting | rolls each | wait | spoilt | astray"
        " | evening out | show | goal"
    )

    def show(players, name, pace, goal=""):
        print(
            f"{players:7} | {name:12} | {pace.collecting:10.0f} | {pace.rolls_each:10.1f}"
            f" | {pace.wait:4.0f} | {pace.spoilt / pace.choices:6.1%}"
            f" | {pace.astray / pace.choices:6.1%} | {pace.evening_out:11.0f} | {pace.show:4.0f}"
            f" | {goal}"
        )

    show(8, "printed", eight := measure(8, Options()))
    for players in (16, 38, 100):
        show(players, "printed", measure(players, Options()))
        show(players, "faster", measure(players, faster_setup(players, Options())))
        pace = measure(players, Options(), small_tables=True)
        verdict = "met" if keeps_up(pace, eight) else "MISSED"
        show(players, "small tables", pace, f"within a tenth of 8, none spoilt: {verdict}")
    pace = measure(35, Options(dice=4), roll=(5, 5), choice=(5, 5))
    verdict = "met" if pace.spoilt <= 0.03 * pace.choices else "MISSED"
    show(35, "4 dice, 5 s", pace, f"at most 3% spoilt: {verdict}")


if __name__ == "__main__":
    main()
