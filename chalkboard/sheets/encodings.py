"""Bytes become text, in the encoding that the user names or else the one that chardet finds."""

from __future__ import annotations

import codecs

from chalkboard.sheets.grid import MAX_BYTES, TEXT, bad
from games.errors import quoted
from games.text import Message

UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
# One Russian name among English words is too little to tell Cyrillic by. Other languages narrow nothing.
CANDIDATES = {"ru": (*UNICODE, "cp1251", "mac-cyrillic", "cp866", "koi8-r")}
OFFERED = tuple(key.removeprefix("encoding.") for key in TEXT["en"].entries if key.startswith("encoding."))


def decoded(content: bytes, lang: str, encoding: str | None = None) -> tuple[str, str]:
    """The text, and Python's name for its encoding."""
    if not encoding:
        import chardet  # its models are large, and seldom needed

        encoding = chardet.detect(
            content,
            max_bytes=MAX_BYTES,
            include_encodings=CANDIDATES.get(lang),
            no_match_encoding=None,
            prefer_superset=False,
            compat_names=False,
        )["encoding"]
    if not encoding:
        raise bad("not_a_table")
    try:
        return content.decode(encoding), codecs.lookup(encoding).name
    except UnicodeError:
        raise bad("wrong_encoding", name=encoding_name(encoding)) from None
    except (LookupError, ValueError):
        raise bad("no_encoding", name=quoted(encoding), names=", ".join(OFFERED)) from None


def encoding_name(encoding: str) -> Message | str:
    return TEXT.message(f"encoding.{encoding}") if encoding in OFFERED else quoted(encoding)
