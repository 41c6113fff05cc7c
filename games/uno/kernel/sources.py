"""Which sources a cached kernel was compiled from."""

from __future__ import annotations

import hashlib
from functools import cache
from pathlib import Path

_HERE = Path(__file__).parent
_COMPILED_IN = ("cards", "custom_wilds", "formulas", "habits", "luck", "matches", "options", "rules")


@cache
def version() -> str:
    """It changes with any source that goes into the compiled code."""
    sources = [
        *sorted(_HERE.glob("*.py")),
        *sorted(_HERE.parent.glob("minds/*.py")),
        *(_HERE.parent / f"{name}.py" for name in _COMPILED_IN),
    ]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
