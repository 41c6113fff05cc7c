"""The files in a teacher's folder, with its zips opened, and whose each one is."""

from __future__ import annotations

import os
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby, islice, takewhile
from pathlib import Path
from tempfile import mkdtemp
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from games.errors import Problem, quoted
from games.text import LANGUAGES, Message
from lessons.exercises.marking.handed_in import TEXT, handed_out

MAX_FILES = 2_000
MAX_UNZIPPED = 1_000  # megabytes, from all the zips together
MAX_NESTING = 2  # a school's platform zips what the pupils zipped
CLUTTER = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")
NOT_PUPILS = (*LANGUAGES, "my-notebooks")  # the folders that the course itself makes
COPY = re.compile(r"(?:-Copy\d+| ?\(\d+\)| (?:[-—] )?(?:copy|копия))+$", re.IGNORECASE)
UTF_8_NAME, UNIX = 0x800, 3  # in a zip's headers

Found = dict[Path, Path | Message]  # by the name to show: where the file is, or why its zip stayed shut


def files_in(folder: Path, scratch: Path, lang: str) -> Found:
    """`folder` may also be one zip or one notebook. Zips are opened into `scratch`."""
    if not folder.exists():
        raise Problem(TEXT.message("no_folder", name=quoted(str(folder), 200)))
    paths = list(islice(_walk(folder), MAX_FILES + 1)) if folder.is_dir() else [folder]
    if len(paths) > MAX_FILES:
        raise Problem(TEXT.message("too_many", n=MAX_FILES))
    top, zips = folder if folder.is_dir() else folder.parent, _Zips(scratch, lang, MAX_FILES - len(paths))
    found = [each for path in sorted(paths) for each in zips.opened(path.relative_to(top), path)]
    return dict(sorted(found, key=lambda each: (each[0].as_posix().casefold(), each[0])))


def _walk(folder: Path) -> Iterator[Path]:
    """Also a subfolder that cannot be listed, so that it is reported and not passed over."""
    closed: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=closed.append):
        folders[:] = filter(_is_meant, folders)
        yield from (Path(parent, name) for name in names if _is_meant(name))
    yield from (Path(error.filename) for error in closed)


def _is_meant(name: str) -> bool:
    return name in (".", "..") or (not name.startswith((".", "~$")) and name.lower() not in CLUTTER)


class _Zips:
    def __init__(self, scratch: Path, lang: str, files_left: int) -> None:
        self.scratch, self.lang = scratch, lang
        self.files_left, self.bytes_left = files_left, MAX_UNZIPPED * 10**6

    def opened(self, name: Path, path: Path, depth: int = 0) -> Iterator[tuple[Path, Path | Message]]:
        if path.suffix.lower() != ".zip" or not path.is_file():
            yield name, path
        elif depth == MAX_NESTING:
            yield name, TEXT.message("zip.too_deep")
        elif isinstance(inside := self._unzipped(path), Message):
            yield name, inside
        else:
            for each in _walk(inside):
                yield from self.opened(name / each.relative_to(inside), each, depth + 1)

    def _unzipped(self, path: Path) -> Path | Message:
        """`extractall` keeps every file inside the folder, and reads no more of one than it declares."""
        try:
            with ZipFile(path) as archive:
                for member in archive.infolist():
                    member.filename = self._name_of(member)
                meant = [m for m in archive.infolist() if all(map(_is_meant, m.filename.split("/")))]
                members = [member for member in meant if not member.is_dir()]
                size = sum(member.file_size for member in members)
                if not members:
                    return TEXT.message("file.empty")
                if len(members) > self.files_left or size > self.bytes_left:
                    return TEXT.message("zip.too_large", n=MAX_FILES, megabytes=MAX_UNZIPPED)
                if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
                    return TEXT.message("zip.unreadable")  # the others are unpacked without a bound
                self.files_left, self.bytes_left = self.files_left - len(members), self.bytes_left - size
                folder = Path(mkdtemp(dir=self.scratch))
                archive.extractall(folder, members)
        except (BadZipFile, OSError, EOFError, RuntimeError, ValueError, IndexError, zlib.error):
            return TEXT.message("zip.unreadable")
        return folder

    def _name_of(self, member: ZipInfo) -> str:
        """Without the flag, a Mac's names are still UTF-8, and Windows uses its language's DOS code page."""
        name = member.filename
        if not member.flag_bits & UTF_8_NAME and name == member.orig_filename:
            encoding = "utf-8" if member.create_system == UNIX else "cp866" if self.lang == "ru" else "cp437"
            name = name.encode("cp437").decode(encoding, "replace")
        return name.replace("\\", "/")


def pupils_of(notebooks: Mapping[Path, int | None]) -> dict[Path, str]:
    """Whose each file is, given which of the course's notebooks it is, if any.

    A folder or a zip names a pupil. So does a file that is in none, or in a folder that several pupils share.
    A folder around everyone's work names nobody.
    """
    folders = {path: _folders_of(path) for path in notebooks}
    work = [
        path for path, n in notebooks.items() if n is not None or path.suffix.lower() in (".ipynb", ".zip")
    ]
    only_one = len({folders[path] for path in work}) == 1
    ours = {path.stem for path in handed_out()}
    renamed = defaultdict(set)
    for path in work:
        if (stem := COPY.sub("", path.stem)) not in ours:
            renamed[folders[path], None if only_one else notebooks[path]].add(stem)
    shared = {folder for (folder, _), stems in renamed.items() if len(stems) > 1}
    above = {folders[path][:-1] for path in work}  # they hold pupils' folders
    names = {
        path: (*folder, path.stem) if not folder or folder in shared or folder in above else folder
        for path, folder in folders.items()
    }
    levels = zip(*(names[path][:-1] for path in work), strict=False)
    wrapper = tuple(level[0] for level in takewhile(lambda level: len(set(level)) == 1, levels))
    if len({names[path] for path in work}) < 2:
        wrapper = ()  # one pupil's folders
    return {
        path: "/".join(name[len(wrapper) :] or [path.stem] if name[: len(wrapper)] == wrapper else name)
        for path, name in names.items()
    }


def _folders_of(path: Path) -> tuple[str, ...]:
    """Ann.zip often holds a folder Ann."""
    names = (re.sub(r"(?i)\.zip$", "", name) for name in path.parts[:-1])
    return tuple(name for name, _ in groupby(name for name in names if name.lower() not in NOT_PUPILS))
