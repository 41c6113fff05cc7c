"""Fit the model's spread to real throws, and say how well the model then describes them.

A list of throws says whether each stone was in, not where it lay, so it can settle only one figure:
the lengthways spread. The sideways spread is kept in the usual proportion to it. The fit uses hits
and failures alone; which way the throws failed is left over, as a fair test of the model.

The interval holds every spread whose log-likelihood is within 1.92 of the best. With all hits or none
there is no best: the one limit is where such a run has a chance of 2.5%, and the skill to play with is
the one that gives it half of the time.

Two checks compare the throws with seeded imitations from the fitted model: the deviance of hits by square
(each imitation is fitted afresh), and the split of failures into line, miss and cauldron. The verdict is
"poor" if they reject the model at 5% between them, "fair" if both pass with 30 throws or more, and
otherwise "unknown". The fit cannot see a habit of throwing short or long, and says nothing about hopping.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import log

import numpy as np

from games.errors import Problem
from games.hopscotch import attempt
from games.hopscotch.courts import SQUARES, START, Court
from games.hopscotch.odds import Landing, clean_chance, throw_chances
from games.hopscotch.options import USUAL_SKILL
from games.hopscotch.race import Array
from games.hopscotch.skill import MAX_SPREAD, MIN_SPREAD, SKILLS, STAND_BACK, Skill
from games.hopscotch.throws import Tally, Throw, by_square, tally
from games.stats import Z
from games.text import Catalog, Message

TEXT = Catalog(__file__, "fit")

SPREADS = range(MIN_SPREAD, MAX_SPREAD + 1)  # all are tried
TRIALS = 1_000  # imitation lists of throws, for each check
SURPRISING = 0.05
FEW = 30  # throws
TINY = 1e-12  # keeps a logarithm finite


def skill_with(spread: int) -> Skill:
    usual = SKILLS[USUAL_SKILL]
    return Skill(max(MIN_SPREAD, round(spread * usual.across / usual.along)), spread, usual.slip)


def _throw(court: Court, square: int, skill: Skill) -> attempt.Throw:
    return attempt.Throw(court, square, START, skill.across, skill.along)


@lru_cache(maxsize=64)
def _logs(court: Court) -> Array:
    """The logarithms of the chances of a hit and of a failure, by square and by spread."""
    skills, aims = list(map(skill_with, SPREADS)), {square: court.centre(square) for square in SQUARES}
    hit = np.array([[clean_chance(_throw(court, n, skill), aims[n]) for skill in skills] for n in SQUARES])
    logs: Array = np.log(np.maximum([hit, 1 - hit], TINY))
    return logs


@dataclass(frozen=True)
class Fit:
    """Spreads are lengthways, in mm for each metre thrown."""

    court: Court
    squares: Mapping[int, Tally]
    spread: int | None  # the likeliest; None if every throw hit, or none did
    low: int | None  # the ends of a 95% interval; None where the throws set no limit
    high: int | None
    skill: Skill  # to play with: the likeliest, or else one that does this half of the time

    def chances(self, square: int) -> Landing:
        return throw_chances(_throw(self.court, square, self.skill), self.court.centre(square))

    @cached_property
    def _counts(self) -> Array:
        """A row for each square that was aimed at: in, line, miss, cauldron."""
        counts = np.array([each.counts for each in self.squares.values()], float)
        if not self.court.has_cauldron:
            counts[:, 2], counts[:, 3] = counts[:, 2:].sum(axis=1), 0
        return counts

    @cached_property
    def _model(self) -> Array:
        return np.maximum([self.chances(square) for square in self.squares], TINY)

    @cached_property
    def squares_check(self) -> float | None:
        """How often throws that obey the model stray this far from their own fit, square by square."""
        if self.spread is None or len(self.squares) < 2:
            return None
        throws = self._counts.sum(axis=1).astype(int)
        imitations = _luck().binomial(throws, self._model[:, 0], (TRIALS, len(throws)))
        hits = np.vstack([self._counts[:, 0], imitations])
        fitted = _likelihoods(self.court, self.squares, hits, throws - hits).max(axis=1)
        perfect = _gain(hits, throws) + _gain(throws - hits, throws)
        return _share_as_far(perfect - fitted)

    @cached_property
    def _failure_shares(self) -> Array:
        shares: Array = self._model[:, 1:] / self._model[:, 1:].sum(axis=1, keepdims=True)
        return shares

    @property
    def expected_failures(self) -> Array:
        """How the model would divide the failures among line, miss and cauldron."""
        expected: Array = self._counts[:, 1:].sum(axis=1) @ self._failure_shares
        return expected

    @cached_property
    def failures_check(self) -> float | None:
        """How often failures that obey the model are divided at least as unlike its forecast."""
        if self.spread is None:
            return None
        luck, failures = _luck(), self._counts[:, 1:]
        imitations = sum(
            luck.multinomial(int(count), shares, TRIALS)
            for count, shares in zip(failures.sum(axis=1), self._failure_shares, strict=True)
        )
        return _share_as_far(_gain(np.vstack([failures.sum(axis=0), imitations]), self.expected_failures))

    @property
    def verdict(self) -> str:
        """One of "poor", "unknown" and "fair". Few throws can refute the model, but cannot support it."""
        checks = [check for check in (self.squares_check, self.failures_check) if check is not None]
        if any(check < SURPRISING / len(checks) for check in checks):
            return "poor"
        return "fair" if len(checks) == 2 and self._counts.sum() >= FEW else "unknown"

    @property
    def headline(self) -> Message:
        return self._spread_as("spread")

    @property
    def brief(self) -> Message:
        """The spread and its interval, short enough for a table."""
        return self._spread_as("brief")

    def _spread_as(self, form: str) -> Message:
        if not self.low and not self.high:
            key = "no_limit"
        elif self.spread is None:
            key = "all_in" if self.high else "none_in"
        else:
            key = "between" if self.low and self.high else "below" if self.high else "above"
        spread, low, high = ((value or 0) / 10 for value in (self.spread, self.low, self.high))
        return TEXT.message(f"{form}.{key}", spread=spread, low=low, high=high)

    def account(self) -> Iterator[Message]:
        """How well the model fits, and what it takes for granted, a paragraph at a time."""
        yield TEXT.message(f"verdict.{self.verdict}")
        if self.squares_check is not None:
            expected = self._counts.sum(axis=1) * self._model[:, 0]
            worst = int(abs(self._counts[:, 0] - expected).argmax())
            square = list(self.squares)[worst]
            values = {"square": square, "hits": self.squares[square].hits, "expected": expected[worst]}
            yield TEXT.message("check.squares", share=self.squares_check, **values)
        if self.failures_check is not None:
            seen, forecast = self._counts[:, 1:].sum(axis=0).tolist(), self.expected_failures.tolist()
            yield TEXT.message("check.failures", share=self.failures_check, seen=seen, expected=forecast)
        if not self.court.has_cauldron and any(each.counts[3] for each in self.squares.values()):
            yield TEXT.message("no_cauldron")
        yield TEXT.message("assumes", back=STAND_BACK // 10)

    def to_dict(self) -> dict[str, object]:
        return {
            "spread": self.spread,
            "interval": [self.low, self.high],
            "across": self.skill.across,
            "along": self.skill.along,
        }


def fit(throws: Iterable[Throw], court: Court) -> Fit:
    """The spread under which these hits and failures are likeliest, with every spread that comes near it."""
    squares = {square: tally(group) for square, group in by_square(throws).items()}
    if not squares:
        raise Problem(TEXT.message("no_throws"))
    hits = np.array([each.hits for each in squares.values()], float)
    failures = np.array([each.throws for each in squares.values()]) - hits
    likelihood = _likelihoods(court, squares, hits, failures)
    if hits.any() and failures.any():
        best, least = int(likelihood.argmax()), float(likelihood.max()) - Z**2 / 2
        spread = SPREADS[best]
    else:  # ever smaller, or ever larger, spreads fit better still
        best = int(abs(likelihood - log(0.5)).argmin())
        least = min(log(SURPRISING / 2), float(likelihood.max()))
        spread = None
    near = np.flatnonzero(likelihood >= least)
    low, high = SPREADS[near[0]], SPREADS[near[-1]]
    ends = (low if low > MIN_SPREAD else None, high if high < MAX_SPREAD else None)
    return Fit(court, squares, spread, *ends, skill_with(SPREADS[best]))


def _likelihoods(court: Court, squares: Iterable[int], hits: Array, failures: Array) -> Array:
    """For each spread, the logarithm of the chance of these throws."""
    hit, failure = _logs(court)[:, [square - 1 for square in squares]]
    total: Array = np.hstack([hits, failures]) @ np.vstack([hit, failure])
    return total


def _gain(counts: Array, expected: Array) -> Array:
    """The sum, along each row, of count × log(count / expected)."""
    total: Array = (counts * np.log(np.maximum(counts, TINY) / expected)).sum(axis=1)
    return total


def _share_as_far(distances: Array) -> float:
    """The first distance is the real throws', and counts as one of the trials."""
    return float((distances >= distances[0] - 1e-9).mean())


def _luck() -> np.random.RandomState:
    """NumPy has frozen this generator, so the same throws always get the same verdict."""
    return np.random.RandomState(0)
