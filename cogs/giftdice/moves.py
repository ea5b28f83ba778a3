"""The controls of a game in play."""

import discord

from bot.render.context import Context
from bot.render.draft import Draft
from bot.tables import Refused
from cogs.exchange.wording import COLOUR
from cogs.giftdice import controls, pickers
from cogs.giftdice.board import hand_line
from cogs.table import layout
from cogs.table.click import Click
from cogs.table.control_ids import bare, route
from engine.giftdice import Gift, PartyView, Task, Why
from engine.giftdice.actions import Roll
from engine.table import Move, Reason, Refusal, Waiting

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
    context = await click.player_context()
    await click.panel(await _picker(context))


async def choose_first(click: Click[PartyView], control: controls.ChooseFirst) -> None:
    context = await click.player_context()
    if _own_turn(context)[0].number != control.turn:
        raise Refused(Refusal(Reason.STALE))
    if click.picked not in context.game.holders:
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    await click.panel(await _picker(context, click.picked))


async def choose(click: Click[PartyView], control: controls.Choose) -> None:
    _, task = _own_turn(await click.player_context(wordless=True))
    await _make(click, control.turn, pickers.move(task, control.first, click.picked))


async def surprise_me(click: Click[PartyView], control: controls.SurpriseMe) -> None:
    context = await click.player_context(wordless=True)
    _own_turn(context)
    await _make(click, control.turn, click.presenter.rules.autopilot(context.game, click.rng))


async def hands(click: Click[PartyView]) -> None:
    context = await click.context()
    if not context.view.started:
        raise Refused(Refusal(Reason.NOT_STARTED))
    lines = [
        f"{seat}\\. {hand_line(context, hand)}" for seat, hand in enumerate(context.game.hands, 1)
    ]
    for page in layout.pages(lines, layout.DESCRIPTION_LIMIT):
        embed = discord.Embed(title=context.say("button-hands"), description=page, colour=COLOUR)
        await click.reply(Draft(embeds=[embed]))


def _own_turn(context: Context[PartyView]) -> tuple[Waiting, Task]:
    turn, decision = context.view.waiting_for(context.view.viewer), context.game.decision
    if turn is None or decision is None:
        raise Refused(Refusal(Reason.OVER if context.view.ending else Reason.NOT_YOUR_TURN))
    if decision.task is Task.ROLL:
        raise Refused(Refusal(Reason.STALE))
    return turn, decision.task


async def _picker(
    context: Context[PartyView], first: Gift = pickers.NO_GIFT, note: str = ""
) -> Draft:
    turn, task = _own_turn(context)
    prompt, selects = await pickers.picker(context, turn, task, first)
    text = layout.lines(note, f"**{prompt}**", layout.countdown(context, turn))
    return Draft(text, rows=[*selects, [pickers.any_button(context, turn)]])


async def _make(click: Click[PartyView], turn: int, move: Move) -> None:
    try:
        await click.act(move, seen=turn)
    except Refused as refused:
        if refused.refusal.reason not in _CHOOSE_AGAIN:
            raise
        context = await click.context()
        await click.panel(
            await _picker(context, note=click.presenter.explain(context, refused.refusal))
        )
        return
    if click.on_table:
        await click.show()
        return
    context = await click.context()
    if context.game.decision and context.game.decision.task is not Task.ROLL:
        await click.panel(await _picker(context, note=context.say("saved")))
    else:
        await click.dismiss()


async def _offer_next_choice(click: Click[PartyView]) -> None:
    """With several dice, the table has no room for everyone's selects."""
    record = await click.record()
    if record.table.wait_for(record.player_of(click.user)):
        context = await click.context()
        decision = context.game.decision
        if decision and decision.roll:
            note = context.say("you-rolled", roll=str(decision.roll))
            await click.reply(await _picker(context, note=note))


ROUTES = (
    route(controls.Roll, roll),
    bare(controls.HandOver, open_picker),
    route(controls.ChooseFirst, choose_first),
    route(controls.Choose, choose),
    route(controls.SurpriseMe, surprise_me),
    bare(controls.Hands, hands),
)
