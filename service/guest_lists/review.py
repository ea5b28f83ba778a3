"""What adding a list would do to a party as it stands."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct

from engine.exchange import Exchange
from engine.exchange.regions import MAX_REGIONS
from engine.table import Player
from service import limits
from service.guest_lists.reading import GuestList, Listed, Note


class Review(Struct, frozen=True):
    listed: GuestList
    known: Mapping[Listed, Player]
    """Those who are here already."""
    obstacles: Sequence[Note]
    """Nobody is added until the host has mended these."""
    notes: Sequence[Note]
    households: Mapping[str, Sequence[Listed]]
    regions: Sequence[str]
    """The party's and the list's. These two are what the host may switch off."""

    @property
    def new(self) -> list[Listed]:
        return [one for one in self.listed.guests if one not in self.known]


def review(
    listed: GuestList,
    known: Mapping[Listed, Player],
    places: int,
    exchange: Exchange | None,
    regions: Sequence[str],
) -> Review:
    """`places` are those that are free, and `regions` the party's own."""
    guests, notes = listed.guests, [*listed.notes]
    looks = Counter(limits.look_of(one.name) for one in guests)
    namesakes = {limits.look_of(one.name): one.name for one in reversed(guests)}
    obstacles = [Note("namesakes", namesakes[look]) for look, count in looks.items() if count > 1]
    obstacles += [Note("long-name", one.name) for one in guests if len(one.name) > limits.NAME]
    if len(guests) - len(known) > places:
        obstacles.append(Note("no-room", str(places)))
    notes += [Note("known", one.name) for one in known]
    notes += [
        Note("bad-email", one.name) for one in guests if one.email and not limits.email(one.email)
    ]
    households = _households(guests, len(guests) - len(known), exchange, notes)
    return Review(
        listed, known, obstacles, notes, households, _regions(guests, exchange, regions, notes)
    )


def _households(
    guests: Sequence[Listed], new: int, exchange: Exchange | None, notes: list[Note]
) -> dict[str, list[Listed]]:
    by_name = defaultdict(list)
    for one in guests:
        by_name[one.household.casefold()].append(one)
    found = {some[0].household: some for name, some in by_name.items() if name and len(some) > 1}
    if found and (exchange is None or exchange.drawn or not exchange.kinds):
        notes += [Note("households-unused", name) for name in found]
        return {}
    everyone = new + len(exchange.guests if exchange else ())
    # The rest of a party may be yet to come, so only a large one is known to be too large.
    crowds = [name for name, some in found.items() if len(some) > max(everyone // 2, 6)]
    notes += [Note("household-too-large", name) for name in crowds]
    return {name: some for name, some in found.items() if name not in crowds}


def _regions(
    guests: Sequence[Listed], exchange: Exchange | None, own: Sequence[str], notes: list[Note]
) -> list[str]:
    named = {one.region.casefold(): one.region for one in reversed(guests) if one.region}
    new = sorted(name for key, name in named.items() if key not in map(str.casefold, own))
    fits = all(len(one) <= limits.REGION and not set(one) & set(",;，、") for one in new)
    is_open = exchange is not None and not (exchange.drawn or exchange.merged)
    if new and not (is_open and fits and 1 < len(own) + len(new) <= MAX_REGIONS):
        notes += [Note("regions-unused", name) for name in new]
        new = []
    if own:
        usable = {one.casefold() for one in (*own, *new)}
        notes += [
            Note("no-region", one.name) for one in guests if one.region.casefold() not in usable
        ]
    return [*own, *new] if named and (own or new) else []
