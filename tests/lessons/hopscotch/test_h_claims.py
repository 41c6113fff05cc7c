"""What the lessons say in words, such as "most" or "about 19 times in 20", for all that can be set."""

from itertools import pairwise, product

import numpy as np
import pytest

from games.hopscotch.odds import best_aim, throw_chances
from games.hopscotch.skill import SKILLS
from games.stats import Share
from games.text import LANGUAGES, percent
from lessons.hopscotch import h3, h4, h5, h6
from lessons.hopscotch.h3.crowd import CHANCE
from lessons.hopscotch.h4.perfect import ENOUGH, PERCENTS
from lessons.hopscotch.h5.aiming import AIMS, BEGINNER, SKILL, best, turns
from lessons.hopscotch.h5.square import SLIDERS, WANTED, clean_chance
from lessons.hopscotch.h6.handicap import DIALS, USUAL, first_wins, is_fair
from lessons.hopscotch.h6.racing import LENGTHS, level_race, racer
from lessons.hopscotch.heat import heat_map
from lessons.hopscotch.props.stones import USUAL_GAME
from tests.lessons.hopscotch.test_h_figures import failures

CHANCES = np.linspace(0.005, 0.995, 199)


def binomial(throws, chances):
    """A row for each number of hits, and a column for each chance."""
    hits = np.arange(throws + 1)[:, None]
    ways = np.cumsum(np.log(np.maximum(throws - hits + 1, 1) / np.maximum(hits, 1)) * (hits > 0), axis=0)
    return np.exp(ways + hits * np.log(chances) + (throws - hits) * np.log1p(-np.array(chances)))


def close(throws, points, chances):
    near = abs(np.arange(throws + 1)[:, None] / throws - chances) <= points / 100 + 1e-12
    return (binomial(throws, chances) * near).sum(axis=0)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_h3_gives_the_share_that_is_over_three_points_out_at_the_chance_that_it_asks_about(lang):
    out = 1 - close(100, 3, [0.5])[0]
    assert round(out, 3) == 0.484
    assert percent(out, lang, 0) in h3.TEXT[lang]("guess.enough.mistake.hundred", **h3.LESSON.figures)


@pytest.mark.parametrize(("throws", "points"), [(100, 10), (1000, 3)])
def test_h3_the_rule_of_thumb_holds_about_19_times_in_20_and_is_safer_at_the_ends(throws, points):
    right = close(throws, points, CHANCES)
    assert 0.94 < right.min() < 0.96
    assert right[abs(CHANCES - 0.5) > 0.4].min() > 0.99


@pytest.mark.parametrize("throws", [10, 20, 50, 200])
def test_h3_the_bar_holds_the_chance_about_19_times_in_20(throws):
    bars = [Share(hits, throws).estimate() for hits in range(throws + 1)]
    holds = np.array([(bar.low <= CHANCES) & (bar.high >= CHANCES) for bar in bars])
    held = (binomial(throws, CHANCES) * holds).sum(axis=0)
    assert held.mean() == pytest.approx(0.95, abs=0.01) and held[abs(CHANCES - 0.5) < 0.4].min() > 0.92


def test_h3_identical_throwers_often_differ_by_two_and_someone_is_usually_outside():
    for chance in (0.5, CHANCE, 0.7):
        scores = binomial(10, [chance])
        assert (scores * scores.T)[abs(np.subtract.outer(range(11), range(11))) >= 2].sum() > 0.45
    assert close(100, 10, [CHANCE])[0] == pytest.approx(19 / 20, abs=0.01)
    assert 0.5 < 1 - close(100, 10, [CHANCE])[0] ** 30 < 0.9


def test_h4_more_than_half_begins_at_the_setting_that_is_asked_for():
    assert [n for n in PERCENTS if (n / 100) ** 10 > 0.5] == list(range(ENOUGH, 101))
    figures = h4.LESSON.figures
    assert figures["perfect"] == pytest.approx(1 / 3, abs=0.02) and figures["spoilt"] > 0.5
    assert figures["from_here"] > figures["perfect"]


def test_h5_only_a_stone_half_as_wide_as_the_square_gives_a_quarter():
    for side, stone in product(*SLIDERS.values()):
        assert (clean_chance(side, stone) == WANTED) == (side == 2 * stone)
        assert clean_chance(2 * side, 2 * stone) == clean_chance(side, stone)


def test_h5_each_wrong_aim_does_what_its_feedback_says():
    middle = BEGINNER.aim
    aims = {y - middle.y: middle._replace(y=y) for y in range(middle.y - 1000, AIMS.far + 1, 25)}
    at = {by: throw_chances(BEGINNER.throw, aim) for by, aim in aims.items()}
    assert all(at[by].clean < at[0].clean for by in at if by > 0)
    assert all(at[by].cauldron > at[0].cauldron for by in at if 0 < by <= 250)
    safe = [landing.clean for landing in at.values() if landing.cauldron < 0.001]
    assert safe and max(safe) < 0.05  # "hardly ever"
    assert max(landing.clean for landing in at.values()) < at[0].clean + 0.005  # "nearly right"
    assert all(abs(at[by].clean - at[0].clean) < 0.01 for by in at if abs(by) <= 50)  # "hardly changes"
    assert min(map(turns, aims.values())) > turns(best())


def test_h5_the_cross_is_off_the_lightest_band_and_a_steadier_hand_is_bolder():
    lightest = heat_map(USUAL_GAME, BEGINNER.square, SKILL).levels[-1]
    assert h5.LESSON.figures["best_clean"] / 100 < lightest
    reaches = [best_aim(USUAL_GAME, BEGINNER.square, skill).y for skill in SKILLS.values()]
    assert reaches == sorted(reaches) and reaches[-1] < BEGINNER.aim.y


def test_h6_the_shorter_the_race_the_more_ties_and_the_greater_the_edge():
    for shorter, longer in pairwise(map(level_race, LENGTHS)):
        assert shorter.shared > longer.shared and shorter.wins[0] > longer.wins[0] > 0.5
    assert sum(failures(h6.SHORT, 0.8)[:2]) > 0.5  # "most games take one or two turns"
    hundred, many = (binomial(n, [h6.WINS])[: n // 2 + 1].sum() for n in (100, 10_000))
    assert hundred > 0.05 and many < 1e-9  # how often the first player seems to have no edge


def test_h6_the_verdict_on_every_handicap_agrees_with_the_figure_beside_it():
    rules = list(product(*DIALS.values()))
    assert all(is_fair(list(rule)) == (49 <= round(100 * first_wins(*rule), 1) <= 51) for rule in rules)
    assert first_wins(0, USUAL, 1) == pytest.approx(0.5)
    for classes, each in product(LENGTHS, (0.1, 0.5, 0.99)):
        assert np.ptp(h6.race([racer(classes, each)] * 2, equal_turns=True).wins) < 1e-9
