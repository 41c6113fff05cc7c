"""What notebooks 1, 2, 3 and 6 say and ship: their figures, their sample, their courts and their bots."""

import ast
import json
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest

from games import hopscotch, uno
from games.errors import Problem
from games.hopscotch.courts import ROWS, SQUARES, court
from games.hopscotch.fit import fit
from games.hopscotch.odds import best_aim
from games.hopscotch.throws import Throw
from lessons.exercises import aiming, load_throws, streaks, table, throw_chances, tournament, waiting
from lessons.exercises.drawing import court_image
from lessons.exercises.widget import bots
from lessons.exercises.yard import COURT
from lessons.hopscotch.art import court_picture
from lessons.hopscotch.yard.throws import to_csv
from notebooks.source import build, sample_throws
from tests.lessons.exercises.test_widget import Player


def source(number):
    return next(path for path in build.sources() if int(path.stem[:2]) == number)


@cache
def defined(number, solved=True):
    """A notebook's imports, functions and lists, without its experiments."""
    names = {"aeroplane": COURT}
    notebook = json.loads(build.built_path(source(number), "en", solved).read_text(encoding="utf-8"))
    for cell in notebook["cells"]:
        for node in ast.parse("".join(cell["source"])).body if cell["cell_type"] == "code" else ():
            is_list = isinstance(node, ast.Assign) and isinstance(node.value, ast.List)
            is_import = isinstance(node, ast.Import | ast.ImportFrom) or (
                isinstance(node, ast.Try) and isinstance(node.body[0], ast.ImportFrom)
            )
            if is_list or is_import or isinstance(node, ast.FunctionDef):
                exec(compile(ast.Module([node], []), "notebook", "exec"), names)
    return names


def says(number, *figures):
    """In the solutions' prose or outputs. The Russian has each with a decimal comma or point."""
    for lang in ("en", "ru"):
        text = build.built_path(source(number), lang, solved=True).read_text(encoding="utf-8")
        for figure in figures:
            assert figure in text or figure.replace(".", ",") in text, (lang, figure)


def test_the_figures_of_streaks():
    every = np.arange(2**20)
    same = ~(every ^ every >> 1) & (2**19 - 1)  # a bit for each pair of equal neighbours
    four = Fraction(int(np.count_nonzero(same & same >> 1 & same >> 2)), 2**20)
    assert four == Fraction(402873, 524288)
    assert 45 < 2**20 / np.count_nonzero(same & same >> 1 == 0) < 55  # "one in about fifty"
    ours = defined(1)
    assert sum(ours["first"]) == sum(ours["second"]) == 10
    assert (len(ours["runs"](ours["first"])), max(ours["runs"](ours["second"]))) == (15, 5)
    assert round(streaks.STREAK.key(0.8, 100, 15), 1) == 0.5
    says(1, str(four), f"{0.9**10:.1%}", str(streaks.HOT_HAND.key(4)), str(streaks.RUNS.key(0.5, 20)))


def test_the_figures_of_aiming():
    sample = load_throws(aiming.SAMPLE)
    found, spreads = fit(sample, COURT), range(40, 161)
    assert defined(2)["best_spread"](sample, spreads) == found.spread
    assert defined(2)["spread_range"](sample, spreads) == (found.low, found.high) == (75, 93)
    assert [defined(2)["hit_rate"](sample, square) * 20 for square in (1, 10)] == [20, 4]
    formula = aiming.BOTH_WAYS.key(112.5, 157.5)
    assert formula == pytest.approx(throw_chances(5, 70).clean, abs=0.002)
    assert COURT.centre(9).y - defined(2)["my_aim"](9)[1] == 70
    options = hopscotch.new_game().options
    assert 30 < COURT.centre(9).y - best_aim(options, 9, options.skills[0]).y < 120
    says(2, f"{formula:.1%}", "1600 / 2500 = 0.64", str(sample_throws.SPREAD))


