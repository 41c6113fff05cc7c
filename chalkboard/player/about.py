"""Where a lesson fits: its folder's about.toml."""

from __future__ import annotations

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from games.text import Catalog

GLOSSARY = Catalog(__file__, "glossary")
CURRICULA = ("us", "england", "russia")


@dataclass(frozen=True)
class About:
    age: int = 12  # the youngest that we suggest
    topics: Sequence[str] = ()  # each has `topic.ID.name` in the glossary, and a term also has `.means`
    us: Sequence[str] = ()  # Common Core codes
    england: Sequence[str] = ()  # GCSE codes
    russia: Sequence[str] = ()  # "GRADE.TOPIC", since that programme has no codes

    @classmethod
    def beside(cls, module_file: str) -> About:
        path = Path(module_file).with_name("about.toml")
        return cls(**tomllib.loads(path.read_text(encoding="utf-8"))) if path.exists() else cls()

    def terms(self, lang: str) -> dict[str, str]:
        """The topics that the glossary defines, each with its name."""
        t = GLOSSARY[lang]
        return {topic: t(f"topic.{topic}.name") for topic in self.topics if f"topic.{topic}.means" in t}

    def codes(self, lang: str) -> dict[str, list[str]]:
        """The curriculum codes as a teacher reads them, under each curriculum's name."""
        t = GLOSSARY[lang]
        named = {name: [code_name(code, lang) for code in getattr(self, name)] for name in CURRICULA}
        return {t(f"curriculum.{name}"): codes for name, codes in named.items() if codes}


def code_name(code: str, lang: str) -> str:
    key = f"russia.{code}"
    return GLOSSARY[lang](key) if key in GLOSSARY[lang] else code
