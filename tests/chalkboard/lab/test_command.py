import csv
import errno
import json
import sys
from contextlib import suppress

import pytest

from chalkboard.lab.pool import Pool
from games.uno.simulate import simulate
from lessons.__main__ import main


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def call(*words):
        return main(["simulate", *words]), *capsys.readouterr()

    return call


def test_two_workers_write_the_engines_own_rounds(command, tmp_path):
    file = tmp_path / "rounds.csv"
    link = "http://127.0.0.1:8501/lab?game=uno&bots=sensible%2Crandom&b.bots=random&games=100&seed=1"
    status, out, _ = command(
        link, "--rounds", "20000", "--seed", "5", "--workers", "2", "--json", "--csv", str(file)
    )
    rounds, report = simulate(2, 20000, 5, ["sensible", "random"]), json.loads(out)
    assert status == 0 and report["setups"][0]["wins"][1]["count"] == rounds.winner.sum()
    assert report["setups"][0]["length"]["value"] == pytest.approx(rounds.turns.mean())
    assert report["comparison"]["verdict"] == "clear" and report["comparison"]["difference"]["high"] < 0
    rows = list(csv.DictReader(file.read_text(encoding="utf-8").splitlines()))
    assert [int(row["points"]) for row in rows[::2]] == rounds.points.tolist()
    assert (rows[-1]["game"], rows[-1]["setup"]) == ("20000", "B")


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_a_run_that_fails_leaves_the_earlier_file_whole(command, tmp_path, monkeypatch, failure):
    def fail(*_, **__):
        raise failure

    file = tmp_path / "games.csv"
    assert command("hopscotch", "games=30", "--csv", str(file))[0] == 0
    earlier = file.read_bytes()
    disk_full = isinstance(failure, OSError)
    monkeypatch.setattr(
        "chalkboard.lab.data._winners" if disk_full else "chalkboard.lab.pool.ByTurns.wait", fail
    )
    with suppress(KeyboardInterrupt):
        assert command("hopscotch", "games=40", "--csv", str(file))[0] != 0
    assert file.read_bytes() == earlier and list(tmp_path.glob("*.csv")) + list(tmp_path.glob(".*")) == [file]


@pytest.mark.parametrize(
    ("words", "workers"),
    [
        (["uno", "games=100000"], 1),
        (["cluedo", "games=1000"], 3),
        (["cluedo", "games=1000", "--workers", "2"], 2),
    ],
)
def test_only_a_long_run_takes_every_core(command, monkeypatch, words, workers):
    sizes = []

    def start(pool, _owner, _page, _run):
        sizes.append(pool.size)
        raise KeyboardInterrupt

    monkeypatch.setattr("chalkboard.commands.simulate.cores", lambda: 3)
    monkeypatch.setattr(Pool, "start", start)
    command(*words)
    assert sizes == [workers]


def test_the_report_ends_with_a_link_that_repeats_it(command, monkeypatch):
    status, out, err = command("hopscotch", "b.classes=3", "--measure", "length", "games=500", "--lang", "ru")
    assert (status, err) == (0, "") and "в варианте A игра в среднем дольше" in out and "###" in out
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, again, bar = command(out.split()[-1] + "&lang=ru")
    assert again == out and "/ 500" in bar


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["chess"], "“game” cannot be “chess”"),
        (["uno", "stakcing=1"], "no option “stakcing”"),
        (["--workers", "0"], "“--workers” must be"),
        (["cluedo", "--games", "1000000"], "from 30 to 100,000 times"),
        (["--json", "--csv"], "cannot both"),
        (["--csv", "."], "cannot be written"),
        (["--seed", "x", "--lang", "ru"], "целым числом"),
    ],
)
def test_bad_arguments_get_one_plain_line(command, words, reason):
    status, out, err = command(*words)
    assert (status, out) == (1, "") and reason in err and err.count("\n") == 1
