"""The controls of a game in play."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from engine.exchange import Kind
from engine.giftdice import WRAPPINGS, Gift, PartyView, RefusalReason, Task
from engine.giftdice.actions import RollAction
from engine.giftdice.events import HandedOver, Passed
from engine.giftdice.view import EveningOut
from engine.table import NOBODY, Move, Player, Reason, Refusal, Stage, Waiting
from engine.table.actions import Leave
from service.errors import Problem, Refused
from ui.core.click import Click
from ui.core.components import button, selects
from ui.core.context import Context
from ui.core.controls import Controls, Trait
from ui.core.layout import call_to_move
from ui.core.messages import Button, ButtonStyle, Message, Piece, Row
from ui.core.text import Text, bold, lines, plain
from ui.exchange.invitation import leaving
from ui.exchange.wording import guest_view
from ui.giftdice import pickers
from ui.giftdice.pickers import NOT_YET, Part
from ui.lobby import joining

_OVER = (Reason.NOT_YOUR_TURN, Reason.STALE, Reason.OVER, RefusalReason.BELL_RANG)
_CHOOSE_AGAIN = (
    RefusalReason.GIFT_GONE,
    RefusalReason.HAS_A_GIFT,
    RefusalReason.NOT_YOUR_GIFT,
    RefusalReason.SAME_HOLDER,
    RefusalReason.SOMEONE_ELSE,
    RefusalReason.YOUR_OWN_GIFT,
)

controls = Controls()


async def picker(
    context: Context[PartyView], turn: Waiting, task: Task, first: Part = NOT_YET
) -> tuple[Text, list[Row]]:
    """What to ask, and the selects: on the table with one die, in private with several."""
    prompt, options, before = await pickers.question(context, turn.player, task, first)
    press = choose_first(turn.number)
    if before:
        press = choose(turn.number, before.number, before.holder or None)
    of: Piece = "person" if before and task in (Task.GIVE, Task.HAND_OVER) else "parcel"
    rows = partial(selects, context, press, prompt=prompt, options=options, of=of)
    return prompt, rows(tag=pickers.by_number) if task is Task.PICK else rows()


def any_button(context: Context[PartyView], turn: Waiting) -> Button:
    return button(context, surprise_me(turn.number), style=ButtonStyle.PRIMARY, emoji="🎲")


@controls.add("roll", Trait.MOVE)
async def roll(click: Click[PartyView], turn: int | None = None) -> None:
    """With several dice it names no turn: Discord fails a click whose id has just changed."""
    try:
        await click.act(RollAction(), seen=turn)
    except Refused as refused:
        if refused.refusal.reason is not RefusalReason.WRONG_MOVE:
            raise
        # They have rolled already, and have lost sight of their choice.
        await _ask(click, await click.player_context())
        return
    await click.show()
    if turn is None:
        await _offer_next_choice(click)


@controls.add("hand-over", Trait.MOVE)
async def hand_over(click: Click[PartyView]) -> None:
    context = await click.player_context()
    party = context.game
    if isinstance(party.phase, EveningOut) and party.decision is None:
        raise Problem("hand-over-later" if len(party.held) > 1 else "hand-over-nothing")
    await _ask(click, context)


@controls.add("choose-first", Trait.MOVE)
async def choose_first(click: Click[PartyView], turn: int) -> None:
    async with _closing_a_stale_list(click):
        context = await _during_turn(click, turn)
        if click.inputs.picked not in range(WRAPPINGS):
            raise Refused(Refusal(Reason.NOT_AN_OPTION))
        await _ask(click, context, _picked(click))


@controls.add("choose", Trait.MOVE)
async def choose(
    click: Click[PartyView], turn: int, first: Gift, holder: Player | None = None
) -> None:
    async with _closing_a_stale_list(click):
        _, task = _own_turn(await _during_turn(click, turn, wordless=True))
        await _make(click, turn, pickers.move(task, Part(first, holder or NOBODY), _picked(click)))


@controls.add("surprise-me", Trait.MOVE)
async def surprise_me(click: Click[PartyView], turn: int) -> None:
    async with _closing_a_stale_list(click):
        context = await _during_turn(click, turn, wordless=True)
        await _make(click, turn, click.presenter.rules.autopilot(context.game, click.service.rng))


def _picked(click: Click[PartyView]) -> Part:
    number, holder = click.inputs.picked_pair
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
        if not click.caller.in_private or refused.refusal.reason not in _OVER:
            raise
        await click.panel(_why_it_is_over(await click.context()))


def _why_it_is_over(context: Context[PartyView]) -> Message:
    say, me = context.say, context.view.viewer
    for _, line in reversed(context.view.recent):
        if isinstance(line, Passed) and line.player == me:
            return Message(say(f"choice-passed-{line.lack}"))
        if isinstance(line, HandedOver) and line.player == me:
            return Message(say("choice-over"))
    return Message(
        say(f"refused-{RefusalReason.BELL_RANG}" if context.game.bell_rang else "choice-over")
    )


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
    note: Text = "",
) -> None:
    """A private list, which says so by itself when its turn is over."""
    turn, task = _own_turn(context)
    prompt, rows = await picker(context, turn, task, first)
    text = lines(note, call_to_move(context, turn, bold(plain(prompt))))
    await click.panel(Message(text, rows=[*rows, [any_button(context, turn)]]))

    async def close() -> None:
        await click.caller.amend(_why_it_is_over(await click.context()))

    click.service.turn_ends.watch(await click.record(), turn.player, turn.number, close)


async def _make(click: Click[PartyView], turn: int, move: Move) -> None:
    if click.caller.in_private:
        player = (await click.record()).player_of(click.actor.user)
        click.service.turn_ends.forget(click.party_id, player)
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
        await click.caller.dismiss()


async def _offer_next_choice(click: Click[PartyView]) -> None:
    """With several dice, the table has no room for everyone's selects."""
    record = await click.record()
    if record.table.wait_for(record.player_of(click.actor.user)):
        context = await click.context()
        decision = context.game.decision
        if decision and decision.roll:
            await _ask(click, context, note=context.say("you-rolled", roll=str(decision.roll)))


