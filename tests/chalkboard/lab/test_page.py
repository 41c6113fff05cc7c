import base64
import csv
from collections import Counter

import pytest

from chalkboard.lab import pool
from chalkboard.lab.page import page
from chalkboard.web.visit import Action
from games.text import LANGUAGES
from games.uno.simulate import simulate
from tests.chalkboard.lab.benches import BENCHES, plan_of
from tests.reader import Reader


def finished(reader):
    assert pool.shared().find(reader.learner.id, "lab").over.wait(170)
    return reader.wait()


def run(reader, **fields):
    return finished(reader.submit("form", fields))


def edit(reader, fields):
    return reader.submit("form", fields, do="edit")


def downloaded(reader, kind):
    [file] = reader.click(f"[data-do=download][data-value={kind}]").reply.downloads
    return list(csv.DictReader(base64.b64decode(file["base64"]).decode("utf-8-sig").splitlines()))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_newcomer_has_an_answer_in_two_clicks(store, lang):
    reader = run(Reader(store, lang=lang).open("lab").click(".lab-questions a"), seed="1")
    assert reader.all("[data-verdict=clear]") and reader.all(".settling polygon")
    assert len(reader.all(".lab-outcomes tr")) == 4 and "{" not in reader.text()


def test_the_figures_and_the_downloads_are_the_engines(reader):
    run(reader.open("lab?game=uno&players=3&b.stacking=1&measure=length&games=6000&seed=8"), guess="b")
    rounds = simulate(3, 6000, 8)
    assert reader.text(".lab-estimates .series-0 b") == f"{rounds.turns.mean():.1f}"
    assert "You predicted: Higher in B" in reader.text()
    games = [row for row in downloaded(reader, "games") if row["setup"] == "A"]
    assert [int(row["length"]) for row in games] == rounds.turns[:5000].tolist()
    assert [int(row["winners"]) for row in games] == (rounds.winner[:5000] + 1).tolist()
    counts = [
        row for row in downloaded(reader, "counts") if (row["setup"], row["quantity"]) == ("A", "points")
    ]
    assert {int(row["value"]): int(row["games"]) for row in counts} == Counter(rounds.points.tolist())


def test_the_answer_and_the_prediction_are_in_the_questions_words(reader):
    run(reader.open("lab").click('.lab-questions a[href*="stacking"]'), seed="1", guess="b")
    assert reader.text("[data-verdict] h3") == "No: stacking makes a round shorter"
    assert "Stacking makes a round longer ✗ Not this time" in reader.text("[data-mark=wrong]")


def test_a_missed_number_says_by_how_much(reader):
    run(reader.open("lab?game=uno&games=1000&seed=1"), guess="1/2")
    share = 100 * (simulate(4, 1000, 1).winner == 0).mean()
    assert f"is {share:.1f}%: you were {50 - share:.1f} percentage points too high" in reader.text(
        "[data-mark]"
    )


def test_a_russian_download_has_semicolons(store):
    reader = run(Reader(store, lang="ru").open("lab?game=uno&games=30"))
    [file] = reader.click("[data-do=download][data-value=games]").reply.downloads
    assert base64.b64decode(file["base64"]).startswith("game;setup;winners;".encode("utf-8-sig"))


def test_a_refresh_finds_the_run_and_its_link_repeats_it_for_someone_else(reader, store):
    figures = run(reader.open("lab?game=hopscotch&equal_turns=1&games=1000")).text(".lab-outcomes")
    assert "Shared win" in figures and reader.refresh().text(".lab-outcomes") == figures
    other = Reader(store, "another").open(reader.all("[data-link]")[0]["data-link"][2:])
    assert not other.all(".lab-results") and run(other).text(".lab-outcomes") == figures
    assert reader.open("lab").click(".note a").text(".lab-outcomes") == figures


def test_a_run_under_way_or_stopped_has_no_verdict(reader):
    reader.open("lab?game=cluedo&edition=small&b.bots=expert&games=3000").submit("form")
    while not reader.all(".settling"):
        pool.shared().find(reader.learner.id, "lab").over.wait(0.1)
        reader.click("[data-after]")
    assert "The verdict waits" in reader.refresh().text() and not reader.all("[data-verdict]")
    assert "You stopped this experiment" in reader.click("[data-do=cancel]").text()
    assert not reader.all("[data-verdict], [data-after]") and downloaded(reader, "games")


def test_the_results_lead_to_the_same_games_on_a_page_for_exploring(reader):
    reader.tab.pages = {**reader.tab.pages, "lab": page([*BENCHES.values()], "data")}
    run(reader.open("lab?game=hopscotch&games=100&seed=6"))
    path, _, query = reader.all("[data-key=downloads] a")[0]["href"].partition("?")
    assert path == "./data" and plan_of(query) == pool.shared().find(reader.learner.id, "lab").plan


def test_the_form_writes_the_address(reader):
    edit(reader.open("lab?game=uno"), {"players": "2", "bot0": "habits", "compare": "1"})
    edit(reader, {"bot0.attack": "1", "bot0.bluff": "bluff50", "b.seven_zero": "1", "b.players": "3"})
    assert reader.params == {
        "game": "uno",
        "players": "2",
        "bots": "habits-attack-bluff50,random",
        "b.players": "3",
        "b.bots": "habits,random,random",
        "b.seven_zero": "1",
        "measure": "wins",
        "games": "100000",
    }
    assert reader.params == edit(reader, {}).params
    assert edit(reader, {"games": "1000000"}).params["games"] == "1000000"
    assert edit(reader, {"target": "500"}).params["games"] == "100000"


def test_rules_that_clash_are_explained_and_do_not_run(reader):
    reader.open("lab?game=cluedo").submit("form", {"edition": "small", "players": "6"})
    assert reader.text("[role=alert]") and not reader.all(".lab-results")
    assert not edit(reader, {"players": "4"}).text("[role=alert]")


def test_a_bad_parameter_is_shown_as_text_and_the_rest_is_kept(reader):
    reader.open("lab?players=6&bots=<b>x</b>&games=5")
    assert "“<b>x</b>”" in reader.text("[role=alert]") and not reader.all("[role=alert] b")
    assert "not 5" in reader.text("[role=alert]")
    assert len(run(reader).all(".lab-outcomes tr")) == 6


def test_a_prediction_must_be_readable(reader):
    assert "does not read as a chance" in reader.open("lab?games=30").submit("form", {"guess": "3/2"}).text(
        ".notices"
    )
    assert "You predicted: 1 in 4" in run(reader, guess="1 in 4").text()


@pytest.mark.parametrize("measure", ["wins", "length"])
def test_a_game_that_hardly_varies_still_draws(reader, measure):
    run(reader.open(f"lab?game=hopscotch&players=1&bots=expert&classes=1&games=30&seed=2&measure={measure}"))
    assert reader.all(".settling") and not reader.all("[data-verdict]")


@pytest.mark.parametrize("do", ["run", "edit", "cancel", "download"])
def test_senseless_actions_start_nothing(reader, do):
    reader.open("lab?game=uno").send(
        Action(do, "x", fields={"players": "²", "compare": "1", "b.players": ""})
    )
    assert not pool.shared().find(reader.learner.id, "lab")
