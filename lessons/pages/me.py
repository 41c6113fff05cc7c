"""The learner's own page: carry the work to another device, hand this one over, or erase it all."""

from __future__ import annotations

from dataclasses import dataclass

from markupsafe import Markup

from games.errors import Problem
from games.text import Catalog
from lessons.store import Learner
from lessons.store.learners import CODE_LENGTH, clean_code
from lessons.ui.limits import Throttle
from lessons.ui.templates import render
from lessons.ui.visit import Action, Page, Visit

TEXT = Catalog(__file__, "me")

WRONG_CODES = Throttle(10, 300, 60, TEXT.message("carry.wait"))


@dataclass(frozen=True)
class Me:
    visit: Visit

    def act(self, action: Action) -> None:
        visit, learners = self.visit, self.visit.store.learners
        if action.scope != visit.learner.code:
            return  # meant for the learner who was here a moment ago
        visit.memory.clear()
        match action.do:
            case "hand-over":
                self._switch(learners.hand_over(visit.device, {"lang": visit.lang}), "new.done")
            case "carry":
                try:
                    self._switch(self._find(action.fields.get("code", "")), "carry.done")
                except Problem as problem:
                    visit.memory["problem"] = problem.reason
            case "erase" if action.value == "yes":
                learners.erase(visit.learner)
                visit.learner = learners.at(visit.device)
                visit.tell(TEXT.message("erase.done"), "good")
            case "erase":
                visit.memory["erasing"] = True

    def _find(self, code: str) -> Learner:
        visit = self.visit
        if len(clean_code(code)) != CODE_LENGTH:
            raise Problem(TEXT.message("carry.length", n=CODE_LENGTH))
        WRONG_CODES.check(visit)
        if found := visit.store.learners.carry(visit.device, code):
            return found
        WRONG_CODES.count(visit)
        raise Problem(TEXT.message("carry.unknown"))

    def _switch(self, learner: Learner, key: str) -> None:
        """The last learner's code is shown once, so that their work is not lost with the click."""
        last, self.visit.learner = self.visit.learner, learner
        self.visit.tell(TEXT.message(key), "good")
        if last.id != learner.id:
            self.visit.tell(TEXT.message("last_code", code=last.spelled_code))

    def html(self) -> Markup:
        memory = self.visit.memory
        return render(
            "pages/me.html",
            TEXT[self.visit.lang],
            learner=self.visit.learner,
            problem=memory.get("problem"),
            erasing=memory.get("erasing"),
        )


PAGE = Page("me", TEXT.message("title"), Me, menu=TEXT.message("title"))
