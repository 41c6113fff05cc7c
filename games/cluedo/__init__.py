"""Cluedo, for 2 to 6 players."""

from games.cluedo.bots import BOTS
from games.cluedo.detective import Contradiction, solve
from games.cluedo.game import new_game

__all__ = ["BOTS", "Contradiction", "new_game", "solve"]
