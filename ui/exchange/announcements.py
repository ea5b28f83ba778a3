"""What an exchange says in its channel. Everyone is pinged alike, so that nobody stands out."""

from collections.abc import Iterable
from typing import assert_never

from engine.exchange import Progress, events
from engine.exchange.text_keys import CALL
from engine.table import Player
from ui.core.components import button
from ui.core.layout import only_for, pinging
from ui.core.messages import ButtonStyle, Message
from ui.core.panels import host_button
from ui.core.text import Text, lines, link_to
from ui.exchange.dms import closing_soon
from ui.exchange.ending import reveal
from ui.exchange.invitation import inviting, leaving
from ui.exchange.planning import updates
from ui.exchange.post import lost_parcels, progress, thanks
from ui.exchange.wording import ExchangeContext, secret, title
from ui.lobby import roll_call


async def word(
    context: ExchangeContext, event: events.ExchangeAnnouncement, command: str
) -> list[Message]:
    say, exchange = context.say, context.game.exchange
    if isinstance(event, events.CalledOff):
        return [pinging(context, event.players, say("called-off", title=title(context)))]
    if exchange.progress is Progress.CALLED_OFF or _is_outdated(context, event):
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
        case events.Moved(player):
            return _with_my_secret(
                context, [player], say("region-moved", name=context.name(player))
            )
        case events.ExclusionsChanged():
            return _with_my_secret(context, [], say("exclusions-changed"))
        case events.LookAtMySecret(players):
            return _with_my_secret(context, players, say("look-at-my-secret"))
        case events.LookAtHostPanel(host):
            return [only_for(context, [host], say("look-at-host-panel"), [[host_button(context)]])]
        case events.AboutToClose(at):
            text = lines(closing_soon(context, at), say("closing-keep"))
            rows = [[button(context, leaving.keep_open())]]
            return [pinging(context, [context.view.host], text, rows)]
        case events.RoleInvited():
            return [inviting.role_invited(context)]
        case events.Invited():
            return [inviting.invited(context, event)]
        case events.Updated():
            return await updates.announcement(context, event)
        case events.PartyTime(players):
            return _party_time(context, players)
        case events.VolunteerWanted():
            offer = button(context, lost_parcels.volunteer(True), style=ButtonStyle.SUCCESS)
            return [Message(say("volunteer-wanted", title=title(context)), rows=[[offer]])]
        case events.AboutToErase(at, for_good):
            warning = progress.erasing(context, at, for_good=for_good)
            keep = [] if for_good else [button(context, lost_parcels.keep_longer())]
            rows = [[button(context, secret()), *keep]]
            return [Message(lines(say("dm-heading", title=title(context)), warning), rows=rows)]
        case events.ThanksShared():
            return await thanks.announcement(context, event)
        case events.SantasRevealed():
            return await reveal.announcement(context, event)
        case _:
            assert_never(event)


def _is_outdated(context: ExchangeContext, event: events.ExchangeAnnouncement) -> bool:
    """An announcement that could not be posted is tried again, perhaps days later."""
    exchange = context.game.exchange
    match event:
        case events.VolunteerWanted():
            return not exchange.wants_volunteer
        case events.AboutToErase(at):
            return at != exchange.erase_at
        case events.AboutToClose() | events.Invited() | events.RoleInvited():
            return exchange.progress is not Progress.OPEN
        case events.NamesDrawn():
            return exchange.progress is Progress.PLAYED
    return False


def _party_time(context: ExchangeContext, players: Iterable[Player]) -> list[Message]:
    say, call = context.say, context.texts.get(CALL)
    if context.game.exchange.progress is not Progress.OPEN:
        return []
    text = lines(
        say("party-time", title=title(context)),
        say("detail-call", link=link_to(call)) if call else "",
    )
    if context.view.present is None:
        return _with_my_secret(context, players, text)
    text = lines(text, say("party-time-roll"))
    return [pinging(context, players, text, [roll_call.answers(context)])]


def _with_my_secret(
    context: ExchangeContext, players: Iterable[Player], text: Text
) -> list[Message]:
    return [pinging(context, players, text, [[button(context, secret(), emoji="🤫")]])]
