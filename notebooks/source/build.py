"""Build the learners' copies and the executed solutions: `python notebooks/source/build.py [NAME…]`."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import jupytext
import nbformat
from nbclient import NotebookClient

from chalkboard.files import replacing

SOURCE = Path(__file__).resolve().parent
NOTEBOOKS = SOURCE.parent
ROOT = NOTEBOOKS.parent

DATA_MAKERS = {
    "02-hopscotch-aim": "notebooks.source.sample_throws",
    "09-cluedo-questions": "notebooks.source.sample_game",
}
YOUR_CODE = {"en": "your code goes here", "ru": "здесь будет ваш код"}
BOTH_LANGUAGES = re.compile(r"<<(?P<en>.*?)\|\|(?P<ru>.*?)>>")
SOLUTION = re.compile(r"^( *)# BEGIN SOLUTION\n(.*?)\n *# END SOLUTION$", re.MULTILINE | re.DOTALL)

# Nothing here depends on the Python that builds the notebook.
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}

# It names a random id that dies with the kernel, so a saved table keeps only its plain text.
LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"

Notebook = dict[str, Any]


def sources() -> list[Path]:
    return sorted(SOURCE.glob("[0-9][0-9]-*.md"))


def built_path(source: Path, lang: str, solved: bool) -> Path:
    return (NOTEBOOKS / "solutions" if solved else NOTEBOOKS) / lang / f"{source.stem}.ipynb"


def edition(source: Path, lang: str, solved: bool) -> Notebook:
    """The source in one language, with its solutions or with gaps in their place. It has not been run."""
    cells: list[dict[str, Any]] = []
    for cell in jupytext.reads(source.read_text(encoding="utf-8"), fmt="md").cells:
        if cell.metadata.get("lang", lang) != lang:
            continue
        text = BOTH_LANGUAGES.sub(lambda both: both[lang], cell.source)
        text, gaps = SOLUTION.subn(r"\2" if solved else rf"\1return ...  # {YOUR_CODE[lang]}", text)
        unrun: dict[str, Any] = {"execution_count": None, "outputs": []} if cell.cell_type == "code" else {}
        metadata = {"tags": ["exercise"]} if gaps else {}
        place = f"cell-{len(cells) + 1}"
        cells.append(
            {"cell_type": cell.cell_type, "id": place, "metadata": metadata, "source": text, **unrun}
        )
    about = {"notebook": int(source.stem[:2]), "lang": lang, "solutions": solved}
    metadata_of_notebook = {**METADATA, "chalk_and_chance": about}
    return {"cells": cells, "metadata": metadata_of_notebook, "nbformat": 4, "nbformat_minor": 5}


def executed(notebook: Notebook) -> Notebook:
    """The notebook after running from top to bottom on this checkout. A cell that fails raises."""
    node = nbformat.from_dict(notebook)  # type: ignore[no-untyped-call]
    client = NotebookClient(node, timeout=300, record_timing=False, coalesce_streams=True)
    client.execute(env={**os.environ, "PYTHONPATH": str(ROOT)})
    for cell in node.cells:
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(LIVE_WIDGET, None)
    return {**json.loads(json.dumps(node)), "metadata": notebook["metadata"]}


def file_text(notebook: Notebook) -> str:
    text: str = nbformat.writes(nbformat.from_dict(notebook))  # type: ignore[no-untyped-call]
    return text + "\n"


def main(names: list[str]) -> None:
    for source in [SOURCE / f"{Path(name).stem}.md" for name in names] or sources():
        if source.stem in DATA_MAKERS:
            subprocess.run([sys.executable, "-m", DATA_MAKERS[source.stem]], cwd=ROOT, check=True)
        for lang in YOUR_CODE:
            for solved in (False, True):
                notebook, path = edition(source, lang, solved), built_path(source, lang, solved)
                text = file_text(executed(notebook) if solved else notebook)
                path.parent.mkdir(parents=True, exist_ok=True)
                with replacing(path) as draft:
                    draft.write_text(text, encoding="utf-8", newline="\n")
                print(path.relative_to(ROOT))


if __name__ == "__main__":
    main(sys.argv[1:])
