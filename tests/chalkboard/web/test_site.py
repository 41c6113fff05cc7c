"""The frame round the pages: actions, languages, the learner's own page, and failures."""

import gc

import pytest

from chalkboard.store import Stale, Store
from chalkboard.web.actions import read_action
from chalkboard.web.limits import RateLimit
from chalkboard.web.tab import Tab
from chalkboard.web.templates import markdown
from chalkboard.web.visit import MAX_TEXT, Action
from tests.reader import Reader


def test_malformed_actions_are_harmless():
    odd = {
        "n": 1,
        "do": 5,
        "value": "\ud800\0" + "x" * 10**6,
        "ply": "1",
        "seat": -1,
        "fields": [],
        "file": "é",
    }
    assert read_action(odd) == Action("", "?" + "x" * (MAX_TEXT - 2))


def test_a_chosen_language_is_kept(reader):
    assert reader.open("?lang=RU").reply.lang == "ru"
    assert reader.open("me").refresh().text("h1") == "Мои успехи"
    assert reader.click('.languages [lang="en"]').text("h1") == "My progress"


def test_an_unknown_language_is_explained_as_plain_text(reader):
    reader.open("?lang=<b>fr</b>")
    assert "“<b>fr</b>”" in reader.text(".notices") and not reader.all(".notices b")
    assert reader.params == {}


def play_a_move(reader):
    reader.open("uno?seed=7").wait().click('[data-move="draw"]')
    return reader.game("uno", "seed=7")


def test_a_code_carries_the_work_to_another_device(store, reader):
    game, code = play_a_move(reader), reader.open("me").text(".code")
    phone = Reader(store, "phone").open("me").submit("form", {"code": code.lower()})
    assert phone.text(".code") == code
    assert phone.open("uno?seed=7").game("uno", "seed=7") == game


def test_a_new_learner_inherits_nothing_and_the_last_loses_nothing(reader):
    game = play_a_move(reader)
    code = reader.learner.spelled_code
    assert code in reader.open("me").click('[data-do="hand-over"]').text(".sure")
    click = reader.action('.sure [data-do="hand-over"]')
    assert code in reader.send(click).send(click).refresh().text(".earlier-codes")
    assert reader.open("uno?seed=7").game("uno", "seed=7").ply == 0
    assert code not in reader.wait().click('[data-move="draw"]').open("me").reply.html
    assert reader.open("me").submit("form", {"code": code}).game("uno", "seed=7") == game


def test_erasing_takes_two_clicks(reader):
    play_a_move(reader)
    before = reader.learner
    assert reader.open("me").click('[data-do="erase"]').learner == before
    assert reader.click('[data-value="yes"]').learner != before
    assert reader.store.learners.carry("phone", before.code) is None


def test_guessing_codes_is_slowed_for_the_guesser_alone(store, reader):
    guesser = Reader(store, "guesser").open("me")
    replies = [guesser.submit("form", {"code": "2222-2222-2222"}).text("[role=alert]") for _ in range(11)]
    assert "Nobody here" in replies[9] and "Wait a minute" in replies[10]
    assert (
        Reader(store, "classmate").open("me").submit("form", {"code": reader.learner.code}).learner
        == reader.learner
    )


def test_a_rate_limit_forgets():
    now = [0.0]
    limit = RateLimit(2, 60, lambda: now[0])
    limit.count("a"), limit.count("a")
    assert limit.spent("a") and not limit.spent("b")
    now[0] = 60
    assert not limit.spent("a")


@pytest.mark.parametrize(("lang", "words"), [("en", "damaged"), ("ru", "повреждён")])
def test_a_database_that_cannot_be_opened_gets_a_plain_page(reader, tmp_path, lang, words):
    (tmp_path / "bad").write_text("not a database " * 100)
    tab = Tab(reader.tab.pages, lambda: Store(f"sqlite:///{tmp_path / 'bad'}"), "device")
    html = tab.respond("uno", {"lang": lang}).html
    assert words in html and str(tmp_path) not in html


def test_an_action_that_keeps_being_overtaken_is_not_dropped_in_silence(reader, monkeypatch):
    def overtaken(table, game):
        raise Stale

    reader.open("uno?seed=7").wait()
    monkeypatch.setattr(reader.store.tables, "save", overtaken)
    assert "was not made" in reader.click('[data-move="draw"]').text(".notices")


def test_prose_does_not_break_before_a_dash_or_a_unit():
    assert markdown("Клетка — 50 см, 2 minutes", inline=True) == "Клетка\xa0— 50\xa0см, 2 minutes"
    assert markdown("6 · 6 × 9", inline=True) == "6\xa0· 6\xa0× 9"


def test_a_table_that_has_been_drawn_leaves_nothing_for_the_collector(reader):
    """Looking for garbage stops every learner's page."""
    reader.open("uno?seed=7")
    gc.collect()
    gc.disable()
    try:
        for _ in range(20):
            reader.tab.respond("uno", {"seed": "7"})
        assert gc.collect() < 20
    finally:
        gc.enable()
