"""Words and numbers in the reader's language.

A catalog is a pair of files, `text/NAME.en.toml` and `text/NAME.ru.toml`, beside the module that
uses it. An entry is a template whose fields say how to write a value:

    {n}               1,240 or 1 240; a Fraction as 19/54
    {n:card|cards}    the plural form for n; Russian has three: {n:карта|карты|карт}
    {p:%}  {p:%0}     a percentage, to one decimal place or to as many as given
    {x:.2}            a decimal, to that many places
"""

from __future__ import annotations

import string
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

LANGUAGES = ("en", "ru")
PLURAL_FORMS = {"en": ("one", "other"), "ru": ("one", "few", "many")}
LOCALES = {"en": "en_GB", "ru": "ru"}
TIMES = {"en": "×", "ru": "·"}

Number = int | float | Fraction


def language_of(locale: str) -> str:
    """Ours for a browser's or a system's locale, such as ru-RU or Russian_Russia; English by default."""
    return next((lang for lang in LANGUAGES if locale.lower().startswith(lang)), "en")


@cache
def _locale(lang: str) -> Locale:
    return Locale.parse(LOCALES[lang])


def rounded(value: Number, places: int) -> Decimal:
    """Round as at school: halves go away from zero."""
    top, bottom = map(int, Fraction(value).as_integer_ratio())
    whole = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    return Decimal(f"{-whole if top < 0 else whole}e-{places}")


@lru_cache(maxsize=4096)
def number(value: Number, lang: str, places: int = 0) -> str:
    pattern = "#,##0." + "#" * places if places else "#,##0"
    shown = rounded(value, places)
    with localcontext(prec=len(shown.as_tuple().digits) + places + 1):  # by default, 28 digits is the most
        return format_decimal(shown, pattern, locale=_locale(lang))


@lru_cache(maxsize=4096)
def percent(chance: Number, lang: str, places: int = 1) -> str:
    """A chance as a percentage. Only the impossible reads 0%, and only the certain 100%."""
    step = Fraction(1, 10**places)
    shown = rounded(Fraction(chance) * 100, places)
    if shown == 0 and chance > 0:
        return f"<{number(step, lang, places)}%"
    if shown == 100 and chance < 1:
        return f">{number(100 - step, lang, places)}%"
    return f"{number(Fraction(shown), lang, places)}%"


def plural(count: Number, forms: list[str], lang: str) -> str:
    if count != int(count):
        return forms[1]  # 3.5 turns, 3,5 хода
    return forms[_form(int(count), lang)]


@lru_cache(maxsize=1024)
def _form(count: int, lang: str) -> int:
    return PLURAL_FORMS[lang].index(_locale(lang).plural_form(count))


@cache
def _fields(entry: str) -> tuple[tuple[str, str | None, str], ...]:
    return tuple((literal, name, spec or "") for literal, name, spec, _ in string.Formatter().parse(entry))


class Formula(str):
    """Arithmetic. In a text, its × becomes the sign that the language uses."""

    @classmethod
    def product(cls, factors: Iterable[object]) -> Formula:
        return cls(" × ".join(map(str, factors)))


class _Formatter(string.Formatter):
    def __init__(self, lang: str) -> None:
        self.lang = lang

    def fill(self, entry: str, values: Mapping[str, Any]) -> str:
        filled = []
        for literal, name, spec in _fields(entry):
            filled.append(literal)
            if name:
                value = values[name] if name in values else self.get_field(name, (), values)[0]
                filled.append(value if type(value) is str else self.format_field(value, spec))
        return "".join(filled)

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message):
            return value.text(self.lang)
        if isinstance(value, Formula):
            return value.replace("×", TIMES[self.lang])
        if isinstance(value, str):
            return str(value)
        if isinstance(value, list | tuple):
            items = [self.format_field(item, format_spec) for item in value]
            return format_list(items, locale=_locale(self.lang))
        if "|" in format_spec:
            return plural(value, format_spec.split("|"), self.lang)
        if format_spec.startswith("%"):
            return percent(value, self.lang, int(format_spec[1:] or 1))
        if format_spec.startswith("."):
            return number(value, self.lang, int(format_spec[1:]))
        if type(value) is Fraction and value.denominator != 1:
            return f"{value.numerator}/{value.denominator}"
        return number(value, self.lang, 2)


_FORMATTERS = {lang: _Formatter(lang) for lang in LANGUAGES}


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value.strip()


@cache
def read_entries(path: Path) -> dict[str, str]:
    """One language's file, with nested tables joined into dotted keys."""
    return dict(_flatten(tomllib.loads(path.read_text(encoding="utf-8"))))


@dataclass(frozen=True)
class Catalog:
    """`Catalog(__file__, "rules")` reads `text/rules.*.toml` beside the calling module."""

    module_file: str
    name: str

    def __getitem__(self, lang: str) -> Text:
        """The catalog in one language; in English for a language that we lack."""
        return _text(self.module_file, self.name, lang if lang in LANGUAGES else "en")

    def message(self, key: str, /, **values: Any) -> Message:
        return Message(self, key, tuple(values.items()))


@cache
def _text(module_file: str, name: str, lang: str) -> Text:
    return Text(lang, read_entries(Path(module_file).parent / "text" / f"{name}.{lang}.toml"))


@dataclass(frozen=True)
class Text:
    """A catalog in one language: `text("drew", name="Bo", n=2)`."""

    lang: str
    entries: Mapping[str, str]

    def __call__(self, key: str, /, **values: Any) -> str:
        entry = self.entries[key]
        return _FORMATTERS[self.lang].fill(entry, values) if "{" in entry else entry

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    @property
    def times(self) -> str:
        return TIMES[self.lang]


@dataclass(frozen=True)
class Message:
    """Something to say, in a language that is not chosen yet. Its values may be messages too."""

    catalog: Catalog
    key: str
    values: tuple[tuple[str, Any], ...] = ()
    _said: dict[str, str] = field(default_factory=dict, init=False, repr=False, compare=False)

    def text(self, lang: str) -> str:
        if lang not in self._said:
            self._said[lang] = self.catalog[lang](self.key, **dict(self.values))
        return self._said[lang]
