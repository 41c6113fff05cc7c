import pytest

from games import cluedo
from games.cluedo.game import from_position
from tests.games.cluedo.tables import (
    ENVELOPE,
    RIGHT,
    WRONG,
    after,
    asking_in,
    refused,
    texts,
    three,
    two,
    verbs,
)

ALL_IN_CENTRE = {"centre_start": True}


@pytest.mark.rule("cluedo", "ask")
def test_a_question_is_about_this_room_and_brings_two_tokens():
    game = asking_in("hall")
    assert len(texts(game)) == 6 * 6 + 1
    assert refused(game, "ask plum rope study") == ("ask", "this_room")
    assert refused(game, "ask rope plum") == refused(game, "ask plum") == ("ask", "two_cards")
    tokens = game.play("ask green dagger").view(None).tokens  # the asker's own cards
    assert tokens["green"] == tokens["dagger"] == "hall"
    assert game.play("end").to_move == 1


@pytest.mark.rule("cluedo", "ask")
@pytest.mark.parametrize("place", ["8,8", "centre", "hall"])
def test_nobody_asks_without_entering_a_room(place):
    assert refused(three(tokens={"scarlett": place}), "ask plum rope") == ("ask", "enter_first")


@pytest.mark.rule("cluedo", "answer")
def test_the_first_who_can_shows_one_card_and_the_turn_ends():
    game = asking_in("library").play("ask scarlett wrench")
    assert (game.to_move, texts(game)) == (1, ["show scarlett", "show wrench"])
    assert refused(game, "pass") == ("answer", "must_show")
    assert refused(game, "show revolver") == ("answer", "not_named")
    assert refused(game, "show library") == ("answer", "not_held")
    assert refused(game, "show library", seat=2) == ("answer", "not_asked")
    assert refused(game, "roll") == ("answer", "answer_first")
    game = game.play("show wrench")
    assert (game.to_move, texts(game)) == (1, ["roll"])
    seen = [next(e.cards for e in game.view(s).log if e.kind == "show") for s in (0, 1, 2, None)]
    assert seen == [("wrench",), ("wrench",), (), ()]


@pytest.mark.rule("cluedo", "answer")
def test_one_match_looks_the_same_as_three_to_everyone_else():
    def watched(second, third, shown):
        game = from_position([["green"], second, third], ENVELOPE, tokens={"scarlett": "study"}, summoned=[0])
        asked = after(game, "stay", "ask orchid dagger")
        return asked, asked.play(f"show {shown}")

    three_match = ["orchid", "dagger", "study"], ["mustard", "wrench", "lounge"]
    one_matches = ["mustard", "dagger", "lounge"], ["orchid", "wrench", "study"]
    for a, b in zip(watched(*three_match, "dagger"), watched(*one_matches, "dagger"), strict=True):
        assert (a.view(0), a.view(None), a.ply) == (b.view(0), b.view(None), b.ply)
    showed_one, showed_other = (watched(*three_match, card)[1] for card in ("dagger", "study"))
    for seat in (2, None):
        assert showed_one.view(seat).to_dict() == showed_other.view(seat).to_dict()


@pytest.mark.rule("cluedo", "unanswered")
def test_cards_that_nobody_can_answer_are_in_the_envelope():
    game = after(asking_in("study"), "ask plum rope", "pass", "pass")
    assert game.to_move == 1
    mine, theirs = (cluedo.solve(game.view(seat).position()) for seat in (0, 1))
    assert [mine.probability(card, "envelope") for card in ("plum", "rope", "study")] == [1, 1, 0]
    assert 0 < theirs.probability("plum", "envelope") < 1


@pytest.mark.rule("cluedo", "accuse")
def test_an_accusation_is_made_in_the_centre():
    game = three(tokens={"scarlett": "11,9"}, dice=[1, 1])
    assert refused(game, RIGHT) == refused(asking_in("hall"), RIGHT) == ("accuse", "not_in_centre")
    arrived = after(game, "roll", "go centre")
    assert verbs(arrived) == {"accuse", "end"}
    assert arrived.view(0).truth is None
    won = arrived.play(RIGHT)
    assert (won.winners, won.to_move, won.view(None).truth.envelope) == ((0,), None, ENVELOPE)
    assert three(**ALL_IN_CENTRE).play(RIGHT).winners == (0,)
    assert refused(three(**ALL_IN_CENTRE).play("roll"), RIGHT) == ("accuse", "accuse_rolled")


