"""What a rerun does to a table or a question, with Streamlit's part played by a dictionary."""

from dataclasses import asdict
from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pytest
from bs4 import BeautifulSoup

import games
from games import uno
from games.errors import Problem
from lessons import widgets
from lessons.exercises.widget import reruns
from lessons.widgets import question, table
from tests.reader import Reader


class Browser(Reader):
    """It never hears an acknowledgement, so every run is given all its actions again."""

    def __init__(self):
        self.state, self.actions = {}, []

    def draw(self, key, data, on_said_change):
        self.key, self.html = key, data["html"]

    @property
    def soup(self):
        return BeautifulSoup(self.html, "html.parser")

    def send(self, action):
        self.actions.append({**asdict(action), "n": len(self.actions) + 1})
        self.state[self.key] = {"said": {"outbox": "one", "actions": self.actions, "lacks_assets": False}}

    def answer(self, text):
        self.submit("form", {"answer": text})


@pytest.fixture
def browser(monkeypatch):
    browser = Browser()
    components = SimpleNamespace(v2=SimpleNamespace(component=lambda name, js: browser.draw))
    monkeypatch.setattr(reruns, "st", SimpleNamespace(session_state=browser.state, components=components))
    monkeypatch.setattr(widgets, "current_visit", lambda: SimpleNamespace(lang="en", helps=False))
    return browser


def position():
    pile = [f"green-{n}" for n in range(1, 10)]
    return uno.from_position(
        [["red-1", "blue-2", "blue-3"], ["red-9", "yellow-2", "yellow-3"]], ["red-5"], pile
    )


def test_a_rerun_keeps_the_game_unless_it_asks_for_another(browser):
    first = table(uno.new_game(players=2))
    assert table(uno.new_game(players=2), lang="ru") == first and "Правила" in browser.html
    assert table(uno.new_game(players=3)).players == 3
    assert [table(uno.new_game(players=3, seed=seed)).seed for seed in (1, 2)] == [1, 2]
    assert not browser.all('[data-do="odds"]')


def test_another_file_is_another_game(browser, tmp_path):
    for game in (uno.new_game(players=2), uno.new_game(players=2)):
        (tmp_path / "saved.json").write_text(games.dumps(game), encoding="utf-8")
        assert table(tmp_path / "saved.json") == game


def test_a_move_is_made_once_and_never_in_the_next_game(browser):
    start = table(position())
    browser.click('[data-move="play red-1"]')
    assert table(start).ply == table(start).ply == 1
    browser.click('[data-do="undo"]')
    assert table(start).ply == 0
    browser.click('[data-move="play red-1"]')
    assert table(start, [None, "expert"]).ply == 0


def test_a_script_may_give_back_the_game_that_it_was_given(browser):
    game = table(position())
    for control, ply in (('[data-move="play red-1"]', 1), ("[data-after]", 2)):
        browser.click(control)
        table(game)  # a run that is cut short before it keeps the result
        game = table(game)
        assert game.ply == ply


def test_a_mended_bot_takes_over_in_the_same_game(browser):
    table(position(), [None, lambda view, rng: 1 / 0])
    for control in ('[data-move="play red-1"]', "[data-after]"):
        browser.click(control)
        table(position(), [None, lambda view, rng: 1 / 0])
    assert "ZeroDivisionError" in browser.text(".bot-trouble")
    table(position(), [None, lambda view, rng: "play red-9"])
    browser.click("[data-after]")
    assert str(table(position(), [None, lambda view, rng: "play red-9"]).top) == "red-9"


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        (1 / 6, "17%", "16%"),
        ("1/6", "1 in 6", "0.2"),
        ("25%", "1/4", "1/5"),
        (Fraction(1, 1296), "(1/6)^4", "0"),
        (Fraction(1295, 1296), "99.92%", "100%"),
        (1, "1", "2"),
        (np.int64(36), "6*6", "35"),
        (np.float64(3.5), "7/2", "3.6"),
    ],
)
def test_a_number_is_marked_by_the_courses_reader(browser, answer, right, wrong):
    assert question("?", answer).given is None
    browser.answer(wrong)
    assert not question("?", answer)
    browser.answer(right)
    said = question("?", answer)
    assert (said.right, said.given, said.tries) == (True, right, 2)


def test_the_key_waits_until_it_is_asked_for_and_then_nothing_counts(browser):
    def ask():
        return question("Six?", Fraction(671, 1296), why="One less none", mistakes={4 / 6: "You added"})

    ask()
    browser.answer("four or so")
    assert ask().tries == 0
    browser.answer("2/3")
    assert ask().value == Fraction(2, 3) and "You added" in browser.html
    assert "671/" not in browser.html and "One less" not in browser.html
    browser.click('[data-do="show"]')
    browser.answer("671/1296")
    assert (ask().shown, ask().right, ask().tries) == (True, False, 1)
    assert "671/1296" in browser.html and "One less" in browser.html


def test_text_stays_text(browser):
    text = "# 2*3*4 <b>&amp; [a](http://example.org) `{x}` \\_"

    def ask():
        return question(text, 2, options=[f"1. {text}", 2], mistakes={f"1. {text}": f"    {text}"})

    ask()
    browser.answer("0")
    assert ask().given == f"1. {text}"
    assert browser.text(".ask") == text == browser.text(".note p")
    assert browser.text(".option span") == f"1. {text} 2"
    assert not browser.all("a, h1, em, code, ol, pre")


def test_a_translation_keeps_the_answers_and_another_question_does_not(browser):
    question("Two and two?", 4, key="sum")
    browser.answer("4")
    assert question("Два и два?", 4, lang="ru", key="sum")
    assert not question("Один и три?", 4, lang="ru", key="sum")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"answer": "red"}, "also give options"),
        ({"answer": float("nan")}, "must be a number"),
        ({"answer": 3, "chance": True}, "chance=False"),
        ({"answer": 3, "within": -1}, "negative"),
        ({"answer": 3, "mistakes": [2]}, "dictionary"),
        ({"answer": "a", "options": "ab"}, "two or more"),
        ({"answer": "c", "options": ["a", "b"]}, "answer must be one of"),
        ({"answer": "a", "options": ["a", "b"], "mistakes": {"c": ""}}, "mistakes must be one of"),
    ],
)
def test_an_authors_slip_is_named(browser, arguments, words):
    with pytest.raises(Problem, match=words):
        question("?", **arguments)
