"""The last file given to a page, kept so that it can be read another way."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

from markupsafe import Markup

from chalkboard.sheets import MAX_BYTES, Choices, Unclear
from chalkboard.sheets.encodings import OFFERED, UNICODE, encoding_name
from chalkboard.sheets.reading import Preview
from chalkboard.web.templates import render
from chalkboard.web.visit import Action, Visit
from games.errors import Problem
from games.text import Catalog, Message

TEXT = Catalog(__file__, "page")
ACTIONS = ("import", "import-look", "import-again", "import-cancel")


class Previewed(Protocol):
    @property
    def preview(self) -> Preview: ...


Read = TypeVar("Read", bound=Previewed)
Work = TypeVar("Work")


@dataclass
class _File(Generic[Work]):
    content: bytes
    preview: Preview | None = None
    problem: Message | None = None
    added: tuple[Work, Work] | None = None  # the learner's work before its rows were added, and after
    looks: int = 0


class Upload(Generic[Read, Work]):
    """A page gives it each of ACTIONS, adds what it reads to `base(work)`, and then calls `added`."""

    def __init__(self, visit: Visit, read: Callable[[bytes, Choices], Read]) -> None:
        self.visit, self._read = visit, read

    @property
    def _file(self) -> _File[Work] | None:
        return self.visit.memory.get("file")

    def act(self, action: Action) -> Read | None:
        """What is to be added, if anything. Unclear columns add nothing, and are asked about."""
        if action.do in ("import", "import-cancel"):
            self.visit.memory.pop("file", None)
        if action.do == "import":
            if action.file is None:
                raise Problem(TEXT.message("too_large", limit=MAX_BYTES // 10**6))
            self.visit.memory["file"] = file = _File[Work](action.file)
            return self._try(file, Choices(self.visit.lang))
        if (kept := self._file) is None or kept.preview is None:
            if action.do == "import-again":
                raise Problem(TEXT.message("gone"))
            return None
        choices, preview = self._source(action.fields, kept.preview), kept.preview
        if (choices.encoding, choices.sheet) != (preview.encoding, next(iter(preview.sheets), None)):
            found = self._try(kept, choices)  # its columns are others than the form's
        elif action.do == "import-again":
            roles = {c.letter: action.fields.get(f"column-{c.letter}", "") for c in preview.columns}
            found = self._try(kept, replace(choices, columns=roles))
        else:
            found = None
        return found if action.do == "import-again" else None

    def _source(self, fields: Mapping[str, str], preview: Preview) -> Choices:
        encoding = fields["encoding"] if fields.get("encoding") in OFFERED else preview.encoding
        return Choices(self.visit.lang, encoding, fields.get("sheet"))

    def _try(self, file: _File[Work], choices: Choices) -> Read | None:
        file.looks += 1
        try:
            found = self._read(file.content, choices)
        except Unclear as unclear:
            file.preview, file.problem = unclear.preview, unclear.reason
        except Problem as problem:
            if file.preview is None:
                raise
            file.problem = problem.reason
        else:
            file.preview, file.problem = found.preview, None
            return found
        return None

    def base(self, work: Work) -> Work:
        """The work without this file's rows, so that reading it again replaces them."""
        if not (self._file and self._file.added):
            return work
        before, after = self._file.added
        if work != after:
            raise Problem(TEXT.message("changed"))
        return before

    def added(self, before: Work, after: Work) -> None:
        if self._file:
            self._file.added = before, after

    def html(self, work: Work, roles: Mapping[str, Message]) -> Markup:
        file = self._file
        if not file or not file.preview or (file.added and file.added[1] != work):
            return Markup()
        encoding = file.preview.encoding
        offered = OFFERED if encoding in OFFERED or not encoding else (encoding, *OFFERED)
        names = {each: encoding_name(each) for each in offered}
        if encoding in UNICODE and encoding not in OFFERED:
            names[encoding] = TEXT.message("unicode")
        return render(
            "sheets/uploads/preview.html",
            TEXT[self.visit.lang],
            file=file,
            preview=file.preview,
            roles=roles,
            encodings=names if encoding and not file.content.isascii() else {},
        )
