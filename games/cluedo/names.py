"""What the cards are called in each skin and language, and how a typed name is understood.

A skin lists only the names that it changes; the rest are those of "uk". No name means one card in
one skin and another card in another, so notes can be read without knowing which box they came from.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from functools import cache, lru_cache

from games.cluedo.cards import CARDS
from games.errors import Problem, quoted
from games.text import LANGUAGES, Catalog, Message

NAMES = Catalog(__file__, "names")

SKINS = ("uk", "us", "before_2016", "modern", "cake")  # "cake" has no murder
MAX_NAME_LENGTH = 60


class UnknownCard(Problem):
    """Text that names no card. `nearest` is the id of the card that it is most like."""

    def __init__(self, reason: Message, nearest: str) -> None:
        super().__init__(reason)
        self.args = (reason, nearest)
        self.nearest = nearest


def card_name(card: str, skin: str = "uk") -> Message:
    """The name as printed on the card. An id that we do not know is given back as it is."""
    if card not in CARDS:
        return NAMES.message("as_given", text=card)
    return _in_skin(skin, f"card.{card}")


def short_name(card: str, skin: str = "uk") -> Message:
    """A suspect without the title, for narrow columns; any other card's name."""
    return _in_skin(skin, f"short.{card}") if f"uk.short.{card}" in NAMES["en"] else card_name(card, skin)


def skin_text(key: str, skin: str = "uk", **values: object) -> Message:
    """A skin's wording: "title", "victim", "story", "centre", a kind of card ("suspects", "weapons",
    "rooms"), "who", "what", "where", or "solution", which takes `suspect`, `weapon` and `room`.
    """
    return NAMES.message(_in_skin(skin, key).key, **values)


def solution(cards: Collection[str], skin: str = "uk") -> Message:
    """A suspect, a weapon and a room, as one sentence."""
    suspect, weapon, room = (card_name(card, skin) for card in cards)
    return skin_text("solution", skin, suspect=suspect, weapon=weapon, room=room)


def find_card(text: str, among: Collection[str] = CARDS) -> str:
    """The id of the card that `text` names, in any language or skin; else UnknownCard, with the nearest.

    `among` may hold the ids of a changed cast. Those are matched first, as they are spelt.
    """
    text = text.strip()[: MAX_NAME_LENGTH + 1]
    own = {_folded(card): card for card in among if card not in CARDS}
    known = {name: card for name, (card, _) in _spellings().items() if card in among} | own
    for name in (_folded(text), _untitled(text)):
        if name in known and len(text) <= MAX_NAME_LENGTH:
            return known[name]
    typed = _untitled(text)
    nearest = max(known, key=lambda name: SequenceMatcher(None, typed, name).ratio())
    shown = card_name(known[nearest]) if nearest in own else _spellings()[nearest][1]
    raise UnknownCard(NAMES.message("unknown", text=quoted(text), nearest=shown), known[nearest])


@lru_cache(maxsize=1024)
def _in_skin(skin: str, key: str) -> Message:
    return NAMES.message(f"{skin}.{key}" if f"{skin}.{key}" in NAMES["en"] else f"uk.{key}")


def all_names(card: str) -> Iterator[tuple[str, Message]]:
    """Every way that we know to write a card, each with the printed name that it stands for."""
    for lang in LANGUAGES:
        for skin in SKINS:
            for name in (card_name(card, skin), short_name(card, skin)):
                yield name.text(lang), name
    for lang in LANGUAGES:
        for alias in NAMES[lang].entries.get(f"also.{card}", card).split(","):
            yield alias.strip(), card_name(card)


@cache
def _spellings() -> dict[str, tuple[str, Message]]:
    """From a folded name to the card's id and its printed name."""
    return {_folded(name): (card, printed) for card in CARDS for name, printed in all_names(card)}


@cache
def _titles() -> frozenset[str]:
    return frozenset(word for lang in LANGUAGES for word in NAMES[lang]("titles").split())


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold().replace("ё", "е"))


def _folded(text: str) -> str:
    """Without case, spaces or punctuation, and with е for ё."""
    return "".join(_words(text))


def _untitled(text: str) -> str:
    words = _words(text)
    while len(words) > 1 and words[0] in _titles():
        del words[0]
    return "".join(words)
