"""Making a view of an exchange: the one place that decides who may know what."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.exchange import (
    addresses,
    closing,
    codes,
    last_day,
    lost_parcels,
    matching,
    moving,
    post,
    questions,
    receiver_questions,
    regions,
    unmatched,
    view,
)
from engine.exchange.guests import is_past_joining
from engine.exchange.host_visibility import hosting_of, unwrapped
from engine.exchange.state import (
    POSTED,
    Exchange,
    Handover,
    Kind,
    Parcel,
    Progress,
    Question,
    ReceiverQuestion,
)
from engine.exchange.text_keys import (
    ADDRESS,
    AMOUNTS,
    OF_CLAIMS,
    OF_CODES,
    OWN_FIELDS,
    RECEIPTS,
    RESTRICTIONS,
    UNREAD_DATES,
    WISH_PICTURES,
    WISHLIST,
    Key,
    answer_key,
    question_key,
    thanks_keys,
    tracking_key,
    update_key,
)
from engine.exchange.todo import has_somewhere_to_go, takes_wishes, todo, worth_a_reminder
from engine.table import NOBODY, Player, is_computer


def view_of(exchange: Exchange, viewer: Player, hosting: bool) -> view.ExchangeView:
    updates = tuple(update_key(author, number) for number, author in enumerate(exchange.updates))
    shared = tuple(_shared_thanks(exchange))
    own_status, mine = view.OwnStatus(may_pick_region=regions.may_pick(exchange, NOBODY)), None
    readable = {*updates, *(key for one in shared for key in one.texts)}
    if viewer != NOBODY and not is_computer(viewer):
        me = exchange.person(viewer)
        own_status = _own_status(exchange, viewer, hosting)
        readable.update(Key(viewer, field) for field in UNREAD_DATES)
        if me.present and exchange.progress is not Progress.CALLED_OFF:
            mine = _mine(exchange, viewer)
            readable.update(_texts(viewer, mine))
    host_view = hosting_of(exchange, viewer) if hosting else None
    for owner, number in host_view.claims if host_view else ():
        readable.add(Key(owner, AMOUNTS[number]))
        if host_view and host_view.may_open_receipts:
            readable.add(Key(owner, RECEIPTS[number]))
    guests, picked = exchange.guests, [one.region for one in exchange.people if one.present]
    return view.ExchangeView(
        kinds=exchange.kinds,
        has_game=exchange.has_game,
        rehearsal=exchange.rehearsal,
        progress=exchange.progress,
        handover=exchange.handover,
        has_expenses=exchange.has_expenses,
        date=exchange.date,
        codes_at=codes.delivery_time(exchange),
        guests=guests,
        signup_closed=exchange.signup_closed,
        past_joining=is_past_joining(exchange),
        wants_volunteer=bool(lost_parcels.unreplaced(exchange)),
        erase_at=exchange.erase_at,
        drawn=exchange.drawn,
        wrapped=len(guests) - len(unwrapped(exchange)),
        held_at=exchange.ended_at if exchange.progress is Progress.PLAYED else exchange.drawn_at,
        draw_at=exchange.draw_at,
        post_by=last_day.of(exchange),
        own_post_by=exchange.post_by,
        has_event=exchange.has_event,
        invites=exchange.invites,
        updates=updates,
        region_sizes=tuple(map(picked.count, range(1, exchange.regions + 1))),
        group_sizes=tuple(map(len, regions.groups(exchange, guests).values())),
        reveals=exchange.reveals and Kind.ORDINARY in exchange.kinds,
        revealed=exchange.revealed,
        shared_thanks=shared,
        own_status=own_status,
        mine=mine,
        hosting=host_view,
        readable=frozenset(readable),
    )


def _own_status(exchange: Exchange, viewer: Player, hosting: bool) -> view.OwnStatus:
    me = exchange.person(viewer)
    concerned = me.present or hosting
    return view.OwnStatus(
        asking=me.asking,
        removed=me.removed,
        untold=me.untold,
        unseen=me.unseen,
        news_count=me.news_count,
        declined=me.declined,
        region=me.region,
        may_pick_region=regions.may_pick(exchange, viewer)
        or not moving.unless_movable(exchange, viewer),
        placed=me.placed,
        moving_to=me.moving_to if viewer in moving.asking(exchange) else 0,
        drawn_with=exchange.merged[me.region - 1] if viewer in exchange.abroad and me.region else 0,
        erase_at=exchange.erase_at if concerned else None,
        kept_until=exchange.kept_until if concerned else (),
        may_keep_longer=concerned and bool(exchange.erase_at) and closing.may_keep_longer(exchange),
    )


def _shared_thanks(exchange: Exchange) -> Iterator[view.SharedThanks]:
    for player, kind in exchange.shared_thanks:
        yield view.SharedThanks(player, kind, thanks_keys(player, kind))


def _mine(exchange: Exchange, me: Player) -> view.GuestView:
    guest = exchange.person(me)
    live = () if guest.latecomer else matching.live_kinds(exchange)
    played = exchange.progress is Progress.PLAYED
    giving = [
        parcel
        for parcel in exchange.given_by(me)
        if (parcel.posted or exchange.is_open(parcel))
        and not (parcel.kind is Kind.GAG and (played or guest.withdrawn or guest.may_wrap_late))
    ]
    steps, sending = tuple(todo(exchange, me)), {(one.kind, one.receiver) for one in giving}
    lost = (
        (one.kind, one.receiver) for one in exchange.all_parcels if one.lost and one.giver == me
    )
    releasable = unmatched.releasable(exchange, me)
    listed = (one.player for one in exchange.people if one.restrictions_listed)
    chased = worth_a_reminder(sending=last_day.is_running(exchange))
    return view.GuestView(
        todo=steps,
        wrapped=guest.wrapped,
        may_wrap=post.may_wrap(exchange, me),
        brings_code=guest.brings_code,
        claims=guest.claims,
        has_wishlist=guest.has_wishlist,
        wish_pictures=guest.wish_pictures,
        awaits_a_gift=addresses.awaits_a_gift(exchange, me),
        takes_wishes=takes_wishes(exchange, me),
        has_address=guest.has_address,
        needs_address=addresses.needs_address(exchange, me),
        muted=guest.muted,
        withdrawn=guest.withdrawn,
        outgoing=tuple(_outgoing(exchange, parcel) for parcel in giving),
        incoming=tuple(_arrival(exchange, one) for one in exchange.meant_for(me, *POSTED)),
        inbox=tuple(_conversation(one, one.answered) for one in questions.inbox(exchange, me)),
        without_name=tuple(kind for kind in live if me in matching.without_a_name(exchange, kind)),
        without_giver=tuple(kind for kind in live if not exchange.meant_for(me, kind)),
        receiver_questions=tuple(
            _conversation(one, bool(one.answerer) and one.due is None)
            for one in exchange.receiver_questions
            if one.receiver == me
        ),
        written_off=tuple(dict.fromkeys(one for one in lost if one not in sending)),
        offer=guest.volunteer or None,
        may_offer=unmatched.may_offer(exchange, me),
        is_offering=any(one.volunteer == me for one in exchange.people),
        releasable=releasable.serial if releasable else None,
        party_restrictions=tuple(
            Key(one, RESTRICTIONS) for one in listed if post.may_wrap(exchange, me)
        ),
        may_volunteer=lost_parcels.may_volunteer(exchange, me),
        willing=guest.willing,
        pressing=tuple(one for one in steps if one in chased),
    )


def _outgoing(exchange: Exchange, parcel: Parcel) -> view.Outgoing:
    is_open, to = exchange.is_open(parcel), parcel.receiver
    owed = is_open and parcel.kind in POSTED and not parcel.received
    choosing = is_open and parcel.kind is Kind.GAG and post.may_wrap(exchange, parcel.giver)
    asked = [
        one
        for one in exchange.questions
        if (one.asker, one.receiver, one.kind) == (*parcel.pair, parcel.kind)
    ]
    by_hand = exchange.handover is Handover.IN_PERSON
    is_wished = is_open and parcel.kind is not Kind.PRIZE
    pictures = exchange.person(to).wish_pictures if is_wished and not parcel.posted else 0
    asked.sort(key=lambda one: one.asked_at)
    return view.Outgoing(
        kind=parcel.kind,
        serial=parcel.serial,
        to=to,
        status=parcel.status,
        unmarked=parcel.received and not parcel.sent,
        closed=not is_open,
        recheck=parcel.inherited and not parcel.wrapped,
        wishlist=Key(to, WISHLIST) if is_wished else None,
        wish_pictures=tuple(Key(to, one) for one in WISH_PICTURES[:pictures]),
        address=Key(to, ADDRESS) if owed and not (by_hand or parcel.has_code) else None,
        cannot_ask=questions.unless_askable(exchange, parcel),
        asked=tuple(_conversation(one, one.answered) for one in asked),
        receiver_questions=tuple(
            _conversation(one, bool(one.answerer))
            for one in receiver_questions.about(exchange, parcel)
        ),
        restrictions=Key(to, RESTRICTIONS) if owed or choosing else None,
        tracking=tracking_key(to, parcel.kind) if parcel.tracked else None,
        post_by=last_day.of_parcel(exchange, parcel) if post.is_owed(exchange, parcel) else None,
        remedies=lost_parcels.remedies(parcel),
        replacement=parcel in exchange.replacements,
        stand_in=parcel.stand_in,
        extra=_is_extra(exchange, parcel),
        abroad=exchange.person(to).region
        if owed and regions.is_abroad(exchange, parcel.pair)
        else 0,
        may_send=post.is_owed(exchange, parcel) and has_somewhere_to_go(exchange, parcel),
        has_code=parcel.has_code,
        may_leave_code=codes.may_leave(exchange, parcel),
        note_withheld=parcel.note_withheld,
        revealed=parcel.revealed,
        thanks=thanks_keys(to, parcel.kind) if parcel.thanked else None,
    )


def _arrival(exchange: Exchange, parcel: Parcel) -> view.Incoming:
    receiver = exchange.person(parcel.receiver)
    return replace(
        _incoming(parcel),
        replacement=parcel in exchange.replacements,
        cannot_report=lost_parcels.unless_reportable(exchange, parcel),
        extra=_is_extra(exchange, parcel),
        not_sent_after_all=parcel.kind in receiver.not_sent_after_all and not parcel.posted,
        note_withheld=any(
            one.note_withheld and one.pair == parcel.pair for one in exchange.parcels
        ),
        erases_address=receiver.has_address
        and not addresses.needs_address(
            exchange.with_parcel(parcel, received=True), receiver.player
        ),
    )


def _is_extra(exchange: Exchange, parcel: Parcel) -> bool:
    """A volunteer's parcel that replaces none."""
    alike = (one for one in exchange.all_parcels if one.kind is parcel.kind)
    return parcel.stand_in and not any(
        one.lost and one.receiver == parcel.receiver for one in alike
    )


