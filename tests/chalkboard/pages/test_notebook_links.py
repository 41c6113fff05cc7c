"""Lessons and the home page lead to the notebooks, and the notebooks name their lessons."""

import base64
import json
import re

import pytest

from app import LESSONS
from chalkboard import notebooks as shelf
from chalkboard.web.visit import Action
from games.text import LANGUAGES


def downloaded(reader):
    [file] = reader.reply.downloads
    about = json.loads(base64.b64decode(file["base64"]))["metadata"]["chalk_and_chance"]
    return file["name"], about["notebook"], about["lang"], about["solutions"]


def test_every_lesson_but_the_dice_has_a_notebook_and_rules_and_history_get_their_games_first():
    numbers = {lesson.id: shelf.number_for(lesson.id) for lesson in LESSONS}
    assert numbers.pop("C3") is None
    assert set(numbers.values()) <= set(shelf.LESSONS)
    assert [shelf.number_for(id) for id in ("H1", "H2", "U1", "U2", "C1", "C2")] == [1, 1, 4, 4, 7, 7]
    assert all(numbers[id] == n for n, ids in shelf.LESSONS.items() for id in ids if id in numbers)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_notebook_is_on_the_shelf_and_names_its_lessons(lang):
    books = shelf.notebooks(lang)
    assert [book.path for book in books] == sorted((shelf.NOTEBOOKS / lang).glob("*.ipynb"))
    for book in books:
        opening = "".join(json.loads(book.path.read_text(encoding="utf-8"))["cells"][0]["source"])
        assert set(book.lessons) <= set(re.findall(r"\b[HUC]\d\b", opening)), book.path
        assert book.title.endswith("?") and not book.title.startswith("#")


def test_a_step_links_to_its_notebook_and_hands_it_over_in_the_readers_language(reader):
    reader.open("u3?lang=ru").click('[data-do="notebook"]')
    assert downloaded(reader) == ("04-uno-hands-ru.ipynb", 4, "ru", False)
    reader.click(".shelf-offer a")
    assert reader.text("h1") == "Что у вас на руках и сколько это стоит?"
    assert reader.click('article a[href="./u3"]').path == "u3"


def test_the_last_screen_offers_it_too(reader):
    lesson = next(lesson for lesson in LESSONS if lesson.id == "U1")
    for step in lesson.steps:
        reader.open(f"u1?step={step.id}").do_step(lesson, step)
    assert "What is in a hand" in reader.open("u1?step=end").text(".shelf-offer.panel")
    assert downloaded(reader.click('[data-do="notebook"]')) == ("04-uno-hands.ipynb", 4, "en", False)


def test_the_home_page_lists_them_and_says_how_to_open_them(reader):
    assert len(reader.open("").all(".shelf li")) == len(shelf.notebooks("en"))
    assert "python run.py notebooks" in reader.text(".shelf")
    assert downloaded(reader.click('.shelf [data-value="4"]'))[1] == 4


def test_a_missing_notebook_breaks_no_page(reader, monkeypatch):
    assert not reader.open("notebooks?n=99").send(Action("notebook", "../app.py")).reply.downloads
    monkeypatch.setattr(shelf, "notebooks", lambda lang: ())
    for link in ("", "u3", "notebooks?n=4"):
        assert reader.open(link).all("h1") and not reader.all('[data-do="notebook"]')
