"""The longest waits, by CPU time, wherever a user can meet one.

Run with `python -m benchmarks.waits [PART ...]`. Pages are driven without a browser, on new luck each run
unless `--seed` is given. With `--static` they work as on the static site: no numba and no workers.
"""

from __future__ import annotations

import argparse
import doctest
import gc
import os
import re
import secrets
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from html import unescape
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from benchmarks import markup
from benchmarks.running import ROOT
from chalkboard import turns

if TYPE_CHECKING:
    from chalkboard.web.visit import Action

CLICKS = 30  # on each page
LINKS = 150  # of a teacher's, each with other parameters
RISKY = re.compile("delete|forget|remove|erase|leave|reset")

# In each, a size stands for {n}: the usual one, then ten times that.
COMMANDS = {
    "--help": (1,),
    "practice --list": (1,),
    "practice --template {template} --count {n}": (10, 100),
    "paper {folder}/paper --questions 10 --versions {n} --seed {seed}": (2, 20),
    "paper {folder}/paper --questions 40 --versions {n} --seed {seed}": (3, 30),
    "detective {folder}/notes-{n}.csv --players A,B,C --hand-sizes 6,6,6": (30, 300),
    "throws {folder}/throws-{n}.csv": (900, 9000),
    "simulate uno --games {n} --seed {seed}": (100_000, 1_000_000),
    "simulate cluedo bots=expert --games {n} --seed {seed}": (100, 1000),
    "simulate hopscotch --games {n} --seed {seed}": (10_000, 100_000),
    "classes": (1,),
    "notebooks {folder}/notebooks --no-launch": (1,),
    "print {folder}/kit --lang en": (1,),
}
CALLS = {
    "repeated({1: 0.8, 0: 0.2}, n).map(sum)": (5, 15),
    "drawn(dict(red=3 * n, blue=2 * n, green=n), 4)": (2, 20),
    "P(lambda x: x % 3 == 0, range(n))": (1000, 10_000),
    "hopscotch.expected_turns([0.8] * n, [0.05] * n)": (10, 100),
    "hopscotch.win_chances([0.8] * n, [0.05] * n, players=4)": (10, 100),
    "uno.simulate_games(players=4, games=n, progress=False)": (100, 1000),
}


def children_time() -> float:
    return sum(os.times()[2:4])


