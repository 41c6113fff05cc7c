"""How a player chooses, in the few numbers that Bayes' rule needs.

A bot's numbers are not written down: the real bot is dealt trial hands, and we count what it does.
So any bot will do, and one that changes is followed. A person gets a plain model instead.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from games import checks
from games.core import Bot, Move
from games.errors import BadOption
from games.uno import rules
from games.uno.bots import BOTS
from games.uno.cards import CARDS, COLORS, Card, Cards, deck
from games.uno.formulas import BLUFF_RATE, ODDS, OVERLOOKS
from games.uno.habits import HABITS, Habits
from games.uno.options import Options
from games.uno.position import Event, Phase, Position, WildFour
from games.uno.view import view_of

# The ways in which a card can fit. A "match" is the top card's number or symbol in another colour.
SORTS = NUMBER, ACTION, MATCH, WILD, WILD4 = range(5)
IN_COLOR = (NUMBER, ACTION)

TRIALS, ENOUGH = 96, 24  # a bot that does the same `ENOUGH` times running is taken always to do it
USUALLY = 0.75
TOP = CARDS["red-5"]

Who = str | Bot | None  # a bot or its name; None is a person


def sort_of(card: Card, top: Card, color: str | None) -> int | None:
    """How `card` fits, if it does."""
    if card.color is None:
        return WILD4 if card == "wild4" else WILD
    if card.color == color:
        return NUMBER if card.rank.isdigit() else ACTION
    return MATCH if card.rank == top.rank else None


class Spot(NamedTuple):
    """As much of a player's situation as changes how our bots choose."""

    held: int = 5  # cards, before the move
    next_holds: int = 5
    duel: bool = False
    stacking: bool = False
    owing: bool = False  # a Wild Draw Four awaits an answer
    wary: bool = False  # the next player has challenged before

    def rounded(self) -> Spot:
        """Like situations share their trials."""
        held = max(self.held, 2) if self.held < 4 else 4 if self.held < 6 else 7
        return self._replace(held=held, next_holds=self.next_holds if self.next_holds < 3 else 5)

    def coarse(self) -> Spot:
        return Spot(2 if self.held <= 2 else 5, 1 if self.next_holds == 1 else 4, self.duel, self.stacking)


class Naming(NamedTuple):
    """The chance of naming a colour that the hand lacks, and one that it holds."""

    lacked: float
    held: float
    longer: float  # how many times likelier each further card of that colour makes it


@dataclass(frozen=True)
class Person:
    """Plays any card that fits, but may overlook one; and usually names a colour that they hold."""

    bluff_rate: float

    def holds_back(self, sort: int) -> float:
        return float(OVERLOOKS)

    def prefers(self, sort: int, other: int, spot: Spot) -> float:
        if spot.stacking or WILD4 not in (sort, other) or not {sort, other} & {*IN_COLOR}:
            return 0.5
        return self.bluff_rate if sort == WILD4 else 1 - self.bluff_rate

    def bluffs(self, spot: Spot) -> float:
        return 1.0 if spot.stacking else self.bluff_rate  # with stacking, nobody can challenge

    def names(self, sort: int, spot: Spot) -> Naming:
        return Naming(0.05, 0.4, 2)

    def plans(self) -> bool:
        return False


@dataclass(frozen=True)
class Tested:
    bot: Bot

    def holds_back(self, sort: int) -> float:
        """How often it draws, though it holds a card of this sort."""
        return _share(self.bot, (sort,), Spot(), None)

    def prefers(self, sort: int, other: int, spot: Spot) -> float:
        """Holding one card of each sort, how often it plays the first."""
        if sort >= other:
            return 0.5 if sort == other else 1 - self.prefers(other, sort, spot)
        return _share(self.bot, (sort, other), spot.coarse(), sort)

    def bluffs(self, spot: Spot) -> float:
        """How often it plays a Wild Draw Four when it holds the colour."""
        return _bluffs(self.bot, spot.rounded())

    def names(self, sort: int, spot: Spot) -> Naming:
        return _names(self.bot, sort, Spot(spot.held, spot.next_holds, duel=spot.duel).rounded())

    def plans(self) -> bool:
        """Whether it keeps a number that it holds in two colours, to change colour with later."""
        return _keeps_pairs(self.bot)

    def habits(self, duel: bool = False) -> Habits:
        """The nearest bot that the kernel can play."""
        if isinstance(self.bot, Habits):
            return self.bot
        naming = self.names(WILD, Spot())
        return Habits(
            hold_wilds=self.prefers(NUMBER, WILD, Spot()) > USUALLY,
            longest_color=naming.held > 2 * naming.lacked,
            attack=self.prefers(ACTION, NUMBER, Spot(next_holds=1)) > USUALLY,
            highest_first=self.prefers(ACTION, NUMBER, Spot(duel=duel)) > USUALLY,
            bluff_rate=self.bluffs(Spot()),
            challenge_rate=_challenges(self.bot),
        )


Style = Person | Tested


def styles_of(
    bots: Sequence[Who], players: int, bluff_rate: Fraction | float = BLUFF_RATE
) -> tuple[Style, ...]:
    """A style for each seat. With no `bots`, everyone is a person."""
    if isinstance(bots, str) or len(bots) not in (0, players):
        raise BadOption(ODDS.message("bad.bots", n=players))
    if not 0 <= bluff_rate <= 1:
        raise BadOption(ODDS.message("bad.rate"))
    named: dict[str, Bot] = {**HABITS, **BOTS}
    return tuple(
        Person(float(bluff_rate))
        if who is None
        else Tested(who if callable(who) else named[checks.one_of("bots", who, tuple(named))])
        for who in bots or [None] * players
    )


