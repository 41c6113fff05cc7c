"""The chance of winning at the Uno table, and the review."""

import threading

import pytest

from chalkboard.web.visit import Action
from games import uno
from games.text import percent
from games.uno import kernel, review, rollouts
from games.uno.deals import possible_deals
from games.uno.rollouts import win_chances
from lessons.uno.table.winning import EFFORT, JUDGED_AHEAD
from tests.games.uno.test_rollouts import table
from tests.lessons.uno.test_table import BOT, YOU, move

BOTS = [None, BOT.bot]


@pytest.fixture(autouse=True)
def warm():
    kernel.warm_up(wait=True)


def seat(reader, game, seats=(YOU, BOT)):
    reader.store.tables.create(reader.learner.id, "", game, seats, {})
    return reader.open("uno")


def test_the_table_is_drawn_first_and_the_chances_follow(reader):
    game = table(["red-skip", "red-1"], ["blue-7"])
    assert not seat(reader, game).all(".win-chances")
    assert not reader.click('[data-do="odds"]').all(".win-moves")
    reader.click('[data-do="weigh"]').wait()
    expected = [percent(option.chance, "en") for option in win_chances(game.view(0), EFFORT, BOTS).moves]
    assert [figure.text for figure in reader.all(".win-moves b")] == expected
    assert reader.text(".win-moves li").startswith("Red Skip best 100%") and not reader.all("[data-after]")
    assert reader.click(move("uno")).all(".win-moves"), "a call changes no chance"
    assert not reader.click(move("play red-skip")).all(".win-moves")
    assert len(reader.wait().all(".win-moves li")) == 2


def test_the_game_goes_on_while_the_kernel_is_read(reader, monkeypatch):
    asked = []
    monkeypatch.setattr(kernel, "ready", lambda: len(asked) > 1)
    monkeypatch.setattr(kernel, "looked_for", kernel.ready)
    monkeypatch.setattr(kernel, "warm_up", lambda: asked.append(True))
    seat(reader, table(["red-1", "red-2"], ["blue-7"])).click('[data-do="odds"]')
    assert not asked
    assert "starting up" in reader.click('[data-do="weigh"]').text(".win-chances") and reader.all(
        move("draw")
    )
    assert reader.all(".win-blanks .win-bar"), "rows stand ready in the space that is kept for the moves"
    assert reader.wait().all(".win-moves") and not reader.all(".win-blanks")


@pytest.fixture
def gate(monkeypatch):
    """Every simulation waits until this is set."""
    opened = threading.Event()

    def held_up(*args):
        assert opened.wait(30), "a page waited for a simulation"
        return possible_deals(*args)

    monkeypatch.setattr(rollouts, "possible_deals", held_up)
    yield opened
    opened.set()


def test_no_click_waits_for_a_simulation_and_a_late_result_is_not_shown(reader, gate):
    game = table(["red-skip", "red-1", "red-2"], ["blue-7"])
    seat(reader, game).click('[data-do="odds"]').click('[data-do="weigh"]').click('[data-do="weigh"]')
    assert reader.all('.win-chances[aria-busy="true"]')
    reader.click(move("play red-skip"))
    gate.set()
    now = win_chances(reader.game("uno").view(0), EFFORT, BOTS)
    assert [b.text for b in reader.wait().all(".win-moves b")] == [percent(m.chance, "en") for m in now.moves]


def test_a_position_that_has_gone_is_taken_out_of_the_queue(reader, gate):
    seat(reader, table(["red-skip", "red-skip", "red-1", "red-2"], ["blue-7"])).click('[data-do="odds"]')
    jobs = []
    for text in ("play red-skip", "play red-skip", "play red-1"):
        reader.click('[data-do="weigh"]')
        jobs.append(reader.tab._memory["uno"]["sitting"]["winning"].weighing)
        reader.click(move(text))
    assert jobs[1].cancelled() and not jobs[2].cancelled()


def test_a_review_asks_for_a_few_decisions_at_a_time_and_keeps_their_order(reader, gate):
    skips = [f"{color}-skip" for color in ("red", "red", "blue", "blue", "green", "green")]
    game = table([*skips, "green-1"], ["blue-7"])
    for card in (*skips, "green-1"):
        game = game.play(f"play {card}")
    seat(reader, game).click('[data-do="review"]').click('[data-do="review"]')
    assert len(reader.tab._memory["uno"]["sitting"]["winning"].judging) == JUDGED_AHEAD
    gate.set()
    expected = [percent(moment.made.chance, "en") for moment in review.review(game, 0, bots=BOTS)]
    assert len(expected) > JUDGED_AHEAD and [b.text for b in reader.wait().all(".win-all b")] == expected


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_review_points_out_the_move_that_lost(reader, lang):
    reader.lang = lang
    seat(reader.refresh(), table(["red-skip", "red-1"], ["red-7"]).play("play red-1").play("play red-7"))
    assert not reader.all(".win-chart, [data-after]")
    reader.click('[data-do="review"]').wait()
    assert len(reader.all(".win-chart .costly")) == 1 and "100%" in reader.text(".win-moments .costly")


def test_no_review_in_the_middle_of_a_round_or_with_nothing_decided(reader):
    seat(reader, table(["red-1", "red-2"], ["red-7"], to_move=1))
    reader.send(Action("review", scope=reader.all(".table-page")[0]["data-scope"]))
    assert not reader.all(".win-review")
    assert "before you had anything" in reader.wait().click('[data-do="review"]').text(".win-review")


def test_every_kind_of_move_has_words_and_an_impossible_deck_a_reason(reader):
    hands = [["swap", "red-7", "custom-1"], ["blue-1"] * 2]
    game = table(*hands, deck="swap", custom=["charade"], seven_zero=True)
    seat(reader, game).click('[data-do="odds"]').wait()
    assert "Red 7 (swap with Fox)" in reader.text(".win-moves")
    assert not seat(reader, game.play("play custom-1 red")).wait().all(".win-moves"), "a charade is no choice"
    impossible = uno.from_position([["red-1"] * 3, ["red-2"]], ["red-5"], [])
    assert "No real deck" in seat(reader, impossible).wait().text(".win-chances")


def test_a_round_with_112_cards_has_a_review(reader):
    game = table(["red-skip", "red-1"], ["red-7"], deck="shuffle").play("play red-1").play("play red-7")
    assert "100%" in seat(reader, game).click('[data-do="review"]').wait().text(".win-moments .costly")
