"""The Uno table."""
