"""What every party's invitation has: its details, its next step and its guests."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from discord import ButtonStyle
from discord.ui import Button

from bot.render.draft import Draft, Picture, Row
from bot.render.markup import as_quote
from cogs.art.festive import Banner
from cogs.art.text import drawable
from cogs.exchange import calendars, controls, regions, wording
from cogs.exchange.banner import draw_invitation
from cogs.exchange.wording import ExchangeContext, card
from cogs.table.components import again_button, button, host_button
from cogs.table.layout import DESCRIPTION_LIMIT, EMBEDS_LIMIT, lines, paragraphs, roster, status
from engine.exchange import Kind, Progress
from engine.exchange.text_keys import WELCOME


def invitation(
    context: ExchangeContext,
    *,
    next_step: str,
    rows: Sequence[Row],
    rules: str = "",
    notes: str = "",
) -> Draft:
    say, exchange = context.say, context.game.exchange
    heading = f"## {wording.title(context)}"
    if exchange.progress is not Progress.OPEN:
        return _closed(context, heading)
    hosted = not context.view.host_gone
    host = say("invitation-host", name=context.name(context.view.host)) if hosted else ""
    if exchange.past_joining:
        next_step = say("invitation-revealed")
    elif exchange.drawn:
        next_step = say("invitation-drawn")
    elif exchange.signup_closed:
        next_step = say("invitation-closed")
    welcome = as_quote(context.texts.get(WELCOME, ""))
    details = lines(
        wording.details(context),
        regions.on_the_invitation(context),
        wording.will_reveal(context),
        calendars.event_link(context),
    )
    top = (
        paragraphs(lines(heading, host, welcome), details)
        if welcome
        else lines(heading, host, details)
    )
    cards = [card(paragraphs(top, next_step))]
    if exchange.invites and not exchange.drawn:
        rows = [[*rows[0], button(context, controls.CantCome())], *rows[1:]]
    cards += [card(rules)] if rules else []
    guests = say("invitation-guests", number=len(exchange.guests))
    notes = lines(notes, "" if exchange.past_joining else say("invitation-dms"))
    room = min(DESCRIPTION_LIMIT, EMBEDS_LIMIT - sum(map(len, cards)))
    names = roster(context, exchange.guests, room - len(guests) - len(notes) - 3)
    cards.append(card(paragraphs(lines(guests, names), notes)))
    return Draft(embeds=cards, rows=rows, pictures=[_banner(context)])


def secret_button(context: ExchangeContext) -> Button[Any]:
    """Once the names are drawn, it is every guest's next step."""
    style = ButtonStyle.primary if context.game.exchange.drawn else ButtonStyle.secondary
    return button(context, controls.Secret(), style=style)


def post_row(context: ExchangeContext) -> Row:
    sent, received = button(context, controls.Sent()), button(context, controls.Received())
    return [button(context, controls.Secret(), style=ButtonStyle.primary), sent, received]


def _closed(context: ExchangeContext, heading: str) -> Draft:
    exchange = context.game.exchange
    if exchange.progress is Progress.CALLED_OFF:
        row = [again_button(context), host_button(context)]
        return Draft(embeds=[card(lines(heading, status(context)))], rows=[row])
    text = paragraphs(lines(heading, wording.details(context)), context.say("invitation-stands"))
    first = post_row(context) if Kind.ORDINARY in exchange.kinds else [secret_button(context)]
    souvenir = [] if exchange.has_game else [button(context, controls.Souvenir())]
    rest = [*souvenir, again_button(context), host_button(context)]
    return Draft(embeds=[card(text)], rows=[first, rest])


def _banner(context: ExchangeContext) -> Picture:
    say = context.say
    title = drawable(wording.plain_title(context)) or say(f"{context.kind}-name")
    banner = Banner(title, say("invitation-subtitle"))
    draw = partial(draw_invitation, banner, with_dice=context.game.exchange.has_game)
    return Picture("invitation.png", say("invitation-alt", title=title), draw)
