"""An exchange's share of the host's panel. It shows counts, and never a pair."""

from collections.abc import Iterator

from engine.exchange import Handover, Progress
from engine.exchange.view import HostView
from engine.table import DAY
from service.use_cases.planning import When
from ui.core.click import Page
from ui.core.components import by_name
from ui.core.messages import ButtonStyle
from ui.core.panels import Entry, Section, page_entry
from ui.core.text import Text, bold, lines, paragraphs, split_lines
from ui.exchange import regions, roster, wording
from ui.exchange.draw import exclusions, names
from ui.exchange.ending import reveal
from ui.exchange.expenses import export
from ui.exchange.invitation import inviting, joining
from ui.exchange.planning import basics, date_questions, details, next_year, settings, updates
from ui.exchange.post import lost_parcels, progress
from ui.exchange.wording import ExchangeContext, host_view, some_names

NAMED_IN_THE_SUMMARY = 8


def host_section(context: ExchangeContext, game: Section) -> Section:
    """With a game's own counts and entries in their place."""
    hosting = host_view(context)
    text = paragraphs(
        _next_step(context, hosting, game), lines(game.text, *_counts(context, hosting))
    )
    entries = list(_entries(context, hosting))
    pages = {
        Page.GUESTS: roster.passages(context),
        Page.PARTY: [lines(bold(wording.title(context)), wording.details(context))],
        Page.PARTY_SETTINGS: [basics.in_words(context)],
    }
    first = [one for one in entries if one.prominent]
    rest = (one for one in entries if one not in first)
    is_done = (
        hosting.all_arrived and bool(hosting.cannot_reveal) and not context.game.exchange.has_game
    )
    return Section(
        text,
        [*first, *game.entries, *rest],
        pages={**game.pages, **pages},
        is_done=is_done,
        lasts_weeks=_lasts_weeks(context),
    )


def _lasts_weeks(context: ExchangeContext) -> bool:
    exchange = context.game.exchange
    is_later = exchange.date is not None and exchange.date.instant > context.now + DAY
    lasts = is_later or bool(exchange.kinds) or exchange.handover is Handover.POST
    return lasts and exchange.progress is Progress.OPEN


def _next_step(context: ExchangeContext, hosting: HostView, game: Section) -> Text:
    say, exchange = context.say, context.game.exchange
    is_open = exchange.progress is Progress.OPEN
    steps = [progress.own_warning(context)]
    if hosting.asking:
        named = some_names(context, by_name(context, hosting.asking), NAMED_IN_THE_SUMMARY, 280)
        steps.append(say("next-let-in", names=named, number=len(hosting.asking)))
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
        return game.next_step
    if hosting.all_arrived and not hosting.cannot_reveal:
        return say("next-reveal")
    if hosting.all_arrived:
        return say("secretsanta-next-close") if exchange.progress is Progress.OPEN else ""
    if exchange.handover is Handover.IN_PERSON and not hosting.lost:
        return _in_person(context, hosting)
    if hosting.lost or not hosting.post:
        return say("overview-no-volunteer") if hosting.lost else ""
    if all(one.sent >= one.parcels for one in hosting.post):
        return say("next-arrivals")
    if hosting.without_address and exchange.handover is Handover.POST:
        return say("next-addresses")
    return say("next-post" if exchange.post_by and not hosting.overdue else "next-unsent")


def _in_person(context: ExchangeContext, hosting: HostView) -> Text:
    exchange = context.game.exchange
    if exchange.progress is not Progress.OPEN:
        return "" if hosting.cannot_reveal else context.say("next-reveal-in-person")
    if exchange.date is None:
        return context.say("next-in-person-undated")
    return context.say("next-in-person" if hosting.cannot_reveal else "next-in-person-reveal")


def _before_the_draw(context: ExchangeContext, hosting: HostView) -> Text:
    say, at = context.say, context.game.exchange.draw_at
    planned = say("next-draw-at", date=wording.spell_date(say, at)) if at else say("next-draw")
    if hosting.obstacle and hosting.obstacle.too_few and context.is_standalone:
        return say("next-invite")
    if hosting.obstacle:
        return (
            lines(planned, say("next-guests")) if hosting.obstacle.too_few else say("panel-no-draw")
        )
    behind = hosting.without_address or hosting.without_wishlist or hosting.without_region
    return lines(planned, say("next-remind") if at and behind else "")


def _counts(context: ExchangeContext, hosting: HostView) -> Iterator[Text]:
    say, exchange = context.say, context.game.exchange
    total, is_open = len(exchange.guests), exchange.progress is Progress.OPEN
    if exchange.progress is Progress.CALLED_OFF:
        return
    if hosting.without_address:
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
        named = some_names(context, hosting.dropped_out, NAMED_IN_THE_SUMMARY, 280)
        yield say("tally-dropped-out", names=named)
    if hosting.overdue and hosting.unsent:
        named = some_names(context, by_name(context, hosting.unsent), NAMED_IN_THE_SUMMARY, 280)
        yield say("tally-late", names=named)
    if hosting.lost or hosting.offered:
        yield say("tally-lost", number=hosting.lost + hosting.offered)
    if hosting.offered:
        yield say("overview-offered")
    if hosting.claims:
        yield say("tally-expenses", number=len(hosting.claims))


