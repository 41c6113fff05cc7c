"""Each move's chance of winning, and the review of a round. Both are worked out in the background."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from chalkboard.table.kind import Scene
from chalkboard.turns import TURNS
from chalkboard.web.templates import render
from chalkboard.web.visit import Action
from games.errors import Problem
from games.text import Catalog, Message
from games.uno import kernel
from games.uno.cards import CARDS, COLORS, color_name
from games.uno.decisions import Decision, choices
from games.uno.scoring import team
from games.uno.view import View
from lessons.uno import stand_in
from lessons.uno.table.background import AFTER_DRAWING_MS, WHILE_WORKING_MS, Lane, attend
from lessons.uno.table.felt import picture
from lessons.uno.table.odds import players

if TYPE_CHECKING:
    from games.uno.review import Moment
    from games.uno.rollouts import MoveChance, WinChances

TEXT = Catalog(__file__, "winning")

JUDGED_AHEAD = 4  # decisions; no more than these are wasted when a learner leaves a review
MOVES_SHOWN = 6
EFFORT = 0.35  # of the usual number of deals: a whole class may be asking at once

_WEIGHING, _REVIEWING = Lane("uno-weighing"), Lane("uno-reviewing")


@dataclass
class Work:
    """What has been worked out for one position."""

    about: object
    asked: int = 0  # a timer fires once, so each new one needs a new key
    done: bool = False
    share: float = 0  # of the position that is being played out, where that is done by turns
    notes: Sequence[Message] = ()
    weighing: Future[WinChances] | None = None
    moves: Sequence[tuple[MoveChance, bool]] = ()  # each with whether it is clearly behind the best
    decisions: Sequence[Decision] = ()
    judging: list[Future[Moment]] = field(default_factory=list)
    moments: Sequence[Moment] = ()
    mattered: Sequence[int] = ()

    def abandon(self) -> None:
        """The game has moved on, so what is not yet begun should keep nobody waiting."""
        for future in filter(None, (self.weighing, *self.judging)):
            future.cancel()


def _work(scene: Scene) -> Work:
    view: View = scene.view
    position = view.seat, view.hand, view.hand_sizes, view.discard, view.color, view.phase, view.sheet
    work: Work | None = scene.memory.get("winning")
    about = position, players(scene)
    return work if work and work.about == about else Work(about)


def _may_weigh(scene: Scene) -> bool:
    return scene.odds_shown and bool(choices(scene.view))


def _may_review(scene: Scene) -> bool:
    view: View = scene.view
    played = any(event.kind == "hand" and event.seat == view.seat for event in view.log)
    return bool(view.final_hands) and played and scene.helps and not scene.puzzle


def act(scene: Scene, action: Action, memory: dict[str, Any]) -> None:
    weighing, reviewing = (
        action.do == "weigh" and _may_weigh(scene),
        action.do == "review" and _may_review(scene),
    )
    if not (weighing or reviewing) or (work := _work(scene)).done:
        return
    if (earlier := memory.get("winning", work)) is not work:
        earlier.abandon()
    memory["winning"] = work
    work.asked += 1
    if not kernel.looked_for():
        kernel.warm_up()
        return
    try:
        (_weigh if weighing else _review)(scene, work)
    except Problem as problem:
        work.done, work.notes, work.decisions = True, [problem.reason], ()


def _weigh(scene: Scene, work: Work) -> None:
    from games.uno.rollouts import weighing

    if work.weighing is None:
        work.weighing = _WEIGHING.submit(stand_in.steps(weighing, scene.view, EFFORT, *players(scene)))
    work.share = attend(work.weighing)
    if not work.weighing.done():
        return
    found = work.weighing.result()
    work.moves = [(move, found.clearly_differ(move, found.moves[0])) for move in found.moves]
    work.done, work.notes = True, found.notes


def _review(scene: Scene, work: Work) -> None:
    from games.uno import review, rollouts

    work.decisions = work.decisions or scene.look_back()
    work.moments = [judged.result() for judged in takewhile(Future.done, work.judging)]
    # The first is the roughest, if the kernel was still being compiled.
    work.notes = [work.moments[0].policy if work.moments else rollouts.POLICY_NOTE]
    upcoming = work.decisions[len(work.judging) : len(work.moments) + JUDGED_AHEAD]
    work.judging += [
        _REVIEWING.submit(stand_in.steps(review.judging, decision, 1.0, *players(scene)), brief=0)
        for decision in upcoming
    ]
    work.share = attend(*work.judging)
    if len(work.moments) == len(work.decisions):
        work.done, work.mattered = True, review.mattered(work.moments)


def chances_html(scene: Scene) -> Markup:
    if scene.view.seat is None or scene.view.final_hands:
        return Markup()
    return _render("chances", scene, deciding=_may_weigh(scene), shown=MOVES_SHOWN)


def review_html(scene: Scene) -> Markup:
    if not _may_review(scene):
        return Markup()
    view: View = scene.view
    side = team(view.options, view.seat or 0)
    dealt_in = {event.seat for event in view.log if event.kind == "hand"}
    return _render("review", scene, won=view.sheet[-1].winner in side, even=len(side) / len(dealt_in))


def _render(name: str, scene: Scene, **values: Any) -> Markup:
    work = _work(scene)
    again = TURNS.look_ms(WHILE_WORKING_MS)
    return render(
        f"uno/table/{name}.html",
        TEXT[scene.lang],
        scene=scene,
        work=work,
        compiling=work.asked > 0 and not kernel.ready(),
        wait=again if work.asked else AFTER_DRAWING_MS,
        label=lambda move: _label(move.text, scene.names),
        card_of=lambda move: next((picture(CARDS[word]) for word in move.text.split() if word in CARDS), ""),
        **values,
    )


def _label(text: str, names: Sequence[str]) -> Message:
    """A move in words."""
    verb, *words = text.split()
    seat = next((names[int(word)] for word in words if word.isdigit()), "")
    color = next((color_name(word) for word in words if word in COLORS), "")
    if verb != "play":
        said = TEXT.message(f"move.{verb}", color=color)
    else:
        said = TEXT.message("move.wild" if color else "move.play", card=CARDS[words[0]].name, color=color)
    return TEXT.message("move.swap", move=said, name=seat) if seat else said
