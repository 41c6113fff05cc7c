"""Numbers as learners type them: 1/4, 0,25, 25%, "one in four" and 1 − 3/4 are one answer.

`words.py` turns the words of both languages into signs, `answer.lark` says how signs combine, and
`arithmetic.py` works the value out exactly. What none of them knows is refused, never passed over.
"""

from __future__ import annotations

import re
from fractions import Fraction

from chalkboard.typed.reading import MAX_LENGTH, TEXT, Reading
from games.errors import Problem, quoted

__all__ = ["MAX_LENGTH", "Reading", "called_out", "read", "readings"]

# A space between two numbers, other than those in "33 1/3%" and "1 600".
_GAP = re.compile(r"(?<=[\d%½-¾¼⅐-⅞²³⁴-⁹])(?<!^\d(?= \d00\b))\s+(?=[.,]?\d|[¼-¾⅐-⅞])(?!\d/\d ?%)")


def read(
    typed: str, *, chance: bool, lang: str = "en", above: bool = False, centimetres: bool = False
) -> list[Reading]:
    """What the text can mean: one reading, or two with the likelier first. A Problem says why there is none.

    With `above`, "more than 1/3" names the threshold 1/3. With `centimetres`, "3.5 m" is 350.
    """
    from chalkboard.typed.arithmetic import (
        meanings,  # so that no page waits for the parser until it is needed
    )

    if not (typed := typed.strip()):
        raise Problem(TEXT.message("empty"))
    if len(typed) > MAX_LENGTH:
        raise Problem(TEXT.message("too_long", given=quoted(typed), n=MAX_LENGTH))
    return list(meanings(typed, chance, lang, above, centimetres))


def readings(typed: str, *, chance: bool, lang: str = "en") -> list[Fraction]:
    """The exact value of a typed answer: none if it is no number, and two only where both are honest.

    For a chance, a bare number from 1 up is a percentage. For a count, "38 of 107" is 38.
    """
    try:
        return [reading.value for reading in read(typed, chance=chance, lang=lang)]
    except Problem:
        return []


def called_out(typed: str, *, chance: bool, lang: str = "en") -> list[str]:
    """The answers in a list. A semicolon or a line's end parts them, as does a comma before a space.

    So does a space between two numbers, unless the list has those marks and the two make one number.
    """
    pieces = re.split(r"[;\n]|,(?=\s|$)", typed.strip())
    answers: list[str] = []
    for piece in filter(None, map(str.strip, pieces)):
        whole = len(pieces) > 1 and readings(piece, chance=chance, lang=lang)
        answers += [piece] if whole else _GAP.split(piece)
    return answers
