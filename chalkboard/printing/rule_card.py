"""A game's rules on one side of paper."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate

from chalkboard.printing.blocks import TEXT, Block, Page, beside, gap, heading, prose
from games.text import Catalog, Message

Pictures = Callable[[str], Sequence[Block]]  # in a language


def rule_card(
    title: Message, book: Catalog, chapters: Mapping[str, Sequence[str]], pictures: Pictures | None, lang: str
) -> list[Page]:
    rules = book[lang]
    entries: list[list[Block]] = []
    lengths = []
    for chapter, names in chapters.items():
        for name in names:
            text = f"***{rules(f'rule.{name}.title').rstrip('.!')}.*** {rules(f'rule.{name}.text')}"
            opening = [heading(rules(f"chapter.{chapter}"))] if name == names[0] else [gap()]
            entries.append([*opening, prose(text)])
            lengths.append(len(text) + 40 * (text.count("\n") + 1) + 100 * (name == names[0]))
    half = 1 + min(enumerate(accumulate(lengths)), key=lambda upto: abs(2 * upto[1] - sum(lengths)))[0]
    columns = ([block for entry in part for block in entry] for part in (entries[:half], entries[half:]))
    blocks = [beside(*columns), gap(), prose(TEXT[lang]("rules.more")), *(pictures(lang) if pictures else ())]
    return [Page(TEXT[lang]("kind.rules"), title.text(lang), blocks, largest=12)]
