"""The commands about whichever party is in the caller's channel."""

from collections.abc import Sequence
from typing import Any

from engine.table import MAIN_ROOM
from service.errors import Problem
from service.use_cases import hosting
from ui.core.caller import Caller
from ui.core.click import Game
from ui.core.components import button
from ui.core.messages import ButtonStyle, Message
from ui.core.text import ChannelName, lines
from ui.host import in_play, settings
from ui.lobby.opening import find_here, find_in_server

_OFFERS = 5


async def end(caller: Caller, *games: Game[Any]) -> None:
    if (click := await find_here(caller, *games)) is None:
        raise Problem("problem-no-game")
    async with click.handling():
        await click.dispatch(in_play.end())


async def bring_down(caller: Caller, *games: Game[Any]) -> None:
    """Where there is no party, a host is offered theirs from other channels."""
    caller.require_permissions()
    found = [click for game in games if (click := await find_here(caller, game))]
    if not found:
        await _offer_to_move_here(caller, games)
    for click in found:
        async with click.handling():
            channel = caller.actor.channel
            first = next(iter((await click.record()).rooms_in(channel)), MAIN_ROOM)
            async with caller.channels.posting(click.party_id, channel, first):
                await hosting.bring_down(click.actor)
            if click is found[-1]:
                await click.tell("board-posted")


async def _offer_to_move_here(caller: Caller, games: Sequence[Game[Any]]) -> None:
    found = [click for game in games for click in await find_in_server(caller, game)]
    contexts = [await click.context() for click in found]
    hosted = [context for context in contexts if context.view.hosting][:_OFFERS]
    if not hosted:
        raise Problem("problem-no-game")
    say = hosted[0].say
    offers, buttons = [say("move-offers", command=games[0].command)], []
    for number, context in enumerate(hosted, 1):
        host, channel = context.name(context.view.host), ChannelName(context.channel)
        offers.append(say("move-offer", number=number, channel=channel, host=host))
        label = say("button-move-here", number=number)
        buttons.append(
            button(context, settings.move_here(), label=label, style=ButtonStyle.PRIMARY)
        )
    await caller.reply(Message(lines(*offers), rows=[buttons]))
