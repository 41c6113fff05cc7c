"""Hopscotch, for 1 to 6 players."""

from games.hopscotch.bots import BOTS
from games.hopscotch.game import new_game
from games.hopscotch.race import expected_turns, win_chances

__all__ = ["BOTS", "expected_turns", "new_game", "win_chances"]
