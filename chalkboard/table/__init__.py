"""A table at which any of the games is played: seats, turns, bots, undo, saving and set-up."""
