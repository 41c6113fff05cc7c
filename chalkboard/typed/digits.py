"""One number in digits: 1,600 and 1 600, 0,25 and 0·25, 0.333… and 1e-3."""

from __future__ import annotations

import re
from fractions import Fraction

from chalkboard.typed.reading import MAX_DIGITS, Reading, Unreadable

_PARTS = re.compile(r"([^\[…~e]+)(?:\[(\d+)\]|(…)|(~))?(?:e(.+))?")
_GROUPED = re.compile(r"([1-9]\d{0,2}([ ,.'])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,·](\d+))?")
_DECIMAL = re.compile(r"(\d*)(?:[.,·](\d+))?")


def written(text: str, lang: str, second: bool) -> Reading:
    """Its value. Where it has two, `second` asks for the less likely."""
    parts = _PARTS.fullmatch(text)
    assert parts
    digits, period, trails_off, recurs, exponent = parts.groups()
    goes_on = period or trails_off or recurs
    whole, decimals = _either_side(digits, lang, second, bool(goes_on))
    value = Fraction(int(whole + decimals), 10 ** len(decimals))
    if goes_on and decimals:
        period = period or _repeated(decimals) or (recurs and (decimals if second else decimals[-1]))
        if period:
            value += Fraction(int(period), 10 ** len(decimals) * (10 ** len(period) - 1))
        else:
            value = _cut_short(value, len(decimals))
    if exponent:
        if abs(int(exponent)) > MAX_DIGITS:
            raise Unreadable("too_large")
        return Reading(value * Fraction(10) ** int(exponent))
    return Reading(value, len(decimals))


def _either_side(digits: str, lang: str, second: bool, goes_on: bool) -> tuple[str, str]:
    """The digits before the decimal mark, and after it."""
    grouped, decimal = _GROUPED.fullmatch(digits), _DECIMAL.fullmatch(digits)
    if grouped and decimal:  # 1,600 or 1.125. Few write a decimal with a nought at its end
        round_number = digits.endswith("0")
        if grouped[2] == ("," if lang == "ru" else "."):
            thousands = second and round_number
        else:
            thousands = not (second and lang == "ru" and not round_number)
        grouped = grouped if thousands and not goes_on else None
    if grouped:
        return grouped[1].replace(grouped[2], ""), grouped[3] or ""
    if decimal:
        return decimal[1], decimal[2] or ""
    raise Unreadable


def _repeated(decimals: str) -> str:
    """The digits that come twice running at the end: 6 in 0.1666…"""
    found = re.search(r"(\d+?)\1+$", decimals)
    return found[1] if found else ""


def _cut_short(value: Fraction, places: int) -> Fraction:
    """0.3… is a third and 0.142857… a seventh. Any other is taken as far as it goes."""
    step = Fraction(1, 10**places)
    simple = (value + step / 2).limit_denominator({1: 3, 2: 6}.get(places, 13))
    return simple if value <= simple < value + step else value
