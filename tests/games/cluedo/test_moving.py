from itertools import pairwise

import pytest

from games.cluedo.board import BOARD
from games.cluedo.navigation import towards
from tests.games.cluedo.tables import RIGHT, WRONG, after, asking_in, places, refused, texts, three, verbs


def rolled(*dice, at, edition="standard", bonus=False, **others):
    return three(tokens={"scarlett": at, **others}, dice=dice, edition=edition, bonus=bonus).play("roll")


@pytest.mark.rule("cluedo", "move")
def test_a_token_walks_up_to_the_roll_and_never_diagonally():
    game = rolled(1, 1, at="16,1")
    assert places(game) == {"16,2", "15,2", "16,3"}
    assert refused(game, "go 15,3") == ("move", "too_far")
    assert refused(game, "go 15,1") == ("move", "no_square")
    assert refused(game, "end") == refused(game, "go 16,1") == ("move", "must_move")
    assert refused(game, "roll") == ("move", "rolled")
    assert refused(three(), "go 16,2") == ("move", "roll_first")
    moved = game.play("go 15,2")
    assert moved.to_move == 1
    assert [e.path for e in moved.view(None).log if e.kind == "walk"] == [("16,1", "16,2", "15,2")]


@pytest.mark.rule("cluedo", "enter")
def test_entering_a_room_ends_the_move():
    assert "hall" not in places(rolled(3, 3, at="16,1"))
    game = rolled(6, 6, at="16,1").play("go hall")
    assert verbs(game) == {"ask", "end"}
    assert refused(game, "go 8,6") == ("enter", "entered")
    assert "8,6" not in places(rolled(1, 2, at="15,6"))  # two steps, if one could cut through the hall


@pytest.mark.rule("cluedo", "enter")
def test_nobody_goes_back_into_the_room_just_left():
    game = rolled(6, 6, at="hall")
    assert refused(game, "go hall") == ("enter", "no_return")
    assert {"8,6", "15,6", "11,8", "centre", "study"} <= places(game)


@pytest.mark.rule("cluedo", "block")
def test_a_token_may_be_passed_but_not_landed_on():
    game = rolled(1, 1, at="16,1", plum="16,2")
    assert places(game) == {"15,2", "16,3"}
    assert refused(game, "go 16,2") == ("block", "taken")
    assert "lounge" in places(rolled(1, 1, at="17,5", plum="18,5", green="lounge"))


@pytest.mark.rule("cluedo", "block")
def test_a_boxed_in_token_loses_its_move_and_play_goes_on():
    game = rolled(1, 1, at="16,1", plum="16,2", green="15,2", peacock="16,3")
    assert game.to_move == 1
    assert game.view(None).log[-2].kind == "stuck"


@pytest.mark.rule("cluedo", "passage")
@pytest.mark.parametrize(
    "pair", [("kitchen", "study"), ("lounge", "conservatory"), ("library", "billiard_room")]
)
def test_a_passage_or_the_shared_door_replaces_the_roll(pair):
    for here, there in (pair, pair[::-1]):
        game = three(tokens={"scarlett": here}, dice=[1, 1])
        assert texts(game) == ["roll", f"passage {there}"]
        assert after(game, f"passage {there}", "ask plum rope").view(0).question[2] == there
        assert refused(game, "passage hall") == ("passage", "no_passage")
        assert refused(game.play("roll"), f"passage {there}") == ("passage", "rolled")
        assert there not in places(game.play("roll"))


@pytest.mark.rule("cluedo", "summoned")
@pytest.mark.parametrize("edition", ["standard", "one_die"])
def test_a_summoned_player_can_ask_without_moving_but_only_once(edition):
    end = ["end"] * (edition == "one_die")
    game = after(asking_in("hall", edition=edition), "ask mustard wrench", "show wrench", *end)
    assert refused(game, "ask plum rope") == ("summoned", "stay_first")
    game = after(game, "stay", "ask orchid rope")
    assert game.view(1).question == ("orchid", "rope", "hall")
    game = after(game, "show orchid", *end, "stay", "end")
    assert refused(game, "stay") == ("summoned", "not_summoned")
    assert game.view(None).summoned == ()


