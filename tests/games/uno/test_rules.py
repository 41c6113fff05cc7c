"""The classic game, rule by rule."""

from collections import Counter

import pytest

from games import uno
from games.errors import UnreadableMove
from games.uno.cards import deck, points
from tests.games.uno.tables import BLUES, YELLOWS, after, refused, sizes, table, texts


@pytest.mark.rule("uno", "deal")
@pytest.mark.parametrize("players", range(2, 11))
def test_seven_cards_each_and_one_turned_up(players):
    deals = (uno.new_game(players, seed) for seed in range(99))
    game = next(game for game in deals if game.top.rank.isdigit())
    assert (sizes(game), game.to_move, game.direction) == ([7] * players, 0, 1)
    assert (game.view(0).pile_size, game.view(0).dealer) == (108 - 7 * players - 1, players - 1)


@pytest.mark.rule("uno", "deal")
def test_the_deal_passes_left_and_hands_stay_until_then():
    game = after(table("red-1", direction=-1), "play red-1")
    assert (game.to_move, texts(game), sizes(game)) == (0, ["deal"], [0, 3, 3])
    assert refused(game, "1 deal") == refused(game, "draw") == "deal"
    game = game.play("deal")
    assert (game.view(0).dealer, game.scores, min(sizes(game))) == (0, (12, 0, 0), 7)
    assert refused(game, "deal") == "deal"


def test_a_deal_does_not_depend_on_how_the_last_round_went():
    quick = after(table("red-1"), "play red-1", "deal")
    late = after(table("red-1 red-skip", YELLOWS, BLUES), "play red-skip", "draw", "play red-1", "deal")
    assert (late.hands, late.top) == (quick.hands, quick.top)


@pytest.mark.rule("uno", "match")
def test_colour_number_or_wild_fits():
    game = table("red-7 red-7 blue-5 blue-9 wild")
    wilds = [f"play wild {color}" for color in ("red", "yellow", "green", "blue")]
    assert texts(game) == ["play red-7", "play blue-5", *wilds, "draw"]
    for move in ("play blue-9", "play red-8", "play wild", "play red-7 blue", "play red-7 1"):
        assert refused(game, move) == "match"
    assert refused(game, "1 draw") == "turn"
    assert game.play("play red-7").hands[0].count("red-7") == 1


@pytest.mark.rule("uno", "match")
def test_after_a_wild_only_its_colour_or_a_wild_fits():
    game = after(table("wild red-1 red-2", "red-5 blue-5 wild4"), "play wild blue")
    assert {text.split()[1] for text in texts(game)[:-1]} == {"blue-5", "wild4"}


def test_unreadable_is_not_the_same_as_illegal():
    with pytest.raises(UnreadableMove):
        table("red-7").play("play purple-7")


@pytest.mark.rule("uno", "draw")
def test_one_may_draw_though_able_to_play_and_a_misfit_ends_the_turn():
    game = table("red-7 red-8")
    assert refused(game, "pass") == "draw"
    assert (game.play("draw").hands[0][-1], game.play("draw").to_move) == ("green-1", 1)


@pytest.mark.rule("uno", "drawn-card")
def test_only_the_drawn_card_may_follow_a_draw():
    game = table("red-7 red-8", pile="red-1 red-2").play("draw")
    assert texts(game) == ["play red-1", "pass"]
    assert refused(game, "play red-7") == refused(game, "draw") == "drawn-card"
    assert (game.play("pass").to_move, sizes(game.play("pass"))) == (1, [3, 3, 3])
    assert game.play("play red-1").top == "red-1"


@pytest.mark.rule("uno", "drawn-card")
def test_must_play_drawn_removes_the_pass():
    game = table("red-7 red-8", pile="red-1", must_play_drawn=True).play("draw")
    assert (texts(game), refused(game, "pass")) == (["play red-1"], "drawn-card")


