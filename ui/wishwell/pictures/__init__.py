"""Pictures of The Wishing Well: pure functions from a scene to a PNG."""

from ui.art.festive import Banner
from ui.wishwell.pictures.board import TOKEN_EMOJI, BoardScene, Token, draw_board
from ui.wishwell.pictures.invitation import draw_invitation

__all__ = ["TOKEN_EMOJI", "Banner", "BoardScene", "Token", "draw_board", "draw_invitation"]
