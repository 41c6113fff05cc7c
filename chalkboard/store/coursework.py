"""What a teacher sets, and what each pupil hands in. Every call names the class, and sees only that class.

The records are stored as JSON, so a new field needs a default, and nothing else.
"""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Select, Text, bindparam, delete, insert, select, update

from chalkboard.store.classes import touch
from chalkboard.store.database import Database, Stale
from chalkboard.store.schema import next_serial, pupils, responses, scripts, tasks

# A set is homework, marked as it is done. A test, or a quiz, shows nothing until it is released.
# An outside task is only columns of marks, brought in from a spreadsheet.
Kind = Literal["lessons", "skills", "set", "quiz", "test", "outside"]
SECRET = ("quiz", "test")  # the kinds that show no hint, key or verdict until they are released


@dataclass(frozen=True)
class Item:
    """One question of a task: a template, whose numbers differ from pupil to pupil, or the teacher's own."""

    template: str = ""
    own: Mapping[str, Any] | None = None  # a copy, so that editing the original changes no task
    label: str = ""  # an outside task's column


@dataclass(frozen=True)
class Task:
    kind: Kind
    title: str = ""  # the teacher's text. Without one it is named by what it holds
    lessons: Sequence[str] = ()  # ids
    skills: Sequence[str] = ()  # to master
    items: Sequence[Item] = ()
    group: str = ""  # for that group's members, whoever they are at the time;
    pupils: Sequence[str] = ()  # or for these; or, with neither, for the whole class
    opens: float | None = None  # until then pupils see nothing of it
    due: float | None = None
    waiting: bool = False  # for the teacher to start it, whatever the date
    minutes: int | None = None
    extra: Mapping[str, int] = field(default_factory=dict)  # minutes, by pupil
    stops: Sequence[Any] = ()  # when the clock stood still: (from, until), and None while it still does
    released: bool = False
    versions: int = 0  # on paper. With any, it is not sat on a screen
    unit: str = ""  # the id of the one that it came from
    about: str = ""  # the misconception that it was set for, or the notebook whose marks it holds
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    secret: str = field(default_factory=lambda: secrets.token_hex(16))  # for its seeds: never sent

    @classmethod
    def of(cls, spec: Mapping[str, Any]) -> Task:
        lists: dict[str, Any] = {name: tuple(value) for name, value in spec.items() if type(value) is list}
        return cls(**{**spec, **lists, "items": tuple(Item(**item) for item in spec["items"])})


class Score(NamedTuple):
    """One part of a question. Of the verdicts, "written" awaits the teacher; "entered" is theirs."""

    verdict: str
    marks: int
    worth: int
    mistake: str | None = None
    override: int | None = None  # the teacher's. Marking it again leaves this as it is

    @property
    def counted(self) -> int:
        return self.marks if self.override is None else self.override


@dataclass(frozen=True)
class Response:
    """One question of a script. It holds its own words and key, and so outlives its template."""

    number: int  # its item's place in the task, from 0
    marks: Mapping[str, Score]  # by part, those that count. Each is "blank" until it is answered
    seed: int = 0
    words: Mapping[str, Any] = field(default_factory=dict)  # as a practice question's
    key: Mapping[str, str] = field(default_factory=dict)
    answers: Mapping[str, str] = field(default_factory=dict)  # as typed, by field: those that were marked
    lang: str = ""
    updated: float = 0
    more: Mapping[str, Any] = field(default_factory=dict)  # the page's own: a draft, later tries, hints


@dataclass(frozen=True)
class Script:
    """One pupil's work on one task."""

    task_id: str
    learner_id: str
    version: int = 0  # how many times it has been saved
    started: float | None = None
    finished: float | None = None
    paper: int | None = None  # the version that they sat, from 0
    absent: bool = False  # from the paper
    untyped: Sequence[str] = ()  # "NUMBER.PART": the paper's marks that are still to be typed in
    total: int | None = None  # the teacher's, in place of the task's whole mark
    clock: Mapping[str, Any] = field(default_factory=dict)  # the page's own


Scores = dict[int, dict[str, Score]]  # by number, then by part