@pytest.mark.rule("uno", "skip", "reverse", "draw2")
@pytest.mark.parametrize(
    ("card", "direction", "expected"),
    [
        ("red-skip", 1, (2, 1, [2, 3, 3, 3])),
        ("red-skip", -1, (2, -1, [2, 3, 3, 3])),
        ("red-reverse", 1, (3, -1, [2, 3, 3, 3])),
        ("red-reverse", -1, (1, 1, [2, 3, 3, 3])),
        ("red-draw2", 1, (2, 1, [2, 5, 3, 3])),
        ("red-draw2", -1, (2, -1, [2, 3, 3, 5])),
    ],
)
def test_action_cards(card, direction, expected):
    game = table(f"{card} red-1 red-2", YELLOWS, BLUES, YELLOWS, direction=direction).play(f"play {card}")
    assert (game.to_move, game.direction, sizes(game)) == expected


@pytest.mark.rule("uno", "no-stacking")
def test_a_penalty_cannot_be_passed_on():
    game = table("red-draw2 wild4 red-1", "blue-draw2 wild4", BLUES)
    assert refused(game.play("play red-draw2"), "1 play blue-draw2") == "no-stacking"
    assert refused(game.play("play wild4 blue"), "play wild4 red") == "no-stacking"


@pytest.mark.rule("uno", "wild4")
def test_a_bluff_is_legal_and_accepting_costs_four_and_the_turn():
    game = table("wild4 red-1 red-2").play("play wild4 yellow")
    assert (texts(game), refused(game, "play yellow-1")) == (["accept", "challenge"], "wild4")
    game = game.play("accept")
    assert (sizes(game), game.to_move, game.color) == ([2, 7, 3], 2, "yellow")


@pytest.mark.rule("uno", "challenge")
def test_a_bluffer_draws_four_and_the_colour_stands():
    game = table("wild4 red-1 blue-2").play("play wild4 yellow")
    assert refused(game, "2 challenge") == "challenge"
    game = game.play("challenge")
    assert (sizes(game), game.to_move, game.top, game.color) == ([6, 3, 3], 1, "wild4", "yellow")
    shown = [[e.cards for e in game.view(seat).log if e.kind == "show"] for seat in (1, 2, None)]
    assert shown == [[("red-1", "blue-2")], [()], [()]]


@pytest.mark.rule("uno", "challenge", "wild4")
def test_a_matching_number_or_another_wild_is_innocent():
    game = after(table("wild4 blue-5 wild"), "play wild4 blue", "challenge")
    assert (sizes(game), game.to_move) == ([2, 9, 3], 2)


@pytest.mark.rule("uno", "challenge")
def test_guilt_is_about_the_colour_named_before():
    game = after(table("wild4 blue-1 blue-2", discard="wild", color="blue"), "play wild4 red", "challenge")
    assert sizes(game) == [6, 3, 3]


@pytest.mark.rule("uno", "challenge")
def test_guilt_is_judged_on_the_hand_at_the_play():
    game = table("wild4 blue-1", pile="red-1 red-2 " + "green-1 " * 6)
    assert sizes(after(game, "play wild4 blue", "2 catch 0", "challenge")) == [3, 9, 3]


@pytest.mark.rule("uno", "uno")
def test_a_call_may_come_just_ahead_or_late():
    game = table("red-1 red-2")
    assert refused(table("red-1 red-2 red-3"), "uno") == "uno"
    assert refused(table("red-1", "red-2 red-3"), "1 uno") == "uno"
    for called in (after(game, "uno", "play red-1"), after(game, "play red-1", "0 uno")):
        assert (refused(called, "2 catch 0"), refused(called, "0 uno")) == ("catch", "uno")


@pytest.mark.rule("uno", "uno")
def test_a_call_ahead_lasts_one_turn():
    game = after(table("red-1 red-2", "red-3 red-4 red-6", pile=""), "uno", "draw", "play red-3")
    assert "catch 0" in texts(game.play("play red-1"), 1)


