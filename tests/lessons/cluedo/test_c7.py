from fractions import Fraction
from itertools import combinations, permutations
from random import Random

from chalkboard.printing.tasks import figures
from games.cluedo.cards import ROOMS
from lessons.cluedo.c7 import LESSON, PILE, deal
from tests.lessons.cluedo.counting import at_step, keys, press


def size(listed):
    return sum(1 for _ in listed)


def test_the_hands_by_listing_every_one():
    hands, key = list(combinations(PILE, 6)), keys(LESSON)
    bare = [hand for hand in hands if set(hand).isdisjoint(ROOMS)]
    assert len(PILE) == 18 and key["count.hands"] == len(hands) == 18_564
    assert key["orders.six"] == size(permutations(hands[0]))
    assert LESSON.figures["hand_ordered"] == len(hands) * key["orders.six"]
    assert key["names.fox"] == size(hand for hand in hands if set(hand).isdisjoint(hands[0])) == 924
    assert key["rooms.bare"] == len(bare)
    assert key["rooms.chance"] == Fraction(len(bare), len(hands)) == Fraction(5, 442)


def test_the_other_keys_by_listing():
    key, pens = keys(LESSON), list(permutations("wwwwwxxx", 3))
    assert key["club.posts"] == size(permutations(range(11), 3))
    assert key["club.team"] == len({frozenset(team) for team in permutations(range(11), 3)})
    assert key["check.queue"] == size(permutations(range(6), 3))
    assert key["check.search"] == size(combinations(ROOMS, 4))
    assert key["check.pens"] == Fraction(size(taken for taken in pens if "x" not in taken), len(pens))
    assert figures(LESSON, "en")["keys"] == (
        "(1) 12 / 2 = 6; (2) 20 / 2 = 10; (3) 24 / 6 = 4; (4) 120 / 6 = 20; (5) 1680 / 24 = 70"
    )


def test_the_experiment_settles_on_the_answer():
    rng = Random(1)
    assert abs(sum(deal(rng)[0] for _ in range(8_840)) - 100) < 30


def test_an_order_counts_once_and_a_card_can_be_put_back(reader):
    press(at_step(reader, LESSON, "two"), "take", "rope", "rope", "plum", "rope", "plum", "rope")
    assert "Found: 1. You have that one already" in reader.text() and not reader.all('[data-do="rest"]')
    press(reader, "take", "rope", "plum", "rope", "library", "library", "plum").click('[data-do="rest"]')
    assert "Found: 12." in reader.text() and "4 × 3 = 12" in reader.text()


def test_only_the_same_two_cards_are_twins(reader):
    press(at_step(reader, LESSON, "twins"), "pick", "plum rope", "plum library")
    assert "Hands: 0. Those hold different cards" in reader.text()
    press(reader, "pick", "rope plum")
    assert "Hands: 1." in reader.text() and len(reader.all(".c7-loose [disabled]")) == 2
