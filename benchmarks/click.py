"""Time from a click on the Uno table to the repaint that shows it, on loopback.

Run with `python -m benchmarks.click`. The clock runs in the page: it starts at the click's own
timestamp and stops in the first task after the frame that carries the new move.
"""

from __future__ import annotations

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.running import Course, launch_browser

STOPWATCH = """() => {
  window.times = [];
  let clicked = null;
  const start = (event) => event.target.closest("[data-move]") && (clicked = event.timeStamp);
  addEventListener("click", start, true);
  new MutationObserver(() => {
    const since = clicked;
    clicked = null;
    if (since !== null) requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - since)));
  }).observe(document.body, { subtree: true, attributeFilter: ["data-ply"] });
}"""
CHOICES = (".choices [data-move]", ".hand [data-move]", ".hand .fits", "[data-move]", '[data-do="again"]')


def clicks(page: Page, count: int) -> list[float]:
    page.evaluate(STOPWATCH)
    while len(times := page.evaluate("times")) < count:
        page.locator(".prompt.mine, .result").wait_for()
        page.wait_for_timeout(500)  # a person looks first; the last card has landed by then
        if page.locator(".prompt.mine, .result").count():
            next(found for selector in CHOICES if (found := page.locator(selector)).count()).first.click()
    return [float(time) for time in times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=40)
    count = parser.parse_args().clicks
    with (
        tempfile.TemporaryDirectory() as folder,
        Course(Path(folder)) as course,
        sync_playwright() as playwright,
    ):
        for odds in ("hidden", "shown"):
            page = launch_browser(playwright).new_page(viewport={"width": 1280, "height": 800})
            page.goto(f"{course.url}/uno?seed=7")
            page.locator('[data-do="pace"]').select_option("fast")
            if odds == "shown":
                page.locator('[data-do="odds"]').click()
            times = clicks(page, count)
            median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(f"odds {odds}: {len(times)} clicks, median {median:.0f} ms, 95th percentile {p95:.0f} ms")
            page.close()


if __name__ == "__main__":
    main()
