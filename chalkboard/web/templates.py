"""HTML from Jinja templates. Every value is escaped, so users' text stays text."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, ModuleLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markdown_it import MarkdownIt
from markupsafe import Markup

from chalkboard.paths import ROOTS
from chalkboard.web.visit import href
from games.text import Catalog, Message, Number, Text, number, percent

COMPILED = Path(__file__).with_name("compiled")  # only the static site has it
_MADE = "contexts made"  # among a template's values, under a name that it cannot use
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
# Spaces before a dash, a unit of length or a multiplication sign.
_UNBREAKABLE = re.compile(r"(?<=[^\s|]) (?=— )|(?<=\d) (?=(?:c?m|с?м)\b|[·×] )")


@lru_cache(maxsize=4096)
def markdown(text: str, inline: bool = False) -> Markup:
    """For our own prose only: users' text could make links."""
    text = _UNBREAKABLE.sub("\N{NO-BREAK SPACE}", text)
    return Markup(_MARKDOWN.renderInline(text) if inline else _MARKDOWN.render(text))


@pass_context
def _say(context: Context, value: object) -> object:
    return value.text(context["t"].lang) if isinstance(value, Message) else value


@pass_context
def _percent(context: Context, value: Number, places: int = 1) -> str:
    return percent(value, context["t"].lang, places)


@pass_context
def _number(context: Context, value: Number, places: int = 0) -> str:
    return number(value, context["t"].lang, places)


class _Unindented(FileSystemLoader):
    """Indentation would be hashed, compressed and sent with every move."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        source, name, is_fresh = super().get_source(environment, template)
        return re.sub(r"(?m)^ +", "", source), name, is_fresh


class _Direct(Context):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.parent.get(_MADE, []).append(self)

    def call(self, function: Any, /, *args: Any, _loop_vars: object = None, **kwargs: Any) -> Any:
        """Nothing that a template calls wants its context, so Jinja need not ask at each call."""
        return function(*args, **kwargs)


class _Lean(Environment):
    context_class = _Direct

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """One dict for all templates. A chain of them is slow to copy, and each render copies it."""
        return self.globals


_SOURCES = _Unindented(ROOTS)
_ENVIRONMENT = _Lean(
    loader=ModuleLoader(COMPILED) if COMPILED.is_dir() else _SOURCES,
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    cache_size=-1,
    finalize=_say,
)
_ENVIRONMENT.filters.update(
    md=markdown,
    inline=lambda text: markdown(text, inline=True),
    say=_say,
    percent=_percent,
    number=_number,
    sentence=lambda text: text[:1].upper() + text[1:],
)
_ENVIRONMENT.globals["href"] = href
_ENVIRONMENT.globals["words_of"] = lambda module: (
    import_module(module).TEXT
)  # for a macro that many pages share


def render(template: str, t: Text, /, **values: Any) -> Markup:
    """Fill a template, named by its path under one of the ROOTS. A Message in it speaks `t`'s language."""
    made: list[Context] = []
    html = _ENVIRONMENT.get_template(template).render({**values, "t": t, _MADE: made})
    while made:  # a context and its macros hold each other, and so would keep the values until a collection
        made.pop().vars.clear()
    return Markup(html)


def as_module(template: str) -> bytes:
    """The Python that a template becomes, for the folder COMPILED."""
    source = _SOURCES.get_source(_ENVIRONMENT, template)[0]
    return _ENVIRONMENT.compile(source, template, template, raw=True, defer_init=True).encode()


@lru_cache(maxsize=2048)
def fragment(template: str, text: Catalog, lang: str, /, **values: Hashable) -> Markup:
    """A small piece that most redraws leave as it is. It must depend on nothing but these values."""
    return render(template, text[lang], **values)
