"""How a party of each size flows: `python -m tests.bench.pace`.

Seeded games on the real table and rules. Every click takes five seconds, and picking one person
or gift out of several takes two clicks. A choice that another player spoils is made again.
"""

from random import Random
from statistics import mean
from typing import NamedTuple

from engine import table as tables
from engine.giftdice import GiftDice, Mode, Options, Task, faster_setup, new_party
from engine.giftdice.actions import Roll
from engine.giftdice.events import Opened, SwapBegan
from engine.table import Refusal, Request, Stage, Table, actions

CLICK = 5.0
CLICKS_A_PICK = 2
GAMES = 20
RULES = GiftDice()


class Pace(NamedTuple):
    collecting: float
    turns_each: float
    evening_out: float


def clicks(view) -> int:
    task = view.decision.task
    if task is Task.ROLL:
        return 1
    own_gift = task in (Task.SWAP, Task.GIVE, Task.HAND_OVER) and len(view.held) > 1
    return CLICKS_A_PICK * (1 + own_gift + (task is Task.MATCHMAKE))


def play(players: int, options: Options, seed: int) -> Pace:
    rng, now = Random(seed), 0.0
    table = Table(new_party(Mode.PILE, options), 1, now)
    joins = [Request(player, actions.Join()) for player in range(1, players + 1)]
    for action in [*joins, Request(1, actions.Start())]:
        table = tables.apply(RULES, table, action, now, rng).state
    plans, times, turns = {}, {}, 0
    while table.stage is not Stage.OVER:
        plans = {
            wait.number: plans.get(wait.number) or plan(table, wait, now, rng)
            for wait in table.waits
        }
        due = tables.deadline(RULES, table)
        now, action = min(plans.values(), key=lambda one: one[0], default=(due, None))
        if due <= now:
            now, step = due, tables.settle(RULES, table, due, rng)
        else:
            del plans[action.seen]
            step = tables.apply(RULES, table, action, now, rng)
            if isinstance(step, Refusal):
                continue
            turns += SwapBegan in times and action.action == Roll()
        table = step.state
        times |= {type(event): now for event in step.events}
    return Pace(times[SwapBegan], turns / players, now - times[Opened])


def plan(table, wait, now, rng):
    """The player decides on what they see now, and has clicked it some seconds later."""
    view = RULES.view(table.game, wait.player, False)
    action = Request(wait.player, RULES.autopilot(view, rng), seen=wait.number)
    return now + CLICK * clicks(view), action


def main() -> None:
    print(f"Gift Dice at five seconds a click: the mean of {GAMES} games (and the worst)")
    print("players | set-up  | collecting, s | swap turns each | evening out, s")
    for players in (8, 12, 35, 100):
        setups = {"printed": Options(), "faster": faster_setup(players, Options())}
        for name, options in setups.items():
            if options is None:
                continue
            games = [play(players, options, seed) for seed in range(GAMES)]
            collecting, turns, evening_out = zip(*games, strict=True)
            print(
                f"{players:7} | {name:7} | {mean(collecting):6.0f} ({max(collecting):4.0f})"
                f" | {mean(turns):8.1f} ({min(turns):4.1f})"
                f" | {mean(evening_out):7.0f} ({max(evening_out):4.0f})"
            )


if __name__ == "__main__":
    main()
