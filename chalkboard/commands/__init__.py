"""One module for each command of `chalk-and-chance`, with `main(argv, lang) -> int`."""
