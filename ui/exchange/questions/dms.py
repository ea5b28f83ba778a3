"""A question with its answer, and the DMs that bring either."""

from collections.abc import Iterator
from typing import TypeAlias

from engine.exchange import events
from engine.exchange.view import Conversation, GuestView
from ui.core.text import Text, lines, paragraphs
from ui.exchange import wording
from ui.exchange.wording import ExchangeContext

QuestionDm: TypeAlias = events.Asked | events.Answered | events.Written | events.Replied


async def word(
    context: ExchangeContext, mine: GuestView, dm: QuestionDm
) -> tuple[Text, list[Text]] | None:
    """What the DM says, and the conversation. None if there is no longer any need for it."""
    for one, told, heading in _candidates(context, mine, dm):
        is_question = isinstance(dm, events.Asked | events.Written)
        if one.number == dm.number and not (is_question and (one.answer or mine.muted)):
            return told, [await conversation(context, one, heading)]
    return None


async def conversation(context: ExchangeContext, one: Conversation, heading: Text) -> Text:
    say = context.say
    question = await wording.quoted(context, one.question) or say("question-erased")
    answer = await wording.quoted(context, one.answer)
    reply = lines(say("answer-is" if answer else "answer-none"), answer)
    return paragraphs(lines(heading, question), reply)


def _candidates(
    context: ExchangeContext, mine: GuestView, dm: QuestionDm
) -> Iterator[tuple[Conversation, Text, Text]]:
    say, link = context.say, context.channel_link
    if isinstance(dm, events.Asked):
        for one in mine.inbox:
            yield one, say("dm-asked", link=link), say(f"question-from-{one.kind}")
    elif isinstance(dm, events.Replied):
        for one in mine.receiver_questions:
            yield one, say("news-answer"), say(f"letter-to-{one.kind}")
    for parcel in mine.outgoing:
        name = context.name(parcel.to)
        if isinstance(dm, events.Answered):
            for one in parcel.asked:
                yield one, say("news-answer"), say("question-to", name=name)
        elif isinstance(dm, events.Written):
            told = wording.of_gift(context, parcel.kind, say("dm-written", link=link))
            for one in parcel.receiver_questions:
                yield one, told, say("letter-from", name=name)