class Waits:
    """The longest time that each thing took."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.seed, self.rng = folder, seed, Random(seed)
        self.longest: dict[str, float] = {}
        self.url = f"sqlite:///{folder}/db"

    @contextmanager
    def timing(self, name: str, clock: Callable[[], float] = time.thread_time) -> Iterator[None]:
        start = clock()
        yield
        self.longest[name] = max(clock() - start, self.longest.get(name, 0))


class Browser:
    def __init__(self, waits: Waits, device: str) -> None:
        from app import PAGES
        from chalkboard.store import Store
        from chalkboard.web.tab import Tab

        self.waits, self.store = waits, Store(waits.url)
        self.tab = Tab({page.path: page for page in PAGES}, lambda: self.store, device)
        self.reply = self.tab.respond("notebooks", {})
        gc.freeze()  # as the server does

    def close(self) -> None:
        self.store.database.close()

    def open(self, link: str, name: str = "") -> None:
        for which in ("first", "second"):
            with self.waits.timing(f"{name or link}: {which} opening"):
                self.reply = self.tab.respond(*self.tab.place_of(link))

    def act(self, action: Action, name: str) -> None:
        with self.waits.timing(f"{name}: {action.do}"):
            self.reply = self.tab.respond(self.reply.path, self.reply.params, [action])

    def wander(self, name: str, clicks: int) -> None:
        """Each kind of control is as likely as the next, and a form is sent as it stands."""
        from chalkboard.web.visit import Action

        for _ in range(clicks):
            html, rng = self.reply.html, self.waits.rng
            controls = [each for each in markup.controls(html) if not RISKY.search(each.do)]
            if not controls:
                return
            kind = rng.choice(sorted({each.do for each in controls}))
            control = rng.choice([each for each in controls if each.do == kind])
            is_form = html.startswith("<form", html.rindex("<", 0, control.end))
            fields = markup.fields(markup.form_of(html, control)) if is_form else {}
            self.act(Action(**control.action(fields=fields)), name)


def pages(waits: Waits) -> None:
    from chalkboard.web.visit import Action

    with closing(browser := Browser(waits, "learner")):
        for path in browser.tab.pages:
            browser.open(path, f"/{path}")
            browser.wander(f"/{path}", CLICKS)
        for notes in (30, 300, 5000):
            name = f"/detective with {notes} notes"
            browser.open("detective", name)
            seats = {f"name-{seat}": player for seat, player in enumerate("ABC")}
            browser.act(Action("start", fields={"players": "3", "me": "", "new": "on", **seats}), name)
            browser.act(Action("import", "notes.csv", file=_notes(notes, waits.rng).encode()), name)
            assert "Kitchen" in browser.reply.html
            for tab in ("notepad", "notes"):
                browser.act(Action("tab", tab), name)
                browser.wander(name, 5)


def lessons(waits: Waits) -> None:
    from chalkboard.player import Activity, Choice, Number
    from chalkboard.web.visit import Action
    from lessons.pages import LESSONS

    with closing(browser := Browser(waits, "pupil")):
        learner = browser.store.learners.at("pupil").id
        for lesson, step in [(each, step) for each in LESSONS for step in each.steps]:
            browser.open(f"{lesson.path}?step={step.id}", name := f"{lesson.id} {step.id}")
            began = time.monotonic()
            for part in step.parts:
                scope = f"{step.id}.{part.id}"
                if isinstance(part, Choice | Number):
                    right = part.options.index(part.right) if isinstance(part, Choice) else part.answer
                    browser.act(Action("answer", scope=scope, fields={"answer": str(right)}), name)
                while isinstance(part, Activity):
                    stored = browser.store.progress.work(learner, lesson.id).activities[step.id]
                    if part.done(state := {**part.start(), **stored.get(part.id, {})}):
                        break
                    browser.act(replace(part.next_action(state), scope=scope), name)
            if (taken := time.monotonic() - began) > 1:
                waits.longest[f"{name}: the whole step, by the clock"] = taken
            browser.wander(name, 5)


def teaching(waits: Waits) -> None:
    """Whatever can be reached from the desk of a class with a term's work."""
    from benchmarks.markbook import PUPILS, fill
    from chalkboard.markbook import charts, export, misconceptions, tables
    from chalkboard.markbook.book import Book
    from lessons.pages import COURSE

    with closing(browser := Browser(waits, "teacher")):
        fill(
            browser.store, group := browser.store.classes.create("teacher", "9A"), [*map(str, range(PUPILS))]
        )
        links, seen = deque([f"desk?id={group.id}"]), set[str]()
        while links and len(seen) < LINKS:
            path, query = browser.tab.place_of(link := links.popleft())
            name = " ".join([f"/{path}", *(f"{k}={v}" if k == "view" else k for k, v in query.items())])
            if name not in seen and "id" in query and "lang" not in query:
                seen.add(name)
                browser.open(link, name)
                links += map(unescape, re.findall(r'href="\./([^"]*)"', browser.reply.html))
        views: dict[str, Callable[[Book], object]] = {  # of the markbook, which Streamlit draws
            "tasks": lambda book: tables.by_task(book, "en"),
            "skills": lambda book: tables.by_skill(book, "en"),
            "misconceptions": misconceptions.held,
            "charts": lambda book: (charts.tasks(book, "en"), charts.skills(book, "en")),
            "export": lambda book: export.file_of(book, "xlsx", "en"),
        }
        for view, which in product(views, ("first", "second")):
            with waits.timing(f"/markbook {view}: {which} time"):
                views[view](Book(COURSE, browser.store, group.id))


def practice(waits: Waits) -> None:
    from chalkboard.practice.marking import keys, mark
    from chalkboard.practice.plain import in_words
    from lessons.practice import SKILLS

    for template in (template for skill in SKILLS.values() for template in skill.templates.values()):
        for _ in range(10):
            with waits.timing(f"{template.id}: making"):
                in_words(question := template.question(waits.rng.getrandbits(52)), "ru")
            with waits.timing(f"{template.id}: marking"):
                mark(question, keys(question))


