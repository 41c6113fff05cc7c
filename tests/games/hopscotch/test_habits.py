from itertools import product
from random import Random

import numpy as np
import pytest
from pytest import approx

from benchmarks.hopscotch_odds import GOOD, LINE_UPS, POOR, can_be_met
from games.hopscotch import BOTS, new_game, timing
from games.hopscotch.courts import Point
from games.hopscotch.forecast import odds
from games.hopscotch.game import SURE, from_position
from games.hopscotch.habits import BotHabit, PersonHabit, attempt_rows, landing_chances, person_habit
from games.hopscotch.odds import clean_chance
from games.hopscotch.race import Guess, Racer, race, uncertain_race
from games.hopscotch.skill import Skill
from games.text import LANGUAGES, percent


def habit_in(game, **more):
    return person_habit(game.view(0), [step.move for step in game.history], 0, **more)


def practised(move, count=300):
    """A person's habit after many moves, made where no fault cuts them short."""
    game, rng = from_position([1], skills=Skill(1, 1, 0), classes=10), Random(1)
    summary = ""
    for _ in range(count):
        if game.to_move is None or game.position.stage > 3:
            summary, game = habit_in(game, earlier=summary).summary, game.rewound(0)
        game = game.play(move(game, rng))
    return habit_in(game, earlier=summary)


def as_person(person):
    return lambda game, rng: person.move(game, None if game.position.stance else person.aims(game, rng), rng)


def completes(move, tries, **options):
    """The share of attempts at class 3 that the rules pass."""
    rng, passed = Random(2), 0
    for seed in range(tries):
        game = from_position([3], seed=seed, **options)
        while not any(event.kind in ("fault", "done") for event in game.position.latest):
            game = game.play(move(game, rng))
        passed += game.position.latest[-1].kind == "done"
    return passed / tries


def chance(habit, **options):
    return (habit.weights @ attempt_rows(habit, from_position([3], **options).position.attempt))[0]


@pytest.mark.parametrize("person", [GOOD, POOR], ids=["good", "poor"])
def test_a_persons_chance_is_learnt_from_their_timing(person):
    true = completes(as_person(person), 500, skills="steady")
    assert chance(practised(as_person(person)), skills="steady") == approx(true, abs=0.06)
    assert abs(chance(BotHabit(), skills="steady") - true) > 0.15


@pytest.mark.parametrize(("level", "variant"), [("beginner", "simple"), ("random", "kick")])
def test_a_bots_chance_follows_its_code(level, variant):
    options = {"variant": variant, "skills": Skill(50, 70, 20), "side": 40}
    true = completes(lambda game, rng: BOTS[level](game.view(0), rng), 800, **options)
    assert chance(BotHabit(level), **options) == approx(true, abs=0.05)


def test_a_beginners_rough_aim_is_the_average_of_all_its_aims():
    one = from_position([2], skills="beginner").position.attempt
    aims = [Point(x, 750 + y) for x, y in product(range(-58, 60, 4), repeat=2)]
    mean = np.mean([clean_chance(one.throw, aim) for aim in aims])
    assert landing_chances(BotHabit("beginner"), one, None).clean == approx(mean, abs=1e-3)
    assert mean < clean_chance(one.throw, Point(0, 750)) - 0.01


def test_without_timing_a_person_has_the_exact_odds_of_the_model():
    view = from_position([9, 8], skills="steady").view(0)
    person, bot = (odds(view, (), [habit, BotHabit()]) for habit in (PersonHabit(False), BotHabit()))
    assert [float(entry.chance) for entry in person] == approx([float(entry.chance) for entry in bot])
    assert all(entry.exact for entry in person)


def test_someone_unlike_every_hand_is_still_learnt():
    habit = practised(
        lambda game, rng: f"{game.legal_moves()[0]} timing {0 if game.position.stance else 100}"
    )
    rushed = 0.985 * (1 - 12 * 0.015) ** 12 * (1 - 12 * 0.03) * (1 - 12 * 0.0225)
    assert chance(habit, skills="steady") == approx(rushed, abs=0.03)


def test_the_aim_is_told_apart_from_the_swing_of_the_sight():
    by, mark = timing.swing(500)
    game = from_position([9], skills=Skill(1000, 1000)).play(
        f"throw {by.x - 250} {3250 + by.y} timing {mark}"
    )
    assert game.fault and abs(by.y) > 80
    assert habit_in(game.play("throw -340 3400")).aims == (Point(0, 0), Point(-90, 150))


def test_wrong_steps_count_against_later_ones():
    game = from_position([3], 0, skills=SURE).play("hop 8 left")
    habit = habit_in(game)
    assert 0 < habit.wrong_step < 0.01 and chance(habit) == approx((1 - habit.wrong_step) ** 16)


@pytest.mark.parametrize("timed", [False, True])
def test_a_slip_or_two_moves_the_odds_moderately_and_a_habit_shows(timed):
    view = new_game(2, 11, classes=3, equal_turns=True, skills=["steady", "beginner"]).view(0)

    def after(slips):
        habits = [PersonHabit(timed, mistakes=slips, taken=slips), BotHabit("beginner")]
        found = {entry.key: float(entry.chance) for entry in odds(view, (), habits)}
        return np.array([found["complete"], found["win-0"]])

    one, two, six = (after(slips) / after(0) for slips in (1, 2, 6))
    assert all(one > 0.85) and all((two > 0.7) & (two < one)) and all(six < 0.1)


@pytest.mark.parametrize("share", [0.01, 0.03, 0.1, 0.25])
def test_a_lasting_share_of_wrong_steps_is_learnt(share):
    assert PersonHabit(False, mistakes=250 * share, taken=250).wrong_step == approx(share, rel=0.05)


def test_the_benchmark_holds_a_first_game_to_the_aim_only_where_it_can_be_met():
    held = {name for name, (seats, _) in LINE_UPS.items() if can_be_met(seats, 1)}
    assert held == {"timing off", "anyone", "bots, kick"}
    assert all(can_be_met(seats, 5) for seats, _ in LINE_UPS.values())


@pytest.mark.parametrize("earlier", ["", "nan " * 24, "1.0 2.0", "9" * 500, "0.0 " * 22 + "99.0 1.0"])
def test_a_damaged_summary_is_ignored(earlier):
    assert habit_in(from_position([1]), earlier=earlier) == PersonHabit(True)


@pytest.mark.parametrize("equal_turns", [False, True])
def test_an_uncertain_race_is_the_average_of_the_races_that_it_may_be(equal_turns):
    seats = [
        [Guess(weight, Racer([each] * 3, [0.1] * 3, start)) for weight, each in guesses]
        for start, guesses in ((1, ((0.3, 0.2), (0.7, 0.8))), (2, ((0.5, 0.4), (0.5, 0.6))))
    ]
    rules = {"equal_turns": equal_turns, "to_move": 1}
    each = [
        a.weight * b.weight * np.array(race([a.racer, b.racer], **rules).wins) for a, b in product(*seats)
    ]
    assert uncertain_race(seats, **rules).wins == approx(sum(each))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_working_starts_from_the_model_and_ends_with_the_chance_shown(lang):
    view, habit = from_position([9, 8], skills="steady").view(0), practised(as_person(POOR), 60)
    bare = {entry.key: entry.chance for entry in odds(view, (), [BotHabit()] * 2)}
    for entry in odds(view, (), [habit, BotHabit()]):
        words = " ".join(line.text(lang) for line in entry.working)
        assert words.index(percent(bare[entry.key], lang)) < words.rindex(percent(entry.chance, lang))
        assert not entry.exact and (entry.key == "win-1" or "100" in words)
