"""A party's invitation on the big screen."""

from collections.abc import Sequence
from datetime import datetime

from babel.dates import format_skeleton

from engine.exchange import Date
from engine.table import Stage
from ui.art.svg import Drawing
from ui.core import scenes
from ui.core.catalogue import Catalogue
from ui.core.layout import status
from ui.core.scenes import Caption, Lobby, Notice, Rule
from ui.core.text import Text
from ui.exchange import dates, wording
from ui.exchange.invitation.message import draw_parcels
from ui.exchange.wording import ExchangeContext

BANNERS = {
    "banner-dice": Drawing(lambda pen: draw_parcels(pen, with_dice=True), (0, 80, 720, 180)),
    "banner-parcels": Drawing(lambda pen: draw_parcels(pen, with_dice=False), (0, 80, 720, 180)),
}


def lobby(context: ExchangeContext, rules: Sequence[Rule], note: Text = "") -> Lobby | Notice:
    say, exchange = context.say, context.game.exchange
    heading = scenes.heading(context, wording.plain_title(context))
    banner = "banner-dice" if exchange.has_game else "banner-parcels"
    if context.view.stage is Stage.OVER:
        return Notice(heading, banner, Caption(status(context) or say("invitation-stands")))
    host = say("invitation-host", name=context.name(context.view.host))
    details = [] if context.view.host_gone else [host]
    details += wording.about_the_gifts(context)
    how_to_join = scenes.how_to_join(context)
    if exchange.revealed:
        how_to_join = Caption(say("screen-santas-thanks"))
    elif exchange.drawn or exchange.signup_closed:
        how_to_join = Caption(say("invitation-drawn" if exchange.drawn else "invitation-closed"))
    return Lobby(
        heading,
        banner=banner,
        details=[Caption(detail) for detail in details],
        how_to_join=how_to_join,
        rules=rules,
        count=Caption(say("invitation-guests", number=len(exchange.guests))),
        guests=scenes.guests(context, exchange.guests),
        note=Caption(note),
        roll_call=scenes.called_roll(context),
        dates=list(map(Caption, dates_in_words(context))),
    )


def dates_in_words(context: ExchangeContext) -> list[Text]:
    """Those on the invitation, with the party's own first."""
    say, exchange = context.say, context.game.exchange
    shown = {
        "detail-date": exchange.date,
        "detail-draw-at" if exchange.kinds else "detail-signup-until": exchange.draw_at,
        "detail-post-by": exchange.own_post_by if exchange.has_game else exchange.post_by,
    }
    return [say(key, date=_spell(say, when)) for key, when in shown.items() if when]


def _spell(say: Catalogue, when: Date) -> str:
    """In the time zone that the host gave, as one screen is read in many."""
    if when.day:
        return _day(say, datetime.fromisoformat(when.day))
    # A date that was pasted as one of Discord's timestamps has no zone.
    zone = next(filter(dates.is_zone, when.canonical.split()), "UTC")
    local = datetime.fromtimestamp(when.instant, dates.tzinfo_of(zone))
    label = dates.zone_label(zone, when.instant, say.language)
    return f"{_day(say, local)}, {local:%H:%M} {label}"


def _day(say: Catalogue, day: datetime) -> str:
    return format_skeleton("MMMEd", day, locale=say.language.replace("-", "_"))
