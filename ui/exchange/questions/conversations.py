"""`Questions`: a giver asks and their person answers, or the other way round."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.exchange import RefusalReason
from engine.exchange.actions import Mute
from engine.exchange.text_keys import UNSENT_QUESTION, Key
from engine.exchange.todo import Todo
from engine.exchange.view import Conversation, GuestView
from engine.table import Refusal
from service import limits
from service.errors import Refused
from service.use_cases import writing
from ui.core.components import button, form, text_field
from ui.core.controls import Controls, Count, Press
from ui.core.messages import ButtonStyle, Message, Row
from ui.core.panels import Entry
from ui.core.text import Text, bold, concat, lines, paragraphs, quote
from ui.exchange import wording
from ui.exchange.questions.dms import conversation
from ui.exchange.wording import (
    ExchangeClick,
    ExchangeContext,
    OwnGift,
    back_to_secret,
    card,
    guest_view,
)

_PER_PAGE = 3
_NUMBERS = 2**48

controls = Controls()


class _Listed(NamedTuple):
    conversation: Conversation
    heading: Text
    to_answer: Press | None


def entries(context: ExchangeContext, mine: GuestView) -> Iterator[Entry]:
    asks = any(
        one.asked or one.receiver_questions or one.cannot_ask is None for one in mine.outgoing
    )
    if mine.inbox or mine.receiver_questions or asks or any(one.is_coming for one in mine.incoming):
        yield Entry(show(0), emoji="💬", prominent=Todo.ANSWER in mine.todo, step=Todo.ANSWER)


@controls.add("questions")
async def show(click: ExchangeClick, page: Count = 0, *, note: Text = "") -> None:
    context = await click.context()
    say, mine = context.say, guest_view(context)
    listed = sorted(_listed(context, mine), key=lambda one: not one.to_answer)
    cards, answers = [], []
    for place, one in list(enumerate(listed, 1))[page * _PER_PAGE : (page + 1) * _PER_PAGE]:
        heading = concat(bold(f"{place}."), " ", one.heading)
        cards.append(card(await conversation(context, one.conversation, heading)))
        if one.to_answer:
            label = say("button-answer", number=place)
            answers.append(button(context, one.to_answer, label=label, style=ButtonStyle.SUCCESS))
    muting = say("button-unmute" if mine.muted else "button-mute")
    last = [button(context, mute(not mine.muted), label=muting)]
    if len(listed) > (page + 1) * _PER_PAGE:
        last.append(button(context, show(page + 1), label=say("button-more")))
    last.append(back_to_secret(context))
    text = paragraphs(note, say("questions-heading"), say("questions-muted") if mine.muted else "")
    rows = [answers, _ask_buttons(context, mine), _write_buttons(context, mine), last]
    await click.panel(Message(text, cards, rows))


@controls.add("ask")
async def ask(click: ExchangeClick, which: OwnGift, serial: int | None = None) -> None:
    context = await click.context()
    parcel = guest_view(context).parcel(which.kind, serial)
    if parcel is None or parcel.closed:
        raise Refused(Refusal(RefusalReason.ASSIGNMENT_CHANGED))
    if parcel.cannot_ask:
        raise Refused(parcel.cannot_ask)
    sending = ask_set(which, click.service.rng.randrange(_NUMBERS), parcel.serial)
    title = context.say("button-ask", name=context.name(parcel.to))
    await _show_form(click, sending, "field-question", title, with_unsent=True)


@controls.add("ask-set", form=True)
async def ask_set(click: ExchangeClick, which: OwnGift, number: int, serial: int) -> None:
    text = click.inputs.typed("text")
    refusal = await writing.ask(click.actor, which.kind, serial, number, text)
    await _show_result(click, "question-taken", refusal)


@controls.add("write-first")
async def write_to_giver(click: ExchangeClick, which: OwnGift) -> None:
    sending = write_to_giver_set(which, click.service.rng.randrange(_NUMBERS))
    await _show_form(
        click, sending, "field-letter", await click.say("field-letter"), with_unsent=True
    )


@controls.add("write-first-set", form=True)
async def write_to_giver_set(click: ExchangeClick, which: OwnGift, number: int) -> None:
    text = click.inputs.typed("text")
    refusal = await writing.write_to_giver(click.actor, which.posted, number, text)
    await _show_result(click, "passed-on", refusal)


@controls.add("answer")
async def answer_giver(click: ExchangeClick, number: int) -> None:
    await _show_form(
        click, answer_giver_set(number), "field-answer", await click.say("field-answer")
    )


@controls.add("answer-set", form=True)
async def answer_giver_set(click: ExchangeClick, number: int) -> None:
    await writing.answer_giver(click.actor, number, click.inputs.typed("text"))
    await _show_result(click, "answer-taken")


@controls.add("reply")
async def answer_receiver(click: ExchangeClick, number: int) -> None:
    title = await click.say("field-answer")
    await _show_form(click, answer_receiver_set(number), "field-reply", title)


@controls.add("reply-set", form=True)
async def answer_receiver_set(click: ExchangeClick, number: int) -> None:
    await writing.answer_receiver(click.actor, number, click.inputs.typed("text"))
    await _show_result(click, "question-taken")


@controls.add("mute")
async def mute(click: ExchangeClick, muted: bool) -> None:
    await click.act(Mute(muted))
    await _show_result(click, "saved")


async def _show_form(
    click: ExchangeClick, sending: Press, key: str, title: Text, *, with_unsent: bool = False
) -> None:
    context = await click.context()
    guest_view(context)
    unsent = Key(context.view.viewer, UNSENT_QUESTION) if with_unsent else None
    kept, limit = await wording.read(context, unsent), limits.QUESTION
    field = text_field(context.say, key, "text", kept, limit=limit, long=True, required=True)
    await click.show_form(form(context, sending, title=title, fields=[field]))


async def _show_result(click: ExchangeClick, key: str, refusal: Refusal | None = None) -> None:
    note = await click.say(key)
    if refusal:
        kept = await click.say("question-kept")
        note = lines(await click.explain(refusal), kept, quote(click.inputs.typed("text")))
    await show.handle(click, note=note)


def _listed(context: ExchangeContext, mine: GuestView) -> Iterator[_Listed]:
    say = context.say
    for one in reversed(mine.inbox):
        answering = None if one.answer else answer_giver(one.number)
        yield _Listed(one, say(f"question-from-{one.kind}"), answering)
    for parcel in mine.outgoing:
        name = context.name(parcel.to)
        for one in reversed(parcel.receiver_questions):
            answering = None if one.answer else answer_receiver(one.number)
            yield _Listed(one, say("letter-from", name=name), answering)
        for one in reversed(parcel.asked):
            yield _Listed(one, say("question-to", name=name), None)
    for one in reversed(mine.receiver_questions):
        yield _Listed(one, say(f"letter-to-{one.kind}"), None)


def _ask_buttons(context: ExchangeContext, mine: GuestView) -> Row:
    return [
        button(
            context,
            ask(OwnGift.exactly(parcel.kind), parcel.serial),
            label=context.say("button-ask", name=context.name(parcel.to)),
            style=ButtonStyle.PRIMARY,
        )
        for parcel in mine.outgoing
        # The button of someone who has muted questions stays, and says so when it is pressed.
        if not parcel.closed and parcel.cannot_ask in (None, Refusal(RefusalReason.MUTED))
    ]


def _write_buttons(context: ExchangeContext, mine: GuestView) -> Row:
    buttons = []
    for parcel in mine.incoming:
        if parcel.is_coming:
            known = parcel.volunteer or parcel.sender
            name = context.name(known) if known else ""
            label = context.say("button-write-to" if known else "button-write-first", name=name)
            buttons.append(button(context, write_to_giver(OwnGift.of(parcel.kind)), label=label))
    return buttons
