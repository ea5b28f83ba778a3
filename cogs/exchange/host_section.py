"""An exchange's share of the host's panel. It shows counts, and never a pair."""

from collections.abc import Iterator

from discord import ButtonStyle

from cogs.exchange import controls
from cogs.exchange.wording import ExchangeClick, ExchangeContext, hosts_affairs, some_names
from cogs.table.components import by_name
from cogs.table.control_ids import bare
from cogs.table.host_panel import act_and_show_panel
from cogs.table.layout import lines, paragraphs
from cogs.table.presenter import Entry, Section
from engine.exchange import Progress
from engine.exchange.actions import Remind
from engine.exchange.view import Hosting

NAMED_IN_THE_SUMMARY = 8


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
    steps = []
    if hosting.asking:
        names = some_names(context, by_name(context, hosting.asking), NAMED_IN_THE_SUMMARY, 280)
        steps.append(say("next-let-in", names=names, number=len(hosting.asking)))
    if hosting.missing_names or hosting.missing_givers:
        steps.append(say("panel-gaps", names=hosting.missing_names, givers=hosting.missing_givers))
    if exchange.progress is Progress.OPEN and not steps:
        arrived = hosting.post and all(one.received == one.parcels for one in hosting.post)
        if exchange.kinds and not exchange.drawn:
            steps.append(say("next-draw"))
        elif arrived and not exchange.has_game:
            steps.append(say("secretsanta-next-close"))
        else:
            steps.append(game.how_to_start or say("next-start"))
    if exchange.progress is Progress.OPEN and hosting.small_group:
        steps.append(say("small-group"))
    return lines(*steps)


def _counts(context: ExchangeContext, hosting: Hosting) -> Iterator[str]:
    say, exchange = context.say, context.game.exchange
    if exchange.progress is Progress.OPEN and exchange.drawn:
        yield say("tally-informed", number=hosting.informed, total=len(exchange.guests))
    for one in hosting.post:
        yield say(f"tally-{one.kind}", total=one.parcels, sent=one.sent, received=one.received)


def _entries(context: ExchangeContext, hosting: Hosting) -> Iterator[Entry]:
    say, exchange = context.say, context.game.exchange
    if exchange.progress not in (Progress.OPEN, Progress.PLAYING):
        return
    asked = bool(hosting.asking)
    style = ButtonStyle.success if asked else ButtonStyle.secondary
    yield Entry(controls.LetIn(), emoji="🔔", style=style, prominent=asked)
    if exchange.progress is Progress.OPEN:
        yield Entry(controls.Details(), prominent=True)
        if exchange.kinds:
            yield Entry(controls.Exclusions(), prominent=True)
        if exchange.drawn or not exchange.kinds:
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
