from fractions import Fraction
from itertools import product
from math import prod
from random import Random

from pytest import approx

from chalkboard.lab import pool
from chalkboard.web.visit import Action
from games.uno import from_position
from games.uno.habits import HABITS
from games.uno.simulate import simulate
from lessons.uno.u5 import HAND, LESSON, PLAYS, TOP, ahead

FIGURES, STEPS = LESSON.figures, {step.id: step for step in LESSON.steps}


def at(reader, step):
    reader.open("u5").do_step(LESSON, STEPS["guess"])
    return reader.open(f"u5?step={step}")


def test_the_bots_play_the_cards_that_are_raised():
    view = from_position([list(HAND), ["blue-1", "blue-2"]], [TOP], ["green-1"] * 2).view(0)
    for name, cards in PLAYS.items():
        assert {HABITS[name](view, Random(seed)).text.split()[1] for seed in range(30)} == set(cards)


def test_the_exact_figures_by_counting():
    ways = [1]
    for _ in range(30):
        ways = [a + b for a, b in zip([0, *ways], [*ways, 0], strict=True)]
    assert FIGURES["lucky"] == Fraction(sum(ways[18:]), sum(ways))
    inside = [n for wins, n in enumerate(ways) if FIGURES["low"] <= wins / 30 <= FIGURES["high"]]
    assert round(FIGURES["margin"]) == 18 and sum(inside) / sum(ways) == approx(0.95, abs=0.01)
    assert FIGURES["check_ways"] == sum(sum(rounds) >= 7 for rounds in product((0, 1), repeat=10))
    assert (FIGURES["coin_ways"], FIGURES["coin_all"]) == ("45 + 10 + 1", 1024)
    p = FIGURES["either_seat"]
    series = [
        prod(p if won else 1 - p for won in rounds) for rounds in product((0, 1), repeat=9) if sum(rounds) > 4
    ]
    assert ahead(9) == approx(sum(series))


def test_what_the_text_says_of_the_sensible_bot():
    assert 1 / 3 < 1 - FIGURES["sensible_round"] < 0.45
    assert FIGURES["either_seat"] == approx(0.616, abs=0.001) and round(100 * FIGURES["sensible_game"]) == 89
    assert FIGURES["sensible_round"] < FIGURES["long_ahead"] < FIGURES["sensible_game"]
    rounds = simulate(2, 5000, 1, ["sensible", "random"])
    assert rounds.points[rounds.winner == 0].mean() > 1.15 * rounds.points[rounds.winner == 1].mean()


def test_a_match_shows_the_rounds_that_were_played_and_outlives_the_workers(reader, monkeypatch):
    at(reader, "thirty").do_step(LESSON, STEPS["thirty"])
    plan = pool.shared().find(reader.learner.id, "thirty.back").plan
    won = (simulate(2, 30, plan.seed, list(plan.setups[0].bots)).winner == 0).tolist()
    monkeypatch.setattr(pool, "shared", lambda: pool.Pool(1))
    assert ["won" in tile["class"] for tile in reader.refresh().all(".u5-rounds span")] == won
    assert reader.text(".u5-score") == f"{sum(won)} : {30 - sum(won)}"


def test_a_class_pools_only_the_sensible_bots_rounds():
    notes = [["sensible", [1, 0]], ["random", [1, 1]], ["sensible", [1]]]
    assert STEPS["thirty"].parts[1].trace({"notes": notes}) == [[1, 1], [2, 1], [3, 2]]


def test_a_run_lost_in_a_restart_can_be_run_again(reader, monkeypatch):
    monkeypatch.setattr(pool.Pool, "_call_a_worker", lambda self: None)
    monkeypatch.setattr(pool, "_POOL", pool.Pool(1))
    assert "number 1 in the queue" in at(reader, "many").click("[data-value=sensible]").text()
    assert "You stopped" in reader.click("[data-do=cancel]").text()
    monkeypatch.undo()
    assert "was interrupted" in reader.refresh().text()
    reader.send(Action("run", "expert", "many.rounds"))
    assert not reader.all("[data-after]")
    assert reader.do_step(LESSON, STEPS["many"]).all(".settling, .reveal")
