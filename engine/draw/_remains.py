"""What is left of each name of an old draw, and what a repair may do with it."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from engine.draw._bits import mask_of
from engine.draw._party import Pairs, Party


@dataclass(frozen=True, slots=True)
class Remains:
    """One name. Sets of people are masks."""

    whole: bool
    """Whether a repair must match all the givers or all the receivers, whichever are fewer."""
    intact: list[int | None]
    """For each giver, their old receiver if that pair may stay."""
    options: list[int]
    """For each giver, the receivers they may have after the repair."""
    givers: int
    """Everyone but those who have sent to someone now absent."""
    receivers: int
    """Everyone but those whom someone now absent has sent to."""
    locked: int
    """The givers for whom this name cannot change."""
    must_change: int
    """The givers who cannot keep their receiver, or had none and must be given one."""
    spare_givers: int
    """The givers who may end up without a receiver."""
    spare_receivers: int
    """The receivers who may end up without a giver."""


def remains_of(
    party: Party, draw: Sequence[Mapping[int, int]], sent: Pairs, standing: Set[int]
) -> list[Remains]:
    """In the `standing` names, every pair between present people is locked and gaps may stay."""
    pairs = [pair for name in draw for pair in name.items()]
    if len(set(pairs)) < len(pairs) or any(len(set(name.values())) < len(name) for name in draw):
        raise ValueError("The old draw is not a draw: it repeats a receiver.")
    if not set(pairs).issuperset(sent):
        raise ValueError("A sent pair is not in the old draw.")

    locked = {pair for pair in pairs if pair in sent}
    present = set(party.people)
    for name in standing:
        locked |= {pair for pair in draw[name].items() if len(present.intersection(pair)) == 2}
    return [_one_name(party, old, locked, name not in standing) for name, old in enumerate(draw)]


def _one_name(party: Party, old: Mapping[int, int], locked: Pairs, whole: bool) -> Remains:
    """`locked` holds both names' pairs, since the other name's may not be used in this one."""
    index = {person: number for number, person in enumerate(party.people)}

    def mask(people: Set[int]) -> int:
        return mask_of(index[person] for person in people if person in index)

    own = {giver: to for giver, to in old.items() if (giver, to) in locked}
    everyone = (1 << len(index)) - 1
    givers = everyone & ~mask({giver for giver, to in own.items() if to not in index})
    receivers = everyone & ~mask({to for giver, to in own.items() if giver not in index})

    taken = mask(set(own.values()))
    options = [allowed & ~taken for allowed in party.allowed]
    for giver, to in locked:
        if giver in index:
            options[index[giver]] &= ~mask({to})
    for giver, to in own.items():
        if giver in index:
            options[index[giver]] = mask({to})

    kept = {g: to for g, to in old.items() if g in index and options[index[g]] & mask({to})}
    nameless = givers & ~mask(kept.keys())
    giverless = receivers & ~mask(set(kept.values()))
    surplus = givers.bit_count() - receivers.bit_count()
    spare_givers = nameless if surplus > 0 or not whole else 0
    return Remains(
        whole=whole,
        intact=[index[kept[person]] if person in kept else None for person in party.people],
        options=options,
        givers=givers,
        receivers=receivers,
        locked=mask(own.keys()),
        must_change=nameless & (mask(old.keys()) | ~spare_givers),
        spare_givers=spare_givers,
        spare_receivers=giverless if surplus < 0 or not whole else 0,
    )
