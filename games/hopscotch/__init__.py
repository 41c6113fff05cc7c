"""Hopscotch, for 1 to 6 players."""
