"""An experiment's results in words, for the page, the lessons and the command alike."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, log10
from typing import Any

from babel.numbers import format_decimal

from chalkboard.lab.bench import FLAG, Setup, habits_of
from chalkboard.lab.plan import LETTERS, Plan
from chalkboard.lab.runs import Results
from chalkboard.lab.tally import Tally
from games.stats import Estimate, Sample, Share, Verdict, difference, verdict
from games.text import LOCALES, Text, percent, rounded

MIN_FOR_INTERVAL = 10


@dataclass(frozen=True)
class Finding:
    against: str  # "a": B against A. "equal_share": one seat's part of the outright wins against 1/players
    gap: Estimate
    verdict: Verdict

    @property
    def way(self) -> str:
        return "more" if self.gap.value > 0 else "less"


def finding(plan: Plan, results: Results) -> Finding | None:
    """Only at the planned end: someone who stops when the gap looks big will find gaps that are not there."""
    if results.trials != plan.trials:
        return None
    first: Sample
    second: Sample | float
    if len(plan.setups) == 2:
        against, (second, first) = "a", results.trace[-1]
    else:
        tally, players = results.tallies[0], plan.seats
        outright = tally.trials - tally.shared - tally.unwon
        if plan.measure != "wins" or players == 1 or not outright:
            return None
        against, first, second = "equal_share", Share(tally.wins(plan.seat), outright), 1 / players
    return Finding(against, difference(first, second), verdict(first, second))


def places(margin: float) -> int:
    """Enough decimal places to tell the ends of an interval apart."""
    return min(3, max(1, ceil(-log10(margin)))) if margin > 0 else 1


def fixed(value: float, lang: str, digits: int) -> str:
    """With its zeros kept, so that the figures of an interval line up."""
    return format_decimal(rounded(value, digits), "#,##0." + "0" * digits, locale=LOCALES[lang])


@dataclass(frozen=True)
class Report:
    plan: Plan
    lang: str
    question: str | None = None  # the ready question that the reader was shown

    @property
    def t(self) -> Text:
        return self.plan.bench.words(self.lang)

    # The set-ups

    def bot(self, name: str) -> str:
        if habits := habits_of(name):
            return ", ".join(self.t(f"habit.{habit}") for habit in habits)
        return self.t(f"bot.{name}")

    def rule(self, name: str, value: str) -> str:
        key = f"knob.{name}.{value}"
        return self.t(key if key in self.t else f"knob.{name}.label")

    def describe(self, setup: Setup) -> list[str]:
        t, bots, bench = self.t, setup.bots, self.plan.bench
        if all(len(set(each.bots)) == 1 for each in self.plan.setups):
            who = [t("everyone", n=len(bots), bot=self.bot(bots[0]))]
        else:
            who = [t("seated", n=seat + 1, bot=self.bot(bot)) for seat, bot in enumerate(bots)]
        unusual = {name for s in self.plan.setups for name, v in s.rules.items() if v != bench.knobs[name][0]}
        shown = [
            name for name, v in setup.rules.items() if name in bench.main or (name in unusual and v != "0")
        ]
        return [*who, *(self.rule(name, setup.rules[name]) for name in shown)]

    def differences(self) -> list[str]:
        """Everything in which B is not A."""
        t, (a, b) = self.t, self.plan.setups
        changed = [t("players")] * (len(a.bots) != len(b.bots))
        seats = [seat for seat, (x, y) in enumerate(zip(a.bots, b.bots, strict=False)) if x != y]
        changed += [t("strategy_of", n=seat + 1) for seat in seats]
        return changed + [t(f"knob.{name}.label") for name in a.rules if a.rules[name] != b.rules[name]]

    def count(self, n: int) -> str:
        units = {self.plan.bench.unit(setup) for setup in self.plan.setups}
        return self.t("count.round" if units == {"round"} else "count.game", n=n)

    @property
    def _whose(self) -> dict[str, Any]:
        """The fields that name a player's wins. They say "outright" only where a win can be shared."""
        shares = any(map(self.plan.bench.shares_wins, self.plan.setups))
        words = {"outright": f" {self.t('outright')}" * shares, "sole": f"{self.t('sole')} " * shares}
        return {"n": self.plan.seat + 1, **words}

    def measure(self, measure: str | None = None, kind: str = "measure") -> str:
        measure = measure or self.plan.measure
        if measure == "length":
            measure = f"length.{self.plan.bench.unit(self.plan.setups[0])}"
        return self.t(f"{kind}.{measure}", **self._whose)

    # The figures

    def figures(self, sample: Sample) -> list[str]:
        """The value and the two ends of its interval."""
        estimate = sample.estimate()
        if isinstance(sample, Share):
            digits = places(100 * estimate.margin)
            return [
                f"{fixed(100 * x, self.lang, digits)}%"
                if 0.001 < x < 0.999
                else percent(x, self.lang, digits)
                for x in estimate
            ]
        return [fixed(value, self.lang, places(estimate.margin)) for value in estimate]

    def signed(self, gap: Estimate) -> list[str]:
        scale = 100 if self.plan.measure == "wins" else 1
        digits = places(scale * gap.margin)
        while digits < 4 and any(x and not rounded(scale * x, digits) for x in (gap.low, gap.high)):
            digits += 1  # the verdict turns on which side of zero an end lies
        signs = ["" if not rounded(scale * x, digits) else "−" if x < 0 else "+" for x in gap]
        return [sign + fixed(abs(scale * x), self.lang, digits) for sign, x in zip(signs, gap, strict=True)]

    def outcomes(self, tally: Tally, players: int) -> Iterator[tuple[str, Share]]:
        """Every way that a game can end, so the shares add up to the whole."""
        for seat in range(players):
            yield self.t("player", n=seat + 1), Share(tally.wins(seat), tally.trials)
        for name, times in (("shared", tally.shared), ("unwon", tally.unwon)):
            if times:
                yield self.t(name), Share(times, tally.trials)

    # The verdict

    def guess(self, choice: str) -> str:
        """A prediction about two set-ups, in a ready question's own words."""
        question, way = self.question, {"a": "less", "b": "more"}.get(choice)
        return self.t(f"question.{question}.{way}" if question and way else f"guess.{choice}")

    def answer(self, found: Finding) -> str:
        """The verdict in the words of a ready question, or of the one rule that was switched on or off."""
        t, question = self.t, self.question
        if question is None:
            return self._effect_of_rule(found)
        if found.verdict == "luck":
            return t(f"question.{question}.luck")
        key, yes = f"question.{question}.{found.way}", self.plan.bench.questions[question].yes
        claim = t(f"{key}_by", by=self.signed(found.gap)[0].lstrip("+−")) if f"{key}_by" in t else t(key)
        reply = "plain" if yes is None else "yes" if yes == found.way else "no"
        return t(f"answer.{found.verdict}.{reply}", claim=claim)

    def _effect_of_rule(self, found: Finding) -> str:
        a, b = self.plan.setups[0], self.plan.setups[-1]
        changed = [name for name in a.rules if a.rules[name] != b.rules[name]]
        if a.bots != b.bots or len(changed) != 1 or self.plan.bench.knobs[changed[0]] != FLAG:
            return ""
        rule = self.t(f"knob.{changed[0]}.label")
        if found.verdict == "luck":
            return self.t("effect.luck", rule=rule)
        way = "more" if (found.way == "more") == (b.rules[changed[0]] == "1") else "less"
        claim = self.t(f"effect.{self.plan.measure}.{way}", rule=rule, **self._whose)
        return self.t(f"answer.{found.verdict}.plain", claim=claim)

    def headline(self, found: Finding) -> str:
        if found.verdict == "luck":
            return self.t(f"verdict.luck.{found.against}")
        subject = self.plan.measure if found.against == "a" else found.against
        claim = self.t(f"claim.{subject}.{found.way}", **self._whose)
        return self.t(f"verdict.{found.verdict}.headline", claim=claim)

    def gap(self, found: Finding) -> str:
        value, low, high = self.signed(found.gap)
        key = found.against if found.against != "a" else "points" if self.plan.measure == "wins" else "plain"
        return self.t(f"gap.{key}", value=value, low=low, high=high, of=self.plan.seats, **self._whose)

    def reasons(self, found: Finding) -> Iterator[str]:
        t = self.t
        yield t(f"verdict.{found.verdict}.why")
        if found.against == "equal_share":
            yield t("cause.seat" if len(set(self.plan.setups[0].bots)) == 1 else "cause.seat_and_bot")
        else:
            changed = self.differences()
            yield t(f"cause.{('none', 'one', 'many')[min(len(changed), 2)]}", what="; ".join(changed))

    def letters(self) -> str:
        return LETTERS[: len(self.plan.setups)]
