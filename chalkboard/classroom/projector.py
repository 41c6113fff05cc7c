"""What the whole room sees. It has no names, and nothing is sent to it before the teacher reveals it.

The teacher can work each activity here, so a lesson needs no other screen.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random

from markupsafe import Markup

from chalkboard.classroom import results
from chalkboard.classroom.teaching import TEXT, Teaching
from chalkboard.player import Activity, Choice, Context, Lesson, Number, Pooled, Reveal, Say, Step
from chalkboard.player.activities.experiment import Charted, settling_chart
from chalkboard.player.lesson import State
from chalkboard.player.questions import Question
from chalkboard.printing.blocks import TEXT as PRINTING
from chalkboard.store.progress import Work
from chalkboard.table.setup import whole_number
from chalkboard.typed import called_out
from chalkboard.web.templates import render
from chalkboard.web.visit import Action
from games.errors import Problem

HIDDEN, VOTES, ANSWER = 0, 1, 2  # how much of a question or an experiment has been revealed
MAX_TALLIES = 100
MAX_COUNT = 100_000
BOARD = "board:"  # before a part's name, the scope of the activity as the teacher works it

Shown = Say | Question | Activity
Tallies = list[list[int]]


class Projector(Teaching):
    def act(self, action: Action) -> None:
        lesson, step, name = self.lesson, self.step, action.scope.removeprefix(BOARD)
        if action.scope == self.group.id:
            self.steer(action)
        elif lesson and step and (part := dict(self._parts(lesson, step)).get(name)):
            key = f"{lesson.id}.{name}"
            if name != action.scope:
                if isinstance(part, Activity):
                    self._work(lesson, name, part, replace(action, scope=name))
            elif action.do in ("wipe", "unwipe"):
                self.memory["wiping"] = key if (action.do, action.value) == ("wipe", "") else ""
                if action.value == "yes":
                    self.store.classes.save_board(self.group.id, key, {})
                    self.memory.pop(f"{self.group.id}.{key}", None)
            elif action.do == "reveal" and action.value in ("0", "1", "2"):
                self.change(revealed={**self.plan.revealed, key: int(action.value)})
            elif (
                tallies := _tallied(part, self.plan.tallies.get(key, []), action, self.visit.lang)
            ) is not None:
                self.change(tallies={**self.plan.tallies, key: tallies})

    # The teacher's own go at an activity. It is kept with the class.

    def _board(self, lesson: Lesson, name: str, activity: Activity) -> tuple[State, Context]:
        documents, teacher = self.store.documents, self.visit.learner.id
        context = replace(
            self.context(lesson, name),
            memory=self.memory.setdefault(f"{self.group.id}.{lesson.id}.{name}", {}),
            learner=teacher,
            document=lambda title, format: documents.open(teacher, title, format).content,
        )
        return {**activity.start(), **self.store.classes.board(self.group.id, f"{lesson.id}.{name}")}, context

    def _work(self, lesson: Lesson, name: str, activity: Activity, action: Action) -> None:
        before, context = self._board(lesson, name, activity)
        state = activity.act(before, action, context, Random())
        if state != before:
            passed = before.get("passed") or activity.done(state)
            self.store.classes.save_board(self.group.id, f"{lesson.id}.{name}", {**state, "passed": passed})

    # What has been revealed

    def _parts(self, lesson: Lesson, step: Step) -> Iterator[tuple[str, Shown]]:
        """The step's parts by name, as far as the first that is still to be revealed or done."""
        questions = dict(lesson.questions())
        for part in step.parts:
            name = part.of if isinstance(part, Reveal) else f"{step.id}.{part.id}"
            shown = questions[name] if isinstance(part, Reveal) else part
            yield name, shown
            if isinstance(part, Question) and part.predict:
                if self._level(lesson, name) < VOTES:
                    return
            elif not self._is_past(lesson, name, shown):
                return

    def _is_past(self, lesson: Lesson, name: str, part: Shown) -> bool:
        if isinstance(part, Say) or self._level(lesson, name) == ANSWER:
            return True
        if isinstance(part, Question):
            return False
        state = self._board(lesson, name, part)[0]
        return bool(state.get("passed")) or (not isinstance(part, Pooled) and part.done(state))

    def _level(self, lesson: Lesson, name: str) -> int:
        return self.plan.revealed.get(f"{lesson.id}.{name}", HIDDEN)

    # Drawing

    def html(self) -> Markup:
        lesson, step, pupils = self.lesson, self.step, self.store.pupils.in_class(self.group.id)
        parts = []
        if lesson and step:
            works = list(self.store.progress.work_of([pupil.id for pupil in pupils], lesson.id).values())
            parts = [
                (name, self._part(lesson, step, name, part, works))
                for name, part in self._parts(lesson, step)
            ]
        return render(
            "classroom/projector.html",
            TEXT[self.visit.lang],
            **self.shared_values(),
            count=len(pupils),
            parts=parts,
        )

    def _part(self, lesson: Lesson, step: Step, name: str, part: Shown, works: Sequence[Work]) -> Markup:
        t, context, level = TEXT[self.visit.lang], self.context(lesson, name), self._level(lesson, name)
        tallies = self.plan.tallies.get(f"{lesson.id}.{name}", [])
        if isinstance(part, Say):
            return part.html(context)
        if isinstance(part, Question):
            answers, is_choice = results.first_answers(works, name), isinstance(part, Choice)
            return render(
                "classroom/votes.html",
                t,
                words=context.words,
                question=part,
                is_choice=is_choice,
                letters=PRINTING[t.lang]("letters"),  # as on the worksheet
                level=level,
                too_soon=part.predict and not any(isinstance(p, Reveal) and p.of == name for p in step.parts),
                answered=len(answers) + (sum(map(sum, tallies)) if is_choice else len(tallies)),
                bars=results.bars(part, answers, context, tallies) if level else [],
                tallies=tallies,
            )
        state, own = self._board(lesson, name, part)
        board = render(
            "classroom/board.html",
            t,
            scope=BOARD + name,
            activity=part.html(state, own),
            worked="passed" in state,
            asking=self.memory.get("wiping") == f"{lesson.id}.{name}",
        )
        if not isinstance(part, Pooled):
            blocking = part is not step.parts[-1] and not self._is_past(lesson, name, part)
            return render("classroom/activity.html", t, board=board, blocking=blocking)
        states = [{**part.start(), **work.activities.get(step.id, {}).get(part.id, {})} for work in works]
        traces = [*([tally] for tally in tallies), *filter(None, map(part.trace, (state, *states)))]
        trace, exact = results.pooled(traces), part.chance() if level == ANSWER else None
        return render(
            "classroom/pool.html",
            t,
            words=context.words,
            level=level,
            total=trace[-1] if trace else None,
            shares=sorted(Fraction(each[-1][1], each[-1][0]) for each in traces),
            exact=exact,
            has_exact=part.chance() is not None,
            chart=settling_chart(trace, exact, t.lang) if trace else "",
            together=part.together([state, *states], level == ANSWER, context)
            if isinstance(part, Charted) and works
            else "",
            tallies=tallies,
            board=board,
            alone=not works,  # with no pupils, the experiment on this screen is the lesson
        )


