"""Uno, for 2 to 10 players."""

from games.uno.bots import BOTS
from games.uno.game import from_position, new_game
from games.uno.habits import Habits
from games.uno.simulate import simulate, simulate_games

__all__ = ["BOTS", "Habits", "from_position", "new_game", "simulate", "simulate_games"]
