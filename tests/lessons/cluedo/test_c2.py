import pytest

from chalkboard.player import Puzzles
from chalkboard.player.puzzles import SOLVED
from games.text import LANGUAGES, Catalog
from lessons.cluedo.c2 import LESSON
from lessons.cluedo.mystery import NAMES
from tests.lessons.cluedo.counting import at_step, plan

PUZZLES = {
    puzzle.id: (f"{step.id}.{part.id}.{puzzle.id}", puzzle)
    for step in LESSON.steps
    for part in step.parts
    if isinstance(part, Puzzles)
    for puzzle in part.puzzles
}
WAYS_TO_SOLVE = {"onward": 4, "own": 2, "peek": 8}  # the rest have one


def endings(puzzle, game):
    """Every way in which the puzzle can be played out, with its verdict."""
    if verdict := game.ply and puzzle.judge(game):
        yield verdict, game
        return
    reply = puzzle.reply(game)
    moves = [reply] if reply else game.legal_moves(0)
    assert moves, "a dead end"
    for move in moves:
        yield from endings(puzzle, game.play(move))


@pytest.mark.parametrize("name", PUZZLES)
def test_every_line_of_play_ends_in_a_verdict_with_words(name):
    prefix, puzzle = PUZZLES[name]
    verdicts = [verdict for verdict, _ in endings(puzzle, puzzle.start())]
    assert verdicts.count(SOLVED) == WAYS_TO_SOLVE.get(name, 1)
    written = {key for key in LESSON.text["en"].entries if key.startswith(f"{prefix}.mistake.")}
    assert written == {f"{prefix}.mistake.{verdict}" for verdict in verdicts if verdict != SOLVED}


@pytest.mark.parametrize(
    ("name", "seen"),
    [
        ("question", [("pass", 1, ()), ("show", 2, ("ballroom",))]),
        ("own", [("pass", 1, ()), ("pass", 2, ())]),
        ("peek", [("pass", 1, ())]),
    ],
)
def test_the_rivals_answer_as_the_feedback_says(name, seen):
    puzzle = PUZZLES[name][1]
    game = next(game for verdict, game in endings(puzzle, puzzle.start()) if verdict == SOLVED)
    assert [(e.kind, e.seat, e.cards) for e in game.view(0).log if e.kind in ("pass", "show")] == seen


def test_the_deduction_follows_from_its_goal_and_not_from_the_puzzle_before():
    game, (prefix, _) = PUZZLES["deduce"][1].start(), PUZZLES["deduce"]
    goal = LESSON.text["en"](f"{prefix}.goal", **LESSON.figures)
    named = {card for card, name in NAMES.items() if name.text("en") in goal}
    assert len(named) == 6 and named - set(game.view(0).hand) == set(game.envelope)
    assert set(game.envelope).isdisjoint(PUZZLES["centre"][1].start().envelope)


def test_the_blocking_token_is_on_the_only_way_in():
    game = PUZZLES["block"][1].start().play("roll")
    assert game.view(0).place_of(1) in game.view(0).routes["kitchen"]


def test_the_first_puzzle_is_played_on_the_real_table(reader):
    at_step(reader, LESSON, "move").click('[data-move="roll"]').click('[data-move="go library"]')
    assert "Solved!" in reader.text(".outcome")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_plan_answers_every_puzzle(lang):
    entry = Catalog(LESSON.text.module_file, "plan")[lang].entries["task.key"]
    assert {name for name in PUZZLES if f"{{key_{name}}}" not in entry} == {"summoned", "pass"}
    assert (PUZZLES["summoned"][1].solution, PUZZLES["pass"][1].solution) == (("stay",), ("pass",))


def test_the_plan_names_the_cards_of_each_solution():
    key = plan(LESSON, "task.key")
    assert "roll, enter the Library" in key and "stay, name Plum and Saucepan" in key
    assert "without rolling, accuse Mustard, Rucksack and Library" in key
    assert "Green, Basket" in plan(LESSON, "harder") and "**You hold:** Green, Basket" in plan(
        LESSON, "task.steps"
    )
