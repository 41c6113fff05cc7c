"""The server's memory and its child's while class sets of puzzles are printed, and how long each takes.

Run with `python -m benchmarks.printing`. A browser orders the sets one after another at /puzzles, and the
resident memory of the server and of its children is read ten times a second.
"""

from __future__ import annotations

import argparse
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from playwright.sync_api import Download, sync_playwright

from benchmarks.running import Course, launch_browser


def megabytes(*processes: psutil.Process) -> int:
    with suppress(psutil.NoSuchProcess):
        return sum(process.memory_info().rss for process in processes) >> 20
    return 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", type=int, default=5)
    parser.add_argument("--sheets", type=int, default=30)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Course(Path(folder)) as course,
        sync_playwright() as playwright,
    ):
        server, page = course.server(), launch_browser(playwright).new_page()
        downloads: list[Download] = []
        page.on("download", lambda download: downloads.append(download))
        page.goto(f"{course.url}/puzzles?grade=4&seed=7")
        page.locator("[name=sheets]").fill(str(options.sheets))
        print(f"before: server {megabytes(server)} MB")
        for n in range(1, options.sets + 1):
            page.locator("[name=seed]").fill(str(n))
            page.locator(".riddle-paper button").click()
            start, peak = time.perf_counter(), 0
            while len(downloads) < n:
                if refusals := page.locator(".notices .warn:not(.offline)").all_inner_texts():
                    raise SystemExit(refusals[0])
                page.wait_for_timeout(100)
                peak = max(peak, megabytes(*server.children(recursive=True)))
            print(
                f"set {n}: {time.perf_counter() - start:.1f} s, server {megabytes(server)} MB, "
                f"child at most {peak} MB and then {megabytes(*server.children(recursive=True))} MB"
            )


if __name__ == "__main__":
    main()
