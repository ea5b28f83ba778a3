"""Making a view: the one place that decides who may know what."""

from collections.abc import Iterator
from typing import assert_never

from engine.giftdice import shipping, view
from engine.giftdice.drawing import is_in_draw, kinds, people, receiver_of
from engine.giftdice.opening import recap, reveals
from engine.giftdice.options import Mode, Options
from engine.giftdice.questions import inbox
from engine.giftdice.ring import seat_of
from engine.giftdice.state import (
    Collect,
    Die,
    Done,
    EvenOut,
    Kind,
    Lobby,
    Party,
    Phase,
    Question,
    QuickCollect,
    Swap,
    Wrapped,
)
from engine.giftdice.texts import (
    CONTENTS,
    NOTE,
    OWN_FIELDS,
    WISHLIST,
    Key,
    answer_key,
    question_key,
)
from engine.giftdice.view import Decision, PartyView, Task
from engine.table import Player, is_computer

SMALL_GROUP = 3
"""With no more guests than this beyond the names each draws, pairs are easy to work out."""


def view_of(party: Party, viewer: Player, hosting: bool) -> PartyView:
    seats = () if isinstance(party.phase, Lobby) else party.phase.ring.seats
    phase = _phase(party.phase)
    mine = _mine(party, viewer) if viewer in party.guests else None
    return PartyView(
        viewer=viewer,
        mode=party.mode,
        options=party.options,
        date=party.date,
        guests=party.guests,
        wrapped=len(_wrapped(party)),
        drawn=party.draw is not None,
        phase=phase,
        hands=tuple(view.Hand(seat.player, seat.gifts) for seat in seats),
        decisions=_decisions(party.phase, party.options),
        mine=mine,
        hosting=_hosting(party) if hosting else None,
        readable=frozenset((*_opened_texts(phase), *(_own_texts(viewer, mine) if mine else ()))),
    )


def may_wrap(party: Party, player: Player) -> bool:
    """Until play starts; a latecomer, who had no chance then, until the bell."""
    late = player in party.latecomers and isinstance(party.phase, Wrapped)
    return late or isinstance(party.phase, Lobby)


def _phase(phase: Phase) -> view.PhaseView:
    match phase:
        case Lobby():
            return view.Gathering()
        case Collect() | QuickCollect():
            return view.Collecting(phase.centre)
        case Swap():
            return view.Swapping()
        case EvenOut():
            return view.EveningOut(reveals(phase.ring))
        case Done():
            return view.Over(reveals(phase.ring), recap(phase.ring), phase.rang)
        case _:
            assert_never(phase)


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
        case Lobby() | QuickCollect() | Done():
            return ()
        case _:
            assert_never(phase)


def _task(die: Die, options: Options) -> Task:
    return Task(options.face(die.roll).value) if die.roll else Task.ROLL


def _wrapped(party: Party) -> tuple[Player, ...]:
    wrapped = set(party.wrapped)
    return tuple(guest for guest in party.guests if guest in wrapped or is_computer(guest))


def _mine(party: Party, me: Player) -> view.Mine:
    phase = party.phase
    return view.Mine(
        wrapped=me in party.wrapped or is_computer(me),
        may_wrap=may_wrap(party, me),
        needs_note=shipping.needs_note(party, me),
        favourite=None if isinstance(phase, Lobby) else seat_of(phase.ring, me).favourite,
        assignments=tuple(_assignments(party, me)),
        inbox=tuple(map(_exchange, inbox(party, me))),
        muted=me in party.muted,
        outgoing=tuple(_outgoing(party, me)),
        incoming=tuple(_incoming(party, me)),
    )


def _assignments(party: Party, me: Player) -> Iterator[view.Assignment]:
    for kind in kinds(party.mode):
        if to := receiver_of(party, me, kind):
            own = [q for q in party.questions if (q.asker, q.receiver, q.kind) == (me, to, kind)]
            asked = tuple(map(_exchange, sorted(own, key=lambda question: question.asked_at)))
            yield view.Assignment(kind, to, Key(to, WISHLIST), to in party.muted, asked)


def _exchange(one: Question) -> view.Exchange:
    answer = answer_key(one.receiver, one.number) if one.answered else None
    return view.Exchange(one.number, one.kind, question_key(one.receiver, one.number), answer)


def _outgoing(party: Party, me: Player) -> Iterator[view.Outgoing]:
    for kind in Kind:
        if to := shipping.addressee(party, me, kind):
            received = (kind, to) in party.received
            note = None if received else Key(to, NOTE)
            yield view.Outgoing(kind, to, note, (kind, me, to) in party.sent, received)


def _incoming(party: Party, me: Player) -> Iterator[view.Incoming]:
    if sender := shipping.sender_to(party, me, Kind.GAG):
        sent = (Kind.GAG, sender, me) in party.sent
        yield view.Incoming(Kind.GAG, sender, sent, (Kind.GAG, me) in party.received)
    if shipping.expects(party, me, Kind.ORDINARY):
        yield view.Incoming(Kind.ORDINARY, None, None, (Kind.ORDINARY, me) in party.received)


def _hosting(party: Party) -> view.Hosting:
    draw, names = party.draw, len(kinds(party.mode))
    computers = len(party.guests) - len(people(party))
    return view.Hosting(
        wrapped=_wrapped(party),
        informed=len(draw.informed) + computers if draw else 0,
        exclusions=party.exclusions,
        obstacle=draw.obstacle if draw else None,
        small_group=names > 0 and len(party.guests) <= names + SMALL_GROUP,
        post=tuple(_tallies(party)),
    )


def _tallies(party: Party) -> Iterator[view.Tally]:
    if isinstance(party.phase, Done):
        yield _tally(party, Kind.GAG, len(shipping.routes(party)))
    if party.mode is Mode.DOUBLE and party.draw:
        yield _tally(party, Kind.ORDINARY, sum(is_in_draw(party, one) for one in people(party)))


def _tally(party: Party, kind: Kind, parcels: int) -> view.Tally:
    """Senders are counted whomever they sent to, so that a repair does not lower the count."""
    senders = {sender for which, sender, _ in party.sent if which is kind}
    receivers = {receiver for which, receiver in party.received if which is kind}
    guests = set(party.guests)
    return view.Tally(kind, parcels, len(senders & guests), len(receivers & guests))


def _opened_texts(phase: view.PhaseView) -> Iterator[Key]:
    if isinstance(phase, view.EveningOut | view.Over):
        yield from (Key(one.bringer, field) for one in phase.reveals for field in CONTENTS)


def _own_texts(me: Player, mine: view.Mine) -> Iterator[Key]:
    yield from (Key(me, field) for field in OWN_FIELDS)
    yield from (assignment.wishlist for assignment in mine.assignments)
    yield from (parcel.note for parcel in mine.outgoing if parcel.note)
    for exchange in (*mine.inbox, *(one for its in mine.assignments for one in its.asked)):
        yield exchange.question
        if exchange.answer:
            yield exchange.answer
