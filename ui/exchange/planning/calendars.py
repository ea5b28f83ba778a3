"""The party in calendars: as a file, and as one of the server's events."""

from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, timedelta

import icalendar
from msgspec import Struct

from engine.exchange import Date, Progress
from engine.exchange.text_keys import CALL, EVENT, WELCOME
from engine.exchange.view import GuestView
from engine.table import HOUR
from service.errors import Problem
from service.limits import one_line
from ui.core.controls import Controls
from ui.core.messages import Message, Picture
from ui.core.panels import Entry
from ui.core.text import EventLocation, Location, Text, concat, inline, lines, plain
from ui.exchange import wording
from ui.exchange.wording import ExchangeClick, ExchangeContext, guest_view

LASTS = HOUR

controls = Controls()


class ServerEvent(Struct, frozen=True):
    name: str
    description: Text
    location: Location
    start: float
    end: float


def extras(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    if context.game.exchange.progress is Progress.OPEN and context.game.exchange.date:
        yield Entry(download(), emoji="📅")


@controls.add("calendar")
async def download(click: ExchangeClick) -> None:
    context = await click.context()
    guest_view(context)
    if (when := context.game.exchange.date) is None:
        raise Problem("calendar-no-date")
    made = calendar_file(context, when, click.channels.url(context.channel_link))
    alt = context.say.plain("button-calendar")
    file = Picture("party.ics", alt, lambda: made, card=None, quick=True)
    await click.reply(Message(context.say("calendar-file"), pictures=[file]))


def calendar_file(context: ExchangeContext, when: Date, party_url: str) -> bytes:
    """Its id stays the same, so that importing a newer file moves the entry."""
    start: date = datetime.fromtimestamp(when.instant, UTC)
    length = timedelta(seconds=LASTS)
    if when.day:
        start, length = date.fromisoformat(when.day), timedelta(days=1)
    call = context.texts.get(CALL, "")
    event = icalendar.Event()
    event.add("uid", f"{context.id}@partydice")
    event.add("sequence", int(context.now // 60))
    event.add("dtstamp", datetime.fromtimestamp(context.now, UTC))
    event.add("dtstart", start)
    event.add("dtend", start + length)
    event.add("summary", wording.plain_title(context))
    event.add("location", call or party_url)
    welcome = map(one_line, context.texts.get(WELCOME, "").splitlines())
    event.add("description", plain(lines(*welcome, _summary(context, one_line), call, party_url)))
    whole = icalendar.Calendar()
    whole.add("prodid", "-//partydice//EN")
    whole.add("version", "2.0")
    whole.add_component(event)
    return bytes(whole.to_ical())


def event_link(context: ExchangeContext) -> Text:
    if not (event := context.texts.get(EVENT)):
        return ""
    return context.say("detail-event", link=EventLocation(context.guild, int(event)))


def server_event(context: ExchangeContext) -> ServerEvent | None:
    """What the server's event should say, if the party should have one.

    The whole server sees it, so it has neither the call's link nor the host's lines.
    """
    exchange, when, link = context.game.exchange, context.game.exchange.date, context.channel_link
    if not (exchange.has_event and when) or when.day or exchange.progress is Progress.CALLED_OFF:
        return None
    if exchange.progress is not Progress.OPEN and when.instant > context.now:
        return None  # the party was held early
    told = lines(_summary(context, inline), context.say("event-join", link=link))
    return ServerEvent(wording.plain_title(context), told, link, when.instant, when.instant + LASTS)


def _summary(context: ExchangeContext, shown: Callable[[str], str]) -> Text:
    typed = (("kind", context.texts.get("kind")), ("budget", wording.budget(context)))
    return lines(
        *(concat(context.say(f"field-{key}"), ": ", shown(text)) for key, text in typed if text)
    )
