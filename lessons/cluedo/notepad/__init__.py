"""The detective's notepad, for the table, the lessons and a game with the cardboard set."""

from lessons.cluedo.notepad.answers import Odds, odds_of
from lessons.cluedo.notepad.pad import Notepad

__all__ = ["Notepad", "Odds", "odds_of"]
