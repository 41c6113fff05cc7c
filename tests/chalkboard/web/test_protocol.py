"""The real server over its real protocol, with things going wrong."""

import asyncio
import json
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from random import Random

import pytest
from websockets.asyncio.client import connect

from benchmarks.classroom import School
from benchmarks.ledger import Ledger
from benchmarks.pupils import Pupil, Teacher, position
from benchmarks.running import ROOT, Course
from benchmarks.wire import PATIENCE_SECONDS, Tab
from chalkboard.store import Store
from chalkboard.web.tab import TEXT
from games import uno
from games.core import next_bot_move
from tests.postgres import DATABASES


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    with Course(tmp_path_factory.mktemp("course")) as running:
        yield running
    assert "Traceback" not in running.output(), running.output()


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        yield runner.run


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.01)


async def two_at_a_table(first, second):
    """Two pupils' tabs, on these servers, at a round of Uno."""
    teacher, tabs = (
        Teacher(Tab(first.port, timers=False)),
        [Tab(c.port, timers=False) for c in (first, second)],
    )
    await teacher.start_class()
    for tab, name in zip(tabs, ("Ann", "Bo"), strict=True):
        await Pupil(tab, name, Ledger()).join(teacher.code)
    await teacher.seat(("Ann", "Bo"), "uno", 2)
    teacher.desk.close()
    await until(lambda: all(tab.path == "table" and position(tab.page)[0] for tab in tabs))  # unasked
    return tabs


def a_move(tab):
    return next(control for control in tab.page.controls if control.legal)


@pytest.mark.parametrize("mishap", ["refresh", "dropped connection"])
def test_an_acknowledged_move_and_answer_survive(course, run, mishap):
    async def recover(tab):
        tab.close()
        await (tab.open(f"{tab.path}?{tab.query}") if mishap == "refresh" else tab.connect())

    async def story():
        tab, ledger = Tab(course.port, timers=False), Ledger()
        pupil = Pupil(tab, "Ann", ledger)
        await tab.open("uno?seed=7")
        assert await pupil.play() == "move"
        shown = position(tab.page)
        await recover(tab)
        assert position(tab.page) == shown and shown[1] == 1
        await pupil.go("u1")
        assert await pupil.study() == "answer"
        await recover(tab)
        assert 'data-key="closed"' in tab.page.html
        assert ledger.missing(course.database_url) == 0
        tab.close()

    run(story())


def test_an_action_cut_off_on_its_way_is_made_once(course, run):
    async def story():
        tab = await Tab(course.port, timers=False).open("uno?seed=7")
        move = tab.send(a_move(tab).action())
        await asyncio.sleep(0)  # it has gone out, and no reply has been read
        tab.close()
        assert not move.done()
        await tab.connect()
        await until(move.done)
        assert position(await tab.act({"do": "dismiss"}))[1] == 1
        tab.close()

    run(story())


def test_quick_actions_and_a_link_are_all_taken(course, run):
    async def story():
        tab = await Tab(course.port, timers=False).open("uno?seed=7")
        actions = ({"do": "dismiss"}, a_move(tab).action(), {"do": "go", "value": "uno?seed=7&lang=ru"})
        await asyncio.gather(*map(tab.send, actions))
        assert tab.params["lang"] == tab.page.data["lang"] == "ru" and position(tab.page)[1] == 1
        tab.close()

    run(story())


@pytest.mark.parametrize("nonsense", ["[" * 100_000, "[]", b"bytes"], ids=["nested", "list", "bytes"])
def test_the_socket_outlives_an_odd_question_and_hangs_up_on_nonsense(course, run, nonsense):
    async def story():
        async with connect(f"ws://127.0.0.1:{course.port}/live?tab={'a' * 32}", proxy=None) as socket:
            await socket.send(json.dumps({"at": "//[", "actions": [None, {"n": "1", "at": 5}]}))
            while (text := await socket.recv()) == ".":
                pass
            assert (json.loads(text)["at"], json.loads(text)["taken"]) == ("", 2)
            await socket.send(nonsense)
            await socket.wait_closed()

    run(story())


