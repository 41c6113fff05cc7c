"""How a thing shows itself as a notebook cell's last value. The engine has no art of its own."""

from __future__ import annotations

from pkgutil import resolve_name

ARTIST = "lessons.exercises.drawing:picture"  # looked up only when a notebook asks


class Shown:
    def _repr_html_(self) -> str:
        picture: str = resolve_name(ARTIST)(self)
        return picture
