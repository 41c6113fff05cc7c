import pytest
from hypothesis import given

from games.cluedo.detective import prove, solve
from games.cluedo.detective.proof import Fact
from tests.games.cluedo.detective.checker import Checker, certain_cells
from tests.games.cluedo.detective.positions import (
    SOLVABLE,
    accusation,
    case_id,
    cast,
    onlooker,
    question,
    quick,
    reveal,
    small_games,
    three_players,
)


def check_cells(position, every):
    solution, checker = solve(position), Checker(position)
    for card, holder in certain_cells(solution)[::every]:
        proof = prove(position, card, holder)
        assert proof.fact == Fact(card, holder, solution.count(card, holder) > 0)
        checker.check(proof)


@pytest.mark.parametrize("case", SOLVABLE, ids=case_id)
def test_proofs_in_the_cases_hold_step_by_step(case):
    """A spread of cells from each case; `python -m benchmarks.detective proofs` proves them all."""
    check_cells(case, every=11)


@quick(50)
@given(small_games())
def test_proofs_in_small_games_hold_step_by_step(position):
    check_cells(position, every=2)


def showed(name, cards):
    return question(None, cards, shown_by=name)


def lacks(name, cards):
    return question(None, cards, [name])


SMALL = {"A": 2, "B": 2, "C": 2}
NINE = cast(3, 3, 3)
ASKED = "plum wrench kitchen"
ARGUMENTS = {
    "own_hand": (three_players(), "rope", "Ann", "own_hand"),
    "one_holder": (three_players(), "rope", "Bo", "own_hand one_holder"),
    "empty": (three_players(), "plum", "side", "empty"),
    "shown": (three_players(question("Ann", ASKED, ["Bo"], "Cy", "plum")), "plum", "Cy", "shown"),
    "peek": (onlooker({"A": 2, "B": 2}, NINE, {"type": "peek", "card": "s0"}, side=2), "s0", "side", "peek"),
    "nobody_has": (onlooker(SMALL, NINE, reveal("s0", None)), "s0", "envelope", "nobody_has no_other_holder"),
    "one_left": (three_players(showed("Cy", "green rope lounge")), "lounge", "Cy", "own_hand one_left"),
    "hand_full": (
        onlooker(SMALL, NINE, reveal("s0", "A"), reveal("w0", "A")),
        "r0",
        "A",
        "revealed revealed hand_full",
    ),
    "hand_forced": (
        onlooker(SMALL, NINE, lacks("A", "s0 w0 r0"), lacks("A", "s1 w1 r1"), lacks("A", "s2 w1 r1")),
        *("w2", "A", "passed passed passed hand_forced"),
    ),
    "one_of_kind": (
        onlooker(SMALL, NINE, reveal("s0", None)),
        "s1",
        "envelope",
        "nobody_has no_other_holder one_of_kind",
    ),
    "last_of_kind": (
        onlooker(SMALL, NINE, reveal("s0", "A"), reveal("s1", "B")),
        *("s2", "envelope", "revealed revealed last_of_kind"),
    ),
    "wrong": (
        onlooker(SMALL, cast(1, 1, 7), accusation("A", "s0 w0 r0")),
        *("r0", "envelope", "last_of_kind last_of_kind wrong"),
    ),
    "showings_fill": (
        onlooker(SMALL, NINE, showed("A", "s0 w0 r0"), showed("A", "s1 w1 r1")),
        "r2",
        "A",
        "showings_fill",
    ),
    "counting": (
        onlooker(
            {"A": 1, "B": 1, "C": 1, "D": 2},
            cast(2, 2, 4),
            *[lacks(name, cards) for name in "AB" for cards in ("s0 w0 r0", "s1 w1 r1")],
        ),
        *("r2", "C", "passed passed passed passed counting"),
    ),
    "cases": (
        onlooker(SMALL, NINE, reveal("s0", "C"), showed("A", "s0 w0 r0"), showed("B", "s0 w0 r0")),
        *("w0", "envelope", "revealed suppose one_left one_left clash ruled_out"),
    ),
}


@pytest.mark.parametrize(("position", "card", "holder", "kinds"), ARGUMENTS.values(), ids=ARGUMENTS)
def test_each_kind_of_argument(position, card, holder, kinds):
    proof = prove(position, card, holder)
    assert [step.kind for step in proof.steps] == kinds.split()
    Checker(position).check(proof)


def test_cases_within_cases():
    case = next(case for case in SOLVABLE if case["id"] == "hard-6p-even-264")
    proof = prove(case, "scarlett", "envelope")
    assert proof.depth == 2
    Checker(case).check(proof)


def test_the_simplest_of_two_proofs_is_chosen_and_other_turns_are_not_cited():
    events = showed("Cy", "green rope lounge"), lacks("Bo", ASKED), reveal("lounge", "Cy")
    assert prove(three_players(*events), "lounge", "Cy").events == (2,)


def test_a_proof_reads_well_with_names_and_a_skin():
    position = three_players(question("Bo", "green dagger lounge", shown_by="Cy"))
    proof = prove(position, "lounge", 2, names={"Cy": "Маша"}, skin="us")
    assert proof.text("en").splitlines() == [
        "Look at your cards: “Mr Green” and “Knife” are in your hand.",
        "Turn 1: Bo asked about “Mr Green”, “Knife” and “Lounge”; Маша showed one of the three."
        " But “Mr Green” and “Knife” are not in Маша’s hand. So “Lounge” is in Маша’s hand.",
    ]
    assert proof.claim.text("ru") == "Известно наверняка: карта «Гостиная» — у игрока Маша."


def test_a_player_called_envelope_is_not_the_envelope():
    position = onlooker({"envelope": 3, "B": 3}, NINE, reveal("s0", "envelope"))
    assert prove(position, "s0", 0).fact == Fact("s0", "player:envelope", True)
    assert prove(position, "s0", "envelope").steps[-1].text.text("en") == (
        "A card is in one place only, and “s0” is in envelope’s hand. So “s0” is not in the envelope."
    )


def test_the_checker_notices_a_missing_step():
    position, card, holder, _ = ARGUMENTS["cases"]
    proof = prove(position, card, holder)
    for index in range(len(proof.steps)):
        broken = type(proof)(
            proof.fact, proof.claim, proof.steps[:index] + proof.steps[index + 1 :], proof.events
        )
        with pytest.raises(AssertionError):
            Checker(position).check(broken)
