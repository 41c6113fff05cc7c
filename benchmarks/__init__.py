"""Measurements. `python run.py bench` runs them all."""
