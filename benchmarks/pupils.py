"""A teacher and pupils who read their pages and click on what they find there."""

from __future__ import annotations

import re
import time
from collections.abc import Sequence
from html import unescape
from itertools import cycle
from random import Random

from benchmarks import markup
from benchmarks.ledger import Ledger
from benchmarks.wire import Drawn, Tab
from lessons.pages import COURSE

LAB = "lab?game=uno&players=4&games=1000000"
_NEXT = re.compile(r'data-key="next"\s+href="([^"]*)"')
_PLY = re.compile(r'data-scope="(\w+)"\s+data-ply="(\d+)"')
_CODE = re.compile(r"class-code[^>]*>([^<]+)")
_ENTRY = re.compile(r'<(?:input|textarea)\b([^>]*?) name="([^"]+)"(?: value="([^"]*)")?')
_QUESTION = re.compile(r'data-scope="(\w+/(\d+))"')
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
        self._typed = False  # into this question of a test
        self._trials = 0  # runs of an experiment on this step

    async def join(self, code: str) -> None:
        await self.tab.open(f"class?code={code}")
        assert self.tab.page.all("join"), f"The server has no room for {self.name}"
        await self.tab.submit("join", {"name": self.name})

    async def go(self, link: str) -> str:
        self._trials, self._typed = 0, False
        await self.tab.act({"do": "go", "value": link})
        return "step"

    async def click(self) -> str:
        if self.tab.path == "lab":
            return await self._experiment()
        if self.tab.path == "practice":
            return await self.practise()
        if self.tab.path == "task":
            return await self._sit()
        return await (self.play() if 'class="table-page' in self.tab.page.html else self.study())

    async def study(self) -> str:
        page = self.tab.page
        for question in page.all("answer"):
            form = markup.form_of(page.html, question)
            if 'data-key="submit"' in form and 'name="answer"' in form:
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

    async def practise(self) -> str:
        """Guess once, read the solution, and go on: now and then to another skill."""
        page = self.tab.page
        if self.tab.path != "practice" or (page.all("next") and self.rng.random() < 0.2):
            await self.go(f"practice?skill={self.rng.choice(list(COURSE.skills))}")
            return "practice_question"
        card = page.all("check")[0]
        form = markup.form_of(page.html, card)
        onward = page.all("next") or page.all("show") or ('data-key="fault-' in form and page.all("skip"))
        if onward:
            await self.tab.act(onward[0].action(scope=card.scope, fields=markup.fields(form)))
            return "practice_solution" if onward[0].do == "show" else "practice_question"
        guess = self._guess(form)
        if 'data-key="fault-' in (await self.tab.act(card.action(fields=guess))).html:
            return "practice_unreadable"
        self.ledger.tries.append((self.tab.device, int(card.scope.removeprefix("question-")), guess))
        return "practice_answer"

    async def _sit(self) -> str:
        """Answer a question of the test and turn to the next, round and round."""
        html, found = self.tab.page.html, _QUESTION.search(self.tab.page.html)
        if self._typed or not found:
            await self.go(f"task?task={self.tab.params['task']}&q={int(found[2]) + 2 if found else 1}")
            return "test_question"
        key, self._typed = (self.tab.device, int(found[2])), True
        guess = self._guess(html[html.index("<fieldset data-locks") :])
        self.ledger.responses.pop(key, None)  # until it is acknowledged, either answer may be stored
        stamp = {"@typed": str(int(1000 * time.time()))}
        await self.tab.act({"do": "save", "scope": found[1], "fields": guess | stamp})
        self.ledger.responses[key] = guess
        return "test_answer"

    def _guess(self, form: str) -> dict[str, str]:
        return {
            unescape(name): value or "on" if "radio" in tag or "checkbox" in tag else self._number()
            for tag, name, value in _ENTRY.findall(form)
        }

    def _number(self) -> str:
        return f"{self.rng.randint(1, 9)}/{self.rng.randint(10, 40)}"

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
