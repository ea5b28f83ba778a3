"""Anonymous questions from a giver. Nothing a receiver sees depends on who is asking."""

from msgspec.structs import replace

from engine.giftdice import events
from engine.giftdice.actions import Ask
from engine.giftdice.drawing import receiver_of
from engine.giftdice.refusals import Why
from engine.giftdice.state import Kind, Lobby, Party, Question, including, without
from engine.giftdice.texts import answer_key, question_key
from engine.table import HOUR, NOBODY, Discard, Moment, Player, Reason, Refusal, Step, is_computer

QUESTIONS_AN_HOUR = 5
MOST_QUESTIONS = 20
DELAY_SECONDS = range(120, 601)
"""So that whoever was just seen online is not the obvious asker."""


def ask(party: Party, by: Player, action: Ask, at: Moment) -> Step[Party] | Refusal:
    if not isinstance(party.phase, Lobby):
        return Refusal(Reason.ALREADY_STARTED)
    kind = next((kind for kind in Kind if receiver_of(party, by, kind) == action.to), None)
    if kind is None or action.to == NOBODY:
        return Refusal(Why.NO_ASSIGNMENT)
    if is_computer(action.to):
        return Refusal(Why.NOBODY_TO_ASK)
    if action.to in party.muted:
        return Refusal(Why.MUTED)
    if any(question.number == action.number for question in party.questions):
        return Refusal(Why.ALREADY_ASKED)
    asked = [question.asked_at for question in party.questions if question.asker == by]
    if len(asked) >= MOST_QUESTIONS:
        return Refusal(Why.QUESTIONS_USED_UP, MOST_QUESTIONS)
    if sum(at.now - then < HOUR for then in asked) >= QUESTIONS_AN_HOUR:
        return Refusal(Why.QUESTIONS_TOO_FAST, QUESTIONS_AN_HOUR)
    due = at.now + at.rng.choice(DELAY_SECONDS)
    question = Question(action.number, by, action.to, kind, at.now, due)
    return Step(replace(party, questions=(*party.questions, question)))


def next_release(party: Party) -> float | None:
    return min((one.due for one in party.questions if one.due is not None), default=None)


def release(party: Party, now: float) -> Step[Party]:
    """Also if the asker has left: a question that never came could point at them.

    Released questions move to the end, so that a receiver's list is in the order of arrival.
    """
    ripe = [one for one in party.questions if one.due is not None and one.due <= now]
    if not ripe:
        return Step(party)
    rest = [one for one in party.questions if one not in ripe]
    dms = tuple(
        events.Asked(one.receiver, one.number) for one in ripe if one.receiver not in party.muted
    )
    questions = (*rest, *(replace(one, due=None) for one in ripe))
    return Step(replace(party, questions=questions), dms)


def inbox(party: Party, player: Player) -> list[Question]:
    return [one for one in party.questions if one.receiver == player and one.due is None]


def answer(party: Party, by: Player, number: int) -> Step[Party] | Refusal:
    """Accepted in the same way whether or not the asker is still there to read it."""
    question = next((one for one in inbox(party, by) if one.number == number), None)
    if question is None:
        return Refusal(Why.NO_SUCH_QUESTION)
    if question.answered:
        return Refusal(Why.ALREADY_ANSWERED)
    questions = tuple(
        replace(one, answered=True) if one is question else one for one in party.questions
    )
    listening = receiver_of(party, question.asker, question.kind) == by
    dms = (events.Answered(question.asker, number),) if listening else ()
    return Step(replace(party, questions=questions), dms)


def mute(party: Party, by: Player, muted: bool) -> Party:
    return replace(party, muted=(including if muted else without)(party.muted, by))


def drop_inbox(party: Party, leaver: Player) -> Step[Party]:
    discards = tuple(
        Discard(*key(leaver, one.number))
        for one in party.questions
        if one.receiver == leaver
        for key in (question_key, answer_key)
    )
    questions = tuple(one for one in party.questions if one.receiver != leaver)
    return Step(replace(party, questions=questions), discards)
