"""Each kind of data, as the page shows it to one visitor or another."""

from collections import Counter
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

import pytest
from streamlit.testing.v1 import AppTest

from chalkboard.classroom.projector import ANSWER
from chalkboard.lab import links, pool
from chalkboard.lab.data import game_table
from chalkboard.lab.runs import Run
from chalkboard.store import Answer
from chalkboard.web.visit import Visit
from games.hopscotch.courts import STAND_BACK
from games.hopscotch.throws import Throw, tally
from lessons.explore import lab, throws
from lessons.hopscotch.yard.log import Log
from lessons.uno.u3 import LESSON as U3
from tests.reader import Reader

HANDS = "U3.deal.hands"
RACE = {
    "game": "hopscotch",
    "classes": "1",
    "equal_turns": "1",
    "b.players": "3",
    "games": "6000",
    "seed": "4",
}


def script(visit):
    from lessons.explore.page import show

    show(visit)


@pytest.fixture
def explore(store):
    def open_page(device, lang="en", **params):
        visit = Visit(store, device, store.learners.at(device), lang, params, {})
        page = AppTest.from_function(script, args=[visit], default_timeout=60)
        page.query_params.update(params)
        assert not page.run().exception
        return page

    return open_page


def named(widgets, label):
    return next(widget for widget in widgets if widget.label == label)


def rows(page):
    return page.dataframe[0].value.to_numpy().tolist()


def run_in_the_lab(learner_id, params, keep):
    run = pool.shared().start(learner_id, "lab", Run(links.read_strictly(lab.BENCHES, params), keep))
    assert run.over.wait(60) and run.complete
    return run


@pytest.mark.parametrize("kept", [5000, 6000], ids=["played again", "as the lab kept them"])
def test_the_games_are_the_very_ones_that_the_lab_counted(kept):
    run = run_in_the_lab("ann", RACE | {"seed": str(kept)}, kept)
    replay = lab.replay(lab.latest_plan("ann"), "ann")
    assert replay.wait(60) and (replay.run is run) == (kept == 6000)
    _, *lines = game_table(run.plan, run.results)
    expected = [
        [game, setup, "shared" if "&" in won else won, length] for game, setup, won, length, _ in lines
    ]
    assert replay.games.head(2 * kept).to_numpy().tolist() == expected
    for letter, counted in zip("AB", run.results.tallies, strict=True):
        games = replay.games[replay.games["setup"] == letter]
        assert Counter(games["length"]) == counted.length
        assert (games["winner"] == "shared").sum() == counted.shared > 0


def test_the_page_opens_on_the_latest_run_or_else_on_a_ready_one(explore, store):
    assert named(explore("ann").selectbox, "Experiment").value == lab.FIRST_QUESTION
    run = run_in_the_lab(store.learners.at("ann").id, RACE, 5000)
    page = explore("ann")
    assert rows(page)[0][:3] == ["Set-up A", 6000, pytest.approx(run.results.tallies[0].wins(0) / 60)]
    named(page.selectbox, "Count by").select("length").run()
    assert page.query_params == {**links.write(run.plan), "of": "length"}


def test_a_bad_address_is_explained_or_ignored(explore):
    junk = {"view": "?", "of": "points", "by": "game", "only.length": "nan..x", "only.winner": "9,,"}
    junk["only.game"] = "0.6..inf"
    assert [line[:2] for line in rows(explore("ann", **RACE, **junk))] == [
        ["Set-up A", 6000],
        ["Set-up B", 6000],
    ]
    assert "not 5" in explore("ann", game="hopscotch", games="5").get("html")[0].proto.body
    assert "No row passes" in explore("ann", **RACE, **{"only.setup": "A", "only.winner": "3"}).info[0].value


