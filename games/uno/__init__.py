"""Uno, for 2 to 10 players."""

from games.uno.bots import BOTS
from games.uno.game import from_position, new_game

__all__ = ["BOTS", "from_position", "new_game"]
