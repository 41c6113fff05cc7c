"""The two kinds of question, and how an answer to each is marked.

In a lesson's catalog, question `q` of step `s` has `s.q.ask` and `s.q.why`; a Choice also has
`s.q.option.ID` for each option; and each wrong option or known mistake has `s.q.mistake.ID`.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction

from chalkboard.store import Answer
from chalkboard.typed import Reading, read
from games.errors import Problem
from games.text import LANGUAGES, Catalog, Message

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

    def mark(self, given: str, lang: str = "en") -> Answer:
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
    mistakes: Mapping[str, Fraction | int] = field(default_factory=dict)  # a chance's may be above 1
    predict: bool = False
    single: bool = False  # it asks for a calculation's result, so the calculation is no answer
    above: bool = False  # it asks "above what?", so "more than 1/3" is 1/3
    out_of: int | None = None  # it asks "how many of the 107?", so 38/107 is 38
    centimetres: bool = False  # it asks for a length, so "3.5 m" is 350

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
        near = "how.near_guess" if self.predict else "how.near"
        return TEXT.message(near if self.tolerance else "how.exact", within=float(self.tolerance))

    @property
    def key(self) -> Message:
        """The right answer, for showing."""
        short = self.answer.denominator < 10_000
        if self.chance:
            return TEXT.message("key.fraction" if short else "key.percent", value=self.answer)
        return TEXT.message("key.whole" if self.answer.denominator == 1 else "key.decimal", value=self.answer)

    def mark(self, given: str, lang: str = "en") -> Answer:
        """Text that is no possible answer raises a Problem, and does not count as a try."""
        given = given.strip()
        reading = self._kindest(self._readings(given, lang, self.above) + self._in_any_language(given, lang))
        value, gaps = reading.value, self._gaps(reading)
        # The nearest known value decides the feedback; the tolerance alone decides the verdict.
        nearest = min(gaps, key=gaps.__getitem__)
        known = gaps[nearest] <= self.tolerance
        if self.single and reading.calculation:
            raise Problem(TEXT.message("unreadable.calculation"))
        if self.chance and not 0 <= value <= 1 and not (known and nearest):
            raise Problem(TEXT.message("unreadable.range", value=reading.shown(self.chance)))
        share = (reading.ratio or self.out_of) and 0 < value < 1
        if not self.chance and share and self.answer >= 1 and not known:
            raise Problem(TEXT.message("unreadable.share", value=reading.shown(self.chance)))
        if gaps[None] <= self.tolerance:
            return Answer(given, "right", nearest if gaps[nearest] == 0 else None)
        return Answer(given, "wrong", nearest if known else None)

    def value_of(self, given: str, lang: str = "en") -> Fraction | None:
        """What an answer that was marked means."""
        found = self._in_any_language(given, lang)
        return self._kindest(found).value if found else None

    def read_as(self, given: str, lang: str = "en") -> Message | None:
        """The same, for showing."""
        found = self._in_any_language(given, lang)
        return self._kindest(found).shown(self.chance) if found else None

    def worded(self, given: str) -> bool:
        """Whether a chance was written as "1 in 4", which exams do not take."""
        return self.chance and any(reading.worded for reading in self._in_any_language(given, LANGUAGES[0]))

    def _in_any_language(self, given: str, first: str) -> list[Reading]:
        """A pupil may write 103.488 as at home. And an answer is stored without its language."""
        found = []
        for lang in sorted(LANGUAGES, key=lambda lang: lang != first):
            with suppress(Problem):
                found += self._readings(given, lang, above=True)
        return found

    def _readings(self, given: str, lang: str, above: bool) -> list[Reading]:
        found = read(given, chance=self.chance, lang=lang, above=above, centimetres=self.centimetres)
        for place, reading in enumerate(found):
            if reading.ratio and reading.ratio[1] == self.out_of:
                found[place] = Reading(reading.ratio[0])
            elif reading.sign_implied and reading.value * 100 in self.mistakes.values():
                found[place] = self._kindest([reading, Reading(reading.value * 100)])  # 0.8 + 0.8 + 0.8
        return found

    def _gaps(self, reading: Reading) -> dict[str | None, Fraction]:
        """How far it is from the answer, and from each known mistake."""
        known = [(None, self.answer), *self.mistakes.items()]
        return {name: abs(reading.value - target) for name, target in known}

    def _kindest(self, found: list[Reading]) -> Reading:
        """One that is right, or else one that is a known mistake, or else the likeliest.

        A guess cannot be typed again, so of 1% and 100%, "1" is the nearer.
        """

        def rank(reading: Reading) -> tuple[bool, bool, Fraction | int]:
            gaps = self._gaps(reading)
            off = gaps[None] if self.predict and self.chance else 0
            return gaps[None] > self.tolerance, min(gaps.values()) > self.tolerance, off

        return min(found, key=rank)

    def direction(self, given: str, lang: str = "en") -> str:
        """Whether a wrong answer is too "high" or too "low"."""
        return "high" if (self.value_of(given, lang) or 0) > self.answer else "low"


Question = Choice | Number
