"""Getting people in, and telling all guests something. It is all said in the channel."""

from msgspec.structs import replace

from engine.exchange import events, reminders
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Progress
from engine.table import NOBODY, Player, Reason, Refusal, Step

MAX_INVITED = 200
MAX_UPDATES = 30


def invite_role(exchange: Exchange) -> Step[Exchange]:
    return Step(replace(exchange, invites=True), (events.RoleInvited(),))


def invite(exchange: Exchange, players: tuple[Player, ...], now: float) -> Step[Exchange] | Refusal:
    """Nobody is pinged who has been invited before, or has answered already."""
    new = [one for one in dict.fromkeys(players) if not exchange.person(one).invited]
    if len(new) + sum(one.invited for one in exchange.people) > MAX_INVITED:
        return Refusal(RefusalReason.TOO_MANY_INVITED, MAX_INVITED)
    for player in new:
        exchange = exchange.with_person(player, invited=True, gone=False)
    pinged = tuple(one for one in unanswered(exchange) if one in new)
    exchange = reminders.note_reminded(replace(exchange, invites=True), pinged, now)
    return Step(exchange, (events.Invited(pinged),) if pinged else ())


def unanswered(exchange: Exchange) -> tuple[Player, ...]:
    return tuple(
        one.player
        for one in exchange.people
        if one.invited and not (one.present or one.asking or one.declined)
    )


def ping(exchange: Exchange, now: float) -> Step[Exchange] | Refusal:
    pinged = reminders.not_reminded_today(exchange, unanswered(exchange), now)
    if not pinged:
        return Refusal(RefusalReason.NOBODY_TO_PING)
    return Step(reminders.note_reminded(exchange, pinged, now), (events.Invited(pinged, True),))


def decline(exchange: Exchange, player: Player, declined: bool) -> Step[Exchange] | Refusal:
    if exchange.progress is not Progress.OPEN:
        playing = exchange.progress is Progress.PLAYING
        return Refusal(Reason.ALREADY_STARTED if playing else Reason.OVER)
    asking = exchange.person(player).asking and not declined
    return Step(exchange.with_person(player, declined=declined, asking=asking, gone=False))


def send_update(exchange: Exchange, by: Player, number: int) -> Step[Exchange] | Refusal:
    if by == NOBODY:
        return Refusal(Reason.NOT_AN_OPTION)
    if number != len(exchange.updates):
        return Refusal(RefusalReason.UPDATE_SENT)
    if number >= MAX_UPDATES:
        return Refusal(RefusalReason.TOO_MANY_UPDATES, MAX_UPDATES)
    others = tuple(one for one in exchange.humans if one != by)
    return Step(
        replace(exchange, updates=(*exchange.updates, by)), (events.Updated(number, others),)
    )
