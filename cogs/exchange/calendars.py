"""The party in calendars: as a file, and as one of the server's events."""

from datetime import UTC, date, datetime, timedelta

import icalendar

from bot.delivery import CallFailed, EventDetails
from bot.render.draft import Draft, Picture
from bot.render.markup import as_text, clip, one_line
from bot.service import Service
from bot.tables.uptime import now
from cogs.exchange import controls, wording
from cogs.exchange.wording import ExchangeClick, ExchangeContext
from cogs.table.control_ids import bare
from cogs.table.layout import lines
from cogs.table.responder import Problem
from engine.exchange import Date, Progress
from engine.exchange.events import ForHost, HostTopic
from engine.exchange.text_keys import CALL, EVENT, WELCOME
from engine.table import HOUR, NOBODY

LASTS = HOUR
_NAME_LIMIT = 100


async def calendar(click: ExchangeClick) -> None:
    context = await click.context()
    wording.own_affairs(context)
    if (when := context.game.exchange.date) is None:
        raise Problem("calendar-no-date")
    made = calendar_file(context, when, now())
    file = Picture("party.ics", context.say("button-calendar"), lambda: made, None, quick=True)
    await click.reply(Draft(context.say("calendar-file"), pictures=[file]))


def calendar_file(context: ExchangeContext, when: Date, made_at: float) -> bytes:
    """Its id stays the same, so that importing a newer file moves the entry."""
    start: date = datetime.fromtimestamp(when.instant, UTC)
    length = timedelta(seconds=LASTS)
    if when.day:
        start, length = date.fromisoformat(when.day), timedelta(days=1)
    call = context.texts.get(CALL, "")
    event = icalendar.Event()
    event.add("uid", f"{context.id}@partydice")
    event.add("sequence", int(made_at // 60))
    event.add("dtstamp", datetime.fromtimestamp(made_at, UTC))
    event.add("dtstart", start)
    event.add("dtend", start + length)
    event.add("summary", wording.plain_title(context))
    event.add("location", call or context.channel_link)
    told = [*map(one_line, context.texts.get(WELCOME, "").splitlines()), _summary(context), call]
    event.add("description", lines(*told, context.channel_link))
    whole = icalendar.Calendar()
    whole.add("prodid", "-//partydice//EN")
    whole.add("version", "2.0")
    whole.add_component(event)
    return bytes(whole.to_ical())


def event_link(context: ExchangeContext) -> str:
    if not (event := context.texts.get(EVENT)):
        return ""
    return context.say("detail-event", link=f"https://discord.com/events/{context.guild}/{event}")


async def update_event(service: Service, context: ExchangeContext) -> None:
    """Without the right to, the hosts are told, and the party goes on."""
    exchange, when = context.game.exchange, context.game.exchange.date
    known = int(context.texts[EVENT]) if EVENT in context.texts else None
    wanted = None
    if (
        exchange.has_event
        and when
        and not when.day
        and exchange.progress is not Progress.CALLED_OFF
    ):
        if when.instant <= now():
            return  # it has begun, and ends by itself
        wanted = _details(context, when) if exchange.progress is Progress.OPEN else None
    if not (wanted or known):
        return
    try:
        event = await service.delivery.set_event(context.guild, known, wanted)
    except CallFailed as failure:
        if not (failure.is_lockout or failure.is_rejection):
            raise
        await report_stale_event(service, context.id)
        return
    if event != known:
        async with service.tables.open(context.id) as session:
            session.write(NOBODY, EVENT, str(event or ""))


async def report_stale_event(service: Service, table_id: int) -> None:
    async with service.tables.open(table_id) as session:
        for host in session.record.table.hosts:
            session.owe(ForHost(host, HostTopic.EVENT))


def _details(context: ExchangeContext, when: Date) -> EventDetails:
    """The whole server sees it, so it has neither the call's link nor the host's lines."""
    name = clip(wording.plain_title(context), _NAME_LIMIT)
    told = lines(
        _summary(context, marked_up=True), context.say("event-join", link=context.channel_link)
    )
    return EventDetails(name, told, context.channel_link, when.instant, when.instant + LASTS)


def _summary(context: ExchangeContext, *, marked_up: bool = False) -> str:
    shown = as_text if marked_up else one_line
    typed = ((field, context.texts.get(field)) for field in ("kind", "budget"))
    return lines(
        *(f"{context.say(f'field-{field}')}: {shown(text)}" for field, text in typed if text)
    )


ROUTES = (bare(controls.Calendar, calendar),)
