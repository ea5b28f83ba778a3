"""How the game's pieces look in text."""

from typing import Any

from engine.table import Player
from engine.wishwell import RaceView
from engine.wishwell.state import ACE
from ui.art.palette import PLUM
from ui.core.catalogue import Catalogue
from ui.core.components import option, selects
from ui.core.context import Context
from ui.core.controls import Press
from ui.core.messages import Card, Row
from ui.core.text import Drawn, Text, concat
from ui.wishwell.pictures import TOKEN_EMOJI


def panel(text: Text, title: str = "", **parts: Any) -> Card:
    return Card(text, int.from_bytes(PLUM), title, **parts)


def card(say: Catalogue, value: int) -> str:
    return say.plain("wishwell-ace") if value == ACE else str(value)


def with_token(context: Context[RaceView], player: Player) -> Text:
    """A player's name, behind their token while they have one."""
    token, name = context.game.token(player), context.name(player)
    if token is None:
        return name
    return concat(
        Drawn(f"token-{token.seat}", TOKEN_EMOJI[token.seat]), f"\N{NO-BREAK SPACE}{name}"
    )


def empty_spaces(context: Context[RaceView], press: Press) -> list[Row]:
    say = context.say
    options = [option(say("wishwell-space", space=one), one) for one in context.game.empty_spaces]
    return selects(context, press, prompt=say("wishwell-pick-space"), options=options, of="space")