@pytest.mark.rule("uno", "uno")
def test_each_return_to_one_card_needs_a_new_call():
    game = after(table("red-1 red-2", BLUES, pile="green-9 red-9"), "uno", "play red-1", "draw", "draw")
    assert "catch 0" in texts(game.play("play red-9"), 1)


@pytest.mark.rule("uno", "catch")
def test_the_forgetful_draw_two_once():
    game = table("red-1 red-2").play("play red-1")
    assert refused(game, "0 catch 0") == refused(game, "catch 2") == "catch"
    game = after(game, "2 catch 0")
    assert (sizes(game), game.to_move, refused(game, "catch 0")) == ([3, 3, 3], 1, "catch")


@pytest.mark.rule("uno", "catch")
@pytest.mark.parametrize(
    "moves",
    [
        ("play red-1", "draw"),
        ("play red-1", "play yellow-1"),
        ("play wild4 red", "accept"),
        ("play wild4 red", "challenge"),
    ],
)
def test_the_chance_to_catch_ends(moves):
    game = table("red-1 blue-1" if "red-1" in moves[0] else "wild4 blue-1").play(moves[0])
    assert "catch 0" in texts(game, 2)
    assert refused(game.play(moves[1]), "2 catch 0") == "catch"


@pytest.mark.rule("uno", "catch")
def test_a_forced_draw_leaves_the_chance_open():
    assert sizes(after(table("red-draw2 red-1"), "play red-draw2", "1 catch 0")) == [3, 5, 3]


@pytest.mark.rule("uno", "catch")
def test_a_catch_with_nothing_to_draw_cannot_be_repeated():
    game = after(table("red-draw2 red-1", pile=""), "play red-draw2", "catch 0")
    assert (sizes(game), refused(game, "catch 0")) == ([1, 4, 3], "catch")


@pytest.mark.rule("uno", "reshuffle")
def test_the_discards_become_the_pile_in_the_middle_of_a_penalty():
    game = table("red-draw2 red-1 red-2", discard="wild blue-9 red-5", pile="green-1").play("play red-draw2")
    assert (game.view(0).discard, game.view(0).pile_size, game.hands[1][3]) == (("red-draw2",), 2, "green-1")
    assert game.hands[1][4] in ("wild", "blue-9", "red-5")


@pytest.mark.rule("uno", "reshuffle")
def test_a_reshuffled_wild_forgets_its_colour():
    game = after(table("wild red-1 red-2", discard="wild", color="red", pile=""), "play wild blue", "draw")
    assert game.play("play wild green").color == "green"


@pytest.mark.rule("uno", "reshuffle")
def test_with_nothing_left_play_goes_on():
    game = table("blue-7 blue-8", pile="").play("draw")
    assert (sizes(game), game.to_move) == ([2, 3, 3], 1)


@pytest.mark.rule("uno", "two-players")
@pytest.mark.parametrize("moves", ["red-skip", "red-reverse", "red-draw2", "wild4 red,accept"])
def test_with_two_players_the_same_one_goes_again(moves):
    game = table("red-skip red-reverse red-draw2 wild4", YELLOWS)
    assert after(game, *f"play {moves}".split(",")).to_move == 0


@pytest.mark.rule("uno", "opening")
@pytest.mark.parametrize("stacking", [False, True])
@pytest.mark.parametrize(
    ("top", "expected"),
    [
        ("red-5", (0, 1, [2, 3, 3])),
        ("red-skip", (1, 1, [2, 3, 3])),
        ("red-reverse", (2, -1, [2, 3, 3])),
        ("red-draw2", (1, 1, [4, 3, 3])),
    ],
)
def test_a_coloured_card_turned_up(top, expected, stacking):
    game = table("red-1 red-2", discard=top, opening=True, stacking=stacking)
    assert (game.to_move, game.direction, sizes(game)) == expected


