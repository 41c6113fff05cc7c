"""What a school's database must stand: restarts, crowds, odd values and wrong addresses."""

import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest
from sqlalchemy import event, func, make_url, select, update

from app import UNITS
from benchmarks.running import ROOT, free_port
from chalkboard.store import Answer, Seat, Stale, Store, StoreError, database, schema
from chalkboard.store.learners import hashed
from games import record, uno
from tests.postgres import DATABASES, POSTGRESQL

ON_BOTH = pytest.mark.parametrize("url", DATABASES, indirect=True)


@pytest.fixture
def store(url):
    opened = Store(url)
    with closing(opened.database):
        yield opened


def refusal(url):
    with pytest.raises(StoreError) as caught:
        Store(url)
    assert caught.value.message("ru") != caught.value.message("en")
    return caught.value


@ON_BOTH
def test_a_connection_that_is_kept_sees_others_work_and_keeps_nothing_of_a_failure(store, url):
    learner, opened = store.learners.at("a"), store.database
    change = update(schema.learners).values(settings={"lang": "half made"})
    with closing((other := Store(url)).database), database.one_connection():
        assert store.learners.at("a").settings == {}
        other.learners.with_setting(learner, "lang", "ru")
        assert store.learners.at("a").settings == {"lang": "ru"}
        with pytest.raises(KeyError), opened.writing() as connection:
            connection.execute(change)
            assert store.learners.at("a").settings == {"lang": "ru"}  # on a connection of its own
            raise KeyError
        store.learners.with_setting(learner, "odds", True)
        assert other.learners.at("a").settings == {"lang": "ru", "odds": True}
        assert opened._engine.pool.checkedout() == 1
    assert opened._engine.pool.checkedout() == 0


@ON_BOTH
def test_several_processes_may_start_on_an_empty_database_at_once(url):
    script = "import sys; from chalkboard.store import Store; print(flush=True); input()"
    script += "; Store(sys.argv[1]).learners.at(sys.argv[2])"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    starters = [
        subprocess.Popen([sys.executable, "-c", script, url, name], cwd=ROOT, **pipes) for name in "abc"
    ]
    for starter in starters:
        starter.stdout.readline()
    for starter in starters:
        starter.stdin.write(b"\n")
        starter.stdin.flush()
    assert [(starter.communicate()[0], starter.returncode) for starter in starters] == [(b"", 0)] * 3
    with closing(Store(url).database) as opened:
        assert len(opened.rows(select(schema.learners))) == 3


