"""What the players agree on before the first deal."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from games import checks
from games.errors import BadOption
from games.text import Catalog
from games.uno.cards import CUSTOM, Card, Cards, deck

SETUP = Catalog(__file__, "setup")

MIN_PLAYERS, MAX_PLAYERS = 2, 10
MAX_SCORE = 10**9
MAX_DARE_LENGTH = 200
MAX_DARE_DRAW = 20
DECKS = ("classic", "swap", "shuffle")
SCORINGS = ("points", "elimination")
CUSTOM_RULES = ("squats", "sing", "all_draw", "discard_wilds", "charade", "again")
BLANK = "blank"  # no rule: a plain wild
HOUSE_RULES = ("stacking", "draw_until_playable", "seven_zero")
FLAGS = ("partners", "must_play_drawn", *HOUSE_RULES)


@dataclass(frozen=True)
class Dare:
    """The players' own rule for a customizable card: do this, or draw that many."""

    dare: str
    draw: int


@dataclass(frozen=True)
class Options:
    players: int = 4
    deck: str = "classic"
    custom: tuple[str | Dare, ...] = ()
    target: int = 500
    scoring: str = "points"
    partners: bool = False
    must_play_drawn: bool = False
    stacking: bool = False
    draw_until_playable: bool = False
    seven_zero: bool = False
    blanks: bool = True  # not a choice: revision 1 of the rules left out customizable cards with no rule

    @property
    def cards(self) -> Cards:
        return deck(self.deck) if self.blanks else deck(self.deck, len(self.custom))

    def rule_of(self, card: Card) -> str | Dare:
        """The rule agreed for a customizable card."""
        return dict(zip(CUSTOM, self.custom, strict=False)).get(card, BLANK)

    def to_dict(self) -> dict[str, Any]:
        plain = asdict(self)
        del plain["blanks"]
        return {**plain, "custom": list(plain["custom"])}


def read_options(given: Mapping[str, Any]) -> Options:
    checks.known(given, Options().to_dict())
    value = {**vars(Options()), **given}
    options = Options(
        players=checks.whole("players", value["players"], MIN_PLAYERS, MAX_PLAYERS),
        deck=checks.one_of("deck", value["deck"], DECKS),
        custom=tuple(_custom_rule(rule) for rule in checks.listed("custom", value["custom"] or ())),
        target=checks.whole("target", value["target"], 0, MAX_SCORE),
        scoring=checks.one_of("scoring", value["scoring"], SCORINGS),
        **{name: checks.flag(name, value[name]) for name in FLAGS},
    )
    clashes = {
        "partners_four": options.partners and options.players != 4,
        "partners_elimination": options.partners and options.scoring == "elimination",
        "custom_deck": bool(options.custom) and options.deck == "classic",
        "custom_three": len(options.custom) > len(CUSTOM),
    }
    for key, clash in clashes.items():
        if clash:
            raise BadOption(SETUP.message(key))
    return options


def _custom_rule(rule: object) -> str | Dare:
    if isinstance(rule, Dare):
        rule = asdict(rule)
    if not isinstance(rule, dict):
        return checks.one_of("custom", rule, (*CUSTOM_RULES, BLANK))
    checks.known(rule, ("dare", "draw"))
    text = rule.get("dare")
    if not isinstance(text, str) or not text.strip() or len(text) > MAX_DARE_LENGTH:
        raise BadOption(SETUP.message("dare_text", limit=MAX_DARE_LENGTH))
    return Dare(text, checks.whole("draw", rule.get("draw"), 0, MAX_DARE_DRAW))
