"""The Wishing Well: a race along a spiral of cards and back. Private."""

from engine.wishwell.game import WishingWell
from engine.wishwell.state import Race, new_game
from engine.wishwell.view import RaceView

__all__ = ["Race", "RaceView", "WishingWell", "new_game"]
