import copy
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.cluedo.detective import describe_event, explain, prove, rank_questions, solve
from games.cluedo.detective.problems import BadPosition
from games.errors import Problem
from tests.games.cluedo.detective.positions import accusation, cast, question, quick, reveal, three_players

ASKED = "plum wrench kitchen"
MALFORMED = [
    ([], "position"),
    ({}, "“players” is missing"),
    (three_players(players=[]), "at least one name"),
    (three_players(players="Ann"), "must be a list"),
    (three_players(players=["Ann", "Bo", "Bo"]), "“Bo” is listed twice"),
    (three_players(players=["Ann", 2, "Cy"]), "“2” is not one"),
    (three_players(players=list("ABCDEFGHI")), "at most 8"),
    (three_players(me="Di"), "no player “Di”"),
    (three_players(me=None), "onlooker has no cards"),
    (three_players(hand=["rope"]), "dealt 6 cards, but your hand lists 1"),
    (three_players(hand=["spoon"]), "no card “spoon”"),
    (three_players(face_up=["rope"]), "both in your hand and face up"),
    (three_players(side_cards=4), "make 25, but the deck has 21"),
    (three_players(side_cards=True), "whole number"),
    (three_players(hand_sizes={"Ann": 6, "Bo": 6}), "how many cards Cy has"),
    (three_players(hand_sizes={"Ann": 6, "Bo": 13, "Cy": -1}), "not “-1”"),
    (three_players(cast=cast(13, 12, 12)), "37 entries; the detective takes at most 36"),
    (three_players(cast=cast(3, 0, 3)), "“weapons” must have"),
    (three_players(cast={**cast(3, 3, 3), "rooms": ["s0"]}), "“s0” is listed twice"),
    (three_players(*[reveal("plum", "Bo")] * 5001), "at most 5,000"),
    (three_players(reveal("plum", "Bo"), {"type": "guess"}), "Event 2: “guess” is not a type"),
    (three_players({"type": "reveal", "card": "plum"}), "“holder” is missing"),
    (three_players(reveal("plum", "envelope")), "no player “envelope”"),
    (three_players(accusation("Bo", "plum green kitchen")), "one suspect, one weapon and one room"),
    (three_players(question("Bo", "plum wrench")), "exactly three"),
    (three_players(question("Bo", ASKED, shown_by="Bo")), "cannot also answer"),
    (three_players(question("Ann", ASKED, card="plum")), "who showed it"),
    (three_players(question("Ann", ASKED, shown_by="Bo", card="lounge")), "not one of the three"),
]


@pytest.mark.parametrize(("position", "cause"), MALFORMED, ids=[ascii(cause) for _, cause in MALFORMED])
def test_a_malformed_position_names_its_cause(position, cause):
    with pytest.raises(BadPosition) as raised:
        solve(position)
    assert cause in raised.value.message("en")
    assert re.search("[а-я]", raised.value.message("ru"))


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (lambda p: solve(p).count("spoon", "Bo"), "no card “spoon”"),
        (lambda p: solve(p).count("plum", 3), "“3” holds no cards"),
        (lambda p: explain(p, "plum", "Di"), "“Di” holds no cards"),
        (lambda p: prove(p, "plum", "envelope"), "25,872 of the 103,488"),
        (lambda p: rank_questions(p, ["rope"]), "no room “rope”"),
        (lambda p: rank_questions({**p, "me": None, "hand": []}), "onlooker cannot ask"),
        (lambda p: describe_event(p, 0), "has 0 events"),
    ],
)
def test_a_request_that_does_not_fit_names_its_cause(request_, cause):
    with pytest.raises(BadPosition) as raised:
        request_(three_players())
    assert cause in raised.value.message("en")
    assert re.search("[а-я]", raised.value.message("ru"))


JUNK = st.recursive(
    st.sampled_from([None, True, -1, 2, 1.5, 10**100, "", "Bo", "plum", "peek"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["Bo", "type"]), inner),
    max_leaves=4,
)


@quick(300)
@given(st.data(), JUNK)
def test_junk_in_any_field_gets_an_answer_or_a_message(data, junk):
    position = three_players(question("Ann", ASKED, ["Bo"], "Cy", "plum"), reveal("lounge", None))
    part = data.draw(st.sampled_from([position, position["hand_sizes"], *position["events"]]))
    part[data.draw(st.sampled_from([*part, "cast", "turn"]))] = junk
    untouched = copy.deepcopy(position)
    try:
        assert solve(position).deals > 0
    except Problem as problem:
        assert problem.message("en") != problem.message("ru")
    assert position == untouched
