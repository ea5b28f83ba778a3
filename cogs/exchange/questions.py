"""Anonymous questions: a giver asks, their person answers or mutes."""

from collections.abc import Iterator
from typing import NamedTuple

from discord import ButtonStyle

from bot.render.draft import Draft, Row
from bot.render.markup import as_quote, clip
from bot.tables import Refused
from cogs.exchange import controls, limits, wording
from cogs.exchange.controls import Which
from cogs.exchange.wording import ExchangeClick, ExchangeContext, card, own_affairs
from cogs.table.components import button
from cogs.table.control_ids import route
from cogs.table.forms import form, text_field
from cogs.table.layout import lines, paragraphs
from cogs.table.responder import Problem
from engine.exchange import Kind, Why
from engine.exchange.actions import Answer, Ask, Mute
from engine.exchange.text_keys import UNSENT_QUESTION, Key, answer_key, question_key
from engine.exchange.view import Conversation, Mine
from engine.table import NOBODY, Refusal

_A_PAGE = 3
_NUMBERS = 2**48


class _Entry(NamedTuple):
    conversation: Conversation
    heading: str
    to_answer: bool


async def questions(click: ExchangeClick, control: controls.Questions) -> None:
    await _show(click, page=control.page)


async def ask(click: ExchangeClick, control: controls.Ask) -> None:
    context = await click.context()
    say, parcel = context.say, own_affairs(context).parcel(_kind(control.which))
    if parcel is None or parcel.closed:
        raise Refused(Refusal(Why.ASSIGNMENT_CHANGED))
    if parcel.cannot_ask:
        raise Refused(parcel.cannot_ask)
    kept = await wording.read(context, Key(context.view.viewer, UNSENT_QUESTION))
    most = limits.QUESTION
    field = text_field(say, "field-question", "text", kept, most=most, long=True, required=True)
    sending = controls.AskSet(control.which, click.rng.randrange(_NUMBERS), parcel.serial)
    title = say("button-ask", name=context.label(parcel.to))
    await click.show_form(form(context, sending, title=title, fields=[field]))


async def ask_set(click: ExchangeClick, control: controls.AskSet) -> None:
    context, kind, text = await click.context(), _kind(control.which), _typed(click)
    parcel, me = own_affairs(context).parcel(kind), context.view.viewer
    # If the engine accepts this serial, it is still the parcel that was looked up here.
    to = parcel.to if parcel and parcel.serial == control.serial else NOBODY
    try:
        async with click.open() as session:
            await click.do(session, Ask(kind, control.serial, control.number))
            session.write(*question_key(to, control.number), text, author=me)
            session.write(me, UNSENT_QUESTION, "")
    except Refused as refused:
        if refused.refusal.reason in (Why.ALREADY_ASKED, Why.NO_SUCH_PARCEL):
            raise
        await _keep_unsent(click, text, refused.refusal)
        return
    await _show(click, context.say("question-taken"))


async def answer(click: ExchangeClick, control: controls.Answer) -> None:
    context = await click.context()
    own_affairs(context)
    say, most = context.say, limits.QUESTION
    field = text_field(say, "field-answer", "text", most=most, long=True, required=True)
    sending = controls.AnswerSet(control.number)
    await click.show_form(form(context, sending, title=say("field-answer"), fields=[field]))


async def answer_set(click: ExchangeClick, control: controls.AnswerSet) -> None:
    text = _typed(click)
    async with click.open() as session:
        me = await click.do(session, Answer(control.number))
        session.write(*answer_key(me, control.number), text)
    await _show(click, (await click.catalogue())("answer-taken"))


async def mute(click: ExchangeClick, control: controls.Mute) -> None:
    await click.act(Mute(control.muted))
    await _show(click, (await click.catalogue())("saved"))


def _kind(which: Which) -> Kind:
    return Kind.ORDINARY if which is Which.SANTA else Kind.GAG


def _typed(click: ExchangeClick) -> str:
    if text := click.typed("text", limits.QUESTION):
        return text
    raise Problem("question-empty")


async def _keep_unsent(click: ExchangeClick, text: str, refusal: Refusal) -> None:
    async with click.open() as session:
        if (me := session.record.player_of(click.user)) and session.rules.involves(
            session.record.table.game, me
        ):
            session.write(me, UNSENT_QUESTION, text)
    kept = (await click.catalogue())("question-kept")
    await _show(click, lines(await click.explain(refusal), kept, clip(as_quote(text), 700)))


async def _show(click: ExchangeClick, note: str = "", page: int = 0) -> None:
    context = await click.context()
    say, mine = context.say, own_affairs(context)
    entries = sorted(_entries(context, mine), key=lambda entry: not entry.to_answer)
    cards, answers = [], []
    for place, entry in list(enumerate(entries, 1))[page * _A_PAGE : (page + 1) * _A_PAGE]:
        heading = f"**{place}.** {entry.heading}"
        cards.append(card(await wording.conversation(context, entry.conversation, heading)))
        if entry.to_answer:
            label, control = (
                say("button-answer", number=place),
                controls.Answer(entry.conversation.number),
            )
            answers.append(button(context, control, label=label, style=ButtonStyle.success))
    muting = say("button-unmute" if mine.muted else "button-mute")
    last = [button(context, controls.Mute(not mine.muted), label=muting)]
    if len(entries) > (page + 1) * _A_PAGE:
        last.append(button(context, controls.Questions(page + 1), label=say("button-more")))
    last.append(button(context, controls.Secret(), label=say("button-back")))
    text = paragraphs(note, say("questions-heading"), say("questions-muted") if mine.muted else "")
    await click.panel(Draft(text, cards, [answers, _ask_buttons(context, mine), last]))


def _entries(context: ExchangeContext, mine: Mine) -> Iterator[_Entry]:
    for one in reversed(mine.inbox):
        yield _Entry(one, context.say(f"question-from-{one.kind}"), one.answer is None)
    for parcel in mine.outgoing:
        for one in reversed(parcel.asked):
            yield _Entry(one, context.say("question-to", name=context.name(parcel.to)), False)


def _ask_buttons(context: ExchangeContext, mine: Mine) -> Row:
    return [
        button(
            context,
            controls.Ask(Which.of(parcel.kind)),
            label=context.say("button-ask", name=context.label(parcel.to)),
            style=ButtonStyle.primary,
        )
        for parcel in mine.outgoing
        # The button of someone who has muted questions stays, and says so when it is pressed.
        if not parcel.closed and parcel.cannot_ask in (None, Refusal(Why.MUTED))
    ]


ROUTES = (
    route(controls.Questions, questions),
    route(controls.Ask, ask),
    route(controls.AskSet, ask_set),
    route(controls.Answer, answer),
    route(controls.AnswerSet, answer_set),
    route(controls.Mute, mute),
)