def _entries(context: ExchangeContext, hosting: HostView) -> Iterator[Entry]:
    exchange, main = context.game.exchange, ButtonStyle.PRIMARY
    if exchange.progress is not Progress.CALLED_OFF:
        if exchange.own_status.may_keep_longer:
            yield Entry(lost_parcels.keep_longer(), style=main, prominent=True)
        if hosting.asking or hosting.moving:
            yield Entry(joining.let_in(), emoji="🔔", style=ButtonStyle.SUCCESS, prominent=True)
        if hosting.lost and hosting.volunteers:
            yield Entry(roster.volunteers(), style=main, prominent=True)
        if exchange.progress is Progress.OPEN and exchange.kinds and not exchange.drawn:
            style = ButtonStyle.PLAIN if exchange.draw_at or hosting.obstacle else main
            yield Entry(names.draw_names(), emoji="🎩", style=style, prominent=True)
        yield from _about_the_guests(context, hosting)
        yield from _about_the_party(context, hosting)
    yield Entry(export.export(), emoji="📊", page=Page.GUESTS)


def _about_the_guests(context: ExchangeContext, hosting: HostView) -> Iterator[Entry]:
    say, exchange, page = context.say, context.game.exchange, Page.GUESTS
    is_open = exchange.progress is Progress.OPEN
    if exchange.progress is not Progress.PLAYING:
        yield Entry(roster.remind(), emoji="⏰", prominent=_is_time_to_remind(context), page=page)
    if is_open and not (say.in_browser or exchange.past_joining):
        yield Entry(inviting.show(), emoji="💌", page=page)
    if is_open and exchange.kinds:
        is_stuck = bool(hosting.obstacle and not hosting.obstacle.too_few)
        yield Entry(exclusions.show(), emoji="🚫", prominent=is_stuck, page=page)
    if is_open and exchange.region_sizes:
        yield Entry(roster.correct_region(), emoji="🌍", page=page)
    if is_open and exchange.drawn:
        yield Entry(names.redraw(), emoji="🎩", page=page)
    elif is_open or exchange.progress is Progress.PLAYING:
        closed = exchange.signup_closed
        label = say("button-signup-open" if closed else "button-signup-close")
        yield Entry(joining.signup(not closed), label, "🔓" if closed else "🔒", page=page)


def _is_time_to_remind(context: ExchangeContext) -> bool:
    """Whenever the next step says so."""
    step = _in_due_course(context, host_view(context), Section())
    named = (context.say(key) for key in ("next-remind", "next-addresses", "next-unsent"))
    return any(one in split_lines(step) for one in named)


def _about_the_party(context: ExchangeContext, hosting: HostView) -> Iterator[Entry]:
    say, exchange, page = context.say, context.game.exchange, Page.PARTY
    is_open, is_in_person = (
        exchange.progress is Progress.OPEN,
        exchange.handover is Handover.IN_PERSON,
    )
    if is_open:
        is_undated = is_in_person and exchange.drawn and not (exchange.date or exchange.has_game)
        is_blank = not (exchange.date or exchange.drawn or {"title", "budget"} & {*context.texts})
        is_due = is_undated or (is_blank and context.is_standalone)
        yield Entry(details.edit(), emoji="✏️", prominent=is_due, page=page)
    yield page_entry(context, Page.PARTY_SETTINGS, within=page)
    yield from basics.entries(context)
    if is_open:
        if exchange.region_sizes or not (is_in_person and exchange.drawn):
            yield Entry(settings.plan(), emoji="🗓️", page=Page.PARTY_SETTINGS)
        yield Entry(settings.welcome(), emoji="✏️", page=Page.PARTY_SETTINGS)
    elif not is_in_person:
        last_day = date_questions.retype(When.POST)
        yield Entry(last_day, say("button-post-by"), "🗓️", page=Page.PARTY_SETTINGS)
    yield Entry(updates.show(), emoji="📣", page=page)
    if not hosting.cannot_reveal:
        is_due = (hosting.all_arrived or is_in_person) and not (is_open and exchange.has_game)
        yield Entry(reveal.reveal_all(), emoji="🎭", prominent=is_due, page=page)
    if is_open and not exchange.drawn and not exchange.rehearsal:
        yield Entry(next_year.show(), emoji="♻️", page=page)
    if is_open and not (exchange.rehearsal or say.in_browser):
        yield Entry(next_year.rehearse(), emoji="🎭", page=page)
