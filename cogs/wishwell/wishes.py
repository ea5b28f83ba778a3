"""`My wishes`: their values, in private, and the choice of which to lay where."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.screen import Screen
from bot.session import Refused
from bot.sight import Sight
from cogs.table.click import Click
from cogs.table.controls import button, option, selects
from cogs.table.layout import paragraphs
from cogs.table.presenter import Handler
from cogs.wishwell import choices, narration
from cogs.wishwell.looks import card
from engine.table import Reason, Refusal
from engine.wishwell import RaceView
from engine.wishwell.deeds import Lay, Roll
from engine.wishwell.state import Laying, Rolling


async def show(click: Click[RaceView]) -> None:
    sight = await click.player_sight()
    say, hand, turn = sight.say, sight.game.own_wishes, _turn_to_lay(sight)
    if turn is None:
        await click.panel(Screen(_hand(sight)))
    elif len(hand) == 1:
        await click.panel(_where(sight, turn, wish=0))
    else:
        by_value = sorted(range(len(hand)), key=hand.__getitem__)
        options = [option(card(say, hand[wish]), wish) for wish in by_value]
        rows = selects(sight, "wish", turn, prompt=say("wishwell-pick-wish"), options=options)
        question = say("wishwell-double-which" if _is_rolling(sight) else "wishwell-lay-which")
        await click.panel(Screen(paragraphs(_hand(sight), question), rows=rows))


async def choose(click: Click[RaceView]) -> None:
    sight, turn = await click.player_sight(), click.number(0)
    if sight.view.pause:
        raise Refused(Refusal(Reason.PAUSED))
    if turn != _turn_to_lay(sight) or click.picked not in range(len(sight.game.own_wishes)):
        raise Refused(Refusal(Reason.STALE))
    await click.panel(_where(sight, turn, click.picked))


async def _lay(click: Click[RaceView], space: int | None) -> None:
    lay, doubling = Lay(click.number(1), space), _is_rolling(await click.sight())
    await click.act(Roll(lay) if doubling else lay, seen=click.number(0))
    sight = await click.sight()
    roll = sight.game.last_roll
    news = narration.tell(sight, roll, 0) if doubling and roll else sight.say("wishwell-laid")
    await click.panel(Screen(paragraphs(news, _hand(sight))))


def _turn_to_lay(sight: Sight[RaceView]) -> int | None:
    """The number of the viewer's turn, if it lets them lay a wish."""
    viewer, phase = sight.view.viewer, sight.game.phase
    token, turn = sight.game.token(viewer), sight.view.waiting_for(viewer)
    if token is None or turn is None or sight.view.pause:
        return None
    may_lay = isinstance(phase, Laying) or (_is_rolling(sight) and token.may_double)
    return turn.number if may_lay else None


def _is_rolling(sight: Sight[RaceView]) -> bool:
    return isinstance(sight.game.phase, Rolling)


def _hand(sight: Sight[RaceView]) -> str:
    hand = sorted(sight.game.own_wishes)
    values = ", ".join(f"**{card(sight.say, value)}**" for value in hand)
    return sight.say("wishwell-hand", number=len(hand), values=values)


def _where(sight: Sight[RaceView], turn: int, wish: int) -> Screen:
    say = sight.say
    key = "wishwell-double-where" if _is_rolling(sight) else "wishwell-lay-where"
    question = say(key, card=card(say, sight.game.own_wishes[wish]))
    label, style = say("button-wishwell-anywhere"), ButtonStyle.primary
    anywhere = button(sight, "wish-anywhere", turn, wish, label=label, style=style)
    rows = [*choices.empty_spaces(sight, "wish-at", turn, wish), [anywhere]]
    return Screen(paragraphs(_hand(sight), question), rows=rows)


VERBS: Mapping[str, Handler[RaceView]] = {
    "wishes": show,
    "wish": choose,
    "wish-at": lambda click: _lay(click, click.picked),
    "wish-anywhere": lambda click: _lay(click, None),
}
