"""What the whole room sees. It has no names, and nothing is sent to it before the teacher reveals it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction

from markupsafe import Markup

from games.errors import Problem
from lessons.activities.experiment import settling_chart
from lessons.classroom import results
from lessons.classroom.teaching import TEXT, Teaching
from lessons.player import Activity, Choice, Lesson, Pooled, Reveal, Say, Step
from lessons.player.questions import Question
from lessons.store.progress import Work
from lessons.table.setup import whole_number
from lessons.ui.templates import render
from lessons.ui.visit import Action

HIDDEN, VOTES, ANSWER = 0, 1, 2  # how much of a question or an experiment has been revealed
MAX_TALLIES = 100
MAX_COUNT = 100_000


class Projector(Teaching):
    def act(self, action: Action) -> None:
        lesson, step = self.lesson, self.step
        if action.scope == self.group.id:
            self.steer(action)
        elif lesson and step and (part := dict(self._parts(lesson, step)).get(action.scope)):
            key = f"{lesson.id}.{action.scope}"
            if action.do == "reveal" and action.value in ("0", "1", "2"):
                self.change(revealed={**self.plan.revealed, key: int(action.value)})
            elif (tallies := self._tallied(part, self.plan.tallies.get(key, []), action)) is not None:
                self.change(tallies={**self.plan.tallies, key: tallies})

    def _tallied(self, part: object, tallies: list[list[int]], action: Action) -> list[list[int]] | None:
        """For a room with no devices: each group's [trials, hits], or the hands raised for each option."""

        def count(field: str, label: str, low: int, high: int) -> int:
            return whole_number(
                action.fields.get(field, "").strip() or "0", TEXT.message(label), range(low, high + 1)
            )

        if action.do == "hands" and isinstance(part, Choice):
            return [[count(f"hands-{n}", "show.hands", 0, MAX_COUNT) for n in range(len(part.options))]]
        if action.value != str(len(tallies)) or not isinstance(part, Pooled):
            return None  # the list has changed since this was clicked
        if action.do == "untally":
            return tallies[:-1]
        if action.do != "tally":
            return None
        if len(tallies) >= MAX_TALLIES:
            raise Problem(TEXT.message("show.too_many", n=MAX_TALLIES))
        trials = count("trials", "show.trials", 1, MAX_COUNT)
        return [*tallies, [trials, count("hits", "show.hits", 0, trials)]]

    def _parts(self, lesson: Lesson, step: Step) -> Iterator[tuple[str, Say | Question | Activity]]:
        """The step's parts by name, as far as the first that is still to be revealed."""
        questions = dict(lesson.questions())
        for part in step.parts:
            name = part.of if isinstance(part, Reveal) else f"{step.id}.{part.id}"
            shown = questions[name] if isinstance(part, Reveal) else part
            yield name, shown
            needed = VOTES if isinstance(part, Question) and part.predict else ANSWER
            if isinstance(shown, Question | Pooled) and self._level(lesson, name) < needed:
                return

    def _level(self, lesson: Lesson, name: str) -> int:
        return self.plan.revealed.get(f"{lesson.id}.{name}", HIDDEN)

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

    def _part(
        self, lesson: Lesson, step: Step, name: str, part: Say | Question | Activity, works: Sequence[Work]
    ) -> Markup:
        t, context, level = TEXT[self.visit.lang], self.context(lesson, name), self._level(lesson, name)
        tallies = self.plan.tallies.get(f"{lesson.id}.{name}", [])
        if isinstance(part, Say):
            return part.html(context)
        if isinstance(part, Question):
            answers, hands = results.first_answers(works, name), tallies[0] if tallies else []
            return render(
                "classroom/votes.html",
                t,
                words=context.words,
                question=part,
                is_choice=isinstance(part, Choice),
                level=level,
                too_soon=part.predict and not any(isinstance(p, Reveal) and p.of == name for p in step.parts),
                answered=len(answers) + sum(hands),
                bars=results.bars(part, answers, context, hands) if level else [],
                hands=hands,
            )
        if isinstance(part, Pooled):
            states = ({**part.start(), **work.activities.get(step.id, {}).get(part.id, {})} for work in works)
            traces = [trace for trace in (*([tally] for tally in tallies), *map(part.trace, states)) if trace]
            trace, exact = results.pooled(traces), part.chance() if level == ANSWER else None
            return render(
                "classroom/pool.html",
                t,
                words=context.words,
                level=level,
                total=trace[-1] if trace else None,
                shares=sorted(Fraction(own[-1][1], own[-1][0]) for own in traces),
                exact=exact,
                chart=settling_chart(trace, exact, t.lang) if trace else "",
                tallies=tallies,
            )
        picture = part.html(part.start(), context) if part.done(part.start()) else ""
        return render("classroom/activity.html", t, picture=picture, lesson=lesson, step=step)
