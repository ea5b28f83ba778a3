"""The invitation, which is the table until play starts."""

from functools import partial
from math import ceil

from discord import ButtonStyle

from bot.render.context import Context
from bot.render.draft import Draft, Row
from bot.tables.uptime import now
from cogs.exchange import invitation as shared
from cogs.exchange import regions, wording
from cogs.exchange.controls import Draw
from cogs.giftdice import controls
from cogs.giftdice.rulebook import short_rules
from cogs.table import joining, roll_call
from cogs.table.click import Click
from cogs.table.components import button, confirmation, host_button, join_button, start_button
from cogs.table.control_ids import bare
from cogs.table.controls import CallTheRoll, Join, Leave, Start, StartInRooms
from cogs.table.layout import lines, paragraphs
from engine.giftdice import Mode, Options, PartyView, dice_for, estimate, faster_setup
from engine.giftdice.duration import estimate_at_small_tables
from engine.giftdice.options import SMALL_TABLE, SMALL_TABLES_FROM
from engine.table import DAY, MINUTE, Stage

_PLAYERS_TO_ESTIMATE = 2
_ABOUT_TIME = 15 * MINUTE
"""This close to the party's time, a host who begins is taken to mean it."""


def invitation(context: Context[PartyView]) -> Draft:
    say, game = context.say, context.game
    length = estimate(_guests(context), game.mode, game.options)
    if is_big(context):
        length = estimate_at_small_tables(game.mode, game.options)
    notes = lines(
        say("invitation-wrapped", number=game.exchange.wrapped) if game.exchange.guests else "",
        roll_call.count(context),
        say(
            "invitation-length-small" if is_big(context) else "invitation-length",
            **_minutes(length),
        ),
        _offer(context),
    )
    return shared.invitation(
        context,
        next_step=say(f"invitation-{game.mode}"),
        rows=_rows(context),
        rules=short_rules(say, game.mode, game.options),
        notes=notes,
    )


async def start(click: Click[PartyView], *, in_rooms: bool = False) -> None:
    """The button is there for weeks, and starting cannot be undone."""
    context = await click.host_context()
    say, hosting = context.say, wording.hosts_affairs(context)
    doubts = paragraphs(
        _too_early(context),
        say("start-gaps") if hosting.obstacle and context.game.exchange.drawn else "",
        say("start-one-ring") if has_regions(context) and not in_rooms else "",
        lines(regions.unpicked(context), regions.warnings(context))
        if in_rooms and not context.game.exchange.drawn
        else "",
    )
    if context.view.stage is not Stage.LOBBY or not doubts:
        await joining.start(click, in_rooms=in_rooms)
        return
    question = paragraphs(doubts, say("start-sure"))
    sure = controls.StartInRoomsNow() if in_rooms else controls.StartNow()
    label = say("button-start-in-rooms" if in_rooms else "button-start")
    await click.panel(confirmation(context, question, sure, label))


async def call_the_roll(click: Click[PartyView]) -> None:
    """It pings every guest, which cannot be taken back."""
    context = await click.host_context()
    if context.view.present is not None or not (early := _too_early(context)):
        await roll_call.call(click)
        return
    question = paragraphs(early, context.say("call-the-roll-sure"))
    label = context.say("button-call-the-roll")
    await click.panel(confirmation(context, question, controls.CallTheRollNow(), label))


def _too_early(context: Context[PartyView]) -> str:
    date = context.game.exchange.date
    if date is None or date.instant - now() < (DAY if date.day else _ABOUT_TIME):
        return ""
    return context.say("start-early", date=wording.spell_date(context.say, date))


def is_big(context: Context[PartyView]) -> bool:
    return _guests(context) >= SMALL_TABLES_FROM or has_regions(context)


def has_regions(context: Context[PartyView]) -> bool:
    return len(context.game.exchange.group_sizes) > 1


def has_no_room_for_faster(context: Context[PartyView]) -> bool:
    """A row holds five buttons. It is then on the host's panel."""
    return is_big(context) and context.game.exchange.drawn


def faster(context: Context[PartyView]) -> Options | None:
    game = context.game
    return faster_setup(len(game.exchange.guests), game.options, game.mode)


def _guests(context: Context[PartyView]) -> int:
    return max(len(context.game.exchange.guests), _PLAYERS_TO_ESTIMATE)


def _offer(context: Context[PartyView]) -> str:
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
    wrap, secret = button(context, controls.Wrap(), emoji="🎁"), shared.secret_button(context)
    guests, hosts = [join_button(context), wrap, secret], [start_button(context)]
    if is_big(context):
        small_tables = button(context, StartInRooms(), style=ButtonStyle.primary)
        hosts = [small_tables, button(context, Start())]
    if context.game.exchange.drawn:
        guests = [secret, wrap, button(context, Join())]
        # It keeps its place, or a second tap on `Draw names` would start the game.
        hosts.insert(0, button(context, Draw(), label=context.say("button-drawn"), disabled=True))
    elif context.game.mode is not Mode.PILE:
        hosts = [button(context, Draw(), style=ButtonStyle.primary)]
    if faster(context) and not has_no_room_for_faster(context):
        hosts.append(button(context, controls.Faster(), emoji="⚡"))
    return [guests, [*hosts, host_button(context), button(context, Leave())]]


ROUTES = (
    bare(CallTheRoll, call_the_roll),
    bare(controls.CallTheRollNow, roll_call.call),
    bare(Start, start),
    bare(StartInRooms, partial(start, in_rooms=True)),
    bare(controls.StartNow, joining.start),
    bare(controls.StartInRoomsNow, partial(joining.start, in_rooms=True)),
)
