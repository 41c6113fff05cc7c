"""The frame round every page, and the bridge between Python and the browser."""
