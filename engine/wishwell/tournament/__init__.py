"""The Wishing Well for more than six: heats, each in a room of its own, and a final. Private."""

from engine.wishwell.tournament.game import WellTournament
from engine.wishwell.tournament.state import Tournament, new_tournament
from engine.wishwell.tournament.view import TournamentView

__all__ = ["Tournament", "TournamentView", "WellTournament", "new_tournament"]
