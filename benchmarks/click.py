"""Time from a click at each table to the repaint that shows it, on loopback.

Run with `python -m benchmarks.click`. The clock runs in the page: it starts at the click's own
timestamp and stops in the first task after the frame that carries the new move.
"""

from __future__ import annotations

import argparse
import statistics
import tempfile
from itertools import product
from pathlib import Path
from random import Random

from playwright.sync_api import Page, sync_playwright

from benchmarks.running import Course, launch_browser

STOPWATCH = """() => {
  window.times = [];
  let clicked = null;
  const start = (event) => event.target.closest("[data-move]") && (clicked = event.timeStamp);
  addEventListener("pointerup", start, true);
  new MutationObserver(() => {
    const since = clicked;
    clicked = null;
    if (since !== null) requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - since)));
  }).observe(document.body, { subtree: true, attributeFilter: ["data-ply"] });
}"""
AGAIN, BOTS_TURN = '[data-do="again"]', '[data-do="tick"]'
CHOICES = {  # what to click, by preference
    "uno": (".choices [data-move]", ".hand [data-move]", ".hand .fits", "[data-move]:not(.call)", AGAIN),
    "cluedo": ("button[data-move]", ".cl-way", '[data-do="pick"][aria-pressed="false"]', AGAIN),
    "hopscotch": (".hop-pads [data-move]", AGAIN),
}


def clicks(page: Page, count: int, game: str = "uno") -> list[float]:
    page.evaluate(STOPWATCH)
    rng = Random(1)
    while len(times := page.evaluate("times")) < count:
        waiting = page.locator(BOTS_TURN).count()
        page.wait_for_timeout(700)  # a person looks first; the last card has landed by then
        if not waiting and not page.locator(BOTS_TURN).count():
            found = next(each for each in map(page.locator, CHOICES[game]) if each.count())
            found.nth(rng.randrange(found.count())).click()
    return [float(time) for time in times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=40)
    parser.add_argument("--games", nargs="+", choices=CHOICES, default=CHOICES)
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Course(Path(folder)) as course,
        sync_playwright() as playwright,
    ):
        browser = launch_browser(playwright)
        for game, odds in product(args.games, ("hidden", "shown")):
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.goto(f"{course.url}/{game}?seed=7")
            page.locator('[data-do="pace"]').select_option("fast")
            if odds == "shown":
                page.locator('[data-do="odds"]').click()
            times = clicks(page, args.clicks, game)
            median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(f"{game}, odds {odds}: median {median:.0f} ms, 95th percentile {p95:.0f} ms")
            page.close()


if __name__ == "__main__":
    main()
