"""Pages become a PDF. Typst uses only the fonts inside it, so every computer prints the same."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from lessons.printing.blocks import TEXT, Page

if TYPE_CHECKING:
    from typst import Compiler

PAPERS = {"a4": "a4", "letter": "us-letter"}  # with Typst's names for them
_ONE_AT_A_TIME = Lock()  # Typst lets Python's other threads run, so only other printing waits


@cache
def _compiler() -> Compiler:
    import typst

    return typst.Compiler(Path(__file__).with_name("page.typ"), ignore_system_fonts=True)


def typeset(pages: Sequence[Page], lang: str, paper: str) -> bytes:
    data = {
        "title": " · ".join(filter(None, (pages[0].title, pages[0].eyebrow))),
        "footer": TEXT[lang]("footer"),
        "lang": lang,
        "paper": PAPERS[paper],
        "pages": [vars(page) for page in pages],
    }
    with _ONE_AT_A_TIME:
        pdf = _compiler().compile(format="pdf", sys_inputs={"data": json.dumps(data)})
    assert isinstance(pdf, bytes)
    return pdf