def commands(waits: Waits) -> None:
    """`mark` and `site` have benchmarks of their own."""
    from lessons.practice import SKILLS

    template = waits.rng.choice([id for skill in SKILLS.values() for id in skill.templates])
    for line, n in ((line, n) for line, sizes in COMMANDS.items() for n in sizes):
        if line.startswith(("detective", "throws")):
            table = _notes if line.startswith("detective") else _throws
            (waits.folder / f"{table.__name__[1:]}-{n}.csv").write_text(table(n, waits.rng))
        values = {"n": n, "seed": waits.seed, "template": template}
        words = [word.format(folder=waits.folder, **values) for word in line.split()]
        clock = time.monotonic if line.startswith("simulate") else children_time  # which misses its workers
        with waits.timing(line.format(folder=".", **values), clock):
            environment = {**os.environ, "CHALK_DATABASE_URL": waits.url}
            command = [sys.executable, "-m", "lessons", *words]
            subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL, check=True)


def python(waits: Waits) -> None:
    """The manual's examples, some larger calls, and opening long games."""
    import games
    from games import cluedo, hopscotch, uno
    from games.core import next_bot_move

    names: dict[str, Any] = {}
    for example in doctest.DocTestParser().get_examples((ROOT / "docs/engine.md").read_text("utf-8")):
        with waits.timing(example.source.splitlines()[0]):
            exec(example.source, names := names | {"print": lambda *_: None})
    for call, n in ((call, n) for call, sizes in CALLS.items() for n in sizes):
        with waits.timing(f"{call}, n = {n}"):
            eval(call, names | {"n": n})
    clumsy = {"across": 300, "along": 300, "slip": 100}
    for game, bot in (
        (uno.new_game(4, waits.seed, target=10_000), uno.BOTS["random"]),
        (cluedo.new_game(6, waits.seed), cluedo.BOTS["beginner"]),
        (hopscotch.new_game(6, waits.seed, skills=clumsy), hopscotch.BOTS["steady"]),
    ):
        for moves in (3000, 30_000):
            while game.ply < moves and (move := next_bot_move(game, [bot] * game.players, waits.rng)):
                game = game.play(move)
            with waits.timing(f"saving and opening {game.NAME} of {game.ply} moves"):
                games.loads(games.dumps(game))


def _notes(count: int, rng: Random) -> str:
    """What an onlooker sees of three players who ask at random."""
    from games.cluedo.cards import CAST

    envelope = [rng.choice(kind) for kind in CAST.values()]
    dealt = rng.sample([card for kind in CAST.values() for card in kind if card not in envelope], 18)
    rows = ["asker,suspect,weapon,room,shown by"]
    for turn in range(count):
        asked = [rng.choice(kind) for kind in CAST.values()]
        showing = (seat % 3 for seat in (turn + 1, turn + 2) if {*asked} & {*dealt[seat % 3 :: 3]})
        rows.append(",".join(["ABC"[turn % 3], *asked, next(("ABC"[seat] for seat in showing), "")]))
    return "\n".join(rows)


def _throws(count: int, rng: Random) -> str:
    results = rng.choices(["in", "line", "miss"], [6, 2, 2], k=count)
    rows = (f"Pupil {n % 30},{rng.randint(1, 10)},{result}" for n, result in enumerate(results))
    return "\n".join(["name,square,result", *rows])


PARTS: dict[str, Callable[[Waits], None]] = {
    part.__name__: part for part in (pages, lessons, teaching, practice, commands, python)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--top", type=int, default=20, help="how many to list from each part")
    parser.add_argument("--static", action="store_true")
    options = parser.parse_args()
    if unknown := {*options.parts} - {*PARTS}:
        parser.error(f"no such part: {', '.join(unknown)}")
    if options.static:
        sys.modules["numba"] = None  # type: ignore[assignment]
        turns.ALONE = True
    for name in options.parts or PARTS:
        with TemporaryDirectory() as folder:
            PARTS[name](waits := Waits(Path(folder), options.seed))
        slow = sum(seconds > 0.1 for seconds in waits.longest.values())
        print(f"\n{name}, seed {options.seed}: {slow} of {len(waits.longest)} take over 100 ms")
        for what, seconds in sorted(waits.longest.items(), key=lambda wait: -wait[1])[: options.top]:
            print(f"{1000 * seconds:8.0f} ms  {what}", flush=True)


if __name__ == "__main__":
    main()
