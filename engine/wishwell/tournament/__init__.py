"""The Wishing Well for more than six: heats, each in a room of its own, and a final. Private."""

from engine.wishwell.tournament.game import TournamentView, WellTournament
from engine.wishwell.tournament.state import Tournament, new_tournament

__all__ = ["Tournament", "TournamentView", "WellTournament", "new_tournament"]
