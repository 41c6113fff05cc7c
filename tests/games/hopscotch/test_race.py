import json
from fractions import Fraction
from itertools import product
from math import comb, inf, nan
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from games.errors import BadOption
from games.hopscotch.race import Racer, expected_throws, expected_turns, race, turn_chances, win_chances

CASES = (Path(__file__).parents[2] / "cases/hopscotch-odds.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in CASES])
def test_the_reference_cases(case):
    lists = case["success"], case["cauldron"]
    assert expected_turns(*lists) == approx(case["expected_turns"], abs=1e-9)
    assert win_chances(*lists, case["players"]) == approx(case["win_chances"], abs=1e-9)


def test_ten_classes_at_eighty_per_cent():
    assert expected_throws([0.8] * 10, [0] * 10) == approx(12.5)
    assert expected_turns([0.8] * 10, [0] * 10) == approx(3.5)
    assert win_chances([0.8] * 10, [0] * 10, 2)[0] == approx(0.585, abs=5e-4)
    assert win_chances([0.8] * 3, [0] * 3, 2)[0] == approx(0.687, abs=5e-4)


def test_with_no_cauldron_the_failures_are_negative_binomial():
    wanted = [comb(9 + failures, 9) * 0.8**10 * 0.2**failures for failures in range(30)]
    assert turn_chances([0.8] * 10, [0] * 10, 30) == approx(wanted)


def by_equations(racers, to_move):
    """Every position of the whole game is an unknown, and one attempt leads from each to the next."""
    seats = range(len(racers))
    positions = list(product(product(*(range(len(racer.success)) for racer in racers)), seats))
    index = {position: n for n, position in enumerate(positions)}
    steps, wins = np.eye(len(index)), np.zeros((len(index), len(racers)))
    for (places, seat), n in index.items():
        place, following = places[seat], (seat + 1) % len(racers)
        success, cauldron = racers[seat].success[place], racers[seat].cauldron[place]
        for chance, new, mover in (
            (success, place + 1, seat),
            (cauldron, max(place - 1, 0), following),
            (1 - success - cauldron, place, following),
        ):
            if new == len(racers[seat].success):
                wins[n, seat] += chance
            else:
                steps[n, index[(*places[:seat], new, *places[seat + 1 :]), mover]] -= chance
    return np.linalg.solve(steps, wins)[index[tuple(racer.start - 1 for racer in racers), to_move]]


@st.composite
def racers(draw):
    success = draw(st.lists(st.sampled_from([0.02, 0.3, 0.6, 0.9, 1.0]), min_size=1, max_size=3))
    cauldron = [(1 - chance) * draw(st.sampled_from([0, 0.3, 1])) for chance in success]
    return Racer(success, cauldron, draw(st.integers(1, len(success))))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(racers(), min_size=1, max_size=3), st.integers(0, 2))
def test_unequal_players_agree_with_the_whole_games_equations(players, to_move):
    to_move %= len(players)
    assert race(players, to_move=to_move).wins == approx(by_equations(players, to_move), abs=1e-9)


def test_the_mean_of_the_distribution_is_the_expectation():
    lists = [0.9, 0.5, 0.4], [0.1, 0.2, 0.3]
    for start in (1, 3):
        chances = turn_chances(*lists, 400, start=start)
        assert np.arange(1, 401) @ chances == approx(expected_turns(*lists, start=start))


@pytest.mark.parametrize("chance", [0.5, 1e-3, 1e-5, 1e-9, 1e-20, 1e-100])
def test_one_long_class_has_a_closed_form(chance):
    p, q = Fraction(chance), Fraction(3 * chance / 2)
    wanted = p / (1 - (1 - p) * (1 - q))
    assert race([Racer([p], [0]), Racer([q], [0])]).wins == approx([wanted, 1 - wanted], abs=1e-10)


@pytest.mark.parametrize("lists", [([1e-7] * 10, [0] * 10), ([0.01] * 10, [0.9] * 10)])
def test_in_a_very_long_game_going_first_is_worth_nothing(lists):
    assert expected_turns(*lists) > 9e7
    assert win_chances(*lists, 4) == approx([0.25] * 4, abs=1e-7)


def test_a_game_that_cannot_end_has_no_winner():
    assert expected_turns([0.5, 0, 0.5], [0, 0.5, 0]) == inf
    assert win_chances([0.5, 0, 0.5], [0, 0.5, 0], 2) == [0, 0]
    assert expected_turns([0.5, 0, 0.5], [0, 0.5, 0], start=3) == 2
    assert race([Racer([0, 0.3], [0, 0.1], 2)]).wins == approx([0.75])


def test_equal_turns_are_fair_and_can_be_shared():
    found = race([Racer([0.5], [0])] * 2, equal_turns=True)
    assert (*found.wins, *found.alone, found.shared) == approx([2 / 3, 2 / 3, 1 / 3, 1 / 3, 1 / 3])
    last_chance = race([Racer([0.5], [0], 2), Racer([0.3], [0])], equal_turns=True, to_move=1)
    assert (*last_chance.wins, last_chance.shared) == approx([1, 0.3, 0.3])


def test_an_attempt_already_begun():
    assert race([Racer([0.5], [0])] * 2, attempt=(0.9, 0)).wins[0] == approx(0.9 + 0.1 / 3)


def test_many_classes_and_any_kind_of_list():
    assert expected_turns(np.full(5000, 0.5), (0 for _ in range(5000))) == 5001
    assert sum(win_chances([Fraction(9, 10)] * 120, [0.05] * 120, 6)) == approx(1)


@pytest.mark.parametrize(
    ("success", "cauldron", "players", "said"),
    [
        ([], [], 2, "empty"),
        (0.8, [0], 2, "must be a list"),
        ("0.8", [0], 2, "must be a list"),
        ([0.8, 80], [0, 0], 2, "class 2 must be a number from 0 to 1, not 80"),
        ([nan], [0], 2, "not nan"),
        ([0.5], [None], 2, "not None"),
        ([0.5, 0.5], [0], 2, "differ in length"),
        ([0.8], [0.3], 2, "more than 1"),
        ([0.8], [0], 0, "players"),
        ([0.8], [0], 2.5, "players"),
        ([0.8] * 1001, [0] * 1001, 2, "at most 1,000"),
    ],
)
def test_bad_lists_are_refused_with_the_cause(success, cauldron, players, said):
    with pytest.raises(BadOption, match=said) as caught:
        win_chances(success, cauldron, players)
    assert caught.value.message("ru") != caught.value.message("en")
