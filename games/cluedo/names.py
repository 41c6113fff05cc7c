"""What the cards are called in each skin and language, and how a typed name is understood.

A skin lists only the names that it changes; the rest are those of "uk". No name means one card in
one skin and another card in another, so notes can be read without knowing which box they came from.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cache, lru_cache

from games.cluedo.cards import CARDS
from games.errors import Problem, quoted
from games.text import LANGUAGES, Catalog, Message

NAMES = Catalog(__file__, "names")

SKINS = ("uk", "us", "before_2016", "modern", "cake")  # "cake" has no murder
MAX_NAME_LENGTH = 60


class UnknownCard(Problem):
    """Text that names no card. `nearest` is the id of the card that it is a slip for, if any."""

    def __init__(self, reason: Message, nearest: str | None) -> None:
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
    """The id of the card that `text` names, in any language or skin; else UnknownCard.

    `among` may hold the ids of a changed cast. Those are matched first, as they are spelt.
    """
    text, known = text.strip()[: MAX_NAME_LENGTH + 1], _known(tuple(among))
    if card := known_card(text, among):
        return card
    if (near := near_match(_untitled(text), tuple(known))) is None:
        raise UnknownCard(NAMES.message("not_in_cast", text=quoted(text)), None)
    shown = _spellings()[near][1] if known[near] in CARDS else card_name(known[near])
    raise UnknownCard(NAMES.message("unknown", text=quoted(text), nearest=shown), known[near])


def known_card(text: str, among: Collection[str] = CARDS) -> str | None:
    known = _known(tuple(among))
    return None if len(text) > MAX_NAME_LENGTH else known.get(_folded(text)) or known.get(_untitled(text))


@lru_cache(maxsize=1024)
def near_match(typed: str, names: tuple[str, ...]) -> str | None:
    """The name that this is a slip of the pen for: no more than about one letter in four is out."""
    return next(
        iter(get_close_matches(typed, [n for n in names if abs(len(n) - len(typed)) < 3], 1, 0.75)), None
    )


@lru_cache(maxsize=64)
def _known(among: tuple[str, ...]) -> dict[str, str]:
    own = [card for card in among if card not in CARDS]
    stands_for = {_spellings()[name][0]: card for card in own if (name := _untitled(card)) in _spellings()}
    stands_for |= {card: card for card in among}  # with no Orchid in the box, her other names mean its White
    ours = {name: stands_for[card] for name, (card, _) in _spellings().items() if card in stands_for}
    return ours | {spelt(card): card for spelt in (_untitled, _folded) for card in own}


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


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    """Without case, spaces or punctuation, and with е for ё."""
    return "".join(_words(text))


def _untitled(text: str) -> str:
    words = _words(text)
    while len(words) > 1 and words[0] in _titles():
        del words[0]
    return "".join(words)
