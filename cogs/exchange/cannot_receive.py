"""What the guests cannot receive, as one list without names, for the gifts of a game."""

import re

from bot.render.draft import Draft
from bot.render.markup import as_text, one_line
from cogs.exchange import controls
from cogs.exchange.wording import ExchangeClick, ExchangeContext, card, own_affairs
from cogs.table.components import button
from cogs.table.control_ids import route
from cogs.table.layout import lines, pages
from cogs.table.presenter import Entry
from engine.exchange.text_keys import RESTRICTIONS

_A_PAGE = 900


async def listed(context: ExchangeContext) -> list[str]:
    """In pages. It is sorted and has no repeats, so that nothing shows who wrote what."""
    owners = [key.owner for key in own_affairs(context).party_restrictions]
    typed = (await context.read(RESTRICTIONS, owners)).values() if owners else ()
    pieces = sorted(one_line(piece) for text in typed for piece in re.split(r"[;\n]|, ", text))
    items = {piece.casefold(): as_text(piece) for piece in pieces if piece}
    found = pages((items[key] for key in sorted(items)), _A_PAGE, " · ")
    heading, goes_on = context.say("restrictions-of-all"), context.say("restrictions-go-on")
    return [
        lines(heading, page, goes_on if number < len(found) else "")
        for number, page in enumerate(found, 1)
    ]


def entries(found: list[str]) -> list[Entry]:
    return [Entry(controls.CannotReceive(1), emoji="🚫")] if len(found) > 1 else []


async def show_page(click: ExchangeClick, control: controls.CannotReceive) -> None:
    context = await click.context()
    found, row = await listed(context), []
    if control.page + 1 < len(found):
        row.append(button(context, controls.CannotReceive(control.page + 1)))
    row.append(button(context, controls.Secret(), label=context.say("button-back")))
    shown = found[control.page : control.page + 1] or found[-1:] or [context.say("nothing-changed")]
    await click.panel(Draft(embeds=[card(shown[0])], rows=[row]))


ROUTES = (route(controls.CannotReceive, show_page),)
