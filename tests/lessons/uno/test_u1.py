from fractions import Fraction
from random import Random

import pytest

from chalkboard.player.activities.timeline import Timeline
from chalkboard.web.visit import Action
from games.text import LANGUAGES
from lessons.uno.u1 import LESSON
from lessons.uno.u1.eights import FIT, HAND, TOP
from lessons.uno.u1.tally import Tally

FIGURES, KEYS = LESSON.figures, dict(LESSON.questions())


@pytest.fixture
def predicted(reader):
    return reader.open("u1").do_step(LESSON, LESSON.steps[0])


def test_the_deck_and_the_keys():
    assert [FIGURES[name] for name in ("numbered", "actions", "wilds", "deck")] == [76, 24, 8, 108]
    assert (FIGURES["zero"], FIGURES["seven"]) == (Fraction(4, 108), Fraction(8, 108))
    assert (KEYS["deck.numbers"].answer, KEYS["check.action"].answer) == (76, Fraction(24, 108))
    assert [FIGURES[name] for name in ("draws", "expected", "no_zeros", "new_deck")] == [540, 20, 104, 112]


def test_the_cards_that_fit_are_those_of_crazy_eights():
    top = set(TOP.split("-"))
    assert list(FIT) == [text for text in HAND if (top | {"8"}) & set(text.split("-"))]
    for text in HAND:
        assert LESSON.text["en"](f"eights.hand.card.{text}").startswith("Yes" if text in FIT else "No")
        assert LESSON.text["ru"](f"eights.hand.card.{text}").startswith("Да" if text in FIT else "Нет")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_date_links_to_a_source(lang):
    lines = [(step, part) for step in LESSON.steps for part in step.parts if isinstance(part, Timeline)]
    keys = [f"{step.id}.{part.id}.{event}.source" for step, part in lines for event in part.events]
    assert keys and all("](http" in LESSON.text[lang](key) for key in keys)


def test_two_of_everything_does_not_match_the_box(predicted):
    reader = predicted.open("u1?step=color")
    assert len(reader.all(".deck-jumble .card")) == 25
    reader.send(*map(reader.action, reader.all('[data-do="add"]')), reader.action('[data-do="check"]'))
    assert [card["aria-label"] for card in reader.all(".deck-jumble .ringed")] == ["red 0"]
    assert not reader.all(".next.primary")
    zero = reader.action('[data-value="0"]')
    reader.send(zero, zero, reader.action('[data-do="check"]'))
    assert "25 red cards" in reader.text(".note.good") and reader.all(".next.primary")


def test_the_finished_deck_shows_every_card(predicted):
    reader = predicted.open("u1?step=deck")
    reader.send(*map(reader.action, reader.all('[data-do="add"]')))
    assert len(reader.all(".deck-whole .card")) == 108


def test_sevens_come_up_twice_as_often_as_zeros():
    tally, rng = Tally("tally"), Random(1)
    state = tally.start()
    assert tally.act(state, Action("run", "10000"), None, rng) == state
    while not tally.done(state):
        state = tally.act(state, tally.next_action(state), None, rng)
    shares = [state["ranks"][rank] / 10_111 for rank in "07"]
    assert shares == pytest.approx([4 / 108, 8 / 108], abs=0.008)