def test_a_form_on_another_site_cannot_replace_the_cookie(course):
    for path in ("/", "/uno?seed=7"):
        with closing(HTTPConnection("127.0.0.1", course.port)) as web:
            web.request("POST", path, "a=1", {"Accept": "text/html", "Sec-Fetch-Site": "cross-site"})
            reply = web.getresponse()
            assert (reply.status, reply.headers["Location"], reply.headers["Set-Cookie"]) == (303, path, None)


def test_a_class_arrives_at_once_where_a_program_starts_with_256_open_files(tmp_path, run):
    async def fetch(port):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(b"GET /favicon.png HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        return (await reader.readline()).split()[1], writer

    async def story(port):
        """Forty browsers, each of which keeps its connections open."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            replies = await asyncio.gather(*(fetch(port) for _ in range(40 * 8)))
        for _, writer in replies:
            writer.close()
        assert {status for status, _ in replies} == {b"200"}

    start = 'ulimit -Sn 256; exec "$0" -m lessons --no-browser --port "$1"'
    with Course(tmp_path, ("sh", "-c", start, sys.executable, "PORT")) as course:
        run(story(course.port))


def test_of_two_moves_at_once_exactly_one_stands(course, run):
    async def story():
        tabs = await two_at_a_table(course, course)
        table_id, store = position(tabs[0].page)[0], Store(course.database_url)
        twins = [
            await Tab(course.port, tab.device, timers=False).open(f"table?id={table_id}") for tab in tabs
        ]
        races = 0
        while races < 5:
            found = store.sharing.open(table_id)
            game = found.table.game
            if game.to_move is None:
                break
            seats = [found.seat_of(store.learners.at(tab.device).id) for tab in tabs]
            mine = seats.index(game.to_move)
            moves = [move.text for move in game.legal_moves() if move.text.split()[0] not in ("uno", "catch")]
            rivals = (moves[0], moves[-1])
            sent = ({"do": "move", "value": text, "scope": table_id, "ply": game.ply} for text in rivals)
            pages = await asyncio.gather(tabs[mine].act(next(sent)), twins[mine].act(next(sent)))
            after = store.sharing.open(table_id).table.game
            assert after.ply == game.ply + 1 and after.history[-1].move.text in rivals
            assert [position(page)[1] for page in pages] == [after.ply] * 2
            races += len(moves) > 1
        assert races
        store.database.close()
        for tab in tabs + twins:
            tab.close()

    run(story())


def test_play_again_takes_both_players_to_the_new_game(course, run):
    async def story():
        tabs, store, rng = await two_at_a_table(course, course), Store(course.database_url), Random(1)
        for _ in range(3):
            table = store.sharing.open(position(tabs[0].page)[0]).table
            game = table.game
            while game.to_move is not None:
                game = game.play(next_bot_move(game, [uno.BOTS["expert"]] * 2, rng))
            store.tables.save(table, game)
            await until(lambda: all(tab.page.all("again") for tab in tabs))
            clicks = [tab.send(tab.page.all("again")[0].action()) for tab in tabs]
            await asyncio.gather(*clicks, *(tab.send({"do": "tick"}, timer=True) for tab in tabs))
            following = store.sharing.open(table.id).next_id
            assert {(tab.params["id"], position(tab.page)[0]) for tab in tabs} == {(following, following)}
        store.database.close()
        for tab in tabs:
            tab.close()

    run(story())


def test_the_ledger_notices_what_the_database_lacks(url):
    ledger = Ledger([("no such table", 0, 1, "draw")])
    ledger.answers["device", "U1", "guess.q"] = 2
    assert ledger.missing(url) == 3


def test_nothing_acknowledged_is_lost_when_the_server_is_killed_in_mid_traffic(tmp_path, url, run):
    async def story(course):
        school = School(course)
        await school.open(6)
        ledger, traffic = school.ledger, asyncio.create_task(school.work(PATIENCE_SECONDS, every=0.05))
        await until(lambda: len(ledger.moves) >= 4 and ledger.answers.total() >= 4)
        await until(lambda: ledger.tries and ledger.responses)
        course.kill()
        traffic.cancel()
        shown = {pupil: position(pupil.tab.page) for pupil in school.pupils if pupil.tab.path == "uno"}
        school.close()
        course.start()
        assert ledger.missing(url) == 0
        for pupil, (table, ply) in shown.items():
            await pupil.tab.connect()
            assert position(pupil.tab.page)[0] == table and position(pupil.tab.page)[1] >= ply
            await pupil.click()
        assert shown
        school.close()

    with Course(tmp_path, database_url=url) as course:
        run(story(course))
    assert "Traceback" not in course.output(), course.output()


def test_past_capacity_newcomers_wait_and_those_inside_work(tmp_path, run):
    async def story(course):
        teacher = Teacher(Tab(course.port, timers=False))
        await teacher.start_class()
        inside = await Tab(course.port, timers=False).open("uno?seed=7")
        for lang in ("en", "ru"):
            newcomer = await Tab(course.port, timers=False).open(f"uno?seed=7&lang={lang}")
            assert TEXT[lang]("full.title") in newcomer.page.html and "data-after" in newcomer.page.html
            assert not position(await newcomer.act({"do": "go", "value": "uno"}))[0]
            newcomer.close()
        assert position(await inside.act(a_move(inside).action()))[1] == 1
        assert position((await inside.open("uno?seed=7")).page)[1] == 1  # a refresh keeps the place
        store = Store(course.database_url)
        with closing(store.database):
            key = store.classes.with_code(teacher.code).key
        phone = await Tab(course.port, timers=False).open(f"desk?key={key}")
        assert teacher.code in phone.page.html
        for tab in (teacher.desk, inside, phone):
            tab.close()

    with Course(tmp_path, environment={"CHALK_MAX_LEARNERS": "2"}) as course:
        run(story(course))


@pytest.mark.parametrize("url", DATABASES[-1:], indirect=True)
def test_a_game_between_players_on_two_processes(tmp_path, url, run):
    async def story(first, second):
        tabs, store, rng = await two_at_a_table(first, second), Store(url), Random(1)
        table_id = position(tabs[0].page)[0]
        found = store.sharing.open(table_id)
        by_seat = {found.seat_of(store.learners.at(tab.device).id): tab for tab in tabs}
        while (game := store.sharing.open(table_id).table.game).to_move is not None:
            move = next_bot_move(game, [uno.BOTS["expert"]] * 2, rng)
            page = await by_seat[move.seat].act(
                {"do": "move", "value": move.text, "scope": table_id, "ply": game.ply}
            )
            assert position(page)[1] == game.ply + 1
            if game.ply < 6:  # the other process tells its player, who does not ask
                await until(lambda: position(tabs[0].page) == position(tabs[1].page))
        await until(lambda: all(tab.page.all("again") for tab in tabs))
        store.database.close()
        for tab in tabs:
            tab.close()

    with Course(tmp_path, database_url=url) as first, Course(tmp_path, database_url=url) as second:
        run(story(first, second))
    assert "Traceback" not in first.output() + second.output()


def test_the_benchmark_runs_as_a_script_from_any_folder(tmp_path):
    command = [
        sys.executable,
        ROOT / "benchmarks" / "classroom.py",
        "--learners",
        "9",
        "--seconds",
        "4",
        "--json",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, done.stdout + done.stderr
    result = json.loads(done.stdout)
    assert result["lost"] == 0 and result["p95_ms"] > 0
    assert result["actions"] == sum(result["kinds"].values()) > 0
