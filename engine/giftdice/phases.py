"""What is done alike in any phase, on one ring or at small tables."""

from collections.abc import Container

from msgspec.structs import replace

from engine.exchange import game_hooks
from engine.giftdice import small_tables
from engine.giftdice.recap import reveals
from engine.giftdice.state import Done, Lobby, Open, Party, Phase, Playing, Ring, SmallTables, Swap
from engine.giftdice.swapping import bell_has_rung
from engine.giftdice.text_keys import HINT, hint_key
from engine.table import Copy, Moment, Player, Step, is_computer

_NO_RING = Ring((), ())


def whole_ring(phase: Phase) -> Ring:
    if isinstance(phase, SmallTables):
        return small_tables.as_one_ring(phase)
    return _NO_RING if isinstance(phase, Lobby) else phase.ring


def ring_of(phase: Playing, player: Player) -> Ring:
    """The one at which this seated player plays."""
    if isinstance(phase, SmallTables):
        return phase.tables[small_tables.room_of(phase, player) - 1].ring
    return phase.ring


def with_ring_of(phase: Playing, player: Player, ring: Ring) -> Playing:
    if not isinstance(phase, SmallTables):
        return replace(phase, ring=ring)
    room = small_tables.room_of(phase, player)
    return small_tables.with_table(phase, room, replace(phase.tables[room - 1], ring=ring))


def bell_is_due(phase: Phase, at: Moment) -> bool:
    return isinstance(phase, Swap | SmallTables) and bell_has_rung(phase, at)


def publish_hints(phase: Phase, bringers: Container[Player]) -> list[Copy]:
    return [
        Copy(parcel.bringer, HINT, hint_key(parcel.gift).owner)
        for parcel in whole_ring(phase).parcels
        if parcel.bringer in bringers and not is_computer(parcel.bringer)
    ]


def enter(party: Party, step: Step[Playing]) -> Step[Party]:
    """Take over the next phase. When that is the last, the post begins."""
    phase, exchange = step.state, Step(party.exchange)
    if isinstance(phase, Done) and not isinstance(party.phase, Done):
        winners = {one.bringer: one.holder for one in reveals(phase.ring)}
        exchange = game_hooks.finish(party.exchange, winners)
    elif isinstance(phase, Open) and not isinstance(party.phase, Open):
        exchange = Step(game_hooks.open_the_gifts(party.exchange))
    return Step(replace(party, phase=phase, exchange=exchange.state), step.events + exchange.events)
