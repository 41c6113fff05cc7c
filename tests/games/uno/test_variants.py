"""The newer decks and the house rules."""

from itertools import chain
from random import Random

import numpy as np
import pytest

import games
from games import uno
from games.core import next_bot_move
from games.errors import BadOption
from tests.games.uno.tables import BLUES, YELLOWS, after, refused, sizes, table, texts


def custom(rule, *hands, **options):
    hands = hands or (YELLOWS, BLUES)
    game = table("custom-1 red-1 red-2", *hands, deck="swap", custom=[rule], **options)
    return game.play("play custom-1 blue")


@pytest.mark.rule("uno", "swap")
def test_swap_exchanges_hands_and_ends_the_turn():
    game = table("swap red-1 red-2", deck="swap")
    assert refused(game, "play swap red") == refused(game, "play swap red 0") == "swap"
    game = game.play("play swap green 2")
    assert (game.hands[0], game.hands[2]) == (tuple(BLUES.split()), ("red-1", "red-2"))
    assert (game.to_move, game.color) == (1, "green")


@pytest.mark.rule("uno", "swap", "uno")
def test_whoever_is_handed_one_card_must_call():
    game = after(table("swap red-1", deck="swap"), "uno", "play swap red 2")
    assert (texts(game, 2), texts(game, 0)) == (["uno"], ["catch 2"])


@pytest.mark.rule("uno", "shuffle")
@pytest.mark.parametrize(("direction", "to_move"), [(1, 1), (-1, 2)])
def test_shuffle_deals_clockwise_from_the_left(direction, to_move):
    game = table("shuffle red-1", deck="shuffle", direction=direction).play("play shuffle red")
    assert (sizes(game), game.to_move, game.direction) == ([2, 3, 2], to_move, direction)
    assert sorted(sum(game.hands, ())) == sorted(f"red-1 {YELLOWS} {BLUES}".split())


@pytest.mark.rule("uno", "last-wild")
@pytest.mark.parametrize("card", ["swap", "shuffle", "custom-1"])
def test_a_new_wild_is_plain_as_a_last_card(card):
    game = table(card, deck="shuffle" if card == "shuffle" else "swap", custom=["all_draw"])
    assert refused(game, f"play {card} red 1") == "last-wild"
    assert game.play(f"play {card} red").scores == (12, 0, 0)


@pytest.mark.rule("uno", "custom")
@pytest.mark.parametrize(("rule", "cost"), [("squats", 3), ("sing", 2), ({"dare": "Hop", "draw": 5}, 5)])
def test_a_dare_is_done_or_paid_for_and_the_turn_is_kept(rule, cost):
    game = custom(rule)
    assert (game.to_move, texts(game), refused(game, "draw")) == (1, ["done", "refuse"], "custom")
    for answer, size in (("done", 3), ("refuse", 3 + cost)):
        answered = game.play(answer)
        assert (sizes(answered), answered.to_move, texts(answered)[-1]) == ([2, size, 3], 1, "draw")


@pytest.mark.rule("uno", "custom")
def test_all_draw_and_again():
    assert (sizes(custom("all_draw")), custom("all_draw").to_move) == ([2, 5, 5], 1)
    assert (custom("again").to_move, custom("again").color) == (0, "blue")


@pytest.mark.rule("uno", "custom")
def test_discarded_wilds_go_under_the_top_card():
    game = custom("discard_wilds", "wild wild4 red-9", BLUES)
    assert (game.hands[1], game.top, game.color, game.to_move) == (("red-9",), "custom-1", "blue", 1)
    assert "catch 1" in texts(game, 2)


@pytest.mark.rule("uno", "custom")
@pytest.mark.parametrize(("direction", "winner"), [(1, 1), (-1, 2)])
def test_of_several_emptied_hands_the_first_in_turn_wins(direction, winner):
    assert custom("discard_wilds", "wild", "wild4", direction=direction, target=0).winners == (winner,)


@pytest.mark.rule("uno", "custom")
def test_the_solver_of_a_charade_discards_the_named_colour():
    game = custom("charade", "blue-7 blue-skip red-9 wild", BLUES, target=0)
    assert texts(game)[:3] == ["solved 1", "solved 2", "pass"]
    assert refused(game, "solved 0") == "custom"
    assert (game.play("solved 1").hands[1], game.play("solved 1").to_move) == (("red-9", "wild"), 1)
    assert (game.play("pass").hands, game.play("pass").to_move) == (game.hands, 1)
    assert game.play("solved 2").winners == (2,)


@pytest.mark.rule("uno", "stacking")
def test_penalties_add_up_like_on_like():
    game = table("red-draw2 red-1 red-2", "blue-draw2 wild4 red-9", BLUES, stacking=True).play(
        "play red-draw2"
    )
    assert texts(game) == ["play blue-draw2", "accept"]
    assert refused(game, "play wild4 red") == refused(game, "draw") == "stacking"
    game = after(game, "play blue-draw2", "accept")
    assert (sizes(game), game.to_move) == ([2, 2, 7], 0)


