"""The rules of Uno: the maker's leaflet, with our rulings where it is silent.

`legal` says what a seat may do and `apply` does it. A rule is cited by its id in the
rule book. Each function returns a new position. The rules that players write on blank wilds are
in `custom_wilds`.
"""

from __future__ import annotations

from games.chance import Chance
from games.uno import custom_wilds, hands, scoring
from games.uno.cards import CARDS, COLORS, CUSTOM, Card, fitting, holds_color
from games.uno.options import Options
from games.uno.position import Event, Phase, Position, Round, WildFour
from games.uno.turns import end_turn, lose_turn, reverse, turn_to

HAND_SIZE = 7
PENALTIES = {"draw2": 2, "wild4": 4}
WRONG_CHALLENGE_EXTRA = 2
CAUGHT_PENALTY = 2


# Starting a round


def deal(options: Options, chance: Chance, last: Position | None = None) -> Position:
    """Rule `deal`: seven cards each and one turned up. `last` is the end of the round before."""
    players = options.players
    sheet: tuple[Round, ...] = last.sheet if last else ()
    p = Position(
        options,
        hands=((),) * players,
        pile=(),
        discard=(),
        scores=last.scores if last else (0,) * players,
        seats=last.seats if last else tuple(range(players)),
        dealer=last.to_move if last else players - 1,
        to_move=0,
        sheet=sheet,
    )
    stream = f"round {len(sheet) + 1}"
    cards = chance.shuffle(options.cards, stream)
    order = p.clockwise_after(p.dealer)
    dealt = HAND_SIZE * len(order)
    held = {seat: cards[place : dealt : len(order)] for place, seat in enumerate(order)}
    p = p._replace(
        hands=tuple(held.get(seat, ()) for seat in range(players)),
        discard=(cards[dealt],),
        pile=cards[dealt + 1 :],
    )
    return opening(show_deal(p), chance, stream)


def show_deal(p: Position) -> Position:
    return p.noting(Event("deal", p.dealer), *[hands.holding(seat, p.hands[seat]) for seat in p.seats])


def opening(p: Position, chance: Chance, stream: str = "") -> Position:
    """Rule `opening`: the card turned up acts on the player to the dealer's left."""
    while p.top == "wild4":
        cards = chance.shuffle((*p.pile, p.top), stream)
        p = p.noting(Event("put_back", cards=(p.top,)))
        p = p._replace(discard=(*p.discard[:-1], cards[0]), pile=cards[1:])
    first = p.clockwise_after(p.dealer)[0]
    p = p._replace(color=p.top.color, to_move=first, direction=1).noting(Event("turn_up", cards=p.discard))
    match p.top.rank:
        case "skip":
            return lose_turn(p, first)
        case "reverse":
            return turn_to(reverse(p, None), p.dealer)
        case "draw2":
            return lose_turn(hands.take(p, first, PENALTIES["draw2"], "draw2", chance), first)
    return p if p.color else p._replace(phase=Phase.COLOR)


# What a seat may do


def legal(p: Position, seat: int) -> list[str]:
    own_turn = decisions(p) if seat == p.to_move else []
    if p.phase in (Phase.DEAL, Phase.OVER) or seat not in p.seats:
        return own_turn
    call = ["uno"] if may_call(p, seat) else []
    return own_turn + call + [f"catch {other}" for other in sorted(p.catchable) if other != seat]


def decisions(p: Position) -> list[str]:
    """The moves of the player whose turn it is."""
    hand = p.hands[p.to_move]
    match p.phase:
        case Phase.PLAY:
            fit = fitting(p.top, p.color)
            return [*plays(p, [card for card in hand if card in fit]), "draw"]
        case Phase.DRAWN:
            return plays(p, [hand[-1]]) + ([] if p.options.must_play_drawn else ["pass"])
        case Phase.PENALTY if p.options.stacking:
            return [*plays(p, [card for card in hand if card.rank == p.top.rank]), "accept"]
        case Phase.PENALTY:
            return ["accept", "challenge"]
        case Phase.COLOR:
            seats = naming(p, p.top == "swap")
            return [f"color {color}{other}" for color in COLORS for other in seats]
        case Phase.DEAL:
            return ["deal"]
        case Phase.OVER:
            return []
    return custom_wilds.answers(p)


def plays(p: Position, cards: list[Card]) -> list[str]:
    """Each way to play each card: a wild names a colour, and a card that swaps hands names a seat."""
    return [
        f"play {card}{color}{other}"
        for card in dict.fromkeys(cards)
        for color in ([""] if card.color else [f" {color}" for color in COLORS])
        for other in naming(p, swaps(p, card))
    ]


def swaps(p: Position, card: Card) -> bool:
    """Rules `swap` and `seven_zero`; by `last-wild`, never as a last card."""
    return (card == "swap" or (p.options.seven_zero and card.rank == "7")) and len(p.hands[p.to_move]) > 1


def naming(p: Position, needs_seat: bool) -> list[str]:
    return [f" {other}" for other in p.seats if other != p.to_move] if needs_seat else [""]


def may_call(p: Position, seat: int) -> bool:
    """Rule `uno`: late, with one card; or ahead, with two, on one's own turn."""
    ahead = seat == p.to_move and len(p.hands[seat]) == 2 and not p.called_ahead
    return ahead or seat in p.uncalled


