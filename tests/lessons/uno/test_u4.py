from fractions import Fraction
from math import prod
from random import Random

import pytest

from chalkboard.web.visit import Action
from games.text import percent
from lessons.uno.u4 import LESSON
from lessons.uno.u4.hundred import DIALS, Dials
from lessons.uno.u4.model import guilty, hand_that_plays, hundred

FIGURES, KEYS = LESSON.figures, dict(LESSON.questions())


@pytest.fixture
def voted(reader):
    return reader.open("u4?step=vote").do_step(LESSON, LESSON.steps[1])


def test_the_two_hands_and_the_votes():
    assert (FIGURES["of_color"], FIGURES["unseen"]) == (24, 106)
    assert [percent(FIGURES[name], "en") for name in ("few_guilty", "many_guilty")] == ["6.8%", "49.2%"]
    assert (FIGURES["few_bluffs"], FIGURES["few_played"], FIGURES["few_guilty"]) == (6, 88, Fraction(6, 88))
    assert FIGURES["few_cost"] == 6 * Fraction(82, 88) and 3 < FIGURES["many_cost"] < 3.1
    assert (KEYS["vote.few"].right, KEYS["vote.many"].right) == ("accept", "challenge")


def test_every_setting_of_the_dials_agrees_with_a_tree():
    for size in DIALS["size"]:
        honest = prod(Fraction(82 - n, 106 - n) for n in range(size))
        for rate in (Fraction(n, 100) for n in DIALS["rate"]):
            bluffs, table = (1 - honest) * rate, hundred(size, rate)
            assert guilty(size, rate) == bluffs / (bluffs + honest)
            assert abs(table.honest - 100 * honest) <= 0.5 and abs(table.bluffs - 100 * bluffs) <= 1
            assert table.played > 0 and table.quiet >= 0 and table.played + table.quiet == 100


def test_the_count_from_the_table_and_the_exact_chance_are_both_right():
    assert [FIGURES[name] for name in ("honest", "bluffs", "quiet")] == [21, 20, 59]
    for given in ("20/41", "49%", "49.2%", "1/2"):
        assert KEYS["hundred.share"].mark(given).verdict == "right"


def test_the_thresholds_are_where_the_costs_are_level():
    for name, penalty in (("cost.threshold", 6), ("check.harsh", 10)):
        assert (1 - KEYS[name].answer) * penalty == 4
    assert KEYS["check.count"].answer == Fraction(30, 30 + 40)


@pytest.mark.parametrize(("size", "chance"), [(1, 0.068), (6, 0.492)])
def test_dealt_hands_bluff_as_often_as_the_lesson_says(size, chance):
    rng = Random(size)
    plays = [hand_that_plays(size, rng) for _ in range(5000)]
    assert all(bluff == any(card.startswith("red") for card in hand) for bluff, hand in plays)
    assert sum(bluff for bluff, _ in plays) / len(plays) == pytest.approx(chance, abs=0.02)


def test_twenty_decisions_cost_what_the_hands_on_show_say(voted):
    reader, drawn = voted.open("u4?step=twenty"), 0
    for case in range(20):
        assert not reader.all(".twenty-scene figure:last-child .card")
        click = reader.action('[data-do="challenge"]' if case % 3 else '[data-do="accept"]')
        shown = reader.send(click, click).all(".turned .card")
        bluff = any(card["aria-label"].startswith("red") for card in shown)
        drawn += (0 if bluff else 6) if case % 3 else 4
        assert reader.text(".twenty > .small").endswith(f": {drawn}")
        if case < 19:
            reader.click('[data-do="next"]')
    rows = [
        [int(cell.text.split()[0]) for cell in row.select("td")]
        for row in reader.all(".twenty-totals tbody tr")
    ]
    bluffs, yours, accepting, challenging = rows
    assert (sum(yours), accepting, challenging) == (drawn, [40, 40], [6 * (10 - n) for n in bluffs])


def test_a_dial_takes_only_its_own_values(voted):
    dials = Dials("table")
    for action in (Action("size", "0"), Action("size", "11"), Action("rate", "7"), Action("turned", "1")):
        assert dials.act(dials.start(), action, None, None) == dials.start()
    reader = (
        voted.open("u4?step=dials")
        .click('[data-do="size"]', value="1")
        .click('[data-do="rate"]', value="100")
    )
    assert len(reader.all(".hundred-grid .is-bluff")) == 23 and "22.6%" in reader.text(".exact")
