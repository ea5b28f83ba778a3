"""Anonymous questions: a giver asks and their person answers, or the other way round."""

from collections.abc import Iterator
from typing import NamedTuple

from discord import ButtonStyle

from bot.render.draft import Draft, Row
from bot.render.markup import as_quote
from bot.tables import Refused
from cogs.exchange import controls, limits, wording
from cogs.exchange.controls import Which
from cogs.exchange.wording import ExchangeClick, ExchangeContext, card, own_affairs
from cogs.table.components import button
from cogs.table.control_ids import Control, route
from cogs.table.forms import form, text_field
from cogs.table.layout import lines, paragraphs
from cogs.table.responder import Problem
from engine.exchange import Kind, Why
from engine.exchange.actions import Answer, Ask, Mute, Reply, WriteFirst
from engine.exchange.text_keys import UNSENT_QUESTION, Key, answer_key, question_key
from engine.exchange.view import Conversation, Mine
from engine.table import NOBODY, Refusal

_A_PAGE = 3
_NUMBERS = 2**48
_KINDS = {Which.GAME: Kind.GAG, Which.SANTA: Kind.ORDINARY, Which.PRIZE: Kind.PRIZE}
_WHICH = {kind: which for which, kind in _KINDS.items()}


class _Entry(NamedTuple):
    conversation: Conversation
    heading: str
    to_answer: Control | None


async def questions(click: ExchangeClick, control: controls.Questions) -> None:
    await _show(click, page=control.page)


async def ask(click: ExchangeClick, control: controls.Ask) -> None:
    context = await click.context()
    say, parcel = context.say, own_affairs(context).parcel(_KINDS[control.which], control.serial)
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
    context, kind, text = await click.context(), _KINDS[control.which], _typed(click)
    parcel, me = own_affairs(context).parcel(kind, control.serial), context.view.viewer
    # If the engine accepts this serial, it is still the parcel that was looked up here.
    to = parcel.to if parcel else NOBODY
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


async def write_first(click: ExchangeClick, control: controls.WriteFirst) -> None:
    context = await click.context()
    own_affairs(context)
    say, most = context.say, limits.QUESTION
    kept = await wording.read(context, Key(context.view.viewer, UNSENT_QUESTION))
    field = text_field(say, "field-letter", "text", kept, most=most, long=True, required=True)
    sending = controls.WriteFirstSet(control.which, click.rng.randrange(_NUMBERS))
    await click.show_form(form(context, sending, title=say("field-letter"), fields=[field]))


async def write_first_set(click: ExchangeClick, control: controls.WriteFirstSet) -> None:
    context, text = await click.context(), _typed(click)
    own_affairs(context)
    try:
        async with click.open() as session:
            me = await click.do(session, WriteFirst(control.which.posted, control.number))
            session.write(*question_key(me, control.number), text)
            session.write(me, UNSENT_QUESTION, "")
    except Refused as refused:
        if refused.refusal.reason is Why.ALREADY_ASKED:
            raise
        await _keep_unsent(click, text, refused.refusal)
        return
    await _show(click, context.say("passed-on"))


async def reply_set(click: ExchangeClick, control: controls.ReplySet) -> None:
    context, text = await click.context(), _typed(click)
    letters = (one for parcel in own_affairs(context).outgoing for one in parcel.letters)
    to = next((one.question.owner for one in letters if one.number == control.number), NOBODY)
    async with click.open() as session:
        me = await click.do(session, Reply(control.number))
        session.write(*answer_key(to, control.number), text, author=me)
    await _show(click, context.say("question-taken"))


async def answer(click: ExchangeClick, control: controls.Answer | controls.Reply) -> None:
    context = await click.context()
    own_affairs(context)
    say, most = context.say, limits.QUESTION
    as_giver = isinstance(control, controls.Reply)
    key = "field-reply" if as_giver else "field-answer"
    field = text_field(say, key, "text", most=most, long=True, required=True)
    sending = (controls.ReplySet if as_giver else controls.AnswerSet)(control.number)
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
    await _show(click, lines(await click.explain(refusal), kept, as_quote(text)))


async def _show(click: ExchangeClick, note: str = "", page: int = 0) -> None:
    context = await click.context()
    say, mine = context.say, own_affairs(context)
    entries = sorted(_entries(context, mine), key=lambda entry: not entry.to_answer)
    cards, answers = [], []
    for place, entry in list(enumerate(entries, 1))[page * _A_PAGE : (page + 1) * _A_PAGE]:
        heading = f"**{place}.** {entry.heading}"
        cards.append(card(await wording.conversation(context, entry.conversation, heading)))
        if entry.to_answer:
            label = say("button-answer", number=place)
            answers.append(button(context, entry.to_answer, label=label, style=ButtonStyle.success))
    muting = say("button-unmute" if mine.muted else "button-mute")
    last = [button(context, controls.Mute(not mine.muted), label=muting)]
    if len(entries) > (page + 1) * _A_PAGE:
        last.append(button(context, controls.Questions(page + 1), label=say("button-more")))
    last.append(button(context, controls.Secret(), label=say("button-back")))
    text = paragraphs(note, say("questions-heading"), say("questions-muted") if mine.muted else "")
    await click.panel(
        Draft(
            text, cards, [answers, _ask_buttons(context, mine), _write_buttons(context, mine), last]
        )
    )


def _entries(context: ExchangeContext, mine: Mine) -> Iterator[_Entry]:
    say = context.say
    for one in reversed(mine.inbox):
        answering = None if one.answer else controls.Answer(one.number)
        yield _Entry(one, say(f"question-from-{one.kind}"), answering)
    for parcel in mine.outgoing:
        name = context.name(parcel.to)
        for one in reversed(parcel.letters):
            replying = None if one.answer else controls.Reply(one.number)
            yield _Entry(one, say("letter-from", name=name), replying)
        for one in reversed(parcel.asked):
            yield _Entry(one, say("question-to", name=name), None)
    for one in reversed(mine.letters):
        yield _Entry(one, say(f"letter-to-{one.kind}"), None)


def _ask_buttons(context: ExchangeContext, mine: Mine) -> Row:
    return [
        button(
            context,
            controls.Ask(_WHICH[parcel.kind], parcel.serial),
            label=context.say("button-ask", name=context.label(parcel.to)),
            style=ButtonStyle.primary,
        )
        for parcel in mine.outgoing
        # The button of someone who has muted questions stays, and says so when it is pressed.
        if not parcel.closed and parcel.cannot_ask in (None, Refusal(Why.MUTED))
    ]


def _write_buttons(context: ExchangeContext, mine: Mine) -> Row:
    buttons = []
    for parcel in mine.incoming:
        if parcel.is_coming:
            known = parcel.volunteer or parcel.sender
            name = context.label(known) if known else ""
            label = context.say("button-write-to" if known else "button-write-first", name=name)
            buttons.append(button(context, controls.WriteFirst(Which.of(parcel.kind)), label=label))
    return buttons


ROUTES = (
    route(controls.Questions, questions),
    route(controls.Ask, ask),
    route(controls.AskSet, ask_set),
    route(controls.Answer, answer),
    route(controls.AnswerSet, answer_set),
    route(controls.WriteFirst, write_first),
    route(controls.WriteFirstSet, write_first_set),
    route(controls.Reply, answer),
    route(controls.ReplySet, reply_set),
    route(controls.Mute, mute),
)
