"""The party's share of the host's panel. It shows counts, and never a pair."""

from bot.render.draft import Draft, Row
from cogs.giftdice.organising.wording import PartyClick, PartyContext, card, some_names
from cogs.table.controls import back_button, button, by_name
from cogs.table.host_panel import act_and_show_panel
from cogs.table.layout import lines, paragraphs, roster
from engine.giftdice import Mode
from engine.giftdice.actions import Remind
from engine.giftdice.view import Hosting
from engine.table import Player, Stage

_NAMED_IN_THE_SUMMARY = 8
_ROOM_FOR_NAMES = 3900


def host_panel(context: PartyContext) -> tuple[str, list[Row]]:
    say, game, hosting = context.say, context.game, context.game.hosting
    if hosting is None:
        return "", []
    post = [
        say(f"tally-{one.kind}", total=one.parcels, sent=one.sent, received=one.received)
        for one in hosting.post
    ]
    if context.view.stage is not Stage.LOBBY:
        return lines(*post), []
    total, missing = len(game.guests), _unwrapped(context, hosting)
    names = some_names(context, missing, _NAMED_IN_THE_SUMMARY, 280)
    counts = lines(
        say("tally-wrapped", number=len(hosting.wrapped), total=total),
        say("tally-unwrapped", names=names) if missing else "",
        say("tally-informed", number=hosting.informed, total=total) if game.drawn else "",
        *post,
    )
    warning = say("small-group") if hosting.small_group and game.guests else ""
    party = [button(context, "details"), button(context, "options"), button(context, "faces")]
    guests = [button(context, "remind")]
    if game.mode is not Mode.PILE:
        guests.insert(0, button(context, "exclusions"))
    if not game.drawn:
        guests.insert(0, button(context, "mode"))
    if len(missing) > _NAMED_IN_THE_SUMMARY:
        guests.append(button(context, "who-wrapped"))
    return paragraphs(counts, say("panel-stuck") if hosting.obstacle else warning), [party, guests]


async def remind(click: PartyClick) -> None:
    await act_and_show_panel(click, Remind(), "reminded")


async def who_wrapped(click: PartyClick) -> None:
    context = await click.host_context()
    assert context.game.hosting
    groups = {
        "who-unwrapped": _unwrapped(context, context.game.hosting),
        "who-wrapped": by_name(context, context.game.hosting.wrapped),
    }
    room_each = _ROOM_FOR_NAMES // max(1, len(context.game.guests))
    cards = [
        card(lines(context.say(key), roster(context, players, room_each * len(players))))
        for key, players in groups.items()
        if players
    ]
    await click.panel(Draft(context.say("button-who-wrapped"), cards, [[back_button(context)]]))


def _unwrapped(context: PartyContext, hosting: Hosting) -> list[Player]:
    return by_name(
        context, (guest for guest in context.game.guests if guest not in hosting.wrapped)
    )
