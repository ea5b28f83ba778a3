"""Anonymous questions from a giver. Nothing a receiver sees depends on who is asking."""

from msgspec.structs import replace

from engine.exchange import events, matching, news
from engine.exchange.actions import Ask
from engine.exchange.post import own_parcel
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Kind, Parcel, Question, Topic
from engine.exchange.text_keys import answer_key, question_key
from engine.table import HOUR, Discard, Moment, Player, Refusal, Step, is_computer

QUESTIONS_PER_HOUR = 5
MAX_QUESTIONS = 20
DELAY_SECONDS = range(120, 601)
"""So that whoever was just seen online is not the obvious asker."""


def unless_askable(exchange: Exchange, parcel: Parcel) -> Refusal | None:
    """About a gag gift until play starts, and about any other until it arrives."""
    if parcel.received or parcel.kind not in (Kind.PRIZE, *matching.live_kinds(exchange)):
        return Refusal(RefusalReason.QUESTIONS_CLOSED)
    if is_computer(parcel.receiver):
        return Refusal(RefusalReason.NOBODY_TO_ASK)
    return Refusal(RefusalReason.MUTED) if exchange.person(parcel.receiver).muted else None


def ask(exchange: Exchange, by: Player, action: Ask, at: Moment) -> Step[Exchange] | Refusal:
    parcel = own_parcel(exchange, by, action.kind, action.serial)
    if isinstance(parcel, Refusal):
        return parcel
    if refusal := unless_askable(exchange, parcel):
        return refusal
    asked = [question.asked_at for question in exchange.questions if question.asker == by]
    if refusal := unless_allowed(exchange, action.number, asked, at.calendar):
        return refusal
    due = at.calendar + at.rng.choice(DELAY_SECONDS)
    question = Question(action.number, by, parcel.receiver, parcel.kind, at.calendar, due)
    return Step(replace(exchange, questions=(*exchange.questions, question)))


def unless_allowed(
    exchange: Exchange, number: int, earlier: list[float], now: float
) -> Refusal | None:
    """The limits of questions and of letters, which share their numbers."""
    taken = {one.number for one in exchange.questions} | {
        one.number for one in exchange.receiver_questions
    }
    if number in taken:
        return Refusal(RefusalReason.ALREADY_ASKED)
    if len(earlier) >= MAX_QUESTIONS:
        return Refusal(RefusalReason.QUESTIONS_USED_UP, MAX_QUESTIONS)
    if sum(now - then < HOUR for then in earlier) >= QUESTIONS_PER_HOUR:
        return Refusal(RefusalReason.QUESTIONS_TOO_FAST, QUESTIONS_PER_HOUR)
    return None


def next_release(exchange: Exchange) -> float | None:
    return min((one.due for one in exchange.questions if one.due is not None), default=None)


def release(exchange: Exchange, now: float) -> Step[Exchange]:
    """Also if the asker has left: a question that never came could point at them.

    Released questions move to the end, so that a receiver's list is in the order of arrival.
    """
    ripe = [one for one in exchange.questions if one.due is not None and one.due <= now]
    if not ripe:
        return Step(exchange)
    rest = [one for one in exchange.questions if one not in ripe]
    dms = tuple(
        events.Asked(one.receiver, one.number)
        for one in ripe
        if not exchange.person(one.receiver).muted
    )
    questions = (*rest, *(replace(one, due=None) for one in ripe))
    return Step(replace(exchange, questions=questions), dms)


def inbox(exchange: Exchange, player: Player) -> list[Question]:
    return [one for one in exchange.questions if one.receiver == player and one.due is None]


def answer(exchange: Exchange, by: Player, number: int) -> Step[Exchange] | Refusal:
    """Accepted in the same way whether or not the asker is still there to read it."""
    question = next((one for one in inbox(exchange, by) if one.number == number), None)
    if question is None:
        return Refusal(RefusalReason.NO_SUCH_QUESTION)
    if question.answered:
        return Refusal(RefusalReason.ALREADY_ANSWERED)
    questions = tuple(
        replace(one, answered=True) if one is question else one for one in exchange.questions
    )
    exchange, asker = replace(exchange, questions=questions), question.asker
    parcels = exchange.given_by(asker, question.kind)
    if not any(parcel.receiver == by and exchange.is_open(parcel) for parcel in parcels):
        return Step(exchange)
    return Step(news.mark(exchange, asker, Topic.ANSWER), (events.Answered(asker, number),))


def drop_inbox(exchange: Exchange, leaver: Player) -> Step[Exchange]:
    discards = tuple(
        Discard(*key(leaver, one.number))
        for one in exchange.questions
        if one.receiver == leaver
        for key in (question_key, answer_key)
    )
    questions = tuple(one for one in exchange.questions if one.receiver != leaver)
    return Step(replace(exchange, questions=questions), discards)
