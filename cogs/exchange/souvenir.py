"""The souvenir. It is made from what the channel knows, so that anyone can pass it on."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import partial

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


async def souvenir(click: ExchangeClick) -> None:
    context = await click.onlooker_context()
    await send(click, context, *await of_the_santas(context))


async def send(
    click: ExchangeClick, context: ExchangeContext, guests: Sequence[Tile], awards: Sequence[Tile]
) -> None:
    await click.reply(
        Draft(context.say("souvenir-yours"), pictures=[picture(context, guests, awards)])
    )


async def of_the_santas(context: ExchangeContext) -> tuple[list[Tile], list[Tile]]:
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
            drawn_name(context, guest),
            gifts.get(guest, ""),
            say("souvenir-drawn-by", name=drawn_name(context, santas[guest]))
            if guest in santas
            else "",
        )
        for place, guest in enumerate(by_name(context, exchange.guests))
    ]
    first = [
        Tile(0, say("souvenir-first-thanks"), drawn_name(context, one.player)) for one in shared[:1]
    ]
    return guests, first


def picture(context: ExchangeContext, guests: Sequence[Tile], awards: Sequence[Tile]) -> Picture:
    say = context.say
    title = drawable(wording.plain_title(context)) or say(f"{context.kind}-name")
    day = _day(context)
    scene = Souvenir(
        title, wording.spell_day(say, day) if day else "", tuple(guests), tuple(awards)
    )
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
