"""Numbers as learners type them: 1/4, 0.25, 0,25, 25%, "1 in 4" and «1 из 4» are one answer."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction

MAX_LENGTH = 60

_NUMBER = r"(?:\d[\d.,' ]*|[.,]\d+)"
_OVER = r"/|÷|(?:chances? |times? )?(?:out of|in|of)|(?:шанс\w* |раз\w? )?из"
_FORM = re.compile(
    rf"(?P<minus>-)? ?(?:(?P<whole>\d+) (?=\d{{1,2}}/))?(?P<top>{_NUMBER})"
    rf" ?(?:(?:{_OVER}) ?(?P<bottom>{_NUMBER}))?"
    r" ?(?P<percent>%|per ?cent(?:age)?|процент\w*)?(?P<unit> ?[^\W\d]+(?: [^\W\d]+)?)?"
)
_SCALES = {
    re.compile(r"hundreds?|сот\w*"): 100,
    re.compile(r"k|thousands?|тыс\w*"): 1000,
    re.compile(r"millions?|млн|миллион\w*"): 10**6,
    re.compile(r"bn|billions?|млрд|миллиард\w*"): 10**9,
}
_HEDGE = re.compile(
    r"^(?:about|roughly|approximately|over|above|class|square|около|примерно|больше|класс|клетка|[~≈=>]) ?"
)
_SAYINGS = {
    re.compile(r"50 ?(?:[/:–-]|на) ?50|fifty.fifty|(?:a |one )?half|половина|пополам"): "1/2",
    re.compile(r"(?:a |one )?third|(?:одна )?треть"): "1/3",
    re.compile(r"(?:a |one )?quarter|(?:одна )?четверть"): "1/4",
}


def readings(typed: str, *, chance: bool) -> list[Fraction]:
    """Every value that the text can mean, the likeliest first; none if it is not a number.

    "1,240" has two readings. For a chance, a bare number from 1 up is a percentage. For a count,
    "38 of 107" can mean 38, and a percentage means nothing. A word after the number, such as
    "cards", is ignored, unless it is one like "thousand".
    """
    if len(typed) > MAX_LENGTH:
        return []
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", typed)
    text = " ".join(unicodedata.normalize("NFKC", spaced).lower().split())
    text = _HEDGE.sub("", text.replace("⁄", "/").replace("−", "-")).removesuffix(".")
    if chance:
        text = next((meant for saying, meant in _SAYINGS.items() if saying.fullmatch(text)), text)
    form = _FORM.fullmatch(text)
    if form is None or (form["percent"] and not chance and "пункт" not in text and "point" not in text):
        return []
    word = (form["unit"] or "").strip().partition(" ")[0]
    scale = next((scale for words, scale in _SCALES.items() if words.fullmatch(word)), 1)
    bottoms = [n * scale for n in _decimals(form["bottom"])] if form["bottom"] else [Fraction(1, scale)]
    values = [
        int(form["whole"] or 0) + top / bottom
        for top in _decimals(form["top"])
        for bottom in bottoms
        if bottom
    ]
    if not chance:
        if form["bottom"] and not form["whole"]:
            values += [top for top in _decimals(form["top"]) if any(top <= bottom for bottom in bottoms)]
    elif form["percent"]:
        values = [value / 100 for value in values]
    elif not form["bottom"]:
        values = [value for value in values if value <= 1] + [value / 100 for value in values if value >= 1]
    return [-value if form["minus"] else value for value in values]


def _decimals(text: str) -> list[Fraction]:
    text, values = text.strip(), []
    if grouped := re.fullmatch(r"([1-9]\d{0,2}([ ,.'])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", text):
        values.append(Fraction(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"))
    if re.fullmatch(r"\d+|\d*[.,]\d+", text):
        values.append(Fraction(text.replace(",", ".")))
    return values
