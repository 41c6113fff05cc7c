"""Uno: drawing without replacement."""