@pytest.mark.rule("uno", "stacking", "last-card")
def test_a_stack_has_no_challenge_and_falls_whole_after_a_last_card():
    game = table("wild4 red-1 red-2", "wild4", BLUES, stacking=True).play("play wild4 red")
    assert refused(game, "challenge") == "stacking"
    assert sizes(game.play("play wild4 red")) == [2, 0, 11]


@pytest.mark.rule("uno", "draw_until_playable")
def test_one_draw_takes_cards_until_one_fits():
    game = table("blue-7", pile="green-1 green-2 red-3 red-4", draw_until_playable=True).play("draw")
    assert (sizes(game), texts(game)) == ([4, 3, 3], ["play red-3", "pass"])
    game = table("blue-7", draw_until_playable=True).play("draw")
    assert (sizes(game), game.to_move) == ([9, 3, 3], 1)


@pytest.mark.rule("uno", "seven_zero")
def test_a_seven_swaps():
    game = table("red-7 red-1 red-2", seven_zero=True)
    assert refused(game, "play red-7") == "seven_zero"
    assert game.play("play red-7 2").hands[2] == ("red-1", "red-2")


@pytest.mark.rule("uno", "seven_zero")
@pytest.mark.parametrize(
    ("direction", "firsts"), [(1, ["blue-1", "red-1", "yellow-1"]), (-1, ["yellow-1", "blue-1", "red-1"])]
)
def test_a_zero_moves_hands_in_the_direction_of_play(direction, firsts):
    game = table("red-0 red-1 red-2", seven_zero=True, direction=direction).play("play red-0")
    assert [hand[0] for hand in game.hands] == firsts


@pytest.mark.rule("uno", "seven_zero")
@pytest.mark.parametrize("card", ["red-7", "red-0"])
def test_a_last_seven_or_zero_is_plain(card):
    assert table(card, seven_zero=True, target=0).play(f"play {card}").winners == (0,)


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1},
        {"players": 11},
        {"players": 2.0},
        {"players": [10**5000]},
        {"deck": "flip"},
        {"target": -1},
        {"scoring": None},
        {"stacking": "yes"},
        {"seed": 10**5000},
        {"partners": True, "players": 3},
        {"partners": True, "scoring": "elimination"},
        {"custom": ["sing"]},
        *(
            {"deck": "swap", "custom": rules}
            for rules in (
                "sing",
                ["dance"],
                ["sing"] * 4,
                [{"dare": " ", "draw": 1}],
                [{"dare": "x" * 201, "draw": 1}],
                [{"dare": "Hop"}],
                [{"dare": "Hop", "draw": 21}],
                [{"dare": "Hop", "draw": 1, "prize": 1}],
            )
        ),
    ],
)
def test_bad_options(options):
    with pytest.raises(BadOption) as caught:
        uno.new_game(**options)
    assert caught.value.message("en") != caught.value.message("ru")


@pytest.mark.parametrize(
    "change",
    [
        {"hands": [["red-1"]]},
        {"hands": [["red-1"], []]},
        {"hands": [["red-10"], ["red-1"]]},
        {"hands": ["red-1", "red-2"]},
        {"hands": [["custom-1"], ["red-1"]]},
        {"discard": []},
        {"discard": ["wild"]},
        {"discard": ["wild4"], "opening": True},
        {"draw_pile": ["red-1"] * 500},
        {"color": "blue"},
        {"to_move": 2},
        {"direction": 0},
        {"scores": [0]},
        {"scores": [0, 500], "scoring": "elimination"},
    ],
)
def test_bad_positions(change):
    with pytest.raises(BadOption) as caught:
        uno.from_position(
            **{"hands": [["red-1"], ["red-2"]], "discard": ["red-5"], "draw_pile": [], **change}
        )
    assert caught.value.message("en") != caught.value.message("ru")


def test_numpy_integers_are_whole_numbers():
    game = table("red-1", scores=list(np.arange(3)), to_move=np.int64(0), seed=np.int64(3))
    assert games.loads(games.dumps(game)) == table("red-1", scores=[0, 1, 2], seed=3)


@pytest.mark.parametrize("deck", ["swap", "shuffle"])
@pytest.mark.parametrize("custom", [[], ["sing"], ["blank", "again"], ["sing"] * 3])
def test_a_112_card_deck_has_112_cards_but_an_older_game_keeps_its_own(deck, custom):
    def dealt(game):
        cards = [*chain(*game.hands), *game.position.pile, *game.position.discard]
        assert sorted(cards) == sorted(game.options.cards) == sorted(game.view(0).options.cards)
        return len(cards)

    game = uno.new_game(3, 1, deck=deck, custom=custom)
    old = game.begin(game.options.to_dict(), 1, revision=1)
    while not old.position.sheet or old.position.phase == "deal":  # into the second round
        old = old.play(next_bot_move(old, [uno.BOTS["random"]] * 3, Random(old.ply)))
    assert (dealt(game), dealt(games.loads(games.dumps(old)))) == (112, 109 + len(custom))
    assert dealt(uno.new_game(**old.options.to_dict())) == 112


def test_a_blank_card_is_a_plain_wild():
    game = table("custom-2 red-1 red-2", deck="swap", custom=["all_draw"])
    then = game.play("play custom-2 blue")
    assert (then.to_move, then.color, then.position.phase) == (1, "blue", "play")
    assert then.hands[1:] == game.hands[1:]
