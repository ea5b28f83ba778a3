"""A plain Secret Santa: an exchange with no game. Private."""

from engine.secretsanta.game import SecretSanta
from engine.secretsanta.state import Santa, new_game
from engine.secretsanta.view import SantaView

__all__ = ["Santa", "SantaView", "SecretSanta", "new_game"]
