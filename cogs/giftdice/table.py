"""The table's message, from the first roll to the last gift."""

from functools import partial
from typing import Any

import discord
from discord import ButtonStyle
from discord.ui import Button

from bot.games import Game
from bot.markup import clip
from bot.screen import CONTENT_LIMIT, Picture, Row, Screen
from bot.sight import Sight
from cogs.art.text import drawable
from cogs.giftdice import naming, pickers
from cogs.giftdice.lines import last_roll
from cogs.giftdice.pictures import Seat, TableScene, draw_table
from cogs.table import layout
from cogs.table.controls import again_button, button, host_button, join_button
from engine.giftdice import PartyView, Task
from engine.giftdice.views import Collecting, EveningOut, Hand, Over, Swapping
from engine.table import Player, is_computer

HANDS_ON_THE_TABLE = 8
"""More than this would push the buttons off a phone's screen, so they go behind one."""
_PROMPT_ROOM = 1200
_QUICK_TO_DRAW = 24


async def table(game: Game, sight: Sight[PartyView]) -> Screen:
    """The newest move and what happens next come last: on a phone, beside the buttons."""
    party = sight.game
    heading = f"### {naming.title(sight)} · {sight.say(_phase_key(party))}"
    if isinstance(party.phase, Over):
        text = layout.paragraphs(layout.status(sight), sight.say("party-over"))
    else:
        text = layout.paragraphs(layout.recent(game, sight), layout.status(sight) or _prompt(sight))
        if len(party.hands) <= HANDS_ON_THE_TABLE:
            heading = layout.lines(heading, *(f"-# {hand_line(sight, h)}" for h in party.hands))
    embed = discord.Embed(description=text, colour=naming.COLOUR)
    if hint := _hint(sight):
        embed.set_footer(text=hint)
    content = clip(heading, CONTENT_LIMIT)
    return Screen(content, [embed], await _controls(sight), [_picture(sight)])


def hand_line(sight: Sight[PartyView], hand: Hand) -> str:
    gifts = ", ".join(naming.parcel(sight.say, gift) for gift in hand.gifts)
    away = " 💤" if hand.player in sight.view.away else ""
    return f"**{sight.name(hand.player)}**{away}: {gifts or sight.say('no-gift')}"


def _phase_key(party: PartyView) -> str:
    match party.phase:
        case Collecting():
            return "phase-collecting"
        case Swapping():
            return "phase-swapping"
        case EveningOut():
            return "phase-evening-out"
    return "phase-over"


def _hint(sight: Sight[PartyView]) -> str | None:
    """What the die means just now, right above the button that rolls it."""
    say, party = sight.say, sight.game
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


def _prompt(sight: Sight[PartyView]) -> str:
    say, decisions = sight.say, sight.game.decisions
    if not decisions:
        return say("prompt-quick-collect")
    if len(decisions) == 1 and is_computer(decisions[0].player):
        return say("computer-up", name=sight.name(decisions[0].player))
    if len(decisions) == 1:
        asked = say(f"prompt-{decisions[0].task}", name=sight.name(decisions[0].player))
        return layout.lines(asked, layout.countdown(sight, sight.view.waiting[0]))
    if isinstance(sight.game.phase, EveningOut):
        holders = layout.roster(sight, [one.player for one in decisions], _PROMPT_ROOM)
        return say("prompt-holders", names=holders)
    rolling = [one.player for one in decisions if one.task is Task.ROLL]
    choosing = [one.player for one in decisions if one.task is not Task.ROLL]
    return layout.lines(
        *(
            say(key, names=layout.roster(sight, players, _PROMPT_ROOM * 2 // 3))
            for key, players in (("prompt-rollers", rolling), ("prompt-choosers", choosing))
            if players
        )
    )


async def _controls(sight: Sight[PartyView]) -> list[Row]:
    party = sight.game
    secret = button(sight, "secret")
    if isinstance(party.phase, Over):
        post = [secret, button(sight, "sent"), button(sight, "received")]
        return [post, [again_button(sight), host_button(sight)]]
    selects, first = await _turn_controls(sight)
    if len(party.hands) > HANDS_ON_THE_TABLE:
        first.append(button(sight, "hands"))
    first.append(secret)
    rest = [button(sight, "leave"), host_button(sight)]
    if len(selects) == 4:  # all five rows are taken
        return [*selects, [*first, *rest]]
    late = [] if party.bell_rang else [join_button(sight)]
    return [*selects, first, [*late, *rest]]


async def _turn_controls(sight: Sight[PartyView]) -> tuple[list[Row], list[Button[Any]]]:
    decisions, waiting = sight.game.decisions, sight.view.waiting
    if not decisions:
        return [], []
    alone = len(decisions) == 1
    if alone and decisions[0].task is not Task.ROLL and waiting[0].until is not None:
        _, selects = await pickers.picker(sight, waiting[0], decisions[0].task)
        return selects, [pickers.any_button(sight, waiting[0])]
    if isinstance(sight.game.phase, EveningOut):
        return [], [button(sight, "hand-over", style=ButtonStyle.primary)]
    # With several dice the button keeps one id: Discord fails a click whose id has just changed.
    turn = [waiting[0].number] if alone else []
    return [], [button(sight, "roll", *turn, style=ButtonStyle.primary, emoji="🎲")]


def _picture(sight: Sight[PartyView]) -> Picture:
    say, party, (roller, roll) = sight.say, sight.game, last_roll(sight)
    with_die = {one.player for one in party.decisions if one.task is not Task.HAND_OVER}
    away = sight.view.away
    seats = tuple(
        Seat(sight.label(hand.player), hand.gifts, hand.player in with_die, hand.player in away)
        for hand in party.hands
    )
    scene = TableScene(seats, party.centre, roll, _caption(sight, roller))
    # No more of the seats than alt text has room for.
    holdings = "; ".join(
        f"{seat.name}: {', '.join(naming.parcel_label(say, gift) for gift in seat.parcels)}"
        for seat in seats[:30]
        if seat.parcels
    )
    alt = say("table-alt", seats=len(seats), centre=len(party.centre))
    draw, quick = partial(draw_table, scene), len(seats) <= _QUICK_TO_DRAW
    return Picture("table.png", f"{alt} {holdings}".strip(), draw, framed=False, quick=quick)


def _caption(sight: Sight[PartyView], roller: Player) -> str:
    """Beside the die, so it names who rolled that. Whoever is up has the lit seat."""
    if sight.view.pause:
        return sight.say("caption-paused")
    seats = [hand.player for hand in sight.game.hands]
    if roller not in seats:
        return sight.say(_phase_key(sight.game))
    name = drawable(sight.label(roller)).strip() or f"#{seats.index(roller) + 1}"
    return sight.say("caption-rolled", name=name)
