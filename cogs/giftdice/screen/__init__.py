"""Gift Dice on the big screen."""

from cogs.giftdice.screen.party import PartyScenery
from cogs.giftdice.screen.timer import TimerScenery

__all__ = ["PartyScenery", "TimerScenery"]
