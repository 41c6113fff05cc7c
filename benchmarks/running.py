"""The real course on a loopback port, and a real browser. Benchmarks and browser tests share these."""

from __future__ import annotations

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self

import psutil

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

ROOT = Path(__file__).resolve().parents[1]
START_SECONDS = 90
BROWSER_COMMANDS = ("chromium", "google-chrome", "chromium-browser", "microsoft-edge", "chrome", "msedge")
WINDOWS_BROWSERS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
MAC_BROWSERS = ("Google Chrome", "Chromium", "Microsoft Edge")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def system_browser() -> str | None:
    """The one that CHALK_BROWSER names, or else any Chrome, Chromium or Edge."""
    places = [os.environ.get("CHALK_BROWSER", ""), *BROWSER_COMMANDS]
    for name in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        places += [str(Path(os.environ[name], program)) for program in WINDOWS_BROWSERS if name in os.environ]
    for folder in (Path("/Applications"), Path.home() / "Applications"):
        places += [str(folder / f"{app}.app" / "Contents/MacOS" / app) for app in MAC_BROWSERS]
    return next((str(Path(found).absolute()) for found in map(shutil.which, places) if found), None)


def find_browser() -> str | None:
    """The system's, or else Playwright's own."""
    from playwright.sync_api import sync_playwright

    if found := system_browser():
        return found
    with sync_playwright() as playwright:
        return shutil.which(playwright.chromium.executable_path)


def launch_browser(playwright: Playwright) -> Browser:
    path = system_browser() or playwright.chromium.executable_path
    # An error page that reloads by itself would interrupt the next `goto`.
    switches = ["--disable-gpu", "--disable-quic", "--disable-auto-reload"]
    return playwright.chromium.launch(executable_path=path, args=switches)


class Course:
    """A server with its own database and log in `folder`. In `command`, PORT stands for its port."""

    def __init__(
        self,
        folder: Path,
        command: Sequence[str] = (),
        cwd: Path = ROOT,
        database_url: str | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = folder / "course.sqlite3"
        self.log = folder / f"server-{self.port}.log"
        command = command or (sys.executable, "-m", "lessons", "--no-browser", "--port", "PORT")
        self._command = [str(self.port) if word == "PORT" else word for word in command]
        self._cwd = cwd
        self.database_url = database_url or f"sqlite:///{self.database}"
        self._environment = {**os.environ, "CHALK_DATABASE_URL": self.database_url, **(environment or {})}

    def start(self) -> Self:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, cwd=self._cwd, env=self._environment, stdout=log, stderr=log
            )
        deadline = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                socket.create_connection(("127.0.0.1", self.port), timeout=1).close()
            except OSError:
                time.sleep(0.1)
            else:
                return self
        self.kill()
        raise RuntimeError(f"The course did not start:\n{self.output()}")

    def kill(self) -> None:
        """Stop it with no chance to tidy up, as a power cut would."""
        family: list[psutil.Process] = []
        if self.process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = psutil.Process(self.process.pid).children(recursive=True)
        self.process.kill()
        for child in family:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        self.process.wait()

    def server(self) -> psutil.Process:
        """The process that serves. On Windows, a virtual environment's Python is only its launcher."""
        started = psutil.Process(self.process.pid)
        return next(iter(started.children()), started) if sys.platform == "win32" else started

    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *exception: object) -> None:
        self.kill()
