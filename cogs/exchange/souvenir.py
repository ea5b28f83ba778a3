"""The souvenir. It is made from what the channel knows, so that anyone can pass it on."""

from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime
from functools import partial
from typing import TypeAlias

from bot.render.draft import Draft, Picture
from bot.render.markup import one_line
from cogs.art.names import drawn_name
from cogs.art.souvenir import Souvenir, Tile, draw_souvenir
from cogs.art.text import drawable
from cogs.exchange import controls, wording
from cogs.exchange.wording import ExchangeClick, ExchangeContext
from cogs.table.components import by_name
from cogs.table.control_ids import bare
from engine.exchange import Kind
from engine.exchange.last_day import typed_day
from engine.table import Player

Tiles: TypeAlias = tuple[list[Tile], list[Tile]]
"""Of the guests, and of the awards."""
Naming: TypeAlias = Callable[[Player], str]


async def souvenir(click: ExchangeClick) -> None:
    context = await click.onlooker_context()
    await send(click, await picture(context, partial(of_the_santas, context)))


async def send(click: ExchangeClick, shown: Picture) -> None:
    await click.reply(Draft((await click.catalogue())("souvenir-yours"), pictures=[shown]))


async def of_the_santas(context: ExchangeContext, name: Naming) -> Tiles:
    """A gift is known only from a thank-you in the channel, and a Santa only from the reveal.

    It never says whom a gift is from: that may be a volunteer, whose receiver is a secret.
    """
    say, exchange = context.say, context.game.exchange
    shared = [one for one in exchange.shared_thanks if one.kind is Kind.ORDINARY]
    gifts = {one.player: one_line(await wording.read(context, one.texts.gift)) for one in shared}
    santas = {receiver: giver for giver, receiver in exchange.revealed}
    guests = [
        Tile(
            place,
            name(guest),
            gifts.get(guest, ""),
            say("souvenir-drawn-by", name=name(santas[guest])) if guest in santas else "",
        )
        for place, guest in enumerate(by_name(context, exchange.guests))
    ]
    first = [Tile(0, say("souvenir-first-thanks"), name(one.player)) for one in shared[:1]]
    return guests, first


async def picture(context: ExchangeContext, tiles: Callable[[Naming], Awaitable[Tiles]]) -> Picture:
    """The alt text has everyone's real name, even one that cannot be drawn."""
    say, (guests, awards) = context.say, await tiles(partial(drawn_name, context))
    title = drawable(wording.plain_title(context)) or say(f"{context.kind}-name")
    day = _day(context)
    scene = Souvenir(
        title, wording.spell_day(say, day) if day else "", tuple(guests), tuple(awards)
    )
    guests, awards = await tiles(context.label)
    listed = "; ".join(
        ", ".join(filter(None, (one.heading, one.text, one.detail))) for one in (*awards, *guests)
    )
    alt = say("souvenir-alt", title=title, text=listed)
    return Picture("souvenir.png", alt, partial(draw_souvenir, scene), embed=None)


def _day(context: ExchangeContext) -> date | None:
    exchange = context.game.exchange
    if exchange.date:
        return typed_day(exchange.date)
    return datetime.fromtimestamp(exchange.held_at, UTC).date() if exchange.held_at else None


ROUTES = (bare(controls.Souvenir, souvenir),)
