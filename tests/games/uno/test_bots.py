from collections import Counter
from random import Random

import pytest

from games import uno
from games.core import next_bot_move, play_out
from tests.games.uno.contract import OPTION_SETS
from tests.games.uno.tables import BLUES, YELLOWS, after, table

RANDOM, BEGINNER, EXPERT = (uno.BOTS[name] for name in ("random", "beginner", "expert"))


def choices(bot, game, seat=None, tries=200):
    view, rng = game.view(game.to_move if seat is None else seat), Random(1)
    return Counter(str(bot(view, rng)) for _ in range(tries))


@pytest.mark.parametrize("options", OPTION_SETS, ids=str)
@pytest.mark.parametrize("out_of_turn", [False, True])
def test_games_between_any_bots_end(options, out_of_turn):
    for seed, mix in enumerate([[EXPERT], [BEGINNER], [EXPERT, BEGINNER, RANDOM]]):
        game, rng = uno.new_game(seed=seed, **{**options, "target": 40}), Random(seed)
        bots = (mix * 10)[: game.players]
        while (seat := game.to_move) is not None and game.ply < 5000:
            game = game.play(
                next_bot_move(game, bots, rng) if out_of_turn else bots[seat](game.view(seat), rng)
            )
        assert game.winners


def test_random_picks_evenly_among_honest_physical_cards():
    picked = choices(RANDOM, table("red-1 red-1 blue-5 wild wild4 blue-9"), tries=1600)
    expected = {"play red-1": 800, "play blue-5": 400}
    expected |= {f"play wild {color}": 100 for color in ("red", "yellow", "green", "blue")}
    assert picked.keys() == expected.keys()
    assert all(abs(picked[move] - count) < 4 * count**0.5 for move, count in expected.items())


def test_random_calls_and_never_challenges_or_catches():
    game = table("wild4 blue-1")
    assert set(choices(RANDOM, game)) == {"uno"}
    game = game.play("play wild4 red")
    assert [set(choices(RANDOM, game, seat)) for seat in range(3)] == [{"uno"}, {"accept"}, {"None"}]


def test_the_beginner_sometimes_forgets_and_can_then_be_caught():
    game = table("red-1 red-2")
    assert 100 < choices(BEGINNER, game)["uno"] < 180
    game = game.play("play red-1")
    assert set(choices(BEGINNER, game, 0)) == {"None"}
    assert set(choices(BEGINNER, game, 2)) == {"None", "catch 0"}
    assert set(choices(BEGINNER, game.play("draw"), 0)) == {"uno"}


def test_the_expert_calls_and_catches_but_spares_its_partner():
    game = table("red-1 red-2", YELLOWS, BLUES, BLUES, partners=True)
    assert set(choices(EXPERT, game)) == {"uno"}
    game = game.play("play red-1")
    assert [set(choices(EXPERT, game, seat)) for seat in (1, 2, 3)] == [{"catch 0"}, {"None"}, {"catch 0"}]


def test_a_bot_that_is_handed_one_card_gets_to_call():
    game = after(table("swap red-1", deck="swap"), "play swap red 1")
    assert str(next_bot_move(game, [EXPERT, RANDOM, EXPERT], Random(0))) == "uno"


def test_the_expert_bluffs_only_when_the_round_hangs_on_it():
    hand = "wild4 red-1 blue-2 blue-3"
    assert set(choices(EXPERT, table(hand, f"{YELLOWS} {BLUES}"), tries=9)) == {"play red-1"}
    assert {move[:10] for move in choices(EXPERT, table(hand, "yellow-1"), tries=9)} == {"play wild4"}


@pytest.mark.parametrize(("held", "answer"), [(1, "accept"), (4, "accept"), (15, "challenge")])
def test_the_expert_challenges_a_hand_too_big_to_lack_the_colour(held, answer):
    game = after(table("wild4" + " blue-9" * held), "play wild4 blue")
    game = after(game, "0 uno") if held == 1 else game
    assert set(choices(EXPERT, game, tries=1)) == {answer}


def test_the_expert_believes_a_player_who_just_drew():
    game = after(table("blue-9 " * 15, pile="wild4"), "draw", "play wild4 blue")
    assert set(choices(EXPERT, game, tries=1)) == {"accept"}


def test_the_expert_finds_a_run_to_the_last_card():
    game = table("red-1 red-skip blue-skip blue-draw2 red-draw2", YELLOWS, target=0)
    assert play_out(game, [EXPERT, None], Random(0)).hands[0] == ()


def test_the_expert_swaps_with_the_smallest_hand():
    game = table("swap blue-7 blue-8 blue-9 green-9", YELLOWS, "blue-1", deck="swap")
    assert {move[-1] for move in choices(EXPERT, game, tries=9)} == {"2"}


def test_the_expert_beats_random_from_both_seats():
    def wins(seed):
        bots = [RANDOM, EXPERT] if seed % 2 else [EXPERT, RANDOM]
        return play_out(uno.new_game(2, seed, target=0), bots, Random(seed)).winners == (seed % 2,)

    assert sum(map(wins, range(240))) > 0.6 * 240
