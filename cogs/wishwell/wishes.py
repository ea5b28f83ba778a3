"""`My wishes`: their values, in private, and the choice of which to lay where."""

from discord import ButtonStyle

from bot.render.context import Context
from bot.render.draft import Draft
from bot.tables import Refused
from cogs.table.click import Click
from cogs.table.components import button, option, selects
from cogs.table.control_ids import Route, bare, route
from cogs.table.layout import paragraphs
from cogs.wishwell import controls, narration, pickers
from cogs.wishwell.labels import card
from engine.table import Reason, Refusal
from engine.wishwell import RaceView
from engine.wishwell.actions import Lay, Roll
from engine.wishwell.state import Laying, Rolling


async def show(click: Click[RaceView]) -> None:
    context = await click.player_context()
    say, hand, turn = context.say, context.game.own_wishes, _turn_to_lay(context)
    if turn is None:
        await click.panel(Draft(_hand(context)))
    elif len(hand) == 1:
        await click.panel(_where(context, turn, wish=0))
    else:
        by_value = sorted(range(len(hand)), key=hand.__getitem__)
        options = [option(card(say, hand[wish]), wish) for wish in by_value]
        rows = selects(
            context, controls.Wish(turn), prompt=say("wishwell-pick-wish"), options=options
        )
        question = say("wishwell-double-which" if _is_rolling(context) else "wishwell-lay-which")
        await click.panel(Draft(paragraphs(_hand(context), question), rows=rows))


async def choose(click: Click[RaceView], control: controls.Wish) -> None:
    context, turn = await click.player_context(), control.turn
    if context.view.pause:
        raise Refused(Refusal(Reason.PAUSED))
    if turn != _turn_to_lay(context) or click.picked not in range(len(context.game.own_wishes)):
        raise Refused(Refusal(Reason.STALE))
    await click.panel(_where(context, turn, click.picked))


async def _lay(click: Click[RaceView], turn: int, lay: Lay) -> None:
    before = await click.context()
    doubling, room = _is_rolling(before), before.view.room
    await click.act(Roll(lay) if doubling else lay, seen=turn)
    context = await click.context()
    hand = _hand(context)
    if context.view.room != room:  # the roll won the last heat, and the final has begun
        games, record, hand = click.service.games, await click.record(), ""
        context = games.public_context(click.presenter, record, room, context.say.language)
    roll = context.game.last_roll
    news = narration.tell(context, roll, 0) if doubling and roll else context.say("wishwell-laid")
    await click.panel(Draft(paragraphs(news, hand)))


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


def _hand(context: Context[RaceView]) -> str:
    hand = sorted(context.game.own_wishes)
    values = ", ".join(f"**{card(context.say, value)}**" for value in hand)
    return context.say("wishwell-hand", number=len(hand), values=values)


def _where(context: Context[RaceView], turn: int, wish: int) -> Draft:
    say = context.say
    key = "wishwell-double-where" if _is_rolling(context) else "wishwell-lay-where"
    question = say(key, card=card(say, context.game.own_wishes[wish]))
    label, style = say("button-wishwell-anywhere"), ButtonStyle.primary
    anywhere = button(context, controls.WishAnywhere(turn, wish), label=label, style=style)
    rows = [*pickers.empty_spaces(context, controls.WishAt(turn, wish)), [anywhere]]
    return Draft(paragraphs(_hand(context), question), rows=rows)


ROUTES: tuple[Route[RaceView], ...] = (
    bare(controls.Wishes, show),
    route(controls.Wish, choose),
    route(controls.WishAt, lambda click, on: _lay(click, on.turn, Lay(on.wish, click.picked))),
    route(controls.WishAnywhere, lambda click, on: _lay(click, on.turn, Lay(on.wish))),
)