@pytest.mark.rule("cluedo", "accuse")
@pytest.mark.parametrize("text", ["accuse", "accuse plum", "accuse plum rope", "accuse plum plum plum"])
def test_an_accusation_has_no_default_values(text):
    assert refused(three(**ALL_IN_CENTRE), text) == ("accuse", "three_cards")


@pytest.mark.rule("cluedo", "accuse")
def test_exactly_one_of_the_324_accusations_wins():
    game = three(**ALL_IN_CENTRE)
    accusations = [text for text in texts(game) if text.startswith("accuse")]
    assert len(accusations) == 324
    assert [text for text in accusations if game.play(text).winners] == [RIGHT]


@pytest.mark.rule("cluedo", "wrong")
def test_a_wrong_accuser_takes_no_turns_but_answers():
    game = three(tokens={"scarlett": "centre", "mustard": "kitchen", "orchid": "lounge"}).play(WRONG)
    assert refused(game, "roll", seat=0) == ("wrong", "out")
    game = after(game, "passage study", "ask green rope", "pass")
    assert (game.to_move, texts(game)) == (0, ["show green", "show study"])
    assert after(game, "show green", "passage conservatory", "end").to_move == 1


@pytest.mark.rule("cluedo", "wrong")
def test_nobody_learns_which_card_was_wrong():
    def accused(envelope, third):
        return from_position([["green"], ["dagger"], third], envelope, **ALL_IN_CENTRE).play(WRONG)

    one = accused(["plum", "rope", "hall"], ["orchid", "wrench", "lounge"])
    every = accused(["orchid", "wrench", "hall"], ["plum", "rope", "lounge"])
    assert all(one.view(seat) == every.view(seat) for seat in (0, 1, None))


@pytest.mark.rule("cluedo", "wrong")
def test_a_two_player_game_goes_on_after_a_wrong_accusation():
    game = two(**ALL_IN_CENTRE, dice=[1, 2, 1, 2]).play(WRONG)
    assert (game.winners, game.to_move) == ((), 1)
    game = after(game, "roll", "go hall", "ask green rope", "show green", "roll", "go centre")
    assert game.play(RIGHT).winners == (1,)


@pytest.mark.rule("cluedo", "unsolved")
def test_nobody_wins_when_all_are_wrong():
    game = after(three(**ALL_IN_CENTRE), WRONG, WRONG, WRONG)
    assert (game.to_move, game.winners, game.view(0).truth.envelope) == (None, (), ENVELOPE)


@pytest.mark.rule("cluedo", "peek", "side-cards")
def test_an_unanswered_question_earns_a_private_look_at_one_side_card():
    asking = asking_in("hall", two)
    assert refused(asking, "peek 1") == ("peek", "no_peek")
    assert refused(asking_in("hall"), "peek 1") == ("side-cards", "no_side")
    assert verbs(after(asking, "ask scarlett rope", "show scarlett")) == {"roll"}
    game = after(asking, "ask orchid rope", "pass")
    assert texts(game) == ["peek 1", "peek 2", "peek 3", "peek 4", "end"]
    assert refused(game, "peek 5") == ("peek", "which_side")
    assert refused(game, RIGHT) == ("peek", "peek_first")
    assert 0 < cluedo.solve(game.view(0).position()).probability("orchid", "envelope") < 1
    game = game.play("peek 2")
    assert (game.to_move, game.view(0).side, game.view(1).side) == (
        1,
        (None, "orchid", None, None),
        (None,) * 4,
    )
    assert game.view(0).position()["events"][-1] == {"type": "peek", "card": "orchid"}
    assert len(game.view(1).position()["events"]) == 1


@pytest.mark.rule("cluedo", "small")
def test_the_small_mystery_has_no_walking():
    game = from_position([["green"], ["dagger"], ["study"]], ["mustard", "rope", "hall"], edition="small")
    assert len(texts(game)) == 64 + 1 + 64
    assert refused(game, "roll") == ("small", "no_walking")
    assert refused(game, "ask plum rope hall") == ("small", "not_in_play")
    assert refused(game, "ask green rope") == ("ask", "three_cards")
    game = after(game, "ask mustard rope hall", "pass", "pass")
    assert cluedo.solve(game.view(0).position()).envelope() == ("mustard", "rope", "hall")
    assert game.play("accuse mustard rope hall").winners == (0,)


@pytest.mark.rule("cluedo", "unsolved")
def test_a_case_that_nobody_tries_to_solve_ends_too():
    game = after(cluedo.new_game(2, 1, edition="small"), *["end"] * 1999)
    assert game.to_move is not None
    assert (game.play("end").to_move, game.play("end").winners) == (None, ())
