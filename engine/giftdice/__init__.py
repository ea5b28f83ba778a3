"""Gift Dice: the game, and the organising around it. Private."""

from engine.giftdice.game import GiftDice
from engine.giftdice.options import PRESETS, Face, Mode, Options, dice_for
from engine.giftdice.pace import estimate, faster_setup
from engine.giftdice.refusals import NoDraw, Why, check_options, check_timer
from engine.giftdice.state import (
    WRAPPINGS,
    Exclusion,
    Gift,
    Household,
    Kind,
    Mutual,
    Obstacle,
    OneWay,
    Party,
    new_party,
)
from engine.giftdice.timer import HiddenBell, Timer
from engine.giftdice.view import PartyView, Task

__all__ = [
    "PRESETS",
    "WRAPPINGS",
    "Exclusion",
    "Face",
    "Gift",
    "GiftDice",
    "HiddenBell",
    "Household",
    "Kind",
    "Mode",
    "Mutual",
    "NoDraw",
    "Obstacle",
    "OneWay",
    "Options",
    "Party",
    "PartyView",
    "Task",
    "Timer",
    "Why",
    "check_options",
    "check_timer",
    "dice_for",
    "estimate",
    "faster_setup",
    "new_party",
]
