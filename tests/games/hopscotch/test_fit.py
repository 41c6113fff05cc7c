from math import log
from random import Random

import pytest
from pytest import approx

from games.errors import Problem
from games.hopscotch import attempt
from games.hopscotch.courts import SQUARES, START, Point, court
from games.hopscotch.fit import fit, skill_with
from games.hopscotch.odds import clean_chance
from games.hopscotch.options import read_skill
from games.hopscotch.skill import SKILLS
from games.hopscotch.throws import Throw

COURT = court("aeroplane")


def throw_at(square, skill):
    return attempt.Throw(COURT, square, START, skill.across, skill.along)


def thrown(count, seed, skill=SKILLS["steady"]):
    """Stones that really land somewhere, judged by the rules."""
    rng, throws = Random(seed), []
    for n in range(count):
        square = SQUARES[n % 10]
        aim = COURT.centre(square)
        stone = Point(*map(round, map(rng.gauss, aim, throw_at(square, skill).spreads(aim))))
        throws.append(Throw("", square, COURT.result(stone, square)))
    return throws


def noted(**counts):
    """noted(in_3=2) is two hits on square 3."""
    return [Throw("", int(k.split("_")[1]), k.split("_")[0]) for k, n in counts.items() for _ in range(n)]


def test_the_fit_is_the_likeliest_spread_and_the_interval_those_near_it():
    throws = thrown(40, 1)

    def likelihood(spread):
        chances = {n: clean_chance(throw_at(n, skill_with(spread)), COURT.centre(n)) for n in SQUARES}
        return sum(log(chances[t.square] if t.result == "in" else 1 - chances[t.square]) for t in throws)

    found, heights = fit(throws, COURT), {spread: likelihood(spread) for spread in range(30, 200)}
    assert found.spread == max(heights, key=heights.get)
    near = [spread for spread in heights if heights[spread] >= heights[found.spread] - 3.8415 / 2]
    assert (found.low, found.high) == (near[0], near[-1])


def test_many_throws_give_back_the_skill_that_made_them():
    found = fit(thrown(5000, 2, SKILLS["beginner"]), COURT)
    assert (found.skill.across, found.skill.along) == approx((75, 105), abs=4)
    assert found.verdict == "fair"


def test_under_the_model_intervals_cover_and_verdicts_pass_about_19_times_in_20():
    fits = [fit(thrown(60, seed), COURT) for seed in range(100)]
    assert 89 <= sum(found.low <= 70 <= found.high for found in fits) < 100
    assert 89 <= sum(found.verdict == "fair" for found in fits) < 100


def test_a_thrower_who_is_better_from_afar_does_not_fit():
    found = fit(noted(in_1=10, line_1=10, in_10=18, line_10=2), COURT)
    assert found.verdict == "poor" and found.squares_check < 0.01


def test_a_stone_that_slides_into_the_cauldron_does_not_fit():
    throws = [
        t if t.result == "in" or t.square < 8 else Throw("", t.square, "cauldron") for t in thrown(100, 3)
    ]
    found = fit(throws, COURT)
    assert found.verdict == "poor" and found.failures_check < 0.01 < found.squares_check


def test_all_hits_or_all_misses_give_a_limit_and_no_best():
    hits, misses = fit(noted(in_5=10), COURT), fit(noted(miss_5=10), COURT)
    assert (hits.spread, hits.low, misses.spread, misses.high) == (None,) * 4
    assert clean_chance(throw_at(5, skill_with(hits.high)), COURT.centre(5)) ** 10 == approx(0.025, abs=0.005)
    assert hits.chances(5).clean ** 10 == approx(0.5, abs=0.05)
    assert (1 - misses.chances(5).clean) ** 10 == approx(0.5, abs=0.05)
    assert "under" in hits.headline.text("en") and "over" in misses.headline.text("en")


@pytest.mark.parametrize(
    "counts",
    [
        {"in_1": 1},
        {"miss_10": 1},
        {"cauldron_1": 1},
        {"in_1": 1, "cauldron_1": 1},
        {"in_1": 5000},
        {"miss_1": 5000},
        {"in_1": 1, "miss_1": 5000},
        {"in_10": 5000, "line_1": 1},
    ],
)
@pytest.mark.parametrize("name", ["aeroplane", "two_one"])
def test_odd_samples_get_a_playable_skill_and_no_praise(counts, name):
    found = fit(noted(**counts), court(name))
    assert read_skill(found.skill) == found.skill and found.verdict != "fair"
    for message in (found.headline, *found.account()):
        assert message.text("en") != message.text("ru")


def test_no_throws():
    with pytest.raises(Problem, match="no throws"):
        fit([], COURT)
