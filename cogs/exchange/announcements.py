"""What an exchange says in its channel. Everyone is pinged alike, so that nobody stands out."""

from collections.abc import Iterable
from typing import assert_never

from discord import ButtonStyle
from msgspec.structs import replace

from bot.render.draft import Draft
from bot.render.markup import as_link
from cogs.exchange import controls, inviting, post_wording, reveal, thanks, updates
from cogs.exchange.dms import closing_soon
from cogs.exchange.wording import ExchangeContext, title
from cogs.table.components import button, host_button
from cogs.table.controls import Here
from cogs.table.layout import lines, pinging
from engine.exchange import Progress, events
from engine.exchange.text_keys import CALL
from engine.table import Player


async def word(
    context: ExchangeContext, event: events.ExchangeAnnouncement, command: str
) -> list[Draft]:
    say, exchange = context.say, context.game.exchange
    if isinstance(event, events.CalledOff):
        return pinging(context, event.players, say("called-off", title=title(context)))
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
            (ping,) = pinging(context, [host], say("look-at-host-panel"))
            return [replace(ping, rows=[[host_button(context)]])]
        case events.AboutToClose(at):
            text = lines(closing_soon(context, at), say("closing-keep"))
            (ping,) = pinging(context, [context.view.host], text)
            return [replace(ping, rows=[[button(context, controls.KeepOpen())]])]
        case events.RoleInvited():
            return inviting.role_invited(context)
        case events.Invited():
            return inviting.invited(context, event)
        case events.Updated():
            return await updates.word(context, event)
        case events.PartyTime(players):
            return _party_time(context, players)
        case events.VolunteerWanted():
            offer = button(context, controls.Volunteer(True), style=ButtonStyle.success)
            return [Draft(say("volunteer-wanted", title=title(context)), rows=[[offer]])]
        case events.AboutToErase(at, for_good):
            warning = post_wording.erasing(context, at, for_good=for_good)
            keep = [] if for_good else [button(context, controls.KeepLonger())]
            rows = [[button(context, controls.Secret()), *keep]]
            return [Draft(lines(say("dm-heading", title=title(context)), warning), rows=rows)]
        case events.ThanksShared():
            return await thanks.shared(context, event)
        case events.SantasRevealed():
            return await reveal.show(context, event)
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


def _party_time(context: ExchangeContext, players: Iterable[Player]) -> list[Draft]:
    say, call = context.say, context.texts.get(CALL)
    if context.game.exchange.progress is not Progress.OPEN:
        return []
    text = lines(
        say("party-time", title=title(context)),
        say("detail-call", link=as_link(call)) if call else "",
    )
    if context.view.present is None:
        return _with_my_secret(context, players, text)
    here = button(context, Here(), style=ButtonStyle.success, emoji="🙋")
    return pinging(
        context, players, lines(text, say("party-time-roll")), [[here, host_button(context)]]
    )


def _with_my_secret(context: ExchangeContext, players: Iterable[Player], text: str) -> list[Draft]:
    *first, last = pinging(context, players, text)
    return [*first, replace(last, rows=[[button(context, controls.Secret(), emoji="🤫")]])]
