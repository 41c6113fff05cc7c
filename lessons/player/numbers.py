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
    r" ?(?P<percent>%|per ?cent|процент\w*)?(?P<unit> ?[^\W\d]+(?: [^\W\d]+)?)?"
)
_SCALES = {
    re.compile(r"hundreds?|сот\w*"): 100,
    re.compile(r"k|thousands?|тыс\w*"): 1000,
    re.compile(r"m|millions?|млн|миллион\w*"): 10**6,
    re.compile(r"bn|billions?|млрд|миллиард\w*"): 10**9,
}
_HEDGE = re.compile(r"^(?:about|roughly|approximately|около|примерно|[~≈=]) ?")


def readings(typed: str, *, chance: bool) -> list[Fraction]:
    """Every value that the text can mean, the likeliest first; none if it is not a number.

    "1,240" has two readings. For a chance, a bare number above 1 is a percentage. A word after the
    number, such as "cards", is ignored, unless it is one like "thousand".
    """
    if len(typed) > MAX_LENGTH:
        return []
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", typed)
    text = " ".join(unicodedata.normalize("NFKC", spaced).lower().split())
    form = _FORM.fullmatch(_HEDGE.sub("", text.replace("⁄", "/").replace("−", "-")).removesuffix("."))
    if form is None:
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
    if form["percent"]:
        values = [value / 100 for value in values]
    elif chance and not form["bottom"]:
        values = [value / 100 if value > 1 else value for value in values]
    return [-value if form["minus"] else value for value in values]


def _decimals(text: str) -> list[Fraction]:
    text, values = text.strip(), []
    if grouped := re.fullmatch(r"([1-9]\d{0,2}([ ,.'])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", text):
        values.append(Fraction(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"))
    if re.fullmatch(r"\d+|\d*[.,]\d+", text):
        values.append(Fraction(text.replace(",", ".")))
    return values
