"""What guests write: wishes, codes, questions, tracking notes, thanks, and about their gifts."""

from collections.abc import Container, Mapping

from engine.exchange import ExchangeView, Kind, Progress, RefusalReason, actions
from engine.exchange.state import Handover, Status
from engine.exchange.text_keys import (
    ADDRESS,
    CODE_LEFT,
    RESTRICTIONS,
    UNSENT_QUESTION,
    WISH_PICTURES,
    WISHLIST,
    Key,
    answer_key,
    question_key,
    thanks_keys,
    tracking_key,
)
from engine.exchange.view import GuestView
from engine.giftdice.actions import Describe
from engine.giftdice.text_keys import GIFT, HINT, HOLDERS_NOTE, LINK, PHOTO
from engine.table import Action, Player, Reason, Refusal, view
from service import limits
from service.errors import Problem, Refused
from service.photos.shrinking import Upload, receive_photo
from service.session import Session
from service.store.records import Record
from service.use_cases.acting import Actor, do, editing
from service.use_cases.draw import exchange_of

WISHES = {WISHLIST: limits.WISHLIST, ADDRESS: limits.ADDRESS, RESTRICTIONS: limits.RESTRICTIONS}
"""Each with its limit, as in the next."""
ABOUT_A_GIFT = {
    GIFT: limits.GIFT,
    HINT: limits.HINT,
    LINK: limits.LINK,
    HOLDERS_NOTE: limits.HOLDERS_NOTE,
}


async def write_wishes(actor: Actor, typed: Mapping[str, str]) -> None:
    """Only what really changed is saved, since each change is news to somebody."""
    texts = {name: limits.within(text, WISHES[name]) for name, text in typed.items()}
    async with editing(actor) as session:
        me = guest_of(actor, session.record)[0]
        changes = {
            name: text for name, text in texts.items() if text != await _read(actor, Key(me, name))
        }
        written = {name: bool(text) for name, text in changes.items()}
        await do(actor, session, actions.Write(*map(written.get, WISHES)))
        for name, text in changes.items():
            session.write(me, name, text)


async def add_wish_picture(actor: Actor, upload: Upload) -> None:
    _free_picture(actor, await actor.record())
    kept = await receive_photo(actor.service.heavy_work, actor.user, upload)
    async with editing(actor) as session:
        count = _free_picture(actor, session.record)
        me = await do(actor, session, actions.Write(pictures=count + 1))
        session.write(me, WISH_PICTURES[count], kept)


async def remove_wish_pictures(actor: Actor) -> None:
    async with editing(actor) as session:
        me, guest = guest_of(actor, session.record)
        if guest.wish_pictures:
            await do(actor, session, actions.Write(pictures=0))
        for field in WISH_PICTURES:
            session.write(me, field, "")


async def leave_code(actor: Actor, kind: Kind, serial: int, code: str) -> None:
    """An empty one takes it back."""
    code = limits.within(code, limits.CODE)
    async with editing(actor) as session:
        me = guest_of(actor, session.record)[0]
        session.write(me, code_field(kind), code)
        await do(actor, session, actions.LeaveCode(kind, serial, bool(code)))


def code_field(kind: Kind) -> str:
    """The code of a gift for the game is its note for the final holder."""
    return CODE_LEFT if kind is Kind.ORDINARY else HOLDERS_NOTE


async def ask(actor: Actor, kind: Kind, serial: int, number: int, text: str) -> Refusal | None:
    """A giver's question. One that is refused for now is kept for another try."""
    text = limits.required(text, limits.QUESTION)
    async with editing(actor) as session:
        me, guest = guest_of(actor, session.record)
        parcel, final = (
            guest.parcel(kind, serial),
            (RefusalReason.ALREADY_ASKED, RefusalReason.NO_SUCH_PARCEL),
        )
        asking = actions.Ask(kind, serial, number)
        if not (refusal := await _send_or_keep(actor, session, asking, text, final)) and parcel:
            session.write(*question_key(parcel.to, number), text, author=me)
        return refusal


async def write_to_giver(actor: Actor, kind: Kind, number: int, text: str) -> Refusal | None:
    """As `ask`, the other way round."""
    text = limits.required(text, limits.QUESTION)
    async with editing(actor) as session:
        me, writing = guest_of(actor, session.record)[0], actions.WriteFirst(kind, number)
        if not (
            refusal := await _send_or_keep(
                actor, session, writing, text, [RefusalReason.ALREADY_ASKED]
            )
        ):
            session.write(*question_key(me, number), text)
        return refusal


async def answer_giver(actor: Actor, number: int, text: str) -> None:
    text = limits.required(text, limits.QUESTION)
    async with editing(actor) as session:
        me = await do(actor, session, actions.Answer(number))
        session.write(*answer_key(me, number), text)


async def answer_receiver(actor: Actor, number: int, text: str) -> None:
    text = limits.required(text, limits.QUESTION)
    async with editing(actor) as session:
        me, guest = guest_of(actor, session.record)
        await do(actor, session, actions.Reply(number))
        asked = (
            one
            for parcel in guest.outgoing
            for one in parcel.receiver_questions
            if one.number == number
        )
        session.write(*answer_key(next(asked).question.owner, number), text, author=me)


