"""What holds for every check, and how the tutor shows it."""

import sys
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import plotly.io as pio
import pytest

from games.text import LANGUAGES
from lessons.exercises import Tutor, tutor
from lessons.exercises.answers import agrees, read
from lessons.exercises.exercise import check
from lessons.exercises.uno_hands import RANK, WILD, WORKBOOK

EVERY = [
    pytest.param(book, exercise, id=f"{number}-{exercise.id}")
    for number, book in tutor.WORKBOOKS.items()
    for exercise in book.exercises
]


@pytest.fixture
def shown(monkeypatch):
    """What the tutor displays. Plotly's settings are put back afterwards."""
    bundles = []
    monkeypatch.setattr("IPython.display.display", lambda bundle, raw: bundles.append(bundle))
    before = pio.templates.default, pio.renderers.default
    yield bundles
    pio.templates.default, pio.renderers.default = before


@pytest.mark.parametrize("book", tutor.WORKBOOKS.values())
def test_a_notebook_has_four_or_five_core_exercises_then_stretch(book):
    core = [exercise.core for exercise in book.exercises]
    assert len(core) == len({exercise.id for exercise in book.exercises}) >= 9
    assert sum(core) in (4, 5)
    assert core == sorted(core, reverse=True)


@pytest.mark.parametrize(("book", "exercise"), EVERY)
def test_the_cases_tell_every_mistake_from_the_key_and_from_the_others(book, exercise):
    exercise = replace(exercise, kind="chance") if exercise.kind == "frequency" else exercise
    for name, formula in exercise.mistakes.items():
        verdict = check(exercise, formula, book.words)
        assert (verdict.status, verdict.mistake) == ("wrong", name)


@pytest.mark.parametrize(("book", "exercise"), EVERY)
def test_an_exercise_has_all_its_words(book, exercise):
    keys = {"right", "hint.1", "hint.2", "hint.3", *(f"mistake.{name}" for name in exercise.mistakes)}
    for lang in LANGUAGES:
        own = {key for key in book.words[lang].entries if key.startswith(f"{exercise.id}.")}
        assert own == {f"{exercise.id}.{key}" for key in keys}


@pytest.mark.parametrize(
    "value",
    [Fraction(1, 4), 0.25, Decimal("0.25"), "1/4", "2 / 8", ".25", "0,25", "25 %", "1 in 4", "1 из 4"],
)
def test_forms_of_a_quarter(value):
    assert read(value) == 0.25


@pytest.mark.parametrize("value", [True, [1], "many", "1/0", float("nan"), float("inf"), 1j, 10**400, print])
def test_things_that_are_no_answer(value):
    assert read(value) is None


@pytest.mark.parametrize(
    ("answer", "right"),
    [(0.35, True), (0.349, True), (0.34, False), (0.3, False), (0.348, False), (Fraction(7, 20), False)],
)
def test_only_a_right_rounding_is_right(answer, right):
    assert agrees(answer, Fraction(9, 10) ** 10, places=2) is right


def endless(size):
    while True:
        try:  # noqa: SIM105
            size += 1
        except Exception:
            pass


@pytest.mark.parametrize(
    ("function", "status", "reason"),
    [
        (lambda size: ..., "unanswered", "unanswered"),
        (lambda size: 1 - ..., "unanswered", "unfinished"),
        (lambda size: print(size), "wrong", "no_return"),
        (lambda size: [size], "wrong", "not_a_number"),
        (0.426, "error", "not_a_function"),
        (lambda: 0.426, "error", "crash"),
        (lambda size: 1 / 0, "error", "crash"),
        (lambda size: sys.exit(), "error", "crash"),
        (lambda size: eval("combb"), "error", "unknown_name"),
        (lambda size: WILD.key(size) if size < 4 else endless(size), "error", "slow"),
    ],
)
def test_a_function_that_gives_no_answer_is_explained(function, status, reason, capsys):
    verdict = check(replace(WILD, seconds=0.3), function, WORKBOOK.words)
    assert (verdict.status, verdict.reasons[0].key) == (status, reason)
    assert verdict.reasons[0].text("en") != verdict.reasons[0].text("ru")
    assert capsys.readouterr().out == ""


def test_emptying_the_pile_does_not_spoil_the_next_check():
    def greedy(rank, pile):
        drawn = [pile.pop() for _ in range(len(pile))]
        return sum(c.rank == rank for c in drawn) / len(drawn)

    assert [check(RANK, greedy, WORKBOOK.words).status for _ in range(2)] == ["right", "right"]


def test_a_wrong_answer_shows_the_call_and_keeps_the_key_back(shown):
    def my_chance(size):
        return Fraction(size * 8, 108)

    Tutor(4).check(3, my_chance)
    assert "`my_chance(2)` gives `4/27`, which is too high." in shown[0]["text/plain"]
    assert str(WILD.key(2)) not in str(shown[0])
    assert shown[0][tutor.RESULT_TYPE] == {
        "notebook": 4,
        "exercise": "wild",
        "number": 3,
        "core": True,
        "status": "wrong",
        "mistake": "added",
    }


def test_what_a_learner_returns_stays_text(shown):
    Tutor(4).check(3, lambda size: "<b>half</b>")
    assert "&lt;b&gt;half" in shown[0]["text/html"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_hints_come_one_at_a_time(shown, lang):
    helper = Tutor(4, lang)
    for _ in range(4):
        helper.hint(3)
    hints = [WORKBOOK.words[lang](f"wild.hint.{n}") for n in (1, 2, 3)]
    assert [box["text/plain"].splitlines()[1:] for box in shown] == [hints[:1], hints[:2], hints, hints]


def test_progress_follows_the_latest_check(shown):
    helper = Tutor(4)
    helper.check(1, RANK.key)
    helper.check(3, WILD.key)
    helper.check(1, lambda rank, pile: 0.5)
    helper.progress()
    assert "Core exercises solved: 1 of 5. Still to do: 1, 2, 4 and 5." in shown[-1]["text/plain"]


@pytest.mark.parametrize("number", [0, 11, "three"])
def test_an_unknown_exercise_is_explained(shown, number):
    Tutor(4).check(number, WILD.key)
    assert "numbered from 1 to 10" in shown[0]["text/plain"]


@pytest.mark.parametrize(
    ("notebook", "number", "function", "mistake"),
    [
        (8, 2, lambda card, deals: sum(card in d for d in deals) / len(deals), "places"),
        (8, 2, lambda card, deals: sum(bool(d["envelope"]) for d in deals) / len(deals), "always_one"),
        (8, 4, lambda card, question: sum(card == [each] for each in question) / 3, "always_zero"),
    ],
)
def test_a_test_that_never_passes_or_never_fails_is_not_blamed_on_rounding(
    notebook, number, function, mistake
):
    book = tutor.WORKBOOKS[notebook]
    assert check(book.exercises[number - 1], function, book.words).mistake == mistake


@pytest.mark.parametrize(
    ("text", "value"),
    [("1 - (5/6)^4", Fraction(671, 1296)), ("80", 80), ("1,240", 1.24), ("3 quarters", 0.75)],
)
def test_text_is_read_as_in_the_lessons_but_a_bare_number_is_no_percentage(text, value):
    assert read(text) == value
