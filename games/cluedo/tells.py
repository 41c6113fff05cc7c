"""Tells: patterns in a rival's questions and answers that hint at where a card is.

A beginner never names a card that it holds or has been shown. An expert names what it thinks is in the
envelope, and its own cards once a kind is settled. Anyone who shows one card may be hiding another.
`tells.toml` says how much each pattern matters, and `chances` puts them together.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.cluedo.cards import ROOMS, Cards
from games.cluedo.detective.notes import Event, Notes
from games.cluedo.options import Options

READ = ("beginner", "expert")  # the bots whose questions mean something
TABLES = ("board", "board for two", "small", "small for two", "one die")


class Tell(NamedTuple):
    """Something that `seat` did, which bears on whether `holder` has `card`."""

    seat: int
    name: str
    card: str
    holder: int


def table_of(options: Options) -> int:
    """Its place in TABLES. What a tell means depends on the cast, the side cards and where one may accuse."""
    if options.edition == "one_die":
        return TABLES.index("one die")
    return 2 * (not options.has_board) + (options.players == 2)


def tells(notes: Notes, bots: Sequence[str | None], options: Options) -> Iterator[Tell]:
    """Anyone but a beginner or an expert is taken to ask anything, and to show any card that matches."""
    questions = [event for event in notes.events if event.type == "question"]
    for seat, bot in enumerate(bots):
        if seat == notes.me:
            continue
        answered = [question for question in questions if question.holder == seat and question.card]
        for pattern, card in _withheld(answered, choosy=bot == "expert"):
            yield Tell(seat, f"showing.{pattern}", card, seat)
        asked = [question for question in questions if question.by == seat]
        if bot not in READ or not asked:
            continue
        last_named = {card: n for n, question in enumerate(asked) for card in question.cards}
        about = {  # a player can name a room only by walking there
            card: f"{bot}_walking" if options.has_board and card in ROOMS else f"{bot}_asking"
            for card in notes.cards
        }
        for kind in notes.kinds:
            for pattern, card in _named(asked, kind, notes.me):
                yield Tell(seat, f"{about[card]}.{pattern}_hand", card, seat)
                yield Tell(seat, f"{about[card]}.{pattern}_envelope", card, notes.envelope)
        for pattern, card, shower in _dropped(asked, last_named):
            yield Tell(seat, f"{about[card]}.{pattern}_shower", card, shower)


def _withheld(answered: Sequence[Event], choosy: bool) -> Iterator[tuple[str, str]]:
    """The two named cards that were not shown. An expert shows the same card again, or else the first."""
    shown: set[str | None] = set()
    for question in answered:
        order = "before"
        for card in question.cards:
            if card == question.card:
                order = "after"
            else:
                yield (
                    "any" if not choosy else "expert_again" if question.card in shown else f"expert_{order}",
                    card,
                )
        shown.add(question.card)


def _named(asked: Sequence[Event], kind: Cards, me: int | None) -> Iterator[tuple[str, str]]:
    """How often each card was named, how long ago, and what came of it."""
    namings = {card: [n for n, question in enumerate(asked) if card in question.cards] for card in kind}
    for place, (card, naming) in enumerate(namings.items()):
        if not naming:
            yield f"never_in_{_band(len(asked), 1, 2, 3, 5, 8, 12)}", card
            if any(namings[later] for later in kind[place + 1 :]):
                yield "skipped", card
            continue
        shower, since = asked[naming[-1]].holder, len(asked) - 1 - naming[-1]
        answer = "unanswered" if shower is None else "answered_by_me" if shower == me else "answered"
        yield f"{answer}_times_{_band(len(naming), 1, 2, 3, 5)}", card
        yield f"{answer}_ago_{_band(since, 0, 1, 2, 4, 7)}", card
        if any(asked[n].holder is None for n in naming[:-1]):
            yield "again_after_no_answer", card
        if naming[-2:] == [len(asked) - 2, len(asked) - 1]:
            yield "twice_running", card


def _dropped(asked: Sequence[Event], last_named: dict[str, int]) -> Iterator[tuple[str, str, int]]:
    """After a card is shown out of our sight, the one that the asker never names again is likely to be it."""
    for n, question in enumerate(asked[:-1]):
        if question.holder is not None and question.card is None:
            dropped = [card for card in question.cards if last_named[card] == n]
            pattern = f"dropped_{len(dropped)}_ago_{_band(len(asked) - 1 - n, 1, 2, 4)}"
            for card in question.cards:
                yield pattern if card in dropped else "kept", card, question.holder


def _band(n: int, *starts: int) -> int:
    return max(start for start in starts if start <= n)