@pytest.mark.rule("cluedo", "summoned")
def test_a_token_that_was_in_the_room_already_is_not_summoned():
    game = after(asking_in("hall", tokens={"mustard": "hall"}), "ask mustard wrench", "show wrench")
    assert texts(game) == ["roll"]


@pytest.mark.rule("cluedo", "one_die")
def test_one_die_is_walked_in_full_with_no_square_twice():
    game = rolled(3, at="16,1", edition="one_die")
    assert places(game) == {"15,3", "16,4"}
    assert refused(game, "go 16,2") == refused(game, "go 16,3") == ("one_die", "whole_roll")
    assert rolled(4, at="16,1", edition="one_die").view(0).routes["16,3"] == (
        ("16,1", "16,2", "15,2", "15,3", "16,3")
    )
    assert "lounge" in places(rolled(6, at="17,5", edition="one_die"))


@pytest.mark.rule("cluedo", "one_die", "block")
def test_under_the_older_rules_tokens_block_squares_and_doors():
    assert refused(rolled(6, at="17,5", edition="one_die", plum="18,5"), "go lounge") == ("block", "blocked")
    shut_in = rolled(6, at="lounge", edition="one_die", plum="18,5")
    assert verbs(shut_in) == {"accuse", "end"}
    assert shut_in.play("end").to_move == 1


@pytest.mark.rule("cluedo", "one_die")
def test_under_the_older_rules_one_accuses_anywhere_and_then_blocks_nothing():
    game = three(edition="one_die", tokens={"scarlett": "18,5"})
    assert game.play(RIGHT).winners == (0,)
    assert game.play(WRONG).view(None).place_of(0) == "centre"
    asked = after(asking_in("hall", edition="one_die"), "ask plum rope", "pass", "pass")
    assert refused(asked, "ask plum rope") == ("ask", "asked")
    assert asked.play(RIGHT).winners == (0,)


@pytest.mark.parametrize("edition", ["standard", "one_die"])
def test_every_route_is_a_real_walk(edition):
    for start in ("hall", "8,8", "16,1", "centre"):
        view = rolled(5, 4, at=start, edition=edition, plum="8,9").view(0)
        assert [f"go {place}" for place in view.routes] == [
            m.text for m in view.legal_moves if m.text.startswith("go")
        ]
        for place, path in view.routes.items():
            assert (path[0], path[-1]) == (start, place)
            assert len(set(path)) == len(path) <= view.steps + 1
            assert all(b in BOARD.neighbours[a] for a, b in pairwise(path))
            assert all(step in BOARD.squares for step in path[1:-1])


def test_towards_picks_the_passage_the_roll_or_the_nearest_square():
    in_study = three(tokens={"scarlett": "study"}, summoned=[0])
    chosen = {room: str(towards(in_study.view(0), room)) for room in ("kitchen", "ballroom", "hall", "study")}
    assert chosen == {
        "kitchen": "passage kitchen",
        "ballroom": "passage kitchen",
        "hall": "roll",
        "study": "stay",
    }
    assert str(towards(rolled(3, 3, at="16,1").view(0), "lounge")) == "go 18,5"
    assert str(towards(rolled(3, 4, at="16,1").view(0), "lounge")) == "go lounge"
    assert towards(in_study.view(1), "hall") is towards(in_study.play("stay").view(0), "hall") is None


@pytest.mark.parametrize("edition", ["standard", "one_die"])
@pytest.mark.parametrize("room", BOARD.rooms)
def test_tapping_a_room_again_and_again_gets_there(room, edition):
    game = three(out=[1, 2], edition=edition, seed=3)
    while game.view(0).place_of(0) != room:
        game = game.play(towards(game.view(0), room) or "end")
        assert game.position.turn <= 15
