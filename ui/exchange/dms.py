"""DMs. Each is made from its reader's view as it is when sent, and links to the party."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TypeAlias, assert_never

from engine.exchange import Kind, Progress, Topic, events
from engine.exchange.events import HostTopic
from engine.exchange.last_day import has_passed
from engine.exchange.state import Status
from engine.exchange.todo import Todo
from engine.exchange.view import GuestView, Outgoing
from ui.core.components import link_button
from ui.core.messages import Message
from ui.core.text import Text, Timestamp, lines, links_to, paragraphs
from ui.exchange import regions, wording
from ui.exchange.post import codes, progress
from ui.exchange.questions import dms as questions
from ui.exchange.wishes import wishlist
from ui.exchange.wording import ExchangeContext, Passage
from ui.links import join_link

_Body: TypeAlias = tuple[Text, Sequence[Text]]
"""What the DM says, and the longer passages that follow it."""

_DETAILS = {Topic.DATE, Topic.BUDGET, Topic.KIND, Topic.POST_BY, Topic.HANDOVER, Topic.EXPENSES}
_NEW_RECEIVER = {Topic.GAG, Topic.ORDINARY, Topic.PRIZE, Topic.REDRAWN}
_OF_GIVERS = {Topic.GIVER, Topic.GAG_GIVER}
_OF_REGIONS = {Topic.PLACED, Topic.MOVE, Topic.CORRECTED, Topic.ABROAD}
_OF_RECEIVERS: Mapping[Topic, Callable[[ExchangeContext, Outgoing], Awaitable[Text]]] = {
    Topic.WISHLIST: wording.wishlist,
    Topic.RESTRICTIONS: wording.restrictions,
    Topic.ADDRESS: wording.address,
}
_OF_THE_POST = {Topic.INCOMING, Topic.OUTGOING}
"""These need no sentence to announce them."""


async def word(context: ExchangeContext, dm: events.ExchangeDm, command: str) -> Message | None:
    """None if what the DM was to say no longer holds."""
    if (body := await _body(context, dm)) is None:
        return None
    say, (text, passages) = context.say, body
    heading = say("dm-heading", title=wording.title(context))
    footer: Text = ""
    if isinstance(dm, events.ForHost):
        footer = say("dm-footer-host", link=context.channel_link)
    elif context.game.exchange.mine:
        linked = links_to(text, context.channel_link) and not isinstance(dm, events.Expiring)
        key = "dm-footer-command" if linked else "dm-footer"
        footer = say(key, link=context.channel_link, command=command)
    link = link_button(say("button-open"), context.channel_link)
    shown: list[Passage] = [(one, None) for one in passages]
    if isinstance(dm, events.Thanked) and (parcel := _thanks(context, dm)) and parcel.thanks:
        shown = [(passages[0], await progress.photo(context, parcel.thanks))]
    elif _brings_wishlists(context, dm):
        shown += await wording.wish_pictures(context, wording.guest_view(context).outgoing)
    return wording.illustrated(paragraphs(lines(heading, text), footer), shown, [[link]])


def _brings_wishlists(context: ExchangeContext, dm: events.ExchangeDm) -> bool:
    exchange = context.game.exchange
    is_news = isinstance(dm, events.News) and exchange.mine
    topics = {*exchange.own_status.untold} if is_news else set()
    return isinstance(dm, events.Assigned) or bool(topics & {Topic.WISHLIST, *_NEW_RECEIVER})


async def _body(context: ExchangeContext, dm: events.ExchangeDm) -> _Body | None:
    exchange = context.game.exchange
    if isinstance(dm, events.News):
        return await _news(context)
    if isinstance(dm, events.ForHost):
        return _for_host(context, dm.topic)
    if exchange.progress is Progress.CALLED_OFF:
        return None
    if isinstance(dm, events.Erasing):
        warning = progress.own_warning(context)
        return (warning, ()) if warning else None
    if isinstance(dm, events.TurnedAway):
        return None if exchange.mine else (context.say("dm-turned-away"), ())
    if isinstance(dm, events.Expiring):
        return _expiring(context, dm.at)
    if (mine := exchange.mine) is None:
        return None
    match dm:
        case events.Assigned():
            if exchange.progress is Progress.PLAYED:
                return None
            told, passages = await _assignments(context, mine, mine.outgoing)
            details = lines(wording.details(context), wording.will_reveal(context))
            passages += (await wishlist.unwanted(context))[:1]
            return paragraphs(context.say("dm-assigned"), told, details), passages
        case events.Reminder():
            return await _reminder(context, mine)
        case events.Eve():
            return _eve(context, mine)
        case events.Asked() | events.Answered() | events.Written() | events.Replied():
            return await questions.word(context, mine, dm)
        case events.Thanked():
            if (parcel := _thanks(context, dm)) is None or parcel.thanks is None:
                return None
            told = context.say("thanks-from", name=context.name(parcel.to))
            words = await progress.thanks(context, "", parcel.thanks)
            return wording.of_gift(context, parcel.kind, told), [words or told]
        case events.Ship():
            return await _where_to_ship(context, mine)
        case _:
            assert_never(dm)


async def _news(context: ExchangeContext) -> _Body | None:
    exchange = context.game.exchange
    topics, mine = exchange.own_status.untold, exchange.mine
    if mine is None:
        last = [topic for topic in topics if topic in (Topic.REMOVED, Topic.CALLED_OFF)]
        return (wording.news(context, last), ()) if last else None
    if not topics:
        return None
    passages: list[Text] = []
    if _NEW_RECEIVER.intersection(topics):
        told, passages = await _assignments(context, mine, mine.outgoing)
    else:
        told = wording.gaps(context, mine) if _OF_GIVERS.intersection(topics) else ""
        passages += [
            await passage(context, parcel)
            for parcel in mine.outgoing
            for topic, passage in _OF_RECEIVERS.items()
            if topic in topics
        ]
        if Topic.ABROAD in topics:
            abroad = (wording.assignment(context, one) for one in mine.outgoing if one.abroad)
            told = paragraphs(told, *abroad)
    if Topic.CODE in topics:
        passages += [await codes.delivered(context, parcel) for parcel in mine.incoming]
    if _OF_REGIONS.intersection(topics):
        told = paragraphs(regions.own(context), told)
    details = wording.details(context) if (_DETAILS | _NEW_RECEIVER).intersection(topics) else ""
    post = []
    if Topic.INCOMING in topics:
        arrivals = filter(wording.is_newsworthy, mine.incoming)
        post += [await progress.incoming(context, parcel) for parcel in arrivals]
    if Topic.OUTGOING in topics:
        post += [progress.missed(context, parcel) for parcel in mine.outgoing]
        post.append(progress.written_off(context, mine))
        owed = [one for one in mine.outgoing if one.replacement and one.status is Status.PROMISED]
        post += [wording.assignment(context, parcel) for parcel in owed]
        for parcel in owed:
            passages += await wording.about_the_receiver(context, parcel)
        # It may have arrived since, or lost its receiver.
        post.append("" if any(post) else context.say("parcel-settled"))
    if {*_OF_THE_POST, Topic.GIVER}.intersection(topics) and {Todo.MISSED, Todo.OFFER}.intersection(
        mine.todo
    ):
        post.append(context.say("dm-please-answer", link=context.channel_link))
    changes = wording.news(context, [one for one in topics if one not in _OF_THE_POST])
    text = paragraphs(changes, told, *post, details)
    return (text, list(dict.fromkeys(passages))) if text else None


async def _assignments(
    context: ExchangeContext, mine: GuestView, parcels: Sequence[Outgoing]
) -> tuple[Text, list[Text]]:
    names = [wording.assignment(context, parcel) for parcel in parcels]
    passages = []
    for parcel in parcels:
        passages += await wording.about_the_receiver(context, parcel)
    return paragraphs(*names, wording.gaps(context, mine)), list(dict.fromkeys(passages))


async def _reminder(context: ExchangeContext, mine: GuestView) -> _Body | None:
    say, exchange = context.say, context.game.exchange
    if exchange.progress is Progress.PLAYING or not mine.pressing:
        return None
    sending = [one for one in mine.outgoing if one.may_send and Todo.SEND in mine.pressing]
    days = {one.post_by for one in sending if one.post_by}
    first = min(days, key=lambda day: day.instant, default=None)
    when = wording.details(context) if exchange.progress is Progress.OPEN else ""
    if first and has_passed(first, context.now):
        when = say("dm-late", date=wording.spell_date(say, first))
    elif first and (not when or first != exchange.post_by):
        when = wording.post_by(context, first)
    unwanted = (await wishlist.unwanted(context))[:1] if Todo.WRAP in mine.todo else []
    # It takes the place of that day's other DMs, one of which would have asked this.
    wanted = say("news-santa_wanted") if wording.can_step_in(mine) else ""
    return paragraphs(lines(say("dm-reminder"), _to_do(context, mine.todo)), when, wanted), unwanted


def _eve(context: ExchangeContext, mine: GuestView) -> _Body | None:
    exchange = context.game.exchange
    if (
        exchange.progress is not Progress.OPEN
        or not exchange.date
        or context.now > exchange.date.instant
    ):
        return None
    say = context.say
    to_do = lines(say("todo-heading"), _to_do(context, mine.pressing)) if mine.pressing else ""
    return paragraphs(lines(say("dm-eve"), wording.details(context)), to_do), ()


def _to_do(context: ExchangeContext, steps: Sequence[Todo]) -> Text:
    return lines(*(wording.todo(context, one) for one in steps))


def _for_host(context: ExchangeContext, topic: HostTopic) -> _Body | None:
    say, exchange = context.say, context.game.exchange
    called_off = exchange.progress is Progress.CALLED_OFF
    if (hosting := exchange.hosting) is None or (
        called_off and topic not in (HostTopic.EVENT, HostTopic.PASS_ON)
    ):
        return None
    undrawn = not exchange.drawn and exchange.progress is Progress.OPEN
    why = wording.obstacle(context, hosting.obstacle) if hosting.obstacle else ""
    pass_on = join_link.to_pass_on(context, wording.title(context))
    holds, more = {
        HostTopic.ASKING: (hosting.asking or hosting.moving, ""),
        HostTopic.GAPS: (exchange.drawn and why, ""),
        HostTopic.DROPPED_OUT: (hosting.dropped_out, _after_a_drop_out(context)),
        HostTopic.DRAW: (undrawn, wording.details(context)),
        HostTopic.DRAW_IN_DOUBT: (undrawn and exchange.draw_at and why, why),
        HostTopic.DRAW_FAILED: (undrawn, why),
        HostTopic.REGIONS: (regions.warnings(context), regions.warnings(context)),
        HostTopic.VOLUNTEER: (hosting.lost and hosting.volunteers, ""),
        HostTopic.EVENT: (True, ""),
        HostTopic.PASS_ON: (pass_on, pass_on),
    }[topic]
    named = hosting.dropped_out if topic is HostTopic.DROPPED_OUT else hosting.asking
    names = wording.some_names(context, named, 10, 600)
    told = say(f"dm-host-{topic}", names=names, number=len(named))
    if topic is HostTopic.ASKING:
        told = lines(told if named else "", regions.requests(context))
    return (paragraphs(told, more), ()) if holds else None


def _after_a_drop_out(context: ExchangeContext) -> Text:
    """The same whatever the repair did, which depends on the pairs."""
    exchange = context.game.exchange
    has_santas = exchange.drawn and Kind.ORDINARY in exchange.kinds
    return context.say("drop-out-santas" if has_santas else "drop-out-others")


def _expiring(context: ExchangeContext, at: float) -> _Body | None:
    if context.game.exchange.progress is not Progress.OPEN:
        return None
    keep = "dm-expiring-host" if context.view.hosting else "dm-expiring-guest"
    return lines(closing_soon(context, at), context.say(keep, link=context.channel_link)), ()


def closing_soon(context: ExchangeContext, at: float) -> Text:
    key = "closing-drawn" if context.game.exchange.drawn else "closing-undrawn"
    return context.say(key, date=Timestamp(at, "day"))


def _thanks(context: ExchangeContext, dm: events.Thanked) -> Outgoing | None:
    mine = context.game.exchange.mine
    return mine.parcel(dm.kind, dm.serial) if mine else None


async def _where_to_ship(context: ExchangeContext, mine: GuestView) -> _Body:
    say = context.say
    told, notes = [say("ship-nothing")], []
    for parcel in mine.outgoing:
        if parcel.has_code and parcel.kind is Kind.PRIZE:
            told[0] = wording.assignment(context, parcel)
        if parcel.status in (Status.SENT, Status.RECEIVED) or parcel.has_code:
            continue
        if parcel.kind is Kind.PRIZE:
            told[0] = wording.assignment(context, parcel)
        else:
            told.append(say("ship-ordinary", name=context.name(parcel.to)))
            if parcel.post_by:
                told[-1] = lines(
                    told[-1], say("parcel-post-by", date=wording.spell_date(say, parcel.post_by))
                )
        notes += [
            await wording.restrictions(context, parcel),
            await wording.address(context, parcel),
        ]
    if awaits := any(not parcel.received for parcel in mine.incoming):
        lacks_one = mine.needs_address and not mine.has_address
        told.append(say("ship-incoming-no-address" if lacks_one else "ship-incoming"))
    if notes or awaits:
        told.append(say("ship-mark", link=context.channel_link))
    return paragraphs(*told), list(dict.fromkeys(notes))
