"""Cluedo, for 2 to 6 players."""
