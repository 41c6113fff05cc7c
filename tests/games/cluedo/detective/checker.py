"""Check a proof, step by step, by counting deals."""

from functools import cache

from games.cluedo.detective.notes import Clue
from games.cluedo.detective.reading import read
from games.cluedo.detective.sweep import sweep
from games.text import LANGUAGES


def opposite(fact):
    return fact._replace(has=not fact.has)


class Checker:
    def __init__(self, position):
        self.notes = read(position)
        self.possible = cache(self._possible)

    def _possible(self, facts, events, looking):
        """Is there a deal with these facts and events? The cards in sight count only if `looking`."""
        notes = self.notes
        clues = notes.clues(()) if looking else [Clue(notes.envelope, "some", kind) for kind in notes.kinds]
        clues += [clue for event in events for clue in notes.told[event]]
        clues += [Clue(notes.holders.index(f.holder), "all" if f.has else "none", (f.card,)) for f in facts]
        return sweep(notes, clues) is not None

    def check(self, proof):
        scopes, supposed = [set()], []  # the facts known at each depth, and what each depth supposed
        for before, step in zip((None, *proof.steps), proof.steps, strict=False):
            if step.kind == "suppose":
                scopes.append(set())
                supposed.append(*step.concludes)
            elif step.kind == "ruled_out":
                assert not before.concludes, "a case must end in an impossibility"
                scopes.pop()
                assert step.concludes == (opposite(supposed.pop()),)
            else:
                assert set(step.uses) <= set().union(*scopes), "a step may use only what stands before it"
                self._follows(step)
            assert step.depth == len(supposed)
            scopes[-1].update(step.concludes)
            assert all(step.text.text(lang).endswith(".") for lang in LANGUAGES)
        assert proof.steps[-1].concludes == (proof.fact,)
        assert not supposed
        assert set(proof.events) == {event for step in proof.steps for event in step.events}
        used = {fact for step in proof.steps for fact in step.uses} | {proof.fact}
        assert all(set(step.concludes) <= used for step in proof.steps), "nothing is said for nothing"
        for spared in proof.events:
            rest = tuple(event for event in proof.events if event != spared)
            assert self.possible((opposite(proof.fact),), rest, True), "every cited event is needed"

    def _follows(self, step):
        looking = step.kind in ("own_hand", "face_up")
        for denial in [(opposite(fact),) for fact in step.concludes] or [()]:
            assert not self.possible(step.uses + denial, step.events, looking), step.text.text("en")


def certain_cells(solution):
    cells = [(card, holder) for card in solution.cards for holder in solution.holders]
    return [cell for cell in cells if solution.count(*cell) in (0, solution.deals)]
