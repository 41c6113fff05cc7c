"""Each puzzle's verdicts are written by move; here its goal is stated again as a fact about the table."""

import re

import pytest

from chalkboard.player import Puzzles
from chalkboard.player.puzzles import SOLVED
from chalkboard.printing.tasks import figures
from chalkboard.store import Seat
from chalkboard.table.kind import usual_name
from games import uno
from games.text import LANGUAGES, Catalog
from games.uno.cards import points
from lessons.uno.u2 import LESSON, SWEEP, SWEEP_TOP

PUZZLES = {
    f"{step.id}.{part.id}.{puzzle.id}": puzzle
    for step in LESSON.steps
    for part in step.parts
    if isinstance(part, Puzzles)
    for puzzle in part.puzzles
}


def sizes(game):
    return [len(hand) for hand in game.hands]


GOALS = {
    "number": lambda g: sizes(g)[0] == 3,
    "symbol": lambda g: sizes(g)[0] == 3 and "wild" in g.hands[0],
    "block": lambda g: sizes(g)[:2] == [3, 1],
    "stuck": lambda g: sizes(g)[0] <= 3,
    "wait": lambda g: sizes(g)[1] == 1,
    "skip": lambda g: g.to_move == 2,
    "reverse": lambda g: g.to_move == 3,
    "again": lambda g: sizes(g)[0] == 2,
    "color": lambda g: sizes(g)[1] == 1 and any(card.color == g.color for card in g.hands[0]),
    "honest": lambda g: sizes(g)[1] == 2 + 6,
    "guilty": lambda g: sizes(g) == [4, 4, 2 + 4] and (g.to_move, g.color) == (0, "blue"),
    "innocent": lambda g: sizes(g)[0] < 3 + 6,
    "call": lambda g: sizes(g)[0] == 1 and not g.position.catchable,
    "catch": lambda g: sizes(g)[2] == 3,
    "swap": lambda g: (sizes(g)[0], sizes(g)[2]) == (2, 5),
    "shuffle": lambda g: sizes(g) == [3, 3, 3],
    "custom": lambda g: min(sizes(g)[1:]) > 1,
    "dump": lambda g: not g.hands[1] and points(g.hands[0]) == 9 + 2 + 8,
    "out": lambda g: g.winners == (0,) and g.scores[0] == 440 + 33 + 38,
}


def endings(puzzle, game):
    """Every way that the puzzle can end, with its verdict; the learner may also beat a reply to it."""
    if game.ply and (verdict := puzzle.judge(game)):
        yield game, verdict
        return
    moves = [*game.legal_moves(0), *filter(None, [puzzle.reply(game)])]
    assert moves and game.ply < 6, f"a dead end after {[str(step.move) for step in game.history]}"
    for move in moves:
        yield from endings(puzzle, game.play(move))


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_is_solved_exactly_when_its_goal_is_met(name):
    puzzle = PUZZLES[name]
    ends = list(endings(puzzle, puzzle.start()))
    for game, verdict in ends:
        assert (verdict == SOLVED) == GOALS[puzzle.id](game), [str(step.move) for step in game.history]
    verdicts = {verdict for _, verdict in ends}
    assert SOLVED in verdicts and len(verdicts) > 1
    for lang in LANGUAGES:
        written = {
            key.split(".")[-1] for key in LESSON.text[lang].entries if key.startswith(f"{name}.mistake.")
        }
        assert written == verdicts - {SOLVED}


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_uses_one_whole_deck_and_at_most_two_moves(name):
    p = PUZZLES[name].start().position
    assert sorted([*p.pile, *p.discard, *sum(p.hands, ())]) == sorted(p.options.cards)
    assert 1 <= len(PUZZLES[name].solution) <= 2


def test_only_the_cards_of_a_last_wild_draw_four_reach_the_target():
    game = PUZZLES["score.puzzles.out"].start()
    assert game.scores[0] + points(game.hands[1]) < LESSON.figures["target"] == 500


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_text_calls_the_rivals_what_the_table_does(lang):
    names = [usual_name(Seat(bot="expert"), seat, lang) for seat in (1, 2, 3)]
    assert re.search(", ".join(names), LESSON.text[lang]("actions.puzzles.skip.goal"))


def test_the_keys_agree_with_the_engine():
    keys = dict(LESSON.questions())
    spare = ["green-1"] * 6

    game = uno.from_position([["red-draw2", "red-1"], ["blue-draw2"], ["red-2"]], ["red-3"], spare)
    game = game.play("play red-draw2")
    assert (sizes(game)[1], game.to_move, keys["guess.stack"].right) == (3, 2, "miss")

    hands = [["red-reverse", "red-1"], ["red-2"], ["red-3"], ["red-skip", "red-4"]]
    game = uno.from_position(hands, ["red-5"], spare).play("play red-reverse").play("play red-skip")
    assert keys["check.next"].right == ("you", "fox", "owl", "hare")[game.to_move]

    def honest(*others):
        game = uno.from_position([["wild4", *others], ["red-1"]], ["blue-4"], spare)
        return sizes(game.play("play wild4 red").play("challenge"))[1] == 7

    assert honest("green-4", "wild") and not honest("blue-skip", "red-2")
    assert keys["check.honest"].right == "first"
    assert keys["check.prize"].answer == 7 + 20 + 50 + 20 + 0 + 4


def test_a_wrong_move_is_explained_and_can_be_tried_again(reader):
    reader.open("u2").do_step(LESSON, LESSON.steps[0]).open("u2?step=match")
    assert "does not fit" in reader.click('[data-value="play blue-8"]').text(".refusal")
    reader.click('[data-do="open"][data-value="block"]').click('[data-move="play red-9"]').wait()
    assert "matched the number" in reader.text(".outcome")
    assert not reader.all(".uno button")
    reader.click(".outcome .primary").click('[data-move="play blue-4"]')
    assert "Solved" in reader.refresh().text(".outcome")


def test_the_printed_key_solves_each_puzzle_and_the_harder_task():
    key = Catalog(LESSON.text.module_file, "plan")["en"]("task.key", **figures(LESSON, "en"))
    assert len(re.findall(r"\(\d\)", key)) == len(PUZZLES)
    assert "(1) red 5; (2) blue Skip; (3) blue 4" in key and "red Draw Two and red 8" in key
    assert PUZZLES["wilds.puzzles.color"].solution == ("play wild green",) and "Wild, naming green" in key

    game = uno.from_position([list(SWEEP), ["blue-1"]], [SWEEP_TOP], ["green-1"] * 4, target=0)
    for card in SWEEP:
        game = game.play(f"play {card}", 0)
    assert game.winners == (0,)
