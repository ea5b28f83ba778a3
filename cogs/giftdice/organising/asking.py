"""Anonymous questions: a giver asks, their person answers or mutes."""

from collections.abc import Iterator
from typing import NamedTuple

from discord import ButtonStyle

from bot.render.draft import Draft, Row
from bot.tables.session import Refused
from cogs.giftdice.organising import limits, wording
from cogs.giftdice.organising.wording import KINDS, PartyClick, PartyContext, card, own_affairs
from cogs.table.controls import button
from cogs.table.forms import form, text_field
from cogs.table.layout import paragraphs
from cogs.table.responder import Problem
from engine.giftdice import Why
from engine.giftdice.actions import Answer, Ask, Mute
from engine.giftdice.texts import answer_key, question_key
from engine.giftdice.view import Assignment, Exchange, Mine
from engine.table import Refusal, Stage, is_computer

_A_PAGE = 3
_NUMBERS = 2**48


class _Entry(NamedTuple):
    exchange: Exchange
    heading: str
    to_answer: bool


async def questions(click: PartyClick) -> None:
    await _show(click, page=max(0, click.number(0)) if click.numbers else 0)


async def ask(click: PartyClick) -> None:
    context = await click.player_context()
    its = _assignment(click, context)
    if its.muted:
        raise Refused(Refusal(Why.MUTED))
    field = text_field(
        context.say, "field-question", "text", most=limits.QUESTION, long=True, required=True
    )
    number = click.service.rng.randrange(_NUMBERS)
    title = context.say("button-ask", name=context.label(its.receiver))
    await click.show_form(
        form(context, "ask-set", click.number(0), number, title=title, fields=[field])
    )


async def ask_set(click: PartyClick) -> None:
    context, number, text = await click.player_context(), click.number(1), _typed(click)
    to = _assignment(click, context).receiver
    async with click.open() as session:
        me = await click.do(session, Ask(to, number))
        session.write(*question_key(to, number), text, author=me)
    await _show(click, context.say("question-taken"))


async def answer(click: PartyClick) -> None:
    context = await click.player_context()
    field = text_field(
        context.say, "field-answer", "text", most=limits.QUESTION, long=True, required=True
    )
    title = context.say("field-answer")
    await click.show_form(form(context, "answer-set", click.number(0), title=title, fields=[field]))


async def answer_set(click: PartyClick) -> None:
    number, text = click.number(0), _typed(click)
    async with click.open() as session:
        me = await click.do(session, Answer(number))
        session.write(*answer_key(me, number), text)
    await _show(click, (await click.catalogue())("answer-taken"))


async def mute(click: PartyClick) -> None:
    await click.act(Mute(bool(click.number_in(0, (0, 1)))))
    await _show(click, (await click.catalogue())("saved"))


def _typed(click: PartyClick) -> str:
    if text := click.typed("text", limits.QUESTION):
        return text
    raise Problem("question-empty")


def _assignment(click: PartyClick, context: PartyContext) -> Assignment:
    kind = wording.kind_at(click, 0)
    for its in own_affairs(context).assignments:
        if its.kind is kind:
            return its
    raise Refused(Refusal(Why.NO_ASSIGNMENT))


async def _show(click: PartyClick, note: str = "", page: int = 0) -> None:
    context = await click.player_context()
    say, mine = context.say, own_affairs(context)
    entries = sorted(_entries(context, mine), key=lambda entry: not entry.to_answer)
    cards, answers = [], []
    for place, entry in list(enumerate(entries, 1))[page * _A_PAGE : (page + 1) * _A_PAGE]:
        heading = f"**{place}.** {entry.heading}"
        cards.append(card(await wording.exchange(context, entry.exchange, heading)))
        if entry.to_answer:
            label, style = say("button-answer", number=place), ButtonStyle.success
            answers.append(
                button(context, "answer", entry.exchange.number, label=label, style=style)
            )
    muting = say("button-unmute" if mine.muted else "button-mute")
    last = [button(context, "mute", int(not mine.muted), label=muting)]
    if len(entries) > (page + 1) * _A_PAGE:
        last.append(button(context, "questions", page + 1, label=say("button-more")))
    last.append(button(context, "secret", label=say("button-back")))
    text = paragraphs(note, say("questions-heading"), say("questions-muted") if mine.muted else "")
    await click.panel(Draft(text, cards, [answers, _ask_buttons(context, mine), last]))


def _entries(context: PartyContext, mine: Mine) -> Iterator[_Entry]:
    for one in reversed(mine.inbox):
        yield _Entry(one, context.say(f"question-from-{one.kind}"), one.answer is None)
    for its in mine.assignments:
        for one in reversed(its.asked):
            yield _Entry(one, context.say("question-to", name=context.name(its.receiver)), False)


def _ask_buttons(context: PartyContext, mine: Mine) -> Row:
    return [
        button(
            context,
            "ask",
            KINDS.index(its.kind),
            label=context.say("button-ask", name=context.label(its.receiver)),
            style=ButtonStyle.primary,
        )
        for its in mine.assignments
        if context.view.stage is Stage.LOBBY and not is_computer(its.receiver)
    ]
