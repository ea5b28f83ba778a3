"""The table's message during a race and after it."""

from functools import partial
from typing import assert_never

from engine.table import NOBODY, Player
from engine.wishwell import RaceView
from engine.wishwell.state import Finished, FirstWishes, Laying, Lobby, Rolling, Taking
from engine.wishwell.view import TokenView
from ui.art.names import caption_name, drawn_name
from ui.core.context import Context
from ui.core.layout import call_to_move, pinging, standstill
from ui.core.messages import Message, Picture
from ui.core.text import Text, concat, join, lines, paragraphs, small, subheading
from ui.wishwell import moves
from ui.wishwell.labels import card, panel, with_token
from ui.wishwell.narration import dice, listed
from ui.wishwell.pictures import TOKEN_EMOJI, BoardScene, Token, draw_board


def board(
    context: Context[RaceView], last_moves: Text, title: Text = "", closing: Text = ""
) -> Message:
    """The newest move and what happens next come last: on a phone, beside the buttons.

    A tournament gives its races a `title`, and a `closing` in place of what happens next.
    """
    standings = (small(_standing(context, token)) for token in context.game.tokens)
    draw = partial(draw_board, _scene(context))
    closing = closing or standstill(context) or _what_next(context)
    return Message(
        lines(subheading(title or context.say("wishwell-title")), *standings),
        cards=[panel(paragraphs(last_moves, closing))],
        rows=moves.on_the_table(context),
        pictures=[Picture("board.png", _describe(context), draw, card=None, quick=True)],
    )


def announce_winner(context: Context[RaceView], winner: Player, key: str) -> list[Message]:
    return [pinging(context, [winner], context.say(key, name=with_token(context, winner)))]


def _standing(context: Context[RaceView], token: TokenView) -> Text:
    say = context.say
    if context.game.phase == Finished(token.player) and token.homeward and not token.space:
        key = "wishwell-standing-home"
    else:
        key = "wishwell-standing-homeward" if token.homeward else "wishwell-standing-outbound"
    standing = say(key, name=context.name(token.player), space=token.space, number=token.wish_count)
    away = say("wishwell-away") if token.player in context.view.away else ""
    return concat(f"{TOKEN_EMOJI[token.seat]} ", join(" · ", (standing, away)))


def _what_next(context: Context[RaceView]) -> Text:
    say, waiting = context.say, context.view.waiting
    match phase := context.game.phase:
        case Lobby():
            return ""
        case Finished(winner):
            return say("wishwell-winner", name=with_token(context, winner)) if winner else ""
        case FirstWishes():
            names = join(", ", (with_token(context, each.player) for each in waiting))
            task = say("wishwell-next-first-wish", names=names)
        case Rolling(player):
            task = say(_way_to_roll(context.game.token(player)), name=with_token(context, player))
        case Taking(player, owed):
            task = say("wishwell-next-take", name=with_token(context, player), number=owed)
        case Laying(player):
            task = say("wishwell-next-lay", name=with_token(context, player))
        case _:
            assert_never(phase)
    longest = max(waiting, key=lambda each: each.until or 0)
    return call_to_move(context, longest, task)


def _way_to_roll(token: TokenView | None) -> str:
    if token and token.may_double:
        return "wishwell-next-roll-or-double"
    return "wishwell-next-roll-one" if token and token.one_die else "wishwell-next-roll"


def _scene(context: Context[RaceView]) -> BoardScene:
    game, roll, phase = context.game, context.game.last_roll, context.game.phase
    mover = game.token(phase.player) if isinstance(phase, Rolling | Taking | Laying) else None
    winner = game.token(phase.winner or NOBODY) if isinstance(phase, Finished) else None
    return BoardScene(
        tokens=tuple(
            Token(
                each.seat,
                drawn_name(context, each.player),
                each.space,
                each.homeward,
                each.wish_count,
            )
            for each in game.tokens
        ),
        gaps=frozenset(game.empty_spaces),
        face_up=tuple((turned.space, turned.value) for turned in game.turned),
        turned=roll.reached if roll and roll.card else None,
        dice=roll.dice if roll else (),
        doubled=roll is not None and roll.laid_on is not None,
        turn=mover.seat if mover else None,
        winner=winner.seat if winner else None,
        caption=_caption(context),
        ace=context.say.plain("wishwell-ace-letter"),
    )


def _caption(context: Context[RaceView]) -> str:
    say, roll, phase = context.say.plain, context.game.last_roll, context.game.phase
    if isinstance(phase, Finished) and phase.winner:
        return say("wishwell-caption-winner", name=caption_name(context, phase.winner))
    if roll is None:
        first = isinstance(phase, FirstWishes)
        return say("wishwell-caption-first-wish" if first else "wishwell-title")
    if roll.ends_on != roll.reached:
        key = "wishwell-caption-back"
    else:
        key = "wishwell-caption-stays" if roll.ends_on == roll.origin else "wishwell-caption-moves"
    return say(key, name=caption_name(context, roll.player), space=roll.ends_on)


def _describe(context: Context[RaceView]) -> str:
    """All that the picture shows and the text does not."""
    say, game = context.say, context.game
    showing = ", ".join(f"{each.space} ({card(say, each.value)})" for each in game.turned)
    sentences = (
        say.plain("wishwell-board-alt"),
        game.last_roll and say.plain("wishwell-board-alt-dice", dice=dice(game.last_roll)),
        game.empty_spaces
        and say.plain("wishwell-board-alt-empty", spaces=listed(game.empty_spaces)),
        showing and say.plain("wishwell-board-alt-face-up", cards=showing),
    )
    return " ".join(sentence for sentence in sentences if sentence)
