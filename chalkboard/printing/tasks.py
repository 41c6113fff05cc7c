"""The figures of each lesson's paper task. They join the lesson's own, for its `plan` catalog."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from itertools import count, permutations
from math import comb, factorial, log2, prod, sqrt
from typing import Any

from chalkboard.player import Lesson
from chalkboard.printing.blocks import TEXT
from games.cluedo.cards import SMALL_CAST
from games.cluedo.detective.notes import Position
from games.cluedo.odds import at_least, ways_to_roll
from games.hopscotch.race import win_chances
from games.text import percent
from games.uno.cards import CARDS, Cards, fitting, points
from games.uno.odds import CHALLENGE_ABOVE, bluff_share, challenge_cost, none_of
from lessons.cluedo import mystery
from lessons.cluedo.c4.cases import Case
from lessons.cluedo.c6.asking import NOTES
from lessons.hopscotch.h1.evidence import CLAIMS
from lessons.uno.u2 import FOX_LEFT, OWL_LEFT

Figures = dict[str, Any]
BLANK = r"\_" * 6  # a gap to write in, as Markdown


def figures(lesson: Lesson, lang: str) -> Figures:
    own = _TASKS[lesson.id](lesson, lang) if lesson.id in _TASKS else {}
    return {**lesson.figures, "blank": BLANK, **own}


def _rows(rows: Iterable[Iterable[object]]) -> str:
    return "\n".join(" | ".join(map(str, row)) for row in rows)


def _numbered(answers: Iterable[str]) -> str:
    return "; ".join(f"({n}) {answer}" for n, answer in enumerate(answers, 1))


def _claims(lesson: Lesson, lang: str) -> Figures:
    def words(key: str) -> str:
        return lesson.text[lang](f"sort.claims.{key}")

    return {
        "piles": "; ".join(
            f"**{words(f'pile.{p}')}** ({words(f'means.{p}')})" for p in ("record", "memory", "story")
        ),
        "rows": _rows((f"{n}. {words(f'{c}.claim')}", words(f"{c}.basis")) for n, c in enumerate(CLAIMS, 1)),
        "keys": _numbered(words(f"pile.{pile}").lower() for pile in CLAIMS.values()),
    }


def _survivors(lesson: Lesson, lang: str) -> Figures:
    chances = [Fraction(5, 6) ** n for n in range(1, 5)]
    rare = next(n for n in count(1) if Fraction(5, 6) ** n < Fraction(1, 10))
    return {"rare": rare, "chances": chances, "all_four": chances[-1], "of_twenty": 20 * chances[-1]}


def _squares(lesson: Lesson, lang: str) -> Figures:
    disc, widths = 2, (4, 5, 10)
    return {
        "disc": disc,
        "even": disc / (1 - sqrt(1 / 2)),
        "rows": _rows([width] for width in widths),
        "safe": [width - disc for width in widths],
        "chances": [Fraction(width - disc, width) ** 2 for width in widths],
    }


def _race(lesson: Lesson, lang: str) -> Figures:
    """The starter wins all ties and half of the rest."""
    first, second = win_chances([4 / 6] * 3, [0] * 3, 2)
    return {"dice_tie": first - second, "dice_wins": first}


def _deck(lesson: Lesson, lang: str) -> Figures:
    known = lesson.figures
    counts = [known["zeros"], known["sevens"], known["numbered"] - known["zeros"] - known["sevens"]]
    counts += [known["actions"], known["wilds"]]
    missing = known["sevens"] - known["zeros"]
    return {
        "counts": counts,
        "chances": [Fraction(n, known["deck"]) for n in counts],
        "missing": missing,
        "evened": Fraction(known["sevens"], known["deck"] + missing),
    }


def _fits(lesson: Lesson, lang: str) -> Figures:
    def names(cards: Cards) -> list[str]:
        return [card.name.text(lang) for card in cards]

    top = CARDS["green-5"]
    hand = tuple(CARDS[text] for text in ("green-skip", "red-5", "blue-draw2", "yellow-9", "wild"))
    return {
        "top": top.name,
        "rows": _rows([name] for name in names(hand)),
        "fitting": names(tuple(card for card in hand if card in fitting(top, top.color))),
        "worth": [points([card]) for card in hand],
        "total": points(hand),
        "fox_cards": names(FOX_LEFT),
        "owl_cards": names(OWL_LEFT),
    }


def _misses(lesson: Lesson, lang: str) -> Figures:
    stuck = partial(none_of, lesson.figures["fit"], lesson.figures["others"])
    return {
        "chances": [percent(stuck(n), lang) for n in range(1, 8)],
        "rare": next(n for n in count(1) if stuck(n) < Fraction(1, 100)),
    }


def _bluffs(lesson: Lesson, lang: str) -> Figures:
    told = (lesson.text[lang](key, **lesson.figures) for key in ("rule.intro", "rule.costs", "vote.intro"))
    found: Figures = {"setting": "\n\n".join(told)}
    for hand, red in (("small", Fraction(1, 6)), ("big", Fraction(5, 6))):
        found[f"{hand}_counts"] = [24 * (1 - red), 24 * red / 4, 24 * red * 3 / 4]
        found[f"{hand}_share"] = bluff_share(red)
        found[f"{hand}_cost"] = challenge_cost(bluff_share(red))
    rates = (Fraction(n, 100) for n in range(100))
    return {
        **found,
        "even": next(rate for rate in rates if bluff_share(Fraction(5, 6), rate) == CHALLENGE_ABOVE),
    }


def _matches(lesson: Lesson, lang: str) -> Figures:
    def eight_of_ten(p: Fraction) -> Fraction:
        return sum((comb(10, k) * p**k * (1 - p) ** (10 - k) for k in (8, 9, 10)), Fraction())

    bots = "\n".join(f"- {lesson.text[lang](f'guess.bots.{bot}')}." for bot in ("sensible", "random"))
    return {"bots": bots, "by_luck": eight_of_ten(Fraction(1, 2)), "by_skill": eight_of_ten(Fraction(2, 3))}


def _waits(lesson: Lesson, lang: str) -> Figures:
    return {"usual": 1 / Fraction(1, 6), "quick": 1 / Fraction(2, 6)}


def _boxes(lesson: Lesson, lang: str) -> Figures:
    each = lesson.figures["cards"] // 3
    boxes = ((2, 2, 1), (2, 2, 2), (3, 2, 2), (3, 3, 2), (4, 4, 4))
    return {"rows": _rows(boxes), "counts": [prod(box) for box in boxes], "each": each, "most": each**3}


def _named(cards: Iterable[str], lang: str) -> str:
    return ", ".join(mystery.NAMES[card].text(lang) for card in cards)


def _answers(lesson: Lesson, lang: str) -> Figures:
    """You ask, then the Fox answers, then the Owl."""
    t = TEXT[lang]
    hands = {"you": ("green", "rope", "hall"), "fox": ("plum", "dagger", "study")}
    hands["owl"] = ("peacock", "wrench", "lounge")
    questions = (
        ("plum", "wrench", "kitchen"),
        ("mustard", "wrench", "hall"),
        ("peacock", "dagger", "study"),
        ("mustard", "rope", "kitchen"),
    )

    def answer(question: tuple[str, ...]) -> str:
        for rival in ("fox", "owl"):
            if held := [mystery.NAMES[card].text(lang) for card in question if card in hands[rival]]:
                return t(f"task.{rival}_shows", cards=f" {t('task.or')} ".join(held))
        return t("task.nobody")

    return {
        **{f"{player}_hand": _named(hand, lang) for player, hand in hands.items()},
        "rows": _rows([f"{n}. {_named(question, lang)}"] for n, question in enumerate(questions, 1)),
        "keys": _numbered(map(answer, questions)),
    }


def _totals(lesson: Lesson, lang: str) -> Figures:
    ways = ways_to_roll()
    likely = [max(n for n in range(1, 13) if at_least(n, dice) > Fraction(1, 2)) for dice in (2, 1)]
    return {
        "likely": likely,
        "ways": [ways[total] for total in range(lesson.figures["steps"], 13)],
        "seven": at_least(7),
    }


def _clues(notes: Position, lang: str) -> str:
    """The notes that a lesson draws, as a list in words."""
    t = mystery.TEXT[lang]
    told = [f"**{t('holder.hand').rstrip(':')}:** {_named(notes['hand'], lang)}."]
    for event in notes["events"]:
        asks = t(f"asks.{event['by']}", turn=event["turn"]).rstrip(":")
        parts = [f"**{asks}:** {_named(event['cards'], lang)}."]
        parts += [t(f"passes.{player}") for player in event["passed"]]
        if event["card"]:
            parts.append(f"{t('shows.' + event['shown_by'])} {_named([event['card']], lang)}.")
        elif event["shown_by"]:
            parts.append(t(f"hidden.{event['shown_by']}"))
        told.append(" ".join(parts))
    return "\n".join(f"- {line}" for line in told)


def _cast(lang: str) -> str:
    return "; ".join(_named(cards, lang) for cards in SMALL_CAST.values())


def _case(lesson: Lesson, lang: str) -> Figures:
    case = next(p for step in lesson.steps if step.id == "hidden" for p in step.parts if isinstance(p, Case))
    claims = [lesson.text[lang](f"claim.{cell.holder}", card=mystery.NAMES[cell.card]) for cell in case.cells]
    return {
        "cast": _cast(lang),
        "clues": _clues(case.notes, lang),
        "rows": _rows([f"{n}. {claim.replace('**', '')}"] for n, claim in enumerate(claims, 1)),
        "keys": _numbered(TEXT[lang](f"task.{key.verdict}") for key in case.keys),
    }


def _deals(lesson: Lesson, lang: str) -> Figures:
    def left(*suspects: str) -> list[tuple[str, ...]]:
        """A deal lists the envelope's card, then the Fox's, then the others'."""
        return [deal for deal in permutations(suspects) if deal[1] != "plum"]

    def share(card: str, deals: list[tuple[str, ...]]) -> Fraction:
        return Fraction(sum(deal[0] == card for deal in deals), len(deals))

    three = ("plum", "mustard", "green")
    return {
        "all": factorial(len(three)),
        "kept": len(left(*three)),
        "of_four": share("plum", left(*three, "peacock")),
        **{f"{card}_share": share(card, left(*three)) for card in three},
    }


def _halving(lesson: Lesson, lang: str) -> Figures:
    singly = Fraction(sum(min(place, 15) for place in range(1, 17)), 16)  # the last needs no question
    return {
        "cast": _cast(lang),
        "clues": _clues(NOTES, lang),
        "singly": singly,
        "by_halves": log2(16),
        "doubled": log2(32),
    }


_TASKS: dict[str, Callable[[Lesson, str], Figures]] = {
    "H1": _claims,
    "H4": _survivors,
    "H5": _squares,
    "H6": _race,
    "U1": _deck,
    "U2": _fits,
    "U3": _misses,
    "U4": _bluffs,
    "U5": _matches,
    "U6": _waits,
    "C1": _boxes,
    "C2": _answers,
    "C3": _totals,
    "C4": _case,
    "C5": _deals,
    "C6": _halving,
}
