"""The engine of Chalk & Chance. docs/engine.md lists the public names; all others may change."""

from games.errors import BadRecord, IllegalMove
from games.record import dumps, loads

__all__ = ["BadRecord", "IllegalMove", "dumps", "loads"]