# Trials, all on a red 5

_OF_SORT = {sort: [card for card in deck() if sort_of(card, TOP, "red") == sort] for sort in (*SORTS, None)}
_OTHERS = [card for card in deck() if card.color]


@lru_cache(maxsize=4096)
def _share(bot: Bot, sorts: tuple[int, ...], spot: Spot, wanted: int | None) -> float:
    """With one card of each of `sorts`, and nothing else that fits: how often it plays the `wanted` sort."""

    def hand(rng: Random) -> list[Card]:
        fitting = [rng.choice(_OF_SORT[sort]) for sort in sorts]
        return fitting + rng.sample(_OF_SORT[None], spot.held - len(sorts))

    return _rate(_sort_played(words) == wanted for _, words in _trials(bot, spot, hand, TRIALS))


@lru_cache(maxsize=4096)
def _bluffs(bot: Bot, spot: Spot) -> float:
    def hand(rng: Random) -> list[Card]:
        while True:
            rest = rng.sample(_OTHERS, spot.held - 1)
            if any(card.color == TOP.color for card in rest):
                return [CARDS["wild4"], *rest]

    return _rate(
        (_sort_played(words) == WILD4 for _, words in _trials(bot, spot, hand, 3 * TRIALS)), 4 * ENOUGH
    )


@lru_cache(maxsize=4096)
def _names(bot: Bot, sort: int, spot: Spot) -> Naming:
    """A wild is the only card that fits, so the hand has no red."""

    def hand(rng: Random) -> list[Card]:
        return [_OF_SORT[sort][0], *rng.sample(_OF_SORT[None], spot.held - 1)]

    tally: Counter[tuple[str, bool]] = Counter()
    for cards, words in _trials(bot, spot, hand, TRIALS):
        for color in COLORS:
            count = sum(card.color == color for card in cards)
            for named in {False, color in words}:  # False stands for every colour, named or not
                tally["held" if count else "lacked", named] += 1
                tally["more", named] += max(count - 1, 0)
                tally["other", named] += (spot.held - 1 - count) * bool(count)
    lacked, held = (tally[kind, True] / tally[kind, False] for kind in ("lacked", "held"))
    named_odds, usual_odds = ((tally["more", n] + 1) / (tally["other", n] + 1) for n in (True, False))
    return Naming(lacked, held, named_odds / usual_odds if spot.held > 2 else 1)


@lru_cache(maxsize=64)
def _keeps_pairs(bot: Bot) -> bool:
    def hand(rng: Random) -> list[Card]:
        paired, single = rng.sample("12346789", 2)
        return [CARDS[text] for text in (f"red-{paired}", f"blue-{paired}", f"red-{single}")]

    trials = _trials(bot, Spot(held=3), hand, TRIALS)
    return _rate([card.rank for card in cards].count(words[-1][-1]) == 1 for cards, words in trials) > USUALLY


@lru_cache(maxsize=64)
def _challenges(bot: Bot) -> float:
    trials = _trials(bot, Spot(owing=True), lambda rng: rng.sample(_OTHERS, Spot().held), TRIALS)
    return _rate(words == ["challenge"] for _, words in trials)


def _sort_played(words: list[str]) -> int | None:
    return sort_of(CARDS[words[1]], TOP, TOP.color) if words[0] == "play" else None


def _rate(happenings: Iterator[bool], enough: int = ENOUGH) -> float:
    seen: list[bool] = []
    for happened in happenings:
        seen.append(happened)
        if len(seen) == enough and len(set(seen)) == 1:
            break
    return sum(seen) / len(seen)


def _trials(
    bot: Bot, spot: Spot, deal: Callable[[Random], list[Card]], count: int
) -> Iterator[tuple[Cards, list[str]]]:
    """Trial hands, each with the words of the bot's move."""
    players, rng, luck = 2 if spot.duel else 4, Random(0), _EvenLuck()
    top, options = CARDS["wild4"] if spot.owing else TOP, Options(players, stacking=spot.stacking)
    table = Position(options, (), (TOP,), (top,), (0,) * players, tuple(range(players)), players - 1, 0)
    table = table._replace(color=TOP.color, called_ahead=True)
    others = ((TOP,) * spot.next_holds, *[(TOP,) * 5] * (players - 2))
    past = [Event("turn_up", cards=(TOP,))] + [Event("challenge", 1, other=0, why="innocent")] * spot.wary
    if spot.owing:
        past.append(Event("play", table.dealer, (top,), 1, color=TOP.color))
        wild4 = None if spot.stacking else WildFour(table.dealer, TOP.color, ())
        table = table._replace(phase=Phase.PENALTY, penalty=rules.PENALTIES["wild4"], wild4=wild4)
    for trial in range(count):
        hand = tuple(deal(rng))[:: 1 if trial % 2 else -1]
        p = rules.show_deal(table._replace(hands=(hand, *others))).noting(*past)
        view = view_of(p, 0, tuple(Move(0, text) for text in rules.decisions(p)))
        yield hand, str(bot(view, luck.at(trial))).split()


class _EvenLuck(Random):
    """Luck that is spread evenly over the trials, so that a hundred of them measure as well as thousands."""

    STEPS = tuple(sqrt(prime) for prime in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31))

    def at(self, trial: int) -> _EvenLuck:
        self.seed(trial)
        self._trial, self._steps = trial + 1, iter(self.STEPS)
        return self

    def random(self) -> float:
        step = next(self._steps, None)
        return super().random() if step is None else self._trial * step % 1

    def choice(self, seq: Any) -> Any:
        return seq[int(self.random() * len(seq))]
