"""Why there is no draw. Only the people and exclusions are used, so no pair is given away."""

from collections.abc import Sequence

from engine.draw._bits import members
from engine.draw._matching import Matching, at_no_cost
from engine.draw._party import Party

_WITNESSES_COMPARED = 16
_PEOPLE_LISTED = 10


class ImpossibleDraw(Exception):
    """No draw meets the exclusions.

    Between them, `givers` may only give to `receivers`, who cannot take all their gifts. `relax`
    is a smallest set of excluded pairs to allow. With `too_few` people, all three are empty.
    They are also empty if only sent parcels prevent a repair, as they would give pairs away.
    """

    def __init__(
        self,
        givers: tuple[int, ...] = (),
        receivers: tuple[int, ...] = (),
        relax: tuple[tuple[int, int], ...] = (),
        too_few: bool = False,
    ) -> None:
        super().__init__(givers, receivers, relax, too_few)
        self.givers = givers
        self.receivers = receivers
        self.relax = relax
        self.too_few = too_few

    def __str__(self) -> str:
        if self.too_few:
            return "There are too few people: one name each takes two people, and two take three."
        if not self.givers:
            return "No repair was found that keeps the parcels already sent."
        limit = "may give to nobody"
        if self.receivers:
            limit = f"may only give to {_listed(self.receivers)}, which is too few"
        pairs = _listed([f"{giver} to give to {receiver}" for giver, receiver in self.relax])
        return f"No draw is possible: {_listed(self.givers)} {limit}; allow {pairs}."


def require_possible(party: Party) -> None:
    size, people = len(party.people), party.people
    if size <= party.names:
        raise ImpossibleDraw(too_few=True)
    matching = Matching(at_no_cost(party.allowed), party.names)
    if not matching.short:
        return
    givers = list(members(_crowded_givers(party, matching)))
    receivers = 0
    for giver in givers:
        receivers |= party.allowed[giver]
    raise ImpossibleDraw(
        tuple(people[giver] for giver in givers),
        tuple(people[receiver] for receiver in members(receivers)),
        tuple((people[giver], people[receiver]) for giver, receiver in _fewest_to_allow(party)),
    )


def _crowded_givers(party: Party, matching: Matching) -> int:
    # Where even one name is impossible the reason is plainer: more givers than receivers.
    if party.names == 2 and (single := Matching(at_no_cost(party.allowed), 1)).short:
        matching = single
    return min(map(matching.rivals, matching.short[:_WITNESSES_COMPARED]), key=int.bit_count)


def _fewest_to_allow(party: Party) -> list[tuple[int, int]]:
    everyone = (1 << len(party.people)) - 1
    excluded = [everyone & ~(row | 1 << giver) for giver, row in enumerate(party.allowed)]
    prices = [[(0, free), (1, dear)] for free, dear in zip(party.allowed, excluded, strict=True)]
    chosen = Matching(prices, party.names).chosen
    return [
        (giver, to) for giver, row in enumerate(chosen) for to in members(row & excluded[giver])
    ]


def _listed(items: Sequence[object]) -> str:
    words = [str(item) for item in items[:_PEOPLE_LISTED]]
    if len(items) > len(words):
        words.append(f"{len(items) - len(words)} more")
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
