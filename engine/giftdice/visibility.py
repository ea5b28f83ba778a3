"""Making a view of a party: the one place that decides who may know what of its game."""

from typing import assert_never

from engine.exchange import ExchangeView, Kind, visibility
from engine.exchange.text_keys import Key
from engine.giftdice import show, view
from engine.giftdice.events import Reveal
from engine.giftdice.options import Options, has_show
from engine.giftdice.recap import recap, reveals
from engine.giftdice.state import (
    Collect,
    Die,
    Done,
    EvenOut,
    Lobby,
    Open,
    Party,
    Phase,
    QuickCollect,
    Ring,
    Show,
    SmallTables,
    Swap,
)
from engine.giftdice.text_keys import CONTENTS, HOLDERS_NOTE, OF_A_GIFT, hint_key
from engine.giftdice.view import Decision, PartyView, Task
from engine.table import MAIN_ROOM, NOBODY, Player, Room, is_computer


def view_of(party: Party, viewer: Player, hosting: bool, room: Room) -> PartyView:
    phase = party.phase
    if isinstance(phase, SmallTables) and room != MAIN_ROOM:
        phase = phase.tables[room - 1]
    elsewhere = room != MAIN_ROOM and isinstance(phase, Open)
    ring = Ring((), ()) if elsewhere or isinstance(phase, Lobby | SmallTables) else phase.ring
    seen = view.CalledBack() if elsewhere else _phase(phase, viewer)
    exchange = visibility.view_of(party.exchange, viewer, hosting)
    notes_from = _notes_from(seen, exchange)
    readable = {hint_key(parcel.gift) for parcel in ring.parcels}
    readable.update(Key(bringer, HOLDERS_NOTE) for bringer in notes_from)
    if exchange.mine:
        readable.update(Key(viewer, field) for field in OF_A_GIFT)
    if isinstance(seen, view.EveningOut | view.Showing | view.Over):
        readable.update(Key(one.bringer, field) for one in seen.reveals for field in CONTENTS)
    started_with = (one.gift for one in ring.parcels if NOBODY != viewer == one.first_holder)
    return PartyView(
        viewer=viewer,
        mode=party.mode,
        options=party.options,
        exchange=exchange,
        phase=seen,
        hands=tuple(view.Hand(seat.player, seat.gifts, seat.table) for seat in ring.seats),
        decisions=() if elsewhere else _decisions(phase, party.options),
        show_to_come=_show_to_come(party),
        favourite=next((seat.favourite for seat in ring.seats if seat.player == viewer), None),
        started_with=next(started_with, None),
        may_describe=may_describe(party, viewer),
        notes_from=notes_from,
        readable=exchange.readable | readable,
    )


def shown(phase: Phase) -> tuple[Reveal, ...]:
    """The gifts that the channel has seen opened."""
    if isinstance(phase, Show):
        return show.in_order(phase)[: phase.shown]
    if isinstance(phase, Done) or (isinstance(phase, EvenOut) and not phase.show):
        return reveals(phase.ring)
    return ()


def may_describe(party: Party, player: Player) -> bool:
    if not isinstance(party.phase, Open) or is_computer(player):
        return False
    guest = party.exchange.person(player)
    brought_one = any(parcel.bringer == player for parcel in party.phase.ring.parcels)
    return brought_one and guest.present and not guest.wrapped


def _phase(phase: Phase, viewer: Player) -> view.PhaseView:
    match phase:
        case Lobby():
            return view.Gathering()
        case Collect() | QuickCollect():
            return view.Collecting(phase.centre)
        case Swap():
            return view.Swapping()
        case SmallTables():
            glances = (
                view.Glance(
                    tuple(seat.player for seat in table.ring.seats),
                    0 if isinstance(table, Swap) else len(table.centre),
                )
                for table in phase.tables
            )
            return view.AtSmallTables(tuple(glances))
        case EvenOut():
            return view.EveningOut(_shown_or_own(phase, viewer), phase.show)
        case Show():
            total, latest = len(phase.order), show.last_shown(phase) if phase.shown else None
            return view.Showing(
                _shown_or_own(phase, viewer), phase.shown, total, phase.rang, latest
            )
        case Done():
            return view.Over(reveals(phase.ring), recap(phase.ring), phase.rang)
        case _:
            assert_never(phase)


def _show_to_come(party: Party) -> bool:
    match phase := party.phase:
        case Collect() | QuickCollect() | Swap():
            return has_show(len(phase.ring.seats), party.options)
        case SmallTables():
            return has_show(sum(len(table.ring.seats) for table in phase.tables), party.options)
    return isinstance(phase, EvenOut) and phase.show


def _shown_or_own(phase: EvenOut | Show, viewer: Player) -> tuple[Reveal, ...]:
    own = (one for one in reveals(phase.ring) if one.holder == viewer)
    return tuple(dict.fromkeys((*shown(phase), *own)))


def _notes_from(seen: view.PhaseView, exchange: ExchangeView) -> tuple[Player, ...]:
    """A note follows its gift in the post, where a leaver's may be passed on."""
    if not isinstance(seen, view.Over) or exchange.mine is None:
        return ()
    posted = (
        one.sender
        for one in exchange.mine.incoming
        if one.kind is Kind.PRIZE and not one.note_withheld
    )
    return tuple(sender for sender in posted if sender is not None)


def _decisions(phase: Phase, options: Options) -> tuple[Decision, ...]:
    match phase:
        case Collect():
            return tuple(
                Decision(die.player, Task.PICK if die.roll else Task.ROLL, die.roll)
                for die in phase.dice
            )
        case Swap():
            return tuple(Decision(die.player, _task(die, options), die.roll) for die in phase.dice)
        case EvenOut():
            return tuple(Decision(player, Task.HAND_OVER) for player, _ in phase.turns)
        case Lobby() | QuickCollect() | SmallTables() | Show() | Done():
            return ()
        case _:
            assert_never(phase)


def _task(die: Die, options: Options) -> Task:
    return Task(options.face(die.roll).value) if die.roll else Task.ROLL
