"""The game's share of the host's panel."""

from collections.abc import Sequence

from engine.giftdice import PartyView
from engine.giftdice.view import AtSmallTables, Collecting, EveningOut, Showing
from engine.table import Player, Stage
from ui.core.click import Click
from ui.core.components import by_name
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import roster
from ui.core.messages import ButtonStyle, Message
from ui.core.panels import Entry, Section, back_button, next_in_play
from ui.core.text import Text, lines
from ui.exchange.host_section import NAMED_IN_THE_SUMMARY
from ui.exchange.wording import card, host_view, some_names
from ui.giftdice import invitation, settings, show
from ui.giftdice.invitation import faster, has_no_room_for_faster, is_big
from ui.lobby import joining, roll_call

_ROOM_FOR_NAMES = 3900

controls = Controls()


def host_section(context: Context[PartyView]) -> Section:
    if context.view.stage is not Stage.LOBBY:
        return Section(entries=list(show.entries(context)), next_step=_next_in_play(context))
    exchange, hosting = context.game.exchange, host_view(context)
    counts = lines(
        roll_call.for_the_host(context),
        _tally(context, "tally-wrapped", hosting.unwrapped),
        _tally(context, "tally-addresses", hosting.without_address),
    )
    entries = [Entry(settings.options(), prominent=True), Entry(settings.faces(), emoji="🎲")]
    may_call = exchange.drawn or not exchange.kinds
    calls = roll_call.entries(context, prominent=is_big(context)) if may_call else []
    if context.view.present is not None:  # the invitation has scrolled away by now
        start = invitation.start_in_rooms() if is_big(context) else joining.start()
        # Second, so that it does not take the place of the button that called the roll.
        calls.insert(1, Entry(start, style=ButtonStyle.PRIMARY, prominent=True))
    entries = [*calls, *entries]
    if faster(context) and has_no_room_for_faster(context):
        entries.append(Entry(invitation.speed_up(), emoji="⚡"))
    if not exchange.drawn:
        entries.append(Entry(settings.mode(), emoji="🎩"))
    if max(len(hosting.unwrapped), len(hosting.without_address)) > NAMED_IN_THE_SUMMARY:
        entries.append(Entry(who_wrapped(), emoji="🎁"))
    return Section(counts, entries, next_step=_to_small_tables(context) if is_big(context) else "")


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


def _tally(context: Context[PartyView], key: str, lacking: Sequence[Player]) -> Text:
    total = len(context.game.exchange.guests)
    names = some_names(context, by_name(context, lacking), NAMED_IN_THE_SUMMARY, 280)
    return lines(
        context.say(key, number=total - len(lacking), total=total),
        context.say("tally-unwrapped", names=names) if lacking else "",
    )


def _to_small_tables(context: Context[PartyView]) -> Text:
    if context.view.present is not None:
        return context.say("next-small-tables-called")
    date = context.game.exchange.date
    timed = date and not date.day and context.now < date.instant
    return context.say("next-small-tables-timed" if timed else "next-small-tables")


@controls.add("who-wrapped")
async def who_wrapped(click: Click[PartyView]) -> None:
    context = await click.host_context()
    guests, missing = context.game.exchange.guests, host_view(context).unwrapped
    groups = {
        "who-unwrapped": by_name(context, missing),
        "who-wrapped": by_name(context, (guest for guest in guests if guest not in missing)),
    }
    groups["who-has-no-address"] = by_name(context, host_view(context).without_address)
    room_each = _ROOM_FOR_NAMES // max(1, sum(map(len, groups.values())))
    cards = [
        card(lines(context.say(key), roster(context, players, room_each * len(players))))
        for key, players in groups.items()
        if players
    ]
    await click.panel(Message(context.say("button-who-wrapped"), cards, [[back_button(context)]]))
