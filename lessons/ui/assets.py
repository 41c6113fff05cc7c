"""The scripts and styles that a browser may be given, by the app or by a notebook."""

from __future__ import annotations

from functools import cache

from lessons.paths import PACKAGE


@cache
def assets() -> dict[str, bytes]:
    """Every script by its path under lessons/, and all the styles as site.css."""
    files = {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in PACKAGE.rglob("*.js")}
    styles = sorted(PACKAGE.rglob("*.css"), key=lambda path: (PACKAGE / "ui" not in path.parents, path))
    return {**files, "site.css": b"\n".join(path.read_bytes() for path in styles)}