_TASKS = select(tasks.c.spec).filter_by(class_id=bindparam("class_id")).order_by(tasks.c.serial)
_TASK = _TASKS.filter_by(id=bindparam("id"))
_OURS = tasks.c.class_id == bindparam("class_id")
_SCRIPTS = select(scripts).join(tasks).where(_OURS)
_RESPONSES = select(responses).join(tasks, tasks.c.id == responses.c.task_id).where(_OURS)
_IN_ORDER = _RESPONSES.order_by(responses.c.number)
_MARKS = _RESPONSES.with_only_columns(*responses.primary_key, responses.c.marks)
_WRONG = responses.c.marks.cast(Text).contains('"wrong"')
_MAY = select(tasks.c.id).join(pupils, pupils.c.class_id == tasks.c.class_id).where(_OURS)
_MAY = _MAY.where(tasks.c.id == bindparam("task"), pupils.c.learner_id == bindparam("learner"))
_UNFINISHED = _SCRIPTS.add_columns(tasks.c.spec).where(
    scripts.c.learner_id == bindparam("learner"),
    scripts.c.state["finished"].as_float().is_(None),
    tasks.c.spec["kind"].as_string().in_(SECRET),
)
_CHANGE_SCRIPT = update(scripts).filter_by(
    task_id=bindparam("task"), learner_id=bindparam("learner"), version=bindparam("seen")
)
_DROP_RESPONSE = delete(responses).filter_by(
    **{key.name: bindparam(key.name) for key in responses.primary_key}
)
_NEW_SCRIPT, _NEW_RESPONSE = insert(scripts), insert(responses)


class Coursework:
    def __init__(self, database: Database) -> None:
        self._database = database

    def tasks(self, class_id: str) -> list[Task]:
        """In the order in which they were set."""
        return [Task.of(row.spec) for row in self._database.rows(_TASKS, class_id=class_id)]

    def task(self, class_id: str, id: str) -> Task | None:
        return next((Task.of(row.spec) for row in self._database.rows(_TASK, class_id=class_id, id=id)), None)

    def add(self, class_id: str, new: Iterable[Task]) -> None:
        """All of them or none. Raises Stale if one is there already."""
        row = insert(tasks).values(class_id=class_id, serial=next_serial(tasks, class_id=class_id))
        with self._database.writing() as connection:
            touch(connection, class_id)
            for task in new:
                connection.execute(row, {"id": task.id, "spec": asdict(task)})

    def change(self, class_id: str, id: str, edit: Callable[[Task], Task]) -> None:
        with self._database.writing() as connection:
            touch(connection, class_id)  # which also makes other changes wait
            if spec := connection.scalar(_TASK, {"class_id": class_id, "id": id}):
                connection.execute(update(tasks).filter_by(id=id).values(spec=asdict(edit(Task.of(spec)))))

    def delete(self, class_id: str, ids: Sequence[str]) -> None:
        """With their scripts."""
        with self._database.writing() as connection:
            touch(connection, class_id)
            connection.execute(delete(tasks).filter_by(class_id=class_id).where(tasks.c.id.in_(ids)))

    def scripts(self, class_id: str, **which: str) -> dict[tuple[str, str], Script]:
        """By task and pupil. Narrow it with `task_id` or `learner_id`."""
        rows = self._database.rows(_narrowed(_SCRIPTS, *which), class_id=class_id, **which)
        return {(task, who): Script(task, who, version, **state) for task, who, version, state in rows}

    def unfinished(self, class_id: str, learner_id: str) -> list[tuple[Task, Script]]:
        """The pupil's quizzes and tests that were never handed in."""
        rows = self._database.rows(_UNFINISHED, class_id=class_id, learner=learner_id)
        return [(Task.of(spec), Script(task, who, n, **state)) for task, who, n, state, spec in rows]

    def scores(self, class_id: str, **which: str) -> dict[tuple[str, str], Scores]:
        """The marks alone, by task and pupil."""
        found: dict[tuple[str, str], Scores] = {}
        query = _narrowed(_MARKS, *which)
        for task, who, number, marks in self._database.rows(query, class_id=class_id, **which):
            found.setdefault((task, who), {})[number] = _scores(marks)
        return found

    def mistakes(self, class_id: str) -> list[tuple[str, str, int, list[Score], float]]:
        """Each response with a wrong part: its task, pupil, number, scores and time."""
        query = _MARKS.add_columns(responses.c.work["updated"].as_float())
        return [
            (task, who, number, list(_scores(marks).values()), when)
            for task, who, number, marks, when in self._database.rows(query.where(_WRONG), class_id=class_id)
        ]

    def responses(self, class_id: str, **which: str | int) -> dict[tuple[str, str], list[Response]]:
        """By task and pupil, in order. Narrow it with `task_id`, `learner_id` or `number`."""
        found: dict[tuple[str, str], list[Response]] = {}
        query = _narrowed(_IN_ORDER, *which)
        for task, who, number, work, marks in self._database.rows(query, class_id=class_id, **which):
            found.setdefault((task, who), []).append(Response(number, _scores(marks), **work))
        return found

    def save(self, class_id: str, script: Script, changed: Iterable[Response] = ()) -> Script:
        """Raises Stale, and stores nothing, if the script has been saved since it was read."""
        return self.save_all(class_id, [(script, changed)])[0]

    def begin(
        self, class_id: str, task_id: str, deal: Callable[[list[Script]], tuple[Script, list[Response]]]
    ) -> Script:
        """Store what `deal` makes of the task's scripts so far. Those who begin at once take turns."""
        with self._database.writing() as connection:
            connection.execute(select(tasks.c.id).filter_by(id=task_id).with_for_update(key_share=True))
            return _save(connection, class_id, *deal(_scripts_of(connection, class_id, task_id)))

    def close(self, class_id: str, task_id: str, end: Callable[[Task, Script], Script]) -> None:
        """Let nobody else begin, and store what `end` makes of each script, all at one stroke."""
        with self._database.writing() as connection:
            touch(connection, class_id)
            if spec := connection.scalar(
                _TASK.with_for_update(key_share=True), {"class_id": class_id, "id": task_id}
            ):
                connection.execute(update(tasks).filter_by(id=task_id).values(spec={**spec, "waiting": True}))
                for script in _scripts_of(connection, class_id, task_id, lock=True):
                    if (ended := end(Task.of(spec), script)) != script:
                        _save(connection, class_id, ended, ())

    def save_all(self, class_id: str, work: Iterable[tuple[Script, Iterable[Response]]]) -> list[Script]:
        with self._database.writing() as connection:
            return [_save(connection, class_id, script, changed) for script, changed in work]


