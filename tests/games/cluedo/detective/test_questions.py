from collections import Counter
from math import log2

import pytest
from hypothesis import given

from games.cluedo.cards import CAST
from games.cluedo.detective import rank_questions
from games.cluedo.detective.questions import EXACT_UP_TO
from tests.games.cluedo.detective.positions import (
    SOLVABLE,
    case_id,
    cast,
    every_deal,
    question,
    quick,
    reveal,
    small_games,
    three_players,
)


def bits_by_brute_force(position, deals, cards):
    """The doubt about the envelope now, less the doubt that is left after the answer, on average."""
    seat = position["players"].index(position["me"])
    rivals = position["players"][seat + 1 :] + position["players"][:seat]
    now, after = Counter(), {}
    for deal in deals:
        envelope = tuple(card for card in deal if deal[card] == "envelope")
        offers = ([(rival, card) for card in cards if deal[card] == rival] for rival in rivals)
        answers = next(filter(None, offers), [None])
        now[envelope] += 1
        for answer in answers:
            after.setdefault(answer, Counter())[envelope] += 1 / len(answers)

    def doubt(weights):
        total = weights.total()
        return sum(weight * log2(total / weight) for weight in weights.values()) / len(deals)

    return doubt(now) - sum(map(doubt, after.values()))


@quick(40)
@given(small_games(observers=("A", "B")))
def test_scores_agree_with_brute_force(position):
    deals, ranked = every_deal(position), rank_questions(position)
    assert [q.bits for q in ranked] == sorted((q.bits for q in ranked), reverse=True)
    for asked in ranked:
        assert asked.exact or len(deals) > EXACT_UP_TO
        truth = bits_by_brute_force(position, deals, asked.cards)
        assert asked.bits == pytest.approx(truth, abs=1e-8 if asked.exact else 0.05)


@pytest.mark.parametrize(
    "case",
    [c for c in SOLVABLE if c["me"] and not c["side_cards"] and len(c["players"]) == 3][:2],
    ids=case_id,
)
def test_all_324_questions_come_back_the_same_each_time(case):
    ranked = rank_questions(case)
    assert len({q.cards for q in ranked}) == 324
    assert ranked == rank_questions(case)
    assert rank_questions(case, ["hall", "study"]) == [q for q in ranked if q.cards[2] in ("hall", "study")]


def test_an_estimate_is_close_to_the_truth():
    position = {**three_players(question("Bo", "plum wrench kitchen", shown_by="Cy")), "cast": CAST}
    position["events"] += [reveal("lounge", "Bo"), reveal("orchid", "Cy")]
    position["face_up"], position["hand_sizes"] = ["library"], {"Ann": 6, "Bo": 6, "Cy": 5}
    deals, ranked = every_deal(position), rank_questions(position)
    for asked in ranked[::29]:
        assert not asked.exact
        assert asked.bits == pytest.approx(bits_by_brute_force(position, deals, asked.cards), abs=0.04)


def test_cards_that_the_clues_treat_alike_score_alike():
    scores = {q.cards: q.bits for q in rank_questions(three_players())}
    assert len(set(scores.values())) <= 8  # each of the three cards is mine, or is not
    assert scores["green", "rope", "study"] == 0
    assert scores["plum", "wrench", "kitchen"] == scores["orchid", "revolver", "lounge"] > 0


def test_a_surprising_answer_is_worth_nothing_once_the_envelope_is_known():
    ranked = rank_questions(three_players(question("Ann", "plum wrench kitchen", ["Bo", "Cy"])))
    assert {(q.bits, q.exact) for q in ranked} == {(0, True)}
    assert ranked[0].cards == ("plum", "wrench", "kitchen")


def test_a_large_cast_is_sampled_too():
    deck = cast(1, 2, 33)
    position = three_players(
        cast=deck,
        players=list("ABCDEF"),
        me="A",
        hand_sizes={"A": 1, "B": 6, "C": 6, "D": 6, "E": 6, "F": 6},
        hand=["r0"],
        side_cards=2,
    )
    # With my own room, a weapon is shown unless it is in the envelope or at the side (2 in 32).
    unshown = 1 / 2 + 1 / 2 * 2 / 32
    left = 1 / 2 * log2(unshown * 2) + 1 / 32 * log2(unshown * 32)
    assert rank_questions(position, "r0")[0].bits == pytest.approx(1 - left, abs=0.03)
