import base64
from io import BytesIO

import pytest
from pypdf import PdfReader

from chalkboard.web.limits import Throttle
from chalkboard.web.visit import Action, Visit
from games.cluedo.detective import solve
from games.cluedo.names import card_name
from games.cluedo.puzzles import GRADES, puzzle
from games.text import LANGUAGES
from lessons.cluedo.puzzles import page, progress, proof
from lessons.cluedo.puzzles.paper import MAX_SHEETS, class_set
from tests.chalkboard.printing.waiting import downloads

KINDS = ("suspects", "weapons", "rooms")
ANSWER, PAPER, HINT = ".riddle-answer", ".riddle-paper", '[data-do="hint"]'
SEVENTH = "puzzles?grade=2&seed=7"


@pytest.fixture(autouse=True)
def _fresh_limit(monkeypatch):
    monkeypatch.setattr(page, "PRINTS", Throttle(2, 2, 60, page.TEXT.message("paper.wait")))


def right(grade, seed):
    return dict(zip(KINDS, solve(puzzle(grade, seed).position).envelope(), strict=True))


def steps_shown(reader):
    return [step.get_text() for step in reader.all(".pad-proof li")]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("grade", GRADES)
def test_solving_earns_the_proof_and_lasts(reader, grade, lang):
    reader.open(f"puzzles?grade={grade}&seed=7&lang={lang}")
    assert len(reader.all(".case-clues li")) == 1 + len(puzzle(grade, 7).position["events"])
    assert not reader.all("[checked], .riddle-result, .pad-proof li, .is-solved")
    reader.submit(ANSWER, right(grade, 7)).refresh()
    assert steps_shown(reader) == [step.text.text(lang) for step in proof(grade, 7)]
    assert "1" in reader.text(".riddle-grades [aria-current] small")
    assert reader.click(".riddle-result .primary").params["seed"] == "8"
    assert reader.all(ANSWER) and not steps_shown(reader)


def test_a_wrong_or_unfinished_answer_gives_nothing_away(reader):
    answer = right(2, 7)
    assert "Choose three" in reader.open(SEVENTH).submit(ANSWER, {"rooms": "attic"}).text(".notices")
    room = "hall" if answer["rooms"] == "study" else "study"
    assert "No deal" in reader.submit(ANSWER, {**answer, "rooms": room}).refresh().text(ANSWER)
    assert len(reader.all("[checked]")) == 3 and not steps_shown(reader)
    assert "No deal" not in reader.submit(ANSWER, answer, do="choose").text(ANSWER)
    assert "Solved" in reader.submit(ANSWER).text()


def test_hints_come_one_at_a_time_and_stop_short_of_the_end(reader):
    reader.open(SEVENTH)
    hints = [step.text.text("en") for step in proof(2, 7)[:-1] if step.kind != "own_hand"]
    for count in range(1, len(hints) + 1):
        assert steps_shown(reader.click(HINT)) == hints[:count]
    assert not reader.refresh().all(HINT) and steps_shown(reader) == hints


def test_giving_up_shows_the_proof_but_is_not_solving(reader):
    answer = reader.open(SEVENTH).action(ANSWER, fields=right(2, 7))
    reader.click('[data-do="give-up"]').send(answer).refresh()
    assert len(steps_shown(reader)) == len(proof(2, 7))
    assert reader.text(".riddle-grades [aria-current] small") == "0 solved"


def test_marks_last_and_belong_to_one_puzzle(reader):
    mark = reader.open(SEVENTH).action('[data-do="pad-mark"]')
    reader.send(
        mark, Action("pad-why", mark.value, mark.scope), Action("pad-correct", mark.value, mark.scope)
    )
    assert len(reader.refresh().all("button.is-has")) == 1 and not reader.all("button.is-lacks")
    assert not reader.open("puzzles?grade=2&seed=8").send(mark).all("button.is-has")
    assert reader.open("puzzles").params == {"grade": "2", "seed": "7"}


def test_a_solved_puzzle_outlasts_its_marks(reader, monkeypatch):
    monkeypatch.setattr(progress, "RECENT", 1)
    reader.open(SEVENTH).submit(ANSWER, right(2, 7)).open("puzzles?grade=1").click(HINT)
    assert "Solved" in reader.open(SEVENTH).text()


@pytest.mark.parametrize(
    "query", ["grade=5", "grade=0", "grade=two", "seed=-1", "seed=1.5", "seed=²", "seed=<i>"]
)
def test_a_bad_parameter_is_explained(reader, query):
    assert f"“{query.partition('=')[2]}”" in reader.open(f"puzzles?{query}").text(".notices")
    assert reader.params == {"grade": "1", "seed": "1"} and reader.all(ANSWER)


def test_a_pupil_whose_helps_are_switched_off_has_no_way_to_the_key(reader, store):
    visit = Visit(store, reader.device, reader.learner, "en", {}, {}, class_id="class", helps=False)
    screen = page.Puzzles(visit)
    for do in ("hint", "give-up", "print"):
        screen.act(Action(do, scope="1-1", fields={"sheets": "1", "seed": "1"}))
    assert not visit.downloads
    assert not any(name in screen.html() for name in ("pad-step", "riddle-paper", "give-up"))


def test_every_pupil_has_a_different_sheet():
    sheets = class_set(1, 7, MAX_SHEETS) + class_set(1, 8, 5)
    assert len({str(sheet.position) for sheet in sheets}) == MAX_SHEETS + 5


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_pdf_has_the_sheets_then_the_key_then_the_proofs(reader, lang):
    reader.open(f"puzzles?grade=4&seed=7&lang={lang}").submit(PAPER, {"sheets": "3", "paper": "letter"})
    (download,) = downloads(reader)
    pdf = PdfReader(BytesIO(base64.b64decode(download["base64"])))
    *sheets, key, first, second = ("".join(side.extract_text().split()) for side in pdf.pages)
    assert len(sheets) == 3 and round(pdf.pages[0].mediabox.width) == 612

    def names(cards, between):
        return between.join(card_name(card, "cake").text(lang) for card in cards).replace(" ", "")

    for number, sheet in enumerate(sheets, 1):
        seed = 700 + number
        assert all(names(event["cards"], ",") in sheet for event in puzzle(4, seed).position["events"])
        assert f"{number}{names(right(4, seed).values(), '')}{seed}" in key and str(seed) not in sheet
        for step in proof(4, seed):
            said = "".join(step.text.text(lang).split())
            assert said in first + second and said not in sheet


def test_printing_has_its_limits(reader):
    reader.open(SEVENTH)
    for fields, named in (({"sheets": "41"}, "“41”"), ({"sheets": "1", "seed": "7b"}, "“7b”")):
        assert named in reader.submit(PAPER, fields).text(".notices") and not reader.reply.downloads
    assert reader.all("[name=seed]")[0]["value"] == "7b"
    assert [len(downloads(reader.submit(PAPER, {"seed": "7"}))) for _ in range(3)] == [1, 1, 0]
    assert "in a minute" in reader.text(".notices")
