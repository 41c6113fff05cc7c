"""Hopscotch's part of tests/games/test_contract.py."""

from games.hopscotch import moves

OPTION_SETS = [
    {"players": 2, "classes": 3, "equal_turns": True},
    {"players": 1, "court": "two_one", "skip_stone": True, "side": 40, "skills": "expert"},
    {"players": 6, "variant": "kick", "arc": "swamp", "classes": 2, "exams": True},
    {"players": 2, "variant": "varied", "skills": [{"across": 20, "along": 30, "slip": 2}, "beginner"]},
    {"players": 3, "court": "two_one", "arc": "cauldron", "challenges": True, "classes": 1, "exams": ["toe"]},
]
NEAR_MISSES = [
    *("throw 0 250", "throw 0 250 from 5", "throw 0.5 250", "throw 0 250 timing 101", "pick", "nudge"),
    *("hop 1 left", "hop 1-2 both", "hop 3-4 left", "hop 1-9 both", "hop arc both", "hop 11 left"),
    *("turn 9-10 both", "kick 2 right", "kick 0 right", "hop out both timing 0"),
]


def near_misses(game):
    return NEAR_MISSES


def is_point(text):
    """A stone may be aimed anywhere and a foot put anywhere; only the sensible places are listed."""
    return moves.read(text) is not None


def conserved(game):
    return len(game.stages), all(1 <= stage <= game.options.stages + 1 for stage in game.stages)


def rearranged(game, seat, rng):
    return game  # nothing is hidden but the seed
