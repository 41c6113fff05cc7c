import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, select, update
from sqlalchemy.exc import OperationalError

from chalkboard.store import Answer, Seat, Stale, Store, StoreError, database, engines, schema
from games import BadRecord, uno
from games.core import play_out

SEATS = (Seat("Аня"), Seat(bot="expert"))
ON_SQLITE = pytest.mark.parametrize("url", ["sqlite"], indirect=True)


@pytest.fixture
def learner(store):
    return store.learners.at("laptop")


@pytest.fixture
def table(store, learner):
    return store.tables.create(learner.id, "seed=7", uno.new_game(2, 7, target=0), SEATS, {})


def test_the_migrations_build_the_schema(store):
    with store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_game_comes_back_in_a_new_process(url, store, learner, table):
    table = store.tables.save(table, table.game.play("draw"))
    table = store.tables.save(table, play_out(table.game, [uno.BOTS["random"]] * 2, Random(1)))
    assert Store(url).tables.latest(learner.id, "uno", "seed=7") == table
    assert store.tables.latest(learner.id, "uno", "seed=8") is None
    assert store.tables.latest(store.learners.at("phone").id, "uno", "seed=7") is None


def test_undone_moves_are_gone_and_another_process_notices(url, store, learner, table):
    other, first = Store(url), table.game
    table = store.tables.save(table, first.play("draw"))
    assert other.tables.latest(learner.id, "uno", "seed=7").game.ply == 1
    table = store.tables.save(store.tables.save(table, first), first.play(first.legal_moves()[0]))
    assert other.tables.latest(learner.id, "uno", "seed=7").game == table.game != first.play("draw")


def test_of_moves_made_at_once_exactly_one_stands(url, store, learner, table):
    def make(move):
        try:
            return store.tables.save(table, table.game.play(move)).game
        except Stale:
            return None

    with ThreadPoolExecutor(4) as pool:
        stood = list(filter(None, pool.map(make, table.game.legal_moves() * 3)))
    assert stood == [Store(url).tables.latest(learner.id, "uno", "seed=7").game]


def test_a_stored_game_that_is_damaged_is_reported_and_kept(url, store, learner, table):
    store.tables.save(table, table.game.play("draw"))
    with store.database.writing() as connection:
        connection.execute(update(schema.moves).values(entry='[0,"play'))
    with pytest.raises(BadRecord):
        Store(url).tables.latest(learner.id, "uno", "seed=7")
    assert len(store.tables.unfinished(learner.id, "uno", 5)) == 1


def test_a_prediction_cannot_be_replaced(store, learner):
    store.progress.add_answer(learner.id, "U3", "guess.q", 0, Answer("1/2", "wrong"))
    with pytest.raises(Stale):
        store.progress.add_answer(learner.id, "U3", "guess.q", 0, Answer("4%", "right"))
    assert store.progress.work(learner.id, "U3").answers == {"guess.q": [Answer("1/2", "wrong")]}


def test_a_code_works_however_it_is_typed(store, learner):
    cyrillic = learner.spelled_code.translate(str.maketrans("ABCEHKMPTX", "АВСЕНКМРТХ"))
    for n, typed in enumerate((learner.code.lower(), f" {learner.spelled_code} ", cyrillic)):
        assert store.learners.carry(f"phone {n}", typed) == learner
    assert store.learners.carry("phone", "2222-2222-2222") is None


def test_erasing_leaves_no_row_of_that_learner_and_all_of_another(store, learner, table):
    store.tables.save(table, table.game.play("draw"))
    store.progress.save_step(learner.id, "U3", "guess", True, {})
    store.progress.add_answer(learner.id, "U3", "guess.q", 0, Answer("1/2", "wrong"))
    store.learners.carry("phone", learner.code)
    store.learners.at("someone else")
    store.learners.erase(learner)
    with store.database.reading() as connection:
        rows = {
            t.name: connection.scalar(select(func.count()).select_from(t))
            for t in schema.metadata.sorted_tables
        }
    assert {name: count for name, count in rows.items() if count} == {"learners": 1, "devices": 1}


def refusal(url):
    with pytest.raises(StoreError) as caught:
        Store(url)
    assert caught.value.message("ru") != caught.value.message("en")
    return caught.value.message("en")


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    path = tmp_path / "essay.sqlite3"
    path.write_bytes(b"My essay. " * 500)
    assert "damaged" in refusal(f"sqlite:///{path}")
    assert path.read_bytes() == b"My essay. " * 500


@ON_SQLITE
def test_a_read_only_database(store):
    assert "read-only" in refusal(f"sqlite:///file:{store.database.place}?mode=ro&uri=true")


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be opened" in refusal(f"sqlite:///{tmp_path / 'file' / 'course.sqlite3'}")


def test_a_tilde_is_the_home_folder_unless_work_is_stored_under_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    Store("sqlite:///~/new.sqlite3").database.close()
    assert (tmp_path / "home/new.sqlite3").exists() and not (tmp_path / "~").exists()
    stored = Store(f"sqlite:///{tmp_path}/~/old.sqlite3").learners.at("laptop")
    assert Store("sqlite:///~/old.sqlite3").learners.at("laptop") == stored


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("SQLITE_IOERR_SHMSIZE", "full"),
        ("SQLITE_IOERR_LOCK", "network_folder"),
        ("SQLITE_IOERR_SHMMAP", "network_folder"),
        ("SQLITE_IOERR_READ", "disk"),
        ("SQLITE_READONLY_DBMOVED", "read_only"),
    ],
)
def test_a_fault_of_the_disk_is_named(name, cause):
    fault = sqlite3.OperationalError("disk I/O error")
    fault.sqlite_errorname = name
    assert hasattr(sqlite3, name) and engines.cause_of(OperationalError("", (), fault)) == cause


def test_nothing_needs_what_sqlite_gained_in_3_35():
    sources = "".join(path.read_text("utf-8") for path in Path(database.__file__).parent.rglob("*.py"))
    assert ".returning(" not in sources and "op.drop_column(" not in sources


def test_a_database_from_a_newer_version(url, store):
    with store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    assert "newer version" in refusal(url)


@pytest.mark.parametrize(
    "bad", ["course.db", "nonsense://", "sqlite://", "sqlite:///:memory:", "mysql://127.0.0.1/course"]
)
def test_a_url_that_names_no_lasting_database(bad):
    assert "CHALK_DATABASE_URL" in refusal(bad)


@ON_SQLITE
def test_a_locked_database_loses_nothing(url, learner, table, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    store = Store(url)
    with closing(sqlite3.connect(store.database.place)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked"):
            store.tables.save(table, table.game.play("draw"))
    assert store.tables.latest(learner.id, "uno", "seed=7") == table
    assert store.tables.save(table, table.game.play("draw")).game.ply == 1
