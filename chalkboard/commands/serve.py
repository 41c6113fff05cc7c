"""Run the course, and open it in a browser."""

from __future__ import annotations

import argparse
import errno
import os
import runpy
import socket
import sys
import threading
import time
import webbrowser

from chalkboard.cli import TEXT, command_names
from chalkboard.paths import SITE
from games.errors import Problem, quoted

DEFAULT_PORT = 8501
SPARE_PORTS = 20


def main(argv: list[str], lang: str) -> int:
    t = TEXT[lang]
    epilog = t("help.commands", choices=", ".join(command_names()))
    parser = argparse.ArgumentParser("chalk-and-chance", description=t("help.about"), epilog=epilog)
    parser.add_argument("--port", help=t("help.port", port=str(DEFAULT_PORT)))
    parser.add_argument("--host", help=t("help.host"))
    parser.add_argument("--classroom", action="store_true", help=t("help.classroom"))
    parser.add_argument("--no-browser", action="store_true", help=t("help.no_browser"))
    parser.add_argument("--page", action="append", metavar="FILE", help=t("help.page"))
    args = parser.parse_args(argv)
    if args.page:
        os.environ["CHALK_PAGES"] = os.pathsep.join(args.page)

    args.host = args.host or ("0.0.0.0" if args.classroom else "127.0.0.1")

    from chalkboard import store
    from chalkboard.web import heap
    from chalkboard.web.network import shareable

    heap.settle()
    port = _choose_port(args.host, args.port)
    try:
        store.shared()
    except store.StoreError as error:
        if error.place is None:
            raise
        raise Problem(TEXT.message("database", reason=error.reason, place=error.place)) from None
    reachable = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(args.host, args.host)
    url = f"http://[{reachable}]:{port}" if ":" in reachable else f"http://{reachable}:{port}"

    def announce() -> None:
        _wait_for(reachable, port)
        if args.port is None and port != DEFAULT_PORT:
            print(t("moved", usual=str(DEFAULT_PORT), port=str(port)))
        if args.classroom:
            addresses = [f"{origin}/class" for origin in shareable(url, args.host)]
            print(t("classroom", urls="\n  ".join(addresses)) if addresses else t("no_network"))
        print(t("running", url=url), flush=True)
        if not args.no_browser:
            webbrowser.open(f"{url}/class" if args.classroom else url)

    threading.Thread(target=announce, daemon=True).start()
    sys.argv = [str(SITE / "app.py")]  # Streamlit looks for .streamlit/config.toml beside this
    app = runpy.run_path(sys.argv[0])["app"]
    app.run(
        config={
            "server.address": args.host,
            "server.port": port,
            "server.headless": True,
            "logger.hideWelcomeMessage": True,
        }
    )
    return 0


def _choose_port(host: str, asked: str | None) -> int:
    """The port that was asked for; with none, the usual one or the next that is free."""
    if asked is not None and not (asked.isdecimal() and len(asked) <= 5 and 0 < int(asked) < 2**16):
        raise Problem(TEXT.message("bad_port", port=quoted(asked)))
    ports = range(DEFAULT_PORT, DEFAULT_PORT + SPARE_PORTS) if asked is None else [int(asked)]
    for port in ports:
        if _is_free(host, port):
            return port
    raise Problem(TEXT.message("port_in_use", port=str(ports[0])))


def _is_free(host: str, port: int) -> bool:
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            if os.name != "nt":  # on Windows this option would let two servers share a port
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            return False
        raise Problem(TEXT.message("bad_host", host=quoted(host))) from None
    return True


def _wait_for(host: str, port: int) -> None:
    while True:
        try:
            socket.create_connection((host, port), timeout=1).close()
        except OSError:
            time.sleep(0.1)
        else:
            return
