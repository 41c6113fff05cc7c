"""The two kinds of question, and how an answer to each is marked.

In a lesson's catalog, question `q` of step `s` has `s.q.ask` and `s.q.why`; a Choice also has
`s.q.option.ID` for each option; and each wrong option or known mistake has `s.q.mistake.ID`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction

from games.errors import Problem, quoted
from games.text import Catalog, Message
from lessons.player.numbers import readings
from lessons.store import Answer

TEXT = Catalog(__file__, "player")
HALF_A_POINT = Fraction(1, 200)


@dataclass(frozen=True)
class Choice:
    """Pick one. With `predict`, the first pick is kept and not marked until a Reveal."""

    id: str
    options: tuple[str, ...]  # every one but `right` is a known misconception
    right: str
    _: KW_ONLY
    predict: bool = False

    def mark(self, given: str) -> Answer:
        """`given` is the option's place: its id could give the answer away."""
        if given not in map(str, range(len(self.options))):
            raise Problem(TEXT.message("choose_one"))
        option = self.options[int(given)]
        return Answer(option, "right") if option == self.right else Answer(option, "wrong", option)


@dataclass(frozen=True)
class Number:
    """Type a value: a chance, or with `chance=False` a count or an average.

    It is right within `within` of the answer. By default that is half a percentage point for a
    chance, so a right rounding is right; nothing for a whole number; and 0.05 for any other.
    """

    id: str
    answer: Fraction | int
    _: KW_ONLY
    chance: bool = True
    within: Fraction | int | None = None
    mistakes: Mapping[str, Fraction | int] = field(default_factory=dict)
    predict: bool = False

    @property
    def tolerance(self) -> Fraction:
        if self.within is not None:
            return Fraction(self.within)
        return HALF_A_POINT if self.chance else Fraction(self.answer.denominator != 1, 20)

    @property
    def how(self) -> Message:
        """What may be typed, and how close is close enough."""
        if self.chance:
            return TEXT.message(
                "how.guess" if self.predict else "how.chance", points=float(self.tolerance * 100)
            )
        return TEXT.message("how.near" if self.tolerance else "how.exact", within=float(self.tolerance))

    @property
    def key(self) -> Message:
        """The right answer, for showing."""
        short = self.answer.denominator < 10_000
        if self.chance:
            return TEXT.message("key.fraction" if short else "key.percent", value=self.answer)
        return TEXT.message("key.whole" if self.answer.denominator == 1 else "key.decimal", value=self.answer)

    def mark(self, given: str) -> Answer:
        """Text that is no possible answer raises a Problem, and does not count as a try."""
        given = given.strip()
        values = readings(given, chance=self.chance)
        if not values:
            kind = "chance" if self.chance else "number"
            raise Problem(
                TEXT.message(f"unreadable.{kind}" if given else "unreadable.empty", given=quoted(given))
            )
        if self.chance and not any(0 <= value <= 1 for value in values):
            raise Problem(TEXT.message("unreadable.range"))
        # The nearest known value decides the feedback; the tolerance alone decides the verdict.
        known = [(None, self.answer), *self.mistakes.items()]
        gaps = {name: min(abs(value - target) for value in values) for name, target in known}
        nearest = min(gaps, key=gaps.__getitem__)
        if gaps[None] <= self.tolerance:
            return Answer(given, "right", nearest if gaps[nearest] == 0 else None)
        return Answer(given, "wrong", nearest if gaps[nearest] <= self.tolerance else None)

    def value_of(self, given: str) -> Fraction | None:
        """What a typed answer means; of two readings, the kinder."""
        values = readings(given, chance=self.chance)
        return min(values, key=lambda value: abs(value - self.answer), default=None)

    def direction(self, given: str) -> str:
        """Whether a wrong answer is too "high" or too "low"."""
        return "high" if (self.value_of(given) or 0) > self.answer else "low"


Question = Choice | Number