@pytest.mark.rule("uno", "opening")
@pytest.mark.parametrize("top", ["wild", "shuffle", "custom-1"])
def test_a_wild_turned_up_only_needs_a_colour(top):
    game = table("red-1 red-2", discard=top, opening=True, deck="shuffle", custom=["all_draw"])
    assert refused(game, "play red-1") == "opening"
    named = game.play("color red")
    assert (named.to_move, named.hands, refused(named, "color blue")) == (0, game.hands, "opening")


@pytest.mark.rule("uno", "opening")
def test_swap_hands_turned_up():
    game = table("red-1 red-2", discard="swap", opening=True, deck="swap")
    assert refused(game, "color blue") == refused(game, "color blue 0") == "opening"
    assert after(game, "color blue 2", "play blue-1").hands[2] == ("red-1", "red-2")


@pytest.mark.rule("uno", "opening")
@pytest.mark.parametrize("seed", range(6))
def test_a_wild_draw_four_turned_up_goes_back(seed):
    game = table("red-1 red-2", discard="wild4", pile="wild4 wild4 blue-7", opening=True, seed=seed)
    assert (game.top, game.position.pile, game.to_move) == ("blue-7", ("wild4",) * 3, 0)


@pytest.mark.rule("uno", "points")
def test_the_deck_and_its_points():
    counts = Counter(deck())
    assert (len(deck()), points(deck())) == (108, 1240)
    assert [counts[card] for card in ("red-0", "red-7", "blue-skip", "wild", "wild4")] == [1, 2, 2, 4, 4]
    assert [(len(deck(kind, 3)), points(deck(kind, 3))) for kind in ("swap", "shuffle")] == [(112, 1400)] * 2
    assert deck("swap") == deck("swap", 3)


@pytest.mark.rule("uno", "last-card")
@pytest.mark.parametrize(("card", "score"), [("red-draw2", 12 + 3), ("wild4 red", 12 + 10)])
def test_a_last_penalty_is_drawn_and_counted(card, score):
    game = table(card.split()[0]).play(f"play {card}")
    assert (game.scores, texts(game), texts(game, 1)) == ((score, 0, 0), ["deal"], [])


@pytest.mark.rule("uno", "target")
@pytest.mark.parametrize(
    ("options", "winners"),
    [
        ({"scores": [487, 0, 0]}, ()),
        ({"scores": [488, 0, 0]}, (0,)),
        ({"target": 12}, (0,)),
        ({"target": 0}, (0,)),
    ],
)
def test_the_first_to_reach_the_target_wins(options, winners):
    game = table("red-1", **options).play("play red-1")
    assert (game.winners, game.to_move is None) == (winners, bool(winners))


@pytest.mark.rule("uno", "elimination")
def test_elimination_counts_ones_own_hand_and_drops_a_seat():
    game = table("red-1", scoring="elimination", scores=[0, 494, 493]).play("play red-1")
    assert (game.scores, game.winners) == ((0, 500, 499), ())
    game = game.play("deal")
    assert (sizes(game)[1], texts(game, 1), refused(game, "1 draw")) == (0, [], "elimination")


@pytest.mark.rule("uno", "elimination", "two-players")
def test_the_last_two_play_by_the_two_player_rules():
    game = table("red-reverse red-1", "", BLUES, scoring="elimination", scores=[0, 500, 494])
    assert after(game, "play red-reverse", "0 play red-1").winners == (0,)


@pytest.mark.rule("uno", "elimination")
def test_the_deal_passes_over_a_player_who_is_out():
    game = table(YELLOWS, "red-1", BLUES, to_move=1, scoring="elimination", scores=[499, 0, 0])
    assert game.play("play red-1").to_move == 1


@pytest.mark.rule("uno", "partners")
def test_partners_both_score_the_opponents_hands():
    game = table("red-1", YELLOWS, "wild", BLUES, partners=True, target=12).play("play red-1")
    assert (game.scores, game.winners) == ((12, 0, 12, 0), (0, 2))
