from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import sqrt
from random import Random

import pytest

from games import uno
from games.core import next_bot_move
from games.text import LANGUAGES
from games.uno import knowledge
from games.uno.cards import fitting
from games.uno.odds import CHALLENGE_ABOVE, MODEL, ODDS, challenge_cost, guilty_chance, none_of, odds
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


def test_the_working_counts_colour_number_and_wilds():
    found = by_key(table("red-1 blue-7 wild", discard="red-7"), 0)
    assert found["draw_fits"].chance == Fraction(35, 104)
    assert "23 red cards, 5 of another colour with the same number and 7 wilds" in working(found["draw_fits"])
    assert found["holds_fit"].chance == 1 - Fraction(69 * 68 * 67, 104 * 103 * 102)
    assert "69/104 × 68/103 × 67/102" in working(found["holds_fit"], "ru")
    assert found["holds_wild"].title.text("en") == "By the cards alone, Bo {0} holds a wild"


def test_the_rival_is_the_next_player_or_the_one_to_move():
    game = table("red-1 red-2", direction=-1)
    titles = [by_key(game, seat)["holds_fit"].title.text("en") for seat in (0, 1, None)]
    assert [title.removeprefix("By the cards alone, ")[:2] for title in titles] == ["Cy", "An", "An"]
    assert odds(game.view(0))[1].title.text("ru") == "Игрок 3: есть чем пойти, если судить только по картам"


def test_a_challenge_is_judged_without_the_cards_drawn_since():
    game = table("wild4 blue-9").play("play wild4 green")
    for state in (game, after(game, "2 catch 0")):
        assert by_key(state, 1)["held_color"].chance == Fraction(24, 103)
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
    assert by_key(game.play("draw"), 1)["draw_fits"].chance == Fraction(1, 3)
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
    assert {(e.exact, e.working[0].key) for e in by_key(game, 0).values()} == {(False, "rough.too_many")}


def test_both_languages_have_every_sentence():
    assert ODDS["en"].entries.keys() == ODDS["ru"].entries.keys()
    assert "why players chose" in MODEL.text("en")


def test_the_chance_of_a_fitting_draw_is_calibrated_in_real_games():
    """Every draw is a trial. The bots' choices leak a little, but far less than this tolerance."""
    tally = Counter()
    setups = [{"players": 4}, {"players": 3, "deck": "swap", "seven_zero": True}]
    for seed in range(60):
        game, rng = uno.new_game(seed=seed, target=0, **setups[seed % 2]), Random(seed)
        while move := next_bot_move(game, [uno.BOTS["random"]] * game.players, rng):
            if move.text == "draw" and game.position.pile:
                found = by_key(game, move.seat)
                chance = found["draw_fits"].chance
                tally["error"] += (game.position.pile[0] in fitting(game.top, game.color)) - float(chance)
                tally["variance"] += float(chance * (1 - chance))
                assert seed > 9 or all(working(e, lang) for e in found.values() for lang in LANGUAGES)
            game = game.play(move)
    assert tally["variance"] > 100
    assert abs(tally["error"]) < 4 * sqrt(tally["variance"])


def test_a_huge_shuffle_is_given_up_on_and_not_worked_through():
    twins = " ".join(
        f"{color}-{n}" for color in ("red", "yellow", "green", "blue") for n in (1, 2, 3, 4, 6, 7)
    )
    game = table(f"shuffle {twins}", twins, deck="shuffle").play("play shuffle red")
    assert not by_key(game, 0)["holds_fit"].exact
