"""The controls of a game in play."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.render.context import Context
from bot.render.draft import Draft
from bot.tables import Refused
from cogs.giftdice import controls, pickers
from cogs.giftdice.pickers import NOT_YET, Part
from cogs.table import layout
from cogs.table.click import Click
from cogs.table.control_ids import bare, route
from cogs.table.responder import Problem
from engine.giftdice import WRAPPINGS, PartyView, Task, Why
from engine.giftdice.actions import Roll
from engine.giftdice.events import HandedOver, Passed
from engine.giftdice.view import EveningOut
from engine.table import NOBODY, Move, Reason, Refusal, Waiting

_OVER = (Reason.NOT_YOUR_TURN, Reason.STALE, Reason.OVER, Why.BELL_RANG)
_CHOOSE_AGAIN = (
    Why.GIFT_GONE,
    Why.HAS_A_GIFT,
    Why.NOT_YOUR_GIFT,
    Why.SAME_HOLDER,
    Why.SOMEONE_ELSE,
    Why.YOUR_OWN_GIFT,
)


async def roll(click: Click[PartyView], control: controls.Roll) -> None:
    try:
        await click.act(Roll(), seen=control.turn)
    except Refused as refused:
        if refused.refusal.reason is not Why.WRONG_MOVE:
            raise
        await open_picker(click)  # they have rolled already, and have lost sight of their choice
        return
    await click.show()
    if control.turn is None:
        await _offer_next_choice(click)


async def open_picker(click: Click[PartyView]) -> None:
    await _ask(click, await click.player_context())


async def hand_over(click: Click[PartyView]) -> None:
    context = await click.player_context()
    party = context.game
    if isinstance(party.phase, EveningOut) and party.decision is None:
        raise Problem("hand-over-later" if len(party.held) > 1 else "hand-over-nothing")
    await _ask(click, context)


async def choose_first(click: Click[PartyView], control: controls.ChooseFirst) -> None:
    async with _closing_a_stale_list(click):
        context = await _during_turn(click, control.turn)
        if click.picked not in range(WRAPPINGS):
            raise Refused(Refusal(Reason.NOT_AN_OPTION))
        await _ask(click, context, _picked(click))


async def choose(click: Click[PartyView], control: controls.Choose) -> None:
    async with _closing_a_stale_list(click):
        _, task = _own_turn(await _during_turn(click, control.turn, wordless=True))
        first = Part(control.first, control.first_holder or NOBODY)
        await _make(click, control.turn, pickers.move(task, first, _picked(click)))


async def surprise_me(click: Click[PartyView], control: controls.SurpriseMe) -> None:
    async with _closing_a_stale_list(click):
        context = await _during_turn(click, control.turn, wordless=True)
        await _make(click, control.turn, click.presenter.rules.autopilot(context.game, click.rng))


def _picked(click: Click[PartyView]) -> Part:
    number, holder = click.picked_pair
    return Part(number, holder or NOBODY)


async def _during_turn(
    click: Click[PartyView], turn: int, *, wordless: bool = False
) -> Context[PartyView]:
    context = await click.player_context(wordless=wordless)
    if _own_turn(context)[0].number != turn:
        raise Refused(Refusal(Reason.STALE))
    return context


@asynccontextmanager
async def _closing_a_stale_list(click: Click[PartyView]) -> AsyncIterator[None]:
    """A private list whose turn is over is replaced by the reason."""
    try:
        yield
    except Refused as refused:
        if not click.in_private or refused.refusal.reason not in _OVER:
            raise
        await click.panel(_why_it_is_over(await click.context()))


def _why_it_is_over(context: Context[PartyView]) -> Draft:
    say, me = context.say, context.view.viewer
    for _, line in reversed(context.view.recent):
        if isinstance(line, Passed) and line.player == me:
            return Draft(say(f"choice-passed-{line.lack}"))
        if isinstance(line, HandedOver) and line.player == me:
            return Draft(say("choice-over"))
    return Draft(say(f"refused-{Why.BELL_RANG}" if context.game.bell_rang else "choice-over"))


def _own_turn(context: Context[PartyView]) -> tuple[Waiting, Task]:
    turn, decision = context.view.waiting_for(context.view.viewer), context.game.decision
    if turn is None or decision is None:
        raise Refused(Refusal(Reason.OVER if context.view.ending else Reason.NOT_YOUR_TURN))
    if decision.task is Task.ROLL:
        raise Refused(Refusal(Reason.STALE))
    return turn, decision.task


async def _ask(
    click: Click[PartyView],
    context: Context[PartyView],
    first: Part = NOT_YET,
    note: str = "",
) -> None:
    """A private list, which says so by itself when its turn is over."""
    turn, task = _own_turn(context)
    prompt, selects = await pickers.picker(context, turn, task, first)
    text = layout.lines(note, layout.call_to_move(context, turn, f"**{prompt}**"))
    await click.panel(Draft(text, rows=[*selects, [pickers.any_button(context, turn)]]))

    async def close() -> None:
        await click.amend(_why_it_is_over(await click.context()))

    click.service.delivery.prompts.watch(await click.record(), turn.player, turn.number, close)


async def _make(click: Click[PartyView], turn: int, move: Move) -> None:
    if click.in_private:
        player = (await click.record()).player_of(click.user)
        click.service.delivery.prompts.forget(click.table_id, player)
    try:
        await click.act(move, seen=turn)
    except Refused as refused:
        if refused.refusal.reason not in _CHOOSE_AGAIN:
            raise
        context = await click.context()
        await _ask(click, context, note=click.presenter.explain(context, refused.refusal))
        return
    if click.on_table:
        await click.show()
        return
    context = await click.context()
    if context.game.decision and context.game.decision.task is not Task.ROLL:
        await _ask(click, context, note=context.say("saved"))
    else:
        await click.dismiss()


async def _offer_next_choice(click: Click[PartyView]) -> None:
    """With several dice, the table has no room for everyone's selects."""
    record = await click.record()
    if record.table.wait_for(record.player_of(click.user)):
        context = await click.context()
        decision = context.game.decision
        if decision and decision.roll:
            await _ask(click, context, note=context.say("you-rolled", roll=str(decision.roll)))


ROUTES = (
    route(controls.Roll, roll),
    bare(controls.HandOver, hand_over),
    route(controls.ChooseFirst, choose_first),
    route(controls.Choose, choose),
    route(controls.SurpriseMe, surprise_me),
)
