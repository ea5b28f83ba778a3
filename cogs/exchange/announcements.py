"""What an exchange says in its channel. Everyone is pinged alike, so that nobody stands out."""

from collections.abc import Iterable
from typing import assert_never

from msgspec.structs import replace

from bot.render.draft import Draft
from cogs.exchange import controls
from cogs.exchange.dms import closing_soon
from cogs.exchange.wording import ExchangeContext, title
from cogs.table.components import button, host_button
from cogs.table.layout import lines, pinging
from engine.exchange import Progress, events
from engine.table import Player


def word(context: ExchangeContext, event: events.ExchangeAnnouncement, command: str) -> list[Draft]:
    say, exchange = context.say, context.game.exchange
    if isinstance(event, events.CalledOff):
        return pinging(context, event.players, say("called-off", title=title(context)))
    if exchange.progress is Progress.CALLED_OFF:
        return []
    match event:
        case events.NamesDrawn(players, again):
            text = say("names-drawn-again" if again else "names-drawn", command=command)
            return _with_my_secret(context, players, text)
        case events.Admitted(player):
            text = say(
                "admitted-to-draw" if exchange.drawn else "admitted", name=context.name(player)
            )
            return _with_my_secret(context, [player], text)
        case events.ExclusionsChanged():
            return _with_my_secret(context, [], say("exclusions-changed"))
        case events.LookAtMySecret(players):
            return _with_my_secret(context, players, say("look-at-my-secret"))
        case events.LookAtHostPanel(host):
            (ping,) = pinging(context, [host], say("look-at-host-panel"))
            return [replace(ping, rows=[[host_button(context)]])]
        case events.AboutToClose(at):
            text = lines(closing_soon(context, at), say("closing-keep"))
            (ping,) = pinging(context, [context.view.host], text)
            return [replace(ping, rows=[[button(context, controls.KeepOpen())]])]
        case _:
            assert_never(event)


def _with_my_secret(context: ExchangeContext, players: Iterable[Player], text: str) -> list[Draft]:
    *first, last = pinging(context, players, text)
    return [*first, replace(last, rows=[[button(context, controls.Secret(), emoji="🤫")]])]
