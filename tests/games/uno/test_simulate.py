"""`simulate` and `simulate_games`, as a learner calls them."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest

from games import uno
from games.core import Move, play_out
from games.errors import BadOption, Problem
from games.uno import Habits, batches, matches
from games.uno.simulate import MAX_ROUNDS, runs_on_kernel


def same(*runs):
    return all(np.array_equal(vars(runs[0])[name], vars(run)[name]) for run in runs for name in vars(run))


def chosen(habits, hand, rival=5, top="red-5", **options):
    game = uno.from_position([hand, ["blue-9"] * rival, ["blue-8"] * 4], [top], ["green-1"] * 9, **options)
    return {habits(game.view(0), Random(seed)).text for seed in range(60)}


def test_each_habit():
    hand = ["red-1", "red-9", "red-skip", "blue-2", "wild"]
    reds = {"play red-1", "play red-9", "play red-skip"}
    assert chosen(Habits(hold_wilds=True), hand) == reds
    assert chosen(Habits(longest_color=True), hand) == reds | {"play wild red"}
    assert chosen(Habits(attack=True), hand, rival=2) == {"play red-skip"}
    assert chosen(Habits(attack=True, hold_wilds=True), hand, rival=3) == reds
    assert chosen(Habits(highest_first=True, longest_color=True), hand) == {"play wild red"}
    assert chosen(Habits(highest_first=True, hold_wilds=True), hand) == {"play red-skip"}
    assert chosen(Habits(attack=True), ["red-7", "blue-1", "blue-2"], seven_zero=True) == {"play red-7 2"}
    hand = ["red-1", "red-2", "wild4"]
    assert chosen(Habits(), hand) == {"play red-1", "play red-2"}
    assert chosen(Habits(longest_color=True, bluff_rate=1), hand) == {"play wild4 red"}


@pytest.mark.parametrize(("rate", "answer"), [(0, "accept"), (1, "challenge")])
def test_the_habit_of_challenging(rate, answer):
    game = uno.from_position([["wild4", "red-1", "red-2"], ["blue-1"]], ["red-5"], []).play("play wild4 red")
    assert Habits(challenge_rate=rate)(game.view(1), Random(0)).text == answer


@pytest.mark.parametrize("deck", ["swap", "shuffle"])
def test_habits_play_whole_games_with_every_card(deck):
    bot = Habits(True, True, True, True, 0.5, 0.5)
    game = uno.new_game(
        3, 1, deck=deck, custom=["sing", "charade", "discard_wilds"], scoring="elimination", target=150
    )
    assert play_out(game, [bot, Habits(), bot], Random(1)).winners


@pytest.mark.parametrize(("name", "rounds", "games"), [("sensible", 0.61, 0.89), ("highest", 0.51, 0.75)])
def test_the_named_bots_against_random(name, rounds, games):
    bots = ["random", name]
    assert uno.simulate(2, 100_000, bots=bots).winner.mean() == pytest.approx(rounds, abs=0.01)
    assert uno.simulate_games(2, 10_000, bots=bots).winner.mean() == pytest.approx(games, abs=0.02)


def test_a_seed_gives_the_same_rounds_whatever_the_workers_or_slices():
    whole = uno.simulate(rounds=40_001, seed=-(2**200))
    assert same(whole, uno.simulate(rounds=40_001, seed=-(2**200), workers=3))
    assert np.array_equal(
        uno.simulate(rounds=7, seed=-(2**200), start=20_000).turns, whole.turns[20_000:20_007]
    )
    assert not same(uno.simulate(rounds=50, seed=1), uno.simulate(rounds=50, seed=2))
    assert not same(uno.simulate(rounds=50, seed=None), uno.simulate(rounds=50, seed=None))
    assert same(uno.simulate_games(games=3000), uno.simulate_games(games=3000, workers=2))


def test_a_game_ends_when_one_player_reaches_the_target():
    run = uno.simulate_games(3, 2000, target=300)
    assert np.array_equal(run.scores >= 300, run.winner[:, None] == np.arange(3))
    single, first = uno.simulate_games(3, 100, target=0), uno.simulate(3, 100)
    assert set(single.rounds) == {1} and np.array_equal(single.scores.sum(axis=1), first.points)


def test_other_options_run_on_the_engine():
    assert runs_on_kernel(3, ["sensible", Habits(), "highest"], stacking=True, must_play_drawn=True)
    assert runs_on_kernel(2, ["expert", uno.BOTS["beginner"]])
    assert runs_on_kernel(deck="swap") and runs_on_kernel(deck="shuffle", custom=["sing"])
    for other in ({"partners": True}, {"scoring": "elimination"}, {"bots": uno.BOTS["random"]}):
        assert not runs_on_kernel(**other)
        assert uno.simulate(rounds=3, **other).points.min() > 0
    assert same(uno.simulate(rounds=5), uno.simulate(rounds=5, scoring="elimination"))
    run = uno.simulate_games(3, 3, scoring="elimination", target=60)
    assert np.array_equal(run.scores < 60, run.winner[:, None] == np.arange(3))


def test_python_bots_go_to_child_processes_where_they_can(monkeypatch):
    def local(view, rng):
        return uno.BOTS["random"](view, rng)

    alone = uno.simulate(2, 20, bots=uno.BOTS["random"])
    assert same(alone, uno.simulate(2, 20, bots=local, workers=2))
    monkeypatch.setattr(batches, "play_game", None)  # in this process only
    assert same(alone, uno.simulate(2, 20, bots=uno.BOTS["random"], workers=2))


@pytest.mark.parametrize(
    ("bots", "rounds", "workers"), [("random", 10**6, 1), ("random", 10**6, 2), (uno.BOTS["random"], 999, 1)]
)
def test_progress_can_stop_a_run(bots, rounds, workers):
    told = []
    run = uno.simulate(2, rounds, 1, bots, workers, progress=lambda *now: told.append(now) or len(told) < 2)
    assert told[0][0] < told[1][0] == len(run.winner) < told[1][1] == rounds
    assert same(run, uno.simulate(2, len(run.winner), 1, bots))


def test_a_script_without_a_main_guard_runs_once(tmp_path):
    script = "from games import uno\nprint(len(uno.simulate(2, 4, kernel=False, workers=2).winner))"
    (tmp_path / "script.py").write_text(script)
    env = {**os.environ, "PYTHONPATH": str(Path(uno.__file__).parents[2])}
    done = subprocess.run([sys.executable, tmp_path / "script.py"], env=env, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("4\n", "")


def test_only_a_long_run_shows_a_bar(capsys, monkeypatch):
    uno.simulate(rounds=10)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(batches, "QUIET_SECONDS", 0)
    uno.simulate(rounds=40_000)
    assert capsys.readouterr().err.endswith("100%  40000/40000\n")


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        (lambda view, rng: 1 / 0, "ZeroDivisionError"),
        (lambda view, rng: None, "returned “None”"),
        (lambda view, rng: Move(0, "draw"), "returned"),
        (lambda view, rng: "accept", "tried “accept”"),
        (lambda view, rng: "fly", "not a move"),
        (lambda view: "draw", "TypeError"),
    ],
)
def test_a_faulty_bot_is_named(bot, said):
    with pytest.raises(Problem, match=f"“<lambda>” in seat 1 .*{said}") as caught:
        uno.simulate(2, 5, bots=["random", bot], workers=2)
    assert "на месте 1" in caught.value.message("ru")


def test_bots_that_never_play_are_stopped(monkeypatch):
    monkeypatch.setattr(matches, "MAX_TURNS", 150)
    with pytest.raises(Problem, match="ever play"):
        uno.simulate(2, 5, bots=lambda view, rng: view.legal_moves[-1])


@pytest.mark.parametrize(
    "given",
    [
        *({"rounds": n} for n in (0, 1.5, True, MAX_ROUNDS + 1)),
        *({"bots": bots} for bots in ("clever", ["random"], None, Habits, [1, 2, 3, 4])),
        *({name: -1} for name in ("players", "workers", "start", "stacking", "progress", "colour")),
        {"seed": "one"},
    ],
)
def test_bad_arguments_are_refused_in_both_languages(given):
    with pytest.raises(BadOption) as caught:
        uno.simulate(**given)
    assert caught.value.message("ru") != caught.value.message("en")


@pytest.mark.parametrize(
    "given", [{"attack": 1}, *({"bluff_rate": r} for r in (-0.1, 25, "1", float("nan")))]
)
def test_bad_habits_are_refused(given):
    with pytest.raises(BadOption, match=next(iter(given))):
        Habits(**given)
