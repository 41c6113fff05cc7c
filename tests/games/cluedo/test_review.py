from fractions import Fraction

import pytest

from games import cluedo
from games.cluedo.log import Sheet
from games.cluedo.review import Fact, review
from games.cluedo.rules import MAX_TURNS
from games.errors import Problem
from tests.games.cluedo.tables import RIGHT, WRONG, after, asking_in, played, three


def two_questions():
    """Alone at the table, seat 0 is shown the library in turn 1 and the billiard room in turn 2."""
    game = asking_in("library", edition="one_die", out=[1, 2])
    game = after(game, "ask plum rope", "pass", "show library", "end", "passage billiard_room")
    return after(game, "ask plum rope", "show billiard_room", "end")


def solved_in_one():
    game = asking_in("hall", edition="one_die", out=[1, 2])
    return after(game, "ask plum rope", "pass", "pass", "end")


def test_it_tells_when_the_answer_was_knowable_and_when_it_was_given():
    found = review(solved_in_one().play(RIGHT).view(0))
    assert found.knowable == {"plum": 1, "rope": 1, "hall": 1}
    assert (found.solvable, found.accused, found.right, found.chance_when_accused) == (1, 2, True, 1)
    assert [(m.turn, m.chance, m.envelopes) for m in found.moments] == [(0, Fraction(1, 120), 120), (1, 1, 1)]


def test_a_wrong_accusation_is_judged_on_what_was_known_before_it():
    found = review(three(centre_start=True, out=[1, 2]).play(WRONG).view(0))
    assert (found.solvable, found.right, found.chance_when_accused) == (None, False, Fraction(1, 4 * 5 * 6))
    assert found.moments[-1].chance == Fraction(1, 119)
    assert found.missed == ()


def test_the_notepad_is_compared_with_what_was_certain():
    marks = {("library", 2): True, ("plum", 1): True, ("wrench", 2): False}
    found = review(two_questions().play(RIGHT).view(0), marks)
    assert found.missed == (Fact("rope", 1, False, 1, 1, False), Fact("billiard_room", 1, True, 2, 2, True))
    assert found.mistaken == (Fact("plum", 1, False, 1, 1, False),)
    assert found.guessed == (("wrench", 2),)


def with_log(view, log):
    return view._replace(log=tuple(log), sheet=Sheet().after(log, view.seat, view.options.players))


def test_a_whole_game_agrees_with_the_detective_at_each_turn():
    game = played(("beginner",) * 4, 2)
    view = game.view(game.winners[0])
    found = review(view)
    assert found.solvable < found.accused
    for moment in found.moments:
        then = with_log(view, [e for e in view.log if e.turn <= moment.turn])
        assert (cluedo.solve(then.position()).envelope() == game.envelope) == (moment.turn >= found.solvable)
        assert (moment.chance == 1) == (moment.turn >= found.solvable)
    assert review(view, {(fact.card, fact.holder): fact.has for fact in found.missed}).missed == ()


def test_the_longest_game_is_within_the_detectives_limits():
    """Each turn has a question that nobody answers, and a look at a side card: no turn gives more clues."""
    game = cluedo.new_game(2, 4, edition="small")
    for move in ("ask " + " ".join(game.envelope), "pass", "peek 1", "end") * 2:
        game = game.play(move)
    view = game.view(0)
    events = view.position()["events"][:2] * MAX_TURNS
    assert [event["type"] for event in events[:2]] == ["question", "peek"]
    assert cluedo.solve({**view.position(), "events": events}).deals > 0

    end = game.play("accuse " + " ".join(game.envelope)).view(0)
    dealt = [e for e in view.log if not e.turn]
    turns = [e._replace(turn=n) for n in range(1, MAX_TURNS) for e in view.log if e.turn == 2 - n % 2]
    assert len(review(with_log(end, [*dealt, *turns])).moments) == MAX_TURNS


def test_an_unfinished_game_or_a_stray_mark_is_refused():
    with pytest.raises(Problem, match="over"):
        review(three().view(0))
    with pytest.raises(Problem, match="no cell"):
        review(solved_in_one().play(RIGHT).view(0), {("plum", 7): True})
