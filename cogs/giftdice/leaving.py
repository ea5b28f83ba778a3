"""`Leave` in play. At small tables, and once the gifts are open, one's gift stays in the game."""

from bot.render.context import Context
from bot.render.draft import Draft
from cogs.exchange import leaving
from cogs.exchange.wording import own_affairs
from cogs.table import controls, joining
from cogs.table.click import Click
from cogs.table.control_ids import bare
from cogs.table.layout import lines
from engine.exchange import Kind
from engine.giftdice import PartyView
from engine.table import Stage
from engine.table.actions import Leave


def _gift_stays(context: Context[PartyView]) -> bool:
    party, mine = context.game, context.game.exchange.mine
    in_the_game = party.is_seated and mine is not None and not mine.withdrawn
    playing = context.view.stage is Stage.PLAY
    return playing and in_the_game and (context.view.has_rooms or party.is_open)


async def leave(click: Click[PartyView]) -> None:
    context = await click.context()
    playing = context.view.stage is Stage.PLAY and context.view.viewer in context.view.players
    if playing and _gift_stays(context):
        await click.panel(joining.offer_the_autopilot(context, key="leave-gift-stays"))
    elif playing:
        await click.panel(_offer_on_one_ring(context))
    elif _gift_stays(context):
        await click.tell("left-gift-stays")
    else:
        await leaving.leave(click)


def _offer_on_one_ring(context: Context[PartyView]) -> Draft:
    say, mine = context.say, own_affairs(context)
    santa = mine.parcel(Kind.ORDINARY) or Kind.ORDINARY in mine.without_name
    consequences = lines(
        say("leave-ends-game" if len(context.game.hands) == 2 else "leave-may-return"),
        say("leave-santa-stands" if santa else "leave-erases-all"),
    )
    return joining.offer_the_autopilot(context, consequences, key="leave-takes-gift")


async def leave_now(click: Click[PartyView]) -> None:
    if _gift_stays(await click.context()):
        await click.act(Leave())
        await click.tell("left-gift-stays")
    else:
        await leaving.leave_now(click)


ROUTES = (bare(controls.Leave, leave), bare(controls.LeaveNow, leave_now))
