"""`Leave` where one's gift stays in the game: at small tables, and once the gifts are open."""

from bot.render.context import Context
from cogs.exchange import leaving
from cogs.table import controls, joining
from cogs.table.click import Click
from cogs.table.control_ids import bare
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
    if not _gift_stays(context):
        await leaving.leave(click)
    elif context.view.viewer in context.view.players:
        await click.panel(joining.offer_the_autopilot(context, key="leave-gift-stays"))
    else:
        await click.tell("left-gift-stays")


async def leave_now(click: Click[PartyView]) -> None:
    if _gift_stays(await click.context()):
        await click.act(Leave())
        await click.tell("left-gift-stays")
    else:
        await leaving.leave_now(click)


ROUTES = (bare(controls.Leave, leave), bare(controls.LeaveNow, leave_now))
