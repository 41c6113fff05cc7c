"""The columns that a table of throws can have: what their cells say, and how each is recognised."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from chalkboard.sheets import Column, Layout, aliases, folded
from chalkboard.sheets.layout import Cells, Doubt, any_of, words_in
from chalkboard.sheets.reading import named
from games.hopscotch.courts import RESULTS, SQUARES
from games.text import Catalog

TEXT = Catalog(__file__, "throws")

COLUMNS = ("name", "square", "result")  # that we write
# "hit" is yes or no; each of RESULTS is a number of such throws; a "thrower" is named in its heading.
ROLES = (*COLUMNS, "surname", "count", *RESULTS, "hit", "thrower")
SINGLES = ("result", "hit", "thrower")
OUTCOMES = (*SINGLES, *RESULTS)

_SQUARE = re.compile(  # 3, 3.0, 3E+00, #3, No. 3, square 3, 3rd
    r"(?:(?P<word>[^\W\d]+)\.?)?[ #]*"
    r"(?P<number>[0-9]+(?:[.,][0-9]*)?(?:e[-+]?[0-9]+)?)(?:-?(?:st|nd|rd|th|я|й))?",
    re.IGNORECASE,
)
_NUMBER = re.compile(
    r"(?:[0-9]+|[0-9]{1,3}(?: [0-9]{3})+)(?:[.,]0{1,2}|\.0{4,})?|[0-9](?:\.[0-9]+)?[eE]\+0[0-9]"
)
_SCORE = re.compile(r"([0-9]{1,5}) ?(?:/|of|out of|из) ?([0-9]{1,5})")
_STROKES = {**dict.fromkeys("|Il/\\│✓✔✅𝍷", 1), **dict.fromkeys("卌正𝍸", 5)}


@lru_cache(maxsize=1024)
def square_in(text: str) -> int | None:
    found = _SQUARE.fullmatch(unicodedata.normalize("NFKC", text))
    if not found or folded(found["word"] or "") not in {"", "no", "sq", *said("headings.square")}:
        return None
    number = float(found["number"].replace(",", "."))
    return int(number) if number in SQUARES else None


def result_in(text: str) -> str | None:
    return _results().get(folded(text))


def score_in(text: str) -> tuple[int, int] | None:
    """Hits and throws, from "7/10" or "7 of 10"."""
    found = _SCORE.fullmatch(text)
    return (int(found[1]), int(found[2])) if found and int(found[1]) <= int(found[2]) else None


def count_in(text: str) -> int | None:
    """A whole number, or tally marks. An empty cell or a dash is none at all."""
    if _NUMBER.fullmatch(text):
        number = float(text.replace(" ", "").replace(",", "."))
        return int(number) if number.is_integer() else None
    marks = "" if is_blank(text) else text.replace(" ", "").replace("\ufe0f", "")
    return sum(map(_STROKES.__getitem__, marks)) if set(marks) <= _STROKES.keys() else None


def hit_in(text: str) -> bool | None:
    for answer, key in ((True, "words.yes"), (False, "words.no")):
        if text in aliases(TEXT, key) or folded(text) in said(key):
            return answer
    return None


def is_blank(text: str) -> bool:
    return not text.strip("-–— ")


@lru_cache(maxsize=1024)
def square_over(column: Column) -> int | None:
    """The square that a column's heading names: "Square 3", "3rd square, throw 1", or just "3"."""
    word, words = _clue("square").pattern, re.sub(r"(?<=\D)(?=\d)", " ", " ".join(words_in(column.title)))
    found = re.search(rf"{word} +(?:no +)?(\d+)\b|\b(\d+) ?(?:st|nd|rd|th|я|й) {word}", words)
    if found:
        return square_in(found[1] or found[2])
    return None if _clue("attempt").search(words) else square_in(column.above) or square_in(column.heading)


@cache
def said(key: str) -> frozenset[str]:
    return frozenset(map(folded, aliases(TEXT, key))) - {""}


@cache
def _clue(key: str) -> re.Pattern[str]:
    return any_of(aliases(TEXT, f"clues.{key}"))


@cache
def _results() -> dict[str, str]:
    return {word: result for result in RESULTS for word in said(f"words.{result}")}


