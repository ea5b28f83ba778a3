"""The table's message, from the first roll to the last gift."""

from functools import partial
from typing import Any

import discord
from discord import ButtonStyle
from discord.ui import Button

from bot.render.context import Context
from bot.render.draft import CONTENT_LIMIT, Draft, Picture, Row
from bot.render.markup import clip
from cogs.art.names import caption_name, drawn_name
from cogs.exchange.controls import Secret, Souvenir
from cogs.exchange.invitation import post_row
from cogs.exchange.wording import COLOUR, title
from cogs.giftdice import controls, labels, pickers
from cogs.giftdice.hands import hand_line, hinted
from cogs.giftdice.narration import last_gifts, last_roll
from cogs.giftdice.pictures import Seat, TableScene, draw_table
from cogs.table import layout
from cogs.table.components import again_button, button, host_button, join_button
from cogs.table.controls import Leave
from engine.giftdice import PartyView, Task
from engine.giftdice.view import Collecting, EveningOut, Over, Swapping
from engine.table import Player

HANDS_ON_THE_TABLE = 8
"""More than this would push the buttons off a phone's screen, so they are only behind one."""
_PROMPT_ROOM = 1200
_QUICK_TO_DRAW = 24


async def board(context: Context[PartyView], last_moves: str) -> Draft:
    """The newest move and what happens next come last: on a phone, beside the buttons."""
    party, room = context.game, context.view.room
    name = layout.room_label(context, room) if room else title(context)
    heading = f"### {name} · {context.say(_phase_key(party))}"
    if isinstance(party.phase, Over):
        text = layout.paragraphs(layout.status(context), context.say("party-over"))
    else:
        moves = layout.lines(last_moves, *await _hints_in_the_last_move(context))
        text = layout.paragraphs(moves, layout.standstill(context) or _prompt(context))
        if len(party.hands) <= HANDS_ON_THE_TABLE:
            heading = layout.lines(heading, *(f"-# {hand_line(context, h)}" for h in party.hands))
    embed = discord.Embed(description=text, colour=COLOUR)
    if footer := _footer(context):
        embed.set_footer(text=footer)
    rows = await _controls(context)
    # Everyone from the small tables would make a ring at which nobody sat.
    pictures = [] if party.is_open and context.view.has_rooms else [_picture(context)]
    return Draft(clip(heading, CONTENT_LIMIT), [embed], rows, pictures)


async def _hints_in_the_last_move(context: Context[PartyView]) -> list[str]:
    hints = await labels.hints(context, last_gifts(context))
    return [f"👂 {hinted(context, gift, hints)}" for gift in hints]


def _phase_key(party: PartyView) -> str:
    match party.phase:
        case Collecting():
            return "phase-collecting"
        case Swapping():
            return "phase-swapping"
        case EveningOut():
            return "phase-evening-out"
    return "phase-over"


def _footer(context: Context[PartyView]) -> str | None:
    """What the die means just now, right above the button that rolls it."""
    say, party = context.say, context.game
    match party.phase:
        case Collecting(centre):
            return say("hint-collecting", number=len(centre))
        case Swapping():
            faces = enumerate(party.options.faces, 1)
            moves = ((roll, say.part(f"face-{face}", "short")) for roll, face in faces)
            return " · ".join(f"{roll}\N{NO-BREAK SPACE}{move}" for roll, move in moves)
        case EveningOut():
            return say("hint-evening-out")
    return None


