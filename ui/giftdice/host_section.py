"""The game's share of the host's panel."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.giftdice import PartyView
from engine.giftdice.view import AtSmallTables, Collecting, EveningOut, Showing
from engine.table import Stage
from ui.core.click import Page
from ui.core.context import Context
from ui.core.panels import Entry, Section, next_in_play
from ui.core.text import Text, lines
from ui.exchange.wording import host_view
from ui.giftdice import invitation, settings, show
from ui.giftdice.invitation import faster, is_big
from ui.lobby import joining, roll_call


def host_section(context: Context[PartyView]) -> Section:
    if context.view.stage is not Stage.LOBBY:
        return Section(entries=list(show.entries(context)), next_step=_next_in_play(context))
    say, exchange, hosting = context.say, context.game.exchange, host_view(context)
    total, offer = len(exchange.guests), invitation.offer(context)
    counts = lines(
        roll_call.for_the_host(context),
        say("tally-wrapped", number=total - len(hosting.unwrapped), total=total),
    )
    fixed = say("mode-fixed") if exchange.drawn else ""
    pages = {
        Page.GAME: [lines(offer, roll_call.for_the_host(context))],
        Page.GAME_SETTINGS: [lines(say.part("mode", context.game.mode), fixed)],
    }
    step = _to_small_tables(context) if is_big(context) else say("next-start")
    return Section(counts, list(_entries(context)), next_step=lines(step, offer), pages=pages)


def _entries(context: Context[PartyView]) -> Iterator[Entry]:
    exchange = context.game.exchange
    may_start = exchange.drawn or not exchange.kinds
    if may_start and is_big(context):
        start = replace(joining.start_entry(), press=invitation.start_in_rooms())
        yield from roll_call.entries(context, start, prominent=True)
        yield Entry(joining.start(), page=Page.GAME)
    elif may_start:
        yield from roll_call.entries(context, joining.start_entry())
    if faster(context):
        is_offered = may_start and not is_big(context)
        yield Entry(invitation.speed_up(), emoji="⚡", prominent=is_offered, page=Page.GAME)
    if not exchange.drawn:
        yield Entry(settings.mode(), emoji="🎩", page=Page.GAME_SETTINGS)
    yield Entry(settings.options(), emoji="🔔", page=Page.GAME_SETTINGS)
    yield Entry(settings.faces(), emoji="🎲", page=Page.GAME_SETTINGS)


def _next_in_play(context: Context[PartyView]) -> Text:
    match context.game.phase:
        case Collecting():
            return next_in_play(context, "next-collecting")
        case AtSmallTables(tables) if any(table.in_the_centre for table in tables):
            return next_in_play(context, "next-collecting")
        case EveningOut():
            return next_in_play(context, "next-evening-out")
        case Showing():
            return next_in_play(context, "next-show", if_paused="next-show-paused")
    return next_in_play(context, "next-swapping")


def _to_small_tables(context: Context[PartyView]) -> Text:
    if context.view.present is not None:
        return context.say("next-small-tables-called")
    date = context.game.exchange.date
    timed = date and not date.day and context.now < date.instant
    return context.say("next-small-tables-timed" if timed else "next-small-tables")
