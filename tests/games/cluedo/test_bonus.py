from collections import Counter

import pytest

from games import cluedo
from tests.games.cluedo.tables import after, places, refused, texts, three, verbs

pytestmark = pytest.mark.rule("cluedo", "bonus")


def turning_over(*pile, **changes):
    """Seat 0 leaves the hall and stops on a "?" square."""
    game = three(bonus=True, bonus_pile=pile, tokens={"scarlett": "hall"}, dice=[3, 3], **changes)
    return after(game, "roll", "go 8,8")


def test_the_pile_has_our_thirteen_cards_and_is_reshuffled_when_empty():
    pile = Counter(cluedo.new_game(3, 1, bonus=True).position.bonus_pile)
    assert pile == {"six_more": 3, "again": 2, "jump": 2, "ask_any": 2, "choose": 2, "name": 2}
    view = turning_over().view(None)
    assert view.bonus_pile_size == 12
    assert "reshuffle" in [e.kind for e in view.log]


def test_no_card_is_turned_when_walking_on_or_without_the_option():
    walked_on = after(three(bonus=True, tokens={"scarlett": "8,7"}, dice=[1, 1]), "roll", "go 8,9")
    plain = after(three(tokens={"scarlett": "8,7"}, dice=[1, 1]), "roll", "go 8,8")
    for game in (walked_on, plain):
        assert game.to_move == 1
        assert "bonus" not in [e.kind for e in game.view(None).log]
    assert refused(plain, "name plum") == ("bonus", "no_bonus")


def test_six_more_squares():
    game = turning_over("six_more", "again")
    assert {"8,14", "library"} <= places(game)
    assert refused(game, "go 8,15") == ("move", "too_far")
    assert refused(game, "go hall") == ("enter", "no_return")
    assert game.play("go 8,14").to_move == 1


def test_another_turn():
    game = turning_over("again")
    assert (game.to_move, texts(game), game.view(0).turn) == (0, ["roll"], 2)
    assert "hall" in places(game.play("roll"))


def test_go_to_any_room_and_ask():
    game = turning_over("jump")
    assert len(places(game)) == 8
    assert refused(game, "go hall") == ("enter", "no_return")
    assert refused(game, "go centre") == ("bonus", "bonus_jump")
    assert after(game, "go kitchen", "ask plum rope").view(0).question == ("plum", "rope", "kitchen")


def test_ask_about_any_room_from_here():
    view = turning_over("ask_any").play("ask plum rope kitchen").view(0)
    assert (view.place_of(0), view.tokens["plum"], view.to_move) == ("8,8", "kitchen", 1)


def test_a_chosen_player_shows_a_card_privately():
    game = turning_over("choose")
    assert texts(game) == ["choose 1", "choose 2"]
    game = game.play("choose 2")
    assert (game.to_move, len(texts(game))) == (2, 6)
    assert refused(game, "pass") == ("bonus", "bonus_show")
    game = game.play("show lounge")
    assert game.view(0).position()["events"] == [{"type": "reveal", "card": "lounge", "holder": "C"}]
    assert (game.to_move, game.view(1).position()["events"]) == (1, [])


@pytest.mark.parametrize(("card", "holder"), [("lounge", "C"), ("green", "A"), ("plum", None)])
def test_a_named_card_is_shown_to_everyone(card, holder):
    position = turning_over("name").play(f"name {card}").view(None).position()
    assert position["events"] == [{"type": "reveal", "card": card, "holder": holder}]
    assert cluedo.solve(position).probability(card, holder or "envelope") == 1


def test_under_the_older_rules_one_may_stop_short_on_a_question_mark():
    game = turning_over("name", edition="one_die")
    assert verbs(game.play("name plum")) == {"accuse", "end"}
    early = three(bonus=True, edition="one_die", tokens={"scarlett": "8,7"}, dice=[2]).play("roll")
    assert "8,8" in places(early)
    assert "7,7" not in places(early)
