"""Drawing the names, and telling the channel."""

from bot.screen import Screen
from bot.session import Session
from bot.store import guilds
from cogs.giftdice.organising.wording import PartyClick, PartySight
from cogs.table.controls import button
from cogs.table.layout import pinging
from engine.giftdice.deeds import Avoid, DrawNames
from engine.giftdice.events import NamesDrawn
from engine.table import NOBODY, Action, Stage


async def draw(click: PartyClick) -> None:
    async with click.open() as session:
        await click.do(session, await _last_years_pairs(click, session))
        # In the host's name, whoever clicked: it is the host who is told if the draw gets stuck.
        await session.act(Action(session.record.table.host, DrawNames()))
    await click.show("drawn")
    sight = await click.sight()
    if sight.game.hosting and sight.game.hosting.small_group:
        await click.reply(Screen(sight.say("small-group")))


async def before_joining(click: PartyClick, session: Session) -> None:
    """A repair avoids last year's pairs too, the newcomer's among them."""
    seen = click.service.games.sight(session.record)
    if seen.view.stage is Stage.LOBBY and seen.game.drawn:
        session.enrol(click.person)
        await session.act(Action(NOBODY, await _last_years_pairs(click, session), moderator=True))


def names_drawn(sight: PartySight, event: NamesDrawn) -> list[Screen]:
    """Everyone is pinged alike, so that nobody whose DMs are closed stands out."""
    *first, last = pinging(sight, event.players, sight.say("names-drawn"))
    rows = [[button(sight, "secret", emoji="🤫")]]
    return [*first, Screen(last.content, rows=rows, pings=last.pings)]


async def _last_years_pairs(click: PartyClick, session: Session) -> Avoid:
    return Avoid(tuple(await guilds.past_pairs(click.service.database, session.record)))
