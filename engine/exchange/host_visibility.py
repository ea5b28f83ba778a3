"""What hosts may know besides. No repair changes any of it in a way that depends on the pairs."""

from collections.abc import Iterator

from engine.exchange import (
    addresses,
    assignments,
    ending,
    exclusions,
    expenses,
    handover,
    invitations,
    lost_parcels,
    matching,
    moving,
    regions,
    view,
)
from engine.exchange.state import POSTED, Exchange, Guest, Handover, Kind, Obstacle, Progress
from engine.table import Player, is_computer


def hosting_of(exchange: Exchange, viewer: Player) -> view.HostView:
    names, drawn = len(exchange.kinds), matching.in_the_draw(exchange)
    guests = [one for one in exchange.people if one.present and not is_computer(one.player)]
    lost = lost_parcels.unreplaced(exchange)
    return view.HostView(
        asking=tuple(one.player for one in exchange.people if one.asking),
        moving=tuple((one, exchange.person(one).moving_to) for one in moving.asking(exchange)),
        dropped_out=tuple(one.player for one in exchange.people if one.dropped_out),
        unwrapped=tuple(unwrapped(exchange)),
        without_address=tuple(one.player for one in guests if _lacks_an_address(exchange, one)),
        without_wishlist=tuple(
            one.player for one in guests if names and not (one.has_wishlist or one.wish_pictures)
        ),
        without_region=tuple(one.player for one in guests if exchange.regions and not one.region),
        unanswered=invitations.unanswered(exchange),
        declined=tuple(one.player for one in exchange.people if one.declined),
        placed=tuple(one.player for one in guests if one.placed),
        largest_region=regions.largest(exchange),
        absorbed_regions=regions.absorbed(exchange),
        small_regions=regions.small(exchange),
        informed=sum(exchange.person(one).informed or is_computer(one) for one in drawn),
        exclusions=exchange.exclusions,
        unnamed=exclusions.unnamed(exchange),
        reshuffles=exchange.reshuffles,
        cannot_redraw=assignments.unless_redrawable(exchange),
        obstacle=_obstacle(exchange),
        small_group=names > 0 and 0 < len(drawn) <= names + regions.SMALL_GROUP,
        post=() if exchange.progress is Progress.CALLED_OFF else tuple(_tallies(exchange)),
        all_arrived=exchange.all_arrived,
        counts_leavers=any(one.still_counted for one in exchange.people),
        unsent=_unsent(exchange, viewer),
        overdue=exchange.overdue,
        lost=sum(not one.volunteer for one in lost),
        offered=sum(bool(one.volunteer) for one in lost),
        volunteers=tuple(one.player for one in guests if one.willing),
        cannot_reveal=ending.unless_revealable(exchange),
        cannot_change_handover=handover.unless_changeable(exchange),
        regions=tuple((one.player, one.region) for one in guests if one.region),
        claims=tuple((one.player, number) for one in guests for number in one.claims),
        may_open_receipts=expenses.may_open_receipts(exchange, viewer),
    )


def unwrapped(exchange: Exchange) -> list[Player]:
    return [
        one.player
        for one in exchange.people
        if one.present and not one.wrapped and not is_computer(one.player)
    ]


def _lacks_an_address(exchange: Exchange, guest: Guest) -> bool:
    """Who won what is public, and who still awaits a Secret Santa gift is not."""
    if guest.has_address or guest.address_used or exchange.handover is Handover.IN_PERSON:
        return False
    if exchange.progress is Progress.PLAYED and Kind.ORDINARY not in exchange.kinds:
        return addresses.needs_address(exchange, guest.player)
    return True


def _obstacle(exchange: Exchange) -> Obstacle | None:
    if exchange.drawn or not exchange.kinds:
        return exchange.obstacle
    return matching.obstacle(exchange)


def _unsent(exchange: Exchange, viewer: Player) -> tuple[Player, ...] | None:
    """Who has not pressed `Sent` for the gift of the draw or the game.

    Whoever has no name, or whose parcel is lost, stays on it, and no volunteer joins it: such a
    change would point at a pair. So would `Received`, with a thank-you in the channel.
    """
    drawn = matching.in_the_draw(exchange) if Kind.ORDINARY in matching.live_kinds(exchange) else []
    if viewer in drawn or exchange.meant_for(viewer, Kind.ORDINARY):
        return None
    santas = [one for one in exchange.parcels if one.kind is Kind.ORDINARY]
    unsent = set(drawn) - {one.giver for one in santas if one.sent}
    unsent -= {one.player for one in exchange.people if one.has_left_code}
    unsent |= {one.giver for one in exchange.parcels if one.kind is Kind.PRIZE and not one.posted}
    return tuple(one for one in exchange.humans if one in unsent)


def _tallies(exchange: Exchange) -> Iterator[view.Tally]:
    """By receiver. Once a gift is in the post, leaving takes nobody and nothing out of them."""
    for kind in POSTED:
        newest = {one.receiver: one for one in exchange.all_parcels if one.kind is kind}
        real = [one for one in newest.values() if not is_computer(min(one.pair))]
        pretend = [one for one in newest.values() if one not in real and one.receiver > 0]
        total = _santa_gifts(exchange) - len(pretend) if kind is Kind.ORDINARY else len(real)
        total -= sum(one.kind is kind for one in lost_parcels.unreplaced(exchange))
        sent = sum(one.posted and not one.lost for one in real)
        if total > 0:
            yield view.Tally(kind, total, sent, sum(one.received for one in real))


def _santa_gifts(exchange: Exchange) -> int:
    if Kind.ORDINARY not in matching.live_kinds(exchange):
        return 0
    drawn = [one for one in matching.in_the_draw(exchange) if not is_computer(one)]
    return len(drawn) + sum(one.still_counted for one in exchange.people)