def test_each_throw_has_its_distance_and_its_throwers_score_so_far():
    thrown = [("Ann", 1, "in"), ("", 2, "miss"), ("Ann", 2, "line"), ("Ann", 1, "in")]
    log = Log().with_throws([Throw(*each) for each in thrown])
    near = (STAND_BACK + log.court.side // 2) // 10
    assert throws.dataset(log, "own", "en").in_words(10).to_numpy().tolist() == [
        [1, "Ann", "1", near, "In", 100],
        [2, "(no name)", "2", near + 50, "Miss", 0],
        [3, "Ann", "2", near + 50, "Line", 50],
        [4, "Ann", "1", near, "In", 67],
    ]


def test_someone_with_no_throws_starts_on_the_sample(explore):
    page = explore("ann", "ru", data="throws", of="result", by="square", **{"only.square": "7"})
    counted = tally(throw for throw in throws.sample_log().throws if throw.square == 7)
    assert rows(page) == [["7", counted.throws, *(100 * n / counted.throws for n in counted.counts if n)]]


@pytest.fixture
def classes(store):
    """Two classes that have dealt hands in U3. All but Cy have made their predictions."""
    made = {"7B": {"Ann": (100, 30), "Bob": (10, 1), "Cy": (1000, 70)}, "8A": {"Dee": (50, 5)}}
    for name, pupils in made.items():
        made[name] = group = store.classes.create(f"teacher of {name}", name)
        for pupil, (trials, hits) in pupils.items():
            store.pupils.join(pupil, group.id, pupil, {})
            key = store.learners.at(pupil).id, "U3"
            store.progress.save_step(*key, "deal", False, {"hands": {"trials": trials, "hits": hits}})
            for question in (id for id, asked in U3.questions() if asked.predict and pupil != "Cy"):
                store.progress.add_answer(*key, question, 0, Answer("1/2", "wrong"))
    store.classes.change(made["7B"].id, lambda plan: replace(plan, tallies={HANDS: [[20, 3]]}))
    return made


def reveal(store, group):
    store.classes.change(group.id, lambda plan: replace(plan, revealed={HANDS: ANSWER}))


def test_a_teacher_sees_names_and_the_exact_chance_only_once_it_is_revealed(explore, store, classes):
    page = explore("teacher of 7B", data="class", view="rows")
    assert [(name, trials, hits) for name, _, trials, hits, _ in rows(page)] == [
        ("Ann", 100, 30),
        ("Bob", 10, 1),
        ("Cy", 1000, 70),
        ("Tally #4", 20, 3),
    ]
    named(page.segmented_control, "Show").set_value("histogram").run()
    assert rows(page)[0][:3] == ["All rows", 4, pytest.approx(100 * 104 / 1130)]
    assert "Exact" not in page.get("plotly_chart")[0].proto.spec
    reveal(store, classes["7B"])
    assert "Exact" in page.run().get("plotly_chart")[0].proto.spec


def test_a_pupil_sees_no_names_and_nothing_before_the_reveal_and_their_prediction(explore, store, classes):
    link = {"data": "class", "trials": HANDS, "view": "rows"}
    assert not explore("Ann", **link).dataframe
    reveal(store, classes["7B"])
    assert not explore("Cy", **link).dataframe
    page = explore("Ann", **link)
    assert [(row[0], row[2]) for row in rows(page)[:3]] == [
        ("Pupil #1", 10),
        ("(you)", 100),
        ("Pupil #3", 1000),
    ]
    assert "Bob" not in named(page.multiselect, "Whose trials").options


@pytest.mark.parametrize("device", ["teacher of 8A", "Dee", "a stranger"])
def test_nobody_else_sees_a_class(explore, store, classes, device):
    reveal(store, classes["7B"])
    page = explore(device, data="class", trials=HANDS, **{"class": classes["7B"].id})
    assert not page.dataframe and not page.selectbox
    assert "not open in this browser" in page.get("html")[0].proto.body


def test_the_desk_and_the_labs_results_lead_to_their_own_data(explore, store, classes):
    def follow(reader):
        (link,) = reader.all('a[href^="./explore?"]')
        return explore(reader.device, **dict(parse_qsl(link["href"].partition("?")[2])))

    assert rows(follow(Reader(store, "teacher of 8A").open(f"desk?id={classes['8A'].id}")))[0][1:3] == [1, 10]
    run_in_the_lab(store.learners.at("ann").id, RACE, 5000)
    assert follow(Reader(store, "ann").open(f"lab?{urlencode(RACE)}")).query_params["seed"] == RACE["seed"]
