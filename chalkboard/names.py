"""The one rule for the names that people type: pupils, guests at a table, and players in the set-up form."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import dropwhile

from games.errors import Problem
from games.text import LANGUAGES, Catalog

TEXT = Catalog(__file__, "names")
MAX_NAME = 20

# Letters, marks and symbols that draw nothing: Unicode's default ignorables, and three blank pictures.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef"
    "\u2800\ufffc\U0001d159]"
)
_LOOK_ALIKES = str.maketrans("авеёкмнорстухіјѕο", "abeekmhopctyxijso", " ")


def tidy_name(typed: str, limit: int = MAX_NAME) -> str:
    """A name on one line, with nothing invisible in it."""
    seen = "".join(filter(str.isprintable, _BLANK.sub("", " ".join(typed.split()))))
    spaced = " ".join(unicodedata.normalize("NFC", seen).split())
    return "".join(dropwhile(lambda char: unicodedata.category(char)[0] in "MZ", spaced))[:limit].strip()


def name_key(name: str) -> str:
    """The same for names that read alike, whatever their case, spaces, Unicode form or alphabet."""
    folded = unicodedata.normalize("NFKC", tidy_name(name, len(name))).casefold()
    return unicodedata.normalize("NFKC", folded).translate(_LOOK_ALIKES)


class Taken(Problem):
    """Somebody else here has that name."""


def chosen_name(typed: str, taken: Iterable[str], *, for_bot: bool = False) -> str:
    """The name to use, or "" if none was typed. Nobody may pass for another, a bot or the teacher."""
    name = tidy_name(typed)
    if not name:
        if typed.strip():
            raise Problem(TEXT.message("invisible"))
        return ""
    if not for_bot and name_key(name) in _reserved():
        raise Problem(TEXT.message("reserved", name=name))
    if name_key(name) in map(name_key, taken):
        raise Taken(TEXT.message("taken", name=name))
    return name


@cache
def _reserved() -> set[str]:
    return {
        name_key(name)
        for lang in LANGUAGES
        for name in (
            *TEXT[lang]("roles").split(),
            *(name for key, name in TEXT[lang].entries.items() if key.startswith("bot_names.")),
        )
    }
