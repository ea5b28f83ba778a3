"""What a guest writes for their givers, and how long an address is kept."""

from engine.exchange import matching, news
from engine.exchange.actions import Write
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import POSTED, Exchange, Handover, Kind, Progress, Topic
from engine.exchange.text_keys import ADDRESS, RESTRICTIONS
from engine.table import Discard, Player, Refusal, Step


def write(exchange: Exchange, by: Player, action: Write) -> Step[Exchange] | Refusal:
    """A changed wishlist or address is news to exactly those who may still use it."""
    if (action.address and not needs_address(exchange, by)) or (
        action.restrictions and not awaits_a_gift(exchange, by)
    ):
        return Refusal(RefusalReason.ADDRESS_NOT_NEEDED)
    done = Step(exchange)
    coming = [one for one in exchange.meant_for(by) if exchange.is_open(one) and not one.posted]
    if action.wishlist is not None or action.pictures is not None:
        givers = [one.giver for one in coming if one.kind in matching.live_kinds(exchange)]
        changes = {"has_wishlist": action.wishlist, "wish_pictures": action.pictures}
        changes = {name: value for name, value in changes.items() if value is not None}
        done = done.then(news.tell(done.state.with_person(by, **changes), givers, Topic.WISHLIST))
    if action.address is not None:
        givers = [one.giver for one in coming if one.kind in POSTED]
        written = done.state.with_person(by, has_address=action.address)
        done = done.then(news.tell(written, givers, Topic.ADDRESS))
    if action.restrictions is not None:
        kinds = (*POSTED, *matching.live_kinds(exchange))
        givers = [one.giver for one in coming if one.kind in kinds]
        written = done.state.with_person(
            by, has_restrictions=action.restrictions, restrictions_listed=action.restrictions
        )
        done = done.then(news.tell(written, givers, Topic.RESTRICTIONS))
    return done


def needs_address(exchange: Exchange, player: Player) -> bool:
    return exchange.handover is not Handover.IN_PERSON and awaits_a_gift(exchange, player)


def awaits_a_gift(exchange: Exchange, player: Player) -> bool:
    """Whether a parcel is on its way to them, or may yet be."""
    guest, progress = exchange.person(player), exchange.progress
    if not guest.present or progress is Progress.CALLED_OFF:
        return False
    if exchange.has_game and progress in (Progress.OPEN, Progress.PLAYING) and not guest.withdrawn:
        return True
    santa_to_come = Kind.ORDINARY in exchange.kinds and not guest.latecomer
    if santa_to_come and not exchange.meant_for(player, Kind.ORDINARY):
        return True
    return any(not parcel.received for parcel in exchange.meant_for(player, *POSTED))


def erase_unneeded_addresses(exchange: Exchange) -> Step[Exchange]:
    """And with each, what its owner cannot receive."""
    discards = []
    for one in exchange.people:
        written = {ADDRESS: one.has_address, RESTRICTIONS: one.has_restrictions}
        if any(written.values()) and not awaits_a_gift(exchange, one.player):
            used = one.address_used or one.has_address
            exchange = exchange.with_person(
                one.player,
                has_address=False,
                has_restrictions=False,
                restrictions_listed=False,
                address_used=used,
            )
            discards += [Discard(one.player, field) for field, has in written.items() if has]
    return Step(exchange, tuple(discards))
