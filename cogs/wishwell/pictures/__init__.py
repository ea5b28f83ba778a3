"""Pictures of The Wishing Well: pure functions from a scene to a PNG."""

from cogs.art.festive import Banner
from cogs.wishwell.pictures.board import draw_board
from cogs.wishwell.pictures.invitation import draw_invitation
from cogs.wishwell.pictures.scenes import TOKEN_EMOJI, BoardScene, Token

__all__ = ["TOKEN_EMOJI", "Banner", "BoardScene", "Token", "draw_board", "draw_invitation"]
