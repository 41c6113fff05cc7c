"""What the players agree on before the deal."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any

from games import checks
from games.cluedo.board import BOARD, SETUP
from games.cluedo.cards import CAST, SMALL_CAST, Cards, Cast
from games.cluedo.names import SKINS
from games.errors import BadOption

MIN_PLAYERS, MAX_PLAYERS, MAX_SMALL_PLAYERS = 2, 6, 4
EDITIONS = ("standard", "one_die", "small")


@dataclass(frozen=True)
class Options:
    players: int = 4
    edition: str = "standard"
    suspects: Cards = ()  # who each seat plays; left empty, Miss Scarlett and those clockwise from her
    bonus: bool = False
    centre_start: bool = False
    teams: bool = False
    skin: str = "uk"

    @property
    def cast(self) -> Cast:
        return SMALL_CAST if self.edition == "small" else CAST

    @property
    def has_board(self) -> bool:
        return self.edition != "small"

    @property
    def dice(self) -> int:
        return 1 if self.edition == "one_die" else 2

    @property
    def accuse_anywhere(self) -> bool:
        return self.edition != "standard"

    @property
    def side_cards(self) -> int:
        if self.players > 2:
            return 0
        return 3 if self.edition == "small" else 4

    def to_dict(self) -> dict[str, Any]:
        return {**asdict(self), "suspects": list(self.suspects)}


def read_options(given: Mapping[str, Any]) -> Options:
    checks.known(given, [field.name for field in fields(Options)])
    value = {**vars(Options()), **given}
    players = checks.whole("players", value["players"], MIN_PLAYERS, MAX_PLAYERS)
    edition = checks.one_of("edition", value["edition"], EDITIONS)
    playable = [who for who in BOARD.starts if who in Options(edition=edition).cast["suspects"]]
    chosen = checks.listed("suspects", () if value["suspects"] is None else value["suspects"])
    options = Options(
        players=players,
        edition=edition,
        suspects=tuple(checks.one_of("suspects", who, playable) for who in chosen or playable[:players]),
        bonus=checks.flag("bonus", value["bonus"]),
        centre_start=checks.flag("centre_start", value["centre_start"]),
        teams=checks.flag("teams", value["teams"]),
        skin=checks.one_of("skin", value["skin"], SKINS),
    )
    clashes = {
        "small_players": edition == "small" and players > MAX_SMALL_PLAYERS,
        "small_board": edition == "small" and (options.bonus or options.centre_start),
        "one_die_players": edition == "one_die" and players == 2,
        "bonus_players": options.bonus and players == 2,
        "teams_two": options.teams and players != 2,
        "one_suspect_each": not len(options.suspects) == len(set(options.suspects)) == players,
    }
    for key, clash in clashes.items():
        if clash:
            raise BadOption(SETUP.message(key))
    return options