def _tallied(part: Shown, tallies: Tallies, action: Action, lang: str) -> Tallies | None:
    """For a room with no devices: the hands for each option, each guess, or each group's [trials, hits]."""

    def count(field: str, label: str, low: int, high: int) -> int:
        typed = action.fields.get(field, "").strip() or "0"
        return whole_number(typed, TEXT.message(label), range(low, high + 1))

    if action.do == "hands" and isinstance(part, Choice):
        return [[count(f"hands-{n}", "show.hands", 0, MAX_COUNT) for n in range(len(part.options))]]
    if action.value != str(len(tallies)):
        return None  # the list has changed since this was clicked
    if action.do == "untally" and isinstance(part, Pooled | Number):
        return tallies[:-1]
    if action.do == "guesses" and isinstance(part, Number):
        more = _guesses(part, action.fields.get("guesses", ""), lang)
    elif action.do == "tally" and isinstance(part, Pooled):
        trials = count("trials", "show.trials", 1, MAX_COUNT)
        more = [[trials, count("hits", "show.hits", 0, trials)]]
    else:
        return None
    if len(tallies) + len(more) > MAX_TALLIES:
        raise Problem(TEXT.message("show.too_many", n=MAX_TALLIES))
    return [*tallies, *more]


def _guesses(question: Number, typed: str, lang: str) -> Tallies:
    """Each as [numerator, denominator]."""
    found = []
    for guess in called_out(typed, chance=question.chance, lang=lang):
        question.mark(guess, lang)  # raises the Problem that a pupil would see
        if (value := question.value_of(guess, lang)) is not None:
            found.append([value.numerator, value.denominator])
    return found
