"""A receiver writes first. Nothing that they see depends on who their giver is."""

from msgspec.structs import replace

from engine.exchange import events, news, post
from engine.exchange.actions import WriteFirst
from engine.exchange.questions import DELAY_SECONDS, unless_allowed
from engine.exchange.refusals import RefusalReason
from engine.exchange.state import Exchange, Parcel, ReceiverQuestion, Topic
from engine.exchange.text_keys import answer_key, question_key
from engine.table import NOBODY, Discard, Moment, Player, Refusal, Step


def write(
    exchange: Exchange, by: Player, action: WriteFirst, now: float
) -> Step[Exchange] | Refusal:
    parcel = post.incoming(exchange, by, action.kind)
    if isinstance(parcel, Refusal):
        return parcel
    if parcel.received or parcel.lost:
        return Refusal(RefusalReason.QUESTIONS_CLOSED)
    written = [one.written_at for one in exchange.receiver_questions if one.receiver == by]
    if refusal := unless_allowed(exchange, action.number, written, now):
        return refusal
    question, giver = (
        ReceiverQuestion(action.number, by, action.kind, now),
        exchange.person(parcel.giver),
    )
    told = (
        (events.Written(giver.player, question.number),)
        if giver.present and not giver.muted
        else ()
    )
    return Step(
        replace(exchange, receiver_questions=(*exchange.receiver_questions, question)), told
    )


def about(exchange: Exchange, parcel: Parcel) -> list[ReceiverQuestion]:
    """For its giver. What an earlier giver has answered is not for a later one to read."""
    if not exchange.is_open(parcel):
        return []
    return [
        one
        for one in exchange.receiver_questions
        if (one.receiver, one.kind) == (parcel.receiver, parcel.kind)
        and one.answerer in (NOBODY, parcel.giver)
    ]


def reply(exchange: Exchange, by: Player, number: int, at: Moment) -> Step[Exchange] | Refusal:
    """Held back like a question, so that its timing does not point at the giver."""
    own = (one for parcel in exchange.given_by(by) for one in about(exchange, parcel))
    question = next((one for one in own if one.number == number), None)
    if question is None:
        return Refusal(RefusalReason.NO_SUCH_QUESTION)
    if question.answerer:
        return Refusal(RefusalReason.ALREADY_ANSWERED)
    due = at.calendar + at.rng.choice(DELAY_SECONDS)
    return Step(_with(exchange, replace(question, answerer=by, due=due)))


def next_release(exchange: Exchange) -> float | None:
    return min(
        (one.due for one in exchange.receiver_questions if one.due is not None), default=None
    )


def release(exchange: Exchange, now: float) -> Step[Exchange]:
    done = Step(exchange)
    for one in exchange.receiver_questions:
        if one.due is not None and one.due <= now:
            marked = news.mark(
                _with(done.state, replace(one, due=None)), one.receiver, Topic.ANSWER
            )
            done = done.then(Step(marked, (events.Replied(one.receiver, one.number),)))
    return done


def drop(exchange: Exchange, leaver: Player) -> Step[Exchange]:
    own = [one for one in exchange.receiver_questions if one.receiver == leaver]
    keys = (key(leaver, one.number) for one in own for key in (question_key, answer_key))
    others = tuple(one for one in exchange.receiver_questions if one not in own)
    return Step(replace(exchange, receiver_questions=others), tuple(Discard(*key) for key in keys))


def _with(exchange: Exchange, changed: ReceiverQuestion) -> Exchange:
    receiver_questions = (
        changed if one.number == changed.number else one for one in exchange.receiver_questions
    )
    return replace(exchange, receiver_questions=tuple(receiver_questions))
