"""An exchange's share of the host's panel. It shows counts, and never a pair."""

from collections.abc import Iterator

from engine.exchange import Progress
from engine.exchange.view import HostView
from ui.core.components import by_name
from ui.core.messages import ButtonStyle
from ui.core.panels import Entry, Section
from ui.core.text import Text, lines, paragraphs
from ui.exchange import regions, wording
from ui.exchange.draw import exclusions
from ui.exchange.draw.names import redraw
from ui.exchange.ending import reveal
from ui.exchange.invitation import inviting, joining
from ui.exchange.planning import details, next_year, settings, updates
from ui.exchange.post import lost_parcels, overview, progress
from ui.exchange.wording import ExchangeContext, host_view, some_names

NAMED_IN_THE_SUMMARY = 8


def host_section(context: ExchangeContext, game: Section) -> Section:
    """With a game's own counts and entries in their place."""
    hosting = host_view(context)
    text = paragraphs(
        _next_step(context, hosting, game), lines(game.text, *_counts(context, hosting))
    )
    entries = list(_entries(context, hosting))
    first = [one for one in entries if one.prominent]
    return Section(text, [*first, *game.entries, *(one for one in entries if one not in first)])


def _next_step(context: ExchangeContext, hosting: HostView, game: Section) -> Text:
    say, exchange = context.say, context.game.exchange
    is_open = exchange.progress is Progress.OPEN
    steps = [progress.own_warning(context)]
    if hosting.asking:
        names = some_names(context, by_name(context, hosting.asking), NAMED_IN_THE_SUMMARY, 280)
        steps.append(say("next-let-in", names=names, number=len(hosting.asking)))
    steps.append(regions.requests(context))
    if hosting.lost and hosting.volunteers:
        steps.append(say("next-volunteer"))
    if not any(steps) or context.view.pause:
        steps.append(_in_due_course(context, hosting, game))
    if is_open and hosting.obstacle and exchange.drawn:
        steps.append(say("panel-gaps"))
    if is_open and hosting.small_group and not hosting.obstacle:
        steps.append(say("small-group"))
    if is_open:
        steps.append(regions.warnings(context))
    return lines(*steps)


def _in_due_course(context: ExchangeContext, hosting: HostView, game: Section) -> Text:
    """The next step when nobody is waiting for the host."""
    say, exchange = context.say, context.game.exchange
    if exchange.progress in (Progress.PLAYING, Progress.CALLED_OFF):
        return game.next_step
    if exchange.progress is Progress.OPEN and exchange.kinds and not exchange.drawn:
        return _before_the_draw(context, hosting)
    if exchange.progress is Progress.OPEN and exchange.has_game:
        return game.next_step or say("next-start")
    if hosting.all_arrived and not hosting.cannot_reveal:
        return say("next-reveal")
    if hosting.all_arrived:
        return say("secretsanta-next-close") if exchange.progress is Progress.OPEN else ""
    if hosting.lost or not hosting.post:
        return say("overview-no-volunteer") if hosting.lost else ""
    if all(one.sent >= one.parcels for one in hosting.post):
        return say("next-arrivals")
    if hosting.without_address:
        return say("next-addresses")
    return say("next-post" if exchange.post_by and not hosting.overdue else "next-unsent")


def _before_the_draw(context: ExchangeContext, hosting: HostView) -> Text:
    say, at = context.say, context.game.exchange.draw_at
    planned = say("next-draw-at", date=wording.spell_date(say, at)) if at else say("next-draw")
    if hosting.obstacle:
        return (
            lines(planned, say("next-guests")) if hosting.obstacle.too_few else say("panel-no-draw")
        )
    behind = hosting.without_address or hosting.without_wishlist or hosting.without_region
    return lines(planned, say("next-remind") if at and behind else "")


def _all_arrived(context: ExchangeContext, hosting: HostView) -> bool:
    """Before a game, more parcels are still to come."""
    return hosting.all_arrived and not context.game.exchange.has_game


def _counts(context: ExchangeContext, hosting: HostView) -> Iterator[Text]:
    say, exchange = context.say, context.game.exchange
    total, is_open = len(exchange.guests), exchange.progress is Progress.OPEN
    if exchange.progress is Progress.CALLED_OFF:
        return
    # Before a game, its own section counts the addresses.
    if hosting.without_address and not (is_open and exchange.has_game):
        yield say("tally-addresses", number=total - len(hosting.without_address), total=total)
    if is_open and hosting.without_wishlist:
        yield say("tally-wishlists", number=total - len(hosting.without_wishlist), total=total)
    if is_open and hosting.without_region:
        yield say("tally-regions", number=total - len(hosting.without_region), total=total)
    if is_open and (hosting.unanswered or hosting.declined):
        yield say(
            "tally-invited", unanswered=len(hosting.unanswered), declined=len(hosting.declined)
        )
    if is_open and exchange.drawn:
        yield say("tally-informed", number=hosting.informed, total=total)
    for one in hosting.post:
        yield say(f"tally-{one.kind}", total=one.parcels, sent=one.sent, received=one.received)
    if hosting.post and hosting.counts_leavers:
        yield say("tally-leavers")
    if hosting.dropped_out:
        names = some_names(context, hosting.dropped_out, NAMED_IN_THE_SUMMARY, 280)
        yield say("tally-dropped-out", names=names)
    if hosting.overdue and hosting.unsent:
        names = some_names(context, by_name(context, hosting.unsent), NAMED_IN_THE_SUMMARY, 280)
        yield say("tally-late", names=names)
    if hosting.lost or hosting.offered:
        yield say("tally-lost", number=hosting.lost + hosting.offered)


def _entries(context: ExchangeContext, hosting: HostView) -> Iterator[Entry]:
    say, exchange = context.say, context.game.exchange
    if exchange.progress is Progress.CALLED_OFF:
        return
    over = exchange.progress in (Progress.PLAYED, Progress.CLOSED)
    if exchange.own_status.may_keep_longer:
        yield Entry(lost_parcels.keep_longer(), style=ButtonStyle.PRIMARY, prominent=True)
    yield Entry(overview.show(), emoji="📋", prominent=over or bool(hosting.lost))
    if not hosting.cannot_reveal:
        yield Entry(
            reveal.reveal_all(), emoji="🎭", prominent=over or _all_arrived(context, hosting)
        )
    yield Entry(updates.show(), emoji="📣", prominent=over)
    if over:
        yield Entry(overview.remind(), emoji="⏰", prominent=True)
        return
    asked = bool(hosting.asking or hosting.moving)
    style = ButtonStyle.SUCCESS if asked else ButtonStyle.PLAIN
    if not exchange.past_joining:
        yield Entry(joining.let_in(), emoji="🔔", style=style, prominent=asked)
    if exchange.progress is Progress.OPEN:
        yield Entry(details.edit(), prominent=True)
        if exchange.kinds:
            yield Entry(exclusions.show(), prominent=True)
        if not say.in_browser:
            yield Entry(inviting.show(), emoji="💌")
        yield Entry(settings.show(), emoji="🗓️")
        yield Entry(overview.remind(), emoji="⏰")
        if exchange.drawn:
            yield Entry(redraw(), emoji="🎩")
        if not (exchange.rehearsal or say.in_browser):
            yield Entry(next_year.rehearse(), emoji="🎭")
    if not exchange.drawn or exchange.progress is Progress.PLAYING:
        closed = exchange.signup_closed
        label = say("button-signup-open" if closed else "button-signup-close")
        yield Entry(joining.signup(not closed), label, "🔓" if closed else "🔒")
