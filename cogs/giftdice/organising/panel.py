"""The party's share of the host's panel. It shows counts, and never a pair."""

from bot.screen import Row, Screen
from cogs.giftdice.organising.wording import PartyClick, PartySight, card, some_names
from cogs.table.controls import back_button, button, by_name
from cogs.table.hosting import act_and_show_panel
from cogs.table.layout import lines, paragraphs, roster
from engine.giftdice import Mode
from engine.giftdice.deeds import Remind
from engine.giftdice.views import Hosting
from engine.table import Player, Stage

_NAMED_IN_THE_SUMMARY = 8
_ROOM_FOR_NAMES = 3900


def host_panel(sight: PartySight) -> tuple[str, list[Row]]:
    say, game, hosting = sight.say, sight.game, sight.game.hosting
    if hosting is None:
        return "", []
    post = [
        say(f"tally-{one.kind}", total=one.parcels, sent=one.sent, received=one.received)
        for one in hosting.post
    ]
    if sight.view.stage is not Stage.LOBBY:
        return lines(*post), []
    total, missing = len(game.guests), _unwrapped(sight, hosting)
    names = some_names(sight, missing, _NAMED_IN_THE_SUMMARY, 280)
    counts = lines(
        say("tally-wrapped", number=len(hosting.wrapped), total=total),
        say("tally-unwrapped", names=names) if missing else "",
        say("tally-informed", number=hosting.informed, total=total) if game.drawn else "",
        *post,
    )
    warning = say("small-group") if hosting.small_group and game.guests else ""
    party = [button(sight, "details"), button(sight, "options"), button(sight, "faces")]
    guests = [button(sight, "remind")]
    if game.mode is not Mode.PILE:
        guests.insert(0, button(sight, "exclusions"))
    if not game.drawn:
        guests.insert(0, button(sight, "mode"))
    if len(missing) > _NAMED_IN_THE_SUMMARY:
        guests.append(button(sight, "who-wrapped"))
    return paragraphs(counts, say("panel-stuck") if hosting.obstacle else warning), [party, guests]


async def remind(click: PartyClick) -> None:
    await act_and_show_panel(click, Remind(), "reminded")


async def who_wrapped(click: PartyClick) -> None:
    sight = await click.host_sight()
    assert sight.game.hosting
    groups = {
        "who-unwrapped": _unwrapped(sight, sight.game.hosting),
        "who-wrapped": by_name(sight, sight.game.hosting.wrapped),
    }
    room_each = _ROOM_FOR_NAMES // max(1, len(sight.game.guests))
    cards = [
        card(lines(sight.say(key), roster(sight, players, room_each * len(players))))
        for key, players in groups.items()
        if players
    ]
    await click.panel(Screen(sight.say("button-who-wrapped"), cards, [[back_button(sight)]]))


def _unwrapped(sight: PartySight, hosting: Hosting) -> list[Player]:
    return by_name(sight, (guest for guest in sight.game.guests if guest not in hosting.wrapped))
