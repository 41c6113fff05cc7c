"""Where the course's own files are, in a checkout or an installed package."""

from pathlib import Path

PLATFORM = Path(__file__).resolve().parent
LESSONS = PLATFORM.with_name("lessons")
ROOTS = (PLATFORM, LESSONS)  # templates, scripts and styles are named by their path under either
# The folder with app.py, .streamlit/ and notebooks/. A wheel carries them inside the lessons.
SITE = LESSONS / "_site" if (LESSONS / "_site").is_dir() else LESSONS.parent


def module_name(path: Path) -> str:
    """The name by which one of the course's own files or folders is imported."""
    return ".".join(path.resolve().relative_to(PLATFORM.parent).with_suffix("").parts)