# What a move does


def apply(p: Position, seat: int, text: str, chance: Chance) -> Position:
    """The position after a move that `legal` lists."""
    verb, *words = text.split()
    color = next((word for word in words if word in COLORS), None)
    other = next((int(word) for word in words if word.isdigit()), None)
    if verb in ("play", "draw", "accept", "challenge") and p.catchable:
        p = p._replace(catchable=frozenset())  # rule `catch`: the chance has gone
    match verb:
        case "play":
            return play(p, seat, CARDS[words[0]], color, other, chance)
        case "draw":
            return draw(p, seat, chance)
        case "pass" if p.phase == Phase.DRAWN:
            return turn_to(p.noting(Event("pass", seat)), p.after(seat))
        case "accept":
            return lose_turn(hands.take(p, seat, p.penalty, p.top.rank, chance), seat)
        case "challenge":
            return challenge(p, seat, chance)
        case "uno":
            return call(p, seat)
        case "catch":
            return catch(p, seat, int(words[0]), chance)
        case "color":
            p = p._replace(color=color, phase=Phase.PLAY).noting(Event("color", seat, color=color))
            return p if other is None else hands.swap(p, seat, other)
        case "deal":
            return deal(p.options, chance, p)
    return custom_wilds.answer(p, seat, verb, other, chance)


def play(
    p: Position, seat: int, card: Card, color: str | None, other: int | None, chance: Chance
) -> Position:
    """Rule `match`: put the card down, then carry out what it says."""
    hand, drawn, old_color = p.hands[seat], p.phase == Phase.DRAWN, p.color
    place = len(hand) - 1 if drawn else hand.index(card)
    rest = hand[:place] + hand[place + 1 :]
    event = Event("play", seat, (card,), 1, color=color, why="drawn" if drawn else None)
    p = hands.give(p, seat, rest)
    p = p._replace(discard=(*p.discard, card), color=color or card.color).noting(event)
    victim, rank = p.after(seat), card.rank
    penalty = p.penalty + PENALTIES.get(rank, 0)

    if not rest:  # rule `last-card`: a penalty is still drawn; any other effect is moot
        return scoring.go_out(hands.take(p, victim, penalty, rank, chance), seat)
    if penalty and p.options.stacking:
        return turn_to(p, victim, Phase.PENALTY, penalty)
    if other is not None:
        return turn_to(hands.swap(p, seat, other), victim)
    match rank:
        case "skip":
            return lose_turn(p, victim)
        case "reverse" if len(p.seats) == 2:  # rule `two-players`
            return lose_turn(reverse(p, seat), victim)
        case "reverse":
            p = reverse(p, seat)
            return turn_to(p, p.after(seat))
        case "draw2":
            return lose_turn(hands.take(p, victim, penalty, rank, chance), victim)
        case "wild4":
            return turn_to(p, victim, Phase.PENALTY, penalty)._replace(wild4=WildFour(seat, old_color, rest))
        case "shuffle":
            return end_turn(hands.shuffle(p, seat, chance), seat)
        case "0" if p.options.seven_zero:
            return turn_to(hands.rotate(p, seat), victim)
    return custom_wilds.carry_out(p, seat, card, chance) if card in CUSTOM else turn_to(p, victim)


def draw(p: Position, seat: int, chance: Chance) -> Position:
    """Rule `draw`: take a card. One that fits may be played at once; otherwise the turn passes."""
    fit = fitting(p.top, p.color)
    if not hands.can_draw(p):
        p = p.noting(Event("draw", seat, why="turn"))
    while hands.can_draw(p):
        p = hands.take(p, seat, 1, "turn", chance)
        if p.hands[seat][-1] in fit:
            return p._replace(phase=Phase.DRAWN)
        if not p.options.draw_until_playable:
            break
    return turn_to(p, p.after(seat))


def challenge(p: Position, seat: int, chance: Chance) -> Position:
    """Rule `challenge`: a bluffer draws the four; a wrong challenger draws six."""
    assert p.wild4 is not None
    accused, color, hand = p.wild4
    guilty = holds_color(hand, color)
    p = p.noting(
        Event("show", accused, hand, len(hand), other=seat, secret_to=seat),
        Event("challenge", seat, other=accused, color=color, why="guilty" if guilty else "innocent"),
    )
    if guilty:
        p = hands.take(p, accused, p.penalty, "challenge", chance)
        return p._replace(phase=Phase.PLAY, penalty=0, wild4=None)
    return lose_turn(hands.take(p, seat, p.penalty + WRONG_CHALLENGE_EXTRA, "challenge", chance), seat)


def call(p: Position, seat: int) -> Position:
    p = p.noting(Event("uno", seat))
    if seat in p.uncalled:
        return p._replace(uncalled=p.uncalled - {seat}, catchable=p.catchable - {seat})
    return p._replace(called_ahead=True)


def catch(p: Position, seat: int, caught: int, chance: Chance) -> Position:
    """Rule `catch`: one missed call is punished once, even when there is nothing left to draw."""
    p = p._replace(uncalled=p.uncalled - {caught}, catchable=p.catchable - {caught})
    return hands.take(p.noting(Event("catch", seat, other=caught)), caught, CAUGHT_PENALTY, "catch", chance)
