"""The invitation, which is the table until play starts."""

from functools import partial
from math import ceil

from discord import ButtonStyle

from bot.render.draft import Draft, Picture, Row
from bot.tables.uptime import now
from cogs.art.text import drawable
from cogs.giftdice import names
from cogs.giftdice.organising.wording import PartyClick, PartyContext, card, details, is_called_off
from cogs.giftdice.pictures import Banner, draw_invitation
from cogs.giftdice.rulebook import short_rules
from cogs.table import joining
from cogs.table.controls import again_button, button, host_button, join_button, start_button
from cogs.table.layout import (
    DESCRIPTION_LIMIT,
    EMBEDS_LIMIT,
    lines,
    paragraphs,
    roster,
    status,
    timestamp,
)
from engine.giftdice import Mode, Options, dice_for, estimate, faster_setup
from engine.table import DAY, Stage

_PLAYERS_TO_ESTIMATE = 2


def invitation(context: PartyContext) -> Draft:
    say, game = context.say, context.game
    heading = f"## {names.title(context)}"
    if is_called_off(context):
        return Draft(embeds=[card(lines(heading, status(context)))], rows=[[again_button(context)]])
    host = say("invitation-host", name=context.name(context.view.host))
    about = card(paragraphs(lines(heading, host, details(context)), _next_step(context)))
    rules = card(short_rules(say, game.mode, game.options))
    room = min(DESCRIPTION_LIMIT, EMBEDS_LIMIT - len(about) - len(rules))
    title = drawable(names.plain_title(context)) or say("giftdice-name")
    banner = Picture(
        "invitation.png",
        say("invitation-alt", title=title),
        partial(draw_invitation, Banner(title, say("invitation-subtitle"))),
    )
    embeds = [about, rules, card(_guests(context, room))]
    return Draft(embeds=embeds, rows=_rows(context), pictures=[banner])


async def start(click: PartyClick) -> None:
    """`Start` takes the place of `Draw names`, weeks early: one tap too many must not begin."""
    context = await click.host_context()
    date = context.game.date
    if context.view.stage is not Stage.LOBBY or date is None or date - now() < DAY:
        await joining.start(click)
        return
    question = context.say("start-early", date=timestamp(date, "D"), soon=timestamp(date, "R"))
    sure = button(context, "start-now", label=context.say("button-start"), style=ButtonStyle.danger)
    await click.panel(Draft(question, rows=[[sure, button(context, "never-mind")]]))


def faster(context: PartyContext) -> Options | None:
    game = context.game
    return faster_setup(len(game.guests), game.options, game.mode)


def _next_step(context: PartyContext) -> str:
    if context.game.drawn:
        return context.say("invitation-drawn")
    return context.say(f"invitation-{context.game.mode}")


def _guests(context: PartyContext, room: int) -> str:
    say, game = context.say, context.game
    heading = say("invitation-guests", number=len(game.guests))
    notes = lines(
        say("invitation-wrapped", number=game.wrapped) if game.guests else "",
        say("invitation-length", **_minutes(context, game.options)),
        _offer(context),
        say("invitation-dms"),
    )
    names = roster(context, game.guests, room - len(heading) - len(notes) - 3)
    return paragraphs(lines(heading, names), notes)


def _offer(context: PartyContext) -> str:
    if (options := faster(context)) is None:
        return ""
    dice = dice_for(len(context.game.guests), options)
    if context.game.mode is not Mode.PILE:
        return context.say("invitation-more-dice", dice=dice)
    return context.say("invitation-faster", dice=dice, **_minutes(context, options))


def _minutes(context: PartyContext, options: Options) -> dict[str, int]:
    players = max(len(context.game.guests), _PLAYERS_TO_ESTIMATE)
    shortest, longest = estimate(players, context.game.mode, options)
    shortest = max(1, round(shortest / 60))
    return {"shortest": shortest, "longest": max(shortest + 1, ceil(longest / 60))}


def _rows(context: PartyContext) -> list[Row]:
    game = context.game
    guests = [join_button(context), button(context, "wrap", emoji="🎁"), button(context, "secret")]
    ready = game.drawn or game.mode is Mode.PILE
    hosts = [start_button(context) if ready else button(context, "draw", style=ButtonStyle.primary)]
    if faster(context):
        hosts.append(button(context, "faster", emoji="⚡"))
    return [guests, [*hosts, button(context, "leave"), host_button(context)]]