def test_a_new_file_that_another_process_is_setting_up_is_waited_for(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "new.sqlite3", check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        threading.Timer(0.3, other.rollback).start()
        with closing(Store(f"sqlite:///{file}").database) as opened:
            assert opened.rows(select(schema.learners)) == []


@ON_BOTH
@pytest.mark.parametrize("count", [0, 1, database.KEYS_AT_ONCE, database.KEYS_AT_ONCE + 1])
def test_any_number_of_browsers_is_looked_up_with_one_statement(store, count):
    expected = {hashed(str(n)): store.learners.at(str(n)).id for n in range(count)}
    statements = set()
    event.listen(store.database._engine, "before_cursor_execute", lambda *given: statements.add(given[2]))
    assert store.learners.at_each([*expected]) == expected
    assert store.learners.at_each([*expected, "unknown"]) == expected
    assert len(statements) == 1


@ON_BOTH
def test_the_queries_of_one_reading_see_one_moment(store):
    count = select(func.count()).select_from(schema.learners)
    with store.database.reading() as connection:
        assert connection.scalar(count) == 0
        store.learners.at("a newcomer")
        assert connection.scalar(count) == 0
    assert store.database.rows(count) == [(1,)]


@ON_BOTH
def test_a_change_that_fails_half_way_leaves_nothing(store):
    learner = store.learners.at("laptop")
    with pytest.raises(ZeroDivisionError), store.database.writing() as connection:
        connection.execute(update(schema.learners).values(settings={"half": "done"}))
        raise ZeroDivisionError
    assert store.learners.at("laptop") == learner


@ON_BOTH
def test_odd_text_is_stored_and_looked_up_alike(store):
    odd, learner = "Ё\0\ud800😀", store.learners.at("laptop")
    store.progress.add_answer(learner.id, "U3", "guess.q", 0, Answer(odd, "wrong"))
    assert store.progress.work(learner.id, "U3").answers["guess.q"][0].given == "Ё??😀"
    store.learners.with_setting(learner, "note", odd)
    assert store.learners.at("laptop").settings == {"note": odd}
    for text in (odd, "9" * 100_000):
        assert store.classes.with_code(text) is None
        assert store.classes.open_with_key("laptop", text) is None
        assert store.sharing.open(text) is None
        assert store.tables.bring_back(learner.id, text) is None
        assert not store.pupils.come_back("laptop", text)
    assert store.sharing.versions({str(n) for n in range(70_000)}) == {}


@ON_BOTH
def test_more_threads_than_connections_lose_nothing(store):
    group, everyone = store.classes.create("teacher", "7B"), threading.Barrier(25)

    def work(n):
        everyone.wait()
        learner = store.learners.at("one browser, many tabs")
        store.progress.save_step(learner.id, "U3", "guess", True, {})
        store.learners.with_setting(learner, str(n), n)
        assert store.classes.open_with_key("teacher", group.key)
        store.pupils.join(f"phone {n}", group.id, f"Pupil {n}", {})

    with ThreadPoolExecutor(25) as pool:
        list(pool.map(work, range(25)))
    assert len(store.learners.at("one browser, many tabs").settings) == 25
    assert len(store.pupils.in_class(group.id)) == 25


@ON_BOTH
def test_a_process_catches_up_with_a_shared_game_without_replaying_it(url, store, monkeypatch):
    host, other = store.learners.at("host").id, Store(url)
    table_id = store.sharing.create(host, uno.new_game(2, 7), (Seat(), Seat()), {0: host})
    table, rng = other.sharing.open(table_id).table, Random(1)
    store.sharing.open(table_id)
    monkeypatch.delattr(record, "replay")
    for _ in range(20):
        table = other.tables.save(table, table.game.play(rng.choice(table.game.legal_moves())))
        assert store.sharing.open(table_id).table == table
    other.database.close()


def test_every_id_in_the_course_fits_its_column():
    """SQLite takes a value of any length, so only a school would find out."""
    steps, answers = schema.steps.c, schema.answers.c
    for lesson in (lesson for unit in UNITS for lesson in unit.lessons):
        assert len(lesson.id) <= steps.lesson.type.length
        assert max(len(step.id) for step in lesson.steps) <= steps.step.type.length
        assert max(len(name) for name, _ in lesson.questions()) <= answers.question.type.length


def test_postgresql_without_its_driver(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "pip install" in refusal(f"postgresql://chalk@127.0.0.1:{free_port()}/course").message("en")


@pytest.mark.parametrize("url", POSTGRESQL, indirect=True)
class TestPostgres:
    __test__ = bool(POSTGRESQL)

    def test_every_usual_spelling_of_the_address(self, url, store):
        learner = store.learners.at("laptop")
        for scheme in ("postgres", "postgresql+psycopg", "postgresql+psycopg2", " postgresql"):
            again = Store(url.replace("postgresql", scheme, 1) + "?sslmode=disable")
            with closing(again.database):
                assert again.learners.at("laptop") == learner

    def test_a_wrong_address_is_explained_and_keeps_its_password(self, url, postgres):
        wrong = {
            "name or the password": {"password": "guessed"},
            "no database with the name": {"database": "elsewhere"},
            "does not answer": {"port": free_port(), "query": {"password": postgres.password}},
            "read-only": {"query": {"options": "-c default_transaction_read_only=on"}},
            "should own": {"query": {"options": "-c role=pg_monitor"}},
        }
        for words, change in wrong.items():
            error = refusal(make_url(url).set(**change).render_as_string(hide_password=False))
            assert words in error.message("en")
            assert "127.0.0.1" in error.place and postgres.password not in error.place

    def test_work_goes_on_after_the_database_restarts(self, store, postgres):
        learner = store.learners.at("laptop")
        postgres.stop()
        postgres.start()
        learner = store.learners.with_setting(learner, "pace", "fast")  # with no failure first
        postgres.stop()
        try:
            with pytest.raises(StoreError, match="does not answer"):
                store.learners.with_setting(learner, "pace", "slow")
        finally:
            postgres.start()
        assert store.learners.at("laptop") == learner

    def test_a_value_too_long_for_its_column(self, store):
        learner = store.learners.at("laptop")
        with pytest.raises(StoreError, match="too long"):
            store.progress.save_step(learner.id, "U3", "s" * 65, True, {})
        assert store.progress.steps_done(learner.id) == {}

    def test_a_row_that_another_program_holds(self, url, postgres, monkeypatch):
        monkeypatch.setattr(database, "LOCK_SECONDS", 0)
        store = Store(url)
        learner = store.learners.at("laptop")
        with closing(store.database), postgres.connect() as other, other.transaction():
            other.execute("SELECT * FROM learners FOR UPDATE")
            with pytest.raises(StoreError, match="locked"):
                store.learners.with_setting(learner, "pace", "slow")

    def test_of_two_changes_in_deadlock_one_stands_and_one_may_try_again(self, store):
        ids, both = [store.learners.at(device).id for device in "ab"], threading.Barrier(2)

        def change(order):
            try:
                with store.database.writing() as connection:
                    connection.execute(update(schema.learners).filter_by(id=order[0]).values(created=1))
                    both.wait()
                    connection.execute(update(schema.learners).filter_by(id=order[1]).values(created=1))
            except Stale:
                return "stale"
            return "stood"

        with ThreadPoolExecutor(2) as pool:
            assert sorted(pool.map(change, (ids, ids[::-1]))) == ["stale", "stood"]
