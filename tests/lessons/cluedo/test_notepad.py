import json
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from chalkboard.web.visit import Action
from games.cluedo.detective import prove
from games.text import percent
from lessons.cluedo.notepad import Notepad

CASES = (Path(__file__).parents[2] / "cases" / "cluedo-positions.jsonl").read_text(encoding="utf-8")
POSITION = {
    "players": ["Ann", "<b>Bo", "envelope"],
    "me": "Ann",
    "hand_sizes": {"Ann": 6, "<b>Bo": 6, "envelope": 6},
    "hand": ["green", "peacock", "rope", "dagger", "study", "hall"],
    "events": [
        {"type": "question", "by": "Ann", "cards": ["plum", "wrench", "kitchen"], "passed": ["<b>Bo"]}
    ],
}


def soup(html):
    return BeautifulSoup(html, "html.parser")


def cell(html, key):
    return soup(html).select_one(f'.pad-cell[data-value="{key}"]')


@pytest.fixture
def pad():
    return Notepad(POSITION, "en", {})


@pytest.mark.parametrize("line", CASES.splitlines()[::70], ids=lambda line: str(len(line)))
def test_every_cell_says_what_the_cases_say(line):
    case = json.loads(line)
    pad, expected = Notepad(case.get("position", case), "en", {}), case["expected"]
    cells = soup(pad.detective()).select(".pad-cell")
    assert bool(cells) == bool(expected["deals"])
    for button in cells:
        card, column = button["data-value"].split(":")
        chance = expected["counts"][card].get(pad.notes.holders[int(column)], 0) / expected["deals"]
        said = {0: "does not have it", 1: "has it"}.get(chance) or percent(chance, "en", 0)
        assert button["aria-label"].endswith(f": {said}")


def test_a_certain_cell_opens_its_proof_under_its_own_row(pad):
    assert pad.act(Action("pad-why", "plum:1"))
    why = soup(pad.detective()).select_one('[data-card="plum"] + .pad-why')
    assert pad.opened == ("plum", "<b>Bo")
    assert [step.text for step in why.select("ol li")] == [prove(POSITION, "plum", 1).text()]
    assert "Turn 1" in why.details.text and not why.b
    pad.act(Action("pad-why", "plum:1"))
    assert 'pad-why"><' not in pad.detective() and pad.opened is None


def test_an_uncertain_cell_opens_its_fraction_and_what_moved_it(pad):
    pad.act(Action("pad-why", "plum:3"))
    why = soup(pad.detective()).select_one(".pad-why").text
    assert "211/487" in why and "rose from 25% to 43.3%" in why


def test_marks_cycle_and_give_nothing_away(pad):
    seen = []
    for _ in range(4):
        pad.act(Action("pad-mark", "plum:2"))
        seen.append(pad.marks.get("plum:2"))
    assert seen == ["has", "lacks", "maybe", None]
    pad.act(Action("pad-why", "plum:1"))
    assert "%" not in soup(pad.own()).text and not soup(pad.own()).select(".pad-why")


def test_marks_are_checked_and_put_right(pad):
    pad.marks.update({"plum:1": "has", "wrench:1": "lacks", "lounge:3": "has"})
    html = pad.own(checked=True)
    assert "Wrong: 1 Not certain yet: 1 Still to find: 1" in " ".join(soup(html).text.split())
    for key, verdict in {"plum:1": "is-wrong", "lounge:3": "is-early", "kitchen:1": "is-missed"}.items():
        assert verdict in cell(html, key)["class"]
        pad.act(Action("pad-why", key))
        assert soup(pad.own(checked=True)).select(".pad-why")
        pad.act(Action("pad-correct", key))
    assert pad.marks == {"plum:1": "lacks", "wrench:1": "lacks", "kitchen:1": "lacks"}
    assert "Every mark is right" in pad.own(checked=True)


def test_other_actions_and_made_up_cells_change_nothing(pad):
    assert not pad.act(Action("move", "plum:1"))
    for key in ("plum:9", "", "rope:0", "rope:1"):
        pad.act(Action("pad-mark", key))
    assert pad.marks == {}


def test_questions_keep_to_the_rooms_given():
    pad = Notepad(POSITION, "ru", {}, skin="cake")
    asked = soup(pad.questions(["kitchen"])).select("li")
    assert len(asked) == 5 and all("Кухня" in question.text for question in asked)
    assert "равновероятными" in pad.model_note()
