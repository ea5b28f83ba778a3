"""Where the company pays: which claims a guest has made, and who may open their receipts."""

from msgspec.structs import replace

from engine.exchange import matching, news
from engine.exchange.actions import Claim
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Kind, Progress, Topic
from engine.table import Moment, Player, Reason, Refusal, Step

CLAIMS = range(3)
"""A guest's, by their numbers: enough for two gifts and the postage."""


def switch(exchange: Exchange, on: bool, by: Player, at: Moment) -> Step[Exchange] | Refusal:
    if on == exchange.has_expenses:
        return Step(exchange)
    if any(one.claims for one in exchange.people):
        return Refusal(RefusalReason.EXPENSES_CLAIMED)
    return news.tell_all(replace(exchange, has_expenses=on), Topic.EXPENSES, by, at)


def claim(exchange: Exchange, by: Player, action: Claim) -> Step[Exchange] | Refusal:
    if not exchange.has_expenses:
        return Refusal(RefusalReason.NO_EXPENSES)
    if action.number not in CLAIMS:
        return Refusal(Reason.NOT_AN_OPTION)
    others = set(exchange.person(by).claims) - {action.number}
    claims = tuple(sorted(others | {action.number} if action.made else others))
    return Step(exchange.with_person(by, claims=claims))


def may_open_receipts(exchange: Exchange, host: Player) -> bool:
    """A receipt can show a gift or an address, so not while a surprise is coming to this host."""
    if not exchange.is_guest(host) or exchange.progress is Progress.CALLED_OFF:
        return True
    if exchange.has_game and exchange.progress in (Progress.OPEN, Progress.PLAYING):
        return False
    if Kind.ORDINARY not in exchange.kinds or host not in matching.in_the_draw(exchange):
        return True
    # One guest who never marks their gift must not keep everyone from being paid.
    has_own = any(one.received for one in exchange.meant_for(host, Kind.ORDINARY))
    is_late = exchange.overdue or exchange.progress is not Progress.OPEN
    return exchange.all_arrived or (has_own and is_late)
