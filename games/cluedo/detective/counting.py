"""Arguments that count: too many cards for too few places, or the other way round."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from games.cluedo.detective.notepad import Notepad, crosses, ticks
from games.cluedo.detective.reasons import Place, Reason, Tally

MAX_TRIED = 40  # arguments of each sort that are compared; any one of them is progress


def counting_arguments(pad: Notepad) -> list[Reason]:
    """Arguments that add a mark to the notepad, or show that it is impossible."""
    return [*islice(_showings_fill(pad), MAX_TRIED), *islice(_places_and_cards(pad), MAX_TRIED)]


def _free(pad: Notepad, place: Place) -> int:
    return place.size - (pad.ticks[place.holder] & place.cards).bit_count()


def _showings_fill(pad: Notepad) -> Iterator[Reason]:
    """A hand has as many free places as showings that need different cards: nothing else fits in."""
    for place in pad.places:
        holder, held = place.holder, pad.ticks[place.holder]
        unexplained = [
            (cards, event) for who, cards, event in pad.showings if who == holder and not cards & held
        ]
        if not unexplained:
            continue
        for chosen in islice(_apart(unexplained, _free(pad, place), pad.open(holder)), MAX_TRIED):
            named = shared = 0
            for cards, _ in chosen:
                shared |= named & cards
                named |= cards
            if rest := pad.open(holder) & ~named:
                uses = ticks(holder, held) + crosses(holder, shared)
                yield pad.because("showings_fill", crosses(holder, rest), uses, tuple(e for _, e in chosen))


def _apart(
    showings: Sequence[tuple[int, int]], wanted: int, possible: int
) -> Iterator[tuple[tuple[int, int], ...]]:
    """Ways to choose `wanted` showings so that no possible card is in two of them."""
    if not wanted:
        yield ()
        return
    for index, first in enumerate(showings[: max(0, len(showings) - wanted + 1)]):
        later = [other for other in showings[index + 1 :] if not first[0] & other[0] & possible]
        for rest in _apart(later, wanted - 1, possible):
            yield first, *rest


def _places_and_cards(pad: Notepad) -> Iterator[Reason]:
    """Some places have no more candidates between them than they need (Hall's theorem, on a notepad)."""
    unfilled = [place for place in pad.places if _free(pad, place)]
    needs, candidates = [0], [0]  # for every subset of the places, which is numbered by its bits
    for place in unfilled:
        free, cards = _free(pad, place), pad.open(place.holder) & place.cards
        needs += [need + free for need in needs]
        candidates += [others | cards for others in candidates]
    everyone = len(needs) - 1
    for subset in range(1, everyone):
        spare = candidates[subset].bit_count() - needs[subset]
        if spare < 0 or (spare == 0 and candidates[subset] & candidates[everyone - subset]):
            inside = [place for index, place in enumerate(unfilled) if subset >> index & 1]
            outside = [place for place in unfilled if place not in inside]
            yield min(
                _both_views(pad, inside, outside), key=lambda reason: reason.effort + len(reason.uses) / 4
            )


def _both_views(pad: Notepad, inside: list[Place], outside: list[Place]) -> Iterator[Reason]:
    """One count, told two ways: the places inside need these cards, or the other cards fill those outside."""
    wanted = kept = 0
    for place in inside:
        wanted |= place.cards & ~pad.crosses[place.holder]
    for place in outside:
        kept |= place.cards & ~pad.crosses[place.holder] & ~wanted
    short = wanted.bit_count() < sum(place.size for place in inside)
    kind = "miscount" if short else "counting"
    marks = (
        []
        if short
        else [m for p in outside for m in crosses(p.holder, p.cards & wanted & pad.open(p.holder))]
    )
    uses = [mark for p in inside for mark in crosses(p.holder, p.cards & ~wanted)]
    yield pad.because(kind, marks, uses, tally=Tally(tuple(inside), wanted, nowhere_else=False))
    uses = [mark for p in pad.places if p not in outside for mark in crosses(p.holder, p.cards & kept)]
    yield pad.because(kind, marks, uses, tally=Tally(tuple(outside), kept, nowhere_else=True))
