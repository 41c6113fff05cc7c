"""The door of the classroom: a pupil types a code, or a teacher starts a class."""

from __future__ import annotations

from itertools import count
from secrets import SystemRandom

from markupsafe import Markup

from games.errors import Problem
from games.text import Catalog
from lessons.store import Class, Stale
from lessons.store.classes import JOIN_CODE_LENGTH, KEPT_DAYS
from lessons.store.learners import clean_code
from lessons.store.pupils import RETURN_CODE_LENGTH
from lessons.ui.limits import Throttle
from lessons.ui.templates import render
from lessons.ui.visit import Action, Visit, href, tidy_name

TEXT = Catalog(__file__, "joining")

MAX_PUPILS = 120
MAX_SHARING = 3  # pupils at one browser
MAX_NAME = 20
MAX_CLASS_NAME = 40
WRONG_CODES = Throttle(10, 300, 60, TEXT.message("problem.guessing"))
JOINS = Throttle(10, 3000, 600, TEXT.message("problem.joins"))
NEW_CLASSES = Throttle(10, 200, 3600, TEXT.message("problem.classes"))


class Joining:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.store, self.memory = visit, visit.store, visit.memory
        if (code := visit.params.pop("code", None)) is not None:
            self.act(Action("code", fields={"code": code}))

    def act(self, action: Action) -> None:
        visit, fields = self.visit, action.fields
        if action.do != "tick":
            self.memory.pop("problem", None)
        try:
            match action.do:
                case "code":
                    self._enter(clean_code(fields.get("code", "")))
                case "join" if "code" in self.memory:
                    self._join(self._class(self.memory["code"]), tidy_name(fields.get("name", ""), MAX_NAME))
                case "add" if place := self.store.pupils.place_of(visit.learner.id):
                    self._offer_name(self._class(place[0].code))
                case "cancel":
                    self.memory.clear()
                case "leave":
                    self.store.pupils.leave(visit.device)
                    visit.destination = href("class")
                case "create":
                    NEW_CLASSES.check(visit)
                    NEW_CLASSES.count(visit)
                    made = self.store.classes.create(
                        visit.device, tidy_name(fields.get("name", ""), MAX_CLASS_NAME)
                    )
                    visit.destination = href("desk", id=made.id)
        except Problem as problem:
            self.memory["problem"] = (action.do, problem.reason)

    def _enter(self, code: str) -> None:
        """A class's code leads on to choosing a name; a longer one, from the teacher, gives a place back."""
        visit = self.visit
        if len(code) == RETURN_CODE_LENGTH:
            WRONG_CODES.check(visit)
            if not self.store.pupils.come_back(visit.device, code):
                WRONG_CODES.count(visit)
                raise Problem(TEXT.message("problem.return_code"))
            visit.destination = href("")
        elif len(code) != JOIN_CODE_LENGTH:
            raise Problem(TEXT.message("problem.length", n=JOIN_CODE_LENGTH))
        elif (place := self.store.pupils.place_of(visit.learner.id)) and place[0].code == code:
            self.memory.clear()  # scanned twice: they are in already
        else:
            self._offer_name(self._class(code))

    def _class(self, code: str) -> Class:
        WRONG_CODES.check(self.visit)
        found = self.store.classes.with_code(code)
        if found is None:
            WRONG_CODES.count(self.visit)
            raise Problem(TEXT.message("problem.unknown"))
        if found.plan.locked:
            raise Problem(TEXT.message("problem.locked"))
        return found

    def _offer_name(self, group: Class) -> None:
        self.memory.update(code=group.code, class_name=group.name, offered=self._free_name(group))

    def _free_name(self, group: Class) -> str:
        taken = {pupil.name.casefold() for pupil in self.store.pupils.in_class(group.id)}
        names = TEXT[self.visit.lang]("names").split()
        SystemRandom().shuffle(names)
        numbered = (f"{name} {n}" if n > 1 else name for n in count(1) for name in names)
        return next(name for name in numbered if name.casefold() not in taken)

    def _join(self, group: Class, nickname: str) -> None:
        visit, pupils = self.visit, self.store.pupils
        JOINS.check(visit)
        members = pupils.in_class(group.id)
        if len(members) >= MAX_PUPILS:
            raise Problem(TEXT.message("problem.full", n=MAX_PUPILS))
        if sum(pupil in members for pupil in pupils.sharing(visit.device)) >= MAX_SHARING:
            raise Problem(TEXT.message("problem.sharing", n=MAX_SHARING))
        try:
            pupils.join(visit.device, group.id, nickname or self.memory["offered"], {"lang": visit.lang})
        except Stale:
            if nickname:
                raise Problem(TEXT.message("problem.name", name=nickname)) from None
            self.memory["offered"] = self._free_name(group)  # a classmate was offered it too
            raise
        JOINS.count(visit)
        self.memory.clear()
        visit.destination = href("")

    def html(self) -> Markup:
        visit = self.visit
        return render(
            "classroom/joining.html",
            TEXT[visit.lang],
            memory=self.memory,
            problem=self.memory.get("problem", ("", "")),
            place=self.store.pupils.place_of(visit.learner.id),
            taught=self.store.classes.taught_at(visit.device),
            max_name=MAX_NAME,
            max_class_name=MAX_CLASS_NAME,
            days=KEPT_DAYS,
        )
