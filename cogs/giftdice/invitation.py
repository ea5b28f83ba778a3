"""The invitation, which is the table until play starts."""

from math import ceil

from discord import ButtonStyle

from bot.render.context import Context
from bot.render.draft import Draft, Row
from bot.tables.uptime import now
from cogs.exchange import invitation as shared
from cogs.exchange import wording
from cogs.exchange.controls import Draw
from cogs.giftdice import controls
from cogs.giftdice.rulebook import short_rules
from cogs.table import joining
from cogs.table.click import Click
from cogs.table.components import button, confirmation, host_button, join_button, start_button
from cogs.table.control_ids import bare
from cogs.table.controls import Join, Leave, Start
from cogs.table.layout import lines, paragraphs
from engine.giftdice import Mode, Options, PartyView, dice_for, estimate, faster_setup
from engine.table import DAY, Stage

_PLAYERS_TO_ESTIMATE = 2


def invitation(context: Context[PartyView]) -> Draft:
    say, game = context.say, context.game
    notes = lines(
        say("invitation-wrapped", number=game.exchange.wrapped) if game.exchange.guests else "",
        say("invitation-length", **_minutes(context, game.options)),
        _offer(context),
    )
    return shared.invitation(
        context,
        next_step=say(f"invitation-{game.mode}"),
        rows=_rows(context),
        rules=short_rules(say, game.mode, game.options),
        notes=notes,
    )


async def start(click: Click[PartyView]) -> None:
    """The button is there for weeks, and starting cannot be undone."""
    context = await click.host_context()
    say, date, hosting = context.say, context.game.exchange.date, wording.hosts_affairs(context)
    early = date is not None and date.instant - now() >= DAY
    doubts = paragraphs(
        say("start-early", date=wording.spell_date(say, date)) if date and early else "",
        say("start-gaps") if hosting.missing_names or hosting.missing_givers else "",
    )
    if context.view.stage is not Stage.LOBBY or not doubts:
        await joining.start(click)
        return
    question = paragraphs(doubts, say("start-sure"))
    await click.panel(confirmation(context, question, controls.StartNow(), say("button-start")))


def faster(context: Context[PartyView]) -> Options | None:
    game = context.game
    return faster_setup(len(game.exchange.guests), game.options, game.mode)


def _offer(context: Context[PartyView]) -> str:
    if (options := faster(context)) is None:
        return ""
    dice = dice_for(len(context.game.exchange.guests), options)
    if context.game.mode is not Mode.PILE:
        return context.say("invitation-more-dice", dice=dice)
    return context.say("invitation-faster", dice=dice, **_minutes(context, options))


def _minutes(context: Context[PartyView], options: Options) -> dict[str, int]:
    players = max(len(context.game.exchange.guests), _PLAYERS_TO_ESTIMATE)
    shortest, longest = estimate(players, context.game.mode, options)
    shortest = max(1, round(shortest / 60))
    return {"shortest": shortest, "longest": max(shortest + 1, ceil(longest / 60))}


def _rows(context: Context[PartyView]) -> list[Row]:
    wrap, secret = button(context, controls.Wrap(), emoji="🎁"), shared.secret_button(context)
    guests, hosts = [join_button(context), wrap, secret], [start_button(context)]
    if context.game.exchange.drawn:
        guests = [secret, wrap, button(context, Join())]
        # It keeps its place, or a second tap on `Draw names` would start the game.
        hosts.insert(0, button(context, Draw(), label=context.say("button-drawn"), disabled=True))
    elif context.game.mode is not Mode.PILE:
        hosts = [button(context, Draw(), style=ButtonStyle.primary)]
    if faster(context):
        hosts.append(button(context, controls.Faster(), emoji="⚡"))
    return [guests, [*hosts, host_button(context), button(context, Leave())]]


ROUTES = (bare(Start, start), bare(controls.StartNow, joining.start))
