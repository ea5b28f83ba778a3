"""Each event of a race as a sentence."""

from collections.abc import Iterable
from typing import assert_never

from engine.wishwell import RaceView
from engine.wishwell.events import Declined, Laid, PutBack, RaceLine, Rolled, Seated, Took, Won
from ui.core.context import Context
from ui.core.text import Text, concat, join
from ui.wishwell.labels import with_token


def tell(context: Context[RaceView], line: RaceLine, place: int) -> Text:
    say = context.say
    if isinstance(line, Seated):
        order = join(", ", (with_token(context, player) for player in line.order))
        return say.one_of("wishwell-line-seated", place, order=order)
    name = context.name(line.player)
    match line:
        case Rolled():
            return _roll(context, line, place)
        case Took(_, spaces) | PutBack(_, spaces):
            key = "wishwell-line-took" if isinstance(line, Took) else "wishwell-line-put-back"
            return say.one_of(key, place, name=name, number=len(spaces), spaces=listed(spaces))
        case Declined():
            return say.one_of("wishwell-line-declined", place, name=name)
        case Laid(_, space):
            return say.one_of("wishwell-line-laid", place, name=name, space=space)
        case Won():
            return say.one_of("wishwell-line-won", place, name=name)
        case _:
            assert_never(line)


def listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def dice(roll: Rolled) -> str:
    thrown = " + ".join(map(str, roll.dice))
    return thrown if roll.laid_on is None else f"({thrown}) × 2"


def _roll(context: Context[RaceView], roll: Rolled, place: int) -> Text:
    say, name = context.say, context.name(roll.player)
    key = roll.landing.value.replace("_", "-")
    if _is_face_down_again(context, roll):
        key = "earlier" if roll.reached == roll.ends_on else "earlier-sent-back"
    elif roll.earned and key == "too-high":
        key = "too-high-doubles"
    sentence = say.one_of(
        f"wishwell-roll-{key}",
        place,
        name=name,
        dice=dice(roll),
        origin=roll.origin,
        space=roll.reached,
        end=roll.ends_on,
        card=roll.card or 0,
        number=roll.earned,
    )
    if roll.laid_on is None:
        return sentence
    return concat(sentence, " ", say("wishwell-doubled", space=roll.laid_on))


def _is_face_down_again(context: Context[RaceView], roll: Rolled) -> bool:
    """Memory pays only if the last few moves do not remember for you. A narration must tell all."""
    view = context.view
    hidden = not (context.game.face_up or view.pace.narrate or view.is_listening)
    return hidden and roll.card is not None and roll != context.game.last_roll
