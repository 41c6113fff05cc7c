"""Exact chances. An outcome is anything that can happen, a space is all of them, and an event is some.

>>> die = range(1, 7)
>>> P({5, 6}, die)
Fraction(1, 3)
>>> P(lambda pair: sum(pair) == 8, repeated(die, 2), given=lambda pair: pair[0] > 4)
Fraction(1, 6)
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from random import Random
from typing import Any, TypeAlias, TypeVar

from games.errors import ERRORS, Problem
from games.text import Number

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
Event: TypeAlias = Container[T] | Callable[[T], object]  # its outcomes, or a test that they pass
Space: TypeAlias = Iterable[T] | Mapping[T, Number]  # equally likely outcomes, or each with its weight


def P(event: Event[T], space: Space[T], given: Event[T] | None = None) -> Fraction:
    """The event's share of the space, or of the part of it in which `given` happens."""
    happens, weights = _test(event), list(_weighed(space, given))
    return Fraction(sum(weight for outcome, weight in weights if happens(outcome))) / _total(weights, given)


class Distribution(Mapping[T, Fraction]):
    """The chance of each outcome: `Distribution("AAB")`, or `Distribution({"hit": 0.8, "miss": 0.2})`."""

    def __init__(self, space: Space[T], given: Event[T] | None = None) -> None:
        weights = list(_weighed(Counter(space), given))
        total = _total(weights, given)
        self._chances = {outcome: Fraction(weight) / total for outcome, weight in weights if weight}

    def given(self, event: Event[T]) -> Distribution[T]:
        """What is left once the event is known to have happened."""
        return Distribution(self, event)

    def map(self, value: Callable[[T], U]) -> Distribution[U]:
        """The distribution of a random variable: a value that each outcome has."""
        chances: dict[U, Fraction] = {}
        for outcome, chance in self.items():
            key = value(outcome)
            chances[key] = chances.get(key, 0) + chance
        return Distribution(chances)

    def then(self, stage: Space[U] | Callable[[T], Space[U]]) -> Distribution[tuple[T, U]]:
        """A tree of two stages: multiply along each path. The second stage may depend on the first."""
        fixed = None if callable(stage) else Distribution(stage)
        return Distribution(
            {
                (first, second): chance * branch
                for first, chance in self.items()
                for second, branch in (Distribution(stage(first)) if callable(stage) else fixed or {}).items()
            }
        )

    def mean(self: Distribution[Any]) -> Fraction:
        """The expectation: each value times its chance, added up."""
        return sum((_exact(value) * chance for value, chance in self.items()), Fraction())

    def variance(self: Distribution[Any]) -> Fraction:
        """The mean of the squared distance from the mean."""
        mean = self.mean()
        return self.map(lambda value: (_exact(value) - mean) ** 2).mean()

    def sample(self, trials: int, rng: Random | None = None) -> list[T]:
        """The outcomes of so many independent trials."""
        return (rng or Random()).choices(list(self), [float(chance) for chance in self.values()], k=trials)

    def __getitem__(self, outcome: T) -> Fraction:
        return self._chances.get(outcome, Fraction())

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._chances

    def __iter__(self) -> Iterator[T]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        return "{" + ", ".join(f"{outcome!r}: {chance}" for outcome, chance in self.items()) + "}"


def repeated(space: Space[T], times: int) -> Distribution[tuple[T, ...]]:
    """Independent trials, such as rolls of a die, or draws with each card put back."""
    once = Distribution(space)
    return _paths(lambda path: once, times)


def drawn(bag: Iterable[T] | Mapping[T, int], times: int) -> Distribution[tuple[T, ...]]:
    """Draws in order, with nothing put back: `drawn({"red": 3, "blue": 2}, 2)`."""
    counts = Counter(bag)
    if times > counts.total():
        raise Problem(ERRORS.message("probability.too_few", n=times, held=counts.total()))
    return _paths(lambda path: Distribution(counts - Counter(path)), times)


def _paths(stage: Callable[[tuple[T, ...]], Distribution[T]], times: int) -> Distribution[tuple[T, ...]]:
    """A tree of so many stages: multiply along each path."""
    paths: dict[tuple[T, ...], Fraction] = {(): Fraction(1)}
    for _ in range(times):
        paths = {
            (*path, outcome): chance * branch
            for path, chance in paths.items()
            for outcome, branch in stage(path).items()
        }
    return Distribution(paths)


def _exact(value: Number) -> Fraction | int:
    """0.8 means 4/5, though a float cannot hold that."""
    return Fraction(str(value)) if isinstance(value, float) else value


def _test(event: Event[T]) -> Callable[[T], object]:
    if isinstance(event, str):  # or "red" would hold "r", "e" and "d"
        return lambda outcome: outcome == event
    if not callable(event) and not isinstance(event, Container):
        raise Problem(ERRORS.message("probability.event", event=repr(event)))
    return event if callable(event) else event.__contains__


def _weighed(space: Space[T], given: Event[T] | None) -> Iterator[tuple[T, Fraction | int]]:
    kept = (lambda outcome: True) if given is None else _test(given)
    for outcome, weight in space.items() if isinstance(space, Mapping) else ((each, 1) for each in space):
        if weight < 0:
            raise Problem(ERRORS.message("probability.negative", outcome=repr(outcome)))
        if kept(outcome):
            yield outcome, _exact(weight)


def _total(weights: list[tuple[T, Fraction | int]], given: Event[T] | None) -> Fraction | int:
    if total := sum(weight for _, weight in weights):
        return total
    raise Problem(ERRORS.message("probability.empty" if given is None else "probability.impossible"))
