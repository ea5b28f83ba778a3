"""The controls of a game in play."""

from collections.abc import Mapping

import discord

from bot.screen import Screen
from bot.session import Refused
from bot.sight import Sight
from cogs.giftdice import naming, pickers
from cogs.giftdice.organising.wording import PartyClick
from cogs.giftdice.table import hand_line
from cogs.table import layout
from cogs.table.presenter import Handler
from engine.giftdice import Gift, PartyView, Task, Why
from engine.giftdice.deeds import Roll
from engine.table import Move, Reason, Refusal, Waiting

_CHOOSE_AGAIN = (
    Why.GIFT_GONE,
    Why.HAS_A_GIFT,
    Why.NOT_YOUR_GIFT,
    Why.SAME_HOLDER,
    Why.SOMEONE_ELSE,
    Why.YOUR_OWN_GIFT,
)


async def roll(click: PartyClick) -> None:
    try:
        await click.act(Roll(), seen=click.number(0) if click.numbers else None)
    except Refused as refused:
        if refused.refusal.reason is not Why.WRONG_MOVE:
            raise
        await open_picker(click)  # they have rolled already, and have lost sight of their choice
        return
    await click.show()
    if not click.numbers:
        await _offer_next_choice(click)


async def open_picker(click: PartyClick) -> None:
    sight = await click.player_sight()
    await click.panel(await _picker(sight))


async def choose_first(click: PartyClick) -> None:
    sight = await click.player_sight()
    if _own_turn(sight)[0].number != click.number(0):
        raise Refused(Refusal(Reason.STALE))
    if click.picked not in sight.game.holders:
        raise Refused(Refusal(Reason.NOT_AN_OPTION))
    await click.panel(await _picker(sight, click.picked))


async def choose(click: PartyClick) -> None:
    _, task = _own_turn(await click.player_sight(wordless=True))
    await _make(click, pickers.move(task, click.number(1), click.picked))


async def surprise_me(click: PartyClick) -> None:
    sight = await click.player_sight(wordless=True)
    _own_turn(sight)
    await _make(click, click.presenter.rules.autopilot(sight.game, click.service.rng))


async def hands(click: PartyClick) -> None:
    sight = await click.sight()
    if not sight.view.started:
        raise Refused(Refusal(Reason.NOT_STARTED))
    lines = [f"{seat}\\. {hand_line(sight, hand)}" for seat, hand in enumerate(sight.game.hands, 1)]
    for page in layout.pages(lines, layout.DESCRIPTION_LIMIT):
        embed = discord.Embed(
            title=sight.say("button-hands"), description=page, colour=naming.COLOUR
        )
        await click.reply(Screen(embeds=[embed]))


def _own_turn(sight: Sight[PartyView]) -> tuple[Waiting, Task]:
    turn, decision = sight.view.waiting_for(sight.view.viewer), sight.game.decision
    if turn is None or decision is None:
        raise Refused(Refusal(Reason.OVER if sight.view.ending else Reason.NOT_YOUR_TURN))
    if decision.task is Task.ROLL:
        raise Refused(Refusal(Reason.STALE))
    return turn, decision.task


async def _picker(sight: Sight[PartyView], first: Gift = pickers.NO_GIFT, note: str = "") -> Screen:
    turn, task = _own_turn(sight)
    prompt, selects = await pickers.picker(sight, turn, task, first)
    text = layout.lines(note, f"**{prompt}**", layout.countdown(sight, turn))
    return Screen(text, rows=[*selects, [pickers.any_button(sight, turn)]])


async def _make(click: PartyClick, move: Move) -> None:
    try:
        async with click.open() as session:
            await click.do(session, move, seen=click.number(0))
    except Refused as refused:
        if refused.refusal.reason not in _CHOOSE_AGAIN:
            raise
        sight = await click.sight()
        await click.panel(
            await _picker(sight, note=click.presenter.explain(sight, refused.refusal))
        )
        return
    if click.on_table:
        await click.show()
        return
    sight = await click.sight()
    if sight.game.decision and sight.game.decision.task is not Task.ROLL:
        await click.panel(await _picker(sight, note=sight.say("saved")))
    else:
        await click.dismiss()


async def _offer_next_choice(click: PartyClick) -> None:
    """With several dice, the table has no room for everyone's selects."""
    record = await click.record()
    if record.table.wait_for(record.player_of(click.user)):
        sight = await click.sight()
        decision = sight.game.decision
        if decision and decision.roll:
            note = sight.say("you-rolled", roll=str(decision.roll))
            await click.reply(await _picker(sight, note=note))


VERBS: Mapping[str, Handler[PartyView]] = {
    "roll": roll,
    "hand-over": open_picker,
    "choose-first": choose_first,
    "choose": choose,
    "surprise-me": surprise_me,
    "hands": hands,
}
