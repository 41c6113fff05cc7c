"""The lab: set up an experiment, have workers play it, and say what it shows. See docs/formats.md."""
