"""What every party's invitation has: its details, its next step and its guests."""

from collections.abc import Sequence
from functools import cache, partial

from PIL import Image

from engine.exchange import Progress
from engine.exchange.text_keys import WELCOME
from ui.art.festive import (
    BANNER_FLOOR,
    BANNER_HEIGHT,
    BANNER_WIDTH,
    Banner,
    banner_png,
    draw_bunting,
    draw_confetti,
    draw_die,
    draw_floor,
)
from ui.art.palette import CREAM, FIR, PINE
from ui.art.parcels import draw_parcel
from ui.art.pen import Pen
from ui.art.text import drawable
from ui.core.components import button
from ui.core.layout import ALL_CARDS_LIMIT, CARD_LIMIT, guest_list, status
from ui.core.messages import Button, ButtonStyle, Message, Picture, Row
from ui.core.panels import host_button
from ui.core.text import Style, Text, lines, paragraphs, quote, size, styled
from ui.exchange import regions, wording
from ui.exchange.ending import souvenir
from ui.exchange.planning import calendars
from ui.exchange.wording import ExchangeContext, card, secret
from ui.lobby.opening import again_button

_MIDDLE = BANNER_WIDTH / 2


def invitation(
    context: ExchangeContext,
    *,
    next_step: Text,
    rows: Sequence[Row],
    rules: Text = "",
    notes: Text = "",
) -> Message:
    say, exchange = context.say, context.game.exchange
    heading = styled(Style.HEADING, wording.title(context))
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
    welcome = quote(context.texts.get(WELCOME, ""))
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
    if size(cards[0].text) > CARD_LIMIT:
        cards = [card(lines(heading, host, welcome)), card(paragraphs(details, next_step))]
    cards += [card(rules)] if rules else []
    guests = say("invitation-guests", number=len(exchange.guests))
    notes = lines(notes, "" if exchange.past_joining else say("invitation-dms"))
    room = min(CARD_LIMIT, ALL_CARDS_LIMIT - sum(size(one.text) for one in cards))
    names = guest_list(context, exchange.guests, room - size(guests) - size(notes) - 3)
    cards.append(card(paragraphs(lines(guests, names), notes)))
    return Message(cards=cards, rows=rows, pictures=[_banner(context)])


def secret_button(context: ExchangeContext) -> Button:
    """Once the names are drawn, it is every guest's next step."""
    style = ButtonStyle.PRIMARY if context.game.exchange.drawn else ButtonStyle.PLAIN
    return button(context, secret(), style=style)


def _closed(context: ExchangeContext, heading: Text) -> Message:
    exchange = context.game.exchange
    if exchange.progress is Progress.CALLED_OFF:
        row = [again_button(context), host_button(context)]
        return Message(cards=[card(lines(heading, status(context)))], rows=[row])
    text = paragraphs(lines(heading, wording.details(context)), context.say("invitation-stands"))
    keepsake = [] if exchange.has_game else [button(context, souvenir.show())]
    rows = [[secret_button(context), *keepsake], [again_button(context), host_button(context)]]
    return Message(cards=[card(text)], rows=rows)


def _banner(context: ExchangeContext) -> Picture:
    say = context.say
    title = drawable(wording.plain_title(context)) or say.plain(f"{context.kind}-name")
    banner = Banner(title, say.plain("invitation-subtitle"), context.is_plain)
    draw = partial(draw_invitation, banner, with_dice=context.game.exchange.has_game)
    return Picture("invitation.png", say.plain("invitation-alt", title=title), draw)


def draw_invitation(banner: Banner, with_dice: bool = True) -> bytes:
    return banner_png(banner, _backdrop(with_dice), PINE)


@cache
def _backdrop(with_dice: bool) -> Image.Image:
    pen = Pen(BANNER_WIDTH, BANNER_HEIGHT, 3)
    pen.box((0, 0, BANNER_WIDTH, BANNER_FLOOR), 0, FIR)
    draw_confetti(pen, (10, 70, BANNER_WIDTH - 10, 170), 30)
    draw_bunting(pen, BANNER_WIDTH, 3, CREAM)
    draw_floor(pen)
    draw_parcels(pen, with_dice)
    return pen.sprite(PINE).pixels


def draw_parcels(pen: Pen, with_dice: bool) -> None:
    """A row of them, standing on the banner's floor."""
    parcels = [(4, -222, 1.0), (2, -128, 1.25), (1, 128, 1.2), (9, 220, 0.95)]
    parcels += [] if with_dice else [(7, -304, 0.65), (10, 302, 0.65)]
    for index, x, scale in parcels:
        draw_parcel(pen.at(_MIDDLE + x, BANNER_FLOOR - 4 - 49 * scale, scale), index)
    draw_parcel(pen.at(_MIDDLE, BANNER_FLOOR - 90, 1.75), 0)
    if with_dice:
        draw_die(pen.at(50, BANNER_FLOOR - 38, 0.6, -12), 6)
        draw_die(pen.at(BANNER_WIDTH - 52, BANNER_FLOOR - 38, 0.6, 14), 3)