def _prompt(context: Context[PartyView]) -> str:
    say, decisions, phase = context.say, context.game.decisions, context.game.phase
    if not decisions:
        return say("prompt-quick-collect")
    if isinstance(phase, EveningOut) and (phase.show or len(decisions) > 1):
        holders = layout.roster(context, [one.player for one in decisions], _PROMPT_ROOM)
        return say("prompt-holders", names=holders)
    upcoming = layout.roster(context, context.game.next_up, _PROMPT_ROOM // 3)
    after = say("prompt-next", names=upcoming) if upcoming else ""
    if len(decisions) == 1:
        asked = say(f"prompt-{decisions[0].task}", name=context.name(decisions[0].player))
        return layout.lines(layout.call_to_move(context, context.view.waiting[0], asked), after)
    rolling = [one.player for one in decisions if one.task is Task.ROLL]
    choosing = [one.player for one in decisions if one.task is not Task.ROLL]
    return layout.lines(
        *(
            say(key, names=layout.roster(context, players, _PROMPT_ROOM * 2 // 3))
            for key, players in (("prompt-rollers", rolling), ("prompt-choosers", choosing))
            if players
        ),
        after,
    )


async def _controls(context: Context[PartyView]) -> list[Row]:
    party = context.game
    secret, hands = button(context, Secret()), button(context, controls.Hands())
    if isinstance(party.phase, Over):
        rest = [hands, button(context, Souvenir()), again_button(context), host_button(context)]
        return [post_row(context), rest]
    selects, first = await _turn_controls(context)
    if isinstance(party.phase, EveningOut) and party.phase.show:
        first.insert(0, button(context, controls.OpenMine(), style=ButtonStyle.success, emoji="🎁"))
    else:
        first.append(hands)
    first.append(secret)
    rest = [button(context, Leave()), host_button(context)]
    if len(selects) == 4:  # all five rows are taken
        return [*selects, [*first, *rest]]
    late = [] if party.is_open or context.view.room else [join_button(context)]
    return [*selects, first, [*late, *rest]]


async def _turn_controls(context: Context[PartyView]) -> tuple[list[Row], list[Button[Any]]]:
    decisions, waiting = context.game.decisions, context.view.waiting
    pause = context.view.pause
    # In a pause that the bot made because it could not post, a move is what resumes play.
    if not decisions or (pause and not pause.blocked):
        return [], []
    phase = context.game.phase
    # Before a show, what a holder chooses between is for their eyes alone.
    alone = len(decisions) == 1 and not (isinstance(phase, EveningOut) and phase.show)
    if alone and decisions[0].task is not Task.ROLL and waiting[0].until is not None:
        _, selects = await pickers.picker(context, waiting[0], decisions[0].task)
        return selects, [pickers.any_button(context, waiting[0])]
    if isinstance(phase, EveningOut):
        return [], [button(context, controls.HandOver(), style=ButtonStyle.primary)]
    turn = waiting[0].number if alone else None
    return [], [button(context, controls.Roll(turn), style=ButtonStyle.primary, emoji="🎲")]


def _picture(context: Context[PartyView]) -> Picture:
    say, party, (roller, roll) = context.say, context.game, last_roll(context)
    with_die = {one.player for one in party.decisions if one.task is not Task.HAND_OVER}
    away = context.view.away
    seats = tuple(
        Seat(
            drawn_name(context, hand.player),
            hand.gifts,
            hand.player in with_die,
            hand.player in away,
        )
        for hand in party.hands
    )
    scene = TableScene(seats, party.centre, roll, _caption(context, roller))
    # No more of the seats than alt text has room for.
    holdings = "; ".join(
        f"{seat.name}: {', '.join(labels.parcel_label(say, gift) for gift in seat.parcels)}"
        for seat in seats[:30]
        if seat.parcels
    )
    alt = say("table-alt", seats=len(seats), centre=len(party.centre))
    draw, quick = partial(draw_table, scene), len(seats) <= _QUICK_TO_DRAW
    return Picture("table.png", f"{alt} {holdings}".strip(), draw, embed=None, quick=quick)


def _caption(context: Context[PartyView], roller: Player) -> str:
    """Beside the die, so it names who rolled that. Whoever is up has the lit seat."""
    if context.view.pause:
        return context.say("caption-paused")
    seats = [hand.player for hand in context.game.hands]
    if roller not in seats:
        return context.say(_phase_key(context.game))
    return context.say("caption-rolled", name=caption_name(context, roller))
