"""What hosts may know besides. No list of names here depends on who drew whom."""

from collections.abc import Iterator

from engine.exchange import (
    addresses,
    assignments,
    ending,
    invitations,
    lost_parcels,
    matching,
    post,
    regions,
    view,
)
from engine.exchange.state import POSTED, Exchange, Guest, Kind, Obstacle, Progress
from engine.table import Player, is_computer


def hosting_of(exchange: Exchange, viewer: Player) -> view.Hosting:
    names, drawn = len(exchange.kinds), matching.in_the_draw(exchange)
    missing_names, missing_givers = matching.gaps(exchange)
    guests = [one for one in exchange.people if one.present and not is_computer(one.player)]
    lost = lost_parcels.unreplaced(exchange)
    return view.Hosting(
        asking=tuple(one.player for one in exchange.people if one.asking),
        unwrapped=tuple(unwrapped(exchange)),
        without_address=tuple(one.player for one in guests if _lacks_an_address(exchange, one)),
        without_wishlist=tuple(one.player for one in guests if names and not one.has_wishlist),
        without_region=tuple(one.player for one in guests if exchange.regions and not one.region),
        unanswered=invitations.unanswered(exchange),
        declined=tuple(one.player for one in exchange.people if one.declined),
        absorbed_regions=regions.absorbed(exchange),
        small_regions=regions.small(exchange),
        informed=sum(exchange.person(one).informed or is_computer(one) for one in drawn),
        exclusions=exchange.exclusions,
        reshuffles=exchange.reshuffles,
        cannot_redraw=assignments.unless_redrawable(exchange),
        missing_names=missing_names,
        missing_givers=missing_givers,
        obstacle=_obstacle(exchange),
        small_group=names > 0 and 0 < len(drawn) <= names + regions.SMALL_GROUP,
        post=() if exchange.progress is Progress.CALLED_OFF else tuple(_tallies(exchange)),
        unsent=_unsent(exchange, viewer),
        overdue=exchange.overdue,
        lost=sum(not one.volunteer for one in lost),
        offered=sum(bool(one.volunteer) for one in lost),
        volunteers=tuple(one.player for one in guests if one.willing),
        cannot_reveal=ending.unless_revealable(exchange),
    )


def unwrapped(exchange: Exchange) -> list[Player]:
    return [
        one.player
        for one in exchange.people
        if one.present and not one.wrapped and not is_computer(one.player)
    ]


def _lacks_an_address(exchange: Exchange, guest: Guest) -> bool:
    """Who won what is public, and who still awaits a Secret Santa gift is not."""
    if guest.has_address or guest.address_used:
        return False
    if exchange.progress is Progress.PLAYED and Kind.ORDINARY not in exchange.kinds:
        return addresses.needs_address(exchange, guest.player)
    return True


def _obstacle(exchange: Exchange) -> Obstacle | None:
    """Before the draw, one that was found is looked for again: a new guest may have removed it."""
    if exchange.drawn or exchange.obstacle is None:
        return exchange.obstacle
    return matching.obstacle(exchange) if exchange.kinds else None


def _unsent(exchange: Exchange, viewer: Player) -> tuple[Player, ...] | None:
    """Whoever has no name is among them, since a repair must not change this list.

    Nor must `Received`, where the pair is secret: a thank-you in the channel would complete it.
    """
    drawn = matching.in_the_draw(exchange) if Kind.ORDINARY in matching.live_kinds(exchange) else []
    if viewer in drawn or exchange.meant_for(viewer, Kind.ORDINARY):
        return None
    santas = [one for one in exchange.parcels if one.kind is Kind.ORDINARY]
    unsent = set(drawn) - {one.giver for one in santas if one.sent or one.lost}
    unsent |= {
        one.giver
        for one in exchange.all_parcels
        if one.kind is Kind.PRIZE and post.is_owed(exchange, one)
    }
    unsent |= {
        one.giver for one in exchange.replacements if one.stand_in and not (one.sent or one.lost)
    }
    return tuple(one for one in exchange.humans if one in unsent)


def _tallies(exchange: Exchange) -> Iterator[view.Tally]:
    humans = set(exchange.humans)
    counted = [one for one in exchange.all_parcels if humans >= {*one.pair} and not one.lost]
    for kind in POSTED:
        if parcels := [one for one in counted if one.kind is kind]:
            sent = sum(one.posted for one in parcels)
            yield view.Tally(kind, len(parcels), sent, sum(one.received for one in parcels))
