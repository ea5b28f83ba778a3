"""All the cheapest draws, described as blocks of people that can be drawn independently.

Dropping the pairs that no such draw uses is what keeps tight parties easy: two teams of fifty
become two blocks with no exclusions at all.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.draw._bits import digits, lowest, members, transpose
from engine.draw._matching import Matching


@dataclass(frozen=True, slots=True)
class Block:
    """Equally many givers and receivers. The last three fields number them by position."""

    names: int
    givers: list[int]
    receivers: list[int]
    optional: list[list[int]]
    """For each giver, the receivers they have in some draws but not all."""
    fixed: list[list[int]]
    """For each giver, the receivers they have in every draw."""
    example: list[list[int]]
    """For each giver, their receivers in one draw."""


def blocks(matching: Matching) -> Iterator[Block]:
    chosen, size = matching.chosen, len(matching.chosen)
    optional = _optional_pairs(matching)
    usable = [row | taken for row, taken in zip(optional, chosen, strict=True)]
    links = [row << size for row in usable] + transpose(usable)
    for group in _groups(links, range(size)):
        givers = list(members(group & (1 << size) - 1))
        receivers = list(members(group >> size))
        place = {receiver: position for position, receiver in enumerate(receivers)}
        rows = (digits(optional[giver], size) for giver in givers)
        yield Block(
            matching.names,
            givers,
            receivers,
            [[position for to, position in place.items() if row[to] == "1"] for row in rows],
            [[place[to] for to in members(chosen[giver] & ~optional[giver])] for giver in givers],
            [[place[to] for to in members(chosen[giver])] for giver in givers],
        )


def _optional_pairs(matching: Matching) -> list[int]:
    """The tight pairs that lie on a cycle of "take this one, give up that one".

    Those are the pairs inside a strongly connected component, found here by Kosaraju's method.
    Nodes are the givers, then the receivers.
    """
    size = len(matching.chosen)
    rows = list(zip(matching.tight, matching.chosen, strict=True))
    take = [tight & ~chosen for tight, chosen in rows]
    give_up = [tight & chosen for tight, chosen in rows]
    forward = [row << size for row in take] + transpose(give_up)
    backward = [row << size for row in give_up] + transpose(take)
    optional = [0] * size
    for group in _groups(backward, _finishing_order(forward)[::-1]):
        for giver in members(group & (1 << size) - 1):
            optional[giver] = matching.tight[giver] & group >> size
    return optional


def _finishing_order(links: Sequence[int]) -> list[int]:
    order, path = [], list[int]()
    unseen = (1 << len(links)) - 1
    while unseen or path:
        if ahead := links[path[-1]] & unseen if path else unseen:
            path.append(lowest(ahead))
            unseen ^= 1 << path[-1]
        else:
            order.append(path.pop())
    return order


def _groups(links: Sequence[int], roots: Sequence[int]) -> Iterator[int]:
    """What each root in turn can reach that no earlier one did."""
    seen = 0
    for root in roots:
        before = seen
        frontier = 1 << root & ~seen
        while frontier:
            seen |= frontier
            for node in members(frontier):
                frontier |= links[node]
            frontier &= ~seen
        if seen != before:
            yield seen ^ before