def _gift_stays(context: Context[PartyView]) -> bool:
    party, mine = context.game, context.game.exchange.mine
    in_the_game = party.is_seated and mine is not None and not mine.withdrawn
    playing = context.view.stage is Stage.PLAY
    return playing and in_the_game and (context.view.has_rooms or party.is_open)


@controls.instead_of(joining.leave)
async def leave(click: Click[PartyView]) -> None:
    context = await click.context()
    playing = context.view.stage is Stage.PLAY and context.view.viewer in context.view.players
    if playing and _gift_stays(context):
        await click.panel(joining.offer_the_autopilot(context, key="leave-gift-stays"))
    elif playing:
        await click.panel(_offer_on_one_ring(context))
    elif _gift_stays(context):
        await click.tell("left-gift-stays")
    else:
        await leaving.leave.handle(click)


def _offer_on_one_ring(context: Context[PartyView]) -> Message:
    say, mine = context.say, guest_view(context)
    santa = mine.parcel(Kind.ORDINARY) or Kind.ORDINARY in mine.without_name
    consequences = lines(
        say("leave-ends-game" if len(context.game.hands) == 2 else "leave-may-return"),
        say("leave-santa-stands" if santa else "leave-erases-all"),
    )
    return joining.offer_the_autopilot(context, consequences, key="leave-takes-gift")


@controls.instead_of(joining.leave_now)
async def leave_now(click: Click[PartyView]) -> None:
    if _gift_stays(await click.context()):
        await click.act(Leave())
        await click.tell("left-gift-stays")
    else:
        await joining.leave_now.handle(click)
