"""What a caller wants of a table: the roles that columns can have, and how each is recognised."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from string import ascii_uppercase

from chalkboard.sheets.grid import TEXT
from games.text import LANGUAGES, Catalog, Message

Cells = Mapping[str, str]


@lru_cache(maxsize=8192)
def folded(text: str) -> str:
    """For comparing words: without case, spaces or punctuation, and with е for ё."""
    return "".join(words_in(text))


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold().replace("ё", "е"))


@cache
def aliases(catalog: Catalog, key: str) -> tuple[str, ...]:
    """The words of a catalog's entry, which lists them with commas, in every language."""
    return tuple(word.strip() for lang in LANGUAGES for word in catalog[lang](key).split(","))


def any_of(clues: Iterable[str]) -> re.Pattern[str]:
    """Finds one of these among a heading's `words`. A clue that ends in * may have any ending."""
    patterns = (" ".join(words_in(clue)) + r"\w*" * clue.endswith("*") for clue in clues)
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")


@dataclass(frozen=True)
class Column:
    place: int  # from 0
    heading: str
    values: tuple[str, ...]  # its first few that are not empty
    above: str = ""  # a heading over its own, and over its neighbours'

    @property
    def letter(self) -> str:
        high, low = divmod(self.place, 26)
        return ascii_uppercase[high - 1] * bool(high) + ascii_uppercase[low]

    @property
    def title(self) -> str:
        return f"{self.above} {self.heading}".strip()

    @property
    def words(self) -> str:
        return " ".join(words_in(self.heading))

    def holds(self, fits: Callable[[str], object], skip: Callable[[str], object] | None = None) -> bool:
        """Do most of its values fit?"""
        values = [value for value in self.values if not skip(value)] if skip else self.values
        return bool(values) and 3 * sum(map(bool, map(fits, values))) >= 2 * len(values)


@dataclass(frozen=True)
class Doubt:
    """A guess that is not acted on until the user has given a role to one of its columns."""

    reason: Message
    columns: Sequence[Column]


class _Heading(Message):
    """A column's heading, whose values are its name in each language."""

    def text(self, lang: str) -> str:
        names: dict[str, str] = dict(self.values)
        return names.get(lang, names["en"])


class Layout:
    """`headings` gives each role with the headings that mean it. A subclass may go by more than those."""

    def __init__(self, headings: Mapping[str, Iterable[str]], required: Collection[str]) -> None:
        self.headings = {role: tuple(names) for role, names in headings.items()}
        self.required, self.order = required, tuple(headings)  # the order is that of a table with no headings
        self._roles = {folded(name): role for role, names in self.headings.items() for name in (role, *names)}

    def role_of(self, heading: str) -> str:
        """The role that a heading names outright, or "" for none."""
        return self._roles.get(folded(heading)) or self._roles.get(folded(heading.partition("(")[0]), "")

    def called(self, role: str) -> Message:
        """A role's first heading in Latin letters, and its first in Cyrillic."""
        names = self.headings[role] or (role,)
        russian = next((name for name in names if not name.isascii()), names[0])
        return _Heading(TEXT, "heading", (("en", names[0]), ("ru", russian)))

    def roles(self, columns: Sequence[Column]) -> list[str]:
        """One for each column; "" leaves it unread."""
        return [self.role_of(column.heading) for column in columns]

    def missing(self, columns: Sequence[Column], roles: Sequence[str]) -> list[str]:
        return [role for role in self.required if role not in roles]

    def may_repeat(self, role: str, roles: Sequence[str]) -> bool:
        return False

    def doubts(
        self, columns: Sequence[Column], roles: Sequence[str], rows: Sequence[Cells]
    ) -> Iterable[Doubt]:
        return ()

    def looks_right(self, cells: Cells) -> bool:
        """Is this plainly a row of data, and so no row of headings?"""
        return False


def is_ditto(text: str) -> bool:
    return text.lower() in aliases(TEXT, "ditto")


def carried_down(values: Sequence[str], least: float = 0) -> list[str]:
    """What each cell of a column stands for, if a value may be written once for the rows below it.

    A ditto mark always stands for the value above. A gap does so where that is the table's habit: gaps
    are at least the share `least` of the cells, and no fewer than the values that are written out again.
    """
    again = sum(bool(value) and value == last for last, value in pairwise(values))
    habit = values.count("") >= max(again, least * len(values))
    meant = [""]
    for value in values:
        meant.append(meant[-1] if is_ditto(value) or (habit and not value) else value)
    return meant[1:]
