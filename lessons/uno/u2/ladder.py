"""The puzzles, by the step that they belong to. The learner's hand comes first."""

from __future__ import annotations

from chalkboard.player.puzzles import SOLVED
from games.core import Move
from lessons.uno.u2.puzzle import FOX, OWL, puzzle

HEAD_START = 440  # the learner's score before the last puzzle

MATCH = (
    puzzle(
        "number",
        "green-5",
        ["red-5 red-2 yellow-skip blue-8", 4, 5],
        "play red-5",
        {"play *": SOLVED, "draw": "drew"},
        pile="blue-1",
    ),
    puzzle(
        "symbol",
        "yellow-skip",
        ["green-3 blue-skip blue-reverse wild", 5, 3],
        "play blue-skip",
        {"play blue-skip": SOLVED, "play wild *": "wild", "draw": "drew"},
        pile="red-1",
    ),
    puzzle(
        "block",
        "red-4",
        ["red-9 yellow-1 green-4 blue-4", "green-9", 4],
        "play blue-4",
        {"play blue-4": SOLVED, "play red-9": "number", "play green-4": "color", "draw": "drew"},
        pile="yellow-7",
        replies=[Move(FOX, "play green-9")],
    ),
)

DRAW = (
    puzzle(
        "stuck",
        "blue-6",
        ["red-1 yellow-3 green-8", 4, 4],
        "draw, play yellow-6",
        {"draw, play *": SOLVED, "draw, pass": "kept"},
        pile="yellow-6",
    ),
    puzzle(
        "wait",
        "blue-2",
        ["red-1 yellow-2 green-8", "yellow-5", 4],
        "draw, pass",
        {"draw, pass": SOLVED, "play *": "played", "draw, play *": "drawn"},
        pile="blue-5",
        replies=[Move(FOX, "play yellow-5")],
    ),
)

ACTIONS = (
    puzzle(
        "skip",
        "red-4",
        ["red-7 red-skip red-reverse blue-2", 1, 6, 2],
        "play red-skip",
        {"play red-skip": SOLVED, "play red-reverse": "reverse", "play red-7": "plain", "draw": "drew"},
        pile="green-1",
    ),
    puzzle(
        "reverse",
        "green-6",
        ["green-1 green-skip green-reverse green-draw2", 1, 1, 7],
        "play green-reverse",
        {
            "play green-reverse": SOLVED,
            "play green-skip": "skip",
            "play green-draw2": "draw2",
            "play green-1": "plain",
            "draw": "drew",
        },
        pile="red-2",
    ),
    puzzle(
        "again",
        "red-3",
        ["red-8 red-draw2 yellow-1 green-5", 2],
        "play red-draw2, play red-8",
        {"play red-draw2, play *": SOLVED, "play red-8": "plain", "*draw": "drew"},
        pile="blue-1 green-7 yellow-4",
    ),
)

WILDS = (
    puzzle(
        "color",
        "yellow-9",
        ["green-4 blue-2 blue-7 wild", "blue-5", 4],
        "play wild green",
        {"play wild green": SOLVED, "play wild blue": "theirs", "play wild *": "nobodys", "draw": "drew"},
        pile="red-1",
        replies=[Move(FOX, "play blue-5")],
    ),
    puzzle(
        "honest",
        "red-5",
        ["red-skip green-8 blue-5 wild4", 2],
        "play red-skip, play wild4 blue",
        {
            "play red-skip, play wild4 *": SOLVED,
            "play wild4 *": "bluff",
            "play blue-5": "plain",
            "*draw": "drew",
        },
        pile="yellow-1",
        replies=[Move(FOX, "challenge")],
    ),
)

CHALLENGE = (
    puzzle(
        "guilty",
        "green-8",
        ["red-3 blue-6 blue-draw2 wild4", 4, "wild4 green-3 blue-1"],
        "challenge",
        {"challenge": SOLVED, "accept": "accepted"},
        replies=[Move(OWL, "play wild4 blue")],
        to_move=OWL,
    ),
    puzzle(
        "innocent",
        "yellow-8",
        ["red-3 green-6 blue-4", 4, "wild4 blue-8 wild"],
        "accept",
        {"accept": SOLVED, "challenge": "challenged"},
        replies=[Move(OWL, "play wild4 blue")],
        to_move=OWL,
    ),
)

CALL = (
    puzzle(
        "call",
        "blue-3",
        ["red-4 blue-9", 4, 3],
        "uno, play blue-9",
        {"uno, play *": SOLVED, "play *, uno": SOLVED, "play *": "caught", "*draw": "drew"},
        pile="green-1 yellow-6",
        replies=[Move(FOX, "catch 0")],
    ),
    puzzle(
        "catch",
        "red-6",
        ["red-9 red-draw2 green-2 blue-1", 4, "red-2 wild"],
        "catch 2",
        {"catch 2": SOLVED, "play red-draw2": "draw2", "play *": "played", "draw": "drew"},
        pile="yellow-5",
        replies=[Move(OWL, "play red-2")],
        to_move=OWL,
    ),
)

NEW_WILDS = (
    puzzle(
        "swap",
        "green-7",
        ["red-1 yellow-4 yellow-8 green-2 blue-9 swap", 4, 2, 6],
        "play swap green 2",
        {
            "play swap * 2": SOLVED,
            "play swap * 1": "neighbour",
            "play swap * 3": "bigger",
            "play green-2": "plain",
            "draw": "drew",
        },
        pile="red-5",
        deck="swap",
    ),
    puzzle(
        "shuffle",
        "red-2",
        ["red-6 red-draw2 yellow-3 green-9 blue-1 blue-7 shuffle", 1, 2],
        "play shuffle red",
        {"play shuffle *": SOLVED, "play red-draw2": "draw2", "play red-6": "plain", "draw": "drew"},
        pile="green-5",
        deck="shuffle",
    ),
    puzzle(
        "custom",
        "blue-4",
        ["red-8 green-3 blue-draw2 wild custom-1", 1, 1],
        "play custom-1 red",
        {"play custom-1 *": SOLVED, "play blue-draw2": "draw2", "play wild *": "wild", "draw": "drew"},
        pile="yellow-5",
        deck="swap",
        custom=["all_draw"],
    ),
)

SCORE = (
    puzzle(
        "dump",
        "blue-9",
        ["red-9 yellow-2 blue-8 wild", "wild", "green-3 yellow-skip"],
        "play wild red",
        {"play wild *": SOLVED, "play *": "number", "draw": "drew"},
        pile="green-6",
        replies=[Move(FOX, "play wild green")],
    ),
    puzzle(
        "out",
        "yellow-2",
        ["yellow-reverse wild4", "red-skip green-4 blue-9"],
        "play yellow-reverse, play wild4 red",
        {"play yellow-reverse, play wild4 *": SOLVED, "play wild4 *": "bluff", "*draw": "drew"},
        pile="green-7 blue-draw2 red-3 yellow-8",
        replies=[Move(FOX, "challenge")],
        scores=[HEAD_START, HEAD_START],
    ),
)
