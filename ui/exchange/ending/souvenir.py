"""The souvenir. It is made from what the channel knows, so that anyone can pass it on."""

from collections.abc import Awaitable, Callable, Iterator
from datetime import UTC, date, datetime
from functools import partial
from typing import TypeAlias

from engine.exchange import Kind, Progress
from engine.exchange.last_day import typed_day
from engine.exchange.view import GuestView
from engine.table import Player
from service.limits import one_line
from ui.art.names import drawn_name
from ui.art.souvenir import Souvenir, Tile, draw_souvenir
from ui.art.text import drawable
from ui.core.components import by_name
from ui.core.controls import Controls
from ui.core.messages import Message, Picture
from ui.core.panels import Entry
from ui.exchange import wording
from ui.exchange.wording import ExchangeClick, ExchangeContext

Tiles: TypeAlias = tuple[list[Tile], list[Tile]]
"""Of the guests, and of the awards."""
Naming: TypeAlias = Callable[[Player], str]

controls = Controls()


def extras(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    exchange = context.game.exchange
    unwrapped = exchange.revealed or any(one.received for one in mine.incoming)
    if exchange.progress is Progress.PLAYED or (unwrapped and not exchange.has_game):
        yield Entry(show(), emoji="🖼️")


@controls.add("souvenir")
async def show(click: ExchangeClick) -> None:
    context = await click.onlooker_context()
    await send(click, await picture(context, partial(of_the_santas, context)))


async def send(click: ExchangeClick, shown: Picture) -> None:
    await click.reply(Message(await click.say("souvenir-yours"), pictures=[shown]))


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
            say.plain("souvenir-drawn-by", name=name(santas[guest])) if guest in santas else "",
        )
        for place, guest in enumerate(by_name(context, exchange.guests))
    ]
    first = [Tile(0, say.plain("souvenir-first-thanks"), name(one.player)) for one in shared[:1]]
    return guests, first


async def picture(context: ExchangeContext, tiles: Callable[[Naming], Awaitable[Tiles]]) -> Picture:
    """The alt text has everyone's real name, even one that cannot be drawn."""
    say, (guests, awards) = context.say, await tiles(partial(drawn_name, context))
    title = drawable(wording.plain_title(context)) or say.plain(f"{context.kind}-name")
    day = _day(context)
    scene = Souvenir(
        title,
        wording.spell_day(say, day) if day else "",
        tuple(guests),
        tuple(awards),
        context.is_plain,
    )
    guests, awards = await tiles(context.name)
    listed = "; ".join(
        ", ".join(filter(None, (one.heading, one.text, one.detail))) for one in (*awards, *guests)
    )
    alt = say.plain("souvenir-alt", title=title, text=listed)
    return Picture("souvenir.png", alt, partial(draw_souvenir, scene), card=None)


def _day(context: ExchangeContext) -> date | None:
    exchange = context.game.exchange
    if exchange.date:
        return typed_day(exchange.date)
    return datetime.fromtimestamp(exchange.held_at, UTC).date() if exchange.held_at else None
