"""The Wishing Well on the big screen."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TypeVar

from engine.table import Player, Stage
from engine.wishwell import RaceView
from engine.wishwell.events import Rolled
from engine.wishwell.rules import MAX_PLAYERS
from engine.wishwell.state import ACE, Finished, FirstWishes, Laying, Rolling, Taking
from engine.wishwell.view import TokenView
from ui.art.svg import Drawing
from ui.core import scenes
from ui.core.context import Context
from ui.core.layout import Narrator, status
from ui.core.scenes import Caption, Lobby, Notice, Part, Rule, Scene
from ui.core.text import Text, concat, split_lines
from ui.wishwell.pictures import pieces
from ui.wishwell.pictures.invitation import draw_pieces

V = TypeVar("V", bound=RaceView)


class Runner(Part, frozen=True):
    player: Player
    seat: int
    name: str
    space: int
    homeward: bool
    wishes: int
    up: bool
    until: float | None
    next: bool
    away: bool
    won: bool


class ShownRoll(Part, frozen=True):
    place: int
    seat: int
    dice: Sequence[int]
    doubled: bool
    origin: int
    reached: int
    ends_on: int
    card: str
    landing: str


class Race(Scene, frozen=True, tag="race"):
    runners: Sequence[Runner]
    gaps: Sequence[int]
    face_up: Mapping[int, str]
    roll: ShownRoll | None
    """The newest, while it is among the last few moves."""
    dice: Sequence[int]
    call: Caption
    prompt: Caption
    victory: str


DRAWINGS = {
    **{f"token-{at}": Drawing(partial(pieces.draw_token, seat=at)) for at in range(MAX_PLAYERS)},
    "banner-well": Drawing(draw_pieces, (0, 16, 720, 244)),
    "home": Drawing(pieces.draw_start),
    "well": Drawing(pieces.draw_well),
}


def lobby(context: Context[RaceView], subtitle: Text, most: int, note: Text) -> Lobby | Notice:
    say, view = context.say, context.view
    heading = scenes.heading(context, say("wishwell-title"))
    if view.stage is Stage.OVER:
        return Notice(heading, "banner-well", Caption(status(context)))
    rules = zip(("well", "die-5", "sparkle"), split_lines(say("wishwell-in-short")), strict=False)
    return Lobby(
        heading,
        banner="banner-well",
        details=[Caption(subtitle)],
        how_to_join=scenes.how_to_join(context),
        rules=[Rule(art, Caption(line)) for art, line in rules],
        count=Caption(say("wishwell-players", number=len(view.players), most=most)),
        guests=scenes.guests(context, view.players),
        note=Caption(note),
        roll_call=scenes.called_roll(context),
    )


def race(narrate: Narrator[V], context: Context[V], subtitle: Text = "") -> Race:
    game, phase = context.game, context.game.phase
    winner = phase.winner if isinstance(phase, Finished) else None
    told = [narrate(context, line, place) for place, line in context.view.recent[-1:]]
    return Race(
        scenes.heading(context, context.say("wishwell-title"), subtitle),
        runners=[_runner(context, token, winner) for token in game.tokens],
        gaps=game.empty_spaces,
        face_up={each.space: _rank(context, each.value) for each in game.turned},
        roll=_roll(context),
        dice=game.last_roll.dice if game.last_roll else (),
        call=Caption(concat(*told)),
        prompt=Caption(_prompt(context)),
        victory=context.say.plain("wishwell-caption-winner", name=context.name(winner))
        if winner
        else "",
    )


def _runner(context: Context[RaceView], token: TokenView, winner: Player | None) -> Runner:
    waiting = context.view.waiting_for(token.player)
    return Runner(
        token.player,
        token.seat,
        context.name(token.player),
        token.space,
        token.homeward,
        token.wish_count,
        up=waiting is not None,
        until=waiting.until if waiting else None,
        next=token.player == _next(context.game),
        away=token.player in context.view.away,
        won=token.player == winner,
    )


def _next(game: RaceView) -> Player | None:
    players = [token.player for token in game.tokens]
    if not isinstance(game.phase, Rolling | Taking | Laying):
        return None
    return players[(players.index(game.phase.player) + 1) % len(players)]


def _roll(context: Context[RaceView]) -> ShownRoll | None:
    rolls = [(place, line) for place, line in context.view.recent if isinstance(line, Rolled)]
    if not rolls or (token := context.game.token(rolls[-1][1].player)) is None:
        return None
    place, roll = rolls[-1]
    return ShownRoll(
        place,
        token.seat,
        roll.dice,
        roll.laid_on is not None,
        roll.origin,
        roll.reached,
        roll.ends_on,
        _rank(context, roll.card) if roll.card else "",
        roll.landing.value,
    )


def _rank(context: Context[RaceView], value: int) -> str:
    return context.say.plain("wishwell-ace-letter") if value == ACE else str(value)


def _prompt(context: Context[RaceView]) -> Text:
    say = context.say
    match context.game.phase:
        case FirstWishes():
            return say("wishwell-caption-first-wish")
        case Rolling(player):
            return say("screen-up-roll", name=context.name(player))
        case Taking(player):
            return say("screen-up-wish", name=context.name(player))
        case Laying(player):
            return say("screen-up-lay", name=context.name(player))
        case Finished(winner) if winner:
            return say("wishwell-caption-winner", name=context.name(winner))
    return status(context)
