"""The ten tasks, the challenges and the exams: all are changes to one way of going round the court."""

from __future__ import annotations

from dataclasses import dataclass, replace

LEFT, RIGHT, BOTH = "left", "right", "both"
ONE_FOOT = (RIGHT, LEFT)
FEET = (RIGHT, LEFT, BOTH)

# Each game's courts, the usual one first.
VARIANTS = {"simple": ("aeroplane", "two_one"), "kick": ("wardrobe",), "varied": ("wardrobe",)}
CHALLENGES = ("blind_throw", "feet_together", "every_other", "blind_hop", "backwards", "no_laughing")
EXAMS = ("toe", "head", "hand")
BROOK_HOPS = 10


@dataclass(frozen=True)
class Task:
    rule: str  # the id of the rule that sets it
    twists: tuple[str, ...] = ()  # names from CHALLENGES, or "walking", "one_sided", "brook"
    feet: tuple[str, ...] = ONE_FOOT  # what may land on a single square
    breaks: tuple[int, ...] = ()  # squares where both feet may come down and the stone may be nudged
    throw_from: int | None = None  # a square from which the throw may be made
    carry: str | None = None  # in an exam, where the stone rides


SIMPLE = Task("feet")
KICK = Task("kick-once", breaks=(5, 6))
VARIED = (
    Task("class-1", ("walking",), FEET),
    Task("class-2", ("walking", "blind_throw"), FEET),
    Task("class-3", ("one_sided",), (RIGHT,), breaks=(5,)),
    Task("class-4", ("one_sided",), (LEFT,), breaks=(6,)),
    Task("class-5", ("feet_together",), (BOTH,)),
    Task("class-6", ("every_other",), FEET),
    Task("class-7", ("no_laughing",), FEET),
    Task("class-8", (), FEET, throw_from=5),
    Task("class-9", ("blind_hop",), FEET),
    Task("class-10", ("brook",)),
)


def class_task(variant: str, number: int) -> Task:
    return VARIED[number - 1] if variant == "varied" else SIMPLE if variant == "simple" else KICK


def exam_task(variant: str, carry: str) -> Task:
    return Task("exams", breaks=KICK.breaks if variant == "kick" else (), carry=carry)


def challenged(task: Task, challenges: tuple[str, ...]) -> Task:
    """The task with the challenges added. One that the task itself rules out is left off."""
    ruled_out = {"one_sided": {"feet_together"}, "brook": {"feet_together", "every_other"}}
    left_off = set(task.twists).union(*(ruled_out.get(twist, ()) for twist in task.twists))
    added = tuple(name for name in challenges if name not in left_off)
    return replace(task, twists=task.twists + added, feet=(BOTH,) if "feet_together" in added else task.feet)