def _is_outcome(text: str) -> bool:
    return bool(result_in(text) or score_in(text))


def _is_count(text: str) -> bool:
    return count_in(text) is not None


def _is_yes_or_no(column: Column) -> bool:
    return bool(column.values) and all(
        is_blank(value) or hit_in(value) is not None for value in column.values
    )


def _is_numbered(column: Column) -> bool:
    """One of a run of columns, such as "Throw 2", "2nd" or "Square 2"."""
    return bool(re.search(r"\d", column.title) or _clue("ordinal").search(column.words))


def _stem(column: Column) -> str:
    return _clue("ordinal").sub("", re.sub(r"\d+(?:st|nd|rd|th)?", "", " ".join(words_in(column.title))))


class ThrowColumns(Layout):
    def __init__(self) -> None:
        super().__init__({role: aliases(TEXT, f"headings.{role}") for role in ROLES}, ("square", "result"))
        self.order = COLUMNS

    def roles(self, columns: Sequence[Column]) -> list[str]:
        roles = [self._role(column) for column in columns]
        runs = {
            _stem(c): role
            for c, role in zip(columns, roles, strict=True)
            if role in SINGLES and _is_numbered(c)
        }
        for n, column in enumerate(columns):  # one of a run is a result too, however badly it is filled in
            if not roles[n] and _is_numbered(column) and _stem(column) in runs:
                roles[n] = runs[_stem(column)]
        plain = {role for column, role in zip(columns, roles, strict=True) if self._is_plain(column, role)}
        for n, column in enumerate(columns):
            if roles[n] in plain and not self._is_plain(column, roles[n]):
                roles[n] = ""  # "Teacher's name" beside "Name", or "Prediction" beside "Result"
        if "name" not in roles and "surname" in roles:
            roles[roles.index("surname")] = "name"
        guessed = [n for n, c in enumerate(columns) if roles[n] == "result" and "result" not in plain]
        if len(guessed) > 1 and "name" not in roles:
            roles = ["thrower" if n in guessed else role for n, role in enumerate(roles)]
        return self._without_sums(columns, roles)

    def _role(self, column: Column) -> str:
        """Its heading may say so outright. Otherwise its words and its values must agree."""
        role, words = self.role_of(column.heading), column.words
        if role in COLUMNS or role == "surname":
            return role
        first = column.values[0] if column.values else ""
        if self.role_of(first) in ("square", "result") and not role:
            return ""  # the real heading is lower down
        if column.holds(_is_outcome, is_blank) or (_is_numbered(column) and _is_outcome(first)):
            return "result"
        if _is_numbered(column) and _clue("attempt").search(words) and _is_yes_or_no(column):
            return "hit"
        if "%" in column.heading or _clue("share").search(words):
            return ""
        tallied = role if role in RESULTS else next((r for r in RESULTS[::-1] if _clue(r).search(words)), "")
        if tallied and (role or column.holds(_is_count) or _is_yes_or_no(column)):
            return tallied
        if role:
            return role
        if _clue("square").search(words) and column.holds(square_in):
            return "square"
        if _clue("count").search(words) and column.holds(_is_count):
            return "count"
        if column.holds(lambda value: not value[0].isdigit() and "@" not in value):
            return next((role for role in ("surname", "name") if _clue(role).search(words)), "")
        return ""

    def _is_plain(self, column: Column, role: str) -> bool:
        """Is the role more than a guess? A form's question is as good as a heading."""
        if role in SINGLES and (not column.heading or _is_numbered(column)):
            return True
        if role in ("result", *RESULTS):
            return role != "result" or bool(self.role_of(column.heading))
        return bool(column.values and (self.role_of(column.heading) or column.heading.endswith("?")))

    def _without_sums(self, columns: Sequence[Column], roles: list[str]) -> list[str]:
        """Columns that add up other columns are not counted again."""

        def having(*wanted: str) -> list[Column]:
            return [column for column, role in zip(columns, roles, strict=True) if role in wanted]

        def give(role: str, to: Sequence[Column]) -> list[str]:
            return [role if column in to else old for column, old in zip(columns, roles, strict=True)]

        if "square" not in roles and any(map(square_over, having(*OUTCOMES))):
            roles = give("", [column for column in having(*OUTCOMES, "count") if not square_over(column)])
        singles = having(*SINGLES)
        if any(column.values for column in singles) or "in" not in roles:
            scored = any(score_in(value) for column in singles for value in column.values)
            sums = having(*RESULTS, "count") if len(singles) > 1 or scored else having(*RESULTS)
            return give("", sums) if singles else roles
        roles = give("", [column for column in having("count") if not column.holds(_is_count)])
        match having(*RESULTS):
            case [hits] if _is_yes_or_no(hits) and not ("count" in roles and hits.holds(_is_count)):
                return give("hit", [hits])
        return roles

    def missing(self, columns: Sequence[Column], roles: Sequence[str]) -> list[str]:
        outcomes = [column for column, role in zip(columns, roles, strict=True) if role in OUTCOMES]
        has_square = "square" in roles or (outcomes and all(map(square_over, outcomes)))
        # Hits alone, or failures alone, would give a frequency that is not the thrower's.
        has_result = {*SINGLES} & {*roles} or ("in" in roles and {"count", "line", "miss"} & {*roles})
        return ["square"] * (not has_square) + ["result"] * (not has_result)

    def may_repeat(self, role: str, roles: Sequence[str]) -> bool:
        """Several squares must each be followed by what happened there."""
        if role == "square":
            order = "".join("s" if each == "square" else "o" * (each in OUTCOMES) for each in roles)
            return bool(re.fullmatch("(so+)+", order))
        return role in SINGLES or (
            role in (*RESULTS, "count") and "in" in roles and roles.count("square") != 1
        )

    def doubts(
        self, columns: Sequence[Column], roles: Sequence[str], rows: Sequence[Cells]
    ) -> Iterator[Doubt]:
        singles = [
            c for c, role in zip(columns, roles, strict=True) if role in ("result", "thrower") and c.values
        ]
        ticked = [column for column, role in zip(columns, roles, strict=True) if role == "hit"]
        if ticked and not any(hit_in(value) is False for column in ticked for value in column.values):
            yield Doubt(TEXT.message("doubt.ticks"), ticked)
        if len({c.heading for c in singles if c.heading and not _is_numbered(c)}) > 1:
            yield Doubt(TEXT.message("doubt.several", columns=tuple(map(named, singles[:10]))), singles)
        if "square" not in roles and (bare := [c for c in singles if c.title.isdigit()]):
            yield Doubt(TEXT.message("doubt.squares", columns=tuple(map(named, bare[:10]))), bare)
        if not {"name", "surname", "thrower"} & {*roles}:
            for column, role in zip(columns, roles, strict=True):
                if not role and not _clue("other").search(column.words) and column.holds(_could_be_a_name):
                    yield Doubt(TEXT.message("doubt.names", column=named(column)), [column])
        kinds = [(row["name"], row["surname"], row["square"], row["result"]) for row in rows]
        each_once = len(set(kinds)) == len(kinds)  # as in a table of counts
        for column, role in zip(columns, roles, strict=True) if len(singles) == 1 else ():
            if role == "count":  # "Total throws" may be the thrower's, written on each of their rows
                unsure = not each_once and bool(_clue("whole").search(column.words))
            else:
                unsure = (
                    each_once
                    and "count" not in roles
                    and not role
                    and not self.role_of(column.heading)
                    and _could_be_counts(column)
                )
            if unsure:
                yield Doubt(TEXT.message("doubt.count", column=named(column)), [column])

    def looks_right(self, cells: Cells) -> bool:
        return bool(square_in(cells["square"]) and (result_in(cells["result"]) or cells["in"].isdigit()))


def _could_be_a_name(text: str) -> bool:
    return text.istitle() and folded(text).isalpha() and not result_in(text)


def _could_be_counts(column: Column) -> bool:
    """Small whole numbers that are not just the rows' own, under a heading that does not explain them."""
    if _clue("other").search(column.words) or not column.holds(_is_count):
        return False
    counts = [count_in(value) or 0 for value in column.values]
    numbered = all(count in (last + 1, 1) for last, count in pairwise(counts))
    return 1 < max(counts) <= 1000 and not (numbered and counts[0] <= 1)


LAYOUT = ThrowColumns()
