"""How the game's pieces look in text."""

import discord

from bot.render.catalogue import Catalogue
from bot.render.context import Context
from cogs.art.palette import PLUM
from cogs.wishwell.pictures import TOKEN_EMOJI
from engine.table import Player
from engine.wishwell import RaceView
from engine.wishwell.state import ACE


def panel(description: str, title: str | None = None) -> discord.Embed:
    return discord.Embed(
        title=title, description=description, colour=discord.Colour.from_rgb(*PLUM)
    )


def card(say: Catalogue, value: int) -> str:
    return say("wishwell-ace") if value == ACE else str(value)


def with_token(context: Context[RaceView], player: Player) -> str:
    """A player's name, behind their token while they have one."""
    token, name = context.game.token(player), context.name(player)
    return f"{TOKEN_EMOJI[token.seat]}\N{NO-BREAK SPACE}{name}" if token else name
