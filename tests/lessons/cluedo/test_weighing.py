"""The working that leads from the count of deals to the chances at a table."""

from itertools import product

import pytest

from benchmarks.cluedo_odds import played, turns_of
from games.cluedo.causes import cause_of
from games.cluedo.chances import Chances
from games.cluedo.game import from_position
from games.text import LANGUAGES, percent
from lessons.cluedo.notepad.weighing import Rivals, Weighing

NAMES = ["Ann", "Fox", "Owl"]


@pytest.mark.parametrize("bots", [(None, "beginner", "expert"), (None, "expert")], ids=len)
def test_every_line_gives_a_true_reason_that_pushes_the_way_it_says(bots):
    end = played([bot or "beginner" for bot in bots], 11, {})
    position = turns_of(end)[:10][-1](0).position()
    chances, weighing = (
        Chances(position, bots, end.options),
        Weighing(position, Rivals(bots, end.options), NAMES),
    )
    notes, kinds = chances.notes, set()
    questions = [event for event in notes.events if event.type == "question"]
    for card, column in product(notes.cards, range(len(notes.sizes))):
        for line, lang in product(weighing.lines(card, column), LANGUAGES):
            assert line.text.text(lang).endswith(f" {percent(line.probability, lang)}.")
        for shift in chances.shifts(card, column):
            if not (cause := cause_of(chances, shift.seat, card, column)):
                continue
            kinds.add(cause.kind)
            rose = cause.after > cause.before
            for about in (cause.card, *cause.alike):
                naming = [q for q in questions if q.by == shift.seat and about in q.cards]
                hidden = [q for q in questions if q.holder == shift.seat and about in q.cards and q.card]
                assert {
                    "unnamed": rose and not naming,
                    "named": not rose and naming,
                    "decoy": rose and naming and bots[shift.seat] == "expert",
                    "dropped": rose and naming and naming[-1].holder == cause.holder,
                    "kept": not rose and any(q.holder == cause.holder for q in naming[:-1]),
                    "withheld": not rose and any(q.card != about for q in hidden),
                }[cause.kind]
            turns = (cause.card != card) + (cause.holder != column)  # each reverses the push
            assert (shift.after > shift.before) == (rose != (turns == 1))
    assert {"named", "unnamed"} <= kinds


def test_a_line_says_whose_hand_the_play_points_to():
    hands = [
        ["green", "peacock", "dagger", "study", "ballroom", "kitchen"],
        ["scarlett", "wrench", "revolver", "hall", "billiard_room", "conservatory"],
        ["mustard", "orchid", "candlestick", "lead_pipe", "dining_room", "lounge"],
    ]
    game = from_position(
        hands, ["plum", "rope", "library"], tokens={"mustard": "library"}, to_move=1, summoned=[1]
    )
    for move in ("stay", "ask orchid rope", "show orchid"):
        game = game.play(move)
    weighing = Weighing(game.view(0).position(), Rivals((None, "beginner", None), game.options), NAMES)
    lines = {card: weighing.lines(card, 3)[0].text.text("en") for card in ("plum", "orchid")}
    assert "Fox (beginner) did not name it in its only question" in lines["plum"]
    assert "Fox holds it rises" in lines["plum"] and "in the envelope falls" in lines["plum"]
    assert "Fox holds it falls" in lines["orchid"] and "in the envelope rises" in lines["orchid"]
