"""The scripts and styles that a browser may be given, by the app or by a notebook."""

from __future__ import annotations

from functools import cache

from chalkboard.paths import ROOTS


@cache
def assets() -> dict[str, bytes]:
    """Every script by its path, and all the styles as site.css: the site's own first, the lessons' last."""
    files = {js.relative_to(root).as_posix(): js.read_bytes() for root in ROOTS for js in root.rglob("*.js")}
    styles = [path for root in ROOTS for path in sorted(root.rglob("*.css"))]
    styles.sort(key=lambda path: path.name != "site.css")
    return {**files, "site.css": b"\n".join(path.read_bytes() for path in styles)}