def _scripts_of(connection: Connection, class_id: str, task_id: str, lock: bool = False) -> list[Script]:
    query = _SCRIPTS.with_for_update(of=scripts) if lock else _SCRIPTS
    rows = connection.execute(query.where(tasks.c.id == task_id), {"class_id": class_id})
    return [Script(task, who, version, **state) for task, who, version, state in rows]


def _save(connection: Connection, class_id: str, script: Script, changed: Iterable[Response]) -> Script:
    key, state = {"task_id": script.task_id, "learner_id": script.learner_id}, dict(vars(script))
    which = {"task": script.task_id, "learner": script.learner_id}
    if not connection.scalar(_MAY, {"class_id": class_id, **which}):
        raise Stale  # the task or the pupil has gone
    values = {"version": state.pop("version") + 1, "state": {k: v for k, v in state.items() if k not in key}}
    if not script.version:
        connection.execute(_NEW_SCRIPT, {**key, **values})
    elif not connection.execute(_CHANGE_SCRIPT, {**which, "seen": script.version, **values}).rowcount:
        raise Stale
    rows = [{**key, **_row(response)} for response in changed]
    if rows:
        connection.execute(_DROP_RESPONSE, [{**key, "number": row["number"]} for row in rows])
    if kept := [row for row in rows if row["marks"]]:  # one with no marks is thereby deleted
        connection.execute(_NEW_RESPONSE, kept)
    return replace(script, version=script.version + 1)


def _row(response: Response) -> dict[str, Any]:
    work = dict(vars(response))
    return {"number": work.pop("number"), "marks": work.pop("marks"), "work": work}


def _scores(marks: Mapping[str, Sequence[Any]]) -> dict[str, Score]:
    return {part: Score(*score) for part, score in marks.items()}


@cache
def _narrowed(query: Select[Any], *columns: str) -> Select[Any]:
    return query.where(*(query.selected_columns[name] == bindparam(name) for name in columns))
