from fractions import Fraction
from itertools import permutations
from math import prod
from random import Random

import pytest

from chalkboard.web.visit import Action
from games.text import percent
from lessons.uno.u3 import LESSON, deal
from lessons.uno.u3.due import LongRun, PileAndDie, pile_chance
from lessons.uno.u3.venn import REGIONS
from lessons.uno.u3.wilds import WildHands

FIGURES, KEYS = LESSON.figures, dict(LESSON.questions())


@pytest.fixture
def predicted(reader):
    return reader.open("u3").do_step(LESSON, LESSON.steps[0])


def test_the_regions_of_the_diagram():
    sizes = {region: len(cards) for region, cards in REGIONS.items()}
    assert sizes == {"color": 23, "both": 1, "number": 6, "wild": 8, "outside": 69}
    assert (FIGURES["reds"], FIGURES["sevens"], FIGURES["others"], KEYS["venn.fit"].answer) == (
        24,
        7,
        107,
        38,
    )


def test_the_chances_card_by_card():
    assert KEYS["guess.stuck"].answer == prod(Fraction(69 - n, 107 - n) for n in range(7))
    assert FIGURES["no_wild"] == prod(Fraction(100 - n, 108 - n) for n in range(7))
    shown = [
        percent(FIGURES[name], "en") for name in ("stuck", "a_wild", "added", "stuck_draw", "first_draw")
    ]
    assert shown == ["4.1%", "42.6%", "51.9%", "38%", "35.5%"]
    assert FIGURES["stuck_in"] == 24


def test_the_little_pile_by_listing_every_order():
    for misses in range(6):
        alive = [order for order in permutations(range(6)) if 0 not in order[:misses]]
        assert pile_chance(misses) == Fraction(sum(order[misses] == 0 for order in alive), len(alive))
    assert (FIGURES["pile_due"], FIGURES["six"]) == (Fraction(1, 3), Fraction(1, 6))


def test_the_keys_of_the_check():
    assert KEYS["check.zero"].answer == 24 + 3 + 8
    draws = list(permutations("YYnnn", 2))
    assert KEYS["check.two"].answer == Fraction(sum("Y" in draw for draw in draws), len(draws))


def test_the_experiments_settle_on_the_exact_chances():
    rng = Random(1)
    assert sum(deal(rng)[0] for _ in range(10_000)) == pytest.approx(413, abs=60)

    hands = WildHands("hands")
    dealt = hands.act(hands.start(), Action("run", "10000"), None, rng)
    assert dealt["holding"] == pytest.approx(4260, abs=150)
    assert dealt["wilds"] == pytest.approx(5185, abs=200)

    runs = LongRun("runs")
    ran = runs.act(runs.start(), Action("run"), None, rng)
    after_three = {tool: counts[3] / sum(counts[3:]) for tool, counts in ran.items()}
    assert after_three == pytest.approx({"pile": 1 / 3, "die": 1 / 6}, abs=0.02)


def test_turning_stops_at_the_card_that_fits():
    pile = PileAndDie("try")
    for seed in range(10):
        state, rng = pile.start(), Random(seed)
        for place in ["-1", "6", "x", "0", *"012345"]:
            state = pile.act(state, Action("turn", place), None, rng)
        turned = [card for card in state["places"] if card]
        assert turned[-1] == "red-4" and len(set(turned)) == len(turned) == state["turned"]


def test_a_card_in_the_wrong_ring_gets_a_hint_and_a_double_click_none(predicted):
    reader = predicted.open("u3?step=venn").click('[data-value="both"]')
    assert "Not there" in reader.text(".venn-next") and not reader.all(".venn-map .card")
    click = reader.action('[data-value="color"]')
    reader.send(click, click).refresh()
    assert "blue 7" in reader.text(".venn-next") and len(reader.all(".venn-map .card")) == 23


def test_the_tree_multiplies_out_to_the_answer(predicted):
    reader = predicted.open("u3?step=tree").do_step(LESSON, LESSON.steps[3])
    assert (
        reader.text(".stuck-tree .note")
        == "69/107 × 68/106 × 67/105 × 66/104 × 65/103 × 64/102 × 63/101 ≈ 4.1%"
    )
