"""Thank-yous, and revealing the Santas."""

from random import Random

from msgspec.structs import replace

from engine.exchange import closing, events, news, post
from engine.exchange.actions import Thank
from engine.exchange.guests import is_past_joining
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Kind, Pair, Progress, Topic
from engine.table import Player, Reason, Refusal, Step, is_computer


def thank(exchange: Exchange, by: Player, thanks: Thank) -> Step[Exchange] | Refusal:
    """Accepted in the same way whether or not the giver is still there to read it."""
    parcel = post.incoming(exchange, by, thanks.kind)
    if isinstance(parcel, Refusal) or not parcel.received:
        return Refusal(RefusalReason.NO_SUCH_PARCEL)
    if parcel.thanked:
        return Refusal(RefusalReason.ALREADY_THANKED)
    done = Step(exchange.with_parcel(parcel, thanked=True))
    if exchange.is_guest(parcel.giver) and not is_computer(parcel.giver):
        dm = events.Thanked(parcel.giver, parcel.kind, parcel.serial)
        done = Step(news.mark(done.state, parcel.giver, Topic.THANKS), (dm,))
    if not thanks.shared:
        return done
    shared = tuple(dict.fromkeys((*exchange.shared_thanks, (by, parcel.kind))))
    told = events.ThanksShared(by, parcel.kind)
    return done.then(Step(replace(done.state, shared_thanks=shared), (told,)))


def reveal_myself(exchange: Exchange, by: Player, serial: int) -> Step[Exchange] | Refusal:
    parcel = post.own_parcel(exchange, by, Kind.ORDINARY, serial)
    if isinstance(parcel, Refusal):
        return parcel
    if parcel.revealed or parcel.stand_in:
        return Refusal(RefusalReason.ALREADY_REVEALED)
    return news.tell(exchange.with_parcel(parcel, revealed=True), [parcel.receiver], Topic.INCOMING)


def set_reveal(exchange: Exchange, reveals: bool) -> Step[Exchange] | Refusal:
    """It can be taken back at any time, but promised only before the draw."""
    if reveals and not exchange.reveals and exchange.drawn:
        return Refusal(RefusalReason.REVEAL_TOO_LATE)
    return Step(replace(exchange, reveals=reveals))


def unless_revealable(exchange: Exchange) -> Refusal | None:
    if not (exchange.reveals and Kind.ORDINARY in exchange.kinds):
        return Refusal(RefusalReason.NO_REVEAL)
    if not exchange.drawn:
        return Refusal(RefusalReason.DRAW_FIRST)
    if exchange.progress is Progress.PLAYING:
        return Refusal(Reason.NOT_NOW)
    return Refusal(RefusalReason.ALREADY_REVEALED) if exchange.revealed else None


def reveal_santas(exchange: Exchange, rng: Random) -> Step[Exchange] | Refusal:
    """The pairs of the draw. For whom a volunteer stepped in stays between those two."""
    if refusal := unless_revealable(exchange):
        return refusal
    # A volunteer counts only for a guest whom nobody drew.
    santas = {
        one.receiver: one.giver
        for one in (*reversed(exchange.replacements), *exchange.parcels)
        if one.kind is Kind.ORDINARY and exchange.is_guest(one.receiver)
    }
    if not santas:
        return Refusal(RefusalReason.NO_SUCH_PARCEL)
    for parcel in exchange.all_parcels:
        if parcel.kind is Kind.ORDINARY and santas.get(parcel.receiver) == parcel.giver:
            exchange = exchange.with_parcel(parcel, revealed=True)
    pairs = _as_chains(santas, rng)
    done = Step(replace(exchange, revealed=pairs), (events.SantasRevealed(pairs),))
    return done.then(closing.turn_all_away(done.state)) if is_past_joining(done.state) else done


def _as_chains(santas: dict[Player, Player], rng: Random) -> tuple[Pair, ...]:
    """Whoever has just been revealed is the next to learn who their own Santa was."""
    pairs, left = [], dict(santas)
    for receiver in rng.sample(sorted(santas), len(santas)):
        while receiver in left:
            pairs.append((left[receiver], receiver))
            receiver = left.pop(receiver)
    return tuple(pairs)