async def add_tracking(actor: Actor, kind: Kind, serial: int, text: str) -> None:
    text = limits.within(text, limits.TRACKING)
    async with editing(actor) as session:
        me, guest = guest_of(actor, session.record)
        parcel = guest.parcel(kind, serial)
        if parcel is None or parcel.status is not Status.SENT:
            raise Refused(Refusal(RefusalReason.SETTLED))
        if text != (await _read(actor, parcel.tracking) if parcel.tracking else ""):
            await do(actor, session, actions.Track(kind, serial, bool(text)))
            session.write(*tracking_key(parcel.to, kind), text, author=me)


async def thank(
    actor: Actor, kind: Kind, words: str, gift: str, *, shared: bool, photo: Upload | None = None
) -> Problem | None:
    """With a photo that cannot be used nothing is sent, and the words are kept for another try."""
    _thanker(actor, await actor.record(), kind)
    words, gift = limits.required(words, limits.THANKS), limits.within(gift, limits.THANKED_GIFT)
    kept, problem = b"", None
    try:
        kept = await receive_photo(actor.service.heavy_work, actor.user, photo) if photo else b""
    except Problem as cause:
        problem = cause
    async with editing(actor) as session:
        # Much can happen during an upload.
        keys = thanks_keys(_thanker(actor, session.record, kind), kind)
        if not problem:
            await do(actor, session, actions.Thank(kind, shared))
        session.write(*keys.words, words)
        session.write(*keys.gift, gift)
        session.write(*keys.photo, kept)
    return problem


async def wrap_gift(actor: Actor, typed: Mapping[str, str]) -> None:
    """A field that is not given stays as it is."""
    texts, record = _about_a_gift(typed), await actor.record()
    changed = texts[GIFT] != await _read(actor, Key(record.player_of(actor.user), GIFT))
    note, then = texts.get(HOLDERS_NOTE), []
    if note == "" or (note and exchange_of(actor.service, record).handover is Handover.DIGITAL):
        then.append(actions.LeaveCode(Kind.GAG, 0, bool(note)))
    await _save_gift(actor, texts, actions.Wrap(changed), *then)


async def set_gift_photo(actor: Actor, photo: Upload | None) -> None:
    kept = await receive_photo(actor.service.heavy_work, actor.user, photo) if photo else b""
    await _save_gift(actor, {PHOTO: kept}, actions.Wrap(changed=False))


async def describe_gift(actor: Actor, typed: Mapping[str, str]) -> None:
    """One that was opened without having been wrapped."""
    texts = {key: text for key, text in _about_a_gift(typed).items() if key in (GIFT, HOLDERS_NOTE)}
    await _save_gift(actor, texts, Describe(with_a_note=bool(texts.get(HOLDERS_NOTE))))


async def renew_holders_note(actor: Actor, serial: int, note: str) -> None:
    note = limits.within(note, limits.HOLDERS_NOTE)
    async with editing(actor) as session:
        me = await do(actor, session, actions.ReleaseNote(serial, bool(note)))
        session.write(me, HOLDERS_NOTE, note)


def guest_of(actor: Actor, record: Record) -> tuple[Player, GuestView]:
    me = record.player_of(actor.user)
    return me, require_guest(view(actor.service.games.of(record), record.table, me).game.exchange)


def require_guest(exchange: ExchangeView) -> GuestView:
    if exchange.progress is Progress.CALLED_OFF:
        raise Refused(Refusal(Reason.OVER))
    if exchange.mine is None:
        raise Refused(Refusal(Reason.NOT_PLAYING))
    return exchange.mine


def require_unthanked(guest: GuestView, kind: Kind) -> None:
    parcel = guest.arrival(kind)
    if parcel is None or not parcel.received:
        raise Refused(Refusal(RefusalReason.NO_SUCH_PARCEL))
    if parcel.thanked:
        raise Refused(Refusal(RefusalReason.ALREADY_THANKED))


def _free_picture(actor: Actor, record: Record) -> int:
    if (count := guest_of(actor, record)[1].wish_pictures) >= len(WISH_PICTURES):
        raise Problem("wish-pictures-full", number=count)
    return count


def _thanker(actor: Actor, record: Record, kind: Kind) -> Player:
    me, guest = guest_of(actor, record)
    require_unthanked(guest, kind)
    return me


async def _read(actor: Actor, key: Key) -> str:
    found = await actor.service.parties.read_texts(actor.party_id, key.field, [key.owner])
    return str(found.get(key.owner, ""))


async def _send_or_keep(
    actor: Actor, session: Session, action: Action, text: str, final: Container[object]
) -> Refusal | None:
    me, refusal = session.record.player_of(actor.user), None
    try:
        await do(actor, session, action)
    except Refused as refused:
        if (refusal := refused.refusal).reason in final:
            raise
    session.write(me, UNSENT_QUESTION, text if refusal else "")
    return refusal


def _about_a_gift(typed: Mapping[str, str]) -> dict[str, str]:
    limits.required(typed.get(GIFT, ""), limits.GIFT, "wrap-empty")
    return {name: limits.within(text, ABOUT_A_GIFT[name]) for name, text in typed.items()}


async def _save_gift(actor: Actor, contents: Mapping[str, str | bytes], *done: Action) -> None:
    """The texts come first, since wrapping during play copies the hint. A refusal saves neither."""
    async with editing(actor) as session:
        if me := session.record.player_of(actor.user):
            for field, value in contents.items():
                session.write(me, field, value)
        for action in done:
            await do(actor, session, action)
