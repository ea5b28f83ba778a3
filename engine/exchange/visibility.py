"""Making a view of an exchange: the one place that decides who may know what."""

from collections.abc import Iterator

from engine.exchange import assignments, matching, post, questions, view
from engine.exchange.state import Exchange, Kind, Parcel, Progress, Question
from engine.exchange.text_keys import (
    ADDRESS,
    OWN_FIELDS,
    UNREAD_DATE,
    WISHLIST,
    Key,
    answer_key,
    question_key,
)
from engine.exchange.todo import takes_wishes, todo
from engine.table import NOBODY, Player, is_computer

SMALL_GROUP = 3
"""With no more guests than this beyond the names each draws, pairs are easy to work out."""


def view_of(exchange: Exchange, viewer: Player, hosting: bool) -> view.ExchangeView:
    standing, mine, readable = view.Standing(), None, set()
    if viewer != NOBODY and not is_computer(viewer):
        me = exchange.person(viewer)
        standing = view.Standing(me.asking, me.removed, me.untold, me.unseen, me.news_count)
        readable.add(Key(viewer, UNREAD_DATE))
        if me.present and exchange.progress is not Progress.CALLED_OFF:
            mine = _mine(exchange, viewer)
            readable.update(_texts(viewer, mine))
    guests = exchange.guests
    return view.ExchangeView(
        kinds=exchange.kinds,
        has_game=exchange.has_game,
        rehearsal=exchange.rehearsal,
        progress=exchange.progress,
        date=exchange.date,
        guests=guests,
        signup_closed=exchange.signup_closed,
        drawn=exchange.drawn,
        wrapped=len(guests) - len(_unwrapped(exchange)),
        standing=standing,
        mine=mine,
        hosting=_hosting(exchange) if hosting else None,
        readable=frozenset(readable),
    )


def _mine(exchange: Exchange, me: Player) -> view.Mine:
    guest = exchange.person(me)
    live = () if guest.latecomer else matching.live_kinds(exchange)
    played = exchange.progress is Progress.PLAYED
    giving = [
        parcel
        for parcel in exchange.given_by(me)
        if (parcel.posted or exchange.is_open(parcel))
        and not (parcel.kind is Kind.GAG and (played or guest.withdrawn or guest.may_wrap_late))
    ]
    return view.Mine(
        todo=tuple(todo(exchange, me)),
        wrapped=guest.wrapped,
        may_wrap=post.may_wrap(exchange, me),
        has_wishlist=guest.has_wishlist,
        takes_wishes=takes_wishes(exchange, me),
        has_address=guest.has_address,
        needs_address=post.needs_address(exchange, me),
        muted=guest.muted,
        withdrawn=guest.withdrawn,
        outgoing=tuple(_outgoing(exchange, parcel) for parcel in giving),
        incoming=tuple(map(_incoming, exchange.meant_for(me, *post.POSTED))),
        inbox=tuple(map(_conversation, questions.inbox(exchange, me))),
        without_name=tuple(kind for kind in live if not exchange.given_by(me, kind)),
        without_giver=tuple(kind for kind in live if not exchange.meant_for(me, kind)),
    )


def _outgoing(exchange: Exchange, parcel: Parcel) -> view.Outgoing:
    is_open, to = exchange.is_open(parcel), parcel.receiver
    owed = is_open and parcel.kind in post.POSTED and not parcel.received
    asked = [
        one
        for one in exchange.questions
        if (one.asker, one.receiver, one.kind) == (*parcel.pair, parcel.kind)
    ]
    return view.Outgoing(
        kind=parcel.kind,
        serial=parcel.serial,
        to=to,
        status=parcel.status,
        closed=not is_open,
        recheck=parcel.inherited and not parcel.wrapped,
        wishlist=Key(to, WISHLIST) if is_open and parcel.kind is not Kind.PRIZE else None,
        address=Key(to, ADDRESS) if owed else None,
        cannot_ask=questions.unless_askable(exchange, parcel),
        asked=tuple(map(_conversation, sorted(asked, key=lambda one: one.asked_at))),
    )


def _incoming(parcel: Parcel) -> view.Incoming:
    """It looks the same when its giver has left, or the receiver would learn who that was."""
    sender = parcel.giver if parcel.kind is Kind.PRIZE else None
    return view.Incoming(parcel.kind, sender, parcel.posted, parcel.received)


def _conversation(one: Question) -> view.Conversation:
    answer = answer_key(one.receiver, one.number) if one.answered else None
    return view.Conversation(one.number, one.kind, question_key(one.receiver, one.number), answer)


def _texts(me: Player, mine: view.Mine) -> Iterator[Key]:
    yield from (Key(me, field) for field in OWN_FIELDS)
    conversations = list(mine.inbox)
    for parcel in mine.outgoing:
        yield from filter(None, (parcel.wishlist, parcel.address))
        conversations += parcel.asked
    for one in conversations:
        yield from filter(None, (one.question, one.answer))


def _unwrapped(exchange: Exchange) -> list[Player]:
    return [
        one.player
        for one in exchange.people
        if one.present and not one.wrapped and not is_computer(one.player)
    ]


def _without_address(exchange: Exchange) -> tuple[Player, ...]:
    if not exchange.has_game or exchange.progress is not Progress.OPEN:
        return ()
    return tuple(one for one in exchange.humans if not exchange.person(one).has_address)


def _hosting(exchange: Exchange) -> view.Hosting:
    names, drawn = len(exchange.kinds), matching.in_the_draw(exchange)
    missing_names, missing_givers = matching.gaps(exchange)
    return view.Hosting(
        asking=tuple(one.player for one in exchange.people if one.asking),
        unwrapped=tuple(_unwrapped(exchange)),
        without_address=_without_address(exchange),
        informed=sum(exchange.person(one).informed or is_computer(one) for one in drawn),
        exclusions=exchange.exclusions,
        reshuffles=exchange.reshuffles,
        cannot_redraw=assignments.unless_redrawable(exchange),
        missing_names=missing_names,
        missing_givers=missing_givers,
        obstacle=exchange.obstacle,
        small_group=names > 0 and 0 < len(drawn) <= names + SMALL_GROUP,
        post=() if exchange.progress is Progress.CALLED_OFF else tuple(_tallies(exchange)),
    )


def _tallies(exchange: Exchange) -> Iterator[view.Tally]:
    humans = set(exchange.humans)
    for kind in post.POSTED:
        parcels = [one for one in exchange.parcels if one.kind is kind and humans >= {*one.pair}]
        if parcels:
            sent = sum(one.posted for one in parcels)
            yield view.Tally(kind, len(parcels), sent, sum(one.received for one in parcels))
