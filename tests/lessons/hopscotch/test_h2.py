from itertools import product

import pytest

from chalkboard.player import Puzzles
from chalkboard.player.puzzles import SOLVED
from games.errors import IllegalMove
from games.hopscotch.courts import ROWS, Point
from games.hopscotch.game import from_position
from games.text import LANGUAGES
from lessons.hopscotch.h2 import LESSON, ladder
from lessons.hopscotch.h2.referee import COURT, SQUARE, STONES
from lessons.hopscotch.table.controls import PLACES, Controls

PUZZLES = {
    f"{step.id}.{part.id}.{puzzle.id}": puzzle
    for step in LESSON.steps
    for part in step.parts
    if isinstance(part, Puzzles)
    for puzzle in part.puzzles
}


def on_offer(game):
    """Whatever the table's controls can send; for a throw, a grid of aims."""
    p = game.position
    if p.stance is None:
        return {f"throw {x} {y}" for x, y in product((-900, -250, 0), (250, 1250, 3250, 3700))}
    controls = Controls(p.attempt, p.stance)
    return {controls.touch().text, *(a.text for place in PLACES for a in controls.feet(place).values())}


def verdicts(puzzle, game):
    assert game.ply <= 5, "the puzzle goes on too long"
    for text in on_offer(game) - ({"nudge"} & {step.move.text for step in game.history}):
        try:
            after = game.play(text, 0)
        except IllegalMove:
            continue
        verdict = puzzle.judge(after)
        yield from [verdict] if verdict else verdicts(puzzle, after)


@pytest.mark.parametrize("name", PUZZLES)
def test_every_line_of_play_ends_in_a_verdict_that_has_words(name):
    found = set(verdicts(PUZZLES[name], PUZZLES[name].start()))
    assert SOLVED in found and len(found) > 1
    for lang, mistake in product(LANGUAGES, found - {SOLVED}):
        assert f"{name}.mistake.{mistake}" in LESSON.text[lang]


def test_the_ladder_covers_all_three_courts_and_leaves_nothing_to_luck():
    games = [puzzle.start() for puzzle in PUZZLES.values()]
    assert len(games) >= 10 and {game.options.court for game in games} == set(ROWS)
    assert not any(step.risks for game in games for step in game.position.attempt.steps)
    for puzzle in ladder.THROWS:
        game = puzzle.start()
        for seed in range(20):
            again = from_position(game.stages, seed=seed)
            assert puzzle.judge(again.play(puzzle.solution[0])) == SOLVED


def test_the_referees_calls_and_the_keys():
    calls = [COURT.result(at, SQUARE) for at in STONES.values()]
    assert calls == ["in", "line", "miss", "cauldron", "miss"]
    questions = dict(LESSON.questions())
    assert (questions["chalk.length"].answer, questions["check.turn"].answer) == (350, 4)


def test_the_printed_key_solves_every_puzzle():
    assert LESSON.figures["solutions"].text("en").split(". *") == [
        "*You are the referee:* In, On a line, Miss, Cauldron, Miss",
        "Throw the stone:* (1) aim at square 3; (2) aim at the half-circle",
        "Out and back:* (1) 1, 2; (2) 3+4 (both feet), 5; (3) turn on 9+10 (both feet), 8; "
        "(4) pick up, 1, off the court (both feet)",
        "Heaven, and another way to play:* (1) heaven (both feet), turn on 9+10 (both feet); "
        "(2) 4+5 (both feet); (3) 5",
        "Kick it round:* (1) 2, kick to 3; (2) kick to 5 (both feet), nudge, kick to 6 (both feet)",
        "Ten tasks and an exam:* (1) kick to 5 (left foot); (2) kick to 3, kick to 5; (3) 9, 10.",
    ]


def test_a_puzzle_rings_the_stone_where_it_lies(reader):
    reader.open("h2").do_step(LESSON, LESSON.steps[0]).open("h2?step=aeroplane")
    (ring,) = reader.all(".hop-halo")
    assert COURT.box(5).holds(Point(int(ring["cx"]), -int(ring["cy"])))
