from itertools import product
from math import prod
from random import Random
from statistics import NormalDist

import numpy as np
import pytest
from pytest import approx

from games import hopscotch
from games.hopscotch.attempt import Throw, attempt
from games.hopscotch.courts import RESULTS, START, Point, court
from games.hopscotch.forecast import odds
from games.hopscotch.game import from_position, new_game
from games.hopscotch.habits import BotHabit
from games.hopscotch.odds import (
    attempt_chances,
    best_aim,
    class_chances,
    throw_chances,
    turns_with_aim,
)
from games.hopscotch.options import read_options
from games.hopscotch.skill import SKILLS, Skill

STEADY = SKILLS["steady"]
SIMPLE = read_options({})


@pytest.mark.parametrize(
    ("name", "square", "aim"),
    [("aeroplane", 9, (-60, 3535)), ("wardrobe", 6, (440, 2570)), ("two_one", 10, (55, 3030))],
)
def test_a_throws_chances_add_up_the_rules_verdict_on_every_millimetre(name, square, aim):
    throw, aim = Throw(court(name), square, START, 2, 4), Point(*aim)
    weights = []
    for middle, spread in zip(aim, throw.spreads(aim), strict=True):
        below, reach = NormalDist(middle, spread).cdf, round(6 * spread)
        weights.append(
            {n: below(n + 0.5) - below(n - 0.5) for n in range(middle - reach, middle + reach + 1)}
        )
    total = dict.fromkeys(RESULTS, 0.0)
    for x, y in product(*weights):
        total[throw.court.result(Point(x, y), square)] += weights[0][x] * weights[1][y]
    assert throw_chances(throw, aim) == approx(list(total.values()), abs=1e-8)
    assert sum(chance > 0.01 for chance in total.values()) >= 2


def test_a_wide_throw_agrees_with_thrown_stones():
    throw, rng = attempt(SIMPLE, 9, SKILLS["beginner"]).throw, Random(1)
    aim = Point(-100, 3400)
    across, along = throw.spreads(aim)
    stones = (Point(round(rng.gauss(aim.x, across)), round(rng.gauss(aim.y, along))) for _ in range(20_000))
    results = [throw.court.result(stone, 9) for stone in stones]
    assert throw_chances(throw, aim) == approx([results.count(r) / 20_000 for r in RESULTS], abs=0.012)


def test_a_stone_dropped_at_ones_feet_is_a_miss():
    assert throw_chances(attempt(SIMPLE, 1, STEADY).throw, START) == (0, 0, 1, 0)


@pytest.mark.parametrize(("variant", "stage"), [("simple", 9), ("kick", 6), ("varied", 8)])
def test_no_other_aim_makes_the_game_shorter(variant, stage):
    options = read_options({"variant": variant})
    best = best_aim(options, stage, STEADY)
    offsets = [*product((-1, 0, 1), repeat=2), *product(range(-600, 601, 100), repeat=2)]
    turns = [turns_with_aim(options, stage, STEADY, Point(best.x + x, best.y + y)) for x, y in offsets]
    chances = class_chances(options, STEADY)
    assert min(turns) == approx(hopscotch.expected_turns(chances.success, chances.cauldron), abs=1e-9)


def test_by_the_cauldron_the_best_aim_is_shorter_than_by_heaven():
    safe, hot = (read_options({"court": "two_one", "arc": arc}) for arc in ("heaven", "cauldron"))
    assert best_aim(hot, 9, STEADY).y < best_aim(safe, 9, STEADY).y - 20
    assert best_aim(safe, 9, STEADY).y < safe.layout.centre(9).y  # a shorter throw spreads less
    assert not any(class_chances(safe, STEADY).cauldron)


def test_an_exam_is_all_hopping():
    options = read_options({"classes": 2, "exams": True})
    chances = class_chances(options, STEADY)
    assert len(chances.success) == 5
    assert chances.success[-1] == approx(prod(1 - step.fault for step in attempt(options, 5, STEADY).steps))


def chances_in(game, **more):
    return {entry.key: float(entry.chance) for entry in odds(game.view(None), **more)}


def test_the_opening_odds_are_those_of_equal_players():
    found, chances = chances_in(new_game(3, 1)), class_chances(SIMPLE, STEADY)
    assert found["complete"] == approx(chances.success[0])
    wanted = hopscotch.win_chances(chances.success, chances.cauldron, 3)
    assert [found[f"win-{seat}"] for seat in range(3)] == approx(wanted)


def test_the_odds_before_a_throw_are_the_average_of_those_after_it():
    def win(stages, **start):
        game = from_position(stages, skills="steady", **start)
        return chances_in(game, habits=[BotHabit()] * 2)["win-0"]

    clean, line, miss, cauldron = throw_chances(attempt(SIMPLE, 9, STEADY).throw, SIMPLE.layout.centre(9))
    after = [win([9, 8], steps=0), win([9, 8], to_move=1), win([8, 8], to_move=1)]
    assert win([9, 8]) == approx(np.dot([clean, line + miss, cauldron], after))


def test_a_hopeless_player_still_gets_odds_in_words():
    game = new_game(2, 1, skills=["steady", Skill(1000, 1000, 100)], challenges=True)
    *_, last = odds(game.view(0), habits=[BotHabit()] * 2)
    assert last.chance < 1e-9 and "more than a million" in last.working[0].text("en")


def test_a_lone_player_sees_the_chance_of_finishing_now():
    one = attempt(SIMPLE, 10, STEADY)
    found = chances_in(from_position([10], skills="steady"))
    assert found["finish"] == approx(attempt_chances(one, best_aim(SIMPLE, 10, STEADY)).success)


@pytest.mark.parametrize(
    "options",
    [
        {"classes": 3, "equal_turns": True, "exams": "toe"},
        {"variant": "varied", "classes": 6, "players": 1},
        {"variant": "kick", "classes": 1, "skills": [Skill(1, 1, 0), Skill(1000, 1000, 100)]},
    ],
)
def test_every_position_has_odds_with_working_in_both_languages(options):
    game = new_game(seed=3, **{"skills": "expert", **options})
    while game.to_move is not None:
        entries = odds(game.view(0))
        assert entries and all(0 <= entry.chance <= 1 and entry.working for entry in entries)
        for message in (m for entry in entries for m in (entry.title, *entry.working)):
            assert message.text("en") != message.text("ru")
        game = game.play(game.legal_moves()[0])
    assert odds(game.view(0)) == ()
