"""The invitation, which is the table until play starts."""

from functools import partial
from math import ceil

from discord import ButtonStyle

from bot.screen import Picture, Row, Screen
from bot.uptime import now
from cogs.art.text import drawable
from cogs.giftdice import naming
from cogs.giftdice.organising.wording import PartyClick, PartySight, card, details, is_called_off
from cogs.giftdice.pictures import Banner, draw_invitation
from cogs.giftdice.rulebook import short_rules
from cogs.table import seats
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


def invitation(sight: PartySight) -> Screen:
    say, game = sight.say, sight.game
    heading = f"## {naming.title(sight)}"
    if is_called_off(sight):
        return Screen(embeds=[card(lines(heading, status(sight)))], rows=[[again_button(sight)]])
    host = say("invitation-host", name=sight.name(sight.view.host))
    about = card(paragraphs(lines(heading, host, details(sight)), _next_step(sight)))
    rules = card(short_rules(say, game.mode, game.options))
    room = min(DESCRIPTION_LIMIT, EMBEDS_LIMIT - len(about) - len(rules))
    title = drawable(naming.plain_title(sight)) or say("giftdice-name")
    banner = Picture(
        "invitation.png",
        say("invitation-alt", title=title),
        partial(draw_invitation, Banner(title, say("invitation-subtitle"))),
    )
    embeds = [about, rules, card(_guests(sight, room))]
    return Screen(embeds=embeds, rows=_rows(sight), pictures=[banner])


async def start(click: PartyClick) -> None:
    """`Start` takes the place of `Draw names`, weeks early: one tap too many must not begin."""
    sight = await click.host_sight()
    date = sight.game.date
    if sight.view.stage is not Stage.LOBBY or date is None or date - now() < DAY:
        await seats.start(click)
        return
    question = sight.say("start-early", date=timestamp(date, "D"), soon=timestamp(date, "R"))
    sure = button(sight, "start-now", label=sight.say("button-start"), style=ButtonStyle.danger)
    await click.panel(Screen(question, rows=[[sure, button(sight, "never-mind")]]))


def faster(sight: PartySight) -> Options | None:
    game = sight.game
    return faster_setup(len(game.guests), game.options, game.mode)


def _next_step(sight: PartySight) -> str:
    if sight.game.drawn:
        return sight.say("invitation-drawn")
    return sight.say(f"invitation-{sight.game.mode}")


def _guests(sight: PartySight, room: int) -> str:
    say, game = sight.say, sight.game
    heading = say("invitation-guests", number=len(game.guests))
    notes = lines(
        say("invitation-wrapped", number=game.wrapped) if game.guests else "",
        say("invitation-length", **_minutes(sight, game.options)),
        _offer(sight),
        say("invitation-dms"),
    )
    names = roster(sight, game.guests, room - len(heading) - len(notes) - 3)
    return paragraphs(lines(heading, names), notes)


def _offer(sight: PartySight) -> str:
    if (options := faster(sight)) is None:
        return ""
    dice = dice_for(len(sight.game.guests), options)
    if sight.game.mode is not Mode.PILE:
        return sight.say("invitation-more-dice", dice=dice)
    return sight.say("invitation-faster", dice=dice, **_minutes(sight, options))


def _minutes(sight: PartySight, options: Options) -> dict[str, int]:
    players = max(len(sight.game.guests), _PLAYERS_TO_ESTIMATE)
    shortest, longest = estimate(players, sight.game.mode, options)
    shortest = max(1, round(shortest / 60))
    return {"shortest": shortest, "longest": max(shortest + 1, ceil(longest / 60))}


def _rows(sight: PartySight) -> list[Row]:
    game = sight.game
    guests = [join_button(sight), button(sight, "wrap", emoji="🎁"), button(sight, "secret")]
    ready = game.drawn or game.mode is Mode.PILE
    hosts = [start_button(sight) if ready else button(sight, "draw", style=ButtonStyle.primary)]
    if faster(sight):
        hosts.append(button(sight, "faster", emoji="⚡"))
    return [guests, [*hosts, button(sight, "leave"), host_button(sight)]]
