"""The invitation, which is the table until play starts."""

from math import ceil

from engine.giftdice import Mode, Options, PartyView, dice_for, estimate, faster_setup
from engine.giftdice.actions import Configure
from engine.giftdice.duration import estimate_at_small_tables
from engine.giftdice.options import SMALL_TABLE, SMALL_TABLES_FROM
from engine.table import DAY, MINUTE, Stage
from ui.core.click import Click
from ui.core.components import button
from ui.core.context import Context
from ui.core.controls import Controls
from ui.core.layout import roll_count
from ui.core.messages import Message, Row
from ui.core.panels import confirmation, host_button
from ui.core.text import Text, lines, paragraphs
from ui.exchange import regions, wording
from ui.exchange.invitation import message as shared
from ui.giftdice import wrapping
from ui.giftdice.rulebook import short_rules
from ui.lobby import joining, roll_call
from ui.lobby.joining import join_button, leave_button

_PLAYERS_TO_ESTIMATE = 2
_ABOUT_TIME = 15 * MINUTE
"""This close to the party's time, a host who begins is taken to mean it."""

controls = Controls()


def invitation(context: Context[PartyView]) -> Message:
    say, game = context.say, context.game
    length = estimate(_guests(context), game.mode, game.options)
    if is_big(context):
        length = estimate_at_small_tables(game.mode, game.options)
    notes = lines(
        say("invitation-wrapped", number=game.exchange.wrapped) if game.exchange.guests else "",
        roll_count(context),
        say("invitation-length", **_minutes(length)),
    )
    return shared.invitation(
        context,
        next_step=say(f"invitation-{game.mode}"),
        rows=_rows(context),
        rules=short_rules(say, game.mode, game.options, briefly=True),
        notes=notes,
    )


@controls.instead_of(joining.start)
async def start(click: Click[PartyView], *, in_rooms: bool = False) -> None:
    """The button is on offer for weeks, and starting cannot be undone."""
    context = await click.host_context()
    say, hosting = context.say, wording.host_view(context)
    doubts = paragraphs(
        _too_early(context),
        say("start-gaps") if hosting.obstacle and context.game.exchange.drawn else "",
        say("start-one-ring") if has_regions(context) and not in_rooms else "",
        lines(regions.unpicked(context), regions.warnings(context))
        if in_rooms and not context.game.exchange.drawn
        else "",
    )
    if context.view.stage is not Stage.LOBBY or not doubts:
        await joining.start.handle(click, in_rooms=in_rooms)
        return
    question = paragraphs(doubts, say("start-sure"))
    sure = start_in_rooms_now() if in_rooms else start_now()
    label = say("button-start-in-rooms" if in_rooms else "button-start")
    await click.panel(confirmation(context, question, sure, label))


@controls.add("start-in-rooms")
async def start_in_rooms(click: Click[PartyView]) -> None:
    await start.handle(click, in_rooms=True)


@controls.add("start-now")
async def start_now(click: Click[PartyView]) -> None:
    await joining.start.handle(click)


@controls.add("start-in-rooms-now")
async def start_in_rooms_now(click: Click[PartyView]) -> None:
    await joining.start.handle(click, in_rooms=True)


@controls.instead_of(roll_call.call)
async def call_the_roll(click: Click[PartyView]) -> None:
    """It pings every guest, which cannot be taken back."""
    context = await click.host_context()
    if context.view.present is not None or not (early := _too_early(context)):
        await roll_call.call.handle(click)
        return
    question = paragraphs(early, context.say("call-the-roll-sure"))
    label = context.say("button-call-the-roll")
    await click.panel(confirmation(context, question, call_the_roll_now(), label))


@controls.add("call-the-roll-now")
async def call_the_roll_now(click: Click[PartyView]) -> None:
    await roll_call.call.handle(click)


@controls.add("faster")
async def speed_up(click: Click[PartyView]) -> None:
    context = await click.host_context()
    await click.act(Configure(faster(context) or context.game.options))
    if not await click.show_table():
        await click.show_panel(context.say("saved"))


def _too_early(context: Context[PartyView]) -> Text:
    date = context.game.exchange.date
    if date is None or date.instant - context.now < (DAY if date.day else _ABOUT_TIME):
        return ""
    return context.say("start-early", date=wording.spell_date(context.say, date))


def is_big(context: Context[PartyView]) -> bool:
    return _guests(context) >= SMALL_TABLES_FROM or has_regions(context)


def has_regions(context: Context[PartyView]) -> bool:
    return len(context.game.exchange.group_sizes) > 1


def faster(context: Context[PartyView]) -> Options | None:
    game = context.game
    return faster_setup(len(game.exchange.guests), game.options, game.mode)


def _guests(context: Context[PartyView]) -> int:
    return max(len(context.game.exchange.guests), _PLAYERS_TO_ESTIMATE)


def offer(context: Context[PartyView]) -> Text:
    game = context.game
    if is_big(context):
        return context.say(
            "invitation-region-tables" if has_regions(context) else "invitation-small-tables",
            tables=sum(ceil(size / SMALL_TABLE) for size in game.exchange.group_sizes),
        )
    if (options := faster(context)) is None:
        return ""
    dice = dice_for(len(context.game.exchange.guests), options)
    if context.game.mode is not Mode.PILE:
        return context.say("invitation-more-dice", dice=dice)
    minutes = _minutes(estimate(_guests(context), game.mode, options))
    return context.say("invitation-faster", dice=dice, **minutes)


def _minutes(seconds: tuple[int, int]) -> dict[str, int]:
    shortest, longest = seconds
    shortest = max(1, round(shortest / 60))
    return {"shortest": shortest, "longest": max(shortest + 1, ceil(longest / 60))}


def _rows(context: Context[PartyView]) -> list[Row]:
    wrap, secret = button(context, wrapping.wrap(), emoji="🎁"), shared.secret_button(context)
    guests = [join_button(context), wrap, secret]
    if context.game.exchange.drawn:
        guests = [secret, wrap, button(context, joining.take_seat())]
    return [guests, [leave_button(context), host_button(context)]]
