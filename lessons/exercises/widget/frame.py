"""What a browser needs to show a scene where there is no server of ours to ask."""

from __future__ import annotations

from pathlib import Path

from chalkboard.web.assets import assets


def files() -> dict[str, str]:
    return {name: content.decode() for name, content in assets().items()}


def script(adapter: str) -> str:
    """frame.js and an adapter, as one module."""
    return "\n".join(
        Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("frame.js", adapter)
    )
