"""Where the course's own files are, in a checkout or an installed package."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# The folder with app.py, .streamlit/ and notebooks/. A wheel carries them inside the package.
SITE = PACKAGE / "_site" if (PACKAGE / "_site").is_dir() else PACKAGE.parent