def test_the_chain_gives_the_reference_values():
    cases = Path(__file__).parents[2] / "cases" / "hopscotch-odds.jsonl"
    for case in map(json.loads, cases.read_text(encoding="utf-8").splitlines()):
        chances = case["success"], case["cauldron"]
        assert defined(3)["turns_with_cauldron"](*chances) == pytest.approx(case["expected_turns"])
        assert defined(3)["seat_chances"](*chances, case["players"]) == pytest.approx(case["win_chances"])


def test_the_figures_of_waiting():
    fairness = [waiting.HANDICAP.key(0.8, 10, start) for start in range(4)]
    assert min(fairness, key=lambda chance: abs(chance - 0.5)) == fairness[2]
    first, *_, last = hopscotch.win_chances(defined(3)["SUCCESS"], defined(3)["CAULDRON"], 4)
    chances = (fairness[0], fairness[2], waiting.HANDICAP.key(0.8, 3, 0), first, last)
    says(3, *(f"{chance:.1%}" for chance in chances), "7.659596")


def test_the_figures_of_the_tournament():
    luck, power = tournament.LUCK.key, tournament.POWER.key
    rough = (
        *tournament.INTERVAL.key(18, 30),
        tournament.MANY.key(30, 15, 20),
        power(0.6, 20),
        power(0.6, 100),
    )
    says(6, f"{luck(12, 20):.1%}", f"{luck(60, 100):.1%}", *(f"{chance:.0%}" for chance in rough))
    says(6, f"{tournament.PEEKING.key(200, 1):.0%}", str(tournament.NEEDED.key(0.1)))
    assert round(1 / (1 - luck(11, 20, 0.6))) == 4


def test_the_sample_is_fresh_and_calls_itself_simulated():
    assert aiming.SAMPLE.read_bytes() == sample_throws.sample_file()
    assert {throw.name for throw in load_throws(aiming.SAMPLE)} == {"simulated"}


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_download_from_the_yard_loads_and_a_bad_row_is_named(tmp_path, capsys, lang):
    throws = [Throw("Аня", square, "line") for square in SQUARES]
    (path := tmp_path / "throws.csv").write_bytes(to_csv([*throws, Throw("Аня", 11, "in")], lang))
    assert load_throws(path, lang) == throws
    assert "11" in capsys.readouterr().out


def test_a_missing_file_and_a_square_off_the_court_are_refused(tmp_path):
    with pytest.raises(Problem, match="nowhere"):
        load_throws(tmp_path / "nowhere.csv")
    with pytest.raises(Problem, match="square"):
        throw_chances(11, 70)


@pytest.mark.parametrize("name", ROWS)
def test_a_court_draws_itself_with_no_help_from_the_page(name):
    picture = ElementTree.fromstring(court_picture(court(name)))
    assert int(picture.get("width")) < int(picture.get("height"))
    assert not any("href" in key for part in picture.iter() for key in part.attrib)
    assert "Поле" in court_image(court(name), "ru")


GAMES = {2: hopscotch.new_game(2, 1, classes=3), 6: uno.new_game(2, 6, target=0)}


@pytest.mark.parametrize("number", GAMES)
def test_the_learners_bot_plays_a_whole_game(number):
    game, rng = GAMES[number], Random(0)
    while game.to_move is not None:
        game = game.play(defined(number)["my_bot"](game.view(game.to_move), rng), game.to_move)
    assert game.winners


@pytest.mark.parametrize("solved", [True, False])
@pytest.mark.parametrize("number", GAMES)
def test_at_the_table_the_bot_moves_or_says_that_it_is_unfinished(number, solved):
    player = Player(table(GAMES[number], [defined(number, solved)["my_bot"], None])).wait()
    assert bool(player.widget.game.history) == solved
    assert (bots.TEXT["en"]("bot.unfinished", name="my_bot") in player.text("*")) != solved
