"""Drawing the names, and telling the channel."""

from bot.render.draft import Draft
from bot.store import guilds
from bot.tables.session import Session
from cogs.giftdice.organising.wording import PartyClick, PartyContext
from cogs.table.controls import button
from cogs.table.layout import pinging
from engine.giftdice.actions import Avoid, DrawNames
from engine.giftdice.events import NamesDrawn
from engine.table import NOBODY, Request, Stage


async def draw(click: PartyClick) -> None:
    async with click.open() as session:
        await click.do(session, await _last_years_pairs(click, session))
        # In the host's name, whoever clicked: it is the host who is told if the draw gets stuck.
        await session.act(Request(session.record.table.host, DrawNames()))
    await click.show("drawn")
    context = await click.context()
    if context.game.hosting and context.game.hosting.small_group:
        await click.reply(Draft(context.say("small-group")))


async def before_joining(click: PartyClick, session: Session) -> None:
    """A repair avoids last year's pairs too, the newcomer's among them."""
    seen = click.service.games.context(session.record)
    if seen.view.stage is Stage.LOBBY and seen.game.drawn:
        session.register(click.person)
        await session.act(Request(NOBODY, await _last_years_pairs(click, session), moderator=True))


def names_drawn(context: PartyContext, event: NamesDrawn) -> list[Draft]:
    """Everyone is pinged alike, so that nobody whose DMs are closed stands out."""
    *first, last = pinging(context, event.players, context.say("names-drawn"))
    rows = [[button(context, "secret", emoji="🤫")]]
    return [*first, Draft(last.content, rows=rows, pings=last.pings)]


async def _last_years_pairs(click: PartyClick, session: Session) -> Avoid:
    return Avoid(tuple(await guilds.past_pairs(click.service.database, session.record)))
