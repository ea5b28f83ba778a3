"""`My wishes`: their values, in private, and the choice of which to lay where."""

from engine.table import Reason, Refusal
from engine.wishwell import RaceView
from engine.wishwell.actions import Lay, RollAction
from engine.wishwell.state import Laying, Rolling
from service.errors import Refused
from ui.core.click import Click
from ui.core.components import button, option, selects
from ui.core.context import Context
from ui.core.controls import Controls, Trait
from ui.core.messages import ButtonStyle, Message, Row
from ui.core.panels import entry_buttons
from ui.core.text import Text, bold, join, paragraphs
from ui.links import own_link
from ui.lobby import narration as own_narration
from ui.wishwell import narration
from ui.wishwell.labels import card, empty_spaces

controls = Controls()


@controls.add("wishes", Trait.MOVE)
async def show(click: Click[RaceView]) -> None:
    context = await click.player_context()
    say, turn = context.say, _turn_to_lay(context)
    if turn is None:
        extras = [*own_link.extras(context), *own_narration.extras(context)]
        await click.panel(Message(_hand(context), rows=entry_buttons(context, extras)))
    elif len(context.game.own_wishes) == 1:
        await click.panel(_where(context, turn, wish=0))
    else:
        question = say("wishwell-double-which" if _is_rolling(context) else "wishwell-lay-which")
        await click.panel(Message(paragraphs(_hand(context), question), rows=which(context)))


def which(context: Context[RaceView]) -> list[Row]:
    """The viewer's wishes to choose from, if they may lay one now."""
    say, hand = context.say, context.game.own_wishes
    if (turn := _turn_to_lay(context)) is None:
        return []
    by_value = sorted(range(len(hand)), key=hand.__getitem__)
    options = [option(card(say, hand[wish]), wish) for wish in by_value]
    prompt = say("wishwell-pick-wish")
    return selects(context, choose(turn), prompt=prompt, options=options, of="wish")


@controls.add("wish")
async def choose(click: Click[RaceView], turn: int) -> None:
    context = await click.player_context()
    if context.view.pause:
        raise Refused(Refusal(Reason.PAUSED))
    if turn != _turn_to_lay(context) or click.inputs.picked not in range(
        len(context.game.own_wishes)
    ):
        raise Refused(Refusal(Reason.STALE))
    await click.panel(_where(context, turn, click.inputs.picked))


@controls.add("wish-at")
async def lay_at(click: Click[RaceView], turn: int, wish: int) -> None:
    await _lay(click, turn, Lay(wish, click.inputs.picked))


@controls.add("wish-anywhere")
async def lay_anywhere(click: Click[RaceView], turn: int, wish: int) -> None:
    await _lay(click, turn, Lay(wish))


async def _lay(click: Click[RaceView], turn: int, lay: Lay) -> None:
    before = await click.context()
    doubling, room = _is_rolling(before), before.view.room
    await click.act(RollAction(lay) if doubling else lay, seen=turn)
    context = await click.context()
    hand = _hand(context)
    if context.view.room != room:  # the roll won the last heat, and the final has begun
        record, hand = await click.record(), ""
        context = click.presenter.public_context(record, room, context.say.locale)
    roll = context.game.last_roll
    news = narration.tell(context, roll, 0) if doubling and roll else context.say("wishwell-laid")
    await click.panel(Message(paragraphs(news, hand)))


def _turn_to_lay(context: Context[RaceView]) -> int | None:
    """The number of the viewer's turn, if it lets them lay a wish."""
    viewer, phase = context.view.viewer, context.game.phase
    token, turn = context.game.token(viewer), context.view.waiting_for(viewer)
    if token is None or turn is None or context.view.pause:
        return None
    may_lay = isinstance(phase, Laying) or (_is_rolling(context) and token.may_double)
    return turn.number if may_lay else None


def _is_rolling(context: Context[RaceView]) -> bool:
    return isinstance(context.game.phase, Rolling)


def _hand(context: Context[RaceView]) -> Text:
    hand = sorted(context.game.own_wishes)
    values = join(", ", (bold(card(context.say, value)) for value in hand))
    return context.say("wishwell-hand", number=len(hand), values=values)


def _where(context: Context[RaceView], turn: int, wish: int) -> Message:
    say = context.say
    key = "wishwell-double-where" if _is_rolling(context) else "wishwell-lay-where"
    question = say(key, card=card(say, context.game.own_wishes[wish]))
    label, style = say("button-wishwell-anywhere"), ButtonStyle.PRIMARY
    anywhere = button(context, lay_anywhere(turn, wish), label=label, style=style)
    rows = [*empty_spaces(context, lay_at(turn, wish)), [anywhere]]
    return Message(paragraphs(_hand(context), question), rows=rows)
