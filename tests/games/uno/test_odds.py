from fractions import Fraction
from itertools import combinations

import pytest

from games import uno
from games.uno import knowledge
from games.uno.formulas import ODDS
from games.uno.odds import CHALLENGE_ABOVE, challenge_cost, guilty_chance, none_of, odds
from tests.games.uno.tables import BLUES, after, table

NAMES = ["Ann", "Bo {0}", "Cy", "Di"]


def by_key(game, seat):
    return {entry.key: entry for entry in odds(game.view(seat), NAMES)}


def working(entry, lang="en"):
    return " ".join(line.text(lang) for line in entry.working)


def test_none_of_is_a_count_of_hands():
    hands = list(combinations(range(9), 4))
    assert none_of(3, 9, 4) == Fraction(sum(min(hand) >= 3 for hand in hands), len(hands))
    assert (none_of(0, 9, 4), none_of(6, 9, 4), none_of(3, 9, 0)) == (1, 0, 1)


def test_the_figures_of_the_lessons():
    figures = (
        none_of(38, 107, 7),
        1 - none_of(8, 108, 7),
        guilty_chance(24, 106, 1),
        guilty_chance(24, 106, 6),
    )
    assert [round(float(figure) * 100, 1) for figure in figures] == [4.1, 42.6, 6.8, 49.2]
    assert (CHALLENGE_ABOVE, challenge_cost(CHALLENGE_ABOVE)) == (Fraction(1, 3), 4)
    assert guilty_chance(24, 106, 1, 0.1) == Fraction(24, 24 + 820)


def test_an_exact_count_says_where_the_unseen_cards_are_and_gives_its_figure_once():
    found = by_key(uno.new_game(2, seed=1), 0)
    assert "The pile and the other hands hold 100 cards that you have not seen" in working(found["draw_fits"])
    assert found["draw_fits"].exact
    for entry in found.values():
        for lang in ("en", "ru"):
            assert not entry.exact or working(entry, lang).count(entry.figure(lang)) == 1


def test_the_working_counts_colour_number_and_wilds():
    found = by_key(table("red-1 blue-7 wild", discard="red-7"), 0)
    assert found["draw_fits"].chance == Fraction(35, 104)
    assert "23 red cards, 5 of another colour with the same number and 7 wilds" in working(found["draw_fits"])
    assert found["holds_fit"].chance == 1 - Fraction(69 * 68 * 67, 104 * 103 * 102)
    assert "69/104 · 68/103 · 67/102" in working(found["holds_fit"], "ru")
    assert found["holds_wild"].title.text("en") == "Bo {0} holds a wild"


def test_the_rival_is_the_next_player_or_the_one_to_move():
    game = table("red-1 red-2", direction=-1)
    titles = [by_key(game, seat)["holds_fit"].title.text("en") for seat in (0, 1, None)]
    assert [title[:2] for title in titles] == ["Cy", "An", "An"]
    assert odds(game.view(0))[1].title.text("ru") == "Игрок 3: есть чем пойти"


def test_a_challenge_is_judged_without_the_cards_drawn_since():
    game = table("wild4 blue-9").play("play wild4 green")
    for state in (game, after(game, "2 catch 0")):
        assert "held a red card is 23.3%" in working(by_key(state, 1)["guilty"])
        assert by_key(state, 1)["guilty"].chance == Fraction(6, 6 + 79)
    assert "1/3" in working(by_key(game, 1)["guilty"])
    assert "guilty" not in by_key(game, 0)


def test_a_hand_shown_is_remembered():
    game = after(table("wild4 wild blue-9", BLUES), "play wild4 green", "challenge")
    assert by_key(game, 1)["holds_wild"].chance == 1
    assert by_key(game, None)["holds_wild"].chance < 1


def test_a_new_pile_holds_only_the_old_discards():
    game = table("blue-8 blue-9", discard="green-1 green-2 red-3 red-5", pile="")
    assert by_key(game, 1)["draw_fits"].chance == Fraction(1, 3)
    assert by_key(game.play("draw"), 1)["draw_fits"].chance == Fraction(1, 2), "the card drawn was green"
    assert by_key(table("blue-8", pile=""), 0)["draw_fits"].chance == 0


def test_only_what_makes_sense_is_offered():
    assert list(by_key(table("red-1", discard="wild", opening=True), 0)) == ["holds_wild"]
    assert by_key(table("red-1").play("play red-1"), 0) == {}
    assert by_key(table("blue-8", pile="red-1").play("draw"), 1)["holds_fit"].chance == 1


@pytest.mark.parametrize("game", [table("red-0 red-0"), table("red-1", pile="red-2 " * 200)])
def test_a_position_that_no_deck_fits_is_called_an_estimate(game):
    for entry in by_key(game, 0).values():
        assert (entry.exact, entry.working[0].key, 0 < entry.chance < 1) == (False, "rough.no_deck", True)


def test_too_many_worlds_is_called_an_estimate(monkeypatch):
    monkeypatch.setattr(knowledge, "MAX_WORLDS", 1)
    game = table("shuffle red-1 red-2 red-3 red-4 red-6 red-8 red-9", deck="shuffle").play("play shuffle red")
    for entry in by_key(game, 0).values():
        assert not entry.exact and "rough.too_many" in [line.key for line in entry.working[:2]]


def test_both_languages_have_every_sentence():
    assert ODDS["en"].entries.keys() == ODDS["ru"].entries.keys()


def test_a_huge_shuffle_is_given_up_on_and_not_worked_through():
    twins = " ".join(
        f"{color}-{n}" for color in ("red", "yellow", "green", "blue") for n in (1, 2, 3, 4, 6, 7)
    )
    game = table(f"shuffle {twins}", twins, deck="shuffle").play("play shuffle red")
    assert not by_key(game, 0)["holds_fit"].exact


def test_only_another_draw_two_answers_a_stacked_one():
    game = uno.new_game(4, 7, stacking=True).play("play red-draw2")
    found = by_key(game, 0)
    assert list(found) == ["holds_fit", "holds_wild"]
    assert found["holds_fit"].chance == 1 - none_of(7, 100, 7)
    assert found["holds_fit"].title.text("en") == "Bo {0} can pass the +2 on"


def test_nothing_is_said_of_cards_that_could_not_be_played():
    four = "wild4 blue-9 blue-8"
    stacked = table(four, stacking=True).play("play wild4 green")
    assert by_key(stacked, 0)["holds_fit"].chance == 1 - none_of(3, 104, 3)
    assert "holds_fit" not in by_key(stacked, 1), "who cannot stack need not ask whether the next one could"
    assert "+4" in working(
        by_key(table(four, four, BLUES, stacking=True).play("play wild4 green"), 1)["holds_fit"]
    )
    plain = table(four).play("play wild4 green")
    assert ["holds_fit" in by_key(plain, seat) for seat in (0, 1, None)] == [False, True, False]
