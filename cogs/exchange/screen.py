"""A party's invitation on the big screen."""

from collections.abc import Sequence
from datetime import datetime

from babel.dates import format_skeleton

from bot.render.catalogue import Catalogue
from bot.render.markup import as_text
from cogs.exchange import dates, wording
from cogs.exchange.banner import draw_parcels
from cogs.exchange.wording import ExchangeContext
from cogs.screen import scenes
from cogs.screen.scenes import Lobby, Notice, Rule
from cogs.screen.svg import Drawing
from cogs.screen.text import Text, spans
from cogs.table.layout import status
from engine.exchange import Date
from engine.table import Stage

BANNERS = {
    "banner-dice": Drawing(lambda pen: draw_parcels(pen, with_dice=True), (0, 80, 720, 180)),
    "banner-parcels": Drawing(lambda pen: draw_parcels(pen, with_dice=False), (0, 80, 720, 180)),
}


def lobby(
    context: ExchangeContext, how_to_join: Text, rules: Sequence[Rule], note: str = ""
) -> Lobby | Notice:
    say, exchange = context.say, context.game.exchange
    heading = scenes.heading(context, wording.plain_title(context))
    banner = "banner-dice" if exchange.has_game else "banner-parcels"
    if context.view.stage is Stage.OVER:
        return Notice(heading, banner, spans(status(context) or say("invitation-stands")))
    host = say("invitation-host", name=context.name(context.view.host))
    details = [] if context.view.host_gone else [host]
    details += [
        say(f"detail-{field}", text=as_text(text))
        for field in ("kind", "budget")
        if (text := context.texts.get(field))
    ]
    if exchange.revealed:
        how_to_join = spans(say("screen-santas-thanks"))
    elif exchange.drawn or exchange.signup_closed:
        how_to_join = spans(say("invitation-drawn" if exchange.drawn else "invitation-closed"))
    return Lobby(
        heading,
        banner=banner,
        details=[spans(detail) for detail in details],
        how_to_join=how_to_join,
        rules=rules,
        count=spans(say("invitation-guests", number=len(exchange.guests))),
        guests=scenes.guests(context, exchange.guests),
        note=spans(note),
        roll_call=scenes.called_roll(context),
        dates=_dates(context),
    )


def _dates(context: ExchangeContext) -> list[Text]:
    """Those on the invitation, with the party's own first."""
    say, exchange = context.say, context.game.exchange
    shown = {
        "detail-date": exchange.date,
        "detail-draw-at" if exchange.kinds else "detail-signup-until": exchange.draw_at,
        "detail-post-by": exchange.own_post_by if exchange.has_game else exchange.post_by,
    }
    return [spans(say(key, date=_spell(say, when))) for key, when in shown.items() if when]


def _spell(say: Catalogue, when: Date) -> str:
    """In the time zone that the host gave, as one screen is read in many."""
    if when.day:
        return _day(say, datetime.fromisoformat(when.day))
    # A date that was pasted as one of Discord's timestamps has no zone.
    zone = next(filter(dates.is_zone, when.spelled.split()), "UTC")
    local = datetime.fromtimestamp(when.instant, dates.tzinfo_of(zone))
    label = dates.zone_label(zone, when.instant, say.language)
    return f"{_day(say, local)}, {local:%H:%M} {label}"


def _day(say: Catalogue, day: datetime) -> str:
    return format_skeleton("MMMEd", day, locale=say.language.replace("-", "_"))
