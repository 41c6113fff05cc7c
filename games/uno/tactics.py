"""How the expert bot thinks. It guesses at the hidden cards from what players chose to do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from games.core import Move
from games.uno.cards import ACTIONS, CARDS, COLORS, Card, Cards, fitting
from games.uno.formulas import BLUFF_RATE, CHALLENGE_ABOVE, bluff_share
from games.uno.rules import PENALTIES
from games.uno.scoring import team
from games.uno.view import View

# What each feature of a play is worth. The sizes come from simulated rounds against `random`.
WORTH = {
    "goes_out": 1000,  # starts an unbroken run to the last card
    "spends_wild": -12.5,
    "spends_wild4": -8.5,
    "rival_stuck": 9,  # the chance that the next player has nothing to play
    "color_share": 5,  # the share of my other cards in the colour that I leave
    "colors_left": -2.5,
    "spends_bridge": -2,  # I hold this number in another colour, so it could change colour for me later
    "strands_action": -3,  # better to play an action of this colour first, and this card after it
    "plays_again": 2,  # +1 if I move again and can follow, -1 if I move again and cannot
    "stops_rival": 5,  # these two grow as the next player's hand shrinks
    "feeds_rival": 7,
    "cards_shed": 6,  # by changing hands
}
NEARLY_OUT = 2
LONGEST_RUN = 6

Guess = frozenset[Card]  # what one hidden card could be
ANY: Guess = frozenset(CARDS.values())
OF_COLOR = {color: frozenset(card for card in ANY if card.color == color) for color in COLORS}


class Reading:
    """A guess for every card in every hand. Whoever draws presumably had nothing that fitted."""

    def __init__(self, view: View) -> None:
        self.unseen = Counter(view.options.cards)
        self.unseen.subtract(view.hand + view.discard)
        self.hands: list[list[Guess]] = [[] for _ in view.hand_sizes]
        fit: Guess = frozenset()
        top = view.top
        for event in view.log:
            hand = self.hands[event.seat or 0]
            match event.kind:
                case "turn_up" | "play" | "color":
                    if event.kind == "play":
                        _remove(hand, event.cards[0], drawn=event.why == "drawn")
                    top = event.cards[-1] if event.cards else top
                    fit = fitting(top, event.color or top.color)
                case "draw":
                    hand += _guesses(event.cards, event.n)
                    if event.why == "turn":
                        hand[:] = [guess - fit or guess for guess in hand]
                case "pass":
                    hand[-1] = fit
                case "discard":
                    for card in event.cards:
                        _remove(hand, card, drawn=False)
                case "hand" if event.cards or not hand:
                    hand[:] = _guesses(event.cards, event.n)
                case "show" if event.cards:
                    hand[: event.n] = _guesses(event.cards, event.n)
                case "swap":
                    other = self.hands[event.other or 0]
                    hand[:], other[:] = other[:], hand[:]
                case "rotate":
                    moving = [self.hands[seat] for seat in view.seats]
                    for place, seat in enumerate(view.seats):
                        self.hands[seat] = moving[(place - event.n) % len(moving)]
                case "shuffle":
                    self.hands = [[] for _ in self.hands]

    def lacks(self, seat: int, wanted: Guess) -> float:
        """Roughly, the chance that `seat` holds none of the `wanted` cards."""
        chance = 1.0
        for guess, count in Counter(self.hands[seat]).items():
            if possible := self._copies(guess):
                chance *= (1 - self._copies(guess & wanted) / possible) ** count
        return chance

    def _copies(self, cards: Guess) -> int:
        return sum([copies for card in cards if (copies := self.unseen[card]) > 0])


def _guesses(cards: Cards, count: int) -> list[Guess]:
    return [frozenset([card]) for card in cards] or [ANY] * count


def _remove(hand: list[Guess], card: Card, drawn: bool) -> None:
    if drawn:
        hand.pop()
    elif able := [guess for guess in hand if card in guess]:
        hand.remove(min(able, key=len))
    else:  # they were holding it back, so our guesses were wrong
        hand[:] = [ANY] * (len(hand) - 1)


def best_play(view: View, plays: Sequence[Move], rng: Random) -> Move:
    if len(plays) == 1:
        return plays[0]
    reading = Reading(view)

    def worth(move: Move) -> float:
        return sum(WORTH[name] * amount for name, amount in features(view, reading, move).items())

    return max(plays, key=lambda move: (worth(move), rng.random()))


def features(view: View, reading: Reading, move: Move) -> dict[str, float]:
    _, text, *named = move.text.split()
    card, rival = CARDS[text], view.after(move.seat)
    color, rest = card.color or named[0], _without(view.hand, card)
    fit, duel = fitting(card, color), len(view.seats) == 2
    stops = card.rank in (*ACTIONS, "wild4")
    danger = 1 / view.hand_sizes[rival]
    colored = [held for held in rest if held.color]
    same = [held for held in colored if held.color == color]
    again = duel and stops
    return {
        "goes_out": again and len(rest) < LONGEST_RUN and _runs_out(rest, card, color),
        "spends_wild": card.color is None and card != "wild4",
        "spends_wild4": card == "wild4",
        "rival_stuck": 0 if stops else reading.lacks(rival, fit),
        "color_share": len(same) / max(len(rest), 1),
        "colors_left": len({held.color for held in colored}),
        "spends_bridge": any(held.rank == card.rank and held.color != color for held in colored),
        "strands_action": duel and any(held.rank in ACTIONS for held in same),
        "plays_again": again * (1 if fit.intersection(colored) else -1),
        "stops_rival": stops * danger,
        "feeds_rival": (card.rank in PENALTIES) * danger,
        "cards_shed": _cards_shed(view, move.seat, card, named),
    }


def _cards_shed(view: View, seat: int, card: Card, named: Sequence[str]) -> float:
    """How much smaller my hand gets if this play makes hands change places."""
    sizes, mine = view.hand_sizes, len(view.hand) - 1
    if named and named[-1].isdigit():
        other = int(named[-1])
        return 0 if other in team(view.options, seat) else mine - sizes[other]
    if card == "shuffle":
        return mine - (sum(sizes) - 1) / len(view.seats)
    if card.rank == "0" and view.options.seven_zero:
        return mine - next(sizes[giver] for giver in view.seats if view.after(giver) == seat)
    return 0


def _runs_out(hand: Cards, top: Card, color: str) -> bool:
    """With two players: whether `hand` can all be played without the other getting a turn."""
    playable = fitting(top, color).intersection(hand)
    if len(hand) <= 1:
        return len(playable) == len(hand)
    return any(
        _runs_out(_without(hand, card), card, named)
        for card in playable
        if card.rank in (*ACTIONS, "wild4")
        for named in ([card.color] if card.color else COLORS)
    )


def _without(hand: Cards, card: Card) -> Cards:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


def may_bluff(view: View) -> bool:
    """Bluff only when the round hangs on it, and never against one who has challenged already."""
    if view.options.stacking:  # nobody can challenge
        return True
    assert view.seat is not None
    victim = view.after(view.seat)
    wary = any(event.kind == "challenge" and event.seat == victim for event in view.log)
    return not wary and min(view.hand_sizes[victim], len(view.hand)) <= NEARLY_OUT


def should_challenge(view: View) -> bool:
    """Challenge when a bluff is likely enough. People bluff more under threat, and true to form."""
    assert view.accused is not None and view.accused_color is not None
    played = max(place for place, event in enumerate(view.log) if event.kind == "play")
    reading = Reading(view._replace(log=view.log[: played + 1]))
    holds = 1 - reading.lacks(view.accused, OF_COLOR[view.accused_color])
    verdicts = Counter(e.why for e in view.log if e.kind == "challenge" and e.other == view.accused)
    rate = BLUFF_RATE / (2 if len(view.hand) <= NEARLY_OUT else 5)
    rate = 2 * BLUFF_RATE if verdicts["guilty"] else rate / (1 + verdicts["innocent"])
    return bluff_share(Fraction(holds), rate) > CHALLENGE_ABOVE
