"""How each pupil stands in each task. The to-do list, the teacher's pages and the markbook all read this."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from chalkboard.course import Course
from chalkboard.coursework.tasks import groups_of, is_for
from chalkboard.store import Store
from chalkboard.store.clocks import ended
from chalkboard.store.coursework import Scores, Script, Task
from chalkboard.store.practice import Standing
from chalkboard.store.progress import Outline


@dataclass(frozen=True)
class Result:
    """A lesson is marked by its check at the first try, and a skill gives one mark once it is mastered."""

    state: Literal["not_begun", "begun", "done"] = "not_begun"
    marks: int = 0
    out_of: int = 0  # 0 for questions that have not been begun
    finished: float | None = None
    late: bool = False  # finished after it was due; or, if it is not done, overdue
    skipped: int = 0  # parts left blank
    wrong: int = 0
    unmarked: int = 0  # written reasons that await the teacher
    overridden: bool = False
    answered: int = 0  # questions


def results(
    course: Course, store: Store, class_id: str, tasks: Sequence[Task], pupils: Sequence[str], now: float
) -> dict[tuple[str, str], Result]:
    """By task and pupil, for those whom it was set or who have worked on it. It costs six queries at most."""
    which = {"learner_id": pupils[0]} if len(pupils) == 1 else {}
    which |= {"task_id": tasks[0].id} if len(tasks) == 1 else {}
    scripts, scores = store.coursework.scripts(class_id, **which), store.coursework.scores(class_id, **which)
    lessons = {id for task in tasks for id in task.lessons}
    outlines = store.progress.outlines(pupils, lessons) if lessons else {}
    standings = store.practice.standings_of(pupils) if any(task.kind == "skills" for task in tasks) else {}
    groups, found = groups_of(store, class_id), {}
    for task in tasks:
        for pupil in pupils:
            script = scripts.get(key := (task.id, pupil))
            if not (script or is_for(task, pupil, groups)):
                continue
            if task.kind == "lessons":
                result = _of_lessons(course, task, outlines.get(pupil, {}))
            elif task.kind == "skills":
                result = _of_skills(task, standings[pupil])
            else:
                result = _of_script(
                    script and replace(script, finished=ended(task, script, now)), scores.get(key, {})
                )
            if script and script.total is not None:
                result = replace(result, state="done", marks=script.total, overridden=True)
            when = result.finished if result.state == "done" else now
            found[key] = replace(result, late=bool(task.due and when and when > task.due))
    return found


def _of_lessons(course: Course, task: Task, outlines: dict[str, Outline]) -> Result:
    lessons = [course.lessons[id.lower()] for id in task.lessons if id.lower() in course.lessons]
    own = [(lesson, outlines.get(lesson.id, Outline())) for lesson in lessons]
    firsts = [outline.firsts.get(name) for lesson, outline in own for name in lesson.check]
    right, untried = firsts.count("right"), firsts.count(None)
    result = Result("begun", right, len(firsts), wrong=len(firsts) - right - untried)
    if not any(lesson.id in outlines for lesson in lessons):
        return replace(result, state="not_begun")
    if not all(lesson.finished(outline.done) for lesson, outline in own):
        return result
    times = [outline.done[step.id] for lesson, outline in own for step in lesson.steps if step.needed]
    return replace(result, state="done", finished=max(times))


def _of_skills(task: Task, standings: dict[str, Standing]) -> Result:
    own = [standings.get(id, Standing(id)) for id in task.skills]
    times = [standing.mastered for standing in own if standing.mastered is not None]
    if len(times) == len(own):
        return Result("done", len(times), len(own), max(times, default=None))
    return Result("begun" if any(each.answered for each in own) else "not_begun", len(times), len(own))


def _of_script(script: Script | None, scores: Scores) -> Result:
    if not script or not scores:
        return Result()
    parts = [score for marks in scores.values() for score in marks.values()]
    open_ = [score for score in parts if score.override is None]
    return Result(
        "begun" if script.finished is None else "done",
        sum(score.counted for score in parts),
        sum(score.worth for score in parts),
        script.finished,
        skipped=sum(score.verdict == "blank" for score in open_),
        wrong=sum(score.verdict not in ("blank", "written") and score.marks < score.worth for score in open_),
        unmarked=sum(score.verdict == "written" for score in open_),
        overridden=any(score.override is not None and score.verdict != "written" for score in parts),
        answered=sum(any(score.verdict != "blank" for score in marks.values()) for marks in scores.values()),
    )
