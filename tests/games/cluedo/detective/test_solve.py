import pickle
import random
from collections import Counter
from fractions import Fraction
from math import factorial

import pytest
from hypothesis import given

from games.cluedo.detective import Contradiction, TooHard, solve
from games.cluedo.detective.plain import count_deals
from tests.games.cluedo.detective.positions import (
    IMPOSSIBLE,
    SOLVABLE,
    accusation,
    case_id,
    cast,
    every_deal,
    onlooker,
    play,
    question,
    quick,
    reveal,
    small_games,
    three_players,
    with_events,
)


@pytest.mark.parametrize("case", SOLVABLE, ids=case_id)
def test_every_case_is_exact(case):
    solution = solve(case)
    assert solution.to_dict() == case["expected"]
    envelopes = solution.envelopes()
    for card, counts in case["expected"]["counts"].items():
        assert sum(n for cards, n in envelopes.items() if card in cards) == counts.get("envelope", 0)
    assert solution.envelope() == (next(iter(envelopes)) if len(envelopes) == 1 else None)


@pytest.mark.parametrize("case", [c for c in SOLVABLE + IMPOSSIBLE if len(c["players"]) < 4], ids=case_id)
def test_the_plain_counter_agrees_with_the_cases(case):
    assert count_deals(case) == case["expected"]


@pytest.mark.parametrize("case", IMPOSSIBLE, ids=case_id)
def test_a_contradiction_names_events_that_are_all_needed(case):
    with pytest.raises(Contradiction) as raised:
        solve(case)
    events = raised.value.events
    with pytest.raises(Contradiction):
        solve(with_events(case, events))
    for spared in events:
        assert solve(with_events(case, [event for event in events if event != spared])).deals > 0


@quick(120)
@given(small_games(mistakes=0.12))
def test_both_counters_agree_with_brute_force(position):
    deals = every_deal(position)
    counts = {card: dict(Counter(deal[card] for deal in deals)) for card in (deals[0] if deals else ())}
    assert count_deals(position) == {"deals": len(deals), "counts": counts}
    if deals:
        solution = solve(position)
        assert solution.to_dict() == {"deals": len(deals), "counts": counts}
        envelopes = Counter(tuple(card for card in deal if deal[card] == "envelope") for deal in deals)
        assert solution.envelopes() == envelopes
        return
    with pytest.raises(Contradiction) as raised:
        solve(position)
    events = raised.value.events
    assert not every_deal(with_events(position, events))
    for spared in events:
        assert count_deals(with_events(position, set(events) - {spared}))["deals"]


def test_the_figures_in_the_lessons():
    start = solve(three_players())
    assert (start.deals, len(start.envelopes())) == (103_488, 112)
    assert start.probability("plum", "envelope") == Fraction(1, 4)
    passed = three_players(question("Ann", "plum wrench kitchen", ["Bo"]))
    assert solve(passed).probability("plum", "envelope") == Fraction(211, 487)
    showed = three_players(question("Bo", "plum wrench kitchen", shown_by="Cy"))
    assert solve(showed).probability("plum", "envelope") == Fraction(135, 659)


def test_a_wrong_accusation_removes_one_envelope():
    envelopes = solve(three_players(accusation("Bo", "kitchen plum wrench"))).envelopes()
    assert set(solve(three_players()).envelopes()) - set(envelopes) == {("plum", "wrench", "kitchen")}


def test_a_card_that_no_player_has_may_still_be_a_side_card():
    assert solve(three_players(reveal("plum", None))).probability("plum", "envelope") == 1
    sides = onlooker({"A": 2, "B": 2}, cast(3, 3, 3), reveal("s0", None), side=2)
    assert set(solve(sides).to_dict()["counts"]["s0"]) == {"envelope", "side"}


def test_counts_past_64_bits_stay_exact():
    solution = solve(onlooker(dict.fromkeys("ABCDE", 6), cast(12, 12, 12), side=3))
    each = factorial(33) // (factorial(6) ** 5 * factorial(3))
    assert solution.deals == 12**3 * each > 2**64
    assert solution.probability("s0", "A") == Fraction(11, 12) * Fraction(6, 33)
    assert type(solution.count("s0", "A")) is int


def test_envelopes_past_64_bits_stay_exact():
    envelopes = solve(onlooker(dict.fromkeys("ABCDE", 6), cast(1, 2, 32), side=2)).envelopes()
    assert len(envelopes) == 64
    assert set(envelopes.values()) == {factorial(32) // (factorial(6) ** 5 * 2)}


def test_too_much_work_is_refused():
    position = play(random.Random(1), cast(12, 12, 12), 8, 80, me=None, passes=0)
    position["events"] = [event for event in position["events"] if event["type"] == "question"]
    with pytest.raises(TooHard) as raised:
        solve(position)
    assert "too many possibilities" in raised.value.message("en")


@pytest.mark.parametrize("name", ["envelope", "side", "face_up"])
def test_a_player_named_like_a_place_is_kept_apart(name):
    def game(first, second):
        return onlooker(
            {first: 3, second: 1}, cast(3, 3, 3), reveal("s0", first), reveal("w0", second), side=2
        )

    usual, awkward = solve(game("A", "B")), solve(game(name, f"player:{name}"))
    assert awkward.holders[:2] == (f"player:player:{name}", f"player:{name}")
    assert solve(game(name, "B")).to_dict()["counts"]["s0"] == {f"player:{name}": usual.deals}
    for card in usual.cards:
        assert awkward.count(card, name) == usual.count(card, name)
        assert awkward.count(card, 0) == awkward.count(card, awkward.holders[0]) == usual.count(card, "A")


def test_a_contradiction_cites_turns_and_crosses_between_processes():
    events = [reveal("plum", "Bo"), reveal("wrench", "Cy"), {**reveal("plum", "Cy"), "turn": 9}]
    with pytest.raises(Contradiction) as raised:
        solve(three_players(*events))
    problem = pickle.loads(pickle.dumps(raised.value))
    assert problem.events == (0, 2)
    assert "turns 1 and 9" in problem.message("en")
    assert "ходы 1 и 9" in problem.message("ru")


def test_a_hand_with_every_suspect_clashes_without_any_event():
    suspects = ["green", "peacock", "scarlett", "plum", "mustard", "orchid"]
    with pytest.raises(Contradiction) as raised:
        solve(three_players(reveal("rope", "Bo"), hand=suspects))
    assert raised.value.events == ()
