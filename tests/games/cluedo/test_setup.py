from collections import Counter

import pytest

from games import cluedo
from games.cluedo.board import BOARD
from games.cluedo.cards import CARDS, ROOMS, SUSPECTS, WEAPONS
from games.cluedo.game import from_position
from games.errors import BadOption
from tests.games.cluedo.tables import ENVELOPE, HANDS, three


@pytest.mark.rule("cluedo", "tokens")
def test_all_tokens_are_on_the_board_however_few_play():
    view = cluedo.new_game(2, 1, suspects=["plum", "green"]).view(None)
    assert view.tokens == {**BOARD.starts, **dict.fromkeys(WEAPONS, "centre")}
    assert view.place_of(0) == BOARD.starts["plum"]
    assert set(cluedo.new_game(3, 1, centre_start=True).view(None).tokens.values()) == {"centre"}


@pytest.mark.rule("cluedo", "envelope")
def test_the_envelope_holds_one_of_each_kind_and_any_card_may_be_in_it():
    envelopes = [cluedo.new_game(3, seed).envelope for seed in range(150)]
    assert [set(kind) for kind in zip(*envelopes, strict=True)] == [set(SUSPECTS), set(WEAPONS), set(ROOMS)]


@pytest.mark.rule("cluedo", "deal", "side-cards")
@pytest.mark.parametrize(
    ("players", "edition", "hand", "face_up", "side"),
    [
        (2, "standard", 7, 0, 4),
        (3, "standard", 6, 0, 0),
        (4, "standard", 4, 2, 0),
        (5, "standard", 3, 3, 0),
        (6, "standard", 3, 0, 0),
        (2, "small", 3, 0, 3),
        (3, "small", 3, 0, 0),
        (4, "small", 2, 1, 0),
    ],
)
def test_hands_are_equal_and_the_rest_lie_face_up(players, edition, hand, face_up, side):
    view = cluedo.new_game(players, 5, edition=edition).view(None)
    assert (view.hand_sizes, len(view.face_up), view.side) == ((hand,) * players, face_up, (None,) * side)


@pytest.mark.rule("cluedo", "one_die")
@pytest.mark.parametrize("players", [4, 5])
def test_the_short_hand_is_not_always_at_the_same_seat(players):
    short = Counter()
    for seed in range(400):
        game = cluedo.new_game(players, seed, edition="one_die")
        assert sorted(sum(game.hands, game.envelope)) == sorted(CARDS)
        short.update(seat for seat, hand in enumerate(game.hands) if len(hand) == 18 // players)
    assert all(abs(short[seat] - 800 / players) < 40 for seat in range(players))


@pytest.mark.rule("cluedo", "first")
def test_the_highest_roll_starts_and_only_those_who_tie_roll_again():
    ties = 0
    for seed in range(40):
        game = cluedo.new_game(4, seed)
        rolls, rolling = [e for e in game.view(None).log if e.kind == "first"], [0, 1, 2, 3]
        ties += len(rolls) > 4
        while rolls:
            now, rolls = rolls[: len(rolling)], rolls[len(rolling) :]
            assert [e.seat for e in now] == rolling
            rolling = [e.seat for e in now if sum(e.dice) == max(sum(e.dice) for e in now)]
        assert rolling == [game.to_move]
    assert ties


@pytest.mark.rule("cluedo", "one_die")
@pytest.mark.parametrize(
    ("suspects", "first"), [(["plum", "green", "scarlett"], 2), (["plum", "orchid", "green"], 1)]
)
def test_miss_scarlett_or_the_next_suspect_starts_under_the_older_rules(suspects, first):
    assert cluedo.new_game(3, 1, edition="one_die", suspects=suspects).to_move == first


def test_a_seed_deals_the_same_cards_in_every_skin_and_with_bonus_cards():
    plain, other = cluedo.new_game(4, 7), cluedo.new_game(4, 7, skin="cake", bonus=True, centre_start=True)
    assert (plain.hands, plain.envelope) == (other.hands, other.envelope)


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"players": 2, "bonus": True}, "bonus_players"),
        ({"players": 2, "edition": "one_die"}, "one_die_players"),
        ({"players": 5, "edition": "small"}, "small_players"),
        ({"edition": "small", "bonus": True}, "small_board"),
        ({"teams": True}, "teams_two"),
        ({"players": 2, "suspects": ["plum", "plum"]}, "one_suspect_each"),
        ({"players": 3, "suspects": ["plum", "green"]}, "one_suspect_each"),
        ({"players": 2, "suspects": ["plum", "rope"]}, "option.choice"),
        ({"suspects": "plum"}, "option.list"),
        ({"skin": "mars"}, "option.choice"),
    ],
)
def test_options_that_cannot_be_played_are_refused(options, key):
    with pytest.raises(BadOption) as refusal:
        cluedo.new_game(**options)
    assert refusal.value.reason.key == key
    assert refusal.value.message("ru") != refusal.value.message("en")


def test_cards_that_a_position_leaves_out_lie_face_up():
    view = from_position([["green"], ["dagger"], ["study"]], ENVELOPE).view(0)
    assert len(view.face_up) == 15
    assert cluedo.solve(view.position()).deals == 2 * 2 * 2  # weapons, rooms, and who has the other weapon


@pytest.mark.parametrize(
    ("start", "key"),
    [
        (lambda: from_position(HANDS, ["plum", "rope"]), "envelope"),
        (lambda: from_position(HANDS, ["green", "rope", "hall"]), "twice"),
        (lambda: from_position([["green"], []], ENVELOPE), "one_each"),
        (lambda: from_position([["green"], ["study"], ["lounge"]], ENVELOPE, side=["dagger"]), "side"),
        (lambda: three(tokens={"plum": "8,8", "green": "8,8"}), "crowded"),
        (lambda: three(tokens={"plum": "0,0"}), "place"),
        (lambda: three(tokens={"rope": "8,8"}), "place"),
        (lambda: three(tokens=["plum"]), "tokens"),
        (lambda: three(out=[0]), "out"),
        (lambda: three(summoned=[0]), "summoned"),
        (lambda: three(dice=[1] * 501), "too_many"),
    ],
)
def test_an_impossible_position_is_refused(start, key):
    with pytest.raises(BadOption) as refusal:
        start()
    assert refusal.value.reason.key == f"position.{key}"
    assert refusal.value.message("ru") != refusal.value.message("en")
