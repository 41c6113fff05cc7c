from fractions import Fraction

import pytest
from hypothesis import given

from games.cluedo.detective import describe_event, explain
from games.cluedo.detective.problems import PROBLEMS
from games.cluedo.detective.words import WORDS
from tests.games.cluedo.detective.positions import (
    accusation,
    agrees,
    every_deal,
    question,
    quick,
    reveal,
    small_games,
    three_players,
    with_events,
)

ASKED = "plum wrench kitchen"


@quick(40)
@given(small_games())
def test_every_change_and_no_other_is_listed(position):
    deals, stages = every_deal(with_events(position, [])), []
    for index, event in [(None, None), *enumerate(position["events"])]:
        deals = [deal for deal in deals if event is None or agrees(deal, event)]
        count = sum(deal["r0"] == "B" for deal in deals)
        if not stages or Fraction(count, len(deals)) != Fraction(*stages[-1][1:]):
            stages.append((index, count, len(deals)))
    told = explain(position, "r0", "B")
    assert [(stage.event, stage.count, stage.deals) for stage in (told.start, *told.changes)] == stages
    assert (told.count, told.deals) == (count, len(deals))


def test_a_pass_raises_the_chance():
    position = three_players(reveal("rope", "Ann"), question("Ann", ASKED, ["Bo"]))
    told = explain(position, "plum", "envelope")
    (change,) = told.changes
    assert (told.start.probability, change.event, told.probability) == (Fraction(1, 4), 1, Fraction(211, 487))
    assert "The chance rose from 25% to 43.3%" in change.text.text("en")
    assert "выросла с 25% до 43,3%" in change.text.text("ru")
    assert f"in {told.count:,} of the {told.deals:,} deals that fit" in told.text.text("en")
    assert "Карта «Профессор Плам» находится в конверте" in told.text.text("ru")


@pytest.mark.parametrize(
    ("event", "english", "russian"),
    [
        (
            question("Ann", ASKED, ["Bo"], "Cy", "plum"),
            "Bob could not answer; Cy showed “Professor Plum”.",
            "вы называете",
        ),
        (question("Bo", ASKED, ["Cy", "Ann"]), "Cy and you could not answer; nobody showed", "пас — Cy и вы"),
        (question("Cy", ASKED, ["Ann"], "Bo"), "Bob showed one of the three", "Bob показывает одну из них"),
        (accusation("Bo", ASKED), "Turn 1: Bob made a wrong accusation", "Ход 1: Bob выдвигает"),
        ({"type": "peek", "card": "plum", "turn": 1200}, "Turn 1200: a look at one side card", "отложенных"),
        (reveal("plum", "Bo"), "seen to be in Bob’s hand", "у игрока Bob"),
        (reveal("plum", None), "no player had it", "ни у кого из игроков"),
    ],
)
def test_events_in_words(event, english, russian):
    words = describe_event(three_players(event), 0, names=["Anna", "Bob"])
    assert english in words.text("en")
    assert russian in words.text("ru")


@pytest.mark.parametrize("catalog", [WORDS, PROBLEMS], ids=lambda catalog: catalog.name)
def test_both_languages_have_every_entry(catalog):
    assert catalog["en"].entries.keys() == catalog["ru"].entries.keys()
