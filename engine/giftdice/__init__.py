"""Gift Dice: an exchange whose gifts are played for with dice. Private."""

from engine.giftdice.actions import RefusalReason, check_options, check_timer
from engine.giftdice.duration import estimate, faster_setup
from engine.giftdice.game import GiftDice
from engine.giftdice.options import KINDS, PRESETS, Face, Mode, Options, dice_for
from engine.giftdice.standalone_timer import HiddenBell, Timer
from engine.giftdice.state import WRAPPINGS, Gift, Party, new_party
from engine.giftdice.view import PartyView, Task

__all__ = [
    "KINDS",
    "PRESETS",
    "WRAPPINGS",
    "Face",
    "Gift",
    "GiftDice",
    "HiddenBell",
    "Mode",
    "Options",
    "Party",
    "PartyView",
    "RefusalReason",
    "Task",
    "Timer",
    "check_options",
    "check_timer",
    "dice_for",
    "estimate",
    "faster_setup",
    "new_party",
]
