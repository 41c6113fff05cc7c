"""A teacher and pupils who read their pages and click on what they find there."""

from __future__ import annotations

import re
from collections.abc import Sequence
from html import unescape
from itertools import cycle
from random import Random

from benchmarks import markup
from benchmarks.ledger import Ledger
from benchmarks.wire import Drawn, Tab

LAB = "lab?game=uno&players=4&games=1000000"
_NEXT = re.compile(r'data-key="next"\s+href="([^"]*)"')
_PLY = re.compile(r'data-scope="(\w+)"\s+data-ply="(\d+)"')
_CODE = re.compile(r"class-code[^>]*>([^<]+)")
_REFUSAL = re.compile(r'data-key="refusal">\s*<p>')


def position(page: Drawn) -> tuple[str, int]:
    """The table on a page, and how many moves it has seen."""
    found = _PLY.search(page.html)
    return (found[1], int(found[2])) if found else ("", 0)


class Teacher:
    def __init__(self, desk: Tab) -> None:
        self.desk = desk

    async def start_class(self) -> None:
        await self.desk.open("class")
        html = (await self.desk.submit("create", {"name": "7B"})).html
        self.id, self.code = self.desk.params["id"], _CODE.findall(html)[0].strip()
        self.games = markup.options(html, 'name="game"')
        self.lessons = [
            path for path in markup.options(html, "class-does") if path and path not in self.games
        ]

    async def choose(self, path: str) -> None:
        await self.desk.act({"do": "choose", "value": path, "scope": self.id})

    async def seat(self, names: Sequence[str], game: str, size: int) -> None:
        html = (await self.desk.submit("seat", {"game": game}, do="seating")).html
        boxes = re.findall(r'name="(pupil-\w+)"[^>]*>\s*<span>([^<]*)', html)
        ticked = {box: "on" if name in names else "" for box, name in boxes}
        await self.desk.submit("seat", {"players": str(size), **ticked})


class Pupil:
    """`click` does one thing, and returns what kind of thing it was."""

    def __init__(self, tab: Tab, name: str, ledger: Ledger, lessons: Sequence[str] = ()) -> None:
        self.tab, self.name, self.ledger, self.rng = tab, name, ledger, Random(name)
        self._lessons = cycle(lessons)
        self._last_answer = ""
        self._trials = 0  # runs of an experiment on this step

    async def join(self, code: str) -> None:
        await self.tab.open(f"class?code={code}")
        await self.tab.submit("join", {"name": self.name})

    async def go(self, link: str) -> str:
        self._trials = 0
        await self.tab.act({"do": "go", "value": link})
        return "step"

    async def click(self) -> str:
        if self.tab.path == "lab":
            return await self._experiment()
        return await (self.play() if 'class="table-page' in self.tab.page.html else self.study())

    async def study(self) -> str:
        page = self.tab.page
        for question in page.all("answer"):
            if 'data-key="submit"' in (form := markup.form_of(page.html, question)):
                return await self._answer(question, form)
        if self._trials < 2 and (runs := page.all("run")):
            self._trials += 1
            await self.tab.act(runs[-1].action())
            return "experiment"
        onward = _NEXT.search(page.html)
        return await self.go(unescape(onward[1]) if onward else next(self._lessons))

    async def _answer(self, question: markup.Control, form: str) -> str:
        """Guess, guess again, then give up and ask. Each of these is one row in the database."""
        lesson, choices = self.tab.path.upper(), form.count('type="radio"')
        key = (self.tab.device, lesson, question.scope)
        guesses = [str(n) for n in (range(choices) if choices else range(2, 100))]
        self._last_answer = self.rng.choice([guess for guess in guesses if guess != self._last_answer])
        do = "show" if self.ledger.answers[key] >= 2 else "answer"
        await self.tab.act(question.action(do=do, fields={"answer": self._last_answer}))
        self.ledger.answers[key] += 1
        return "answer"

    async def play(self) -> str:
        page = self.tab.page
        legal = [control for control in page.controls if control.legal]
        lively = [control for control in legal if control.value != "end"]
        choices = page.all("again") or lively or page.all("pick") or legal or page.all("choose")
        if not choices:  # it is someone else's turn
            await self.tab.act(page.all("odds")[0].action() if page.all("odds") else {"do": "dismiss"})
            return "odds"
        control = self.rng.choice(choices)
        after = await self.tab.act(control.action())
        if not control.legal:
            return "choice"
        if _REFUSAL.search(after.html):
            return "overtaken"  # another player's move came first, and the page says so
        self.ledger.moves.append((control.scope, control.ply or 0, position(after)[1], control.value))
        return "move"

    async def _experiment(self) -> str:
        if self.tab.page.all("cancel"):
            await self.tab.act({"do": "dismiss"})
            return "lab_look"
        await self.tab.submit("run", {"seed": ""})
        return "lab_run"
