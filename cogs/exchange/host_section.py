"""An exchange's share of the host's panel. It shows counts, and never a pair."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.render.markup import clip
from cogs.exchange import controls, post_wording, regions, wording
from cogs.exchange.wording import ExchangeClick, ExchangeContext, hosts_affairs, some_names
from cogs.table.components import by_name
from cogs.table.control_ids import bare
from cogs.table.host_panel import act_and_show_panel
from cogs.table.layout import lines, paragraphs
from cogs.table.presenter import Entry, Section
from engine.exchange import Kind, Progress
from engine.exchange.actions import Remind
from engine.exchange.view import Hosting

NAMED_IN_THE_SUMMARY = 8
_ROOM_FOR_WARNINGS = 400


def host_section(context: ExchangeContext, game: Section) -> Section:
    """With a game's own counts and entries in their place."""
    hosting = hosts_affairs(context)
    text = paragraphs(
        _next_step(context, hosting, game), lines(game.text, *_counts(context, hosting))
    )
    entries = list(_entries(context, hosting))
    first = [one for one in entries if one.prominent]
    return Section(text, [*first, *game.entries, *(one for one in entries if one not in first)])


def _next_step(context: ExchangeContext, hosting: Hosting, game: Section) -> str:
    say, exchange = context.say, context.game.exchange
    steps = [warning] if (warning := post_wording.own_warning(context)) else []
    if hosting.asking:
        names = some_names(context, by_name(context, hosting.asking), NAMED_IN_THE_SUMMARY, 280)
        steps.append(say("next-let-in", names=names, number=len(hosting.asking)))
    if hosting.lost and hosting.volunteers:
        steps.append(say("next-volunteer"))
    if hosting.missing_names or hosting.missing_givers:
        steps.append(say("panel-gaps", names=hosting.missing_names, givers=hosting.missing_givers))
    if exchange.progress is Progress.OPEN and not steps:
        arrived = _all_arrived(context, hosting)
        if exchange.kinds and not exchange.drawn:
            at = exchange.draw_at
            steps.append(
                say("next-draw-at", date=wording.spell_date(say, at)) if at else say("next-draw")
            )
            steps.append(say("panel-no-draw") if hosting.obstacle else "")
        elif arrived and not hosting.cannot_reveal:
            steps.append(say("next-reveal"))
        elif arrived:
            steps.append(say("secretsanta-next-close"))
        else:
            steps.append(game.next_step or say("next-start"))
    elif exchange.progress is Progress.PLAYED and not steps:
        if any(one.sent < one.parcels for one in hosting.post):
            steps.append(say("next-addresses" if hosting.without_address else "next-post"))
    elif not steps:
        steps.append(game.next_step)
    if exchange.progress is Progress.OPEN and hosting.small_group:
        steps.append(say("small-group"))
    if exchange.progress is Progress.OPEN and not exchange.drawn:
        steps.append(clip(regions.warnings(context), _ROOM_FOR_WARNINGS))
    return lines(*steps)


def _all_arrived(context: ExchangeContext, hosting: Hosting) -> bool:
    """Before a game, more parcels are still to come."""
    waiting = hosting.lost or hosting.offered or context.game.exchange.has_game
    return not waiting and {one.parcels - one.received for one in hosting.post} == {0}


def _counts(context: ExchangeContext, hosting: Hosting) -> Iterator[str]:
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
        if one.kind is Kind.PRIZE and one.parcels < total:
            yield say("tally-prize-fewer")
    if hosting.overdue and hosting.unsent:
        names = some_names(context, by_name(context, hosting.unsent), NAMED_IN_THE_SUMMARY, 280)
        yield say("tally-late", names=names)
    if hosting.lost or hosting.offered:
        yield say("tally-lost", number=hosting.lost + hosting.offered)


def _entries(context: ExchangeContext, hosting: Hosting) -> Iterator[Entry]:
    say, exchange = context.say, context.game.exchange
    if exchange.progress is Progress.CALLED_OFF:
        return
    over = exchange.progress in (Progress.PLAYED, Progress.CLOSED)
    if exchange.standing.may_keep_longer:
        yield Entry(controls.KeepLonger(), style=ButtonStyle.primary, prominent=True)
    yield Entry(controls.Overview(), emoji="📋", prominent=over or bool(hosting.lost))
    if not hosting.cannot_reveal:
        yield Entry(controls.Reveal(), emoji="🎭", prominent=over or _all_arrived(context, hosting))
    yield Entry(controls.Updates(), emoji="📣", prominent=over)
    if over:
        yield Entry(controls.Remind(), emoji="⏰", prominent=True)
        return
    asked = bool(hosting.asking)
    style = ButtonStyle.success if asked else ButtonStyle.secondary
    yield Entry(controls.LetIn(), emoji="🔔", style=style, prominent=asked)
    if exchange.progress is Progress.OPEN:
        yield Entry(controls.Details(), prominent=True)
        if exchange.kinds:
            yield Entry(controls.Exclusions(), prominent=True)
        yield Entry(controls.Invite(), emoji="💌")
        yield Entry(controls.Settings(), emoji="🗓️")
        yield Entry(controls.Remind(), emoji="⏰")
        if exchange.drawn:
            yield Entry(controls.Redraw(), emoji="🎩")
        if not exchange.rehearsal:
            yield Entry(controls.Rehearse(), emoji="🎭")
    if not exchange.drawn or exchange.progress is Progress.PLAYING:
        closed = exchange.signup_closed
        label = say("button-signup-open" if closed else "button-signup-close")
        yield Entry(controls.Signup(not closed), label, "🔓" if closed else "🔒")


async def remind(click: ExchangeClick) -> None:
    await act_and_show_panel(click, Remind(), "reminded")


ROUTES = (bare(controls.Remind, remind),)
