"""A second route for the lessons' keys: list the deals of a small mystery, without the detective."""

from itertools import combinations, product

from chalkboard.player import Number
from chalkboard.player.questions import Question
from chalkboard.printing.tasks import figures
from games.text import Catalog


def deals(notes):
    """Each deal that fits, as a dict from holder to a set of cards."""
    hand = set(notes["hand"])
    kinds = [[card for card in kind if card not in hand] for kind in notes["cast"].values()]
    for envelope in product(*kinds):
        rest = {card for kind in kinds for card in kind} - set(envelope)
        for fox in combinations(sorted(rest), len(hand)):
            deal = {"you": hand, "fox": set(fox), "owl": rest - set(fox), "envelope": set(envelope)}
            if all(_fits(deal, event) for event in notes["events"]):
                yield deal


def _fits(deal, event):
    if any(deal[player] & set(event["cards"]) for player in event["passed"]):
        return False
    shown = {event["card"]} if event["card"] else set(event["cards"])
    return not event["shown_by"] or bool(deal[event["shown_by"]] & shown)


def keys(lesson):
    return {name: q.answer if isinstance(q, Number) else q.right for name, q in lesson.questions()}


def plan(lesson, key, lang="en"):
    """An entry of the printed plan."""
    return Catalog(lesson.text.module_file, "plan")[lang](key, **figures(lesson, lang))


def at_step(reader, lesson, step_id):
    """Open a step, doing any before it that hold a prediction."""
    for step in lesson.steps:
        reader.open(f"{lesson.path}?step={step.id}")
        if step.id == step_id:
            return reader
        if any(isinstance(part, Question) and part.predict for part in step.parts):
            reader.do_step(lesson, step)
    raise KeyError(step_id)


def press(reader, do, *values):
    for value in values:
        reader.click(f'[data-do="{do}"][data-value="{value}"]')
    return reader
