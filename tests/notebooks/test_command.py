"""`chalk-and-chance notebooks`."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.request import ProxyHandler, build_opener

import pytest

from chalkboard.paths import SITE
from games.errors import Problem
from lessons.exercises.commands import notebooks

NAME = "04-uno-hands.ipynb"


def folders(root):
    return sorted(path.parent.relative_to(root).as_posix() for path in root.rglob(NAME))


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ([], ["en", "ru"]),
        (["--lang", "RU"], ["ru"]),
        (["--solutions"], ["en", "ru", "solutions/en", "solutions/ru"]),
        (["--solutions", "--lang=en"], ["en", "solutions/en"]),
    ],
)
def test_what_is_copied(tmp_path, flags, expected):
    target = tmp_path / "мои блокноты" / "year 9"
    assert notebooks.main([str(target), "--no-launch", *flags], "en") == 0
    assert folders(target) == expected
    for place in expected:
        assert (target / place / NAME).read_bytes() == (SITE / "notebooks" / place / NAME).read_bytes()


def test_a_learners_work_is_kept_and_a_missing_copy_comes_back(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    notebooks.main(["--no-launch"], "en")
    mine, lost = (tmp_path / "my-notebooks" / lang / NAME for lang in ("en", "ru"))
    mine.write_text("my work", encoding="utf-8")
    lost.unlink()
    notebooks.main(["--no-launch"], "en")
    assert mine.read_text(encoding="utf-8") == "my work"
    assert lost.exists()
    assert "untouched" in capsys.readouterr().out


def test_a_file_in_the_folders_place_is_explained(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(Problem, match=r"could not be copied to .*taken"):
        notebooks.main([str(tmp_path / "taken"), "--no-launch"], "en")


def test_without_jupyter_it_copies_and_says_how_to_get_it(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(notebooks, "find_spec", lambda name: None)
    assert notebooks.main([str(tmp_path)], "ru") == 0
    assert "-m pip install jupyterlab" in capsys.readouterr().out
    assert folders(tmp_path) == ["en", "ru"]


def listening(port):
    with suppress(OSError), socket.create_connection(("localhost", port), timeout=1):
        return True
    return False


def test_jupyterlab_serves_the_copies_and_stops_when_told(tmp_path):
    runtime = tmp_path / "runtime"
    env = {**os.environ, "JUPYTER_RUNTIME_DIR": str(runtime), "JUPYTER_CONFIG_DIR": str(tmp_path / "config")}
    command = [sys.executable, "-m", "lessons", "notebooks", str(tmp_path / "my work"), "--no-browser"]
    lab = subprocess.Popen(command, cwd=SITE, env=env)
    try:
        deadline = time.monotonic() + 90
        while not list(runtime.glob("jpserver-*-open.html")):
            assert lab.poll() is None and time.monotonic() < deadline
            time.sleep(0.1)
        server = json.loads(next(runtime.glob("jpserver-*.json")).read_text(encoding="utf-8"))
        while not listening(server["port"]):  # Jupyter writes those files first
            assert lab.poll() is None and time.monotonic() < deadline
            time.sleep(0.1)
        url = f"{server['url']}api/contents/en?token={server['token']}"
        with build_opener(ProxyHandler({})).open(url, timeout=60) as reply:
            assert NAME in [entry["name"] for entry in json.load(reply)["content"]]
        assert server["hostname"] == "localhost"
        lab.send_signal(signal.SIGTERM)
        lab.wait(30)
    finally:
        lab.kill()
