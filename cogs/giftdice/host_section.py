"""The game's share of the host's panel."""

from bot.render.context import Context
from bot.render.draft import Draft
from cogs.exchange.host_section import NAMED_IN_THE_SUMMARY
from cogs.exchange.wording import card, hosts_affairs, some_names
from cogs.giftdice import controls
from cogs.table.click import Click
from cogs.table.components import back_button, by_name
from cogs.table.control_ids import bare
from cogs.table.layout import lines, roster
from cogs.table.presenter import Entry, Section
from engine.giftdice import PartyView
from engine.table import Stage

_ROOM_FOR_NAMES = 3900


def host_section(context: Context[PartyView]) -> Section:
    if context.view.stage is not Stage.LOBBY:
        return Section()
    say, exchange = context.say, context.game.exchange
    missing = by_name(context, hosts_affairs(context).unwrapped)
    names = some_names(context, missing, NAMED_IN_THE_SUMMARY, 280)
    counts = lines(
        say("tally-wrapped", number=exchange.wrapped, total=len(exchange.guests)),
        say("tally-unwrapped", names=names) if missing else "",
    )
    entries = [Entry(controls.Options(), prominent=True), Entry(controls.Faces(), emoji="🎲")]
    if not exchange.drawn:
        entries.append(Entry(controls.Mode(), emoji="🎩"))
    if len(missing) > NAMED_IN_THE_SUMMARY:
        entries.append(Entry(controls.WhoWrapped(), emoji="🎁"))
    return Section(counts, entries)


async def who_wrapped(click: Click[PartyView]) -> None:
    context = await click.host_context()
    guests, missing = context.game.exchange.guests, hosts_affairs(context).unwrapped
    groups = {
        "who-unwrapped": by_name(context, missing),
        "who-wrapped": by_name(context, (guest for guest in guests if guest not in missing)),
    }
    room_each = _ROOM_FOR_NAMES // max(1, len(guests))
    cards = [
        card(lines(context.say(key), roster(context, players, room_each * len(players))))
        for key, players in groups.items()
        if players
    ]
    await click.panel(Draft(context.say("button-who-wrapped"), cards, [[back_button(context)]]))


ROUTES = (bare(controls.WhoWrapped, who_wrapped),)
