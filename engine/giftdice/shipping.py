"""Parcels in the post: where each goes, Sent and Received, and how long a note is kept."""

from msgspec.structs import replace

from engine.giftdice import events
from engine.giftdice.actions import Write
from engine.giftdice.drawing import giver_of, is_in_draw, people, receiver_of
from engine.giftdice.opening import reveals
from engine.giftdice.options import Mode
from engine.giftdice.refusals import Why
from engine.giftdice.state import Done, Kind, Party
from engine.giftdice.texts import NOTE
from engine.table import NOBODY, Discard, Event, Player, Refusal, Remember, Step, is_computer


def routes(party: Party) -> dict[Player, Player]:
    """Bringer → final holder, for the gifts that were played for and need the post."""
    if not isinstance(party.phase, Done):
        return {}
    return {
        one.bringer: one.holder
        for one in reveals(party.phase.ring)
        if one.bringer != one.holder and not is_computer(min(one.bringer, one.holder))
    }


def addressee(party: Party, sender: Player, kind: Kind) -> Player:
    if kind is Kind.ORDINARY:
        return receiver_of(party, sender, kind)
    return routes(party).get(sender, NOBODY)


def sender_to(party: Party, receiver: Player, kind: Kind) -> Player:
    if kind is Kind.ORDINARY:
        return giver_of(party, receiver, kind)
    return next((sender for sender, to in routes(party).items() if to == receiver), NOBODY)


def expects(party: Party, player: Player, kind: Kind) -> bool:
    """An ordinary gift is expected whatever has become of its giver, who is a secret."""
    if kind is Kind.ORDINARY:
        return party.mode is Mode.DOUBLE and is_in_draw(party, player)
    return sender_to(party, player, kind) != NOBODY


def needs_note(party: Party, player: Player) -> bool:
    if not isinstance(party.phase, Done):
        return True
    return any(expects(party, player, k) and (k, player) not in party.received for k in Kind)


def mark_sent(party: Party, by: Player, kind: Kind) -> Step[Party] | Refusal:
    to = addressee(party, by, kind)
    if to == NOBODY:
        return Refusal(Why.NO_SUCH_PARCEL)
    return Step(replace(party, sent=tuple(sorted({*party.sent, (kind, by, to)}))))


def mark_received(party: Party, by: Player, kind: Kind, arrived: bool) -> Step[Party] | Refusal:
    if not expects(party, by, kind):
        return Refusal(Why.NO_SUCH_PARCEL)
    others = set(party.received) - {(kind, by)}
    party = replace(party, received=tuple(sorted({*others, (kind, by)} if arrived else others)))
    return Step(party, () if needs_note(party, by) else (Discard(by, NOTE),))


def tell_of_changes(party: Party, by: Player, action: Write) -> Step[Party] | Refusal:
    """A changed wishlist or note is news to exactly those who may read it."""
    if action.note and not needs_note(party, by):
        return Refusal(Why.NOTE_NOT_NEEDED)
    dms: list[Event] = []
    for kind in Kind:
        giver, sender = giver_of(party, by, kind), sender_to(party, by, kind)
        if action.wishlist and giver in people(party):
            dms.append(events.WishlistChanged(giver, kind))
        if action.note and sender in people(party) and (kind, by) not in party.received:
            dms.append(events.NoteChanged(sender, kind))
    return Step(party, tuple(dms))


def after_the_game(party: Party) -> tuple[Event, ...]:
    guests = people(party)
    told: list[Event] = [events.Ship(guest) for guest in guests]
    told += [Discard(guest, NOTE) for guest in guests if not needs_note(party, guest)]
    return (*told, *remember_the_pairs(party))


def remember_the_pairs(party: Party) -> tuple[Event, ...]:
    if party.draw is None:
        return ()
    pairs = (pair for name in party.draw.names for pair in name)
    return (Remember(tuple(pair for pair in pairs if not is_computer(min(pair)))),)
