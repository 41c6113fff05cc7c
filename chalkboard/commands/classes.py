"""`chalk-and-chance classes`: list every class with its private link, for a teacher who has lost theirs."""

from __future__ import annotations

import argparse

from chalkboard.cli import TEXT

ADDRESS = "http://127.0.0.1:8501"


def main(argv: list[str], lang: str) -> int:
    t = TEXT[lang]
    parser = argparse.ArgumentParser("chalk-and-chance classes", description=t("classes.about"))
    parser.add_argument("--address", default=ADDRESS, help=t("classes.address", address=ADDRESS))
    address = parser.parse_args(argv).address.strip().rstrip("/")
    from chalkboard import store  # too slow for --help

    opened = store.shared()
    everyone = opened.classes.everyone()
    print(t("classes.found" if everyone else "classes.none", place=opened.database.place))
    for group, size in everyone:
        name = group.name or t("classes.unnamed")
        print("\n" + t("classes.line", name=name, code=group.code, n=size, days=group.idle_days))
        print(group.private_link(address if "://" in address else f"http://{address}"))
    return 0
