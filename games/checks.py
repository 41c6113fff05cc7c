"""Checks on the options of `new_game`. Each returns the value, or raises BadOption naming it."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from numbers import Integral

from games.errors import ERRORS, BadOption, quoted


def whole(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise BadOption(ERRORS.message("option.whole", name=name, value=quoted(value), low=low, high=high))
    return int(value)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise BadOption(ERRORS.message("option.flag", name=name, value=quoted(value)))
    return value


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        listed = ", ".join(choices)
        raise BadOption(ERRORS.message("option.choice", name=name, value=quoted(value), choices=listed))
    return value


def listed(name: str, value: object) -> tuple[object, ...]:
    if not isinstance(value, list | tuple):
        raise BadOption(ERRORS.message("option.list", name=name, value=quoted(value)))
    return tuple(value)


def known(names: Iterable[str], choices: Collection[str]) -> None:
    for name in names:
        if name not in choices:
            raise BadOption(ERRORS.message("option.unknown", name=quoted(name), choices=", ".join(choices)))
