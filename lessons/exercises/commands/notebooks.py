"""`chalk-and-chance notebooks`: copy the notebooks to the learner's folder and open JupyterLab there."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from chalkboard.files import replacing
from chalkboard.notebooks import NOTEBOOKS
from chalkboard.paths import LESSONS, SITE
from games.errors import Problem
from games.text import LANGUAGES, Catalog

TEXT = Catalog(__file__, "notebooks")

# Left alone, JupyterLab asks the internet for news, updates and extensions.
OFFLINE = (
    f"--LabApp.app_settings_dir={LESSONS / 'exercises' / 'jupyterlab'}",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)


def main(argv: list[str], lang: str) -> int:
    options = _parser(lang).parse_args(argv)
    text = TEXT[options.lang or lang]
    folder = Path(os.path.expanduser(options.folder)).absolute()  # noqa: PTH111 (Path's raises on "~typo")
    names = list(notebook_names([options.lang] if options.lang else LANGUAGES, options.solutions))
    try:
        copied = sum(copy_if_missing(NOTEBOOKS / name, folder / name) for name in names)
    except OSError as error:
        reason = error.strerror or str(error)
        raise Problem(TEXT.message("cannot_write", folder=str(folder), reason=reason)) from error
    print(text("copied", n=copied, folder=str(folder)))
    if copied < len(names):
        print(text("kept", n=len(names) - copied))
    if options.no_launch:
        return 0
    if find_spec("jupyterlab") is None:
        print(text("no_jupyter", python=sys.executable))
        return 0
    print(text("opening"), flush=True)
    first = next(notebook_names([text.lang], solutions=False))
    _open_lab(folder, first, options.no_browser)
    return 0


def notebook_names(languages: Sequence[str], solutions: bool) -> Iterator[Path]:
    """Each notebook's path, which is the same below our folder and below the learner's."""
    for place in (NOTEBOOKS, NOTEBOOKS / "solutions") if solutions else (NOTEBOOKS,):
        for lang in languages:
            yield from (path.relative_to(NOTEBOOKS) for path in sorted((place / lang).glob("*.ipynb")))


def copy_if_missing(original: Path, copy: Path) -> bool:
    if os.path.lexists(copy):
        return False
    copy.parent.mkdir(parents=True, exist_ok=True)
    with replacing(copy) as draft:  # or half a notebook would be kept for ever as the learner's work
        draft.write_bytes(original.read_bytes())
    return True


def _open_lab(folder: Path, first: Path, no_browser: bool) -> None:
    """Run JupyterLab in this process, so that stopping the command stops the server."""
    if LESSONS.parent == SITE:  # a checkout: the kernel, which starts elsewhere, must find it too
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(SITE), os.environ.get("PYTHONPATH")]))
    arguments = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{first.as_posix()}"]
    arguments += [*OFFLINE, "--log-level=WARN"]
    arguments += ["--ServerApp.answer_yes=True", "--allow-root"]  # one Ctrl+C stops it; containers are root
    import_module("jupyterlab.labapp").main(argv=arguments + (["--no-browser"] if no_browser else []))


def _parser(lang: str) -> argparse.ArgumentParser:
    text = TEXT[lang]
    parser = argparse.ArgumentParser(
        prog="chalk-and-chance notebooks", description=text("help.about"), allow_abbrev=False
    )
    parser.add_argument(
        "folder", nargs="?", default="my-notebooks", metavar="FOLDER", help=text("help.folder")
    )
    parser.add_argument("--solutions", action="store_true", help=text("help.solutions"))
    parser.add_argument("--lang", type=str.lower, choices=LANGUAGES, help=text("help.lang"))
    parser.add_argument("--no-launch", action="store_true", help=text("help.no_launch"))
    parser.add_argument("--no-browser", action="store_true", help=text("help.no_browser"))
    return parser
