"""What a printed page is made of. These are plain data, and page.typ decides how each kind looks."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from markdown_it import MarkdownIt

from games.text import Catalog

TEXT = Catalog(__file__, "printing")
_MARKDOWN = MarkdownIt("commonmark", {"html": False})
# Spaces at which no line may end: before a dash, a unit or ×, and after a Russian word of one letter.
_UNBROKEN = re.compile(r" (?=—)|(?<=\d) (?=(?:c?m|с?м)\b|[·×] )|(?<=\b[вксуоиаВКСУОИА]) ")
SIDE = 61  # ems of a booklet's type on the shorter paper, US Letter

Block = dict[str, Any]


@dataclass(frozen=True)
class Page:
    """One side of paper. Its type is as large as will fit, up to `largest` points."""

    eyebrow: str
    title: str
    blocks: Sequence[Block]
    largest: float = 11
    ruled: bool = False  # whether lines to write on fill what is left


@dataclass(frozen=True)
class Booklet:
    """As many sides as it needs, which it numbers from 1. The `corner` heads each of them."""

    eyebrow: str
    title: str
    blocks: Sequence[Block]
    corner: str = ""
    size: float = 11  # points, and no more: see SIDE
    own_sheet: bool = True  # printed on both sides, it shares no sheet with the one before


@lru_cache(maxsize=1024)  # versions of a paper share most of their sentences
def prose(markdown: str) -> Block:
    """Our own Markdown, as paragraphs of bold, italic and plain runs. A link keeps only its words."""
    paragraphs, marker, quoted = [], "", False
    for token in _MARKDOWN.parse(markdown):
        if token.type == "list_item_open":
            marker = f"{token.info}." if token.info else "•"
        elif token.tag == "blockquote":
            quoted = token.nesting > 0
        elif token.type == "inline":
            runs, styles = [], {"strong": False, "em": False}
            for child in token.children or ():
                if child.tag in styles:
                    styles[child.tag] = child.nesting > 0
                elif child.content or child.tag == "br":
                    text = " " if child.tag == "br" else _UNBROKEN.sub("\N{NO-BREAK SPACE}", child.content)
                    runs.append({"text": text, **styles})
            paragraphs.append({"runs": runs, "marker": marker, "quoted": quoted})
            marker = ""
    return {"kind": "prose", "paragraphs": paragraphs}


def plain(text: str, strong: bool = False) -> Block:
    """Anyone's text, as it is."""
    runs = [{"text": text, "strong": strong, "em": False}]
    return {"kind": "prose", "paragraphs": [{"runs": runs, "marker": "", "quoted": False}]}


def together(*blocks: Block) -> Block:
    """In a booklet, blocks that stay on one side, if one side can hold them."""
    return {"kind": "together", "blocks": blocks, "short": _height(blocks) < SIDE}


def _height(blocks: Iterable[Block]) -> float:
    """In ems, and too much. It spares Typst the measuring of most, which would treble its time and memory."""
    height = 0.0
    for block in blocks:
        match block["kind"]:
            case "prose":
                texts = ("".join(run["text"] for run in each["runs"]) for each in block["paragraphs"])
                height += sum(1.4 + 1.2 * (len(text) // 40 + len(text.splitlines()[1:])) for text in texts)
            case "labelled" | "numbered" | "flanked":
                height += 1 + _height(block["blocks"])
            case "options":
                height += _height(option for _, option in block["options"])
            case "space" | "lines":
                height += 1 + 1.9 * block["count"]
            case "drawing":
                height += 2 + block["height"]
            case "cells" | "table":
                height += 5 + 3.5 * len(block["rows"])
            case _:
                height += 2 if block["kind"] == "gap" else SIDE
    return height


def gap() -> Block:
    return {"kind": "gap"}


def heading(text: str) -> Block:
    return {"kind": "heading", "text": text}


def labelled(label: str, *blocks: Block) -> Block:
    """Blocks with a number or a letter in the margin."""
    return {"kind": "labelled", "label": label, "blocks": blocks}


def numbered(number: int, *blocks: Block) -> Block:
    """A question, or its key. The number is boxed, to tell it from the steps of a task."""
    return {"kind": "numbered", "label": str(number), "blocks": blocks}


def flanked(note: str, *blocks: Block) -> Block:
    """Blocks with a note, such as their marks, at the right."""
    return {"kind": "flanked", "label": note, "blocks": blocks}


def options(labelled: Iterable[tuple[str, str]]) -> Block:
    """Each has a box to tick, a label and its Markdown."""
    return {"kind": "options", "options": [(label, prose(text)) for label, text in labelled]}


def space(count: int) -> Block:
    """Bare paper to work on, as high as so many lines."""
    return {"kind": "space", "count": count}


def lines(count: int, label: str = "") -> Block:
    """Ruled lines to write on."""
    return {"kind": "lines", "count": count, "label": label}


def table(
    head: Sequence[str], rows: Sequence[Sequence[str]], widths: Sequence[float] = (), height: float = 1.9
) -> Block:
    """Short rows end in empty cells. `widths` are shares, and a row is at least `height` ems high."""
    return {
        "kind": "table",
        "head": head,
        "rows": [[*row, *[""] * (len(head) - len(row))] for row in rows],
        "widths": widths or [1] * len(head),
        "height": height,
    }


def picture(svg: str, description: str, millimetres: int) -> Block:
    """Our own drawing, at this height."""
    return {"kind": "picture", "svg": svg, "description": description, "height": millimetres}


def beside(*columns: Sequence[Block], widths: Sequence[float] = (), cut: bool = False) -> Block:
    """With `cut`, a dashed line runs between the columns."""
    return {"kind": "beside", "columns": columns, "widths": widths or [1] * len(columns), "cut": cut}