def _incoming(parcel: Parcel) -> view.Incoming:
    """It looks the same when its giver has left, or the receiver would learn who that was."""
    return view.Incoming(
        kind=parcel.kind,
        sender=parcel.giver if parcel.kind is Kind.PRIZE and not parcel.stand_in else None,
        sent=parcel.posted,
        received=parcel.received,
        santa=parcel.giver if parcel.revealed else None,
        volunteer=parcel.volunteer or (parcel.giver if parcel.stand_in else None),
        trouble=_trouble(parcel),
        tracking=tracking_key(parcel.receiver, parcel.kind) if parcel.tracked else None,
        thanked=parcel.thanked,
        by_code=parcel.has_code and parcel.received,
    )


def _trouble(parcel: Parcel) -> view.Trouble | None:
    if parcel.lost:
        return view.Trouble.OFFERED if parcel.volunteer else view.Trouble.LOST
    if parcel.missed:
        return view.Trouble.ASKED
    reassured = parcel.reports and parcel.sent and not parcel.received
    return view.Trouble.REASSURED if reassured else None


def _conversation(one: ReceiverQuestion | Question, answered: bool) -> view.Conversation:
    answer = answer_key(one.receiver, one.number) if answered else None
    return view.Conversation(one.number, one.kind, question_key(one.receiver, one.number), answer)


def _texts(me: Player, mine: view.GuestView) -> Iterator[Key]:
    yield from (Key(me, field) for field in (*OWN_FIELDS, *OF_CODES, *OF_CLAIMS))
    yield from mine.party_restrictions
    conversations = [*mine.inbox, *mine.receiver_questions]
    for arrival in mine.incoming:
        yield from filter(None, (arrival.tracking, *thanks_keys(me, arrival.kind)))
    for parcel in mine.outgoing:
        yield from filter(
            None, (parcel.wishlist, parcel.address, parcel.restrictions, parcel.tracking)
        )
        yield from (*parcel.wish_pictures, *(parcel.thanks or ()))
        conversations += parcel.asked + parcel.receiver_questions
    for one in conversations:
        yield from filter(None, (one.question, one.answer))
